#include "group.hpp"

#include <algorithm>
#include <map>

#include "jugada/core/error.hpp"
#include "jugada/core/text.hpp"
#include "jugada/frog/notation.hpp"
#include "jugada/lattice/cone.hpp"
#include "jugada/messages/frog.hpp"

namespace jugada::frog {
namespace {

using lattice::Combination;
using lattice::Lattice;

/// The search for short trips gives up after this many sums. It only makes the proof nicer to read.
constexpr std::size_t kMostSumsTried = 20'000;

/// Jumps that add up to zero and include the given one. They exist exactly if its opposite is in the cone of the jumps.
Combination loop_through(const std::vector<Vector>& jumps, std::size_t index, Budget& budget) {
  const auto weights = lattice::conic_combination(jumps, lattice::negated(jumps[index]), budget);
  if (!weights) {
    throw LimitReached(Limit::unsupported, messages::frog::not_a_group(shortened(point_text(jumps[index]))));
  }
  Int scale = 1;
  for (const auto& [jump, weight] : *weights) {
    scale = lcm(scale, weight.get_den());
  }
  Combination loop{{index, scale}};
  for (const auto& [jump, weight] : *weights) {
    loop[jump] += round_down(weight * scale);
  }
  return loop;
}

/// The trips with the fewest jumps to the points near the origin, found breadth first until it has all the `targets`.
std::map<Vector, Combination> short_trips(const std::vector<Vector>& jumps, const std::vector<Vector>& targets,
                                          std::size_t dimension, Budget& budget) {
  std::map<Vector, Combination> trips{{Vector(dimension), {}}};
  std::vector queue{trips.begin()};
  const auto is_found = [&](const Vector& target) { return trips.contains(target); };
  for (std::size_t done = 0; done < queue.size() && (done + 1) * jumps.size() <= kMostSumsTried; ++done) {
    if (std::ranges::all_of(targets, is_found)) {
      break;
    }
    for (std::size_t index = 0; index < jumps.size(); ++index) {
      Vector next = queue[done]->first;
      lattice::add_multiple(next, 1, jumps[index]);
      budget.spend(128 + bit_length(next.front()) / 16);
      if (const auto [trip, is_new] = trips.try_emplace(next, queue[done]->second); is_new) {
        ++trip->second[index];
        queue.push_back(trip);
      }
    }
  }
  return trips;
}

/// Adds loops to an integer combination until no jump is taken a negative number of times.
Combination without_debts(Combination trip, const std::map<std::size_t, Combination>& loops) {
  for (const auto& [index, loop] : loops) {
    if (trip[index] < 0) {
      const Int laps = ceil_div(-trip[index], loop.at(index));
      for (const auto& [jump, times] : loop) {
        trip[jump] += laps * times;
      }
    }
  }
  std::erase_if(trip, [](const auto& term) { return term.second == 0; });
  return trip;
}

}  // namespace

GroupProof prove_group(const std::vector<Vector>& jumps, std::size_t dimension, Budget& budget) {
  const Lattice sums(jumps, dimension, budget);
  // The other jumps are integer combinations of these, so they can be undone if these can.
  std::map<std::size_t, Combination> loops;
  for (const std::size_t index : sums.essential_generators()) {
    loops[index] = loop_through(jumps, index, budget);
  }

  const std::vector<Vector> basis = sums.short_basis(budget);
  std::vector<Vector> targets = basis;
  for (const Vector& vector : basis) {
    targets.push_back(lattice::negated(vector));
  }
  const std::map<Vector, Combination> trips = short_trips(jumps, targets, dimension, budget);
  const auto trip_to = [&](const Vector& target) {
    const auto found = trips.find(target);
    return found != trips.end() ? found->second : without_debts(sums.express(target).value_or(Combination()), loops);
  };

  GroupProof proof{.invariants = sums.congruences(budget)};
  for (const Vector& vector : basis) {
    proof.converse.push_back({vector, trip_to(vector), trip_to(lattice::negated(vector))});
  }
  return proof;
}

}  // namespace jugada::frog
