#pragma once

#include <unordered_map>

#include "input_check.hpp"
#include "trials.hpp"

namespace jugada::karel {

/// Holds a world that meets a goal, on its way to being small.
struct Lead {
  std::size_t origin = 0;  // The case of this index gives the rules of its caps.
  Reach reach = Reach::near;
  Goal goal;
  FoundWorld found;
};

/// Holds what `shrink` and `stress` share: a package's cases and their shape, its programs, and the report so far.
class Hunt {
 public:
  /// The first program is the reference.
  Hunt(Judge& judge, std::vector<Contestant> programs, bool uses_validator, Budget& budget);

  const std::vector<Specimen>& cases() const { return cases_; }
  const Shape& shape() const { return shape_; }
  const std::vector<Contestant>& programs() const { return report_.programs; }
  Trials& trials() { return trials_; }
  InputCheck& input_check() { return input_check_; }
  void warn(std::string_view code, const Message& message);

  /// Shrinks the lead as far as it goes, with no word from the validator. Whatever is thrown, it is left at its best.
  void reduce(Lead& lead);
  /// Asks the validator about `reduced`, which came from `start`. If it refuses, `reduced` becomes the result of a
  /// descent that asks before each step.
  void validate(Lead& reduced, const Lead& start);

  /// Counts the worlds that the descents have run.
  std::uint64_t worlds_run() const { return worlds_run_; }

  /// Runs `work` unless the time has run out, and notes it if it does now.
  void within_time(const std::function<void()>& work);
  /// `origins` are the cases that the worlds tried came from.
  SearchReport conclude(std::vector<Lead> leads, const std::vector<std::size_t>& origins, Reach reach,
                        std::uint64_t worlds) &&;

 private:
  void descend(Lead& lead, bool asks_validator);

  Budget& budget_;
  SearchReport report_;
  std::vector<Specimen> cases_;
  Shape shape_;
  Trials trials_;
  InputCheck input_check_;
  bool does_name_matter_;  // A custom validator sees the name of the case.
  /// It is keyed by the digest of a world, a goal and a name, and has nothing for a world that misses the goal.
  std::unordered_map<std::uint64_t, std::optional<Outcomes>> tried_;
  std::uint64_t worlds_run_ = 0;
};

}  // namespace jugada::karel
