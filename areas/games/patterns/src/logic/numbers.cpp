/// Makes the terms that are numbers.

#include <algorithm>
#include <utility>

#include "jugada/core/error.hpp"
#include "jugada/messages/core.hpp"
#include "jugada/patterns/term.hpp"

namespace jugada::patterns {
namespace {

void add_to_key(std::string& key, const FastInt& number) {
  key += number.is_word() ? std::to_string(number.word()) : number.exact().get_str();
  key += ',';
}

/// Takes the parts in order, each once.
Term finished_sum(Node sum) {
  if (sum.parts.size() == 1 && sum.factors[0] == 1 && sum.number == 0) {
    return sum.parts[0];
  }
  sum.bounds = {sum.number, sum.number};
  for (std::size_t at = 0; at < sum.parts.size(); ++at) {
    const FastInt& factor = sum.factors[at];
    const auto add = [&](std::optional<FastInt>& total, const std::optional<FastInt>& end) {
      total = total && end ? std::optional(*total + factor * *end) : std::nullopt;
    };
    const Range& bounds = sum.parts[at]->bounds;
    add(sum.bounds.low, factor > 0 ? bounds.low : bounds.high);
    add(sum.bounds.high, factor > 0 ? bounds.high : bounds.low);
  }
  return Term(std::move(sum));
}

/// Returns a + factor * b.
Term combined(const Term& a, const FastInt& factor, const Term& b) {
  Node sum = as_sum(a);
  const Node other = as_sum(b);
  sum.number.add_product(factor, other.number);
  for (std::size_t at = 0; factor != 0 && at < other.parts.size(); ++at) {
    const auto place = std::lower_bound(sum.parts.begin(), sum.parts.end(), other.parts[at]);
    const auto weight = sum.factors.begin() + (place - sum.parts.begin());
    if (place == sum.parts.end() || *place != other.parts[at]) {
      sum.factors.insert(weight, factor * other.factors[at]);
      sum.parts.insert(place, other.parts[at]);
    } else if (weight->add_product(factor, other.factors[at]) == 0) {
      sum.factors.erase(weight);
      sum.parts.erase(place);
    }
  }
  return finished_sum(std::move(sum));
}

Term atom(Kind kind, std::vector<Term> parts, Range bounds, const FastInt& base = 0) {
  const bool is_known = std::ranges::all_of(parts, &Term::is_constant);
  const Term made(Node{.kind = kind, .parts = std::move(parts), .number = base, .bounds = std::move(bounds)});
  return is_known ? Term(value_at(made, {})) : made->bounds.is_single() ? Term(*made->bounds.low) : made;
}

bool is_natural(const Term& number) { return number->bounds.low >= 0; }

Range natural_if(bool holds) { return {holds ? std::optional<FastInt>(0) : std::nullopt, std::nullopt}; }

Term extreme(Kind kind, const Term& a, const Term& b) {
  const Range gap = (a - b)->bounds;
  if (gap.low >= 0 || (gap.high && *gap.high <= 0)) {
    return (gap.low >= 0) == (kind == Kind::maximum) ? a : b;
  }
  const Range& x = a->bounds;
  const Range& y = b->bounds;
  // An absent end sorts before any number, which suits the low ends only.
  const Range bounds =
      kind == Kind::maximum
          ? Range{std::max(x.low, y.low), x.high && y.high ? std::max(x.high, y.high) : std::nullopt}
          : Range{std::min(x.low, y.low), x.high && y.high ? std::min(x.high, y.high) : std::max(x.high, y.high)};
  return atom(kind, {a, b}, bounds);
}

Term power_of(const FastInt& base, const Term& exponent) {
  Node sum = as_sum(exponent);
  const FastInt extra = std::exchange(sum.number, 0);
  if (const Term rest = finished_sum(std::move(sum)); extra > 0 && !rest.is_constant() && is_natural(rest)) {
    return power_of(base, extra) * power_of(base, rest);
  }
  return atom(Kind::power, {extreme(Kind::maximum, exponent, 0)}, {1, std::nullopt}, base);
}

}  // namespace

Term::Term(const FastInt& number) : Term(Node{.number = number, .bounds = {number, number}}) {}

Term::Term(Node node) {
  constexpr std::size_t kLongestKey = 100'000;
  std::string& key = node.key;
  key.assign(1, static_cast<char>('A' + static_cast<int>(node.kind)));
  // The padding sorts variable 10 after variable 9.
  key += node.kind == Kind::variable && node.number < 10 ? "0" : "";
  add_to_key(key, node.number);
  for (std::size_t at = 0; at < node.parts.size(); ++at) {
    key += node.parts[at]->key;
    if (node.kind == Kind::sum) {
      add_to_key(key, node.factors[at]);
    }
  }
  for (const Range& range : node.values.parts()) {
    range.low ? add_to_key(key, *range.low) : key.push_back('<');
    range.high ? add_to_key(key, *range.high) : key.push_back('>');
  }
  key += ')';
  if (key.size() > kLongestKey) {
    throw LimitReached(Limit::size, messages::core::too_much_work());
  }
  node_ = std::make_shared<const Node>(std::move(node));
}

Node as_sum(const Term& number) {
  return number.is(Kind::sum) ? Node{.parts = number->parts, .number = number->number, .factors = number->factors}
                              : Node{.parts = {number}, .factors = {1}};
}

Term variable(std::size_t index, Range bounds) {
  return Term(Node{.kind = Kind::variable, .number = static_cast<std::int64_t>(index), .bounds = std::move(bounds)});
}

Term operator+(const Term& a, const Term& b) { return combined(a, 1, b); }

Term operator-(const Term& a, const Term& b) { return combined(a, -1, b); }

Term operator*(const Term& a, const Term& b) {
  if (a.is_constant() || b.is_constant()) {
    return a.is_constant() ? combined(0, a->number, b) : combined(0, b->number, a);
  }
  return atom(Kind::product, {std::min(a, b), std::max(a, b)}, natural_if(a == b || (is_natural(a) && is_natural(b))));
}

Term operator/(const Term& a, const Term& b) {
  if (!b.is_constant()) {
    return atom(Kind::quotient, {a, b}, natural_if(is_natural(a) && is_natural(b)));
  }
  if (b->number <= 0) {
    return b->number == 0 ? Term(0) : (0 - a) / (0 - b);
  }
  Node sum = as_sum(a);
  FastInt common = b->number;
  std::ranges::for_each(sum.factors, [&](const FastInt& factor) { common = gcd(common, factor); });
  std::ranges::for_each(sum.factors, [&](FastInt& factor) { factor /= common; });
  sum.number /= common;
  const FastInt divisor = b->number / common;
  const Term dividend = finished_sum(std::move(sum));
  const auto divided = [&](const std::optional<FastInt>& end) { return end ? std::optional(*end / divisor) : end; };
  return divisor == 1 ? dividend
                      : atom(Kind::quotient, {dividend, divisor},
                             {divided(dividend->bounds.low), divided(dividend->bounds.high)});
}

Term operator%(const Term& a, const Term& b) {
  if (!b.is_constant()) {
    return atom(Kind::remainder, {a, b}, natural_if(is_natural(a) && is_natural(b)));
  }
  const FastInt& modulus = b->number;
  if (modulus <= 0 || Ranges(Range{0, modulus - 1}).includes(a->bounds)) {
    return modulus < 0 ? 0 - (0 - a) % (0 - b) : a;
  }
  const Node sum = as_sum(a);
  Term reduced = sum.number % modulus;
  for (std::size_t at = 0; at < sum.parts.size(); ++at) {
    const Term& part = sum.parts[at];
    if (part.is(Kind::remainder) && part[1].is_constant() && part[1]->number % modulus == 0) {
      return combined(a, sum.factors[at], part[0] - part) % b;
    }
    const FastInt factor = sum.factors[at] % modulus;
    reduced = combined(reduced, factor * 2 > modulus ? factor - modulus : factor, part);
  }
  return atom(Kind::remainder, {reduced, b}, {0, modulus - 1});
}

Term apply(Kind kind, std::vector<Term> parts, const FastInt& base) {
  switch (kind) {
    case Kind::power: return power_of(base, parts[0]);
    case Kind::minimum:
    case Kind::maximum: return extreme(kind, parts[0], parts[1]);
    case Kind::choice:
      if (parts[0]->parts.empty() || parts[1] == parts[2]) {
        return parts[parts[0].is_true() ? 1 : 2];
      }
      return atom(kind, parts, (Ranges(parts[1]->bounds) | parts[2]->bounds).hull());
    case Kind::absolute:
      if (is_natural(parts[0]) || is_natural(0 - parts[0])) {
        return is_natural(parts[0]) ? parts[0] : 0 - parts[0];
      }
      break;
    default: break;
  }
  return atom(kind, std::move(parts), {0, kind >= Kind::is_prime ? std::optional<FastInt>(1) : std::nullopt}, base);
}

}  // namespace jugada::patterns
