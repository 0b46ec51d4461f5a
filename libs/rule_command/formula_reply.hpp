#pragma once

/// Gives the formulas of a table in words and in JSON. `variable` is the name of the constant that varies.

#include <string>
#include <vector>

#include "column_formulas.hpp"

namespace jugada::commands {

report::Document formulas_document(const std::vector<ColumnFormula>& formulas, const std::string& variable);
Json formulas_json(const std::vector<ColumnFormula>& formulas, const std::string& variable, const Call& call);

}  // namespace jugada::commands
