// The interpreter against what was recorded on Game.exe 2.10.

#include <algorithm>
#include <cmath>
#include <sstream>

#include "tests/support/engine_cases.hpp"
#include "tests/support/files.hpp"
#include "tests/support/program.hpp"

namespace wolfev::test {
namespace {

using nlohmann::json;

cli::Transcript run_as_2_10(const std::string& path) {
  return run_wolfev({"run", path, "--engine", "2", "--format", "json", "--profile"});
}

TEST(EngineCases, RunAsOnTheEngine) {
  const std::vector<EngineCase> cases = engine_cases();
  ASSERT_GE(cases.size(), 200U);
  for (const EngineCase& each : cases) {
    SCOPED_TRACE(each.name);
    const cli::Transcript run = run_wolfev({"run", each.path, "--engine", "2", "--format", "json"});
    ASSERT_EQ(run.status, each.is_error() ? Status::faults_found : Status::clean) << run.errors;
    const json result = json::parse(run.output);
    if (each.is_error()) {
      EXPECT_EQ(result["error"]["kind"], "error");
      continue;
    }
    each.expect_state(result);
    if (each.recorded.contains("commands"))
      EXPECT_EQ(result["commands"], each.recorded["commands"]);
  }
}

TEST(TimingCases, CostWhatTheyTookOnTheEngine) {
  std::istringstream table(contents_of(source_path("tests/timing-cases/times.tsv")));
  std::string name;
  std::getline(table, name);
  std::vector<double> errors;
  for (double units = 0, spread = 0; table >> name >> units >> spread;) {
    const json result =
        json::parse(run_as_2_10(source_path("tests/timing-cases/" + name + ".txt")).output);
    const double cost = result["cost"];
    errors.push_back(std::abs(cost / units - 1));
    EXPECT_EQ(result["cost_assumed"], false) << name;

    double by_event = 0;
    for (const json& event : result["profile"]["events"]) by_event += event["cost"].get<double>();
    EXPECT_NEAR(by_event, cost, 0.1) << name;
    EXPECT_TRUE(std::ranges::any_of(result["profile"]["events"], [&](const json& event) {
      return event["event"] == 0 && std::abs(event["total"].get<double>() - cost) < 0.1;
    })) << name;
  }
  ASSERT_EQ(errors.size(), 30U);
  std::ranges::sort(errors);
  EXPECT_LE(errors[15], 0.05);
  EXPECT_LE(errors[27], 0.10);
}

}  // namespace
}  // namespace wolfev::test
