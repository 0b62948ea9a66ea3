#include <gmock/gmock.h>
#include <rapidcheck.h>

#include "analyzer/constants.hpp"
#include "analyzer/project_facts.hpp"
#include "tests/support/code.hpp"
#include "tests/support/program.hpp"

namespace wolfev::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;
using testing::UnorderedElementsAre;

constexpr std::int32_t v0 = 2'000'000;
constexpr std::int32_t self10 = 1'600'010;

struct Analysed {
  explicit Analysed(const std::string& text, bool whole = true)
      : project([&] {
          Project read = project_of(text);
          read.whole = whole;
          return read;
        }()) {}

  std::vector<Line> after(Line line) const {
    const std::span<const Graph::Node> next = facts[0].control_flow()->forward()[line];
    return {next.begin(), next.end()};
  }

  std::vector<Line> unreachable() const {
    std::vector<Line> lines;
    for (const Line line : facts[0].lines_with(Code::set_variable)) {
      if (!facts[0].control_flow()->is_reachable(line)) lines.push_back(line);
    }
    return lines;
  }

  Project project;
  ProjectFacts facts{project, CostProfile::of(Engine::v2)};
};

TEST(ControlFlow, FollowsArmsLoopsAndExits) {
  // 0 loop, 1 if, 2 arm, 3 break, 5 else, 6 continue, 8 branch end, 10 loop end, 11 end event
  const Analysed code(counted(v0, when(break_loop(), continue_loop())) + end_event() + work(1));
  EXPECT_THAT(code.after(0), ElementsAre(1, 11));
  EXPECT_THAT(code.after(1), ElementsAre(3, 6));
  EXPECT_THAT(code.after(3), ElementsAre(11));
  EXPECT_THAT(code.after(5), ElementsAre(8));
  EXPECT_THAT(code.after(6), ElementsAre(1, 11));
  EXPECT_THAT(code.after(11), ElementsAre(13));
  EXPECT_THAT(code.unreachable(), ElementsAre(12));
  EXPECT_THAT(Analysed(endless(work(1)) + work(1)).unreachable(), ElementsAre(4));
}

TEST(ControlFlow, EntersADisabledLoopOnlyByItsLabel) {
  const Analysed code(jump("in") + counted(0, work(1) + label("in") + work(1)) + work(1));
  EXPECT_THAT(code.unreachable(), ElementsAre(2));
  EXPECT_THAT(code.after(6), ElementsAre(7)) << "it does not repeat";
}

TEST(ControlFlow, JumpsGoToTheFirstLabelOrAnyThatMayMatch) {
  const std::string labels = label("a1") + label("a\\cself[0]") + label("b") + label("b");
  EXPECT_THAT(Analysed(jump("b") + labels).after(0), ElementsAre(3));
  EXPECT_THAT(Analysed(jump("a2") + work(1) + labels).after(0), ElementsAre(3, 1));
  EXPECT_THAT(Analysed(jump("a\\v[0]") + work(1) + labels).after(0), ElementsAre(2, 3, 1));
  EXPECT_THAT(Analysed(jump("z") + work(2)).after(0), ElementsAre(1));
  EXPECT_THAT(Analysed(jump("z") + work(2), false).after(0), ElementsAre(1, 3));
}

TEST(ControlFlow, AJumpIntoAnArmCanRunTheElseToo) {
  EXPECT_THAT(Analysed(jump("in") + when(label("in"), work(1))).after(5), ElementsAre(8, 6));
  EXPECT_THAT(Analysed(when(jump("in") + label("in"), work(1))).after(5), ElementsAre(8));
}

TEST(ControlFlow, IsAbsentForEditedCode) {
  for (const std::string& code :
       {line(170) + work(1) + line(498), line(170), work(1) + line(499),
        line(111, {2, v0, 1, 2, v0, 2, 2}) + line(401, {1}) + line(499)}) {
    EXPECT_EQ(Analysed(code).facts[0].control_flow(), nullptr) << code;
  }
}

TEST(Graphs, ComponentsAreTheSetsThatReachEachOther) {
  EXPECT_TRUE(rc::check([](const std::array<std::vector<std::uint8_t>, 9>& edges) {
    Graph graph;
    for (const std::vector<std::uint8_t>& targets : edges) {
      graph.add_node();
      for (const std::uint8_t target : targets) {
        if (target % 7 == 0) graph.add_edge(target % edges.size());
      }
    }
    const Graph::Components components = graph.components();
    for (Graph::Node a = 0; a < graph.size(); ++a) {
      for (Graph::Node b = 0; b < graph.size(); ++b) {
        const bool there = graph.reach({a})[b];
        const bool back = graph.reach({b})[a];
        RC_ASSERT((components.of[a] == components.of[b]) == (there && back));
        RC_ASSERT((!there || components.of[a] <= components.of[b]));
      }
    }
  }));
}

