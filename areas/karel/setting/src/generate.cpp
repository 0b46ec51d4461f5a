#include "jugada/karel_setting/generate.hpp"

#include <algorithm>
#include <set>

#include "generator.hpp"
#include "jugada/core/text.hpp"
#include "jugada/karel_judge/compare.hpp"
#include "jugada/karel_judge/loaded_case.hpp"
#include "jugada/karel_judge/tests_file.hpp"
#include "jugada/karel_judge/validator.hpp"
#include "jugada/karel_judge/weights.hpp"
#include "jugada/karel_setting/programs.hpp"
#include "jugada/karel_world/world_writer.hpp"
#include "jugada/messages/karel_setting.hpp"

namespace jugada::karel {
namespace {

/// The mark has the case's name, so a copy under another name counts as made by hand.
std::string generated_mark(const std::string& case_name) {
  std::string name = case_name;
  std::ranges::replace(name, '-', '_');  // No comment may have two hyphens together.
  return "<!-- jugada karel generate " + name + ":";
}

constexpr std::string_view kGeneratedNote =
    " borra este comentario para conservar tus cambios / delete it to keep your changes -->\n";

/// Shows a package as it will be once a generation is written.
class PlannedFolder final : public Folder {
 public:
  PlannedFolder(const Folder& now, const Generation& plan) : now_(now), plan_(plan) {}

  FileKind kind_of(const std::string& path) const override {
    if (plan_.written.contains(path) || path == "cases") {
      return path == "cases" ? FileKind::folder : FileKind::file;
    }
    return std::ranges::binary_search(plan_.removed, path) ? FileKind::absent : now_.kind_of(path);
  }
  std::vector<std::string> list(const std::string& path) const override {
    const std::vector<std::string> old = now_.list(path);
    std::set<std::string> names(old.begin(), old.end());
    for (const auto& [file, contents] : plan_.written) {
      if (folder_of(file) == path) {
        names.insert(file_name_of(file));
      }
    }
    for (const std::string& file : plan_.removed) {
      if (folder_of(file) == path) {
        names.erase(file_name_of(file));
      }
    }
    return {names.begin(), names.end()};
  }
  std::string read(const std::string& path) const override {
    const auto planned = plan_.written.find(path);
    return planned == plan_.written.end() ? now_.read(path) : planned->second;
  }

 private:
  const Folder& now_;
  const Generation& plan_;
};

class Planner {
 public:
  Planner(const Folder& folder, const JudgeOptions& options, Budget& budget)
      : folder_(folder), options_(options), budget_(budget) {}

  Generation plan(std::uint64_t seed) && {
    if (!folder_.has_file(kGeneratorFile)) {
      throw PackageError("", messages::karel_setting::no_generator(kGeneratorFile));
    }
    for (const Case& entry : worlds_in(folder_, "cases")) {
      const bool is_generated =
          !entry.is_text && folder_.read(entry.world_path()).find(generated_mark(entry.name)) != std::string::npos;
      (is_generated ? old_cases_ : hand_made_).push_back(entry);
    }
    keep_comments();
    Generator generator(folder_, options_.services, budget_);
    for (const Subtask& subtask : generator.subtasks()) {
      add_subtask(generator, subtask, seed);
    }
    list_other_groups(generator.subtasks());
    put("testplan", testplan_);
    drop_old_files();
    try_cases();
    std::ranges::sort(plan_.unchanged);
    return std::move(plan_);
  }

 private:
  /// A checkout on Windows may have changed the line ends.
  void put(const std::string& path, const std::string& contents) {
    std::string old = folder_.has_file(path) ? folder_.read(path) : "";
    std::erase(old, '\r');
    if (old == contents) {
      plan_.unchanged.push_back(path);
    } else {
      plan_.written[path] = contents;
    }
  }

  void keep_comments() {
    const std::string old = folder_.has_file("testplan") ? folder_.read_text("testplan") : "";
    for (const std::string_view line : split_lines(old)) {
      if (const std::size_t comment = line.find('#'); comment != std::string_view::npos) {
        testplan_.append(trim(line.substr(comment))).append("\n");
      }
    }
  }

  void add_subtask(Generator& generator, const Subtask& subtask, std::uint64_t seed) {
    for (int number = 1; number <= subtask.cases; ++number) {
      const Generator::Order order{subtask.name, number, seed};
      const Case entry{order.case_name()};
      require_free_name(entry);
      put(entry.world_path(), generated_world(entry.name, generator.make({&order, 1}, budget_).front()));
      testplan_ += entry.name + " " + (number == 1 ? subtask.points : "0") + "\n";
      new_names_.insert(entry.name);
    }
    for (const Case& entry : hand_made_) {
      testplan_ += group_of(entry.name) == subtask.name ? entry.name + " 0\n" : "";
    }
  }

