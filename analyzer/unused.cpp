#include "analyzer/unused.hpp"

#include <algorithm>
#include <set>

#include "model/system_table.hpp"
#include "model/typed_text.hpp"

namespace wolfev {
namespace {

using Kind = Things::Kind;

/// Runs of numbers, to ask whether any of them covers a number.
class Coverage {
 public:
  Coverage(std::span<const Reference> references, Kind kind, auto counts) {
    std::set<Run> distinct;
    for (const Reference& reference : references) {
      if (reference.things.kind == kind && counts(reference))
        distinct.insert({reference.things.first, reference.things.last});
    }
    runs_.assign(distinct.begin(), distinct.end());
    for (std::size_t k = 1; k < runs_.size(); ++k)
      runs_[k].second = std::max(runs_[k].second, runs_[k - 1].second);
  }

  bool covers(std::int64_t number) const {
    const auto after = std::ranges::upper_bound(runs_, number, {}, &Run::first);
    return after != runs_.begin() && std::prev(after)->second >= number;
  }

 private:
  /// The second is the furthest that this run or an earlier one reaches.
  using Run = std::pair<std::int64_t, std::int64_t>;
  std::vector<Run> runs_;
};

void find_events(const ProjectFacts& facts, std::span<const Reference> references, Unused& unused) {
  const Coverage called(references, Kind::event, [&](const Reference& reference) {
    const auto callee = static_cast<EventIndex>(reference.things.first);
    return reference.is_certain && facts[callee].ref().script != reference.script->script;
  });
  for (const ScriptFacts& script : facts.own_scripts()) {
    const CommonEvent* event = script.ref().common_event;
    if (event == nullptr || event->condition.trigger() != Trigger::called) continue;
    const bool has_body = !std::ranges::all_of(script.lines(), is_filler, &Command::code);
    if (has_body && !called.covers(static_cast<std::int64_t>(facts.index_of(script))))
      unused.events.push_back(script.ref());
  }
}

void find_fields(const Project& project, std::span<const Reference> references, Unused& unused) {
  const Things one_type = Things::fields({}, 0, std::nullopt);
  const Coverage used(references, Kind::field, [&](const Reference& reference) {
    return reference.things.last <= reference.things.first + one_type.last;
  });
  // The engine itself reads the system database.
  for (const DatabaseKind kind : {DatabaseKind::user, DatabaseKind::changeable}) {
    for (std::int32_t type = 0; project.databases[kind].type(type) != nullptr; ++type) {
      const DatabaseType& table = *project.databases[kind].type(type);
      for (std::size_t field = 0; field < std::min(table.fields.size(), table.field_names.size());
           ++field) {
        if (is_separator(decode(table.field_names[field], project.databases[kind].encoding)) ||
            used.covers(Things::fields(kind, type, field).first))
          continue;
        unused.fields.push_back({kind, type, 0, static_cast<std::int32_t>(field)});
      }
    }
  }
}

/// The large constants of a script's variable operations, in either way of writing one.
std::vector<std::int32_t> addresses_held_by(const ScriptFacts& script) {
  std::vector<std::int32_t> addresses;
  for (const Line line : script.lines_with(Code::set_variable)) {
    const SetVariable operation = SetVariable::of(script.lines()[line]);
    for (const Operand& operand : {operation.left, operation.right}) {
      const std::int32_t size = wolf::absolute(operand.constant().value_or(0));
      if (is_address(size)) addresses.push_back(size);
    }
  }
  return addresses;
}

/// Which of one event's self variables are spoken for.
class TakenSelves {
 public:
  explicit TakenSelves(const ScriptRef& event)
      : event_(event),
        own_(event.common_event != nullptr ? Bank::own_self : Bank::own_map_self),
        first_{own_ == Bank::own_self ? Bank::common_self : Bank::map_self, event.event_id()},
        is_taken_(static_cast<std::size_t>(range_of(own_).group_size)) {
    if (event.common_event == nullptr) return;
    // Any of the first ten can receive an argument.
    take(0, wolf::last_string_self);
    take(event.common_event->result.self_variable, event.common_event->result.self_variable);
    const std::vector<std::string_view>& names = event.common_event->self_names;
    for (std::size_t index = 0; index < names.size(); ++index)
      is_taken_[index] = is_taken_[index] || !names[index].empty();
  }

