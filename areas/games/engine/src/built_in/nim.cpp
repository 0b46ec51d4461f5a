/// Nim: take any number of tokens from one heap. A heap is worth its size.

#include "built_in/table.hpp"

namespace jugada::games::nim {
namespace {

bool is_move(const Rules& /*rules*/, const Heap& from, const Heap& to) { return only_lowers(from, to, 1); }

Int value(const Heap& heap) { return heap[0]; }

Matches options_worth(const Heap& heap, const Int& target, std::size_t most) {
  Matches matches{.count = target < heap[0] ? 1 : 0};
  if (matches.count > 0 && most > 0) {
    matches.first.push_back({{target}});
  }
  return matches;
}

}  // namespace

const Game kGame{
    .english = "nim",
    .spanish = "nim",
    .rule = "n -> n - k for k in 1..n",
    .always_ends = true,
    .is_move = is_move,
    .value = value,
    .options_worth = options_worth,
};

}  // namespace jugada::games::nim
