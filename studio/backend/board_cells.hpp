#pragma once

/// Lays a position out as cells to click: the items of its sets, or else the numbers of its row.

#include <cstddef>
#include <vector>

#include "json.hpp"
#include "jugada/games/rule_solver.hpp"

namespace jugada::commands {

class BoardCells {
 public:
  /// The cells of a board are those that some set holds in `others`, which are earlier or later positions.
  BoardCells(const std::vector<rules::Value>& heaps, const std::vector<rules::Value>& others);

  /// There are no cells if the position has neither form.
  Json as_json(Language language) const;
  /// Lists the cells that a move changes.
  std::vector<std::size_t> changed_by(const games::RuleMove& move) const;

 private:
  bool trades_sets(const games::RuleMove& move) const;

  std::vector<rules::Value> heaps_;
  std::vector<rules::Value> cells_;
  bool is_of_sets_ = false;
};

}  // namespace jugada::commands
