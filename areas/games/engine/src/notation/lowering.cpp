#include "notation/lowering.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <utility>

#include "jugada/core/error.hpp"
#include "jugada/core/nearest.hpp"
#include "jugada/core/text.hpp"
#include "jugada/messages/core.hpp"
#include "jugada/messages/core_tokens.hpp"
#include "jugada/messages/games.hpp"

namespace jugada::games {
namespace {

namespace say = messages::games;
using Form = Syntax::Form;
using Name = std::pair<std::string_view, Op>;

// clang-format off
constexpr auto kFunctions = std::to_array<Name>({
    {"min", Op::minimum}, {"mín", Op::minimum}, {"max", Op::maximum}, {"máx", Op::maximum},
    {"gcd", Op::gcd}, {"mcd", Op::gcd}, {"abs", Op::absolute}, {"isqrt", Op::root},
});
constexpr auto kSets = std::to_array<Name>({
    {"divisors", Op::divisors}, {"divisores", Op::divisors}, {"digits", Op::digits}, {"cifras", Op::digits},
});
constexpr auto kKinds = std::to_array<Name>({
    {"even", Op::is_even}, {"par", Op::is_even}, {"odd", Op::is_odd}, {"impar", Op::is_odd},
    {"prime", Op::is_prime}, {"primo", Op::is_prime}, {"square", Op::is_square}, {"cuadrado", Op::is_square},
    {"cube", Op::is_cube}, {"cubo", Op::is_cube}, {"fibonacci", Op::is_fibonacci},
    {"power", Op::is_power}, {"potencia", Op::is_power},
});
// clang-format on

std::optional<Op> look_up(std::span<const Name> words, std::string_view word) {
  const auto found = std::ranges::find(words, to_lower(word), &Name::first);
  return found == words.end() ? std::nullopt : std::optional(found->second);
}

Message nearest_word(std::initializer_list<std::span<const Name>> lists, std::string_view word) {
  NearestName nearest(word);
  for (const std::span<const Name> words : lists) {
    for (const Name& known : words) {
      nearest.offer(known.first);
    }
  }
  return nearest.question();
}

bool is_latex_fraction(const Syntax& syntax) { return syntax.form == Form::product && syntax.word != SourceRange(); }

/// Counts the parts that `is_counted` accepts, but for those inside an integer part.
template <typename IsCounted>
std::size_t count_unrounded(const Syntax& syntax, IsCounted is_counted) {
  std::size_t count = is_counted(syntax) ? 1 : 0;
  if (syntax.form != Form::floor && syntax.form != Form::ceiling) {
    for (const Syntax& operand : syntax.operands) {
      count += count_unrounded(operand, is_counted);
    }
  }
  return count;
}

}  // namespace

std::string Lowering::quote(SourceRange range) const { return shortened(range.in(tree_.text)); }

NodeId Lowering::add(Op op, std::vector<NodeId> operands, SourceRange range) {
  const NodeId id = tree_.add(op, std::move(operands), range);
  if (tree_[id].depth > kMostNesting) {
    throw InputError(messages::core_tokens::too_deep(kMostNesting), range);
  }
  return id;
}

NodeId Lowering::number(const Syntax& syntax) {
  const std::vector<Syntax>& parts = syntax.operands;
  switch (syntax.form) {
    case Form::number:
      if (syntax.value.get_den() != 1) {
        throw InputError(messages::core::not_whole(quote(syntax.range)), syntax.range);
      }
      return tree_.add_constant(syntax.value.get_num(), syntax.range);
    case Form::variable: return variable(syntax);
    case Form::call: return call(syntax);
    case Form::sum:
    case Form::product: return folded(syntax);
    case Form::opposite: return opposite(number(parts[0]), syntax.range);
    case Form::power: return add(Op::power, {number(parts[0]), number(parts[1])}, syntax.range);
    case Form::remainder:
      if (parts[1].range.begin < parts[0].range.begin) {  // It is a fractional part, which no rule has.
        throw InputError(messages::core::not_whole(quote(syntax.range)), syntax.range);
      }
      return add(Op::modulo, {number(parts[0]), number(parts[1])}, syntax.range);
    case Form::absolute: return add(Op::absolute, {number(parts[0])}, syntax.range);
    case Form::floor:
    case Form::ceiling: return rounded(syntax);
    default: throw InputError(say::test_for_number(), syntax.range);
  }
}

NodeId Lowering::variable(const Syntax& syntax) {
  const std::string_view name = syntax.word.in(tree_.text);
  const auto found = std::find(names_.rbegin(), names_.rend(), name);
  if (found == names_.rend()) {
    NearestName nearest(name);
    std::ranges::for_each(names_, [&](const std::string& known) { nearest.offer(known); });
    const Message known = names_.empty() ? Message() : say::known_names(shortened(join(names_, ", ")));
    const bool is_slip = name.size() > 1 && !nearest.best().empty();
    throw InputError(say::unknown_name(shortened(name)) + (is_slip ? nearest.question() : known), syntax.word);
  }
  return tree_.add(
      {.op = Op::variable, .range = syntax.word, .variable = static_cast<std::size_t>(names_.rend() - found - 1)});
}

NodeId Lowering::call(const Syntax& syntax) {
  const std::string word = quote(syntax.word);
  const std::optional<Op> op = look_up(kFunctions, word);
  if (!op) {
    throw InputError(look_up(kSets, word) ? say::set_for_number(word)
                                          : say::unknown_function(word) + nearest_word({kFunctions, kSets}, word),
                     syntax.word);
  }
  const bool takes_one = op == Op::absolute || op == Op::root;
  if (takes_one != (syntax.operands.size() == 1)) {
    throw InputError((takes_one ? say::takes_one_number : say::takes_two_numbers)(word), syntax.range);
  }
  NodeId result = number(syntax.operands.front());
  for (const Syntax& next : std::span(syntax.operands).subspan(1)) {
    result = add(*op, {result, number(next)}, syntax.range);
  }
  return takes_one ? add(*op, {result}, syntax.range) : result;
}

/// Takes the terms of a sum, or the factors of a product, from left to right.
NodeId Lowering::folded(const Syntax& syntax) {
  const bool is_sum = syntax.form == Form::sum;
  NodeId left = number(syntax.operands.front());
  for (const Syntax& part : std::span(syntax.operands).subspan(1)) {
    // The opposite of `a - b` stands on the text of its operand, unlike that of `a + -b`.
    const bool is_inverse =
        is_sum ? part.form == Form::opposite && part.range == part.operands[0].range : part.form == Form::reciprocal;
    const NodeId right = number(is_inverse ? part.operands[0] : part);
    const SourceRange range =
        is_latex_fraction(syntax) ? syntax.range : SourceRange{syntax.operands.front().range.begin, part.range.end};
    if (!is_sum && !is_inverse) {
      refuse_lost_fraction(left, right, range);
      refuse_lost_fraction(right, left, range);
    }
    const Op op = is_sum ? (is_inverse ? Op::subtract : Op::add) : (is_inverse ? Op::divide : Op::multiply);
    left = add(op, {left, right}, range);
  }
  return left;
}

/// In `2/3 * n` the division, which rounds down, would lose the fraction.
void Lowering::refuse_lost_fraction(NodeId factor, NodeId other, SourceRange range) const {
  const Node& node = tree_[factor];
  if (node.op != Op::divide || std::ranges::binary_search(rounded_, factor)) {
    return;
  }
  const Node& above = tree_[node.operands[0]];
  const Node& below = tree_[node.operands[1]];
  if (above.op == Op::constant && below.op == Op::constant && below.value != 0 && above.value % below.value != 0) {
    const bool is_sum = tree_[other].op == Op::add || tree_[other].op == Op::subtract;
    const std::string times = is_sum ? "(" + quote(tree_[other].range) + ")" : quote(tree_[other].range);
    throw InputError(say::fraction_is_lost(quote(node.range), shortened(above.value.get_str()) + "*" + times + "/" +
                                                                  shortened(below.value.get_str())),
                     range);
  }
}

/// Lowers the integer part of one quotient, or its ceiling. Each division rounds down, so no other may be inside.
NodeId Lowering::rounded(const Syntax& syntax) {
  const Syntax& inside = syntax.operands.front();
  const std::size_t divisions =
      count_unrounded(inside, [](const Syntax& part) { return part.form == Form::reciprocal; });
  const NodeId id = number(inside);
  if (divisions > (tree_[id].op == Op::divide ? 1U : 0U)) {
    throw InputError(say::one_quotient(), syntax.range);
  }
  if (divisions == 0 || syntax.form == Form::floor) {
    rounded_.push_back(id);
    return id;
  }
  const std::vector<NodeId> parts = tree_[id].operands;
  return opposite(add(Op::divide, {opposite(parts[0], syntax.range), parts[1]}, syntax.range), syntax.range);
}

NodeId Lowering::test(const Syntax& syntax) {
  const std::vector<Syntax>& parts = syntax.operands;
  std::vector<NodeId> tests;
  switch (syntax.form) {
    case Form::divides: return add(Op::divides, {number(parts[0]), number(parts[1])}, syntax.range);
    case Form::member: return membership(syntax);
    case Form::kind: return kind(syntax);
    case Form::negation: return add(Op::negation, {test(parts[0])}, syntax.range);
    case Form::chain:
      for (std::size_t at = 0; at < syntax.signs.size(); ++at) {
        tests.push_back(link(parts[at], syntax.signs[at], parts[at + 1]));
      }
      return add(Op::all, std::move(tests), syntax.range);
    case Form::all:
    case Form::any:
      std::ranges::for_each(parts, [&](const Syntax& part) { tests.push_back(test(part)); });
      return add(syntax.form == Form::all ? Op::all : Op::any, std::move(tests), syntax.range);
    default: throw InputError(say::number_for_test(), syntax.range);
  }
}

/// `k = 1 mod 3` is a congruence, and a `\frac` is compared exactly.
NodeId Lowering::link(const Syntax& left, Sign sign, const Syntax& right) {
  const SourceRange range{left.range.begin, right.range.end};
  const auto is_literal = [](const Syntax& part) { return part.form == Form::number; };
  std::array<NodeId, 2> sides = {number(left), number(right)};
  if ((sign == Sign::equal || sign == Sign::unequal) && left.form != Form::remainder && right.is_bare_remainder() &&
      std::ranges::all_of(right.operands, is_literal)) {
    sides[0] = add(Op::modulo, {sides[0], tree_[sides[1]].operands[1]}, range);
  }
  const std::size_t fractions = count_unrounded(left, is_latex_fraction) + count_unrounded(right, is_latex_fraction);
  if (fractions > 0) {
    const std::size_t at = is_latex_fraction(left) ? 0 : 1;
    const Node quotient = tree_[sides.at(at)];
    if (fractions > 1 || !is_latex_fraction(at == 0 ? left : right) || quotient.op != Op::divide ||
        tree_[quotient.operands[1]].op != Op::constant || tree_[quotient.operands[1]].value <= 0) {
      throw InputError(say::fraction_in_test(), range);
    }
    NodeId& other = sides.at(1 - at);
    other = add(Op::multiply, {quotient.operands[1], other}, tree_[other].range);
    sides.at(at) = quotient.operands[0];
  }
  return compare(sign, sides[0], sides[1], range);
}

NodeId Lowering::compare(Sign sign, NodeId left, NodeId right, SourceRange range) {
  // `E in {...}` compares E with each member, so a short text could stand for a very long rule.
  compared_ += tree_[left].size + tree_[right].size;
  if (compared_ > kMostTokens) {
    throw LimitReached(Limit::size, say::too_many_comparisons(kMostTokens));
  }
  if (sign == Sign::greater || sign == Sign::less_equal) {
    std::swap(left, right);
  }
  const NodeId strict = add(sign == Sign::equal || sign == Sign::unequal ? Op::equal : Op::less, {left, right}, range);
  const bool is_negated = sign == Sign::unequal || sign == Sign::less_equal || sign == Sign::greater_equal;
  return is_negated ? add(Op::negation, {strict}, range) : strict;
}

NodeId Lowering::membership(const Syntax& syntax) {
  const SourceRange range = syntax.range;
  const NodeId item = number(syntax.operands[0]);
  const Node members = tree_[set(syntax.operands[1])];
  if (members.op == Op::digits) {
    return add(Op::is_digit_of, {item, members.operands[0]}, range);
  }
  if (members.op == Op::divisors) {
    const NodeId zero = tree_.add_constant(0);
    const NodeId multiple = members.operands[0];
    return add(Op::all,
               {compare(Sign::less, zero, item, range), compare(Sign::less, zero, multiple, range),
                add(Op::divides, {item, multiple}, range)},
               range);
  }
  std::vector<NodeId> choices;
  for (std::size_t end = 0; end < members.operands.size(); end += 2) {
    const NodeId low = members.operands[end];
    const NodeId high = members.operands[end + 1];
    choices.push_back(
        low == high
            ? compare(Sign::equal, item, low, range)
            : add(Op::all, {compare(Sign::less_equal, low, item, range), compare(Sign::less_equal, item, high, range)},
                  range));
  }
  return add(Op::any, std::move(choices), range);
}

NodeId Lowering::kind(const Syntax& syntax) {
  const std::string word = quote(syntax.word);
  const std::optional<Op> op = look_up(kKinds, word);
  if (!op) {
    throw InputError(messages::core_tokens::expected(say::a_kind(), word) + nearest_word({kKinds}, word), syntax.word);
  }
  std::vector<NodeId> operands;
  std::ranges::for_each(syntax.operands, [&](const Syntax& part) { operands.push_back(number(part)); });
  return add(*op, std::move(operands), syntax.range);
}

NodeId Lowering::set(const Syntax& syntax) {
  if (const std::optional<Op> op = look_up(kSets, syntax.word.in(tree_.text)); op && syntax.form == Form::call) {
    if (syntax.operands.size() > 1) {
      throw InputError(say::takes_one_number(quote(syntax.word)), syntax.range);
    }
    return add(*op, {number(syntax.operands[0])}, syntax.range);
  }
  if (syntax.form != Form::intervals) {
    number(syntax);  // A misspelt name says more than the message below.
    throw InputError(messages::core_tokens::expected(say::a_set(), quote(syntax.range)), syntax.range);
  }
  std::vector<NodeId> ends;
  for (std::size_t end = 0; end < syntax.operands.size(); ++end) {
    ends.push_back(end % 2 == 1 && syntax.signs[end] == Sign::equal ? ends.back() : number(syntax.operands[end]));
  }
  return add(Op::ranges, std::move(ends), syntax.range);
}

}  // namespace jugada::games
