#include "board_cells.hpp"

#include <algorithm>
#include <set>

namespace jugada::commands {
namespace {

using rules::Kind;
using rules::Value;

constexpr std::size_t kMostCells = 400;

std::span<const Value> parts_of(const Value& heap) {
  return heap.is(Kind::tuple) || heap.is(Kind::bag) ? std::span(heap.items()) : std::span(&heap, 1);
}

bool is_a_square(const Value& item) {
  constexpr Word kFarthest = 40;
  return item.is(Kind::tuple) && item.items().size() == 2 && std::ranges::all_of(item.items(), [](const Value& part) {
           return part.is_word() && std::abs(part.word()) <= kFarthest;
         });
}

/// Lists which parts of the heap, from 0, are sets that hold the item.
std::vector<std::size_t> holders_of(const Value& item, const Value& heap) {
  std::vector<std::size_t> holders;
  const std::span<const Value> parts = parts_of(heap);
  for (std::size_t index = 0; index < parts.size(); ++index) {
    holders.insert(holders.end(), parts[index].is(Kind::set) && parts[index].contains(item) ? 1 : 0, index);
  }
  return holders;
}

}  // namespace

BoardCells::BoardCells(const std::vector<Value>& heaps, const std::vector<Value>& others) : heaps_(heaps) {
  const std::span<const Value> row = heaps.size() == 1 ? parts_of(heaps[0]) : heaps;
  is_of_sets_ = heaps.size() == 1 && std::ranges::any_of(row, [](const Value& part) { return part.is(Kind::set); });
  std::set<Value> items;
  for (const Value& heap : is_of_sets_ ? std::span(others) : std::span<const Value>()) {
    for (const Value& part : parts_of(heap)) {
      if (part.is(Kind::set) && items.size() <= kMostCells) {
        items.insert(part.items().begin(), part.items().end());
      }
    }
  }
  cells_ = is_of_sets_ ? std::vector(items.begin(), items.end()) : std::vector(row.begin(), row.end());
  cells_.resize(cells_.size() > kMostCells ? 0 : cells_.size());
}

Json BoardCells::as_json(Language language) const {
  const bool is_a_grid = is_of_sets_ && std::ranges::all_of(cells_, is_a_square);
  return json_list(cells_, [&](const Value& cell) {
    return Json{{"label", to_text(brief(cell), language)},
                {"at", is_a_grid ? Json::list({cell.items()[0].word(), cell.items()[1].word()}) : Json()},
                {"sets", is_of_sets_ ? holders_of(cell, heaps_[0]) : std::vector<std::size_t>{0}}};
  });
}

std::vector<std::size_t> BoardCells::changed_by(const games::RuleMove& move) const {
  if (heaps_.size() != 1 || move.to.size() != 1) {
    return heaps_.size() > 1 && !cells_.empty() ? std::vector{move.heap} : std::vector<std::size_t>();
  }
  std::vector<Value> left(parts_of(move.to[0]).begin(), parts_of(move.to[0]).end());
  // In a row that has become shorter or longer, what stays is at its two ends.
  const auto front = static_cast<std::size_t>(std::ranges::mismatch(cells_, left).in1 - cells_.begin());
  const auto back = static_cast<std::size_t>(
      std::mismatch(cells_.rbegin(), cells_.rend(), left.rbegin(), left.rend()).first - cells_.rbegin());
  const bool keeps_places = left.size() == cells_.size();
  const std::size_t end = cells_.size() - std::min(back, std::min(left.size(), cells_.size()) - front);
  std::vector<std::size_t> changed;
  for (std::size_t index = 0; index < cells_.size(); ++index) {
    bool stays = false;
    if (is_of_sets_) {
      // Sets that trade places, as "mine" and "theirs" do, change no cell.
      stays = holders_of(cells_[index], heaps_[0]).size() == holders_of(cells_[index], move.to[0]).size() &&
              (holders_of(cells_[index], heaps_[0]) == holders_of(cells_[index], move.to[0]) || trades_sets(move));
    } else if (heaps_[0].is(Kind::bag)) {
      const auto found = std::ranges::find(left, cells_[index]);
      stays = found != left.end();
      left.erase(found, stays ? found + 1 : found);
    } else {
      stays = keeps_places ? left[index] == cells_[index] : index < front || index >= end;
    }
    changed.insert(changed.end(), stays ? 0 : 1, index);
  }
  return changed;
}

bool BoardCells::trades_sets(const games::RuleMove& move) const {
  const std::span<const Value> before = parts_of(heaps_[0]);
  const std::span<const Value> after = parts_of(move.to[0]);
  for (std::size_t index = 0; index < std::min(before.size(), after.size()); ++index) {
    if (after[index].is(Kind::set) && after[index] != before[index] && std::ranges::count(before, after[index]) > 0) {
      return true;
    }
  }
  return false;
}

}  // namespace jugada::commands
