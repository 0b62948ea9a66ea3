#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "model/new_command.hpp"
#include "model/views/operand.hpp"

namespace wolfev::opt {

enum class Use : std::uint8_t {
  /// Read, and it can be a constant below a million.
  value,
  /// Read, but a constant would mean something else, or make a condition slow.
  variable,
  /// A record or field number, where a negative constant selects another form of the command.
  key,
  written,
};

/// Lets `change` alter each numeric operand of a variable operation, number condition, loop, wait,
/// database command or call of a common event. Nothing for any other command, or for one with
/// arguments that its view does not keep.
std::optional<Command> with_operands(const Command& command, Storage& storage,
                                     const std::function<void(Operand&, Use)>& change);

/// What `with_operands` would offer, if it can change them.
std::optional<std::vector<Operand>> changeable_operands(const Command& command);

/// Whether encoding a command's view gives its numbers back, so that nothing unknown is lost.
template <class View>
bool is_understood(const Command& command) {
  Storage scratch;
  return std::ranges::equal(View::of(command).encode(scratch).ints(), command.ints());
}

}  // namespace wolfev::opt
