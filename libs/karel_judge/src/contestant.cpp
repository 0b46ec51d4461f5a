#include "jugada/karel_judge/contestant.hpp"

namespace jugada::karel {

Contestant::Contestant(std::string label, std::string bytes, DialectChoice choice) : name(std::move(label)) {
  Compilation result = compile(std::move(bytes), choice);
  text = std::move(result.text);
  syntax = result.tree.syntax;
  dialect = result.tree.dialect;
  errors = as_diagnostics(result.errors);
  if (result.program) {
    result.program->code.shrink_to_fit();
    program.emplace(std::move(*result.program));
  }
}

}  // namespace jugada::karel
