#include "report/wording/wording.hpp"

#include <array>
#include <cstdint>
#include <functional>
#include <limits>
#include <string>
#include <utility>
#include <vector>

#include <gtest/gtest.h>
#include <rapidcheck.h>

#include "report/wording/names.hpp"
#include "tests/support/program.hpp"

// The expected sentences follow the editor's own lists, with operands of our choosing.

namespace wolfev {
namespace {

using Ints = std::vector<std::int32_t>;
using Strings = std::vector<std::string_view>;

struct Case {
  std::int32_t code;
  Ints ints;
  Strings strings;
  std::string expected;
};

/// A script of one common event whose commands a test supplies.
class Bench {
 public:
  Bench() { project.files.emplace_back().common_events.emplace_back(); }

  /// Makes it a whole game with a few names.
  void add_names() {
    EventFile& file = project.files.front();
    file.format = EventFormat::common_event_dat;
    file.common_events.front().self_names = {"人数", "",
                                             "0123456789012345678901234567890123456789X"};
    file.common_events.push_back({.id = 1, .name = "回復"});
    file.common_events.push_back({.id = 2, .name = "回復"});
    file.common_events.back().parameters = {
        .modes = {InputMode::choice, InputMode::database_record, InputMode::named_database_record},
        .option_labels = {{"弱", "強"}, {"なし"}, {"", "", "", "道具"}},
        .option_values = {{10, 20}, {1, 1, 1}, {1, 0, 0}}};
    project.databases[DatabaseKind::user].types = {
        {.name = "技"},
        {.name = "道具", .field_names = {"値段", "重さ"}, .record_names = {"石", "縄"}}};
    std::vector<DatabaseType>& system = project.databases[DatabaseKind::system].types;
    system.resize(17);
    system[6].record_names = {"顔"};
    system[14].record_names = {"朝", ""};
    system[16].record_names = {"鍵"};
  }

  std::string last_sentence(const std::vector<Command>& commands, Language language) {
    project.files.front().common_events.front().script.commands = commands;
    return Wording(project, language).sentence(project.scripts().front(), commands.size() - 1);
  }

  void expect(Language language, const std::vector<Case>& cases) {
    for (const Case& one : cases) {
      EXPECT_EQ(last_sentence({{Code{one.code}, 0, one.ints, one.strings}}, language),
                one.expected);
    }
  }

