#pragma once

/// Reads the three files that configure a package: `settings.json`, the older `config.yaml`, and `testplan`.

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "jugada/karel_judge/weights.hpp"

namespace jugada::karel {

struct ListedCase {
  std::string group;
  std::string name;
  Rational weight = 1;
  std::optional<std::uint32_t> line;
};

struct Settings {
  Rules rules;
  std::string solution;   // It is spelt as `config.yaml` names it.
  std::string list_file;  // This file gives `cases`. It is empty if none does.
  std::vector<ListedCase> cases;
  std::vector<Finding> findings;
};

/// `comparison` holds if no file names one.
Settings read_settings(const Folder& folder, Comparison comparison);

}  // namespace jugada::karel
