/// Tries the arguments in order, the shortest and most usual first.

#include <algorithm>
#include <functional>
#include <utility>

#include "walk_proofs/finders.hpp"

namespace jugada::frog::walk_proof {
namespace {

using Found = std::optional<WalkProof>;
using Attempt = std::function<Found()>;

template <typename Facts>
Found as_proof(std::optional<Facts> facts) {
  return facts ? Found(WalkProof{.argument = std::move(*facts)}) : std::nullopt;
}

/// An attempt may meet a position where the rule is undefined, or a limit, which the answer itself did not need.
Found first_of(std::initializer_list<Attempt> attempts) {
  for (const Attempt& attempt : attempts) {
    try {
      if (Found found = attempt()) {
        return found;
      }
    } catch (const LimitReached& reached) {
      if (reached.limit == Limit::cancelled) {
        throw;
      }
    } catch (const InputError&) {
      continue;
    } catch (const rules::OutOfSteps&) {
      continue;
    }
  }
  return std::nullopt;
}

Found with_explorer(const Question& question, Budget& budget, const std::function<Found(Explorer&)>& prove) {
  constexpr std::size_t kMostStarts = 24;
  const RuleWalk& walk = question.walk;
  // With no repeats, being stuck depends on the walk so far.
  if (walk.starts.size() > (walk.is_closed ? 1 : kMostStarts) ||
      (walk.rule->unrepeated && walk.target && walk.target->uses(rules::kStuck))) {
    return std::nullopt;
  }
  return first_of({[&] {
    Explorer explorer(question, budget);
    return prove(explorer);
  }});
}

Found by_invariant(Explorer& explorer) {
  const RuleWalk& walk = explorer.walk;
  if (walk.starts.size() > 1) {
    return std::nullopt;
  }
  if (walk.starts[0].is(rules::Kind::bag)) {
    const std::optional<Changes> changes = bag_changes(explorer);
    return !changes ? std::nullopt
                    : first_of({[&] { return as_proof(find_invariants(explorer, *changes)); },
                                [&] { return as_proof(find_product(explorer)); }});
  }
  const std::optional<Vector> start = as_point(walk.starts[0]);
  const std::optional<Changes> changes = start ? point_changes(explorer) : std::nullopt;
  if (!changes) {
    return std::nullopt;
  }
  const auto past_a_ceiling = [&] {
    const auto found = std::ranges::find_if(explorer.ceilings, [&](const Ceiling& ceiling) {
      return lattice::dot(ceiling.form, *start) > ceiling.highest;
    });
    return found == explorer.ceilings.end() ? std::nullopt : as_proof(std::optional(*found));
  };
  const std::optional<Int> too_many = walk.limit ? std::optional<Int>(*walk.limit->jumps + 1) : std::nullopt;
  return first_of({[&] { return as_proof(find_pace(explorer, too_many)); },
                   [&] { return as_proof(find_invariants(explorer, *changes)); }, past_a_ceiling,
                   [&] { return as_proof(find_common_divisor(explorer, *changes)); },
                   [&] { return as_proof(find_signs(explorer, *changes)); },
                   [&] { return as_proof(find_inversions(explorer, std::nullopt)); },
                   [&] { return too_many ? as_proof(find_inversions(explorer, too_many)) : std::nullopt; },
                   [&] { return as_proof(find_remainders(explorer, *changes)); }});
}

/// Lists what the frog reaches, if that has so many targets.
Found by_listing(Explorer& explorer, const Rational& targets) {
  const RuleWalk& walk = explorer.walk;
  const auto closed_set = [&] {
    std::optional<ClosedSet> set = walk.limit && targets != 0 ? std::nullopt : find_closed_set(explorer, walk.starts);
    return set && static_cast<int>(std::ranges::count_if(set->map.nodes, &Node::is_target)) == targets
               ? as_proof(std::move(set))
               : std::nullopt;
  };
  const auto layers = [&] {
    std::optional<Layers> found = find_layers(explorer, small_limit(walk));
    return found && found->total == targets ? as_proof(std::move(found)) : std::nullopt;
  };
  return first_of({closed_set, layers});
}

Found prove_unreachable(Explorer& explorer) {
  const auto back = [&] { return as_proof(find_layers_back(explorer, small_limit(explorer.walk))); };
  return first_of({[&] { return by_invariant(explorer); }, [&] { return by_listing(explorer, 0); }, back});
}

/// Shows that no walk of fewer jumps gets to a target. Requires at least one jump.
Found prove_fewest(Explorer& explorer, const Int& jumps) {
  const auto by_layers = [&] {
    std::optional<Layers> ahead = find_layers(explorer, jumps.get_ui() - 1);
    std::optional<Layers> back = find_layers_back(explorer, jumps.get_ui() - 1);
    const auto size = [](const std::optional<Layers>& found) {
      std::size_t entries = 0;
      std::ranges::for_each(found->layers, [&](const auto& layer) { entries += layer.size(); });
      return entries;
    };
    return as_proof(ahead && ahead->total == 0 && (!back || size(ahead) <= size(back)) ? ahead : back);
  };
  return first_of({[&] { return as_proof(find_pace(explorer, jumps)); },
                   [&] { return as_proof(find_inversions(explorer, jumps)); }, by_layers});
}

class ValueProver {
 public:
  ValueProver(Explorer& explorer, const Rational& answer, const std::optional<Int>& fewest)
      : explorer_(explorer), question_(explorer.question), answer_(answer), fewest_(fewest) {}

