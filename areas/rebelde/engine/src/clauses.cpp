#include "clauses.hpp"

#include <algorithm>
#include <array>
#include <cadical.hpp>
#include <exception>
#include <vector>

namespace jugada::rebelde {
namespace {

using Literals = std::vector<int>;
constexpr int kSatisfiable = 10;
constexpr int kUnsatisfiable = 20;

constexpr std::uint64_t kMostClauses = 4'000'000;
constexpr std::uint64_t kBytesPerClause = 128;  // It leaves room for the clauses that are learned.
constexpr std::uint64_t kUnitsPerClause = 40;
constexpr std::uint64_t kUnitsPerPoll = 3000;

/// Lets CaDiCaL spend the budget. An exception must not pass through the solver, so it waits here.
struct Meter final : CaDiCaL::Terminator {
  explicit Meter(Budget& source) : budget(source) {}

  bool terminate() override {
    try {
      budget.spend(kUnitsPerPoll);
    } catch (...) {
      failure = std::current_exception();
    }
    return failure != nullptr || budget.spent() >= stop;
  }

  Budget& budget;
  std::uint64_t stop = 0;
  std::exception_ptr failure;
};

class Clauses final : public Method {
 public:
  Clauses(const ReducedCosts& costs, Budget& budget)
      : costs_(costs), graph_(costs.graph()), budget_(budget), memory_(budget), meter_(budget) {
    for (Spot spot = 0; spot < graph_.size(); ++spot) {
      if (costs.idle(spot) != 0 ||
          std::ranges::any_of(kDirections, [&](Direction move) { return is_open(spot, move); })) {
        arrows_.push_back(spot);
      }
    }
  }

  Finding resume(std::uint64_t effort) override {
    const std::uint64_t size = arrows_.size() * (20 + 2 * static_cast<std::uint64_t>(costs_.total()));
    if (size > kMostClauses) {
      return {Finding::Kind::too_large};
    }
    if (variables_.empty()) {
      if (effort < size * kUnitsPerClause) {
        return {Finding::Kind::unfinished};
      }
      memory_.grow(size * kBytesPerClause);
      encode();
    }
    for (meter_.stop = budget_.spent() + effort; budget_.spent() < meter_.stop;) {
      const int status = solver_.solve();
      if (meter_.failure) {
        std::rethrow_exception(meter_.failure);
      }
      if (status == kUnsatisfiable) {
        return {Finding::Kind::no_path};
      }
      if (status == kSatisfiable) {
        const std::vector<Spot> successors = read_successors();
        Trail trail = trail_through(graph_, successors);
        if (!forbid_cycles(trail, successors)) {
          return {Finding::Kind::path, std::move(trail)};
        }
      }
    }
    return {Finding::Kind::unfinished};
  }

 private:
  /// `Variables` holds the literals of one arrow. What is closed has the literal `kFalse`.
  static constexpr int kFalse = 1;
  struct Variables {
    std::array<int, 4> steps{kFalse, kFalse, kFalse, kFalse};
    int idle = -kFalse;
  };

  bool is_open(Spot from, Direction move) const { return costs_.step(from, move) != ReducedCosts::kClosed; }
  int step(Spot from, Direction move) const { return variables_[from].steps[index_of(move)]; }
  int step_into(Spot to, Direction side) const { return step(graph_.next(to, side), opposite(side)); }
  int new_variable() { return ++last_variable_; }

  void add(const Literals& clause) {
    budget_.spend(kUnitsPerClause);
    if (std::ranges::find(clause, -kFalse) != clause.end()) {
      return;
    }
    for (const int literal : clause) {
      if (literal != kFalse) {
        solver_.add(literal);
      }
    }
    solver_.add(0);
  }

  void add_exactly_one(const Literals& literals) {
    add(literals);
    for (std::size_t first = 0; first < literals.size(); ++first) {
      for (std::size_t second = 0; second < first; ++second) {
        add({-literals[first], -literals[second]});
      }
    }
  }

  void encode() {
    solver_.set("quiet", 1);
    solver_.set("phase", 0);
    solver_.connect_terminator(&meter_);
    variables_.resize(graph_.size());
    for (const Spot spot : arrows_) {
      for (const Direction move : kDirections) {
        variables_[spot].steps[index_of(move)] = is_open(spot, move) ? new_variable() : kFalse;
      }
      variables_[spot].idle = costs_.idle(spot) != ReducedCosts::kClosed ? new_variable() : kFalse;
    }
    // As many steps end as begin, and none ends at the start, so exactly one ends on an exit.
    Literals endings;
    for (const Spot spot : arrows_) {
      encode_cell(spot, endings);
    }
    add(endings);
    const Literals sum = add_up(kStart, {graph_.width(), graph_.height()});
    add({at_least(sum, costs_.total())});
    add({-at_least(sum, costs_.total() + 1)});
  }

