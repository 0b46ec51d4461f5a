#include "jugada/karel_setting/similarity.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

#include "jugada/core/random.hpp"

namespace jugada::karel {
namespace {

constexpr std::size_t kPiecesOfRun = 5;

struct Reachable {
  std::vector<bool> instructions;
  std::vector<bool> entries;  // A function starts at each of these.
};

Reachable reachable_in(const std::vector<Instruction>& code) {
  Reachable reached{std::vector<bool>(code.size()), std::vector<bool>(code.size())};
  for (std::vector<std::size_t> pending = {0}; !pending.empty();) {
    std::size_t index = pending.back();
    pending.pop_back();
    for (bool goes_on = true; goes_on && index < code.size() && !reached.instructions[index]; ++index) {
      const auto [op, target, name] = code[index];
      reached.instructions[index] = true;
      if (op == Op::jump || op == Op::jump_if_zero || op == Op::call) {
        pending.push_back(target);
      }
      if (op == Op::call) {
        reached.entries[target] = true;
      }
      goes_on = op != Op::jump && op != Op::halt && op != Op::leave;
    }
  }
  return reached;
}

std::uint64_t mixed(std::uint64_t digest, std::uint64_t value) { return Random(digest ^ value).next(); }

}  // namespace

Fingerprint fingerprint_of(const Program& program) {
  const Reachable reached = reachable_in(program.code);
  Fingerprint runs;
  std::vector<std::uint64_t> pieces;
  std::uint64_t piece = 0;
  for (std::size_t index = 0; index < program.code.size(); ++index) {
    const auto [op, operand, rest] = program.code[index];
    if (reached.entries[index]) {
      pieces.clear();
    }
    if (!reached.instructions[index] || op == Op::line) {
      continue;
    }
    const bool is_cut = info(op).is_step || op == Op::leave || op == Op::halt;
    piece = mixed(piece, static_cast<std::uint64_t>(op) << 32 | static_cast<std::uint32_t>(is_cut ? 0 : operand));
    if (is_cut) {
      pieces.push_back(std::exchange(piece, 0));
    }
    if (is_cut && pieces.size() >= kPiecesOfRun) {
      runs.push_back(std::accumulate(pieces.end() - kPiecesOfRun, pieces.end(), std::uint64_t{0}, mixed));
    }
  }
  std::ranges::sort(runs);
  runs.erase(std::unique(runs.begin(), runs.end()), runs.end());
  return runs;
}

Fingerprint without(const Fingerprint& whole, const Fingerprint& given) {
  Fingerprint rest;
  std::ranges::set_difference(whole, given, std::back_inserter(rest));
  return rest;
}

std::optional<Likeness> likeness_of(const Fingerprint& first, const Fingerprint& second) {
  constexpr std::size_t kLeastShared = 20;
  constexpr std::size_t kLeastPercent = 60;
  const Likeness likeness{first.size() - without(first, second).size(), std::min(first.size(), second.size())};
  const bool is_alike = likeness.shared >= kLeastShared && 100 * likeness.shared >= kLeastPercent * likeness.smaller;
  return is_alike ? std::optional(likeness) : std::nullopt;
}

}  // namespace jugada::karel
