#include <algorithm>
#include <functional>
#include <utility>

#include "jugada/messages/frog.hpp"
#include "rule_walks/backtracking.hpp"
#include "rule_walks/flat_counts.hpp"
#include "rule_walks/linear.hpp"

namespace jugada::frog {
namespace {

using IsEnd = std::function<bool(Id)>;

/// Holds a number for each position that the walks of some length end at, and moves them on by one jump.
template <typename Number>
class Spread {
 public:
  Spread(WalkGraph& graph, Budget& budget) : graph_(graph), budget_(budget), storage_(budget), memory_(budget) {
    std::ranges::for_each(graph.starts(), [this](Id start) { next_at(start) += 1; });
    finish_jump();
  }

  const std::vector<Id>& positions() const { return positions_; }
  Number& operator[](std::size_t index) { return numbers_[index]; }

  Number& next_at(Id id) {
    if (id >= places_.size()) {
      storage_.resize(places_, graph_.size(), kNoId);
    }
    if (places_[id] == kNoId) {
      places_[id] = static_cast<Id>(next_positions_.size());
      storage_.push(next_positions_, id);
      storage_.resize(next_numbers_, std::max(next_numbers_.size(), next_positions_.size()));
      next_numbers_[places_[id]] = 0;
    }
    return next_numbers_[places_[id]];
  }

  void finish_jump() {
    positions_.swap(next_positions_);
    numbers_.swap(next_numbers_);
    next_positions_.clear();
    std::uint64_t bytes = 0;
    for (std::size_t index = 0; index < positions_.size(); ++index) {
      places_[positions_[index]] = kNoId;
      if constexpr (std::is_same_v<Number, Int>) {
        bytes += 16 + mpz_size(numbers_[index].get_mpz_t()) * sizeof(mp_limb_t);
      }
    }
    budget_.spend(1 + 8 * positions_.size() + bytes / 8);
    memory_.grow(2 * (bytes - std::min(bytes, most_bytes_)));
    most_bytes_ = std::max(bytes, most_bytes_);
  }

