#include "descent.hpp"

#include "reductions.hpp"

namespace jugada::karel {

Descent shrink_world(World start, std::size_t origin, const Shape& shape, Reach reach,
                     const std::function<bool(const World&)>& is_taken, Budget& budget) {
  // Edits that break the shape are never run, so they need a limit of their own.
  constexpr std::uint64_t kMostItemsEdited = 200'000'000;
  constexpr std::uint64_t kItemsOfAnEdit = 100;
  World best = std::move(start);
  WorldSize best_size = size_of(best);
  std::uint64_t items_edited = 0;
  const Offer offer = [&](World edited) {
    const std::uint64_t work =
        kItemsOfAnEdit + best_size.items + best.marks.size() + (best.walls.empty() ? 0 : best_size.cells);
    budget.spend(work);
    items_edited += work;
    if (items_edited > kMostItemsEdited) {
      throw DescentEnded();
    }
    if (!shape.recomputed().apply(edited, origin)) {
      return false;
    }
    const WorldSize size = size_of(edited);
    if (size >= best_size || !shape.fits(edited, reach) || !is_taken(edited)) {
      return false;
    }
    best = std::move(edited);
    best_size = size;
    return true;
  };
  try {
    for (WorldSize before; before != best_size;) {
      before = best_size;
      offer_reductions(best, shape, offer);
      if (before == best_size) {
        offer_paired_reductions(best, shape, offer);
      }
    }
  } catch (const DescentEnded&) {
    return {std::move(best), false};
  }
  return {std::move(best), true};
}

}  // namespace jugada::karel
