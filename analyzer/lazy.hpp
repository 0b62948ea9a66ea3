#pragma once

#include <optional>

namespace wolfev {

/// A fact that is worked out when it is first asked for.
template <class T>
class Lazy {
 public:
  const T& get(auto compute) const {
    if (!value_) value_.emplace(compute());
    return *value_;
  }

 private:
  mutable std::optional<T> value_;
};

}  // namespace wolfev
