#include "proving/replies.hpp"

#include <algorithm>
#include <bit>
#include <set>
#include <utility>

#include "guessing/table.hpp"
#include "jugada/core/attempt.hpp"
#include "jugada/core/random.hpp"
#include "logic/linear_system.hpp"

namespace jugada::patterns {
namespace {

constexpr std::size_t kMostReplies = 64;
constexpr std::size_t kMostTries = 300;

Term needs_a_reply(const Model& model, const Demand& demand) {
  return demand.heaps && (!demand.excuses || model.can_move());
}

/// Holds a move that serves at one heap. The point has the heap, and then the values of the loops.
struct Example {
  std::size_t move = 0;
  Point point;
};

class ReplyFinder {
 public:
  ReplyFinder(const Model& model, const Demand& demand, Solver& solver, Budget& budget)
      : model_(model), demand_(demand), solver_(solver), budget_(budget) {}

  Cover find() && {
    for (Point& heap : sample_heaps(model_)) {
      if (holds_at(demand_.heaps, heap)) {
        samples_.push_back(std::move(heap));
      }
    }
    const Term needy = needs_a_reply(model_, demand_);
    for (unsigned round = 1;; ++round) {
      // A reply that was fitted to few heaps may be too narrow, so now and then all are chosen again.
      if (std::has_single_bit(round)) {
        replies_.clear();
      }
      cover_samples();
      std::vector<Term> tests = {needy};
      std::ranges::for_each(replies_, [&](const Reply& reply) { tests.push_back(!reply.when); });
      std::optional<Point> missed = demand_.order ? solver_.find_least(every(tests), *demand_.order, budget_)
                                                  : solver_.find(every(tests), budget_);
      if (!missed) {
        return {std::move(replies_)};
      }
      missed->resize(model_.width());
      if (examples_at(*missed).empty()) {
        return {.fault = std::move(missed)};
      }
      samples_.push_back(std::move(*missed));
    }
  }

 private:
  /// Returns a few moves that serve, or none if it is proven that none does.
  std::vector<Example> examples_at(const Point& heap) {
    constexpr std::size_t kMostOfOneMove = 2;
    std::vector<Example> found;
    const bool is_whole = each_option(model_, heap, kMostTries, budget_, [&](const Move& move, const Point& point) {
      const auto index = static_cast<std::size_t>(&move - model_.moves.data());
      if (std::cmp_less(std::ranges::count(found, index, &Example::move), kMostOfOneMove) && serves(index, point)) {
        found.push_back({index, point});
      }
      return true;
    });
    for (std::size_t index = 0; !is_whole && found.empty() && index < model_.moves.size(); ++index) {
      if (std::optional<Point> point = solver_.find(substituted(demand_.goals[index], as_terms(heap)), budget_)) {
        std::ranges::copy(heap, point->begin());
        point->resize(model_.width() + model_.moves[index].loops.size());
        found.push_back({index, std::move(*point)});
      }
    }
    return found;
  }

  bool serves(std::size_t move, const Point& point) {
    budget_.spend(8 + demand_.goals[move]->key.size() / 8);
    return holds_at(demand_.goals[move], point);
  }

  /// Counts the heaps at which the choices serve. It stops at any count up to `rival` once it cannot pass that.
  std::size_t reach_of(std::size_t move, const std::vector<Term>& choices, const std::vector<Point>& heaps,
                       std::size_t rival) {
    std::size_t count = heaps.size();
    Point point(model_.width() + choices.size());
    for (auto heap = heaps.rbegin(); heap != heaps.rend() && count > rival; ++heap) {
      std::ranges::copy(*heap, point.begin());
      std::ranges::transform(choices, point.begin() + std::ssize(*heap),
                             [&](const Term& choice) { return value_at(choice, *heap); });
      count -= serves(move, point) ? 0 : 1;
    }
    return count;
  }

