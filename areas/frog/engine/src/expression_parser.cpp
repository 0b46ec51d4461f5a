#include <algorithm>
#include <bit>
#include <utility>

#include "clauses.hpp"
#include "jugada/core/error.hpp"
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
///     clauses = clause {("," | ";" | "and" | "or") clause}    product = signed {("*" | "/" | "mod") signed | signed}
///     clause  = {"not"} side {relation side}                  signed  = ("+" | "-") signed | atom ["^" signed]
///     side    = ["±"] sum                                     sum     = product {("+" | "-") product}
class ExpressionParser {
 public:
  explicit ExpressionParser(std::string_view text) : tokens_(tokenize_region(text)) {}

  Syntax read() && {
    Syntax condition = clauses();
    tokens_.expect_end();
    require_condition(condition, tokens_.text());
    return condition;
  }

 private:
  [[noreturn]] void refuse(SourceRange range, const std::string& first, const std::string& second) const {
    throw InputError(messages::core_tokens::two_readings(tokens_.quote(range), first, second), range);
  }

  static Syntax literal(const Rational& value, SourceRange range) {
    return {.form = Form::number, .range = range, .value = value};
  }

  Clause::Link link() {
    using Link = Clause::Link;
    const Link mark = tokens_.accept(Sign::comma)       ? Link::comma
                      : tokens_.accept(Sign::semicolon) ? Link::semicolon
                                                        : Link::none;
    if (tokens_.accept(Sign::and_word)) {
      return mark == Link::none ? Link::and_word : mark == Link::comma ? Link::comma_and : mark;
    }
    if (tokens_.accept(Sign::or_word)) {
      return mark == Link::none ? Link::or_word : Link::comma_and_or;
    }
    return tokens_.at(Sign::end) && mark != Link::none ? Link::none : mark;
  }

