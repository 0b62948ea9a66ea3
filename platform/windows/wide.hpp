#pragma once

#include <string>
#include <string_view>

#include <windows.h>

namespace wolfev::platform {

/// UTF-16. With `MB_ERR_INVALID_CHARS`, empty if a byte is not of the code page.
inline std::wstring widen(std::string_view bytes, UINT code_page = CP_UTF8, DWORD flags = 0) {
  const int size = static_cast<int>(bytes.size());
  std::wstring wide(bytes.size(), L'\0');
  wide.resize(static_cast<std::size_t>(
      MultiByteToWideChar(code_page, flags, bytes.data(), size, wide.data(), size)));
  return wide;
}

inline std::string narrow(std::wstring_view wide, UINT code_page = CP_UTF8) {
  constexpr std::size_t most_bytes_per_unit = 3;
  std::string bytes(wide.size() * most_bytes_per_unit, '\0');
  bytes.resize(static_cast<std::size_t>(
      WideCharToMultiByte(code_page, 0, wide.data(), static_cast<int>(wide.size()), bytes.data(),
                          static_cast<int>(bytes.size()), nullptr, nullptr)));
  return bytes;
}

}  // namespace wolfev::platform
