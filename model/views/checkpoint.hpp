#pragma once

#include <cstdint>

#include "model/command.hpp"

namespace wolfev {

/// チェックポイント: a bookmark in the editor.
struct Checkpoint {
  enum class Kind : std::int32_t { normal, special };

  Kind kind = Kind::normal;

  static Checkpoint of(const Command& command) { return {Kind{command.int_at(0)}}; }
};

}  // namespace wolfev
