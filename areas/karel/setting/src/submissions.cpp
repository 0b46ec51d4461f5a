#include "jugada/karel_setting/submissions.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "class_files.hpp"
#include "class_names.hpp"
#include "jugada/core/text.hpp"
#include "jugada/karel_lang/compile.hpp"
#include "jugada/messages/karel_setting.hpp"

namespace jugada::karel {
namespace {

bool is_program_file(const std::string& name, const std::string& bytes) {
  std::string text = bytes.substr(0, kMostSourceBytes);
  std::erase(text, '\0');
  const std::string lower = to_lower(name);
  // With a program's ending, a file that does not compile is still an attempt.
  return bare_name(name) != name && !lower.ends_with(")") ? text.find("<ejecucion") == std::string::npos
                                                          : syntax_of(decode_text(std::move(text)).text).has_value();
}

/// Holds a file of the class, or an empty folder.
struct Paper : ClassFile {
  std::optional<std::string> program;  // These are its bytes, if it is one.
};

/// Sorts the files in one folder of a class, and hands the folders that hold several pupils to other sorters.
class Sorter {
 public:
  Sorter(std::span<const ProblemName> problems, Submissions& sorted)
      : problems_(problems), finder_(problems), sorted_(sorted) {}

  void sort(std::vector<Paper> papers) {
    for (const Paper& paper : papers) {
      if (paper.folders.size() == 1 && finder_.problem_called(bare_name(paper.name))) {
        namesakes_.insert(paper.folders.front());
      }
    }
    if (const std::set<std::string> groups = groups_among(papers); !groups.empty()) {
      sort_groups(groups, papers);
      return;
    }
    find_folder_pupils(papers);
    for (Paper& paper : papers) {
      try {
        if (paper.program) {
          const auto [pupil, problem] = place(paper);
          sorted_.programs.push_back({paper.path, pupil, problem, std::move(*paper.program)});
        }
      } catch (const InputError& error) {
        sorted_.unmatched.push_back({paper.path, error.message});
      }
    }
  }

 private:
  using Place = std::pair<std::size_t, std::size_t>;  // These are the pupil and the problem.

  std::vector<Mention> mentions_in(const std::string& name) const { return finder_.mentions_in(ComparedName(name)); }

  /// Returns the problem whose word is the whole name of a folder that has no pupil's own programs.
  std::optional<std::size_t> problem_named(const std::string& folder) const {
    return namesakes_.contains(folder) ? std::nullopt : finder_.problem_called(folder);
  }

  /// Returns whom a program's path names below its first folder, which is empty for nobody else than that folder.
  std::u32string owner_of(const Paper& paper) const {
    const bool has_problem_folder = paper.folders.size() > 1 && finder_.problem_called(paper.folders[1]);
    const std::size_t depth = has_problem_folder ? 2 : 1;
    const bool is_folder = depth < paper.folders.size();
    const ComparedName name(is_folder ? paper.folders[depth] : bare_name(paper.name));
    const std::vector<Mention> mentions = finder_.mentions_in(name);
    const bool is_whole = is_folder || has_problem_folder || !mentions_in(paper.folders.front()).empty();
    const std::u32string owner = !mentions.empty() ? ComparedName(name.part(0, mentions.back().begin)).identity()
                                 : is_whole        ? name.identity()
                                                   : U"";
    return ComparedName(paper.folders.front()).identity().starts_with(owner) ? U"" : owner;
  }

  /// Returns the folders that hold the pupils, if they are one level down: one that wraps the class, or its groups.
  std::set<std::string> groups_among(const std::vector<Paper>& papers) const {
    std::map<std::string, std::set<std::u32string>> owners;  // They are keyed by first folder.
    std::set<std::string> tops;
    for (const Paper& paper : papers) {
      if (paper.folders.empty()) {
        if (paper.program && !mentions_in(bare_name(paper.name)).empty()) {
          return {};
        }
        continue;
      }
      tops.insert(paper.folders.front());
      if (paper.program) {
        std::set<std::u32string>& own = owners[paper.folders.front()];
        if (const std::u32string owner = owner_of(paper); !owner.empty() || !mentions_in(paper.path).empty()) {
          own.insert(owner);
        }
      }
    }
    std::set<std::string> groups;
    std::size_t most = 0;
    for (const auto& [top, own] : owners) {
      // A program that names no owner is a sign of one pupil's folder, unless two others have owners.
      if (problem_named(top) || own.size() <= (own.contains(U"") ? 2 : 0)) {
        return {};
      }
      groups.insert(top);
      most = std::max(most, own.size());
    }
    const bool is_lone_wrapper = tops.size() == 1 && mentions_in(*tops.begin()).empty();
    return most > 1 || is_lone_wrapper ? groups : std::set<std::string>();
  }

