#include "jugada/karel_setting/submissions.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "class_files.hpp"
#include "jugada/core/accents.hpp"
#include "jugada/core/text.hpp"
#include "jugada/karel_lang/compile.hpp"
#include "jugada/messages/karel_setting.hpp"

namespace jugada::karel {
namespace {

/// Holds a name as written, and letter by letter in the form that is compared: with no case or accent, and with a space
/// for each sign.
struct ComparedName {
  std::u32string written;
  std::u32string plain;

  explicit ComparedName(const std::string& name) : written(to_characters(with_composed_accents(name))) {
    for (const char32_t character : written) {
      std::string text;
      append_character(text, character);
      const std::u32string bare = to_characters(without_case_or_accents(text));
      const bool is_sign = character < 0x80 ? !is_ascii_letter(character) && !is_digit(character)
                                            : is_space(character) || character == U'–' || character == U'—';
      plain += is_sign || bare.empty() ? U' ' : bare.front();
    }
  }

  /// Whether one word ends and another starts there, as in `ana-suma`, `AnaSuma` or `suma2`.
  bool has_break_at(std::size_t place) const {
    if (place == 0 || place == plain.size() || plain[place] == ' ' || plain[place - 1] == ' ') {
      return true;
    }
    const auto is_capital = [this](std::size_t at) { return to_lower(written[at]) != written[at]; };
    return is_digit(plain[place]) != is_digit(plain[place - 1]) || (is_capital(place) && !is_capital(place - 1));
  }

  /// Returns that part as written, without the signs at its ends.
  std::string part(std::size_t begin, std::size_t end) const {
    begin = std::min(plain.find_first_not_of(' ', begin), end);
    while (end > begin && plain[end - 1] == ' ' && written[end - 1] != ')') {
      --end;
    }
    std::string text;
    std::ranges::for_each(written.substr(begin, end - begin), [&](char32_t letter) { append_character(text, letter); });
    return text;
  }

  std::u32string key() const {
    std::u32string letters = plain;
    std::erase(letters, ' ');
    return letters;
  }
};

/// Holds one place where a name has a problem's word.
struct Mention {
  std::size_t problem = 0;
  std::size_t begin = 0;
  std::size_t end = 0;
};

/// Returns the name without its endings, such as `.kp.txt`, and without the ` (1)` of a second download.
std::string bare_name(std::string name) {
  const auto has_ending = [&](const char* ending) { return to_lower(name).ends_with(ending); };
  while (std::ranges::any_of(std::array{".kp", ".kj", ".rk", ".txt", ".pas", ".java", ".karel"}, has_ending)) {
    name.resize(name.rfind('.'));
  }
  const std::size_t open = name.rfind('(');
  const bool is_copy = open != std::string::npos && name.ends_with(')') &&
                       name.find_first_not_of("0123456789", open + 1) == name.size() - 1;
  return is_copy ? std::string(trim(name.substr(0, open))) : name;
}

bool is_program_file(const std::string& name, const std::string& bytes) {
  std::string text = bytes.substr(0, kMostSourceBytes);
  std::erase(text, '\0');
  const std::string lower = to_lower(name);
  // With a program's ending, a file that does not compile is still an attempt.
  return bare_name(name) != name && !lower.ends_with(")") ? text.find("<ejecucion") == std::string::npos
                                                          : syntax_of(decode_text(std::move(text)).text).has_value();
}

class Sorter {
 public:
  explicit Sorter(std::span<const std::string> words) : words_(words) {
    for (const std::string& word : words) {
      keys_.push_back(ComparedName(word).key());
    }
  }

  Submissions sort(const Folder& folder) && {
    std::vector<ClassFile> files = list_class_files(folder, sorted_.unmatched);
    while (is_wrapped(files)) {
      for (ClassFile& file : files) {
        file.folders.erase(file.folders.begin(), file.folders.begin() + (file.folders.empty() ? 0 : 1));
      }
    }
    for (const ClassFile& file : files) {
      if (file.folders.size() == 1 && std::ranges::count(keys_, ComparedName(bare_name(file.name)).key()) > 0) {
        namesakes_.insert(file.folders.front());
      }
    }
    for (const ClassFile& file : files) {
      if (!file.folders.empty() && !problem_named(file.folders.front()) &&
          !folder_pupils_.contains(file.folders.front())) {
        add_folder_pupil(file.folders.front());
      }
    }
    for (const ClassFile& file : files) {
      try {
        if (!file.name.empty()) {
          place(file);
        }
      } catch (const InputError& error) {
        sorted_.unmatched.push_back({file.path, error.message});
      }
    }
    std::ranges::stable_sort(sorted_.unmatched, {}, &UnmatchedFile::path);
    return std::move(sorted_);
  }

