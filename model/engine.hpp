#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>

namespace wolfev {

/// The generations of Game.exe that a game's files tell apart, oldest first. `v2` covers 1.x too.
enum class Engine : std::uint8_t { v2, v3, v3_5 };

inline constexpr Engine newest_engine = Engine::v3_5;
inline constexpr std::array<std::string_view, 3> engine_names{"2", "3", "3.5"};

constexpr std::string_view name_of(Engine engine) {
  return engine_names[static_cast<std::size_t>(engine)];
}

}  // namespace wolfev
