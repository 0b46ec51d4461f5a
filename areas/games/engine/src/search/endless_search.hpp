#pragma once

#include <cstdint>
#include <limits>
#include <optional>
#include <span>
#include <vector>

#include "generator.hpp"
#include "jugada/games/resources.hpp"
#include "search/interner.hpp"

namespace jugada::games {

/// Finds wins, losses and draws in a game that may have cycles or infinitely many positions, and whose every option is
/// one heap. It expands in breadth what undecided positions lead to, and carries results backwards.
class EndlessSearch {
 public:
  using Node = std::uint32_t;
  static constexpr std::uint64_t kNoLimit = std::numeric_limits<std::uint64_t>::max();
  static constexpr std::uint32_t kNever = std::numeric_limits<std::uint32_t>::max();

  EndlessSearch(Generator& generator, Play play, Resources& resources);

  Node node_of(Words heap);
  /// Works until the roots are decided, or only overflows remain, or it has listed about `effort` more moves.
  void decide(std::span<const Node> roots, std::uint64_t effort = kNoLimit);
  std::optional<Outcome> outcome(Node node) const { return nodes_[node].outcome; }
  std::uint64_t moves_listed() const { return edges_.size(); }

  /// Returns for each node how many moves a game lasts when the winner hurries and the loser delays, or `kNever`. It is
  /// exact for `root` and its best options unless the positions that near are millions; even then a win never takes
  /// longer.
  std::vector<std::uint32_t> lengths_from(Node root);

 private:
  static constexpr std::uint32_t kNoEdge = std::numeric_limits<std::uint32_t>::max();

  struct State {
    std::uint32_t first_edge = 0;
    std::uint32_t edge_count = 0;
    std::uint32_t not_winning = 0;  // Counts its options not yet known to win. An overflow counts as one.
    std::uint32_t last_entering = kNoEdge;
    std::uint64_t walk = 0;  // This is the last walk that got here.
    std::optional<Outcome> outcome;
    bool is_expanded = false;
    bool overflows = false;
  };
  struct Edge {
    Node from;
    Node to;
    std::uint32_t earlier_entering;
  };

  void expand(Node node);
  void settle(Node node, Outcome outcome);
  void enqueue(Node node);
  /// Returns whether there is more to expand.
  bool explore(std::span<const Node> roots, std::uint64_t effort);
  void find_draws();
  std::vector<std::uint32_t> known_lengths() const;

  Generator& generator_;
  Play play_;
  Resources& resources_;
  Storage storage_;
  Interner heaps_;
  std::vector<State> nodes_;
  std::vector<Edge> edges_;
  std::vector<Node> queue_;
  std::vector<Node> news_;
  std::vector<Word> heap_;
  std::uint64_t walk_ = 0;
};

}  // namespace jugada::games
