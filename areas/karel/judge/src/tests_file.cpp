#include "jugada/karel_judge/tests_file.hpp"

#include <algorithm>
#include <set>

#include "json_file.hpp"
#include "jugada/core/nearest.hpp"
#include "jugada/core/text.hpp"
#include "jugada/messages/karel_judge.hpp"

namespace jugada::karel {
namespace {

namespace say = messages::karel_judge;

void find_unknown_keys(const JsonValue& object, std::initializer_list<std::string_view> known, TestsFile& tests) {
  for (const std::string& key : object.keys()) {
    if (std::ranges::find(known, to_lower(key)) == known.end()) {
      NearestName nearest(key);
      std::ranges::for_each(known, [&](std::string_view name) { nearest.offer(name); });
      tests.findings.push_back(
          {Defect::unknown_key, kTestsFile, say::unknown_key(shortened(key)) + nearest.question()});
    }
  }
}

std::string path_in(const JsonValue& name) { return path_from("tests", with_composed_accents(name.text())); }

TestedSolution read_solution(const JsonValue& entry) {
  TestedSolution solution{.path = path_in(entry["filename"])};
  if (const JsonValue verdict = entry["verdict"]) {
    solution.verdict = static_cast<Verdict>(verdict.choice({kVerdictNames.begin(), kVerdictNames.end()}));
  }
  if (const JsonValue range = entry["score_range"]) {
    const std::vector<JsonValue> ends = range.items();
    if (ends.size() != 2) {
      range.refuse(say::wants_range());
    }
    solution.score_range = {ends[0].amount(), ends[1].amount()};
  }
  if (const JsonValue points = entry["score"]) {
    solution.points = points.amount();
  }
  if (const JsonValue allows = entry["allow_fractional_percentages"]) {
    solution.allows_fractions = allows.flag();
  }
  return solution;
}

}  // namespace

TestsFile read_tests_file(const Folder& folder) {
  const JsonValue root = JsonValue::read(folder, kTestsFile);
  TestsFile tests;
  find_unknown_keys(root, {"solutions", "inputs", "max_score", "allow_fractional_percentages"}, tests);
  const JsonValue all_allow = root["allow_fractional_percentages"];
  std::set<std::string> seen;
  for (const JsonValue& entry : root["solutions"].items()) {
    find_unknown_keys(
        entry, {"filename", "verdict", "score_range", "score", "allow_fractional_percentages", "language"}, tests);
    TestedSolution& solution = tests.solutions.emplace_back(read_solution(entry));
    solution.allows_fractions = solution.allows_fractions || (all_allow && all_allow.flag());
    if (!seen.insert(solution.path).second) {
      tests.findings.push_back({Defect::duplicate_entry, kTestsFile, say::listed_twice(solution.path)});
    }
  }
  find_unknown_keys(root["inputs"], {"filename", "language"}, tests);
  if (const JsonValue name = root["inputs"]["filename"]) {
    tests.input_validator = path_in(name);
  }
  if (const JsonValue total = root["max_score"]) {
    tests.max_score = total.amount();
  }
  return tests;
}

}  // namespace jugada::karel
