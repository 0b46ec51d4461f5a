#include "json_reply.hpp"
#include "jugada/core/text.hpp"
#include "packages.hpp"
#include "standings.hpp"
#include "terminal.hpp"

namespace jugada::commands {
namespace {

using karel::Mismatch;

Json count_json(karel::Beepers count) { return count == karel::kInfinite ? Json("INFINITO") : Json(count); }

Json difference_json(const karel::PileMismatch& pile) {
  return {{"what", "beepers"},
          {"x", pile.cell.x},
          {"y", pile.cell.y},
          {"expected", count_json(pile.expected)},
          {"actual", count_json(pile.actual)}};
}
Json difference_json(const Mismatch<karel::Cell>& cell) {
  return {{"what", "position"},
          {"expected", Json::list({cell.expected.x, cell.expected.y})},
          {"actual", Json::list({cell.actual.x, cell.actual.y})}};
}
Json difference_json(const Mismatch<karel::Direction>& side) {
  return {{"what", "orientation"}, {"expected", xml_name(side.expected)}, {"actual", xml_name(side.actual)}};
}
Json difference_json(const Mismatch<karel::Beepers>& bag) {
  return {{"what", "bag"}, {"expected", count_json(bag.expected)}, {"actual", count_json(bag.actual)}};
}
Json difference_json(const karel::CountMismatch& count) {
  return {{"what", "action_count"},
          {"action", to_lower(xml_name(count.action))},
          {"expected", count.expected},
          {"actual", count.actual}};
}
Json difference_json(const karel::WordMismatch& word) {
  return {{"what", "text"}, {"expected", word->expected}, {"actual", word->actual}};
}

Json case_json(const std::string& name, const karel::CaseResult& result, karel::Dialect dialect) {
  JsonObject object = {{"name", name},
                       {"verdict", name_of(result.mark.verdict)},
                       {"fraction", number_json(result.mark.fraction)},
                       {"result", result_text(result.outcome, dialect)},
                       {"instructions", result.steps}};
  if (result.outcome != karel::Outcome::finished) {
    object["line"] = result.line ? Json(*result.line) : Json();
    object["position"] = Json::list({result.cell.x, result.cell.y});
  }
  if (!result.differences.empty()) {
    object["differences"] = json_list(result.differences, [](const karel::Difference& difference) {
      return std::visit([](const auto& mismatch) { return difference_json(mismatch); }, difference);
    });
  }
  if (result.validator_errors) {
    object["validator_stderr"] = *result.validator_errors;
  }
  return object;
}

Json solution_json(const Standings& standings, std::size_t who, Language language) {
  const karel::Package& package = standings.judge.package();
  const karel::Contestant& contestant = standings.contestants[who];
  const std::optional<LimitReached>& reached = standings.judgement.limits_reached[who];
  const karel::Score score = reached ? karel::Score() : standings.score(who);
  std::vector<Json> groups;
  for (std::size_t index = 0; index < score.groups.size(); ++index) {
    const karel::Group& group = package.groups[index];
    std::vector<Json> cases;
    for (std::size_t at = group.begin; at < group.end; ++at) {
      cases.push_back(case_json(package.cases[at].name, standings.judgement.results[who][at], contestant.dialect));
    }
    groups.push_back({{"name", group.name},
                      {"verdict", name_of(score.groups[index].verdict)},
                      {"score", number_json(score.groups[index].points)},
                      {"max_score", number_json(score.groups[index].most)},
                      {"cases", cases}});
  }
  JsonObject object = {{"solution", contestant.name},
                       {"dialect", name_of(contestant.dialect)},
                       {"verdict", name_of(score.verdict)},
                       {"score", number_json(score.points)},
                       {"score_exact", score.points.get_str()},
                       {"compile_errors", to_json(standings.source(who).locate(contestant.errors), language)},
                       {"warnings", to_json(standings.source(who).locate(contestant.warnings), language)},
                       {"groups", groups}};
  if (reached) {
    object["verdict"] = object["score"] = object["score_exact"] = nullptr;
    object["error"] = {{"code", name_of(reached->limit)}, {"message", to_text(reached->message, language)}};
  }
  return object;
}

}  // namespace

Reply standings_in_json(Call& call, const Standings& standings) {
  const karel::Judge& judge = standings.judge;
  const bool used_reference = judge.package().needs_reference() && judge.reference() != nullptr;
  JsonObject head = {{"package", standings.package_path},
                     {"validator", judge.validator_name()},
                     {"dialect", name_of(judge.dialect())},
                     {"reference", used_reference ? Json(judge.reference()->name) : Json()},
                     {"warnings", json_list(standings.judgement.warnings, [&](const karel::Finding& warning) {
                        return Json{{"code", name_of(warning.defect)},
                                    {"file", warning.file},
                                    {"message", call.text_of(warning.message)}};
                      })}};
  if (!standings.unreadable.empty()) {
    head["error"] = {{"code", "bad_input"}, {"message", call.text_of(standings.unreadable.front().message)}};
  }
  JsonWriter out;
  out.begin_object().members(head).key("results").begin_list();
  for (std::size_t who = 0; who < standings.contestants.size(); ++who) {
    out.value(solution_json(standings, who, call.language()));
    call.write(Stream::output, safe_for_terminal(call, out.take_text()));
  }
  return {.text = out.end_list().end_object().take_text() + "\n"};
}

}  // namespace jugada::commands
