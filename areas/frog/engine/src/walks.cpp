#include "walks.hpp"

#include <algorithm>
#include <deque>
#include <utility>

namespace jugada::frog {
namespace {

/// Holds the walks to one state. Their probability is `chance` over the number of moves to the power `depth`.
struct Walks {
  Int count;
  Int chance;
  std::uint32_t depth = 0;
  std::uint32_t waiting = 0;  // Counts the jumps into the state that are still to be added.
};

Int power_of(std::size_t base, std::uint32_t exponent) {
  Int power;
  mpz_ui_pow_ui(power.get_mpz_t(), static_cast<unsigned>(base), exponent);
  return power;
}

/// Holds the walks of the states that have been touched and not yet finished, which are few beside all the states.
class WalkCounts {
 public:
  WalkCounts(StateSpace& space, const PathsQuestion& question, Budget& budget)
      : space_(space),
        question_(question),
        moves_(question.moves(space.jumps())),
        budget_(budget),
        memory_(budget),
        slots_(space.size(), budget) {}

  bool is_open(State state) { return slots_[state] != 0; }

  Walks& open(State state) {
    std::uint32_t& slot = slots_[state];
    if (slot == 0) {
      if (free_.empty()) {
        pool_.emplace_back();
        free_.push_back(static_cast<std::uint32_t>(pool_.size()));
      }
      slot = free_.back();
      free_.pop_back();
    }
    return pool_[slot - 1];
  }

  void begin_at(State start) {
    Walks& walks = open(start);
    walks.count = walks.chance = 1;
  }

  /// Requires that all the walks to the state are in. What it returns is valid until the next call.
  const Walks& close(State state) {
    Walks& walks = open(state);
    current_.count.swap(walks.count);
    current_.chance.swap(walks.chance);
    current_.depth = std::exchange(walks.depth, 0);
    walks.count = walks.chance = 0;
    free_.push_back(std::exchange(slots_[state], 0));
    const bool is_tabled = question_.wants_table && table_.size() <= kMostTableEntries;
    // A division is put off until the count has outgrown the modulus by a word.
    if (question_.modulus &&
        (mpz_size(current_.count.get_mpz_t()) > mpz_size(question_.modulus->get_mpz_t()) + 1 || is_tabled)) {
      current_.count %= *question_.modulus;
    }
    const std::uint64_t bytes =
        sizeof(mp_limb_t) * (mpz_size(current_.count.get_mpz_t()) + mpz_size(current_.chance.get_mpz_t()));
    budget_.spend(space_.jumps() * (8 + bytes / 32));
    if (const std::uint64_t needed = pool_.size() * (2 * sizeof(Walks) + bytes); needed > reserved_) {
      memory_.grow(needed - std::exchange(reserved_, needed));
    }
    if (space_.has(state, StateSpace::goal)) {
      add(total_, current_, 0, 1);
    }
    if (is_tabled) {
      table_.push_back({space_.point(state), current_.count});
    }
    return current_;
  }

  /// Adds the walks of `part`, each followed by a jump.
  void add_jump(Walks& sum, const Walks& part, std::size_t jump) const { add(sum, part, 1, question_.copies_of(jump)); }

  void add(Walks& sum, const Walks& part, std::uint32_t more_jumps, std::size_t copies) const {
    const auto times = static_cast<unsigned>(copies);
    if (times == 1) {
      sum.count += part.count;
    } else {
      sum.count += part.count * times;
    }
    if (!question_.wants_probability) {
      return;
    }
    const std::uint32_t depth = part.depth + more_jumps;
    if (depth > sum.depth && sum.chance != 0) {
      sum.chance *= power_of(moves_, depth - sum.depth);
    }
    sum.depth = std::max(sum.depth, depth);
    sum.chance += part.chance * times * power_of(moves_, sum.depth - depth);
  }

  PathsAnswer answer() && {
    PathsAnswer answer{.count = total_.count, .table_is_whole = table_.size() <= kMostTableEntries};
    answer.table = std::move(table_);
    if (question_.wants_probability) {
      answer.probability = fraction(total_.chance, power_of(moves_, total_.depth));
    }
    return answer;
  }

 private:
  StateSpace& space_;
  const PathsQuestion& question_;
  std::size_t moves_;
  Budget& budget_;
  Reservation memory_;
  std::uint64_t reserved_ = 0;
  Paged<std::uint32_t> slots_;  // Holds places in the pool, counted from 1.
  std::deque<Walks> pool_;
  std::vector<std::uint32_t> free_;
  Walks current_;
  Walks total_;
  std::vector<PathsAnswer::Entry> table_;
};

/// Marks `ahead` the states that the start leads to, and `behind` those of them that lead to a goal. The latter are
/// counted in topological order, which leaves some out exactly when they hold a loop.
class OrderedCount {
 public:
  OrderedCount(const SearchProblem& problem, const PathsQuestion& question, Budget& budget)
      : space_(problem, budget), question_(question), budget_(budget), memory_(budget) {}

