#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <vector>

#include "formulas.hpp"
#include "search/searches.hpp"
#include "tables/octal_table.hpp"
#include "tables/window_table.hpp"

namespace jugada::games {

/// Holds the formulas, tables and searches of one game, and sends each question to the cheapest that is sound.
class Engine {
 public:
  Engine(Rules game, Play convention, Resources& shared);

  Outcome outcome(const Position& position);
  /// Returns nothing in misère play, or if play may not end.
  std::optional<Int> value(const Position& position);
  /// These two are faster, for heaps of the rule's fixed width that lie one after the other.
  Outcome outcome(Words heaps);
  std::optional<std::uint64_t> value(Words heaps);

  /// Returns what knows the value of a heap in normal play, or null if play from it may not end.
  Valuer* valuer_for(const Heap& heap);
  /// Returns the table that holds a heap, if one can. In misère play it holds outcomes.
  HeapTable* table_for(const Heap& heap);
  /// Returns the table whose `at` gives the heaps of one typed number, if there is one. They will be needed up to
  /// `last`.
  HeapTable* table_of_numbers(const Int& last);
  /// Returns the table, made earlier, whose `at` gives the heaps that differ from this one only in their first number.
  const HeapTable* table_along(const Heap& heap) const;
  Searches& searches_for(const Position& position);
  std::vector<Word> words_of(const Position& position) {
    return to_words(position, searches_for(position).generator().width);
  }
  Position position_of(Words heaps) const;

  const Rules rules;
  const Play play;
  Resources& resources;

 private:
  WindowTable* add_window(const Heap& state, const Int& last);
  Searches& searches_of_width(std::size_t width);
  /// Whether heaps this small are better searched than converted to exact numbers.
  bool is_for_search(Words heaps) const;

  FormulaValuer formula_{rules};
  std::optional<OctalTable> octal_;
  bool has_window_shape_;
  std::uint64_t steps_in_vain_ = 0;  // This is the most spent on an automaton that did not close.
  std::vector<std::unique_ptr<WindowTable>> windows_;
  std::map<std::size_t, Searches> searches_;
};

}  // namespace jugada::games
