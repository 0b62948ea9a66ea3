#include "tests/support/engine_cases.hpp"

#include <algorithm>

#include "tests/support/files.hpp"

namespace wolfev::test {

void EngineCase::expect_state(const nlohmann::json& result) const {
  for (const auto& [kind, last] : {std::pair{"variables", "2000019"}, {"strings", "3000004"}}) {
    nlohmann::json watched = nlohmann::json::object();
    for (const auto& item : result.at(kind).items()) {
      if (item.key() <= last) watched[item.key()] = item.value();
    }
    EXPECT_EQ(watched, recorded.at(kind)) << name;
  }
}

std::vector<EngineCase> engine_cases() {
  namespace fs = std::filesystem;
  std::vector<EngineCase> cases;
  for (const fs::directory_entry& entry :
       fs::directory_iterator(source_path("tests/engine-cases"))) {
    if (entry.path().extension() != ".json") continue;
    fs::path program = fs::path(entry).replace_extension();
    if (!fs::is_directory(program)) program += ".txt";
    cases.push_back({entry.path().stem().string(), program.string(),
                     nlohmann::json::parse(contents_of(entry))});
  }
  std::ranges::sort(cases, {}, &EngineCase::name);
  return cases;
}

}  // namespace wolfev::test
