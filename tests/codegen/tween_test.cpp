#include <algorithm>
#include <cmath>
#include <numbers>
#include <random>

#include <fmt/core.h>
#include <gmock/gmock.h>

#include "codegen/generators/easing.hpp"
#include "interpreter/event_function.hpp"
#include "tests/support/code.hpp"
#include "tests/support/files.hpp"
#include "tests/support/pasted.hpp"
#include "tests/support/program.hpp"

namespace wolfev::test::tween {
namespace {

using testing::HasSubstr;
using Values = std::array<std::int32_t, 4>;

constexpr std::array<std::string_view, 4> options{"--from", "--to", "--frames", "--elapsed"};

/// Where the code is pasted, and the variables that it is given there.
struct Place {
  bool in_map;
  std::array<std::string, 4> inputs;
  std::string out;
  std::string temp;
};

std::vector<Place> places() {
  return {{false, {"CSelf10", "CSelf11", "CSelf12", "CSelf13"}, "CSelf14", "CSelf90"},
          {true, {"V0", "V1", "V2", "V3"}, "V4", "V1-0"},
          {true, {"Self0", "Self1", "Self2", "V3"}, "Self3", "Self4"},
          {false, {"Self0", "V1", "Self2", "Self3"}, "Self4", "CSelf90"}};
}

/// Each bit of `constants` makes one input a constant.
std::string arguments(const Place& place, const Values& values, unsigned constants,
                      const std::string& out) {
  std::string text = fmt::format("tween --out {} --temp {}", out, place.temp);
  for (std::size_t k = 0; k < options.size(); ++k) {
    text += fmt::format(" {} {}", options[k],
                        (constants >> k & 1U) != 0 ? std::to_string(values[k]) : place.inputs[k]);
  }
  return text;
}

std::int32_t result(Pasted& code, const Place& place, const Values& values,
                    const std::string& out) {
  code[out] = 777;
  for (std::size_t k = 0; k < values.size(); ++k) code[place.inputs[k]] = values[k];
  code.run();
  for (std::size_t k = 0; k < values.size(); ++k) {
    if (place.inputs[k] != out) EXPECT_EQ(code[place.inputs[k]], values[k]) << "an input changed";
  }
  return code[out];
}

std::int64_t exact(const Values& values, bool as_engine) {
  const auto [from, to, frames, any_elapsed] = values;
  if (frames <= 0) return to;
  const std::int64_t distance = std::int64_t{to} - from;
  const std::int32_t elapsed = std::clamp(any_elapsed, 0, frames);
  return as_engine ? to - distance * (frames - elapsed) / frames
                   : distance * elapsed / frames + from;
}

class Edges {
 public:
  std::int32_t between(std::int32_t low, std::int32_t high) {
    return std::uniform_int_distribution(low, high)(random_);
  }
  std::int32_t any(std::initializer_list<std::int32_t> values) {
    return values.begin()[between(0, static_cast<std::int32_t>(values.size()) - 1)];
  }
  std::int32_t end() {
    return any({1, -1}) * any({0, 1, 46'339, 999'999, 1'000'000, 1'000'000'000, between(0, 500),
                               between(0, 1'000'000'000)});
  }

  /// New values for the inputs that are not constants.
  void vary(Values& values, unsigned constants, bool clamps) {
    const auto is_free = [&](unsigned k) { return (constants >> k & 1U) == 0; };
    if (is_free(0)) values[0] = end();
    if (is_free(1))
      values[1] = std::clamp(any({end(), values[0] + 46'339}), -1'000'000'000, 1'000'000'000);
    if (is_free(2)) values[2] = any({1, 2, 60, 46'339, 46'340, between(1, 46'340)});
    const std::int32_t frames = values[2];
    if (is_free(3)) values[3] = any({0, 1, frames - 1, frames, between(0, frames)});
    if (is_free(3) && clamps)
      values[3] = any({values[3], values[3], -1, frames + 1, INT32_MIN, INT32_MAX});
    if (is_free(2) && !clamps) values[2] = std::max(frames, values[3]);
  }

 private:
  std::mt19937 random_{1};
};

TEST(Tween, IsExactForEveryMixOfOperands) {
  Edges edges;
  for (const Place& place : places()) {
    for (unsigned trial = 0; trial < 16 * 24; ++trial) {
      const unsigned constants = trial % 16;
      const bool as_engine = edges.any({0, 1}) == 1;
      const bool clamps = edges.any({0, 1}) == 1;
      Values values{};
      edges.vary(values, 0, clamps);
      const auto shared = static_cast<std::size_t>(edges.between(0, 7));
      const std::string& out = shared < place.inputs.size() ? place.inputs[shared] : place.out;
      const std::string command = arguments(place, values, constants, out) +
                                  (as_engine ? " --round engine" : "") +
                                  (clamps ? "" : " --no-clamp");
      Pasted code(generated(command), place.in_map);
      for (int round = 0; round < 20; ++round) {
        edges.vary(values, constants, clamps);
        if (round == 0 && (constants & 4U) == 0) values[2] = edges.any({0, -1, INT32_MIN});
        ASSERT_EQ(result(code, place, values, out), exact(values, as_engine))
            << command << " with " << testing::PrintToString(values);
      }
    }
  }
}

TEST(Tween, FollowsTheEnginesPictureMove) {
  const std::string table =
      run_wolfev(words_of("gen tween --from 0 --to 100 --frames 7 --round engine --table")).output;
  EXPECT_EQ(words_of(table), words_of("Frame Value 0 0 1 15 2 29 3 43 4 58 5 72 6 86 7 100"));
}

double bounce_out(double x) {
  const auto parabola = [&](double middle, double low) {
    return 7.5625 * std::pow(x - middle / 2.75, 2) + low;
  };
  if (x < 1 / 2.75) return parabola(0, 0);
  if (x < 2 / 2.75) return parabola(1.5, 0.75);
  return x < 2.5 / 2.75 ? parabola(2.25, 0.9375) : parabola(2.625, 0.984375);
}

/// Robert Penner's curves.
double ease_in(gen::Curve curve, double x, bool two_sided) {
  using enum gen::Curve;
  using std::numbers::pi;
  const double overshoot = two_sided ? 1.70158 * 1.525 : 1.70158;
  const double period = two_sided ? 4.5 : 3;
  switch (curve) {
    case quad: return x * x;
    case cubic: return std::pow(x, 3);
    case quart: return std::pow(x, 4);
    case quint: return std::pow(x, 5);
    case sine: return 1 - std::cos(x * pi / 2);
    case expo: return x == 0 ? 0 : std::exp2(10 * x - 10);
    case circ: return 1 - std::sqrt(1 - x * x);
    case back: return (overshoot + 1) * x * x * x - overshoot * x * x;
    case elastic:
      return x == 0
                 ? 0
                 : -std::exp2(10 * x - 10) * std::sin((10 * x - 10 - period / 4) * 2 * pi / period);
    default: return 1 - bounce_out(1 - x);
  }
}

double eased(gen::Easing easing, double x) {
  if (easing.end == gen::Easing::End::in) return ease_in(easing.curve, x, false);
  if (easing.end == gen::Easing::End::out) return 1 - ease_in(easing.curve, 1 - x, false);
  return x < 0.5 ? ease_in(easing.curve, 2 * x, true) / 2
                 : 1 - ease_in(easing.curve, 2 - 2 * x, true) / 2;
}

std::vector<gen::Easing> all_easings() {
  std::vector<gen::Easing> all;
  for (std::size_t k = 3; k < 3 * gen::curve_names.size(); ++k) {
    all.push_back({static_cast<gen::Curve>(k / 3), static_cast<gen::Easing::End>(k % 3)});
  }
  return all;
}

testing::AssertionResult is_on_curve(std::int32_t value, gen::Easing easing, const Values& values,
                                     double share) {
  const auto [from, to, frames, elapsed] = values;
  const double distance = static_cast<double>(to) - from;
  const bool is_end = elapsed <= 0 || elapsed >= frames;
  const double end = elapsed >= frames || frames <= 0 ? to : from;
  const double wanted =
      is_end ? end : from + distance * eased(easing, static_cast<double>(elapsed) / frames);
  if (std::abs(value - wanted) <= (is_end ? 0 : std::max(1.0, std::abs(distance) * share)))
    return testing::AssertionSuccess();
  return testing::AssertionFailure()
         << easing.name() << testing::PrintToString(values) << ": " << value << ", not " << wanted;
}

/// A curve within 0.05%, rounded to the nearest, is within one unit or 0.1% at any distance.
TEST(Tween, EveryFrameOfEachCurveIsWithinHalfTheTolerance) {
  const Place place = places()[1];
  for (const gen::Easing easing : all_easings()) {
    Pasted code(generated(arguments(place, {}, 0, place.out) + " --ease " + easing.name()), true);
    for (std::int32_t elapsed = 0; elapsed <= 46'340;
         elapsed += elapsed < 200 || elapsed > 46'100 ? 1 : 17) {
      const Values values{1'000'000'000, -1'000'000'000, 46'340, elapsed};
      ASSERT_TRUE(is_on_curve(result(code, place, values, place.out), easing, values, 0.0005));
    }
  }
}

TEST(Tween, CurvesHoldForEveryMixOfOperands) {
  Edges edges;
  for (const gen::Easing easing : all_easings()) {
    for (unsigned trial = 0; trial < 32; ++trial) {
      Place place = places()[static_cast<std::size_t>(edges.between(0, 3))];
      if (place.temp == "Self4") place = {true, {"V0", "V1", "V2", "Self0"}, "Self1", "Self2"};
      Values values{};
      edges.vary(values, 0, true);
      const std::string& out =
          trial < 16 ? place.out : place.inputs[static_cast<std::size_t>(edges.between(0, 3))];
      const std::string command =
          arguments(place, values, trial % 16, out) + " --ease " + easing.name();
      Pasted code(generated(command), place.in_map);
      for (int round = 0; round < 20; ++round) {
        edges.vary(values, trial % 16, true);
        ASSERT_TRUE(is_on_curve(result(code, place, values, out), easing, values, 0.001))
            << command;
      }
    }
  }
}

TEST(Tween, TheExampleIsShortAndFast) {
  const std::string example =
      "tween --from 20 --to 100 --frames 60 --elapsed CSelf10 --out CSelf11 --temp CSelf90";
  EXPECT_EQ(std::ranges::count(generated(example), '\n'), 1 + 6);
  EXPECT_EQ(std::ranges::count(generated(example + " --no-clamp"), '\n'), 1 + 3);
  Pasted code(generated(example) + generated(example));
  code["CSelf10"] = 24;
  code.run();
  EXPECT_EQ(code["CSelf11"], 52);
  EXPECT_LT(code.cost(), 15.5 + 2 * 9);
}

TEST(Tween, ALoopWaitsOnceForEachFrameAndMovesItsPicture) {
  const std::string show = line(150, {32, 5, 0, 1, 1, 1, 255, 10, 20, 100, 0}, {"a"});
  const std::string read =
      line(124, {2'000'005, 16384, 5, 0}) + line(124, {2'000'006, 16384, 5, 1});
  const std::string loop = generated(
      "tween --from V0 --to 100 --frames V1 --form loop --picture 5 --move y --out V0 --temp "
      "CSelf90");
  for (const auto& [frames, value] : {std::pair(1, 20), {25, 52}, {61, 100}}) {
    Pasted code(loop);
    code["V0"] = 20;
    code["V1"] = 60;
    code.run(frames);
    EXPECT_EQ(code["V0"], value);
  }
  for (const std::int32_t frames : {-1, 0, 7}) {
    Pasted code(fmt::format("{}{}{}", show, loop, read));
    code["V1"] = frames;
    code.run();
    EXPECT_EQ(code.frames(), 1 + std::max(frames, 0));
    EXPECT_EQ(std::pair(code["V5"].value, code["V6"].value), std::pair(10, 100));
  }
}

TEST(Tween, ACommonEventTakesWhatIsNotAConstant) {
  const Project project =
      project_of(run_wolfev(words_of("gen tween --to 100 --form common --lang ja")).output);
  const CommonEvent& event = project.files.front().common_events.at(0);
  EXPECT_EQ(event.parameters.number_count, 3);
  EXPECT_EQ(decode(event.parameters.names.at(2), Encoding::cp932), "経過フレーム");
  EXPECT_EQ(EventFunction(project)(std::array{20, 60, 24}), 52);
  EXPECT_THAT(run_wolfev(words_of("gen tween --to 100 --emit cpp")).output,
              HasSubstr("(Int cself0_from, Int cself1_frames, Int cself2_elapsed)"));
}

TEST(Tween, LintsCleanAndNeverSlowsLaterConditions) {
  for (const Place& place : places()) {
    for (const char* more :
         {"", " --ease quad-in-out", " --form loop --picture 1 --from 0 --frames 9"}) {
      const std::string code = generated(arguments(place, {}, 0, place.out) + more);
      const Pasted pasted(code);
      EXPECT_FALSE(FastPath(pasted.project(), CostProfile::of(Engine::v2)).end_of_fast_conditions())
          << code;
      EXPECT_THAT(run_wolfev_on(code, {"lint", "--engine", "2"}).output, HasSubstr("No findings"));
    }
  }
}

TEST(Tween, CodeForAMapEventRunsAsASnippet) {
  const std::string code =
      generated("tween --from 0 --to 9 --frames 3 --form loop --out Self1 --temp Self2");
  EXPECT_THAT(run_wolfev_on(code, {"run"}).output, HasSubstr("Self1 = 9"));
}

TEST(Tween, RefusesWhatCannotBeRight) {
  const std::string variables = "--from V0 --to V1 --frames V2 --elapsed V3 --out V4 ";
  for (const auto& [more, cause] : std::initializer_list<std::pair<const char*, const char*>>{
           {"", "needs 4 temporary variables"},
           {"--temp V3", "uses V3 for something else"},
           {"--temp CSelf4 --ease circ-in", "CSelf5 holds a string"},
           {"--temp CSelf99 --ease circ-in", "there is no CSelf100"},
           {"--frames 0", "from 1 to 46340"},
           {"--frames 46341", "from 1 to 46340"},
           {"--to 1000000001", "to 1000000000"},
           {"--to 99999999999", "to 1000000000"},
           {"--out 5", "give a variable"},
           {"--from S1", "holds a string"},
           {"--ease quad", "-in, -out or -in-out"},
           {"--table", "needs numbers"}}) {
    const cli::Transcript refusal = run_wolfev(words_of("gen tween " + variables + more));
    EXPECT_EQ(refusal.status, Status::bad_input) << more;
    EXPECT_THAT(refusal.errors, HasSubstr(cause));
    EXPECT_EQ(refusal.output, "");
  }
}

TEST(Tween, PicksTemporariesThatNothingUses) {
  const Scratch game;
  const std::string holds_array = line(121, {1'600'010, 1'600'090, 0, 4});
  const std::string path = game.write(
      "events.txt",
      common_export({{holds_array + line(121, {1'600'089, 1, 0, 0}), "CSELF_NAME_88=named\n"},
                     {line(121, {15'000'086, 1, 0, 0})}}));
  EXPECT_THAT(generated("tween --from V0 --to V1 --frames V2 --elapsed V3 --out V4 --ease quad-in "
                        "--event 0 --game " +
                        path),
              HasSubstr("Overwrites CSelf85, CSelf87, V4."));
}

TEST(Tween, ReplacesOnlyItsOwnFiles) {
  const Scratch folder;
  const std::string command = "gen tween --from 0 --to 9 --frames 3 --elapsed V0 --out V1 -o ";
  const std::string pasted_into =
      block(generated("tween --from 0 --to 9 --frames 3 --elapsed V0 --out V1") + work(1));
  const std::string mine = folder.write("mine.txt", pasted_into);
  EXPECT_EQ(run_wolfev(words_of(command + mine)).status, Status::bad_input);
  EXPECT_EQ(contents_of(mine), pasted_into);
  for (int time = 0; time < 2; ++time)
    EXPECT_EQ(run_wolfev(words_of(command + folder.path("new.txt"))).status, Status::clean);
  EXPECT_THAT(contents_of(folder.path("new.txt")),
              testing::EndsWith("\r\nWoditorEvCOMMAND_END\r\n"));
}

}  // namespace
}  // namespace wolfev::test::tween
