#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "codegen/generators/tween.hpp"
#include "driver/input.hpp"
#include "driver/outcome.hpp"
#include "report/terminal.hpp"

namespace wolfev {

/// An option as the user wrote it.
using Typed = std::optional<std::string>;

enum class GenForm : std::uint8_t { step, common, loop };
enum class GenLanguage : std::uint8_t { code, cpp };

/// What both generators take.
struct GenOptions {
  GenForm form = GenForm::step;
  GenLanguage emit = GenLanguage::code;
  Typed out;
  Typed temp;
  /// Where the code will be pasted, so that temporaries can be picked. Its `engine` always counts.
  Input game;
  Typed event;
  Typed map;
  /// A table takes the code's place in the outcome.
  bool table = false;
  /// A file, in place of the outcome.
  Typed output;
};

struct TweenOptions {
  Typed from;
  Typed to;
  Typed frames;
  Typed elapsed;
  Typed ease;
  std::optional<gen::Rounding> rounding;
  bool clamps = true;
  Typed picture;
  std::optional<gen::Motion::Property> moves;
};

enum class PictureJob : std::uint8_t { number, decode, allocate, reset };

struct PictureOptions {
  PictureJob job = PictureJob::number;
  Typed rows;
  Typed groups;
  Typed pictures;
  Typed base;
  Typed row;
  Typed y;
  Typed tile;
  Typed group;
  Typed index;
  Typed number;
  Typed counters;
};

Outcome generate(const TweenOptions& tween, const GenOptions& options, const Style& style);
Outcome generate(const PictureOptions& picture, const GenOptions& options, const Style& style);

}  // namespace wolfev
