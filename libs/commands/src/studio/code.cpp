#include "jugada/karel_lang/compile.hpp"
#include "jugada/karel_lang/outline.hpp"
#include "karel/input.hpp"
#include "studio/commands.hpp"
#include "studio/place.hpp"

namespace jugada::commands {

Reply studio_code(Call& call) {
  using karel::Dialect;
  const Dialect preferred = call.value("--prefer") == name_of(Dialect::rekarel) ? Dialect::rekarel : Dialect::classic;
  const karel::Compilation source = karel::compile(call.read_bytes(call.operands().front(), karel::kMostSourceBytes),
                                                   {required_dialect(call), preferred});
  const LineIndex lines(source.text);
  const auto problem_json = [&](const Diagnostic& problem) {
    return Json{{"place", place_json(lines, problem.range)}, {"message", call.text_of(problem.message)}};
  };
  const auto error_json = [&](const karel::CompileError& error) {
    Json object = problem_json(error);
    if (error.fix) {
      object["fix"] = {{"place", place_json(lines, error.fix->range)}, {"text", error.fix->text}};
    }
    return object;
  };
  const auto function_json = [&](const karel::Outline& function) {
    return Json{{"name", function.name.in(source.text)},
                {"name_place", place_json(lines, function.name)},
                {"place", place_json(lines, function.whole)},
                {"parameters", json_list(function.parameters, [&](SourceRange name) { return name.in(source.text); })},
                {"comment", function.comment.in(source.text)}};
  };
  const std::optional<karel::Syntax> syntax = karel::syntax_of(source.text);
  return json_reply({{"text", source.text},
                     {"syntax", syntax ? Json(syntax == karel::Syntax::java ? "java" : "pascal") : Json()},
                     {"dialect", name_of(source.tree.dialect)},
                     {"errors", json_list(source.errors, error_json)},
                     {"warnings", json_list(source.warnings, problem_json)},
                     {"functions", json_list(outline(source), function_json)}});
}

}  // namespace jugada::commands
