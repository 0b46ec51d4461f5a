// Counts the walks of avoiding.rule that take 14 jumps and end with x > y. It backtracks on a board of flags, and
// counts the last jump without making it.
#include <array>
#include <cstdint>
#include <iostream>

namespace {

constexpr int kJumps = 14;
constexpr int kReach = 2 * kJumps;
constexpr int kSide = 2 * kReach + 1;
constexpr std::array kSteps = {kSide, -kSide, 1, -1, 2 * kSide + 1};

std::array<bool, kSide * kSide> visited, is_target;

std::uint64_t walks(int cell, int left) {
  std::uint64_t count = 0;
  if (left == 1) {
    for (const int step : kSteps) {
      count += static_cast<int>(!visited[cell + step]) & static_cast<int>(is_target[cell + step]);
    }
    return count;
  }
  visited[cell] = true;
  for (const int step : kSteps) {
    if (!visited[cell + step]) {
      count += walks(cell + step, left - 1);
    }
  }
  visited[cell] = false;
  return count;
}

}  // namespace

int main() {
  for (int cell = 0; cell < kSide * kSide; ++cell) {
    is_target[cell] = cell / kSide > cell % kSide;
  }
  std::cout << walks(kReach * kSide + kReach, kJumps) << '\n';
}
