#pragma once

/// This slow twin of every solver solves all the positions that can be reached, by the definitions alone.

#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "jugada/core/random.hpp"
#include "jugada/games/rules.hpp"

namespace jugada::games {

class PlainSearch {
 public:
  PlainSearch(Rules rules, Play play) : rules_(std::move(rules)), play_(play) {}

  /// Uses the interpreter; or, for heaps of any length, tests every smaller tuple against the definition.
  const std::set<Position>& options(const Heap& heap);
  std::vector<Move> moves(const Position& position);
  /// Requires a game that ends.
  Int value(const Position& position);
  /// These require finitely many positions. The length is that of the game with best play, unless it is a draw.
  Outcome outcome(const Position& position) { return solved(position).outcome; }
  int length(const Position& position) { return solved(position).length; }

 private:
  struct Result {
    Outcome outcome = Outcome::draw;
    int length = 0;
  };
  Result solved(Position position);

  Rules rules_;
  Play play_;
  std::map<Heap, std::set<Position>> options_;
  std::map<Heap, Int> values_;
  std::map<Position, Result> results_;
};

template <typename Item>
Item pick(Random& random, std::initializer_list<Item> items) {
  return items.begin()[random.between(0, static_cast<int>(items.size()) - 1)];
}

std::string random_octal_code(Random& random, int most_digits);
std::string random_subtraction_set(Random& random);
/// Returns a finite-window rule with a memory.
std::string random_window_rule(Random& random);
/// Returns a rule of one or two numbers whose games end. Some split.
std::string random_finite_rule(Random& random);
/// Returns a rule of one number, with cycles, whose heaps stay below 12.
std::string random_cyclic_rule(Random& random);

Position random_position(Random& random, const Rules& rules, int most_heaps, int largest);
std::string describe(const std::string& rule, const Rules& rules, Play play, const Position& position);

}  // namespace jugada::games
