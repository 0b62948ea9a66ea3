#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "codegen/block.hpp"
#include "model/project.hpp"

// The events that take the place of a game's own. They tell what they do by creating files, which
// every engine can, and whose names say it all.

namespace wolfev::calibration {

/// Each is an event whose call is timed.
enum class Probe : std::uint8_t {
  /// No call at all: what marking the time takes.
  marks,
  empty,
  assignments,
  // In pairs, over `short_scan` and `long_scan` lines.
  near_break,
  far_break,
  near_repeat,
  far_repeat,
  near_jump,
  far_jump,
  near_computed_jump,
  far_computed_jump,
  // The rest hold `copies` of one thing.
  idle_lines,
  comments,
  iterations,
  broken_loops,
  sums,
  divisions,
  slow_operations,
  fast_conditions,
  short_texts,
  long_texts,
  text_copies,
  cell_reads,
  cell_writes,
  computed_cell_reads,
  calls,
  /// It comes last, since it can make every later condition slow.
  slow_conditions,
  count,
};

inline constexpr auto probe_count = static_cast<std::size_t>(Probe::count);

template <class T>
struct ByProbe : std::array<T, probe_count> {
  using std::array<T, probe_count>::operator[];
  T& operator[](Probe probe) { return (*this)[static_cast<std::size_t>(probe)]; }
  const T& operator[](Probe probe) const { return (*this)[static_cast<std::size_t>(probe)]; }
};

inline constexpr int copies = 200;
inline constexpr int short_scan = 10;
inline constexpr int long_scan = 1000;
/// How often the two probes of a loop's repeat scan back.
inline constexpr int repeats = 20;
inline constexpr std::string_view short_text = "abcdefgh";
inline constexpr std::string_view long_text = "abcdefghijklmnopqrstuvwxyzabcdefghijklmn";

/// A frame times one probe this often, back to back. Each round has a frame for each probe.
inline constexpr int samples_per_frame = 3;

/// What the engine was seen to do, before any timing.
struct Behaviour {
  bool slow_conditions_spread = false;
  bool fast_conditions_try_three = false;

  /// From a file's name, if it is that report.
  static std::optional<Behaviour> reported_by(std::string_view file);
};

/// A file that is created between two samples.
struct Mark {
  /// From 0, through the whole run.
  std::int32_t number = 0;

  static std::optional<Mark> named(std::string_view file);
  std::string file() const;

  int round() const { return frame() / static_cast<int>(probe_count); }
  Probe probe() const { return static_cast<Probe>(frame() % static_cast<int>(probe_count)); }
  /// Whether a sample lies between the mark before and this one.
  bool ends_sample() const { return number % per_frame >= per_frame - samples_per_frame; }
  bool ends_frame() const { return number % per_frame == per_frame - 1; }

 private:
  /// The first file of a frame takes longer, so no sample starts with it.
  static constexpr int per_frame = samples_per_frame + 2;

  int frame() const { return number / per_frame; }
};

class Probes {
 public:
  explicit Probes(const Project& game);

  /// The database probes need a number in the changeable database.
  bool has(Probe probe) const {
    return probe == Probe::marks || probe == Probe::empty || !scripts_[probe].empty();
  }
  /// The most calls in one sample that keep a frame under the engine's command limit.
  std::int32_t most_calls(Probe probe) const;
  /// All the common events, for that many calls in each sample. They run until the game is ended.
  std::vector<CommonEvent> events(const ByProbe<std::int32_t>& calls) const;

 private:
  std::unique_ptr<Storage> storage_ = std::make_unique<Storage>();
  std::int32_t command_limit_;
  ByProbe<Block> scripts_;
};

}  // namespace wolfev::calibration
