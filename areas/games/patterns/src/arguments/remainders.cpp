#include <algorithm>
#include <utility>

#include "arguments/finders.hpp"

namespace jugada::patterns {
namespace {

using Family = ByRemainders::Family;

constexpr std::size_t kMostSteps = 12;
constexpr int kLargestForAFamily = 30;

class RemainderFinder {
 public:
  RemainderFinder(const Pattern& pattern, Solver& solver, Budget& budget)
      : pattern_(pattern),
        model_(*pattern.model),
        n_(model_.variables[0]),
        solver_(solver),
        budget_(budget),
        sign_(pattern.measure.form == n_ ? 1 : -1) {}

  std::optional<ByRemainders> find() && {
    const bool is_found = std::ranges::all_of(model_.moves, [this](const Move& move) { return read_amounts(move); }) &&
                          !model_.moves.empty() && read_heap() && read_losing() && read_residues() && read_ending() &&
                          choose_steps();
    return is_found ? std::optional(std::move(found_)) : std::nullopt;
  }

 private:
  bool is_possible(const Term& test) { return solver_.find(model_.domain && test, budget_).has_value(); }
  Term amount_of(const Move& move) const { return sign_ * (n_ - move.result[0]); }
  Term after(const Move& move) const { return heap_ - amount_of(move); }

  bool set_family(Family family, const FastInt& base) {
    found_.base = base;
    return std::exchange(found_.family, family) == Family::none;
  }

  /// Recognises a test that puts the amount in a family. A bound says no more than the solver checks later.
  bool read_family(const Term& test, const Term& amount) {
    const Term& number = test[0];
    const bool is_of_amount = !number->parts.empty() && number[0] == amount;
    if (number.is(Kind::remainder) && number[1].is_constant() && is_of_amount) {
      family_residues_ = test->values;
      return set_family(Family::residues, number[1]->number);
    }
    if (number == n_ % amount && test->values == Ranges::only(0)) {
      return set_family(Family::divisors, 2);
    }
    if (number->kind >= Kind::is_prime) {
      const Family family = number.is(Kind::is_power)   ? Family::powers
                            : number.is(Kind::is_prime) ? Family::primes
                                                        : Family::digits;
      return is_of_amount && test->values.contains(1) &&
             (family != Family::digits || (number.is(Kind::is_digit) && number[1] == n_)) &&
             set_family(family, number->number);
    }
    return std::ranges::all_of(as_sum(number).parts, [](const Term& part) { return part.is(Kind::variable); });
  }

  bool read_amounts(const Move& move) {
    const Term amount = amount_of(move);
    if (move.loops.empty() && amount.is_constant()) {
      found_.listed = found_.listed | Ranges::only(amount->number);
      return std::ranges::all_of(conjuncts(move.guard),
                                 [&](const Term& test) { return test.is(Kind::within) && test[0] == n_; });
    }
    const std::vector<Term> tests = conjuncts(move.guard);
    if (const auto choice = std::ranges::find_if(tests, [](const Term& test) { return test.is(Kind::any); });
        choice != tests.end()) {
      return std::ranges::all_of((*choice)->parts, [&](const Term& part) {
        std::vector<Term> own = tests;
        own[choice - tests.begin()] = part;
        const Term guard = every(own);
        return guard.is_false() || read_amounts({move.loops, guard, move.result});
      });
    }
    const Family before = found_.family;
    if (move.loops.size() != 1 || amount != variable(1) ||
        !std::ranges::all_of(conjuncts(move.guard),
                             [&](const Term& test) { return test.is(Kind::within) && read_family(test, amount); })) {
      return false;
    }
    const auto bound =
        std::ranges::find_if(tests, [&](const Term& test) { return test[0] == amount && test->values.hull().high; });
    if (found_.family == before && bound != tests.end()) {
      found_.listed = found_.listed | (*bound)->values;
    }
    return found_.family != before || (bound != tests.end() && (*bound)->values.hull().low);
  }

  /// A race ends at the greatest number that a move can leave, or just past the last that has a move.
  bool read_heap() {
    heap_ = n_;
    const auto least_of = [&](const Move& move) {
      const Term amount = amount_of(move);
      const std::optional<Point> point = solver_.find_least(model_.domain && move.guard, amount, budget_);
      return point ? value_at(amount, *point) : 0;
    };
    found_.least_amount = least_of(model_.moves[0]);
    std::ranges::for_each(
        model_.moves, [&](const Move& move) { found_.least_amount = std::min(found_.least_amount, least_of(move)); });
    if (sign_ < 0) {
      const FastInt last = (*solver_.find_least(model_.domain && model_.can_move(), 0 - n_, budget_))[0];
      found_.goal = last + found_.least_amount;
      heap_ = *found_.goal - n_;
    }
    return found_.least_amount >= 1 &&
           (sign_ > 0 || (found_.family != Family::digits && found_.family != Family::divisors));
  }

