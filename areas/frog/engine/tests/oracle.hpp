#pragma once

/// Provides seeded frogs, and the plain searches that the engines are compared with.

#include <map>
#include <string>
#include <vector>

#include "jugada/core/random.hpp"
#include "jugada/frog/frog.hpp"

namespace jugada::frog {

/// Starts and regions lie within this distance of the origin along each axis.
int radius_for(std::size_t dimension);
Vector random_point(Random& random, std::size_t dimension, int largest);

/// Returns a frog of any regime, and now and then with the zero jump or with all its jumps in a hyperplane. It has no
/// walls or limit.
Frog random_frog(Random& random, std::size_t dimension);
/// Gives it a small `stay` and something to avoid. Requires a start within 2 of the origin.
void add_walls(Frog& frog, Random& random);
/// Returns a piecewise-linear or curved region within the radius, which is written as `radius`.
std::string random_region(Random& random, std::size_t dimension, const std::string& radius, bool may_curve);
std::string describe(const Frog& frog);

/// Returns the fewest jumps to each reachable point within `radius`, by a search that ignores the limit. By the
/// Steinitz lemma, no walk needs to stray further than 2·d times the longest jump. Walls have to keep the frog within
/// the radius.
std::map<Vector, int> distances(const Frog& frog, int radius);

/// Returns the number of walks to each point, for 0 to `jumps` jumps. A walk does not go on from a point of `stops`.
std::vector<std::map<Vector, Int>> walks_by_length(const Frog& frog, int jumps, const Places& stops = {});

/// Returns the points within `radius` at which the frog can end, its limit included.
std::vector<Vector> ends(const Frog& frog, int radius);

}  // namespace jugada::frog
