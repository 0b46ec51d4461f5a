#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "jugada/karel_judge/folder.hpp"

namespace jugada::karel {

inline constexpr std::uint64_t kMostUnpackedBytes = std::uint64_t{4} << 30;
inline constexpr std::size_t kMostZipEntries = 100'000;
inline constexpr std::uint64_t kMostEntryBytes = std::uint64_t{256} << 20;

/// Reads a package in a zip, perhaps inside a wrapping folder. A file is unpacked each time that it is read.
class ZipFolder final : public Folder {
 public:
  /// Paths start at the package, wherever in the zip it lies, or else at the top.
  enum class Root : std::uint8_t { package, top };

  /// Throws `InputError` for a broken zip, one past the limits above, or one with an entry that leads out of it.
  explicit ZipFolder(std::string bytes, Root root = Root::package);

  FileKind kind_of(const std::string& path) const override;
  std::vector<std::string> list(const std::string& path) const override;
  std::string read(const std::string& path) const override;

 private:
  struct Entry {
    std::uint64_t place = 0;  // This is its position in the zip's directory.
    std::uint64_t size = 0;
    bool is_link = false;
    bool is_encrypted = false;
  };

  std::string unpack(const Entry& entry) const;
  /// Returns the name in the zip that a path of the package leads to, through any symbolic links.
  std::string resolve(const std::string& path) const;

  std::string bytes_;
  std::map<std::string, Entry> entries_;
  std::string root_ = ".";
};

/// The same files always give the same bytes.
std::string write_zip(const std::map<std::string, std::string>& files);

}  // namespace jugada::karel
