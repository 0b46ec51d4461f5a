#pragma once

#include <memory>

#include "jugada/core/budget.hpp"
#include "method.hpp"
#include "reduced_costs.hpp"

namespace jugada::rebelde {

/// Decides by clause learning, with CaDiCaL. The clauses give each cell one way in and one way out, or none, and add
/// the reduced costs up in unary; a cycle apart from the path is ruled out when it turns up. It does well, whatever the
/// maze's width, when the total of reduced costs is small.
std::unique_ptr<Method> clause_method(const ReducedCosts& costs, Budget& budget);

}  // namespace jugada::rebelde