  /// A short race has too few heaps for its pattern to name a period, so there the heaps themselves are read.
  bool read_short_race(const FastInt& longest) {
    const auto loses = [&](const FastInt& heap) { return holds_at(pattern_.losing, {*found_.goal - heap}); };
    for (FastInt modulus = 2; modulus <= longest; modulus += 1) {
      std::vector<FastInt> residues;
      FastInt heap = 0;
      for (; heap <= longest && (heap < modulus || loses(heap) == loses(heap - modulus)); heap += 1) {
        residues.insert(residues.end(), heap < modulus && loses(heap) ? 1 : 0, heap);
      }
      if (heap > longest) {
        found_.modulus = modulus;
        found_.losing = Ranges::of(residues);
        return !residues.empty();
      }
    }
    return false;
  }

  bool read_losing() {
    constexpr int kShortRace = 300;
    const std::optional<FastInt> longest = found_.goal ? heap_->bounds.high : std::nullopt;
    if (longest && *longest <= kShortRace) {
      return read_short_race(*longest) && found_.losing.parts().size() <= kMostSteps / 2;
    }
    const Term heap = variable(0, {1, longest});
    const Term test = simplified(substituted(pattern_.losing, std::vector{found_.goal ? *found_.goal - heap : heap}));
    if (!test.is(Kind::within) || !test[0].is(Kind::remainder) || test[0][0] != heap || !test[0][1].is_constant()) {
      return false;
    }
    found_.modulus = test[0][1]->number;
    found_.losing = test->values;
    return found_.losing.parts().size() <= kMostSteps / 2;
  }

  /// Finds the remainders of the amounts, and checks that none leads from a losing remainder to another.
  bool read_residues() {
    const FastInt& modulus = found_.modulus;
    const Family family = found_.family;
    if (family != Family::none && modulus > kLargestForAFamily) {
      return false;
    }
    std::vector<FastInt> residues;
    for (FastInt power = 1; family == Family::powers &&
                            std::ranges::count(found_.cycle, found_.cycle.empty() ? -1 : found_.cycle.back()) < 2;
         power = power * found_.base % modulus) {
      found_.cycle.push_back(power);
    }
    std::vector<FastInt> usable;
    for (FastInt amount = 0; family != Family::none && amount < modulus; amount += 1) {
      const bool is_prime_amount = is_prime(amount.word());
      const bool is_member = family == Family::powers   ? apply(Kind::is_power, {amount}, found_.base) == 1
                             : family == Family::primes ? is_prime_amount
                             : family == Family::residues
                                 ? amount > 0 && family_residues_.contains(amount % found_.base)
                                 : amount > 0;
      usable.insert(usable.end(), is_member ? 1 : 0, amount);
      const bool may_be_left = family == Family::powers     ? std::ranges::count(found_.cycle, amount) > 0
                               : family == Family::primes   ? is_prime_amount || gcd(amount, modulus) == 1
                               : family == Family::residues ? family_residues_.contains(amount % found_.base)
                                                            : amount > 0;
      residues.insert(residues.end(), may_be_left ? 1 : 0, amount);
    }
    usable_ = found_.listed | Ranges::of(usable);
    found_.residues = found_.listed.modulo(modulus) | Ranges::of(residues);
    const bool fits_family = family == Family::digits     ? modulus == found_.base && found_.losing == Ranges::only(0)
                             : family == Family::divisors ? modulus == 2 && found_.losing == Ranges::only(1)
                                                          : family != Family::residues || modulus == found_.base;
    return fits_family && found_.residues.parts().size() <= kMostSteps && found_.listed.parts().size() <= kMostSteps &&
           std::ranges::all_of(found_.losing.parts(),
                               [&](const Range& from) { return (found_.after_a_move(from) & found_.losing).empty(); });
  }

