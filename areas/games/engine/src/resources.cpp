#include "jugada/games/resources.hpp"

#include "jugada/core/error.hpp"
#include "jugada/messages/games.hpp"
#include "tables/automaton.hpp"

namespace jugada::games {

namespace say = messages::games;

void Resources::too_many_states() const { throw LimitReached(Limit::size, say::too_many_states(max_states)); }

Message Resources::how_far() const {
  return (passed_window_limit ? say::window_too_large(Automaton::kMostStates, Automaton::kMostSteps) : Message()) +
         (heaps_tabled > 0 ? say::got_to_heap(heaps_tabled - 1) : Message()) +
         (states_searched > 0 ? say::got_to_states(states_searched) : Message());
}

}  // namespace jugada::games
