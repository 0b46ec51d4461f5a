/// Counts walks of constant jumps with binomials.

#include <algorithm>
#include <bit>
#include <map>
#include <utility>

#include "jugada/core/number.hpp"
#include "walk_proofs/finders.hpp"

namespace jugada::frog::walk_proof {
namespace {

constexpr int kMostJumpsInAll = 20'000;
constexpr std::size_t kMostKindsOfJump = 8;
constexpr std::size_t kMostSolutions = 16;
constexpr int kMostCandidates = 60;
constexpr int kLargestBox = 12'000;

using Matrix = std::vector<std::vector<Rational>>;

/// Requires counts of at least 0.
Int multinomial(const Vector& times) {
  Int orders = 1;
  Int placed;
  for (const Int& count : times) {
    if (placed += count; placed > kMostJumpsInAll) {
      throw rules::OutOfSteps();
    }
    Int binomial;
    mpz_bin_uiui(binomial.get_mpz_t(), placed.get_ui(), count.get_ui());
    orders *= binomial;
  }
  return orders;
}

Rational weight_of(const std::vector<Jump>& jumps, const Vector& times) {
  Rational weight = 1;
  for (std::size_t jump = 0; jump < jumps.size(); ++jump) {
    weight *= times[jump] == 0 ? Rational(1) : checked_power(jumps[jump].weight, times[jump]);
  }
  return weight;
}

Vector end_after(Vector point, const std::vector<Jump>& jumps, const Vector& times) {
  for (std::size_t jump = 0; jump < jumps.size(); ++jump) {
    lattice::add_multiple(point, times[jump], jumps[jump].step);
  }
  return point;
}

/// Moves on to the next vector from zero to `most`, and returns whether there is one.
bool advance(Vector& counter, const Vector& most) {
  std::size_t place = 0;
  for (; place < counter.size() && ++counter[place] > most[place]; ++place) {
    counter[place] = 0;
  }
  return place < counter.size();
}

Int box_size(const Vector& most) {
  Int size = 1;
  std::ranges::for_each(most, [&](const Int& side) { size *= side < 0 ? Int(0) : Int(side + 1); });
  return size;
}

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

/// Writes each unknown in terms of those whose bits are set. Returns false unless these decide the others, and are free.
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

/// Returns the times of every jump, if they are whole and not negative.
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

class OrdersFinder {
 public:
  explicit OrdersFinder(Explorer& explorer)
      : explorer_(explorer), walk_(explorer.walk), start_(*as_point(walk_.starts[0])) {}

  std::optional<Orders> find(const std::optional<Int>& fewest) && {
    orders_.jumps = explorer_.jumps;
    orders_.length = walk_.limit ? walk_.limit->jumps : std::nullopt;
    if (explorer_.listed_targets().size() == 1) {
      orders_.target = as_point(explorer_.listed_targets()[0]);
    }
    const bool has_equations = orders_.target ? orders_.target->size() == start_.size()
                                              : orders_.length && orders_.jumps.size() == 2 && walk_.target;
    if (!has_equations || orders_.length == Int(0) || (orders_.target == start_ && !orders_.length)) {
      return std::nullopt;
    }
    // Where the times are forced, all the walks are equally long.
    if (fewest && !(choose_free() && orders_.free.empty()) && !keep_fastest(*fewest)) {
      return std::nullopt;
    }
    if (!choose_free() || !list_solutions() || !look_at_walls()) {
      return std::nullopt;
    }
    for (Orders::Solution& solution : orders_.solutions) {
      solution.orders = explorer_.question.is_unordered ? Int(1) : multinomial(solution.times);
      Int kept = solution.orders - (orders_.reflection ? orders_.reflection->orders : Int());
      for (const Orders::Detour& detour : orders_.detours) {
        kept += detour.points.size() == 1 ? Int(-detour.orders) : detour.orders;
      }
      orders_.total += solution.value = kept * weight_of(orders_.jumps, solution.times);
    }
    return std::move(orders_);
  }

