#include "jugada/rebelde/hand_proof.hpp"

#include <algorithm>
#include <utility>

#include "walks.hpp"

namespace jugada::rebelde {
namespace {

constexpr std::size_t kMostRoutes = 20;
constexpr std::size_t kMostRoutesPreferred = 3;  // So few are quicker to check than a table.
constexpr std::size_t kLongestRoute = 30;
constexpr std::size_t kMostCellsInATable = 64;
constexpr std::int32_t kWidestTable = 12;
constexpr std::int32_t kTallestTable = 32;
constexpr std::size_t kLargestPocket = 12;
constexpr std::size_t kMostPockets = 8;

/// Returns false once the routes are too many, or one is too long.
bool extend_route(const Maze& maze, Path& route, std::int64_t changes_left, std::vector<Path>& routes) {
  const Cell last = route.back();
  bool goes_on = false;
  for (const Direction move : kDirections) {
    const Cell next = neighbour(last, move);
    if (misstep(maze, route, next) || (changes_left == 0 && move != maze.arrow(last))) {
      continue;
    }
    goes_on = true;
    route.push_back(next);
    if (route.size() > kLongestRoute ||
        !extend_route(maze, route, changes_left - (move == maze.arrow(last) ? 0 : 1), routes)) {
      return false;
    }
    route.pop_back();
  }
  routes.insert(routes.end(), goes_on ? 0 : 1, route);
  return routes.size() <= kMostRoutes;
}

class Refuter {
 public:
  Refuter(const Maze& maze, std::int64_t changes, std::vector<Cell> exits)
      : maze_(maze), changes_(changes), graph_(maze), proof_{.unexplained = std::move(exits)} {
    each_cell([this](Cell cell) {
      (is_black(cell) ? counted_.black_arrows : counted_.white_arrows) += maze_.is_exit(cell) ? 0 : 1;
    });
  }

  /// The shortest arguments go first.
  HandProof refute() && {
    if (maze_.is_exit(kStart)) {
      add({Kind::starts_on_exit}, [this](Cell exit) { return exit != kStart || changes_ > 0; });
      return std::move(proof_);
    }
    add(with_counts(Kind::few_arrows, true),
        [this](Cell /*exit*/) { return counted_.black_arrows + counted_.white_arrows < changes_; });
    const std::optional<std::vector<Path>> routes = all_routes(maze_, changes_);
    if (routes && routes->size() <= kMostRoutesPreferred) {
      add_routes(*routes);
    }
    const HandProof before_others = proof_;
    for (const bool black : {true, false}) {
      const Refutation steps = with_counts(Kind::few_steps, black);
      add(steps, [&](Cell exit) { return is_black(exit) == black && steps.most_steps < changes_; });
    }
    add_pockets();
    add_tables();
    if (routes && !proof_.unexplained.empty()) {
      proof_ = before_others;
      add_routes(*routes);
    }
    return std::move(proof_);
  }

 private:
  using Kind = Refutation::Kind;

  template <typename Visit>
  void each_cell(Visit visit) const {
    for (std::int32_t y = 1; y <= maze_.height(); ++y) {
      for (std::int32_t x = 1; x <= maze_.width(); ++x) {
        visit(Cell{x, y});
      }
    }
  }

  template <typename Refutes>
  void add(Refutation refutation, Refutes refutes) {
    std::ranges::copy_if(proof_.unexplained, std::back_inserter(refutation.exits), refutes);
    if (std::erase_if(proof_.unexplained, refutes) > 0) {
      proof_.refutations.push_back(std::move(refutation));
    }
  }

  /// Each step leaves another arrow: a black one, a white one, and so on. The last is of the colour that the exit is
  /// not.
  Refutation with_counts(Kind kind, bool to_black) const {
    Refutation refutation = counted_;
    refutation.kind = kind;
    refutation.most_steps = to_black ? 2 * std::min(counted_.black_arrows, counted_.white_arrows)
                                     : 2 * std::min(counted_.black_arrows - 1, counted_.white_arrows) + 1;
    return refutation;
  }

  void add_routes(const std::vector<Path>& routes) {
    add({.kind = Kind::every_route, .routes = routes}, [&](Cell exit) {
      return std::ranges::none_of(routes, [&](const Path& route) {
        return route.back() == exit && std::ssize(changes_along(maze_, route)) == changes_;
      });
    });
  }

