#pragma once

/// Defines what differs between systems. `posix/` and `windows/` each define all of it. Text is UTF-8 on both, a
/// descriptor is the C library's, and a function that fails throws `std::system_error`.

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "descriptor.hpp"
#include "jugada/core/system.hpp"

namespace jugada::cli::os {

/// Whether the process is the judges' `karel`. Their sandbox kills it at any system call outside the list of
/// docs/drop-in.md, so it then sets no signal stack, never polls and reads no clock.
inline bool is_jailed = false;

/// Readies the process, and returns its words. The first is the program's name, with no folder and no `.exe`.
std::vector<std::string> start_up(int argc, char** argv);

Descriptor open_file(const std::filesystem::path& path, int flags);
/// Both return how many bytes they moved. Reading gives 0 only at the end.
std::size_t read_some(int descriptor, std::span<char> bytes);
std::size_t write_some(int descriptor, std::string_view bytes);
/// Returns 0 for what has no size, such as a pipe. Requires that the descriptor has been read from.
std::uint64_t file_size(int descriptor);
/// Returns 0 unless it is a terminal.
std::size_t terminal_columns(int descriptor);

/// Returns an empty string if the environment lacks the variable.
std::string variable(const std::string& name);
std::size_t cores();

/// Ctrl+C, or another request to end, takes effect only after `work`. Requires that no other thread is running.
void without_interruption(const std::function<void()>& work);

/// Memory has run out if the system gives the stack less than the 8 MiB that every recursion is bounded to fit, or if
/// a library goes on with the null pointer that `malloc` has just given it, as isl does in places.
enum class Fault : std::uint8_t { no_memory, crash };
/// `end` must not return.
void on_fault(void (*end)(Fault));
inline constexpr std::size_t kNearNull = 1 << 16;

/// Ctrl+C does not reach it: it sees its channels close, and can tidy up. Also throws `CannotConfine`.
std::unique_ptr<Process> start(const std::vector<std::string>& command, std::size_t channels, Rights rights);
/// Returns false if there is no browser to hand the file to.
bool open_in_browser(const std::string& path);

}  // namespace jugada::cli::os
