// Plants each rule's fault at random places in real games, and counts how many are found there.
#include <functional>
#include <random>

#include <gtest/gtest.h>

#include "analyzer/lint.hpp"
#include "analyzer/rule.hpp"
#include "parser/event_file.hpp"
#include "tests/support/code.hpp"
#include "tests/support/files.hpp"
#include "tests/support/program.hpp"

namespace wolfev::test {
namespace {

/// The event that a fault is planted in, and the first of the events that come with it.
struct Site {
  std::int32_t event;
  std::int32_t added;
};

struct Planted {
  std::string code;
  std::vector<ExportedEvent> events;
};

using Planter = std::function<Planted(Site)>;

std::string call(std::int32_t event, std::vector<std::int32_t> numbers = {}) {
  numbers.insert(numbers.begin(), {500'000 + event, static_cast<std::int32_t>(numbers.size())});
  return line(210, numbers);
}

std::string set(std::int32_t target, std::int32_t left, std::int32_t right = 0,
                std::int32_t flags = 0) {
  return line(121, {target, left, right, flags});
}

std::string tests(std::int32_t variable, const std::vector<std::int32_t>& bounds) {
  std::vector<std::int32_t> ints{static_cast<std::int32_t>(bounds.size())};
  std::string arms;
  for (const std::int32_t bound : bounds) {
    ints.insert(ints.end(), {variable, bound, 1});
    arms += line(401, {static_cast<std::int32_t>(ints.size() / 3)}) + indented(work(1) + blank());
  }
  return line(111, ints) + arms + line(499);
}

std::string every_frame(const std::string& body) {
  return counted(60, body + wait(1));
}

/// A type of a changeable database that every game with the Basic System has: its first field is a
/// string, its second a number, and it has fewer than 9,000 records.
constexpr std::int32_t heroes = 0;
constexpr std::int32_t spare = 1'600'097;

std::vector<std::pair<std::string_view, Planter>> planters() {
  const auto plain = [](const std::string& code) { return [=](Site) { return Planted{code}; }; };
  const std::vector<std::string> no_names(4);
  return {
      {"endless-loop", plain(when(endless(work(2))))},
      {"endless-autorun", [](Site) { return Planted{"", {{work(2), "TRIGGER=33\n"}}}; }},
      {"command-limit", plain(counted(3000, counted(2000, work(1))))},
      {"overloaded-frame",
       [](Site) { return Planted{"", {{counted(150'000, work(1)), "TRIGGER=35\n"}}}; }},
      {"endless-recursion",
       [](Site at) { return Planted{call(at.added), {{work(1) + call(at.added)}}}; }},
      {"missing-label", plain(jump("nowhere at all"))},
      {"duplicate-label", plain(when(jump("twice")) + label("twice") + work(1) + label("twice"))},
      {"missing-callee", plain(line(300, {0, 0}, {"no such event"}))},
      {"ambiguous-callee",
       [](Site at) {
         const std::string name = "twin " + std::to_string(at.added);
         const ExportedEvent twin{work(1), "COMMON_NAME=" + name + "\n"};
         return Planted{line(300, {0, 0}, {name}), {twin, twin}};
       }},
      {"exit-outside-loop",
       [](Site at) { return Planted{call(at.added), {{when(break_loop())}}}; }},
      {"unreachable-code", plain(when(end_event() + work(1)))},
      {"shadowed-arm", plain(tests(2'000'000, {10, 50}))},
      {"untested-arm", plain(tests(2'000'000, {4, 3, 2, 1}))},
      {"replaced-reservation", plain(line(211, {500'001, 0}) + work(1) + line(211, {500'002, 0}))},
      {"missing-db-entry",
       plain(line(250, {heroes, 0, 0, 4096 + 262'144, spare}, {"", "", "", "nothing"}))},
      {"db-kind-mismatch", plain(line(250, {heroes, 0, 0, 4096, spare}, no_names))},
      {"lost-db-write",
       plain(line(250, {heroes, 9000, 4, 0, 1}, no_names) + set(1'100'000'004, 1))},
      {"zero-divisor", plain(set(spare, 2'000'000, 0, 0x3000))},
      {"unknown-variable", plain(set(spare, 5'000'000))},
      {"string-as-number", plain(set(1'600'007, 1))},
      {"constant-overflow", plain(set(spare, 100'000) + set(spare, 100'000, 0, 0x300))},
      {"reseed-in-loop", plain(counted(9, set(9'000'110, 7) + set(spare, 1, 6, 0x6000)))},
      {"stale-self",
       [](Site at) {
         return Planted{call(at.added),
                        {{counted(5, set(spare, 1, 0, 0x100)) + set(2'000'000, spare)}}};
       }},
      {"self-lost-in-recursion",
       [](Site at) { return Planted{when(call(at.event, {3}) + set(2'000'000, 1'600'000))}; }},
      {"shared-waiting-callee",
       [](Site at) {
         const ExportedEvent caller{call(at.added, {1}), "TRIGGER=35\n"};
         return Planted{
             "", {{wait(9) + set(2'000'000, 1'600'000), "VALINPUT_NUM=1\n"}, caller, caller}};
       }},
      {"call-mismatch",
       [](Site at) {
         return Planted{call(at.added, {1}), {{set(2'000'000, 1'600'001), "VALINPUT_NUM=2\n"}}};
       }},
      {"overwritten-argument",
       [](Site at) { return Planted{when(call(at.event, {1'600'001, 1'600'000}))}; }},
      {"long-break", plain(every_frame(counted(3, when(break_loop()) + work(200))))},
      {"long-continue", plain(every_frame(counted(2, when(continue_loop()) + work(200))))},
      {"idle-loop-body", plain(every_frame(counted(30, when(work(100)))))},
      {"long-disabled-loop", plain(every_frame(counted(0, work(200))))},
      {"far-label", plain(work(200) + every_frame(jump("far down") + label("far down")))},
      {"slow-conditions", plain(tests(9'000'029, {1}))},
      {"slow-operation", plain(every_frame(counted(40, set(spare, 8'000'009))))},
      {"hot-db-reset", plain(every_frame(line(250, {heroes, -2, 0, 0, 0}, no_names)))},
      {"hot-file-access", plain(every_frame(line(122, {3'000'000, 1280, 0}, {"a.txt"})))},
      {"hot-image-load",
       plain(every_frame(line(150, {2, 7, 0}) +
                         line(150, {0, 7, 0, 1, 1, 1, 255, 0, 0, 100, 0}, {"a.png"})))},
      {"val-watch", plain(line(106, {}, {"ValWatch:2000000"}))},
      {"unpaired-loop", plain(line(179, {2}) + indented(line(498), 40))},
      {"mispaired-loop", plain(line(179, {2}) + work(1) + line(498))},
      {"bad-nesting", plain(indented(work(1), 2))},
      {"oversized-command", plain(line(103, std::vector<std::int32_t>(127), {""}))},
      {"bad-directive", plain(line(103, {}, {"wolfev: ignore long-brake"}))},
      // These two are faults of a whole event, and are planted below.
      {"last-line", plain(work(1))},
      {"heavy-map-event", plain(every_frame(counted(50, work(2))))},
  };
}

class Mutant {
 public:
  Mutant(const std::string& game, unsigned seed)
      : game_(load_project(corpus_path(game))), random_(seed) {}

  void plant(std::string_view rule, const Planter& planter) {
    std::vector<CommonEvent>& events = game_.files.front().common_events;
    const ScriptRef host = pick_host(rule);
    const auto added = static_cast<std::int32_t>(events.size());
    const Planted planted = planter({host.event_id(), added});
    Wanted wanted{rule, host.file, host.event_id(), added,
                  added + static_cast<std::int32_t>(planted.events.size())};
    if (!planted.code.empty())
      insert(const_cast<Script&>(*host.script), host, planted.code, wanted);
    if (!planted.events.empty()) {
      EventFile more = read(common_export(planted.events));
      for (CommonEvent& event : more.common_events) {
        event.id = static_cast<std::int32_t>(events.size());
        events.push_back(std::move(event));
      }
    }
    wanted_.push_back(wanted);
  }

  /// The rules whose fault was not reported where it was planted.
  std::vector<std::string_view> missed() const {
    const ProjectFacts facts(game_, CostProfile::of(game_.engine));
    std::vector<Finding> findings;
    lint_project(facts, Tempo(facts), {}, findings);
    std::vector<std::string_view> rules;
    for (const Wanted& wanted : wanted_) {
      const auto is_it = [&](const Finding& found) {
        const std::int32_t id = found.script.event_id();
        const bool in_host =
            id == wanted.event && found.line >= wanted.first && found.line <= wanted.last;
        return found.rule == wanted.rule && found.script.file == wanted.file &&
               (in_host || (id >= wanted.first_added && id < wanted.end_added));
      };
      if (std::ranges::none_of(findings, is_it)) rules.push_back(wanted.rule);
    }
    return rules;
  }

 private:
  struct Wanted {
    std::string_view rule;
    const EventFile* file;
    std::int32_t event, first_added, end_added;
    Line first = 0, last = 0;
  };

  EventFile read(const std::string& text) const {
    return read_event_file({game_.storage->keep_text(text)}, *game_.storage);
  }

  /// An event that has no other planted fault. The Basic System's conditions turn slow in event 48.
  ScriptRef pick_host(std::string_view rule) {
    std::vector<ScriptRef> scripts = game_.scripts();
    std::erase_if(scripts, [&](const ScriptRef& script) {
      const bool is_taken = std::ranges::any_of(wanted_, [&](const Wanted& other) {
        return other.file == script.file && other.event == script.event_id();
      });
      const bool is_too_late =
          (rule == "untested-arm" && script.event_id() >= 24) ||
          (rule == "slow-conditions" && (script.event_id() < 24 || script.event_id() >= 48));
      return is_taken || is_too_late || script.page.has_value() != (rule == "heavy-map-event");
    });
    return scripts[random_() % scripts.size()];
  }

  /// Before a random line that can run.
  void insert(Script& script, const ScriptRef& ref, const std::string& code, Wanted& wanted) {
    const CostProfile profile = CostProfile::of(game_.engine);
    const ScriptFacts facts(game_, ref, profile);
    std::vector<Line> places{0};
    for (Line line = 1; line < facts.lines().size(); ++line) {
      if (facts.can_run(line) && facts.lines()[line].role() == Role::statement)
        places.push_back(line);
    }
    const bool at_end = wanted.rule == "last-line";
    wanted.first = at_end ? script.commands.size() : places[random_() % places.size()];
    const int indent = at_end ? 0 : script.commands[wanted.first].indent();
    const EventFile file = read(indented(code, indent));
    const std::vector<Command>& lines = file.common_events.front().script.commands;
    script.commands.insert(script.commands.begin() + static_cast<std::ptrdiff_t>(wanted.first),
                           lines.begin(), lines.end());
    wanted.last = wanted.first + lines.size();
  }

  Project game_;
  std::mt19937 random_;
  std::vector<Wanted> wanted_;
};

using Mutations = CorpusTest;

TEST_F(Mutations, NearlyEveryPlantedFaultIsFound) {
  const auto all = planters();
  ASSERT_EQ(all.size(), all_rules().size());
  std::size_t planted = 0;
  std::map<std::string_view, int> missed;
  std::size_t misses = 0;
  for (const char* game : {"riaju-gari", "basic-system-en-2.24", "legend-of-alten"}) {
    for (unsigned seed = 0; seed < 7; ++seed) {
      Mutant mutant(game, seed + static_cast<unsigned>(planted));
      for (const auto& [rule, planter] : all) mutant.plant(rule, planter);
      planted += all.size();
      for (const std::string_view rule : mutant.missed()) {
        ++missed[rule];
        ++misses;
      }
    }
  }
  std::printf("found %zu of %zu\n", planted - misses, planted);
  EXPECT_LE(misses * 20, planted) << testing::PrintToString(missed);
  for (const auto& [rule, count] : missed) EXPECT_LE(count, 5) << rule;
}

}  // namespace
}  // namespace wolfev::test
