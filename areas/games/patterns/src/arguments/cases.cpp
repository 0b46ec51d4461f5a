/// Each test of the game has to be a bound on one variable, or a remainder. The bounds then cut each axis into
/// intervals, and all the heaps with the same intervals and remainders behave alike, so one of them speaks for all.

#include <algorithm>
#include <bit>
#include <set>
#include <utility>

#include "arguments/finders.hpp"

namespace jugada::patterns {
namespace {

constexpr std::size_t kMostCases = 18;
constexpr std::size_t kMostMoves = 12;
constexpr std::size_t kMostResults = 36;
constexpr int kLargestModulus = 24;

struct Axis {
  std::set<FastInt> cuts;  // Each starts an interval.
  FastInt modulus = 1;
  std::vector<Range> intervals;
};

/// Holds the numbers of an axis from the interval `first` to the one before `end` that have one remainder.
struct Piece {
  std::size_t first = 0;
  std::size_t end = 0;
  Word modulus = 1;
  Word residue = 0;

  friend auto operator<=>(const Piece&, const Piece&) = default;
};

using Cell = std::vector<Piece>;
using Cases = std::optional<std::vector<ByCases::Case>>;

/// Sums up some heaps. Each set of moves is a mask.
struct Behaviour {
  std::set<int> kinds;  // 0 is outside the domain; 1 and 2 are won and lost; 3 and 4 the same, with no move.
  unsigned sometimes_legal = 0;
  unsigned always_legal = ~0U;
  unsigned sometimes_forbidden = 0;  // Its result is a heap, but the move is not legal.
  unsigned sometimes_losing = 0;     // Its result is a losing heap, whether or not the move is legal.
  unsigned always_replies = ~0U;
};

Range members_of(const Range& interval, Word modulus, Word residue) {
  return {interval.low ? std::optional(*interval.low + (residue - *interval.low) % modulus) : std::nullopt,
          interval.high ? std::optional(*interval.high - (*interval.high - residue) % modulus) : std::nullopt};
}

bool is_affine(const std::vector<Term>& heap) {
  std::set<Term> used;
  return std::ranges::all_of(heap, [&](const Term& number) {
    const std::vector<Term> parts = as_sum(number).parts;
    return parts.empty() || (parts.size() == 1 && parts[0].is(Kind::variable) && used.insert(parts[0]).second);
  });
}

class CaseFinder {
 public:
  CaseFinder(const Model& model, const Term& losing, const Measure& measure, std::vector<Move> moves, Budget& budget)
      : model_(model), losing_(losing), moves_(std::move(moves)), budget_(budget), axes_(model.width()) {
    for (const Move& move : moves_) {
      Term exists = truth(true);
      for (std::size_t at = 0; at < model.width(); ++at) {
        exists = exists && within(move.result[at], model.variables[at]->bounds);
      }
      exists_.push_back(exists);
      lands_.push_back(substituted(losing, move.result));
      falls_.push_back(measure.fall == Measure::Fall::each_move
                           ? truth(true)
                           : below(substituted(measure.form, move.result), measure.form));
    }
  }

  std::optional<ByCases> find() && {
    std::vector<Term> tests = {model_.domain, losing_, model_.wins_if_stuck, model_.has_lost};
    for (std::size_t at = 0; at < moves_.size(); ++at) {
      tests.insert(tests.end(), {moves_[at].guard, exists_[at], lands_[at], falls_[at]});
      for (const Term& number : moves_[at].result) {
        each_part(number, [&](const Term& part) {
          tests.push_back(part.is(Kind::quotient) ? equal(part[0] % part[1], 0) : truth(true));
        });
      }
    }
    if (!std::ranges::all_of(tests, [this](const Term& test) { return cut_by(test); })) {
      return std::nullopt;
    }
    Cell whole;
    if (model_.has_turn) {
      axes_.back().cuts.insert(1);
    }
    for (std::size_t at = 0; at < axes_.size(); ++at) {
      Range rest = model_.variables[at]->bounds;
      for (const FastInt& cut : axes_[at].cuts) {
        if (rest.contains(cut) && rest.contains(cut - 1)) {
          axes_[at].intervals.push_back({std::exchange(rest.low, cut), cut - 1});
        }
      }
      axes_[at].intervals.push_back(rest);
      whole.push_back({0, axes_[at].intervals.size()});
    }
    Cases cases = fewest_cases(whole);
    std::size_t results = 0;
    Solver solver(model_.variables);
    for (ByCases::Case& own : cases ? std::span(*cases) : std::span<ByCases::Case>()) {
      add_span(own, solver);
      results += own.span ? 1 : own.results.size();
    }
    return cases && results <= kMostResults
               ? std::optional(ByCases{static_cast<const Heaps&>(model_), losing_, moves_, std::move(*cases)})
               : std::nullopt;
  }

