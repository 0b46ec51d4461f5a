#include "jugada/frog/notation.hpp"

#include <algorithm>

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

}  // namespace jugada::frog
