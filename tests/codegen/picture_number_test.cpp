#include <random>

#include <fmt/core.h>
#include <gmock/gmock.h>

#include "interpreter/event_function.hpp"
#include "tests/support/files.hpp"
#include "tests/support/pasted.hpp"
#include "tests/support/program.hpp"

namespace wolfev::test::picture_number {
namespace {

using testing::HasSubstr;

struct Layout {
  std::int32_t rows;
  std::int32_t groups;
  std::int32_t pictures;
  std::int32_t base;

  std::int32_t slots() const { return pictures / rows / groups; }
  std::string command() const {
    return fmt::format("picture-number --rows {} --groups {} --pictures {} --base {}", rows, groups,
                       pictures, base);
  }
  std::int32_t number(std::int64_t row, std::int32_t group, std::int32_t index) const {
    const bool fits =
        row >= 0 && row < rows && group >= 0 && group < groups && index >= 0 && index < slots();
    return fits ? static_cast<std::int32_t>(base + (row * groups + group) * slots() + index)
                : base - 1;
  }
};

constexpr std::array<Layout, 5> layouts{{
    {10, 3, 1000, 0},
    {1, 1, 2, 1'000'000},
    {3, 2, 7, -50'000},
    {40, 7, 900'000'000, 999'999'999},
    {15, 1, 3'000'000, -999'999'999},
}};

class Picker {
 public:
  std::int32_t inside(std::int32_t count) {
    return std::uniform_int_distribution(0, count - 1)(random_);
  }
  std::int32_t near(std::int32_t count) {
    const std::array edges{0, count - 1, -1, count, INT32_MIN, INT32_MAX};
    return inside(2) == 0 ? inside(count) : edges[static_cast<std::size_t>(inside(6))];
  }

 private:
  std::mt19937 random_{1};
};

void check_encoder(const Layout& layout, const std::string& bank, unsigned mix, Picker& pick) {
  const std::int32_t tile = (mix & 8U) != 0 ? 32 : 1;
  const std::array counts{layout.rows * tile, layout.groups, layout.slots()};
  const std::array options{tile > 1 ? "--tile 32 --y" : "--row", "--group", "--index"};
  const std::string out = bank + std::to_string(pick.inside(4));
  const auto is_constant = [&](std::size_t k) { return (mix >> k & 1U) != 0; };
  std::string command = fmt::format("{} --out {} --temp {}", layout.command(), out,
                                    bank == "Self" ? "Self4" : bank + "90");
  std::array<std::int32_t, 3> values{};
  for (std::size_t k = 0; k < values.size(); ++k) {
    values[k] = pick.inside(counts[k]);
    command += fmt::format(" {} {}", options[k],
                           is_constant(k) ? std::to_string(values[k]) : bank + std::to_string(k));
  }
  Pasted code(generated(command), bank != "CSelf");
  for (int round = 0; round < 60; ++round) {
    for (std::size_t k = 0; k < values.size(); ++k) {
      if (!is_constant(k)) code[bank + std::to_string(k)] = values[k] = pick.near(counts[k]);
    }
    code.run();
    const auto row = static_cast<std::int64_t>(std::floor(static_cast<double>(values[0]) / tile));
    ASSERT_EQ(code[out], layout.number(row, values[1], values[2]))
        << command << testing::PrintToString(values);
  }
}

TEST(PictureNumber, IsTheSpritesOwnOrNone) {
  Picker pick;
  for (const Layout& layout : layouts) {
    for (const char* bank : {"CSelf", "V", "Self"}) {
      for (unsigned mix = 0; mix < 16; ++mix) check_encoder(layout, bank, mix, pick);
    }
  }
  Pasted example(generated("picture-number --row 2 --group hero --index 0 --out V0"));
  example.run();
  EXPECT_EQ(example["V0"], 264);
}

TEST(PictureNumber, DecodesWhatItEncodes) {
  Picker pick;
  for (const Layout& layout : layouts) {
    const Project common = project_of(
        run_wolfev(words_of("gen " + layout.command() + " --mode decode --form common")).output);
    EventFunction part_of(common);
    for (const std::string bank : {"V", "Self"}) {
      Pasted code(generated(fmt::format("{0} --mode decode --number {1}1 --out {1}0 --temp {1}3",
                                        layout.command(), bank)),
                  true);
      for (int round = 0; round < 50; ++round) {
        std::array parts{pick.inside(layout.rows), pick.inside(layout.groups),
                         pick.inside(layout.slots())};
        std::int32_t number = layout.number(parts[0], parts[1], parts[2]);
        if (round < 2) {
          number = layout.base + (round == 0 ? -1 : layout.rows * layout.groups * layout.slots());
          parts.fill(-1);
        }
        code[bank + "1"] = number;
        code.run();
        for (std::int32_t part = 0; part < 3; ++part) {
          EXPECT_EQ(code[bank + std::to_string(part)], parts.at(static_cast<std::size_t>(part)));
          EXPECT_EQ(part_of(std::array{number, part}), parts.at(static_cast<std::size_t>(part)));
        }
      }
    }
  }
}

TEST(PictureNumber, TheAllocatorFillsEachSlotOnceUntilItIsReset) {
  const Layout layout{4, 3, 40, 100};
  const std::string command = layout.command() + " --counters V100 --mode ";
  const std::string take =
      generated(command + "allocate --row V0 --group V1 --out V1 --temp CSelf90");
  const std::string reset = generated(command + "reset");
  const Project common = project_of(
      run_wolfev(words_of("gen " + layout.command() + " --mode allocate --form common")).output);
  EventFunction allocate(common);
  Pasted code(take);
  Picker pick;
  std::map<std::pair<std::int32_t, std::int32_t>, std::int32_t> counts;
  for (int sprite = 0; sprite < 200; ++sprite) {
    const std::int32_t row = code["V0"] = pick.near(layout.rows);
    const std::int32_t group = code["V1"] = pick.near(layout.groups);
    const std::int32_t wanted = layout.number(row, group, counts[{row, group}]++);
    code.run();
    EXPECT_EQ(code["V1"], wanted);
    EXPECT_EQ(allocate(std::array{0, row, group}), wanted);
  }
  allocate(std::array{1, 0, 0});
  EXPECT_EQ(allocate(std::array{0, 3, 2}), 133);

  Pasted again(reset + generated(command + "allocate --row 3 --group 2 --out V1"));
  again["V111"] = again["V112"] = 3;
  again.run();
  EXPECT_EQ(std::tuple(again["V1"].value, again["V111"].value, again["V112"].value),
            std::tuple(133, 1, 3));
}

TEST(PictureNumber, WarnsOfNumbersThatAreTakenOrDrawnApart) {
  const auto errors = [](const std::string& more) {
    return run_wolfev(words_of("gen picture-number --table " + more)).errors;
  };
  for (const char* clean :
       {"", "--base 9010", "--base 20001", "--base -990", "--base -200500 --engine 2"}) {
    EXPECT_EQ(errors(clean), "") << clean;
  }
  EXPECT_THAT(errors("--base 20000"),
              testing::AllOf(HasSubstr("Basic System"), HasSubstr("--base 21000 is free")));
  EXPECT_THAT(errors("--base 9011"), HasSubstr("--base 9000 is free"));
  for (const char* crossing : {"-989", "99500", "100000", "-100500", "-200500"}) {
    EXPECT_THAT(errors(std::string("--base ") + crossing), HasSubstr("drawing band")) << crossing;
  }
  EXPECT_THAT(errors("--pictures 29"), HasSubstr("give --pictures 30 or more"));
}

TEST(PictureNumber, RefusesConstantsOutsideTheLayout) {
  for (const char* wrong : {"--row 10", "--row -1", "--group 3", "--group villain", "--index 33",
                            "--groups a,a", "--groups a,V1", "--y 3"}) {
    const std::string command =
        std::string("gen picture-number --row 0 --group 0 --index 0 --out V0 ") + wrong;
    EXPECT_EQ(run_wolfev(words_of(command)).status, Status::bad_input) << wrong;
  }
  EXPECT_THAT(run_wolfev(words_of("gen picture-number --mode allocate --row V105 --group 0 --out "
                                  "V0 --counters V100 --temp V1"))
                  .errors,
              HasSubstr("uses V105 for something else"));
}

}  // namespace
}  // namespace wolfev::test::picture_number
