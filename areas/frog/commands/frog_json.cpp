#include "frog_json.hpp"

#include <array>

#include "json_reply.hpp"
#include "jugada/core/text.hpp"
#include "jugada/frog/notation.hpp"

namespace jugada::commands {
namespace {

using frog::Vector;

constexpr auto kRegimes = std::to_array<std::string_view>({"group", "pointed", "mixed"});
constexpr auto kReasons = std::to_array<std::string_view>({"congruence", "inequality", "hole", "enclosed", "search"});

Json number_json(const std::optional<Int>& number) { return number ? Json(number->get_str()) : Json(); }

Json vector_json(const Vector& vector) { return json_list(vector, number_json); }

Json points_json(const std::optional<std::vector<Vector>>& points) {
  return points ? json_list(*points, vector_json) : Json();
}

Json steps_json(const std::vector<Vector>& jumps, const lattice::Combination& way) {
  return json_list(way, [&](const auto& step) {
    return Json{{"jump", vector_json(jumps[step.first])}, {"times", step.second.get_str()}};
  });
}

/// Adds what every answer has.
Reply finish(JsonObject json, const frog::Frog& frog, const report::Explanation& explanation, const Call& call) {
  json["dimension"] = frog.dimension();
  json["jumps"] = json_list(frog.jumps, vector_json);
  if (call.has(common_option::kExplain)) {
    add_explanation(json, explanation, call.language());
  }
  return json_reply(json);
}

Json formula_json(const lattice::Formula& formula) {
  const auto polynomial_json = [](const std::vector<Rational>& polynomial) {
    return polynomial.empty() ? Json::list({"0"})
                              : json_list(polynomial, [](const Rational& entry) { return entry.get_str(); });
  };
  const std::size_t period = formula.polynomials.size();
  std::vector<std::string> cases;
  for (const std::vector<Rational>& polynomial : formula.polynomials) {
    const std::string residue = "n ≡ " + std::to_string(cases.size()) + " (mod " + std::to_string(period) + "): ";
    cases.push_back((period == 1 ? "" : residue) + frog::polynomial_text(polynomial));
  }
  return {{"period", period},
          {"valid_from", formula.initial.size()},
          {"polynomials", json_list(formula.polynomials, polynomial_json)},
          {"initial", vector_json(formula.initial)},
          {"text", join(cases, "; ")}};
}

Json proof_json(const frog::Proof& proof) {
  JsonObject json = {
      {"invariants", json_list(proof.invariants, [](const lattice::Congruence& rule) {
         return Json{{"coefficients", vector_json(rule.coefficients)}, {"modulus", rule.modulus.get_str()}};
       })}};
  if (proof.regime == frog::Regime::group) {
    json["converse"] = json_list(proof.converse, [&](const frog::RoundTrip& trip) {
      return Json{{"vector", vector_json(trip.vector)},
                  {"plus", steps_json(proof.frog.jumps, trip.plus)},
                  {"minus", steps_json(proof.frog.jumps, trip.minus)}};
    });
  } else {
    json["inequalities"] = json_list(proof.inequalities, [](const Vector& facet) {
      return Json{{"coefficients", vector_json(facet)}};
    });
    json["hole"] = proof.holes.first.empty() ? Json() : vector_json(proof.holes.first.front().point);
  }
  return json;
}

Json reason_json(const frog::Frog& frog, const frog::Reason& reason) {
  using Kind = frog::Reason::Kind;
  JsonObject json = {{"kind", kReasons.at(static_cast<std::size_t>(reason.kind))}};
  if (!reason.coefficients.empty()) {
    json["coefficients"] = vector_json(reason.coefficients);
  }
  if (reason.kind == Kind::congruence) {
    json["modulus"] = reason.modulus.get_str();
  } else if (reason.kind == Kind::hole) {
    json["loop"] = steps_json(frog.jumps, reason.loop);
  } else if (reason.kind == Kind::enclosed) {
    json["side"] = reason.pens_target ? "to" : "from";
    json["points"] = points_json(reason.pen);
  }
  return json;
}

}  // namespace

Reply as_json(const CountFindings& found, const Call& call) {
  const frog::CountAnswer& answer = found.answer;
  JsonObject json = {{"finite", answer.points || answer.formula}};
  if (frog::asks_for_formula(found.question.frog, found.question.region)) {
    json["formula"] = answer.formula ? formula_json(*answer.formula) : Json();
  } else {
    json["count"] = number_json(answer.points);
  }
  if (found.question.modulus) {
    json["remainder"] = answer.points ? number_json(floor_mod(*answer.points, *found.question.modulus)) : Json();
  }
  json["regime"] = kRegimes.at(static_cast<std::size_t>(answer.regime));
  if (found.points) {
    json["points"] = points_json(found.points);
  }
  if (found.proof) {
    json["proof"] = proof_json(*found.proof);
  }
  return finish(std::move(json), found.question.frog, found.explanation, call);
}

Reply as_json(const ReachEvidence& evidence, const Call& call) {
  const std::vector<ReachFindings>& all = evidence.targets;
  const ReachFindings& found = all.front();
  const frog::ReachAnswer& answer = found.answer;
  JsonObject json = {{"reachable", answer.steps.has_value()}};
  if (!answer.steps) {
    const auto reason_of = [](const ReachFindings& one) { return reason_json(one.frog, one.answer.reason); };
    json["reason"] =
        all.size() == 1 ? reason_of(found) : Json{{"kind", "each"}, {"reasons", json_list(all, reason_of)}};
  } else {
    if (found.wants_fewest) {
      json["fewest"] = number_json(lattice::total_of(*answer.steps));
    }
    json["steps"] = steps_json(found.frog.jumps, *answer.steps);
    if (found.frog.has_walls()) {
      json["path"] = points_json(answer.path);
    }
  }
  return finish(std::move(json), found.frog, evidence.explanation, call);
}

Reply as_json(const PathsFindings& found, bool repeats_a_move, const Call& call) {
  const frog::PathsAnswer& answer = found.answer;
  JsonObject json = {{"finite", answer.count.has_value()},
                     {found.question.modulus ? "remainder" : "count", number_json(answer.count)}};
  if (found.question.wants_fewest) {
    json["fewest"] = number_json(answer.fewest);
  }
  if (answer.probability) {
    json["probability"] = answer.probability->get_str();
  }
  json["repeated_move"] = repeats_a_move;
  return finish(std::move(json), found.frog, found.explanation, call);
}

Reply as_json(const GapsFindings& found, const Call& call) {
  const std::optional<frog::GapsAnswer::Figures>& figures = found.answer.figures;
  JsonObject json = {{"finite", figures.has_value()},
                     {"frobenius", figures ? number_json(figures->frobenius) : Json()},
                     {"count", figures ? number_json(figures->count) : Json()},
                     {"sum", figures ? number_json(figures->sum) : Json()}};
  if (found.gaps) {
    json["gaps"] = vector_json(*found.gaps);
  }
  return finish(std::move(json), found.frog, found.explanation, call);
}

}  // namespace jugada::commands
