#include "model/views/sound.hpp"

#include "model/bit_field.hpp"

namespace wolfev {
namespace {

using ActionField = BitField<Sound::Action, 0, 4>;
using KindField = BitField<Sound::Kind, 4, 4>;
using Record = BitField<std::int16_t, 8, 16>;
using SourceField = BitField<Sound::Source, 24, 8>;

}  // namespace

Sound Sound::of(const Command& command) {
  const std::int32_t flags = command.int_at(0);
  // Some editors extend the sign of `stop` over the source.
  const Source source = flags < 0 ? Source::database : SourceField::of(flags);
  return {
      .action = ActionField::of(flags),
      .kind = KindField::of(flags),
      .source = source,
      .record = {source == Source::variable ? command.int_at(2) : Record::of(flags)},
      .file = command.string_at(0),
      .frames = {command.int_at(1)},
      .start = {command.int_at(3)},
      .volume = {command.int_at(4)},
      .pitch = {command.int_at(5)},
      .loop_point = {command.int_at(6)},
      .pan = {command.int_at(7)},
      .has_unknown_options = command.int_at(8) != 0,
  };
}

SyntheticVoice SyntheticVoice::of(const Command& command) {
  return {command.string_at(0),
          {command.int_at(0)},
          {command.int_at(1)},
          {command.int_at(2)},
          {command.int_at(3)}};
}

}  // namespace wolfev
