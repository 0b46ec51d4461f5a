#pragma once

/// Each of these looks for one kind of argument, and returns nothing if it does not apply or would be too long.

#include <optional>
#include <string>
#include <vector>

#include "rule_walks/algebra.hpp"
#include "walk_proofs/explorer.hpp"

namespace jugada::frog::walk_proof {

/// Returns the fewest groups that can be described so that a reader can check them. Requires a map that is not cut.
Groups find_groups(const Explorer& explorer, const WalkMap& map);

// These work out a value. All require a rule that allows repeats.

std::optional<FreeChoice> find_free_choice(const Explorer& explorer);
/// `fewest` is given if only the shortest walks count.
std::optional<Orders> find_orders(Explorer& explorer, const std::optional<Int>& fewest);
std::optional<Coins> find_coins(const Explorer& explorer);
std::optional<Grid> find_grid(Explorer& explorer);
/// Takes the walks of at most so many jumps, or exactly so many if that is asked.
std::optional<Approach> find_approach(Explorer& explorer, const Int& jumps);
std::optional<Drift> find_drift(const Explorer& explorer);
/// Requires a limit on the jumps.
std::optional<Stages> find_stages(Explorer& explorer);
/// These three require no limit, one start, and the whole map.
std::optional<Values> find_values(const WalkMap& map);
std::optional<Elimination> find_elimination(const Explorer& explorer, const WalkMap& map);
std::optional<Ruin> find_ruin(Explorer& explorer, const WalkMap& map);

// These show that no walk gets to a target.

/// Describes every move by what it adds to some symbols: the coordinates, or the sum and the size of a bag.
struct Changes {
  Displacements displacements;
  std::vector<std::string> moves;
};

/// Requires a start that is a bag.
std::optional<Changes> bag_changes(const Explorer& explorer);
std::optional<Product> find_product(const Explorer& explorer);
/// Requires a start that is a point.
std::optional<Changes> point_changes(const Explorer& explorer);
std::optional<Invariants> find_invariants(Explorer& explorer, const Changes& changes);
std::optional<CommonDivisor> find_common_divisor(const Explorer& explorer, const Changes& changes);
std::optional<ClosedSet> find_remainders(const Explorer& explorer, const Changes& changes);
std::optional<Signs> find_signs(const Explorer& explorer, const Changes& changes);
/// Shows that no walk gets to the target or, if `least` is given, that none of fewer jumps does.
std::optional<Inversions> find_inversions(const Explorer& explorer, const std::optional<Int>& least);
/// Shows that every walk to a target has at least so many jumps; if that is absent, that there is none.
std::optional<Pace> find_pace(const Explorer& explorer, const std::optional<Int>& least);

// These list positions.

std::optional<ClosedSet> find_closed_set(Explorer& explorer, const std::vector<Value>& starts);
/// Returns the layers up to `last`, or to the first that is empty. The total counts their targets.
std::optional<Layers> find_layers(Explorer& explorer, std::size_t last);
/// Returns the layers up to the first that has a target, in which it keeps only those. The total is their weight.
std::optional<Layers> find_shortest_walks(Explorer& explorer, std::size_t fewest);
/// Shows that no start is within so many jumps of a target.
std::optional<Layers> find_layers_back(const Explorer& explorer, std::size_t last);
/// Shows that no target costs less than by the route. Requires its path.
std::optional<Costs> find_costs(Explorer& explorer, const Route& route);
/// These show infinitely many walks, and a walk that never ends.
std::optional<WalkProof> find_loop(Explorer& explorer);
std::optional<WalkProof> find_trap(Explorer& explorer);

}  // namespace jugada::frog::walk_proof
