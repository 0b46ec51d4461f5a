#pragma once

/// Makes the zip that omegaUp's upload accepts, and that judges there as its package does here.

#include <cstdint>
#include <string>
#include <vector>

#include "jugada/karel_judge/check.hpp"

namespace jugada::karel {

/// The site discards a zip's settings, so these have to be set in its form.
struct UploadForm {
  Comparison validator = Comparison::token_caseless;
  std::vector<std::string> languages = {"kp", "kj"};
  std::uint64_t output_limit = 0;  // It is in bytes.
  bool takes_least_fraction = false;
};

struct Upload {
  std::string zip;
  UploadForm form;
  std::vector<Finding> warnings;  // They tell what was added, renamed or left out.
};

/// `checked` is the package's report, which must have no error. Throws a `PackageError` that says what to mend if the
/// site would refuse the zip or judge it otherwise.
Upload pack(const Package& package, const Report& checked, const JudgeOptions& options, Budget& budget);

}  // namespace jugada::karel
