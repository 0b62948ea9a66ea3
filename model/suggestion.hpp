#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "model/message.hpp"

namespace wolfev {

/// "Did you mean…?", if one of the names is a slip of the hand away from what was written.
std::optional<Message> suggest(std::string_view written, std::span<const std::string_view> names);

}  // namespace wolfev
