#include "search/position_space.hpp"

#include <algorithm>
#include <iterator>

#include "search/option_list.hpp"

namespace jugada::games {

PositionSpace::PositionSpace(Generator& heaps, Resources& resources)
    : Generator(1, false),
      generator_(heaps),
      resources_(resources),
      storage_(resources.budget),
      heaps_(resources.budget),
      positions_(resources.budget) {}

void PositionSpace::name_heaps(Words heaps, std::vector<Word>& parts) {
  parts.clear();
  for (std::size_t at = 0; at < heaps.size(); at += generator_.width) {
    const Words heap = heaps.subspan(at, generator_.width);
    const std::uint32_t id = heaps_.intern(heap);
    storage_.resize(known_, heaps_.size());
    if (known_[id].life == Life::unknown) {
      const Listing listing = generator_.list(heap, [](const Batch& /*options*/) { return false; });
      known_[id].life = listing == Listing::whole ? Life::no_move : Life::moves;
    }
    if (known_[id].life == Life::moves) {
      parts.push_back(id);
    }
  }
  std::ranges::sort(parts);
}

Word PositionSpace::name_position(Words parts) {
  resources_.budget.spend(8 + parts.size());
  const Word number = positions_.intern(parts);
  resources_.allow(positions_.size());
  return number;
}

Word PositionSpace::number_of(Words heaps) {
  std::vector<Word> parts;
  name_heaps(heaps, parts);
  return name_position(parts);
}

PositionSpace::Known PositionSpace::listed(std::size_t heap) {
  if (known_[heap].is_listed) {
    return known_[heap];
  }
  const OptionList list(generator_, heaps_[heap], resources_);
  const std::size_t first = options_.size();
  std::vector<Word> parts;
  for (std::size_t index = 0; index < list.size(); ++index) {
    name_heaps(list[index], parts);
    storage_.push(options_, static_cast<std::uint32_t>(name_position(parts)));
  }
  return known_[heap] = {Life::moves, true, !list.is_whole(), static_cast<std::uint32_t>(first),
                         static_cast<std::uint32_t>(options_.size())};
}

Listing PositionSpace::list(Words position, const Visitor& visit) {
  const Words stored = positions_[static_cast<std::size_t>(position[0])];
  parts_.assign(stored.begin(), stored.end());
  Listing listing = Listing::whole;
  for (std::size_t moved = 0; moved < parts_.size(); ++moved) {
    if (moved > 0 && parts_[moved] == parts_[moved - 1]) {
      continue;
    }
    const Known heap = listed(static_cast<std::size_t>(parts_[moved]));
    listing = heap.overflows ? Listing::overflowed : listing;
    others_ = parts_;
    others_.erase(others_.begin() + static_cast<std::ptrdiff_t>(moved));
    for (std::size_t option = heap.first_option; option < heap.last_option; ++option) {
      next_.clear();
      std::ranges::merge(others_, positions_[options_[option]], std::back_inserter(next_));
      if (const Word number = name_position(next_); !visit({&number, 1, 1, 1})) {
        return Listing::stopped;
      }
    }
  }
  return listing;
}

}  // namespace jugada::games
