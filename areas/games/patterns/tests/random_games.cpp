#include "random_games.hpp"

#include <algorithm>
#include <span>

namespace jugada::patterns {
namespace {

using games::Outcome;
using Forms = std::vector<std::string_view>;

/// `#` is a number from 1 to 5, `$` one from 2 to 4, `&` one from 20 to 150, and `~` one past 2,600.
std::string filled(Random& random, const Forms& forms) {
  std::string text;
  for (const char letter : forms[random.next() % forms.size()]) {
    const std::size_t kind = std::string_view("#$&~").find(letter);
    const std::vector<std::pair<int, int>> ranges = {{1, 5}, {2, 4}, {20, 150}, {2700, 3400}};
    text += kind < ranges.size() ? std::to_string(random.between(ranges[kind].first, ranges[kind].second))
                                 : std::string(1, letter);
  }
  return text;
}

std::string moves_from(Random& random, const Forms& forms, int most) {
  std::string text = filled(random, forms);
  for (int count = random.between(1, most); count > 1; --count) {
    text += "; " + filled(random, forms);
  }
  return text;
}

}  // namespace

std::string random_game(Random& random) {
  const Forms steps = {"n - #",
                       "n - #",
                       "n - # - #",
                       "n - k for k in 1..#",
                       "n - k for k in $..7",
                       "n - # if n % $ = 0",
                       "n - # if n is odd",
                       "n/$ if n > 0",
                       "n/2 if n > 0 and n is even",
                       "n/3 if n > 0 and 3 | n",
                       "n - 2^k for k in 0..ilog(2, n + 1)",
                       "n - d for d in digits(n) if d > 0",
                       "n - n % $ if n % 12 = 1",
                       "n - # if n >= &"};
  const Forms traps = {"n - # if n >= ~", "0 if n = ~",   "n + # if n = ~", "n + 1 if n = &",
                       "n if n = ~",      "n/2 if n > ~", "n - ~",          "n - # if n % ~ = 0"};
  const Forms rises = {"n + #",  "n + k for k in 1..#", "$n if n > 0",
                       "$n + 1", "n + # if n is even",  "n*k if n > 0 for k in 2..#"};
  const Forms pairs = {"(a - #, b)",
                       "(a, b - #)",
                       "(a - 1, b)",
                       "(a, b - 1)",
                       "(a - 1, b - 1)",
                       "(a - $, b - 1)",
                       "(a - 1, b - $)",
                       "(a - $, b + 1)",
                       "(a + 1, b - $)",
                       "(a - 1, b + 1)",
                       "(a + 1, b - 1)",
                       "(a - k, b) for k in 1..a",
                       "(a, b - k) for k in 1..b",
                       "(a - k, b) for k in 1..#",
                       "(a, b - k) for k in 1..#",
                       "(a - k, b - k) for k in 1..$",
                       "(b, a) if a > b",
                       "(a - 2, b) if a >= 130"};
  const Forms triples = {"(a - 1, b, c)",     "(a, b - 1, c)",     "(a, b, c - 1)", "(a - 1, b - 1, c)",
                         "(a, b - 1, c - 1)", "(a - 1, b, c - 1)", "(a - $, b, c)", "(a + 1, b, c - 2)"};
  switch (random.between(0, 11)) {
    case 0:
    case 1: return "n -> " + moves_from(random, steps, 3);
    case 2:
    case 3: return "n -> " + moves_from(random, steps, 2) + "; " + filled(random, traps);
    case 4:
      return "n -> " + filled(random, {"n - k for k in 1..n/$", "n - k for k in 1..n/$ + #",
                                       "n - k for k in 1..n if 5k <= $n", "n - k for k in 1..n/2 if k != &",
                                       "k for k in (n + #)/$..n - 1", "n + k for k in 1..n + # if n + k <= &"});
    case 5:
      return "n -> " + moves_from(random, rises, 2) +
             filled(random,
                    {"; win if n >= &", "; lose if n >= &", "; stop if n >= ~", "; win if n = 160; lose if n > 160"});
    case 6:
      return "players A, B; n -> A: " + moves_from(random, steps, 2) + "; B: " + moves_from(random, steps, 2) +
             filled(random, {"", "", "; A wins if stuck", "; lose if n = #"});
    case 7:
      return "n -> " +
             filled(random, {"n - k for k in 1..#", "n - 1; n - $", "n - k for k in 1..n if k is power of $",
                             "n - k for k in 1..n if k % $ != 0", "n - d for d in divisors(n) if d < n",
                             "n - # if n != ~; n - 1 if n != ~"}) +
             filled(random, {"", "", "; win if n = 0", "; lose if n <= #", "; draw if n = ~"});
    case 8: return "(a, b, c) -> " + moves_from(random, triples, 4);
    default: return "(a, b) -> " + moves_from(random, pairs, 4);
  }
}

PlainGame::PlainGame(const rules::Rule& rule, games::Play play, const std::vector<Point>& heaps, Budget& budget) {
  rules::Evaluator evaluator(rule, budget);
  std::map<Point, std::vector<const Point*>> parents;
  std::map<const Point*, std::size_t> untried;
  std::vector<const Point*> settled;
  for (std::vector<Point> pending = heaps; !pending.empty();) {
    const auto [found, is_new] = entries.try_emplace(pending.back());
    pending.pop_back();
    if (!is_new) {
      continue;
    }
    auto& [heap, entry] = *found;
    const int player = rule.players.empty() ? 0 : static_cast<int>(heap.back().word());
    for (const rules::Result& result : evaluator.moves(as_value(heap, rule), player)) {
      Point& option = entry.options.emplace_back(*as_point(result.heaps[0]));
      option.resize(heap.size(), 1 - player);
    }
    const auto ending = std::ranges::find_if(rule.endings, [&](const rules::EndCondition& own) {
      return evaluator.holds_at(own.test, as_value(heap, rule), entry.options.empty());
    });
    if (ending != rule.endings.end()) {
      using Result = rules::EndCondition::Result;
      entry.options.clear();
      entry.outcome = ending->result == Result::draw                                  ? Outcome::draw
                      : (ending->result == Result::win) == (ending->player == player) ? Outcome::win
                                                                                      : Outcome::loss;
    } else if (entry.options.empty()) {
      entry.outcome = play == games::Play::misere ? Outcome::win : Outcome::loss;
    }
    settled.insert(settled.end(), entry.outcome == Outcome::draw ? 0 : 1, &heap);
    untried[&heap] = entry.options.size();
    for (const Point& option : entry.options) {
      parents[option].push_back(&heap);
      pending.insert(pending.end(), entries.contains(option) ? 0 : 1, option);
    }
  }
  for (std::size_t next = 0; next < settled.size(); ++next) {
    const bool loses = entries.at(*settled[next]).outcome == Outcome::loss;
    for (const Point* parent : parents[*settled[next]]) {
      if (Outcome& outcome = entries.at(*parent).outcome;
          outcome == Outcome::draw && (loses || --untried[parent] == 0)) {
        outcome = loses ? Outcome::win : Outcome::loss;
        settled.push_back(parent);
      }
    }
  }
}

}  // namespace jugada::patterns