  Project project;
};

// clang-format off
TEST(Wording, SpeaksJapaneseWithoutAGame) {
  Bench().expect(Language::japanese, {
      {101, {}, {"上\r\n下"}, "■文章:上\\n下"},
      {102, {2}, {"右", "左"}, "■文章選択肢:/ 【1】右 / 【2】左 "},
      {111, {1, 2000003, 2000000, 0x16}, {}, "■条件分岐(数値):  【1】 V3  が   2000000 のﾋﾞｯﾄを満たす "},
      {112, {1, 0x20000000 + 3000001}, {"猫"}, "■条件分岐(文字):  【1】 S1 が \"猫\" を含む"},
      {121, {2100000, 1600001, 7, 0x12123, 2}, {}, "■変数操作: [リ実] V1-0～V1-2 += V[CSelf1] * 7 "},
      {121, {9000001, 3, 4, 0xF900}, {}, "■変数操作: Sys1 = 角度[x10]←傾き X:  3   Y:  4 "},
      {122, {3000000, 0x900}, {"a", "b"}, "■文字列操作：S0 =<から文字列を置換> \"a\" → \"b\""},
      {123, {1600000, 0x1180, 104}, {}, "■キー入力：CSelf0 [入力待ち【！】] ｷｰﾎﾞｰﾄﾞ(100～) [ｷｰｺｰﾄﾞ[104]のみ判定] ( 3ｷｰ ) "},
      {124, {1000012, 0x1100, -4, 0}, {}, "■変数操作+: Ev1のSelf2 += 仲間2 の X座標(標準)"},
      {125, {0x91}, {}, "■自動キー入力:   決定  ↓ｷｰ  ↑ｷｰ  "},
      {126, {0x10000101}, {}, "■キー入力禁止/許可: マウス入力全て   [ 禁止する ]"},
      {130, {-2, 8, 9, 0, 1}, {}, "■場所移動：このEv X:8 Y:9 [精密] [ﾄﾗﾝｼﾞｼｮﾝなし]"},
      {140, {-256, 30, 0, 0}, {}, "■サウンド：BGM 停止  / 処理時間:30ﾌﾚｰﾑ"},
      {150, {0x1000002, 3, 4, 5, 0, 6}, {}, "■ﾋﾟｸﾁｬ消去：3 ～ 6  / 4(5)ﾌﾚｰﾑ"},
      {150, {0x1120, 2, 0, 1, 1, 1, 99, 5, 6, 50, 0}, {"あいうえお\nかきくけこさしすせそた"},
       "■ﾋﾟｸﾁｬ表示：2 [中心]文字列[あいうえお\\nかきくけこさしすせそ] X:5 Y:6 / 0(0)ﾌﾚｰﾑ  / ﾊﾟﾀｰﾝ 1 / 透 99 / 加算  / 角 0 / 拡 50％ / ｶﾗｰ R[100] G[100] B[100]"},
      {151, {0x1030201, 9}, {}, "■色調変更：(フラッシュ) R1 G2 B3 / 9ﾌﾚｰﾑ"},
      {173, {4, 12}, {}, "■イベントの一時消去：Ev 4 (12フレーム)"},
      {210, {500009, 0x1000001, 5, 1600003}, {}, "■イベントの挿入： CSelf3 = コモン9 / 5"},
      {221, {2000000, 3, 2000001, 1}, {}, "■ｾｰﾌﾞﾃﾞｰﾀの内容読込： V0 = ｾｰﾌﾞﾃﾞｰﾀ[3]の V[V1]"},
      {250, {1, 2, 3, 0x11200, 1600000}, {"", "道具"}, "■DB読込(ﾕｰｻﾞ)： CSelf0 = ﾕｰｻﾞDB[ \"道具\":2:3 ] "},
      {260, {3, 3000002}, {"u", ""}, "■ダウンロード：URL[ u ]<ｳｪｲﾄ>  > [ S2 ]に格納"},
      {270, {2, 3}, {"a.png"}, "■パーティ画像：3人目を[a.png]に変更"},
      {281, {0x140, 2, -3}, {}, "■画面スクロール：画面移動 2倍速 右方向:2 下方向:-3[ｳｪｲﾄ]"},
      {290, {0x20, 8, 1, 4, 5, 6, 0}, {}, "■ピクチャエフェクト：1 ～ 4 [描画座標ｼﾌﾄ(最終値)] Xｼﾌﾄ 5 / Yｼﾌﾄ 6 [8]ﾌﾚｰﾑ"},
      {300, {0, 0}, {"回復"}, "■イベントの挿入[名]： [\"回復\"] "},
  });
}

TEST(Wording, SpeaksEnglish) {
  Bench().expect(Language::english, {
      {111, {2, 1100000, 1, 1, 1100000, 5, 4}, {}, "■Condition (Number):   [1] This Ev Self0 >=  1  /  [2] This Ev Self0 <  5  "},
      {121, {2000000, 1, 6, 0x6600}, {}, "■Set Variable: V0 Lower Bound= 1  to  6 "},
      {179, {3}, {}, "■Repeat Loop [ 3 ] Times"},
      {250, {4, -2, 0, 0, 0}, {}, "■Write to DB(Var): [Reset Type 4]"},
  });
}

TEST(Wording, UsesTheGamesNames) {
  Bench bench;
  bench.add_names();
  bench.expect(Language::japanese, {
      {121, {1600000, 2000001, 2200000, 0}, {}, "■変数操作: CSelf0[人数] = V1[] + V2-0[鍵] "},
      {121, {9000000, 1600001, 2000002, 0}, {}, "■変数操作: Sys0:顔 = CSelf1 + V2[×NoData] "},
      {180, {1600002}, {}, "■ウェイト：CSelf2[0123456789012345678901234567890123456789..] フレーム"},
      {180, {1001000100}, {}, "■ウェイト：ﾕｰｻﾞDB[ 1:1:0 ] (縄:値段) フレーム"},
      {250, {7, 1, 0, 0x51200, 1600001}, {"", "道具", "", "重さ"}, "■DB読込(ﾕｰｻﾞ)： CSelf1 = ﾕｰｻﾞDB[ \"道具\":1:\"重さ\" ] (1:縄:1) "},
      {250, {1, 1600001, 0, 0x41200, 1600001}, {"", "", "", "色"}, "■DB読込(ﾕｰｻﾞ)： CSelf1 = ﾕｰｻﾞDB[ 1:CSelf1:\"色\" ] (道具:-: ? ) "},
      {300, {0, 3, 20, 1, 0}, {"回復"}, "■イベントの挿入[名]： [\"回復\"] <コモンEv 2>  / 20:強 / 1:縄 / 0:石"},
      {210, {600102, 2, 15, -1}, {}, "■イベントの挿入： [このｺﾓﾝから+2]  コモン2：[ 回復 ] / 15 / -1:なし"},
      {300, {0, 0}, {"毒"}, "■イベントの挿入[名]： [\"毒\"] <コモンEv 該当無し> "},
  });
}

TEST(Wording, ShowsWhatItDoesNotKnowAsRawArguments) {
  Bench().expect(Language::english, {
      {777, {1, -2}, {"x"}, "■Unknown command [777](1,-2)(\"x\")"},
      {121, {2000000, 1, 2, 0xE00}, {}, "■Set variable [121](2000000,1,2,3584)()"},
      {250, {0, 0, 0, 0x700, 0}, {}, "■Database read or write [250](0,0,0,1792,0)()"},
      {401, {1}, {}, "-◇Branch [401](1)()"},
  });
}

TEST(Wording, DoesNotGuessAtNumbersThatAreNotEstablished) {
  const std::vector<std::pair<std::int32_t, Ints>> commands{
      {112, {1, 0x40000000 + 3000001}},
      {122, {3000000, 0x40400}},
      {140, {0x20, 0, 0, 0, 100, 100, 2}},
      {140, {0x10, 0, 0, 0, 100, 100, 0, 0, 2}},
      {210, {-1, 0}},
      {240, {5, 1}},
      {251, {1, 0, 0, 0x200, 3}},
      {252, {1, 0, 0, 0x1000, 3}},
      {255, {1, -2, 0, 0x300, 0}},
      {290, {0x23, 0, 1, 1, 0, 0, 0}},
  };
  for (const auto& [code, ints] : commands) {
    const std::string words = Bench().last_sentence({{Code{code}, 0, ints}}, Language::english);
    EXPECT_NE(words.find(" [" + std::to_string(code) + "]("), std::string::npos) << words;
  }
}
// clang-format on

TEST(Wording, AnArmQuotesItsOwnBranchPastNestedOnes) {
  const Project project = test::project_of(
      "[111][7,0]<0>(2,2000000,1,2,2000001,5,0)()\n[401][1,0]<0>(1)()\n"
      "[102][1,1]<1>(17)(\"はい\")\n[401][1,0]<1>(2)()\n[0][0,0]<2>()()\n[499][0,0]<1>()()\n"
      "[0][0,0]<1>()()\n[401][1,0]<0>(2)()\n[0][0,0]<1>()()\n[499][0,0]<0>()()\n");
  const Wording wording(project, Language::japanese);
  const ScriptRef script = project.scripts().front();
  EXPECT_EQ(wording.sentence(script, 7), "-◇分岐： 【2】  [ V1  が  5 超  ]の場合↓");
  EXPECT_EQ(wording.sentence(script, 3),
            "-◇選択肢：【1】 はい" + std::string(38, ' ') + " の場合↓");
}

TEST(Wording, AnUnknownRouteStepLeavesTheOthersReadable) {
  const Project project = test::project_of("[201][1,0]<0>(-2)()(2,[3],[200,7],[47,9])\n");
  EXPECT_EQ(Wording(project, Language::japanese).sentence(project.scripts().front(), 0),
            "■動作指定：[ｽｷｯﾌﾟ]  主人公 / 上 / [200,7] / ウェイト 9フレーム");
}

TEST(Wording, SpellsAVariableForOtherReports) {
  Bench bench;
  bench.add_names();
  const auto spelled = [&](std::int32_t address) {
    return spell_variable(address, bench.project, bench.project.scripts().front(),
                          Language::japanese);
  };
  EXPECT_EQ(spelled(1'600'000), "CSelf0[人数]");
  EXPECT_EQ(spelled(15'000'000), "ｺﾓﾝEv0ｾﾙﾌ0[人数]");
  EXPECT_EQ(spelled(5'000'000), "5000000");
}

rc::Gen<std::int32_t> odd_argument() {
  using Limits = std::numeric_limits<std::int32_t>;
  const auto small = rc::gen::inRange(-4, 30);
  const auto landmark = rc::gen::element(500'000, 600'100, 1'600'000, 2'000'000, 9'000'000,
                                         9'180'000, 15'000'000, 1'001'000'000);
  // Most fields of a flag word are four bits wide, with only the low values in use.
  const auto flags =
      rc::gen::map(rc::gen::container<Ints>(8, rc::gen::element(0, 0, 0, 1, 1, 2, 3, 4, 5)),
                   [](const Ints& digits) {
                     std::int32_t word = 0;
                     for (const std::int32_t digit : digits) word = word * 16 + digit;
                     return word;
                   });
  return rc::gen::resize(
      100, rc::gen::oneOf(small, flags, rc::gen::apply(std::plus<>(), landmark, small),
                          rc::gen::inRange(0, 0x1000), rc::gen::arbitrary<std::int32_t>(),
                          rc::gen::element(Limits::min(), Limits::max(), -1'000'000)));
}

TEST(Wording, AnyCommandBecomesOneLineOfText) {
  constexpr std::array codes{
#define WOLFEV_COMMAND(name, code, role, english, japanese) Code::name,
#include "model/commands.def"
#undef WOLFEV_COMMAND
  };
  Bench bench;
  bench.add_names();
  EXPECT_TRUE(rc::check([&] {
    const Strings strings(*rc::gen::inRange<std::size_t>(0, 5),
                          *rc::gen::element<std::string_view>("回復", "{}\n\xFF", ""));
    const Language language = *rc::gen::element(Language::english, Language::japanese);
    const Ints arm{*odd_argument()};
    for (const Code code : codes) {
      const auto ints =
          *rc::gen::container<Ints>(*rc::gen::inRange<std::size_t>(0, 27), odd_argument());
      const RouteStep step{*rc::gen::inRange<std::uint8_t>(0, 70), ints};
      const Attachments attachments{.route = Route{.steps = {&step, 1}}};
      const Command command(code, 0, ints, strings, &attachments);
      for (const std::string& words :
           {bench.last_sentence({command}, language),
            bench.last_sentence({command, {Code::arm, 0, arm}}, language)}) {
        RC_ASSERT(!words.empty());
        RC_ASSERT(words.find('\n') == std::string::npos);
        RC_ASSERT(!find_invalid_utf8(words).has_value());
      }
    }
  }));
}

}  // namespace
}  // namespace wolfev
