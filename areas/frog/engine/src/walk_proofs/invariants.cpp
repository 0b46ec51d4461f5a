/// Finds linear forms that every move keeps, exactly or modulo a number, and that no target has.

#include <algorithm>
#include <functional>
#include <map>
#include <set>

#include "jugada/core/text.hpp"
#include "jugada/frog/notation.hpp"
#include "walk_proofs/finders.hpp"

namespace jugada::frog::walk_proof {
namespace {

constexpr std::size_t kMostCases = 8;

/// Describes some targets, on each of which every form has its value.
struct Case {
  std::vector<Vector> forms;
  Vector values;
  std::optional<Value> position;
};
using Cases = std::optional<std::vector<Case>>;

/// Returns the coordinates of a point, or the sum and the size of a bag of integers.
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

Terms form_terms(const Vector& form) {
  Terms terms;
  for (std::size_t axis = 0; axis < form.size(); ++axis) {
    add_terms(terms, {{{axis}, 1}}, form[axis]);
  }
  return terms;
}

class InvariantFinder {
 public:
  InvariantFinder(Explorer& explorer, const Changes& changes, Vector start)
      : explorer_(explorer),
        walk_(explorer.walk),
        changes_(changes),
        start_(std::move(start)),
        is_of_bag_(walk_.starts[0].is(rules::Kind::bag)),
        algebra_(*walk_.rule, true, explorer.budget) {
    is_of_bag_ ? void(algebra_.unknowns[rules::kPosition]) : algebra_.stand_at_any_point(walk_.starts[0]);
  }

  std::optional<Invariants> find() && {
    if (!explorer_.listed_targets().empty()) {
      return exclude(cases_at(explorer_.listed_targets()));
    }
    if (!walk_.target) {
      return std::nullopt;
    }
    algebra_.unknowns[rules::kStuck];
    if (std::optional<Invariants> found = exclude(cases_of(*walk_.target))) {
      return found;
    }
    std::optional<Invariants> found = exclude(cases_with_the_sum());
    if (found) {
      found->sum = lattice::dot(Vector(start_.size(), 1), start_);
    }
    return found;
  }

 private:
  struct Candidate {
    Vector form;
    Int modulus;
    Int step;

    friend bool operator==(const Candidate&, const Candidate&) = default;
  };

  Cases cases_at(std::span<const Value> positions) const {
    std::vector<Case> cases;
    for (const Value& position : positions) {
      const std::optional<Vector> features = features_of(position);
      if (!features || position.kind() != walk_.starts[0].kind() || features->size() != start_.size() ||
          cases.size() == kMostCases) {
        return std::nullopt;
      }
      Case& point = cases.emplace_back(Case{.values = *features, .position = position});
      while (point.forms.size() < start_.size()) {
        point.forms.push_back(lattice::unit_vector(start_.size(), point.forms.size()));
      }
    }
    return cases;
  }

  std::optional<Terms> side(const rules::Expression& expression) {
    const bool is_feature = is_of_bag_ && (expression.op == Op::sum || expression.op == Op::size) &&
                            expression.operands.size() == 1 && expression.operands[0].op == Op::variable &&
                            expression.operands[0].slot == rules::kPosition;
    return is_feature ? Terms{{{expression.op == Op::sum ? 0U : 1U}, 1}} : algebra_.of(expression).number();
  }

  /// Returns the left side less the right, as coefficients and then a constant, if that is linear.
  std::optional<Vector> gap_of(const rules::Expression& comparison) {
    const std::optional<Terms> gap = combined(Op::subtract, side(comparison.operands[0]), side(comparison.operands[1]));
    Vector row(start_.size() + 1);
    for (const auto& [monomial, coefficient] : gap.value_or(Terms())) {
      if (monomial.size() > 1 || (!monomial.empty() && monomial[0] >= start_.size())) {
        return std::nullopt;
      }
      row[monomial.empty() ? start_.size() : monomial[0]] = coefficient.get_num();
    }
    return lattice::lead(row) < start_.size() ? std::optional(row) : std::nullopt;
  }

  static Case equation_case(const Vector& gap) {
    const Vector row = lattice::with_positive_lead(gap);
    return {{Vector(row.begin(), row.end() - 1)}, {Int(-row.back())}};
  }

