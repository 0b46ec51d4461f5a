#include "jugada/games/resources.hpp"

#include "jugada/core/error.hpp"
#include "jugada/messages/games.hpp"

namespace jugada::games {

namespace say = messages::games;

void Resources::too_many_states() const { throw LimitReached(Limit::size, say::too_many_states(max_states)); }

Message Resources::how_far() const {
  Message table = heaps_tabled > 0 ? say::got_to_heap(heaps_tabled - 1) : Message();
  if (states_searched == 0) {
    return table;
  }
  return table.empty() ? say::got_to_states(states_searched) : table + say::got_to_states(states_searched);
}

}  // namespace jugada::games
