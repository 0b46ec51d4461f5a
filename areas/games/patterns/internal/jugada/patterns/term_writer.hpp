#pragma once

#include <optional>
#include <string>
#include <vector>

#include "jugada/core/message.hpp"
#include "jugada/patterns/term.hpp"

namespace jugada::patterns {

/// Writes terms in the rule notation, in English and ASCII; or, given a language, as a textbook would.
struct TermWriter {
  std::vector<std::string> names;
  std::optional<Language> language;

  std::string write(const Term& term) const;
  /// Returns "a", or "(a, b)".
  std::string write(const std::vector<Term>& terms) const;

 private:
  std::string word(const char* plain, const char* spanish, const char* english) const;
  std::string sign(const char* plain, const char* printed) const { return language ? printed : plain; }
  std::string number(const FastInt& value) const;
  std::string tight(const Term& term) const;
  std::string multiple(const FastInt& factor, const Term& atom) const;
  std::string sum(const Term& term) const;
  std::string property(const Term& atom, bool holds) const;
  std::string listed(const Ranges& values) const;
  std::string bounded(const Term& form, const Range& range, bool holds) const;
  std::string test(const Term& within) const;
};

}  // namespace jugada::patterns
