#pragma once

/// Gives solutions the verdict and the score that omegaUp gives them.
///
///     const Package package = read_package(folder);
///     Judge judge(package, {}, budget);
///     const std::vector<Contestant> all = {judge.enrol("ana.kp", source)};
///     const Score score = score_of(package, judge.try_all(all).results.front());

#include <cstddef>
#include <cstdint>
#include <exception>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "jugada/core/budget.hpp"
#include "jugada/core/error.hpp"
#include "jugada/core/system.hpp"
#include "jugada/karel_judge/score.hpp"
#include "jugada/karel_lang/compile.hpp"
#include "jugada/karel_world/result.hpp"

namespace jugada::karel {

class LoadedCase;
class Validator;

/// Where a world allows more steps or more open calls than these, a run that reaches them gets no verdict.
inline constexpr std::uint64_t kMostJudgedSteps = 1'000'000'000;
inline constexpr std::uint64_t kMostJudgedDepth = 10'000'000;

/// Whether a source asks for ReKarel, by the ending `.rk` or by an import.
bool asks_for_rekarel(std::string_view name, std::string_view text);

/// A program to be judged, compiled once.
struct Contestant {
  Contestant(std::string label, std::string bytes, DialectChoice choice);

  /// Returns omegaUp's name for its language: `kp`, `kj` or `rk`.
  std::string_view language() const;

  std::string name;
  std::string text;  // The errors and the warnings refer to it.
  Syntax syntax = Syntax::pascal;
  Dialect dialect = Dialect::classic;
  std::optional<VerifiedProgram> program;  // It is present exactly when there are no errors and no limit.
  std::vector<Diagnostic> errors;
  std::vector<Diagnostic> warnings;
  bool has_javascript_limits = false;  // It is a `.rk` file.
  std::optional<LimitReached> limit;   // This is a limit of our compiler, and says nothing of the judge's.
};

/// Holds what the judge borrows from the system. By default it has one lane and no Python.
struct JudgeServices {
  using Work = std::function<void(std::size_t lane)>;

  /// At most this many cases run at once.
  std::size_t lanes = 1;
  /// Calls `work` for lane 0 on this thread, and for as many of the other lanes as it can on threads of their own.
  std::function<void(std::size_t lanes, const Work& work)> in_parallel = [](std::size_t /*lanes*/, const Work& work) {
    work(0);
  };
  /// Throws `std::system_error` if the program cannot be started, or `CannotConfine`.
  std::function<std::unique_ptr<Process>(const std::vector<std::string>& command, std::size_t channels, Rights rights)>
      start;
  /// These programs are tried in order.
  std::vector<std::string> python3;
  std::vector<std::string> python2;
  /// Every script of a package runs with these rights.
  Rights rights = Rights::confined;
  /// Makes what the judge throws where the system cannot confine. `check` reports an `InputError` as a defect of the
  /// package and goes on, so a caller that wants it to stop there gives another type.
  std::function<std::exception_ptr(const Message& cause)> refusal = [](const Message& cause) {
    return std::make_exception_ptr(InputError(cause));
  };
};

struct JudgeOptions {
  struct File {
    std::string name;
    std::string bytes;
  };

