#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "jugada/karel_judge/check.hpp"
#include "jugada/karel_judge/validator.hpp"

namespace jugada::karel {

/// Checks a package's worlds and stored outputs. It looks at each case while the judge has it open.
class CaseChecker {
 public:
  /// `input_validator` is a path, or empty.
  CaseChecker(const Judge& judge, const std::string& input_validator, Budget& budget);

  /// Serves as a `Judge::Inspector`.
  void inspect(std::size_t index, LoadedCase& loaded, std::size_t lane, Budget& budget);
  /// Requires that every case has been inspected.
  void conclude(Report& report, Budget& budget);
  const Limits& limits(std::size_t index) const { return notes_[index].limits; }

 private:
  struct Note {
    Limits limits;
    std::size_t digest = 0;
    bool shows_nothing = false;
    std::vector<Diagnostic> warnings;
    std::optional<Message> rejection;
    std::optional<Message> staleness;
  };

  std::optional<Message> compare_with_reference(LoadedCase& loaded, Budget& budget) const;
  void gather_warnings(Report& report) const;
  void find_duplicates(Report& report) const;
  void try_invalid_cases(Report& report, Budget& budget);

  const Judge& judge_;
  const Package& package_;
  std::string input_validator_path_;
  std::unique_ptr<Validator> input_validator_;
  std::vector<Note> notes_;  // They are indexed by case.
};

}  // namespace jugada::karel
