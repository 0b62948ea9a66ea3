#include <cstdlib>

#include <fmt/core.h>
#include <gmock/gmock.h>

#include "codegen/cpp/convert.hpp"
#include "codegen/cpp/syntax.hpp"
#include "runtime/program.hpp"
#include "tests/support/code.hpp"
#include "tests/support/engine_cases.hpp"
#include "tests/support/files.hpp"
#include "tests/support/program.hpp"
#include "tests/support/random_program.hpp"
#include "tests/support/workloads.hpp"

namespace wolfev::test {
namespace {

using nlohmann::json;
using testing::HasSubstr;
using testing::Not;

constexpr std::string_view strict = "-std=c++20 -Wall -Wextra -Werror";

bool succeeds(const Scratch& folder, const std::string& command) {
  const int status =
      // NOLINTNEXTLINE(bugprone-command-processor)
      std::system(fmt::format("cd '{}' && ({}) 2>log", folder.path(), command).c_str());
  EXPECT_EQ(status, 0) << command << '\n' << contents_of(folder.path("log")).substr(0, 4000);
  return status == 0;
}

/// Converted programs, compiled as one so that the runtime is compiled once.
class Bundle {
 public:
  void add(const std::string& source) {
    const std::string name = fmt::format("p{}", count_++);
    folder_.write(name + ".cpp", source);
    includes_ += fmt::format(
        "#define game {0}\n#define main {0}_main\n#include \"{0}.cpp\"\n"
        "#undef game\n#undef main\n",
        name);
    calls_ += fmt::format("  {}_main(argc, argv);\n  std::fputs(\"next\\n\", stderr);\n", name);
  }

  struct Printed {
    json state;
    std::string trace;
  };

  /// Checks it under both compilers, and gives what each program prints.
  std::vector<Printed> run() {
    folder_.write("all.cpp", includes_ + "int main(int argc, char** argv) {\n" + calls_ + "}\n");
    if (!succeeds(folder_, fmt::format("{0} {1} -fsyntax-only all.cpp && g++ {1} all.cpp && "
                                       "./a.out >out 2>trace",
                                       WOLFEV_CXX, strict))) {
      return {};
    }
    const std::string out = contents_of(folder_.path("out"));
    const std::string trace = contents_of(folder_.path("trace"));
    std::vector<Printed> all;
    for (const std::string_view text : cpp::lines_of(out)) all.push_back({json::parse(text)});
    std::size_t program = 0;
    for (const std::string_view text : cpp::lines_of(trace)) {
      if (text == "next") ++program;
      if (text.starts_with("frame ")) all.at(program).trace.append(text).append("\n");
    }
    return all;
  }

