#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <tuple>
#include <vector>

#include "driver/input.hpp"

namespace wolfev {

/// Notices when the files behind an input are saved, added or removed. It only looks at their
/// dates and sizes, and so never holds one open while the editor writes it.
class Watcher {
 public:
  explicit Watcher(Input input) : input_(std::move(input)), seen_(look()) {}

  /// Returns once they have changed and then stayed the same for one `pause`, since the editor
  /// saves several files in turn. Returns false as soon as `pause` does.
  bool wait_for_change(const std::function<bool()>& pause);

 private:
  using Stamps = std::vector<
      std::tuple<std::filesystem::path, std::filesystem::file_time_type, std::uintmax_t>>;

  Stamps look() const;

  Input input_;
  Stamps seen_;
};

}  // namespace wolfev
