#include "settings.hpp"

#include <algorithm>
#include <cmath>
#include <map>

#include "json_file.hpp"
#include "jugada/core/decimal.hpp"
#include "jugada/core/text.hpp"
#include "jugada/messages/karel_judge.hpp"
#include "misnamed.hpp"

namespace jugada::karel {
namespace {

namespace say = messages::karel_judge;

std::vector<std::string_view> comparison_names() { return {"token", "token-caseless", "token-numeric", "custom"}; }

std::string_view yaml_scalar(std::string_view text) {
  text = trim(text);
  if (text.starts_with('"') || text.starts_with('\'')) {
    return text.substr(1, text.find(text.front(), 1) - 1);
  }
  return text.starts_with('#') ? "" : trim(text.substr(0, text.find(" #")));
}

/// Only two keys matter, both plain `key: value` lines, so the rest of YAML is not read.
void read_config(const Folder& folder, Settings& settings) {
  const std::string text = folder.has_file("config.yaml") ? folder.read_text("config.yaml") : "";
  std::string_view section;
  std::uint32_t number = 0;
  for (const std::string_view line : split_lines(text)) {
    ++number;
    const std::size_t colon = line.find(':');
    if (colon == std::string_view::npos || trim(line).starts_with('#')) {
      continue;
    }
    const std::string_view key = trim(line.substr(0, colon));
    const std::string_view value = yaml_scalar(line.substr(colon + 1));
    if (line.starts_with(key)) {
      section = key;
      settings.solution = key == "solution" ? value : settings.solution;
    } else if (section == "params" && key == "validator" && !value.empty()) {
      try {
        settings.rules.comparison = static_cast<Comparison>(choose(value, comparison_names()));
      } catch (const InputError& error) {
        throw PackageError("config.yaml", say::at_key(key, error.message), number);
      }
    }
  }
}

/// omegaUp takes `16384` and `"16KiB"` alike.
std::uint64_t byte_count(const JsonValue& value) {
  constexpr double kBeyondAnyOutput = 1e18;
  std::optional<double> bytes;
  if (value.is_text()) {
    const std::string text = value.text();
    const std::size_t digits = std::min(text.find_first_not_of("0123456789."), text.size());
    const std::map<std::string, int> shifts = {{"", 0}, {"b", 0}, {"kib", 10}, {"mib", 20}, {"gib", 30}};
    const auto unit = shifts.find(to_lower(trim(text.substr(digits))));
    bytes = parse_decimal(text.substr(0, digits));
    bytes = bytes && unit != shifts.end() ? std::optional(std::ldexp(*bytes, unit->second)) : std::nullopt;
  }
  return static_cast<std::uint64_t>(std::min(bytes ? *bytes : value.amount(), kBeyondAnyOutput));
}

/// Returns the value of a key that changes marks, and refuses a misspelling of that key.
JsonValue member(const JsonValue& object, std::string_view key) {
  JsonValue value = object[key];
  std::string word = to_lower(key);
  std::erase(word, '_');
  for (const std::string& other : object.keys()) {
    if (!value && to_lower(other) != to_lower(key) && resembles(other, word)) {
      object.refuse(say::unknown_key(shortened(other)) + say::nearby_file(key));
    }
  }
  return value;
}

void read_json(const Folder& folder, Settings& settings) {
  const JsonValue root = JsonValue::read(folder, "settings.json");
  Rules& rules = settings.rules;
  const JsonValue validator = member(root, "validator");
  if (const JsonValue name = member(validator, "name")) {
    rules.comparison = static_cast<Comparison>(name.choice(comparison_names()));
  }
  for (const std::string& key : root.keys()) {
    if (resembles(key, "groupscorepolicy")) {
      root.refuse(say::unknown_key(shortened(key)) + say::nearby_file("misc.group_score_policy"));
    }
  }
  // omegaUp-deploy sends the second of these to the site, so it wins.
  for (const JsonValue& policy :
       {member(validator, "GroupScorePolicy"), member(member(root, "misc"), "group_score_policy")}) {
    if (policy) {
      rules.takes_least_fraction = !policy.text().empty() && policy.choice({"sum-if-not-zero", "min"}) == 1;
    }
  }
  if (const JsonValue tolerance = member(validator, "Tolerance")) {
    rules.tolerance = tolerance.amount();
  }
  if (const JsonValue limit = root["limits"]["OutputLimit"]) {
    rules.output_limit = byte_count(limit);
  }
  for (const JsonValue& group : member(root, "cases").items()) {
    settings.list_file = "settings.json";
    for (const JsonValue& entry : member(group, "cases").items()) {
      const JsonValue weight = member(entry, "weight");
      settings.cases.push_back({with_composed_accents(group["name"].text()),
                                with_composed_accents(entry["name"].text()),
                                weight ? to_fraction(weight.amount()) : 1});
    }
  }
}

void read_testplan(const Folder& folder, Settings& settings) {
  settings.list_file = "testplan";
  const std::string text = folder.read_text("testplan");
  std::map<std::string, ListedCase> by_name;
  std::uint32_t number = 0;
  for (const std::string_view line : split_lines(text)) {
    ++number;
    std::vector<std::string_view> words = split_words(trim(line));
    words.erase(std::ranges::find_if(words, [](std::string_view word) { return word.starts_with('#'); }), words.end());
    if (words.empty()) {
      continue;
    }
    if (words.size() == 1) {
      throw PackageError("testplan", say::bad_line(shortened(words[0])), number);
    }
    const std::string_view last = words.back();
    const std::optional<double> weight = parse_decimal(last);
    if (!weight || last.find_first_not_of("0123456789.") != std::string_view::npos) {
      throw PackageError("testplan", say::bad_weight(shortened(last)), number);
    }
    const std::string name = with_composed_accents(trim({words.front().data(), last.data()}));
    if (!by_name.insert_or_assign(name, ListedCase{group_of(name), name, to_fraction(*weight), number}).second) {
      settings.findings.push_back({Defect::duplicate_entry, "testplan", say::case_listed_twice(name, number), {name}});
    }
  }
  for (auto& [name, listed] : by_name) {
    settings.cases.push_back(std::move(listed));
  }
}

/// Returns each case's part of the total weight.
std::map<std::string, Rational> shares_of(const std::vector<ListedCase>& cases) {
  Rational total = 0;
  for (const ListedCase& entry : cases) {
    total += entry.weight;
  }
  std::map<std::string, Rational> shares;
  for (const ListedCase& entry : cases) {
    shares[entry.name] = total == 0 ? total : Rational(entry.weight / total);
  }
  return shares;
}

/// Whether the testplan gives the cases the shares that the settings give them. One that cannot be read does not.
bool testplan_agrees(const Folder& folder, const Settings& settings) try {
  Settings planned;
  read_testplan(folder, planned);
  return shares_of(planned.cases) == shares_of(settings.cases);
} catch (const PackageError&) {
  return false;
}

}  // namespace

std::string_view name_of(Comparison comparison) { return comparison_names().at(static_cast<std::size_t>(comparison)); }

Settings read_settings(const Folder& folder, Comparison comparison) {
  Settings settings{.rules = {.comparison = comparison}};
  read_config(folder, settings);
  read_json(folder, settings);
  if (settings.list_file.empty() && folder.has_file("testplan")) {
    read_testplan(folder, settings);
  } else if (folder.has_file("testplan") && !testplan_agrees(folder, settings)) {
    settings.findings.push_back({Defect::unused_file, "testplan", say::testplan_overruled()});
  }
  return settings;
}

}  // namespace jugada::karel
