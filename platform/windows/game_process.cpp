#include "platform/game_process.hpp"

#include <array>
#include <system_error>

#include "platform/windows/wide.hpp"

namespace wolfev::platform {
namespace {

struct HandleCloser {
  void operator()(HANDLE handle) const { CloseHandle(handle); }
};
using OwnedHandle = std::unique_ptr<void, HandleCloser>;

void require_success(bool succeeded) {
  if (!succeeded) throw std::system_error(static_cast<int>(GetLastError()), std::system_category());
}

OwnedHandle owned(HANDLE handle) {
  require_success(handle != nullptr && handle != INVALID_HANDLE_VALUE);
  return OwnedHandle(handle);
}

class FolderWatch {
 public:
  explicit FolderWatch(const std::filesystem::path& folder)
      : folder_(owned(CreateFileW(folder.c_str(), FILE_LIST_DIRECTORY,
                                  FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, nullptr,
                                  OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS | FILE_FLAG_OVERLAPPED,
                                  nullptr))),
        signal_(owned(CreateEventW(nullptr, TRUE, FALSE, nullptr))) {
    request_.hEvent = signal_.get();
    ask();
  }
  FolderWatch(const FolderWatch&) = delete;
  FolderWatch& operator=(const FolderWatch&) = delete;

  /// The system writes to the buffer until the request has ended.
  ~FolderWatch() {
    DWORD size = 0;
    if (CancelIoEx(folder_.get(), &request_))
      GetOverlappedResult(folder_.get(), &request_, &size, TRUE);
  }

  GameProcess::NewFiles wait(std::chrono::milliseconds patience) {
    const bool has_news =
        WaitForSingleObject(signal_.get(), static_cast<DWORD>(patience.count())) == WAIT_OBJECT_0;
    GameProcess::NewFiles files{std::chrono::steady_clock::now().time_since_epoch()};
    if (!has_news) return files;
    DWORD size = 0;
    require_success(GetOverlappedResult(folder_.get(), &request_, &size, FALSE));
    for (DWORD at = 0; at < size;) {
      const auto& change = *reinterpret_cast<const FILE_NOTIFY_INFORMATION*>(&buffer_[at]);
      if (change.Action == FILE_ACTION_ADDED)
        files.names.push_back(narrow({change.FileName, change.FileNameLength / sizeof(WCHAR)}));
      at = change.NextEntryOffset == 0 ? size : at + change.NextEntryOffset;
    }
    ask();
    return files;
  }

 private:
  void ask() {
    require_success(
        ReadDirectoryChangesW(folder_.get(), buffer_.data(), static_cast<DWORD>(buffer_.size()),
                              FALSE, FILE_NOTIFY_CHANGE_FILE_NAME, nullptr, &request_, nullptr));
  }

  OwnedHandle folder_;
  OwnedHandle signal_;
  OVERLAPPED request_{};
  alignas(FILE_NOTIFY_INFORMATION) std::array<char, 16'384> buffer_{};
};

class WindowsGame final : public GameProcess {
 public:
  explicit WindowsGame(const std::filesystem::path& program)
      : watch_(program.parent_path()), job_(owned(CreateJobObjectW(nullptr, nullptr))) {
    // So that it also ends when wolfev's window is closed.
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
    limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE;
    require_success(SetInformationJobObject(job_.get(), JobObjectExtendedLimitInformation, &limits,
                                            sizeof limits));
    // With no streams and no console, since its image libraries chatter.
    STARTUPINFOW startup{.cb = sizeof startup, .dwFlags = STARTF_USESTDHANDLES};
    PROCESS_INFORMATION started{};
    require_success(CreateProcessW(program.c_str(), nullptr, nullptr, nullptr, FALSE,
                                   DETACHED_PROCESS, nullptr, program.parent_path().c_str(),
                                   &startup, &started));
    CloseHandle(started.hThread);
    process_.reset(started.hProcess);
    AssignProcessToJobObject(job_.get(), process_.get());
  }

  /// Its files cannot be removed until it has gone.
  ~WindowsGame() override {
    constexpr DWORD patience = 5000;
    TerminateProcess(process_.get(), 0);
    WaitForSingleObject(process_.get(), patience);
  }

  NewFiles wait_for_files(std::chrono::milliseconds patience) override {
    return watch_.wait(patience);
  }
  bool has_ended() override { return WaitForSingleObject(process_.get(), 0) == WAIT_OBJECT_0; }

 private:
  FolderWatch watch_;
  OwnedHandle job_;
  OwnedHandle process_;
};

}  // namespace

std::unique_ptr<GameProcess> start_game(const std::filesystem::path& program) {
  return std::make_unique<WindowsGame>(program);
}

}  // namespace wolfev::platform
