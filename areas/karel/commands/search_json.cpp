#include "search_json.hpp"

#include <algorithm>
#include <numeric>

#include "jugada/core/overloaded.hpp"
#include "jugada/karel_world/compass.hpp"
#include "jugada/karel_world/world_writer.hpp"
#include "shape_words.hpp"

namespace jugada::commands {
namespace {

Json size_json(const karel::WorldSize& size) {
  return {{"items", size.items}, {"area", size.area}, {"cells", size.cells}, {"beepers", size.beepers}};
}

JsonObject range_json(karel::Property property, const karel::Range& range, const karel::Layout& layout) {
  JsonObject object = {{"property", name_of(property, layout)},
                       {"low", range.low},
                       {"high", range.high == karel::kUnbounded ? Json() : Json(range.high)}};
  if (range.modulus > 1) {
    object.update({{"modulus", range.modulus}, {"remainder", range.remainder}});
  }
  if (range.members != 0) {
    std::vector<std::int64_t> values(range.high + 1);
    std::iota(values.begin(), values.end(), 0);
    std::erase_if(values, [&](std::int64_t value) { return !range.holds(value); });
    object["values"] = values;
  }
  return object;
}

std::vector<Json> assumed_json(const karel::SearchReport& report) {
  std::vector<Json> assumed;
  assumed.reserve(report.assumed.size() + report.relations.size());
  for (const auto& [property, range] : report.assumed) {
    assumed.emplace_back(range_json(property, range, report.layout));
  }
  for (const auto& [quantity, rule] : report.relations) {
    assumed.push_back({{"property", name_of(quantity)}, {"rule", rule_text(rule)}});
  }
  for (const auto& [target, rule] : report.recomputed) {
    const std::string name =
        std::visit(Overloaded{[](karel::Action action) { return "cap." + std::string(xml_name(action)); },
                              [](karel::Recomputed::Bag /*bag*/) { return std::string("bag"); },
                              [](karel::Cell cell) { return "cell" + cell_text(cell); }},
                   target);
    assumed.push_back({{"property", name}, {"rule", rule_text(rule)}});
  }
  if (report.mark_rule != karel::MarkRule::moving) {
    constexpr std::array kRules = {"moving", "same_cells", "karel", "piles", "all", "same_lines"};
    assumed.push_back({{"property", "marks"}, {"rule", kRules.at(static_cast<std::size_t>(report.mark_rule))}});
  }
  return assumed;
}

Json found_json(const karel::SearchReport& report, const karel::FoundWorld& found, std::size_t first) {
  std::vector<Json> runs;
  for (std::size_t who = 0; who < report.programs.size(); ++who) {
    const karel::CaseResult& run = found.outcomes.runs[who];
    runs.push_back({{"solution", report.programs[who].name},
                    {"verdict", name_of(run.mark.verdict)},
                    {"result", result_text(run.outcome, report.programs[who].dialect)},
                    {"instructions", run.steps}});
  }
  std::swap(runs.front(), runs.at(first));
  return {{"case", found.case_name},
          {"world", write_world(found.world, report.dialect)},
          {"minimal", found.is_minimal},
          {"generated", found.is_generated},
          {"size", size_json(size_of(found.world))},
          {"start_size", size_json(found.start_size)},
          {"beyond", json_list(found.beyond,
                               [&](const karel::Excess& excess) {
                                 JsonObject object = range_json(excess.property, excess.seen, report.layout);
                                 object["value"] = excess.value;
                                 return Json(object);
                               })},
          {"runs", runs}};
}

}  // namespace

JsonObject search_json(const karel::SearchReport& report, std::size_t first, Language language) {
  JsonObject answer = {
      {"reference", report.programs.front().name},
      {"validator", name_of(report.validator)},
      {"worlds", report.worlds},
      {"warnings", json_list(report.warnings,
                             [&](const karel::Notice& warning) {
                               return Json{{"code", warning.code}, {"message", to_text(warning.message, language)}};
                             })},
      {"assumed", assumed_json(report)},
      {"found",
       json_list(report.found, [&](const karel::FoundWorld& found) { return found_json(report, found, first); })}};
  if (report.stopped) {
    answer["error"] = {{"code", name_of(report.stopped->limit)},
                       {"message", to_text(report.stopped->message, language)}};
  }
  return answer;
}

}  // namespace jugada::commands
