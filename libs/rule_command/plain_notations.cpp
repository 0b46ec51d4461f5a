#include "plain_notations.hpp"

#include <algorithm>
#include <vector>

#include "jugada/core/text.hpp"
#include "jugada/rules/words.hpp"
#include "rule_input.hpp"

namespace jugada::commands {
namespace {

const rules::Value* value_named(std::string_view word, const rules::Constants& constants) {
  const auto found = std::ranges::find(constants, with_composed_accents(word), &rules::Constants::value_type::first);
  return found == constants.end() ? nullptr : &found->second;
}

}  // namespace

void each_word(std::string_view text, const std::function<void(std::string_view word, bool is_name)>& visit) {
  while (!text.empty()) {
    const std::size_t start = text.front() == '\\' ? 1 : 0;
    const std::size_t length = rules::first_word(text.substr(start)).size();
    visit(text.substr(0, std::max<std::size_t>(start + length, 1)), start == 0 && length > 0);
    text.remove_prefix(std::max<std::size_t>(start + length, 1));
  }
}

bool has_word(std::string_view text, const std::function<bool(std::string_view)>& is_wanted) {
  bool is_found = false;
  each_word(text, [&](std::string_view word, bool is_name) { is_found = is_found || (is_name && is_wanted(word)); });
  return is_found;
}

bool names_or_multiplies(std::string_view word, std::string_view name) {
  return with_composed_accents(word) == name ||
         (name.size() == 1 && word.starts_with(name) && word.find_first_not_of("xyzw", 1) == std::string_view::npos);
}

bool uses_constants(std::string_view text, const rules::Constants& constants) {
  return !constants.empty() &&
         has_word(text, [&](std::string_view word) { return value_named(word, constants) != nullptr; });
}

std::string with_bracketed_values(std::string_view text, const rules::Constants& constants) {
  std::string written;
  each_word(text, [&](std::string_view word, bool is_name) {
    const bool is_product =
        is_name && value_named(word, constants) == nullptr && names_or_multiplies(word, word.substr(0, 1));
    const std::string_view name = word.substr(0, is_product ? 1 : word.size());
    const rules::Value* const value = is_name ? value_named(name, constants) : nullptr;
    written += value == nullptr ? std::string(word)
                                : "(" + text_of(*value, Language::en) + ")" + std::string(word.substr(name.size()));
  });
  return written;
}

std::string with_listed_values(const Source& source, const rules::Constants& constants, rules::Use use,
                               Budget& budget) {
  if (!uses_constants(source.text, constants)) {
    return source.text;
  }
  RuleInput input(rules::empty_rule(use, constants), budget);
  std::vector<std::string> items;
  for (const rules::Value& value : input.read(source, rules::read_values)) {
    const bool spreads = value.is(rules::Kind::set) || value.is(rules::Kind::bag);
    for (const rules::Value& item : spreads ? std::span(value.items()) : std::span(&value, 1)) {
      items.push_back(text_of(item, Language::en));
    }
  }
  return join(items, ", ");
}

}  // namespace jugada::commands