 private:
  Scratch folder_;
  int count_ = 0;
  std::string includes_;
  std::string calls_;
};

std::string converted(const std::string& text, std::vector<std::string> options = {}) {
  options.insert(options.begin(), "cpp");
  const cli::Transcript result = run_wolfev_on(text, options);
  EXPECT_EQ(result.status, Status::clean) << result.errors;
  return result.output;
}

std::string events_of(const std::string& source) {
  return source.substr(source.find("namespace game {"));
}

TEST(Cpp, EngineCasesGiveWhatTheEngineDid) {
  const std::vector<EngineCase> cases = engine_cases();
  Bundle bundle;
  for (const EngineCase& each : cases) {
    std::vector<std::string> words{"cpp", each.path, "--engine", "2", "--main"};
    if (each.is_error()) words.emplace_back("--count-commands");
    bundle.add(run_wolfev(words).output);
  }
  const std::vector<Bundle::Printed> printed = bundle.run();
  ASSERT_EQ(printed.size(), cases.size());
  for (std::size_t k = 0; k < cases.size(); ++k) {
    EXPECT_EQ(printed[k].state.contains("error"), cases[k].is_error()) << cases[k].name;
    if (!cases[k].is_error()) cases[k].expect_state(printed[k].state);
  }
}

/// WOLFEV_FIRST_SEED picks other programs.
TEST(Cpp, RandomProgramsDoWhatTheyDoInTheInterpreter) {
  const char* chosen = std::getenv("WOLFEV_FIRST_SEED");
  Bundle bundle;
  std::vector<std::pair<std::uint32_t, json>> runs;
  for (auto seed = static_cast<std::uint32_t>(chosen != nullptr ? std::stoi(chosen) : 0);
       runs.size() < 60; ++seed) {
    const std::string program = random_program(seed);
    const std::string engine = seed % 2 == 0 ? "2" : "3.5";
    json run =
        json::parse(run_wolfev_on(program, {"run", "--engine", engine, "--format", "json"}).output);
    if (run.contains("error")) continue;
    std::vector<std::string> options{"--engine", engine, "--main"};
    if (seed % 3 == 0) options.emplace_back("--count-commands");
    bundle.add(converted(program, options));
    runs.emplace_back(seed, std::move(run));
  }
  const std::vector<Bundle::Printed> printed = bundle.run();
  ASSERT_EQ(printed.size(), runs.size());
  for (std::size_t k = 0; k < runs.size(); ++k) {
    const auto& [seed, run] = runs[k];
    EXPECT_EQ(printed[k].state,
              json({{"variables", run["variables"]}, {"strings", run["strings"]}}))
        << seed;
    std::string trace;
    for (const json& entry : run["trace"]) {
      trace += fmt::format("frame {}: {}\n", entry["frame"].get<int>(),
                           wolf::json_string(entry["text"].get<std::string>()));
    }
    EXPECT_EQ(printed[k].trace, trace) << seed;
  }
}

/// State K adds K + 1 to V1 and goes to state K + 3. A jump that finds no label notes K in V2.
std::string state_machine(int states) {
  std::string code;
  for (int state = 0; state < states; ++state) {
    code += label(fmt::format("s{}", state)) + line(121, {2000001, state + 1, 0, 256}) +
            line(121, {1600010, state + 3, 0, 0}) + when(jump("s\\cself[10]")) +
            line(121, {2000002, state, 0, 0}) + end_event();
  }
  return line(121, {2000000, 1, 0, 0}) + code;
}

TEST(Cpp, ComputedJumpsShareOneSearch) {
  Bundle bundle;
  bundle.add(converted(block(state_machine(11)), {"--main"}));
  bundle.add(converted(block(counted(2, state_machine(11))), {"--main"}));
  bundle.add(
      converted(block(jump("s0") + counted(2, state_machine(11))), {"--main", "--set", "V0=1"}));
  const std::vector<Bundle::Printed> printed = bundle.run();
  ASSERT_EQ(printed.size(), 3U);
  for (const Bundle::Printed& each : printed) {
    EXPECT_EQ(each.state["variables"]["2000001"], 1 + 4 + 7 + 10);
    EXPECT_EQ(each.state["variables"]["2000002"], 9);
  }
  const auto size_of = [](int states) {
    return events_of(converted(block(state_machine(states)))).size();
  };
  EXPECT_LT(size_of(200), 12 * size_of(20));
}

TEST(Cpp, DeepNestsCompileAndGrowWithTheirLines) {
  const auto nest = [](int depth) {
    std::string code;
    for (int level = 0; level < depth; ++level)
      code = counted(2, line(121, {2000001, 1, 0, 256}).append(code).append(break_loop()));
    return block(code);
  };
  Bundle bundle;
  bundle.add(converted(nest(120), {"--main"}));
  const std::vector<Bundle::Printed> printed = bundle.run();
  ASSERT_EQ(printed.size(), 1U);
  EXPECT_EQ(printed[0].state["variables"]["2000001"], 120);
  EXPECT_THAT(converted(nest(120)), Not(HasSubstr("edited, so")));
  EXPECT_LT(events_of(converted(nest(90))).size(), 3 * events_of(converted(nest(45))).size());
}

TEST(Cpp, NoTextBreaksOutOfItsPlace) {
  const std::vector<std::string> texts{"*/ int",    "a\\",  "a\\  ", "?\?/",    "class",
                                       "class",     "EOF",  "__x",   "\u202Eb", "\t\x01",
                                       "a<dqrt>);", "{}%s", "1",     "表"};
  std::vector<ExportedEvent> events(1);
  std::string expected;
  for (const std::string& text : texts) {
    events[0].code += line(210, {500000 + static_cast<int>(events.size()), 0});
    events.push_back({line(103, {}, {text}) + line(122, {3000000, 256, 0}, {text}) + jump(text) +
                          line(121, {2000000, 1, 0, 0}) + label(text) + jump("no " + text),
                      "COMMON_NAME=" + text + "\n"});
    expected += text == "a<dqrt>);" ? "a\");" : text;
  }
  Bundle bundle;
  bundle.add(converted(common_export(events), {"--main"}));
  const std::vector<Bundle::Printed> printed = bundle.run();
  ASSERT_EQ(printed.size(), 1U);
  EXPECT_EQ(printed[0].state,
            json({{"variables", json::object()}, {"strings", {{"3000000", expected}}}}));
}

TEST(Cpp, BlocksStayBlocksAndOnlyWaitersAreCoroutines) {
  const std::string source = events_of(converted(common_export({
      {line(103, {}, {"why"}) + counted(3, when(continue_loop(), break_loop())),
       "COMMON_NAME=Draw menu\n"},
      {endless(wait(1)), ""},
      {line(210, {500001, 0}), ""},
  })));
  EXPECT_THAT(source, HasSubstr(R"(void Game::common0_Draw_menu() {
  // why
  for (Number left = 3; left > 0; --left) {  // line 1
    if (v0 == 1) {  // line 2
      continue;  // line 4
    } else {  // line 6
      break;  // line 7
    }
  }
}
)"));
  EXPECT_THAT(source, HasSubstr("Task Game::common1() {\n  while (true) {"));
  EXPECT_THAT(source, HasSubstr("Task Game::common2() {\n  co_await common1();"));
  EXPECT_THAT(source, Not(HasSubstr("goto")));
}

TEST(Cpp, CarriesOnlyTheRuntimeAndEventsThatItNeeds) {
  const std::string source =
      converted(common_export({{work(1), ""}, {wait(1), ""}}), {"--event", "0", "--main"});
  for (const char* absent :
       {"<coroutine>", "class Databases", "class Matcher", "class Host", "common1"}) {
    EXPECT_THAT(source, Not(HasSubstr(absent)));
  }
}

TEST(Cpp, AFolderBuildsWithCMakeAndReplacesOnlyItsOwnFiles) {
  const Scratch folder;
  const std::string input =
      folder.write("in.txt", block(wait(2) + line(121, {2000001, 2000000, 2, 8192})));
  const std::vector<std::string> words{"cpp",   input, "--main",           "--set",
                                       "V0=21", "-o",  folder.path("port")};
  ASSERT_EQ(run_wolfev(words).status, Status::clean);
  ASSERT_EQ(run_wolfev(words).status, Status::clean);
  ASSERT_TRUE(succeeds(
      folder, "cmake -S port -B made -G Ninja >log && ninja -C made >log && made/game >out"));
  EXPECT_EQ(json::parse(contents_of(folder.path("out")))["variables"]["2000001"], 42);

  folder.write("port/game.cpp", "my work");
  EXPECT_EQ(run_wolfev(words).status, Status::bad_input);
  EXPECT_EQ(contents_of(folder.path("port/game.cpp")), "my work");
  EXPECT_EQ(run_wolfev({"cpp", input, "-o", input}).status, Status::bad_input);
}

TEST(Cpp, AFolderKeepsNothingStaleAndIsNeverTheGames) {
  const Scratch folder;
  folder.write("game/Data_AutoTXT/BasicData/CommonEvent.dat.Auto.txt",
               common_export({{wait(1)}, {work(1)}}));
  const auto convert = [&](const char* place, std::vector<std::string> words) {
    words.insert(words.begin(), {"cpp", folder.path("game"), "-o", folder.path(place)});
    return run_wolfev(words).status;
  };
  ASSERT_EQ(convert("game/port", {"--main"}), Status::clean);
  ASSERT_EQ(convert("game/port/common_mine.cpp", {}), Status::clean);
  folder.write("game/port/runtime/mine.hpp", "my work");
  ASSERT_EQ(convert("game/port", {"--event", "1"}), Status::clean);
  for (const auto& [name, stays] : {std::pair{"main.cpp", false},
                                    {"runtime/task.hpp", false},
                                    {"common_1.cpp", true},
                                    {"common_mine.cpp", true},
                                    {"runtime/mine.hpp", true}}) {
    EXPECT_EQ(std::filesystem::exists(folder.path("game/port/") + name), stays) << name;
  }
  EXPECT_EQ(convert("game", {}), Status::bad_input);
  EXPECT_EQ(convert("game/Data_AutoTXT/", {}), Status::bad_input);
}

class CppCorpus : public CorpusTest {
 protected:
  /// Converts the whole game, and runs each workload in a fresh one.
  static std::string run(const WorkloadGame& game, const cpp::Conversion& what) {
    const Scratch folder;
    std::string calls;
    for (const Workload& each : game.workloads) calls += fmt::format("  play({});\n", each.event);
    folder.write("game.cpp", cpp::convert_to_file(game.project, CostProfile::of(Engine::v2), what));
    folder.write("test.cpp", R"(#define main unused
#include "game.cpp"
#undef main
void play(int id) {
  wolf::HeadlessHost host;
  game::Game state(host);
  wolf::run_headless(0, nullptr, {.event = *state.events.common(id), .alone = true}, state, host, [] {});
}
int main() {
)" + calls + "}\n");
    if (!succeeds(folder, fmt::format("g++ {} test.cpp && ./a.out >out", strict))) return {};
    std::string out = contents_of(folder.path("out"));
    const std::vector<std::string_view> printed = cpp::lines_of(out);
    for (std::size_t k = 0; k < game.workloads.size(); ++k) {
      const json state = json::parse(printed.at(k));
      EXPECT_FALSE(state.contains("error"));
      std::map<std::int32_t, std::int32_t> variables;
      for (const auto& item : state["variables"].items())
        variables[std::stoi(item.key())] = item.value();
      game.workloads[k].expect_results(variables);
    }
    return out;
  }

  static Invocation last_event(const WorkloadGame& game) {
    return {.event = scripts_of(game.project.files.front()).back(), .plan = {.alone = true}};
  }
};

TEST_F(CppCorpus, AWholeGameCompilesAndItsWorkloadsMatchTheEngine) {
  const WorkloadGame game = basic_system_workloads();
  run(game, {.main = last_event(game)});
}

TEST_F(CppCorpus, TheScriptInterpreterReturnsWhatItDoesOnTheEngine) {
  const WorkloadGame game = script_workload();
  EXPECT_THAT(run(game, {last_event(game).event, last_event(game)}),
              HasSubstr(R"("3000001": "-343")"));
}

}  // namespace
}  // namespace wolfev::test
