#include "interpreter/event_function.hpp"

#include "runtime/session.hpp"

namespace wolfev {

std::int32_t EventFunction::operator()(std::span<const std::int32_t> arguments) {
  const wolf::Event& event = game_.events[0];
  const wolf::Plan plan{.alone = true};
  wolf::Session(game_, plan).run([&] {
    Variable parameter{Bank::common_self, event.id};
    for (const std::int32_t argument : arguments) {
      game_.numbers[parameter] = argument;
      ++parameter.index;
    }
    game_.renew_limit();
  });
  return game_.numbers[*event.result_variable()];
}

}  // namespace wolfev
