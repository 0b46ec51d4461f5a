#include "game_argument.hpp"

#include <algorithm>
#include <functional>
#include <numeric>

#include "jugada/core/attempt.hpp"
#include "jugada/messages/game_command.hpp"
#include "jugada/messages/game_solutions.hpp"
#include "jugada/patterns/rule_kinds.hpp"

namespace jugada::commands {
namespace {

using Found = std::optional<WrittenArgument>;
using games::Outcome;
using games::Play;

class ArgumentSearch {
 public:
  ArgumentSearch(const GameInput& game, PatternInput& patterns, const PositionInput& position, Outcome outcome,
                 Budget& budget)
      : game_(game),
        rule_(game.rule()),
        patterns_(patterns),
        position_(position),
        outcome_(outcome),
        budget_(budget),
        play_(patterns.game().play),
        point_(patterns.point_of(position)) {}

  Found run() && {
    if (position_.of_heaps && game_.of_heaps->is_nim()) {
      return nim_of(games::rows_of(*position_.of_heaps));
    }
    Found best;
    for (const auto way : {&ArgumentSearch::with_no_move, &ArgumentSearch::as_a_classic, &ArgumentSearch::by_pattern,
                           &ArgumentSearch::by_length, &ArgumentSearch::as_a_bar, &ArgumentSearch::by_mirror,
                           &ArgumentSearch::as_a_sum, &ArgumentSearch::by_strategy, &ArgumentSearch::by_values}) {
      Found found = (this->*way)();
      if (found && found->is_proof) {
        return found;
      }
      if (!best) {
        best = std::move(found);
      }
    }
    return best;
  }

 private:
  static constexpr std::uint64_t kWorkForAWay = 10'000'000;

  /// An argument may look at heaps that the answer did not need, where the rule may fail.
  template <typename Work>
  Found tried(Work work) const try {
    return attempt(budget_, kWorkForAWay, work).value_or(std::nullopt);
  } catch (const InputError&) {
    return std::nullopt;
  }

  template <typename Work>
  Found with_solver(Work work) const {
    return !position_.of_heaps ? std::nullopt : tried([&](Budget& share) -> Found {
      games::Resources resources{share};
      games::Solver solver(*game_.of_heaps, play_, resources);
      return work(solver, *game_.of_heaps, *position_.of_heaps, share);
    });
  }

  WrittenArgument nim_of(const std::vector<Int>& rows) const {
    return write_nim(rows, play_, games::checked_analysis(rows, play_, budget_), budget_);
  }

  Found with_no_move() {
    return rule_.moves.empty() ? std::nullopt : tried([&](Budget& share) -> Found {
      rules::Evaluator evaluator(rule_, share);
      const std::vector<rules::Value> heaps = position_.as_values(game_);
      const auto has_no_move = [&](const rules::Value& heap) {
        return evaluator.each_move(heap, rules::kFirstPlayer, [](const rules::Result& /*result*/) { return false; });
      };
      const auto holds = [&](const rules::EndCondition& ending) {
        return evaluator.holds_at(ending.test, heaps[0], ending.test.uses(rules::kStuck) && has_no_move(heaps[0]));
      };
      const bool is_over = std::ranges::any_of(rule_.endings, holds);
      WrittenArgument text;
      text.body.say(is_over                    ? messages::game_solutions::already_over()
                    : outcome_ == Outcome::win ? messages::game_command::no_move_wins()
                                               : messages::game_command::no_move_loses());
      return is_over || std::ranges::all_of(heaps, has_no_move) ? Found(text) : std::nullopt;
    });
  }

  Found as_a_classic() {
    const patterns::Classic classic =
        point_ && position_.of_heaps ? patterns::classic_of({rule_, play_}, budget_) : patterns::Classic::none;
    if (classic == patterns::Classic::nim) {
      return nim_of(position_.of_heaps->front());
    }
    return classic == patterns::Classic::none || play_ == Play::misere ? std::nullopt : tried([&](Budget& share) {
      const games::Rules wythoff = games::parse_rules("wythoff");
      games::Resources resources{share};
      return write_wythoff(wythoff, *position_.of_heaps,
                           games::Solver(wythoff, play_, resources).solve(*position_.of_heaps, 1));
    });
  }

