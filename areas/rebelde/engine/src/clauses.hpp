#pragma once

#include <memory>

#include "jugada/core/budget.hpp"
#include "method.hpp"
#include "reduced_costs.hpp"

namespace jugada::rebelde {

/// Clause learning, by CaDiCaL. The clauses give each cell one way in and one way out, or none, and add the tolls up in
/// unary; a cycle apart from the path is ruled out when it turns up. It does well, whatever the maze's width, when the
/// total of tolls is small.
std::unique_ptr<Method> clause_method(const ReducedCosts& tolls, Budget& budget);

}  // namespace jugada::rebelde