 private:
  /// Returns where the name has the words, in order. Whole words go before parts of words, and a word that lies inside
  /// a longer one does not count.
  std::vector<Mention> mentions_in(const ComparedName& name) const {
    constexpr std::size_t kShortestPart = 4;
    std::array<std::vector<Mention>, 2> found;  // These are the whole words, and the parts.
    for (std::size_t begin = 0; begin < name.plain.size(); ++begin) {
      for (std::size_t problem = 0; problem < keys_.size() && name.plain[begin] != ' '; ++problem) {
        std::size_t end = begin;
        const bool is_there = std::ranges::all_of(keys_[problem], [&](char32_t letter) {
          end = name.plain.find_first_not_of(' ', end);
          return end != std::u32string::npos && name.plain[end++] == letter;
        });
        const bool is_whole = is_there && name.has_break_at(begin) && name.has_break_at(end);
        if (is_whole || (is_there && keys_[problem].size() >= kShortestPart && end - begin == keys_[problem].size())) {
          found.at(is_whole ? 0 : 1).push_back({problem, begin, end});
        }
      }
    }
    const std::vector<Mention> all = found[0].empty() ? found[1] : found[0];
    std::vector<Mention> outer;
    std::ranges::copy_if(all, std::back_inserter(outer), [&](const Mention& one) {
      return std::ranges::none_of(all, [&](const Mention& other) {
        return other.problem != one.problem && other.begin <= one.begin && other.end >= one.end;
      });
    });
    return outer;
  }

  /// Returns the problem whose word is the whole name of a folder that has no pupil's own programs.
  std::optional<std::size_t> problem_named(const std::string& folder) const {
    const auto found = std::ranges::find(keys_, ComparedName(folder).key());
    return found == keys_.end() || namesakes_.contains(folder) ? std::nullopt : std::optional(found - keys_.begin());
  }

  /// Whether all the files are in one folder, which is the class's and not its only pupil's.
  bool is_wrapped(const std::vector<ClassFile>& files) const {
    std::set<std::string> tops;
    std::set<std::u32string> owners;
    for (const ClassFile& file : files) {
      const ComparedName name(bare_name(file.name));
      const std::vector<Mention> mentions = mentions_in(name);
      if (file.folders.empty()) {
        if (!mentions.empty()) {
          return false;
        }
        continue;
      }
      tops.insert(file.folders.front());
      if (file.folders.size() > 1 && problem_named(file.folders[1])) {
        owners.insert({U"", file.folders.size() > 2 ? ComparedName(file.folders[2]).key()
                            : mentions.empty()      ? name.key()
                                                    : U""});
      } else if (file.folders.size() > 1) {
        owners.insert(ComparedName(file.folders[1]).key());
      } else if (!mentions.empty()) {
        owners.insert(ComparedName(name.part(0, mentions.back().begin)).key());
      }
    }
    // A program that names no owner is a sign of one pupil's folder, unless two others have owners.
    return tops.size() == 1 && !problem_named(*tops.begin()) && owners.size() > (owners.contains(U"") ? 2 : 0);
  }

  void add_folder_pupil(const std::string& folder) {
    // Moodle adds a number and `_assignsubmission_file_` to each name.
    const std::size_t moodle = folder.find("_assignsubmission_");
    const std::string name =
        moodle == std::string::npos || moodle == 0 ? folder : folder.substr(0, folder.rfind('_', moodle - 1));
    const bool is_taken = std::ranges::count(sorted_.pupils, name) > 0;
    folder_pupils_[folder] = sorted_.pupils.size();
    pupils_by_key_.try_emplace(ComparedName(name).key(), sorted_.pupils.size());
    sorted_.pupils.push_back(is_taken ? folder : name);
  }

