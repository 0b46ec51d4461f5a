#pragma once

/// These functions take paths as the user types them. They are only ever bytes, so one that is not UTF-8 is a path like
/// any other.

#include <cstdint>
#include <string>

namespace jugada::commands {

/// On Windows a backslash is a slash, and a path may start with a drive.
enum class PathStyle : std::uint8_t { posix, windows };
#ifdef _WIN32
inline constexpr PathStyle kPathStyle = PathStyle::windows;
#else
inline constexpr PathStyle kPathStyle = PathStyle::posix;
#endif

/// Returns the path with `/` between its parts, and none at its end.
std::string with_slashes(std::string path, PathStyle style = kPathStyle);

/// Returns the last part: `b.kp`, of `a/b.kp`.
std::string base_name(const std::string& path, PathStyle style = kPathStyle);

/// Returns the path of a folder's file as the user would type it; the folder's own, if `file` is empty.
std::string path_in(const std::string& folder, const std::string& file, PathStyle style = kPathStyle);

}  // namespace jugada::commands
