#include "native.hpp"

#include <sys/mman.h>

#include <cstring>
#include <utility>

#include "x64/assembly.hpp"

namespace jugada::karel::vm {
namespace {

struct Unmap {
  std::size_t size = 0;
  void operator()(std::uint8_t* pages) const { ::munmap(pages, size); }
};
using Pages = std::unique_ptr<std::uint8_t, Unmap>;

/// The pages are first only writable, and then only executable. Returns null if the system refuses.
Pages as_executable(const std::vector<std::uint8_t>& code) {
  void* const mapped = ::mmap(nullptr, code.size(), PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (mapped == MAP_FAILED) {  // NOLINT(performance-no-int-to-ptr)
    return nullptr;
  }
  Pages pages(static_cast<std::uint8_t*>(mapped), Unmap{code.size()});
  std::memcpy(mapped, code.data(), code.size());
  return ::mprotect(mapped, code.size(), PROT_READ | PROT_EXEC) == 0 ? std::move(pages) : nullptr;
}

class X64Code final : public NativeCode {
 public:
  X64Code(Pages pages, x64::Assembly assembly)
      : pages_(std::move(pages)), stops_(std::move(assembly.stops)), longest_stretch_(assembly.longest_stretch) {}

  std::optional<Return> run(Registers& r, Allowance& allowance) const override {
    x64::State state{allowance,    r.square,      r.frame,         r.last_frame,
                     r.depth_left, r.memory_left, r.board->tile(), r.board->tile_origin(),
                     r.bag};
    // The code notices only at a head that its count is below zero.
    state.left.steps -= longest_stretch_;
    if (state.left.steps < 0) {
      return std::nullopt;
    }
    const std::uint32_t ending = reinterpret_cast<x64::Enter>(pages_.get())(&state, pages_.get() + r.node->entry);
    allowance = state.left;
    allowance.steps += longest_stretch_;
    r.square = state.square;
    r.bag = state.bag;
    r.frame = state.frame;
    r.depth_left = state.depth_left;
    r.memory_left = state.memory_left;
    if (ending < kDirections.size()) {
      return Return{static_cast<Direction>(ending), state.result};
    }
    const auto& [node, pending] = stops_[ending - kDirections.size()];
    r.node = node;
    r.square += pending.squares;
    allowance.steps -= pending.steps;
    for (const Action action : kActions) {
      allowance.actions[action] -= pending.actions[action];
    }
    return std::nullopt;
  }

 private:
  Pages pages_;
  std::vector<x64::Stop> stops_;
  std::int64_t longest_stretch_;
};

}  // namespace

std::unique_ptr<NativeCode> NativeCode::compile(Graph& graph) {
  std::optional<x64::Assembly> assembly = x64::assemble(graph);
  Pages pages = assembly ? as_executable(assembly->code) : nullptr;
  if (!pages) {
    return nullptr;
  }
  for (const auto& [node, offset] : assembly->heads) {
    node->entry = offset;
    node->opcode = kEnterNative;
  }
  return std::make_unique<X64Code>(std::move(pages), std::move(*assembly));
}

}  // namespace jugada::karel::vm
