#include "jugada/karel_world/world.hpp"

#include <algorithm>

namespace jugada::karel {
namespace {

Wall as_north_or_east(Wall wall) {
  const bool is_already = wall.side == Direction::north || wall.side == Direction::east;
  return is_already ? wall : Wall{neighbour(wall.cell, wall.side), opposite(wall.side)};
}

template <typename Item>
void sort_without_repeats(std::vector<Item>& items) {
  std::ranges::sort(items);
  items.erase(std::unique(items.begin(), items.end()), items.end());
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
  std::ranges::reverse(piles);
  std::ranges::stable_sort(piles, {}, &Pile::cell);
  piles.erase(std::ranges::unique(piles, {}, &Pile::cell).begin(), piles.end());
  std::erase_if(piles, [this](const Pile& pile) { return pile.count == 0 || !contains(pile.cell); });

  std::erase_if(walls,
                [this](Wall wall) { return !contains(wall.cell) || !contains(neighbour(wall.cell, wall.side)); });
  std::ranges::transform(walls, walls.begin(), as_north_or_east);
  sort_without_repeats(walls);

  std::erase_if(marks, [this](Cell cell) { return !contains(cell); });
  sort_without_repeats(marks);
}

}  // namespace jugada::karel
