#include "walk_proofs/target_cases.hpp"

#include <algorithm>
#include <functional>
#include <set>
#include <span>
#include <utility>

#include "rule_walks/algebra.hpp"

namespace jugada::frog::walk_proof {
namespace {

constexpr std::size_t kMostCases = 8;

Cases cases_at(std::span<const Value> positions, const Value& start) {
  const std::size_t size = features_of(start)->size();
  std::vector<Case> cases;
  for (const Value& position : positions) {
    const std::optional<Vector> features = features_of(position);
    if (!features || position.kind() != start.kind() || features->size() != size || cases.size() == kMostCases) {
      return std::nullopt;
    }
    Case& point = cases.emplace_back(Case{.values = *features, .moduli = Vector(size), .position = position});
    while (point.forms.size() < size) {
      point.forms.push_back(lattice::unit_vector(size, point.forms.size()));
    }
  }
  return cases;
}

Case both_of(const Case& first, const Case& second) {
  Case both{first.forms, first.values, first.moduli};
  both.forms.insert(both.forms.end(), second.forms.begin(), second.forms.end());
  both.values.insert(both.values.end(), second.values.begin(), second.values.end());
  both.moduli.insert(both.moduli.end(), second.moduli.begin(), second.moduli.end());
  return both;
}

class TestReader {
 public:
  explicit TestReader(const Explorer& explorer)
      : start_(explorer.walk.starts[0]),
        size_(features_of(start_)->size()),
        algebra_(*explorer.walk.rule, true, explorer.budget) {
    start_.is(rules::Kind::bag) ? void(algebra_.unknowns[rules::kPosition]) : algebra_.stand_at_any_point(start_);
    algebra_.unknowns[rules::kStuck];
  }

  Cases read(const rules::Expression& test) {
    const std::vector<rules::Expression>& parts = test.operands;
    switch (test.op) {
      case Op::equal:
        if (is_the_position(parts[0]) && parts[1].value) {
          return cases_at({&*parts[1].value, 1}, start_);
        }
        return parts[0].op == Op::remainder
                   ? congruence(gap_of(parts[0].operands[0], parts[1]), parts[0].operands[1].value)
                   : where(gap_of(parts[0], parts[1]), 0);
      case Op::is_even:
      case Op::is_odd: return where(gap_of(parts[0], rules::make_constant(Value(test.op == Op::is_odd ? 1 : 0))), 2);
      case Op::divides: return congruence(gap_of(parts[1], rules::make_constant(Value(0))), parts[0].value);
      case Op::conjunction: return all_of(parts);
      case Op::disjunction: return any_of(parts);
      default: return where(std::nullopt, 0);
    }
  }

 private:
  static bool is_the_position(const rules::Expression& part) {
    return part.op == Op::variable && part.slot == rules::kPosition;
  }

  std::optional<Terms> terms_of(const rules::Expression& part) {
    const bool is_feature = start_.is(rules::Kind::bag) && (part.op == Op::sum || part.op == Op::size) &&
                            part.operands.size() == 1 && is_the_position(part.operands[0]);
    return is_feature ? Terms{{{part.op == Op::sum ? 0U : 1U}, 1}} : algebra_.of(part).number();
  }

  /// Returns the left side less the right, as coefficients and then a constant, if that is linear and not constant.
  std::optional<Vector> gap_of(const rules::Expression& left, const rules::Expression& right) {
    Vector row(size_ + 1);
    const Terms gap = combined(Op::subtract, terms_of(left), terms_of(right)).value_or(Terms());
    for (const auto& [monomial, coefficient] : gap) {
      if (monomial.size() > 1 || (!monomial.empty() && monomial[0] >= size_)) {
        return std::nullopt;
      }
      row[monomial.empty() ? size_ : monomial[0]] = coefficient.get_num();
    }
    return lattice::lead(row) < size_ ? std::optional(row) : std::nullopt;
  }

  /// Returns the case in which the gap is a multiple of the modulus. With no gap, that is every position.
  static Cases where(const std::optional<Vector>& gap, const Int& modulus) {
    if (!gap) {
      return std::vector<Case>(1);
    }
    const Vector row = lattice::with_positive_lead(*gap);
    const Int value = modulus == 0 ? Int(-row.back()) : floor_mod(-row.back(), modulus);
    return std::vector{Case{{Vector(row.begin(), row.end() - 1)}, {value}, {modulus}}};
  }