  /// Checks that play ends as it does in a plain game of taking tokens, in normal or in misère play.
  bool read_ending() {
    const auto some_move_leaves = [&](const Range& range) {
      return std::ranges::any_of(
          model_.moves, [&](const Move& move) { return is_possible(move.guard && within(after(move), range)); });
    };
    found_.is_misere = found_.family == Family::divisors ? model_.wins_if_stuck.is_true() || !model_.has_won.is_false()
                                                         : !found_.losing.contains(0);
    found_.may_overshoot = some_move_leaves({std::nullopt, -1});
    const Term is_empty = some_move_leaves({0, 0}) ? at_most(heap_, 0) : truth(false);
    const bool is_never_stuck = found_.least_amount == 1 && !is_empty.is_false();
    return !is_possible(model_.is_over() && at_most(1, heap_)) &&
           !is_possible(model_.can_move() && at_most(heap_, 0)) &&
           !is_possible(is_empty && (found_.goal && !found_.may_overshoot ? equal(heap_, 0) : truth(true)) &&
                        (found_.is_misere ? pattern_.losing : !pattern_.losing)) &&
           (is_never_stuck || model_.wins_if_stuck == truth(found_.is_misere)) &&
           (!found_.may_overshoot ||
            (found_.family == Family::none && found_.listed.parts().size() == 1 && found_.least_amount == 1)) &&
           (!found_.is_misere || (*found_.losing.hull().low >= found_.least_amount &&
                                  may_take(found_.least_amount, within(heap_ % found_.modulus, found_.losing))));
  }

  /// Whether the amount may be taken wherever the test holds, but for heaps that are too small for any move.
  bool may_take(const Term& amount, const Term& where) {
    std::vector<Term> ways;
    for (const Move& move : model_.moves) {
      const Move made = with_choices(model_, move, std::vector(move.loops.size(), amount));
      ways.push_back(made.guard && equal(amount_of(made), amount));
    }
    return !is_possible(where && at_most(found_.is_misere ? found_.least_amount : 1, heap_) && !some(ways));
  }

  /// Returns the step from this remainder that also serves for the most of the next ones.
  std::optional<ByRemainders::Step> longest_step(const Range& open) const {
    const FastInt& from = *open.low;
    // Only a heap that has no move is smaller than what its remainder has to take.
    const bool may_wrap = found_.is_misere && from < found_.least_amount;
    const Ranges targets = found_.family == Family::divisors || may_wrap
                               ? found_.losing | found_.losing.shifted(-found_.modulus)
                               : found_.losing;
    std::optional<ByRemainders::Step> best;
    const auto offer = [&](const FastInt& spare, const std::optional<FastInt>& amount, const FastInt& target) {
      const FastInt last = std::min(target < 0 ? std::max(found_.least_amount - 1, from) : *open.high,
                                    std::min(*open.high, from + spare));
      if (!best || last > *best->residues.high) {
        best = {{from, last}, amount, target};
      }
    };
    for (const Range& amounts : usable_.parts()) {
      for (const Range& target : targets.parts()) {
        if (const Ranges both = Ranges(amounts) & Range{from - *target.high, from - *target.low}; !both.empty()) {
          const FastInt least = *both.hull().low;
          const FastInt most = *both.hull().high;
          offer(*target.high - (from - most), most, from - most);
          offer(*amounts.high - least, std::nullopt, from - least);
        }
      }
    }
    return best;
  }

  bool choose_steps() {
    for (Ranges open = ~found_.losing & Range{0, found_.modulus - 1}; !open.empty();) {
      const std::optional<ByRemainders::Step> step = longest_step(open.parts().front());
      const Term residue = heap_ % found_.modulus;
      if (!step || found_.steps.size() == kMostSteps ||
          !may_take(step->amount ? Term(*step->amount) : residue - step->target, within(residue, step->residues))) {
        return false;
      }
      found_.steps.push_back(*step);
      open = open & ~Ranges(step->residues);
    }
    return true;
  }

  const Pattern& pattern_;
  const Model& model_;
  const Term& n_;
  Solver& solver_;
  Budget& budget_;
  int sign_;
  Term heap_;
  Ranges family_residues_;
  Ranges usable_;  // These amounts may serve as replies.
  ByRemainders found_;
};

}  // namespace

Ranges ByRemainders::after_a_move(const Range& from) const {
  std::vector<Range> left;
  for (const Range& amounts : residues.parts()) {
    left.push_back({*from.low - *amounts.high, *from.high - *amounts.low});
  }
  return Ranges(std::move(left)).modulo(modulus);
}

std::optional<ByRemainders> by_remainders(const Pattern& pattern, Solver& solver, Budget& budget) {
  const bool is_one_heap = pattern.heaps.width() == 1 && !pattern.measure.form.is(Kind::maximum) &&
                           pattern.measure.fall == Measure::Fall::each_move && pattern.model->domain.is_true();
  return is_one_heap ? RemainderFinder(pattern, solver, budget).find() : std::nullopt;
}

}  // namespace jugada::patterns
