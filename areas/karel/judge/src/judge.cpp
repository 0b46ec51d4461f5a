#include "jugada/karel_judge/judge.hpp"

#include <algorithm>

#include "jugada/core/line_index.hpp"
#include "jugada/core/text.hpp"
#include "jugada/karel_judge/loaded_case.hpp"
#include "jugada/karel_judge/validator.hpp"
#include "jugada/karel_vm/javascript.hpp"
#include "jugada/messages/karel_judge.hpp"
#include "misnamed.hpp"

namespace jugada::karel {

namespace say = messages::karel_judge;

Score score_of(const Package& package, std::span<const CaseResult> results) {
  std::vector<Mark> marks(results.size());
  std::ranges::transform(results, marks.begin(), &CaseResult::mark);
  return marks.empty() ? Score() : score_of(package, std::span<const Mark>(marks));
}

std::string last_words(std::string_view errors) {
  constexpr std::size_t kMostCharacters = 200;
  const std::vector<std::string_view> lines = split_lines(trim(errors));
  if (lines.empty()) {
    return "";
  }
  // After a traceback, unittest prints a summary that says less than the exception does.
  const auto exception = std::find_if(lines.rbegin(), lines.rend(), [](std::string_view line) {
    const std::string_view name = line.substr(0, line.find(':'));
    return name.find(' ') == std::string_view::npos && (name.ends_with("Error") || name.ends_with("Exception"));
  });
  return shortened(trim(exception == lines.rend() ? lines.back() : *exception), kMostCharacters);
}

Judge::Judge(const Package& package, JudgeOptions options, Budget& budget)
    : package_(package),
      options_(std::move(options)),
      budget_(budget),
      first_case_(std::make_unique<LoadedCase>(*package.folder, package.cases.front())),
      dialect_(options_.dialect ? *options_.dialect : first_case_->likely_dialect()) {
  const auto enrol_reference = [this](const std::string& name, const std::string& bytes) {
    budget_.spend(bytes.size());
    reference_.emplace(name, bytes, DialectChoice{options_.dialect, is_rk_file(name) ? Dialect::rekarel : dialect_});
  };
  if (options_.reference) {
    enrol_reference(options_.reference->name, options_.reference->bytes);
  } else if (!package.reference.empty()) {
    enrol_reference(package.reference, package.folder->read(package.reference));
  } else if (const std::string meant = package.needs_reference() ? misnamed_reference(*package.folder) : "";
             !meant.empty()) {
    refuse_misnamed(meant, meant.ends_with(".kj") ? "solutions/solution.kj" : "solutions/solution.kp");
  }
  if (package.rules.comparison == Comparison::custom && !options_.skips_validator) {
    validator_ = std::make_unique<Validator>(*package.folder, package.validator, options_.services, budget);
  }
}

Judge::~Judge() = default;

std::string Judge::validator_name() const {
  const std::string name(name_of(package_.rules.comparison));
  return !validator_ ? name : name + (validator_->is_python2() ? "-py2" : "-py3");
}

std::string Judge::expected_output(std::size_t index) const {
  LoadedCase loaded(*package_.folder, package_.cases.at(index));
  loaded.settle(reference(), dialect_, budget_);
  return loaded.expected().text;
}

Contestant Judge::enrol(std::string name, std::string bytes) const {
  budget_.spend(bytes.size());
  const Dialect dialect = options_.dialect.value_or(asks_for_rekarel(name, bytes) ? Dialect::rekarel : dialect_);
  return {std::move(name), std::move(bytes), {.required = dialect}};
}

Message Judge::why_not_classic(const Contestant& contestant) const {
  if (!contestant.program || contestant.dialect == dialect_ || dialect_ != Dialect::classic ||
      asks_for_rekarel(contestant.name, contestant.text)) {
    return {};
  }
  budget_.spend(contestant.text.size());
  const Compilation classic = compile(contestant.text, {.required = Dialect::classic});
  return say::only_rekarel(LineIndex(classic.text).line_of(classic.errors.at(0).range.begin) + 1);
}

}  // namespace jugada::karel
