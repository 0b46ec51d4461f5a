#pragma once

/// Whether two outputs agree, and where they do not.

#include <cstddef>
#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "jugada/karel_judge/package.hpp"
#include "jugada/karel_world/result.hpp"

namespace jugada::karel {

/// omegaUp's token validators, which compare text and not XML. A custom comparison counts as `token` here.
bool tokens_agree(std::string_view expected, std::string_view actual, const Rules& rules);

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
/// Kept apart, since it is rare and large, and a class's judgement holds very many differences.
using WordMismatch = std::shared_ptr<const Mismatch<std::string>>;

/// A pile, Karel's cell, direction or bag, the count of an action, or else the first word that differs.
using Difference =
    std::variant<PileMismatch, Mismatch<Cell>, Mismatch<Direction>, Mismatch<Beepers>, CountMismatch, WordMismatch>;

inline constexpr std::size_t kMostDifferences = 10;

/// One run as its judge sees it.
struct Output {
  std::string text;
  std::optional<Result> result;  // Absent if a stored text is no result for its world.
  Dialect dialect = Dialect::classic;
};

/// The first few, in the order of the text; at least one if the words differ.
std::vector<Difference> differences(const Output& expected, const Output& actual, const Rules& rules,
                                    std::size_t most = kMostDifferences);

Message describe(const Difference& difference);

}  // namespace jugada::karel
