#include <array>
#include <optional>

#include "model/views/choices.hpp"
#include "model/views/condition.hpp"
#include "model/views/control.hpp"
#include "report/wording/operators.hpp"
#include "report/wording/sentences.hpp"
#include "report/wording/text.hpp"

namespace wolfev::wording {
namespace {

constexpr std::array<Phrase, 4> string_comparisons{{
    {"Is Equal to", "と同じ"},
    {"Is Not Equal to", "以外"},
    {"Includes", "を含む"},
    {"Starts with", "が先頭にある"},
}};

constexpr auto special_choices = std::to_array<Term<SpecialChoice>>({
    {SpecialChoice::left_key, {"-◇When Left Is Pressed", "-◇左キーの場合"}},
    {SpecialChoice::right_key, {"-◇When Right Is Pressed", "-◇右キーの場合"}},
    {SpecialChoice::aborted, {"-◇When Aborted", "-◇強制中断された場合"}},
});

constexpr std::size_t choice_width = 40;

std::string string_test(Speaker& to, const StringTest& test) {
  const std::string right = to.spell(test.right);
  return to.say("{0} {1} {2}", "{0} が {2} {1}", Operand{test.left},
                to.term(string_comparisons, test.comparison),
                test.right.is_literal ? '"' + right + '"' : right);
}

template <class Test>
std::string numbered_tests(const Speaker& to, const FixedList<Test>& tests, auto word) {
  std::string words;
  std::int32_t number = 0;
  for (const Test& test : tests) {
    if (++number > 1) words += to.say("/ ", "");
    words += to.say(" [{}] {}", " 【{}】 {}", number, word(test));
  }
  return words;
}

template <class Item>
std::optional<Item> item_for_arm(const FixedList<Item>& items, std::int32_t arm,
                                 std::int32_t first_arm) {
  if (arm < first_arm) return std::nullopt;
  const auto index = static_cast<std::size_t>(arm - first_arm);
  return index < items.size() ? std::optional(items[index]) : std::nullopt;
}

std::optional<std::string> arm_of(Speaker& to, const Command& opener, std::int32_t number) {
  if (opener.code() == Code::choices) {
    const auto text = item_for_arm(Choices::of(opener).texts, number, Choices::first_arm);
    if (!text) return std::nullopt;
    return to.say("-◇Case: Choice [{}] {} ↓", "-◇選択肢：【{}】 {} の場合↓",
                  number - Choices::first_arm + 1, padded(to.text(*text), choice_width));
  }
  if (opener.code() == Code::string_condition) {
    const auto test = item_for_arm(StringCondition::of(opener).tests, number, 1);
    if (!test) return std::nullopt;
    return to.say("-◇Condition:  [{}] [ {} ] Case↓", "-◇分岐： 【{}】 [ {} ]の場合↓", number,
                  string_test(to, *test));
  }
  const auto test = item_for_arm(NumberCondition::of(opener).tests, number, 1);
  if (!test) return std::nullopt;
  return to.say("-◇Condition:  [{0}]  [ {1} {2} {3}   ] Case↓",
                "-◇分岐： 【{0}】  [ {1}  が  {3} {2}  ]の場合↓", number, test->left,
                to.term(comparisons, test->comparison), test->right);
}

}  // namespace

std::string number_condition(Speaker& to, const Command& command) {
  const auto word = [&](const NumberTest& test) {
    return to.say("{0} {1}  {2}  ", "{0}  が   {2} {1} ", test.left,
                  to.term(comparisons, test.comparison), test.right);
  };
  return to.say("■Condition (Number):  {}", "■条件分岐(数値): {}",
                numbered_tests(to, NumberCondition::of(command).tests, word));
}

std::string string_condition(Speaker& to, const Command& command) {
  const auto word = [&](const StringTest& test) { return string_test(to, test); };
  return to.say("■Condition (String):  {}", "■条件分岐(文字): {}",
                numbered_tests(to, StringCondition::of(command).tests, word));
}

std::string choices(Speaker& to, const Command& command) {
  std::string words = to.say("■Show Choice: ", "■文章選択肢:");
  std::int32_t number = 0;
  for (const Choices view = Choices::of(command); const std::string_view text : view.texts) {
    words += to.say("/ [{}] {} ", "/ 【{}】{} ", ++number, to.text(text));
  }
  return words;
}

std::string special_choice_arm(Speaker& to, const Command& command) {
  return to.spell(to.term(special_choices, SpecialChoice{Arm::of(command).number}));
}

std::string arm(Speaker& to, const Command& command, const Command* opener) {
  const auto words =
      opener != nullptr ? arm_of(to, *opener, Arm::of(command).number) : std::nullopt;
  return words ? *words : to.spell(to.give_up());
}

}  // namespace wolfev::wording