  void add(const Reference& use) {
    const bool is_on_other_map = own_ == Bank::own_map_self && use.script &&
                                 use.script->map_event != nullptr &&
                                 use.script->file != event_.file;
    if (use.things.kind != Things::Kind::variable || !use.is_certain || is_on_other_map) return;
    take(use.things.first - first_.address(), use.things.last - first_.address());
  }

  void add_hidden_uses(const ScriptFacts& script) {
    const bool is_own =
        script.ref().file == event_.file && script.ref().event_id() == event_.event_id();
    for (const std::int32_t address : addresses_held_by(script)) {
      const Variable held = Variable::at(address).value_or(Variable());
      if ((is_own && held.bank == own_) || (held.bank == first_.bank && held.group == first_.group))
        take(held.index, std::ssize(is_taken_));
    }
    // A common event's `Self` is that of whichever map event calls it.
    if (own_ != Bank::own_map_self || script.ref().common_event == nullptr) return;
    for (const Access& access : script.effects().all_accesses()) {
      const std::int64_t index = access.address - Variable{own_}.address();
      take(index, index + access.count - 1);
    }
  }

  std::vector<Variable> rest() const {
    std::vector<Variable> free;
    for (std::size_t index = 0; index < is_taken_.size(); ++index) {
      if (!is_taken_[index]) free.push_back({own_, 0, static_cast<std::int32_t>(index)});
    }
    return free;
  }

 private:
  void take(std::int64_t from, std::int64_t to) {
    for (std::int64_t k = std::max<std::int64_t>(from, 0); k <= to && k < std::ssize(is_taken_);
         ++k)
      is_taken_[static_cast<std::size_t>(k)] = true;
  }

  ScriptRef event_;
  Bank own_;
  Variable first_;
  std::vector<bool> is_taken_;
};

}  // namespace

Unused find_unused(const ProjectFacts& facts, std::span<const Reference> references) {
  Unused unused;
  find_events(facts, references, unused);
  const Coverage used(references, Kind::variable,
                      [](const Reference& reference) { return reference.is_certain; });
  for (const auto& [variable, name] : named_variables(facts.project())) {
    const Encoding encoding = facts.project().databases[DatabaseKind::system].encoding;
    if (!used.covers(variable.address()) && !is_separator(decode(name, encoding)))
      unused.variables.push_back(variable);
  }
  find_fields(facts.project(), references, unused);
  return unused;
}

std::vector<std::pair<Variable, std::string_view>> named_variables(const Project& project) {
  std::vector<std::pair<Variable, std::string_view>> named;
  const auto add_bank = [&](SystemTable table, Variable variable) {
    const auto type = static_cast<std::int32_t>(table);
    const DatabaseType* names = project.databases[DatabaseKind::system].type(type);
    for (; names != nullptr && std::cmp_less(variable.index, names->record_count) &&
           variable.has_address();
         ++variable.index) {
      const std::string_view name =
          project.databases.record_name(DatabaseKind::system, type, variable.index);
      if (!name.empty()) named.emplace_back(variable, name);
    }
  };
  for (std::int32_t group = 0; group < range_of(Bank::normal).groups; ++group) {
    add_bank(normal_variable_names(group), {Bank::normal, group});
  }
  add_bank(SystemTable::string_variables, {Bank::string});
  return named;
}

std::vector<Variable> free_selves(const ProjectFacts& facts, const ScriptRef& event) {
  TakenSelves taken(event);
  for (const Reference& use : all_references(facts)) taken.add(use);
  for (const ScriptFacts& script : facts.own_scripts()) taken.add_hidden_uses(script);
  return taken.rest();
}

}  // namespace wolfev
