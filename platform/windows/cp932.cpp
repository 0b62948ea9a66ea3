#include "platform/cp932.hpp"

#include "platform/windows/wide.hpp"

namespace wolfev::platform {

constexpr UINT cp932 = 932;

std::optional<std::string> from_cp932(std::string_view bytes) {
  const std::wstring wide = widen(bytes, cp932, MB_ERR_INVALID_CHARS);
  if (wide.empty() && !bytes.empty()) return std::nullopt;
  return narrow(wide);
}

std::optional<std::string> to_cp932(std::string_view text) {
  // Windows puts a look-alike or `?` in the place of a character that is missing.
  std::string bytes = narrow(widen(text), cp932);
  if (from_cp932(bytes) != text) return std::nullopt;
  return bytes;
}

}  // namespace wolfev::platform
