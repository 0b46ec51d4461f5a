#pragma once

#include <string>
#include <vector>

#include "jugada/core/message.hpp"
#include "jugada/patterns/term.hpp"

namespace jugada::commands {

/// Words terms for a pupil: numbers as formulas, and tests as clauses such as "n is a multiple of 4".
struct TermWording {
  std::vector<std::string> names;

  Message number(const patterns::Term& term) const { return heap({term}); }
  Message heap(const std::vector<patterns::Term>& terms) const;
  Message clause(const patterns::Term& test) const;
  /// Joins clauses with "and", which in Spanish must not run into a variable called y.
  Message each_of(const std::vector<Message>& clauses) const;

 private:
  Message subject(const patterns::Term& number) const;
  Message simple_clause(const patterns::Term& test) const;
};

std::string digits_of(const FastInt& number);
/// Returns "1, 3 or 4", or "from 1 to 20". Requires a finite set.
Message choice_of(const patterns::Ranges& numbers);
/// Returns "a multiple of 4", "an odd number", or "a number with remainder 0 or 2 on division by 7".
Message number_with(const patterns::Ranges& residues, const FastInt& modulus);
/// Puts the separator between the messages.
Message joined_by(const std::vector<Message>& parts, Message (*separator)(const Argument&, const Argument&));

}  // namespace jugada::commands
