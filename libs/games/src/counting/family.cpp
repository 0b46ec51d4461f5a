#include "counting/family.hpp"

#include <algorithm>
#include <limits>

#include "jugada/core/error.hpp"
#include "jugada/messages/core_tokens.hpp"
#include "jugada/messages/games.hpp"
#include "notation/interpreter.hpp"
#include "notation/machine.hpp"
#include "notation/tokens.hpp"

namespace jugada::games {
namespace {

namespace say = messages::games;

/// `A..B`, written out.
std::string range_as_clause(const Rules& rules, std::string_view text, const Token& dots) {
  const auto end_of = [&](std::size_t begin, std::size_t end) {
    const SourceRange range = trimmed(text, begin, end);
    if (range.begin == range.end) {
      throw InputError(messages::core_tokens::missing(messages::core_tokens::an_operand()), range);
    }
    return parse_natural(text, range);
  };
  const Int first = end_of(0, dots.range.begin);
  const Int last = end_of(dots.range.end, text.size());
  if (first > last || rules.least_numbers > 1) {
    throw InputError(first > last ? say::range_backwards() : say::range_of_tuples(),
                     SourceRange::between(0, text.size()));
  }
  return "n for n in " + first.get_str() + ".." + last.get_str();
}

/// The ends of `n for n in A..B`.
std::optional<std::pair<Int, Int>> range_of(const Tree& tree) {
  const Clause& clause = tree.clauses[0];
  if (clause.heaps.size() != 1 || clause.heaps[0].size() != 1 || tree[clause.heaps[0][0]].op != Op::variable ||
      clause.steps.size() != 1 || tree[clause.steps[0]].op != Op::ranges ||
      tree[clause.steps[0]].operands.size() != 2) {
    return std::nullopt;
  }
  const std::vector<NodeId>& ends = tree[clause.steps[0]].operands;
  std::pair<Int, Int> range{std::max(evaluate(tree, ends[0], {}), Int(0)), evaluate(tree, ends[1], {})};
  return range.first <= range.second ? std::optional(range) : std::nullopt;
}

}  // namespace

Family parse_family(const Rules& rules, std::string_view text) {
  const Tokens scanned = tokenize(text);
  const std::vector<Token>& tokens = scanned.all();
  const auto dots = std::ranges::find(tokens, Sign::dots, &Token::sign);
  const bool is_bare = dots != tokens.end() && std::ranges::none_of(tokens, [](const Token& token) {
                         return token.sign == Sign::for_word || token.sign == Sign::if_word;
                       });
  auto tree = std::make_shared<const Tree>(parse_family_clause(
      is_bare ? range_as_clause(rules, text, *dots) : std::string(text), rules.least_numbers, rules.most_numbers));
  return {tree, rules.needs_one_number() ? range_of(*tree) : std::nullopt};
}

std::shared_ptr<const Tree> parse_weight(const Family& family, std::string_view text) {
  return std::make_shared<const Tree>(parse_sum(text, family.tree->clauses[0].names));
}

bool each_member_in_words(const Rules& rules, const Family& family, Budget& budget,
                          const std::function<void(Words heaps, Words names)>& visit) {
  const Clause& clause = family.tree->clauses[0];
  if (!rules.tree ||
      std::ranges::any_of(clause.heaps, [&](const auto& heap) { return heap.size() != rules.most_numbers; })) {
    return false;
  }
  const std::size_t numbers = clause.heaps.size() * rules.most_numbers;
  return Machine(*family.tree, budget).list({}, [&](const Batch& members) {
    for (std::size_t index = 0; index < members.count; ++index) {
      visit(members[index].first(numbers), members[index].subspan(numbers));
    }
    return true;
  }) == Listing::whole;
}

void each_member(const Rules& rules, const Family& family, Budget& budget,
                 const std::function<void(const Position& member, std::span<const Int> names)>& visit) {
  std::uint64_t steps = std::numeric_limits<std::uint64_t>::max();
  interpret(*family.tree, {}, steps, budget, [&](Position member, std::span<const Int> names) {
    if (!has_negative(member)) {
      for (Heap& heap : member) {
        heap = complete_heap(rules, std::move(heap));
      }
      visit(member, names);
    }
    return true;
  });
}

}  // namespace jugada::games
