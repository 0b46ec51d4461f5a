#include "paths.hpp"

#include <algorithm>

#include "jugada/core/text.hpp"

namespace jugada::commands {
namespace {

/// Returns the length of the `C:` that the path starts with, or 0.
std::size_t drive_length(const std::string& path, PathStyle style) {
  return style == PathStyle::windows && path.size() >= 2 && is_ascii_letter(path[0]) && path[1] == ':' ? 2 : 0;
}

}  // namespace

std::string with_slashes(std::string path, PathStyle style) {
  if (style == PathStyle::windows) {
    std::ranges::replace(path, '\\', '/');
  }
  path.erase(path.find_last_not_of('/') + 1);
  return path;
}

std::string base_name(const std::string& path, PathStyle style) {
  const std::string rest = with_slashes(path.substr(drive_length(path, style)), style);
  return rest.substr(rest.rfind('/') + 1);
}

std::string path_in(const std::string& folder, const std::string& file, PathStyle style) {
  if (file.empty() || file == ".") {
    return folder;
  }
  if (folder == "." && file != "-") {
    return file;
  }
  // `C:` alone is that drive's current folder, and `C:/` its root.
  const bool is_open = folder.size() == drive_length(folder, style) || folder.ends_with('/') ||
                       (style == PathStyle::windows && folder.ends_with('\\'));
  return folder + (is_open ? "" : "/") + file;
}

}  // namespace jugada::commands
