#pragma once

#include <cstddef>
#include <map>
#include <string>

#include "jugada/karel_judge/judge.hpp"

namespace jugada::karel {

struct PackedCases {
  /// It holds the worlds, the outputs, the examples and the `testplan`, by path.
  std::map<std::string, std::string> files;
  std::size_t longest_output = 0;
  bool is_any_renamed = false;
};

/// Names the cases so that the site rebuilds the package's groups, and writes each world in the one spelling that
/// every interpreter reads alike. `judge` makes the outputs. Throws `PackageError`.
PackedCases pack_cases(const Package& package, const Judge& judge, Budget& budget);

}  // namespace jugada::karel
