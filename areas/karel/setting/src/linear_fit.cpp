#include "linear_fit.hpp"

#include <algorithm>
#include <numeric>
#include <set>

namespace jugada::karel {

std::optional<LinearRule> fit_line(Quantity base, const std::vector<std::array<std::int64_t, 2>>& points,
                                   std::size_t least_values) {
  std::set<std::int64_t> values;
  for (const auto& point : points) {
    values.insert(point[1]);
  }
  if (values.size() < least_values) {
    return std::nullopt;
  }
  const auto [first, last] = std::ranges::minmax(points);
  if (first[0] == last[0]) {
    return std::nullopt;
  }
  const std::int64_t common = std::gcd(last[0] - first[0], last[1] - first[1]);
  LinearRule rule{.base = base, .factor = (last[1] - first[1]) / common, .divisor = (last[0] - first[0]) / common};
  rule.offset = first[1] * rule.divisor - rule.factor * first[0];
  const bool holds = std::ranges::all_of(points, [&](const auto& point) {
    return (point[1] - first[1]) * rule.divisor == rule.factor * (point[0] - first[0]);
  });
  return holds ? std::optional(rule) : std::nullopt;
}

}  // namespace jugada::karel
