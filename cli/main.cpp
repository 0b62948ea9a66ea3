#include <cerrno>
#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <string_view>
#include <system_error>
#include <thread>
#include <vector>

#include <unistd.h>

#include "cli/heap.hpp"
#include "cli/program.hpp"
#include "report/diagnostics.hpp"

namespace {

using namespace wolfev;

std::string_view environment(const char* name) {
  const char* value = std::getenv(name);
  return value != nullptr ? value : "";
}

Language system_language() {
  for (const char* name : {"LC_ALL", "LC_MESSAGES", "LANG"}) {
    const std::string_view locale = environment(name);
    if (!locale.empty()) return locale.starts_with("ja") ? Language::japanese : Language::english;
  }
  return Language::english;
}

bool write(std::FILE* stream, std::string_view text) {
  return std::fwrite(text.data(), 1, text.size(), stream) == text.size() &&
         std::fflush(stream) == 0;
}

}  // namespace

int main(int argc, char** argv) {
  prefer_large_pages();
  const cli::Console console{
      .language = system_language(),
      .output_is_terminal = isatty(STDOUT_FILENO) != 0,
      .errors_are_terminal = isatty(STDERR_FILENO) != 0,
      .allows_color = environment("NO_COLOR").empty() && environment("TERM") != "dumb",
      .show =
          [](const cli::Transcript& result) {
            write(stdout, result.output);
            write(stderr, result.errors);
          },
      .pause =
          [] {
            std::this_thread::sleep_for(std::chrono::milliseconds(250));
            return std::ferror(stdout) == 0;
          }};
  cli::Transcript transcript = cli::run(std::vector<std::string>(argv + 1, argv + argc), console);

  if (!write(stdout, transcript.output)) {
    const Message problem = message("the output cannot be written: {}", "出力を書き込めません: {}",
                                    std::generic_category().message(errno));
    transcript.errors += render({problem}, {console.language});
    transcript.status = Status::bad_input;
  }
  write(stderr, transcript.errors);
  return static_cast<int>(transcript.status);
}
