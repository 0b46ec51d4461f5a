#include "arguments/triangular.hpp"

#include <algorithm>
#include <map>
#include <optional>
#include <utility>

#include "arguments/forms.hpp"
#include "arguments/sides.hpp"
#include "jugada/core/error.hpp"
#include "jugada/frog/verify.hpp"
#include "semigroup.hpp"

namespace jugada::frog::argument {
namespace {

using lattice::dot;

constexpr int kLongestJump = 5000;

/// Holds integer coordinates, and the vectors that change one of them by 1 and leave the others alone.
struct Frame {
  Points forms;
  Points vectors;
};

/// Returns the variables; in the plane, also each form that can be solved for one variable, with the other.
std::vector<Frame> frames_of(std::size_t dimension) {
  if (dimension != 2) {
    return {{as_they_are(dimension).basis, as_they_are(dimension).basis}};
  }
  std::vector<Frame> frames;
  for (const Vector& form : small_forms(2)) {
    if (abs(form[1]) == 1) {
      frames.push_back({{form, {1, 0}}, {{0, form[1]}, {1, -form[0] * form[1]}}});
    } else if (form[0] == 1) {
      frames.push_back({{form, {0, 1}}, {{1, 0}, {-form[1], 1}}});
    }
  }
  return frames;
}

/// Whether the invariant says of a combination of `missing` only that its first multiple is one of `step`.
bool forces(const lattice::Congruence& invariant, const Points& missing, const Int& step) {
  const Int first = dot(invariant.coefficients, missing.front());
  const Int& modulus = invariant.modulus;
  return std::all_of(missing.begin() + 1, missing.end(),
                     [&](const Vector& rest) { return invariant.holds_for(rest); }) &&
         (modulus == 0 ? first != 0 && step == 0 : modulus / gcd(modulus, first) == step);
}

class Planner {
 public:
  Planner(const Points& jumps, const Frame& frame, Budget& budget) : jumps_(jumps), frame_(frame) {
    Points framed;
    std::ranges::for_each(jumps, [&](const Vector& jump) { framed.push_back(in_frame(jump)); });
    rows_ = lattice::Lattice(framed, frame.forms.size(), budget).basis();
  }

  std::optional<Triangular> plan(Points forms) const {
    if (frame_.forms.size() == 2 && !rows_.empty()) {
      // In the plane, the form that the first row leaves alone is always an invariant that serves.
      Vector normal(2);
      lattice::add_multiple(normal, rows_[0][1], frame_.forms[0]);
      lattice::add_multiple(normal, -rows_[0][0], frame_.forms[1]);
      add_form(forms, normal);
    }
    Triangular plan;
    for (std::size_t place = 0; place < frame_.forms.size(); ++place) {
      Triangular::Stage& stage = plan.stages.emplace_back(stage_at(place));
      if (stage.step == 1) {
        continue;
      }
      const auto invariant_of = [&](const Vector& form) {
        return lattice::Congruence{form, common_step(jumps_, form)};
      };
      const auto form = std::ranges::find_if(forms, [&](const Vector& each) {
        return place == 0 ? each == stage.form : forces(invariant_of(each), stage.missing, stage.step);
      });
      if (form == forms.end()) {
        return std::nullopt;
      }
      stage.invariant = plan.invariants.size();
      plan.invariants.push_back(invariant_of(*form));
    }
    return plan;
  }

 private:
  Vector in_frame(const Vector& move) const {
    Vector framed;
    std::ranges::for_each(frame_.forms, [&](const Vector& form) { framed.push_back(dot(form, move)); });
    return framed;
  }

  Triangular::Stage stage_at(std::size_t place) const {
    const auto first = frame_.vectors.begin() + static_cast<std::ptrdiff_t>(place);
    Triangular::Stage stage{.form = frame_.forms[place], .missing = {first, frame_.vectors.end()}};
    const auto row = std::ranges::find(rows_, place, lattice::lead);
    if (row == rows_.end()) {
      return stage;
    }
    stage.step = (*row)[place];
    for (const Vector& jump : with_opposites(jumps_)) {
      if (const Vector framed = in_frame(jump); lattice::lead(framed) == place && framed[place] == stage.step) {
        stage.trip.vector = jump;
        return stage;
      }
    }
    stage.trip.vector.resize(row->size());
    for (std::size_t axis = 0; axis < row->size(); ++axis) {
      lattice::add_multiple(stage.trip.vector, (*row)[axis], frame_.vectors[axis]);
    }
    return stage;
  }

  const Points& jumps_;
  const Frame& frame_;
  Points rows_;  // They are the Hermite basis of the jumps, in the frame.
};

/// Short forms count most, and then a first trip that is a jump.
Int cost_of(const Triangular& plan, const Points& jumps) {
  const Triangular::Stage& first = plan.stages.front();
  Int cost = size_of(first.form) + (std::ranges::count(with_opposites(jumps), first.trip.vector) > 0 ? 0 : 2);
  for (const lattice::Congruence& invariant : plan.invariants) {
    cost += 2 * size_of(invariant.coefficients) - 1;
  }
  return cost;
}

}  // namespace

std::vector<Triangular> triangular_plans(const Frog& frog, Budget& budget) {
  const auto is_long = [](const Vector& jump) { return size_of(jump) > kLongestJump; };
  if (frog.jumps.size() > kMostJumpsChecked || frog.dimension() > 4 || std::ranges::any_of(frog.jumps, is_long) ||
      std::ranges::all_of(frog.jumps, lattice::is_zero) || regime_of(frog, budget) != Regime::group) {
    return {};
  }
  const Points forms = small_forms(frog.dimension());
  std::multimap<Int, Triangular> by_cost;
  for (const Frame& frame : frames_of(frog.dimension())) {
    if (const std::optional<Triangular> plan = Planner(frog.jumps, frame, budget).plan(forms)) {
      by_cost.emplace(cost_of(*plan, frog.jumps), *plan);
    }
  }
  std::vector<Triangular> plans;
  std::ranges::for_each(by_cost, [&](auto& entry) { plans.push_back(std::move(entry.second)); });
  return plans;
}

Triangular with_sums(Triangular plan, const Frog& frog, Budget& budget) {
  const Semigroup semigroup(frog, budget);
  const auto sum_for = [&](const Vector& move) {
    Combination sum = semigroup.trip(move, frog.dimension() <= 2 ? lattice::Goal::fewest : lattice::Goal::any).value();
    ensure(displacement(frog.jumps, sum) == move, "the jumps of a trip add up to it");
    return sum;
  };
  for (Triangular::Stage& stage : plan.stages) {
    if (stage.step != 0) {
      stage.trip.plus = sum_for(stage.trip.vector);
      stage.trip.minus = sum_for(lattice::negated(stage.trip.vector));
    }
  }
  return plan;
}

std::optional<Triangular> find_triangular(const Frog& frog, Budget& budget) {
  const std::vector<Triangular> plans = triangular_plans(frog, budget);
  return plans.empty() ? std::nullopt : std::optional(with_sums(plans.front(), frog, budget));
}

}  // namespace jugada::frog::argument
