#pragma once

/// A package is one problem, laid out as omegaUp's tools expect: its cases, their weights, and how an output is judged.

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "jugada/core/int.hpp"
#include "jugada/core/message.hpp"
#include "jugada/karel_judge/folder.hpp"

namespace jugada::karel {

// clang-format off
enum class Defect : std::uint8_t {
  // These are errors.
  bad_package, expectation_failed, missing_file, unknown_key, case_not_in_testplan, max_score, input_rejected,
  invalid_input_accepted, nobody_scores, stale_out, out_format,
  // These are warnings.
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

/// Describes something wrong with a package.
struct Finding {
  Defect defect = Defect::bad_package;
  std::string file;  // The path is relative to the package, and empty if the finding is about no one file.
  Message message;
  std::vector<std::string> cases;
};

enum class Comparison : std::uint8_t { token, token_caseless, token_numeric, custom };
/// Returns the name that `settings.json` uses.
std::string_view name_of(Comparison comparison);

struct Case {
  std::string name;
  Rational weight = 1;
  bool has_stored_output = false;
  std::string folder = "cases";
  bool is_text = false;  // Its file ends in `.mundo`.

  std::string world_path() const { return folder + "/" + name + (is_text ? ".mundo" : ".in"); }
  std::string output_path() const { return folder + "/" + name + ".out"; }
};

/// A group holds the cases from `begin` up to, but not including, `end`.
struct Group {
  std::string name;
  std::size_t begin = 0;
  std::size_t end = 0;
};

struct Rules {
  Comparison comparison = Comparison::token_caseless;
  double tolerance = 1e-6;
  bool takes_least_fraction = false;  // This is the group policy `min`.
  std::optional<std::uint64_t> output_limit;
};

struct Package {
  const Folder* folder = nullptr;
  Rules rules;
  std::vector<Case> cases;  // There is at least one. They are sorted by group, and then by name.
  std::vector<Group> groups;
  std::string validator;  // This is the path of its `validator.*`, selected or not, or else empty.
  std::string reference;  // The program at this path makes the missing outputs. It is empty if there is none.
  std::vector<Finding> findings;
  std::string list_file;  // The file at this path gives the weights. It is empty if every case weighs 1.

  Rational total_weight() const;
  bool needs_reference() const;
};

/// Reads no world. The folder must outlive the package. Throws `PackageError`.
Package read_package(const Folder& folder);

/// Returns a case for each world in a folder of a package, sorted by name. Throws `PackageError`.
std::vector<Case> worlds_in(const Folder& folder, const std::string& path);

/// Returns omegaUp's reading of a decimal: a fraction whose denominator is the first of a short list that fits, else
/// 1024. Requires a finite value.
Rational to_fraction(double value);

}  // namespace jugada::karel
