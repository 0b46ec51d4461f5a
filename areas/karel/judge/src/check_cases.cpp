#include "check_cases.hpp"

#include <algorithm>
#include <map>

#include "jugada/core/text.hpp"
#include "jugada/karel_judge/compare.hpp"
#include "jugada/karel_judge/loaded_case.hpp"
#include "jugada/karel_world/world_writer.hpp"
#include "jugada/messages/karel_judge.hpp"

namespace jugada::karel {
namespace {

namespace say = messages::karel_judge;

bool shows_nothing(const World& world) {
  Dumps others = world.dumps;
  others.marked_piles = false;
  return others == Dumps() && (!world.dumps.marked_piles || world.marks.empty());
}

Message quote(const Validator::Ruling& ruling) {
  return trim(ruling.errors).empty() ? Message() : say::it_says(last_words(ruling.errors));
}

}  // namespace

CaseChecker::CaseChecker(const Judge& judge, const std::string& input_validator, Budget& budget)
    : judge_(judge), package_(judge.package()), input_validator_path_(input_validator), notes_(package_.cases.size()) {
  if (!input_validator.empty()) {
    input_validator_ = std::make_unique<Validator>(*package_.folder, input_validator, judge.options().services, budget);
  }
}

void CaseChecker::inspect(std::size_t index, LoadedCase& loaded, std::size_t lane, Budget& budget) {
  const World& world = loaded.world(judge_.dialect());
  Note& note = notes_[index];
  note.limits = world.limits;
  note.digest = std::hash<std::string>()(write_world(world));
  note.shows_nothing = shows_nothing(world);
  note.warnings = loaded.warnings();
  note.staleness = compare_with_reference(loaded, budget);
  if (input_validator_) {
    const Validator::Ruling ruling = input_validator_->ask(
        {loaded.entry().name, "kp", loaded.text(), loaded.text(), loaded.expected().text}, lane, budget);
    if (ruling.fraction != 1) {
      note.rejection = say::input_rejected(input_validator_path_) + quote(ruling);
    }
  }
}

std::optional<Message> CaseChecker::compare_with_reference(LoadedCase& loaded, Budget& budget) const {
  const Contestant* reference = judge_.reference();
  if (!loaded.entry().has_stored_output || reference == nullptr || !reference->program ||
      package_.rules.comparison == Comparison::custom) {
    return std::nullopt;
  }
  const Output& stored = loaded.expected();
  const Output fresh = attempt(*reference, loaded.world(reference->dialect), budget).output;
  if (!contradicts(stored, fresh, package_.rules)) {
    return std::nullopt;
  }
  return say::stale_out(reference->name) + describe(differences(stored, fresh, package_.rules).front());
}

void CaseChecker::conclude(Report& report, Budget& budget) {
  if (input_validator_) {
    report.inputs = {.checked = notes_.size()};
    if (input_validator_->is_python2()) {
      report.findings.push_back({Defect::legacy_layout, input_validator_path_, say::legacy_python()});
    }
    try_invalid_cases(report, budget);
  }
  for (std::size_t index = 0; index < notes_.size(); ++index) {
    const Case& entry = package_.cases[index];
    const Note& note = notes_[index];
    if (note.rejection) {
      report.inputs->rejected.push_back(entry.name);
      report.findings.push_back({Defect::input_rejected, entry.world_path(), *note.rejection, {entry.name}});
    }
    if (note.staleness) {
      std::erase_if(report.findings, [&](const Finding& other) { return other.file == entry.output_path(); });
      report.findings.push_back({Defect::stale_out, entry.output_path(), *note.staleness, {entry.name}});
    }
    if (note.shows_nothing) {
      report.findings.push_back({Defect::nothing_judged, entry.world_path(), say::nothing_judged(), {entry.name}});
    }
  }
  gather_warnings(report);
  find_duplicates(report);
}

/// A slip is usually copied into many worlds, and is one finding.
void CaseChecker::gather_warnings(Report& report) const {
  std::map<std::string, std::size_t> places;
  for (std::size_t index = 0; index < notes_.size(); ++index) {
    const Case& entry = package_.cases[index];
    for (const Diagnostic& warning : notes_[index].warnings) {
      const auto [place, is_new] = places.try_emplace(to_text(warning.message, Language::en), report.findings.size());
      if (is_new) {
        report.findings.push_back({Defect::ignored_element, entry.world_path(), warning.message});
      }
      report.findings[place->second].cases.push_back(entry.name);
    }
  }
}

void CaseChecker::find_duplicates(Report& report) const {
  const auto world_of = [this](const Case& entry) {
    return LoadedCase(*package_.folder, entry).world(judge_.dialect());
  };
  std::map<std::size_t, const Case*> firsts;
  for (std::size_t index = 0; index < notes_.size(); ++index) {
    const Case& entry = package_.cases[index];
    const Case& first = *firsts.try_emplace(notes_[index].digest, &entry).first->second;
    if (&first != &entry && first.name == entry.name) {
      report.findings.push_back(
          {Defect::duplicate_entry, "settings.json", say::listed_twice(entry.name), {entry.name}});
    } else if (&first != &entry && world_of(first) == world_of(entry)) {
      report.findings.push_back({Defect::duplicate_case,
                                 entry.world_path(),
                                 say::duplicate_case(first.world_path()),
                                 {first.name, entry.name}});
    }
  }
}

void CaseChecker::try_invalid_cases(Report& report, Budget& budget) {
  const Folder& folder = *package_.folder;
  for (const Case& entry : worlds_in(folder, "tests/invalid-cases")) {
    const std::string path = entry.world_path();
    const auto text_if_any = [&](const std::string& file) {
      return folder.has_file(file) ? folder.read_xml(file) : "";
    };
    const std::string world = entry.is_text ? folder.read_world(path) : folder.read_xml(path);
    const std::string stored = text_if_any(entry.output_path());
    const std::string due(trim(text_if_any(entry.folder + "/" + entry.name + ".expected-failure")));
    // No reference need survive an invalid world, and a script reads `data.out` before it looks at anything.
    const std::string output = stored.empty() ? write_result({}, judge_.dialect()) : stored;
    const Validator::Ruling ruling = input_validator_->ask({entry.name, "kp", world, world, output}, 0, budget);
    if (ruling.fraction.value_or(0) != 0) {
      report.findings.push_back({Defect::invalid_input_accepted, path, say::invalid_accepted(), {entry.name}});
    } else if (ruling.errors.find(due) == std::string::npos) {
      report.findings.push_back({Defect::invalid_input_accepted,
                                 path,
                                 say::other_failure(shortened(due, 200)) + quote(ruling),
                                 {entry.name}});
    }
  }
}

}  // namespace jugada::karel
