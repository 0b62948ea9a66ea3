#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "codegen/builder/builder.hpp"

namespace wolfev::gen {

enum class Curve : std::uint8_t {
  linear,
  quad,
  cubic,
  quart,
  quint,
  sine,
  expo,
  circ,
  back,
  elastic,
  bounce,
};

inline constexpr std::array<std::string_view, 11> curve_names{"linear", "quad",    "cubic", "quart",
                                                              "quint",  "sine",    "expo",  "circ",
                                                              "back",   "elastic", "bounce"};

struct Easing {
  enum class End : std::uint8_t { in, out, in_out };

  Curve curve = Curve::linear;
  End end = End::in;

  /// Takes `quad-in-out`, `in-out-quad`, `easeInOutQuad` and the like.
  static std::optional<Easing> named(std::string_view name);
  /// As `quad-in-out`.
  std::string name() const;
};

/// Progress is a fixed-point number, and this is 1. Its square, doubled, still fits on every path.
inline constexpr std::int32_t full_progress = 30'000;

/// How far the slow half of a curve has come after `steps` of `frames`, within 0.05% of the real
/// curve. Frames are counted from the end that is eased, and 0 < steps ≤ frames.
Expression progress(Builder& code, Easing easing, const Expression& steps,
                    const Expression& frames);

}  // namespace wolfev::gen
