#include "jugada/karel_judge/zip.hpp"

#include <minizip/unzip.h>
#include <minizip/zip.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <memory>
#include <new>
#include <set>

#include "jugada/core/text.hpp"
#include "jugada/messages/karel_judge.hpp"
#include "memory_file.hpp"
#include "zip64.hpp"

namespace jugada::karel {
namespace {

namespace say = messages::karel_judge;

constexpr uLong kEncryptedFlag = 1;
constexpr uLong kUtf8Flag = 1 << 11;
constexpr uLong kMadeOnUnix = 3;
constexpr uLong kUnixFile = 0100644;
constexpr uLong kUnixLink = 0120000;
constexpr uLong kUnixKindMask = 0170000;
constexpr std::uint64_t kLongestLink = 4096;

using Reader = std::unique_ptr<void, int (*)(unzFile)>;

/// minizip reports a lack of memory as it does a broken file, and only `errno` tells them apart. Requires that it was
/// cleared before the calls that failed.
[[noreturn]] void refuse(const Message& cause) {
  if (errno == ENOMEM) {
    throw std::bad_alloc();
  }
  throw InputError(cause);
}

Reader open_reader(MemoryFile& file) {
  zlib_filefunc64_def functions = file.functions();
  errno = 0;
  Reader reader(unzOpen2_64("", &functions), unzClose);
  if (!reader) {
    refuse(say::not_a_zip());
  }
  return reader;
}

/// Windows writes names that are not UTF-8 in the code page of its console, where Spanish letters have these bytes.
std::string decoded_name(const std::string& bytes) {
  constexpr std::string_view kBytes = "\xA0\x82\xA1\xA2\xA3\xA4\x81\xB5\x90\xD6\xE0\xE9\xA5\x9A\xA8\xAD";
  constexpr std::u32string_view kLetters = U"áéíóúñüÁÉÍÓÚÑÜ¿¡";
  if (!first_foreign_byte(bytes)) {
    return with_composed_accents(bytes);
  }
  std::string name;
  for (const char byte : bytes) {
    const std::size_t index = kBytes.find(byte);
    append_character(name, index == std::string_view::npos ? static_cast<unsigned char>(byte) : kLetters[index]);
  }
  return name;
}

/// Whether the name leads out of the zip, as any system reads it.
bool leads_outside(const std::string& name) {
  const std::string path = path_from(".", name);
  const auto has_drive = [](const std::string& text) {
    return text.size() > 1 && is_ascii_letter(text[0]) && text[1] == ':';
  };
  return name.starts_with('/') || name.starts_with('\\') || has_drive(name) || has_drive(path) || path == ".." ||
         path.starts_with("../");
}

/// Returns the folder above the first part of the path that only a package has, or nothing if there is no such part.
std::string root_shown_by(const std::string& path) {
  constexpr auto kLandmarks =
      std::to_array<std::string_view>({"cases", "tests", "examples", "statements", "testplan", "settings.json"});
  std::string root;
  for (std::string above = path; above != "."; above = folder_of(above)) {
    const std::string name = file_name_of(above);
    const bool holds_world = above == folder_of(path) && (to_lower(name) == "cases" || to_lower(name) == "casos") &&
                             to_lower(path).ends_with(".in");
    if (std::ranges::find(kLandmarks, name) != kLandmarks.end() || name.starts_with("validator.") || holds_world) {
      root = folder_of(above);
    }
  }
  return root;
}

}  // namespace

ZipFolder::ZipFolder(std::string bytes, Root root) : bytes_(std::move(bytes)) {
  MemoryFile file(bytes_);
  const Reader reader = open_reader(file);
  narrow_zip64_directory(bytes_, std::min<std::uint64_t>(unzGetOffset64(reader.get()), bytes_.size()));
  std::string package;
  constexpr uLong kLongestName = 1 << 16;
  std::string raw_name(kLongestName, '\0');
  std::uint64_t total = 0;
  std::size_t count = 0;
  for (int status = unzGoToFirstFile(reader.get()); status != UNZ_END_OF_LIST_OF_FILE;
       status = unzGoToNextFile(reader.get())) {
    unz_file_info64 info{};
    if (status != UNZ_OK ||
        unzGetCurrentFileInfo64(reader.get(), &info, raw_name.data(), kLongestName, nullptr, 0, nullptr, 0) != 0) {
      throw InputError(say::not_a_zip());
    }
    total += std::min<std::uint64_t>(info.uncompressed_size, kMostUnpackedBytes + 1);
    if (++count > kMostZipEntries || total > kMostUnpackedBytes) {
      throw InputError(say::zip_too_large(kMostZipEntries, kMostUnpackedBytes >> 30));
    }
    const std::string name = decoded_name(raw_name.substr(0, info.size_filename));
    if (leads_outside(name)) {
      throw InputError(say::entry_outside(shortened(name)));
    }
    const std::string path = path_from(".", name);
    if (name.ends_with('/') || name.ends_with('\\') || ("/" + path).find("/__MACOSX/") != std::string::npos) {
      continue;
    }
    const bool is_link = info.version >> 8 == kMadeOnUnix && (info.external_fa >> 16 & kUnixKindMask) == kUnixLink;
    entries_[path] = {unzGetOffset64(reader.get()), info.uncompressed_size,
                      is_link && info.uncompressed_size <= kLongestLink, (info.flag & kEncryptedFlag) != 0};
    package = package.empty() && root == Root::package ? root_shown_by(path) : package;
  }
  root_ = package.empty() ? "." : package;
}

std::string ZipFolder::resolve(const std::string& path) const {
  constexpr int kMostLinks = 40;
  std::string name = path_from(root_, with_composed_accents(path));
  int links = 0;
  for (std::string above = name; above != ".";) {
    const auto entry = entries_.find(above);
    if (entry == entries_.end() || !entry->second.is_link) {
      above = folder_of(above);
    } else if (++links > kMostLinks) {
      return "..";
    } else {
      above = name = path_from(folder_of(above), decoded_name(unpack(entry->second)) + name.substr(above.size()));
    }
  }
  return name;
}

FileKind ZipFolder::kind_of(const std::string& path) const {
  const std::string name = resolve(path);
  if (entries_.contains(name)) {
    return FileKind::file;
  }
  const auto next = entries_.lower_bound(name + "/");
  const bool is_folder = name == "." || (next != entries_.end() && next->first.starts_with(name + "/"));
  return is_folder ? FileKind::folder : FileKind::absent;
}

std::vector<std::string> ZipFolder::list(const std::string& path) const {
  const std::string name = resolve(path);
  const std::string prefix = name == "." ? "" : name + "/";
  std::set<std::string> names;
  for (auto entry = entries_.lower_bound(prefix); entry != entries_.end() && entry->first.starts_with(prefix);
       ++entry) {
    names.insert(entry->first.substr(prefix.size(), entry->first.find('/', prefix.size()) - prefix.size()));
  }
  return {names.begin(), names.end()};
}

std::string ZipFolder::read(const std::string& path) const {
  const auto entry = entries_.find(resolve(path));
  if (entry == entries_.end()) {
    throw PackageError(path, say::not_in_zip());
  }
  try {
    return unpack(entry->second);
  } catch (const InputError& error) {
    throw PackageError(path, error.message);
  }
}

std::string ZipFolder::unpack(const Entry& entry) const {
  if (entry.is_encrypted || entry.size > kMostEntryBytes) {
    throw InputError(entry.is_encrypted ? say::entry_encrypted() : say::entry_too_large(kMostEntryBytes >> 20));
  }
  MemoryFile file(bytes_);
  const Reader reader = open_reader(file);
  std::string contents(static_cast<std::size_t>(entry.size), '\0');
  const auto size = static_cast<unsigned>(entry.size);
  errno = 0;
  if (unzSetOffset64(reader.get(), entry.place) != UNZ_OK || unzOpenCurrentFile(reader.get()) != UNZ_OK ||
      unzReadCurrentFile(reader.get(), contents.data(), size) != static_cast<int>(size) ||
      unzCloseCurrentFile(reader.get()) != UNZ_OK) {
    refuse(say::entry_damaged());
  }
  return contents;
}

std::string write_zip(const std::map<std::string, std::string>& files) {
  constexpr int kMemoryLevel = 8;
  MemoryFile file;
  zlib_filefunc64_def functions = file.functions();
  zipFile writer = zipOpen2_64("", APPEND_STATUS_CREATE, nullptr, &functions);
  const zip_fileinfo info{.tmz_date = {.tm_mday = 1, .tm_year = 1980}, .external_fa = kUnixFile << 16};
  bool is_sound = writer != nullptr;
  for (const auto& [name, contents] : files) {
    is_sound = is_sound &&
               zipOpenNewFileInZip4_64(writer, name.c_str(), &info, nullptr, 0, nullptr, 0, nullptr, Z_DEFLATED,
                                       Z_DEFAULT_COMPRESSION, 0, -MAX_WBITS, kMemoryLevel, Z_DEFAULT_STRATEGY, nullptr,
                                       0, kMadeOnUnix << 8, kUtf8Flag, 0) == ZIP_OK &&
               zipWriteInFileInZip(writer, contents.data(), static_cast<unsigned>(contents.size())) == ZIP_OK &&
               zipCloseFileInZip(writer) == ZIP_OK;
  }
  if (zipClose(writer, nullptr) != ZIP_OK || !is_sound) {
    throw std::bad_alloc();  // Nothing else stops a write to memory.
  }
  return std::move(file).written();
}

}  // namespace jugada::karel
