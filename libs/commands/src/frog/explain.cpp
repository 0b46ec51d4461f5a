#include "frog/explain.hpp"

#include <map>

#include "jugada/frog/notation.hpp"
#include "jugada/messages/frog_command.hpp"

namespace jugada::commands {
namespace {

namespace say = messages::frog_command;
using frog::number_text;
using frog::point_text;
using frog::Vector;
using lattice::Combination;
using lattice::Congruence;

Message invariants(const frog::Problem& problem, const frog::GroupProof& proof) {
  std::vector<Message> effects;
  std::vector<Message> conditions;
  for (const Congruence& rule : proof.invariants) {
    const std::string form = form_text(rule.coefficients);
    const Int at_start = lattice::dot(rule.coefficients, problem.start);
    if (rule.modulus == 0) {
      effects.push_back(say::keeps(form));
      conditions.push_back(formula(form + " = " + number_text(at_start)));
    } else {
      effects.push_back(say::changes_by_multiple(form, rule.modulus));
      conditions.push_back(say::congruence(form, floor_mod(at_start, rule.modulus), rule.modulus));
    }
  }
  return conditions.empty() ? say::no_invariants()
                            : say::invariants(all_of(effects), point_text(problem.start), all_of(conditions));
}

/// Why the solutions of the invariants are the integer combinations of the basis, and no more.
Message spanning(const frog::GroupProof& proof, std::size_t dimension) {
  const Vector& first = proof.converse.front().vector;
  if (proof.converse.size() == 1) {
    return (dimension == 1 ? say::spanned_on_line : say::spanned_along_line)(point_text(first));
  }
  const Vector& second = proof.converse.back().vector;
  if (proof.invariants.empty()) {
    return say::spanned_everywhere(point_text(first), point_text(second));
  }
  const Int area = abs(first[0] * second[1] - first[1] * second[0]);
  return say::spanned_in_plane(area, point_text(first), point_text(second));
}

/// The jumps in use get letters, in the order in which they were given.
Message round_trips(const frog::Problem& problem, const frog::GroupProof& proof) {
  constexpr std::size_t kLetters = 26;
  std::map<std::size_t, std::string> names;
  for (const frog::RoundTrip& trip : proof.converse) {
    for (const Combination* way : {&trip.plus, &trip.minus}) {
      for (const auto& [jump, times] : *way) {
        names[jump];
      }
    }
  }
  std::vector<Message> definitions;
  for (auto& [jump, name] : names) {
    const std::size_t place = problem.jumps.size() <= kLetters ? jump : definitions.size();
    name = static_cast<char>('A' + place % kLetters) + std::string(place / kLetters, '\'');
    definitions.push_back(formula(name + " = " + point_text(problem.jumps[jump])));
  }
  std::vector<Message> sums;
  const auto add_sum = [&](const Vector& target, const Combination& way) {
    Vector counts;
    std::vector<std::string> letters;
    for (const auto& [jump, times] : way) {
      counts.push_back(times);
      letters.push_back(names.at(jump));
    }
    sums.push_back(formula(point_text(target) + " = " + frog::linear_text(counts, letters)));
  };
  for (const frog::RoundTrip& trip : proof.converse) {
    add_sum(trip.vector, trip.plus);
    add_sum(lattice::negated(trip.vector), trip.minus);
  }
  return say::round_trips(all_of(definitions), all_of(sums));
}

}  // namespace

std::string form_text(const Vector& coefficients) { return frog::linear_text(coefficients, {"x", "y"}); }

report::Document explain_count(const frog::Problem& problem, const frog::CountAnswer& answer,
                               const frog::Tally& tally) {
  const frog::GroupProof& proof = answer.proof;
  report::Document document;
  document.say(invariants(problem, proof));
  if (proof.converse.empty()) {
    document.say(say::cannot_move());
  } else {
    document.say(spanning(proof, problem.start.size()) + round_trips(problem, proof));
  }
  add_tally(document, tally, answer.points.value_or(0));
  return document;
}

}  // namespace jugada::commands
