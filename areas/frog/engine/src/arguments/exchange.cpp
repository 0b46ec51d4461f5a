#include "arguments/exchange.hpp"

#include <algorithm>
#include <cstddef>
#include <utility>

#include "jugada/core/error.hpp"
#include "jugada/frog/verify.hpp"
#include "jugada/lattice/integer_program.hpp"

namespace jugada::frog::argument {
namespace {

/// Returns the fewest copies of a jump that fewer jumps replace.
std::optional<Exchange::Trade> least_trade(const Points& jumps, const Int& jump, Budget& budget) {
  constexpr int kMostCopies = 12;
  for (int times = 2; times <= kMostCopies; ++times) {
    const Vector total{jump * times};
    const Combination way = lattice::natural_combination(jumps, total, lattice::Goal::fewest, budget).value();
    if (lattice::total_of(way) < times) {
      ensure(displacement(jumps, way) == total, "a trade keeps the total");
      return Exchange::Trade{times, way};
    }
  }
  return std::nullopt;
}

}  // namespace

std::optional<Exchange> find_exchange(const Points& jumps, const Vector& move, const Int& most, Budget& budget) {
  constexpr std::size_t kMostKinds = 7;
  constexpr int kLongestCoin = 1000;
  constexpr std::size_t kMostChoices = 200;
  constexpr std::size_t kMostWays = 4;
  Exchange exchange{jumps};
  std::ranges::sort(exchange.jumps);
  const Int& longest = exchange.jumps.back()[0];
  if (move.size() > 1 || jumps.size() < 2 || jumps.size() > kMostKinds || exchange.jumps.front()[0] <= 0 ||
      longest > kLongestCoin) {
    return std::nullopt;
  }
  std::vector<Combination> choices(1);
  for (std::size_t kind = 0; kind + 1 < jumps.size(); ++kind) {
    const std::optional<Exchange::Trade> trade = least_trade(exchange.jumps, exchange.jumps[kind][0], budget);
    if (!trade || choices.size() * trade->times.get_ui() > kMostChoices) {
      return std::nullopt;
    }
    exchange.trades.push_back(*trade);
    for (Combination choice : std::vector(choices)) {
      while (++choice[kind] < trade->times) {
        choices.push_back(choice);
      }
    }
  }
  for (Combination& choice : choices) {
    const Int left = move[0] - displacement(exchange.jumps, choice)[0];
    if (left >= 0 && left % longest == 0) {
      choice[jumps.size() - 1] = left / longest;
      std::erase_if(choice, [](const auto& term) { return term.second == 0; });
      exchange.ways.push_back(std::move(choice));
    }
  }
  const auto is_too_long = [&](const Combination& way) { return lattice::total_of(way) > most; };
  const bool serves =
      !exchange.ways.empty() && exchange.ways.size() <= kMostWays && std::ranges::all_of(exchange.ways, is_too_long);
  return serves ? std::optional(exchange) : std::nullopt;
}

}  // namespace jugada::frog::argument
