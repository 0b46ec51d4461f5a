#include "jugada/core/line_index.hpp"
#include "jugada/core/text.hpp"
#include "jugada/karel_judge/judge.hpp"
#include "jugada/karel_lang/compile.hpp"
#include "jugada/karel_lang/outline.hpp"
#include "jugada/karel_world/text_world.hpp"
#include "jugada/karel_world/world_file.hpp"
#include "jugada/messages/core.hpp"
#include "karel_input.hpp"
#include "page_options.hpp"
#include "place.hpp"
#include "studio_commands.hpp"

namespace jugada::commands {
namespace {

karel::DialectChoice dialect_choice(const Call& call, std::string_view text) {
  using karel::Dialect;
  karel::DialectChoice choice{required_dialect(call), call.choice(page_option::kPrefer).value_or(Dialect::classic)};
  if (!choice.required && call.has(page_option::kProblem)) {
    choice.required = karel::asks_for_rekarel(call.operands().front(), text)
                          ? Dialect::rekarel
                          : call.choice(page_option::kProblem).value();
  }
  return choice;
}

/// Returns each statement's first line, its last line and its address, in one flat list.
Json statements_json(const karel::Compilation& source, const LineIndex& lines) {
  std::vector<std::int64_t> flat;
  for (const karel::Statement& statement : statements(source)) {
    flat.push_back(lines.line_of(statement.text.begin));
    flat.push_back(lines.line_of(statement.text.end));
    flat.push_back(statement.address);
  }
  return flat;
}

/// Returns the text of an XML file in any encoding, and nothing for another file that is not UTF-8.
std::string text_if_xml(std::string bytes) {
  try {
    return karel::decode_xml(std::move(bytes));
  } catch (const InputError&) {
    return "";
  }
}

}  // namespace

Reply studio_file(Call& call) {
  const std::string bytes = call.read_whole(call.operands().front(), Call::kMostInputBytes);
  const bool is_program = karel::syntax_of(decode_text(bytes).text).has_value();
  if (!is_program) {
    const std::string xml = text_if_xml(bytes);
    const bool is_world = xml.find("<ejecucion") != std::string::npos || karel::reads_as_text_world(xml);
    if (is_world || xml.find("<resultados") != std::string::npos) {
      return json_reply({{"kind", is_world ? "world" : "result"}, {"text", without_byte_order_mark(xml)}});
    }
  }
  JsonObject answer = {{"kind", is_program ? "program" : "other"}, {"text", ""}};
  if (first_foreign_byte(bytes)) {
    answer["unreadable"] = call.text_of(messages::core::not_utf8());
  } else {
    answer["text"] = without_byte_order_mark(bytes);
  }
  return json_reply(answer);
}

Reply studio_code(Call& call) {
  const std::string bytes = call.read_bytes(call.operands().front(), karel::kMostSourceBytes);
  const karel::DialectChoice choice = dialect_choice(call, bytes);
  const karel::Compilation source =
      call.has(page_option::kDraft) ? karel::compile_without_repairs(bytes, choice) : karel::compile(bytes, choice);
  const LineIndex lines(source.text);
  const auto problem_json = [&](const Diagnostic& problem) {
    return JsonObject{{"place", place_json(lines, problem.range)}, {"message", call.text_of(problem.message)}};
  };
  const auto error_json = [&](const karel::CompileError& error) {
    JsonObject object = problem_json(error);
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
  return json_reply({{"syntax", syntax ? Json(syntax == karel::Syntax::java ? "java" : "pascal") : Json()},
                     {"dialect", name_of(source.dialect)},
                     {"errors", json_list(source.errors, error_json)},
                     {"warnings", json_list(source.warnings, problem_json)},
                     {"functions", json_list(outline(source), function_json)},
                     {"statements", statements_json(source, lines)}});
}

}  // namespace jugada::commands
