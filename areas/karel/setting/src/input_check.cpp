#include "input_check.hpp"

#include <algorithm>

#include "jugada/karel_judge/tests_file.hpp"
#include "jugada/karel_world/world_writer.hpp"
#include "jugada/messages/karel_setting.hpp"

namespace jugada::karel {

InputCheck::InputCheck(const Judge& judge, bool is_wanted, std::vector<Notice>& warnings)
    : judge_(judge),
      warnings_(warnings),
      path_(read_tests_file(*judge.package().folder).input_validator),
      use_(path_.empty() ? ValidatorUse::none
           : is_wanted   ? ValidatorUse::used
                         : ValidatorUse::skipped) {}

void InputCheck::leave_out(std::string_view code, const Message& cause) {
  use_ = ValidatorUse::skipped;
  warnings_.push_back({code, messages::karel_setting::validator_left_out(path_) + cause});
}

bool InputCheck::refuses(const World& world, const std::string& case_name, const std::string& expected_text,
                         Budget& budget) {
  if (!is_in_use()) {
    return false;
  }
  try {
    if (!validator_) {
      validator_.emplace(*judge_.package().folder, path_, judge_.options().services, budget);
    }
    const std::string text = write_world(world, judge_.dialect());
    const Validator::Ruling ruling = validator_->ask({case_name, "kp", text, text, expected_text}, 0, budget);
    last_objection_ = ruling.fraction == 1 ? last_objection_ : last_words(ruling.errors);
    return ruling.fraction != 1;
  } catch (const ValidatorHung& hung) {
    leave_out("validator_failed", hung.message);
  } catch (const InputError& error) {
    leave_out("validator_failed", error.message);
  }
  return false;
}

void InputCheck::try_on_case(const Specimen& specimen, Budget& budget) {
  if (std::ranges::count(tried_cases_, specimen.name) == 0) {
    tried_cases_.push_back(specimen.name);
    const std::string expected = write_result(specimen.result.value_or(Result()), judge_.dialect());
    if (refuses(specimen.world, specimen.name, expected, budget)) {
      leave_out("validator_refuses_case", messages::karel_setting::validator_refuses_case(specimen.name));
    }
  }
}

}  // namespace jugada::karel
