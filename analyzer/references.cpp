#include "analyzer/references.hpp"

#include <algorithm>
#include <limits>

#include "analyzer/constants.hpp"
#include "model/views/call.hpp"
#include "model/views/effect.hpp"
#include "model/views/files.hpp"
#include "model/views/picture.hpp"
#include "model/views/set_variable_plus.hpp"

namespace wolfev {
namespace {

using Kind = Things::Kind;
using Use = Reference::Use;

class Collector {
 public:
  Collector(const ProjectFacts& facts, const ScriptFacts& script, std::vector<Reference>& found)
      : facts_(facts), script_(script), constants_(script, facts.fast_path()), found_(found) {}

  void collect() {
    const auto first = std::ssize(found_);
    for (const wolf::StartCondition& condition :
         facts_.game().events()[facts_.index_of(script_)].conditions) {
      for (const std::int32_t address : {condition.variable, condition.value}) {
        add_variables({address}, Use::start_condition, std::nullopt);
      }
    }
    for (Line line = 0; line < script_.lines().size(); ++line) {
      for (const Access& access : script_.effects()[line].accesses) add_access(access, line);
      add_pictures(line);
      add_whole_types(line);
      add_saved(line);
    }
    // Each kind is found in the order of the lines.
    const auto merge_in = [&](const auto& add_more) {
      const auto middle = std::ssize(found_);
      add_more();
      std::ranges::inplace_merge(found_.begin() + first, found_.begin() + middle, found_.end(), {},
                                 &Reference::line);
    };
    merge_in([&] {
      each_database_use(script_,
                        [&](Line line, const DatabaseAccess& access) { add_fields(access, line); });
    });
    merge_in([&] {
      for (const CallSite& site : facts_.calls().sites_in(facts_.index_of(script_))) add_call(site);
    });
  }

 private:
  void add(Things things, Use use, std::optional<Line> line, bool is_certain = true) {
    found_.push_back({things, use, is_certain, script_.ref(), line});
  }

  void add_variables(const Access& access, Use use, std::optional<Line> line) {
    std::optional<Variable> variable = Variable::at(access.address);
    if (!variable) return;
    if (variable->bank == Bank::own_self || variable->bank == Bank::own_map_self) {
      const bool is_common = variable->bank == Bank::own_self;
      variable = {is_common ? Bank::common_self : Bank::map_self, script_.ref().event_id(),
                  variable->index};
      // A common event's `Self` is that of whichever map event called it.
      if (is_common != (script_.ref().common_event != nullptr) || !variable->has_address()) {
        const wolf::BankRange& bank = range_of(variable->bank);
        return add({Kind::variable, bank.first, bank.first + bank.groups * bank.group_size - 1},
                   use, line, false);
      }
    }
    const std::int32_t rest = range_of(variable->bank).group_size - variable->index;
    const std::int32_t count = access.is_direct() ? std::min(access.count, rest) : rest;
    add({Kind::variable, variable->address(), variable->address() + count - 1}, use, line,
        access.is_direct());
  }

  void add_access(const Access& access, Line line) {
    const Use use = access.writes() ? Use::write : Use::read;
    if (const std::optional<Cell> cell = Cell::at(access.address); cell && access.in_text) {
      return add(access.is_direct() ? Things::fields(cell->database, cell->type, cell->field)
                                    : Things::fields(cell->database, std::nullopt, std::nullopt),
                 use, line, access.is_direct());
    }
    if (access.reach != Access::Reach::through_pointer) return add_variables(access, use, line);
    const auto targets =
        access.count == 1 ? constants_.values({access.address}, line) : std::nullopt;
    if (!targets) {
      add(Things::all(Kind::variable), use, line, false);
      return add(Things::all(Kind::field), use, line, false);
    }
    for (const std::int32_t target : *targets) {
      add_variables({target}, use, line);
      if (const auto cell = Cell::at(target))
        add(Things::fields(cell->database, cell->type, cell->field), use, line);
    }
  }

  void add_fields(DatabaseAccess access, Line line) {
    using Form = DatabaseAccess::Form;
    for (Selector* key : {&access.type, &access.field}) {
      if (const auto value = key->name ? std::nullopt : constants_.value(key->number, line))
        key->number = {*value, true};
    }
    const DatabasePlace place = facts_.database_keys().find(access);
    const bool resets = access.form == Form::reset_type || access.form == Form::reset_record;
    if ((!resets && !access.uses_field()) ||
        (place.missing && place.missing != DatabasePlace::Key::record))
      return;
    const bool has_type = place.table != nullptr;
    add(Things::fields(access.database, has_type ? std::optional(place.type) : std::nullopt,
                       place.field),
        access.reads ? Use::read : Use::write, line, has_type && (place.field || resets));
  }

  /// Commands that load, save or move whole records.
  void add_whole_types(Line line) {
    const Command& command = script_.lines()[line];
    if (command.code() != Code::database_csv && command.code() != Code::database_records) return;
    DatabaseAccess access = DatabaseAccess::of(command);
    access.form = DatabaseAccess::Form::reset_type;
    access.reads = command.code() == Code::database_csv && DatabaseCsv::of(command).saves;
    add_fields(access, line);
  }

