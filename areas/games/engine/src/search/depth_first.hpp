#pragma once

/// Defines searches of games that end. They keep their own stacks, and remember every heap that they settle.

#include <cstddef>
#include <cstdint>
#include <exception>
#include <utility>
#include <vector>

#include "generator.hpp"
#include "search/heap_store.hpp"

namespace jugada::games {

/// The search met a cycle, an overflow or a climb with no end in sight. It is of no further use.
struct MayNotEnd : std::exception {};

/// Holds the heaps that a search has still to visit.
class Agenda {
 public:
  /// With `may_run_away`, a very long agenda on which heaps have grown throws `MayNotEnd`.
  Agenda(std::size_t width, bool may_run_away, Resources& resources)
      : width_(width), may_run_away_(may_run_away), resources_(resources), storage_(resources.budget) {}

  void start(Words heap);
  void push(const Word* heap);
  /// Orders the options of `parent`, pushed since the size was `first`, so that the smallest is on top. Its own options
  /// are then mostly known, which keeps the agenda short.
  void arrange(std::size_t first, Words parent);

  std::size_t size() const { return words_.size() / width_; }
  const Word* top() const { return &words_[words_.size() - width_]; }
  void shrink_to(std::size_t size) { words_.resize(size * width_); }

 private:
  std::size_t width_;
  bool may_run_away_;
  Resources& resources_;
  Storage storage_;
  std::vector<Word> words_;
  std::size_t climbs_ = 0;
  std::vector<std::pair<std::uint64_t, std::size_t>> order_;
  std::vector<Word> unsorted_;
};

/// Finds Grundy values. It visits every heap that can be reached.
class ValueSearch {
 public:
  ValueSearch(Generator& generator, bool may_run_away, Resources& resources);

  /// Returns the XOR of the values of heaps that lie one after the other.
  std::uint32_t value(Words heaps);

 private:
  void search(Words heap);
  void note(const Batch& options);

  Generator& generator_;
  Storage storage_;
  HeapStore store_;
  Agenda agenda_;
  std::vector<Word> heap_;
  std::vector<std::uint64_t> seen_;  // Each value has here the last listing that had it. Its size is a power of two.
  std::uint64_t listing_ = 0;
};

/// Finds wins and losses, in a game whose every option is one heap. It leaves a heap at its first losing option.
class OutcomeSearch {
 public:
  OutcomeSearch(Generator& generator, Play play, bool may_run_away, Resources& resources);

  Outcome outcome(Words heap);

 private:
  void open();

  Generator& generator_;
  Play play_;
  Storage storage_;
  HeapStore store_;
  Agenda agenda_;
  std::vector<Word> heap_;
  std::vector<std::size_t> open_;  // Each open heap has here the agenda's size when that heap is on top.
};

}  // namespace jugada::games
