/// Decides when a fit has values to spare, and which of several is the shortest.

#include "jugada/sequences/formula.hpp"

#include <algorithm>
#include <utility>

#include "fits.hpp"
#include "polynomial.hpp"
#include "recurrence.hpp"

namespace jugada::sequences {
namespace {

constexpr std::size_t kFewestSpareValues = 3;
constexpr std::size_t kFewestSpareBits = 7;

/// A small value is easily predicted by chance, so the spare values count by their binary digits, from 1 to 4 each.
/// Zeros and repeats fit many false formulas, so all but a period must also predict two values that are neither.
bool has_values_to_spare(const Fit& fit, Values values) {
  std::size_t bits = 0;
  std::size_t new_values = 0;
  for (std::size_t index = fit.cost(); index < values.size(); ++index) {
    bits += std::clamp<std::size_t>(bits_in(values[index]) - 1, 1, 4);
    new_values += values[index] != 0 && (index == 0 || values[index] != values[index - 1]) ? 1 : 0;
  }
  const bool repeats = fit.formula.kind == Formula::Kind::constant || fit.formula.kind == Formula::Kind::period;
  return fit.cost() + std::max(kFewestSpareValues, fit.start) <= values.size() &&
         bits >= kFewestSpareBits + fit.start && (repeats || new_values >= 2);
}

void keep_shorter(std::optional<Fit>& best, std::optional<Fit> other, Values values) {
  if (other && (!best || other->cost() < best->cost()) && has_values_to_spare(*other, values)) {
    best = std::move(other);
  }
}

std::optional<Formula> formula_of(std::optional<Fit> fit) {
  return fit ? std::optional(std::move(fit->formula)) : std::nullopt;
}

}  // namespace

std::optional<Formula> guess_period(const Progression& domain, Values values) {
  std::optional<Fit> best;
  keep_shorter(best, fit_period(domain, values), values);
  return formula_of(std::move(best));
}

std::optional<Formula> guess_numbers(const Progression& domain, Values values, Budget& budget) {
  // A period that fits says all that a recurrence would, and more plainly.
  if (std::optional<Formula> period = guess_period(domain, values)) {
    return period;
  }
  std::optional<Fit> best;
  if (const std::optional<RecurrenceGuess> guess = guess_recurrence(values, budget)) {
    keep_shorter(best, Fit{.start = guess->start, .parameters = guess->parameters}, values);
    if (best) {
      return solved(guess->recurrence, domain, guess->start, budget);
    }
  }
  keep_shorter(best, fit_ratio(domain, values, budget), values);
  if (!best) {
    keep_shorter(best, fit_binomial(domain, values, budget), values);
  }
  return formula_of(std::move(best));
}

std::optional<Formula> guess_labels(const Progression& domain, Values labels, Budget& budget) {
  std::optional<Fit> best;
  keep_shorter(best, fit_period(domain, labels), labels);
  std::optional<Fit> set = fit_set(domain, labels, budget);
  if (set && set->cost() + set->start + kFewestSpareBits < labels.size() && (!best || set->cost() < best->cost())) {
    best = std::move(set);
  }
  return formula_of(std::move(best));
}

/// At most `order` values are irregular, and twice a recurrence's order determine it.
std::size_t values_for_proof(std::size_t order) { return order + 2 * std::min(order, kHighestOrder); }

/// What a recurrence misses by, at each place, is a sum of shifts of the sequence. So it obeys the sequence's unknown
/// recurrence too, and once it is zero `order` times in a row it stays zero.
std::optional<Formula> prove(const Progression& domain, Values values, std::size_t order, Budget& budget) {
  if (std::optional<Fit> period = fit_period(domain, values); period && period->cost() + order <= values.size()) {
    return formula_of(std::move(period));
  }
  const std::size_t most = std::min(order, kHighestOrder);
  const std::optional<Coefficients> proposal =
      propose_recurrence(values.last(std::min(values.size(), 2 * most)), most, budget);
  if (!proposal) {
    return std::nullopt;
  }
  const Coefficients coefficients = trimmed(*proposal);
  const std::size_t start = start_of(coefficients, values, budget);
  if (start + coefficients.size() + order > values.size()) {
    return std::nullopt;
  }
  const Values first = values.subspan(start, coefficients.size());
  return solved({coefficients, {first.begin(), first.end()}}, domain, start, budget);
}

}  // namespace jugada::sequences
