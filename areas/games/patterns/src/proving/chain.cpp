#include <algorithm>
#include <set>

#include "proving/prover.hpp"

namespace jugada::patterns {
namespace {

constexpr int kLargestHeap = 300;

/// Returns the least option of a heap, if its options are all the numbers from there up to it.
std::optional<FastInt> least_option(const Model& model, int heap, Budget& budget) {
  std::set<FastInt> options;
  each_option(model, {heap}, 2 * kLargestHeap, budget, [&](const Move& move, const Point& point) {
    return options.insert(value_at(move.result[0], point)), true;
  });
  return options.empty() || *options.rbegin() != heap - 1 || *options.begin() + std::ssize(options) != heap
             ? std::nullopt
             : std::optional(*options.begin());
}

/// Fits the line n * bottom = m * top + extra to the least options m of some heaps n.
std::optional<Chain> fitted_chain(const Model& model, Budget& budget) {
  constexpr int kLargestTop = 24;
  constexpr int kFirstHeap = 40;
  std::vector<FastInt> least;
  for (int heap = kFirstHeap; heap <= kFirstHeap + 2 * kLargestTop; ++heap) {
    const std::optional<FastInt> option = least_option(model, heap, budget);
    if (!option) {
      return std::nullopt;
    }
    least.push_back(*option);
  }
  for (int top = 2; top <= kLargestTop; ++top) {
    Chain chain{top, least[top] - least[0]};
    bool fits = chain.bottom > 0 && chain.bottom < top;
    for (int at = 0; fits && at + top < std::ssize(least); ++at) {
      const FastInt excess = chain.bottom * (kFirstHeap + at) - least[at] * top;
      chain.extra = at == 0 ? excess : std::max(chain.extra, excess);
      fits = least[at + top] - least[at] == chain.bottom;
    }
    if (fits) {
      return chain;
    }
  }
  return std::nullopt;
}

}  // namespace

std::optional<FastInt> Chain::last_up_to(const FastInt& heap, Budget& budget) const {
  std::optional<FastInt> last;
  for (FastInt losing = first; losing <= heap; losing = next(losing)) {
    budget.spend(16 + losing.heap_bytes());
    last = losing;
  }
  return last;
}

std::optional<Chain> find_chain(const Model& model, Solver& solver, Budget& budget) {
  const Term& n = model.variables[0];
  const bool is_plain = model.width() == 1 && model.moves.size() == 1 && model.moves[0].loops.size() == 1 &&
                        model.domain.is_true() && n->bounds.low >= 0 && *n->bounds.low <= 1 && !n->bounds.high &&
                        model.is_over().is_false() && model.wins_if_stuck->parts.empty();
  std::optional<Chain> chain = is_plain ? fitted_chain(model, budget) : std::nullopt;
  if (!chain) {
    return std::nullopt;
  }
  const Move& move = model.moves[0];
  const auto allows = [&](const Term& to) {
    return at_most(*n->bounds.low, to) && below(to, n) && at_most(chain->bottom * n, chain->top * to + chain->extra);
  };
  // The loop's variable stands for any option here, and the loop's value is what is taken, or what is left.
  const Term m = variable(1);
  std::vector<Term> ways;
  for (const Term& choice : {n - m, m, m + 1}) {
    const Move made = with_choices(model, move, {choice});
    ways.push_back(made.guard && equal(made.result[0], m));
  }
  if (solver.find(move.guard && !allows(move.result[0]), budget) || solver.find(allows(m) && !some(ways), budget)) {
    return std::nullopt;
  }
  // The heaps with no move come first. In misère play they are won, and the next one can only go to them.
  chain->first = *n->bounds.low;
  chain->start = (*solver.find_least(allows(m), n, budget))[0] - 1;
  if (model.wins_if_stuck.is_true()) {
    chain->first = chain->start += 1;
  }
  return chain;
}

}  // namespace jugada::patterns