  /// Gathers the shapes that a loop's value may have, but for a constant. The plainest come first.
  void gather_shapes() {
    const std::vector<Term>& variables = model_.variables;
    std::set<Term> parts(demand_.landmarks.begin(), demand_.landmarks.end());
    std::set<Term> forms(variables.begin(), variables.end());
    each_part(demand_.heaps, [&](const Term& part) {
      if (part.is(Kind::remainder) && part[1].is_constant()) {
        moduli_.insert(part[1]->number);
        forms.insert(part[0]);
      }
      if (part->kind < Kind::is_prime && !part.is_constant() && !part.is(Kind::ilog) && !part.is(Kind::valuation)) {
        parts.insert(part);
      }
    });
    for (const Term& x : variables) {
      parts.insert({x, x / 2, 2 * x});
      for (const Term& y : variables) {
        if (x < y) {
          forms.insert({x - y, x + y});
          parts.insert(
              {x + y, apply(Kind::minimum, {x, y}), (x - y) / 2, (y - x) / 2, (x - y + 1) / 3, (y - x + 1) / 3});
        }
      }
    }
    parts_.assign(parts.begin(), parts.end());
    std::set<Term> shapes;
    for (const Term& part : parts) {
      shapes.insert({part, 0 - part});
      std::ranges::for_each(variables, [&](const Term& x) { shapes.insert({x - part, part - x}); });
    }
    shapes_.assign(shapes.begin(), shapes.end());
    std::ranges::stable_sort(shapes_, {}, [](const Term& shape) { return shape->key.size(); });
    forms_.assign(forms.begin(), forms.end());
  }

  /// Returns terms that have this value at the heap.
  std::vector<Term> candidates(const Loop& loop, const Point& heap, const FastInt& value) {
    std::vector<Term> found;
    for (const FastInt& modulus : moduli_) {
      for (const Term& form : forms_) {
        for (const Term& signed_form : {form, 0 - form}) {
          const Term aligned = signed_form + (value - value_at(signed_form, heap));
          found.insert(found.end(), {aligned % modulus, (aligned - 1) % modulus + 1});
        }
      }
    }
    std::vector<Term> shapes = shapes_;
    const auto is_of_heap = [&](const Term& end) {
      return !mentions(end, variable(model_.width())) && !mentions(end, variable(model_.width() + 1));
    };
    shapes.insert(shapes.end(), is_of_heap(loop.high) && loop.high->key.size() < 200 ? 1 : 0, loop.high);
    std::ranges::for_each(shapes, [&](const Term& shape) { found.push_back(shape + (value - value_at(shape, heap))); });
    std::erase_if(found, [&](const Term& term) { return value_at(term, heap) != value; });
    budget_.spend(200 * found.size());
    return found;
  }

  /// Returns the choices that bring each number from which a loop takes down to one level, but for a constant.
  std::vector<Term> levelled(const Example& example, const Term& level) const {
    const Move& move = model_.moves[example.move];
    std::vector<Term> choices(example.point.begin() + std::ssize(model_.variables), example.point.end());
    for (std::size_t loop = 0; loop < choices.size(); ++loop) {
      for (std::size_t at = 0; at < model_.width(); ++at) {
        if (const Term& x = model_.variables[at]; move.result[at] == x - variable(model_.width() + loop)) {
          choices[loop] = x - level + (example.point[model_.width() + loop] - value_at(x - level, example.point));
        }
      }
    }
    return choices;
  }

  /// Turns the example's constants into terms, one loop after the other, so as to serve at the most heaps.
  std::pair<std::size_t, std::vector<Term>> generalised(const Example& example, const std::vector<Point>& heaps) {
    const Point heap(example.point.begin(), example.point.begin() + std::ssize(model_.variables));
    std::vector<Term> choices(example.point.begin() + std::ssize(heap), example.point.end());
    std::size_t best = reach_of(example.move, choices, heaps, 0);
    const auto consider = [&](const std::vector<Term>& tried) {
      if (const std::size_t reach = reach_of(example.move, tried, heaps, best); reach > best) {
        best = reach;
        choices = tried;
      }
    };
    if (shapes_.empty() && !choices.empty()) {
      gather_shapes();
    }
    for (const Term& level : choices.size() > 1 ? parts_ : std::vector<Term>()) {
      consider(levelled(example, level));
    }
    for (std::size_t loop = 0; loop < choices.size(); ++loop) {
      std::vector<Term> tried = choices;
      for (const Term& candidate :
           candidates(model_.moves[example.move].loops[loop], heap, example.point[heap.size() + loop])) {
        tried[loop] = candidate;
        consider(tried);
      }
    }
    return {best, choices};
  }

  Reply reply_from(std::size_t move, std::vector<Term> choices) const {
    std::vector<Term> tests;
    std::ranges::for_each(choices, [&](const Term& choice) { tests.push_back(!undefined(choice)); });
    const Move made =
        with_choices(model_, {.guard = demand_.goals[move], .result = model_.moves[move].result}, choices);
    return {every(tests) && made.guard, made.result, move, std::move(choices)};
  }

  bool is_covered(const Point& heap) {
    return std::ranges::any_of(replies_, [&](const Reply& reply) {
      budget_.spend(8 + reply.when->key.size() / 8);
      return holds_at(reply.when, heap);
    });
  }