  std::optional<PathsAnswer> run(std::uint64_t most_states) {
    const bool is_whole = look_ahead(most_states);
    std::uint64_t left = look_behind();
    WalkCounts walk_counts(space_, question_, budget_);
    std::deque<State> ready;
    if (const State start = space_.start(); left > 0 && jumps_into(start) == 0) {
      walk_counts.begin_at(start);
      ready.push_back(start);
    }
    for (std::size_t closed = 0; !ready.empty(); ++closed, --left) {
      // The table shows the states nearest to the start.
      if (closed <= kMostTableEntries) {
        ready.push_back(ready.front());
        ready.pop_front();
      }
      const State from = ready.back();
      ready.pop_back();
      const Walks& walks = walk_counts.close(from);
      space_.set(from, StateSpace::done);
      if (!goes_on(from)) {
        continue;
      }
      for (const std::uint32_t jump : space_.far_to_near()) {
        if (const State to = space_.known_step(from, jump, Way::forwards); is_useful(to)) {
          const bool is_new = !walk_counts.is_open(to);
          Walks& sum = walk_counts.open(to);
          sum.waiting = is_new ? jumps_into(to) : sum.waiting;
          walk_counts.add_jump(sum, walks, jump);
          if (--sum.waiting == 0) {
            ready.push_back(to);
          }
        }
      }
    }
    if (left > 0) {
      return find_loop();
    }
    return is_whole ? std::optional(std::move(walk_counts).answer()) : std::nullopt;
  }

 private:
  bool goes_on(State state) { return !question_.stops_at_first || !space_.has(state, StateSpace::target); }
  bool is_useful(State state) { return state != StateSpace::kBlocked && space_.has(state, StateSpace::behind); }

  /// Returns the state from which a walk comes by this jump, if there is one.
  State before(State state, std::size_t jump) {
    const State from = space_.known_step(state, jump, Way::backwards);
    return from != StateSpace::kBlocked && space_.has(from, StateSpace::ahead) && goes_on(from) ? from
                                                                                                : StateSpace::kBlocked;
  }

  /// Whatever leads to a useful state is useful.
  std::uint32_t jumps_into(State state) {
    std::uint32_t count = 0;
    for (std::size_t jump = 0; jump < space_.jumps(); ++jump) {
      count += before(state, jump) != StateSpace::kBlocked ? 1 : 0;
    }
    return count;
  }

  /// Returns whether it saw all the states.
  bool look_ahead(std::uint64_t most_states) {
    const auto note = [&](State state, std::size_t /*jump*/) {
      if (space_.has(state, StateSpace::goal)) {
        memory_.grow(sizeof(State));
        goals_.push_back(state);
      }
    };
    BreadthFirstSearch bfs(space_, space_.start(), Way::forwards, budget_);
    note(space_.start(), 0);
    if (most_states > kMostGridStates) {
      bfs.finish([&](State from) { return goes_on(from); }, note);
    }
    while (!bfs.front().empty() && bfs.size() <= most_states) {
      bfs.advance([&](State from) { return goes_on(from); }, note);
    }
    return bfs.front().empty();
  }

  /// Returns how many states are useful.
  std::uint64_t look_behind() {
    std::uint64_t useful = 0;
    std::deque<State> pending;
    for (const State goal : goals_) {
      if (space_.set(goal, StateSpace::behind)) {
        pending.push_back(goal);
      }
      for (; !pending.empty(); ++useful) {
        const State state = pending.back();
        pending.pop_back();
        budget_.spend(8 * space_.jumps());
        for (const std::uint32_t jump : space_.far_to_near()) {
          if (const State from = before(state, jump);
              from != StateSpace::kBlocked && space_.set(from, StateSpace::behind)) {
            pending.push_back(from);
          }
        }
      }
    }
    return useful;
  }

