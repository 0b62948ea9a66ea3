#include "analyzer/literal.hpp"

#include "model/ascii.hpp"
#include "runtime/special_codes.hpp"
#include "runtime/text.hpp"

namespace wolfev {

std::size_t engine_bytes(std::string_view text, Engine engine) {
  if (engine != Engine::v2) return text.size();
  std::size_t bytes = 0;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (wolf::continues_character(text[at])) continue;
    const bool is_ascii = static_cast<unsigned char>(text[at]) < 0x80;
    const bool is_narrow_kana =
        text[at] == '\xEF' && text.substr(at, 3) >= "｡" && text.substr(at, 3) <= "ﾟ";
    bytes += is_ascii || is_narrow_kana ? 1 : 2;
  }
  return bytes;
}

Literal::Literal(std::string_view bytes, Encoding encoding) : text(decode(bytes, encoding)) {
  std::size_t kept = 0;
  wolf::split_at_codes(
      text, [&](std::string_view plain) { kept += plain.size(); },
      [&](wolf::SpecialCode code) {
        ++codes;
        code.variable.index = parse_integer<wolf::Number>(code.argument).value_or(0);
        inserts_text = inserts_text || code.variable.is_string();
      });
  is_plain = kept == text.size();
}

bool Literal::may_equal(const Literal& other) const {
  const auto known_start = [](const Literal& literal) {
    return std::string_view(literal.text)
        .substr(0, literal.is_plain ? std::string::npos : literal.text.find('\\'));
  };
  const std::string_view mine = known_start(*this);
  const std::string_view theirs = known_start(other);
  if (is_plain && other.is_plain) return mine == theirs;
  return (!is_plain && theirs.starts_with(mine)) || (!other.is_plain && mine.starts_with(theirs));
}

}  // namespace wolfev
