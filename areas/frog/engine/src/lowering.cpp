// Turns what was read into what the engines take: constants are folded, and denominators are cleared.

#include <algorithm>
#include <optional>
#include <utility>

#include "evaluate.hpp"
#include "jugada/core/digit_tally.hpp"
#include "jugada/core/error.hpp"
#include "jugada/core/number.hpp"
#include "jugada/core/text.hpp"
#include "jugada/core/tokens.hpp"
#include "jugada/messages/core_tokens.hpp"
#include "jugada/messages/frog.hpp"
#include "region_syntax.hpp"

namespace jugada::frog {
namespace {

using Form = Syntax::Form;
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

Expression combine(Kind kind, std::vector<Expression> operands, std::size_t index = 0) {
  Expression result{.kind = kind, .index = index, .operands = std::move(operands)};
  result.range = result.operands.front().range;
  for (const Expression& operand : result.operands) {
    result.range = {std::min(result.range.begin, operand.range.begin), std::max(result.range.end, operand.range.end)};
  }
  if (!result.is_condition() && std::ranges::all_of(result.operands, is_constant)) {
    return constant(evaluate(result, {}), result.range);
  }
  return result;
}

Expression opposite(Expression number) {
  const SourceRange range = number.range;
  return combine(Kind::product, list_of(constant(-1, range), std::move(number)));
}

bool takes_integers(const Expression& number) {
  return number.kind == Kind::floor ||
         (number.value.get_den() == 1 && std::ranges::all_of(number.operands, takes_integers));
}

Expression floor_of(Expression number) {
  return takes_integers(number) ? std::move(number) : combine(Kind::floor, list_of(std::move(number)));
}

/// Whether its form alone keeps it from being negative, as that of a sum of squares does.
bool is_never_negative(const Expression& number) {
  if (number.kind == Kind::sum || number.kind == Kind::product) {
    return std::ranges::all_of(number.operands, is_never_negative);
  }
  return number.kind == Kind::absolute || (number.kind == Kind::power && number.index % 2 == 0) ||
         (is_constant(number) && number.value >= 0);
}

/// Returns the number under the integer part, if this is one; with `is_up`, under the opposite of one.
const Expression* rounded_in(const Expression& number, bool is_up) {
  if (!is_up) {
    return number.kind == Kind::floor ? &number.operands.front() : nullptr;
  }
  const bool is_opposite = number.kind == Kind::product && number.operands.size() == 2 &&
                           is_constant(number.operands.front()) && number.operands.front().value == -1;
  return is_opposite ? rounded_in(number.operands.back(), false) : nullptr;
}

/// Returns the condition high > low, or high >= low. An integer part that is compared with an integer, or with a
/// constant, goes away, and so the condition holds for a region of any size.
Expression exceeds(bool is_strict, const Expression& high, const Expression& low) {
  const auto difference = [](Kind kind, Expression left, Expression right) {
    return combine(kind, list_of(combine(Kind::sum, list_of(std::move(left), opposite(std::move(right))))));
  };
  for (const bool is_high : {true, false}) {
    const Expression& other = is_high ? low : high;
    for (const bool is_up : {false, true}) {
      const Expression* inside = rounded_in(is_high ? high : low, is_up);
      if (inside == nullptr || other.find(Kind::floor) != nullptr || !(is_constant(other) || takes_integers(other))) {
        continue;
      }
      // The condition is now floor(inside) >= bound or floor(inside) <= bound, or the same with a strict sign.
      const bool is_least = is_high != is_up;
      Expression bound = is_up ? opposite(other) : other;
      if (is_constant(bound)) {
        bound.value = is_least == is_strict ? round_down(bound.value) : round_up(bound.value);
      }
      bound = combine(Kind::sum, list_of(std::move(bound), constant(is_least == is_strict ? 1 : 0, other.range)));
      return is_least ? difference(Kind::at_least_zero, *inside, std::move(bound))
                      : difference(Kind::above_zero, std::move(bound), *inside);
    }
  }
  return difference(is_strict ? Kind::above_zero : Kind::at_least_zero, high, low);
}

Expression compare(Sign sign, const Expression& left, const Expression& right) {
  const bool is_strict = sign == Sign::less || sign == Sign::greater || sign == Sign::unequal;
  if (sign == Sign::equal || sign == Sign::unequal) {
    return combine(sign == Sign::equal ? Kind::all : Kind::any,
                   list_of(exceeds(is_strict, left, right), exceeds(is_strict, right, left)));
  }
  return sign == Sign::less || sign == Sign::less_equal ? exceeds(is_strict, right, left)
                                                        : exceeds(is_strict, left, right);
}

class Lowering {
 public:
  explicit Lowering(std::string_view text) : text_(text) {}

