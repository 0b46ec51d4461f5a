#include "expression_parser.hpp"

#include <algorithm>
#include <utility>

#include "evaluate.hpp"
#include "jugada/core/error.hpp"
#include "jugada/core/number.hpp"
#include "jugada/core/text.hpp"
#include "jugada/frog/parse.hpp"
#include "jugada/messages/core_tokens.hpp"
#include "jugada/messages/frog.hpp"

namespace jugada::frog {
namespace {

namespace say = messages::frog;
using Kind = Expression::Kind;

constexpr int kLargestDegree = 1000;

Expression constant(const Rational& value, SourceRange range) {
  return {.kind = Kind::constant, .value = value, .range = range};
}

bool is_constant(const Expression& expression) { return expression.kind == Kind::constant; }

template <typename... Parts>
std::vector<Expression> list_of(Parts... parts) {
  std::vector<Expression> list;
  (list.push_back(std::move(parts)), ...);
  return list;
}

/// Numbers and conditions share one grammar, since a parenthesis may open either. Their kinds are checked afterwards.
///
///     any     = all {"or" all}                       sum     = product {("+" | "-") product}
///     all     = denial {("and" | "," | ";") denial}   product = signed {("*" | "/") signed | power}
///     denial  = "not" denial | sum {comparison sum}   signed  = ("+" | "-") signed | power
///                                                     power   = atom ["^" signed]
class ExpressionParser {
 public:
  enum class Mode : std::uint8_t { region, constant, constant_until_space };

  ExpressionParser(Tokens& tokens, Mode mode) : tokens_(tokens), mode_(mode) {}

  Expression any() {
    std::vector<Expression> parts = list_of(all());
    while (tokens_.accept(Sign::or_word)) {
      parts.push_back(all());
    }
    return parts.size() == 1 ? std::move(parts.front()) : combine(Kind::any, std::move(parts));
  }

  Expression sum() {
    std::vector<Expression> terms = list_of(product());
    while (goes_on_with(Sign::plus) || goes_on_with(Sign::minus)) {
      const bool subtracts = tokens_.take().sign == Sign::minus;
      terms.push_back(subtracts ? opposite(product()) : product());
    }
    return terms.size() == 1 ? std::move(terms.front()) : combine(Kind::sum, std::move(terms));
  }

  void require(const Expression& expression, bool condition) const {
    if (expression.is_condition() != condition) {
      const std::string text = tokens_.quote(expression.range);
      throw InputError(condition ? say::no_comparison(text) : say::condition_as_number(text), expression.range);
    }
  }

 private:
  bool is_cut_by_space() const { return mode_ == Mode::constant_until_space && tokens_.peek().follows_space; }
  bool goes_on_with(Sign sign) const { return tokens_.at(sign) && !is_cut_by_space(); }

  Expression combine(Kind kind, std::vector<Expression> operands, std::size_t index = 0) const {
    Expression result{.kind = kind, .index = index, .operands = std::move(operands)};
    result.range = result.operands.front().range;
    for (const Expression& operand : result.operands) {
      require(operand, kind >= Kind::all);
      result.range = {std::min(result.range.begin, operand.range.begin), std::max(result.range.end, operand.range.end)};
    }
    if (!result.is_condition() && std::ranges::all_of(result.operands, is_constant)) {
      return constant(evaluate(result, {}), result.range);
    }
    return result;
  }

  Expression opposite(Expression number) const {
    const SourceRange range = number.range;
    return combine(Kind::product, list_of(constant(-1, range), std::move(number)));
  }

  Expression all() {
    std::vector<Expression> parts = list_of(denial());
    while (tokens_.accept(Sign::and_word) || tokens_.accept(Sign::comma) || tokens_.accept(Sign::semicolon)) {
      parts.push_back(denial());
    }
    return parts.size() == 1 ? std::move(parts.front()) : combine(Kind::all, std::move(parts));
  }

