#include "report/wording/speaker.hpp"

#include "report/wording/text.hpp"

namespace wolfev::wording {

std::string Speaker::ticked(std::span<const bool> flags, std::span<const Phrase> phrases) const {
  std::string words;
  for (std::size_t k = 0; k < flags.size(); ++k) words += spell(when(flags[k], phrases[k]));
  return words;
}

std::string Speaker::text(std::string_view bytes) const {
  return one_line(bytes, script_.file->encoding);
}

std::string Speaker::name_in(const Catalog::List& list, std::int32_t number) const {
  const std::optional<std::string> name = catalog_.name_in(list, number);
  return name ? *name : say("X NoData", "×NoData");
}

std::string Speaker::record_name(const Phrase& pattern, SystemTable table,
                                 std::int32_t record) const {
  if (!catalog_.knows(DatabaseKind::system)) return {};
  return fill(pattern, name_in(Catalog::List::records_of(table), record));
}

std::string Speaker::spell(const Operand& operand) const {
  const std::string direct = operand.literal ? spell(operand.value) : variable(operand.value);
  return operand.indirect ? "V[" + direct + ']' : direct;
}

std::string Speaker::spell(const StringOperand& operand) const {
  return operand.is_literal ? text(operand.text) : variable(operand.address);
}

std::string Speaker::spell(const CharacterRef& character) const {
  using enum CharacterRef::Kind;
  switch (character.kind) {
    case this_event: return say("This Event", "このイベント");
    case hero: return say("Leader", "主人公");
    case companion: return say("Follower {}", "仲間{}", character.number);
    case variable: return say("Character [{}]", "ｷｬﾗ[{}]", Operand{character.number});
    case map_event: break;
  }
  return "Ev" + spell(character.number);
}

Phrase name_of(DatabaseKind database) {
  constexpr std::array<Phrase, 3> names{{{"Var", "可変"}, {"Sys", "ｼｽﾃﾑ"}, {"User", "ﾕｰｻﾞ"}}};
  return names.at(static_cast<std::size_t>(database));
}

}  // namespace wolfev::wording
