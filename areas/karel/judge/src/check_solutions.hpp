#pragma once

#include "check_cases.hpp"

namespace jugada::karel {

/// Judges the solutions that `report` lists, those that it should, and programs that do nothing; and adds what is
/// wrong.
void check_solutions(Judge& judge, CaseChecker& cases, Report& report, Budget& budget);

}  // namespace jugada::karel
