#include <cerrno>
#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <system_error>
#include <thread>
#include <vector>

#include "cli/program.hpp"
#include "cli/window.hpp"
#include "platform/desktop.hpp"
#include "report/diagnostics.hpp"

namespace {

using namespace wolfev;

cli::Console system_console() {
  const char* no_color = std::getenv("NO_COLOR");
  return {.language = platform::user_reads_japanese() ? Language::japanese : Language::english,
          .output_is_terminal = platform::is_terminal(stdout),
          .errors_are_terminal = platform::is_terminal(stderr),
          .allows_color =
              (no_color == nullptr || *no_color == '\0') && platform::terminal_shows_color(),
          .show =
              [](const cli::Transcript& result) {
                platform::write(stdout, result.output);
                platform::write(stderr, result.errors);
              },
          .pause =
              [] {
                std::this_thread::sleep_for(std::chrono::milliseconds(250));
                return std::ferror(stdout) == 0;
              },
          .clipboard = platform::clipboard()};
}

}  // namespace

int main(int argc, char** argv) {
  platform::start();
  const cli::Console console = system_console();
  const std::vector<std::string> words = platform::arguments(argc, argv);
  const std::optional<std::filesystem::path> folder = platform::desktop_folder();
  cli::Transcript transcript =
      folder ? cli::run_in_window(words, *folder, console) : cli::run(words, console);

  if (!platform::write(stdout, transcript.output)) {
    const Message problem = message("the output cannot be written: {}", "出力を書き込めません: {}",
                                    std::generic_category().message(errno));
    transcript.errors += render({problem}, {console.language});
    transcript.status = Status::bad_input;
  }
  platform::write(stderr, transcript.errors);
  if (folder) std::getchar();
  return static_cast<int>(transcript.status);
}
