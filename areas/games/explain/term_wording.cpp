#include "term_wording.hpp"

#include <algorithm>

#include "jugada/core/decimal.hpp"
#include "jugada/messages/game_solutions.hpp"
#include "jugada/patterns/term_writer.hpp"

namespace jugada::commands {

namespace write = messages::game_solutions;
using patterns::Kind;
using patterns::Range;
using patterns::Ranges;
using patterns::Term;

std::string digits_of(const FastInt& number) { return abbreviated(number.exact()); }

Message joined_by(const std::vector<Message>& parts, Message (*separator)(const Argument&, const Argument&)) {
  const auto middle = parts.begin() + std::ssize(parts) / 2;
  return parts.size() == 1
             ? parts[0]
             : separator(joined_by({parts.begin(), middle}, separator), joined_by({middle, parts.end()}, separator));
}

Message choice_of(const Ranges& numbers) {
  constexpr int kLongestListed = 4;
  std::vector<Message> items;
  for (const auto& [low, high] : numbers.parts()) {
    if (*high - *low >= kLongestListed) {
      items.push_back(write::from_to(digits_of(*low), digits_of(*high)));
      continue;
    }
    for (FastInt number = *low; number <= *high; number += 1) {
      items.push_back(verbatim(digits_of(number)));
    }
  }
  return any_of(items);
}

Message number_with(const Ranges& residues, const FastInt& modulus) {
  if (modulus == 2) {
    return residues.contains(0) ? write::an_even_number() : write::an_odd_number();
  }
  return residues == Ranges::only(0) ? write::a_multiple(digits_of(modulus))
                                     : write::a_number_with(choice_of(residues), digits_of(modulus));
}

Message TermWording::heap(const std::vector<Term>& terms) const {
  const std::string spanish = patterns::TermWriter{names, Language::es}.write(terms);
  const std::string english = patterns::TermWriter{names, Language::en}.write(terms);
  return spanish == english ? formula(spanish) : in_each_language(spanish, english);
}

Message TermWording::subject(const Term& number) const {
  return number.is(Kind::valuation) ? write::exponent_in(digits_of(number->number), this->number(number[0]))
                                    : this->number(number);
}

Message TermWording::simple_clause(const Term& test) const {
  const Term& form = test[0];
  const Ranges& values = test->values;
  if (form.is(Kind::remainder) && form[1].is_constant()) {
    const FastInt& modulus = form[1]->number;
    const Message whose = subject(form[0]);
    return modulus == 2                      ? values.contains(0) ? write::is_even(whose) : write::is_odd(whose)
                                : values == Ranges::only(0) ? write::is_multiple(whose, digits_of(modulus))
           : values == Range{1, modulus - 1} ? write::is_no_multiple(whose, digits_of(modulus))
                                             : write::has_remainder(whose, choice_of(values), digits_of(modulus));
  }
  if (!form.is(Kind::variable) || values.parts().size() == 1 || (~values & form->bounds).hull().is_single()) {
    return number(test);
  }
  std::vector<Message> ranges;
  std::ranges::for_each(values.parts(), [&](const Range& range) { ranges.push_back(number(within(form, range))); });
  return any_of(ranges);
}

Message TermWording::each_of(const std::vector<Message>& clauses) const {
  return std::ranges::count(names, "y") > 0 ? joined_by(clauses, write::and_also) : all_of(clauses);
}

Message TermWording::clause(const Term& test) const {
  if (test.is(Kind::within) || test->parts.empty()) {
    return test.is(Kind::within) ? simple_clause(test) : test.is_true() ? write::always() : write::never();
  }
  std::vector<Message> parts;
  for (const Term& part : test->parts) {
    const bool has_an_or =
        part.is(Kind::any) || (part.is(Kind::within) && part[0].is(Kind::variable) && part->values.parts().size() > 1 &&
                               !(~part->values & part[0]->bounds).hull().is_single());
    parts.push_back(test.is(Kind::all) && has_an_or ? write::in_brackets(clause(part)) : clause(part));
  }
  return test.is(Kind::all) ? each_of(parts) : joined_by(parts, write::or_else);
}

}  // namespace jugada::commands
