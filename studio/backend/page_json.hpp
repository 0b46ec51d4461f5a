#pragma once

/// The page gets worlds in this JSON. Long lists of cells are flat: x, y, x, y...

#include <array>
#include <utility>
#include <vector>

#include "json_reply.hpp"
#include "jugada/karel_world/world.hpp"
#include "jugada/messages/studio_command.hpp"
#include "verdict_words.hpp"

namespace jugada::commands {

inline Json flat_cells(const std::vector<karel::Cell>& cells) {
  std::vector<std::int64_t> flat;
  for (const karel::Cell cell : cells) {
    flat.push_back(cell.x);
    flat.push_back(cell.y);
  }
  return flat;
}

inline void append_triple(std::vector<std::int64_t>& flat, karel::Cell cell, std::int64_t value) {
  flat.push_back(cell.x);
  flat.push_back(cell.y);
  flat.push_back(value);
}

/// These two list the settings of a world, each by the page's name for it.
template <typename Limits>
auto limits_by_name(Limits& limits) {
  return std::array{std::pair{"steps", &limits.steps},
                    std::pair{"depth", &limits.depth},
                    std::pair{"memory", &limits.memory},
                    std::pair{"arguments", &limits.arguments},
                    std::pair{"move", &limits.caps[karel::Action::move]},
                    std::pair{"turn", &limits.caps[karel::Action::turn]},
                    std::pair{"pick", &limits.caps[karel::Action::pick]},
                    std::pair{"drop", &limits.caps[karel::Action::drop]}};
}

template <typename Dumps>
auto dumps_by_name(Dumps& dumps) {
  return std::array{std::pair{"marked_piles", &dumps.marked_piles},
                    std::pair{"all_piles", &dumps.all_piles},
                    std::pair{"position", &dumps.position},
                    std::pair{"direction", &dumps.direction},
                    std::pair{"bag", &dumps.bag},
                    std::pair{"move", &dumps.counts[karel::Action::move]},
                    std::pair{"turn", &dumps.counts[karel::Action::turn]},
                    std::pair{"pick", &dumps.counts[karel::Action::pick]},
                    std::pair{"drop", &dumps.counts[karel::Action::drop]}};
}

/// Infinitely many are -1.
inline std::int64_t page_count(karel::Beepers count) { return count == karel::kInfinite ? -1 : std::int64_t{count}; }

inline Json flat_piles(const std::vector<karel::Pile>& piles) {
  std::vector<std::int64_t> flat;
  for (const karel::Pile& pile : piles) {
    append_triple(flat, pile.cell, page_count(pile.count));
  }
  return flat;
}

inline Json robot_json(const karel::Robot& robot) {
  return {{"x", robot.cell.x}, {"y", robot.cell.y}, {"direction", robot.direction}, {"bag", page_count(robot.bag)}};
}

inline Json verdict_json(karel::Verdict verdict, const Call& call) {
  return {{"letters", name_of(verdict)}, {"words", call.text_of(in_words(verdict))}};
}

}  // namespace jugada::commands
