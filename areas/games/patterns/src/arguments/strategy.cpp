#include <algorithm>
#include <span>
#include <utility>

#include "jugada/games/heap_rules.hpp"
#include "jugada/patterns/position_arguments.hpp"
#include "logic/linear_system.hpp"

namespace jugada::patterns {
namespace {

using games::Situation;

constexpr std::size_t kMostStrategyRows = 12;
constexpr std::size_t kMostAnswers = 40;
constexpr std::size_t kMostOptionsListed = 2000;

/// The order of the heaps does not matter, so it is made the same.
std::vector<Situation> without_repeats(std::vector<Situation> situations) {
  std::vector<Situation> found;
  for (Situation& situation : situations) {
    std::ranges::sort(situation.heaps);
    if (std::ranges::count(found, situation) == 0) {
      found.push_back(std::move(situation));
    }
  }
  return found;
}

class StrategyFinder {
 public:
  StrategyFinder(const GameTree& tree, Budget& budget) : tree_(tree), budget_(budget) {}

  std::optional<ByStrategy> find(const Situation& start) && {
    const std::optional<Situation> first = tree_.loses(start) ? start : best_reply(start);
    if (!first || !add_row(*first)) {
      return std::nullopt;
    }
    std::ranges::reverse(found_.rows);
    return std::move(found_);
  }

 private:
  bool is_listed(const Situation& situation) const {
    return std::ranges::count(found_.rows, situation, &ByStrategy::Row::given) > 0;
  }

  /// Prefers a reply that is already listed, and then the one that leaves the fewest moves.
  std::optional<Situation> best_reply(const Situation& situation) {
    std::optional<Situation> best;
    std::size_t fewest = 0;
    for (const Situation& option : tree_.options(situation)) {
      budget_.spend(1000);
      if (std::ranges::count(open_, option) == 0 && tree_.loses(option)) {
        const std::size_t cost = is_listed(option) ? 0 : 1 + tree_.options(option).size();
        if (!best || cost < fewest) {
          best = option;
          fewest = cost;
        }
      }
    }
    return best;
  }

  /// A row is added after all those that it leads to.
  bool add_row(const Situation& given) {
    if (is_listed(given)) {
      return true;
    }
    const std::vector<Situation> options = tree_.options(given);
    open_.push_back(given);
    answers_ += options.size();
    if (open_.size() + found_.rows.size() > kMostStrategyRows || answers_ > kMostAnswers) {
      return false;
    }
    ByStrategy::Row row{given};
    for (const Situation& option : options) {
      const std::optional<Situation> reply = best_reply(option);
      if (reply ? !add_row(*reply) : !tree_.options(option).empty()) {
        return false;
      }
      row.answers.push_back({option, reply});
    }
    open_.pop_back();
    found_.rows.push_back(std::move(row));
    return true;
  }

  const GameTree& tree_;
  Budget& budget_;
  ByStrategy found_;
  std::vector<Situation> open_;
  std::size_t answers_ = 0;
};

}  // namespace

GameTree tree_of(const games::Rules& rules, games::Solver& solver) {
  const auto options = [&rules, &solver](const Situation& situation) {
    const games::Position position = *games::as_heaps(rules, situation.heaps);
    std::vector<Situation> found;
    for (std::size_t heap = 0; heap < position.size(); ++heap) {
      const games::Options own = solver.options(position[heap], kMostOptionsListed);
      if (!own.is_whole || found.size() > kMostOptionsListed) {
        throw_undecided();
      }
      std::ranges::for_each(own.list, [&](const games::Position& to) {
        found.push_back({games::as_values(rules, games::after(position, {heap, to}))});
      });
    }
    // An empty heap beside others is only in the way.
    const rules::Value empty(0);
    const bool is_idle = !rules.has_tuples() && solver.options({0}, 1).list.empty();
    for (Situation& left : is_idle ? std::span(found) : std::span<Situation>()) {
      std::erase(left.heaps, empty);
      left.heaps.resize(std::max<std::size_t>(left.heaps.size(), 1), empty);
    }
    return without_repeats(std::move(found));
  };
  return {options, [&rules, &solver](const Situation& situation) {
            return solver.outcome(*games::as_heaps(rules, situation.heaps)) == games::Outcome::loss;
          }};
}

GameTree tree_of(games::RuleSolver& solver) {
  const auto options = [&solver](const Situation& situation) {
    std::vector<Situation> found;
    for (const games::RuleMove& move : solver.moves(situation)) {
      if (move.written->goes_again || found.size() > kMostOptionsListed) {
        throw_undecided();
      }
      found.push_back(solver.after(situation, move));
    }
    return without_repeats(std::move(found));
  };
  return {options, [&solver](const Situation& situation) { return solver.outcome(situation) == games::Outcome::loss; }};
}

std::optional<ByStrategy> by_strategy(const GameTree& tree, const Situation& start, Budget& budget) {
  return StrategyFinder(tree, budget).find(start);
}

}  // namespace jugada::patterns