  /// The cases cover all the positions that pass the test. What is no linear equation is left out of them.
  Cases cases_of(const rules::Expression& test) {
    const std::vector<rules::Expression>& parts = test.operands;
    if (test.op == Op::equal && parts[0].op == Op::variable && parts[0].slot == rules::kPosition && parts[1].value) {
      return cases_at({&*parts[1].value, 1});
    }
    if (test.op == Op::equal) {
      const std::optional<Vector> gap = gap_of(test);
      return std::vector{gap ? equation_case(*gap) : Case()};
    }
    std::vector<Case> cases(test.op == Op::disjunction ? 0 : 1);
    std::set<Vector> bounds;
    for (std::size_t at = 0; (test.op == Op::conjunction || test.op == Op::disjunction) && at < parts.size(); ++at) {
      Cases more = cases_of(parts[at]);
      if (!more || cases.size() * more->size() > kMostCases) {
        return std::nullopt;
      }
      if (test.op == Op::disjunction) {
        cases.insert(cases.end(), more->begin(), more->end());
        continue;
      }
      // A region states an equation as two opposite bounds.
      if (const auto gap = parts[at].op == Op::greater_equal ? gap_of(parts[at]) : std::nullopt) {
        more = bounds.contains(lattice::negated(*gap)) ? std::vector{equation_case(*gap)} : more;
        bounds.insert(*gap);
      }
      for (const Case& first : std::exchange(cases, {})) {
        for (const Case& second : *more) {
          Case& both = cases.emplace_back(Case{first.forms, first.values});
          both.forms.insert(both.forms.end(), second.forms.begin(), second.forms.end());
          both.values.insert(both.values.end(), second.values.begin(), second.values.end());
        }
      }
    }
    return cases;
  }

  /// Lists the targets that have the start's sum and no negative coordinate, if no allowed move leaves such points.
  Cases cases_with_the_sum() {
    constexpr int kMostPoints = 6000;
    const Int sum = lattice::dot(Vector(start_.size(), 1), start_);
    const auto keeps_sum = [&](const Displacement& move) { return change(Vector(start_.size(), 1), move) == Terms(); };
    if (is_of_bag_ || walk_.rule->modulus || walk_.rule->allows_fractions || walk_.target->uses(rules::kStuck) ||
        start_.size() < 2 || std::ranges::min(start_) < 0 || sum > kMostPoints ||
        !std::ranges::all_of(changes_.displacements.moves, keeps_sum)) {
      return std::nullopt;
    }
    Int points;
    mpz_bin_uiui(points.get_mpz_t(), sum.get_ui() + start_.size() - 1, start_.size() - 1);
    std::vector<Value> targets;
    Vector point(start_.size());
    const auto stays_natural = [](const Explorer::Step& step) {
      return !step.is_allowed || std::ranges::min(*as_point(step.to)) >= 0;
    };
    const std::function<bool(std::size_t, const Int&)> fill = [&](std::size_t axis, const Int& left) {
      if (axis + 1 == point.size()) {
        point[axis] = left;
        const Value position = as_position(point);
        const bool is_allowed = explorer_.is_allowed(position);
        targets.insert(targets.end(), is_allowed && explorer_.is_target(position) ? 1 : 0, position);
        return !is_allowed || std::ranges::all_of(explorer_.steps(position), stays_natural);
      }
      for (point[axis] = left; point[axis] >= 0 && fill(axis + 1, left - point[axis]);) {
        --point[axis];
      }
      return point[axis] < 0;
    };
    return points <= kMostPoints && fill(0, sum) ? cases_at(targets) : std::nullopt;
  }

  static std::optional<Terms> change(const Vector& form, const Displacement& move) {
    Terms sum;
    for (std::size_t axis = 0; axis < form.size(); ++axis) {
      if (form[axis] != 0 && !move.parts[axis]) {
        return std::nullopt;
      }
      add_terms(sum, move.parts[axis].value_or(Terms()), form[axis]);
    }
    return sum;
  }

