/// Counts walks of constant jumps with binomials.

#include <algorithm>
#include <utility>

#include "jugada/core/number.hpp"
#include "walk_proofs/finders.hpp"
#include "walk_proofs/jump_times.hpp"

namespace jugada::frog::walk_proof {
namespace {

constexpr int kMostJumpsInAll = 20'000;
constexpr std::size_t kMostSolutions = 16;
constexpr int kLargestBox = 12'000;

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
    if (fewest && !(solve_times(start_, orders_) && orders_.free.empty()) && !keep_fastest(*fewest)) {
      return std::nullopt;
    }
    if (!solve_times(start_, orders_) || !list_solutions() || !look_at_walls()) {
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
    if (item.op != Op::variable || item.slot != rules::kPosition || !avoided || avoided->items().size() > 2 ||
        !forced_times(orders_.jumps, Vector(start_.size()))) {
      return false;
    }
    const auto through = [&](const std::vector<Vector>& points) {
      Orders::Detour detour{.points = points, .orders = 1};
      for (std::size_t index = 0; index <= points.size(); ++index) {
        const Vector move = lattice::difference(index == points.size() ? *orders_.target : points[index],
                                                index == 0 ? start_ : points[index - 1]);
        const std::optional<Vector> times = forced_times(orders_.jumps, move);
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
    if (is_beyond(times) || !has_one_weight_ || std::ranges::count(orders_.jumps, 0, &Jump::weight) > 0 ||
        (!wall && !always_advances())) {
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
