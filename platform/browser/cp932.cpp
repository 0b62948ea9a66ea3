#include "platform/cp932.hpp"

#include <cstddef>

#include <emscripten/em_js.h>

// Emscripten's iconv lacks CP932, so the worker lends the browser's, as `Module.cp932`.
EM_JS(int, transcode, (bool decodes, const char* from, std::size_t size, char* to), {
  const bytes = Module.cp932(decodes, HEAPU8.subarray(from, from + size));
  if (!bytes) return -1;
  HEAPU8.set(bytes, to);
  return bytes.length;
})

namespace wolfev::platform {
namespace {

std::optional<std::string> convert(bool decodes, std::string_view from) {
  constexpr std::size_t most_bytes_per_byte = 3;
  std::string to(from.size() * most_bytes_per_byte, '\0');
  const int size = transcode(decodes, from.data(), from.size(), to.data());
  if (size < 0) return std::nullopt;
  to.resize(static_cast<std::size_t>(size));
  return to;
}

}  // namespace

std::optional<std::string> from_cp932(std::string_view bytes) {
  return convert(true, bytes);
}

std::optional<std::string> to_cp932(std::string_view text) {
  return convert(false, text);
}

}  // namespace wolfev::platform
