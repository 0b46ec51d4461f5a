#pragma once

#include <span>
#include <string>
#include <vector>

#include "jugada/karel_judge/judge.hpp"

namespace jugada::karel {

/// Lists the code of one program that no case runs. Lines count from 1, and each list ascends.
struct Coverage {
  struct Condition {
    std::uint32_t line = 0;
    bool never = false;  // It was tested, and never had this value.
    std::string text;
  };
  struct Function {
    std::uint32_t line = 0;
    std::string name;
  };

  std::vector<std::uint32_t> lines_missed;  // They have statements, of which none ran.
  std::vector<Condition> conditions;
  /// No chain of calls leads to these from the main block. The other lists leave them out.
  std::vector<Function> unused_functions;
  std::vector<std::string> failed_cases;  // On these the run ended in an error.
};

/// Requires programs that compile. A run that fails counts as far as it got. Throws as the judge does.
std::vector<Coverage> cover(Judge& judge, std::span<const Contestant> programs);

}  // namespace jugada::karel
