// Copies and pastes as an editor before 3.00 does, in the system's code page.
//
//   editor_clipboard copy < FILE
//   editor_clipboard paste > FILE
#include <cstdio>
#include <cstring>
#include <string>
#include <string_view>

#include <fcntl.h>
#include <io.h>
#include <windows.h>

namespace {

bool copy() {
  std::string text;
  for (int byte = std::getchar(); byte != EOF; byte = std::getchar())
    text += static_cast<char>(byte);
  HGLOBAL block = GlobalAlloc(GMEM_MOVEABLE, text.size() + 1);
  std::memcpy(GlobalLock(block), text.c_str(), text.size() + 1);
  GlobalUnlock(block);
  return EmptyClipboard() != 0 && SetClipboardData(CF_TEXT, block) != nullptr;
}

bool paste() {
  const auto* text = static_cast<const char*>(GlobalLock(GetClipboardData(CF_TEXT)));
  return text != nullptr && std::fputs(text, stdout) >= 0;
}

}  // namespace

int main(int argc, char** argv) {
  _setmode(_fileno(stdin), _O_BINARY);
  _setmode(_fileno(stdout), _O_BINARY);
  if (argc != 2 || OpenClipboard(nullptr) == 0) return 2;
  const bool done = std::string_view(argv[1]) == "copy" ? copy() : paste();
  CloseClipboard();
  return done ? 0 : 1;
}
