#pragma once

#include <map>
#include <vector>

#include "hunt.hpp"

namespace jugada::karel {

enum class WorldSource : std::uint8_t { package, generator, edit };

/// Keeps the most promising of the worlds on which programs disagree, for each pattern of verdicts.
class Splits {
 public:
  explicit Splits(Hunt& hunt) : hunt_(hunt) {}

  /// Does nothing unless one program is accepted and another is not.
  void add(const World& world, Outcomes outcomes, std::size_t origin, const std::string& case_name, WorldSource source);

  /// Returns for each pattern its smallest world that the validator accepts, shrunk. If the time has run out, or runs
  /// out now, it returns the best so far.
  std::vector<Lead> settle(Budget& budget) &&;

 private:
  /// A validator tends to refuse all the worlds of a family for one reason, so each keeps a few. They share a subtask,
  /// and the ways in which they go beyond the cases.
  using Family = std::pair<std::string, std::vector<std::size_t>>;
  using Families = std::map<Family, std::vector<Lead>>;

  static std::vector<Lead> in_order_of_promise(Families&& families);
  /// Whether the validator accepts it under some name, which it then takes.
  bool validate(Lead& lead, Budget& budget);

  Hunt& hunt_;
  std::map<Goal, Families> patterns_;
  std::uint64_t refusals_ = 0;
};

}  // namespace jugada::karel
