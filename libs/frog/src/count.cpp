#include "jugada/frog/count.hpp"

#include <algorithm>

#include "group.hpp"
#include "jugada/core/error.hpp"
#include "jugada/messages/frog.hpp"
#include "pieces.hpp"

namespace jugada::frog {

namespace say = messages::frog;

CountAnswer count(const Problem& problem, Budget& budget) {
  if (problem.start.size() > 2) {
    throw LimitReached(Limit::unsupported, say::beyond_the_plane(problem.start.size()));
  }
  if (problem.region.has_parameter()) {
    throw LimitReached(Limit::unsupported, say::no_formulas());
  }
  if (!problem.region.is_piecewise_linear()) {
    throw LimitReached(Limit::unsupported, say::curved_region());
  }
  CountAnswer answer{.proof = prove_group(problem.jumps, problem.start.size(), budget)};
  answer.points = count_in(pieces_of(problem.region, chart_of(problem, answer.proof), budget), budget);
  return answer;
}

std::vector<Vector> list_points(const Problem& problem, const CountAnswer& answer, Budget& budget) {
  if (!answer.points || *answer.points > to_int(kMostListed)) {
    throw LimitReached(Limit::size, say::too_many_to_list(kMostListed));
  }
  const Chart chart = chart_of(problem, answer.proof);
  std::vector<Vector> points = points_in(pieces_of(problem.region, chart, budget), chart, kMostListed, budget);
  std::ranges::sort(points);
  return points;
}

std::vector<Vector> unit_steps(std::size_t dimension) {
  std::vector<Vector> steps;
  for (std::size_t axis = 0; axis < dimension; ++axis) {
    for (const int sign : {1, -1}) {
      steps.emplace_back(dimension)[axis] = sign;
    }
  }
  return steps;
}

}  // namespace jugada::frog
