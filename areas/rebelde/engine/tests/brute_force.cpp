#include "brute_force.hpp"

#include <algorithm>
#include <cstdlib>
#include <set>

#include "jugada/core/random.hpp"

namespace jugada::rebelde {
namespace {

void walk(Sample& sample, std::vector<bool>& visited, Cell cell, std::int64_t changes) {
  const Maze& maze = sample.maze;
  if (!maze.contains(cell) || visited[maze.index(cell)]) {
    return;
  }
  if (maze.is_exit(cell)) {
    ++sample.paths[cell][changes];
    return;
  }
  visited[maze.index(cell)] = true;
  for (const Direction move : karel::kDirections) {
    walk(sample, visited, neighbour(cell, move), changes + (move == maze.arrow(cell) ? 0 : 1));
  }
  visited[maze.index(cell)] = false;
}

std::string random_grid(Random& random) {
  constexpr int kMostCells = 30;
  const int across = random.one_in(8) ? random.between(1, 2) : random.between(3, 5);
  const int along = random.between(across, std::min(9, kMostCells / across));
  const bool is_tall = random.one_in(2);
  const int width = is_tall ? across : along;
  const int cells = across * along;
  const int style = random.between(0, 5);
  const int common = random.between(1, 4);
  std::string digits;
  for (int cell = 0; cell < cells; ++cell) {
    const int in_pairs = cell % width % 2 == 0 ? 2 : 4;
    digits += static_cast<char>('0' + (style == 0 ? common : style == 1 ? in_pairs : random.between(1, 4)));
  }
  for (int exits = random.one_in(5) ? cells / 4 : random.between(1, 3); exits > 0; --exits) {
    digits[random.between(0, cells - 1)] = '0';
  }
  std::string grid;
  for (int first = 0; first < cells; first += width) {
    grid += digits.substr(first, width) + "\n";
  }
  return grid;
}

}  // namespace

Sample sample_of(const std::string& grid) {
  Sample sample{parse_grid(grid), grid};
  for (const Cell exit : sample.maze.exits()) {
    sample.paths[exit] = {};
  }
  std::vector<bool> visited(sample.maze.size());
  walk(sample, visited, kStart, 0);
  return sample;
}

const std::vector<Sample>& small_samples() {
  static const std::vector<Sample> samples = [] {
    std::vector<Sample> list{sample_of("0"), sample_of("1"), sample_of("10\n02"), sample_of("2020")};
    for (Random random(2010); list.size() < 150;) {
      list.push_back(sample_of(random_grid(random)));
    }
    return list;
  }();
  return samples;
}

std::int64_t changes_by_the_rules(const Maze& maze, const Path& path, Cell exit) {
  if (path.empty() || path.front() != kStart || path.back() != exit ||
      std::set<Cell>(path.begin(), path.end()).size() < path.size()) {
    return -1;
  }
  std::int64_t changes = 0;
  for (std::size_t step = 1; step < path.size(); ++step) {
    const Cell from = path[step - 1];
    const Cell to = path[step];
    if (maze.is_exit(from) || !maze.contains(to) || std::abs(from.x - to.x) + std::abs(from.y - to.y) != 1) {
      return -1;
    }
    changes += neighbour(from, maze.arrow(from)) == to ? 0 : 1;
  }
  return changes;
}

}  // namespace jugada::rebelde
