#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "jugada/core/random.hpp"
#include "jugada/patterns/model.hpp"
#include "jugada/rules/evaluator.hpp"

namespace jugada::patterns {

/// Returns a rule of one to three numbers. Some change only past the tables that a pattern is guessed from, and some
/// allow draws.
std::string random_game(Random& random);

/// Finds who wins by the definition: it lists the moves of every heap that it needs, and works back from the ends.
class PlainGame {
 public:
  PlainGame(const rules::Rule& rule, games::Play play, const std::vector<Point>& heaps, Budget& budget);

  struct Entry {
    std::vector<Point> options;
    games::Outcome outcome = games::Outcome::draw;
  };

  std::map<Point, Entry> entries;
};

}  // namespace jugada::patterns