  Expression condition(const Syntax& syntax) {
    require_condition(syntax, text_);
    std::vector<Expression> parts;
    if (syntax.form == Form::chain || syntax.form == Form::congruence) {
      parts = syntax.form == Form::chain ? links(syntax) : list_of(congruence(syntax));
      // A point at which a divisor is 0 satisfies no comparison that has it.
      for (const Expression& divisor : std::exchange(divisors_, {})) {
        parts.insert(parts.begin(), compare(Sign::unequal, divisor, constant(0, divisor.range)));
      }
      return combine(Kind::all, std::move(parts));
    }
    parts.reserve(syntax.operands.size());
    for (const Syntax& operand : syntax.operands) {
      parts.push_back(condition(operand));
    }
    const Kind joined = syntax.form == Form::all ? Kind::all : Kind::any;
    return combine(syntax.form == Form::negation ? Kind::negation : joined, std::move(parts));
  }

 private:
  /// Represents a number, over a denominator if one varies.
  struct Quotient {
    Expression above;
    std::optional<Expression> below;
  };

  std::string quote(SourceRange range) const { return shortened(range.in(text_)); }

  /// Counts a copy, since each denominator that is cleared may double an expression.
  const Expression& counted(const Expression& expression) {
    if (++copies_ > kMostTokens) {
      throw LimitReached(Limit::size, messages::core_tokens::too_many_tokens(kMostTokens));
    }
    digits_.add(expression.value);
    std::ranges::for_each(expression.operands, [this](const Expression& operand) { counted(operand); });
    return expression;
  }

  Expression times(Expression number, const std::optional<Expression>& factor) {
    return factor ? combine(Kind::product, list_of(counted(number), counted(*factor))) : std::move(number);
  }
  std::optional<Expression> common_denominator(const Quotient& left, const Quotient& right) {
    return left.below ? times(*left.below, right.below) : right.below;
  }

  std::vector<Expression> links(const Syntax& chain) {
    std::vector<Expression> parts;
    if (std::ranges::count(chain.operands, Form::root, &Syntax::form) > 0) {
      return links_with_roots(chain);
    }
    Quotient left = number(chain.operands.front());
    for (std::size_t link = 0; link < chain.signs.size(); ++link) {
      Quotient right = number(chain.operands[link + 1]);
      const Sign sign = chain.signs[link];
      const Expression first = times(left.above, right.below);
      const Expression second = times(right.above, left.below);
      const std::optional<Expression> below = common_denominator(left, right);
      if (!below || sign == Sign::equal || sign == Sign::unequal) {
        parts.push_back(compare(sign, first, second));
      } else {
        const Expression zero = constant(0, below->range);
        const auto when = [&](Sign side, const Expression& high, const Expression& low) {
          return combine(Kind::all, list_of(compare(side, *below, zero), compare(sign, high, low)));
        };
        parts.push_back(
            combine(Kind::any, list_of(when(Sign::greater, first, second), when(Sign::less, second, first))));
      }
      left = std::move(right);
    }
    return parts;
  }

  /// The map t -> t|t| keeps the order, and takes a square root to the number under it.
  std::vector<Expression> links_with_roots(const Syntax& chain) {
    std::vector<Expression> parts;
    std::vector<Expression> squares;
    for (const Syntax& side : chain.operands) {
      const bool is_root = side.form == Form::root;
      const Expression value = whole(is_root ? side.operands.front() : side);
      if (is_root && !is_never_negative(value)) {
        parts.push_back(compare(Sign::greater_equal, value, constant(0, side.range)));
      }
      squares.push_back(is_root ? value : times(value, combine(Kind::absolute, list_of(value))));
    }
    for (std::size_t link = 0; link < chain.signs.size(); ++link) {
      parts.push_back(compare(chain.signs[link], squares[link], squares[link + 1]));
    }
    return parts;
  }

  Expression congruence(const Syntax& syntax) {
    Expression difference = combine(Kind::sum, list_of(whole(syntax.operands[0]), opposite(whole(syntax.operands[1]))));
    const Expression zero = constant(0, syntax.range);
    return compare(Sign::less_equal, remainder(std::move(difference), positive_constant(syntax.operands[2])), zero);
  }

  Expression positive_constant(const Syntax& syntax) {
    Expression modulus = whole(syntax);
    if (!is_constant(modulus) || modulus.value <= 0) {
      throw InputError(messages::frog::bad_modulus(quote(syntax.range)), syntax.range);
    }
    return modulus;
  }

  static Expression remainder(Expression number, const Expression& modulus) {
    Expression turns = combine(Kind::product, list_of(std::move(number), constant(1 / modulus.value, modulus.range)));
    return combine(Kind::product, list_of(modulus, combine(Kind::fractional_part, list_of(std::move(turns)))));
  }

  /// Returns a number with no variable in a denominator.
  Expression whole(const Syntax& syntax) {
    Quotient result = number(syntax);
    if (result.below) {
      throw InputError(messages::frog::varying_divisor(quote(syntax.range)), syntax.range);
    }
    return std::move(result.above);
  }

