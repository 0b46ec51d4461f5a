#pragma once

/// Defines what an engine may be lent of the system. A shell implements these, and no library does.

#include <cstddef>
#include <cstdint>
#include <stdexcept>
#include <string>
#include <string_view>

namespace jugada {

enum class FileKind : std::uint8_t { absent, file, folder };

/// Says what a program that runs a package's scripts may do: what docs/validators.md lists, or all that the user may.
enum class Rights : std::uint8_t { confined, user };

/// A confined script may have this much memory.
inline constexpr std::uint64_t kMostConfinedBytes = std::uint64_t{1} << 30;

/// The system lacks what confinement needs. The text names the call that failed, in no language.
struct CannotConfine : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// Represents another program, with two-way channels as its file descriptors 3, 4... Each channel may be used by one
/// thread at a time. Destruction closes them all and waits for the program, which is killed if it lingers. The
/// functions throw `std::system_error` once the other end is closed.
class Process {
 public:
  Process() = default;
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;
  virtual ~Process() = default;

  /// Both wait a fraction of a second at most, and return what they could move, which may be nothing.
  virtual std::size_t send(std::size_t channel, std::string_view bytes) = 0;
  virtual std::string receive(std::size_t channel) = 0;

  /// On Linux only a running Python knows which files are its own, so it confines each run itself. This returns the
  /// seccomp program that a run loads, after it has put its process id in place of each `kOwnProcess`.
  virtual std::string call_filter() const { return {}; }
  static constexpr std::uint32_t kOwnProcess = 0x7A6B5C4D;
};

}  // namespace jugada