std::vector<std::string> accesses_of(const std::string& command) {
  const Analysed code(command);
  std::vector<std::string> all;
  for (const Access& access : code.facts[0].effects()[0].accesses) {
    all.push_back(fmt::format("{}{}{}", "rw?"[static_cast<int>(access.mode)],
                              access.is_direct() ? " " : " via ", access.address));
  }
  return all;
}

TEST(Effects, NameEachVariableThatACommandUses) {
  EXPECT_THAT(accesses_of(line(121, {v0, 15'000'010, 3'000'000, 256 + 8})),
              ElementsAre("r 1600010", "r 2000000", "w 2000000"));
  EXPECT_THAT(accesses_of(line(121, {self10, 1, 0, 16})),
              ElementsAre("r 1600010", "? via 1600010"));
  EXPECT_THAT(accesses_of(line(122, {3'000'000, 1025, 3'000'001})),
              ElementsAre("r 3000001", "? 3000001", "w 3000000"));
  EXPECT_THAT(accesses_of(line(101, {}, {R"(\v[\cself[10]] \\v[1] \s[2])"})),
              ElementsAre("r 1600010", "r via 2000000", "r 3000002"));
  EXPECT_THAT(accesses_of(line(250, {v0, self10, 0, 4096 + 65536, v0 + 1}, {"", "t", "", ""})),
              ElementsAre("r 1600010", "w 2000001"));
  EXPECT_THAT(accesses_of(line(150, {0x300001, v0, 0})), ElementsAre("r 2000000"));
  EXPECT_THAT(accesses_of(line(123, {v0, 16})), ElementsAre("w 2000000"));
  EXPECT_THAT(accesses_of("[201][1,0]<0>(-1)()(0,[28,2000000,1])"), ElementsAre("? 2000000"));
  EXPECT_THAT(accesses_of(line(103, {}, {"\\v[0]"})), IsEmpty());
}

TEST(Effects, ARunOfSelfVariablesWrapsAndSkipsStrings) {
  const Analysed code(line(121, {1'600'098, 0, 0, 65536, 12}) + line(9999));
  const Effects& run = code.facts[0].effects()[0];
  EXPECT_TRUE(run.may_write(1'600'000) && run.may_write(self10));
  EXPECT_FALSE(run.may_write(1'600'005) || run.may_write(1'600'011) || run.may_read(self10));
  EXPECT_TRUE(code.facts[0].effects()[1].may_write(v0)) << "an unknown command";
}

TEST(Constants, AreThoseThatReachTheLine) {
  const auto values = [](const std::string& before) {
    const Analysed code(before + work(1));
    return ConstantFinder(code.facts[0], code.facts.fast_path())
        .values({self10}, code.facts[0].lines().size() - 1)
        .value_or(ConstantFinder::Values());
  };
  const auto set = [](std::int32_t value) { return line(121, {self10, value, 0, 0}); };
  const std::string doubled = line(121, {self10, 2, 0, 768});
  EXPECT_THAT(values(when(set(3), set(5)) + doubled), UnorderedElementsAre(6, 10));
  EXPECT_THAT(values(when(set(3))), IsEmpty());
  EXPECT_THAT(values(set(3) + counted(4, doubled)), IsEmpty());
  EXPECT_THAT(values(set(3) + wait(1)), IsEmpty());
  EXPECT_THAT(values(set(3) + line(121, {v0, 0, 0, 16})), IsEmpty());
}

TEST(CallGraph, ResolvesEveryFormOfCall) {
  const std::string calls = line(210, {500'001, 0}) + line(210, {600'102, 0}) +
                            line(300, {0, 0}, {"twin"}) + line(121, {self10, 500'001, 0, 0}) +
                            line(210, {self10, 0}) + line(211, {500'003, 0}) +
                            line(210, {500'009, 0});
  const std::vector<ExportedEvent> events{
      {calls},   {"", "COMMON_NAME=twin\n"}, {line(210, {500'000, 0}), "COMMON_NAME=twin\n"},
      {wait(1)}, {line(210, {500'003, 0})},  {line(210, {v0, 0})}};
  const Analysed game(common_export(events));
  const CallGraph& graph = game.facts.calls();
  std::vector<std::vector<EventIndex>> callees;
  for (const CallSite& site : graph.sites_in(0)) callees.push_back(site.callees);
  EXPECT_EQ(callees, (decltype(callees){{1}, {2}, {2}, {1}, {3}, {}}));
  EXPECT_TRUE(graph.is_recursive(0, 2));
  EXPECT_FALSE(graph.is_recursive(0, 1));
  EXPECT_FALSE(graph.can_wait(0)) << "a reservation does not wait";
  EXPECT_TRUE(graph.can_wait(4));
  EXPECT_TRUE(graph.can_wait(5)) << "a variable may reach anything";
  EXPECT_TRUE(Analysed(common_export(events), false).facts.calls().can_wait(0))
      << "event 9 may exist outside the input";
}

}  // namespace
}  // namespace wolfev::test
