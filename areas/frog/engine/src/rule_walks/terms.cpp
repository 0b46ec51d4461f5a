#include "rule_walks/terms.hpp"

#include <algorithm>
#include <functional>
#include <iterator>
#include <utility>

#include "jugada/core/text.hpp"
#include "jugada/frog/notation.hpp"

namespace jugada::frog {

using rules::Op;

void add_terms(Terms& sum, const Terms& more, const Rational& times) {
  for (const auto& [monomial, coefficient] : more) {
    sum[monomial] += times * coefficient;
    if (sum[monomial] == 0) {
      sum.erase(monomial);
    }
  }
}

std::optional<Terms> combined(Op op, const std::optional<Terms>& a, const std::optional<Terms>& b) {
  constexpr std::size_t kMostProducts = 64;
  if (!a || !b || a->size() * b->size() > kMostProducts) {
    return std::nullopt;
  }
  Terms result = op == Op::multiply ? Terms() : *a;
  if (op != Op::multiply) {
    add_terms(result, *b, op == Op::add ? 1 : -1);
  }
  for (const auto& [left, times] : op == Op::multiply ? *a : Terms()) {
    for (const auto& [right, coefficient] : *b) {
      std::vector<std::size_t> monomial;
      std::ranges::merge(left, right, std::back_inserter(monomial));
      if (monomial.size() > kMostProducts) {
        return std::nullopt;
      }
      add_terms(result, {{monomial, coefficient}}, times);
    }
  }
  return result;
}

Terms constant_terms(const Rational& number) { return number == 0 ? Terms() : Terms{{{}, number}}; }

std::string terms_text(const Terms& terms, const std::vector<std::string>& symbols) {
  std::vector<std::pair<std::vector<std::size_t>, Rational>> order(terms.begin(), terms.end());
  std::ranges::stable_sort(order, std::greater(), [](const auto& term) { return term.first.size(); });
  if (const auto first = std::ranges::find_if(order, [](const auto& term) { return term.second > 0; });
      first != order.end()) {
    std::rotate(order.begin(), first, first + 1);
  }
  Vector coefficients;
  std::vector<std::string> names;
  for (const auto& [monomial, coefficient] : order) {
    std::vector<std::string> factors(monomial.size());
    std::ranges::transform(monomial, factors.begin(), [&](std::size_t symbol) { return symbols[symbol]; });
    const bool has_letters = std::ranges::all_of(factors, [](const std::string& name) { return name.size() == 1; });
    const bool is_square = monomial.size() == 2 && monomial[0] == monomial[1];
    names.push_back(is_square ? factors[0] + "²" : join(factors, has_letters ? "" : "·"));
    coefficients.push_back(coefficient.get_num());
  }
  return linear_text(coefficients, names);
}

std::string tuple_text(const std::vector<std::string>& parts) {
  return parts.size() == 1 ? parts[0] : "(" + join(parts, ", ") + ")";
}

}  // namespace jugada::frog
