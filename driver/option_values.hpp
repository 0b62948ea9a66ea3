#pragma once

#include <cstdint>
#include <limits>
#include <string_view>

#include "model/message.hpp"

namespace wolfev {

/// Throws `Refusal`.
[[noreturn]] void refuse_option(std::string_view option, std::string_view value, Message advice);

/// Throws `Refusal` for anything but a whole number in that range.
std::int32_t number_for(std::string_view option, std::string_view text,
                        std::int32_t least = std::numeric_limits<std::int32_t>::min(),
                        std::int32_t most = std::numeric_limits<std::int32_t>::max());

}  // namespace wolfev
