#pragma once

#include "jugada/messages/frog_command.hpp"
#include "option.hpp"

namespace jugada::commands::frog_option {

namespace say = messages::frog_command;

inline constexpr TextOption kJumps{"--jumps", "POINTS", say::help_jumps};
inline constexpr TextOption kRegion{"--region", "REGION", say::help_region};
inline constexpr TextOption kFrom{"--from", "POINT", say::help_from};
inline constexpr TextOption kTo{"--to", "POINTS", say::help_targets};
inline constexpr NumberOption<0> kExactly{"--exactly", "N", say::help_exactly};
inline constexpr NumberOption<0> kAtMost{"--at-most", "N", say::help_at_most};
inline constexpr Flag kFewest{"--fewest", say::help_fewest};
inline constexpr TextOption kStay{"--stay", "REGION", say::help_stay};
inline constexpr TextOption kAvoid{"--avoid", "POINTS", say::help_avoid};
inline constexpr Flag kFirst{"--first", say::help_first};
inline constexpr Flag kProbability{"--probability", say::help_probability};
inline constexpr Flag kUnordered{"--unordered", say::help_unordered};
inline constexpr NumberOption<1> kMod{"--mod", "M", say::help_mod};
inline constexpr Flag kMost{"--most", say::help_most};
inline constexpr Flag kClosed{"--closed", say::help_closed};
inline constexpr Flag kCost{"--cost", say::help_cost};
inline constexpr TextOption kValue{"--value", "EXPR", say::help_value};
inline constexpr Flag kList{"--list", say::help_list};

}  // namespace jugada::commands::frog_option
