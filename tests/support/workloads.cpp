#include "tests/support/workloads.hpp"

#include "parser/event_file.hpp"
#include "tests/support/code.hpp"
#include "tests/support/files.hpp"
#include "tests/support/program.hpp"

namespace wolfev::test {
namespace {

constexpr std::array<std::int32_t, 4> party{5, 0, 1, 2};

std::string call(std::int32_t event, std::vector<std::int32_t> arguments = {}) {
  arguments.insert(arguments.begin(),
                   {500000 + event, static_cast<std::int32_t>(arguments.size())});
  return line(210, arguments);
}

std::string seed() {
  return line(121, {9000110, 12345, 0, 0});
}

std::string cell(const std::vector<std::int32_t>& ints) {
  return line(250, ints, {"", "", "", ""});
}

std::string hash_of(const Database& database) {
  std::string code = line(121, {2000001, 0, 0, 0});
  for (std::int32_t type = 0; database.type(type) != nullptr; ++type) {
    std::string record;
    std::int32_t field = 0;
    for (const FieldSlot& slot : database.type(type)->fields) {
      if (!slot.is_string) {
        record += cell({type, 1600020, field, 4096, 1600021}) +
                  line(121, {2000001, 2000001, 31, 8192}) + line(121, {2000001, 1600021, 0, 256});
      }
      ++field;
    }
    code += line(121, {1600020, 0, 0, 0}) + cell({type, -1, 0, 4096, 1600022}) +
            counted(1600022, record + line(121, {1600020, 1, 0, 256})) + wait(1);
  }
  return code;
}

void add(WorkloadGame& game, Workload workload, const std::string& setup,
         const std::string& round) {
  const std::string code =
      block(setup + wait(1) + line(121, {1600011, 9000108, 0, 0}) + round +
            line(121, {1600012, 9000108, 1600011, 4096}) + line(121, {2000002, 1600012, 1, 4096}) +
            wait(1) + hash_of(game.project.databases[DatabaseKind::changeable]));
  Storage& storage = *game.project.storage;
  std::vector<CommonEvent>& events = game.project.files.front().common_events;
  workload.event = static_cast<std::int32_t>(events.size());
  events.push_back(read_event_file({storage.keep_text(code)}, storage).common_events.front());
  events.back().id = workload.event;
  game.workloads.push_back(std::move(workload));
}

}  // namespace

void Workload::expect_results(const std::map<std::int32_t, std::int32_t>& variables) const {
  ASSERT_TRUE(variables.contains(2000001)) << name;
  EXPECT_EQ(variables.at(2000001), hash) << name;
  // The menu's path depends on the size of its text.
  if (name != "menu") EXPECT_EQ(variables.at(2000002), commands) << name;
}

WorkloadGame basic_system_workloads() {
  WorkloadGame game{load_project(corpus_path("riaju-gari").string())};
  std::string setup = seed();
  std::string status = call(79);
  std::string lists = call(79);
  std::string battle = seed();
  std::int32_t slot = 0;
  for (const std::int32_t hero : party) {
    setup += cell({6, 0, 1 + slot, 0, hero});
    const std::string stats = call(122, {hero}) + call(123, {hero}) + call(124, {hero});
    status += stats;
    lists += stats + call(111, {hero}) + call(112, {hero, -1});
    battle += call(143, {slot++, hero, 0});
  }
  setup += call(48);
  for (int k = 0; k < 20; ++k) setup += call(50, {k, 3}) + call(51, {k, 2}) + call(52, {k, 2});
  for (int k = 0; k < 4; ++k) battle += call(146, {k}) + call(147, {k, -1}) + call(148, {k, 0});
  for (int k = 0; k < 7; ++k) battle += call(144, {10 + k, k, 0});
  for (int k = 10; k < 17; ++k) battle += call(146, {k});

  add(game, {"status", 0, 2'064, 1'369'414'969}, setup, status);
  add(game, {"lists", 0, 20'307, 885'089'319}, setup, lists + call(110));
  add(game, {"menu", 0, 7'589, 810'014'310}, setup,
      seed() + call(89) + call(88, {0, 0}) + call(92, {1}) + call(93, {1, 0, 0}) + call(110) +
          call(64, {0, 0, 1, 0}));
  add(game, {"battle", 0, 23'168, -763'894'745}, setup,
      battle + call(157, {0, 0, -1, 0}) + call(193, {0}) + call(194));
  return game;
}

WorkloadGame script_workload() {
  WorkloadGame game{load_project(corpus_path("riaju-gari").string())};
  Storage& storage = *game.project.storage;
  const std::string events = contents_of(corpus_path("wolfcli/Data/BasicData/CommonEvent.dat"));
  game.project.files = {read_event_file({storage.keep_text(events)}, storage)};
  std::string script;
  for (const char* text :
       {"int a", "int b", "str s", "a=7", "b=a*6", "s=<dqrt>wolf<dqrt>", "if b>40", "a=a+b", "else",
        "a=0", "endif", "s=s+<dqrt>cli<dqrt>", "b=b-a", "a=a*b", "return a"}) {
    script.append(script.empty() ? "" : "<\\n>").append(text);
  }
  add(game, {"script", 0, 26'278, -1'166'150'053}, "",
      call(274) + line(210, {500286, 16781328, 0, 3000001}, {"", script}));
  return game;
}

}  // namespace wolfev::test
