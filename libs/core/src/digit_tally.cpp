#include "jugada/core/digit_tally.hpp"

#include "jugada/core/error.hpp"
#include "jugada/messages/core_guards.hpp"

namespace jugada {

void DigitTally::add(const Int& number) {
  digits_ += mpz_sizeinbase(number.get_mpz_t(), 10);
  if (digits_ > most_) {
    throw LimitReached(Limit::size, messages::core_guards::too_many_digits_in_all(most_));
  }
}

void DigitTally::add(const Rational& number) {
  add(number.get_num());
  if (number.get_den() != 1) {
    add(number.get_den());
  }
}

void DigitTally::add(std::span<const Int> numbers) {
  for (const Int& number : numbers) {
    add(number);
  }
}

}  // namespace jugada
