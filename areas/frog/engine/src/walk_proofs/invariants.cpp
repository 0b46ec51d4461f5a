/// Finds linear forms that every move keeps, exactly or modulo a number, and that no target has.

#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include "walk_proofs/finders.hpp"
#include "walk_proofs/target_cases.hpp"

namespace jugada::frog::walk_proof {
namespace {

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
      : explorer_(explorer), walk_(explorer.walk), changes_(changes), start_(std::move(start)) {}

  std::optional<Invariants> find() && {
    if (std::optional<Invariants> found = exclude(target_cases(explorer_))) {
      return found;
    }
    const auto keeps_sum = [&](const Displacement& move) { return change(Vector(start_.size(), 1), move) == Terms(); };
    std::optional<Invariants> found = exclude(
        std::ranges::all_of(changes_.displacements.moves, keeps_sum) ? cases_with_the_sum(explorer_) : std::nullopt);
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
    // The rule's modulus, and that of a target's congruence, each leave a form known only up to their multiples.
    for (std::size_t index = 0; index < size; ++index) {
      Vector wrap(size + 1);
      wrap[index] = gcd(targets.moduli[index], walk_.rule->modulus.value_or(Value(0)).exact().get_num());
      generators.insert(wrap);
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
    if (!cases || cases->empty()) {
      return std::nullopt;
    }
    std::vector<std::vector<std::pair<Candidate, Int>>> options;
    std::vector<Candidate> all;
    for (const Case& targets : *cases) {
      std::ranges::for_each(options.emplace_back(candidates_for(targets)),
                            [&](const auto& option) { all.push_back(option.first); });
    }
    const std::vector<std::string>& symbols = changes_.displacements.symbols;
    Invariants found{.moves = changes_.moves, .is_of_bag = walk_.starts[0].is(rules::Kind::bag)};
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
        std::set<std::multiset<std::pair<std::size_t, Rational>>> shapes;
        for (const Displacement& move : changes_.displacements.moves) {
          const Terms terms = *change(form, move);
          std::multiset<std::pair<std::size_t, Rational>> shape;
          std::ranges::for_each(terms, [&](const auto& term) { shape.emplace(term.first.size(), term.second); });
          const bool is_linear = shape.empty() || shape.rbegin()->first <= 1;
          found.forms.back().changes.push_back(terms_text(terms, symbols));
          if (!is_linear || shapes.insert(shape).second) {
            found.forms.back().shapes.push_back(found.forms.back().changes.back());
          }
        }
      }
      Invariants::Target& target =
          found.targets.emplace_back(Invariants::Target{targets.position, {}, place, best->second});
      for (std::size_t index = 0; !targets.position && index < targets.forms.size(); ++index) {
        target.conditions.push_back(
            {terms_text(form_terms(targets.forms[index]), symbols), targets.values[index], targets.moduli[index]});
      }
    }
    return chosen.size() <= kMostForms ? std::optional(std::move(found)) : std::nullopt;
  }

  Explorer& explorer_;
  const RuleWalk& walk_;
  const Changes& changes_;
  Vector start_;
};

}  // namespace

std::optional<Invariants> find_invariants(Explorer& explorer, const Changes& changes) {
  std::optional<Vector> start = features_of(explorer.walk.starts[0]);
  return start ? InvariantFinder(explorer, changes, std::move(*start)).find() : std::nullopt;
}

}  // namespace jugada::frog::walk_proof
