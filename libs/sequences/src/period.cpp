#include <algorithm>
#include <utility>

#include "fits.hpp"

namespace jugada::sequences {

/// Read from the end, the values that a period predicts are a border: a prefix that is also a suffix (Knuth, Morris and
/// Pratt). The period has to show twice, and to predict twice as many values as it leaves out at the start.
std::optional<Fit> fit_period(const Progression& domain, Values values) {
  constexpr std::size_t kMostRemaindersListed = 24;
  const std::size_t size = values.size();
  const auto from_end = [&](std::size_t index) -> const Rational& { return values[size - 1 - index]; };
  std::vector<std::size_t> borders(size + 1);
  std::size_t best = 0;
  for (std::size_t length = 2; length <= size; ++length) {
    std::size_t border = borders[length - 1];
    while (border > 0 && from_end(border) != from_end(length - 1)) {
      border = borders[border];
    }
    border = borders[length] = border + (from_end(border) == from_end(length - 1) ? 1 : 0);
    best = border > borders[best] && 2 * border >= length && border >= 2 * (size - length) ? length : best;
  }
  if (best == 0) {
    return std::nullopt;
  }
  Fit fit{.start = size - best, .parameters = best - borders[best]};
  Formula& formula = fit.formula;
  formula.kind = fit.parameters == 1 ? Formula::Kind::constant : Formula::Kind::period;
  formula.domain = domain.from(fit.start);
  formula.modulus = domain.at(fit.parameters) - domain.first;
  for (std::size_t index = fit.start; index < fit.cost(); ++index) {
    formula.cases.push_back({{floor_mod(domain.at(index), formula.modulus)}, constant_sum(values[index])});
  }
  merge_cases(formula);
  if (fit.parameters - formula.cases.back().remainders.size() > kMostRemaindersListed) {
    formula.cases.clear();
  }
  return fit;
}

}  // namespace jugada::sequences
