#pragma once

#include <array>
#include <cstddef>

namespace wolfev {

/// A view's tests or arguments. Their counts are 4-bit fields, so decoding never allocates.
template <class T>
class FixedList {
 public:
  static constexpr std::size_t capacity = 15;

  void push_back(const T& item) { items_.at(size_++) = item; }

  std::size_t size() const { return size_; }
  bool empty() const { return size_ == 0; }
  const T& operator[](std::size_t index) const { return items_[index]; }
  T& operator[](std::size_t index) { return items_[index]; }
  T* begin() { return items_.data(); }
  T* end() { return items_.data() + size_; }
  const T* begin() const { return items_.data(); }
  const T* end() const { return items_.data() + size_; }

 private:
  std::array<T, capacity> items_{};
  std::size_t size_ = 0;
};

}  // namespace wolfev
