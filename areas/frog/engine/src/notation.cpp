#include "jugada/frog/notation.hpp"

#include <algorithm>
#include <array>
#include <string_view>

#include "jugada/core/text.hpp"

namespace jugada::frog {

std::string number_text(const Int& number) { return number < 0 ? "−" + Int(-number).get_str() : number.get_str(); }

std::string point_text(const Vector& point) {
  std::vector<std::string> parts(point.size());
  std::ranges::transform(point, parts.begin(), number_text);
  return point.size() == 1 ? parts.front() : "(" + join(parts, ",") + ")";
}

std::string linear_text(const Vector& coefficients, const std::vector<std::string>& names, const Int& constant) {
  std::string text;
  const auto add_term = [&](const Int& coefficient, const std::string& name) {
    if (coefficient == 0) {
      return;
    }
    if (text.empty()) {
      text = coefficient < 0 ? "−" : "";
    } else {
      text += coefficient < 0 ? " − " : " + ";
    }
    text.append(abs(coefficient) == 1 && !name.empty() ? "" : Int(abs(coefficient)).get_str()).append(name);
  };
  for (std::size_t index = 0; index < coefficients.size(); ++index) {
    add_term(coefficients[index], names.at(index));
  }
  add_term(constant, "");
  return text.empty() ? "0" : text;
}

std::string polynomial_text(const std::vector<Rational>& coefficients) {
  Int denominator = 1;
  std::ranges::for_each(coefficients, [&](const Rational& each) { denominator = lcm(denominator, each.get_den()); });
  Vector numerators;
  std::vector<std::string> powers;
  for (std::size_t power = coefficients.size(); power-- > 0;) {
    numerators.push_back(round_down(coefficients[power] * denominator));
    constexpr auto kPowers = std::to_array<std::string_view>({"", "n", "n²", "n³", "n⁴", "n⁵", "n⁶", "n⁷", "n⁸"});
    powers.emplace_back(kPowers.at(power));
  }
  std::string top = linear_text(numerators, powers);
  if (denominator == 1) {
    return top;
  }
  return (std::ssize(numerators) - std::ranges::count(numerators, 0) > 1 ? "(" + top + ")" : top) + "/" +
         denominator.get_str();
}

std::vector<std::string> variable_names(std::size_t dimension, bool has_clock) {
  constexpr std::string_view kLetters = "xyzw";
  std::vector<std::string> names;
  for (std::size_t axis = 0; axis < dimension; ++axis) {
    names.push_back(dimension <= kLetters.size() ? std::string(1, kLetters[axis]) : "x" + std::to_string(axis + 1));
  }
  if (has_clock) {
    names.emplace_back("m");
  }
  return names;
}

}  // namespace jugada::frog
