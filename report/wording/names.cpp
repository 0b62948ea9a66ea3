#include "report/wording/names.hpp"

#include <array>
#include <optional>
#include <utility>

#include "model/variable.hpp"
#include "report/wording/speaker.hpp"
#include "report/wording/text.hpp"

namespace wolfev {
namespace wording {
namespace {

constexpr std::array<Phrase, 10> properties{{
    {"Tile X", "X座標(ﾏｯﾌﾟ)"},
    {"Tile Y", "Y座標(ﾏｯﾌﾟ)"},
    {"X Position (Precise)", "X座標(精密)"},
    {"Y Position (Precise)", "Y座標(精密)"},
    {"Elevation", "高さ(ﾋﾟｸｾﾙ数)"},
    {"Shadow Number", "影番号"},
    {"Direction", "方向"},
    {"Pixel Offset X", "ピクセル補正値X"},
    {"Pixel Offset Y", "ピクセル補正値Y"},
    {"Character Sprite", "キャラチップ画像"},
}};

std::string shortened(std::string name) {
  constexpr std::size_t longest_name = 40;
  return abridged(std::move(name), longest_name, "..");
}

/// `V3[name]`, or only `V3` without a system database.
std::string listed(const Speaker& to, std::string_view prefix, std::int32_t index,
                   SystemTable table) {
  std::string label = fmt::format("{}{}", prefix, index);
  if (!to.catalog().knows(DatabaseKind::system)) return label;
  const std::string name = shortened(to.name_in(Catalog::List::records_of(table), index));
  return table == SystemTable::system_variables ? label + ':' + name : label + '[' + name + ']';
}

std::string self_name(const CommonEvent* event, const EventFile* file, std::int32_t self) {
  const auto index = static_cast<std::size_t>(self);
  if (event == nullptr || index >= event->self_names.size()) return {};
  const std::string name = shortened(one_line(event->self_names[index], file->encoding));
  return name.empty() ? name : '[' + name + ']';
}

std::string other_self(const Speaker& to, const Variable& variable) {
  const EventFile* file = to.catalog().callees_of(to.script());
  const CommonEvent* event =
      file != nullptr ? common_event_numbered(*file, variable.group) : nullptr;
  return to.say("CommonEv{} Self{}{}", "ｺﾓﾝEv{}ｾﾙﾌ{}{}", variable.group, variable.index,
                self_name(event, file, variable.index));
}

std::optional<std::string> property(const Speaker& to, const Variable& variable) {
  const auto index = static_cast<std::size_t>(variable.index);
  if (index >= properties.size()) return std::nullopt;
  const std::string owner = [&] {
    if (variable.bank == Bank::own_property) return to.say("This Ev", "このEv");
    if (variable.bank == Bank::event_property) return fmt::format("Ev{}", variable.group);
    if (variable.group == 0) return to.say("Leader", "主人公");
    return to.say("Follower {}", "仲間{}", variable.group);
  }();
  return to.say("{}'s {}", "{}の{}", owner, properties[index]);
}

std::optional<std::string> spell(const Speaker& to, const Variable& variable) {
  const auto [bank, group, index] = variable;
  switch (bank) {
    case Bank::map_self: return to.say("Ev{} Self{}", "Ev{}のSelf{}", group, index);
    case Bank::own_map_self: return to.say("This Ev Self{}", "このEvのSelf{}", index);
    case Bank::own_self:
      return fmt::format("CSelf{}{}", index,
                         self_name(to.script().common_event, to.script().file, index));
    case Bank::common_self: return other_self(to, variable);
    case Bank::normal:
      return listed(to, group == 0 ? "V" : fmt::format("V{}-", group), index,
                    normal_variable_names(group));
    case Bank::string: return listed(to, "S", index, SystemTable::string_variables);
    case Bank::system: return listed(to, "Sys", index, SystemTable::system_variables);
    case Bank::system_string: return listed(to, "SysS", index, SystemTable::system_strings);
    case Bank::random: return to.say("(any of 0..{})", "0から{}までのランダム値", index);
    case Bank::event_property:
    case Bank::party_property:
    case Bank::own_property: return property(to, variable);
  }
  return std::nullopt;
}

std::string spell(const Speaker& to, const Cell& cell) {
  using enum Catalog::List::Of;
  std::string text = fmt::format("{}DB[ {}:{}:{} ]", to.spell(name_of(cell.database)), cell.type,
                                 cell.record, cell.field);
  if (!to.catalog().knows(cell.database)) return text;
  return fmt::format("{} ({}:{})", text,
                     to.name_in({cell.database, records, cell.type}, cell.record),
                     to.name_in({cell.database, fields, cell.type}, cell.field));
}

}  // namespace

std::string Speaker::variable(std::int32_t address) const {
  if (const std::optional<Cell> cell = Cell::at(address)) return wording::spell(*this, *cell);
  const std::optional<Variable> variable = Variable::at(address);
  const auto spelling = variable ? wording::spell(*this, *variable) : std::nullopt;
  return spelling ? *spelling : std::to_string(address);
}

}  // namespace wording

std::string spell_variable(std::int32_t address, const Project& project, const ScriptRef& script,
                           Language language) {
  const wording::Catalog catalog(project);
  std::string name = wording::Speaker(catalog, script, language).variable(address);
  // The editor's list keeps the brackets of a name that is empty.
  if (name.ends_with("[]")) name.resize(name.size() - 2);
  return name;
}

}  // namespace wolfev
