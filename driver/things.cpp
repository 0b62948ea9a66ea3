#include "driver/things.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "analyzer/unused.hpp"
#include "model/ascii.hpp"
#include "model/diagnostic.hpp"
#include "model/suggestion.hpp"
#include "model/typed_text.hpp"
#include "model/variable_spelling.hpp"
#include "report/references.hpp"

namespace wolfev {
namespace {

using Kind = Things::Kind;

/// A thing, with each way that it can be asked for. The first spelling fits nothing else.
struct Candidate {
  NamedThing thing;
  std::vector<std::string> spellings;
};

void add_fields(const Project& project, DatabaseKind kind, std::vector<Candidate>& all) {
  const Database& database = project.databases[kind];
  const std::string_view prefix = database_prefixes[static_cast<std::size_t>(kind)];
  for (std::int32_t type = 0; database.type(type) != nullptr; ++type) {
    const DatabaseType& table = *database.type(type);
    const std::array<std::string, 2> types{std::to_string(type),
                                           decode(table.name, database.encoding)};
    const auto add = [&](std::optional<std::size_t> field) -> std::vector<std::string>& {
      const std::string name = spell_field(project, kind, type, field);
      return all.emplace_back(Candidate{{Things::fields(kind, type, field), {name, name}}})
          .spellings;
    };
    add(std::nullopt) = {fmt::format("{}:{}", prefix, types[0]),
                         fmt::format("{}:{}", prefix, types[1]), types[1]};
    for (std::size_t field = 0; field < std::max(table.fields.size(), table.field_names.size());
         ++field) {
      const std::string name = field < table.field_names.size()
                                   ? decode(table.field_names[field], database.encoding)
                                   : "";
      std::vector<std::string>& spellings = add(field);
      for (const std::string& each : types) {
        spellings.push_back(fmt::format("{}:{}:{}", prefix, each, field));
        spellings.push_back(fmt::format("{}:{}:{}", prefix, each, name));
      }
      spellings.push_back(name);
    }
  }
}

std::vector<Candidate> candidates_in(const ProjectFacts& facts, Language language) {
  const Project& project = facts.project();
  std::vector<Candidate> all;
  for (EventIndex event = 0; event < facts.size(); ++event) {
    const ScriptRef& script = facts[event].ref();
    if (script.common_event == nullptr) continue;
    all.push_back({{{Kind::event, static_cast<std::int64_t>(event)}, title_of(script)},
                   {fmt::format("common:{}", script.event_id()), "common:" + script.event_name(),
                    script.event_name()}});
  }
  for (const auto& [variable, name] : named_variables(project)) {
    const std::string spelt = spell_global(project, variable.address(), language);
    all.push_back({{{Kind::variable, variable.address()}, {spelt, spelt}},
                   {spelt.substr(0, spelt.find('[')),
                    decode(name, project.databases[DatabaseKind::system].encoding)}});
  }
  for (const DatabaseKind kind : database_kinds) add_fields(project, kind, all);
  return all;
}

NamedThing find_named(const ProjectFacts& facts, const std::string& text, Language language) {
  const std::vector<Candidate> all = candidates_in(facts, language);
  const std::string narrow = narrowed(text);
  std::vector<const Candidate*> matches;
  std::vector<std::string_view> spellings;
  for (const Candidate& candidate : all) {
    const auto is_meant = [&](const std::string& spelling) {
      return !text.empty() &&
             (equal_in_any_case(spelling, text) || equal_in_any_case(spelling, narrow));
    };
    if (std::ranges::any_of(candidate.spellings, is_meant)) matches.push_back(&candidate);
    spellings.insert(spellings.end(), candidate.spellings.begin(), candidate.spellings.end());
  }
  if (matches.size() == 1) return matches.front()->thing;
  if (matches.empty()) {
    const Message forms = message(
        "give a name, or one of the forms V3, common:48, udb:2:5, cdb:TYPE:FIELD and picture:100",
        "名前か、V3、common:48、udb:2:5、cdb:タイプ名:項目名、picture:100 "
        "のような形で指定してください");
    const bool has_number = std::ranges::any_of(text, is_digit);
    refuse(message("this game has no `{}`", "このゲームに `{}` はありません", text),
           has_number ? forms : suggest(text, spellings).value_or(forms));
  }
  constexpr std::size_t most_listed = 10;
  spellings.clear();
  for (const Candidate* match : std::span(matches).first(std::min(matches.size(), most_listed)))
    spellings.push_back(match->spellings.front());
  refuse(
      message("`{}` names {} things", "`{}` に該当するものが {} 個あります", text, matches.size()),
      message("give one of {}", "{} のいずれかを指定してください",
              fmt::to_string(fmt::join(spellings, ", "))));
}

/// A self variable by the address that names its event.
Variable with_owner(const ProjectFacts& facts, Variable variable,
                    const std::optional<std::string>& owner) {
  if (variable.bank != Bank::own_self && variable.bank != Bank::own_map_self) return variable;
  const bool is_common = variable.bank == Bank::own_self;
  std::optional<std::int32_t> id = parse_typed_number(owner.value_or(""));
  if (const auto named =
          owner && !id && is_common ? facts.game().events().named(*owner) : std::nullopt) {
    id = facts[*named].ref().event_id();
  }
  variable = {is_common ? Bank::common_self : Bank::map_self, id.value_or(-1), variable.index};
  if (variable.has_address()) return variable;
  refuse(message("a self variable needs the event that it belongs to",
                 "セルフ変数には、どのイベントのものかの指定が必要です"),
         message("add --event with its ID, or with a common event's name",
                 "--event で、イベントの ID かコモンイベントの名前を指定してください"));
}

/// The number of `common:48`, `Common 48` or `コモン48`, as the reports and the editor write it.
std::optional<std::int32_t> number_after(std::initializer_list<std::string_view> words,
                                         std::string_view typed) {
  const std::string text = to_lower(narrowed(typed));
  for (const std::string_view word : words) {
    const std::size_t digits = text.find_first_not_of(": ", word.size());
    if (!text.starts_with(word) || digits == std::string::npos) continue;
    if (const auto number = parse_integer<std::int32_t>(text.substr(digits))) return number;
  }
  return std::nullopt;
}

}  // namespace

NamedThing find_thing(const ProjectFacts& facts, const std::string& text,
                      const std::optional<std::string>& owner, Language language) {
  if (const std::optional<Variable> variable = parse_variable(text)) {
    const std::int32_t address = with_owner(facts, *variable, owner).address();
    const std::string name = spell_global(facts.project(), address, language);
    return {{Kind::variable, address}, {name, name}};
  }
  if (const auto number = number_after({"picture", "ピクチャ"}, text))
    return {{Kind::picture, *number}, message("Picture {}", "ピクチャ {}", *number)};
  if (const auto id = number_after({"common", "コモン", "コモンイベント", "コモンev"}, text);
      id && facts.game().events().common(*id)) {
    return find_named(facts, fmt::format("common:{}", *id), language);
  }
  return find_named(facts, text, language);
}

}  // namespace wolfev