  void add_pockets() {
    std::size_t pockets = 0;
    for (std::size_t index = 0; index < proof_.unexplained.size() && pockets < kMostPockets; ++index) {
      const Cell exit = proof_.unexplained[index];
      Refutation pocket{Kind::cut_off};
      for (std::vector<Cell> open{exit}; !open.empty() && pocket.cells.size() <= kLargestPocket;) {
        const Cell cell = open.back();
        open.pop_back();
        for (const Direction side : kDirections) {
          if (const Cell next = neighbour(cell, side);
              maze_.contains(next) && !maze_.is_exit(next) && pocket.cells.try_emplace(next).second) {
            open.push_back(next);
          }
        }
      }
      if (pocket.cells.size() <= kLargestPocket && !pocket.cells.contains(kStart)) {
        add(std::move(pocket), [&](Cell other) { return other == exit; });
        ++pockets;
        --index;
      }
    }
  }

  /// Fills the table with each cell for which `number_of` is not negative. Returns whether it is small, and whether
  /// `allows(from, to, is_change)` holds for every step out of it, where a cell that it lacks counts as `blank`.
  template <typename NumberOf, typename Allows>
  bool fill(Refutation& table, NumberOf number_of, int blank, Allows allows) const {
    bool is_valid = true;
    each_cell([&](Cell cell) {
      if (const int number = is_valid ? number_of(graph_.spot(cell)) : -1; number >= 0) {
        table.cells[cell] = number;
        is_valid = table.cells.size() <= kMostCellsInATable && cell.x <= kWidestTable && cell.y <= kTallestTable;
      }
    });
    for (const auto& [cell, number] : table.cells) {
      for (const Direction move : kDirections) {
        if (const Cell next = neighbour(cell, move); !maze_.is_exit(cell) && maze_.contains(next) && next != kStart) {
          const auto found = table.cells.find(next);
          is_valid =
              is_valid && allows(number, found == table.cells.end() ? blank : found->second, move != maze_.arrow(cell));
        }
      }
    }
    return is_valid;
  }

  /// Refutes the exits that `is_meant` accepts and that cost more than `most`.
  template <typename IsMeant>
  void add_least(Refutation table, const Walks& walks, std::int64_t most, IsMeant is_meant) {
    const int blank = static_cast<int>(std::min<std::int64_t>(most + 1, Walks::kNone));
    const bool counts_changes = table.kind == Kind::least_changes;
    if (fill(
            table, [&](Spot spot) { return walks.least(spot) < blank ? walks.least(spot) : -1; }, blank,
            [&](int from, int to, bool is_change) { return to <= from + (is_change == counts_changes ? 1 : 0); })) {
      add(table, [&](Cell exit) { return is_meant(exit) && !table.cells.contains(exit); });
    }
  }

  void add_tables() {
    if (proof_.unexplained.empty()) {
      return;
    }
    Budget unlimited;
    const Walks changes = Walks::from_start(graph_, Walks::Cost::changes, unlimited);
    add_least({Kind::least_changes}, changes, changes_, [](Cell /*exit*/) { return true; });
    const auto parities_at = [&](Spot spot) {
      const int parities =
          (changes.least(spot, 0) < Walks::kNone ? 1 : 0) + (changes.least(spot, 1) < Walks::kNone ? 2 : 0);
      return parities == 0 ? -1 : parities;
    };
    const auto carries_over = [](int from, int to, bool is_change) {
      return ((is_change && from != 3 ? 3 - from : from) & ~to) == 0;
    };
    if (Refutation table{Kind::parity}; fill(table, parities_at, 0, carries_over)) {
      add(table, [&](Cell exit) { return table.cells.contains(exit) && table.cells.at(exit) == 2 - changes_ % 2; });
    }
    const Walks obeyed = Walks::from_start(graph_, Walks::Cost::obeyed_steps, unlimited);
    for (const bool black : {true, false}) {
      if (const Refutation steps = with_counts(Kind::least_obeyed, black); steps.most_steps >= changes_) {
        add_least(steps, obeyed, steps.most_steps - changes_, [&](Cell exit) { return is_black(exit) == black; });
      }
    }
  }

  const Maze& maze_;
  std::int64_t changes_;
  MazeGraph graph_;
  HandProof proof_;
  Refutation counted_;
};

}  // namespace

HandProof refute_by_hand(const Maze& maze, std::int64_t changes, std::vector<Cell> exits) {
  return exits.empty() ? HandProof() : Refuter(maze, changes, std::move(exits)).refute();
}

std::optional<std::vector<Path>> all_routes(const Maze& maze, std::int64_t most_changes) {
  std::vector<Path> routes;
  Path route{kStart};
  return extend_route(maze, route, most_changes, routes) ? std::optional(std::move(routes)) : std::nullopt;
}

}  // namespace jugada::rebelde
