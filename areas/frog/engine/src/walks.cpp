#include "walks.hpp"

#include <algorithm>
#include <deque>
#include <utility>

namespace jugada::frog {
namespace {

/// The walks to one state. Their probability is `chance` over the number of moves to the power `depth`.
struct Walks {
  Int count;
  Int chance;
  std::uint32_t depth = 0;
  std::uint32_t waiting = 0;  // How many jumps into the state are still to be added.
};

Int power_of(std::size_t base, std::uint32_t exponent) {
  Int power;
  mpz_ui_pow_ui(power.get_mpz_t(), static_cast<unsigned>(base), exponent);
  return power;
}

/// Holds the walks of the states that have been touched and not yet finished, which are few beside all the states.
class Ledger {
 public:
  Ledger(StateSpace& board, const PathsQuestion& question, Budget& budget)
      : board_(board),
        question_(question),
        moves_(question.moves(board.jumps())),
        budget_(budget),
        memory_(budget),
        slots_(board.size(), budget) {}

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
    budget_.spend(board_.jumps() * (8 + bytes / 32));
    if (const std::uint64_t needed = pool_.size() * (2 * sizeof(Walks) + bytes); needed > reserved_) {
      memory_.grow(needed - std::exchange(reserved_, needed));
    }
    if (board_.has(state, StateSpace::goal)) {
      add(total_, current_, 0, 1);
    }
    if (is_tabled) {
      table_.push_back({board_.point(state), current_.count});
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
  StateSpace& board_;
  const PathsQuestion& question_;
  std::size_t moves_;
  Budget& budget_;
  Reservation memory_;
  std::uint64_t reserved_ = 0;
  Paged<std::uint32_t> slots_;  // Places in the pool, counted from 1.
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
  OrderedCount(const Course& course, const PathsQuestion& question, Budget& budget)
      : board_(course, budget), question_(question), budget_(budget), memory_(budget) {}

  std::optional<PathsAnswer> run(std::uint64_t most_states) {
    const bool is_whole = look_ahead(most_states);
    std::uint64_t left = look_behind();
    Ledger ledger(board_, question_, budget_);
    std::deque<State> ready;
    if (const State start = board_.start(); left > 0 && jumps_into(start) == 0) {
      ledger.begin_at(start);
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
      const Walks& walks = ledger.close(from);
      board_.set(from, StateSpace::done);
      if (!goes_on(from)) {
        continue;
      }
      for (const std::uint32_t jump : board_.far_to_near()) {
        if (const State to = board_.known_step(from, jump, Way::forwards); is_useful(to)) {
          const bool is_new = !ledger.is_open(to);
          Walks& sum = ledger.open(to);
          sum.waiting = is_new ? jumps_into(to) : sum.waiting;
          ledger.add_jump(sum, walks, jump);
          if (--sum.waiting == 0) {
            ready.push_back(to);
          }
        }
      }
    }
    if (left > 0) {
      return find_loop();
    }
    return is_whole ? std::optional(std::move(ledger).answer()) : std::nullopt;
  }

 private:
  bool goes_on(State state) { return !question_.stops_at_first || !board_.has(state, StateSpace::target); }
  bool is_useful(State state) { return state != StateSpace::kBlocked && board_.has(state, StateSpace::behind); }

  /// The state from which a walk comes by this jump, if there is one.
  State before(State state, std::size_t jump) {
    const State from = board_.known_step(state, jump, Way::backwards);
    return from != StateSpace::kBlocked && board_.has(from, StateSpace::ahead) && goes_on(from) ? from
                                                                                                : StateSpace::kBlocked;
  }

  /// Whatever leads to a useful state is useful.
  std::uint32_t jumps_into(State state) {
    std::uint32_t count = 0;
    for (std::size_t jump = 0; jump < board_.jumps(); ++jump) {
      count += before(state, jump) != StateSpace::kBlocked ? 1 : 0;
    }
    return count;
  }

  /// Returns whether it saw all the states.
  bool look_ahead(std::uint64_t most_states) {
    const auto note = [&](State state, std::size_t /*jump*/) {
      if (board_.has(state, StateSpace::goal)) {
        memory_.grow(sizeof(State));
        goals_.push_back(state);
      }
    };
    Wave wave(board_, board_.start(), Way::forwards, budget_);
    note(board_.start(), 0);
    if (most_states > kMostGridStates) {
      wave.finish([&](State from) { return goes_on(from); }, note);
    }
    while (!wave.front().empty() && wave.size() <= most_states) {
      wave.advance([&](State from) { return goes_on(from); }, note);
    }
    return wave.front().empty();
  }

  /// Returns how many states are useful.
  std::uint64_t look_behind() {
    std::uint64_t useful = 0;
    std::deque<State> pending;
    for (const State goal : goals_) {
      if (board_.set(goal, StateSpace::behind)) {
        pending.push_back(goal);
      }
      for (; !pending.empty(); ++useful) {
        const State state = pending.back();
        pending.pop_back();
        budget_.spend(8 * board_.jumps());
        for (const std::uint32_t jump : board_.far_to_near()) {
          if (const State from = before(state, jump);
              from != StateSpace::kBlocked && board_.set(from, StateSpace::behind)) {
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
      for (std::size_t jump = board_.jumps(); jump-- > 0;) {
        if (const State from = before(state, jump);
            from != StateSpace::kBlocked && !board_.has(from, StateSpace::done)) {
          if (board_.has(from, StateSpace::trail)) {
            return jump;
          }
          chosen = jump;
        }
      }
      return chosen;
    };
    State at = *std::ranges::find_if(goals_, [&](State goal) { return !board_.has(goal, StateSpace::done); });
    std::vector<std::pair<State, std::size_t>> way_back;
    while (board_.set(at, StateSpace::trail)) {
      way_back.emplace_back(at, jump_into(at));
      at = before(at, way_back.back().second);
    }
    PathsAnswer answer{.loop_start = board_.point(at)};
    for (auto step = std::ranges::find(way_back, at, &std::pair<State, std::size_t>::first); step != way_back.end();
         ++step) {
      ++answer.loop[step->second];
    }
    return answer;
  }

  StateSpace board_;
  const PathsQuestion& question_;
  Budget& budget_;
  Reservation memory_;
  std::deque<State> goals_;
};

}  // namespace

std::optional<PathsAnswer> ordered_walks(const Course& course, const PathsQuestion& question, std::uint64_t most_states,
                                         Budget& budget) {
  return OrderedCount(course, question, budget).run(most_states);
}

std::optional<PathsAnswer> unordered_walks(const Course& course, const PathsQuestion& question,
                                           std::uint64_t most_states, Budget& budget) {
  StateSpace board(course, budget);
  Reservation memory(budget);
  std::deque<State> states;
  for (Wave wave(board, board.start(), Way::forwards, budget); !wave.front().empty(); wave.advance()) {
    if (wave.size() > most_states) {
      return std::nullopt;
    }
    memory.grow(wave.front().size() * sizeof(State));
    states.insert(states.end(), wave.front().begin(), wave.front().end());
  }
  // One jump after another is let in: along each of its lines, every count becomes the sum of those up to it.
  const lattice::FastInt modulus(question.modulus.value_or(0));
  Paged<lattice::FastInt> ways(board.size(), budget);
  ways[board.start()] = 1;
  std::vector<std::size_t> moves;
  for (std::size_t jump = 0; jump < board.jumps(); ++jump) {
    moves.insert(moves.end(), question.copies_of(jump), jump);
  }
  for (const std::size_t jump : moves) {
    for (const State first : states) {
      budget.spend(8);
      const State before = board.known_step(first, jump, Way::backwards);
      if (before != StateSpace::kBlocked && board.has(before, StateSpace::ahead)) {
        continue;
      }
      lattice::FastInt sum;
      for (State at = first; at != StateSpace::kBlocked; at = board.step(at, jump, Way::forwards)) {
        sum += ways[at];
        sum -= sum >= modulus ? modulus : 0;
        budget.spend(8 + sum.heap_bytes());
        memory.grow(sum.heap_bytes() - std::min(sum.heap_bytes(), ways[at].heap_bytes()));
        ways[at] = sum;
      }
    }
  }
  lattice::FastInt total;
  PathsAnswer answer{.table_is_whole = states.size() <= kMostTableEntries};
  for (const State state : states) {
    total += board.has(state, StateSpace::goal) ? ways[state] : 0;
    if (question.wants_table && answer.table.size() <= kMostTableEntries) {
      answer.table.push_back({board.point(state), ways[state].exact()});
    }
  }
  answer.count = total.exact();
  return answer;
}

std::optional<PathsAnswer> shortest_walks(const Course& course, const PathsQuestion& question,
                                          std::uint64_t most_states, Budget& budget) {
  StateSpace board(course, budget);
  Ledger ledger(board, question, budget);
  ledger.begin_at(board.start());
  Wave wave(board, board.start(), Way::forwards, budget);
  const auto is_goal = [&](State state) { return board.has(state, StateSpace::goal); };
  while (!wave.front().empty() && std::ranges::none_of(wave.front(), is_goal)) {
    if (wave.size() > most_states) {
      return std::nullopt;
    }
    for (const State from : wave.front()) {
      const Walks& walks = ledger.close(from);
      for (std::size_t jump = 0; jump < board.jumps(); ++jump) {
        if (const State to = board.step(from, jump, Way::forwards);
            to != StateSpace::kBlocked && !board.has(to, StateSpace::ahead)) {
          ledger.add_jump(ledger.open(to), walks, jump);
        }
      }
    }
    wave.advance();
  }
  for (const State state : wave.front()) {
    if (is_goal(state)) {
      ledger.close(state);
    }
  }
  PathsAnswer answer = std::move(ledger).answer();
  answer.fewest = wave.front().empty() ? std::nullopt : std::optional(to_int(wave.depth()));
  return answer;
}

}  // namespace jugada::frog