 private:
  WalkGraph& graph_;
  Budget& budget_;
  Storage storage_;
  Reservation memory_;
  std::uint64_t most_bytes_ = 0;
  std::vector<Id> places_;
  std::vector<Id> positions_;
  std::vector<Id> next_positions_;
  std::vector<Number> numbers_;
  std::vector<Number> next_numbers_;
};

/// Meets every position that a walk can, unless they pass `most`. Returns them in breadth, or nothing.
std::optional<std::vector<Id>> explore(WalkGraph& graph, const IsEnd& is_end, Budget& budget,
                                       std::size_t most = SIZE_MAX) {
  Storage storage(budget);
  std::vector<Id> order;
  std::vector<bool> is_met;
  const auto meet = [&](Id id) {
    is_met.resize(std::max<std::size_t>(is_met.size(), graph.size()));
    if (id != kNoId && !is_met[id]) {
      is_met[id] = true;
      storage.push(order, id);
    }
  };
  std::ranges::for_each(graph.starts(), meet);
  for (std::size_t next = 0; next < order.size() && order.size() <= most; ++next) {
    if (!is_end(order[next])) {
      std::ranges::for_each(graph.edges(order[next]), meet, &WalkGraph::Edge::to);
    }
  }
  return order.size() <= most ? std::optional(std::move(order)) : std::nullopt;
}

/// Returns which positions lead to one that `is_goal` accepts.
std::vector<bool> leading_to(WalkGraph& graph, const std::vector<Id>& all, const IsEnd& is_end, const IsEnd& is_goal,
                             Budget& budget) {
  Storage storage(budget);
  std::vector<Id> last(graph.size(), kNoId);
  std::vector<std::pair<Id, Id>> entering;  // Each has its source, and the earlier edge into the same position.
  std::vector<Id> queue;
  std::vector<bool> leads(graph.size());
  for (const Id id : all) {
    for (const WalkGraph::Edge& edge : is_end(id) ? std::span<const WalkGraph::Edge>() : graph.edges(id)) {
      if (edge.to != kNoId) {
        storage.push(entering, {id, std::exchange(last[edge.to], static_cast<Id>(entering.size()))});
      }
    }
    if (is_goal(id)) {
      leads[queue.emplace_back(id)] = true;
    }
  }
  for (std::size_t next = 0; next < queue.size(); ++next) {
    for (Id edge = last[queue[next]]; edge != kNoId; edge = entering[edge].second) {
      budget.spend();
      if (!leads[entering[edge].first]) {
        leads[queue.emplace_back(entering[edge].first)] = true;
      }
    }
  }
  return leads;
}

/// Writes the equation of each position that is no end. An edge to a position that is not `kept` adds nothing.
Equations chain_of(WalkGraph& graph, const std::vector<bool>& kept, const IsEnd& is_end,
                   const std::function<Rational(Id)>& at_end,
                   const std::function<Rational(const WalkGraph::Edge&)>& gain, Reservation& memory) {
  memory.grow(std::uint64_t{160} * kept.size());
  Equations equations(kept.size());
  for (Id id = 0; id < kept.size(); ++id) {
    if (!kept[id] || is_end(id)) {
      equations[id].constant = kept[id] ? at_end(id) : Rational();
      continue;
    }
    std::vector<Int> shares = graph.shares(id);
    memory.grow(64 * shares.size());
    equations[id].total = shares.back();
    for (std::size_t index = 0; index + 1 < shares.size(); ++index) {
      if (const WalkGraph::Edge& edge = graph.edges(id)[index]; edge.to != kNoId && kept[edge.to]) {
        equations[id].constant += gain ? Rational(shares[index] * gain(edge)) : Rational();
        equations[id].terms.push_back({edge.to, std::move(shares[index])});
      }
    }
  }
  return equations;
}

/// Moves the chances on by one jump. They are whole multiples of 1/unit, and the unit grows with each jump.
void spread_chances(WalkGraph& graph, Spread<Int>& chances, Int& unit, const IsEnd& is_end,
                    const std::function<void(const WalkGraph::Edge&, const Int&)>& note = {}) {
  std::vector<std::vector<Int>> shares;
  Int common = 1;
  for (const Id id : chances.positions()) {
    common = lcm(common, shares.emplace_back(is_end(id) ? std::vector<Int>{1} : graph.shares(id)).back());
  }
  unit *= common;
  check_answer_bits(bit_length(unit));
  for (std::size_t index = 0; index < shares.size(); ++index) {
    const Int scaled = chances[index] * (common / shares[index].back());
    for (std::size_t at = 0; at + 1 < shares[index].size(); ++at) {
      const WalkGraph::Edge edge = graph.edges(chances.positions()[index])[at];
      const Int chance = scaled * shares[index][at];
      if (edge.to != kNoId) {
        chances.next_at(edge.to) += chance;
      }
      if (note) {
        note(edge, chance);
      }
    }
  }
  chances.finish_jump();
}

class WalkCounter {
 public:
  WalkCounter(WalkGraph& graph, const RuleWalk& walk, const WalksQuestion& question, Budget& budget)
      : graph_(graph), walk_(walk), question_(question), budget_(budget) {}

  /// The probability is the sum over the starts.
  WalksAnswer count() && {
    if (walk_.rule->unrepeated) {
      by_backtracking();
    } else if (walk_.limit || question_.length == Length::fewest) {
      by_layers();
    } else {
      by_whole_graph();
    }
    answer_.repeats_from = graph_.repeats_from;
    return std::move(answer_);
  }

 private:
  using Length = WalksQuestion::Length;

  void reduce(Int& count) const { count = question_.modulus ? Int(count % *question_.modulus) : count; }

