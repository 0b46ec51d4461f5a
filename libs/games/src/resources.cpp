#include "jugada/games/resources.hpp"

#include "jugada/core/error.hpp"
#include "jugada/messages/games.hpp"

namespace jugada::games {

namespace say = messages::games;

void Resources::too_many_states() const { throw LimitReached(Limit::size, say::too_many_states(max_states)); }

Message Resources::how_far() const {
  if (states_searched > 0) {
    return say::got_to_states(states_searched);
  }
  return heaps_tabled > 0 ? say::got_to_heap(heaps_tabled - 1) : Message();
}

}  // namespace jugada::games
