#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "jugada/games/solver.hpp"
#include "search/depth_first.hpp"
#include "search/endless_search.hpp"
#include "search/position_space.hpp"
#include "valuer.hpp"

namespace jugada::games {

/// Finds all that a search can about heaps of one width. It picks the cheapest search that is sound, and once it has
/// seen that play may not end it searches only in breadth. Its `Valuer` requires heaps for which `ends` holds.
class Searches final : public Valuer {
 public:
  Searches(const Rules& rules, std::size_t width, Play play, Resources& resources);

  Generator& generator() { return *generator_; }

  /// Returns the value in normal play, or nothing if play may not end.
  std::optional<std::uint32_t> value_of(Words heaps);
  bool ends(Words heaps) { return !may_not_end_ && (always_ends_ || value_of(heaps)); }
  Outcome outcome(Words heaps);

  Int value(const Heap& heap) override;
  Matches options_worth(const Heap& heap, const Int& target, std::size_t most) override;

  /// Solves by the outcome of each option.
  Solution solve(const Position& position, std::size_t most_moves);
  /// Returns the best move when play may not end.
  std::optional<Move> best_endless_move(const Position& position);

 private:
  template <typename Visit>
  bool each_move(const Position& position, Visit visit);
  bool is_single(Words heaps) const { return heaps.size() == generator_->width && !generator_->splits; }
  EndlessSearch& endless_for(Words heaps) { return is_single(heaps) ? endless_heaps_ : endless_sums_; }
  EndlessSearch::Node node_of(EndlessSearch& search, Words heaps);
  Outcome endless_outcome(Words heaps);

  Play play_;
  Resources& resources_;
  bool always_ends_;
  bool may_not_end_ = false;
  std::unique_ptr<Generator> generator_;
  PositionSpace sums_;
  ValueSearch values_;
  OutcomeSearch heap_outcomes_;
  OutcomeSearch sum_outcomes_;
  EndlessSearch endless_heaps_;
  EndlessSearch endless_sums_;
};

}  // namespace jugada::games
