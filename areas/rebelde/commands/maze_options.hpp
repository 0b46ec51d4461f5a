#pragma once

#include "jugada/messages/rebelde_command.hpp"
#include "jugada/rebelde/generate.hpp"
#include "option.hpp"

namespace jugada::commands::maze_option {

namespace say = messages::rebelde_command;

inline constexpr NumberOption<0> kChanges{"--changes", "N", say::help_changes};
inline constexpr TextOption kExit{"--exit", "X,Y", say::help_exit};
inline constexpr Flag kPaths{"--paths", say::help_paths};
inline constexpr TextOption kResult{"--result", "FILE", say::help_result};
inline constexpr TextOption kAt{"--at", "X,Y", say::help_at};
inline constexpr TextOption kSeed{"--seed", "S", say::help_seed};
inline constexpr TextOption kSize{"--size", "WxH", say::help_size};
inline constexpr TextOption kExits{"--exits", "K", say::help_exits};
inline constexpr ChoiceOption<rebelde::Style> kStyle{"--style", "random|north|pairs", say::help_style};
inline constexpr TextOption kFormat{"--format", "text|grid|markdown|latex|svg", say::help_format};
inline constexpr TextOption kPackage{"--package", "DIR", say::help_package};
inline constexpr TextOption kCases{"--cases", "K", say::help_cases};
inline constexpr Flag kSubtasks{"--subtasks", say::help_subtasks};

}  // namespace jugada::commands::maze_option
