// The engine here is the interpreter with a made-up profile, which calibrating has to find again.
#include "driver/calibrate/calibrate.hpp"

#include <csignal>
#include <cstdlib>
#include <deque>
#include <random>

#include <gmock/gmock.h>

#include "driver/profile_file.hpp"
#include "interpreter/interpreter.hpp"
#include "runtime/headless_host.hpp"
#include "runtime/scheduler.hpp"
#include "tests/support/files.hpp"
#include "tests/support/program.hpp"
#include "tests/support/samples.hpp"

namespace wolfev::test {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;

struct MockMachine {
  CostProfile truth = CostProfile::of(Engine::v2);
  /// The chance that the engine is held up between two files.
  double interruptions = 0;
  /// After that many files the engine falls silent, and perhaps ends.
  std::optional<int> last_file;
  bool ends = false;
};

class MockEngine final : public platform::GameProcess, wolf::HeadlessHost {
 public:
  /// So slow that a sample needs few commands.
  static constexpr double unit_seconds = 5e-6;

  MockEngine(const fs::path& program, const MockMachine& machine, std::mt19937& random)
      : machine_(machine), random_(random), project_(load_project(program.parent_path())) {}

  NewFiles wait_for_files(std::chrono::milliseconds patience) override {
    if (files_given_ == machine_.last_file) return {now_ += patience};
    while (pending_.empty()) scheduler_.run_frame(false);
    NewFiles files = std::move(pending_.front());
    pending_.pop_front();
    ++files_given_;
    now_ = files.time;
    return files;
  }
  bool has_ended() override { return machine_.ends; }

 private:
  void write_file(std::string_view name, std::string_view /*text*/) override {
    if (std::bernoulli_distribution(machine_.interruptions)(random_))
      held_up_ += std::uniform_real_distribution(0.0, 0.03)(random_);
    const std::chrono::duration<double> time(game_.cost().units * unit_seconds + held_up_);
    pending_.push_back(
        {std::chrono::duration_cast<std::chrono::nanoseconds>(time), {std::string(name)}});
  }

  const MockMachine& machine_;
  std::mt19937& random_;
  Project project_;
  Interpreter game_{project_, machine_.truth, *this};
  wolf::Scheduler scheduler_{game_};
  std::deque<NewFiles> pending_;
  std::chrono::nanoseconds now_{};
  double held_up_ = 0;
  int files_given_ = 0;
};

class Calibrating : public testing::Test {
 protected:
  Calibrating() {
    machine.truth[Figure::file_or_regex] = {10};
    game.write("Game.exe", "not a program");
    game.write("Data.wolf", "the game's own events");
    game.write("Data/BasicData/CommonEvent.dat", common_event_dat(0x8F));
    game.write("Data/BasicData/CDataBase.dat", database_dat(0xC1));
    game.write("Data/BasicData/SysDatabase.dat", database_dat(0xC1));
    game.write("Data/MapData/町.mps", map_file(0x64, 0x65));
  }

  Outcome calibrate() {
    const auto start = [&](const fs::path& program) {
      copy = program.parent_path();
      if (inspect) inspect();
      return std::make_unique<MockEngine>(program, machine, random);
    };
    return outcome_of([&] {
      return wolfev::calibrate(
          {{game.path()}}, {start, [&](double done) { return (progress = done) < cancel_at; }}, {});
    });
  }
  CostProfile found() const { return profile_for(load_project(game.path())); }

  void expect_truth(std::initializer_list<Figure> figures) const {
    const CostProfile profile = found();
    for (const Figure figure : figures) {
      const double units = machine.truth[figure].units;
      EXPECT_NEAR(profile[figure].units, units, 0.03 * units + 0.01)
          << figure_names[static_cast<std::size_t>(figure)];
    }
    EXPECT_NEAR(profile[Figure::second].units * MockEngine::unit_seconds, 1, 0.01);
    EXPECT_TRUE(profile.has_measured_scans());
    for (const auto member :
         {&CostProfile::slow_conditions_spread, &CostProfile::fast_conditions_try_three,
          &CostProfile::plain_jumps_search, &CostProfile::comments_merge})
      EXPECT_EQ(profile.*member, machine.truth.*member);
  }

  void expect_refusal(std::string_view words) {
    const Outcome outcome = calibrate();
    ASSERT_EQ(outcome.problems.size(), 1);
    EXPECT_THAT(outcome.problems.front().problem.english, HasSubstr(words));
    EXPECT_FALSE(fs::exists(copy));
    EXPECT_FALSE(found().calibrated);
  }

