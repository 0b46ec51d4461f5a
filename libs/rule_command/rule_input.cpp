#include "rule_input.hpp"

#include <algorithm>

#include "constants.hpp"
#include "jugada/core/number.hpp"
#include "jugada/core/text.hpp"
#include "jugada/messages/cli.hpp"
#include "jugada/rules/evaluator.hpp"
#include "jugada/rules/position_index.hpp"
#include "plain_notations.hpp"

namespace jugada::commands {

Source rule_source(Call& call, const std::string& argument, std::string name) {
  Source source = argument.starts_with('@') ? call.read_text(argument.substr(1))
                                            : Source{Source::Kind::option, std::move(name), decode_text(argument).text};
  if (argument.starts_with('@') || source.text.find('\n') != std::string::npos) {
    source.kind = Source::Kind::program;
  }
  return source;
}

RuleInput::RuleInput(const Source& source, rules::Use use, const rules::Constants& given, Budget& budget)
    : budget_(budget), sources_{source} {
  rule = guarded([&] { return rules::read_rule(source.text, use, given, budget); });
}

RuleInput::RuleInput(rules::Rule made, Budget& budget) : rule(std::move(made)), budget_(budget) {}

void RuleInput::refuse(const rules::RuleError& error) const {
  const bool is_placed = error.text < sources_.size() && !sources_[error.text].name.empty();
  throw Refusal(is_placed ? sources_[error.text].locate(error) : complaint(error.message));
}

rules::Expression RuleInput::expression(const Source& source, const rules::Names& names) {
  return read(source, [&](rules::Rule& own, std::string_view text, Budget& budget) {
    return read_expression(own, text, names, budget);
  });
}

rules::Expression RuleInput::test(const Source& source, const rules::Names& names) {
  return read(source, [&](rules::Rule& own, std::string_view text, Budget& budget) {
    return read_test(own, text, names, budget);
  });
}

Arguments RuleInput::with_numbers(const Call& call, std::initializer_list<TextOption> options) {
  Arguments arguments = call.arguments();
  for (const TextOption& option : options) {
    const Source source = call.option_source(option);
    if (uses_constants(source.text, rule.constants)) {
      const rules::Expression number = expression(source);
      arguments.options[option.name] =
          text_of(guarded([&] { return rules::Evaluator(rule, budget_).value(number); }), Language::en);
    }
  }
  return arguments;
}

std::vector<std::vector<rules::Value>> RuleInput::members_of(std::span<const rules::Move> starts) const {
  std::vector<std::vector<rules::Value>> members;
  Reservation memory(budget_);
  guarded([&] {
    return rules::Evaluator(rule, budget_).each_start(starts, [&](const rules::Result& start) {
      std::ranges::for_each(start.heaps,
                            [&](const rules::Value& heap) { memory.grow(128 + sizeof(heap) * heap.size()); });
      members.push_back(start.heaps);
      return true;
    });
  });
  return members;
}

Json to_json(const rules::Value& value) {
  if (!value.is_collection()) {
    return value.is(rules::Kind::none)   ? Json()
           : value.is(rules::Kind::test) ? Json(value.word() != 0)
                                         : Json(text_of(value, Language::en));
  }
  const Json items = json_list(value.items(), [](const rules::Value& item) { return to_json(item); });
  return value.is(rules::Kind::tuple) ? items : Json{{value.is(rules::Kind::set) ? "set" : "bag", items}};
}

Message in_full(const rules::Value& value) {
  return in_each_language(text_of(value, Language::es), text_of(value, Language::en));
}

Message rule_as_read(const rules::Rule& rule, bool is_brief) {
  const std::size_t most = is_brief ? 600 : 100'000;
  return in_each_language(shortened(text_of(rule, Language::es), most), shortened(text_of(rule, Language::en), most));
}

std::uint64_t most_states(const Call& call) {
  constexpr unsigned kMostStates = 2'000'000'000;  // An index or a Grundy value then fits 31 bits.
  return std::min(call.number(rule_option::kMaxStates).value_or(exactly(rules::kDefaultPositions)), Int(kMostStates))
      .get_ui();
}

void add_warning(Reply& reply, const Call& call, const Message& warning) {
  const Message sentence = messages::cli::warning(warning);
  if (call.is_for_page() && reply.document) {
    reply.document->say(sentence);
  } else {
    reply.remarks += call.render(report::Document{{report::Paragraph{{sentence}}}}, Stream::error);
  }
}

}  // namespace jugada::commands