  /// A sample at which no move serves is dropped: the solver finds it again if it is a fault.
  void cover_samples() {
    std::vector<Point> left = samples_;
    while (std::erase_if(left, [&](const Point& heap) { return is_covered(heap); }), !left.empty()) {
      std::size_t best = 0;
      std::optional<Reply> chosen;
      for (const Example& example : examples_at(left.back())) {
        if (auto [reach, choices] = generalised(example, left); reach > best) {
          best = reach;
          chosen = reply_from(example.move, std::move(choices));
        }
      }
      if (!chosen || !holds_at(chosen->when, left.back())) {
        // The terms had no value at this very heap, so it gets a constant reply.
        const std::vector<Example> examples = examples_at(left.back());
        chosen = examples.empty()
                     ? std::nullopt
                     : std::optional(reply_from(examples[0].move, {examples[0].point.begin() + std::ssize(left.back()),
                                                                   examples[0].point.end()}));
      }
      chosen ? replies_.push_back(std::move(*chosen)) : void(std::erase(samples_, left.back()));
      left.pop_back();
      if (replies_.size() > kMostReplies) {
        throw_undecided();
      }
    }
    for (std::size_t at = replies_.size(); at-- > 0;) {
      const Term when = std::exchange(replies_[at].when, truth(false));
      if (std::ranges::all_of(samples_, [&](const Point& heap) { return !holds_at(when, heap) || is_covered(heap); })) {
        replies_.erase(replies_.begin() + static_cast<std::ptrdiff_t>(at));
      } else {
        replies_[at].when = when;
      }
    }
  }

  const Model& model_;
  const Demand& demand_;
  Solver& solver_;
  Budget& budget_;
  std::vector<Point> samples_;
  std::vector<Reply> replies_;
  std::vector<Term> parts_;
  std::vector<Term> shapes_;
  std::vector<Term> forms_;
  std::set<FastInt> moduli_;
};

}  // namespace

Cover find_replies(const Model& model, const Demand& demand, Solver& solver, Budget& budget) {
  return ReplyFinder(model, demand, solver, budget).find();
}

void polish(std::vector<Reply>& replies, const Model& model, const Demand& demand, Solver& solver, Budget& budget) {
  constexpr std::uint64_t kShorteningWork = 300'000;
  constexpr std::size_t kMostShortened = 12;
  // The longest test goes last, where it need not be written.
  std::ranges::stable_sort(replies, {}, [](const Reply& reply) { return reply.when->key.size(); });
  Term open = needs_a_reply(model, demand);
  for (Reply& reply : replies) {
    const Term serves = reply.when;
    std::vector<Term> tests = &reply == &replies.back() ? std::vector<Term>() : conjuncts(simplified(serves, open));
    for (std::size_t at = tests.size(); at-- > 0 && tests.size() > 1 && replies.size() <= kMostShortened;) {
      const Term dropped = std::exchange(tests[at], truth(true));
      const Term rest = every(tests);
      const auto is_safe = [&](Budget& share) {
        return !solver.find(open && ((rest && (!serves || undefined(dropped))) || undefined(rest)), share);
      };
      if (attempt(budget, kShorteningWork, is_safe) == true) {
        tests.erase(tests.begin() + static_cast<std::ptrdiff_t>(at));
      } else {
        tests[at] = dropped;
      }
    }
    reply.when = every(tests);
    std::vector<Term> faults;
    std::ranges::for_each(reply.to, [&](const Term& part) { faults.push_back(undefined(part)); });
    if (solver.find(open && (undefined(reply.when) || (reply.when && some(faults))), budget)) {
      throw_undecided();
    }
    open = open && !serves;
  }
  ensure(!solver.find(open, budget), "the replies meet the demand");
}

std::vector<Point> sample_heaps(const Model& model) {
  constexpr std::size_t kSmall = 64;
  constexpr int kScattered = 80;
  std::vector<Point> heaps;
  each_small_heap(model, kSmall,
                  [&](const Point& heap, std::int64_t /*shell*/) { return heaps.push_back(heap), true; });
  const Point corner = heaps.front();
  Random random(1);
  for (int count = 0; count < kScattered; ++count) {
    Point& heap = heaps.emplace_back(corner);
    for (std::size_t at = 0; at < heap.size(); ++at) {
      heap[at] += random.between(0, model.width() == 1 ? 250 : 40);
      const std::optional<FastInt>& high = model.variables[at]->bounds.high;
      heap[at] = high ? corner[at] + (heap[at] - corner[at]) % (*high - corner[at] + 1) : heap[at];
    }
  }
  std::erase_if(heaps, [&](const Point& heap) { return !holds_at(model.domain, heap); });
  return heaps;
}

}  // namespace jugada::patterns