  Expression denial() {
    if (tokens_.accept(Sign::not_word)) {
      const Tokens::Level level(tokens_);
      return combine(Kind::negation, list_of(denial()));
    }
    Expression left = sum();
    std::vector<Expression> links;
    while (is_comparison(tokens_.peek().sign)) {
      const Sign sign = tokens_.take().sign;
      Expression right = sum();
      links.push_back(compare(sign, left, right));
      left = std::move(right);
    }
    return links.empty() ? left : combine(Kind::all, std::move(links));
  }

  Expression compare(Sign sign, const Expression& left, const Expression& right) const {
    const auto exceeds = [this](Kind kind, const Expression& high, const Expression& low) {
      return combine(kind, list_of(combine(Kind::sum, list_of(high, opposite(low)))));
    };
    const Kind kind =
        sign == Sign::less || sign == Sign::greater || sign == Sign::unequal ? Kind::above_zero : Kind::at_least_zero;
    if (sign == Sign::equal || sign == Sign::unequal) {
      return combine(sign == Sign::equal ? Kind::all : Kind::any,
                     list_of(exceeds(kind, left, right), exceeds(kind, right, left)));
    }
    return sign == Sign::less || sign == Sign::less_equal ? exceeds(kind, right, left) : exceeds(kind, left, right);
  }

  /// Whether a factor comes with no sign before it, as in `2x`. After an operand, a bar closes if one is open.
  bool starts_bare_factor(Sign sign) const {
    return mode_ == Mode::region &&
           (sign == Sign::name || sign == Sign::parameter || is_opener(sign) || sign == Sign::left_bar ||
            (sign == Sign::bar && open_bars_ == 0) || (sign >= Sign::absolute && sign <= Sign::minimum));
  }

  /// In `x > 1 y y > 1` a pupil means the Spanish "and", which would be read as a factor.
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

  Expression product() {
    std::vector<Expression> factors = list_of(signed_power());
    while (goes_on_with(Sign::times) || goes_on_with(Sign::over) || starts_bare_factor(tokens_.peek().sign)) {
      refuse_conjunction();
      const bool divides = tokens_.accept(Sign::over);
      if (!divides) {
        tokens_.accept(Sign::times);
      }
      factors.push_back(divides ? reciprocal(signed_power()) : signed_power());
    }
    return factors.size() == 1 ? std::move(factors.front()) : combine(Kind::product, std::move(factors));
  }

  Expression reciprocal(const Expression& divisor) const {
    if (!is_constant(divisor) || divisor.value == 0) {
      throw InputError(say::bad_divisor(tokens_.quote(divisor.range)), divisor.range);
    }
    return constant(1 / divisor.value, divisor.range);
  }

  Expression signed_power() {
    const Tokens::Level level(tokens_);
    const Token& first = tokens_.peek();
    if (tokens_.accept(Sign::plus) || tokens_.accept(Sign::minus)) {
      if (is_cut_by_space()) {
        throw InputError(say::loose_sign(tokens_.quote(first.range)), first.range);
      }
      Expression number = first.sign == Sign::minus ? opposite(signed_power()) : signed_power();
      number.range = tokens_.since(first);
      return number;
    }
    Expression base = atom();
    if (!goes_on_with(Sign::caret)) {
      return base;
    }
    tokens_.take();
    const Expression exponent = signed_power();
    return raise(std::move(base), exponent, tokens_.since(first));
  }

  Expression raise(Expression base, const Expression& exponent, SourceRange range) const {
    require(base, false);
    const Int& times = exponent.value.get_num();
    const bool is_allowed = is_constant(base) ? base.value != 0 || times >= 0 : times >= 0 && times <= kLargestDegree;
    if (!is_constant(exponent) || exponent.value.get_den() != 1 || !is_allowed) {
      throw InputError(say::bad_exponent(tokens_.quote(exponent.range), kLargestDegree), exponent.range);
    }
    if (is_constant(base) || times == 0) {
      Expression power = constant(checked_power(base.value, times), range);
      tokens_.charge(power.value);
      return power;
    }
    base.range = range;
    return times == 1 ? base : combine(Kind::power, list_of(std::move(base)), times.get_ui());
  }

