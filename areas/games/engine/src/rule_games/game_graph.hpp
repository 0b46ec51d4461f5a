#pragma once

#include <optional>
#include <vector>

#include "jugada/games/rule_solver.hpp"

namespace jugada::games {

/// Returns the same outcome as the other player sees it.
constexpr Outcome reversed(Outcome outcome) {
  return outcome == Outcome::draw ? outcome : outcome == Outcome::win ? Outcome::loss : Outcome::win;
}

/// Returns what an end condition that holds means for the player to move.
Outcome outcome_of(const rules::EndCondition& ending, int player, bool moves_again);

/// The situations of a game as a few words each, and their moves. It is void once its space throws `Repacked`.
///
/// A state is one packed heap; or the number of a list of heaps, if there may be several. With `no repeats` it has one
/// more word, for the history. The free bits of its first word hold the turn.
class GameGraph {
 public:
  /// Each move takes a row: the state that it leaves, and then these.
  enum Column : std::uint8_t { kGain, kMove, kOrder, kColumns };

  GameGraph(rules::Space& space, Play play, bool has_lists, Resources& resources);

  std::size_t width() const { return width_; }
  std::size_t row_width() const { return width_ + kColumns; }
  std::vector<Word> pack(const Situation& situation);

  /// Adds a row for each move. If play has ended it adds none, and returns the outcome for the player to move.
  std::optional<Outcome> expand(const Word* state, std::vector<Word>& rows);
  bool keeps_turn(const Word* row) const {
    return has_again_ && rule_.moves[static_cast<std::size_t>(row[width_ + kMove])].goes_again;
  }
  /// Returns the outcome of a row's state, given for its player to move, as the player who moved sees it.
  Outcome seen_by_mover(const Word* row, Outcome outcome) const {
    return keeps_turn(row) ? outcome : reversed(outcome);
  }
  rules::Value gain(const Word* row) const { return space_.amount(row[width_ + kGain]); }
  /// Returns about how many replies a row leaves to the other player.
  Word replies(const Word* row) {
    return has_lists_ || keeps_turn(row) ? 0 : space_.estimate_moves(row, static_cast<int>(row[0] & 1));
  }

  /// Returns the score of a state with no move, for the player to move.
  rules::Value final_score(const Word* state);
  /// Returns a move that leaves the heaps of a state as they are, if one is not written as `pass`.
  std::optional<IdleMove> idle_move(const Word* state);

 private:
  /// Returns the number of a list of words. The empty one is 0.
  Word list_of(const std::vector<Word>& items);
  std::vector<Word> items_of(Word list) const;
  Word heap_number(const Word* heap);
  /// Returns the history with a heap added, or nothing if the heap repeats a value of it.
  std::optional<Word> history_with(Word history, const Word* heap);
  std::optional<Word> history_with(Word history, rules::Id key);
  Word turn_after(Word turn, std::size_t move) const;
  void add_moves_of_one(const Word* state, std::vector<Word>& rows);
  void add_moves_of_list(const Word* state, std::vector<Word>& rows);
  std::optional<Outcome> ending(const Word* state, std::size_t from, std::size_t to, bool is_stuck);

  rules::Space& space_;
  const rules::Rule& rule_;
  Play play_;
  bool has_lists_;
  bool has_again_;
  std::size_t width_;
  std::size_t first_to_ask_stuck_;  // The end conditions before this one need no moves.
  Budget& budget_;
  Storage storage_;
  rules::PositionIndex heaps_;
  rules::PositionIndex cells_;  // Each is an item, and the number of the list after it.
  rules::ValueIndex keys_;
  std::vector<rules::Id> key_of_heap_;
};

}  // namespace jugada::games
