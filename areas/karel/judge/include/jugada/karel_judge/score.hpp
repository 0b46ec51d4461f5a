#pragma once

/// Combines the verdicts of the cases into omegaUp's verdict and score, in exact arithmetic.

#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "jugada/karel_judge/package.hpp"

namespace jugada::karel {

/// Verdicts are ordered from the worst to the best.
enum class Verdict : std::uint8_t { compile_error, runtime_error, time_limit, output_limit, wrong, partial, accepted };
inline constexpr auto kVerdictNames = std::to_array<std::string_view>({"CE", "RTE", "TLE", "OLE", "WA", "PA", "AC"});
constexpr std::string_view name_of(Verdict verdict) { return kVerdictNames.at(static_cast<std::size_t>(verdict)); }

struct Mark {
  Verdict verdict = Verdict::wrong;
  Rational fraction;  // It is from 0 to 1.
};

struct GroupScore {
  Verdict verdict = Verdict::accepted;
  Rational points;  // These two are out of the package's 100.
  Rational most;
};

struct Score {
  Verdict verdict = Verdict::compile_error;
  Rational points;                 // They are from 0 to 100.
  std::vector<GroupScore> groups;  // They match the package's groups. A compile error leaves none.
};

/// Requires one mark for each case.
Score score_of(const Package& package, std::span<const Mark> marks);

/// Returns the points with at most two decimals, for people. It shows 0 or 100 only when they are exactly so.
std::string rounded_text(const Rational& points);

}  // namespace jugada::karel
