#include "prices.hpp"

#include <algorithm>
#include <cstdlib>

namespace jugada::rebelde {
namespace {

constexpr std::int32_t kNever = 1 << 28;
constexpr std::int32_t kSoftest = 12;
constexpr std::int32_t kSharpest = 4;
constexpr auto kNoLink = static_cast<std::size_t>(Link::none);
constexpr auto kOut = static_cast<std::size_t>(Link::out);
constexpr auto kIn = static_cast<std::size_t>(Link::in);

/// Returns a little less than the lesser of two that are within 2^softness. With a sharp minimum, the sharing sticks.
std::int32_t soft_min(std::int32_t a, std::int32_t b, std::int32_t softness) {
  const std::int32_t near = std::max(0, (1 << softness) - std::abs(a - b));
  return std::min(a, b) - (near * near >> (softness + 2));
}

}  // namespace

Prices::Prices(const ReducedCosts& costs, int rounds, Budget& budget)
    : costs_(costs),
      graph_(costs.graph()),
      closed_(static_cast<std::int32_t>(costs.total() + 1) * kUnit),
      shares_(graph_.size()) {
  const Cell far = costs.far_corner();
  std::vector<std::pair<Spot, Direction>> edges;
  for (Cell cell = kStart; cell.y <= far.y; cell = cell.x < far.x ? Cell{cell.x + 1, cell.y} : Cell{1, cell.y + 1}) {
    const Spot spot = cells_.emplace_back(graph_.spot(cell));
    for (const Direction side : kDirections) {
      const Cell next = graph_.cell(graph_.next(spot, side));
      const bool is_inside = next.x >= 1 && next.y >= 1 && next.x <= far.x && next.y <= far.y;
      shares_[spot][index_of(side)] = {0, is_inside ? priced(costs.step(spot, side)) : kNever, is_inside ? 0 : kNever};
      if (is_inside && (side == Direction::north || side == Direction::east)) {
        edges.emplace_back(spot, side);
      }
    }
  }
  for (std::int32_t softness = kSoftest; softness >= kSharpest; --softness) {
    for (int round = 0; round < rounds; ++round) {
      budget.spend(12 * edges.size());
      std::ranges::for_each(edges, [&](const auto& edge) { balance(edge.first, edge.second, softness); });
      std::ranges::reverse(edges);
    }
  }
}

/// Returns about the least that the cell pays in all, for each use of this side.
std::array<std::int32_t, 3> Prices::by_link(Spot spot, Direction side, std::int32_t softness) const {
  const Shares& shares = shares_[spot];
  // By the steps taken on the other sides, these are the least prices.
  std::int32_t out = kNever;
  std::int32_t in = kNever;
  std::int32_t both = kNever;
  for (std::size_t turn = 1; turn < 4; ++turn) {
    const auto& share = shares[(index_of(side) + turn) % 4];
    both = soft_min(both, soft_min(out + share[kIn], in + share[kOut], softness), softness);
    out = soft_min(out, share[kOut], softness);
    in = soft_min(in, share[kIn], softness);
  }
  const auto& own = shares[index_of(side)];
  if (spot == graph_.start()) {
    return {out, own[kOut], kNever};
  }
  if (graph_.is_exit(spot)) {
    return {soft_min(0, in, softness), kNever, own[kIn]};
  }
  return {soft_min(priced(costs_.idle(spot)), both, softness), own[kOut] + in, own[kIn] + out};
}

/// Moves prices across an edge, past the point at which both cells see each use of it alike, which settles sooner.
void Prices::balance(Spot spot, Direction side, std::int32_t softness) {
  const Spot next = graph_.next(spot, side);
  const std::array<std::int32_t, 3> here = by_link(spot, side, softness);
  const std::array<std::int32_t, 3> there = by_link(next, opposite(side), softness);
  for (const auto& [link, seen] : {std::pair{kOut, kIn}, std::pair{kIn, kOut}}) {
    std::int32_t& share = shares_[spot][index_of(side)][link];
    const std::int32_t excess =
        std::clamp(here[link] - here[kNoLink] - there[seen] + there[kNoLink], -closed_, closed_);
    const std::int32_t moved = share - std::clamp(share - excess * 13 / 16, -2 * closed_, 2 * closed_);
    share -= moved;
    shares_[next][index_of(opposite(side))][seen] += moved;
  }
}

std::int32_t Prices::least(Spot spot, unsigned decided, Slot slot) const {
  std::int32_t out = kNever;
  std::int32_t in = kNever;
  std::int32_t both = kNever;
  for (std::size_t side = 0; side < 4; ++side) {
    if (const auto& share = shares_[spot][side]; (decided >> side & 1) == 0) {
      both = std::min({both, out + share[kIn], in + share[kOut]});
      out = std::min(out, share[kOut]);
      in = std::min(in, share[kIn]);
    }
  }
  if (spot == graph_.start()) {
    return slot == Slot::empty ? out : slot == Slot::tail ? 0 : kNever;
  }
  if (graph_.is_exit(spot)) {
    return slot == Slot::empty ? std::min(0, in) : slot == Slot::head ? 0 : kNever;
  }
  return std::array{std::min(priced(costs_.idle(spot)), both), out, in, 0}[static_cast<std::size_t>(slot)];
}

std::int64_t Prices::bound() const {
  std::int64_t sum = 0;
  std::ranges::for_each(cells_, [&](Spot spot) { sum += least(spot, 0, Slot::empty); });
  return sum;
}

}  // namespace jugada::rebelde
