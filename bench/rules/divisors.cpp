// The score of divisors.rule: the first player's total less the second's. A bit for each number, and a search that
// remembers each set in an open hash table.
#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <iostream>
#include <limits>
#include <vector>

namespace {

using u64 = std::uint64_t;

constexpr int kLargest = 30;
constexpr int kScoreBits = 16;

std::array<u64, kLargest + 1> divisors;
int bits = 16;
std::size_t stored = 0;
std::vector<u64> table(1 << bits);  // The set, and below it its score.

u64& find(u64 set) {
  u64 slot = set * 0x9E3779B97F4A7C15 >> (64 - bits);
  while (table[slot] != 0 && table[slot] >> kScoreBits != set) {
    slot = (slot + 1) & (table.size() - 1);
  }
  return table[slot];
}

void store(u64 set, int score) {
  if (2 * ++stored > table.size()) {
    std::vector<u64> old(std::size_t{1} << ++bits);
    old.swap(table);
    for (const u64 entry : old) {
      if (entry != 0) {
        find(entry >> kScoreBits) = entry;
      }
    }
  }
  find(set) = set << kScoreBits | static_cast<std::uint16_t>(score);
}

int score(u64 set) {
  if (set == 0) {
    return 0;
  }
  if (const u64 entry = find(set)) {
    return static_cast<std::int16_t>(entry);
  }
  int best = std::numeric_limits<int>::min();
  for (u64 rest = set; rest != 0; rest &= rest - 1) {
    const int taken = std::countr_zero(rest);
    best = std::max(best, taken - score(set & ~divisors[taken]));
  }
  store(set, best);
  return best;
}

}  // namespace

int main() {
  for (int divisor = 1; divisor <= kLargest; ++divisor) {
    for (int multiple = divisor; multiple <= kLargest; multiple += divisor) {
      divisors[multiple] |= u64{1} << divisor;
    }
  }
  std::cout << score((u64{2} << kLargest) - 2) << '\n';
}
