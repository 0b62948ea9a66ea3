#include "parser/binary/game_settings.hpp"

#include <cstdint>
#include <vector>

#include "parser/binary/envelope.hpp"

namespace wolfev::binary {
namespace {

using namespace std::string_view_literals;

constexpr Signature settings_signature{"\0W\0\0OL\0FM?"sv};
constexpr std::uint8_t oldest_settings = 0xC2;
constexpr std::uint8_t newest_settings = 0xC4;
constexpr std::size_t tile_size_index = 0;
constexpr std::size_t frame_rate_index = 4;
constexpr std::int32_t screen_width_index = 16;

}  // namespace

GameSettings read_game_settings(std::string_view file, Storage& storage) {
  ByteReader in(file, storage);
  settings_signature.read(in);
  std::vector<std::uint8_t> settings;
  std::vector<std::string_view> title_and_fonts;
  in.fields(settings, title_and_fonts);
  if (settings.size() <= frame_rate_index || settings[frame_rate_index] == 0) {
    in.fail(message("it has no frame rate", "FPS の設定がありません"),
            settings_signature.pattern.size());
  }
  // The rest is opaque, so only the recorded size shows whether all of it is there.
  if (const std::int64_t size = std::int64_t{in.integer()} + 1; size != std::ssize(file)) {
    in.fail(message("it records a size of {} bytes but has {}",
                    "記録されたサイズは {} バイトですが、実際は {} バイトです", size, file.size()),
            in.position() - int_size);
  }
  const auto version = static_cast<std::uint8_t>(file.back());
  if (version < oldest_settings || version > newest_settings) {
    refuse_version(fmt::format("{:02X}", version), file.size() - 1);
  }
  GameSettings game{.frames_per_second = settings[frame_rate_index],
                    .tile_size = settings[tile_size_index]};
  in.integer();  // Its meaning is not known.
  if (in.integer() > screen_width_index + 1) {
    const auto word = [&] {
      std::uint8_t low = 0;
      std::uint8_t high = 0;
      in.fields(low, high);
      return low + high * 256;
    };
    for (std::int32_t k = 0; k < screen_width_index; ++k) word();
    game.screen_width = word();
    game.screen_height = word();
  }
  return game;
}

}  // namespace wolfev::binary
