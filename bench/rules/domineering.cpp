// Domineering on an n by n board, n <= 7: the winner and the number of winning first moves.
// A bit board, an open hash table, and a search that tries first the moves that leave the fewest replies.
#include <algorithm>
#include <bit>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <utility>
#include <vector>

using u64 = std::uint64_t;

int bits = 16;
std::size_t stored = 0;
std::vector<u64> table(1 << bits);  // Twice the board, plus 1 if the mover wins. The board tells whose turn it is.

u64& find(u64 board) {
  u64 slot = board * 0x9E3779B97F4A7C15 >> (64 - bits);
  while (table[slot] != 0 && table[slot] / 2 != board) {
    slot = (slot + 1) & (table.size() - 1);
  }
  return table[slot];
}

void store(u64 board, bool won) {
  if (2 * ++stored > table.size()) {
    std::vector<u64> old(std::size_t{1} << ++bits);
    old.swap(table);
    for (u64 entry : old) {
      if (entry != 0) {
        find(entry / 2) = entry;
      }
    }
  }
  find(board) = 2 * board + won;
}

// A row takes 8 bits. The step is 8 for an upright domino and 1 for a flat one.
bool wins(u64 board, int step) {
  u64 places = board & board >> step;
  if (places == 0) {
    return false;
  }
  if (const u64 entry = find(board)) {
    return entry % 2;
  }
  std::pair<int, u64> options[42];
  int count = 0;
  for (; places != 0; places &= places - 1) {
    const u64 cell = places & -places, after = board ^ cell ^ cell << step;
    options[count++] = {std::popcount(after & after >> (9 - step)), after};
  }
  std::sort(options, options + count);
  const bool won = std::any_of(options, options + count, [&](auto option) { return !wins(option.second, 9 - step); });
  store(board, won);
  return won;
}

int main(int argc, char** argv) {
  const int n = argc > 1 ? std::atoi(argv[1]) : 6;
  u64 board = 0;
  for (int row = 0; row < n; ++row) {
    board |= ((u64{1} << n) - 1) << 8 * row;
  }
  int winning = 0;
  for (u64 places = board & board >> 8; places != 0; places &= places - 1) {
    const u64 cell = places & -places;
    winning += !wins(board ^ cell ^ cell << 8, 1);
  }
  std::printf("%s %d\n", winning > 0 ? "first" : "second", winning);
  std::fprintf(stderr, "%zu positions\n", stored);
}