 private:
  bool keep_fastest(const Int& fewest) {
    orders_.pace = find_pace(explorer_, fewest);
    const std::optional<Pace>& pace = orders_.pace;
    if (!pace || pace->gain * fewest != pace->at_target - pace->at_start) {
      return false;
    }
    std::erase_if(orders_.jumps, [&](const Jump& jump) { return lattice::dot(pace->form, jump.step) != pace->gain; });
    return true;
  }

  /// Prefers the free unknowns that leave the fewest cases to try.
  bool choose_free() {
    if (orders_.jumps.size() > kMostKindsOfJump) {
      return false;
    }
    const Vector move = orders_.target ? lattice::difference(*orders_.target, start_) : Vector();
    const Matrix rows = equations_of(orders_.jumps, move, orders_.length);
    std::optional<Orders> best;
    for (unsigned bits = 0; bits < 1U << orders_.jumps.size(); ++bits) {
      if (std::popcount(bits) <= 2 && solve_for(rows, bits, orders_) && bound_the_free(orders_) &&
          (!best || box_size(orders_.most) < box_size(best->most))) {
        best = orders_;
      }
    }
    orders_ = best.value_or(orders_);
    return best && box_size(orders_.most) <= kMostCandidates;
  }

  bool list_solutions() {
    Vector chosen(orders_.free.size());
    do {
      if (const std::optional<Vector> times = times_at(orders_, chosen)) {
        const Vector end = end_after(start_, orders_.jumps, *times);
        if (orders_.target || explorer_.is_target(as_position(end))) {
          orders_.solutions.push_back({*times, end});
        }
      }
    } while (advance(chosen, orders_.most));
    return orders_.solutions.size() <= kMostSolutions;
  }

  /// Whether every coordinate only rises or only falls, and every jump changes one.
  bool always_advances() const {
    for (std::size_t axis = 0; axis < start_.size(); ++axis) {
      const auto [low, high] =
          std::ranges::minmax_element(orders_.jumps, {}, [&](const Jump& jump) { return jump.step[axis]; });
      if (low->step[axis] < 0 && high->step[axis] > 0) {
        return false;
      }
    }
    return std::ranges::none_of(orders_.jumps, lattice::is_zero, &Jump::step);
  }

  bool look_at_walls() {
    if (orders_.solutions.empty()) {
      return true;
    }
    const bool may_stop_early = explorer_.question.stops_at_first && !(orders_.target && always_advances());
    if (explorer_.is_unconditional && !may_stop_early && !walk_.allowed) {
      return true;
    }
    if (may_stop_early || !orders_.free.empty()) {
      return false;
    }
    return (explorer_.is_unconditional && subtract_detours()) || check_box();
  }

  /// Serves if the walls are one or two points, and the jumps are independent.
  bool subtract_detours() {
    const rules::Expression& walls = *walk_.allowed;
    if (walls.op != Op::negation || walls.operands[0].op != Op::member) {
      return false;
    }
    const rules::Expression& item = walls.operands[0].operands[0];
    const std::optional<Value>& avoided = walls.operands[0].operands[1].value;
    Orders leg{.jumps = orders_.jumps};
    if (item.op != Op::variable || item.slot != rules::kPosition || !avoided || avoided->items().size() > 2 ||
        !solve_for(equations_of(leg.jumps, Vector(start_.size()), std::nullopt), 0, leg)) {
      return false;
    }
    const auto through = [&](const std::vector<Vector>& points) {
      Orders::Detour detour{.points = points, .orders = 1};
      for (std::size_t index = 0; index <= points.size(); ++index) {
        const Vector move = lattice::difference(index == points.size() ? *orders_.target : points[index],
                                                index == 0 ? start_ : points[index - 1]);
        const std::optional<Vector> times =
            solve_for(equations_of(leg.jumps, move, std::nullopt), 0, leg) ? times_at(leg, {}) : std::nullopt;
        if (!times) {
          return false;
        }
        detour.orders *= multinomial(detour.legs.emplace_back(*times));
      }
      return orders_.detours.push_back(detour), true;
    };
    std::vector<Vector> met;
    for (const Value& position : avoided->items()) {
      const std::optional<Vector> point = as_point(position);
      if (!point || point->size() != start_.size()) {
        throw rules::OutOfSteps();
      }
      (through({*point}) ? met : orders_.missed).push_back(*point);
    }
    if (met.size() == 2 && !through(met)) {
      through({met[1], met[0]});
    }
    return true;
  }

