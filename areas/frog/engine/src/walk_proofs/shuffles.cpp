/// Finds what is kept by moves that only reorder the coordinates and change their signs.

#include <algorithm>
#include <set>
#include <utility>

#include "walk_proofs/finders.hpp"

namespace jugada::frog::walk_proof {
namespace {

struct Shuffle {
  Vector sources;  // Each coordinate of the result is this one, or its opposite.
  Int flips;
};

/// Returns none if some move is no shuffle.
std::vector<Shuffle> shuffles_of(const Explorer& explorer, const Changes& changes) {
  std::vector<Shuffle> shuffles;
  for (const Displacement& move : changes.displacements.moves) {
    Shuffle& shuffle = shuffles.emplace_back();
    for (std::size_t axis = 0; axis < move.parts.size(); ++axis) {
      const Terms result = combined(Op::add, move.parts[axis], Terms{{{axis}, 1}}).value_or(Terms());
      if (result.size() != 1 || explorer.walk.rule->modulus) {
        return {};
      }
      const auto& [monomial, coefficient] = *result.begin();
      if (monomial.size() != 1 || monomial[0] >= move.parts.size() || abs(coefficient) != 1) {
        return {};
      }
      shuffle.sources.emplace_back(static_cast<unsigned>(monomial[0]));
      shuffle.flips += coefficient < 0 ? 1 : 0;
    }
    if (std::set(shuffle.sources.begin(), shuffle.sources.end()).size() != shuffle.sources.size()) {
      return {};
    }
  }
  return shuffles;
}

std::optional<Vector> only_target(const Explorer& explorer) {
  return explorer.listed_targets().size() == 1 ? as_point(explorer.listed_targets()[0]) : std::nullopt;
}

Vector smaller_after_each(const Vector& numbers) {
  Vector counts;
  for (auto number = numbers.begin(); number != numbers.end(); ++number) {
    counts.push_back(to_int(std::count_if(number, numbers.end(), [&](const Int& other) { return other < *number; })));
  }
  return counts;
}

Int sum_of_all(const Vector& numbers) { return lattice::dot(numbers, Vector(numbers.size(), 1)); }

}  // namespace

std::optional<Signs> find_signs(const Explorer& explorer, const Changes& changes) {
  const std::vector<Shuffle> shuffles = shuffles_of(explorer, changes);
  const std::optional<Vector> target = only_target(explorer);
  std::set<Int> flips;
  std::ranges::for_each(shuffles, [&](const Shuffle& shuffle) { flips.insert(shuffle.flips); });
  if (!target || flips.empty() || *flips.rbegin() == 0 ||
      std::ranges::any_of(flips, [](const Int& count) { return count % 2 != 0; })) {
    return std::nullopt;
  }
  Signs signs{{flips.begin(), flips.end()}, 1, 1};
  const Vector start = *as_point(explorer.walk.starts[0]);
  std::ranges::for_each(start, [&](const Int& number) { signs.at_start *= number; });
  std::ranges::for_each(*target, [&](const Int& number) { signs.at_target *= number; });
  return signs.at_start != signs.at_target ? std::optional(signs) : std::nullopt;
}

std::optional<Inversions> find_inversions(const Explorer& explorer, const std::optional<Int>& least) {
  const std::optional<Vector> start =
      explorer.walk.starts.size() == 1 ? as_point(explorer.walk.starts[0]) : std::nullopt;
  const std::optional<Vector> target = only_target(explorer);
  const std::optional<Changes> changes = start && target ? point_changes(explorer) : std::nullopt;
  if (!changes || std::set(start->begin(), start->end()).size() != start->size()) {
    return std::nullopt;
  }
  Inversions found{changes->moves, {}, smaller_after_each(*start), smaller_after_each(*target)};
  std::set<Int> parities;
  for (const Shuffle& shuffle : shuffles_of(explorer, *changes)) {
    if (shuffle.flips != 0) {
      return std::nullopt;
    }
    parities.insert(found.swaps.emplace_back(sum_of_all(smaller_after_each(shuffle.sources))) % 2);
  }
  if (found.swaps.empty()) {
    return std::nullopt;
  }
  const Int gap = abs(sum_of_all(found.at_target) - sum_of_all(found.at_start));
  if (least) {
    found.too_few = *least - 1;
    return *found.too_few * std::ranges::max(found.swaps) < gap ? std::optional(std::move(found)) : std::nullopt;
  }
  const bool is_forced = parities.size() == 1 && (parities.contains(0) || explorer.question.is_exact());
  return is_forced && (gap + (parities.contains(0) ? Int() : *explorer.walk.limit->jumps)) % 2 != 0
             ? std::optional(std::move(found))
             : std::nullopt;
}

}  // namespace jugada::frog::walk_proof
