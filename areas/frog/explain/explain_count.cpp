#include <algorithm>
#include <type_traits>
#include <variant>

#include "explain_frog.hpp"
#include "jugada/messages/frog_command.hpp"
#include "jugada/messages/frog_explain.hpp"
#include "solutions.hpp"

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

report::Document what_was_computed(const CountFindings& found, bool has_jumps) {
  namespace tell = messages::frog_explain;
  const frog::Frog& frog = found.question.frog;
  const frog::CountAnswer& answer = found.answer;
  report::Document document;
  if (found.colouring) {
    document.say(tell::parity_follows_jumps(solution::each_changes(frog.jumps, *found.colouring)));
  }
  if (found.converse && has_jumps) {
    document.append(solution::of_lattice(frog, *found.converse).after({}));
  } else if (found.proof && !frog.limit && has_jumps) {
    add_proof(document, *found.proof);
  }
  if (answer.formula) {
    document.say(tell::formula_was_computed());
  } else if (found.tally) {
    add_tally(document, frog, found.proof.value(), *found.tally, answer.points.value_or(0));
  } else if (answer.search) {
    add_search(document, frog, *answer.search, answer.points.value());
  } else {
    document.say(answer.points                                         ? tell::only_counted()
                 : frog::asks_for_formula(frog, found.question.region) ? tell::endless_for_some_n()
                                                                       : tell::endless_ray());
  }
  return document;
}

}  // namespace

report::Document count_answer(const CountFindings& found, bool has_region, bool has_jumps) {
  report::Document document;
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
  return document;
}

report::Explanation explain_count(const CountFindings& found, bool has_region, bool has_jumps) {
  if (!found.argument) {
    return report::Explanation::computation(what_was_computed(found, has_jumps));
  }
  const frog::CountAnswer& answer = found.answer;
  const frog::Frog& frog = found.question.frog;
  const std::string total =
      answer.formula ? frog::polynomial_text(answer.formula->polynomials.front()) : answer.points.value_or(0).get_str();
  const solution::Text text = std::visit(
      [&]<typename Count>(const Count& count) {
        if constexpr (std::is_same_v<Count, frog::argument::RegionCount>) {
          return solution::of_count(frog, count, has_jumps, total);
        } else if constexpr (std::is_same_v<Count, frog::argument::ListCount>) {
          return solution::of_count(frog, count, has_region, total);
        } else {
          return solution::of_count(frog, count, total);
        }
      },
      *found.argument);
  // An answer that has an argument is one sentence.
  report::Document opening = count_answer(found, has_region, has_jumps);
  return report::Explanation::proof(text.after(solution::first_line(opening)));
}

}  // namespace jugada::commands
