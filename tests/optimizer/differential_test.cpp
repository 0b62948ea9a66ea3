#include <cstdlib>
#include <random>

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "interpreter/run.hpp"
#include "optimizer/optimizer.hpp"
#include "optimizer/unit.hpp"
#include "parser/event_file.hpp"
#include "tests/support/files.hpp"
#include "tests/support/program.hpp"
#include "tests/support/random_program.hpp"
#include "tests/support/tempting_program.hpp"

// WOLFEV_FIRST_SEED and WOLFEV_PROGRAMS make a longer run.

namespace wolfev::test::differential {
namespace {

std::uint32_t setting(const char* name, std::uint32_t usual) {
  const char* text = std::getenv(name);
  return text != nullptr ? static_cast<std::uint32_t>(std::stoul(text)) : usual;
}

/// All that a player, another event or a save can tell. Nothing for a run that never ends, or that
/// reaches the limit on commands or on calls, which fewer of them may not.
std::optional<std::string> behaviour(const Project& project, const CostProfile& profile,
                                     const Invocation& request, bool with_selves) {
  const RunResult run = run_event(project, profile, request);
  const std::string fault = run.fault ? run.fault->reason.english : "";
  if (run.fault && (run.fault->kind == wolf::Fault::Kind::limit ||
                    fault.find("commands ran") != std::string::npos ||
                    fault.find("500 levels") != std::string::npos))
    return std::nullopt;
  std::string text = fmt::format("{}\n{} frames\n", fault, run.frames);
  for (const auto& [address, value] : run.variables)
    text += fmt::format("{} = {}\n", address, value);
  for (const auto& [address, value] : run.strings) text += fmt::format("{} = {}\n", address, value);
  for (const auto& entry : run.trace)
    text += fmt::format("{} {}\n", entry.frame, entry.text.english);
  for (const auto& change : run.cells.listed)
    text += fmt::format("{} = {}\n", change.cell.address(), testing::PrintToString(change.after));
  text += testing::PrintToString(run.cells.record_counts);
  if (run.fault || run.unfinished) return text;
  return text + testing::PrintToString(run.returned) +
         (with_selves ? testing::PrintToString(run.self) : "");
}

Project game_of(const std::string& text, Engine engine, bool whole) {
  Project project = project_of(text);
  project.engine = engine;
  project.whole = whole;
  DatabaseType type{.field_names = {"a", "b", "c"},
                    .field_defaults = {0, 4, 0},
                    .record_count = 3,
                    .numbers = {1, 2, 3, -4, 2'000'000'001, 6, 0, 8, 9}};
  for (const std::int32_t slot : {1000, 1001, 1002}) EXPECT_TRUE(type.add_field(slot));
  project.databases[DatabaseKind::user].types = {type};
  project.databases[DatabaseKind::changeable].types = {type, type};
  project.databases[DatabaseKind::system].types = {type};
  return project;
}

/// Optimizes by one profile, and runs by any, since a profile must not decide what is safe.
testing::AssertionResult keeps_behaviour(const std::string& text, std::uint32_t seed,
                                         std::span<const opt::Pass* const> only) {
  std::mt19937 random(seed);
  const Engine engine = random() % 4 == 0 ? Engine::v3_5 : Engine::v2;
  const bool whole = random() % 5 != 0;
  const Project before = game_of(text, engine, whole);
  Project after = game_of(text, engine, whole);
  const CostProfile prices = CostProfile::of(random() % 8 == 0 ? Engine::v3_5 : Engine::v2);
  opt::optimize(after, prices, only);
  const auto failure = [&](const std::string& what) {
    return testing::AssertionFailure() << "seed " << seed << ", engine " << name_of(engine)
                                       << ", whole " << whole << ": " << what << "\n=== before\n"
                                       << text << "\n=== after\n"
                                       << write_event_file(after.files.front());
  };

  for (int trial = 0; trial < 3; ++trial) {
    CostProfile profile = CostProfile::of(Engine::v2);
    profile.slow_conditions_spread = random() % 4 != 0;
    profile.fast_conditions_try_three = random() % 4 != 0;
    const std::array inputs{0, 1, 2, -1, 7, 2'147'483'647, -2'100'000'000, 1'999'999'999};
    Invocation request{.settings = {{2'000'010, inputs.at(random() % inputs.size())},
                                    {2'000'011, inputs.at(random() % 3)}},
                       .arguments = {{1'600'000, inputs.at(random() % inputs.size())}},
                       .plan = {.calls = 3, .frames = 40}};
    const std::size_t event = trial == 2 ? 1 : 0;
    request.event = before.scripts()[event];
    const std::optional<std::string> wanted = behaviour(before, profile, request, !whole);
    if (!wanted) break;
    request.event = after.scripts()[event];
    const std::string got = behaviour(after, profile, request, !whole).value_or("no end");
    if (got != *wanted)
      return failure(fmt::format("trial {} gives\n{}\nnot\n{}", trial, got, *wanted));
  }
  if (only.empty() && !opt::optimize(after, prices).events.empty())
    return failure("a second pass changed it");
  return testing::AssertionSuccess();
}

/// Where the statement that starts at `first` ends, if one does.
std::size_t end_of_statement(const std::string& text, std::size_t first) {
  const auto starts = [&](const char* code) {
    return std::string_view(text).substr(first).starts_with(code);
  };
  if (!starts("[") || starts("[0]") || starts("[4") || starts("[C")) return first;
  const std::size_t open = text.find('<', first);
  const std::string indent = text.substr(open, text.find('(', open) - open);
  std::size_t last = first;
  if (starts("[170]") || starts("[179]")) last = text.find("[498][0,0]" + indent, first);
  if (starts("[111]") || starts("[112]") || starts("[102]"))
    last = text.find("[499][0,0]" + indent, first);
  return last == std::string::npos ? first : text.find('\n', last) + 1;
}

std::string program_for(std::uint32_t seed) {
  return seed % 4 == 3 ? random_program(seed) : tempting_program(seed);
}

/// A failure comes with as few statements as still show it.
testing::AssertionResult keeps_behaviour(std::uint32_t seed,
                                         std::span<const opt::Pass* const> only = {}) {
  std::string text = program_for(seed);
  if (keeps_behaviour(text, seed, only)) return testing::AssertionSuccess();
  for (std::size_t at = 0; (at = text.find("COMMAND_NUM")) != std::string::npos;)
    text.erase(at, text.find('\n', at) + 1 - at);
  for (std::size_t size = 0; size != text.size();) {
    size = text.size();
    for (std::size_t at = 0; at < text.size();) {
      const std::string smaller = text.substr(0, at) + text.substr(end_of_statement(text, at));
      if (smaller != text && !keeps_behaviour(smaller, seed, only)) {
        text = smaller;
      } else {
        at = text.find('\n', at) + 1;
      }
    }
  }
  return keeps_behaviour(text, seed, only);
}

TEST(Differential, RandomProgramsBehaveTheSame) {
  const std::uint32_t first = setting("WOLFEV_FIRST_SEED", 0);
  int failures = 0;
  for (std::uint32_t seed = first; seed < first + setting("WOLFEV_PROGRAMS", 600) && failures < 8;
       ++seed) {
    const testing::AssertionResult result = keeps_behaviour(seed);
    EXPECT_TRUE(result);
    failures += result ? 0 : 1;
  }
}

TEST(Differential, EachPassIsSafeByItself) {
  const std::uint32_t first = setting("WOLFEV_FIRST_SEED", 0);
  const std::span<const opt::Pass* const> passes = opt::all_passes();
  for (std::uint32_t seed = first; seed < first + setting("WOLFEV_PROGRAMS", 600); ++seed) {
    const auto pass = passes.subspan(seed / 4 % passes.size(), 1);
    ASSERT_TRUE(keeps_behaviour(seed, pass)) << pass.front()->name;
  }
}

/// It forgets that the slow path clamps.
bool untick_everything(opt::Unit& unit) {
  return opt::rewrite_blocks(unit.block, {}, [&](Block& block, opt::Place) {
    bool changed = false;
    for (Statement& each : block) {
      SetVariable view = SetVariable::of(each.command);
      if (each.code() != Code::set_variable || !view.right.literal || is_address(view.right.value))
        continue;
      view.right.literal = false;
      each.command = view.encode(unit.storage());
      changed = true;
    }
    return changed;
  });
}

TEST(Differential, ABrokenPassIsCaught) {
  const opt::Pass broken{.name = "broken", .run = untick_everything};
  std::uint32_t seed = 0;
  while (seed < 2000 && keeps_behaviour(program_for(seed), seed, std::array{&broken})) ++seed;
  EXPECT_LT(seed, 2000U);
}

class DifferentialCorpus : public CorpusTest {};

TEST_F(DifferentialCorpus, RealEventsBehaveTheSameAndASecondPassChangesNothing) {
  std::mt19937 random(setting("WOLFEV_FIRST_SEED", 0));
  const bool is_long_run = setting("WOLFEV_PROGRAMS", 0) > 0;
  for (const auto& entry : std::filesystem::directory_iterator(corpus_path())) {
    const std::string game = entry.path().filename().string();
    if (!entry.is_directory() || game == "wodilib" || (!is_long_run && game != "riaju-gari"))
      continue;
    const Project before = load_project(entry.path().string());
    Project after = load_project(entry.path().string());
    opt::optimize(after, CostProfile::of(Engine::v2));
    EXPECT_THAT(opt::optimize(after, CostProfile::of(Engine::v2)).events, testing::IsEmpty())
        << game;
    const CostProfile profile = CostProfile::of(before.engine);
    const std::vector<ScriptRef> old_events = before.scripts();
    std::vector<ScriptRef> new_events = after.scripts();
    std::erase_if(new_events,
                  [](const ScriptRef& each) { return each.event_name() == opt::spare_event_name; });
    for (std::size_t event = 0; event < old_events.size(); event += is_long_run ? 1 : 3) {
      Invocation request{.event = old_events[event],
                         .plan = {.calls = 2, .frames = 6, .alone = true}};
      for (std::int32_t argument = 0; argument < 5 && request.event.common_event != nullptr;
           ++argument) {
        request.arguments.push_back(
            {1'600'000 + argument, static_cast<std::int32_t>(random() % 4)});
      }
      const std::optional<std::string> wanted = behaviour(before, profile, request, false);
      request.event = new_events[event];
      if (wanted)
        EXPECT_EQ(behaviour(after, profile, request, false), wanted)
            << game << ' ' << title_of(request.event).english;
    }
  }
}

}  // namespace
}  // namespace wolfev::test::differential
