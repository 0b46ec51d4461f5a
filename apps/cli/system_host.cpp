#include "system_host.hpp"

#include <fcntl.h>

#include <algorithm>
#include <array>
#include <filesystem>
#include <system_error>
#include <thread>

#include "os.hpp"

namespace jugada::cli {
namespace {

namespace fs = std::filesystem;

/// These two keep the bytes as they are on POSIX, and convert to and from UTF-16 on Windows.
fs::path to_path(const std::string& text) { return std::u8string(text.begin(), text.end()); }

std::string to_text(const fs::path& path) {
  const std::u8string text = path.u8string();
  return {text.begin(), text.end()};
}

std::string read_all(int descriptor, std::size_t enough, std::string bytes = "") {
  std::array<char, 1 << 14> block;  // NOLINT(*-member-init): `read_some` fills it.
  while (bytes.size() <= enough) {
    const std::size_t count =
        os::read_some(descriptor, std::span(block).first(std::min(block.size(), enough + 1 - bytes.size())));
    if (count == 0) {
      break;
    }
    if (bytes.empty() && count == block.size()) {
      bytes.reserve(static_cast<std::size_t>(std::min<std::uint64_t>(os::file_size(descriptor), enough + 1)));
    }
    // A string that doubled past the limit could use up the memory before the limit is named.
    if (bytes.size() + count > bytes.capacity() && bytes.capacity() > enough / 4) {
      std::string last;
      last.reserve(enough + 1);
      bytes = std::move(last.append(bytes));
    }
    bytes.append(block.data(), count);
  }
  return bytes;
}

void write_all(int descriptor, std::string_view bytes) {
  while (!bytes.empty()) {
    bytes.remove_prefix(os::write_some(descriptor, bytes));
  }
}

/// Writes a draft beside the file, which then takes its place.
void replace_file(const fs::path& target, fs::file_status old, std::string_view contents) {
  std::error_code ignored;
  fs::path draft;
  // A run that was killed may have left a draft, and in a container every run has the same number.
  for (auto number = ::getpid(); draft.empty() || fs::exists(draft, ignored); ++number) {
    draft = target.parent_path() / (".jugada-" + std::to_string(number) + ".tmp");
  }
  Descriptor opened = os::open_file(draft, O_WRONLY | O_CREAT | O_EXCL);
  try {
    Descriptor file = std::move(opened);  // Windows removes no open file.
    write_all(file.number(), contents);
    file.close();
    if (fs::exists(old)) {
      fs::permissions(draft, old.permissions(), ignored);
    }
    fs::rename(draft, target);
  } catch (...) {
    fs::remove(draft, ignored);
    throw;
  }
}

int descriptor_of(commands::Stream stream) {
  return std::array{STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}.at(static_cast<std::size_t>(stream));
}

}  // namespace

std::string SystemHost::read_input(std::size_t enough) {
  return read_all(STDIN_FILENO, enough, std::exchange(read_ahead_, {}));
}

std::string SystemHost::read_file(const std::string& path, std::size_t enough) {
  return read_all(os::open_file(to_path(path), O_RDONLY).number(), enough);
}

std::optional<std::string> SystemHost::read_line(std::size_t enough) {
  std::array<char, 1 << 12> block{};
  std::size_t end = read_ahead_.find('\n');
  while (end == std::string::npos) {
    const std::size_t count = read_ahead_.size() > enough ? 0 : os::read_some(STDIN_FILENO, block);
    if (count == 0) {
      return read_ahead_.empty() ? std::nullopt : std::optional(std::exchange(read_ahead_, {}));
    }
    read_ahead_.append(block.data(), count);
    end = read_ahead_.find('\n', read_ahead_.size() - count);
  }
  std::string line = read_ahead_.substr(0, end);
  read_ahead_.erase(0, end + 1);
  return line;
}

void SystemHost::write(commands::Stream stream, std::string_view text) { write_all(descriptor_of(stream), text); }

void SystemHost::write_file(const std::string& path, std::string_view contents) {
  std::error_code ignored;
  fs::path target = to_path(path);
  const fs::file_status status = fs::status(target, ignored);
  const bool is_windows_device = to_text(fs::absolute(target, ignored)).starts_with(R"(\\.\)");  // NUL is one.
  if (is_windows_device || (fs::exists(status) && !fs::is_regular_file(status))) {
    write_all(os::open_file(target, O_WRONLY).number(), contents);  // A device or a pipe cannot be replaced.
    return;
  }
  if (fs::exists(status)) {
    os::open_file(target, O_WRONLY);  // Replacing a file asks no leave of the file itself, which may be read-only.
    target = fs::canonical(target);
  }
  os::without_interruption([&] { replace_file(target, status, contents); });
}

bool SystemHost::is_same_file(const std::string& first, const std::string& second) const {
  std::error_code ignored;
  return fs::equivalent(to_path(first), to_path(second), ignored);
}

FileKind SystemHost::kind_of(const std::string& path) const {
  std::error_code ignored;
  const fs::file_status status = fs::status(to_path(path), ignored);
  if (!fs::exists(status)) {
    return FileKind::absent;
  }
  return fs::is_directory(status) ? FileKind::folder : FileKind::file;
}

bool SystemHost::is_stored_file(const std::string& path) const {
  std::error_code ignored;
  return fs::is_regular_file(to_path(path), ignored);
}

std::vector<std::string> SystemHost::list_folder(const std::string& path) const {
  std::vector<std::string> names;
  for (const fs::directory_entry& entry : fs::directory_iterator(to_path(path))) {
    names.push_back(to_text(entry.path().filename()));
  }
  std::ranges::sort(names);
  return names;
}

void SystemHost::remove_file(const std::string& path) { fs::remove(to_path(path)); }

void SystemHost::make_folder(const std::string& path) { fs::create_directories(to_path(path)); }

std::string SystemHost::variable(const std::string& name) const { return os::variable(name); }

std::size_t SystemHost::terminal_columns(commands::Stream stream) const {
  return os::terminal_columns(descriptor_of(stream));
}

std::string SystemHost::full_path(const std::string& path) const {
  std::error_code error;
  const fs::path full = fs::weakly_canonical(fs::absolute(to_path(path), error), error);
  return error ? path : to_text(full);
}

std::size_t SystemHost::cores() const { return os::cores(); }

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

std::unique_ptr<Process> SystemHost::start(const std::vector<std::string>& command, std::size_t channels,
                                           Rights rights) {
  return os::start(command, channels, rights);
}

bool SystemHost::open_in_browser(const std::string& path) { return os::open_in_browser(path); }

}  // namespace jugada::cli
