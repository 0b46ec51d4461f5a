#include "jugada/karel_judge/judge.hpp"

#include <new>

#include "jugada/core/text.hpp"
#include "jugada/karel_vm/javascript.hpp"
#include "jugada/messages/karel_judge.hpp"

namespace jugada::karel {

bool asks_for_rekarel(std::string_view name, std::string_view text) {
  const std::string_view word = first_word(text).in(text);
  return is_rk_file(name) || word == "import" || to_lower(word) == "usa";
}

Contestant::Contestant(std::string label, std::string bytes, DialectChoice choice)
    : name(std::move(label)), dialect(choice.required.value_or(choice.preferred)) {
  try {
    Compilation result = compile(std::move(bytes), choice);
    text = std::move(result.text);
    syntax = result.syntax;
    dialect = result.dialect;
    if (!result.errors.empty() && result.errors.front().cause == Cause::limit) {
      limit.emplace(Limit::size, result.errors.front().message);
    } else {
      errors = as_diagnostics(result.errors);
    }
    warnings = std::move(result.warnings);
    if (result.program) {
      result.program->code.shrink_to_fit();
      program.emplace(std::move(*result.program));
    }
  } catch (const std::bad_alloc&) {
    limit.emplace(Limit::memory, messages::karel_judge::no_memory());
  }
  has_javascript_limits = dialect == Dialect::rekarel && is_rk_file(name);
}

std::string_view Contestant::language() const {
  if (has_javascript_limits) {
    return "rk";
  }
  return syntax == Syntax::java ? "kj" : "kp";
}

}  // namespace jugada::karel
