#include "driver/option_values.hpp"

#include <utility>

#include "model/diagnostic.hpp"
#include "model/typed_text.hpp"

namespace wolfev {

void refuse_option(std::string_view option, std::string_view value, Message advice) {
  refuse(message("{0} does not take `{1}`", "{0} に `{1}` は指定できません", option, value),
         std::move(advice));
}

std::int32_t number_for(std::string_view option, std::string_view text, std::int32_t least,
                        std::int32_t most) {
  const std::optional<std::int32_t> number = parse_typed_number(text);
  if (number && *number >= least && *number <= most) return *number;
  refuse_option(option, text,
                message("give a whole number from {} to {}",
                        "{} から {} までの整数を指定してください", least, most));
}

}  // namespace wolfev
