#include <random>
#include <regex>

#include <gtest/gtest.h>

#include "runtime/frame_clock.hpp"
#include "runtime/pictures.hpp"
#include "runtime/random.hpp"
#include "runtime/regex.hpp"

namespace wolf {
namespace {

using namespace std::chrono_literals;
using std::chrono::nanoseconds;

struct FakeClock {
  nanoseconds* time;

  nanoseconds now() const { return *time; }
  void sleep_until(nanoseconds then) const { *time = then; }
};

TEST(FrameClock, DeadlinesAreAbsolute) {
  nanoseconds time{};
  FrameClock clock({16'666us, 1}, FakeClock{&time});
  for (const auto expected : {16ms, 33ms, 49ms, 66ms, 83ms}) {
    clock.finish_frame([] {});
    EXPECT_EQ(std::chrono::floor<std::chrono::milliseconds>(time), expected);
  }
  EXPECT_EQ(Period::per_second(60).times(60LL * 86'400 * 365), 24h * 365);
}

TEST(FrameClock, OverloadSkipsDrawingButNotTime) {
  nanoseconds time{};
  FrameClock clock({}, FakeClock{&time});
  std::mt19937 random(1);
  int draws = 0;
  for (int frame = 0; frame < 600; ++frame) {
    clock.finish_frame([&] {
      ++draws;
      if (frame < 590) time += 1ms * (random() % 60);
    });
  }
  EXPECT_EQ(time, 10s);
  EXPECT_LT(draws, 450);
  EXPECT_EQ(clock.statistics().drawn, draws);
  EXPECT_EQ(clock.statistics().skipped, 600 - draws);
  EXPECT_EQ(clock.statistics().drift, 0s);
}

TEST(FrameClock, DoesNotRaceAfterAStall) {
  nanoseconds time{};
  FrameClock clock({10ms, 1}, FakeClock{&time});
  clock.finish_frame([&] { time += 5s; });
  clock.finish_frame([] {});
  EXPECT_EQ(time, 5010ms);
  EXPECT_EQ(clock.statistics().skipped, 0);
  EXPECT_EQ(clock.statistics().drift, 4990ms);
}

TEST(Random, IsTheStandardsMinimalGenerator) {
  Random ours{12345};
  std::minstd_rand0 standard(12345);
  for (int k = 0; k < 1000; ++k)
    ASSERT_EQ(ours.between(9, -5), -5 + static_cast<int>(standard() % 15));
}

TEST(Pictures, MoveAsOnTheEngine) {
  Pictures pictures;
  pictures.change(
      {.action = PictureCommand::Action::show_window, .number = 5, .width = 30, .width_zoom = 150});
  pictures.change({.number = 5, .frames = 7, .x = 100, .y = -100});
  for (const Number x : {0, 15, 29, 43, 58, 72, 86, 100}) {
    EXPECT_EQ(pictures.item(5, Pictures::x), x);
    EXPECT_EQ(pictures.item(5, Pictures::y), -x);
    pictures.advance_frame();
  }
  EXPECT_EQ(pictures.item(5, Pictures::width), 45);
  EXPECT_EQ(pictures.item(6, Pictures::x), -1);
}

TEST(Regex, DoesTheManualsExamples) {
  EXPECT_EQ(regex_replaced("人数400人", R"((\d{1,4}))", "$1ですよ$1"), "人数400ですよ400人");
  EXPECT_EQ(regex_extracted("人数400人", R"(人数(\d{1,4})人)"), "400");
  EXPECT_EQ(regex_extracted("人数", R"((\d))"), "");
  EXPECT_TRUE(regex_matches("勇者が1111人", R"(.*\d{1,4}人.*)"));
  EXPECT_TRUE(regex_matches("表", "[あ-龥]"));
}

TEST(Regex, AgreesWithTheStandardLibrary) {
  std::mt19937 random(1);
  const auto any = [&](std::initializer_list<const char*> items) {
    return std::data(items)[random() % items.size()];
  };
  for (int round = 0; round < 1500; ++round) {
    std::string pattern = any({"(a|b)", "(a+)", "(.)"});
    std::string text;
    for (int k = 0; k < 2; ++k) {
      pattern += any(
          {"a", "b", ".", "[ab]", "[^a]", "\\d", "(a|ab)", "(?:b1)", "(?=a)a", "(?!b).", "\\1"});
      pattern += any({"", "", "*", "+", "?", "*?", "+?", "{2}", "{1,2}"});
    }
    for (int k = 0; k < 7; ++k) text += any({"a", "a", "b", "1", ""});
    const std::regex standard(pattern);
    ASSERT_EQ(regex_matches(text, pattern), std::regex_match(text, standard))
        << pattern << ' ' << text;
    ASSERT_EQ(regex_replaced(text, pattern, "<$1$&>"), std::regex_replace(text, standard, "<$1$&>"))
        << pattern << ' ' << text;
  }
}

TEST(Regex, NeitherHangsNorOverflows) {
  const std::string many(100'000, 'a');
  EXPECT_FALSE(regex_matches(many.substr(0, 1000), "(a+)+b"));
  EXPECT_TRUE(regex_matches(many, "(a|b)*"));
  EXPECT_TRUE(regex_matches("aa", "(a*)*"));
  for (const std::string& pattern :
       {std::string(5000, '('), std::string("(a{999}){999}"), std::string("[b-a]")}) {
    EXPECT_THROW(regex_matches("a", pattern), Fault);
  }
}

}  // namespace
}  // namespace wolf