  /// A move changes the forms by an integer combination of the coefficients of its monomials. The congruences of the
  /// lattice of those are all the invariants among the combinations of the forms. The last coordinate counts jumps.
  std::vector<std::pair<Candidate, Int>> candidates_for(const Case& targets) const {
    const std::size_t size = targets.forms.size();
    std::set<Vector> generators;
    if (!explorer_.question.is_exact()) {
      generators.insert(lattice::unit_vector(size + 1, size));
    }
    for (const Displacement& move : changes_.displacements.moves) {
      std::map<std::vector<std::size_t>, Vector> columns{{{}, lattice::unit_vector(size + 1, size)}};
      for (std::size_t index = 0; index < size; ++index) {
        const std::optional<Terms> terms = change(targets.forms[index], move);
        if (!terms) {
          generators.insert(lattice::unit_vector(size + 1, index));
        }
        for (const auto& [monomial, coefficient] : terms.value_or(Terms())) {
          columns.try_emplace(monomial, size + 1).first->second[index] = coefficient.get_num();
        }
      }
      std::ranges::for_each(columns, [&](const auto& column) { generators.insert(column.second); });
    }
    for (std::size_t index = 0; walk_.rule->modulus && index < size; ++index) {
      generators.insert([&] {
        Vector wrap(size + 1);
        wrap[index] = walk_.rule->modulus->exact().get_num();
        return wrap;
      }());
    }
    const lattice::Lattice moves({generators.begin(), generators.end()}, size + 1, explorer_.budget);
    std::vector<std::pair<Candidate, Int>> found;
    for (const auto& [factors, modulus] : moves.congruences(explorer_.budget)) {
      Candidate candidate{Vector(start_.size()), modulus, -factors[size]};
      Int value;
      for (std::size_t index = 0; index < size; ++index) {
        lattice::add_multiple(candidate.form, factors[index], targets.forms[index]);
        value += factors[index] * targets.values[index];
      }
      candidate.step = modulus == 0 ? candidate.step : floor_mod(candidate.step, modulus);
      const Int jumps = explorer_.question.is_exact() ? *walk_.limit->jumps : Int();
      const Int excess = value - lattice::dot(candidate.form, start_) - candidate.step * jumps;
      if (!lattice::is_zero(candidate.form) && (modulus == 0 ? excess : Int(excess % modulus)) != 0 &&
          is_kept(candidate)) {
        found.emplace_back(candidate, value);
      }
    }
    return found;
  }

  /// Checks the claim on each move, apart from the lattice that suggested it.
  bool is_kept(const Candidate& candidate) const {
    const auto is_multiple = [&](const Rational& number) {
      return candidate.modulus == 0 ? number == 0 : number.get_num() % candidate.modulus == 0;
    };
    const auto keeps = [&](const Displacement& move) {
      const std::optional<Terms> rest =
          combined(Op::subtract, change(candidate.form, move), constant_terms(candidate.step));
      return rest && std::ranges::all_of(*rest, [&](const auto& term) { return is_multiple(term.second); });
    };
    return (candidate.modulus == 0 || !walk_.rule->allows_fractions) &&
           (!walk_.rule->modulus || is_multiple(walk_.rule->modulus->exact())) &&
           std::ranges::all_of(changes_.displacements.moves, keeps);
  }

  std::optional<Invariants> exclude(const Cases& cases) const {
    constexpr std::size_t kMostForms = 3;
    if (!cases || cases->empty() || cases->size() > kMostCases) {
      return std::nullopt;
    }
    std::vector<std::vector<std::pair<Candidate, Int>>> options;
    std::vector<Candidate> all;
    for (const Case& targets : *cases) {
      std::ranges::for_each(options.emplace_back(candidates_for(targets)),
                            [&](const auto& option) { all.push_back(option.first); });
    }
    const std::vector<std::string>& symbols = changes_.displacements.symbols;
    Invariants found{.moves = changes_.moves, .is_of_bag = is_of_bag_};
    std::vector<Candidate> chosen;
    for (const Case& targets : *cases) {
      const auto& its_options = options[found.targets.size()];
      const auto best = std::ranges::max_element(its_options, {}, [&](const auto& option) {
        return std::pair(std::ranges::count(chosen, option.first), std::ranges::count(all, option.first));
      });
      if (best == its_options.end()) {
        return std::nullopt;
      }
      const auto& [form, modulus, step] = best->first;
      const auto place = static_cast<std::size_t>(std::ranges::find(chosen, best->first) - chosen.begin());
      if (place == chosen.size()) {
        chosen.push_back(best->first);
        found.forms.push_back({terms_text(form_terms(form), symbols), modulus, step, lattice::dot(form, start_)});
        for (const Displacement& move : changes_.displacements.moves) {
          found.forms.back().changes.push_back(terms_text(*change(form, move), symbols));
        }
      }
      Invariants::Target& target = found.targets.emplace_back(Invariants::Target{targets.position, {}, place, best->second});
      for (std::size_t index = 0; !targets.position && index < targets.forms.size(); ++index) {
        target.equations.push_back(terms_text(form_terms(targets.forms[index]), symbols) + " = " +
                                   number_text(targets.values[index]));
      }
    }
    return chosen.size() <= kMostForms ? std::optional(std::move(found)) : std::nullopt;
  }

  Explorer& explorer_;
  const RuleWalk& walk_;
  const Changes& changes_;
  Vector start_;
  bool is_of_bag_;
  Algebra algebra_;
};

}  // namespace

std::optional<Invariants> find_invariants(Explorer& explorer, const Changes& changes) {
  std::optional<Vector> start = features_of(explorer.walk.starts[0]);
  return start ? InvariantFinder(explorer, changes, std::move(*start)).find() : std::nullopt;
}

}  // namespace jugada::frog::walk_proof
