#pragma once

/// Tells whether two outputs agree, and where they do not.

#include <cstddef>
#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "jugada/karel_judge/judge.hpp"

namespace jugada::karel {

/// Applies omegaUp's token validators, which compare text and not XML. A custom comparison counts as `token` here.
bool tokens_agree(std::string_view expected, std::string_view actual, const Rules& rules);

inline constexpr std::size_t kMostDifferences = 10;

/// Holds one run as its judge sees it.
struct Output {
  std::string text;
  std::optional<Result> result;  // It is absent if a stored text is no result for its world.
  Dialect dialect = Dialect::classic;
};

/// Returns the first few differences, in the order of the text; at least one if the words differ.
std::vector<Difference> differences(const Output& expected, const Output& actual, const Rules& rules,
                                    std::size_t most = kMostDifferences);

}  // namespace jugada::karel
