#pragma once

#include <map>
#include <string>

#include "jugada/karel_judge/package.hpp"

namespace jugada::karel {

inline std::string group_of(const std::string& name) { return name.substr(0, name.find('.')); }

struct Weights {
  std::string file;  // This one lists the cases. It is empty if none does.
  std::map<std::string, Rational> of_case;
};

/// Reads the list alone, so its worlds need not exist. Throws `PackageError`.
Weights read_weights(const Folder& folder);

/// Returns digits that `to_fraction` reads back as the weight.
std::string weight_text(const Rational& weight);

}  // namespace jugada::karel