 private:
  Axis& axis_of(const Term& variable) { return axes_[static_cast<std::size_t>(variable->number.word())]; }

  /// Returns false if the test is of another kind.
  bool cut_by(const Term& test) {
    if (!test.is(Kind::within)) {
      return std::ranges::all_of(test->parts, [this](const Term& part) { return cut_by(part); });
    }
    const Term& number = test[0];
    if (number.is(Kind::variable)) {
      for (const Range& range : test->values.parts()) {
        axis_of(number).cuts.insert(
            {range.low ? *range.low : *range.high + 1, range.high ? *range.high + 1 : *range.low});
      }
      return true;
    }
    return number.is(Kind::remainder) && number[1].is_constant() &&
           std::ranges::all_of(as_sum(number[0]).parts, [&](const Term& part) {
             if (!part.is(Kind::variable)) {
               return false;
             }
             FastInt& modulus = axis_of(part).modulus;
             modulus = modulus / gcd(modulus, number[1]->number) * number[1]->number;
             return modulus <= kLargestModulus;
           });
  }

  void add_heap(Behaviour& all, const Point& heap) {
    budget_.spend(50 * moves_.size());
    unsigned legal = 0;
    unsigned lands = 0;
    unsigned falls = 0;
    for (std::size_t at = 0; at < moves_.size(); ++at) {
      legal |= holds_at(moves_[at].guard, heap) ? 1U << at : 0;
      lands |= holds_at(exists_[at], heap) && holds_at(lands_[at], heap) ? 1U << at : 0;
      all.sometimes_forbidden |= (legal >> at & 1) == 0 && holds_at(exists_[at], heap) ? 1U << at : 0;
      falls |= holds_at(falls_[at], heap) ? 1U << at : 0;
    }
    // A losing heap with no move needs no case of its own if whoever cannot move loses.
    const bool loses = holds_at(losing_, heap);
    const bool is_over =
        legal == 0 && (!loses || holds_at(model_.wins_if_stuck, heap) || holds_at(model_.has_lost, heap));
    all.kinds.insert(!holds_at(model_.domain, heap) ? 0 : (loses ? 2 : 1) + (is_over ? 2 : 0));
    all.sometimes_legal |= legal;
    all.always_legal &= legal;
    all.sometimes_losing |= lands;
    all.always_replies &= legal & lands & falls;
  }

  void add_heaps(Behaviour& all, const Cell& cell, Point& heap) {
    const std::size_t at = heap.size();
    if (at == cell.size()) {
      return add_heap(all, heap);
    }
    const Word modulus = axes_[at].modulus.word();
    for (std::size_t interval = cell[at].first; interval < cell[at].end && all.kinds.size() < 2; ++interval) {
      for (Word residue = cell[at].residue; residue < modulus; residue += cell[at].modulus) {
        const Range members = members_of(axes_[at].intervals[interval], modulus, residue);
        if (!Ranges(members).empty()) {
          heap.push_back(members.low.value_or(members.high.value_or(residue)));
          add_heaps(all, cell, heap);
          heap.pop_back();
        }
      }
    }
  }

  std::optional<std::vector<Term>> terms_of(const Cell& cell) const {
    std::vector<Term> heap;
    for (const auto& [first, end, modulus, residue] : cell) {
      const std::vector<Range>& intervals = axes_[heap.size()].intervals;
      const auto [low, high] = members_of({intervals[first].low, intervals[end - 1].high}, modulus, residue);
      if (!low && !high) {
        return std::nullopt;
      }
      // On a board, a progression that runs into the edge is told without its end.
      const bool meets_the_edge = cell.size() > 1 && low && high &&
                                  !model_.variables[heap.size()]->bounds.contains(*high + modulus) &&
                                  *high - *low > modulus;
      const Term parameter = variable(
          heap.size(), {0, low && high && !meets_the_edge ? std::optional((*high - *low) / modulus) : std::nullopt});
      heap.push_back(low == high ? Term(*low)
                     : low       ? *low + FastInt(modulus) * parameter
                                 : *high - FastInt(modulus) * parameter);
    }
    return heap;
  }

