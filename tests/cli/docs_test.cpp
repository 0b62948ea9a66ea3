#include <algorithm>
#include <array>
#include <cstdlib>
#include <sstream>

#include <fmt/format.h>
#include <gtest/gtest.h>

#include "tests/support/files.hpp"

namespace wolfev::test {
namespace {

/// The `wolfev` commands in a page's `sh` blocks, without their comments.
std::vector<std::string> commands_shown(const std::filesystem::path& page) {
  constexpr std::string_view from_source = "./dev run";
  std::vector<std::string> commands;
  std::istringstream lines(contents_of(page));
  bool is_shell = false;
  for (std::string text; std::getline(lines, text);) {
    if (text.starts_with("```")) is_shell = text == "```sh";
    if (text.starts_with(from_source)) text.replace(0, from_source.size(), "wolfev");
    if (is_shell && text.starts_with("wolfev "))
      commands.push_back(text.substr(0, text.find(" #")));
  }
  return commands;
}

/// It needs the reader's own game or desktop, or would not end.
bool cannot_run_here(const std::string& command) {
  return std::ranges::any_of(std::array{"MyGame", "--clipboard", "--watch"}, [&](const char* word) {
    return command.find(word) != std::string::npos;
  });
}

TEST(Docs, EveryCommandShownWorks) {
  std::vector<std::filesystem::path> pages{source_path("README.md"), source_path("README.ja.md")};
  for (const auto& entry : std::filesystem::recursive_directory_iterator(source_path("docs"))) {
    if (entry.path().extension() == ".md") pages.push_back(entry.path());
  }
  std::size_t count = 0;
  for (const std::filesystem::path& page : pages) {
    const Scratch folder;
    std::filesystem::copy(source_path("samples"), folder.path("samples"),
                          std::filesystem::copy_options::recursive);
    for (const std::string& command : commands_shown(page)) {
      // With --help, the options are still checked. Status 1 is for findings.
      const std::string script = fmt::format(
          "PATH='{}':\"$PATH\"; cd '{}'; ({} {}) </dev/null >/dev/null 2>errors; test $? -le 1",
          WOLFEV_BINARY_DIR, folder.path(), command, cannot_run_here(command) ? "--help" : "");
      const int status = std::system(script.c_str());  // NOLINT(bugprone-command-processor)
      const std::string errors = contents_of(folder.path("errors"));
      EXPECT_TRUE(status == 0 && errors.find("Sanitizer") == std::string::npos)
          << page << ": " << command << '\n'
          << errors;
      ++count;
    }
  }
  EXPECT_GT(count, 30U);
}

}  // namespace
}  // namespace wolfev::test
