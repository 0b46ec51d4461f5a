#include "logic/solver.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "logic/facts.hpp"
#include "logic/linear_system.hpp"

namespace jugada::patterns {
namespace {

/// Holds what one branch of the search assumes.
struct Branch {
  std::map<Term, Ranges> known;
  std::vector<Term> choices;  // Each is an `or`.
  std::set<Term> atoms;       // Their definitions are assumed.
};

/// Such a remainder is no unknown, but its number less a multiple of the quotient.
bool is_linear_remainder(const Term& atom) { return atom.is(Kind::remainder) && atom[1].is_constant(); }

/// Returns the truth of a test, if the known values settle it.
std::optional<bool> settled(const Term& test, const Branch& branch) {
  if (test.is(Kind::within)) {
    const auto entry = branch.known.find(test[0]);
    if (entry == branch.known.end()) {
      return std::nullopt;
    }
    const Ranges common = entry->second & test->values;
    return common.empty() || common == entry->second ? std::optional(!common.empty()) : std::nullopt;
  }
  const bool decisive = test.is(Kind::any);
  std::optional<bool> whole = !decisive;
  for (const Term& part : test->parts) {
    const std::optional<bool> found = settled(part, branch);
    if (found == decisive) {
      return decisive;
    }
    whole = found ? whole : std::nullopt;
  }
  return whole;
}

}  // namespace

class Search {
 public:
  Search(Solver& solver, const Term& goal, Budget& budget) : solver_(solver), goal_(goal), budget_(budget) {
    constexpr int kLargestModulus = 1000;
    FastInt common = 1;
    each_part(goal, [&](const Term& part) {
      if ((part.is(Kind::quotient) || part.is(Kind::remainder)) && part[1].is_constant() &&
          part[1]->number <= kLargestModulus) {
        moduli_.insert(part[1]->number);
        common = std::min<FastInt>(common / gcd(common, part[1]->number) * part[1]->number, kLargestModulus + 1);
      }
    });
    if (common <= kLargestModulus) {
      moduli_.insert(common);
    }
  }

  /// With an objective, it looks for a point that is better than `best`.
  std::optional<Point> run(std::optional<Term> objective, std::optional<Point> best) && {
    objective_ = std::move(objective);
    best_ = std::move(best);
    explore({}, goal_, 0);
    return std::move(best_);
  }

 private:
  /// These two return false if the branch is plainly impossible.
  bool define(Branch& branch, const Term& number) {
    const auto define_part = [&](const Term& part) { return part->kind >= Kind::within || define(branch, part); };
    if (number.is(Kind::sum)) {
      return std::ranges::all_of(number->parts, define_part);
    }
    if (!branch.atoms.insert(number).second) {
      return true;
    }
    auto entry = solver_.definitions_.find(number);
    if (entry == solver_.definitions_.end()) {
      budget_.spend(4000);
      entry = solver_.definitions_
                  .emplace(number, is_linear_remainder(number) ? number[0] - number[1] * (number[0] / number[1])
                                                               : definition_of(number))
                  .first;
    }
    return (number.is(Kind::choice) || std::ranges::all_of(number->parts, define_part)) &&
           (is_linear_remainder(number) ? define(branch, entry->second) : assume(branch, entry->second));
  }

  bool assume(Branch& branch, const Term& test) {
    budget_.spend(100);
    if (test.is(Kind::all)) {
      return std::ranges::all_of(test->parts, [&](const Term& part) { return assume(branch, part); });
    }
    if (test.is(Kind::any)) {
      branch.choices.push_back(test);
      return !test.is_false();
    }
    const auto [entry, is_new] = branch.known.try_emplace(test[0], test->values);
    entry->second = entry->second & test->values;
    return !entry->second.empty() && (!is_new || define(branch, test[0]));
  }

  /// Drops the choices that are settled, and takes those that are forced.
  bool propagate(Branch& branch) {
    for (bool has_changed = true; std::exchange(has_changed, false);) {
      for (const Term& choice : std::exchange(branch.choices, {})) {
        budget_.spend(10 + choice->key.size());
        if (settled(choice, branch) == true) {
          continue;
        }
        const std::vector<Term> open = open_parts(choice, branch);
        if (open.size() > 1) {
          branch.choices.push_back(choice);
        } else if (open.empty() || !assume(branch, open[0])) {
          return false;
        }
        has_changed = has_changed || open.size() == 1;
      }
    }
    return true;
  }

  static std::vector<Term> open_parts(const Term& choice, const Branch& branch) {
    std::vector<Term> open;
    std::ranges::copy_if(choice->parts, std::back_inserter(open),
                         [&](const Term& part) { return settled(part, branch) != false; });
    return open;
  }

  void add_to_row(Point& row, const std::vector<Term>& unknowns, const Term& number, const FastInt& factor) const {
    if (number.is(Kind::sum)) {
      row.back().add_product(factor, number->number);
      for (std::size_t at = 0; at < number->parts.size(); ++at) {
        add_to_row(row, unknowns, number[at], factor * number->factors[at]);
      }
    } else if (is_linear_remainder(number)) {
      add_to_row(row, unknowns, solver_.definitions_.at(number), factor);
    } else {
      row[std::lower_bound(unknowns.begin(), unknowns.end(), number) - unknowns.begin()] += factor;
    }
  }

