#pragma once

/// A rule and the texts that were read with it, so that an error found at any time is shown in its own text.

#include <cstdint>
#include <string>
#include <utility>
#include <vector>

#include "call.hpp"
#include "jugada/rules/rule.hpp"

namespace jugada::commands {

/// Returns the text of an argument, or that of the file which `@FILE` names.
Source rule_source(Call& call, const std::string& argument, std::string name);

class RuleInput {
 public:
  RuleInput(const Source& source, rules::Use use, const rules::Constants& given, Budget& budget);
  /// Takes a rule that jugada made, in whose text no error is placed.
  RuleInput(rules::Rule made, Budget& budget);

  /// Returns `work()`, and turns a `RuleError` into a `Refusal` that shows its place.
  template <typename Work>
  auto guarded(Work work) const try {
    return work();
  } catch (const rules::RuleError& error) {
    refuse(error);
  }
  /// Does the same for work that adds the source's text to the rule.
  template <typename Read>
  auto read(const Source& source, Read work) {
    sources_.resize(rule.texts.size());
    sources_.push_back(source);
    sources_.back().text = shown_text.empty() ? source.text : std::exchange(shown_text, {});
    return guarded([&] { return work(rule, source.text, budget_); });
  }

  rules::Expression expression(const Source& source, const rules::Names& names = {});
  rules::Expression test(const Source& source, const rules::Names& names = {});
  /// Returns the arguments with the value of each of these options that uses the rule's constants.
  Arguments with_numbers(const Call& call, std::initializer_list<TextOption> options);
  /// Returns the rule's starts, or the members of a family, each as its heaps.
  std::vector<std::vector<rules::Value>> members_of(std::span<const rules::Move> starts) const;

  rules::Rule rule;
  std::string shown_text;  // If it is set, errors in the next text are shown in this one, which has the same places.

 private:
  [[noreturn]] void refuse(const rules::RuleError& error) const;

  Budget& budget_;
  std::vector<Source> sources_;
};

/// A number is a string, a tuple is a list, `none` is null, and a set or a bag is an object with that key.
Json to_json(const rules::Value& value);
/// Returns the whole value, in both languages.
Message in_full(const rules::Value& value);
/// Returns the rule as it was read, in both languages. With `is_brief`, a long one is cut.
Message rule_as_read(const rules::Rule& rule, bool is_brief = true);
std::uint64_t most_states(const Call& call);
/// Adds a warning for standard error, which the studio's page shows under the answer.
void add_warning(Reply& reply, const Call& call, const Message& warning);

}  // namespace jugada::commands
