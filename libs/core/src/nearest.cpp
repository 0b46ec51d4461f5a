#include "jugada/core/nearest.hpp"

#include <algorithm>
#include <array>
#include <numeric>

#include "jugada/core/text.hpp"
#include "jugada/messages/core.hpp"

namespace jugada {
namespace {

constexpr std::size_t kLongestWord = 48;  // Longer words get no suggestion, which bounds the cost of each offer.
constexpr std::size_t kShortestPrefix = 4;

std::u32string folded(std::string_view word) {
  std::u32string letters = to_characters(to_lower(word.substr(0, 4 * kLongestWord + 4)));
  std::ranges::replace(letters, U'_', U'-');
  return letters;
}

/// The optimal string alignment distance.
std::size_t distance(const std::u32string& a, const std::u32string& b) {
  std::array<std::size_t, kLongestWord + 1> before{};
  std::array<std::size_t, kLongestWord + 1> above{};
  std::array<std::size_t, kLongestWord + 1> row{};
  std::iota(row.begin(), row.end(), 0);
  for (std::size_t i = 1; i <= a.size(); ++i) {
    before = above;
    above = row;
    row[0] = i;
    for (std::size_t j = 1; j <= b.size(); ++j) {
      row[j] = std::min({above[j] + 1, row[j - 1] + 1, above[j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1)});
      if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
        row[j] = std::min(row[j], before[j - 2] + 1);
      }
    }
  }
  return row[b.size()];
}

}  // namespace

NearestName::NearestName(std::string_view word) : word_(folded(word)), to_beat_((word_.size() + 1) / 3 + 1) {}

void NearestName::offer(std::string_view candidate) {
  const std::u32string letters = folded(candidate);
  if (word_.size() > kLongestWord || letters.size() > kLongestWord) {
    return;
  }
  // The distance is at least the difference in length, which rules most candidates out.
  const std::size_t least = std::max(word_.size(), letters.size()) - std::min(word_.size(), letters.size());
  const std::size_t found = least < to_beat_ ? distance(word_, letters) : least;
  if (found < to_beat_) {
    to_beat_ = found;
    best_ = candidate;
  } else if (best_.empty() && word_.size() >= kShortestPrefix && letters.starts_with(word_)) {
    best_ = candidate;
  }
}

Message NearestName::question() const { return best_.empty() ? Message() : messages::core::did_you_mean(best_); }

}  // namespace jugada
