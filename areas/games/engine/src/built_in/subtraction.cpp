/// A subtraction game: take from one heap a number of tokens that a list allows.

#include <algorithm>

#include "built_in/table.hpp"
#include "jugada/core/number_list.hpp"
#include "jugada/core/text.hpp"
#include "jugada/core/tokens.hpp"
#include "jugada/messages/built_in_games.hpp"

namespace jugada::games::subtraction {
namespace {

namespace say = messages::built_in_games;

/// Each becomes four tokens of a rule in the notation.
constexpr std::size_t kMostTakes = kMostTokens / 5;

void read(Rules& rules, std::string_view text, SourceRange range) {
  std::vector<Rules::Takes>& takes = rules.takes;
  std::vector<std::string> items;
  DigitTally digits(DigitTally::kMostInAText);
  const auto add = [&](const Int& least, const Int& most) {
    if (takes.size() == kMostTakes) {
      throw LimitReached(Limit::size, say::too_many_takes(kMostTakes));
    }
    digits.add(most);
    // The bytecode sees only heaps that fit a word, and they cannot give more.
    if (to_int64(least)) {
      items.push_back(least.get_str() + ".." + std::to_string(to_int64(most).value_or(kLargestWord)));
    }
    takes.push_back({least, most});
  };
  // A set of one number makes no game, so `1,100` is two.
  range = unwrapped(text, range);
  const Commas commas = marks_of_thousands(text, range) > 0 ? Commas::plain : Commas::doubtful;
  for (const Stretch& stretch : parse_list(text, range, commas)) {
    if (stretch.first < 1 || stretch.last < 1) {
      throw InputError(say::take_at_least_one(), stretch.range);
    }
    if (stretch.step == 1) {
      add(stretch.first, stretch.last);
      continue;
    }
    for (Int tokens = stretch.first; tokens != stretch.last + stretch.step; tokens += stretch.step) {
      add(tokens, tokens);
    }
  }
  if (takes.empty()) {
    throw InputError(say::take_at_least_one(), range);
  }
  set_rule(rules, items.empty() ? "n -> -1" : "n -> n - k for k in {" + join(items, ",") + "}");
}

std::string argument(const Rules& rules) {
  std::vector<std::string> items(rules.takes.size());
  std::ranges::transform(rules.takes, items.begin(), [](const Rules::Takes& takes) {
    return takes.least.get_str() + (takes.least == takes.most ? "" : ".." + takes.most.get_str());
  });
  return "{" + join(items, ", ") + "}";
}

bool is_move(const Rules& rules, const Heap& from, const Heap& to) {
  const Int taken = from[0] - to[0];
  return std::ranges::any_of(rules.takes,
                             [&](const Rules::Takes& takes) { return takes.least <= taken && taken <= takes.most; });
}

}  // namespace

const Game kGame{
    .english = "sub",
    .spanish = "resta",
    .always_ends = true,
    .example_argument = "1,3,4",
    .read = read,
    .argument = argument,
    .is_move = is_move,
};

}  // namespace jugada::games::subtraction
