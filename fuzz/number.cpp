#include "jugada/core/number.hpp"

#include "jugada/core/decimal.hpp"
#include "target.hpp"

void jugada::fuzz::try_input(std::string_view bytes) {
  const std::string text = as_text(bytes);
  attempt(text, [&] {
    const Int number = parse_integer(text);
    ensure(parse_integer(number.get_str()) == number, "a number's digits read back as itself");
  });
  attempt(text, [&] {
    Budget budget = small_budget();
    for (const Int& number : parse_naturals(text, budget)) {
      ensure(number >= 0, "a natural number is not negative");
    }
  });
  attempt(text, [&] { parse_rational(text); });
  parse_decimal(text);
}
