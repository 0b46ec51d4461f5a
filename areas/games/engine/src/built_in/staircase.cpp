/// Staircase Nim: move any number of tokens one step down. A heap is worth the XOR of its steps 2, 4, 6...

#include <algorithm>

#include "built_in/table.hpp"
#include "jugada/core/digit_tally.hpp"
#include "jugada/messages/built_in_games.hpp"

namespace jugada::games::staircase {
namespace {

namespace say = messages::built_in_games;

bool is_move(const Rules& /*rules*/, const Heap& from, const Heap& to) {
  const std::size_t below = std::ranges::mismatch(from, to).in1 - from.begin();
  if (below + 1 == from.size() || to[below] < from[below]) {
    return false;
  }
  Heap moved = from;
  moved[below + 1] -= to[below] - from[below];
  moved[below] = to[below];
  return moved == to;
}

bool list(const Rules& /*rules*/, Words steps, OptionWriter& out) {
  for (std::size_t step = 1; step < steps.size(); ++step) {
    while (out.option[step] > 0) {
      if (out.option[step - 1] == kLargestWord) {
        out.has_overflowed = true;
        break;
      }
      --out.option[step];
      ++out.option[step - 1];
      if (!out.yield()) {
        return false;
      }
    }
    std::copy_n(&steps[step - 1], 2, &out.option[step - 1]);
  }
  return true;
}

std::optional<Heap> any_option(Heap heap) {
  for (std::size_t step = heap.size(); step-- > 1;) {
    if (heap[step] > 0) {
      --heap[step];
      ++heap[step - 1];
      return heap;
    }
  }
  return std::nullopt;
}

Int value(const Heap& heap) {
  Int sum;
  for (std::size_t step = 1; step < heap.size(); step += 2) {
    sum ^= heap[step];
  }
  return sum;
}

Matches options_worth(const Heap& heap, const Int& target, std::size_t most) {
  const Int change = value(heap) ^ target;
  Matches matches;
  DigitTally digits;
  // A move from a later step raises a later number, so it sorts first.
  for (std::size_t from = heap.size(); from-- > 1;) {
    const Int& counted = heap[from % 2 == 1 ? from : from - 1];
    const Int moved = (Int(counted ^ change) - counted) * (from % 2 == 1 ? -1 : 1);
    if (moved > 0 && moved <= heap[from] && ++matches.count <= exactly(most)) {
      Heap& to = matches.first.emplace_back(1, heap).front();
      digits.add(to);
      to[from] -= moved;
      to[from - 1] += moved;
    }
  }
  return matches;
}

}  // namespace

const Game kGame{
    .english = "staircase",
    .spanish = "escalera",
    .always_ends = true,
    .is_move = is_move,
    .list = list,
    .any_option = any_option,
    .value = value,
    .options_worth = options_worth,
    .value_rule = say::staircase_rule,
};

}  // namespace jugada::games::staircase
