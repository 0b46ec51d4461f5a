#include "jugada/karel_world/world.hpp"

#include <algorithm>
#include <functional>
#include <numeric>

namespace jugada::karel {
namespace {

Wall as_north_or_east(Wall wall) {
  const bool is_already = wall.side == Direction::north || wall.side == Direction::east;
  return is_already ? wall : Wall{neighbour(wall.cell, wall.side), opposite(wall.side)};
}

/// Sorts stably. Files list their items by rows, which needs no work, or by columns, which needs only dealing them into
/// rows. Requires items inside the world.
template <typename Item, typename Key, typename Row>
void sort_items(std::vector<Item>& items, std::int32_t height, Key key, Row row) {
  if (static_cast<std::size_t>(height) <= items.size() && !std::ranges::is_sorted(items, {}, key)) {
    std::vector<std::size_t> starts(height + 2);
    for (const Item& item : items) {
      ++starts[row(item) + 1];
    }
    std::partial_sum(starts.begin(), starts.end(), starts.begin());
    std::vector<Item> dealt(items.size());
    for (const Item& item : items) {
      dealt[starts[row(item)]++] = item;
    }
    items = std::move(dealt);
  }
  if (!std::ranges::is_sorted(items, {}, key)) {
    std::ranges::stable_sort(items, {}, key);
  }
}

/// Of the items with one key, the last stays.
template <typename Item, typename Key, typename Row>
void sort_without_repeats(std::vector<Item>& items, std::int32_t height, Key key, Row row) {
  if (std::ranges::adjacent_find(items, std::greater_equal(), key) == items.end()) {
    return;
  }
  sort_items(items, height, key, row);
  const auto same = [&](const Item& a, const Item& b) { return key(a) == key(b); };
  items.erase(items.begin(), std::unique(items.rbegin(), items.rend(), same).base());
}

}  // namespace

std::string_view xml_name(Direction direction) {
  constexpr std::array<std::string_view, 4> kNames = {"OESTE", "NORTE", "ESTE", "SUR"};
  return kNames.at(static_cast<std::size_t>(direction));
}

std::string_view xml_name(Action action) {
  constexpr PerAction<std::string_view> kNames{{"AVANZA", "GIRA_IZQUIERDA", "COGE_ZUMBADOR", "DEJA_ZUMBADOR"}};
  return kNames[action];
}

Beepers World::pile_at(Cell cell) const {
  const auto found = std::ranges::lower_bound(piles, cell, {}, &Pile::cell);
  return found != piles.end() && found->cell == cell ? found->count : 0;
}

bool World::has_wall(Cell cell, Direction side) const {
  return !contains(neighbour(cell, side)) || std::ranges::binary_search(walls, as_north_or_east({cell, side}));
}

bool World::is_marked(Cell cell) const { return std::ranges::binary_search(marks, cell); }

void World::normalize() {
  std::erase_if(piles, [this](const Pile& pile) { return !contains(pile.cell); });
  sort_without_repeats(
      piles, height, [](const Pile& pile) { return pile.cell; }, [](const Pile& pile) { return pile.cell.y; });
  std::erase_if(piles, [](const Pile& pile) { return pile.count == 0; });

  std::erase_if(walls,
                [this](Wall wall) { return !contains(wall.cell) || !contains(neighbour(wall.cell, wall.side)); });
  std::ranges::transform(walls, walls.begin(), as_north_or_east);
  sort_without_repeats(walls, height, std::identity(), [](Wall wall) { return wall.cell.y; });

  std::erase_if(marks, [this](Cell cell) { return !contains(cell); });
  sort_without_repeats(marks, height, std::identity(), [](Cell cell) { return cell.y; });
}

}  // namespace jugada::karel
