#include "octal/sparse_space.hpp"

#include <algorithm>

#include "walsh.hpp"

namespace jugada::games {

SparseSpaceFinder::Choice SparseSpaceFinder::choose(std::span<const Nimber> values, std::size_t bound,
                                                    const OctalMoves& moves) {
  const std::uint32_t split_parity = moves.splits.front() % 2;
  const bool parity_helps =
      std::ranges::all_of(moves.splits, [&](std::uint32_t taken) { return taken % 2 == split_parity; });
  counts_.resize(2 * bound);
  std::vector<std::int64_t> before = counts_;
  for (std::size_t heap = counted_; heap < values.size(); ++heap) {
    ++counts_[2 * values[heap] + ((heap ^ split_parity) & 1)];
  }
  counted_ = values.size();

  // Each entry becomes the rare heaps less the common ones, and the first all the heaps.
  std::vector<std::int64_t> now = counts_;
  walsh_transform(before);
  walsh_transform(now);
  std::uint32_t best = 2;
  for (std::uint32_t entry = best; entry < now.size(); entry += parity_helps ? 1 : 2) {
    best = now[entry] < now[best] ? entry : best;
  }
  const std::uint64_t rare = (now[0] + now[best]) / 2;
  return {{best / 2, best % 2, split_parity}, rare, rare - (before[0] + before[best]) / 2};
}

}  // namespace jugada::games
