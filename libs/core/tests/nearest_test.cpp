#include "jugada/core/nearest.hpp"

#include <gtest/gtest.h>

#include <algorithm>

#include "jugada/core/random.hpp"

namespace jugada {
namespace {

std::size_t plain_distance(std::string_view a, std::string_view b) {
  if (a.empty() || b.empty()) {
    return a.size() + b.size();
  }
  const std::size_t edits = std::min({plain_distance(a.substr(1), b) + 1, plain_distance(a, b.substr(1)) + 1,
                                      plain_distance(a.substr(1), b.substr(1)) + (a[0] == b[0] ? 0 : 1)});
  const bool is_swap = a.size() > 1 && b.size() > 1 && a[0] == b[1] && a[1] == b[0];
  return is_swap ? std::min(edits, plain_distance(a.substr(2), b.substr(2)) + 1) : edits;
}

TEST(NearestName, FindsSlipsAndNothingFar) {
  for (const auto& [typed, meant] : {std::pair{"avnaza", "avanza"},
                                     {"GIRA_IZQUIERDA", "gira-izquierda"},
                                     {"gira", "gira-izquierda"},
                                     {"salta", ""}}) {
    NearestName nearest(typed);
    nearest.offer("avanza");
    nearest.offer("gira-izquierda");
    EXPECT_EQ(nearest.best(), meant) << typed;
  }
}

TEST(NearestName, MatchesTheDefinition) {
  Random random(1);
  const auto draw = [&] {
    std::string word(random.between(1, 6), ' ');
    std::ranges::generate(word, [&] { return "abc"[random.between(0, 2)]; });
    return word;
  };
  for (int round = 0; round < 500; ++round) {
    const std::string typed = draw();
    NearestName nearest(typed);
    std::size_t to_beat = (typed.size() + 1) / 3 + 1;
    std::string best;
    for (const std::string& candidate : {draw(), draw(), draw()}) {
      const std::size_t edits = plain_distance(typed, candidate);
      if (edits < to_beat || (best.empty() && typed.size() >= 4 && candidate.starts_with(typed))) {
        best = candidate;
      }
      to_beat = std::min(to_beat, edits);
      nearest.offer(candidate);
      ASSERT_EQ(nearest.best(), best) << typed << " beside " << candidate;
    }
  }
}

TEST(NearestName, SuggestsNothingPast48Letters) {
  for (const std::size_t length : {48, 49, 200}) {
    NearestName nearest(std::string(length, 'a'));
    nearest.offer(std::string(length, 'A'));
    EXPECT_EQ(nearest.best().empty(), length > 48) << length;
  }
}

}  // namespace
}  // namespace jugada
