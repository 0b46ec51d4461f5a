#include <algorithm>

#include "explain_frog.hpp"
#include "jugada/messages/frog_command.hpp"
#include "jugada/messages/frog_explain.hpp"

namespace jugada::commands {
namespace {

namespace say = messages::frog_command;

constexpr std::size_t kMostFormulaRows = 120;

void add_formula(report::Document& document, const lattice::Formula& found) {
  const std::size_t period = found.polynomials.size();
  const std::size_t first = found.initial.size();
  if (period == 1) {
    document.say(say::formula(first, frog::polynomial_text(found.polynomials.front())));
  } else {
    document.say(say::periodic_formula(first, period));
    report::Table table{{messages::frog_explain::residue_of("n", period), messages::frog_explain::column_points()}};
    for (std::size_t residue = 0; residue < std::min(period, kMostFormulaRows); ++residue) {
      table.rows.push_back({formula(residue), formula(frog::polynomial_text(found.polynomials[residue]))});
    }
    document.add(table);
  }
  if (first > 0) {
    std::vector<std::string> values;
    std::ranges::for_each(found.initial, [&](const Int& value) { values.push_back(value.get_str()); });
    document.say(first == 1 ? say::initial_value(values.front()) : say::initial_values(first - 1, listed(values)));
  }
  if (period > kMostFormulaRows || first > frog::kMostTableRows) {
    document.say(say::rest_in_json());
  }
}

}  // namespace

void add_count(report::Document& document, const CountFindings& found, bool has_region, bool has_jumps) {
  const frog::CountAnswer& answer = found.answer;
  const std::optional<Int>& modulus = found.question.modulus;
  if (answer.formula) {
    add_formula(document, *answer.formula);
  } else if (answer.points) {
    const auto with_jumps = has_region ? say::reaches_in_region : say::reaches;
    document.say((has_jumps ? with_jumps : say::region_has)(*answer.points) +
                 (modulus ? say::remainder(*modulus, floor_mod(*answer.points, *modulus)) : Message()));
  } else if (frog::asks_for_formula(found.question.frog, found.question.region)) {
    document.say(say::infinite_formula());
  } else if (!has_jumps) {
    document.say(say::region_is_infinite());
  } else {
    document.say(has_region ? say::infinite_in_region() : say::infinite());
  }
}

report::Document explain_count(const CountFindings& found, bool has_jumps) {
  const frog::Frog& frog = found.question.frog;
  const frog::CountAnswer& answer = found.answer;
  report::Document document;
  if (!found.proof) {
    add_search(document, frog, answer.search.value(), answer.points.value());
    return document;
  }
  if (has_jumps || frog.limit) {
    add_proof(document, frog, *found.proof);
  } else {
    document.say(messages::frog_explain::every_point());
  }
  if (answer.formula) {
    document.say(messages::frog_explain::why_a_formula());
    add_formula(document, *answer.formula);
  } else if (found.tally) {
    add_tally(document, frog, *found.proof, *found.tally, answer.points.value_or(0));
  } else {
    document.say(messages::frog_explain::endless_for_some_n());
  }
  return document;
}

}  // namespace jugada::commands
