/// Makes the terms that are tests.

#include <algorithm>
#include <utility>

#include "jugada/patterns/term.hpp"

namespace jugada::patterns {
namespace {

/// Takes a number that is in its final form.
Term bounded_test(const Term& number, const Ranges& values) {
  const Ranges possible = values & number->bounds;
  if (possible.empty() || possible == number->bounds) {
    return truth(!possible.empty());
  }
  return Term(Node{.kind = Kind::within, .parts = {number}, .values = possible});
}

/// Says that `number` % `modulus` is among the residues, in terms of the plainest number that will do.
Term residue_test(const Term& number, const FastInt& modulus, Ranges residues) {
  constexpr std::size_t kMostMapped = 64;
  const Node sum = as_sum(number);
  if (sum.number != 0 || sum.factors[0] < 0) {
    const bool is_mirrored = sum.factors[0] < 0;
    residues = residues.shifted(-sum.number);
    const Term rest = number - sum.number;
    return within((is_mirrored ? 0 - rest : rest) % modulus,
                  (is_mirrored ? residues.mirrored() : residues).modulo(modulus));
  }
  FastInt common = modulus;
  std::ranges::for_each(sum.factors, [&](const FastInt& factor) { common = gcd(common, factor); });
  if (common > 1) {
    return within(number / common % (modulus / common), residues.before_multiplying(common));
  }
  if (auto members = residues.members(kMostMapped); members && sum.parts.size() == 1 && sum.factors[0] != 1) {
    const FastInt inverse(*inverse_mod(sum.factors[0].exact(), modulus.exact()));
    std::ranges::for_each(*members, [&](FastInt& member) { member = member * inverse % modulus; });
    return within(sum.parts[0] % modulus, Ranges::of(*members));
  }
  if (number.is(Kind::quotient) && number[1].is_constant()) {
    return within(number[0] % (number[1] * modulus), residues.before_dividing(number[1]->number));
  }
  return bounded_test(number % modulus, residues);
}

Term joined(Kind kind, const std::vector<Term>& tests) {
  const bool is_all = kind == Kind::all;
  std::vector<Term> parts;
  // Returns false once the whole is settled.
  const auto add = [&](const Term& test) {
    const auto earlier = std::ranges::find_if(parts, [&](const Term& other) {
      return test.is(Kind::within) ? other.is(Kind::within) && other[0] == test[0] : other == test;
    });
    if (earlier == parts.end()) {
      parts.push_back(test);
      return !test->parts.empty();
    }
    if (test.is(Kind::within)) {
      *earlier = bounded_test(test[0], is_all ? (*earlier)->values & test->values : (*earlier)->values | test->values);
    }
    return !(*earlier)->parts.empty();
  };
  for (const Term& test : tests) {
    if (!(test.is(kind) ? std::ranges::all_of(test->parts, add) : add(test))) {
      return truth(!is_all);
    }
  }
  return parts.size() == 1 ? parts[0] : Term(Node{.kind = kind, .parts = std::move(parts)});
}

using Known = std::map<Term, Ranges>;

void learn(Known& known, const Term& test) {
  for (const Term& part : conjuncts(test)) {
    if (part.is(Kind::within)) {
      const auto [entry, is_new] = known.try_emplace(part[0], part->values);
      entry->second = entry->second & part->values;
    }
  }
}

Term simplified_by(const Term& test, Known known) {
  if (test.is(Kind::within)) {
    const auto entry = known.find(test[0]);
    const Ranges common = entry == known.end() ? test->values : test->values & entry->second;
    return common.empty() ? truth(false) : entry != known.end() && common == entry->second ? truth(true) : test;
  }
  std::vector<Term> parts;
  for (const Term& part : test->parts) {
    parts.push_back(simplified_by(part, known));
    learn(known, test.is(Kind::all) ? parts.back() : !parts.back());
  }
  return joined(test->kind, parts);
}

}  // namespace

Term within(const Term& number, const Ranges& values) {
  const Node sum = as_sum(number);
  if (sum.parts.empty()) {
    return truth(values.contains(sum.number));
  }
  FastInt common = 0;
  std::ranges::for_each(sum.factors, [&](const FastInt& factor) { common = gcd(common, factor); });
  const bool is_mirrored = sum.factors[0] < 0;
  const Ranges shifted = values.shifted(-sum.number);
  const Ranges scaled = (is_mirrored ? shifted.mirrored() : shifted).before_multiplying(common);
  const Term form = sum.parts.size() == 1 ? sum.parts[0] : (number - sum.number) / (is_mirrored ? -common : common);
  if (form.is(Kind::quotient) && form[1].is_constant()) {
    return within(form[0], scaled.before_dividing(form[1]->number));
  }
  const Term test = bounded_test(form, scaled);
  return test.is(Kind::within) && form.is(Kind::remainder) && form[1].is_constant()
             ? residue_test(form[0], form[1]->number, test->values)
             : test;
}

Term equal(const Term& a, const Term& b) { return within(a - b, Ranges::only(0)); }

Term at_most(const Term& a, const Term& b) { return within(a - b, Range{std::nullopt, 0}); }

Term below(const Term& a, const Term& b) { return within(a - b, Range{std::nullopt, -1}); }

Term every(const std::vector<Term>& tests) { return joined(Kind::all, tests); }

Term some(const std::vector<Term>& tests) { return joined(Kind::any, tests); }

Term operator!(const Term& test) {
  if (test.is(Kind::within)) {
    return bounded_test(test[0], ~test->values);
  }
  std::vector<Term> parts;
  parts.reserve(test->parts.size());
  std::ranges::for_each(test->parts, [&](const Term& part) { parts.push_back(!part); });
  return Term(Node{.kind = test.is(Kind::all) ? Kind::any : Kind::all, .parts = std::move(parts)});
}

std::vector<Term> conjuncts(const Term& test) { return test.is(Kind::all) ? test->parts : std::vector{test}; }

Term simplified(const Term& test, const Term& given) {
  Known known;
  learn(known, given);
  return simplified_by(test, std::move(known));
}

}  // namespace jugada::patterns
