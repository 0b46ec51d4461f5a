#include "walk_proofs/jump_times.hpp"

#include <algorithm>
#include <bit>

namespace jugada::frog::walk_proof {
namespace {

using Matrix = std::vector<std::vector<Rational>>;

/// Returns a row for each coordinate, and one for the length: the coefficient of each jump, and then the total.
Matrix equations_of(const std::vector<Jump>& jumps, const Vector& move, const std::optional<Int>& length) {
  Matrix rows(move.size());
  for (std::size_t axis = 0; axis < move.size(); ++axis) {
    std::ranges::for_each(jumps, [&](const Jump& jump) { rows[axis].emplace_back(jump.step[axis]); });
    rows[axis].emplace_back(move[axis]);
  }
  if (length) {
    rows.emplace_back(jumps.size(), 1).emplace_back(*length);
  }
  return rows;
}

/// Writes each unknown in terms of those whose bits are set. Returns false unless these decide the others, and are
/// free.
bool solve_for(Matrix rows, unsigned free_bits, Orders& orders) {
  const std::size_t unknowns = orders.jumps.size();
  std::vector<std::size_t> solved;
  orders.free.clear();
  for (std::size_t unknown = 0; unknown < unknowns; ++unknown) {
    if ((free_bits >> unknown & 1U) != 0) {
      orders.free.push_back(unknown);
      continue;
    }
    const auto next = rows.begin() + std::ssize(solved);
    const auto found = std::find_if(next, rows.end(), [&](const auto& row) { return row[unknown] != 0; });
    if (found == rows.end()) {
      return false;
    }
    std::iter_swap(next, found);
    const std::vector<Rational> pivot = *next;
    for (auto row = rows.begin(); row != rows.end(); ++row) {
      const Rational times = ((*row)[unknown] - (row == next ? 1 : 0)) / pivot[unknown];
      std::ranges::transform(*row, pivot, row->begin(),
                             [&](const Rational& a, const Rational& b) { return Rational(a - times * b); });
    }
    solved.push_back(unknown);
  }
  orders.formulas.clear();
  for (std::size_t row = 0; row < solved.size(); ++row) {
    std::vector<Rational>& formula = orders.formulas[solved[row]] = {rows[row].back()};
    std::ranges::for_each(orders.free, [&](std::size_t unknown) { formula.emplace_back(-rows[row][unknown]); });
  }
  return std::all_of(rows.begin() + std::ssize(solved), rows.end(),
                     [](const auto& row) { return std::ranges::count(row, 0) == std::ssize(row); });
}

/// Bounds each free unknown by a formula that no free unknown raises. Returns false if one has no such formula.
bool bound_the_free(Orders& orders) {
  orders.most.clear();
  for (std::size_t place = 1; place <= orders.free.size(); ++place) {
    std::optional<Int> most;
    for (const auto& [unknown, formula] : orders.formulas) {
      if (formula[place] < 0 && std::all_of(formula.begin() + 1, formula.end(), [](const auto& c) { return c <= 0; })) {
        const Int bound = round_down(formula[0] / -formula[place]);
        most = std::min(most.value_or(bound), bound);
      }
    }
    if (!most) {
      return false;
    }
    orders.most.push_back(*most);
  }
  return true;
}

}  // namespace

Int box_size(const Vector& most) {
  Int size = 1;
  std::ranges::for_each(most, [&](const Int& side) { size *= side < 0 ? Int(0) : Int(side + 1); });
  return size;
}

std::optional<Vector> times_at(const Orders& orders, const Vector& chosen) {
  Vector times(orders.jumps.size());
  for (const auto& [unknown, formula] : orders.formulas) {
    Rational value = formula[0];
    for (std::size_t place = 0; place < chosen.size(); ++place) {
      value += formula[place + 1] * chosen[place];
      times[orders.free[place]] = chosen[place];
    }
    if (value < 0 || value.get_den() != 1) {
      return std::nullopt;
    }
    times[unknown] = value.get_num();
  }
  return times;
}

bool solve_times(const Vector& start, Orders& orders) {
  constexpr std::size_t kMostKindsOfJump = 8;
  constexpr int kMostCandidates = 60;
  if (orders.jumps.size() > kMostKindsOfJump) {
    return false;
  }
  const Vector move = orders.target ? lattice::difference(*orders.target, start) : Vector();
  const Matrix rows = equations_of(orders.jumps, move, orders.length);
  std::optional<Orders> best;
  for (unsigned bits = 0; bits < 1U << orders.jumps.size(); ++bits) {
    if (std::popcount(bits) <= 2 && solve_for(rows, bits, orders) && bound_the_free(orders) &&
        (!best || box_size(orders.most) < box_size(best->most))) {
      best = orders;
    }
  }
  orders = best.value_or(orders);
  return best && box_size(orders.most) <= kMostCandidates;
}

std::optional<Vector> forced_times(const std::vector<Jump>& jumps, const Vector& move) {
  Orders leg{.jumps = jumps};
  return solve_for(equations_of(jumps, move, std::nullopt), 0, leg) ? times_at(leg, {}) : std::nullopt;
}

}  // namespace jugada::frog::walk_proof
