#include "os.hpp"

#include <fcntl.h>
#include <io.h>
#include <sys/stat.h>

#include <algorithm>
#include <array>
#include <mutex>
#include <set>
#include <thread>

#include "jugada/core/text.hpp"
#include "win32.hpp"

// The C library splits the command line with this, in UTF-16. Its headers do not declare it.
extern "C" int __wgetmainargs(int* count, wchar_t*** words, wchar_t*** variables, int expands_wildcards, int* mode);

namespace jugada::cli::os {
namespace {

constexpr std::size_t kLongestMove = 1 << 14;

HANDLE handle_of(int descriptor) {
  return reinterpret_cast<HANDLE>(::_get_osfhandle(descriptor));  // NOLINT(performance-no-int-to-ptr)
}

bool is_console(int descriptor) {
  DWORD mode = 0;
  return ::GetConsoleMode(handle_of(descriptor), &mode) != FALSE;
}

/// Ctrl+D ends the input, as on POSIX, and so does Ctrl+Z.
std::size_t read_keyboard(HANDLE console, std::span<char> bytes) {
  constexpr wchar_t kControlD = 4;
  constexpr wchar_t kControlZ = 26;
  static std::string typed;
  static bool has_ended = false;
  if (typed.empty() && !has_ended) {
    std::wstring line(kLongestMove / 4, L'\0');
    CONSOLE_READCONSOLE_CONTROL control{.nLength = sizeof control, .dwCtrlWakeupMask = 1 << kControlD | 1 << kControlZ};
    DWORD count = 0;
    require(::ReadConsoleW(console, line.data(), static_cast<DWORD>(line.size()), &count, &control));
    line.resize(count);
    const std::size_t end = line.find_first_of({kControlD, kControlZ});
    has_ended = end != std::wstring::npos;
    typed = to_utf8(line.substr(0, end));
  }
  const std::size_t count = typed.copy(bytes.data(), bytes.size());
  typed.erase(0, count);
  return count;
}

/// Adds the paths that exist and fit a pattern, in order. Its first `settled` characters have no wildcard.
void add_matches(const std::wstring& pattern, std::size_t settled, std::vector<std::string>& paths) {
  const std::size_t wildcard = pattern.find_first_of(L"*?", settled);
  if (wildcard == std::wstring::npos) {
    if (::GetFileAttributesW(pattern.c_str()) != INVALID_FILE_ATTRIBUTES) {
      paths.push_back(to_utf8(pattern));
    }
    return;
  }
  const std::size_t begin = pattern.find_last_of(L"\\/:", wildcard) + 1;
  const std::size_t end = std::min(pattern.find_first_of(L"\\/", wildcard), pattern.size());
  std::set<std::wstring> names;
  _wfinddata64_t found{};
  if (const std::intptr_t search = ::_wfindfirst64(pattern.substr(0, end).c_str(), &found); search != -1) {
    do {
      names.insert(found.name);
    } while (::_wfindnext64(search, &found) == 0);
    ::_findclose(search);
  }
  for (const std::wstring& name : names) {
    if (!name.starts_with(L'.')) {
      add_matches(pattern.substr(0, begin) + name + pattern.substr(end), begin + name.size(), paths);
    }
  }
}

std::mutex delicate_work;
void (*end_on_fault)(Fault) = nullptr;

/// Windows calls it on a thread of its own, and ends the process when it returns.
BOOL WINAPI wait_for_delicate_work(DWORD /*event*/) {
  delicate_work.lock();
  return FALSE;
}

LONG WINAPI look_at_fault(EXCEPTION_POINTERS* fault) {
  const EXCEPTION_RECORD& record = *fault->ExceptionRecord;
  const bool is_null = record.ExceptionCode == EXCEPTION_ACCESS_VIOLATION && record.ExceptionInformation[1] < kNearNull;
  end_on_fault(is_null && errno == ENOMEM ? Fault::no_memory : Fault::crash);
  return EXCEPTION_CONTINUE_SEARCH;
}

}  // namespace

std::vector<std::string> start_up(int /*argc*/, char** /*argv*/) {
  for (const int descriptor : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
    ::_setmode(descriptor, _O_BINARY);
    if (DWORD mode = 0; descriptor != STDIN_FILENO && ::GetConsoleMode(handle_of(descriptor), &mode) != FALSE) {
      ::SetConsoleMode(handle_of(descriptor), mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
    }
  }
  ::SetConsoleCtrlHandler(wait_for_delicate_work, TRUE);

  int count = 0;
  int mode = 0;
  wchar_t** wide = nullptr;
  wchar_t** variables = nullptr;
  __wgetmainargs(&count, &wide, &variables, 0, &mode);
  std::vector<std::string> words;
  for (const std::wstring_view word : std::span(wide, count)) {
    // No shell of Windows expands `solutions\*`. Only Karel's commands take several files, and elsewhere `*`
    // multiplies.
    const std::size_t before = words.size();
    if (std::ranges::count(words, "karel") > 0) {
      add_matches(std::wstring(word), 0, words);
    }
    if (words.size() == before) {
      words.push_back(to_utf8(word));
    }
  }
  std::string& name = words.empty() ? words.emplace_back() : words.front();
  name = to_lower(name.substr(name.find_last_of("\\/:") + 1));
  name.resize(name.size() - (name.ends_with(".exe") ? 4 : 0));
  return words;
}

Descriptor open_file(const std::filesystem::path& path, int flags) {
  if (std::error_code ignored; is_directory(path, ignored)) {
    throw std::system_error(std::make_error_code(std::errc::is_a_directory));
  }
  const int opened = ::_wopen(path.c_str(), flags | _O_BINARY | _O_NOINHERIT, _S_IREAD | _S_IWRITE);
  if (opened < 0 && errno == EINVAL) {
    errno = ENOENT;  // No file can have this name, such as a pattern that nothing fits.
  }
  return Descriptor(opened);
}

std::size_t read_some(int descriptor, std::span<char> bytes) {
  if (descriptor == STDIN_FILENO && is_console(descriptor)) {
    return read_keyboard(handle_of(descriptor), bytes);
  }
  return checked(::_read(descriptor, bytes.data(), static_cast<unsigned>(std::min(bytes.size(), kLongestMove))));
}

std::size_t write_some(int descriptor, std::string_view bytes) {
  std::size_t count = std::min(bytes.size(), kLongestMove);
  DWORD written = 0;
  if (is_console(descriptor)) {
    // It writes UTF-16, whatever the console's code page, and never half a character.
    while (count < bytes.size() && is_utf8_continuation(bytes[count])) {
      ++count;
    }
    const std::wstring wide = to_utf16(bytes.substr(0, count));
    require(::WriteConsoleW(handle_of(descriptor), wide.data(), static_cast<DWORD>(wide.size()), &written, nullptr));
    return count;
  }
  require(::WriteFile(handle_of(descriptor), bytes.data(), static_cast<DWORD>(count), &written, nullptr));
  return written;
}

std::uint64_t file_size(int descriptor) {
  struct _stat64 status {};
  return ::_fstat64(descriptor, &status) == 0 && S_ISREG(status.st_mode) ? status.st_size : 0;
}

std::size_t terminal_columns(int descriptor) {
  constexpr std::size_t kUsualColumns = 80;
  if (CONSOLE_SCREEN_BUFFER_INFO screen{}; ::GetConsoleScreenBufferInfo(handle_of(descriptor), &screen) != FALSE) {
    return screen.srWindow.Right - screen.srWindow.Left + 1;
  }
  return is_console(descriptor) ? kUsualColumns : 0;
}

std::string variable(const std::string& name) {
  if (const wchar_t* const value = ::_wgetenv(to_utf16(name).c_str())) {
    return to_utf8(value);
  }
  // Windows keeps the user's language outside the environment.
  return name == "LANG" && PRIMARYLANGID(::GetUserDefaultUILanguage()) == LANG_ENGLISH ? "en" : "";
}

std::size_t cores() { return std::max(std::thread::hardware_concurrency(), 1U); }

void without_interruption(const std::function<void()>& work) {
  const std::scoped_lock lock(delicate_work);
  work();
}

void on_fault(void (*end)(Fault)) {
  ULONG spare_bytes = 1 << 16;
  ::SetThreadStackGuarantee(&spare_bytes);
  end_on_fault = end;
  ::SetUnhandledExceptionFilter(look_at_fault);
}

}  // namespace jugada::cli::os
