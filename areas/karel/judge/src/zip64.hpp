#pragma once

#include <cstddef>
#include <string>

namespace jugada::karel {

/// Copies the sizes and the offset of each zip64 entry into the 32-bit fields of its record, since minizip 1.1 reads
/// the 64-bit ones only where `long` has 32 bits. `directory` is the offset of the first record. A value that does not
/// fit becomes the largest that does, which is past every limit of `ZipFolder`.
void narrow_zip64_directory(std::string& zip, std::size_t directory);

}  // namespace jugada::karel