  void add_saved(Line line) {
    const Command& command = script_.lines()[line];
    if (command.code() != Code::read_from_save && command.code() != Code::write_into_save) return;
    const SaveAccess access = SaveAccess::of(command);
    const Use use = access.reads ? Use::read_in_save : Use::write_in_save;
    const auto addresses = access.saved.indirect ? constants_.values({access.saved.value}, line)
                                                 : ConstantFinder::Values{access.saved.value};
    if (!addresses) return add(Things::all(Kind::variable), use, line, false);
    for (const std::int32_t address : *addresses) add_variables({address}, use, line);
  }

  void add_call(const CallSite& site) {
    const Use use = site.reserves ? Use::reserve : Use::call;
    const Call call = Call::of(script_.lines()[site.line]);
    if (site.is_open && call.target.kind != CallTarget::Kind::map_event)
      add(Things::all(Kind::event), use, site.line, false);
    for (const EventIndex callee : site.callees) {
      add({Kind::event, static_cast<std::int64_t>(callee)}, use, site.line);
      const Variable first{Bank::common_self, facts_[callee].ref().event_id()};
      const auto pass = [&](std::int64_t from, std::size_t count) {
        if (count > 0)
          add({Kind::variable, from, from + static_cast<std::int64_t>(count) - 1}, Use::write,
              site.line);
      };
      if (!first.has_address()) continue;
      pass(first.address(), call.numbers.size());
      pass(first.address() + wolf::first_string_self, call.strings.size());
    }
  }

  void add_picture_run(const Operand& first, const Operand& last, Use use, Line line) {
    const auto firsts = constants_.values(first, line);
    const auto lasts = constants_.values(last, line);
    if (!firsts || !lasts) return add(Things::all(Kind::picture), use, line, false);
    for (const std::int32_t number : *firsts) {
      add({Kind::picture, number,
           first == last ? number : std::max(number, std::ranges::max(*lasts))},
          use, line);
    }
  }

  void add_pictures(Line line) {
    const Command& command = script_.lines()[line];
    if (command.code() == Code::picture) {
      const Picture picture = Picture::of(command);
      add_picture_run(picture.number, picture.last.value_or(picture.number), Use::write, line);
    } else if (command.code() == Code::effect) {
      const Effect effect = Effect::of(command);
      if (const auto* on = std::get_if<PictureEffect>(&effect.target))
        add_picture_run(on->first, on->last, Use::write, line);
    } else if (command.code() == Code::set_variable_plus) {
      const SetVariablePlus question = SetVariablePlus::of(command);
      if (const auto* on = std::get_if<PictureQuery>(&question.query))
        add_picture_run(on->picture, on->picture, Use::read, line);
    }
  }

  const ProjectFacts& facts_;
  const ScriptFacts& script_;
  ConstantFinder constants_;
  std::vector<Reference>& found_;
};

/// A database's text is expanded when it is read, as a message's is when it is shown.
void add_database_texts(const Database& database, std::vector<Reference>& found) {
  EventFile file{.encoding = database.encoding, .common_events = {{.script = {.fragment = true}}}};
  for (const DatabaseType& type : database.types) {
    for (const std::string_view& text : type.strings) {
      file.common_events.front().script.commands.emplace_back(
          Code::show_message, 0, std::span<const std::int32_t>(), std::span(&text, 1));
    }
  }
  const ScriptEffects effects(scripts_of(file).front());
  for (const Access& access : effects.all_accesses()) {
    if (!access.is_direct()) continue;
    const std::optional<Cell> cell = Cell::at(access.address);
    found.push_back({cell ? Things::fields(cell->database, cell->type, cell->field)
                          : Things{Kind::variable, access.address},
                     Use::database_text});
  }
}

}  // namespace

Things Things::fields(DatabaseKind database, std::optional<std::int32_t> type,
                      std::optional<std::size_t> field) {
  constexpr std::int64_t per_type = 1 << 16;
  constexpr std::int64_t per_database = per_type << 32;
  const std::int64_t start =
      static_cast<std::int64_t>(database) * per_database + type.value_or(0) * per_type;
  if (!type || !field) return {Kind::field, start, start + (type ? per_type : per_database) - 1};
  return {Kind::field, start + static_cast<std::int64_t>(*field)};
}

Things Things::all(Kind kind) {
  return {kind, std::numeric_limits<std::int64_t>::min(), std::numeric_limits<std::int64_t>::max()};
}

std::vector<Reference> all_references(const ProjectFacts& facts) {
  // Nearly all are accesses, and the list is too large to be worth moving as it grows.
  std::size_t expected = 0;
  for (const ScriptFacts& script : facts.own_scripts())
    expected += script.effects().all_accesses().size() + script.lines().size() / 2;
  std::vector<Reference> found;
  found.reserve(expected);
  for (const ScriptFacts& script : facts.own_scripts()) Collector(facts, script, found).collect();
  for (const DatabaseKind kind : database_kinds)
    add_database_texts(facts.project().databases[kind], found);
  return found;
}

}  // namespace wolfev
