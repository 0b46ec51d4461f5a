#pragma once

#include <optional>
#include <string>
#include <vector>

#include "jugada/karel_judge/validator.hpp"
#include "jugada/karel_setting/search.hpp"

namespace jugada::karel {

/// Asks a package's input validator about new worlds. Python starts at the first question. A validator that cannot
/// answer is left out from then on, with a warning.
class InputCheck {
 public:
  /// The judge and the warnings must outlive it.
  InputCheck(const Judge& judge, bool is_wanted, std::vector<Notice>& warnings);

  ValidatorUse use() const { return use_; }
  bool is_in_use() const { return use_ == ValidatorUse::used; }
  /// Whether it has an objection, which it never has once it is left out.
  bool refuses(const World& world, const std::string& case_name, const std::string& expected_text, Budget& budget);
  /// Leaves it out if it refuses the package's own case too, since then it tells nothing.
  void try_on_case(const Specimen& specimen, Budget& budget);
  /// Returns what it said when it last refused.
  const std::string& last_objection() const { return last_objection_; }

 private:
  void leave_out(std::string_view code, const Message& cause);

  const Judge& judge_;
  std::vector<Notice>& warnings_;
  std::string path_;
  ValidatorUse use_;
  std::optional<Validator> validator_;
  std::vector<std::string> tried_cases_;
  std::string last_objection_;
};

}  // namespace jugada::karel
