#include "zip64.hpp"

#include <algorithm>
#include <cstdint>

namespace jugada::karel {
namespace {

// These are offsets in a record of the central directory.
constexpr std::size_t kPackedSizeAt = 20;
constexpr std::size_t kPlainSizeAt = 24;
constexpr std::size_t kNameLengthAt = 28;
constexpr std::size_t kExtraLengthAt = 30;
constexpr std::size_t kCommentLengthAt = 32;
constexpr std::size_t kEntryOffsetAt = 42;
constexpr std::size_t kNameAt = 46;

constexpr std::uint64_t kInExtraField = 0xFFFFFFFF;
constexpr std::uint64_t kZip64Tag = 1;
constexpr std::uint64_t kUnknownTag = 0xFFFF;

std::uint64_t read_little_endian(const std::string& zip, std::size_t at, std::size_t width) {
  std::uint64_t value = 0;
  while (width-- > 0) {
    value = value << 8 | static_cast<unsigned char>(zip[at + width]);
  }
  return value;
}

void write_little_endian(std::string& zip, std::size_t at, std::size_t width, std::uint64_t value) {
  for (std::size_t index = 0; index < width; ++index) {
    zip[at + index] = static_cast<char>(value >> (8 * index));
  }
}

std::size_t length_at(const std::string& zip, std::size_t at) {
  return static_cast<std::size_t>(read_little_endian(zip, at, 2));
}

/// The field holds, in this order, only the values that the record leaves to it.
void narrow_record(std::string& zip, std::size_t record, std::size_t values, std::size_t end) {
  for (const std::size_t field : {kPlainSizeAt, kPackedSizeAt, kEntryOffsetAt}) {
    if (read_little_endian(zip, record + field, 4) == kInExtraField && values + 8 <= end) {
      write_little_endian(zip, record + field, 4, std::min(read_little_endian(zip, values, 8), kInExtraField - 1));
      values += 8;
    }
  }
}

}  // namespace

void narrow_zip64_directory(std::string& zip, std::size_t directory) {
  for (std::size_t record = directory; record + kNameAt <= zip.size() && zip.compare(record, 4, "PK\1\2") == 0;) {
    std::size_t at = record + kNameAt + length_at(zip, record + kNameLengthAt);
    const std::size_t end = std::min(at + length_at(zip, record + kExtraLengthAt), zip.size());
    for (; at + 4 <= end; at += 4 + length_at(zip, at + 2)) {
      if (read_little_endian(zip, at, 2) == kZip64Tag) {
        narrow_record(zip, record, at + 4, std::min(at + 4 + length_at(zip, at + 2), end));
        write_little_endian(zip, at, 2, kUnknownTag);  // The library then skips the field.
      }
    }
    record = end + length_at(zip, record + kCommentLengthAt);
  }
}

}  // namespace jugada::karel
