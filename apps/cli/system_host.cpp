#include "system_host.hpp"

#include <fcntl.h>
#include <sched.h>
#include <sys/ioctl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cstdio>
#include <cstdlib>
#include <filesystem>
#include <system_error>
#include <thread>

#include "child_process.hpp"

namespace jugada::cli {
namespace {

namespace fs = std::filesystem;

Descriptor open_file(const fs::path& path, int flags) {
  return Descriptor(::open(path.c_str(), flags | O_CLOEXEC, 0666));
}

std::string read_all(int descriptor, std::size_t enough) {
  std::string bytes;
  if (struct stat status{}; ::fstat(descriptor, &status) == 0 && S_ISREG(status.st_mode)) {
    bytes.reserve(std::min(static_cast<std::size_t>(status.st_size), enough + 1));
  }
  std::array<char, 1 << 14> block;  // NOLINT(*-member-init): `read` fills it.
  while (bytes.size() <= enough) {
    const std::size_t count =
        checked(::read(descriptor, block.data(), std::min(block.size(), enough + 1 - bytes.size())));
    if (count == 0) {
      break;
    }
    bytes.append(block.data(), count);
  }
  return bytes;
}

void write_all(int descriptor, std::string_view bytes) {
  while (!bytes.empty()) {
    bytes.remove_prefix(checked(::write(descriptor, bytes.data(), bytes.size())));
  }
}

int descriptor_of(commands::Stream stream) {
  return std::array{STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}.at(static_cast<std::size_t>(stream));
}

}  // namespace

std::string SystemHost::read_input(std::size_t enough) { return read_all(STDIN_FILENO, enough); }

std::string SystemHost::read_file(const std::string& path, std::size_t enough) {
  return read_all(open_file(path, O_RDONLY).number(), enough);
}

std::optional<std::string> SystemHost::read_line() {
  std::string line;
  for (int byte = std::getchar(); byte != '\n'; byte = std::getchar()) {
    if (byte == EOF) {
      return line.empty() ? std::nullopt : std::optional(line);
    }
    line += static_cast<char>(byte);
  }
  return line;
}

void SystemHost::write(commands::Stream stream, std::string_view text) { write_all(descriptor_of(stream), text); }

void SystemHost::write_file(const std::string& path, std::string_view contents) {
  std::error_code ignored;
  const fs::file_status status = fs::status(path, ignored);
  if (fs::exists(status) && !fs::is_regular_file(status)) {
    write_all(open_file(path, O_WRONLY).number(), contents);  // A device or a pipe cannot be replaced.
    return;
  }
  const fs::path target = fs::exists(status) ? fs::canonical(path) : fs::path(path);
  const fs::path draft = target.parent_path() / (".jugada-" + std::to_string(::getpid()) + ".tmp");
  const Descriptor file = open_file(draft, O_WRONLY | O_CREAT | O_EXCL);
  try {
    write_all(file.number(), contents);
    if (fs::exists(status)) {
      fs::permissions(draft, status.permissions(), ignored);
    }
    fs::rename(draft, target);
  } catch (const std::system_error&) {
    fs::remove(draft, ignored);
    throw;
  }
}

bool SystemHost::is_same_file(const std::string& first, const std::string& second) const {
  std::error_code ignored;
  return fs::equivalent(first, second, ignored);
}

FileKind SystemHost::kind_of(const std::string& path) const {
  std::error_code ignored;
  const fs::file_status status = fs::status(path, ignored);
  if (!fs::exists(status)) {
    return FileKind::absent;
  }
  return fs::is_directory(status) ? FileKind::folder : FileKind::file;
}

std::vector<std::string> SystemHost::list_folder(const std::string& path) const {
  std::vector<std::string> names;
  for (const fs::directory_entry& entry : fs::directory_iterator(path)) {
    names.push_back(entry.path().filename().string());
  }
  std::ranges::sort(names);
  return names;
}

void SystemHost::make_folder(const std::string& path) { fs::create_directories(path); }

std::string SystemHost::variable(const std::string& name) const {
  const char* const value = std::getenv(name.c_str());
  return value == nullptr ? "" : value;
}

std::size_t SystemHost::terminal_columns(commands::Stream stream) const {
  constexpr std::size_t kUsualColumns = 80;
  winsize size{};
  if (::ioctl(descriptor_of(stream), TIOCGWINSZ, &size) != 0) {
    return 0;
  }
  return size.ws_col == 0 ? kUsualColumns : size.ws_col;
}

std::string SystemHost::full_path(const std::string& path) const {
  std::error_code error;
  const fs::path full = fs::weakly_canonical(fs::absolute(path, error), error);
  return error ? path : full.string();
}

std::size_t SystemHost::cores() const {
  cpu_set_t allowed{};
  return ::sched_getaffinity(0, sizeof allowed, &allowed) == 0 ? CPU_COUNT(&allowed) : 1;
}

void SystemHost::in_parallel(std::size_t lanes, const std::function<void(std::size_t lane)>& work) {
  std::vector<std::jthread> threads;
  try {
    while (threads.size() + 1 < lanes) {
      threads.emplace_back(work, threads.size() + 1);
    }
  } catch (const std::system_error&) {
    // The lanes that did start share all the work.
  }
  work(0);
}

std::unique_ptr<Process> SystemHost::start(const std::vector<std::string>& command, std::size_t channels) {
  return std::make_unique<ChildProcess>(command, channels);
}

bool SystemHost::open_in_browser(const std::string& path) {
  const bool has_desktop = !variable("DISPLAY").empty() || !variable("WAYLAND_DISPLAY").empty();
  const std::string browser = variable("BROWSER");
  return (has_desktop || !browser.empty()) && launch({browser.empty() ? "xdg-open" : browser, path});
}

}  // namespace jugada::cli
