#include "codegen/cpp/program.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

#include "codegen/cpp/syntax.hpp"
#include "model/diagnostic.hpp"
#include "model/system_table.hpp"
#include "runtime/state.hpp"

namespace wolfev::cpp {
namespace {

/// As an address, as the negative constant that code makes an address from, or as a special code.
bool mentions(const Script& script, const Variable& system_variable) {
  const std::int32_t address = system_variable.address();
  const std::string code = fmt::format("\\sys[{}]", system_variable.index);
  return std::ranges::any_of(script.commands, [&](const Command& command) {
    const auto is_address_of = [&](std::int32_t n) { return n == address || n == -address; };
    const auto has_code = [&](std::string_view text) { return wolf::contains(text, code); };
    return !is_filler(command.code()) && (std::ranges::any_of(command.ints(), is_address_of) ||
                                          std::ranges::any_of(command.strings(), has_code));
  });
}

std::vector<Variable> parameters_of(const CommonEvent& event) {
  const Parameters& declared = event.parameters;
  std::vector<Variable> parameters;
  if (std::max(declared.number_count, declared.string_count) > wolf::first_string_self) return {};
  for (std::int32_t k = 0; k < declared.number_count + declared.string_count; ++k) {
    const std::int32_t skipped =
        k < declared.number_count ? 0 : wolf::first_string_self - declared.number_count;
    parameters.push_back({Bank::common_self, event.id, k + skipped});
  }
  return parameters;
}

}  // namespace

Program::Program(const ProjectFacts& its_facts, const Conversion& what)
    : facts(its_facts), counts_commands(what.counts_commands) {
  take_in(roots_of(what));
  for (const auto& [event, function] : functions) {
    const Script& script = *data.script(event).script;
    counts_commands = counts_commands || mentions(script, wolf::command_count_variable);
    may_disable_codes = may_disable_codes || (data.version().has_3_50_features &&
                                              mentions(script, wolf::State::plain_text_variable));
    if (function.is_coroutine) headers.insert("task");
  }
  if (counts_commands || is_recursive || has_coroutines()) need_world();
}

std::vector<wolf::EventIndex> Program::roots_of(const Conversion& what) const {
  std::vector<wolf::EventIndex> roots;
  if (!what.event) {
    for (const ScriptFacts& script : facts.own_scripts()) roots.push_back(facts.index_of(script));
    return roots;
  }
  roots.push_back(data.index_of(*what.event));
  if (!what.main || what.main->plan.alone) return roots;
  // Other events start by themselves whenever frames pass.
  const std::span sites = facts.calls().sites_in(roots.front());
  const bool frames_pass = what.main->plan.frames || facts.calls().can_wait(roots.front()) ||
                           std::ranges::any_of(sites, &CallSite::reserves);
  const std::int32_t map = what.main->map_number(project);
  for (wolf::EventIndex index = 0; index < facts.size() && frames_pass; ++index) {
    const wolf::Event& event = data.events()[index];
    if (event.start != wolf::Start::when_called && (event.is_common() || event.map == map)) {
      roots.push_back(index);
    }
  }
  return roots;
}

void Program::take_in(std::vector<wolf::EventIndex> pending) {
  const CallGraph& calls = facts.calls();
  std::set<std::string> taken;
  bool takes_all = false;
  while (!pending.empty()) {
    const wolf::EventIndex index = pending.back();
    pending.pop_back();
    if (functions.contains(index)) continue;
    add_function(index, calls.can_wait(index), taken);
    // Which page is active depends on all of an event's pages.
    const wolf::Event& event = data.events()[index];
    std::ranges::copy(data.events().pages(event.map, event.id), std::back_inserter(pending));
    for (const CallSite& site : calls.sites_in(index)) {
      std::ranges::copy(site.callees, std::back_inserter(pending));
      const auto leads_back = [&](wolf::EventIndex callee) {
        return calls.is_recursive(index, callee);
      };
      is_recursive =
          is_recursive ||
          (!site.reserves && (site.is_open || std::ranges::any_of(site.callees, leads_back)));
      if (!site.is_open || std::exchange(takes_all, true)) continue;
      for (wolf::EventIndex any = 0; any < facts.size(); ++any) pending.push_back(any);
    }
  }
}

void Program::add_function(wolf::EventIndex event, bool can_wait, std::set<std::string>& taken) {
  const ScriptRef& script = data.script(event);
  const wolf::Event& entry = data.events()[event];
  // An ID can be negative or used twice in a file that was edited by hand.
  const auto id = static_cast<std::uint32_t>(entry.id);
  std::string prefix = entry.is_common()
                           ? fmt::format("common{}", id)
                           : fmt::format("map{}_event{}_page{}", entry.map, id, *script.page);
  if (!taken.insert(prefix).second) prefix += fmt::format("again{}", event);
  Function& function = functions[event] = {event, identifier(prefix, entry.name), can_wait};
  if (entry.is_common() && !can_wait) function.parameters = parameters_of(*script.common_event);
}

std::optional<Variable> Program::variable_at(const ScriptRef& script, std::int32_t address) const {
  const std::optional<Variable> variable = Variable::at(address);
  if (!variable || !fast_path.defined().has(*variable)) return std::nullopt;
  if (variable->bank == Bank::own_self && script.common_event != nullptr) {
    return Variable{Bank::common_self, script.event_id(), variable->index};
  }
  return wolf::is_only_storage(variable->bank) ? variable : std::nullopt;
}

std::string Program::name_of(const Variable& variable) const {
  const auto [bank, group, index] = variable;
  if (bank == Bank::common_self) {
    std::string prefix = fmt::format("cself{}", index);
    const std::optional<wolf::EventIndex> event = data.events().common(group);
    if (!event) return prefix;
    const ScriptRef& script = data.script(*event);
    const auto name_in = [&, at = static_cast<std::size_t>(index)](const auto& names) {
      return at < names.size() ? decode(names[at], script.file->encoding) : "";
    };
    const std::string name = name_in(script.common_event->self_names);
    return identifier(prefix, name.empty() ? name_in(script.common_event->parameters.names) : name);
  }
  const SystemTable table =
      bank == Bank::string ? SystemTable::string_variables : normal_variable_names(group);
  const std::string name = decode(
      project.databases.record_name(DatabaseKind::system, static_cast<std::int32_t>(table), index),
      project.databases[DatabaseKind::system].encoding);
  if (group > 0) return identifier(fmt::format("spare{}_{}", group, index), name);
  return identifier(fmt::format("{}{}", bank == Bank::string ? 's' : 'v', index), name);
}

const std::string& Program::member(const Variable& variable) {
  const auto [place, added] = members.try_emplace(variable);
  if (added) place->second = name_of(variable);
  return place->second;
}

std::string Program::path(const Variable& variable) {
  if (variable.bank != Bank::common_self) return member(variable);
  return struct_of(variable.group) + '.' + member(variable);
}

std::string Program::struct_of(std::int32_t common_event) {
  return fmt::format("self{}", static_cast<std::uint32_t>(common_event));
}

std::optional<Variable> Program::result_of(wolf::EventIndex event) const {
  return data.events()[event].result_variable();
}

void Program::add_output(std::size_t bytes) {
  constexpr std::size_t most_bytes = std::size_t{256} << 20U;
  output_bytes_ += bytes;
  if (output_bytes_ <= most_bytes) return;
  refuse(message("the C++ would be over 256 MiB", "変換後の C++ が 256 MiB を超えます"),
         message("convert one event with --event", "--event でイベントを 1 つ選んでください"));
}

}  // namespace wolfev::cpp