  Found prove() {
    constexpr std::size_t kFewSolutions = 3;
    const auto nothing = [&] {
      return answer_ == 0 && !question_.is_mean() && !fewest_ ? by_invariant(explorer_) : std::nullopt;
    };
    std::optional<Orders> orders;
    const auto few_orders = [&] {
      orders = find_orders(explorer_, fewest_);
      return orders && orders->solutions.size() <= kFewSolutions ? checked(orders) : std::nullopt;
    };
    return first_of(
        {nothing, [&] { return checked(find_free_choice(explorer_)); }, [&] { return checked(find_drift(explorer_)); },
         few_orders, [&] { return by_table(); }, [&] { return checked(orders); }, [&] { return by_groups(); },
         [&] { return answer_ == 0 && !question_.is_mean() ? prove_unreachable(explorer_) : std::nullopt; }});
  }

 private:
  /// A remainder is taken by hand only from a count of a few dozen digits.
  template <typename Facts>
  Found checked(std::optional<Facts> facts) const {
    constexpr std::size_t kMostBits = 128;
    if (facts && question_.modulus) {
      const Int& count = facts->total.get_num();
      const bool agrees = bit_length(count) <= kMostBits && floor_mod(count, *question_.modulus) == answer_;
      return agrees ? as_proof(std::move(facts)) : std::nullopt;
    }
    return facts && facts->total == answer_ ? as_proof(std::move(facts)) : std::nullopt;
  }

  Found by_table() {
    if (question_.is_unordered) {
      return question_.wants_fewest ? std::nullopt : checked(find_coins(explorer_));
    }
    if (question_.wants_fewest) {
      return !fewest_ || *fewest_ > 100
                 ? std::nullopt
                 : first_of({[&] { return checked(find_approach(explorer_, *fewest_)); },
                             [&] { return checked(find_shortest_walks(explorer_, fewest_->get_ui())); }});
    }
    return checked(find_grid(explorer_));
  }

  Found by_groups() {
    constexpr std::size_t kMostPositions = 2500;
    constexpr std::size_t kFewRows = 18;
    if (question_.is_unordered || question_.wants_fewest) {
      return std::nullopt;
    }
    if (question_.walk.limit) {
      constexpr std::size_t kFewGroups = 10;
      const std::optional<Stages> stages = find_stages(explorer_);
      return first_of(
          {[&] { return stages && stages->groups.members.size() <= kFewGroups ? checked(stages) : std::nullopt; },
           [&] { return checked(find_approach(explorer_, *question_.walk.limit->jumps)); },
           [&] { return checked(stages); }});
    }
    const WalkMap map = explorer_.draw(kMostPositions);
    if (map.is_cut || map.starts.size() > 1) {
      return std::nullopt;
    }
    const std::optional<Values> values = find_values(map);
    return first_of({[&] { return checked(find_ruin(explorer_, map)); },
                     [&] { return values && values->order.size() <= kFewRows ? checked(values) : std::nullopt; },
                     [&] { return checked(find_elimination(explorer_, map)); }, [&] { return checked(values); }});
  }

  Explorer& explorer_;
  const Question& question_;
  const Rational& answer_;
  const std::optional<Int>& fewest_;
};

}  // namespace

std::optional<WalkProof> prove_value(const Question& question, const std::optional<Rational>& answer,
                                     const std::optional<Int>& fewest, Budget& budget) {
  return with_explorer(question, budget, [&](Explorer& explorer) -> Found {
    if (question.walk.rule->unrepeated) {
      // What no walk reaches, none that repeats nothing does.
      return answer == Rational(0) ? prove_unreachable(explorer) : std::nullopt;
    }
    if (!answer) {
      return question.is_unordered || question.walk.limit || question.wants_fewest ? std::nullopt
             : question.is_mean()                                                  ? find_trap(explorer)
                                                                                   : find_loop(explorer);
    }
    if (question.quantity == Quantity::positions) {
      return *answer == 0 ? prove_unreachable(explorer) : by_listing(explorer, *answer);
    }
    return ValueProver(explorer, *answer, fewest).prove();
  });
}

std::optional<WalkProof> prove_route(const Question& question, const Route& route, Budget& budget) {
  constexpr std::size_t kLongestRoute = 100;
  if (!route.exists) {
    return with_explorer(question, budget, prove_unreachable);
  }
  if (!route.path || route.path->size() > kLongestRoute || (question.wants_cheapest && question.wants_fewest)) {
    return std::nullopt;
  }
  const bool needs_a_bound = question.wants_cheapest ? route.cost > 0 : question.wants_fewest && route.jumps > 1;
  Found proof = !needs_a_bound ? WalkProof() : with_explorer(question, budget, [&](Explorer& explorer) {
    return question.wants_cheapest ? as_proof(find_costs(explorer, route)) : prove_fewest(explorer, route.jumps);
  });
  if (proof) {
    proof->route = *route.path;
  }
  return proof;
}

std::optional<WalkProof> prove_by_invariant(const Question& question, Budget& budget) {
  return with_explorer(question, budget, by_invariant);
}

std::optional<Route> route_unless_ruled_out(const Question& question, Budget& budget) {
  constexpr std::uint64_t kLargestToList = 17;
  if (!prove_by_invariant(question, budget)) {
    return find_route(question.walk, question.wants_cheapest, budget);
  }
  if (question.walk.starts[0].size() > kLargestToList) {
    return std::nullopt;
  }
  RuleWalk near = question.walk;
  near.most_positions = std::min<std::uint64_t>(near.most_positions, 2 * kMostListed);
  try {
    Route route = find_route(near, false, budget);
    ensure(!route.exists, "no route breaks an invariant");
    return route;
  } catch (const LimitReached& reached) {
    if (reached.limit == Limit::cancelled) {
      throw;
    }
    return std::nullopt;
  }
}

}  // namespace jugada::frog::walk_proof
