#include "guessing/table.hpp"

#include <algorithm>
#include <optional>

#include "jugada/core/attempt.hpp"
#include "jugada/games/rule_solver.hpp"

namespace jugada::patterns {
namespace {

/// Returns how many values a variable has, if they are few.
std::optional<std::int64_t> few_values(const Term& variable) {
  constexpr int kFew = 8;
  const auto& [low, high] = variable->bounds;
  return low && high && *high - *low < kFew ? std::optional((*high - *low).word() + 1) : std::nullopt;
}

FastInt least_corner(const Term& variable) {
  constexpr int kBelowZero = 8;
  const auto& [low, high] = variable->bounds;
  return low ? *low : std::min<FastInt>(high.value_or(0), 0) - kBelowZero;
}

/// Visits the ways to fill in the variables from `next` on. Some variable must be at the distance `shell`.
bool fill_shell(const Heaps& heaps, Point& heap, std::size_t next, std::int64_t shell, bool is_on_it,
                const std::function<bool(const Point&, std::int64_t)>& visit) {
  if (next == heap.size()) {
    return !is_on_it || visit(heap, shell);
  }
  const Term& variable = heaps.variables[next];
  const std::optional<std::int64_t> few = few_values(variable);
  const bool is_last_chance =
      !is_on_it && !few &&
      std::all_of(heaps.variables.begin() + static_cast<std::ptrdiff_t>(next) + 1, heaps.variables.end(), few_values);
  for (std::int64_t step = is_last_chance ? shell : 0; step <= (few ? *few - 1 : shell); ++step) {
    heap[next] = least_corner(variable) + step;
    if (variable->bounds.contains(heap[next]) &&
        !fill_shell(heaps, heap, next + 1, shell, is_on_it || (!few && step == shell), visit)) {
      return false;
    }
  }
  return true;
}

}  // namespace

bool Table::fits(const Term& losing, Budget& budget) const {
  for (std::size_t at = 0; at < heaps.size(); ++at) {
    budget.spend(4 + losing->key.size() / 4);
    if (holds_at(losing, heaps[at]) != loses[at]) {
      return false;
    }
  }
  return true;
}

void each_small_heap(const Heaps& heaps, std::size_t most_heaps,
                     const std::function<bool(const Point&, std::int64_t)>& visit) {
  const auto volume = [&](std::int64_t side) {
    FastInt product = 1;
    std::ranges::for_each(heaps.variables,
                          [&](const Term& variable) { product *= few_values(variable).value_or(side); });
    return product;
  };
  Point heap(heaps.width());
  const auto most = static_cast<std::int64_t>(most_heaps);
  for (std::int64_t shell = 0; shell < most && (shell == 0 || volume(shell + 1) <= most) &&
                               fill_shell(heaps, heap, 0, shell, shell == 0, visit);) {
    ++shell;
  }
}

Table make_table(const Game& game, const Heaps& heaps, std::size_t most_heaps, std::uint64_t most_work,
                 Budget& budget) {
  constexpr std::uint64_t kMostStates = 300'000;
  const rules::Rule& rule = game.rule;
  Table table;
  std::size_t whole = 0;
  std::vector<std::pair<Point, std::int64_t>> box;
  const bool has_ended =
      attempt(budget, most_work, [&](Budget& share) {
        rules::Evaluator evaluator(rule, share);
        each_small_heap(heaps, most_heaps, [&](const Point& heap, std::int64_t shell) {
          const rules::Value value = as_value(heap, rule);
          if ((!rule.modulus || evaluator.reduced(value) == value) &&
              (game.where == nullptr || evaluator.holds_at(*game.where, value))) {
            box.emplace_back(heap, shell);
          }
          return true;
        });
        if (box.empty()) {
          return false;
        }
        games::Resources resources{.budget = share, .max_states = kMostStates};
        const std::vector samples = {as_value(box.front().first, rule), as_value(box.back().first, rule)};
        games::RuleSolver solver(rule, game.play, samples, resources);
        for (const auto& [heap, shell] : box) {
          whole = shell > table.side ? table.heaps.size() : whole;
          table.side = shell;
          share.spend(50);
          const games::Outcome outcome =
              solver.outcome({{as_value(heap, rule)}, heaps.has_turn ? static_cast<int>(heap.back().word()) : 0});
          if (outcome == games::Outcome::draw) {
            table.drawn_heap = heap;
            return false;
          }
          table.heaps.push_back(heap);
          table.loses.push_back(outcome == games::Outcome::loss);
        }
        return true;
      }).value_or(false);
  table.heaps.resize(has_ended ? box.size() : whole);
  table.loses.resize(table.heaps.size());
  table.side += has_ended ? 1 : 0;
  std::optional<FastInt> last;
  for (const Term& variable : heaps.variables) {
    const FastInt own = least_corner(variable) + table.side - 1;
    last = few_values(variable) ? last : std::min(own, last.value_or(own));
  }
  table.checked_to = last ? *last : *heaps.variables[0]->bounds.high;
  return table;
}

}  // namespace jugada::patterns
