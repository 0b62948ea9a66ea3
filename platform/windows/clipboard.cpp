#include <cstring>
#include <cwchar>

#include "platform/desktop.hpp"
#include "platform/windows/wide.hpp"

// Editors before 3.00 copy and paste in the system's code page. Windows converts for them.

namespace wolfev::platform {
namespace {

/// A clipboard history or a remote desktop holds it for a moment after each copy.
bool open_clipboard() {
  constexpr int tries = 20;
  constexpr DWORD milliseconds_between = 25;
  for (int left = tries; left > 0; --left) {
    if (OpenClipboard(GetConsoleWindow()) != 0) return true;
    Sleep(milliseconds_between);
  }
  return false;
}

std::optional<std::string> read_clipboard() {
  if (!open_clipboard()) return std::nullopt;
  std::optional<std::string> text;
  HANDLE block = GetClipboardData(CF_UNICODETEXT);
  if (const auto* units = static_cast<const wchar_t*>(GlobalLock(block))) {
    text = narrow({units, wcsnlen(units, GlobalSize(block) / sizeof(wchar_t))});
    GlobalUnlock(block);
  }
  CloseClipboard();
  return text;
}

bool write_clipboard(std::string_view text) {
  const std::wstring wide = widen(text);
  const std::size_t size = (wide.size() + 1) * sizeof(wchar_t);
  HGLOBAL block = GlobalAlloc(GMEM_MOVEABLE, size);
  if (block == nullptr) return false;
  std::memcpy(GlobalLock(block), wide.c_str(), size);
  GlobalUnlock(block);

  const bool taken = open_clipboard() && EmptyClipboard() != 0 &&
                     SetClipboardData(CF_UNICODETEXT, block) != nullptr;
  CloseClipboard();
  if (!taken) GlobalFree(block);
  return taken;
}

}  // namespace

std::optional<Clipboard> clipboard() {
  return Clipboard{read_clipboard, write_clipboard};
}

}  // namespace wolfev::platform
