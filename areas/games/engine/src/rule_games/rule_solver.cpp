#include "jugada/games/rule_solver.hpp"

#include <algorithm>
#include <array>
#include <tuple>

#include "jugada/core/contract.hpp"
#include "jugada/messages/rules.hpp"
#include "rule_games/searches.hpp"

namespace jugada::games {
namespace {

/// The value of one heap with a set or a bag is given only if it needs no more positions than these.
constexpr std::uint64_t kMostForAValue = 100'000;

bool has_grundy_values(const rules::Rule& rule, Play play) {
  return play == Play::normal && rule.players.empty() && !rule.needs_one_heap() && !has_scores(rule) &&
         std::ranges::none_of(rule.moves, &rules::Move::goes_again);
}

bool holds_a_set(const rules::Value& value) {
  return value.is_collection() && (!value.is(rules::Kind::tuple) || std::ranges::any_of(value.items(), holds_a_set));
}

Outcome sign_as_outcome(int sign) { return sign > 0 ? Outcome::win : sign < 0 ? Outcome::loss : Outcome::draw; }

Outcome seen_by_mover(const RuleMove& move, Outcome outcome) {
  return move.written->goes_again ? outcome : reversed(outcome);
}

}  // namespace

bool has_scores(const rules::Rule& rule) { return rule.goal || rule.some_move_sets(rules::kCost); }

struct RuleSolver::Tables {
  struct OfStates {
    OfStates(rules::Space& space, Play play, bool has_lists, Resources& resources)
        : graph(space, play, has_lists, resources),
          forward(graph, resources),
          backward(graph, resources),
          scores(graph, resources) {}

    GameGraph graph;
    ForwardSearch forward;
    BackwardSearch backward;
    ScoreSearch scores;
  };

  explicit Tables(RuleSolver& owner) : solver(owner), grundy(owner.space_, owner.resources_) {}

  OfStates& of(const Situation& situation) {
    const bool has_lists = situation.heaps.size() != 1 || solver.rule_.splits();
    std::optional<OfStates>& found = of_states.at(has_lists ? 1 : 0);
    return found ? *found : found.emplace(solver.space_, solver.play_, has_lists, solver.resources_);
  }

  std::optional<BackwardSearch::Verdict> verdict(const Situation& situation, bool needs_length, bool is_optional) {
    OfStates& tables = of(situation);
    const std::optional<BackwardSearch::Verdict> found =
        tables.backward.verdict(tables.graph.pack(situation).data(), needs_length, is_optional);
    if (found && found->outcome == Outcome::draw && !solver.idle_move_) {
      solver.idle_move_ = tables.backward.idle_move();
    }
    return found;
  }

  std::optional<Outcome> forward(const Situation& situation) {
    return of(situation).forward.outcome(of(situation).graph.pack(situation).data());
  }

  std::optional<Outcome> searched(const Situation& situation, bool is_optional) {
    if (const std::optional<Outcome> outcome = forward(situation)) {
      return outcome;
    }
    const std::optional<BackwardSearch::Verdict> found = verdict(situation, false, is_optional);
    return found ? std::optional(found->outcome) : std::nullopt;
  }

  rules::Value score(const Situation& situation) {
    return of(situation).scores.score(of(situation).graph.pack(situation).data());
  }

