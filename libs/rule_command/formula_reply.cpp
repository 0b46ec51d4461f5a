#include "formula_reply.hpp"

#include <algorithm>
#include <array>
#include <string_view>

#include "json_reply.hpp"
#include "jugada/core/text.hpp"
#include "jugada/messages/table_formula.hpp"
#include "jugada/sequences/notation.hpp"

namespace jugada::commands {
namespace {

namespace tell = messages::table_formula;
using sequences::Case;
using sequences::Formula;

const Message& label_of(const ColumnFormula& found, const Case& entry) {
  return found.labels.at(entry.constant().get_num().get_ui());
}

/// Words one column's formula, without saying how sure it is.
class FormulaText {
 public:
  FormulaText(const ColumnFormula& found, const std::string& variable)
      : found_(found), formula_(found.formula), variable_(variable), notation_{variable, false} {}

  report::Document document() const {
    const Message& heading = found_.heading;
    const std::string value = notation_.value_before(0);
    const Message domain = places_from(0);
    report::Paragraph text;
    if (formula_.cases.empty() && formula_.kind == Formula::Kind::period) {
      text.lines = {tell::repeats(heading, formula_.modulus, domain)};
    } else if (formula_.cases.empty()) {
      text.lines = {tell::named(value, heading), tell::recurrence_is(recurrence())};
    } else if (has_labels() && formula_.cases.size() == 1) {
      text.lines = {tell::always_says(domain, heading, label_of(found_, formula_.cases[0]))};
    } else {
      text.lines = {has_labels() ? tell::says(domain, heading) : tell::named(value, heading) + tell::for_all(domain)};
      std::ranges::for_each(formula_.cases, [&](const Case& entry) { text.lines.push_back(line(entry)); });
    }
    if (found_.proof && formula_.kind == Formula::Kind::power && formula_.recurrence->coefficients.size() > 1) {
      text.lines.push_back(tell::also(recurrence()));
    }
    report::Document document{{text}};
    if (found_.proof) {
      const std::string name = column_name(heading);
      const auto [order, positions] = *found_.proof;
      const Message reason =
          name == "points" || name == "reaches" ? tell::sets_repeat(order) : tell::has_recurrence(value, order);
      document.say(tell::past_the_table(positions, reason) + tell::enough_to_check(checked_to()));
    }
    return document;
  }

  Message checked_to() const { return formula(variable_ + " = " + notation_.number(found_.checked_to)); }

 private:
  Message places_from(std::size_t index) const {
    const auto place = [&](std::size_t later) { return notation_.number(formula_.domain.at(index + later)); };
    return formula(formula_.domain.step == 1 ? variable_ + " ≥ " + place(0)
                                             : variable_ + " = " + join({place(0), place(1), place(2), "…"}, ", "));
  }

  bool has_labels() const { return !found_.labels.empty(); }

  Message line(const Case& entry) const {
    Message value =
        has_labels() ? label_of(found_, entry)
                     : formula(notation_.value_before(0) + " = " + notation_.sum(entry.sum, formula_.is_rounded_down));
    if (formula_.cases.size() == 1) {
      return value;
    }
    if (&entry == &formula_.cases.back() && entry.remainders.size() != 1) {
      return tell::otherwise(value);
    }
    return tell::in_case(value, formula_.set ? membership(*formula_.set) : remainders(entry));
  }

  Message remainders(const Case& entry) const {
    const Message variable = formula(variable_);
    if (formula_.modulus == 2) {
      return entry.remainders[0] == 0 ? tell::is_even(variable) : tell::is_odd(variable);
    }
    if (entry.remainders == std::vector<Int>{0}) {
      return tell::is_multiple(variable, formula_.modulus);
    }
    std::vector<Message> listed(entry.remainders.size());
    std::ranges::transform(entry.remainders, listed.begin(), [](const Int& remainder) { return verbatim(remainder); });
    return tell::leaves(variable, any_of(listed), formula_.modulus);
  }

