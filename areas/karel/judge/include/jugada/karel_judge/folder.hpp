#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "jugada/core/error.hpp"
#include "jugada/core/system.hpp"

namespace jugada::karel {

/// Gives the files of a package, wherever they are kept. Paths are relative to it, with `/`, and may start with `..`.
/// Any thread may call these.
class Folder {
 public:
  Folder() = default;
  Folder(const Folder&) = delete;
  Folder& operator=(const Folder&) = delete;
  virtual ~Folder() = default;

  virtual FileKind kind_of(const std::string& path) const = 0;
  /// Returns the names in a folder, sorted bytewise, or none if `path` is no folder.
  virtual std::vector<std::string> list(const std::string& path) const = 0;
  /// Throws `InputError`.
  virtual std::string read(const std::string& path) const = 0;

  bool has_file(const std::string& path) const { return kind_of(path) == FileKind::file; }
  /// These two give UTF-8 with no byte order mark, or throw `PackageError`. Only XML may have another encoding.
  std::string read_text(const std::string& path) const;
  std::string read_xml(const std::string& path) const;
  /// Does what `read_xml` does, and turns a world that is text into XML.
  std::string read_world(const std::string& path) const;
  /// Returns the paths of a folder's files whose names start and end so, except hidden ones such as macOS's `._a.in`.
  std::vector<std::string> files(const std::string& path, std::string_view start = "", std::string_view end = "") const;
};

/// Reports a fault in one file of a package, or in the package as a whole if `file` is empty.
struct PackageError : InputError {
  PackageError(std::string path, const Message& cause, std::optional<std::uint32_t> line_from_one = std::nullopt)
      : InputError(cause), file(std::move(path)), line(line_from_one) {}
  /// Places an error that a reader of `text` threw.
  PackageError(std::string path, const InputError& error, std::string_view text);

  std::string file;
  std::optional<std::uint32_t> line;
};

/// Returns `name` as seen from `folder`, with no `.` and with `..` only at the start. A backslash is a slash.
std::string path_from(const std::string& folder, std::string name);
/// For `a/b.c.in`, these return `a`, `b.c.in` and `b.c`.
std::string folder_of(const std::string& path);
std::string file_name_of(const std::string& path);
std::string stem_of(const std::string& path);

}  // namespace jugada::karel
