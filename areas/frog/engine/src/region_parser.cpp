#include <algorithm>
#include <bit>
#include <utility>

#include "clauses.hpp"
#include "jugada/core/error.hpp"
#include "jugada/core/expression_parser.hpp"
#include "jugada/core/number.hpp"
#include "jugada/core/number_list.hpp"
#include "jugada/core/text.hpp"
#include "jugada/frog/notation.hpp"
#include "jugada/frog/parse.hpp"
#include "jugada/messages/core.hpp"
#include "jugada/messages/core_tokens.hpp"
#include "jugada/messages/frog.hpp"
#include "tokens.hpp"

namespace jugada::frog {
namespace {

namespace say = messages::frog;
using Form = Syntax::Form;

/// Numbers and conditions share one grammar, since a parenthesis may open either. Lowering checks which is which.
///
///     clauses = clause {("," | ";" | "and" | "or") clause}
///     clause  = {"not"} side {relation side}
///     side    = "±" product | sum
class RegionParser final : ExpressionParser {
 public:
  explicit RegionParser(Tokens& tokens) : ExpressionParser(tokens, Style::mathematics) {}

  Syntax read() && {
    Syntax condition = clauses();
    tokens_.expect_end();
    require_condition(condition, tokens_.text());
    return condition;
  }

 private:
  Clause::Link link() {
    const Clause::Link mark = tokens_.accept(Sign::comma)       ? Clause::Link::comma
                              : tokens_.accept(Sign::semicolon) ? Clause::Link::semicolon
                                                                : Clause::Link::none;
    if (tokens_.accept(Sign::and_word)) {
      return mark == Clause::Link::none    ? Clause::Link::and_word
             : mark == Clause::Link::comma ? Clause::Link::comma_and
                                           : mark;
    }
    if (tokens_.accept(Sign::or_word)) {
      return mark == Clause::Link::none ? Clause::Link::or_word : Clause::Link::comma_and_or;
    }
    return tokens_.at(Sign::end) && mark != Clause::Link::none ? Clause::Link::none : mark;
  }

  /// Reads a condition, one number, or the numbers of a point.
  Syntax clauses() {
    std::vector<Clause> list;
    Clause::Link before = Clause::Link::none;
    do {
      list.push_back(clause(before));
      before = link();
    } while (before != Clause::Link::none);
    const auto is_number = [](const Clause& clause) {
      return !clause.syntax.is_condition() && !clause.is_denied && clause.link <= Clause::Link::comma;
    };
    if (!std::ranges::all_of(list, is_number)) {
      return join_clauses(std::move(list), tokens_.text(), nodes_);
    }
    std::vector<Syntax> numbers(list.size());
    std::ranges::transform(list, numbers.begin(), [](Clause& clause) { return std::move(clause.syntax); });
    return numbers.size() == 1 ? std::move(numbers.front()) : make_syntax(Form::tuple, std::move(numbers));
  }

  Clause clause(Clause::Link before) {
    Clause result{.link = before, .follows_space = tokens_.peek().follows_space};
    for (std::size_t denials = 0; tokens_.at(Sign::not_word); ++denials) {
      if (denials == kMostNesting) {
        throw InputError(messages::core_tokens::too_deep(kMostNesting), tokens_.peek().range);
      }
      tokens_.take();
      result.is_denied = !result.is_denied;
    }
    if (at_divisibility()) {
      result.syntax = divisibility();
      return result;
    }
    const Token& first = tokens_.peek();
    std::vector<Syntax> sides;
    std::vector<Sign> signs;
    sides.push_back(side());
    while (is_relation(tokens_.peek().sign)) {
      signs.push_back(tokens_.take().sign);
      sides.push_back(signs.back() == Sign::in_word ? set() : side());
    }
    if (signs.empty()) {
      result.syntax = std::move(sides.front());
      return result;
    }
    if (std::ranges::search_n(signs, 2, Sign::unequal).begin() != signs.end()) {
      throw InputError(say::chain_of_unequals(), tokens_.since(first));
    }
    result.is_chain = !read_modulus(sides, signs);
    result.is_denied = result.is_denied != (!result.is_chain && signs.front() == Sign::unequal);
    result.syntax = make_syntax(result.is_chain ? Form::chain : Form::congruence, std::move(sides));
    result.syntax.signs = std::move(signs);
    return result;
  }

