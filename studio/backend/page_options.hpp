#pragma once

#include "jugada/core/karel_dialect.hpp"
#include "jugada/messages/studio_command.hpp"
#include "option.hpp"

namespace jugada::commands::page_option {

inline constexpr TextOption kOut{"--out", "FILE", messages::studio_command::help_out, "-o"};
inline constexpr ChoiceOption<karel::Dialect> kPrefer{"--prefer", "classic|rekarel"};
inline constexpr ChoiceOption<karel::Dialect> kProblem{"--problem", "classic|rekarel"};
inline constexpr Flag kDraft{"--draft"};
inline constexpr TextOption kProgram{"--program", "FILE"};
inline constexpr TextOption kExpected{"--expected", "FILE"};
inline constexpr Flag kWorld{"--world"};
inline constexpr TextOption kCorner{"--corner", "POINT"};
inline constexpr TextOption kSide{"--side", "N"};
inline constexpr TextOption kSlice{"--slice", "POINT"};
inline constexpr TextOption kN{"--n", "N"};
inline constexpr TextOption kGuess{"--guess", "TEST"};
inline constexpr TextOption kAnswer{"--answer", "TEST"};
inline constexpr TextOption kMove{"--move", "MOVE"};
inline constexpr TextOption kTrail{"--trail", "MOVES"};

}  // namespace jugada::commands::page_option