  std::size_t pupil_named(const std::string& name) {
    const auto [entry, is_new] = pupils_by_key_.try_emplace(ComparedName(name).key(), sorted_.pupils.size());
    if (is_new) {
      sorted_.pupils.push_back(name);
    }
    return entry->second;
  }

  /// Throws an `InputError` that says why the file has no place.
  void place(const ClassFile& file) {
    std::string bytes = file.read();
    if (!is_program_file(file.name, bytes)) {
      throw InputError(messages::karel_setting::not_a_program());
    }
    const auto [pupil, problem] = file.folders.empty()                  ? place_loose(bare_name(file.name))
                                  : problem_named(file.folders.front()) ? place_by_problem(file)
                                                                        : place_by_pupil(file);
    sorted_.programs.push_back({file.path, pupil, problem, std::move(bytes)});
  }

  using Place = std::pair<std::size_t, std::size_t>;  // These are the pupil and the problem.

  /// The last word that names a problem is the problem, since a pupil may be called like one.
  Place place_loose(const std::string& bare) {
    const ComparedName name(bare);
    const std::vector<Mention> mentions = mentions_in(name);
    if (mentions.empty()) {
      throw InputError(messages::karel_setting::no_problem_in_name());
    }
    const Mention last = mentions.back();
    const std::string before = name.part(0, last.begin);
    const std::string owner = before.empty() ? name.part(last.end, name.plain.size()) : before;
    if (owner.empty()) {
      throw InputError(messages::karel_setting::no_pupil_in_name());
    }
    return {pupil_named(owner), last.problem};
  }

  Place place_by_problem(const ClassFile& file) {
    const std::size_t problem = *problem_named(file.folders.front());
    const std::string bare = file.folders.size() > 1 ? file.folders[1] : bare_name(file.name);
    const std::vector<Mention> mentions = mentions_in(ComparedName(bare));
    const bool names_problem = file.folders.size() == 1 && !mentions.empty() && mentions.back().problem == problem;
    return names_problem ? place_loose(bare) : Place{pupil_named(bare), problem};
  }

  /// The file's name tells the problem, or else the nearest folder that does.
  Place place_by_pupil(const ClassFile& file) const {
    std::set<std::size_t> in_pupils_name;
    for (const Mention& mention : mentions_in(ComparedName(file.folders.front()))) {
      in_pupils_name.insert(mention.problem);
    }
    std::vector<std::string> names = file.folders;
    names.push_back(bare_name(file.name));
    for (; names.size() > 1; names.pop_back()) {
      std::set<std::size_t> problems;
      for (const Mention& mention : mentions_in(ComparedName(names.back()))) {
        problems.insert(mention.problem);
      }
      if (problems.size() > 1) {
        std::erase_if(problems, [&](std::size_t problem) { return in_pupils_name.contains(problem); });
      }
      if (problems.size() > 1) {
        throw InputError(messages::karel_setting::two_problems(words_[*problems.begin()], words_[*problems.rbegin()]));
      }
      if (!problems.empty()) {
        return {folder_pupils_.at(file.folders.front()), *problems.begin()};
      }
    }
    throw InputError(messages::karel_setting::no_problem_in_name());
  }

  std::span<const std::string> words_;
  std::vector<std::u32string> keys_;
  Submissions sorted_;
  std::set<std::string> namesakes_;  // These folders are of pupils who are called like a problem.
  std::map<std::string, std::size_t> folder_pupils_;
  std::map<std::u32string, std::size_t> pupils_by_key_;
};

}  // namespace

std::string problem_word(const std::string& package_name) {
  const ComparedName name(package_name);
  const std::size_t end = name.plain.find_last_not_of(' ') + 1;
  return end == 0 ? "" : name.part(name.plain.find_last_of(' ', end - 1) + 1, end);
}

bool is_same_word(const std::string& first, const std::string& second) {
  return ComparedName(first).key() == ComparedName(second).key();
}

Submissions sort_submissions(const Folder& folder, std::span<const std::string> words) {
  return Sorter(words).sort(folder);
}

}  // namespace jugada::karel
