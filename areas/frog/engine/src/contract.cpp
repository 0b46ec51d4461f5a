#include "contract.hpp"

#include <algorithm>
#include <functional>

namespace jugada::frog {
namespace {

bool have_dimension(const std::vector<Vector>& points, std::size_t dimension) {
  return std::ranges::all_of(points, [&](const Vector& point) { return point.size() == dimension; });
}

bool has_repeats(const std::vector<Vector>& points) {
  std::vector<const Vector*> sorted(points.size());
  std::ranges::transform(points, sorted.begin(), [](const Vector& point) { return &point; });
  const auto value = [](const Vector* point) -> const Vector& { return *point; };
  std::ranges::sort(sorted, std::less<>(), value);
  return std::ranges::adjacent_find(sorted, std::equal_to<>(), value) != sorted.end();
}

void expect_fixed(const std::optional<Region>& region, std::size_t dimension) {
  expects(!region || (region->dimension() <= dimension && !region->has_parameter()),
          "region.dimension() <= frog.dimension() && !region.has_parameter()");
}

}  // namespace

void expect_valid(const Frog& frog, bool allows_n) {
  // A frog that has its clock already has no limit, and one more coordinate.
  expects(frog.dimension() >= 1 && frog.dimension() <= kMostDimensions + (frog.limit ? 0 : 1),
          "1 <= frog.dimension() <= kMostDimensions");
  expects(!frog.jumps.empty(), "!frog.jumps.empty()");
  expects(have_dimension(frog.jumps, frog.dimension()), "frog.jumps[i].size() == frog.start.size()");
  expects(!has_repeats(frog.jumps), "frog.jumps[i] != frog.jumps[k]");
  expects(!frog.limit || (frog.limit->jumps ? *frog.limit->jumps >= 0 : allows_n), "frog.limit->jumps >= 0");
  expect_fixed(frog.stay, frog.dimension());
  expect_valid(frog.avoid, frog.dimension());
  expects(frog.allows(frog.start), "frog.allows(frog.start)");
}

void expect_valid(const Places& places, std::size_t dimension) {
  expect_fixed(places.region, dimension);
  expects(have_dimension(places.points, dimension), "points[i].size() == frog.dimension()");
  expects(std::ranges::adjacent_find(places.points, std::greater_equal<>()) == places.points.end(),
          "points[i] < points[i + 1]");
}

}  // namespace jugada::frog