  RuleSolver& solver;
  GrundySearch grundy;
  std::array<std::optional<OfStates>, 2> of_states;
};

RuleSolver::RuleSolver(const rules::Rule& rule, Play play, std::span<const rules::Value> samples, Resources& resources,
                       rules::Tier tier)
    : rule_(rule),
      play_(play),
      resources_(resources),
      evaluator_(rule, resources.budget),
      space_(rule, samples, resources.budget, tier) {}

RuleSolver::~RuleSolver() = default;

template <typename Work>
auto RuleSolver::with_tables(Work work) {
  while (true) {
    try {
      tables_ = tables_ ? std::move(tables_) : std::make_unique<Tables>(*this);
      return work(*tables_);
    } catch (const rules::Repacked&) {
      tables_.reset();
    }
  }
}

Situation RuleSolver::opening(std::vector<rules::Value> heaps) {
  if (heaps.size() != 1 && rule_.needs_one_heap()) {
    throw InputError(messages::rules::needs_one_heap());
  }
  Situation situation{std::move(heaps)};
  if (rule_.unrepeated) {
    situation.seen.push_back(evaluator_.value_at(*rule_.unrepeated, situation.heaps[0]));
  }
  return situation;
}

std::vector<RuleMove> RuleSolver::written_moves(const Situation& situation) {
  std::vector<RuleMove> found;
  for (std::size_t heap = 0; heap < situation.heaps.size(); ++heap) {
    for (rules::Result& result : evaluator_.moves(situation.heaps[heap], situation.player)) {
      std::ranges::sort(result.heaps);
      if (!rule_.unrepeated ||
          std::ranges::count(situation.seen, evaluator_.value_at(*rule_.unrepeated, result.heaps[0])) == 0) {
        found.push_back({heap, std::move(result.heaps), result.cost, result.move});
      }
    }
  }
  const auto key = [](const RuleMove& move) {
    return std::tie(move.heap, move.to, move.gain, move.written->goes_again);
  };
  std::ranges::stable_sort(found, {}, key);
  found.erase(std::ranges::unique(found, {}, key).begin(), found.end());
  return found;
}

std::optional<Outcome> RuleSolver::decided(const Situation& situation) {
  for (const rules::EndCondition& ending : rule_.endings) {
    const bool is_stuck = ending.test.uses(rules::kStuck) && written_moves(situation).empty();
    if (evaluator_.holds_at(ending.test, situation.heaps[0], is_stuck)) {
      return outcome_of(ending, situation.player, situation.moves_again);
    }
  }
  return std::nullopt;
}

std::vector<RuleMove> RuleSolver::moves(const Situation& situation) {
  return decided(situation) ? std::vector<RuleMove>() : written_moves(situation);
}

Situation RuleSolver::after(Situation situation, const RuleMove& move) {
  const auto place = situation.heaps.erase(situation.heaps.begin() + static_cast<std::ptrdiff_t>(move.heap));
  situation.heaps.insert(place, move.to.begin(), move.to.end());
  situation.moves_again = move.written->goes_again;
  situation.player ^= situation.moves_again ? 0 : 1;
  if (rule_.unrepeated) {
    situation.seen.push_back(evaluator_.value_at(*rule_.unrepeated, move.to[0]));
  }
  return situation;
}

Outcome RuleSolver::final_outcome(const Situation& situation) {
  return decided(situation).value_or(play_ == Play::misere ? Outcome::win : Outcome::loss);
}

std::optional<std::uint32_t> RuleSolver::value(std::span<const rules::Value> heaps) {
  if (!has_grundy_values(rule_, play_)) {
    return std::nullopt;
  }
  return with_tables([&](Tables& tables) {
    std::optional<std::uint32_t> sum = 0;
    for (std::size_t at = 0; sum && at < heaps.size(); ++at) {
      const std::optional<std::uint32_t> part = tables.grundy.value(heaps[at], resources_.max_states);
      sum = part ? std::optional(*sum ^ *part) : std::nullopt;
    }
    return sum;
  });
}

Outcome RuleSolver::outcome(const Situation& situation) {
  if (situation.heaps.size() != 1 || rule_.splits()) {
    if (const std::optional<std::uint32_t> sum = value(situation.heaps)) {
      return *sum == 0 ? Outcome::loss : Outcome::win;
    }
  }
  return with_tables([&](Tables& tables) {
    return has_scores(rule_) ? sign_as_outcome(tables.score(situation).sign()) : *tables.searched(situation, false);
  });
}

std::optional<std::vector<std::uint32_t>> RuleSolver::heap_values(const Situation& situation) {
  // Where the winner needs no values, they may take only a part of the states that are allowed.
  const bool is_extra = situation.heaps.size() == 1 && !rule_.splits();
  const std::uint64_t most = !is_extra
                                 ? resources_.max_states
                                 : std::min(resources_.max_states / 2,
                                            holds_a_set(situation.heaps[0]) ? kMostForAValue : 200 * kMostForAValue);
  std::vector<std::uint32_t> values;
  for (const rules::Value& heap : situation.heaps) {
    const std::optional<std::uint32_t> found =
        has_grundy_values(rule_, play_) ? with_tables([&](Tables& tables) { return tables.grundy.value(heap, most); })
                                        : std::nullopt;
    if (!found) {
      return std::nullopt;
    }
    values.push_back(*found);
  }
  return values;
}

std::uint64_t RuleSolver::length(const Situation& situation) {
  return with_tables([&](Tables& tables) { return tables.verdict(situation, true, false)->length; });
}

RuleSolution RuleSolver::solve(const Situation& situation, bool wants_length) {
  const std::vector<RuleMove> options = moves(situation);
  RuleSolution solution;
  const auto keep_if = [&](auto is_best) {
    std::ranges::copy_if(options, std::back_inserter(solution.best_moves), is_best);
  };
  if (has_scores(rule_)) {
    const auto score_of = [&](const Situation& asked) {
      return with_tables([&](Tables& tables) { return tables.score(asked).exact(); });
    };
    const Rational score = score_of(situation);
    keep_if([&](const RuleMove& move) {
      return move.gain.exact() + (move.written->goes_again ? 1 : -1) * score_of(after(situation, move)) == score;
    });
    solution.outcome = sign_as_outcome(sgn(score));
    const bool is_minimized = rule_.goal && (situation.player == rules::kFirstPlayer) != rule_.first_player_maximizes;
    solution.score = rules::Value::number(is_minimized ? Rational(-score) : score);
  } else if (solution.heap_values = heap_values(situation); solution.heap_values) {
    const std::uint32_t sum = *value(situation.heaps);
    solution.outcome = sum == 0 ? Outcome::loss : Outcome::win;
    keep_if([&](const RuleMove& move) { return value(move.to) == (sum ^ (*solution.heap_values)[move.heap]); });
  } else {
    solution.outcome = outcome(situation);
    keep_if([&](const RuleMove& move) {
      const std::optional<Outcome> left =
          with_tables([&](Tables& tables) { return tables.searched(after(situation, move), true); });
      solution.has_every_best_move = solution.has_every_best_move && (left || solution.outcome != Outcome::win);
      return left && seen_by_mover(move, *left) == Outcome::win;
    });
  }
  // The moves came from the evaluator, and the outcome from the compiled rule.
  ensure(options.empty() ? solution.score || solution.outcome == final_outcome(situation)
                         : solution.best_moves.empty() != (solution.score || solution.outcome == Outcome::win),
         "a position is won exactly if some move wins");
  const auto shown = [](const RuleMove& move) { return std::tie(move.heap, move.to); };
  solution.best_moves.erase(std::ranges::unique(solution.best_moves, {}, shown).begin(), solution.best_moves.end());
  if (wants_length && solution.outcome != Outcome::draw) {
    solution.length = length(situation);
  }
  return solution;
}

RuleMove RuleSolver::best_move(const Situation& situation) {
  const std::vector<RuleMove> options = moves(situation);
  if (has_scores(rule_)) {
    return solve(situation, false).best_moves.front();
  }
  if (const std::optional<std::uint32_t> sum =
          situation.heaps.size() != 1 || rule_.splits() ? value(situation.heaps) : std::nullopt) {
    return *sum == 0 ? options.front() : solve(situation, false).best_moves.front();
  }
  // Winning moves could go round a cycle for ever, so where one has been met they are chosen by their length.
  const Outcome expected = outcome(situation);
  return with_tables([&](Tables& tables) {
    const bool needs_length = expected == Outcome::win && tables.of(situation).forward.has_met_a_cycle();
    const auto merit = [&](const RuleMove& move) {
      const Situation left = after(situation, move);
      const std::optional<BackwardSearch::Verdict> verdict =
          needs_length ? tables.verdict(left, true, true) : std::nullopt;
      const std::optional<Outcome> found = verdict ? verdict->outcome : tables.searched(left, true);
      return std::pair(found && seen_by_mover(move, *found) == expected,
                       verdict ? -std::int64_t{verdict->length} : -kLargestWord);
    };
    std::vector<std::pair<bool, std::int64_t>> merits(options.size());
    std::ranges::transform(options, merits.begin(), merit);
    return options[std::ranges::max_element(merits) - merits.begin()];
  });
}

std::optional<IdleMove> RuleSolver::idle_move() const { return idle_move_; }

}  // namespace jugada::games
