#pragma once

#include <optional>

namespace wolfev {

/// A fact that is worked out when it is first asked for.
template <class T>
class Lazy {
 public:
  const T& get(auto compute) const {
    if (!value_) [[unlikely]]
      fill(compute);
    return *value_;
  }

 private:
  /// Kept apart, so that `get` is small enough to be inlined into loops over every line.
  [[gnu::noinline]] void fill(auto& compute) const { value_.emplace(compute()); }

  mutable std::optional<T> value_;
};

}  // namespace wolfev
