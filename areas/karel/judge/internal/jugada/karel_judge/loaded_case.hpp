#pragma once

#include <array>
#include <memory>
#include <optional>
#include <string>

#include "jugada/karel_judge/compare.hpp"
#include "jugada/karel_judge/judge.hpp"
#include "jugada/karel_judge/runner_pool.hpp"
#include "jugada/karel_vm/run.hpp"
#include "jugada/karel_world/world_file.hpp"

namespace jugada::karel {

/// Holds one program's run on one world.
struct Attempt {
  Output output;  // Its `result` is always present.
  std::uint64_t steps = 0;
  std::optional<std::uint32_t> line;  // The run stopped at this line, counted from 1.

  Outcome outcome() const { return output.result->outcome; }
};

/// Requires a program that compiles. Throws `LimitReached` at `kMostJudgedSteps` or `kMostJudgedDepth`.
Attempt attempt(const Contestant& contestant, const World& world, Budget& budget, RunnerPool* pool = nullptr);

/// Returns what the run alone decides. The verdict is `wrong` if the output has still to be judged.
CaseResult result_of(const Attempt& done, const Rules& rules);

/// Whether a stored output says something else than a fresh one. A difference in spelling is none, and under a custom
/// validator no difference is.
bool contradicts(const Output& stored, const Output& fresh, const Rules& rules);

/// Holds a case's world, parsed once for all the programs that run on it. Everything here throws `PackageError`.
class LoadedCase {
 public:
  LoadedCase(const Folder& folder, Case entry);

  const Case& entry() const { return entry_; }
  const std::string& text() const { return text_; }
  Dialect likely_dialect() const { return file_->likely_dialect(); }
  /// The first call for a dialect reads the world, so threads may share only the later ones.
  const World& world(Dialect dialect);

  /// Returns the warnings of the world read last.
  const std::vector<Diagnostic>& warnings() const { return warnings_; }

  /// Takes the expected output from the stored file, or else from the reference, which may be null.
  void settle(const Contestant* reference, Dialect dialect, Budget& budget, RunnerPool* pool = nullptr);
  const Output& expected() const { return by_reference_ ? by_reference_->output : stored_; }
  /// Returns the reference's run, or null if the output is a stored one.
  const Attempt* by_reference() const { return by_reference_ ? &*by_reference_ : nullptr; }

 private:
  const Folder& folder_;
  Case entry_;
  std::string text_;
  std::unique_ptr<WorldFile> file_;
  std::array<std::optional<World>, 2> worlds_;  // They are indexed by dialect.
  std::vector<Diagnostic> warnings_;
  Output stored_;
  std::optional<Attempt> by_reference_;
};

}  // namespace jugada::karel
