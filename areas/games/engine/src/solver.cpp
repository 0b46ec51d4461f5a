#include "jugada/games/solver.hpp"

#include <algorithm>
#include <functional>
#include <limits>
#include <numeric>
#include <set>
#include <utility>

#include "definition.hpp"
#include "engine.hpp"
#include "jugada/core/contract.hpp"
#include "jugada/core/digit_tally.hpp"
#include "jugada/core/error.hpp"
#include "notation/interpreter.hpp"
#include "search/option_list.hpp"
#include "tables/repeats.hpp"

namespace jugada::games {
namespace {

/// Past so many, the interpreter gives way to the bytecode.
constexpr std::uint64_t kStepsToCheck = 5000;
constexpr std::uint64_t kAnySteps = std::numeric_limits<std::uint64_t>::max();

bool fits_words(const Heap& heap) {
  return std::ranges::all_of(heap, [](const Int& number) { return to_int64(number).has_value(); });
}

void expect_complete(const Rules& rules, std::span<const Heap> heaps) {
  for (const Heap& heap : heaps) {
    expects((rules.tree ? heap.size() == rules.most_numbers : !heap.empty()) &&
                std::ranges::none_of(heap, [](const Int& number) { return number < 0; }) &&
                fault_of(rules, heap).empty(),
            "heap == complete_heap(rules, heap)");
  }
}

Int tokens_in(const Position& position) {
  Int total;
  for (const Heap& heap : position) {
    total = std::accumulate(heap.begin(), heap.end(), total);
  }
  return total;
}

void add_moves(Solution& solution, std::size_t heap, Matches matches, DigitTally& digits) {
  *solution.move_count += matches.count;
  for (Position& to : matches.first) {
    std::ranges::for_each(to, [&](const Heap& part) { digits.add(part); });
    solution.winning_moves.push_back({heap, std::move(to)});
  }
}

/// Returns nothing if play may not end.
std::optional<Solution> solve_by_values(Engine& engine, const Position& position, std::size_t most_moves) {
  Solution solution{.move_count = 0};
  std::vector<Valuer*> valuers;
  for (const Heap& heap : position) {
    engine.resources.budget.spend(64);
    if (valuers.emplace_back(engine.valuer_for(heap)) == nullptr) {
      return std::nullopt;
    }
    solution.grundy ^= solution.heap_values.emplace_back(valuers.back()->value(heap));
  }
  solution.outcome = solution.grundy == 0 ? Outcome::loss : Outcome::win;
  DigitTally digits;
  for (std::size_t heap = 0; solution.grundy != 0 && heap < position.size(); ++heap) {
    add_moves(solution, heap,
              valuers[heap]->options_worth(position[heap], solution.heap_values[heap] ^ solution.grundy,
                                           most_moves - solution.winning_moves.size()),
              digits);
  }
  return solution;
}

Options interpreted_options(const Tree& tree, const Heap& heap, std::size_t most, Budget& budget) {
  std::set<Position> found;
  std::uint64_t steps = kAnySteps;
  const bool is_whole = interpret(tree, heap, steps, budget, [&](Position result, std::span<const Int> /*variables*/) {
    if (!has_negative(result)) {
      std::ranges::sort(result);
      found.insert(std::move(result));
      steps = std::min<std::uint64_t>(steps, kStepsToCheck + most);
    }
    return found.size() <= most;
  });
  return {{found.begin(), found.end()}, is_whole};
}

}  // namespace

Solver::Solver(const Rules& rules, Play play, Resources& resources)
    : engine_(std::make_unique<Engine>(rules, play, resources)) {}

Solver::~Solver() = default;

Outcome Solver::outcome(const Position& position) {
  expect_complete(engine_->rules, position);
  return engine_->outcome(position);
}

std::optional<Int> Solver::value(const Position& position) {
  expect_complete(engine_->rules, position);
  return engine_->value(position);
}

Solution Solver::solve(const Position& position, std::size_t most_moves) {
  expect_complete(engine_->rules, position);
  Engine& engine = *engine_;
  if (has_outcome_formula(engine.rules, engine.play, position.size()) && !is_worth_a_search(engine.rules, position)) {
    return formula_solution(engine.rules, position, most_moves, engine.resources.budget);
  }
  if (engine.play == Play::normal) {
    if (std::optional<Solution> solution = solve_by_values(engine, position, most_moves)) {
      return std::move(*solution);
    }
  } else if (HeapTable* const table = position.size() == 1 ? engine.table_for(position[0]) : nullptr) {
    Solution solution{.outcome = outcome(position), .method = Method::search, .move_count = 0};
    DigitTally digits;
    add_moves(solution, 0, table->options_worth(position[0], 0, most_moves), digits);
    return solution;
  }
  return engine.searches_for(position).solve(position, most_moves);
}

std::optional<Period> Solver::period(const Heap& heap) {
  expect_complete(engine_->rules, {&heap, 1});
  const HeapTable* const table = engine_->table_along(heap);
  if (table == nullptr || !table->period()) {
    return std::nullopt;
  }
  return least_period(*table->period(), [&](std::uint64_t size) { return table->at(size); });
}

Options Solver::options(const Heap& heap, std::size_t most) {
  expect_complete(engine_->rules, {&heap, 1});
  const Rules& rules = engine_->rules;
  if (fits_words(heap)) {
    Generator& generator = engine_->searches_for({heap}).generator();
    const OptionList list(generator, to_words({&heap, 1}, generator.width), engine_->resources, most);
    if (!list.overflowed()) {
      Options options{.is_whole = list.is_whole() && list.size() <= most};
      for (std::size_t index = 0; index < std::min(list.size(), most); ++index) {
        options.list.push_back(to_position(list[index], generator.width, heap.size()));
      }
      return options;
    }
  }
  if (!rules.tree) {
    if (rules.game->any_option == nullptr) {
      throw_too_large();
    }
    const std::optional<Heap> option = rules.game->any_option(heap);
    return option ? Options{{{*option}}, false} : Options();
  }
  Options options = interpreted_options(*rules.tree, heap, most, engine_->resources.budget);
  options.list.resize(std::min(options.list.size(), most));
  return options;
}

bool Solver::is_option(const Heap& heap, Position to) {
  expect_complete(engine_->rules, {&heap, 1});
  std::ranges::sort(to);
  Budget& budget = engine_->resources.budget;
  if (const std::optional<bool> verdict = is_move(engine_->rules, heap, to, kStepsToCheck, budget)) {
    return *verdict;
  }
  if (fits_words(heap) && std::ranges::all_of(to, fits_words)) {
    Generator& generator = engine_->searches_for({heap}).generator();
    const OptionList list(generator, to_words({&heap, 1}, generator.width), engine_->resources);
    const std::vector<Word> wanted = to_words(to, generator.width);
    for (std::size_t index = 0; index < list.size(); ++index) {
      if (std::ranges::equal(list[index], wanted)) {
        return true;
      }
    }
    if (list.is_whole()) {
      return false;
    }
  }
  return *is_move(engine_->rules, heap, to, kAnySteps, budget);
}

std::optional<Move> Solver::best_move(const Position& position) {
  constexpr std::size_t kOptionsWeighed = 1000;
  const Solution solution = solve(position, 1);
  if (solution.method == Method::endless) {
    return engine_->searches_for(position).best_endless_move(position);
  }
  if (!solution.winning_moves.empty()) {
    return solution.winning_moves.front();
  }
  // Take as little as possible, from the largest heap.
  std::optional<Move> best;
  std::pair<Int, Int> best_score;
  for (std::size_t heap = 0; heap < position.size(); ++heap) {
    const Int before = tokens_in({position[heap]});
    for (Position& to : options(position[heap], kOptionsWeighed).list) {
      // What follows the typed numbers is a memory of the play, not tokens.
      const bool has_memory = engine_->rules.needs_one_number() && to.size() == 1;
      std::pair<Int, Int> score{has_memory ? Int(to[0][0] - position[heap][0]) : Int(tokens_in(to) - before), before};
      if (!best || score > best_score) {
        best = {heap, std::move(to)};
        best_score = std::move(score);
      }
    }
  }
  return best;
}

void Solver::verify(const Position& position, const Solution& solution) {
  // Each check costs about as much as a listing of the moves, so a very long list is checked at even intervals.
  constexpr std::size_t kMostChecked = 100;
  const std::vector<Move>& moves = solution.winning_moves;
  ensure(solution.outcome == Outcome::win || moves.empty(), "only a winner has winning moves");
  for (std::size_t index = 0; index < moves.size(); index += (moves.size() + kMostChecked - 1) / kMostChecked) {
    const Move& move = moves[index];
    ensure(is_option(position.at(move.heap), move.to), "a winning move is a move");
    if (solution.method == Method::values) {
      ensure((solution.grundy ^ solution.heap_values[move.heap]) == value(move.to),
             "a winning move leaves the value 0");
    } else {
      ensure(outcome(after(position, move)) == Outcome::loss, "a winning move leaves a loss");
    }
  }
}

}  // namespace jugada::games
