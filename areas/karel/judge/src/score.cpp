#include "jugada/karel_judge/score.hpp"

#include <algorithm>

namespace jugada::karel {
namespace {

/// Returns the group's score in units of weight.
GroupScore score_group(const Package& package, const Group& group, std::span<const Mark> marks) {
  GroupScore score;
  Rational least = 1;
  for (std::size_t index = group.begin; index < group.end; ++index) {
    const Rational& weight = package.cases[index].weight;
    score.verdict = std::min(score.verdict, marks[index].verdict);
    score.points += weight * marks[index].fraction;
    score.most += weight;
    least = std::min(least, marks[index].fraction);
  }
  if (least == 0 || package.rules.takes_least_fraction) {
    score.points = score.most * least;
  }
  return score;
}

}  // namespace

Score score_of(const Package& package, std::span<const Mark> marks) {
  Score score{.verdict = std::ranges::min_element(marks, {}, &Mark::verdict)->verdict};
  const Rational total = package.total_weight();
  for (const Group& group : package.groups) {
    GroupScore& part = score.groups.emplace_back(score_group(package, group, marks));
    if (total == 0) {  // The score is all or nothing, in equal shares.
      part.most = fraction(100, to_int(std::ssize(package.groups)));
      part.points = score.verdict == Verdict::accepted ? part.most : 0;
    } else {
      part.most *= 100 / total;
      part.points *= 100 / total;
    }
    score.points += part.points;
  }
  if (score.verdict == Verdict::wrong || score.verdict == Verdict::partial) {
    score.verdict = score.points > 0 ? Verdict::partial : Verdict::wrong;
  }
  return score;
}

std::string rounded_text(const Rational& points) {
  Int cents = round_down(points * 100 + Rational(1, 2));
  if ((cents == 0 || cents == 10'000) && cents != points * 100) {
    cents += cents < points * 100 ? 1 : -1;
  }
  std::string text = Int(cents / 100).get_str() + "." + Int(100 + cents % 100).get_str().substr(1);
  text.erase(text.find_last_not_of('0') + 1);
  return text.ends_with('.') ? text.substr(0, text.size() - 1) : text;
}

}  // namespace jugada::karel