  /// Solves the branch with each set of values widened to a range. Returns the value of each unknown.
  std::optional<std::map<Term, FastInt>> relaxed_solution(const Branch& branch) {
    std::vector<Term> unknowns;
    std::ranges::remove_copy_if(branch.atoms, std::back_inserter(unknowns), is_linear_remainder);
    LinearSystem system{unknowns.size()};
    const auto row_of = [&](const Term& number, int sign, const FastInt& bound) {
      Point row(unknowns.size() + 1);
      add_to_row(row, unknowns, number, sign);
      row.back() -= bound * sign;
      return row;
    };
    const auto require = [&](const Term& number, const Range& range) {
      if (range.low) {
        (range.is_single() ? system.zeros : system.naturals).push_back(row_of(number, 1, *range.low));
      }
      if (range.high && !range.is_single()) {
        system.naturals.push_back(row_of(number, -1, *range.high));
      }
    };
    std::ranges::for_each(branch.known, [&](const auto& entry) { require(entry.first, entry.second.hull()); });
    std::ranges::for_each(
        unknowns, [&](const Term& atom) { require(atom, branch.known.contains(atom) ? Range() : atom->bounds); });
    const std::optional<Point> point =
        solve(std::move(system), objective_ ? std::optional(row_of(*objective_, 1, 0)) : std::nullopt, solver_.context_,
              budget_);
    if (!point) {
      return std::nullopt;
    }
    std::map<Term, FastInt> values;
    for (std::size_t at = 0; at < unknowns.size(); ++at) {
      values.emplace_hint(values.end(), unknowns[at], (*point)[at]);
    }
    return values;
  }

  /// Takes the variables out of a solution. One that it does not have gets the allowed value nearest to 0.
  Point take_variables(std::map<Term, FastInt>& solution) const {
    Point point;
    for (const Term& variable : solver_.variables_) {
      const auto entry = solution.extract(variable);
      const Range& bounds = variable->bounds;
      point.push_back(entry ? entry.mapped() : bounds.contains(0) ? 0 : bounds.low > 0 ? *bounds.low : *bounds.high);
    }
    return point;
  }

  /// Takes out of the branch the choice with the fewest cases that the values break, and returns those.
  static std::vector<Term> take_broken_choice(Branch& branch, const Valuation& values) {
    std::vector<Term> fewest;
    auto taken = branch.choices.end();
    for (auto choice = branch.choices.begin(); choice != branch.choices.end(); ++choice) {
      std::vector<Term> open = values.holds(*choice) ? std::vector<Term>() : open_parts(*choice, branch);
      if (!open.empty() && (fewest.empty() || open.size() < fewest.size())) {
        fewest = std::move(open);
        taken = choice;
      }
    }
    branch.choices.erase(taken, taken + (fewest.empty() ? 0 : 1));
    return fewest;
  }

  /// Returns tests of which one has to hold, and which bring the guessed values nearer to the true ones.
  std::vector<Term> cases_against(Branch& branch, const Valuation& values) {
    if (std::vector<Term> cases = take_broken_choice(branch, values); !cases.empty()) {
      return cases;
    }
    for (const auto& [number, allowed] : branch.known) {
      if (const FastInt value = values.of(number); !allowed.contains(value)) {
        return {below(number, value), below(value, number)};
      }
    }
    // A choice may hold only by an atom that the branch knows nothing of, and its definition may settle the matter.
    if (std::vector<Term> cases = take_broken_choice(branch, {values.variables}); !cases.empty()) {
      return cases;
    }
    budget_.spend(4000 * values.guessed->size());
    const std::optional<Term> fact = broken_fact(values, moduli_);
    return fact ? std::vector{*fact} : (throw_undecided(), std::vector<Term>());
  }

  void explore(Branch branch, const Term& test, int depth) {
    constexpr int kDeepest = 300;
    constexpr int kMostImprovements = 10;
    if (depth > kDeepest) {
      throw_undecided();
    }
    if (objective_ &&
        !(define(branch, *objective_) && assume(branch, below(*objective_, value_at(*objective_, *best_))))) {
      return;
    }
    auto solution = assume(branch, test) && propagate(branch) ? relaxed_solution(branch) : std::nullopt;
    if (!solution) {
      return;
    }
    const Point point = take_variables(*solution);
    if (holds_at(goal_, point)) {
      best_ = point;
      // The point is the best of its branch unless the objective has no bound there, which this finds out.
      return objective_ ? explore(std::move(branch), truth(true), depth + kDeepest / kMostImprovements) : void();
    }
    for (const Term& choice : cases_against(branch, {point, &*solution})) {
      explore(branch, choice, depth + 1);
      if ((best_ && !objective_) || (choice.is(Kind::within) && !assume(branch, !choice))) {
        return;
      }
    }
  }

  Solver& solver_;
  const Term& goal_;
  Budget& budget_;
  std::set<FastInt> moduli_;
  std::optional<Term> objective_;
  std::optional<Point> best_;
};

std::optional<Point> Solver::find(const Term& test, Budget& budget) {
  return Search(*this, test, budget).run(std::nullopt, std::nullopt);
}

std::optional<Point> Solver::find_least(const Term& test, const Term& objective, Budget& budget) {
  std::optional<Point> first = find(test, budget);
  return first && !objective.is_constant() ? Search(*this, test, budget).run(objective, std::move(first)) : first;
}

}  // namespace jugada::patterns
