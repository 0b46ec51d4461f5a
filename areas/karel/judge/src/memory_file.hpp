#pragma once

#include <minizip/ioapi.h>

#include <cstddef>
#include <new>
#include <string>
#include <string_view>

namespace jugada::karel {

/// Gives minizip a string as its file: bytes to read, or else `written`.
class MemoryFile {
 public:
  explicit MemoryFile(std::string_view bytes = {}) : bytes_(bytes) {}

  std::string written() && { return std::move(written_); }

  zlib_filefunc64_def functions() {
    const auto succeed = [](voidpf /*file*/, voidpf /*stream*/) { return 0; };
    return {.zopen64_file = [](voidpf file, const void* /*name*/, int /*mode*/) { return file; },
            .zread_file = read,
            .zwrite_file = write,
            .ztell64_file = [](voidpf file, voidpf /*stream*/) -> ZPOS64_T { return self(file).at_; },
            .zseek64_file = seek,
            .zclose_file = succeed,
            .zerror_file = succeed,
            .opaque = this};
  }

 private:
  static MemoryFile& self(voidpf file) { return *static_cast<MemoryFile*>(file); }

  static uLong read(voidpf file, voidpf /*stream*/, void* into, uLong size) {
    const std::size_t count = self(file).bytes_.copy(static_cast<char*>(into), size, self(file).at_);
    self(file).at_ += count;
    return static_cast<uLong>(count);
  }

  static uLong write(voidpf file, voidpf /*stream*/, const void* from, uLong size) {
    MemoryFile& me = self(file);
    try {
      me.bytes_ = me.written_.replace(me.at_, size, static_cast<const char*>(from), size);
    } catch (const std::bad_alloc&) {
      return 0;  // The caller is C, and an exception would skip its cleaning up.
    }
    me.at_ += size;
    return size;
  }

  static long seek(voidpf file, voidpf /*stream*/, ZPOS64_T offset, int origin) {
    MemoryFile& me = self(file);
    if (origin != ZLIB_FILEFUNC_SEEK_SET) {
      offset += origin == ZLIB_FILEFUNC_SEEK_CUR ? me.at_ : me.bytes_.size();
    }
    if (offset > me.bytes_.size()) {
      return -1;
    }
    me.at_ = static_cast<std::size_t>(offset);
    return 0;
  }

  std::string_view bytes_;
  std::string written_;
  std::size_t at_ = 0;
};

}  // namespace jugada::karel