  Found by_pattern() {
    const patterns::Pattern* const pattern = point_ ? &patterns_.pattern_from(*point_) : nullptr;
    if (pattern == nullptr || !pattern->decides() || pattern->is_nim) {
      return std::nullopt;
    }
    const patterns::Verdict verdict = verdict_of(*pattern, *point_, budget_);
    ensure(verdict.loses == (outcome_ == Outcome::loss), "the pattern agrees with the search");
    const auto distance = [&](const patterns::Point& to) {
      return std::transform_reduce(to.begin(), to.end(), point_->begin(), FastInt(), std::plus<>(),
                                   [](const FastInt& a, const FastInt& b) { return abs(a - b); });
    };
    const FirstMove start{*point_, verdict.winning_options.empty()
                                       ? std::nullopt
                                       : std::optional(std::ranges::min(verdict.winning_options, {}, distance))};
    return verdict.loses || start.leaves
               ? Found(write_pattern(*pattern, argument_for(*pattern, budget_), start, rule_, budget_))
               : std::nullopt;
  }

  Found by_length() {
    return position_.of_heaps && patterns::only_cuts_in_two(rule_, budget_) ? write_cuts(*position_.of_heaps, play_)
                                                                            : std::nullopt;
  }

  Found by_mirror() {
    return play_ == Play::misere
               ? std::nullopt
               : with_solver(
                     [](games::Solver& solver, const games::Rules& rules, const games::Position& heaps, Budget& share) {
                       const std::optional<patterns::ByMirror> facts = patterns::by_mirror(rules, heaps, solver, share);
                       return facts ? Found(write_mirror(*facts, rules, heaps)) : std::nullopt;
                     });
  }

  Found as_a_sum() {
    return position_.of_heaps && (position_.of_heaps->size() > 1 || game_.of_heaps->name == "staircase") ? values()
                                                                                                         : std::nullopt;
  }
  Found by_values() { return rule_.splits() ? values() : std::nullopt; }

  Found values() const {
    return play_ == Play::misere
               ? std::nullopt
               : with_solver(
                     [](games::Solver& solver, const games::Rules& rules, const games::Position& heaps, Budget& share) {
                       const std::optional<patterns::ByValues> facts = patterns::by_values(rules, heaps, solver, share);
                       return facts ? Found(write_values(*facts, rules, heaps, solver.solve(heaps, 1), share))
                                    : std::nullopt;
                     });
  }

  Found by_strategy() {
    const auto along = [&](const patterns::GameTree& tree, const games::Situation& start, Budget& share) {
      const std::optional<patterns::ByStrategy> facts = patterns::by_strategy(tree, start, share);
      return facts ? Found(write_strategy(*facts, outcome_ == Outcome::win, rule_)) : std::nullopt;
    };
    const std::vector<rules::Value> heaps = position_.as_values(game_);
    if (position_.of_heaps) {
      return with_solver([&](games::Solver& solver, const games::Rules& rules, const games::Position& /*heaps*/,
                             Budget& share) { return along(patterns::tree_of(rules, solver), {heaps}, share); });
    }
    return tried([&](Budget& share) {
      games::Resources resources{share};
      games::RuleSolver solver(rule_, play_, heaps, resources);
      return along(patterns::tree_of(solver), solver.opening(heaps), share);
    });
  }

  Found as_a_bar() {
    return position_.of_heaps && play_ == Play::normal ? write_whole_bar(*game_.of_heaps, *position_.of_heaps)
                                                       : std::nullopt;
  }

  const GameInput& game_;
  const rules::Rule& rule_;
  PatternInput& patterns_;
  const PositionInput& position_;
  Outcome outcome_;
  Budget& budget_;
  Play play_;
  std::optional<patterns::Point> point_;
};

}  // namespace

std::optional<WrittenArgument> find_argument(const GameInput& game, PatternInput& patterns,
                                             const PositionInput& position, Outcome outcome, Budget& budget) {
  return outcome == Outcome::draw || games::has_scores(game.rule())
             ? std::nullopt
             : ArgumentSearch(game, patterns, position, outcome, budget).run();
}

}  // namespace jugada::commands