  void sort_groups(const std::set<std::string>& groups, std::vector<Paper>& papers) const {
    std::map<std::string, std::vector<Paper>> inside;
    for (Paper& paper : papers) {
      if (!paper.folders.empty() && groups.contains(paper.folders.front())) {
        std::vector<Paper>& own = inside[paper.folders.front()];
        paper.folders.erase(paper.folders.begin());
        own.push_back(std::move(paper));
      } else if (paper.program) {
        sorted_.unmatched.push_back({paper.path, messages::karel_setting::no_problem_in_name()});
      }
    }
    for (auto& [group, own] : inside) {
      const std::vector<Mention> mentions = mentions_in(group);
      Sorter inner(problems_, sorted_);
      inner.prefix_ = groups.size() > 1 ? prefix_ + group + "/" : prefix_;
      inner.problem_above_ = mentions.size() == 1 ? mentions.front().problem : problem_above_;
      inner.sort(std::move(own));
    }
  }

  /// A folder such as `ana-suma` is one pupil's for one problem, unless a name in it has another problem.
  void find_folder_pupils(const std::vector<Paper>& papers) {
    std::map<std::string, std::set<std::size_t>> inner_problems;
    for (const Paper& paper : papers) {
      if (!paper.folders.empty() && !problem_named(paper.folders.front())) {
        std::set<std::size_t>& problems = inner_problems[paper.folders.front()];
        std::vector<std::string> names(paper.folders.begin() + 1, paper.folders.end());
        names.push_back(paper.program ? bare_name(paper.name) : "");
        for (const std::string& name : names) {
          std::ranges::for_each(mentions_in(name), [&](const Mention& mention) { problems.insert(mention.problem); });
        }
      }
    }
    for (auto& [folder, problems] : inner_problems) {
      const ComparedName name(folder);
      const std::vector<Mention> mentions = finder_.mentions_in(name);
      const Mention last = mentions.empty() ? Mention() : mentions.back();
      problems.insert(last.problem);
      if (last.end == name.plain.size() && problems.size() == 1 && !name.part(0, last.begin).empty()) {
        folder_places_[folder] = {pupil_named(name.part(0, last.begin)), last.problem};
      } else {
        add_folder_pupil(folder);
      }
    }
  }

  void add_folder_pupil(const std::string& folder) {
    // Moodle adds a number and `_assignsubmission_file_` to each name.
    const std::size_t moodle = folder.find("_assignsubmission_");
    const std::string name =
        moodle == std::string::npos || moodle == 0 ? folder : folder.substr(0, folder.rfind('_', moodle - 1));
    const bool is_taken = std::ranges::count(sorted_.pupils, prefix_ + name) > 0;
    folder_pupils_[folder] = sorted_.pupils.size();
    pupils_by_identity_.try_emplace(ComparedName(name).identity(), sorted_.pupils.size());
    sorted_.pupils.push_back(prefix_ + (is_taken ? folder : name));
  }

  std::size_t pupil_named(const std::string& name) {
    const auto [entry, is_new] = pupils_by_identity_.try_emplace(ComparedName(name).identity(), sorted_.pupils.size());
    if (is_new) {
      sorted_.pupils.push_back(prefix_ + name);
    }
    return entry->second;
  }

  /// Throws an `InputError` that says why the file has no place.
  Place place(const Paper& paper) {
    if (paper.folders.empty()) {
      return place_loose(bare_name(paper.name));
    }
    if (const auto known = folder_places_.find(paper.folders.front()); known != folder_places_.end()) {
      return known->second;
    }
    return problem_named(paper.folders.front()) ? place_by_problem(paper) : place_by_pupil(paper);
  }