  void by_backtracking() {
    const bool has_weights = walk_.rule->some_move_sets(rules::kWeight) && !walk_.rule->has_probabilities;
    std::vector<std::uint64_t> plain;  // These two go by the number of jumps.
    std::vector<Int> weighted;
    const auto visit = [&](std::span<const Backtracker::Step> path) {
      if (plain.size() < path.size()) {
        plain.resize(path.size());
        weighted.resize(path.size());
      }
      ++plain[path.size() - 1];
      if (has_weights) {
        Int product = 1;
        std::ranges::for_each(path.subspan(1), [&](const Backtracker::Step& step) {
          product *= graph_.label({0, step.label}).multiplicity;
        });
        weighted[path.size() - 1] += product;
      }
      return question_.stops_at_first ? Backtracker::Next::turn_back : Backtracker::Next::go_on;
    };
    Backtracker walks(graph_, walk_, budget_);
    std::uint64_t most = question_.length == Length::fewest ? 0 : most_jumps(walk_);
    const bool may_flatten = !has_weights && question_.length != Length::fewest && walk_.tier == rules::Tier::compiled;
    const auto flat =
        may_flatten ? count_unrepeated(graph_, walk_, question_.stops_at_first, most, budget_) : std::nullopt;
    plain = flat.value_or(plain);
    while (!flat && walks.each_walk(most, visit) && question_.length == Length::fewest && plain.empty()) {
      ++most;
    }
    answer_.count = 0;
    for (std::size_t jumps = 0; jumps < plain.size(); ++jumps) {
      const bool is_counted =
          question_.length != Length::any ? jumps + 1 == plain.size() : !has_exact_limit(walk_) || jumps == most;
      *answer_.count += !is_counted ? Int() : has_weights ? weighted[jumps] : exactly(plain[jumps]);
    }
    if (question_.length != Length::any && !plain.empty()) {
      answer_.length = exactly(plain.size() - 1);
    }
  }

  /// `add(sum, count, edge)` adds the walks through an edge, and `settle(count, total)` reduces a count, and adds it to
  /// any total.
  template <typename Number, typename Add, typename Settle>
  Int count_layers(const Int& most, Add add, Settle settle) {
    Spread<Number> walks(graph_, budget_);
    Int total;
    for (Int jumps = 0; !walks.positions().empty(); ++jumps) {
      const bool is_last = jumps == most;
      const bool is_counted = is_last || !has_exact_limit(walk_);
      for (std::size_t index = 0; index < walks.positions().size(); ++index) {
        const Id id = walks.positions()[index];
        settle(walks[index], is_counted && graph_.is_target(id) ? &total : nullptr);
        for (const WalkGraph::Edge& edge :
             is_last || ends_(id) ? std::span<const WalkGraph::Edge>() : graph_.edges(id)) {
          if (edge.to != kNoId) {
            add(walks.next_at(edge.to), walks[index], edge);
          }
        }
      }
      walks.finish_jump();
    }
    return total;
  }

  Int count_within(const Int& most) {
    if (std::optional<Int> count = count_by_sweeps(graph_, walk_, question_, budget_)) {
      return std::move(*count);
    }
    const bool is_weighted = walk_.rule->some_move_sets(rules::kWeight);
    if (question_.modulus && bit_length(*question_.modulus) <= 32 && !is_weighted) {
      // A sum of fewer than 2^32 residues fits a word.
      const std::uint64_t modulus = question_.modulus->get_ui();
      return count_layers<std::uint64_t>(
          most, [](std::uint64_t& sum, std::uint64_t count, const WalkGraph::Edge& /*edge*/) { sum += count; },
          [&](std::uint64_t& count, Int* total) {
            if (count %= modulus; total != nullptr) {
              *total += static_cast<unsigned>(count);
            }
          });
    }
    return count_layers<Int>(
        most,
        [&](Int& sum, const Int& count, const WalkGraph::Edge& edge) {
          mpz_addmul(sum.get_mpz_t(), count.get_mpz_t(), graph_.label(edge).multiplicity.get_mpz_t());
        },
        [&](Int& count, Int* total) {
          question_.modulus ? reduce(count) : check_answer_bits(bit_length(count));
          if (total != nullptr) {
            *total += count;
          }
        });
  }

