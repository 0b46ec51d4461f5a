#include <algorithm>
#include <array>
#include <utility>

#include "fits.hpp"

namespace jugada::sequences {
namespace {

using rules::Op;

bool is_member(const NumberSet& set, const Int& n, Budget& budget) {
  const Int scaled = set.scale * n + set.shift;
  return scaled % set.divisor == 0 && rules::is_of_kind(set.kind, scaled / set.divisor, set.base, budget);
}

/// Numbers a·b^k + c have differences in the ratio b, and c is the fixed point of the step from one to the next.
std::optional<NumberSet> powers_through(const std::array<Int, 3>& members) {
  const Rational ratio = fraction(members[2] - members[1], members[1] - members[0]);
  if (ratio.get_den() != 1 || ratio < 2) {
    return std::nullopt;
  }
  const Rational centre = (ratio * members[0] - members[1]) / (ratio - 1);
  NumberSet set{.base = ratio.get_num(), .scale = centre.get_den(), .shift = -centre.get_num()};
  set.divisor = set.scale * members[0] + set.shift;
  mpz_remove(set.divisor.get_mpz_t(), set.divisor.get_mpz_t(), set.base.get_mpz_t());
  return set;
}

/// Each set comes with the number of its parameters.
std::vector<std::pair<NumberSet, std::size_t>> sets_to_try(const Progression& domain,
                                                           const std::vector<std::size_t>& members) {
  std::vector<std::pair<NumberSet, std::size_t>> sets;
  const auto last = std::span(members).last(3);
  if (std::optional<NumberSet> set = powers_through({domain.at(last[0]), domain.at(last[1]), domain.at(last[2])})) {
    sets.emplace_back(std::move(*set), 3);
  }
  for (const int shift : {0, 1, -1}) {
    for (const Op kind : {Op::is_square, Op::is_cube, Op::is_fibonacci, Op::is_prime}) {
      sets.emplace_back(NumberSet{.kind = kind, .shift = shift}, shift == 0 ? 2 : 3);
    }
  }
  sets.emplace_back(NumberSet{.kind = Op::is_square, .scale = 8, .shift = 1}, 2);  // These are the triangular numbers.
  return sets;
}

}  // namespace

std::optional<Fit> fit_set(const Progression& domain, Values labels, Budget& budget) {
  constexpr std::size_t kFewestMembers = 4;
  constexpr std::size_t kMostBits = 60;  // `is prime` is certain up to there.
  const auto other = std::ranges::find_if(labels, [&](const Rational& label) { return label != labels[0]; });
  if (other == labels.end() || bit_length(abs(domain.first) + abs(domain.at(labels.size()))) > kMostBits) {
    return std::nullopt;
  }
  std::array<std::vector<std::size_t>, 2> places;
  for (std::size_t index = 0; index < labels.size(); ++index) {
    if (labels[index] != labels[0] && labels[index] != *other) {
      return std::nullopt;
    }
    places.at(labels[index] == labels[0] ? 0 : 1).push_back(index);
  }
  std::optional<Fit> best;
  for (std::size_t side = 0; side < 2; ++side) {
    const std::vector<std::size_t>& members = places.at(side);
    if (members.size() < kFewestMembers) {
      continue;
    }
    for (const auto& [set, parameters] : sets_to_try(domain, members)) {
      std::size_t start = labels.size();
      while (start > 0 && is_member(set, domain.at(start - 1), budget) == (labels[start - 1] == labels[members[0]])) {
        --start;
      }
      if (start <= members[members.size() - kFewestMembers] && 4 * start <= labels.size() &&
          (!best || start + parameters < best->cost())) {
        best = {{.kind = Formula::Kind::set,
                 .domain = domain.from(start),
                 .cases = {{.sum = constant_sum(labels[members[0]])},
                           {.sum = constant_sum(labels[places.at(1 - side)[0]])}},
                 .set = set},
                start,
                parameters};
      }
    }
  }
  return best;
}

}  // namespace jugada::sequences