  /// On some disks, names that differ only in capitals are one file.
  void require_free_name(const Case& entry) const {
    const auto has_name = [name = to_lower(entry.name)](const Case& other) { return to_lower(other.name) == name; };
    if (const auto taken = std::ranges::find_if(hand_made_, has_name); taken != hand_made_.end()) {
      throw PackageError(taken->world_path(), messages::karel_setting::hand_made_in_the_way(entry.name));
    }
  }

  /// A group that the script does not make keeps the weights that it had.
  void list_other_groups(const std::vector<Subtask>& subtasks) {
    const Weights weights = read_weights(folder_);
    if (!weights.file.empty() && weights.file != "testplan") {
      throw PackageError(weights.file, messages::karel_setting::list_elsewhere());
    }
    for (const Case& entry : hand_made_) {
      if (std::ranges::count(subtasks, group_of(entry.name), &Subtask::name) > 0) {
        continue;
      }
      const auto listed = weights.of_case.find(entry.name);
      testplan_ += entry.name + " " + (listed == weights.of_case.end() ? "0" : weight_text(listed->second)) + "\n";
      if (listed == weights.of_case.end()) {
        plan_.warnings.push_back({Defect::case_not_in_testplan,
                                  entry.world_path(),
                                  messages::karel_setting::weighs_nothing(),
                                  {entry.name}});
      }
    }
  }

  /// A stored output goes with its old world. `try_cases` sees that the reference can make it again.
  void drop_old_files() {
    for (const Case& entry : old_cases_) {
      const bool is_kept = new_names_.contains(entry.name);
      if (!is_kept) {
        plan_.removed.push_back(entry.world_path());
      }
      if (folder_.has_file(entry.output_path()) && (!is_kept || plan_.written.contains(entry.world_path()))) {
        plan_.removed.push_back(entry.output_path());
        outdated_.push_back(entry);
      }
    }
    std::ranges::sort(plan_.removed);
    for (const std::string& name : new_names_) {
      if (const Case entry{name}; folder_.has_file(entry.output_path()) && !folder_.has_file(entry.world_path())) {
        throw PackageError(entry.output_path(), messages::karel_setting::output_in_the_way());
      }
    }
  }

  void try_cases() {
    const PlannedFolder planned(folder_, plan_);
    const Package package = read_package(planned);
    JudgeOptions options = options_;
    options.skips_validator = true;
    Judge judge(package, options, budget_);
    const Contestant& reference = required_reference(judge);
    for (const Case& entry : outdated_) {
      LoadedCase old(folder_, entry);
      const std::string output = attempt(reference, old.world(reference.dialect), budget_).output.text;
      if (!tokens_agree(folder_.read_xml(entry.output_path()), output, Rules())) {
        throw PackageError(entry.output_path(), messages::karel_setting::output_in_the_way());
      }
    }

    const std::string script = read_tests_file(planned).input_validator;
    std::optional<Validator> validator;
    if (!script.empty()) {
      validator.emplace(planned, script, options.services, budget_);
    }
    const auto inspect = [&](std::size_t /*index*/, LoadedCase& loaded, std::size_t lane, Budget& budget) {
      const std::string& name = loaded.entry().name;
      if (validator && new_names_.contains(name)) {
        const Validator::Ruling ruling =
            validator->ask({name, "kp", loaded.text(), loaded.text(), loaded.expected().text}, lane, budget);
        if (ruling.fraction != 1) {
          const std::string objection = last_words(ruling.errors);
          ScriptError error(kGeneratorFile,
                            messages::karel_setting::case_refused(name, script) +
                                (objection.empty() ? Message() : messages::karel_setting::it_said(objection)));
          error.traceback = ruling.errors;
          throw ScriptError(std::move(error));
        }
      }
    };
    const std::vector<Finding> flaws = judge.try_all({}, inspect).warnings;
    plan_.warnings.insert(plan_.warnings.end(), flaws.begin(), flaws.end());
  }

  const Folder& folder_;
  const JudgeOptions& options_;
  Budget& budget_;
  Generation plan_;
  std::vector<Case> old_cases_;  // These were generated before.
  std::vector<Case> hand_made_;
  std::vector<Case> outdated_;  // These have a stored output that no longer applies.
  std::set<std::string> new_names_;
  std::string testplan_;
};

}  // namespace

std::string generated_world(const std::string& case_name, const TextWorld& made) {
  std::string text = write_world(made.world, made.dialect);
  return text.insert(text.find('\n') + 1, std::string("\t").append(generated_mark(case_name)).append(kGeneratedNote));
}

Generation plan_generation(const Folder& folder, const JudgeOptions& options, std::uint64_t seed, Budget& budget) {
  return Planner(folder, options, budget).plan(seed);
}

}  // namespace jugada::karel
