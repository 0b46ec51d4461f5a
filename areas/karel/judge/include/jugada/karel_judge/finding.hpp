#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "jugada/core/message.hpp"

namespace jugada::karel {

// clang-format off
enum class Defect : std::uint8_t {
  // Errors.
  bad_package, expectation_failed, missing_file, unknown_key, case_not_in_testplan, max_score, input_rejected,
  invalid_input_accepted, nobody_scores, stale_out, out_format,
  // Warnings.
  nothing_judged, ignored_element, validator_failed, validator_unused, duplicate_case, duplicate_entry, untested_solution,
  fractional_score, free_points, tight_limit, dialect_differs, unused_file, no_statement, legacy_layout,
};

constexpr std::string_view name_of(Defect defect) {
  constexpr auto kNames = std::to_array<std::string_view>({
      "bad_package", "expectation_failed", "missing_file", "unknown_key", "case_not_in_testplan", "max_score",
      "input_rejected", "invalid_input_accepted", "nobody_scores", "stale_out", "out_format",
      "nothing_judged", "ignored_element", "validator_failed", "validator_unused", "duplicate_case", "duplicate_entry",
      "untested_solution", "fractional_score", "free_points", "tight_limit", "dialect_differs", "unused_file",
      "no_statement", "legacy_layout"});
  static_assert(kNames.size() == static_cast<std::size_t>(Defect::legacy_layout) + 1);
  return kNames.at(static_cast<std::size_t>(defect));
}
// clang-format on

constexpr bool is_error(Defect defect) { return defect <= Defect::out_format; }

/// Something wrong with a package.
struct Finding {
  Defect defect = Defect::bad_package;
  std::string file;  // Relative to the package; empty if it is about no one file.
  Message message;
  std::vector<std::string> cases;
};

}  // namespace jugada::karel