  Scratch game;
  MockMachine machine;
  std::mt19937 random{1};
  fs::path copy;
  std::function<void()> inspect;
  double progress = 0;
  double cancel_at = 2;
};

TEST_F(Calibrating, FindsAnEngineLike210OnABusyMachine) {
  machine.interruptions = 0.3;
  const Outcome outcome = calibrate();
  EXPECT_THAT(outcome.output, HasSubstr("Forward scan, each line                   0.89"));
  EXPECT_TRUE(outcome.warnings.empty());
  EXPECT_EQ(progress, 1);
  using enum Figure;
  expect_truth({forward_scan_line, backward_scan_line, jump_scan_line, idle, loop_end, break_loop,
                division, slow_operation, slow_test, fast_single_test, long_literal, short_copy,
                read_cell, write_cell, call, show_text});
  EXPECT_FALSE(found()[call].assumed);
  EXPECT_TRUE(found()[show_text].assumed);
}

TEST_F(Calibrating, FindsAnotherEngineInTheNewestFormat) {
  game.write("Data/BasicData/CommonEvent.dat", common_event_dat(0x93));
  using enum Figure;
  machine.truth.slow_conditions_spread = machine.truth.fast_conditions_try_three = false;
  machine.truth.plain_jumps_search = false;
  machine.truth.comments_merge = true;
  machine.truth[forward_scan_line] = {3};
  machine.truth[backward_scan_line] = {0};
  machine.truth[jump_scan_line] = {1.5};
  machine.truth[call] = {62};
  ASSERT_EQ(calibrate().status(), Status::clean);
  expect_truth({forward_scan_line, backward_scan_line, jump_scan_line, call, read_cell});
  EXPECT_NEAR(found()[number_result].units, 4 * 1.7, 0.1);
}

TEST_F(Calibrating, RunsNoneOfTheGameAndLeavesItAsItWas) {
  inspect = [&] {
    const Project probed = load_project(copy);
    EXPECT_TRUE(probed.files.at(1).map->events.empty());
    for (const ScriptRef& script : probed.scripts()) EXPECT_EQ(script.event_name(), "");
    EXPECT_THAT(probed.databases[DatabaseKind::system].types.at(0).numbers, testing::Each(-1));
    EXPECT_FALSE(fs::exists(copy / "Data.wolf"));
  };
  cancel_at = 0.15;
  expect_refusal("cancelled");
  EXPECT_EQ(contents_of(game.path("Data/BasicData/CommonEvent.dat")), common_event_dat(0x8F));
  EXPECT_EQ(contents_of(game.path("Data/BasicData/SysDatabase.dat")), database_dat(0xC1));
  EXPECT_EQ(contents_of(game.path("Data/MapData/町.mps")), map_file(0x64, 0x65));
}

TEST_F(Calibrating, NoisyFiguresAreNotCalledMeasured) {
  machine.interruptions = 0.9;
  const Outcome outcome = calibrate();
  EXPECT_THAT(outcome.output, HasSubstr("(noisy)"));
  EXPECT_EQ(outcome.warnings.size(), 1);
  EXPECT_FALSE(found().has_measured_scans());

  machine.interruptions = 0;
  calibrate();
  machine.interruptions = 0.9;
  EXPECT_EQ(calibrate().status(), Status::bad_input);
  EXPECT_TRUE(found().has_measured_scans());
}

TEST_F(Calibrating, SaysWhyTheEngineGaveNothing) {
  machine.last_file = 0;
  expect_refusal("no event ran in time");
  machine.last_file = 20;
  expect_refusal("stopped while");
  machine.ends = true;
  expect_refusal("ended while");
  fs::remove(game.path("Game.exe"));
  expect_refusal("not a game that can be started");
}

/// With a script in Wine's place.
class StartingAGame : public Calibrating {
 protected:
  StartingAGame() { setenv("PATH", tools.path().c_str(), 1); }
  ~StartingAGame() override { setenv("PATH", path.c_str(), 1); }

  void install_wine(const std::string& script) const {
    fs::permissions(tools.write("wine", "#!/bin/sh\n" + script), fs::perms::owner_all);
  }

  Scratch tools;
  std::string path = std::getenv("PATH");
};

TEST_F(StartingAGame, SeesItsFilesAndEndsIt) {
  install_wine(": >\"$1 $$\"; exec /bin/sleep 60");
  auto process = platform::start_game(game.path("Game.exe"));
  std::string name;
  for (int tries = 0; tries < 50 && !name.starts_with("Game.exe "); ++tries) {
    for (const std::string& each : process->wait_for_files(std::chrono::milliseconds(200)).names)
      name = each;
  }
  const int id = std::stoi(name.substr(name.find(' ')));
  EXPECT_FALSE(process->has_ended());
  process.reset();
  EXPECT_NE(kill(id, 0), 0);
}

TEST_F(StartingAGame, TheCommandSaysWhenItCannot) {
  EXPECT_THAT(run_wolfev({"calibrate", game.path()}).errors, HasSubstr("install Wine"));
  install_wine("exit 1");
  EXPECT_THAT(run_wolfev({"calibrate", game.path()}).errors, HasSubstr("ended at once"));
}

}  // namespace
}  // namespace wolfev::test
