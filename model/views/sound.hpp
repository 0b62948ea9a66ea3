#pragma once

#include <cstdint>
#include <string_view>

#include "model/command.hpp"
#include "model/views/operand.hpp"

namespace wolfev {

/// サウンド.
struct Sound {
  enum class Action : std::uint8_t { play, preload, release, release_all };
  enum class Kind : std::uint8_t { bgm, bgs, effect };
  enum class Source : std::uint8_t { database, variable, file };

  /// As a record of `Source::database`: silence.
  static constexpr Operand stop{-1};

  Action action = Action::play;
  Kind kind = Kind::bgm;
  Source source = Source::database;
  /// In the system database's list for the kind, unless the source is a file.
  Operand record;
  std::string_view file;
  /// The fade of music, or the delay of an effect.
  Operand frames;
  /// Where playing starts, in milliseconds.
  Operand start;
  // Of a file.
  Operand volume;
  Operand pitch;
  Operand loop_point;
  /// Of an effect, from 3.x.
  Operand pan;
  /// An argument of newer editors, whose meaning is not established.
  bool has_unknown_options = false;

  static Sound of(const Command& command);
};

/// 合成音声.
struct SyntheticVoice {
  std::string_view text;
  Operand speed;
  Operand volume;
  Operand pitch;
  Operand delay;

  static SyntheticVoice of(const Command& command);
};

}  // namespace wolfev