  Message membership(const sequences::NumberSet& set) const {
    const sequences::Notation other{variable_ == "k" ? "j" : "k", false};
    if (set.kind == rules::Op::is_power || set.scale != 1) {
      // The only other set with a scale is that of the triangular numbers.
      const std::string& k = other.variable;
      return tell::has_form(formula(variable_),
                            formula(set.kind == rules::Op::is_power ? other.member(set) : k + "(" + k + " + 1)/2"));
    }
    const Message shifted = formula(notation_.polynomial({Rational(set.shift), 1}));
    return set.kind == rules::Op::is_square  ? tell::is_a_square(shifted)
           : set.kind == rules::Op::is_cube  ? tell::is_a_cube(shifted)
           : set.kind == rules::Op::is_prime ? tell::is_a_prime(shifted)
                                             : tell::is_a_fibonacci_number(shifted);
  }

  Message recurrence() const {
    const sequences::Recurrence& rule = *formula_.recurrence;
    std::vector<Message> first;
    first.reserve(rule.first_values.size());
    for (const Rational& value : rule.first_values) {
      first.push_back(formula(notation_.value_at(formula_.domain.at(first.size())) + " = " + notation_.number(value)));
    }
    // The first values of a guess are rows of the table, so long ones need not be repeated.
    constexpr std::size_t kMostCharacters = 160;
    const Message listed = all_of(first);
    const bool is_long = !found_.proof && to_text(listed, Language::en).size() > kMostCharacters;
    return tell::recurrence(
        formula(notation_.value_before(0) + " = " + notation_.recurrence(rule, formula_.domain.step)),
        places_from(first.size()), is_long ? tell::values_of_the_table() : listed);
  }

  const ColumnFormula& found_;
  const Formula& formula_;
  const std::string& variable_;
  sequences::Notation notation_;
};

/// Not even a proven formula is a proof to hand in, since a computer checked its values.
report::Explanation with_its_status(const ColumnFormula& found, const std::string& variable,
                                    const report::Document& text) {
  return found.proof ? report::Explanation::computation(text)
                     : report::Explanation::conjecture(FormulaText(found, variable).checked_to(), text);
}

/// A label that is a message has its name in the catalogue, and a player has the name that the rule gave.
std::string label_name(const Message& cell) {
  const std::string_view id = cell.id();
  return id == verbatim("").id() ? to_text(cell, Language::en) : std::string(id.substr(id.find('.') + 1));
}

Json numbers_json(const std::vector<Rational>& numbers) {
  return json_list(numbers, [](const Rational& number) { return number.get_str(); });
}

Json one_formula_json(const ColumnFormula& found, const std::string& variable, const Call& call) {
  constexpr auto kKinds = std::to_array<std::string_view>(
      {"constant", "period", "polynomial", "quasi_polynomial", "ratio", "power", "binomial", "recurrence", "set"});
  const Formula& fitted = found.formula;
  const std::function<std::string(const Case&)> label = [&](const Case& entry) {
    return label_name(label_of(found, entry));
  };
  JsonObject json = {
      {"column", column_name(found.heading)},
      {"status", found.proof ? "proven" : "observed"},
      {"kind", kKinds.at(static_cast<std::size_t>(fitted.kind))},
      {"value", rule_text(fitted, variable, found.labels.empty() ? nullptr : label)},
      {"from", fitted.domain.first.get_str()},
      {"step", fitted.domain.step.get_str()},
      {"checked_to", found.checked_to.get_str()},
      {"period", fitted.kind == Formula::Kind::period ? Json(fitted.modulus.get_str()) : Json()},
      {"recurrence", fitted.recurrence ? Json{{"coefficients", numbers_json(fitted.recurrence->coefficients)},
                                              {"first_values", numbers_json(fitted.recurrence->first_values)}}
                                       : Json()}};
  if (call.has(common_option::kExplain)) {
    add_explanation(json, with_its_status(found, variable, FormulaText(found, variable).document()), call.language());
  }
  return json;
}

}  // namespace

report::Document formulas_document(const std::vector<ColumnFormula>& formulas, const std::string& variable) {
  report::Document document;
  for (auto first = formulas.begin(), next = first; first != formulas.end(); first = next) {
    report::Document text;
    for (; next != formulas.end() && next->proof.has_value() == first->proof.has_value() &&
           (next->proof || next->checked_to == first->checked_to);
         ++next) {
      text.append(FormulaText(*next, variable).document());
    }
    document.append(with_its_status(*first, variable, text).document());
  }
  return document;
}

Json formulas_json(const std::vector<ColumnFormula>& formulas, const std::string& variable, const Call& call) {
  return json_list(formulas, [&](const ColumnFormula& found) { return one_formula_json(found, variable, call); });
}

}  // namespace jugada::commands