  Rational chance_within(const Int& most) {
    Spread<Int> chances(graph_, budget_);
    Int unit = 1;
    Int total;
    for (Int jumps = 0;; ++jumps) {
      for (std::size_t index = 0; (jumps == most || !has_exact_limit(walk_)) && index < chances.positions().size();
           ++index) {
        total += graph_.is_target(chances.positions()[index]) ? chances[index] : Int();
      }
      if (jumps == most || chances.positions().empty()) {
        return fraction(total, unit);
      }
      const Int before = unit;
      spread_chances(graph_, chances, unit, ends_);
      total *= unit / before;
    }
  }

  /// With few positions and many jumps, one more unknown keeps the running total of "at most".
  Rational by_powers(const std::vector<Id>& all, const Int& jumps, bool is_of_chance) {
    Int unit = 1;
    for (const Id id : is_of_chance ? all : std::vector<Id>()) {
      unit = ends_(id) ? unit : Int(lcm(unit, graph_.shares(id).back()));
    }
    check_answer_bits(
        static_cast<std::uint64_t>(to_int64(jumps * exactly(bit_length(unit) - 1)).value_or(kLargestWord)));
    const Id sink = graph_.size();
    Equations equations(sink + 1);
    equations[sink] = {.constant = 1, .terms = {{sink, unit}}};
    for (const Id id : all) {
      const std::vector<Int> shares = ends_(id) ? std::vector<Int>{1} : graph_.shares(id);
      for (std::size_t index = 0; index + 1 < shares.size(); ++index) {
        if (const WalkGraph::Edge& edge = graph_.edges(id)[index]; edge.to != kNoId) {
          equations[id].terms.push_back(
              {edge.to, is_of_chance ? Int(shares[index] * (unit / shares.back())) : graph_.label(edge).multiplicity});
        }
      }
      equations[id].constant = graph_.is_target(id) ? 1 : 0;
      equations[id].terms.insert(equations[id].terms.end(), graph_.is_target(id) && !has_exact_limit(walk_) ? 1 : 0,
                                 {sink, unit});
    }
    const Int sum =
        iterate(std::move(equations), graph_.starts(), jumps, is_of_chance ? std::nullopt : question_.modulus, budget_);
    mpz_pow_ui(unit.get_mpz_t(), unit.get_mpz_t(), unit == 1 ? 1 : jumps.get_ui());
    return fraction(sum, unit);
  }

  std::optional<Int> fewest_jumps() {
    std::vector<Id> layer = graph_.starts();
    std::vector<bool> is_met;
    for (Int jumps = 0; !layer.empty(); ++jumps) {
      if (std::ranges::any_of(layer, [this](Id id) { return graph_.is_target(id); })) {
        return jumps;
      }
      for (const Id id : std::exchange(layer, {})) {
        for (const WalkGraph::Edge& edge : graph_.edges(id)) {
          is_met.resize(graph_.size());
          if (edge.to != kNoId && !is_met[edge.to]) {
            is_met[layer.emplace_back(edge.to)] = true;
          }
        }
      }
    }
    return std::nullopt;
  }

  void by_layers() {
    constexpr int kManyJumps = 1000;
    constexpr std::size_t kFewPositions = 200'000;
    const std::optional<Int> most = walk_.limit ? walk_.limit->jumps : (answer_.length = fewest_jumps());
    std::optional<std::vector<Id>> all;
    if (walk_.limit && *most > kManyJumps) {
      all = explore(graph_, ends_, budget_, std::min(*most, exactly(kFewPositions)).get_ui());
    }
    answer_.count = !most ? Int() : all ? by_powers(*all, *most, false).get_num() : count_within(*most);
    if (question_.wants_probability) {
      answer_.probability = !most ? Rational() : all ? by_powers(*all, *most, true) : chance_within(*most);
    }
  }

