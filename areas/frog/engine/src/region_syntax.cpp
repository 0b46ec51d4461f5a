#include "region_syntax.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "jugada/core/error.hpp"
#include "jugada/core/text.hpp"
#include "jugada/messages/core.hpp"
#include "jugada/messages/frog.hpp"

namespace jugada::frog {
namespace {

using Form = Syntax::Form;

class SyntaxWriter {
 public:
  explicit SyntaxWriter(const std::vector<std::string>& names) : names_(names) {}

  Message condition(const Syntax& syntax) {
    if (syntax.form == Form::negation) {
      return messages::frog::negation(condition(syntax.operands.front()));
    }
    if (syntax.form == Form::all || syntax.form == Form::any) {
      return joined(syntax);
    }
    ++comparisons_;
    ends_with_variable_ = syntax.form == Form::chain && syntax.operands.back().axes() != 0;
    return formula(shortened(comparison(syntax), kLongestComparison));
  }

 private:
  static constexpr std::size_t kMostComparisons = 24;
  static constexpr std::size_t kLongestComparison = 240;

  /// Says how firmly a number holds together.
  enum class Strength : std::uint8_t { sum, product, power, atom };

  static bool starts_with_variable(const Syntax& syntax) {
    return syntax.form == Form::all ? starts_with_variable(syntax.operands.front())
                                    : syntax.form == Form::chain && syntax.operands.front().axes() != 0;
  }

  Message joined(const Syntax& syntax) {
    const auto join_two = syntax.form == Form::all ? messages::core::list_comma : messages::core::list_or;
    Message text;
    for (const Syntax& operand : syntax.operands) {
      if (comparisons_ >= kMostComparisons) {
        return text.empty() ? verbatim("…") : join_two(text, "…");
      }
      // With a comma, `1 ≤ x` and `y ≤ 10` would read as two bounds of both.
      const bool needs_word = syntax.form == Form::all && ends_with_variable_ && starts_with_variable(operand);
      Message part = condition(operand);
      if (operand.form != syntax.form && (operand.form == Form::all || operand.form == Form::any)) {
        part = messages::frog::bracketed(part);
      }
      text = text.empty() ? part : (needs_word ? messages::frog::and_also : join_two)(text, part);
    }
    return text;
  }

  std::string comparison(const Syntax& syntax) const {
    constexpr auto kSigns = std::to_array<std::string_view>({" < ", " ≤ ", " = ", " ≠ ", " ≥ ", " > "});
    const std::vector<Syntax>& sides = syntax.operands;
    if (syntax.form == Form::congruence) {
      return number(sides[0]) + " ≡ " + number(sides[1]) + " (mod " + number(sides[2]) + ")";
    }
    std::string text = number(sides.front());
    for (std::size_t link = 0; link < syntax.signs.size(); ++link) {
      text.append(kSigns.at(static_cast<std::size_t>(syntax.signs[link]) - static_cast<std::size_t>(Sign::less)))
          .append(number(sides[link + 1]));
    }
    return text;
  }

  static Strength strength_of(const Syntax& syntax) {
    switch (syntax.form) {
      case Form::sum:
      case Form::opposite: return Strength::sum;
      case Form::product: return Strength::product;
      case Form::power: return Strength::power;
      case Form::number:
        return syntax.value < 0 ? Strength::sum : syntax.value.get_den() == 1 ? Strength::atom : Strength::product;
      default: return Strength::atom;
    }
  }

  std::string at_least(Strength least, const Syntax& syntax) const {
    return strength_of(syntax) >= least ? number(syntax) : "(" + number(syntax) + ")";
  }

  std::string sum(const Syntax& syntax) const {
    std::string text;
    for (const Syntax& term : syntax.operands) {
      const bool subtracts = term.form == Form::opposite;
      text.append(text.empty() ? (subtracts ? "−" : "") : (subtracts ? " − " : " + "))
          .append(at_least(Strength::product, subtracts ? term.operands.front() : term));
    }
    return text;
  }

  std::string product(const Syntax& syntax) const {
    std::string text;
    bool has_divided = false;
    for (const Syntax& factor : syntax.operands) {
      if (factor.form == Form::reciprocal) {
        text.append("/").append(at_least(Strength::power, factor.operands.front()));
        has_divided = true;
        continue;
      }
      const bool is_leading_sign = text.empty() && factor.form == Form::opposite;
      const std::string part = is_leading_sign ? number(factor) : at_least(Strength::power, factor);
      if (std::exchange(has_divided, false)) {
        text.insert(0, "(").append(")");
      }
      const bool needs_dot = !text.empty() && (is_digit(part.front()) || part.front() == '|' || part.front() == 'm');
      text.append(needs_dot ? "·" : "").append(part);
    }
    return text;
  }

  std::string power(const Syntax& syntax) const {
    constexpr auto kRaised = std::to_array<std::string_view>({"²", "³", "⁴", "⁵", "⁶", "⁷", "⁸"});
    const std::string exponent = at_least(Strength::atom, syntax.operands.back());
    const bool is_small = exponent.size() == 1 && exponent >= "2" && exponent <= "8";
    return at_least(Strength::atom, syntax.operands.front()) +
           (is_small ? std::string(kRaised.at(exponent.front() - '2')) : "^" + exponent);
  }

  std::string arguments(const Syntax& syntax) const {
    std::vector<std::string> parts(syntax.operands.size());
    std::ranges::transform(syntax.operands, parts.begin(), [this](const Syntax& part) { return number(part); });
    return join(parts, ", ");
  }

  std::string number(const Syntax& syntax) const {
    switch (syntax.form) {
      case Form::number: return (syntax.value < 0 ? "−" : "") + Rational(abs(syntax.value)).get_str();
      case Form::variable: return names_.at(syntax.axis);
      case Form::parameter: return "n";
      case Form::sum: return sum(syntax);
      case Form::product: return product(syntax);
      case Form::opposite: return "−" + at_least(Strength::product, syntax.operands.front());
      case Form::power: return power(syntax);
      case Form::remainder:
        return "(" + at_least(Strength::power, syntax.operands.front()) + " mod " +
               at_least(Strength::power, syntax.operands.back()) + ")";
      case Form::absolute: return "|" + arguments(syntax) + "|";
      case Form::maximum: return "max(" + arguments(syntax) + ")";
      case Form::minimum: return "min(" + arguments(syntax) + ")";
      case Form::root: return "√(" + arguments(syntax) + ")";
      case Form::floor: return "⌊" + arguments(syntax) + "⌋";
      default: return "⌈" + arguments(syntax) + "⌉";
    }
  }

  const std::vector<std::string>& names_;
  std::size_t comparisons_ = 0;
  bool ends_with_variable_ = false;  // Whether the last comparison written ends with a variable.
};

}  // namespace

void require_condition(const Syntax& syntax, std::string_view text) {
  if (!syntax.is_condition()) {
    throw InputError(messages::frog::no_comparison(shortened(syntax.range.in(text))), syntax.range);
  }
}

Message condition_text(const Syntax& condition, const std::vector<std::string>& names) {
  return SyntaxWriter(names).condition(condition);
}

}  // namespace jugada::frog
