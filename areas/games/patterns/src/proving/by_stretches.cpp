#include <algorithm>

#include "guessing/stretches.hpp"
#include "logic/linear_system.hpp"
#include "proving/prover.hpp"

namespace jugada::patterns {
namespace {

class StretchSearch {
 public:
  StretchSearch(const Model& model, Prover& prover, Budget& budget)
      : model_(model),
        heap_(model.variables[0]),
        prover_(prover),
        budget_(budget),
        step_(prover.falling_measure(budget)->form == heap_ ? 1 : -1) {}

  Pattern run() && {
    constexpr std::size_t kFirstWindow = 64;
    constexpr std::size_t kLargestWindow = 1 << 14;
    constexpr int kMostRounds = 80;
    start();
    std::size_t window = kFirstWindow;
    for (int round = 0; round < kMostRounds && window <= kLargestWindow; ++round) {
      const auto next = [&] { return first_ + step_ * std::ssize(loses_); };
      while (loses_.size() < window && heap_->bounds.contains(next())) {
        loses_.push_back(loses(next()));
      }
      const std::optional<std::vector<Stretch>> guessed =
          with_endless_period(first_, step_, loses_, !heap_->bounds.contains(next()));
      std::vector<Stretch> all = settled_;
      std::ranges::copy(guessed.value_or(std::vector<Stretch>()), std::back_inserter(all));
      const std::optional<Point> fault =
          guessed ? prover_.fault_of({test_of(all, heap_)}, step_ * heap_, budget_) : Point{first_};
      if (!fault) {
        return prover_.finish(budget_);
      }
      // A fault so near may only mean that the period is longer.
      if (step_ * ((*fault)[0] - first_) < 4 * std::ssize(loses_)) {
        window *= 4;
        continue;
      }
      first_ = (*fault)[0];
      (step_ > 0 ? all.back().heaps.high : all.back().heaps.low) = first_ - step_;
      settled_ = std::move(all);
      loses_.clear();
      window = kFirstWindow;
    }
    throw_undecided();
  }

 private:
  /// Where the heaps have no end, all those past the last with a move are guessed to be alike.
  void start() {
    constexpr int kMargin = 16;
    if (const std::optional<FastInt>& end = step_ > 0 ? heap_->bounds.low : heap_->bounds.high) {
      first_ = *end;
      return;
    }
    const std::optional<Point> last =
        prover_.solver().find_least(model_.domain && model_.can_move(), step_ * heap_, budget_);
    first_ = (last ? (*last)[0] : 0) - step_ * kMargin;
    if (!heap_->bounds.contains(first_)) {
      throw_undecided();
    }
    const FastInt beyond = first_ - step_;
    settled_.push_back({step_ > 0 ? Range{std::nullopt, beyond} : Range{beyond, std::nullopt}, {loses(beyond)}});
  }

  bool is_known_to_lose(const FastInt& heap) const {
    const FastInt index = step_ * (heap - first_);
    return index >= 0 ? loses_[static_cast<std::size_t>(index.word())]
                      : std::ranges::any_of(settled_, [&](const Stretch& stretch) {
                          return stretch.heaps.contains(heap) && stretch.has(heap);
                        });
  }

  /// A heap outside the domain takes the outcome of the one before.
  bool loses(const FastInt& heap) {
    constexpr std::size_t kMostTries = 4000;
    const Point point = {heap};
    if (!model_.has(point)) {
      return !loses_.empty() && loses_.back();
    }
    bool has_move = false;
    bool wins = false;
    const bool is_whole = each_option(model_, point, kMostTries, budget_, [&](const Move& move, const Point& choice) {
      has_move = true;
      wins = is_known_to_lose(value_at(move.result[0], choice));
      return !wins;
    });
    if (!is_whole && !wins) {
      throw_undecided();
    }
    return has_move ? !wins
                    : holds_at(model_.has_lost, point) ||
                          (!holds_at(model_.has_won, point) && !holds_at(model_.wins_if_stuck, point));
  }

  const Model& model_;
  const Term& heap_;
  Prover& prover_;
  Budget& budget_;
  int step_;
  std::vector<Stretch> settled_;  // They are right, up to the heap before `first_`.
  FastInt first_;
  std::vector<bool> loses_;
};

}  // namespace

Pattern prove_by_stretches(const Model& model, Prover& prover, Budget& budget) {
  return StretchSearch(model, prover, budget).run();
}

}  // namespace jugada::patterns