  /// Whether the clause is like `3 | x + y`: its one bar can close nothing, and it has no other relation.
  bool at_divisibility() const {
    if (!tokens_.at(Sign::number) || tokens_.peek(1).sign != Sign::bar) {
      return false;
    }
    for (std::size_t ahead = 2;; ++ahead) {
      const Sign sign = tokens_.peek(ahead).sign;
      if (sign == Sign::bar || sign == Sign::right_bar || is_relation(sign)) {
        return false;
      }
      if (sign == Sign::end || sign == Sign::comma || sign == Sign::semicolon || sign == Sign::and_word ||
          sign == Sign::or_word) {
        return true;
      }
    }
  }

  Syntax divisibility() {
    Syntax modulus = atom(true);
    const SourceRange bar = tokens_.take().range;
    std::vector<Syntax> sides;
    sides.push_back(sum());
    sides.push_back(make_number(0, bar));
    sides.push_back(std::move(modulus));
    return make_syntax(Form::congruence, std::move(sides));
  }

  /// Adds the modulus of a congruence as a third side. Returns whether the sides make one.
  bool read_modulus(std::vector<Syntax>& sides, const std::vector<Sign>& signs) {
    const bool has_sign = std::ranges::find(signs, Sign::congruent) != signs.end();
    const bool may_be =
        signs.size() == 1 && (has_sign || signs.front() == Sign::equal || signs.front() == Sign::unequal);
    if (const Token& word = tokens_.peek(); may_be && tokens_.accept(Sign::modulo)) {
      const bool is_bracketed = tokens_.text_of(word).starts_with('(');
      sides.push_back(is_bracketed ? sum() : atom(true));
      if (is_bracketed) {
        tokens_.expect(Sign::close, messages::core::quoted(")"));
      }
      return true;
    }
    const Syntax& right = sides.back();
    if (may_be && right.form == Form::remainder && sides.front().form != Form::remainder &&
        (has_sign || right.is_bare_remainder())) {
      // Nobody writes the number 1 as `1 mod 3`, and nobody writes a congruence with `%`.
      if (!has_sign && right.axes() != 0) {
        if (right.range.in(tokens_.text()).find('%') != std::string_view::npos) {
          return false;
        }
        const std::string left = tokens_.quote({sides.front().range.begin, right.range.begin});
        refuse({sides.front().range.begin, right.range.end},
               left + tokens_.quote(right.operands.front().range) + " (mod " +
                   tokens_.quote(right.operands.back().range) + ")",
               left + "(" + tokens_.quote(right.range) + ")");
      }
      std::vector<Syntax> parts = std::move(sides.back().operands);
      sides.back() = std::move(parts.front());
      sides.push_back(std::move(parts.back()));
      return true;
    }
    if (has_sign) {
      tokens_.fail(say::a_modulus());
    }
    return false;
  }

  Syntax side() { return tokens_.accept(Sign::plus_minus) ? make_syntax(Form::either_sign, product()) : sum(); }

  /// Reads `ℤ`, `ℤ^+`, `ℤ^2`, `[1, 5)`, `1..5` or `{1, 2, ..., 5}`.
  Syntax set() {
    const Token& first = tokens_.peek();
    Syntax result{.form = Form::intervals};
    if (tokens_.accept(Sign::integers)) {
      result.form = Form::integers;
      if (tokens_.accept(Sign::caret)) {
        const Token& opener = tokens_.peek();
        const bool has_braces = tokens_.accept(Sign::open_brace);
        if (tokens_.accept(Sign::plus)) {
          result.signs = {Sign::greater};
        } else {
          tokens_.expect(Sign::number, messages::core_tokens::a_number());
        }
        if (has_braces) {
          tokens_.close(opener);
        }
      }
    } else if (tokens_.accept(Sign::open_brace)) {
      for (const Stretch& stretch : read_list(tokens_, Commas::plain)) {
        add_members(stretch, result);
      }
      if (result.operands.empty()) {
        tokens_.fail(messages::core_tokens::a_number());
      }
      tokens_.close(first);
    } else if (tokens_.accept(Sign::open) || tokens_.accept(Sign::open_square)) {
      result.operands.push_back(sum());
      tokens_.expect(Sign::comma, messages::core_tokens::a_comma());
      result.operands.push_back(sum());
      const bool is_open_above = tokens_.accept(Sign::close);
      if (!is_open_above) {
        tokens_.expect(Sign::close_square, messages::core::quoted("]"));
      }
      result.signs = {first.sign == Sign::open ? Sign::less : Sign::less_equal,
                      is_open_above ? Sign::less : Sign::less_equal};
    } else {
      result.operands.push_back(sum());
      tokens_.expect(Sign::dots, messages::core::quoted(".."));
      result.operands.push_back(sum());
      result.signs = {Sign::less_equal, Sign::less_equal};
    }
    result.range = tokens_.since(first);
    return result;
  }

