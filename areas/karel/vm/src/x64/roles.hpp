#pragma once

/// Says what each register holds in native code.

#include <asmjit/x86.h>

#include <cstddef>
#include <cstdint>

#include "tiled_world.hpp"

namespace jugada::karel::vm::x64 {

using asmjit::Label;
using namespace asmjit::x86;

// rax and rcx are scratch, and so is rdx except from a return to its continuation.
inline constexpr Gpq kState = rdi;
inline constexpr Gpq kSquare = rbx;
inline constexpr Gpq kFrame = rbp;
inline constexpr Gpd kBag = esi;
inline constexpr Gpd kResult = edx;
inline constexpr PerAction<Gpq> kActionsLeft{{r8, r9, r10, r11}};
inline constexpr Gpq kStepsLeft = r12;
inline constexpr Gpq kDepthLeft = r13;
inline constexpr Gpq kMemoryLeft = r14;

/// `squares` leads from Karel's square, as the register has it, to the one wanted.
inline Mem square_part(std::int32_t squares, std::size_t offset, std::uint32_t size) {
  return ptr(kSquare, squares * static_cast<std::int32_t>(sizeof(Square)) + static_cast<std::int32_t>(offset), size);
}
inline Mem pile_at(std::int32_t squares) { return square_part(squares, offsetof(Square, pile), 4); }
inline Mem slot(std::int32_t index) { return dword_ptr(kFrame, index * 4); }

}  // namespace jugada::karel::vm::x64
