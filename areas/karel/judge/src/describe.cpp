// Puts a difference in words.

#include "jugada/karel_judge/compare.hpp"
#include "jugada/karel_world/compass.hpp"
#include "jugada/messages/karel_judge.hpp"

namespace jugada::karel {
namespace {

namespace say = messages::karel_judge;

struct Describer {
  static std::string count(Beepers beepers) { return beepers == kInfinite ? "∞" : std::to_string(beepers); }

  Message operator()(const PileMismatch& pile) const {
    return say::pile_differs(pile.cell.x, pile.cell.y, pile.expected, pile.actual);
  }
  Message operator()(const Mismatch<Cell>& cell) const {
    return say::position_differs(cell_text(cell.expected), cell_text(cell.actual));
  }
  Message operator()(const Mismatch<Direction>& side) const {
    return say::direction_differs(in_words(side.expected), in_words(side.actual));
  }
  Message operator()(const Mismatch<Beepers>& bag) const {
    return say::bag_differs(count(bag.expected), count(bag.actual));
  }
  Message operator()(const CountMismatch& counts) const {
    return say::count_differs(xml_name(counts.action), counts.expected, counts.actual);
  }
  Message operator()(const WordMismatch& words) const { return say::text_differs(words->expected, words->actual); }
};

}  // namespace

Message describe(const Difference& difference) { return std::visit(Describer(), difference); }

}  // namespace jugada::karel
