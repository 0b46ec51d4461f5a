#include "counting/family.hpp"

#include <algorithm>
#include <limits>

#include "jugada/core/digit_tally.hpp"
#include "jugada/core/error.hpp"
#include "jugada/core/number.hpp"
#include "jugada/core/number_list.hpp"
#include "jugada/core/text.hpp"
#include "jugada/core/tokens.hpp"
#include "jugada/games/heap_rules.hpp"
#include "jugada/messages/core.hpp"
#include "jugada/messages/core_tokens.hpp"
#include "jugada/messages/games.hpp"
#include "jugada/rules/words.hpp"
#include "notation/interpreter.hpp"
#include "notation/lowering.hpp"
#include "notation/machine.hpp"
#include "typed_text.hpp"

namespace jugada::games {
namespace {

namespace say = messages::games;

bool has_any(std::string_view text, std::initializer_list<std::string_view> parts) {
  return std::ranges::any_of(parts, [&](std::string_view part) { return text.find(part) != std::string_view::npos; });
}

bool has_names(std::string_view text) {
  bool is_command = false;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const bool is_exponent = (text[at] == 'e' || text[at] == 'E') && at > 0 && is_digit(text[at - 1]);
    is_command = text[at] == '\\' || (is_command && is_ascii_letter(text[at]));
    if (is_ascii_letter(text[at]) && !is_command && !is_exponent) {
      return true;
    }
  }
  return false;
}

/// Whether the family is a range or a list of ranges: `1..2024`, `1-2024` or `1, 3, ..., 99`.
bool is_bare(std::string_view text) {
  return !has_names(text) && (has_any(text, {"..", "…", "dots"}) ||
                              (has_any(text, {",", "-", "–", "−", "—", "‐", "‑"}) && !has_any(text, {"(", "["})));
}

/// Returns `1 <= n <= 2024` written as a move, if the family has that form.
std::optional<std::string> bounds_as_clause(std::string_view text) {
  constexpr auto kSigns =
      std::to_array<std::string_view>({"<=", "≤", "⩽", "≦", "\\leqslant", "\\leq", "\\le", "\\lt", "<"});
  struct Bound {
    SourceRange sign;
    int margin = 0;
  };
  std::vector<Bound> bounds;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const auto sign =
        std::ranges::find_if(kSigns, [&](std::string_view known) { return text.substr(at).starts_with(known); });
    if (sign != kSigns.end()) {
      bounds.push_back({SourceRange::between(at, at + sign->size()), kSigns.end() - sign <= 2 ? 1 : 0});
      at += sign->size() - 1;
    }
  }
  const std::string name(bounds.size() == 2 ? trimmed(text, bounds[0].sign.end, bounds[1].sign.begin).in(text) : "");
  if (name.empty() || rules::first_word(name) != name || has_names(text.substr(0, bounds[0].sign.begin))) {
    return std::nullopt;
  }
  const Int low = parse_integer(text, SourceRange::between(0, bounds[0].sign.begin)) + bounds[0].margin;
  const Int high = parse_integer(text, SourceRange::between(bounds[1].sign.end, text.size())) - bounds[1].margin;
  return name + " for " + name + " in " + low.get_str() + ".." + high.get_str();
}

/// Returns such a family, written as a move.
std::string range_as_clause(std::string_view text, std::size_t least_numbers) {
  const SourceRange whole = SourceRange::between(0, text.size());
  if (least_numbers > 1) {
    throw InputError(say::range_of_tuples(), whole);
  }
  // The ends of one range are two numbers, so a comma in `1..2,024` marks thousands.
  const bool is_one_range = has_any(text, {"..", "…", "dots", "-", "–", "−", "—", "‐", "‑"}) &&
                            !has_any(text, {", ", ",.", ",…", ",\\dots", ",\\ldots", ",\\cdots"});
  const bool is_list = !is_one_range || unwrapped(text, whole).in(text) != trim(text);
  const std::vector<Stretch> stretches =
      parse_list(text, unwrapped(text, whole), is_list ? Commas::doubtful : Commas::plain,
                 is_list ? Separators::commas : Separators::none);
  if (stretches.empty()) {
    throw InputError(messages::core_tokens::missing(messages::core_tokens::a_number()), whole);
  }
  std::vector<std::pair<Int, Int>> ranges;
  DigitTally digits(DigitTally::kMostInAText);
  for (const Stretch& stretch : stretches) {
    if (stretch.first < 0 || stretch.last < 0) {
      throw InputError(messages::core::negative(shortened(stretch.range.in(text))), stretch.range);
    }
    if (abs(stretch.step) > 1 && stretch.size() > to_int(kMostTokens / 4)) {
      throw LimitReached(Limit::size, messages::core_tokens::long_range(kMostTokens / 4));
    }
    for (Int heap = stretch.first; abs(stretch.step) > 1 && heap != stretch.last + stretch.step; heap += stretch.step) {
      digits.add(heap);
      ranges.emplace_back(heap, heap);
    }
    if (abs(stretch.step) == 1) {
      ranges.emplace_back(std::min(stretch.first, stretch.last), std::max(stretch.first, stretch.last));
    }
  }
  std::ranges::sort(ranges);
  std::vector<std::string> items;
  for (auto range = ranges.begin(); range != ranges.end();) {
    const Int first = range->first;
    Int last = range->second;
    for (; range != ranges.end() && range->first <= last + 1; ++range) {
      last = std::max(last, range->second);
    }
    items.push_back(first.get_str() + (first == last ? "" : ".." + last.get_str()));
  }
  const bool is_one_span = items.size() == 1 && items[0].find("..") != std::string::npos;
  return "n for n in " + (is_one_span ? items[0] : "{" + join(items, ", ") + "}");
}

/// Returns the ends of `n for n in A..B`.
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

std::string family_as_move(std::string_view text, std::size_t least_numbers) {
  return is_bare(text)       ? range_as_clause(text, least_numbers)
         : least_numbers > 1 ? std::string(text)
                             : bounds_as_clause(text).value_or(std::string(text));
}

std::optional<Family> as_heap_family(const Rules& rules, const rules::Rule& rule, std::vector<rules::Move> moves) {
  const std::shared_ptr<const Tree> tree =
      lower_family(rule, std::move(moves), rules.least_numbers, rules.most_numbers);
  return tree ? std::optional(Family{tree, rules.needs_one_number() ? range_of(*tree) : std::nullopt}) : std::nullopt;
}

Family parse_family(const Rules& rules, std::string_view text) {
  Budget budget;
  rules::Rule rule = rules.tree ? *rules.tree->rule : rules::empty_rule(rules::Use::game, {});
  rule.head.clear();  // The lowering checks the length of each heap, and may add defaults.
  std::vector<rules::Move> moves = read_family(rule, family_as_move(text, rules.least_numbers), budget);
  const std::optional<Family> family = as_heap_family(rules, rule, std::move(moves));
  if (!family) {
    throw_not_of_heaps();
  }
  return *family;
}

std::shared_ptr<const Tree> parse_weight(const Family& family, std::string_view text) {
  Budget budget;
  rules::Rule rule = *family.tree->rule;
  const rules::Expression sum = read_expression(rule, text, names_in(family.tree->moves), budget);
  std::shared_ptr<const Tree> weight = as_heap_weight(family, rule, sum);
  if (!weight) {
    throw_not_of_heaps();
  }
  return weight;
}

std::string family_text(const Family& family, Language language) {
  return text_of(family.tree->moves[0], *family.tree->rule, language);
}

std::string weight_text(const Tree& weight, Language language) { return text_of(*weight.sum, language); }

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
