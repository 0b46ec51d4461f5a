#pragma once

#include <any>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <system_error>
#include <vector>

#include "jugada/core/system.hpp"

namespace jugada::commands {

enum class Stream : std::uint8_t { input, output, error };

/// Holds what a process prints last, and its exit code.
struct Ending {
  std::string output;
  std::string errors;
  int exit = 0;
};

/// Says how a process ends where no exception can report it. Both are worded beforehand, while there is memory.
struct SuddenEndings {
  Ending out_of_memory;
  Ending crash;
};

/// Provides all that the commands ask of the world outside. A function that fails throws `std::system_error`.
class Host {
 public:
  Host() = default;
  Host(const Host&) = delete;
  Host& operator=(const Host&) = delete;
  virtual ~Host() = default;

  /// These three may stop once they have more than `enough` bytes, which is how the caller learns of a file too large.
  virtual std::string read_input(std::size_t enough) = 0;
  virtual std::string read_file(const std::string& path, std::size_t enough) = 0;
  /// Returns the next line without its end, or nothing at the end of the input.
  virtual std::optional<std::string> read_line(std::size_t enough) = 0;

  virtual void write(Stream stream, std::string_view text) = 0;
  /// The file appears whole or not at all.
  virtual void write_file(const std::string& path, std::string_view contents) = 0;
  virtual bool is_same_file(const std::string& first, const std::string& second) const = 0;

  /// Symbolic links are followed, so a broken one is absent.
  virtual FileKind kind_of(const std::string& path) const = 0;
  /// Whether writing there replaces stored bytes, which it does not with a device or a pipe.
  virtual bool is_stored_file(const std::string& path) const { return kind_of(path) == FileKind::file; }
  /// Returns the names in a folder, sorted bytewise.
  virtual std::vector<std::string> list_folder(const std::string& path) const = 0;
  /// Makes the folders above it too. One that exists is left as it is.
  virtual void make_folder(const std::string& path) = 0;

  /// Returns an empty string if the environment lacks the variable.
  virtual std::string variable(const std::string& name) const = 0;
  /// Returns 0 unless the stream is a terminal.
  virtual std::size_t terminal_columns(Stream stream) const = 0;

  // A host that leaves the rest as it is has one thread, removes no file and starts no program.

  /// Returns the same file, named with no `.`, `..` or link. It need not exist.
  virtual std::string full_path(const std::string& path) const { return path; }
  virtual void remove_file(const std::string& /*path*/) {
    throw std::system_error(std::make_error_code(std::errc::function_not_supported));
  }
  virtual std::size_t cores() const { return 1; }
  /// Calls `work` for lane 0 on this thread, and for as many of the other lanes as it can on threads of their own.
  /// Those may read files and folders. `work` throws nothing.
  virtual void in_parallel(std::size_t /*lanes*/, const std::function<void(std::size_t lane)>& work) { work(0); }
  /// Also throws `CannotConfine`.
  virtual std::unique_ptr<Process> start(const std::vector<std::string>& /*command*/, std::size_t /*channels*/,
                                         Rights /*rights*/) {
    throw std::system_error(std::make_error_code(std::errc::function_not_supported));
  }

  /// Returns the studio's HTML, which is empty in a build that lacks it.
  virtual std::string_view studio_page() const { return {}; }
  /// Hands a file to the user's browser. Returns false if there is nothing to hand it to.
  virtual bool open_in_browser(const std::string& /*path*/) { return false; }

  /// One command leaves this for the next, such as the debugger's checkpoints. It saves time and changes no answer.
  std::any debug_session;
};

}  // namespace jugada::commands