  void add_members(const Stretch& stretch, Syntax& set) {
    const auto add = [&](const Int& low, const Int& high) {
      for (const int sign : {1, -1}) {
        if (sign > 0 || stretch.has_both_signs) {
          tokens_.charge(high);
          set.operands.push_back(make_number(sign > 0 ? low : Int(-high), stretch.range));
          set.operands.push_back(make_number(sign > 0 ? high : Int(-low), stretch.range));
          set.signs.resize(set.operands.size(), low == high ? Sign::equal : Sign::less_equal);
        }
      }
    };
    if (stretch.step == 1) {
      add(stretch.first, stretch.last);
      return;
    }
    for (Int member = stretch.first; member != stretch.last + stretch.step; member += stretch.step) {
      if (set.operands.size() > kMostTokens) {
        throw LimitReached(Limit::size, messages::core_tokens::too_many_tokens(kMostTokens));
      }
      add(member, member);
    }
  }

  Syntax enclosed() override { return clauses(); }

  /// After an operand, a bar closes if one is open.
  bool starts_bare_factor(Sign sign) const {
    return sign == Sign::name || sign == Sign::parameter || is_opener(sign) || sign == Sign::left_bar ||
           (sign == Sign::bar && !is_within_bars()) || is_function(sign) || sign == Sign::fraction ||
           sign == Sign::open_floor || sign == Sign::open_ceiling;
  }

  /// In `0 < x y z < 9` the `y` may be a factor, or the Spanish "and", so that is refused.
  bool at_bare_factor() const override {
    const Token& word = tokens_.peek();
    const Token& next = tokens_.peek(1);
    const bool starts_operand = next.sign == Sign::number || next.sign == Sign::not_word ||
                                starts_bare_factor(next.sign) ||
                                (next.sign == Sign::minus && !tokens_.peek(2).follows_space);
    if (word.sign == Sign::name && word.follows_space && next.follows_space && starts_operand &&
        to_lower(tokens_.text_of(word)) == "y") {
      throw InputError(say::y_is_a_variable(), word.range);
    }
    return starts_bare_factor(word.sign);
  }

  Syntax own_operand() override {
    if (tokens_.at(Sign::name)) {
      return {.form = Form::variable, .axis = axis_of(tokens_.text_of(tokens_.take()))};
    }
    if (tokens_.accept(Sign::parameter)) {
      return {.form = Form::parameter};
    }
    if (!is_function(tokens_.peek().sign)) {
      tokens_.fail(messages::core_tokens::an_operand());
    }
    return function();
  }

  Syntax function() {
    const Sign name = tokens_.take().sign;
    if (name == Sign::root) {
      const Tokens::Level level(tokens_);
      if (tokens_.at(Sign::open_square)) {
        tokens_.fail(say::an_argument());
      }
      return make_syntax(Form::root, atom(true));
    }
    if (!is_opener(tokens_.peek().sign)) {
      tokens_.fail(say::an_argument());
    }
    if (name == Sign::maximum || name == Sign::minimum) {
      return make_syntax(name == Sign::maximum ? Form::maximum : Form::minimum, bracketed(true));
    }
    const Form rounding = name == Sign::floor ? Form::floor : Form::ceiling;
    return make_syntax(name == Sign::absolute ? Form::absolute : rounding, bracketed(false));
  }

  std::size_t nodes_ = 0;
};

}  // namespace

Syntax parse_syntax(std::string_view text) {
  Tokens tokens = tokenize_region(text);
  return RegionParser(tokens).read();
}

Int parse_number(std::string_view text) { return parse_integer(text); }

Region parse_region(std::string_view text, std::optional<std::size_t> dimension) {
  Region region{lower(parse_syntax(text), text)};
  const std::size_t axes = dimension.value_or(kMostDimensions);
  if (const Expression* beyond = region.condition.find(Expression::Kind::variable, axes)) {
    throw InputError(say::variable_beyond(shortened(beyond->range.in(text)), axes), beyond->range);
  }
  return region;
}

Message region_as_read(std::string_view text, std::size_t dimension) {
  const Syntax condition = parse_syntax(text);
  // A variable that cancels, as in `z^0`, may lie beyond the dimension.
  const auto named = static_cast<std::size_t>(std::bit_width(condition.axes()));
  return condition_text(condition, variable_names(std::max(dimension, named), false));
}

}  // namespace jugada::frog
