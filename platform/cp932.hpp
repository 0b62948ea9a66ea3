#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace wolfev::platform {

/// UTF-8. Nothing if any of the bytes is not CP932.
std::optional<std::string> from_cp932(std::string_view bytes);

/// Nothing if CP932 lacks one of the characters.
std::optional<std::string> to_cp932(std::string_view text);

}  // namespace wolfev::platform
