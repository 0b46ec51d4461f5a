#pragma once

/// Wraps handles, errors and text, as the Windows API has them.

#include <windows.h>

#include <memory>
#include <string>
#include <string_view>
#include <system_error>

namespace jugada::cli::os {

[[noreturn]] inline void throw_last_error() {
  throw std::system_error(static_cast<int>(::GetLastError()), std::system_category());
}

inline void require(BOOL worked) {
  if (worked == FALSE) {
    throw_last_error();
  }
}

struct HandleCloser {
  void operator()(HANDLE handle) const { ::CloseHandle(handle); }
};
using Handle = std::unique_ptr<void, HandleCloser>;

/// Takes the handle of what a call has just opened. Throws if that failed.
inline Handle owned(HANDLE opened) {
  if (opened == nullptr || opened == INVALID_HANDLE_VALUE) {  // NOLINT(performance-no-int-to-ptr)
    throw_last_error();
  }
  return Handle(opened);
}

inline std::wstring to_utf16(std::string_view text) {
  std::wstring wide(text.size(), L'\0');
  const int size = static_cast<int>(text.size());
  wide.resize(::MultiByteToWideChar(CP_UTF8, 0, text.data(), size, wide.data(), size));
  return wide;
}

inline std::string to_utf8(std::wstring_view wide) {
  std::string text(3 * wide.size(), '\0');
  const int size = static_cast<int>(wide.size());
  text.resize(::WideCharToMultiByte(CP_UTF8, 0, wide.data(), size, text.data(), 3 * size, nullptr, nullptr));
  return text;
}

}  // namespace jugada::cli::os