  std::optional<Dialect> dialect;
  std::optional<File> reference;  // It replaces the package's own.
  JudgeServices services;
  /// A custom validator is not run, and the cases that it would rule on stay unjudged.
  bool skips_validator = false;
};

template <typename Value>
struct Mismatch {
  Value expected;
  Value actual;
  friend bool operator==(const Mismatch&, const Mismatch&) = default;
};

struct PileMismatch : Mismatch<Beepers> {
  Cell cell;
};
struct CountMismatch : Mismatch<std::uint64_t> {
  Action action;
};
/// A word mismatch is kept apart, since it is rare and large, and a class's judgement holds very many differences.
using WordMismatch = std::shared_ptr<const Mismatch<std::string>>;

/// A difference is in a pile, Karel's cell, direction or bag, the count of an action, or else the first word that
/// differs.
using Difference =
    std::variant<PileMismatch, Mismatch<Cell>, Mismatch<Direction>, Mismatch<Beepers>, CountMismatch, WordMismatch>;

Message describe(const Difference& difference);

struct CaseResult {
  Mark mark;
  Outcome outcome = Outcome::finished;
  bool validator_failed = false;
  bool is_judged = true;  // If this is false, the mark means nothing.
  Cell cell;              // Karel ends here.
  std::optional<std::uint32_t> line;
  std::uint64_t steps = 0;
  std::vector<Difference> differences;  // They explain a wrong answer under a token validator.
  /// This is the end of a custom validator's standard error, unless it accepts.
  std::shared_ptr<const std::string> validator_errors;
};

struct Judgement {
  /// They are indexed by contestant, then by case. A compile error leaves none.
  std::vector<std::vector<CaseResult>> results;
  std::vector<Limits> limits;  // They are indexed by case.
  std::vector<Finding> warnings;
  /// Holds for each contestant the limit of ours that left it with no verdict. None of its cases is then judged.
  std::vector<std::optional<LimitReached>> limits_reached;
};

/// Returns the verdict of a run that did not finish.
constexpr Verdict verdict_of(Outcome outcome) {
  return outcome >= Outcome::instruction_limit ? Verdict::time_limit : Verdict::runtime_error;
}

/// Computes the score on demand, because it is large: a class has many solutions, and a problem many groups.
Score score_of(const Package& package, std::span<const CaseResult> results);

/// Returns the line of a validator's standard error that says most: its exception, or else its last.
std::string last_words(std::string_view errors);

/// Its functions throw `PackageError` and `LimitReached`. Which one does not depend on the number of lanes.
class Judge {
 public:
  /// An inspector is called once for each case, on any lane, with its expected output settled.
  using Inspector = std::function<void(std::size_t index, LoadedCase& loaded, std::size_t lane, Budget& budget)>;

  /// Starts the custom validator, if there is one. The package and the budget must outlive the judge.
  Judge(const Package& package, JudgeOptions options, Budget& budget);
  ~Judge();

  const Package& package() const { return package_; }
  const JudgeOptions& options() const { return options_; }
  /// Returns the package's dialect: that of the options, or else that of its first world.
  Dialect dialect() const { return dialect_; }
  /// Returns null if there is no reference.
  const Contestant* reference() const { return reference_ ? &*reference_ : nullptr; }
  /// Returns a name such as `token-caseless` or `custom-py3`.
  std::string validator_name() const;

  /// Returns null unless a custom validator rules.
  Validator* validator() const { return validator_.get(); }
  bool leaves_cases_unjudged() const { return package_.rules.comparison == Comparison::custom && !validator_; }
  /// Returns the case's stored output, or else the reference's.
  std::string expected_output(std::size_t index) const;

  /// Holds the program to the package's dialect, unless it asks for ReKarel and the options name no dialect.
  Contestant enrol(std::string name, std::string bytes) const;
  /// Returns a warning if the problem is classic, and the program is ReKarel without asking for it. Only the reference
  /// can be, since it just makes the outputs.
  Message why_not_classic(const Contestant& contestant) const;
  /// Runs everyone on every case. Only a few worlds are in memory at a time. A limit that one program
  /// reaches, other than the budget's time, is in the judgement and is not thrown.
  Judgement try_all(std::span<const Contestant> contestants, const Inspector& inspect = {});

 private:
  class Round;

  const Package& package_;
  JudgeOptions options_;
  Budget& budget_;
  std::unique_ptr<LoadedCase> first_case_;  // It chose the dialect, and waits for its turn.
  Dialect dialect_;
  std::optional<Contestant> reference_;
  std::unique_ptr<Validator> validator_;
};

}  // namespace jugada::karel
