#include "proving/prover.hpp"

#include <algorithm>

#include "jugada/core/attempt.hpp"
#include "logic/facts.hpp"
#include "logic/linear_system.hpp"

namespace jugada::patterns {
namespace {

constexpr std::uint64_t kWorkForAMeasure = 12'000'000;

/// Returns the test of what a legal move leaves. Where the move divides exactly, a valuation only shifts.
Term after(const Move& move, const Term& test) {
  return rewritten(substituted(test, move.result), [&](const Term& part) {
    const std::optional<Rescaled> plainer = part.is(Kind::valuation) ? rescaled(part) : std::nullopt;
    return plainer && simplified(plainer->condition, move.guard).is_true() ? plainer->value : part;
  });
}

}  // namespace

bool Prover::is_sound(Budget& budget) {
  return !solver_.find(model_.domain && (model_.fails || model_.escapes || model_.is_drawn), budget);
}

std::optional<Point> Prover::fault_of(const Guess& guess, const std::optional<Term>& order, Budget& budget) {
  losing_ = guess.losing;
  const Term lost = model_.domain && losing_;
  const Term won = model_.domain && !losing_;
  std::optional<Point> fault;
  // Returns the test that a heap would be an earlier fault than the one that is known.
  const auto is_earlier = [&] {
    return !fault ? truth(true) : order ? below(*order, value_at(*order, *fault)) : truth(false);
  };
  const auto look_for = [&](const Term& test) {
    const std::optional<Point> found =
        order ? solver_.find_least(is_earlier() && test, *order, budget) : solver_.find(is_earlier() && test, budget);
    fault = found ? found : fault;
  };
  look_for((lost && model_.has_won) || (won && model_.has_lost));
  Demand any_move{.excuses = truth(false), .order = order};
  demand_ = {.excuses = model_.wins_if_stuck, .landmarks = guess.landmarks, .order = order};
  for (const Move& move : model_.moves) {
    any_move.goals.push_back(move.guard);
    demand_.goals.push_back(move.guard && after(move, losing_));
    look_for(lost && demand_.goals.back());
  }
  any_move.heaps = lost && !model_.is_over() && model_.wins_if_stuck;
  demand_.heaps = won && !model_.is_over();
  for (Demand* demand : {&any_move, &demand_}) {
    demand->heaps = demand->heaps && is_earlier();
    Cover cover = demand->heaps.is_false() ? Cover() : find_replies(model_, *demand, solver_, budget);
    fault = cover.fault ? cover.fault : fault;
    replies_ = std::move(cover.replies);
  }
  if (fault) {
    fault->resize(model_.width());
  }
  return fault;
}

std::vector<Term> Prover::forms() const {
  constexpr std::size_t kMostMixed = 4;
  const std::size_t width = model_.width() - (model_.has_turn ? 1 : 0);
  std::vector<Term> found(3);
  std::vector<std::pair<int, Term>> mixed = {{0, 0}};
  for (std::size_t at = 0; at < width; ++at) {
    const Term& x = model_.variables[at];
    found = {found[0] + x, found[1] + static_cast<int>(at + 1) * x, found[2] + static_cast<int>(width - at) * x};
    for (const auto& [size, form] : width <= kMostMixed ? std::vector(mixed) : decltype(mixed)()) {
      for (const int weight : {1, -1, 2, 3}) {
        mixed.emplace_back(size + (weight < 0 ? 2 : weight), form + weight * x);
      }
    }
  }
  std::ranges::stable_sort(mixed, {}, &std::pair<int, Term>::first);
  std::vector<Term> all = {found[0], 0 - found[0]};
  std::for_each(mixed.begin() + 1, mixed.end(), [&](const auto& entry) { all.push_back(entry.second); });
  all.insert(all.end(), {found[1], found[2], 0 - found[1], 0 - found[2]});
  return all;
}

Term Prover::measure_of(const Term& form, const Term& heaps, Budget& budget) {
  if (form->bounds.low >= 0) {
    return form;
  }
  const std::optional<Point> lowest = solver_.find_least(heaps && model_.can_move(), form, budget);
  return lowest ? apply(Kind::maximum, {form - value_at(form, *lowest) + 1, 0}) : 0;
}

bool Prover::never_changes(const Term& form, int change, const Term& heaps, Budget& budget) {
  const auto does_so = [&](const std::pair<Point, Point>& move) {
    return value_at(form, move.second) - value_at(form, move.first) >= change && holds_at(heaps, move.first);
  };
  return std::ranges::none_of(sample_moves_, does_so) && std::ranges::none_of(model_.moves, [&](const Move& move) {
           std::optional<Point> found =
               solver_.find(heaps && move.guard && at_most(change, substituted(form, move.result) - form), budget);
           if (found) {
             sample_moves_.emplace_back(*found, value_at(move.result, *found));
           }
           return found.has_value();
         });
}

const std::optional<Measure>& Prover::falling_measure(Budget& budget) {
  constexpr std::size_t kTriesForASample = 6;
  if (falling_) {
    return *falling_;
  }
  falling_.emplace();
  for (const Point& heap : sample_heaps(model_)) {
    each_option(model_, heap, kTriesForASample, budget, [&](const Move& move, const Point& point) {
      return sample_moves_.emplace_back(heap, value_at(move.result, point)), true;
    });
  }
  for (const Term& form : forms()) {
    const auto value = attempt(budget, kWorkForAMeasure, [&](Budget& share) {
      return never_changes(form, 0, model_.domain, share) ? std::optional(measure_of(form, model_.domain, share))
                                                          : std::nullopt;
    });
    if (value && *value) {
      *falling_ = {**value, form, Measure::Fall::each_move};
      break;
    }
  }
  if (!*falling_) {
    *falling_ = attempt(budget, kWorkForAMeasure, [&](Budget& share) {
                  return distance_to_walls(share);
                }).value_or(std::nullopt);
  }
  return *falling_;
}

std::optional<Measure> Prover::distance_to_walls(Budget& budget) {
  Term distance = 0;
  for (std::size_t at = 0; at < model_.width() - (model_.has_turn ? 1 : 0); ++at) {
    const Term& x = model_.variables[at];
    std::vector<Term> rises;
    std::ranges::for_each(model_.moves,
                          [&](const Move& move) { rises.push_back(move.guard && below(x, move.result[at])); });
    const std::optional<Point> last = solver_.find_least(model_.domain && some(rises), 0 - x, budget);
    distance = distance + (last ? apply(Kind::maximum, {(*last)[at] + 1 - x, 0}) : x);
  }
  return distance->bounds.low >= 0 && never_changes(distance, 0, model_.domain, budget)
             ? std::optional(Measure{distance, distance})
             : std::nullopt;
}

bool Prover::falls_each_round(const Term& form, Budget& budget) {
  const auto does_not_fall = [&](const std::pair<Point, Point>& move) {
    const auto reply =
        std::ranges::find_if(replies_, [&](const Reply& own) { return holds_at(own.when, move.second); });
    return holds_at(losing_, move.first) && reply != replies_.end() &&
           value_at(form, value_at(reply->to, move.second)) >= value_at(form, move.first);
  };
  if (std::ranges::any_of(sample_moves_, does_not_fall)) {
    return false;
  }
  // Each reply is checked wherever it serves, so their order does not matter.
  return std::ranges::none_of(model_.moves, [&](const Move& move) {
    return std::ranges::any_of(replies_, [&](const Reply& reply) {
      const Term is_no_lower = at_most(form, substituted(substituted(form, reply.to), move.result));
      return solver_
          .find(model_.domain && losing_ && move.guard && is_no_lower && substituted(reply.when, move.result), budget)
          .has_value();
    });
  });
}

Measure Prover::measure_for_replies(Budget& budget) {
  const Term lost = model_.domain && losing_;
  // Returns whether there are replies that lower the form by so much.
  const auto has_replies = [&](const Term& form, int fall, Budget& share) {
    Demand demand = demand_;
    demand.order.reset();
    for (std::size_t at = 0; at < demand.goals.size(); ++at) {
      demand.goals[at] = demand.goals[at] && at_most(substituted(form, model_.moves[at].result), form - fall);
    }
    Cover cover = find_replies(model_, demand, solver_, share);
    if (!cover.fault) {
      replies_ = std::move(cover.replies);
    }
    return !cover.fault;
  };
  for (const Measure::Fall fall : {Measure::Fall::each_reply, Measure::Fall::each_round}) {
    for (const Term& form : forms()) {
      const auto value = attempt(budget, kWorkForAMeasure, [&](Budget& share) {
        const bool falls =
            fall == Measure::Fall::each_reply
                ? never_changes(form, 1, lost, share) && has_replies(form, 1, share)
                : falls_each_round(form, share) || (never_changes(form, 2, lost, share) && has_replies(form, 2, share));
        return falls ? std::optional(measure_of(form, lost, share)) : std::nullopt;
      });
      if (value && *value) {
        return {**value, form, fall};
      }
    }
  }
  throw_undecided();
}

Pattern Prover::finish(Budget& budget) {
  const Measure measure = falling_measure(budget) ? **falling_ : measure_for_replies(budget);
  polish(replies_, model_, demand_, solver_, budget);
  if (solver_.find(model_.domain && undefined(losing_), budget)) {
    throw_undecided();
  }
  return {.status = Pattern::Status::proven,
          .heaps = static_cast<const Heaps&>(model_),
          .losing = losing_,
          .replies = replies_,
          .measure = measure,
          .model = model_};
}

}  // namespace jugada::patterns
