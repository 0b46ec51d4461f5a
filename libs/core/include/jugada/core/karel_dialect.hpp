#pragma once

#include <cstdint>
#include <string_view>

namespace jugada::karel {

/// Says whose Karel it is: omegaUp's (karel.js) or ReKarel 2.3. It decides how programs and worlds are read, and since
/// those two libraries do not know each other, it lives below both.
enum class Dialect : std::uint8_t { classic, rekarel };

constexpr std::string_view name_of(Dialect dialect) { return dialect == Dialect::classic ? "classic" : "rekarel"; }

/// ReKarel's integers, piles and bag stay within plus or minus this. Anything above it is infinite.
inline constexpr std::int32_t kRekarelLargest = 999'999'999;

}  // namespace jugada::karel
