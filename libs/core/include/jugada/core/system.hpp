#pragma once

/// What an engine may be lent of the system. A shell implements these, and no library does.

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

namespace jugada {

enum class FileKind : std::uint8_t { absent, file, folder };

/// Another program, with two-way channels as its file descriptors 3, 4... Each channel may be used by one thread at a
/// time. Destruction closes them all and waits for the program, which is killed if it lingers. The functions throw
/// `std::system_error` once the other end is closed.
class Process {
 public:
  Process() = default;
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;
  virtual ~Process() = default;

  /// Both wait a fraction of a second at most, and return what they could move, which may be nothing.
  virtual std::size_t send(std::size_t channel, std::string_view bytes) = 0;
  virtual std::string receive(std::size_t channel) = 0;
};

}  // namespace jugada