  std::size_t problem_from_above() const {
    if (!problem_above_) {
      throw InputError(messages::karel_setting::no_problem_in_name());
    }
    return *problem_above_;
  }

  /// The last word that names a problem is the problem, since a pupil may be called like one.
  Place place_loose(const std::string& bare) {
    const ComparedName name(bare);
    const std::vector<Mention> mentions = finder_.mentions_in(name);
    if (mentions.empty()) {
      const std::size_t problem = problem_from_above();
      return {pupil_named(bare), problem};
    }
    const Mention last = mentions.back();
    const std::string before = name.part(0, last.begin);
    const std::string owner = before.empty() ? name.part(last.end, name.plain.size()) : before;
    if (owner.empty()) {
      throw InputError(messages::karel_setting::no_pupil_in_name());
    }
    return {pupil_named(owner), last.problem};
  }

  Place place_by_problem(const Paper& paper) {
    const std::size_t problem = *problem_named(paper.folders.front());
    const std::string bare = paper.folders.size() > 1 ? paper.folders[1] : bare_name(paper.name);
    const std::vector<Mention> mentions = mentions_in(bare);
    const bool names_problem = paper.folders.size() == 1 && !mentions.empty() && mentions.back().problem == problem;
    return names_problem ? place_loose(bare) : Place{pupil_named(bare), problem};
  }

  /// The file's name tells the problem, or else the nearest folder that does.
  Place place_by_pupil(const Paper& paper) const {
    const std::size_t pupil = folder_pupils_.at(paper.folders.front());
    std::set<std::size_t> in_pupils_name;
    for (const Mention& mention : mentions_in(paper.folders.front())) {
      in_pupils_name.insert(mention.problem);
    }
    std::vector<std::string> names = paper.folders;
    names.push_back(bare_name(paper.name));
    for (; names.size() > 1; names.pop_back()) {
      std::set<std::size_t> problems;
      for (const Mention& mention : mentions_in(names.back())) {
        problems.insert(mention.problem);
      }
      if (problems.size() > 1) {
        std::erase_if(problems, [&](std::size_t problem) { return in_pupils_name.contains(problem); });
      }
      if (problems.size() > 1) {
        throw InputError(messages::karel_setting::two_problems(problems_[*problems.begin()].word,
                                                               problems_[*problems.rbegin()].word));
      }
      if (!problems.empty()) {
        return {pupil, *problems.begin()};
      }
    }
    return {pupil, problem_from_above()};
  }

  std::span<const ProblemName> problems_;
  ProblemFinder finder_;
  Submissions& sorted_;
  std::string prefix_;                        // It names the group, where there are several.
  std::optional<std::size_t> problem_above_;  // A folder around these files names it.
  std::set<std::string> namesakes_;           // These folders are of pupils who are called like a problem.
  std::map<std::string, std::size_t> folder_pupils_;
  std::map<std::string, Place> folder_places_;
  std::map<std::u32string, std::size_t> pupils_by_identity_;
};

}  // namespace

std::string problem_word(const std::string& package_name) {
  const ComparedName name(package_name);
  const std::size_t end = name.plain.find_last_not_of(' ') + 1;
  return end == 0 ? "" : name.part(name.plain.find_last_of(' ', end - 1) + 1, end);
}

bool is_same_word(const std::string& first, const std::string& second) {
  return ComparedName(first).letters() == ComparedName(second).letters();
}

Submissions sort_submissions(const Folder& folder, std::span<const ProblemName> problems) {
  Submissions sorted;
  std::vector<Paper> papers;
  for (ClassFile& file : list_class_files(folder, sorted.unmatched)) {
    Paper& paper = papers.emplace_back(Paper{std::move(file), std::nullopt});
    try {
      if (std::string bytes = paper.name.empty() ? "" : paper.read(); is_program_file(paper.name, bytes)) {
        paper.program = std::move(bytes);
      } else if (!paper.name.empty()) {
        sorted.unmatched.push_back({paper.path, messages::karel_setting::not_a_program()});
      }
    } catch (const InputError& error) {
      sorted.unmatched.push_back({paper.path, error.message});
    }
  }
  Sorter(problems, sorted).sort(std::move(papers));
  std::ranges::stable_sort(sorted.unmatched, {}, &UnmatchedFile::path);
  return sorted;
}

}  // namespace jugada::karel
