#pragma once

/// Searches for worlds that break programs, among those that have the shape of a package's cases. The same input gives
/// the same answer. Both functions require programs that compile, and throw `InputError` and `LimitReached`.

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "jugada/karel_judge/judge.hpp"
#include "jugada/karel_setting/notice.hpp"
#include "jugada/karel_setting/shape.hpp"

namespace jugada::karel {

enum class ValidatorUse : std::uint8_t { used, none, skipped };

constexpr std::string_view name_of(ValidatorUse use) {
  return std::array{"used", "none", "skipped"}.at(static_cast<std::size_t>(use));
}

/// Holds what every program does on one world.
struct Outcomes {
  std::vector<CaseResult> runs;  // They are indexed by program, and the reference is the first.
  Result expected;               // The reference leaves this, even if it fails.
  std::string expected_text;
};

struct FoundWorld {
  std::string case_name;  // It was validated under this name, or else it comes from this case.
  World world;
  Outcomes outcomes;
  WorldSize start_size;
  std::vector<Excess> beyond;
  bool is_minimal = false;
  bool is_validated = false;
  bool is_generated = false;  // It comes from the package's script.
  bool may_shrink = true;     // It may not if an edit would leave its caps, its bag or its marks without their rule.
};

struct SearchReport {
  std::vector<Contestant> programs;
  Dialect dialect = Dialect::classic;
  std::vector<FoundWorld> found;  // The most telling comes first.
  std::uint64_t worlds = 0;       // So many were run; in `stress`, before any shrinking.
  ValidatorUse validator = ValidatorUse::none;
  std::vector<Notice> warnings;
  std::optional<LimitReached> stopped;  // The time ran out, and the rest is the best so far.

  // These were assumed.
  Layout layout;
  std::vector<Assumption> assumed;
  std::vector<Relation> relations;
  std::vector<Recomputed::Entry> recomputed;
  MarkRule mark_rule = MarkRule::moving;
};

struct ShrinkOptions {
  std::optional<std::string> case_name;  // By default it starts from each of the three smallest cases that fail.
  bool uses_validator = true;
};

/// Finds a small world on which the solution has the verdict that it has on a case, and the reference ends normally.
/// The solution is the second program. It finds none if the solution passes the cases.
SearchReport shrink(Judge& judge, Contestant solution, const ShrinkOptions& options, Budget& budget);

struct StressOptions {
  std::uint64_t worlds = 10'000;
  std::uint64_t seed = 1;
  bool uses_validator = true;
  bool uses_generator = true;
  std::function<void(const World&)> watch;  // If there is one, it is told of each world before that is run.
};

/// Finds, for each pattern of verdicts, a small world on which one program is accepted and another is not. With no
/// solutions it takes those that the package expects to score in full.
SearchReport stress(Judge& judge, std::vector<Contestant> solutions, const StressOptions& options, Budget& budget);

}  // namespace jugada::karel
