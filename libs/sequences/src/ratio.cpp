#include <utility>

#include "fits.hpp"
#include "polynomial.hpp"

namespace jugada::sequences {
namespace {

/// Returns the quotient with these degrees and a monic denominator that goes through the last values.
std::optional<Term> through_last_values(const Progression& domain, Values values, std::size_t above,
                                        std::size_t below) {
  std::vector<std::vector<Rational>> rows;
  for (std::size_t index = values.size() - (above + 1 + below); index < values.size(); ++index) {
    const Int n = domain.at(index);
    std::vector<Rational>& row = rows.emplace_back();
    for (Rational power = 1; row.size() <= above; power *= n) {
      row.push_back(power);
    }
    for (Rational power = -values[index]; row.size() <= above + 1 + below; power *= n) {
      row.push_back(power);
    }
    row.back() = -row.back();
  }
  const std::optional<std::vector<Rational>> solution = solve_system(std::move(rows));
  if (!solution) {
    return std::nullopt;
  }
  const auto middle = solution->begin() + static_cast<std::ptrdiff_t>(above + 1);
  Term term{.numerator = trimmed({solution->begin(), middle}), .denominator = Polynomial(middle, solution->end())};
  term.denominator.emplace_back(1);
  return term.numerator.empty() ? std::nullopt : std::optional(std::move(term));
}

}  // namespace

std::optional<Fit> fit_ratio(const Progression& domain, Values values, Budget& budget) {
  constexpr std::size_t kMostParameters = 7;
  constexpr std::size_t kMostBits = 512;
  for (const Rational& value : values.last(std::min(values.size(), kMostParameters))) {
    if (bits_in(value) > kMostBits) {
      return std::nullopt;
    }
  }
  std::optional<Fit> best;
  for (std::size_t parameters = 2; parameters <= kMostParameters; ++parameters) {
    for (std::size_t below = 1; below < parameters && parameters < (best ? best->cost() : values.size()); ++below) {
      const std::optional<Term> term = through_last_values(domain, values, parameters - 1 - below, below);
      std::size_t start = values.size();
      for (; term && start > 0; --start) {
        budget.spend(256);
        const Rational n = domain.at(start - 1);
        const Rational denominator = value_of(term->denominator, n);
        if (denominator == 0 || value_of(term->numerator, n) != denominator * values[start - 1]) {
          break;
        }
      }
      if (start + parameters < (best ? best->cost() : values.size())) {
        best = {
            {.kind = Formula::Kind::ratio, .domain = domain.from(start), .cases = {{{0}, {*term}}}}, start, parameters};
      }
    }
  }
  return best;
}

}  // namespace jugada::sequences
