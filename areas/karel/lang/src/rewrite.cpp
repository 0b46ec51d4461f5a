#include "jugada/karel_lang/rewrite.hpp"

#include "jugada/karel_lang/tree.hpp"
#include "jugada/messages/karel_lang.hpp"
#include "layout.hpp"
#include "translator.hpp"

namespace jugada::karel {
namespace {

/// Returns the code without its source positions and names.
std::vector<Instruction> stripped_code(const Program& program) {
  std::vector<Instruction> code;
  std::vector<std::int32_t> new_index;
  for (const Instruction& instruction : program.code) {
    new_index.push_back(static_cast<std::int32_t>(code.size()));
    if (instruction.op != Op::line) {
      code.push_back(instruction);
    }
  }
  for (Instruction& instruction : code) {
    if (instruction.op == Op::jump || instruction.op == Op::jump_if_zero || instruction.op == Op::call) {
      instruction = {instruction.op, new_index.at(instruction.a)};
    }
  }
  return code;
}

Compilation recompile(std::string text, const Compilation& source) {
  if (text.size() > kMostSourceBytes) {
    throw LimitReached(Limit::size, messages::karel_lang::rewritten_too_large(kMostSourceBytes >> 20));
  }
  Compilation result = compile(std::move(text), {.required = source.dialect});
  ensure(result.program && stripped_code(*result.program) == stripped_code(*source.program),
         "the rewritten program runs the same instructions");
  return result;
}

bool is_classic(const std::string& text) { return compile(text, {.required = Dialect::classic}).program.has_value(); }

}  // namespace

std::string format(const Compilation& source) { return recompile(lay_out(source.text, *source.tree), source).text; }

std::string translate(const Compilation& source, Syntax target) {
  if (target == source.syntax) {
    return format(source);
  }
  std::string text = in_other_language(source.text, *source.tree, false);
  if (source.dialect == Dialect::rekarel && is_classic(text) && !is_classic(source.text)) {
    text = in_other_language(source.text, *source.tree, true);
  }
  return format(recompile(std::move(text), source));
}

}  // namespace jugada::karel
