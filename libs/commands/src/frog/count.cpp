#include <algorithm>

#include "frog/commands.hpp"
#include "frog/explain.hpp"
#include "frog/input.hpp"
#include "json.hpp"
#include "jugada/core/text.hpp"
#include "jugada/frog/notation.hpp"
#include "jugada/messages/frog_command.hpp"

namespace jugada::commands {
namespace {

namespace say = messages::frog_command;
using frog::Vector;

/// All that was worked out for one question.
struct Findings {
  FrogQuestion question;
  frog::CountAnswer answer;
  std::optional<std::vector<Vector>> points;
  report::Document explanation;

  std::optional<Int> remainder() const {
    return answer.points && question.modulus ? std::optional(floor_mod(*answer.points, *question.modulus))
                                             : std::nullopt;
  }
};

Json number_json(const std::optional<Int>& number) { return number ? Json(number->get_str()) : Json(); }

Json vector_json(const Vector& vector) { return json_list(vector, number_json); }

Json proof_json(const frog::Problem& problem, const frog::GroupProof& proof) {
  const auto steps_json = [&](const lattice::Combination& way) {
    return json_list(way, [&](const auto& step) {
      return Json{{"jump", vector_json(problem.jumps[step.first])}, {"times", step.second.get_str()}};
    });
  };
  const auto invariant_json = [](const lattice::Congruence& rule) {
    return Json{{"coefficients", vector_json(rule.coefficients)}, {"modulus", rule.modulus.get_str()}};
  };
  const auto trip_json = [&](const frog::RoundTrip& trip) {
    return Json{
        {"vector", vector_json(trip.vector)}, {"plus", steps_json(trip.plus)}, {"minus", steps_json(trip.minus)}};
  };
  return {{"invariants", json_list(proof.invariants, invariant_json)},
          {"converse", json_list(proof.converse, trip_json)}};
}

Json findings_json(const Findings& found, const Call& call) {
  const frog::Problem& problem = found.question.problem;
  Json json = {{"finite", found.answer.points.has_value()}, {"count", number_json(found.answer.points)}};
  if (found.question.modulus) {
    json["remainder"] = number_json(found.remainder());
  }
  json["regime"] = "group";
  json["dimension"] = problem.start.size();
  json["jumps"] = json_list(problem.jumps, vector_json);
  if (found.points) {
    json["points"] = json_list(*found.points, vector_json);
  }
  if (call.has("--explain")) {
    json["proof"] = proof_json(problem, found.answer.proof);
    json["explanation"] = to_json(found.explanation, call.language());
  }
  return json;
}

Message verdict(const Findings& found, bool has_region) {
  if (!found.answer.points) {
    return has_region ? say::infinite_in_region() : say::infinite();
  }
  const Message count = (has_region ? say::reaches_in_region : say::reaches)(*found.answer.points);
  const std::optional<Int> remainder = found.remainder();
  return remainder ? count + say::remainder(found.question.modulus.value_or(1), *remainder) : count;
}

report::Document findings_document(const Findings& found, Call& call) {
  const frog::Problem& problem = found.question.problem;
  report::Document document;
  document.say(verdict(found, call.has("--region")));
  if (found.points && !found.points->empty()) {
    constexpr std::size_t kPointsInALine = 8;
    report::Paragraph list;
    for (std::size_t first = 0; first < found.points->size(); first += kPointsInALine) {
      std::vector<std::string> names(std::min(kPointsInALine, found.points->size() - first));
      std::ranges::transform(std::span(*found.points).subspan(first, names.size()), names.begin(), frog::point_text);
      list.lines.push_back(verbatim(join(names, " ")));
    }
    document.add(list);
  }
  const bool can_draw = call.format() == report::Format::svg || call.format() == report::Format::latex;
  if (can_draw && problem.start.size() == 2) {
    const frog::Picture picture = frog::picture_of(problem, found.answer, call.budget());
    document.add(plot(picture, problem.start));
    document.say(say::legend() + (picture.shows_everything ? Message() : say::only_a_part()));
  }
  document.append(found.explanation);
  return document;
}

}  // namespace

Reply frog_count(Call& call) {
  Findings found{.question = read_frog_question(call)};
  const frog::Problem& problem = found.question.problem;
  found.answer = frog::count(problem, call.budget());
  frog::verify(problem, found.answer.proof);
  if (call.has("--list")) {
    frog::verify(problem, found.answer, found.points.emplace(frog::list_points(problem, found.answer, call.budget())));
  }
  if (call.has("--explain")) {
    found.explanation = explain_count(problem, found.answer, frog::tally(problem, found.answer, call.budget()));
  }
  return call.wants_json() ? json_reply(findings_json(found, call)) : Reply{.document = findings_document(found, call)};
}

}  // namespace jugada::commands