  /// Whether the jump is allowed after so many of each. Its weight has to be the same wherever it is.
  bool can_take(std::size_t jump, const Vector& taken) {
    Vector point = end_after(start_, orders_.jumps, taken);
    const Value from = as_position(point);
    lattice::add_multiple(point, 1, orders_.jumps[jump].step);
    Rational weight;
    for (const Explorer::Step& step : explorer_.steps(from)) {
      weight += step.is_allowed && as_point(step.to) == point ? step.weight : Rational();
    }
    Rational& usual = orders_.jumps[jump].weight;
    usual = usual == 0 ? weight : usual;
    has_one_weight_ = has_one_weight_ && (weight == 0 || weight == usual);
    return weight != 0;
  }

  /// Tries every jump of every order. It accepts no wall at all, or just the one that a reflection deals with.
  bool check_box() {
    const Vector times = orders_.solutions[0].times;
    if (box_size(times) > kLargestBox) {
      return false;
    }
    std::optional<Orders::Reflection> wall;
    for (std::size_t leader = 0; times.size() == 2 && leader < 2; ++leader) {
      Vector taken(2);
      while (taken[leader] < times[leader] && can_take(leader, taken)) {
        ++taken[leader];
      }
      wall = taken[leader] < times[leader] ? Orders::Reflection{leader, taken[leader] + 1} : wall;
    }
    const auto is_beyond = [&](const Vector& taken) {
      return wall && taken[wall->leader] - taken[1 - wall->leader] >= wall->margin;
    };
    Vector taken(times.size());
    do {
      for (std::size_t jump = 0; jump < times.size() && !is_beyond(taken); ++jump) {
        Vector next = taken;
        if (++next[jump] <= times[jump] && can_take(jump, taken) == is_beyond(next)) {
          return false;
        }
      }
    } while (advance(taken, times));
    if (is_beyond(times) || !has_one_weight_ || (!wall && !always_advances())) {
      return false;
    }
    if (wall) {
      wall->orders = multinomial({times[wall->leader] - wall->margin, times[1 - wall->leader] + wall->margin});
    }
    orders_.reflection = wall;
    orders_.meets_no_wall = !wall;
    return true;
  }

  Explorer& explorer_;
  const RuleWalk& walk_;
  Vector start_;
  Orders orders_;
  bool has_one_weight_ = true;
};

}  // namespace

std::optional<FreeChoice> find_free_choice(const Explorer& explorer) {
  const Question& question = explorer.question;
  if (!explorer.is_unconditional || explorer.walk.target || explorer.walk.is_closed || explorer.walk.allowed ||
      !question.is_exact() || question.quantity != Quantity::walks || question.stops_at_first ||
      question.is_unordered || *explorer.walk.limit->jumps > kMostJumpsInAll) {
    return std::nullopt;
  }
  FreeChoice choice;
  std::ranges::for_each(explorer.jumps, [&](const Jump& jump) { choice.moves += jump.weight.get_num(); });
  choice.total = checked_power(choice.moves, *explorer.walk.limit->jumps);
  return choice;
}

std::optional<Orders> find_orders(Explorer& explorer, const std::optional<Int>& fewest) {
  const Question& question = explorer.question;
  const bool repeats_a_jump = std::ranges::any_of(explorer.jumps, [](const Jump& jump) { return jump.weight != 1; });
  if (explorer.jumps.empty() || question.is_mean() || (explorer.walk.limit && !question.is_exact()) ||
      (question.is_unordered && repeats_a_jump)) {
    return std::nullopt;
  }
  return OrdersFinder(explorer).find(fewest);
}

}  // namespace jugada::frog::walk_proof
