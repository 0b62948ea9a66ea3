#pragma once

#include <cstddef>
#include <memory>
#include <memory_resource>
#include <ranges>
#include <span>
#include <string_view>
#include <type_traits>

namespace wolfev {

/// The shared buffers that the model's views point into. Everything is freed together.
class Storage {
 public:
  template <class T>
    requires std::is_trivially_destructible_v<T>
  std::span<T> allocate(std::size_t count) {
    if (count == 0) return {};
    T* items = static_cast<T*>(arena_.allocate(count * sizeof(T), alignof(T)));
    std::uninitialized_default_construct_n(items, count);
    return {items, count};
  }

  template <std::ranges::contiguous_range Range, class T = std::ranges::range_value_t<Range>>
  std::span<const T> keep_all(const Range& items) {
    const std::span<T> copy = allocate<T>(std::size(items));
    std::uninitialized_copy(std::begin(items), std::end(items), copy.begin());
    return copy;
  }

  std::string_view keep_text(std::string_view text) { return {keep_all(text).data(), text.size()}; }

  template <class T>
  const T* keep(const T& item) {
    return keep_all(std::span(&item, 1)).data();
  }

 private:
  std::pmr::monotonic_buffer_resource arena_;
};

}  // namespace wolfev