  /// Counts in the order of the edges, over the positions that lead to a target. A cycle among those is infinitely
  /// many.
  void count_in_order(const std::vector<Id>& all, const std::vector<bool>& is_useful) {
    const auto each_edge = [&](Id id, auto visit) {
      for (const WalkGraph::Edge& edge :
           ends_(id) || !is_useful[id] ? std::span<const WalkGraph::Edge>() : graph_.edges(id)) {
        if (edge.to != kNoId && is_useful[edge.to]) {
          visit(edge);
        }
      }
    };
    Reservation memory(budget_);
    memory.grow(std::uint64_t{64} * graph_.size());
    std::vector<Id> waiting(graph_.size());
    std::vector<Int> walks(graph_.size());
    std::vector<Id> lengths(graph_.size());
    std::ranges::for_each(all, [&](Id id) { each_edge(id, [&](const WalkGraph::Edge& edge) { ++waiting[edge.to]; }); });
    std::ranges::for_each(graph_.starts(), [&](Id start) { walks[start] += 1; });
    std::vector<Id> order;
    std::ranges::copy_if(all, std::back_inserter(order), [&](Id id) { return waiting[id] == 0; });
    const bool wants_most = question_.length == Length::most;
    // Under "most", only the longest walks to a position can start a longest walk.
    const auto add = [&](Int& sum, Id& sum_length, const Int& count, Id length, const Int& times) {
      if (wants_most && length > sum_length) {
        sum = 0;
        sum_length = length;
      }
      if (!wants_most || length == sum_length) {
        mpz_addmul(sum.get_mpz_t(), count.get_mpz_t(), times.get_mpz_t());
      }
    };
    Int total;
    Id longest = 0;
    for (std::size_t next = 0; next < order.size(); ++next) {
      const Id id = order[next];
      Int count = std::exchange(walks[id], Int());
      question_.modulus ? reduce(count) : check_answer_bits(bit_length(count));
      each_edge(id, [&](const WalkGraph::Edge& edge) {
        budget_.spend(8 + mpz_size(count.get_mpz_t()));
        add(walks[edge.to], lengths[edge.to], count, lengths[id] + 1, graph_.label(edge).multiplicity);
        order.insert(order.end(), --waiting[edge.to] == 0 ? 1 : 0, edge.to);
      });
      if (graph_.is_target(id)) {
        add(total, longest, count, lengths[id], 1);
        answer_.length = wants_most ? std::optional(exactly(longest)) : std::nullopt;
      }
    }
    answer_.count = order.size() == all.size() ? std::optional(total) : std::nullopt;
    answer_.length = answer_.count ? answer_.length : std::nullopt;
  }

  void by_whole_graph() {
    const std::vector<Id> all = *explore(graph_, ends_, budget_);
    const std::vector<bool> is_useful = leading_to(
        graph_, all, ends_, [this](Id id) { return graph_.is_target(id); }, budget_);
    count_in_order(all, is_useful);
    if (question_.wants_probability) {
      Reservation memory(budget_);
      answer_.probability =
          solve_chain(chain_of(
                          graph_, is_useful, ends_, [](Id /*id*/) { return Rational(1); }, {}, memory),
                      graph_.starts(), budget_);
    }
  }

