#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "model/encoding.hpp"
#include "model/engine.hpp"

namespace wolfev {

/// How long UTF-8 text is inside the engine, which is Shift_JIS before 3.00.
std::size_t engine_bytes(std::string_view text, Engine engine);

/// A command's string, decoded, and what expanding its special codes involves.
struct Literal {
  std::string text;
  std::size_t codes = 0;
  /// Some code stands for a string variable.
  bool inserts_text = false;
  /// Expanding it changes nothing.
  bool is_plain = true;

  Literal() = default;
  Literal(std::string_view bytes, Encoding encoding);

  /// Whether the two can expand to the same text. It may err toward yes.
  bool may_equal(const Literal& other) const;
};

}  // namespace wolfev
