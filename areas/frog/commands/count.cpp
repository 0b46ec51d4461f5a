#include "explain_frog.hpp"
#include "frog_commands.hpp"
#include "frog_json.hpp"
#include "frog_options.hpp"
#include "jugada/frog/verify.hpp"
#include "jugada/messages/frog_command.hpp"
#include "jugada/messages/frog_explain.hpp"
#include "question_text.hpp"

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

void add_verdict(report::Document& document, const CountFindings& found, bool has_region, bool has_jumps) {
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

report::Document as_document(const CountFindings& found, Call& call) {
  const frog::Frog& frog = found.question.frog;
  report::Document document = open_with_question(call, FrogCommand::count, found.question);
  add_verdict(document, found, call.has(frog_option::kRegion), call.has(frog_option::kJumps));
  if (found.points && !found.points->empty()) {
    document.add(in_lines(*found.points));
  }
  const bool can_draw = call.format() == report::Format::svg || call.format() == report::Format::latex;
  if (can_draw && frog.dimension() <= 2 && !frog::asks_for_formula(frog, found.question.region)) {
    const frog::Picture picture = frog::picture_of(frog, found.question.region, found.answer, call.budget());
    document.add(plot(picture, frog.start));
    document.say(say::legend() + (picture.holes.empty() ? Message() : say::legend_holes()) +
                 (picture.omits_holes ? say::too_many_holes() : Message()) +
                 (picture.shows_everything ? Message() : say::only_a_part()));
  }
  document.append(found.explanation);
  return document;
}

/// Nothing if it takes a search: with walls, or with jumps that give too many pieces.
std::optional<frog::Proof> try_to_prove(const frog::Frog& frog, const frog::CountAnswer& answer, Budget& budget) try {
  return answer.search && (frog.has_walls() || frog.limit) ? std::nullopt : std::optional(frog::prove(frog, budget));
} catch (const LimitReached& stop) {
  if (stop.limit != Limit::size || !answer.search) {
    throw;
  }
  return std::nullopt;
}

void explain(CountFindings& found, bool has_jumps, Budget& budget) {
  const frog::Frog& frog = found.question.frog;
  const frog::CountAnswer& answer = found.answer;
  found.proof = try_to_prove(frog, answer, budget);
  if (!found.proof) {
    add_search(found.explanation, frog, answer.search.value(), answer.points.value());
    return;
  }
  const frog::Proof& proof = *found.proof;
  frog::verify(proof);
  if (has_jumps || frog.limit) {
    add_proof(found.explanation, frog, proof);
  } else {
    found.explanation.say(messages::frog_explain::every_point());
  }
  if (answer.formula) {
    found.explanation.say(messages::frog_explain::why_a_formula());
    add_formula(found.explanation, *answer.formula);
  } else if (frog::asks_for_formula(frog, found.question.region)) {
    found.explanation.say(messages::frog_explain::endless_for_some_n());
  } else {
    const frog::Tally tally = frog::tally(frog, found.question.region, proof, answer, budget);
    add_tally(found.explanation, frog, proof, tally, answer.points.value_or(0));
  }
}

}  // namespace

Reply frog_count(Call& call) {
  CountFindings found{.question = read_frog_question(call, FrogCommand::count)};
  const frog::Frog& frog = found.question.frog;
  const frog::Region& region = found.question.region;
  found.answer = frog::count(frog, region, call.budget());
  if (call.has(frog_option::kList)) {
    frog::verify(frog, region, found.answer,
                 found.points.emplace(frog::list_points(frog, region, found.answer, call.budget())));
  }
  if (call.has(common_option::kExplain)) {
    explain(found, call.has(frog_option::kJumps), call.budget());
  }
  return call.wants_json() ? as_json(found, call) : Reply{.document = as_document(found, call)};
}

}  // namespace jugada::commands
