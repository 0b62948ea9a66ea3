#include "platform/game_process.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <cstdio>
#include <cstring>
#include <system_error>

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/inotify.h>
#include <sys/wait.h>
#include <unistd.h>

namespace wolfev::platform {
namespace {

/// Gives the error number. Wine becomes the game, so the child is the process to end.
int spawn_wine(const std::filesystem::path& program, pid_t& child) {
  // The engine crashes without a sound device.
  const std::filesystem::path sound = program.parent_path() / "alsa.conf";
  if (std::FILE* file = std::fopen(sound.c_str(), "w")) {
    std::fputs("pcm.!default { type null }\nctl.!default { type null }\n", file);
    std::fclose(file);
  }
  // Japanese file names need the locale. Without the overrides, a first run offers downloads and a
  // crash leaves a debugger behind.
  std::array<std::string, 4> settings{
      "LC_ALL=ja_JP.UTF-8", "WINEDEBUG=-all",
      "WINEDLLOVERRIDES=mscoree,mshtml,winedbg.exe=", "ALSA_CONFIG_PATH=" + sound.string()};
  std::vector<char*> environment;
  environment.reserve(settings.size());
  for (std::string& setting : settings) environment.push_back(setting.data());
  for (char** entry = environ; *entry != nullptr; ++entry) {
    const std::string_view name(*entry, std::strcspn(*entry, "=") + 1);
    if (std::ranges::none_of(settings,
                             [&](const std::string& own) { return own.starts_with(name); }))
      environment.push_back(*entry);
  }
  environment.push_back(nullptr);

  std::string wine = "wine";
  std::string name = program.filename();
  const std::array<char*, 3> words{wine.data(), name.data(), nullptr};
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_addchdir_np(&actions, program.parent_path().c_str());
  for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO})
    posix_spawn_file_actions_addopen(&actions, stream, "/dev/null", O_RDWR, 0);
  const int error =
      posix_spawnp(&child, words[0], &actions, nullptr, words.data(), environment.data());
  posix_spawn_file_actions_destroy(&actions);
  return error;
}

class WineGame final : public GameProcess {
 public:
  explicit WineGame(const std::filesystem::path& program) : watch_(inotify_init1(IN_CLOEXEC)) {
    const bool watches =
        watch_ >= 0 && inotify_add_watch(watch_, program.parent_path().c_str(), IN_CREATE) >= 0;
    if (const int error = watches ? spawn_wine(program, child_) : errno; error != 0) {
      close(watch_);
      throw std::system_error(error, std::generic_category(), watches ? "wine" : "inotify");
    }
  }

  ~WineGame() override {
    if (!ended_) {
      kill(child_, SIGKILL);
      waitpid(child_, nullptr, 0);
    }
    close(watch_);
  }

  NewFiles wait_for_files(std::chrono::milliseconds patience) override {
    pollfd request{watch_, POLLIN, 0};
    const bool has_news = poll(&request, 1, static_cast<int>(patience.count())) > 0;
    NewFiles files{std::chrono::steady_clock::now().time_since_epoch()};
    std::array<char, 4096> buffer{};
    const ssize_t size = has_news ? read(watch_, buffer.data(), buffer.size()) : 0;
    for (const char* at = buffer.data(); at - buffer.data() < size;) {
      inotify_event event{};
      std::memcpy(&event, at, sizeof event);
      if (event.len > 0) files.names.emplace_back(at + sizeof event);
      at += sizeof event + event.len;
    }
    return files;
  }

  bool has_ended() override {
    ended_ = ended_ || waitpid(child_, nullptr, WNOHANG) != 0;
    return ended_;
  }

 private:
  int watch_;
  pid_t child_ = 0;
  /// Its ID may then be another process's.
  bool ended_ = false;
};

}  // namespace

std::unique_ptr<GameProcess> start_game(const std::filesystem::path& program) {
  return std::make_unique<WineGame>(program);
}

}  // namespace wolfev::platform
