#include "route.hpp"

namespace jugada::rebelde {

void Route::assign(const Trail& trail) {
  for (Spot spot = graph_.start(); spot != exit_;) {
    const Spot following = after(spot);
    unlink(spot);
    spot = following;
  }
  for (std::size_t step = 1; step < trail.size(); ++step) {
    link(trail[step - 1], graph_.direction(trail[step - 1], trail[step]));
  }
  exit_ = trail.back();
}

Trail Route::trail() const {
  Trail spots{graph_.start()};
  while (spots.back() != exit_) {
    spots.push_back(after(spots.back()));
  }
  return spots;
}

}  // namespace jugada::rebelde