  static Cases congruence(const std::optional<Vector>& gap, const std::optional<Value>& modulus) {
    return modulus && modulus->is_integer() && modulus->sign() > 0 ? where(gap, modulus->exact().get_num())
                                                                   : where(std::nullopt, 0);
  }

  Cases any_of(const std::vector<rules::Expression>& parts) {
    std::vector<Case> cases;
    for (const rules::Expression& part : parts) {
      const Cases more = read(part);
      if (!more || cases.size() + more->size() > kMostCases) {
        return std::nullopt;
      }
      cases.insert(cases.end(), more->begin(), more->end());
    }
    return cases;
  }

  Cases all_of(const std::vector<rules::Expression>& parts) {
    std::vector<Case> cases(1);
    std::set<Vector> bounds;
    for (const rules::Expression& part : parts) {
      Cases more = read(part);
      // A region states an equation as two opposite bounds.
      if (const auto gap = part.op == Op::greater_equal ? gap_of(part.operands[0], part.operands[1]) : std::nullopt) {
        more = bounds.contains(lattice::negated(*gap)) ? where(gap, 0) : more;
        bounds.insert(*gap);
      }
      if (!more || cases.size() * more->size() > kMostCases) {
        return std::nullopt;
      }
      for (const Case& first : std::exchange(cases, {})) {
        std::ranges::for_each(*more, [&](const Case& second) { cases.push_back(both_of(first, second)); });
      }
    }
    return cases;
  }

  const Value& start_;
  std::size_t size_;
  Algebra algebra_;
};

}  // namespace

std::optional<Vector> features_of(const Value& position) {
  if (!position.is(rules::Kind::bag)) {
    return as_point(position);
  }
  Vector features(2);
  for (const Value& item : position.items()) {
    if (!item.is_integer()) {
      return std::nullopt;
    }
    features = {features[0] + item.exact().get_num(), features[1] + 1};
  }
  return features;
}

Cases target_cases(const Explorer& explorer) {
  if (!explorer.listed_targets().empty()) {
    return cases_at(explorer.listed_targets(), explorer.walk.starts[0]);
  }
  return explorer.walk.target ? TestReader(explorer).read(*explorer.walk.target) : std::nullopt;
}

Cases cases_with_the_sum(Explorer& explorer) {
  const RuleWalk& walk = explorer.walk;
  const Vector start = *features_of(walk.starts[0]);
  constexpr int kMostPoints = 6000;
  const Int sum = lattice::dot(Vector(start.size(), 1), start);
  if (!as_point(walk.starts[0]) || !walk.target || !walk.listed_targets.empty() || walk.rule->modulus ||
      walk.rule->allows_fractions || walk.target->uses(rules::kStuck) || start.size() < 2 ||
      std::ranges::min(start) < 0 || sum > kMostPoints) {
    return std::nullopt;
  }
  Int points;
  const auto dividers = static_cast<unsigned>(start.size() - 1);
  mpz_bin_uiui(points.get_mpz_t(), sum.get_ui() + dividers, dividers);
  std::vector<Value> targets;
  Vector point(start.size());
  const auto stays_natural = [](const Explorer::Step& step) {
    return !step.is_allowed || std::ranges::min(*as_point(step.to)) >= 0;
  };
  const std::function<bool(std::size_t, const Int&)> fill = [&](std::size_t axis, const Int& left) {
    if (axis + 1 == point.size()) {
      point[axis] = left;
      const Value position = as_position(point);
      const bool is_allowed = explorer.is_allowed(position);
      targets.insert(targets.end(), is_allowed && explorer.is_target(position) ? 1 : 0, position);
      return !is_allowed || std::ranges::all_of(explorer.steps(position), stays_natural);
    }
    for (point[axis] = left; point[axis] >= 0 && fill(axis + 1, left - point[axis]);) {
      --point[axis];
    }
    return point[axis] < 0;
  };
  return points <= kMostPoints && fill(0, sum) ? cases_at(targets, walk.starts[0]) : std::nullopt;
}

}  // namespace jugada::frog::walk_proof
