// Counts the walks of torus.rule that end at (1, 2) after 1,000 jumps, modulo 10^9 + 7. It lists each position's three
// results once. Then, a jump at a time, it counts the walks from every position to the target.
#include <array>
#include <cstdint>
#include <iostream>
#include <vector>

namespace {

constexpr int kSide = 300;
constexpr int kJumps = 1000;
constexpr std::uint32_t kModulus = 1'000'000'007;  // Three counts add up to less than 2^32.

int position(int x, int y) { return x % kSide * kSide + y % kSide; }

}  // namespace

int main() {
  std::vector<std::array<int, 3>> results(kSide * kSide);
  for (int x = 0; x < kSide; ++x) {
    for (int y = 0; y < kSide; ++y) {
      results[position(x, y)] = {position(x + 1, y), position(y, x + y), position(x * y + 2, x)};
    }
  }
  std::vector<std::uint32_t> walks(results.size()), longer(results.size());
  walks[position(1, 2)] = 1;
  for (int jump = 0; jump < kJumps; ++jump) {
    for (std::size_t from = 0; from < results.size(); ++from) {
      const auto [a, b, c] = results[from];
      longer[from] = (walks[a] + walks[b] + walks[c]) % kModulus;
    }
    walks.swap(longer);
  }
  std::cout << walks[position(0, 0)] << '\n';
}
