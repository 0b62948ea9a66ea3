#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>
#include <type_traits>

namespace wolfev::binary {

inline constexpr std::size_t int_size = 4;

template <class T>
concept OneByte = sizeof(T) == 1 && (std::is_enum_v<T> || std::is_unsigned_v<T>);

/// The fewest bytes that a value takes in a file. A number and an empty list take four.
template <class T>
inline constexpr std::size_t least_size = OneByte<T> ? 1 : int_size;
template <>
inline constexpr std::size_t least_size<std::string_view> = int_size + 1;

}  // namespace wolfev::binary
