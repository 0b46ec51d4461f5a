#pragma once

#include <cstdint>

#include "jugada/messages/game_command.hpp"
#include "jugada/messages/nim_command.hpp"
#include "option.hpp"

namespace jugada::commands::game_option {

namespace say = messages::game_command;

enum class Player : std::uint8_t { human, engine };

inline constexpr Flag kMisere{"--misere", say::help_misere};
inline constexpr Flag kLength{"--length", say::help_length};
inline constexpr NumberOption<0> kMaxMoves{"--max-moves", "N", say::help_max_moves};
inline constexpr ChoiceOption<Player> kFirst{"--first", "human|engine", messages::nim_command::help_first};
inline constexpr NumberOption<0> kFrom{"--from", "A", say::help_from};
inline constexpr NumberOption<0> kTo{"--to", "N", say::help_to};
inline constexpr Flag kProve{"--prove", say::help_prove};
inline constexpr Flag kSummary{"--summary", say::help_summary};
inline constexpr NumberOption<1> kHeaps{"--heaps", "K", say::help_heaps};
inline constexpr Flag kUnordered{"--unordered", say::help_unordered};
inline constexpr NumberOption<1> kMod{"--mod", "M", say::help_mod};
inline constexpr TextOption kSum{"--sum", "EXPR", say::help_sum};
inline constexpr TextOption kWhere{"--where", "TEST", say::help_where, "--donde"};
/// The studio's page asks so in the middle of a game, when the explanation has to speak to the player to move.
inline constexpr Flag kYourTurn{"--your-turn"};
inline constexpr Flag kList{"--list", say::help_list};

}  // namespace jugada::commands::game_option
