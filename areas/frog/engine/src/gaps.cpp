#include "jugada/frog/gaps.hpp"

#include <algorithm>
#include <limits>
#include <numeric>
#include <utility>

#include "contract.hpp"
#include "jugada/core/attempt.hpp"
#include "jugada/core/error.hpp"
#include "jugada/core/fast_int.hpp"
#include "jugada/lattice/family.hpp"
#include "jugada/messages/frog.hpp"

namespace jugada::frog {
namespace {

using Figures = GapsAnswer::Figures;

/// Uses Rødseth's continued fraction. The pairs (s, p) with b*s ≡ c*p modulo a form a lattice, and it walks along their
/// hull until b*s is no longer the larger. A run of partial quotients 2 is an arithmetic progression, and is taken at
/// once.
LShape l_shape(const Int& a, const Int& b, const Int& c, Budget& budget) {
  const Int divisor = gcd(a, b);
  Int s0 = a / divisor;
  Int p0 = 0;
  Int s1 = floor_mod(c * inverse_mod(b / divisor, s0).value(), s0);
  Int p1 = divisor;
  while (b * s1 > c * p1) {
    budget.spend(128 + bit_length(a) / 4);
    const Int fall = s0 - s1;
    const Int rise = p1 - p0;
    if (fall <= s1) {
      const Int steps = std::min<Int>(s1 / fall, ceil_div(b * s1 - c * p1, b * fall + c * rise));
      s1 -= steps * fall;
      p1 += steps * rise;
      s0 = s1 + fall;
      p0 = p1 - rise;
    } else {
      const Int quotient = ceil_div(s0, s1);
      s0 = std::exchange(s1, Int(quotient * s1 - s0));
      p0 = std::exchange(p1, Int(quotient * p1 - p0));
    }
  }
  return {s0, p1, {s0 - s1, p1 - p0}};
}

/// Applies Selmer's formulas to the least amounts of the classes modulo a: their greatest, their sum and that of their
/// squares.
Figures selmer_figures(const Int& a, const Int& greatest, const Int& sum, const Int& squares) {
  return {greatest - a, (2 * sum - a * (a - 1)) / (2 * a), (6 * squares - 6 * a * sum + a * (a * a - 1)) / (12 * a)};
}

/// Returns the sums of the powers 0, 1 and 2 of the integers from `from` to below `to`.
std::array<Int, 3> power_sums(const Int& from, const Int& to) {
  const auto below = [](const Int& n) { return std::array<Int, 3>{n, n * (n - 1) / 2, n * (n - 1) * (2 * n - 1) / 6}; };
  const std::array<Int, 3> low = below(from);
  const std::array<Int, 3> high = below(to);
  return {high[0] - low[0], high[1] - low[1], high[2] - low[2]};
}

/// A Gröbner basis gives the least amounts as a few boxes of multiplicities of the other coins.
std::optional<Figures> figures_by_boxes(const std::vector<Int>& coins, Budget& budget) {
  std::vector<Vector> generators;
  std::ranges::for_each(coins, [&](const Int& coin) { generators.push_back({coin}); });
  Int greatest = 0;
  std::array<Int, 3> total;
  const auto add_box = [&](std::span<const lattice::Multiples> sides) {
    budget.spend(256 * sides.size());
    Int corner = 0;
    std::array<Int, 3> sums = {1, 0, 0};
    for (std::size_t at = 1; at < sides.size(); ++at) {
      const Int& coin = coins[at];
      const Int end = to_int(sides[at].low + sides[at].length);
      const auto [count, first, second] = power_sums(to_int(sides[at].low), end);
      sums = {sums[0] * count, sums[1] * count + sums[0] * coin * first,
              sums[2] * count + 2 * sums[1] * coin * first + sums[0] * coin * coin * second};
      corner += coin * (end - 1);
    }
    greatest = std::max(greatest, corner);
    std::ranges::transform(total, sums, total.begin(), [](const Int& a, const Int& b) { return Int(a + b); });
  };
  if (!lattice::each_box(generators, {}, 1, budget, add_box)) {
    return std::nullopt;
  }
  ensure(total[0] == coins.front(), "each class has one least amount");
  return selmer_figures(coins.front(), greatest, total[1], total[2]);
}

Figures figures_of(const Int& a, const Int& b, const Int& c, const LShape& shape) {
  Int sum = 0;
  Int squares = 0;
  const auto add = [&](int sign, const std::array<Int, 3>& i, const std::array<Int, 3>& k) {
    sum += sign * (b * i[1] * k[0] + c * i[0] * k[1]);
    squares += sign * (b * b * i[2] * k[0] + 2 * b * c * i[1] * k[1] + c * c * i[0] * k[2]);
  };
  add(1, power_sums(0, shape.width), power_sums(0, shape.height));
  add(-1, power_sums(shape.notch[0], shape.width), power_sums(shape.notch[1], shape.height));
  const Int corner = std::max<Int>(b * shape.width + c * shape.notch[1], b * shape.notch[0] + c * shape.height);
  return selmer_figures(a, corner - b - c, sum, squares);
}

/// Returns, for each residue r modulo the first coin a, the least q for which q*a + r is a sum of coins, by Böcker and
/// Lipták's round robin. No such q reaches the largest coin, which so stands for "none yet"; twice it has to fit in a
/// `Number`.
template <typename Number, typename Convert>
std::vector<Number> least_quotients(const std::vector<Int>& coins, Convert convert, Budget& budget,
                                    Reservation& memory) {
  const auto a = static_cast<std::uint32_t>(to_int64(coins.front()).value());
  const std::uint64_t heap_bytes = FastInt(coins.back()).heap_bytes();
  memory.grow(a * (sizeof(Number) + heap_bytes));
  std::vector<Number> least(a, convert(coins.back()));
  least[0] = 0;
  for (auto coin = coins.begin() + 1; coin != coins.end(); ++coin) {
    const Number whole = convert(*coin / coins.front());
    const auto rest = static_cast<std::uint32_t>(to_int64(*coin % coins.front()).value());
    const std::uint32_t cycles = std::gcd(a, rest);
    for (std::uint32_t first = 0; first < cycles; ++first) {
      // A lap is enough from the least of a cycle, and 0 is the least of its own.
      std::uint32_t at = first;
      for (std::uint32_t other = first; first > 0 && other < a; other += cycles) {
        at = least[other] < least[at] ? other : at;
      }
      Number quotient = least[at];
      for (std::uint32_t left = a / cycles; left > 0; --left) {
        budget.spend(1 + heap_bytes);
        const std::uint32_t carry = at + rest >= a ? 1 : 0;
        at += rest - carry * a;
        quotient += whole;
        quotient += carry;
        quotient = least[at] = std::min(least[at], quotient);
      }
    }
  }
  return least;
}

/// Calls `take` with each residue and its least quotient.
template <typename Take>
void for_each_class(const std::vector<Int>& coins, Budget& budget, Take take) {
  Reservation memory(budget);
  const auto take_all = [&](const auto& least) {
    for (std::int64_t residue = 0; residue < std::ssize(least); ++residue) {
      budget.spend(4);
      take(residue, FastInt(least[residue]));
    }
  };
  if (coins.back() <= std::numeric_limits<std::int32_t>::max()) {
    const auto narrow = [](const Int& number) { return static_cast<std::uint32_t>(number.get_ui()); };
    take_all(least_quotients<std::uint32_t>(coins, narrow, budget, memory));
  } else {
    take_all(least_quotients<FastInt>(
        coins, [](const Int& number) { return FastInt(number); }, budget, memory));
  }
}

/// The class of r has the q gaps r, r + a, ..., r + (q - 1)*a.
Figures figures_by_table(const std::vector<Int>& coins, Budget& budget) {
  if (coins.front() > to_int(kLargestLeastCoin)) {
    throw LimitReached(Limit::size, messages::frog::large_coins(kLargestLeastCoin));
  }
  const FastInt a(coins.front());
  FastInt highest;
  FastInt count;
  FastInt residues;
  FastInt squares;
  for_each_class(coins, budget, [&](std::int64_t residue, const FastInt& quotient) {
    FastInt amount = residue;
    if (amount.add_product(quotient, a) > highest) {
      highest = std::move(amount);
    }
    count += quotient;
    residues.add_product(quotient, residue);
    squares.add_product(quotient, quotient);
  });
  return {(highest - a).exact(), count.exact(), (residues + a * (squares - count) / 2).exact()};
}

/// The table's cost is known, so the boxes get a part of that.
Figures figures_of_many(const std::vector<Int>& coins, Budget& budget) {
  constexpr int kLeastForBoxes = 50'000;
  constexpr std::uint64_t kWorkPastTheTable = 2'000'000'000;
  std::optional<std::optional<Figures>> found;
  if (coins.size() > 3 && coins.front() >= kLeastForBoxes) {
    const bool has_table = coins.front() <= to_int(kLargestLeastCoin);
    found = attempt(budget, has_table ? coins.size() * coins.front().get_ui() / 4 : kWorkPastTheTable,
                    [&](Budget& share) { return figures_by_boxes(coins, share); });
  }
  return found && *found ? **found : figures_by_table(coins, budget);
}

}  // namespace

GapsAnswer gaps(const Frog& frog, Budget& budget) {
  expect_valid(frog);
  expects(frog.dimension() == 1 && frog.start[0] >= 0 && std::ranges::min(frog.jumps)[0] >= 0,
          "frog.dimension() == 1 && frog.start[0] >= 0 && frog.jumps[i][0] >= 0");
  GapsAnswer answer;
  std::vector<Vector> jumps = frog.jumps;
  std::ranges::sort(jumps);
  std::vector<Int>& coins = answer.coins;
  for (const Vector& jump : jumps) {
    if (coins.empty() ? jump[0] != 0 : jump[0] % coins.front() != 0) {
      coins.push_back(jump[0]);
      answer.divisor = gcd(answer.divisor, jump[0]);
    }
  }
  if (answer.divisor != 1) {
    return answer;
  }
  Figures figures;
  if (coins.size() == 2 || coins.size() == 3) {
    figures = figures_of(coins[0], coins[1], coins.back(),
                         answer.shape.emplace(l_shape(coins[0], coins[1], coins.back(), budget)));
  } else {
    figures = figures_of_many(coins, budget);
  }
  // Everything below the start is a gap, and the others move up by it.
  const Int& start = frog.start[0];
  answer.figures = {figures.frobenius + start, figures.count + start,
                    figures.sum + figures.count * start + start * (start - 1) / 2};
  return answer;
}

std::vector<Int> least_amounts(const std::vector<Int>& coins, Budget& budget) {
  expects(!coins.empty() && coins.front() >= 1 && bit_length(coins.front()) <= 31 && std::ranges::is_sorted(coins),
          "1 <= coins[0] < 2^31 && coins[i] <= coins[i + 1]");
  std::vector<Int> amounts;
  for_each_class(coins, budget, [&](std::int64_t residue, const FastInt& quotient) {
    amounts.emplace_back(quotient.exact() * coins.front() + to_int(residue));
  });
  return amounts;
}

std::vector<Int> list_gaps(const Frog& frog, const GapsAnswer& answer, Budget& budget) {
  if (!answer.figures || answer.figures->count > to_int(kMostListed)) {
    throw LimitReached(Limit::size, messages::frog::too_many_to_list(kMostListed));
  }
  const Int& start = frog.start[0];
  std::vector<Int> list;
  for (Int gap = 0; gap < start; ++gap) {
    list.push_back(gap);
  }
  for (const Int& least : least_amounts(answer.coins, budget)) {
    for (Int gap = least - answer.coins.front(); gap >= 0; gap -= answer.coins.front()) {
      list.emplace_back(start + gap);
    }
  }
  std::ranges::sort(list);
  return list;
}

}  // namespace jugada::frog
