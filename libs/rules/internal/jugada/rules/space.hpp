#pragma once

/// The positions of a rule as a few machine words each, and their moves: all that a search knows of the rule.
///
/// The packing is guessed from some short walks. A position that does not fit it widens it, and then every position
/// that was packed before is void; so a search runs inside `with_room`, which starts it again.

#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "jugada/rules/evaluator.hpp"
#include "jugada/rules/position_index.hpp"

namespace jugada::rules {

/// Thrown once the packing has changed.
struct Repacked : std::exception {};

template <typename Search>
auto with_room(Search search) {
  while (true) {
    try {
      return search();
    } catch (const Repacked&) {
      continue;
    }
  }
}

/// The moves of one position, valid until the space is asked for others. A move that gives several heaps takes one
/// entry for each. A weight or a cost is an *amount*, which `Space::amount` reads: equal amounts have equal values.
class Moves {
 public:
  /// A probability is counted in these units, so that the usual ones are words.
  static constexpr Word kUnitsInOne = Word{720'720} * 720'720;
  /// An amount below this is its own value.
  static constexpr Word kFirstIndirect = Word{1} << 62;

  static constexpr Word marks_for(std::size_t move, std::size_t heap, std::size_t heaps) {
    return static_cast<Word>(4 * move) + (heaps == 0 ? 2 : heap + 1 < heaps ? 1 : 0);
  }

  Moves(Word* words, std::size_t width, std::size_t count) : words_(words), width_(width), count_(count) {}

  std::size_t size() const { return count_; }
  Word* position(std::size_t index) const { return words_ + index * (width_ + 3); }
  /// Returns the index of its move in the rule.
  std::size_t move(std::size_t index) const { return static_cast<std::size_t>(position(index)[width_] / 4); }
  /// Whether the next entry is another heap of the same move.
  bool goes_on(std::size_t index) const { return (position(index)[width_] & 1) != 0; }
  bool leaves_no_heap(std::size_t index) const { return (position(index)[width_] & 2) != 0; }
  Word weight(std::size_t index) const { return position(index)[width_ + 1]; }
  Word cost(std::size_t index) const { return position(index)[width_ + 2]; }

 private:
  Word* words_;
  std::size_t width_;
  std::size_t count_;
};

/// Both tiers give the same answers. The plain one, which packs nothing and compiles nothing, defines them.
enum class Tier : std::uint8_t { plain, compiled };

/// Its functions throw what the evaluator's do, and `Repacked`.
class Space {
 public:
  /// A search may use these bits of a position's first word. The space ignores them, and gives them as 0.
  static constexpr Word kFreeBits = 3;

  /// The rule must outlive it. Requires at least one start.
  Space(const Rule& rule, std::span<const Value> starts, Budget& budget, Tier tier = Tier::compiled);
  ~Space();

  const Rule& rule() const { return rule_; }
  std::size_t width() const { return width_; }
  /// Whether every position is in words alone, and so takes no memory but theirs.
  bool is_packed() const;
  std::vector<Word> pack(const Value& position);
  Value unpack(const Word* position) const;

  Moves moves(const Word* position, int player = kFirstPlayer);
  /// Returns about how many moves there are, or 0 if that cannot be told quickly. It leaves the last `Moves` valid.
  Word estimate_moves(const Word* position, int player);
  /// The test must outlive the space.
  bool holds(const Expression& test, const Word* position, bool is_stuck = false);
  Value value_of(const Expression& expression, const Word* position, bool is_stuck = false);
  /// Reads a cost, or a weight; a probability comes in its units.
  Value amount(Word word) const;

  /// Counts the positions that the compiled code has left to the evaluator, which measures how good the code is.
  std::uint64_t evaluated() const { return evaluated_; }

 private:
  struct State;

  void evaluate_moves(const Word* position, int player, std::size_t& used);
  [[noreturn]] void widen(const Value& position);
  Word as_amount(const Value& value);

  const Rule& rule_;
  Budget& budget_;
  std::unique_ptr<State> state_;
  std::size_t width_ = 1;
  std::uint64_t evaluated_ = 0;
};

}  // namespace jugada::rules