  void encode_cell(Spot spot, Literals& endings) {
    Literals ways_out{variables_[spot].idle};
    Literals ways_in = ways_out;
    for (const Direction side : kDirections) {
      const Spot next = graph_.next(spot, side);
      ways_out.push_back(step(spot, side));
      ways_in.push_back(step_into(spot, side));
      if (!is_open(spot, side)) {
        continue;
      }
      if (graph_.is_exit(next)) {
        endings.push_back(step(spot, side));
      } else {
        add({-step(spot, side), -variables_[next].idle});
      }
      // Cycles of two cells and of four are common enough to rule out from the outset.
      if (side == Direction::north || side == Direction::east) {
        add({-step(spot, side), -step_into(spot, side)});
        const Direction turn = side == Direction::north ? Direction::east : Direction::north;
        const Spot across = graph_.next(next, turn);
        add({-step(spot, side), -step(next, turn), -step(across, opposite(side)), -step_into(spot, turn)});
      }
    }
    add_exactly_one(ways_out);
    if (spot != graph_.start()) {
      add_exactly_one(ways_in);
    }
  }

  /// A number in unary is a list whose k-th literal, from 1, says that it is at least k.
  static int at_least(const Literals& number, std::int64_t count) {
    return count <= 0 ? -kFalse : count > std::ssize(number) ? kFalse : number[static_cast<std::size_t>(count - 1)];
  }

  Literals cost_at(Spot spot) {
    Literals number;
    for (std::int32_t count = 1;; ++count) {
      Literals causes;
      for (const Direction move : kDirections) {
        if (costs_.step(spot, move) >= count) {
          causes.push_back(step(spot, move));
        }
      }
      if (costs_.idle(spot) >= count) {
        causes.push_back(variables_[spot].idle);
      }
      if (causes.empty()) {
        return number;
      }
      number.push_back(causes.size() == 1 ? causes.front() : any_of(causes));
    }
  }

  int any_of(Literals literals) {
    const int result = new_variable();
    for (const int literal : literals) {
      add({-literal, result});
    }
    literals.push_back(-result);
    add(literals);
    return result;
  }

  /// Adds up the reduced costs of a rectangle, up to one past the total. Halving it lets the solver learn facts about
  /// parts of the maze.
  Literals add_up(Cell first, Cell last) {
    if (first == last) {
      return cost_at(graph_.spot(first));
    }
    const bool is_wide = last.x - first.x > last.y - first.y;
    const Cell middle{(first.x + last.x) / 2, (first.y + last.y) / 2};
    Literals one = add_up(first, is_wide ? Cell{middle.x, last.y} : Cell{last.x, middle.y});
    Literals other = add_up(is_wide ? Cell{middle.x + 1, first.y} : Cell{first.x, middle.y + 1}, last);
    if (one.empty() || other.empty()) {
      return one.empty() ? other : one;
    }
    const std::int64_t most = std::min<std::int64_t>(std::ssize(one) + std::ssize(other), costs_.total() + 1);
    Literals sum(static_cast<std::size_t>(most));
    std::ranges::generate(sum, [this] { return new_variable(); });
    for (std::int64_t a = 0; a <= std::ssize(one); ++a) {
      for (std::int64_t b = 0; b <= std::ssize(other) && a + b <= most; ++b) {
        add({-at_least(one, a), -at_least(other, b), at_least(sum, a + b)});
        add({at_least(one, a + 1), at_least(other, b + 1), -at_least(sum, a + b + 1)});
      }
    }
    return sum;
  }

  /// An idle cell gets the successor 0.
  std::vector<Spot> read_successors() {
    budget_.spend(graph_.size() + kUnitsPerClause * arrows_.size());
    std::vector<Spot> successors(graph_.size());
    for (const Spot spot : arrows_) {
      for (const Direction move : kDirections) {
        if (is_open(spot, move) && solver_.val(step(spot, move)) > 0) {
          successors[spot] = graph_.next(spot, move);
        }
      }
    }
    return successors;
  }

  /// Says of each cycle apart from the trail that a path that uses one of its cells enters them from outside. Returns
  /// false if there is no such cycle.
  bool forbid_cycles(const Trail& trail, const std::vector<Spot>& successors) {
    std::vector<Spot> owners(graph_.size());  // Holds, by spot, the first cell of its cycle, or the start.
    for (const Spot spot : trail) {
      owners[spot] = graph_.start();
    }
    bool has_cycle = false;
    for (const Spot first : arrows_) {
      Trail cycle;
      for (Spot spot = first; successors[spot] != 0 && owners[spot] == 0; spot = successors[spot]) {
        owners[cycle.emplace_back(spot)] = first;
      }
      if (cycle.empty()) {
        continue;
      }
      has_cycle = true;
      const int is_used = new_variable();
      Literals ways_in{-is_used};
      for (const Spot spot : cycle) {
        add({variables_[spot].idle, is_used});
        for (const Direction side : kDirections) {
          ways_in.push_back(owners[graph_.next(spot, side)] == first ? kFalse : step_into(spot, side));
        }
      }
      add(ways_in);
    }
    return has_cycle;
  }

  const ReducedCosts& costs_;
  const MazeGraph& graph_;
  Budget& budget_;
  Reservation memory_;
  Meter meter_;
  CaDiCaL::Solver solver_;
  std::vector<Spot> arrows_;          // These arrows have a choice to make.
  std::vector<Variables> variables_;  // The index is the spot.
  int last_variable_ = kFalse;
};

}  // namespace

std::unique_ptr<Method> clause_method(const ReducedCosts& costs, Budget& budget) {
  return std::make_unique<Clauses>(costs, budget);
}

}  // namespace jugada::rebelde
