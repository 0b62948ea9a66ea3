#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "analyzer/fast_path.hpp"
#include "analyzer/game_data.hpp"
#include "interpreter/call_tree.hpp"
#include "interpreter/routine.hpp"
#include "runtime/world.hpp"

namespace wolfev {

/// A project as a running game, which counts what its events cost. Drive it with a
/// `wolf::Session`. The project, the profile and the host must outlive it.
class Interpreter final : public wolf::World {
 public:
  /// More than a call can cost and still be expected to end: over two minutes of Game.exe 2.10.
  static constexpr double costliest_call = 1e9;

  Interpreter(const Project& project, const CostProfile& profile, wolf::Host& its_host);

  std::unique_ptr<wolf::Thread> start(wolf::EventIndex event) override;

  const Project& project() const { return project_; }
  const GameData& data() const { return data_; }
  const FastPath& fast_path() const { return fast_path_; }
  const CostProfile& profile() const { return profile_; }
  /// Lowered on first use.
  Routine& routine(wolf::EventIndex event);
  /// Null for each event that has not run.
  const std::vector<std::unique_ptr<Routine>>& routines() const { return routines_; }

  Cost cost() const { return cost_; }
  void spend(Cost more) {
    cost_ += more;
    if (cost_.units > cost_limit_) give_up_call();
  }
  /// Statements say how much text they have stored, so that a run cannot exhaust memory.
  void stored(std::size_t bytes) {
    unaudited_bytes_ += bytes;
    if (unaudited_bytes_ > audit_interval) audit_memory();
  }
  /// Leaves what has run so far out of the cost.
  void forget_cost() { cost_ = {}; }
  /// Starts the count toward `costliest_call` again.
  void renew_limit();

  /// Set it before the run to get costs by line and by call.
  std::optional<CallTree> call_tree;
  /// The run's length is bounded in another way, so the limit holds for each frame instead.
  bool limits_each_frame = false;
  /// Where the last fault came from, or else where the call last waited. Innermost first.
  std::vector<ScriptLine> stack;
  /// The line that last asked the host to `perform`.
  ScriptLine performer;

 private:
  static constexpr std::size_t audit_interval = std::size_t{64} << 20U;

  [[noreturn]] static void give_up_call();
  void audit_memory();

  const Project& project_;
  const CostProfile& profile_;
  GameData data_;
  FastPath fast_path_;
  std::vector<std::unique_ptr<Routine>> routines_;
  Cost cost_;
  double cost_limit_ = costliest_call;
  std::size_t unaudited_bytes_ = 0;
  int audits_ = 0;
};

}  // namespace wolfev