  Expression atom() {
    const Token& first = tokens_.peek();
    if (mode_ != Mode::region && first.sign != Sign::number && !is_opener(first.sign)) {
      tokens_.fail(say::a_number());
    }
    Expression result;
    switch (first.sign) {
      case Sign::number: result = constant(tokens_.take().value, {}); break;
      case Sign::name: result = {.kind = Kind::variable, .index = axis_of(tokens_.text_of(tokens_.take()))}; break;
      case Sign::parameter:
        tokens_.take();
        result = {.kind = Kind::parameter};
        break;
      case Sign::open:
      case Sign::open_square:
      case Sign::open_brace: result = std::move(bracketed(false).front()); break;
      case Sign::bar:
      case Sign::left_bar: result = barred(); break;
      case Sign::absolute:
      case Sign::maximum:
      case Sign::minimum: result = function(); break;
      default: tokens_.fail(messages::core_tokens::an_operand());
    }
    result.range = tokens_.since(first);
    return result;
  }

  /// What a pair of brackets holds: one expression, or a list of numbers.
  std::vector<Expression> bracketed(bool is_list) {
    const Token& opener = tokens_.take();
    const int open_bars = std::exchange(open_bars_, 0);
    const Mode mode = std::exchange(mode_, mode_ == Mode::region ? Mode::region : Mode::constant);
    std::vector<Expression> items = list_of(is_list || mode_ != Mode::region ? sum() : any());
    while (is_list && tokens_.accept(Sign::comma)) {
      items.push_back(sum());
    }
    tokens_.close(opener);
    open_bars_ = open_bars;
    mode_ = mode;
    return items;
  }

  Expression barred() {
    const Token& opener = tokens_.take();
    ++open_bars_;
    Expression inside = sum();
    --open_bars_;
    if (!tokens_.accept(Sign::bar) && !tokens_.accept(Sign::right_bar)) {
      throw InputError(messages::core_tokens::unclosed(tokens_.quote(opener.range), "|"), opener.range);
    }
    return combine(Kind::absolute, list_of(std::move(inside)));
  }

  Expression function() {
    const Sign name = tokens_.take().sign;
    if (!is_opener(tokens_.peek().sign)) {
      tokens_.fail(say::an_argument());
    }
    const Kind extreme = name == Sign::maximum ? Kind::maximum : Kind::minimum;
    return combine(name == Sign::absolute ? Kind::absolute : extreme, bracketed(name != Sign::absolute));
  }

  Tokens& tokens_;
  Mode mode_;
  int open_bars_ = 0;
};

}  // namespace

Int read_integer(Tokens& tokens, bool ends_at_space) {
  const Expression number = ExpressionParser(tokens, ends_at_space ? ExpressionParser::Mode::constant_until_space
                                                                   : ExpressionParser::Mode::constant)
                                .sum();
  if (number.value.get_den() != 1) {
    throw InputError(say::not_an_integer(tokens.quote(number.range)), number.range);
  }
  return number.value.get_num();
}

Int parse_number(std::string_view text) {
  Tokens tokens = tokenize(text);
  Int number = read_integer(tokens, false);
  tokens.expect_end();
  return number;
}

bool is_region(std::string_view text) { return std::ranges::any_of(tokenize(text).all(), is_comparison, &Token::sign); }

bool is_parameter(std::string_view text) {
  const Tokens tokens = tokenize(text);
  return tokens.at(Sign::parameter) && tokens.peek(1).sign == Sign::end;
}

Region parse_region(std::string_view text, std::optional<std::size_t> dimension) {
  Tokens tokens = tokenize(text);
  ExpressionParser parser(tokens, ExpressionParser::Mode::region);
  Region region{parser.any()};
  tokens.expect_end();
  parser.require(region.condition, true);
  const std::size_t axes = dimension.value_or(kMostDimensions);
  if (const Expression* beyond = region.condition.find(Kind::variable, axes)) {
    throw InputError(say::variable_beyond(tokens.quote(beyond->range), axes), beyond->range);
  }
  return region;
}

}  // namespace jugada::frog