  WalkGraph& graph_;
  const RuleWalk& walk_;
  const WalksQuestion& question_;
  Budget& budget_;
  WalksAnswer answer_;
  const IsEnd ends_ = [this](Id id) { return question_.stops_at_first && graph_.is_target(id); };
};

/// Returns the sum of the expectations of the starts.
std::optional<Rational> expected_sum(WalkGraph& graph, const RuleWalk& walk, const rules::Expression* value,
                                     bool is_of_cost, Budget& budget) {
  const IsEnd is_end = [&](Id id) {
    return ((walk.target || walk.is_closed) && graph.is_target(id)) || graph.edges(id).empty();
  };
  const auto at_end = [&](Id id) {
    const rules::Value found = value == nullptr ? rules::Value(0) : graph.value_at(*value, id);
    if (!found.is(rules::Kind::number) && !found.is(rules::Kind::test)) {
      throw rules::RuleError(messages::frog::value_is_no_number(rules::brief(found), rules::brief(graph.position(id))),
                             value->place);
    }
    return found.is(rules::Kind::test) ? Rational(to_int(found.word())) : found.exact();
  };
  const auto gain = [&](const WalkGraph::Edge& edge) {
    return is_of_cost ? graph.label(edge).cost : Rational(value == nullptr ? 1 : 0);
  };
  if (!walk.limit) {
    const std::vector<Id> all = *explore(graph, is_end, budget);
    const std::vector<bool> can_end = leading_to(graph, all, is_end, is_end, budget);
    if (!std::ranges::all_of(all, [&](Id id) { return can_end[id]; })) {
      return std::nullopt;
    }
    Reservation memory(budget);
    return solve_chain(chain_of(graph, can_end, is_end, at_end, gain, memory), graph.starts(), budget);
  }
  Spread<Int> chances(graph, budget);
  Int unit = 1;
  Rational total;
  for (Int jumps = 0; !chances.positions().empty(); ++jumps) {
    const IsEnd ends_now = [&](Id id) { return jumps == *walk.limit->jumps || is_end(id); };
    Rational ended;
    Rational gained;
    for (std::size_t index = 0; value != nullptr && index < chances.positions().size(); ++index) {
      ended += ends_now(chances.positions()[index]) ? Rational(chances[index] * at_end(chances.positions()[index]))
                                                    : Rational();
    }
    total += ended / unit;
    spread_chances(graph, chances, unit, ends_now,
                   [&](const WalkGraph::Edge& edge, const Int& chance) { gained += chance * gain(edge); });
    total += gained / unit;
  }
  return total;
}

}  // namespace

WalksAnswer count_rule_walks(const RuleWalk& walk, const WalksQuestion& question, Budget& budget) {
  std::vector<WalksAnswer> parts = search_graphs(
      walk, true, budget, [&](WalkGraph& graph) { return WalkCounter(graph, walk, question, budget).count(); });
  WalksAnswer answer{.count = Int(),
                     .probability = question.wants_probability ? std::optional(Rational()) : std::nullopt};
  for (const WalksAnswer& part : parts) {
    const bool is_better =
        question.length == WalksQuestion::Length::most ? part.length > answer.length : part.length < answer.length;
    answer.length = part.length && (!answer.length || is_better) ? part.length : answer.length;
    answer.repeats_from = answer.repeats_from ? answer.repeats_from : part.repeats_from;
  }
  for (const WalksAnswer& part : parts) {
    answer.count = answer.count && part.count
                       ? std::optional<Int>(*answer.count + (part.length == answer.length ? *part.count : Int()))
                       : std::nullopt;
    if (part.probability && part.length == answer.length) {
      *answer.probability += *part.probability / exactly(walk.starts.size());
    }
  }
  answer.length = answer.count ? answer.length : std::nullopt;
  answer.count =
      answer.count && question.modulus ? std::optional(floor_mod(*answer.count, *question.modulus)) : answer.count;
  return answer;
}

std::optional<Rational> expectation(const RuleWalk& walk, const rules::Expression* value, bool is_of_cost,
                                    Budget& budget) {
  Rational sum;
  for (const std::optional<Rational>& part : search_graphs(walk, false, budget, [&](WalkGraph& graph) {
         return expected_sum(graph, walk, value, is_of_cost, budget);
       })) {
    if (!part) {
      return std::nullopt;
    }
    sum += *part;
  }
  return sum / exactly(walk.starts.size());
}

}  // namespace jugada::frog
