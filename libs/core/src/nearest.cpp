#include "jugada/core/nearest.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <numeric>

#include "jugada/core/text.hpp"
#include "jugada/messages/core.hpp"

namespace jugada {
namespace {

constexpr std::size_t kLongestWord = 48;  // Longer words get no suggestion, which bounds the cost of each offer.
constexpr std::size_t kShortestPrefix = 4;

/// There is room for one letter more than the longest word has, so that a longer one stays too long.
using Letters = std::array<char32_t, kLongestWord + 1>;

std::u32string_view fold(std::string_view word, Letters& letters) {
  std::size_t count = 0;
  for (std::size_t offset = 0; offset < word.size() && count < letters.size();) {
    const char32_t letter = next_character(word, offset);
    letters[count++] = letter == U'_' ? U'-' : to_lower(letter);
  }
  return {letters.data(), count};
}

/// Returns the optimal string alignment distance, or some number from `enough` up if it is that large.
std::size_t distance(std::u32string_view a, std::u32string_view b, std::size_t enough) {
  using Row = std::array<std::uint8_t, kLongestWord + 1>;
  Row before{};
  Row above{};
  Row row{};
  std::iota(row.data(), row.data() + b.size() + 1, 0);
  // The distance is at least the difference in length, and at least the least entry of any row.
  std::size_t least = std::max(a.size(), b.size()) - std::min(a.size(), b.size());
  for (std::size_t i = 1; i <= a.size() && least < enough; ++i) {
    before = above;
    above = row;
    least = ++row[0];
    for (std::size_t j = 1; j <= b.size(); ++j) {
      int edits = std::min(std::min(above[j], row[j - 1]) + 1, above[j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1));
      if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
        edits = std::min(edits, before[j - 2] + 1);
      }
      row[j] = static_cast<std::uint8_t>(edits);
      least = std::min<std::size_t>(least, row[j]);
    }
  }
  return least < enough ? row[b.size()] : least;
}

std::u32string folded(std::string_view word) {
  Letters letters{};
  return std::u32string(fold(word, letters));
}

}  // namespace

NearestName::NearestName(std::string_view word) : word_(folded(word)), to_beat_((word_.size() + 1) / 3 + 1) {}

void NearestName::offer(std::string_view candidate) {
  Letters room{};
  const std::u32string_view letters = fold(candidate, room);
  if (word_.size() > kLongestWord || letters.size() > kLongestWord) {
    return;
  }
  const std::size_t found = distance(word_, letters, to_beat_);
  if (found < to_beat_) {
    to_beat_ = found;
    best_ = candidate;
  } else if (best_.empty() && word_.size() >= kShortestPrefix && letters.starts_with(word_)) {
    best_ = candidate;
  }
}

Message NearestName::question() const { return best_.empty() ? Message() : messages::core::did_you_mean(best_); }

}  // namespace jugada