  Quotient number(const Syntax& syntax) {
    Quotient result = unplaced(syntax);
    result.above.range = syntax.range;
    return result;
  }

  Quotient unplaced(const Syntax& syntax) {
    const std::vector<Syntax>& operands = syntax.operands;
    switch (syntax.form) {
      case Form::number: return {constant(syntax.value, {})};
      case Form::variable: return {{.kind = Kind::variable, .index = syntax.axis}};
      case Form::parameter: return {{.kind = Kind::parameter}};
      case Form::sum:
      case Form::product: return fold(syntax);
      case Form::reciprocal: return reciprocal(operands.front());
      case Form::opposite: return each_part(operands.front(), false, opposite);
      case Form::absolute:
        return each_part(operands.front(), true,
                         [](Expression part) { return combine(Kind::absolute, list_of(std::move(part))); });
      case Form::power: return power(operands.front(), operands.back());
      case Form::remainder: {
        Expression dividend = whole(operands.front());
        return {remainder(std::move(dividend), positive_constant(operands.back()))};
      }
      case Form::floor: return {floor_of(whole(operands.front()))};
      case Form::ceiling: return {opposite(floor_of(opposite(whole(operands.front()))))};
      case Form::root: throw InputError(messages::frog::root_stands_alone(), syntax.range);
      case Form::maximum:
      case Form::minimum: {
        std::vector<Expression> arguments(operands.size());
        std::ranges::transform(operands, arguments.begin(), [this](const Syntax& each) { return whole(each); });
        return {combine(syntax.form == Form::maximum ? Kind::maximum : Kind::minimum, std::move(arguments))};
      }
      default:
        throw InputError((syntax.is_condition() ? messages::frog::condition_as_number
                                                : messages::frog::several_numbers)(quote(syntax.range)),
                         syntax.range);
    }
  }

  /// Changes the numerator and, with `changes_below`, the denominator too.
  template <typename Change>
  Quotient each_part(const Syntax& syntax, bool changes_below, Change change) {
    Quotient result = number(syntax);
    result.above = change(std::move(result.above));
    if (result.below && changes_below) {
      result.below = change(std::move(*result.below));
    }
    return result;
  }

  Quotient fold(const Syntax& syntax) {
    const bool is_sum = syntax.form == Form::sum;
    std::vector<Expression> plain;
    std::vector<Quotient> quotients;
    for (const Syntax& operand : syntax.operands) {
      if (Quotient part = number(operand); part.below) {
        quotients.push_back(std::move(part));
      } else {
        plain.push_back(std::move(part.above));
      }
    }
    if (quotients.size() > kMostNesting) {
      throw InputError(messages::core_tokens::too_deep(kMostNesting), syntax.range);
    }
    const Kind kind = is_sum ? Kind::sum : Kind::product;
    Quotient result{plain.empty() ? constant(is_sum ? 0 : 1, syntax.range) : combine(kind, std::move(plain))};
    for (const Quotient& part : quotients) {
      result.above = is_sum ? combine(kind, list_of(times(result.above, part.below), times(part.above, result.below)))
                            : times(result.above, part.above);
      result.below = common_denominator(result, part);
    }
    return result;
  }

  Quotient reciprocal(const Syntax& syntax) {
    Quotient divisor = number(syntax);
    Expression above = divisor.below.value_or(constant(1, syntax.range));
    if (!is_constant(divisor.above)) {
      divisors_.push_back(counted(divisor.above));
      return {std::move(above), std::move(divisor.above)};
    }
    if (divisor.above.value == 0) {
      throw InputError(messages::frog::bad_divisor(quote(syntax.range)), syntax.range);
    }
    return {times(std::move(above), constant(1 / divisor.above.value, syntax.range))};
  }

  Quotient power(const Syntax& base, const Syntax& raised) {
    const Quotient exponent = number(raised);
    const Int& degree = exponent.above.value.get_num();
    return each_part(base, true, [&](Expression part) {
      const bool is_allowed =
          is_constant(part) ? part.value != 0 || degree >= 0 : degree >= 0 && degree <= kLargestDegree;
      if (exponent.below || !is_constant(exponent.above) || exponent.above.value.get_den() != 1 || !is_allowed) {
        throw InputError(messages::frog::bad_exponent(quote(raised.range), kLargestDegree), raised.range);
      }
      if (is_constant(part) || degree == 0) {
        Expression value = constant(checked_power(part.value, degree), part.range);
        digits_.add(value.value);
        return value;
      }
      return degree == 1 ? std::move(part) : combine(Kind::power, list_of(std::move(part)), degree.get_ui());
    });
  }

  std::string_view text_;
  std::vector<Expression> divisors_;  // These are the divisors that vary, in the comparison being lowered.
  std::size_t copies_ = 0;
  DigitTally digits_{DigitTally::kMostInAText};
};

}  // namespace

Expression lower(const Syntax& condition, std::string_view text) { return Lowering(text).condition(condition); }

}  // namespace jugada::frog
