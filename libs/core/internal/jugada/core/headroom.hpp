#pragma once

#include <cstddef>
#include <cstdint>
#include <new>
#include <utility>

namespace jugada {

/// Throws `std::bad_alloc` unless so much memory can be had now. It goes before a call to a library that aborts when
/// an allocation fails. It touches no page and keeps none.
inline void require_headroom(std::uint64_t bytes) {
  if (!std::in_range<std::ptrdiff_t>(bytes)) {
    throw std::bad_alloc();
  }
  void* volatile const block = ::operator new(static_cast<std::size_t>(bytes));  // Volatile, or it may be left out.
  ::operator delete(block);
}

}  // namespace jugada
