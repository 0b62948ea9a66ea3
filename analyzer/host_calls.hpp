#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "analyzer/fast_path.hpp"
#include "model/command.hpp"
#include "model/views/input.hpp"
#include "model/views/operand.hpp"
#include "runtime/host.hpp"

// What each command that reaches outside the events asks of the host, for the interpreter and the
// converter alike.

namespace wolfev {

template <class Record>
struct HostArgument {
  /// Of the member, for code that spells it.
  std::string_view name;
  wolf::Number Record::* member;
  Operand value;
};

/// A record for the host, to be filled in when the command runs.
template <class Record>
struct HostCall {
  /// With the members that are enumerations.
  Record fixed;
  std::optional<StringOperand> text;
  /// In the order of the members, and without those that keep their defaults.
  std::vector<HostArgument<Record>> numbers;
};

HostCall<wolf::PictureCommand> picture_call(const Command& command);
HostCall<wolf::SoundCommand> sound_call(const Command& command);

/// Without the one key that it may be limited to, which can be a variable.
wolf::KeyRequest key_request(const KeyInput& input);

/// A command that the runtime hands to the host as it is.
struct UnmodelledCall {
  wolf::Words name;
  /// Any that is not a plain variable is a constant, since it may be a word of flags.
  std::vector<Operand> numbers;
  /// The engine would wait in it, so here it takes one frame.
  bool takes_a_frame = false;
  /// A variable that becomes 0 or empty, as it does when it is read from a save that is missing.
  std::optional<std::int32_t> emptied;
};

/// Also for a question of 変数操作+ that the runtime cannot answer.
UnmodelledCall unmodelled_call(const Command& command, const FastPath& fast_path);

bool is_modelled(const Command& command, Engine engine);

}  // namespace wolfev
