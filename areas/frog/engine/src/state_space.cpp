#include "state_space.hpp"

#include <algorithm>
#include <cstdlib>
#include <limits>
#include <numeric>
#include <utility>

#include "jugada/core/error.hpp"
#include "jugada/messages/frog.hpp"

namespace jugada::frog {
namespace {

using lattice::Interval;
using lattice::RowView;

/// Requires a vector of the lattice of the basis.
Vector coordinates_of(const Vector& vector, const lattice::Lattice& of_basis) {
  Vector coordinates(of_basis.basis().size());
  const Combination combination = of_basis.express(vector).value();
  for (const auto& [axis, times] : combination) {
    coordinates[axis] = times;
  }
  return coordinates;
}

Cells allowed_cells(const SearchProblem& problem, Budget& budget) {
  return cells_of(problem.frog.stay.value_or(Region()), problem.horizon, budget);
}

/// A region that rounds has to be bounded, and only its allowed points are ever asked about.
Membership membership_of(const Places& places, const SearchProblem& problem, Budget& budget) {
  if (!places.region || !rounds(places.region->condition)) {
    return {places, problem.frog.dimension(), budget};
  }
  const Region allowed{{.kind = Expression::Kind::all,
                        .operands = {problem.frog.stay.value_or(Region()).condition, places.region->condition}}};
  return {cells_of(allowed, problem.horizon, budget), budget};
}

/// Returns the highest value of one coordinate, or of its opposite, in all the parts and within the limit on the jumps.
std::optional<Int> farthest(const Vector& form, const std::vector<Polyhedron>& parts, const std::vector<Vector>& jumps,
                            const std::optional<JumpLimit>& limit, Budget& budget) {
  std::optional<Int> bound = 0;
  for (auto part = parts.begin(); bound && part != parts.end(); ++part) {
    const std::optional<Int> highest = part->highest(form, budget);
    bound = highest ? std::max(bound, highest) : std::nullopt;
  }
  if (limit) {
    Int longest = 0;
    std::ranges::for_each(jumps, [&](const Vector& jump) { longest = std::max(longest, lattice::dot(form, jump)); });
    longest *= limit->jumps.value();
    bound = std::min(bound.value_or(longest), longest);
  }
  return bound;
}

}  // namespace

SearchProblem::SearchProblem(const Frog& rules, Places sought, bool has_clock, Budget& budget)
    : frog(has_clock ? with_clock(rules, false) : rules),
      semigroup(frog, budget),
      targets(std::move(sought)),
      cone_(semigroup.cone()) {
  if (has_clock) {
    const Int& last = rules.limit->jumps.value();
    final_time = rules.limit->is_exact ? rules.limit->jumps : std::nullopt;
    const Vector clock = lattice::unit_vector(frog.dimension(), rules.dimension());
    Polyhedron on_time = cone_;
    on_time.cut(clock, {final_time.value_or(0), last});
    cone_.cut(clock, {0, last});
    goals = on_time.is_empty(budget) ? Cells() : cells_of(targets, on_time, budget);
  } else {
    goals = cells_of(targets, cone_, budget);
  }
  look_ahead(budget);
}

void SearchProblem::look_ahead(Budget& budget) {
  // No jump lowers the form of a facet, so a walk that has passed its highest value on the goals is lost.
  horizon = cone_;
  std::vector<Vector> forms = semigroup.facets();
  if (forms.size() > 1) {
    forms.push_back(semigroup.height());
  }
  for (const Vector& form : forms) {
    std::optional<Int> most = lattice::dot(form, frog.start);
    for (auto goal = goals.begin(); most && goal != goals.end(); ++goal) {
      const std::optional<Int> highest = goal->polyhedron.highest(form, budget);
      most = highest ? std::max(most, highest) : std::nullopt;
    }
    if (most) {
      horizon.cut({lattice::negated(form), *most});
    }
  }
}

StateSpace::StateSpace(const SearchProblem& problem, Budget& budget)
    : budget_(budget),
      start_(problem.frog.start),
      steps_(problem.frog.jumps, start_.size()),
      inside_(allowed_cells(problem, budget), budget),
      avoided_(membership_of(problem.frog.avoid, problem, budget)),
      targets_(membership_of(problem.targets, problem, budget)),
      final_time_(problem.final_time ? std::optional(FastInt(*problem.final_time)) : std::nullopt),
      table_(start_.size(), budget),
      scratch_(start_.size()),
      size_(lay_out(problem)),
      far_to_near_(jumps()),
      marks_(size_, budget) {
  std::iota(far_to_near_.begin(), far_to_near_.end(), 0);
  if (is_grid()) {
    std::ranges::stable_sort(far_to_near_, {}, [&](std::uint32_t jump) { return -std::abs(shifts_[jump]); });
  }
}

/// Sets up the grid if there can be one, and returns its size.
std::uint32_t StateSpace::lay_out(const SearchProblem& problem) {
  basis_ = problem.semigroup.sums().short_basis(budget_);
  const lattice::Lattice of_basis(basis_, start_.size(), budget_);
  std::vector<Vector> jumps;
  jumps.reserve(problem.frog.jumps.size());
  for (const Vector& jump : problem.frog.jumps) {
    jumps.push_back(coordinates_of(jump, of_basis));
  }
  std::vector<Polyhedron> parts;
  for (const Cell& cell : allowed_cells(problem, budget_)) {
    if (Polyhedron part = in_basis(cell.polyhedron, start_, basis_); !part.is_empty(budget_)) {
      parts.push_back(std::move(part));
    }
  }
  for (std::size_t axis = 0; axis < basis_.size(); ++axis) {
    const Vector form = lattice::unit_vector(basis_.size(), axis);
    const std::optional<Int> high = farthest(form, parts, jumps, problem.frog.limit, budget_);
    const std::optional<Int> depth = farthest(lattice::negated(form), parts, jumps, problem.frog.limit, budget_);
    if (!high || !depth) {
      return 0;
    }
    box_.push_back({-*depth, *high});
  }
  const auto fits = [&](const Vector& jump) {
    return std::ranges::equal(jump, box_,
                              [](const Int& entry, const Interval& side) { return abs(entry) < side.length(); });
  };
  Vector margins(basis_.size());
  for (const Vector& jump : jumps) {
    for (std::size_t axis = 0, axes = fits(jump) ? jump.size() : 0; axis < axes; ++axis) {
      margins[axis] = std::max<Int>(margins[axis], abs(jump[axis]));
    }
  }
  Vector strides(basis_.size() + 1, 1);
  Vector corner = start_;
  for (std::size_t axis = basis_.size(); axis-- > 0;) {
    strides[axis] = strides[axis + 1] * (box_[axis].length() + 2 * margins[axis]);
    lattice::add_multiple(corner, box_[axis].low - margins[axis], basis_[axis]);
  }
  if (strides.front() >= to_int(kBlocked)) {
    return 0;
  }
  const auto word = [](const Int& number) { return static_cast<std::uint32_t>(to_int64(number).value()); };
  std::ranges::transform(strides, std::back_inserter(strides_), word);
  std::ranges::transform(margins, std::back_inserter(margins_), word);
  strides.erase(strides.begin());
  for (const Vector& jump : jumps) {
    shifts_.push_back(fits(jump) ? to_int64(lattice::dot(jump, strides)).value() : kTooLong);
  }
  axes_ = lattice::Matrix(basis_, start_.size());
  corner_ = lattice::to_row(corner);
  return strides_.front();
}

/// The view is valid until the next call. It is empty for a state in the margin of the grid.
RowView StateSpace::row_of(State state) {
  if (!is_grid()) {
    return table_[state];
  }
  std::ranges::copy(corner_, scratch_.begin());
  for (std::size_t axis = 0; axis < margins_.size(); ++axis) {
    const std::uint32_t place = state / strides_[axis + 1];
    if (place < margins_[axis] || std::uint64_t{place + margins_[axis]} * strides_[axis + 1] >= strides_[axis]) {
      return {};
    }
    state -= place * strides_[axis + 1];
    lattice::add_multiple(scratch_, place, axes_[axis]);
  }
  return scratch_;
}

std::uint8_t StateSpace::classify(RowView point) {
  if (point.empty() || !inside_.contains(point) || avoided_.contains(point)) {
    return kClassified;
  }
  budget_.spend(16 + point.front().heap_bytes());
  if (++states_ > (is_grid() ? kMostGridStates : kMostScatteredStates)) {
    throw LimitReached(Limit::size, is_grid() ? messages::frog::too_many_states(kMostGridStates)
                                              : messages::frog::open_search(kMostScatteredStates));
  }
  if (!targets_.contains(point)) {
    return kClassified | allowed;
  }
  return kClassified | allowed | target | (!final_time_ || point.back() == *final_time_ ? goal : 0);
}

State StateSpace::admit_to_table(RowView point) {
  if (const std::optional<State> known = table_.find(point)) {
    return *known;
  }
  const std::uint8_t marks = classify(point);
  if ((marks & allowed) == 0) {
    return kBlocked;
  }
  const State state = table_.insert(point);
  marks_[state] = marks;
  return state;
}

RowView StateSpace::moved(State from, std::size_t jump, Way way) {
  budget_.spend(16);
  std::ranges::copy(table_[from], scratch_.begin());
  lattice::add_multiple(scratch_, way == Way::forwards ? 1 : -1, steps_[jump]);
  return scratch_;
}

State StateSpace::find(const Vector& point) {
  if (!is_grid()) {
    return admit_to_table(lattice::to_row(point));
  }
  const Vector place = coordinates_of(lattice::difference(point, start_), {basis_, start_.size(), budget_});
  State state = 0;
  for (std::size_t axis = 0; axis < place.size(); ++axis) {
    if (place[axis] < box_[axis].low || place[axis] > box_[axis].high) {
      return kBlocked;
    }
    state += static_cast<State>(to_int64(place[axis] - box_[axis].low).value() + margins_[axis]) * strides_[axis + 1];
  }
  return admit(state);
}

std::int64_t most_jumps(const Frog& frog) {
  constexpr std::int64_t kAny = std::numeric_limits<std::int64_t>::max();
  return frog.limit ? to_int64(frog.limit->jumps.value()).value_or(kAny) : kAny;
}

}  // namespace jugada::frog
