#pragma once

/// The four ways to search the states of a game. Each keeps what it has found for the next question.

#include <cstdint>
#include <optional>
#include <vector>

#include "rule_games/game_graph.hpp"

namespace jugada::games {

/// Searches in depth, and stops at the first winning move. It tries first the moves that leave few replies.
class ForwardSearch {
 public:
  ForwardSearch(GameGraph& graph, Resources& resources);

  /// Returns nothing if a cycle, or a very long line of play, leaves the outcome open.
  std::optional<Outcome> outcome(const Word* state);
  bool has_met_a_cycle() const { return has_met_a_cycle_ || is_too_deep_; }

 private:
  /// The first three are those of `Outcome`.
  enum class Mark : std::uint8_t { loss, win, draw, open };
  struct Frame {
    rules::Id id = 0;
    std::size_t first = 0;  // These two are places in `rows_`.
    std::size_t next = 0;
    Mark best = Mark::loss;
  };

  /// Returns the mark of a state, or nothing if it has pushed a frame for it.
  std::optional<Mark> enter(const Word* state);
  void sort_rows(std::size_t first);

  GameGraph& graph_;
  Resources& resources_;
  Storage storage_;
  rules::PositionIndex index_;
  std::vector<Mark> marks_;
  std::vector<Frame> frames_;
  std::vector<Word> rows_;
  std::vector<Word> sorted_;
  std::vector<std::uint64_t> order_;
  std::size_t most_rows_ = 0;
  Reservation memory_;
  bool is_too_deep_ = false;
  bool has_met_a_cycle_ = false;
};

/// Searches in breadth, and works backwards from the ends of play whenever the states have doubled. So it decides
/// cycles, and it finds a short win among infinitely many states.
class BackwardSearch {
 public:
  struct Verdict {
    Outcome outcome = Outcome::draw;
    std::uint32_t length = 0;  // The winner hurries and the loser delays. It means nothing in a draw.
  };

  BackwardSearch(GameGraph& graph, Resources& resources);

  /// With `is_optional`, it gives up once it has a million states more than the other questions needed.
  std::optional<Verdict> verdict(const Word* state, bool needs_length, bool is_optional);
  std::optional<IdleMove> idle_move();

 private:
  struct Edge {
    rules::Id to = 0;
    bool keeps_turn = false;
  };

  void expand_layer();
  void work_backwards();

  GameGraph& graph_;
  Resources& resources_;
  Storage storage_;
  rules::PositionIndex index_;
  std::vector<Edge> edges_;
  std::vector<std::uint64_t> firsts_{0};  // The edges of each expanded state start here.
  std::vector<Verdict> verdicts_;         // A draw stands for "not known" until every state is expanded.
  std::vector<Word> rows_;
  rules::Id analysed_ = 0;  // So many states were expanded at the last analysis.
  rules::Id needed_ = 0;
  rules::Id searched_for_idle_ = 0;
};

/// Finds the score that each state is worth to its player to move. A cycle is `LimitReached`.
class ScoreSearch {
 public:
  ScoreSearch(GameGraph& graph, Resources& resources);

  rules::Value score(const Word* state);

 private:
  GameGraph& graph_;
  Resources& resources_;
  Storage storage_;
  rules::PositionIndex index_;
  std::vector<Word> scores_;  // One that is no small integer is held as the space holds an amount.
  rules::ValueIndex large_;
};

/// Finds the Grundy value of single heaps.
class GrundySearch {
 public:
  GrundySearch(rules::Space& space, Resources& resources);

  /// Returns nothing if play from the heap may not end, or if the heaps met so far pass `most`.
  std::optional<std::uint32_t> value(const rules::Value& heap, std::uint64_t most);
  rules::Id size() const { return index_.size(); }

 private:
  static constexpr std::uint32_t kNew = 0xFFFF'FFFF;
  static constexpr std::uint32_t kOpen = kNew - 1;  // It is being searched, or it has no value.

  rules::Id add(const Word* heap);

  rules::Space& space_;
  Resources& resources_;
  Storage storage_;
  rules::PositionIndex index_;
  std::vector<std::uint32_t> values_;
};

}  // namespace jugada::games
