// Counts the positions of the 2 by 5 sliding puzzle. Four bits a cell, and an open hash table.
#include <cstdint>
#include <cstdio>
#include <vector>

using u64 = std::uint64_t;

int main() {
  constexpr int kBits = 22;
  std::vector<u64> table(1 << kBits), queue;
  auto add = [&](u64 board) {
    u64 slot = board * 0x9E3779B97F4A7C15 >> (64 - kBits);
    while (table[slot] != 0 && table[slot] != board) {
      slot = (slot + 1) % table.size();
    }
    if (table[slot] == 0) {
      queue.push_back(table[slot] = board);
    }
  };
  add(0x9876543210);
  std::size_t next = 0;
  while (next < queue.size()) {
    const u64 board = queue[next++];
    int gap = 0;
    while (board >> 4 * gap & 15) {
      ++gap;
    }
    auto slide = [&](int cell) {
      const u64 piece = board >> 4 * cell & 15;
      add(board ^ piece << 4 * cell ^ piece << 4 * gap);
    };
    if (gap % 5 > 0) {
      slide(gap - 1);
    }
    if (gap % 5 < 4) {
      slide(gap + 1);
    }
    slide((gap + 5) % 10);
  }
  std::printf("%zu\n", queue.size());
}
