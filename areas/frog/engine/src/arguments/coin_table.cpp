#include "jugada/frog/coin_table.hpp"

#include <algorithm>
#include <cstddef>
#include <map>
#include <utility>

namespace jugada::frog::argument {

std::optional<CoinTable> coin_table(const std::vector<Vector>& jumps) {
  constexpr int kMostClasses = 20;
  constexpr int kMostComparisons = 48;
  constexpr std::size_t kMostCoins = 6;
  std::vector<Vector> ascending = jumps;
  std::ranges::sort(ascending);
  std::erase_if(ascending, lattice::is_zero);
  CoinTable table;
  for (const Vector& coin : ascending) {
    if (!table.coins.empty() && coin[0] % table.coins[0][0] == 0) {
      table.spare.push_back(coin[0]);
    } else {
      table.coins.push_back(coin);
    }
  }
  if (table.coins.size() < 2 || table.coins.size() > kMostCoins) {
    return std::nullopt;
  }
  const Int& first = table.coins[0][0];
  // This is Dijkstra's algorithm: the first amount to leave the queue in a class is the least.
  std::map<Int, CoinTable::Row> classes;
  std::map<Int, Combination> queue{{0, {}}};
  while (!queue.empty() && classes.size() <= kMostClasses) {
    const auto [amount, way] = *queue.begin();
    queue.erase(queue.begin());
    if (classes.try_emplace(amount % first, CoinTable::Row{amount, way}).second) {
      for (std::size_t coin = 1; coin < table.coins.size(); ++coin) {
        Combination longer = way;
        ++longer[coin];
        queue.try_emplace(amount + table.coins[coin][0], std::move(longer));
      }
    }
  }
  if (classes.size() > kMostClasses || classes.size() * (table.coins.size() - 1) > kMostComparisons) {
    return std::nullopt;
  }
  for (const auto& [residue, row] : classes) {
    const Int unpaid = row.least / first;
    table.rows.push_back({row.least, row.way, {}, unpaid, unpaid * (residue + row.least - first) / 2});
    for (std::size_t coin = 1; coin < table.coins.size(); ++coin) {
      table.rows.back().next.push_back(classes.at((residue + table.coins[coin][0]) % first).least);
    }
  }
  return table;
}

}  // namespace jugada::frog::argument
