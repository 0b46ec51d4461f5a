#include "upload_form.hpp"

#include "jugada/core/text.hpp"
#include "jugada/messages/judge_command.hpp"

namespace jugada::commands {
namespace {

namespace judging = messages::judge_command;

std::string_view policy_of(const karel::UploadForm& form) {
  return form.takes_least_fraction ? "min" : "sum-if-not-zero";
}

}  // namespace

report::Paragraph form_in_words(const karel::UploadForm& form) {
  report::Paragraph words{{judging::form_title(), judging::form_validator(name_of(form.validator)),
                           judging::form_languages(join(form.languages, ", ")),
                           judging::form_output_limit(form.output_limit), judging::form_policy(policy_of(form))}};
  if (form.validator == karel::Comparison::custom) {
    words.lines.push_back(judging::form_validator_limits());
  }
  return words;
}

Json form_json(const karel::UploadForm& form) {
  return {{"validator", name_of(form.validator)},
          {"languages", form.languages},
          {"output_limit", form.output_limit},
          {"group_score_policy", policy_of(form)}};
}

}  // namespace jugada::commands
