#include "prover.hpp"

#include <utility>

#include "assignment.hpp"
#include "clauses.hpp"
#include "frontier.hpp"
#include "search.hpp"
#include "sweep.hpp"

namespace jugada::rebelde {
namespace {

/// Reduced costs are not worked out until a turn is worth about as much as they take.
constexpr std::uint64_t kUnitsPerArrowForCosts = 100;
/// So near the minimum, the other extreme is not looked at.
constexpr std::int64_t kSmallTotal = 4;
/// The search is over soon or never, so it gets a smaller share.
constexpr std::uint64_t kSearchShare = 8;
/// So does a wide sweep, which the clauses nearly always beat.
constexpr std::int32_t kWidestQuickSweep = 9;
constexpr std::uint64_t kWideSweepShare = 8;
/// The clauses of reduced costs that are all 0 or 1 are simpler, which is worth a total so much larger.
constexpr std::int64_t kWorthOfSimpleCosts = 2;

}  // namespace

Prover::Prover(const MazeGraph& graph, const Bounds& bounds, std::vector<Spot> exits, std::int64_t changes,
               Budget& budget)
    : bounds_(bounds),
      changes_(changes),
      budget_(budget),
      region_(graph, std::move(exits), budget),
      to_exits_(Walks::to_exits(graph, region_.exits(), Walks::Cost::changes, budget)),
      ceiling_(bounds.ceiling(region_, budget)),
      search_(search_method(region_, to_exits_, changes, budget)) {}

Prover::Verdict Prover::resume(std::uint64_t effort) {
  Verdict verdict;
  const auto is_open = [&] { return !verdict.trail && !verdict.proof && changes_ <= ceiling_; };
  if (is_open()) {
    verdict = resume(search_, Proof::Kind::search, effort / kSearchShare + region_.graph().size());
  }
  if (is_open() && !costs_ && effort >= kUnitsPerArrowForCosts * region_.arrows().size()) {
    choose_costs();
  }
  if (is_open()) {
    verdict = resume(sweep_, Proof::Kind::frontier, effort / sweep_share_);
  }
  if (is_open()) {
    verdict = resume(clauses_, Proof::Kind::search, effort);
  }
  if (changes_ > ceiling_) {
    verdict.proof = {.kind = Proof::Kind::above_bound, .number = ceiling_};
  }
  return verdict;
}

Prover::Verdict Prover::resume(std::unique_ptr<Method>& method, Proof::Kind kind, std::uint64_t effort) {
  Finding finding{Finding::Kind::too_large};
  try {
    finding = method ? method->resume(effort) : finding;
  } catch (const LimitReached& limit) {
    // A method that runs out of memory leaves it to the others.
    if (limit.limit != Limit::memory) {
      throw;
    }
  }
  switch (finding.kind) {
    case Finding::Kind::path: return {.trail = std::move(finding.trail)};
    case Finding::Kind::no_path: return {.proof = Proof{.kind = kind}};
    case Finding::Kind::too_large: method.reset(); return {};
    default: return {};
  }
}

void Prover::choose_costs() {
  costs_.emplace(costs_over_minimum(region_, bounds_.cheapest(), to_exits_, changes_));
  if (costs_->total() > kSmallTotal) {
    ReducedCosts from_above = costs_under_maximum(region_, changes_, budget_);
    ceiling_ = std::min(ceiling_, changes_ + from_above.total());
    if (changes_ > ceiling_) {
      return;
    }
    if (from_above.total() < costs_->total()) {
      costs_.emplace(std::move(from_above));
      if (std::ssize(region_.arrows()) - changes_ <= costs_->total() + kWorthOfSimpleCosts) {
        losses_.emplace(costs_for_losses(region_, changes_));
      }
    }
  }
  sweep_share_ = Layers::width_for(*costs_) > kWidestQuickSweep ? kWideSweepShare : 1;
  sweep_ = sweep_method(*costs_, budget_);
  clauses_ = clause_method(losses_ ? *losses_ : *costs_, budget_);
}

}  // namespace jugada::rebelde
