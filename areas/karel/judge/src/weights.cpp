#include "jugada/karel_judge/weights.hpp"

#include <array>
#include <charconv>

#include "settings.hpp"

namespace jugada::karel {

Weights read_weights(const Folder& folder) {
  const Settings settings = read_settings(folder, Comparison::token);
  Weights weights{settings.list_file};
  for (const ListedCase& listed : settings.cases) {
    weights.of_case[listed.name] += listed.weight;
  }
  return weights;
}

std::string weight_text(const Rational& weight) {
  std::array<char, 400> digits{};
  const double value = weight.get_num().get_d() / weight.get_den().get_d();
  return {digits.data(),
          std::to_chars(digits.data(), digits.data() + digits.size(), value, std::chars_format::fixed).ptr};
}

}  // namespace jugada::karel
