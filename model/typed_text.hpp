#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace wolfev {

/// With the full-width letters, digits and spaces that Japanese input gives made narrow.
std::string narrowed(std::string_view text);

/// Whether a name in one of the editor's lists only parts or heads the entries: it has no letter or
/// digit, or it has a ruled line such as `---`.
bool is_separator(std::string_view name);

/// A whole number as a user types it, if it is one that fits.
std::optional<std::int32_t> parse_typed_number(std::string_view text);
/// Whether it is a whole number of any size.
bool is_typed_number(std::string_view text);

}  // namespace wolfev
