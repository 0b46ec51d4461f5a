#include "notation/expression_parser.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "jugada/core/error.hpp"
#include "jugada/core/nearest.hpp"
#include "jugada/core/number_list.hpp"
#include "jugada/core/text.hpp"
#include "jugada/messages/core_tokens.hpp"
#include "jugada/messages/games.hpp"

namespace jugada::games {
namespace {

namespace say = messages::games;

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

}  // namespace

ExpressionParser::ExpressionParser(std::string_view text) : Tokens(tokenize(text)), tree{.text = std::string(text)} {}

bool ExpressionParser::accept_word(std::initializer_list<std::string_view> spellings) {
  return std::ranges::find(spellings, to_lower(text_of(peek()))) != spellings.end() && accept(Sign::name);
}

NodeId ExpressionParser::add(Op op, std::vector<NodeId> operands, const Token& first) {
  const NodeId id = tree.add(op, std::move(operands), since(first));
  if (tree[id].depth > kMostNesting) {
    throw InputError(messages::core_tokens::too_deep(kMostNesting), tree[id].range);
  }
  return id;
}

NodeId ExpressionParser::as_number(NodeId id) const {
  if (is_test(tree[id].op)) {
    throw InputError(say::test_for_number(), tree[id].range);
  }
  return id;
}

NodeId ExpressionParser::as_test(NodeId id) const {
  if (!is_test(tree[id].op)) {
    throw InputError(say::number_for_test(), tree[id].range);
  }
  return id;
}

void ExpressionParser::resolve(std::size_t first, std::size_t last, const std::vector<std::string>& names) {
  for (Node& node : std::span(tree.nodes).subspan(first, last - first)) {
    if (node.op != Op::variable) {
      continue;
    }
    const std::string_view name = node.range.in(tree.text);
    const auto found = std::find(names.rbegin(), names.rend(), name);
    if (found == names.rend()) {
      NearestName nearest(name);
      std::ranges::for_each(names, [&](const std::string& known) { nearest.offer(known); });
      const Message known = names.empty() ? Message() : say::known_names(shortened(join(names, ", ")));
      const bool is_slip = name.size() > 1 && !nearest.best().empty();
      throw InputError(say::unknown_name(shortened(name)) + (is_slip ? nearest.question() : known), node.range);
    }
    node.variable = names.rend() - found - 1;
  }
}

NodeId ExpressionParser::sum() { return as_number(terms()); }

NodeId ExpressionParser::test() { return as_test(joined(Op::any)); }

NodeId ExpressionParser::set() {
  const Token& first = peek();
  if (const std::optional<Op> op = look_up(kSets, text_of(first)); op && peek(1).sign == Sign::open) {
    take();
    const Token& opener = take();
    const NodeId number = sum();
    close(opener);
    return add(*op, {number}, first);
  }
  std::vector<NodeId> ends;
  if (accept(Sign::open_brace)) {
    do {
      if (at(Sign::dots) && !ends.empty()) {
        add_progression(ends);
      } else {
        add_members(ends);
      }
    } while (accept(Sign::comma));
    close(first);
  } else {
    if (at(Sign::open_square)) {
      fail(say::a_set());
    }
    const Node start = tree[ends.emplace_back(sum())];
    if (accept(Sign::dots)) {
      ends.push_back(sum());
    } else if (start.op == Op::subtract && tree[start.operands.front()].op == Op::constant &&
               first.sign == Sign::number) {
      ends = start.operands;  // A number cannot stand here, so `1-n` is a range.
    } else {
      throw InputError(messages::core_tokens::expected(say::a_set(), quote(since(first))), since(first));
    }
  }
  return add(Op::ranges, std::move(ends), first);
}

std::optional<Int> ExpressionParser::constant_of(NodeId id) const {
  return tree[id].op == Op::constant ? std::optional(tree[id].value) : std::nullopt;
}

/// Reads one number of a set, or one range. Nobody writes -5 as `1-6`.
void ExpressionParser::add_members(std::vector<NodeId>& ends) {
  const bool starts_with_number = at(Sign::number);
  const NodeId low = sum();
  if (accept(Sign::dots)) {
    ends.insert(ends.end(), {low, sum()});
    return;
  }
  const std::vector<NodeId>& parts = tree[low].operands;
  const bool is_range = starts_with_number && tree[low].op == Op::subtract && constant_of(parts[0]) &&
                        constant_of(parts[0]) < constant_of(parts[1]);
  ends.insert(ends.end(), {is_range ? parts[0] : low, is_range ? parts[1] : low});
}

/// Reads the `..., n` of `{1, 2, ..., n}`. A step other than 1 needs a constant at the end.
void ExpressionParser::add_progression(std::vector<NodeId>& ends) {
  const Token& dots = take();
  accept(Sign::comma);
  const NodeId last = sum();
  const std::size_t known = ends.size() / 2;
  const auto member = [&](std::size_t back) { return constant_of(ends[ends.size() - 2 * back + 1]); };
  const auto step_at = [&](std::size_t back) {
    return member(back) && member(back + 1) ? Int(*member(back) - *member(back + 1)) : Int(0);
  };
  const Int step = known > 1 ? step_at(1) : Int(1);
  const std::optional<Int> end = constant_of(last);
  if ((tree[ends.back()].op == Op::power && tree[last].op == Op::power) ||
      (known == 2 && step > 1 && end && may_list_powers(*member(2), *member(1), *end))) {
    throw InputError(messages::core_tokens::doubtful_progression(), since(dots));
  }
  if (step <= 0 || (known > 2 && step_at(2) != step) ||
      (step > 1 && (!end || *end <= *member(1) || (*end - *member(1)) % step != 0))) {
    throw InputError(messages::core_tokens::no_progression(), since(dots));
  }
  if (step == 1) {
    // The numbers before the dots only show the pattern: with n = 1, the set is {1}.
    const std::size_t start = ends.size() - 2 * std::min<std::size_t>(known, 3);
    ends.resize(start + 1);
    ends.push_back(last);
    return;
  }
  for (Int next = *member(1) + step; next <= *end; next += step) {
    if (tree.nodes.size() > kMostTokens) {
      throw LimitReached(Limit::size, messages::core_tokens::too_many_tokens(kMostTokens));
    }
    charge(next);
    ends.insert(ends.end(), 2, tree.add_constant(next, since(dots)));
  }
}

NodeId ExpressionParser::joined(Op op) {
  const Token& first = peek();
  std::vector<NodeId> parts;
  do {
    parts.push_back(op == Op::any ? joined(Op::all) : negated());
  } while (op == Op::any ? accept(Sign::or_word) || accept_word({"o"}) : accept(Sign::and_word) || accept_word({"y"}));
  if (parts.size() == 1) {
    return parts.front();
  }
  std::ranges::for_each(parts, [this](NodeId part) { as_test(part); });
  return add(op, std::move(parts), first);
}

NodeId ExpressionParser::negated() {
  const Token& first = peek();
  if (!accept(Sign::not_word)) {
    return comparison();
  }
  const Level level(*this);
  return add(Op::negation, {as_test(negated())}, first);
}

NodeId ExpressionParser::comparison() {
  const Token& first = peek();
  NodeId left = terms();
  if (accept(Sign::bar)) {
    return add(Op::divides, {as_number(left), sum()}, first);
  }
  if (at(Sign::not_word) || at(Sign::in_word) || at(Sign::is_word)) {
    // Spanish puts the "no" before the verb, and English after it.
    bool is_negated = accept(Sign::not_word);
    const bool is_a_kind = accept(Sign::is_word);
    is_negated = is_negated || (is_a_kind && accept(Sign::not_word));
    const NodeId holds = is_a_kind ? kind(as_number(left), first) : membership(as_number(left), first);
    return is_negated ? add(Op::negation, {holds}, first) : holds;
  }
  std::vector<NodeId> links;
  while (is_comparison(peek().sign)) {
    const Sign sign = take().sign;
    const NodeId right = sum();
    links.push_back(compare_as_typed(sign, as_number(left), right, first));
    left = right;
  }
  return links.empty() ? left : add(Op::all, std::move(links), first);
}

/// Whether the text ends with a remainder such as `1 mod 3`, which nobody writes for the number 1.
bool ExpressionParser::is_bare_congruence(NodeId id, const Token& first) const {
  const Node& node = tree[id];
  return node.op == Op::modulo && constant_of(node.operands[0]) && constant_of(node.operands[1]) &&
         node.range.end == since(first).end;
}

/// Whether it was written with `\frac`, and with no integer part around it.
bool ExpressionParser::is_fraction(NodeId id) const {
  return tree[id].op == Op::divide && !rounded_.contains(id) && tree[id].range.in(tree.text).starts_with('\\') &&
         tree[id].range.begin < tree[tree[id].operands[0]].range.begin;
}

bool ExpressionParser::holds_fraction(NodeId id) const {
  return is_fraction(id) || (!rounded_.contains(id) && std::ranges::any_of(tree[id].operands, [this](NodeId operand) {
           return holds_fraction(operand);
         }));
}

/// `k = 1 mod 3` is a congruence, and a `\frac` is compared exactly.
NodeId ExpressionParser::compare_as_typed(Sign sign, NodeId left, NodeId right, const Token& first) {
  if ((sign == Sign::equal || sign == Sign::unequal) && tree[left].op != Op::modulo &&
      is_bare_congruence(right, first)) {
    left = add(Op::modulo, {left, tree[right].operands[1]}, first);
  }
  for (const auto& [side, other] : {std::pair{&left, &right}, std::pair{&right, &left}}) {
    const Node node = tree[*side];
    if (is_fraction(*side) && constant_of(node.operands[1]) > Int(0) && !holds_fraction(*other)) {
      *other = tree.add(Op::multiply, {node.operands[1], *other}, tree[*other].range);
      *side = node.operands[0];
    }
  }
  const NodeId holds = compare(sign, left, right, first);
  if (holds_fraction(left) || holds_fraction(right)) {
    throw InputError(say::fraction_in_test(), since(first));
  }
  return holds;
}

NodeId ExpressionParser::compare(Sign sign, NodeId left, NodeId right, const Token& first) {
  // `E in {...}` compares E with each member, so a short text could stand for a very long rule.
  compared_ += tree[left].size + tree[right].size;
  if (compared_ > kMostTokens) {
    throw LimitReached(Limit::size, say::too_many_comparisons(kMostTokens));
  }
  if (sign == Sign::greater || sign == Sign::less_equal) {
    std::swap(left, right);
  }
  const NodeId strict = add(sign == Sign::equal || sign == Sign::unequal ? Op::equal : Op::less, {left, right}, first);
  const bool is_negated = sign == Sign::unequal || sign == Sign::less_equal || sign == Sign::greater_equal;
  return is_negated ? add(Op::negation, {strict}, first) : strict;
}

NodeId ExpressionParser::membership(NodeId number, const Token& first) {
  expect(Sign::in_word, say::the_word_in());
  const Node members = tree[set()];
  if (members.op == Op::digits) {
    return add(Op::is_digit_of, {number, members.operands[0]}, first);
  }
  if (members.op == Op::divisors) {
    const NodeId zero = tree.add_constant(0);
    const NodeId multiple = members.operands[0];
    return add(Op::all,
               {compare(Sign::less, zero, number, first), compare(Sign::less, zero, multiple, first),
                add(Op::divides, {number, multiple}, first)},
               first);
  }
  std::vector<NodeId> choices;
  for (std::size_t end = 0; end < members.operands.size(); end += 2) {
    const NodeId low = members.operands[end];
    const NodeId high = members.operands[end + 1];
    choices.push_back(low == high ? compare(Sign::equal, number, low, first)
                                  : add(Op::all,
                                        {compare(Sign::less_equal, low, number, first),
                                         compare(Sign::less_equal, number, high, first)},
                                        first));
  }
  return add(Op::any, std::move(choices), first);
}

NodeId ExpressionParser::kind(NodeId number, const Token& first) {
  const Token& word = expect(Sign::name, say::a_kind());
  const std::optional<Op> op = look_up(kKinds, text_of(word));
  if (!op) {
    throw InputError(messages::core_tokens::expected(say::a_kind(), shortened(text_of(word))) +
                         nearest_word({kKinds}, text_of(word)),
                     word.range);
  }
  if (op != Op::is_power) {
    return add(*op, {number}, first);
  }
  if (!accept_word({"of", "de"})) {
    fail(say::the_word_of());
  }
  return add(Op::is_power, {number, sum()}, first);
}

NodeId ExpressionParser::terms() {
  const Token& first = peek();
  NodeId left = factors();
  while (at(Sign::plus) || at(Sign::minus)) {
    const Op op = take().sign == Sign::plus ? Op::add : Op::subtract;
    const NodeId term = as_number(factors());
    if (is_bare_congruence(term, first)) {
      const Node& node = tree[term];
      const std::string sum = quote({first.range.begin, tree[node.operands[0]].range.end});
      throw InputError(messages::core_tokens::two_readings(
                           quote(since(first)), "(" + sum + ") mod " + quote(tree[node.operands[1]].range),
                           quote({first.range.begin, node.range.begin}) + "(" + quote(node.range) + ")"),
                       since(first));
    }
    left = add(op, {as_number(left), term}, first);
  }
  return left;
}

NodeId ExpressionParser::factors() {
  const Token& first = peek();
  NodeId left = signed_power();
  while (at(Sign::times) || at(Sign::over) || at(Sign::percent)) {
    const Sign sign = take().sign;
    const Op op = sign == Sign::times ? Op::multiply : sign == Sign::over ? Op::divide : Op::modulo;
    const NodeId right = as_number(signed_power());
    if (op == Op::multiply) {
      refuse_lost_fraction(left, right, first);
      refuse_lost_fraction(right, left, first);
    }
    left = add(op, {as_number(left), right}, first);
    loose_divisions_ += op == Op::divide ? 1 : 0;
    if (op != Op::multiply && at(Sign::times) && text_of(peek()).empty()) {
      refuse_doubtful_quotient(left, first);
    }
  }
  return left;
}

/// In `2/3 * n` the division, which rounds down, would lose the fraction.
void ExpressionParser::refuse_lost_fraction(NodeId factor, NodeId other, const Token& first) const {
  const Node& node = tree[factor];
  if (node.op != Op::divide || rounded_.contains(factor)) {
    return;
  }
  const std::optional<Int> above = constant_of(node.operands[0]);
  const std::optional<Int> below = constant_of(node.operands[1]);
  if (above && below && *below != 0 && *above % *below != 0) {
    const bool is_sum = tree[other].op == Op::add || tree[other].op == Op::subtract;
    const std::string times = is_sum ? "(" + quote(tree[other].range) + ")" : quote(tree[other].range);
    throw InputError(say::fraction_is_lost(quote(node.range), shortened(above->get_str()) + "*" + times + "/" +
                                                                  shortened(below->get_str())),
                     since(first));
  }
}

/// In `n/2k` the k may divide too.
void ExpressionParser::refuse_doubtful_quotient(NodeId quotient, const Token& first) {
  const Node node = tree[quotient];
  const bool is_constant = node.op == Op::divide && constant_of(node.operands[0]) && constant_of(node.operands[1]);
  const SourceRange divisor = tree[node.operands[1]].range;
  take();
  const Token& next = peek();
  signed_power();
  const std::string factor = quote(since(next));
  const std::string apart = is_constant ? quote(tree[node.operands[0]].range) + "*" + factor + "/" + quote(divisor)
                                        : "(" + quote(node.range) + ")*" + factor;
  const std::string together = quote({node.range.begin, divisor.begin}) + "(" + quote(divisor) + "*" + factor + ")";
  throw InputError(messages::core_tokens::two_readings(quote(since(first)), together, apart), since(first));
}

NodeId ExpressionParser::signed_power() {
  const Token& first = peek();
  const Level level(*this);
  if (accept(Sign::minus)) {
    return add(Op::subtract, {tree.add_constant(0), as_number(signed_power())}, first);
  }
  const NodeId base = atom();
  if (!accept(Sign::caret)) {
    return base;
  }
  return add(Op::power, {as_number(base), as_number(at(Sign::open_brace) ? argument() : signed_power())}, first);
}

/// An argument of LaTeX, whose braces only group.
NodeId ExpressionParser::argument() {
  const Token& first = peek();
  const Level level(*this);
  if (!accept(Sign::open_brace)) {
    return as_number(atom());
  }
  const NodeId inner = sum();
  close(first);
  return inner;
}

/// The integer part of one quotient, or its ceiling. Each division rounds down by itself, so no other may be inside.
NodeId ExpressionParser::rounded() {
  const Token& opener = take();
  const std::size_t outer_divisions = std::exchange(loose_divisions_, 0);
  const NodeId inner = sum();
  close(opener);
  const std::size_t divisions = std::exchange(loose_divisions_, outer_divisions);
  if (divisions > (tree[inner].op == Op::divide ? 1U : 0U)) {
    throw InputError(say::one_quotient(), since(opener));
  }
  if (divisions == 0 || opener.sign != Sign::open_ceiling) {
    rounded_.insert(inner);
    return inner;
  }
  const auto opposite = [&](NodeId number) { return add(Op::subtract, {tree.add_constant(0), number}, opener); };
  const std::vector<NodeId> parts = tree[inner].operands;
  const NodeId ceiling = opposite(add(Op::divide, {opposite(parts[0]), parts[1]}, opener));
  rounded_.insert(ceiling);
  return ceiling;
}

NodeId ExpressionParser::atom() {
  const Token& first = peek();
  if (accept(Sign::number)) {
    return tree.add_constant(first.value.get_num(), first.range);
  }
  if (accept(Sign::open)) {
    const NodeId inner = joined(Op::any);
    close(first);
    return inner;
  }
  if (accept(Sign::fraction)) {
    ++loose_divisions_;
    return add(Op::divide, {argument(), argument()}, first);
  }
  if (at(Sign::open_square) || at(Sign::open_floor) || at(Sign::open_ceiling)) {
    return rounded();
  }
  if (at(Sign::name) && peek(1).sign == Sign::open) {
    return call();
  }
  expect(Sign::name, messages::core_tokens::an_operand());
  return add(Op::variable, {}, first);
}

NodeId ExpressionParser::call() {
  const Token& name = take();
  const Token& opener = take();
  const std::string word = shortened(text_of(name));
  const std::optional<Op> op = look_up(kFunctions, word);
  if (!op) {
    throw InputError(look_up(kSets, word) ? say::set_for_number(word)
                                          : say::unknown_function(word) + nearest_word({kFunctions, kSets}, word),
                     name.range);
  }
  std::vector<NodeId> arguments;
  do {
    arguments.push_back(sum());
  } while (accept(Sign::comma));
  close(opener);
  if (op == Op::absolute || op == Op::root) {
    if (arguments.size() > 1) {
      throw InputError(say::takes_one_number(word), since(name));
    }
    return add(*op, std::move(arguments), name);
  }
  if (arguments.size() < 2) {
    throw InputError(say::takes_two_numbers(word), since(name));
  }
  NodeId result = arguments.front();
  for (const NodeId next : std::span(arguments).subspan(1)) {
    result = add(*op, {result, next}, name);
  }
  return result;
}

}  // namespace jugada::games