  /// A condition, one number, or the numbers of a point.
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
    Syntax modulus = atom();
    const SourceRange bar = tokens_.take().range;
    std::vector<Syntax> sides;
    sides.push_back(sum());
    sides.push_back(literal(0, bar));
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
      sides.push_back(is_bracketed ? sum() : atom());
      if (is_bracketed) {
        tokens_.expect(Sign::close, messages::core::quoted(")"));
      }
      return true;
    }
    const Syntax& right = sides.back();
    if (may_be && right.form == Form::remainder && sides.front().form != Form::remainder &&
        (has_sign || right.range.end == right.operands.back().range.end)) {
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
          set.operands.push_back(literal(sign > 0 ? low : Int(-high), stretch.range));
          set.operands.push_back(literal(sign > 0 ? high : Int(-low), stretch.range));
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

  Syntax sum() {
    std::vector<Syntax> terms;
    terms.push_back(product());
    while (tokens_.at(Sign::plus) || tokens_.at(Sign::minus)) {
      const bool subtracts = tokens_.take().sign == Sign::minus;
      Syntax term = product();
      if (term.form == Form::remainder && terms.front().form != Form::remainder &&
          term.range.end == term.operands.back().range.end) {
        const SourceRange range{terms.front().range.begin, term.range.end};
        refuse(range,
               "(" + tokens_.quote({range.begin, term.operands.front().range.end}) + ") mod " +
                   tokens_.quote(term.operands.back().range),
               tokens_.quote({range.begin, term.range.begin}) + "(" + tokens_.quote(term.range) + ")");
      }
      terms.push_back(subtracts ? make_syntax(Form::opposite, std::move(term)) : std::move(term));
    }
    return terms.size() == 1 ? std::move(terms.front()) : make_syntax(Form::sum, std::move(terms));
  }

  /// Whether a factor comes with no sign before it, as in `2x`. After an operand, a bar closes if one is open.
  bool starts_bare_factor(Sign sign) const {
    return sign == Sign::name || sign == Sign::parameter || is_opener(sign) || sign == Sign::left_bar ||
           (sign == Sign::bar && open_bars_ == 0) || is_function(sign) || sign == Sign::fraction ||
           sign == Sign::open_floor || sign == Sign::open_ceiling;
  }

  /// In `0 < x y z < 9` the `y` may be a factor, or the Spanish "and".
  void refuse_conjunction() const {
    const Token& word = tokens_.peek();
    const Token& next = tokens_.peek(1);
    const bool starts_operand = next.sign == Sign::number || next.sign == Sign::not_word ||
                                starts_bare_factor(next.sign) ||
                                (next.sign == Sign::minus && !tokens_.peek(2).follows_space);
    if (word.sign == Sign::name && word.follows_space && next.follows_space && starts_operand &&
        to_lower(tokens_.text_of(word)) == "y") {
      throw InputError(say::y_is_a_variable(), word.range);
    }
  }

  /// Reads the factors that touch a divisor, as in `x/2y`, which leaves it open whether they divide too.
  void refuse_factor_of_divisor(const Token& first, const Syntax& divisor) {
    if (!starts_bare_factor(tokens_.peek().sign) || tokens_.peek().follows_space) {
      return;
    }
    while (starts_bare_factor(tokens_.peek().sign) && !tokens_.peek().follows_space) {
      signed_power();
    }
    const SourceRange range = tokens_.since(first);
    refuse(
        range,
        tokens_.quote({range.begin, divisor.range.begin}) + "(" + tokens_.quote({divisor.range.begin, range.end}) + ")",
        "(" + tokens_.quote({range.begin, divisor.range.end}) + ")" + tokens_.quote({divisor.range.end, range.end}));
  }

  Syntax product() {
    const Token& first = tokens_.peek();
    std::vector<Syntax> factors;
    factors.push_back(signed_power());
    while (tokens_.at(Sign::times) || tokens_.at(Sign::over) || starts_bare_factor(tokens_.peek().sign)) {
      refuse_conjunction();
      if (tokens_.accept(Sign::over)) {
        factors.push_back(make_syntax(Form::reciprocal, signed_power()));
        refuse_factor_of_divisor(first, factors.back());
      } else {
        tokens_.accept(Sign::times);
        factors.push_back(signed_power());
      }
    }
    if (factors.size() > 1) {
      std::ranges::for_each(factors, [this](const Syntax& factor) { refuse_doubtful_brackets(factor); });
    }
    Syntax whole = factors.size() == 1 ? std::move(factors.front()) : make_syntax(Form::product, std::move(factors));
    return tokens_.accept(Sign::percent) ? make_syntax(Form::remainder, std::move(whole), signed_power())
                                         : std::move(whole);
  }

  /// A sum that is multiplied needs some bracket, so in `6[x/2 + y/3]` the square one may only group.
  void refuse_doubtful_brackets(const Syntax& factor) const {
    const Syntax& base = factor.form == Form::power ? factor.operands.front() : factor;
    if (base.form == Form::floor && base.operands.front().form == Form::sum &&
        base.range.in(tokens_.text()).starts_with('[')) {
      const std::string inside = tokens_.quote(base.operands.front().range);
      refuse(base.range, "floor(" + inside + ")", "(" + inside + ")");
    }
  }

  Syntax signed_power(bool is_exponent = false) {
    const Tokens::Level level(tokens_);
    const Token& first = tokens_.peek();
    Syntax result;
    if (tokens_.accept(Sign::plus) || tokens_.accept(Sign::minus)) {
      result = signed_power(is_exponent);
      if (first.sign == Sign::minus) {
        result = make_syntax(Form::opposite, std::move(result));
      }
    } else {
      const std::optional<Rational> mixed = is_exponent ? std::nullopt : read_mixed_number(tokens_);
      result = mixed ? literal(*mixed, tokens_.since(first)) : atom(is_exponent);
      if (tokens_.accept(Sign::caret)) {
        result = make_syntax(Form::power, std::move(result), signed_power(true));
        refuse_doubtful_brackets(result);
      }
    }
    result.range = tokens_.since(first);
    return result;
  }

  /// The braces of an `is_argument` of LaTeX only group.
  Syntax atom(bool is_argument = true) {
    const Token& first = tokens_.peek();
    Syntax result;
    switch (first.sign) {
      case Sign::number: result = literal(tokens_.take().value, {}); break;
      case Sign::name: result = {.form = Form::variable, .axis = axis_of(tokens_.text_of(tokens_.take()))}; break;
      case Sign::parameter:
        tokens_.take();
        result = {.form = Form::parameter};
        break;
      case Sign::open:
      case Sign::open_square:
      case Sign::open_brace: result = group(is_argument); break;
      case Sign::open_floor: result = make_syntax(Form::floor, bracketed(false)); break;
      case Sign::open_ceiling: result = make_syntax(Form::ceiling, bracketed(false)); break;
      case Sign::fraction: result = fraction(); break;
      case Sign::bar:
      case Sign::left_bar: result = barred(); break;
      default:
        if (!is_function(first.sign)) {
          tokens_.fail(messages::core_tokens::an_operand());
        }
        result = function();
    }
    result.range = tokens_.since(first);
    return result;
  }

  Syntax fraction() {
    const Tokens::Level level(tokens_);
    tokens_.take();
    Syntax above = atom();
    return make_syntax(Form::product, std::move(above), make_syntax(Form::reciprocal, atom()));
  }

  /// Around a number that need not be an integer, `[ ]` is the integer part and `\{ \}` the fractional part.
  Syntax group(bool is_argument) {
    const Token& opener = tokens_.take();
    const int open_bars = std::exchange(open_bars_, 0);
    Syntax inside = clauses();
    open_bars_ = open_bars;
    tokens_.close(opener);
    if (opener.sign == Sign::open || inside.form >= Form::tuple || inside.is_whole()) {
      return inside;
    }
    if (opener.sign == Sign::open_square) {
      return make_syntax(Form::floor, std::move(inside));
    }
    if (tokens_.text_of(opener) != "{") {
      return make_syntax(Form::remainder, std::move(inside), literal(1, opener.range));
    }
    if (!is_argument) {
      const std::string number = "(" + tokens_.quote(inside.range) + ")";
      refuse(tokens_.since(opener), number + " mod 1", number);
    }
    return inside;
  }

  /// The number in a pair of brackets, or the numbers.
  std::vector<Syntax> bracketed(bool is_list) {
    const Token& opener = tokens_.take();
    const int open_bars = std::exchange(open_bars_, 0);
    std::vector<Syntax> items;
    do {
      items.push_back(sum());
    } while (is_list && tokens_.accept(Sign::comma));
    tokens_.close(opener);
    open_bars_ = open_bars;
    return items;
  }

  Syntax barred() {
    const Token& opener = tokens_.take();
    ++open_bars_;
    Syntax inside = sum();
    --open_bars_;
    if (!tokens_.accept(Sign::bar) && !tokens_.accept(Sign::right_bar)) {
      throw InputError(messages::core_tokens::unclosed(tokens_.quote(opener.range), "|"), opener.range);
    }
    return make_syntax(Form::absolute, std::move(inside));
  }

  Syntax function() {
    const Sign name = tokens_.take().sign;
    if (name == Sign::root) {
      const Tokens::Level level(tokens_);
      if (tokens_.at(Sign::open_square)) {
        tokens_.fail(say::an_argument());
      }
      return make_syntax(Form::root, atom());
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

  Tokens tokens_;
  int open_bars_ = 0;
  std::size_t nodes_ = 0;
};

}  // namespace

Syntax parse_syntax(std::string_view text) { return ExpressionParser(text).read(); }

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
