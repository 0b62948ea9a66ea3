#include <random>

#include <gtest/gtest.h>

#include "tests/fuzz/targets.hpp"

namespace wolfev::test {
namespace {

TEST(FuzzTargets, AcceptTheirSeedsAndSurviveMutations) {
  std::mt19937 random(1);
  for (const FuzzTarget& target : fuzz_targets()) {
    SCOPED_TRACE(target.name);
    int refused = 0;
    for (const std::string& seed : target.seeds()) {
      EXPECT_TRUE(target.run(seed));
      for (int round = 0; round < 300; ++round) {
        std::string input = seed;
        const std::size_t at = random() % input.size();
        input[at] = round % 2 == 0 ? static_cast<char>(random()) : seed[random() % seed.size()];
        if (round % 5 == 0) input.erase(at, random() % 20);
        refused += target.run(input) ? 0 : 1;
      }
    }
    EXPECT_GT(refused, 0);
  }
}

}  // namespace
}  // namespace wolfev::test
