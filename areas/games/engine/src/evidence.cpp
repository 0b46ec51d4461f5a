#include "jugada/games/evidence.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "built_in/game.hpp"
#include "jugada/games/heap_rules.hpp"

namespace jugada::games {
namespace {

class EvidenceGatherer {
 public:
  EvidenceGatherer(const Rules& rules, Play play, const Position& position, Solver& solver, Budget& budget)
      : rules_(rules), play_(play), position_(position), solver_(solver), budget_(budget) {}

  Evidence gather() && {
    static constexpr Game kNoGame;
    const Game& game = rules_.game == nullptr ? kNoGame : *rules_.game;
    const Solution& solution = found_.solution = solver_.solve(position_, 1);
    const rules::Rule* const rule = written_rule(rules_);
    found_.has_values = solution.method == Method::values &&
                        (position_.size() > 1 || game.value_rule != nullptr || (rule != nullptr && rule->splits()));
    if (solution.outcome != Outcome::loss) {
      // A winning move alone may go round a cycle, so endless play needs the fastest.
      found_.best_move = solver_.best_move(position_);
    }
    if (found_.has_values) {
      found_.value_rule = game.value_rule == nullptr ? Message() : game.value_rule();
      value_heaps();
    } else if (play_ == Play::normal && position_.size() == 1 && game.theory != nullptr) {
      found_.theory = game.theory(rules_, found_.best_move ? found_.best_move->to.front() : position_[0], budget_);
    } else if (solution.outcome == Outcome::draw) {
      find_cycle();
    } else {
      found_.same_as = position_.size() == 1 ? reduced(position_[0]) : std::nullopt;
      if (solution.outcome == Outcome::loss) {
        find_replies();
      }
    }
    return std::move(found_);
  }

 private:
  static constexpr std::size_t kMostTabled = 40;

  /// Returns the smaller heap with the same result, if a proven period gives one. The first such period is recorded.
  std::optional<Heap> reduced(Heap heap) {
    const std::optional<Period> period = solver_.period(heap);
    if (!period || heap[0] <= exactly(period->proof->checked_to)) {
      return std::nullopt;
    }
    const Int start = exactly(period->preperiod);
    const Int smaller = start + (heap[0] - start) % exactly(period->period);
    if (!found_.repetition) {
      found_.repetition = {*period};
      const std::uint64_t last = period->proof->checked_to;
      for (heap[0] = 0; last <= kMostTabled && heap[0] <= exactly(last); ++heap[0]) {
        found_.repetition->results.push_back(found_.has_values ? *solver_.value({heap})
                                                               : Int(solver_.outcome({heap}) == Outcome::loss ? 0 : 1));
      }
    }
    heap[0] = smaller;
    return heap;
  }

  void value_heaps() {
    const std::vector<Int>& values = found_.solution.heap_values;
    std::set<Heap> seen;
    for (std::size_t heap = 0; heap < position_.size(); ++heap) {
      if (seen.insert(position_[heap]).second && seen.size() <= Evidence::kMostShown) {
        found_.heaps.push_back(
            {position_[heap], values[heap], found_.value_rule.empty() ? reduced(position_[heap]) : std::nullopt});
      }
    }
    found_.has_more_heaps = seen.size() > Evidence::kMostShown;
    if (position_.size() > 1) {
      found_.value_columns = {values, analyze_nim(values, Play::normal, budget_).column_sums};
    }
  }

  void find_cycle() {
    std::vector<Position> seen{position_};
    while (seen.size() <= Evidence::kMostShown) {
      seen.push_back(after(seen.back(), *solver_.best_move(seen.back())));
      if (std::ranges::count(seen, seen.back()) > 1) {
        found_.cycle = std::move(seen);
        return;
      }
    }
  }

  void find_replies() {
    std::set<Heap> answered;
    for (std::size_t heap = 0; heap < position_.size() && !found_.has_more_replies; ++heap) {
      if (!answered.insert(position_[heap]).second) {
        continue;
      }
      const Options options = solver_.options(position_[heap], Evidence::kMostShown - found_.replies.size());
      found_.has_more_replies = !options.is_whole;
      for (const Position& to : options.list) {
        const Position next = after(position_, {heap, to});
        const std::optional<Move> reply = solver_.best_move(next);
        found_.replies.push_back({next, reply ? std::optional(after(next, *reply)) : std::nullopt});
      }
    }
  }

  const Rules& rules_;
  Play play_;
  const Position& position_;
  Solver& solver_;
  Budget& budget_;
  Evidence found_;
};

}  // namespace

Evidence gather_evidence(const Rules& rules, Play play, const Position& position, Solver& solver, Budget& budget) {
  return EvidenceGatherer(rules, play, position, solver, budget).gather();
}

}  // namespace jugada::games
