#include <numeric>

#include <gmock/gmock.h>
#include <rapidcheck.h>

#include "parser/event_file.hpp"
#include "parser/text/event_code.hpp"
#include "tests/support/code.hpp"
#include "tests/support/program.hpp"
#include "tests/support/samples.hpp"

namespace wolfev::test {
namespace {

using namespace std::string_literals;
using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;

std::string replaced(std::string text, const std::string& from, const std::string& to) {
  for (std::size_t at = 0; (at = text.find(from, at)) != std::string::npos; at += to.size()) {
    text.replace(at, from.size(), to);
  }
  return text;
}

std::string code_in(const std::string& text, std::vector<std::string> options = {}) {
  options.insert(options.begin(), {"show", "--format", "code"});
  const cli::Transcript result = run_wolfev_on(text, options);
  return result.output + result.errors;
}

std::string refusal_of(const std::string& text) {
  const cli::Transcript result = run_wolfev_on(text, {"lint"});
  EXPECT_EQ(result.status, Status::bad_input) << text;
  return result.errors;
}

std::string bare() {
  return replaced(replaced(sample_code, "WoditorEvCOMMAND_START\n", ""), "WoditorEvCOMMAND_END\n",
                  "");
}

TEST(EventCode, StringsAndRoutesAreDecoded) {
  const Project project = project_of(
      "[122][2,2]<3>(3000000, "
      "2304)(\"Data\\\",\"a,(b)<\\n>\\n<dqrt><C>\")\n[201][1,0]<0>(-1)()(3,[53,6])");
  const std::vector<Command>& commands = project.scripts().at(0).script->commands;
  EXPECT_EQ(commands.at(0).code(), Code::set_string);
  EXPECT_EQ(commands[0].indent(), 3);
  EXPECT_THAT(commands[0].ints(), ElementsAre(3'000'000, 2304));
  EXPECT_THAT(commands[0].strings(), ElementsAre("Data\\", "a,(b)\n\\n\"<C>"));
  const Route& route = *commands.at(1).route();
  EXPECT_EQ(route.options, 3);
  EXPECT_EQ(route.steps[0].code, 53);
  EXPECT_THAT(route.steps[0].ints, ElementsAre(6));
}

TEST(EventCode, IsFoundHoweverItWasSaved) {
  for (const std::string& code : {std::string(sample_code), bare()}) {
    const std::vector<std::string> forms{
        code,
        "\uFEFF" + code,
        code.substr(0, code.size() - 1),
        replaced(code, "\n", "\r\n"),
        replaced(code, "\n", "\r"),
        replaced(code, "\n", "\n\n \n"),
        replaced(code, "\n", " \t\u3000\n"),
        replaced("\n" + code, "\n", "\n\t  \u3000\u00A0"),
        replaced("\n" + code, "\n", "\n> "),
        replaced(code, "WoditorEvCOMMAND", "woditorevcommand"),
        "# 雨を降らせる\n[1] 準備\n`[171][0,0]<1>()()` で抜けます。\n```text\n" + code +
            "```\n以上です。\n",
    };
    for (const std::string& form : forms) EXPECT_EQ(code_in(form), sample_code) << form;
  }
}

TEST(EventCode, BlocksAreEventsInOrderWithTheirFileLines) {
  const Project project = project_of("intro\n" + block(work(1) + "\n" + work(1)) + "```\n" +
                                     work(1) + "```\n" + block("") + work(3));
  std::vector<std::vector<std::uint32_t>> lines;
  for (const ScriptRef& script : project.scripts()) {
    EXPECT_EQ(script.event_id(), lines.size());
    lines.push_back(script.script->file_lines);
  }
  EXPECT_EQ(lines, (decltype(lines){{3, 5}, {8}, {}, {12, 13, 14}}));
}

TEST(EventCode, OtherEncodingsNeedTheOption) {
  const std::string expected = block(line(101, {}, {"表\\"}));
  const std::string cp932 = line(101, {}, {"\x95\x5C\\"});
  std::string little;
  std::string big;
  for (const char16_t unit : std::u16string(u"\uFEFF[101][0,1]<0>()(\"表\\\")\r\n")) {
    little += {static_cast<char>(unit), static_cast<char>(unit >> 8U)};
    big += {static_cast<char>(unit >> 8U), static_cast<char>(unit)};
  }
  EXPECT_EQ(code_in(cp932, {"--encoding", "Shift_JIS"}), expected);
  EXPECT_EQ(code_in(little, {"--encoding", "utf-16"}), expected);
  EXPECT_EQ(code_in(big, {"--encoding", "UTF-16"}), expected);
  EXPECT_EQ(code_in(big.substr(2), {"--encoding", "UTF-16BE"}), expected);
  for (const std::string& text : {cp932, little, big, "[\0000\0]\0"s, "\x82\xA0\n" + work(1),
                                  common_export({{work(1), "COMMON_NAME=\x95\x5C\n"}})}) {
    EXPECT_THAT(refusal_of(text), HasSubstr("--encoding"));
  }
  EXPECT_THAT(refusal_of(cp932), HasSubstr("line 1, column 18"));
  EXPECT_THAT(code_in("ab\n\x81", {"--encoding", "CP932"}),
              AllOf(HasSubstr("not CP932"), HasSubstr("line 2")));
}

TEST(EventCode, BadLinesAreRefusedWithPlaceAndCause) {
  const std::vector<std::array<std::string, 3>> cases{
      {"[121][4,0]<0>(1,2,3)()", "numbers is given as 4, but the list holds 3", "column 14"},
      {"[101][0,1]<0>()(\"あ\",\"\")", "strings is given as 1, but the list holds 2", "column 16"},
      {"[180][1,0]<0>(2147483648)()", "32 bits", "column 15"},
      {"[180][1,0]<0>(-2147483649)()", "32 bits", "column 15"},
      {"[99999999999][0,0]<0>()()", "32 bits", "column 2"},
      {"[0][0,0]<256>()()", "the indent is 256", "column 10"},
      {"[0][0,0]<-1>()()", "the indent is -1", "column 10"},
      {"[0][255,0]<0>()()", "from 0 to 254", "column 5"},
      {"[101][0,1]<0>()(\"ああ)", "expected `\"`", "column 21"},
      {"[0][0,0]&lt;0&gt;()()", "expected `<`", "column 9"},
      {"[0][0,0]<0>()()<br>", "end of the line", "column 16"},
      {"121][0,0]<0>()()", "expected `[`", "column 1"},
      {"[121][", "expected a number", "column 7"},
      {"[201][1,0]<0>(1)()(0,[300])", "the move step is 300", "column 23"},
      {"[201][1,0]<0>(1)()(0,[1]", "expected `)`", "column 25"},
  };
  for (const auto& [bad, cause, column] : cases) {
    const auto expected = AllOf(HasSubstr(cause), HasSubstr("line 3, " + column + ")"));
    EXPECT_THAT(refusal_of(block(work(1) + bad + "\n")), expected);
    EXPECT_THAT(refusal_of(work(2) + bad + "\n" + work(1)), expected);
  }
}

TEST(EventCode, ABadLineIsRefusedBesideAMarkedBlockToo) {
  EXPECT_THAT(refusal_of(block(work(1)) + "[179][1,0]<0>(99999999999)()\n" + work(1)),
              HasSubstr("32 bits"));
}

TEST(EventCode, TextWithoutWholeCodeIsRefused) {
  for (const std::string& text : {""s, "\n\n"s, "■変数操作: V0 = 1 + 0\n"s, block("")}) {
    EXPECT_THAT(refusal_of(text), HasSubstr("no event code"));
  }
  EXPECT_THAT(refusal_of("WoditorEvCOMMAND_START\n" + work(2)),
              HasSubstr("no WoditorEvCOMMAND_END"));
  EXPECT_THAT(refusal_of("WoditorEvCOMMAND_START\n" + block(work(1))),
              HasSubstr("starts on line 1"));
}

TEST(EventCode, AnyCommandSurvivesWritingAndReading) {
  EXPECT_TRUE(rc::check([](std::int32_t code, std::uint8_t indent, std::vector<std::int32_t> ints) {
    const auto piece =
        rc::gen::element<std::string>("a", "表", "\"", "\n", "\\", ",", ")", "(", "<", " ");
    std::vector<std::string> texts;
    for (const auto& pieces : *rc::gen::container<std::vector<std::vector<std::string>>>(
             rc::gen::container<std::vector<std::string>>(piece))) {
      texts.push_back(std::accumulate(pieces.begin(), pieces.end(), ""s));
    }
    const std::vector<std::string_view> strings(texts.begin(), texts.end());
    const std::vector<Command> commands{{Code{code}, indent, ints, strings}};
    std::string text;
    text::write_block(text, commands, Encoding::utf8);
    RC_ASSERT((project_of(text).scripts().at(0).script->commands == commands));
  }));
}

TEST(TextExport, KeysMayBeMissingOrInAnyOrder) {
  const Project project = project_of(common_export(
      {{work(1),
        "RETURN_VAL_TARGET=12\nFUTURE_KEY=1\nCSELF_NAME_12=sum \nCOMMON_NAME=a=b\nTRIGGER=34\n"
        "CHOICE_STR_1_0=big\nVALINPUT_NUM=2\n"},
       {}}));
  const std::vector<CommonEvent>& events = project.files.front().common_events;
  EXPECT_EQ(events.at(0).name, "a=b");
  EXPECT_EQ(events[0].self_names.at(12), "sum ");
  EXPECT_EQ(events[0].result.self_variable, 12);
  EXPECT_EQ(events[0].condition.trigger(), Trigger::parallel);
  EXPECT_THAT(events[0].parameters.option_labels, ElementsAre(ElementsAre(), ElementsAre("big")));
  EXPECT_THAT(events[0].script.file_lines, ElementsAre(15, 16));
  EXPECT_EQ(events.at(1).result.self_variable, -1);
  EXPECT_EQ(events[1].condition.trigger(), Trigger::called);
  EXPECT_FALSE(events[1].script.fragment);
}

TEST(TextExport, IsFoundHoweverItWasSaved) {
  for (const std::string& text :
       {common_export({{work(1), "COMMON_NAME=door\n"}}), map_export({work(1)})}) {
    for (const std::string& form :
         {"\uFEFF" + text, "My export\n\n" + text, replaced(text, "\n", "\r\n"),
          replaced(text, "\n", "\r"), replaced(text, "\n", "\n\n  ")}) {
      const Project project = project_of(form);
      EXPECT_EQ(project.scripts().at(0).event_name(), "door");
      EXPECT_EQ(code_in(form), block(work(1) + blank()));
    }
  }
}

TEST(TextExport, ReadableLinesAreSkippedWhateverTheyHold) {
  const std::string text =
      replaced(common_export({{work(1)}, {work(2)}}), "[COMMAND_TEXT_START]\n",
               "[COMMAND_TEXT_START]\n▼ [COMMAND_TEXT_END] x\nCOMMON_ID=9\n\xE3\x81\n");
  const Project project = project_of(text);
  EXPECT_THAT(project.scripts().at(1).script->file_lines, ElementsAre(22, 23, 24));
  EXPECT_EQ(write_event_file(project.files.front()), text);
}

TEST(TextExport, EditedCommandsAreWrittenWithTheirCountAndNoStaleListing) {
  const auto with_listing = [](const std::string& text) {
    return replaced(replaced(text, "[COMMAND_TEXT_START]\n", "[COMMAND_TEXT_START]\n■\n"), "\n",
                    "\r\n");
  };
  Project project = project_of(with_listing(common_export({{work(10), "MEMO=keep\n"}})));
  std::vector<Command>& commands = project.files.front().common_events.at(0).script.commands;
  commands.erase(commands.begin(), commands.begin() + 8);
  EXPECT_EQ(write_event_file(project.files.front()),
            replaced(common_export({{work(2), "MEMO=keep\n"}}), "\n", "\r\n"));
}

TEST(TextExport, ACutOrDamagedOneIsRefused) {
  for (const std::string& text : {common_export({{work(1)}, {work(1)}}), map_export({work(1)})}) {
    const std::size_t whole = text.rfind("COMMAND_END") + "COMMAND_END"s.size();
    for (std::size_t size = 0; size < whole; ++size) {
      EXPECT_THROW(project_of(text.substr(0, size)), Refusal) << text.substr(0, size);
    }
  }
  const std::string text = common_export({{work(1), "TRIGGER=32\n"}});
  const std::vector<std::array<std::string, 3>> cases{
      {"COMMAND_NUM=2", "COMMAND_NUM=3", "commands is given as 3, but 2 follow"},
      {"TRIGGER=32", "TRIGGER=x", "TRIGGER must be a number"},
      {"TRIGGER=32", "TRIGGER=256", "from 0 to 255"},
      {"TRIGGER=32", "CSELF_NAME_100=x", "too large"},
      {"TRIGGER=32", "CHOICE_STR_0_99999999=x", "too large"},
      {"COMMON_ID=0", "", "COMMON_ID is missing"},
      {"[COMMAND_TEXT_END]", "", "[COMMAND_TEXT_END] is missing"},
      {"[COMMAND_TEXT_START]\n", block(work(1)), "second block"},
  };
  for (const auto& [from, to, cause] : cases) {
    EXPECT_THAT(refusal_of(replaced(text, from, to)), HasSubstr(cause));
  }
}

}  // namespace
}  // namespace wolfev::test