  /// A state that was left out follows another such, and so some goal was left out too.
  PathsAnswer find_loop() {
    // Going back, it closes the loop as soon as it can, so that the loop lies near the goal.
    const auto jump_into = [&](State state) {
      std::size_t chosen = 0;
      for (std::size_t jump = space_.jumps(); jump-- > 0;) {
        if (const State from = before(state, jump);
            from != StateSpace::kBlocked && !space_.has(from, StateSpace::done)) {
          if (space_.has(from, StateSpace::trail)) {
            return jump;
          }
          chosen = jump;
        }
      }
      return chosen;
    };
    State at = *std::ranges::find_if(goals_, [&](State goal) { return !space_.has(goal, StateSpace::done); });
    std::vector<std::pair<State, std::size_t>> way_back;
    while (space_.set(at, StateSpace::trail)) {
      way_back.emplace_back(at, jump_into(at));
      at = before(at, way_back.back().second);
    }
    PathsAnswer answer{.loop_start = space_.point(at)};
    for (auto step = std::ranges::find(way_back, at, &std::pair<State, std::size_t>::first); step != way_back.end();
         ++step) {
      ++answer.loop[step->second];
    }
    return answer;
  }

  StateSpace space_;
  const PathsQuestion& question_;
  Budget& budget_;
  Reservation memory_;
  std::deque<State> goals_;
};

}  // namespace

std::optional<PathsAnswer> ordered_walks(const SearchProblem& problem, const PathsQuestion& question,
                                         std::uint64_t most_states, Budget& budget) {
  return OrderedCount(problem, question, budget).run(most_states);
}

std::optional<PathsAnswer> unordered_walks(const SearchProblem& problem, const PathsQuestion& question,
                                           std::uint64_t most_states, Budget& budget) {
  StateSpace space(problem, budget);
  Reservation memory(budget);
  std::deque<State> states;
  for (BreadthFirstSearch bfs(space, space.start(), Way::forwards, budget); !bfs.front().empty(); bfs.advance()) {
    if (bfs.size() > most_states) {
      return std::nullopt;
    }
    memory.grow(bfs.front().size() * sizeof(State));
    states.insert(states.end(), bfs.front().begin(), bfs.front().end());
  }
  // One jump after another is let in: along each of its lines, every count becomes the sum of those up to it.
  const FastInt modulus(question.modulus.value_or(0));
  Paged<FastInt> ways(space.size(), budget);
  ways[space.start()] = 1;
  std::vector<std::size_t> moves;
  for (std::size_t jump = 0; jump < space.jumps(); ++jump) {
    moves.insert(moves.end(), question.copies_of(jump), jump);
  }
  for (const std::size_t jump : moves) {
    for (const State first : states) {
      budget.spend(8);
      const State before = space.known_step(first, jump, Way::backwards);
      if (before != StateSpace::kBlocked && space.has(before, StateSpace::ahead)) {
        continue;
      }
      FastInt sum;
      for (State at = first; at != StateSpace::kBlocked; at = space.step(at, jump, Way::forwards)) {
        sum += ways[at];
        sum -= sum >= modulus ? modulus : 0;
        budget.spend(8 + sum.heap_bytes());
        memory.grow(sum.heap_bytes() - std::min(sum.heap_bytes(), ways[at].heap_bytes()));
        ways[at] = sum;
      }
    }
  }
  FastInt total;
  PathsAnswer answer{.table_is_whole = states.size() <= kMostTableEntries};
  for (const State state : states) {
    total += space.has(state, StateSpace::goal) ? ways[state] : 0;
    if (question.wants_table && answer.table.size() <= kMostTableEntries) {
      answer.table.push_back({space.point(state), ways[state].exact()});
    }
  }
  answer.count = total.exact();
  return answer;
}

std::optional<PathsAnswer> shortest_walks(const SearchProblem& problem, const PathsQuestion& question,
                                          std::uint64_t most_states, Budget& budget) {
  StateSpace space(problem, budget);
  WalkCounts walk_counts(space, question, budget);
  walk_counts.begin_at(space.start());
  BreadthFirstSearch bfs(space, space.start(), Way::forwards, budget);
  const auto is_goal = [&](State state) { return space.has(state, StateSpace::goal); };
  while (!bfs.front().empty() && std::ranges::none_of(bfs.front(), is_goal)) {
    if (bfs.size() > most_states) {
      return std::nullopt;
    }
    for (const State from : bfs.front()) {
      const Walks& walks = walk_counts.close(from);
      for (std::size_t jump = 0; jump < space.jumps(); ++jump) {
        if (const State to = space.step(from, jump, Way::forwards);
            to != StateSpace::kBlocked && !space.has(to, StateSpace::ahead)) {
          walk_counts.add_jump(walk_counts.open(to), walks, jump);
        }
      }
    }
    bfs.advance();
  }
  for (const State state : bfs.front()) {
    if (is_goal(state)) {
      walk_counts.close(state);
    }
  }
  PathsAnswer answer = std::move(walk_counts).answer();
  answer.fewest = bfs.front().empty() ? std::nullopt : std::optional(to_int(bfs.depth()));
  return answer;
}

}  // namespace jugada::frog