  /// Returns the one case that the cell is, or no case if it has no heap.
  Cases as_one_case(const Cell& cell) {
    Behaviour all;
    Point heap;
    add_heaps(all, cell, heap);
    if (all.kinds.size() != 1 || all.kinds.contains(0)) {
      return all.kinds.size() < 2 ? Cases(std::in_place) : std::nullopt;
    }
    const int kind = *all.kinds.begin();
    const bool may_be_stuck = all.always_legal == 0 && !model_.wins_if_stuck.is_false();
    const std::optional<std::vector<Term>> terms = terms_of(cell);
    if (!terms || (model_.has_turn && !terms->back().is_constant()) || (kind == 1 && all.always_replies == 0) ||
        (kind == 2 && (may_be_stuck || (all.sometimes_legal & all.sometimes_losing) != 0))) {
      return std::nullopt;
    }
    ByCases::Case found{*terms, kind % 2 == 0, kind == 2 && (all.sometimes_legal & all.sometimes_forbidden) != 0};
    budget_.spend(2000);
    for (unsigned moves = kind == 1 ? all.always_replies : all.sometimes_legal; moves != 0;
         moves = kind == 1 ? 0 : moves & (moves - 1)) {
      ByCases::Result& result =
          found.results.emplace_back(ByCases::Result{static_cast<std::size_t>(std::countr_zero(moves))});
      std::ranges::for_each(moves_[result.move].result,
                            [&](const Term& number) { result.heap.push_back(substituted(number, *terms)); });
      if (!is_affine(result.heap)) {
        return std::nullopt;
      }
      if (std::ranges::count(found.results, result.heap, &ByCases::Result::heap) > 1) {
        found.results.pop_back();
      }
    }
    return std::vector{std::move(found)};
  }

  /// Returns the ways to split a cell: by a further remainder of one variable, or at one of its cuts.
  std::vector<std::vector<Cell>> splits_of(const Cell& cell) const {
    std::vector<std::vector<Cell>> splits;
    for (std::size_t at = 0; at < cell.size(); ++at) {
      const Piece& piece = cell[at];
      for (std::size_t cut = piece.first + 1; cut < piece.end; ++cut) {
        std::vector<Cell>& parts = splits.emplace_back(2, cell);
        parts[0][at].end = parts[1][at].first = cut;
      }
      for (Word factor = 2; factor <= kLargestModulus; ++factor) {
        if (is_prime(factor) && axes_[at].modulus % (factor * piece.modulus) == 0) {
          std::vector<Cell>& parts = splits.emplace_back(static_cast<std::size_t>(factor), cell);
          for (Word index = 0; index < factor; ++index) {
            parts[static_cast<std::size_t>(index)][at] = {piece.first, piece.end, factor * piece.modulus,
                                                          piece.residue + index * piece.modulus};
          }
        }
      }
    }
    return splits;
  }

  const Cases& fewest_cases(const Cell& cell) {
    if (const auto known = best_.find(cell); known != best_.end()) {
      return known->second;
    }
    Cases best = as_one_case(cell);
    for (const std::vector<Cell>& parts : best ? std::vector<std::vector<Cell>>() : splits_of(cell)) {
      budget_.spend(100);
      std::size_t count = 0;
      const std::size_t most = best ? best->size() - 1 : kMostCases;
      if (std::ranges::all_of(parts, [&](const Cell& part) {
            return fewest_cases(part) && (count += best_.at(part)->size()) <= most;
          })) {
        best.emplace();
        std::ranges::for_each(parts,
                              [&](const Cell& part) { std::ranges::copy(*best_.at(part), std::back_inserter(*best)); });
      }
    }
    return best_[cell] = std::move(best);
  }

  void add_span(ByCases::Case& own, Solver& solver) {
    constexpr std::size_t kFew = 3;
    if (model_.width() == 1 && own.results.size() > kFew) {
      Ranges all;
      std::ranges::for_each(own.results, [&](const ByCases::Result& result) { all = all | result.heap[0]->bounds; });
      own.span = solver.find(within(model_.variables[0], all.hull()) && losing_, budget_) ? std::nullopt
                                                                                          : std::optional(all.hull());
    }
  }

  const Model& model_;
  const Term& losing_;
  std::vector<Move> moves_;
  Budget& budget_;
  std::vector<Axis> axes_;
  std::vector<Term> exists_;
  std::vector<Term> lands_;
  std::vector<Term> falls_;
  std::map<Cell, Cases> best_;
};

}  // namespace

std::optional<std::vector<Move>> constant_moves(const Model& model, std::size_t most) {
  std::vector<Move> moves;
  for (const Move& move : model.moves) {
    const std::optional<std::vector<Move>> several = unrolled(model, move, 4 * most);
    if (!several || moves.size() + several->size() > most) {
      return std::nullopt;
    }
    moves.insert(moves.end(), several->begin(), several->end());
  }
  return moves;
}

std::optional<ByCases> by_cases(const Model& model, const Term& losing, const Measure& measure, Budget& budget) {
  std::optional<std::vector<Move>> moves = constant_moves(model, kMostMoves);
  return moves && measure.fall != Measure::Fall::each_round
             ? CaseFinder(model, losing, measure, std::move(*moves), budget).find()
             : std::nullopt;
}

}  // namespace jugada::patterns
