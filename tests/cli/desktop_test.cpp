#include <gmock/gmock.h>

#include "cli/window.hpp"
#include "model/encoding.hpp"
#include "tests/support/code.hpp"
#include "tests/support/files.hpp"

namespace wolfev::test {
namespace {

using namespace std::string_view_literals;
using testing::HasSubstr;

class Clipboard : public testing::Test {
 protected:
  static cli::Transcript run(std::vector<std::string> words) {
    words.emplace_back("--clipboard");
    const platform::Clipboard clipboard{[] { return held; },
                                        [](std::string_view text) {
                                          held = text;
                                          return true;
                                        }};
    return cli::run(words, {.clipboard = clipboard});
  }

  static inline std::optional<std::string> held;
};

TEST_F(Clipboard, StandsInForThePathAndKeepsItsCodeUnlessNewCodeResults) {
  const std::string code = counted(60, counted(3, when(break_loop()) + work(100)));
  held = code;
  EXPECT_THAT(run({"lint"}).output, HasSubstr("(clipboard:"));
  EXPECT_THAT(run({"lint", "--format", "json"}).output, HasSubstr("long-break"));
  EXPECT_THAT(run({"show", "--encoding", "UTF-16"}).output, HasSubstr("Block 0"));
  EXPECT_EQ(run({"gen", "tween", "--form", "common"}).status, Status::bad_input);
  EXPECT_EQ(run({"cpp", "--event", "7"}).status, Status::bad_input);
  const Scratch folder;
  EXPECT_EQ(run({"cpp", "-o", folder.path("a.cpp")}).status, Status::clean);
  EXPECT_EQ(held, code);

  const cli::Transcript copied =
      run({"show", "--format", "code", source_path("samples/slide.txt")});
  EXPECT_EQ(copied.output, "");
  EXPECT_THAT(copied.errors, HasSubstr("Copied 14 lines"));
  EXPECT_THAT(*held, testing::StartsWith("WoditorEvCOMMAND_START\r\n[103]"));
}

TEST_F(Clipboard, SaysHowToCopyAndWhereItWorks) {
  held = "a shopping list";
  EXPECT_THAT(run({"lint"}).errors, HasSubstr("Ctrl+Alt+C"));
  held.reset();
  EXPECT_THAT(run({"run"}).errors, HasSubstr("Ctrl+Alt+C"));
  const std::vector<std::string> words{"lint", "--clipboard"};
  EXPECT_THAT(cli::run(words, {}).errors, HasSubstr("only on Windows"));
}

TEST(Window, DoesNotSearchAFolderThatIsNoGame) {
  EXPECT_THAT(cli::run_in_window({}, source_path("samples"), {}).output, HasSubstr("Drop a game"));
  EXPECT_EQ(cli::run_in_window({}, source_path("samples/stutter"), {}).status,
            Status::faults_found);
  const std::vector<std::string> shortcut{"show", source_path("samples/slide.txt")};
  EXPECT_THAT(cli::run_in_window(shortcut, {}, {}).output, HasSubstr("## Block 0"));
}

TEST(Encoding, StopsAtTheFirstBadByte) {
  EXPECT_EQ(decode("\x95\x5C\x85\xFF\xB1\x82", Encoding::cp932), "表\uFFFD\uFFFDｱ\uFFFD");
  EXPECT_EQ(decode_valid_prefix("\xFE\xFF\x30\x42\xD8\x3D\xDC\x3A"sv, Encoding::utf16).text,
            "あ🐺");
  const Decoded cut = decode_valid_prefix("\x42\x30\x3D\xD8\x41\x00"sv, Encoding::utf16le);
  EXPECT_EQ(cut.text, "あ");
  EXPECT_EQ(cut.bytes_read, 2U);
}

}  // namespace
}  // namespace wolfev::test
