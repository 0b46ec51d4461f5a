#include "system_host.hpp"

#include <fcntl.h>
#include <sys/ioctl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <filesystem>
#include <system_error>

namespace jugada::cli {
namespace {

namespace fs = std::filesystem;

/// Passes on the result of a system call that worked.
template <typename Result>
Result checked(Result result) {
  if (result < 0) {
    throw std::system_error(errno, std::generic_category());
  }
  return result;
}

class File {
 public:
  File(const fs::path& path, int flags) : descriptor_(checked(::open(path.c_str(), flags | O_CLOEXEC, 0666))) {}
  File(const File&) = delete;
  File& operator=(const File&) = delete;
  ~File() { ::close(descriptor_); }

  int descriptor() const { return descriptor_; }

 private:
  int descriptor_;
};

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
  return read_all(File(path, O_RDONLY).descriptor(), enough);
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
    write_all(File(path, O_WRONLY).descriptor(), contents);  // A device or a pipe cannot be replaced.
    return;
  }
  const fs::path target = fs::exists(status) ? fs::canonical(path) : fs::path(path);
  const fs::path draft = target.parent_path() / (".jugada-" + std::to_string(::getpid()) + ".tmp");
  const File file(draft, O_WRONLY | O_CREAT | O_EXCL);
  try {
    write_all(file.descriptor(), contents);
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

commands::FileKind SystemHost::kind_of(const std::string& path) const {
  std::error_code ignored;
  const fs::file_status status = fs::status(path, ignored);
  if (!fs::exists(status)) {
    return commands::FileKind::absent;
  }
  return fs::is_directory(status) ? commands::FileKind::folder : commands::FileKind::file;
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

}  // namespace jugada::cli
