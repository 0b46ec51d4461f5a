#pragma once

/// One problem, laid out as omegaUp's tools expect: its cases, their weights, and how an output is judged.

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "jugada/core/int.hpp"
#include "jugada/karel_judge/finding.hpp"
#include "jugada/karel_judge/folder.hpp"

namespace jugada::karel {

enum class Comparison : std::uint8_t { token, token_caseless, token_numeric, custom };
/// As in `settings.json`.
std::string_view name_of(Comparison comparison);

struct Case {
  std::string name;
  Rational weight = 1;
  bool has_stored_output = false;
  std::string folder = "cases";

  std::string world_path() const { return folder + "/" + name + ".in"; }
  std::string output_path() const { return folder + "/" + name + ".out"; }
};

/// The cases from `begin` up to, but not including, `end`.
struct Group {
  std::string name;
  std::size_t begin = 0;
  std::size_t end = 0;
};

struct Rules {
  Comparison comparison = Comparison::token_caseless;
  double tolerance = 1e-6;
  bool takes_least_fraction = false;  // The group policy `min`.
  std::optional<std::uint64_t> output_limit;
};

struct Package {
  const Folder* folder = nullptr;
  Rules rules;
  std::vector<Case> cases;  // At least one. By group, and then by name.
  std::vector<Group> groups;
  std::string validator;  // The path of its `validator.*`, selected or not; empty if there is none.
  std::string reference;  // The path of the program that makes the missing outputs; empty if there is none.
  std::vector<Finding> findings;
  std::string list_file;  // The path of the file that gives the weights; empty if every case weighs 1.

  Rational total_weight() const;
  bool needs_reference() const;
};

/// Reads no world. The folder must outlive the package. Throws `PackageError`.
Package read_package(const Folder& folder);

/// omegaUp's reading of a decimal: a fraction whose denominator is the first of a short list that fits, else 1024.
/// Requires a finite value.
Rational to_fraction(double value);

}  // namespace jugada::karel
