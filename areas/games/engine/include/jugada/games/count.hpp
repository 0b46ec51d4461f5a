#pragma once

/// Counts how many positions of a family lose.

#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "jugada/games/resources.hpp"
#include "jugada/games/rules.hpp"
#include "jugada/games/sequence.hpp"

namespace jugada::games {

struct Family {
  std::shared_ptr<const Tree> tree;
  std::optional<std::pair<Int, Int>> range;  // It is set if the family is just the heaps from one number to another.
};

/// Reads a move of the notation, or `A..B`. Both functions place an `InputError` in `text`.
Family parse_family(const Rules& rules, std::string_view text);
/// Reads a sum in the family's names.
std::shared_ptr<const Tree> parse_weight(const Family& family, std::string_view text);

/// These two write their argument again from its reading, so that a slip shows.
std::string family_text(const Family& family, Language language);
std::string weight_text(const Tree& weight, Language language);

struct CountQuestion {
  Family family;
  Int heaps = 1;  // Each counted position adds up so many members, with repeats.
  bool is_unordered = false;
  std::optional<Int> modulus;
  std::shared_ptr<const Tree> weight;  // It is totalled over the losing positions. These two require heaps == 1.
  bool lists = false;
};

/// The numbers are reduced by the modulus.
struct Count {
  static constexpr std::size_t kMostListed = 100'000;

  Int total;
  Int losing;
  Int winning;
  Int draws;
  Int weight;
  std::vector<Position> losing_positions;  // They are in the family's order.
  std::optional<Period> period;            // This is the proven period that the count relied on, if any.
};

/// A range takes the time of its table, whatever its length; any other family, time linear in its members.
Count count_positions(const Rules& rules, Play play, const CountQuestion& question, Resources& resources);

}  // namespace jugada::games
