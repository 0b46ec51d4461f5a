#include "misnamed.hpp"

#include <algorithm>
#include <set>

#include "jugada/core/nearest.hpp"
#include "jugada/core/text.hpp"
#include "jugada/karel_world/legacy.hpp"
#include "jugada/karel_world/text_world.hpp"
#include "jugada/messages/karel_judge.hpp"

namespace jugada::karel {
namespace {

namespace say = messages::karel_judge;

bool ends_in_any(const std::string& path, std::initializer_list<std::string_view> endings) {
  const std::string lower = to_lower(path);
  return std::ranges::any_of(endings, [&](std::string_view ending) { return lower.ends_with(ending); });
}

bool is_backup(const std::string& path) { return ends_in_any(path, {"~", ".bak", ".orig", ".swp"}); }

bool is_prose_or_picture(const std::string& path) {
  return ends_in_any(path, {".md", ".markdown", ".pdf", ".png", ".jpg", ".jpeg", ".gif", ".svg"});
}

/// Returns the first file of `where` that resembles the word and passes the test.
template <typename Test>
std::string file_resembling(const Folder& folder, const std::string& where, std::string_view word, Test passes) {
  for (const std::string& name : folder.list(where)) {
    if (std::string path = path_from(where, name); resembles(name, word) && !is_backup(name) &&
                                                   !is_prose_or_picture(name) && passes(to_lower(name)) &&
                                                   folder.has_file(path)) {
      return path;
    }
  }
  return "";
}

bool is_data(const std::string& name) { return !ends_in_any(name, {".py", ".sh", ".js", ".cpp", ".kp", ".kj", ".rk"}); }

std::vector<std::string> folders_resembling(const Folder& folder, std::initializer_list<std::string_view> words) {
  std::vector<std::string> names = folder.list(".");
  std::erase_if(names, [&](const std::string& name) {
    return std::ranges::none_of(words, [&](std::string_view word) { return resembles(name, word); }) ||
           folder.kind_of(name) != FileKind::folder;
  });
  return names;
}

/// Returns the name up to its last `.in`, `.mundo` or `.out`, in any capitals, with that ending in lower case.
std::string by_inner_ending(const std::string& name) {
  for (std::size_t dot = name.rfind('.'); dot != std::string::npos && dot > 0; dot = name.rfind('.', dot - 1)) {
    const auto end = std::find_if_not(name.begin() + static_cast<std::ptrdiff_t>(dot) + 1, name.end(),
                                      [](unsigned char byte) { return is_ascii_letter(byte); });
    const std::string ending = to_lower(std::string(name.begin() + static_cast<std::ptrdiff_t>(dot), end));
    if (ending == ".in" || ending == ".mundo" || ending == ".out") {
      return name.substr(0, dot) + ending;
    }
  }
  return "";
}

/// Returns `.in` or `.mundo` for a world, `.out` for a result, and nothing for any other file.
std::string ending_by_contents(const Folder& folder, const std::string& path) {
  std::string bytes = folder.read(path);
  if (has_mdo_signature(bytes)) {
    return ".in";
  }
  std::erase(bytes, '\0');  // UTF-16 then reads as ASCII does.
  const std::size_t first = bytes.find_first_not_of(" \t\r\n\xEF\xBB\xBF\xFE\xFF");
  if (reads_as_text_world(decode_text(bytes).text)) {
    return ".mundo";
  }
  if (first == std::string::npos || bytes[first] != '<') {
    return "";
  }
  if (bytes.find("<resultados") != std::string::npos) {
    return ".out";
  }
  return bytes.find("<mundo") != std::string::npos ? ".in" : "";
}

class StrayFinder {
 public:
  StrayFinder(const Folder& folder, Settings& settings) : folder_(folder), settings_(settings) {
    for (const std::string& name : folder.list("cases")) {
      if (!name.starts_with('.') && !is_windows_metadata(name)) {
        names_.insert(name);
      }
    }
    for (const ListedCase& entry : settings.cases) {
      listed_.insert(entry.name);
    }
  }

  /// Outputs go last, since one may seem to lack its world only because the world is misnamed.
  void run() {
    for (const std::string& name : names_) {
      if (!name.ends_with(".out")) {
        inspect(name);
      }
    }
    for (const std::string& name : names_) {
      if (name.ends_with(".out") && !has_world(stem_of(name))) {
        inspect_lone_output(name);
      }
    }
    if (settings_.list_file.empty()) {
      refuse_stray_testplan();
      inspect_worlds_outside();
    }
  }

 private:
  static bool is_world(const std::string& name) { return name.ends_with(".in") || name.ends_with(".mundo"); }
  bool has_world(const std::string& name) const {
    return names_.contains(name + ".in") || names_.contains(name + ".mundo");
  }

  /// With no list, every world is a case.
  bool would_count(const std::string& name) const { return settings_.list_file.empty() || listed_.contains(name); }

  void inspect(const std::string& name) const {
    const std::string path = "cases/" + name;
    const FileKind kind = folder_.kind_of(path);
    if (kind == FileKind::folder) {
      inspect_folder(path, 0);
    } else if (is_world(name) && kind != FileKind::file) {
      throw PackageError(path, say::broken_link());
    } else if (is_world(name)) {
      const std::string inner = stem_of(name);
      if (is_world(to_lower(inner)) && !listed_.contains(inner) && !names_.contains(inner + ".out")) {
        refuse_misnamed(path, "cases/" + stem_of(inner) + name.substr(inner.size()));
      }
    } else if (settings_.list_file.empty() && ends_in_any(name, {".zip", ".rar", ".7z", ".tar", ".gz", ".tgz"})) {
      throw PackageError(path, say::archive_among_cases());
    } else if (kind == FileKind::file && !is_backup(name) && !is_prose_or_picture(name)) {
      inspect_other_file(name);
    }
  }

  void inspect_other_file(const std::string& name) const {
    const std::string path = "cases/" + name;
    std::string due = by_inner_ending(name);
    if (due.empty()) {
      const std::string ending = ending_by_contents(folder_, path);
      due = stem_of(name) + ending;
      if (ending.empty() || names_.contains(due) || (is_world(due) && has_world(stem_of(name))) ||
          !would_count(stem_of(name))) {
        return;
      }
    } else if (names_.contains(due) && folder_.read("cases/" + due) == folder_.read(path)) {
      return;
    }
    if (has_mdo_signature(folder_.read(path))) {
      throw PackageError(path, say::mdo_in_package());
    }
    refuse_misnamed(path, "cases/" + due);
  }

  void inspect_folder(const std::string& path, int depth) const {
    constexpr int kDeepest = 3;
    for (const std::string& name : folder_.list(path)) {
      const std::string inner = path + "/" + name;
      const std::string due = name.starts_with('.') ? "" : by_inner_ending(name);
      if (is_world(due) && would_count(stem_of(due)) && (settings_.list_file.empty() || !names_.contains(due))) {
        throw PackageError(inner, say::world_in_subfolder());
      }
      if (depth < kDeepest && folder_.kind_of(inner) == FileKind::folder) {
        inspect_folder(inner, depth + 1);
      }
    }
  }

  /// A file that is called a testplan, and names a case, is one wherever it lies.
  void refuse_stray_testplan() const {
    const auto names_case = [&](std::string_view line) {
      const std::vector<std::string_view> words = split_words(trim(line));
      return words.size() > 1 && has_world(std::string(words.front()));
    };
    std::vector<std::string> places = folder_.list(".");
    std::erase_if(places, [&](const std::string& name) { return folder_.kind_of(name) != FileKind::folder; });
    places.emplace_back(".");
    for (const std::string& place : places) {
      for (const std::string& name : folder_.list(place)) {
        const std::string path = path_from(place, name);
        if (to_lower(name).find("testplan") != std::string::npos && !name.starts_with("._") && !is_backup(name) &&
            folder_.has_file(path) && std::ranges::any_of(split_lines(folder_.read(path)), names_case)) {
          refuse_misnamed(path, "testplan");
        }
      }
    }
  }

  /// A world with a number in its name, beside `cases/` or in a folder named like it, was meant as a case.
  void inspect_worlds_outside() {
    std::vector<std::string> places = folders_resembling(folder_, {"cases"});
    std::erase(places, "cases");
    places.emplace_back(".");
    for (const std::string& place : places) {
      for (const std::string& path : folder_.files(place, "", ".in")) {
        if (names_.contains(file_name_of(path)) || ending_by_contents(folder_, path) != ".in") {
          continue;
        }
        if (place != "." || std::ranges::any_of(path, [](char byte) { return is_digit(byte); })) {
          refuse_misnamed(path, "cases/" + file_name_of(path));
        }
        settings_.findings.push_back({Defect::unused_file, path, say::world_outside_cases()});
      }
    }
  }

  void inspect_lone_output(const std::string& name) {
    const std::string path = "cases/" + name;
    const std::string stem = to_lower(stem_of(name));
    for (const std::string& world : names_) {
      const std::string other = to_lower(stem_of(world));
      if (is_world(world) && (stem == other || stem_of(stem) == other) && !names_.contains(stem_of(world) + ".out")) {
        refuse_misnamed(path, "cases/" + stem_of(world) + ".out");
      }
    }
    // Where the other worlds have no stored output, this one is left over and no sign of a lost world.
    const auto has_output = [&](const std::string& world) {
      return is_world(world) && names_.contains(stem_of(world) + ".out");
    };
    if (settings_.list_file.empty() && std::ranges::any_of(names_, has_output)) {
      throw PackageError(path, say::output_without_world(stem_of(name)));
    }
    settings_.findings.push_back({Defect::unused_file, path, say::output_without_world(stem_of(name))});
  }

  const Folder& folder_;
  Settings& settings_;
  std::set<std::string> names_;
  std::set<std::string> listed_;
};

}  // namespace

bool resembles(std::string_view name, std::string_view word) {
  std::string letters = to_lower(name.substr(0, name.find('.')));
  std::erase_if(letters, [](unsigned char byte) { return byte < 0x80 && !is_ascii_letter(byte); });
  for (const std::string_view mark : {"copiade", "copyof"}) {
    letters.erase(0, letters.starts_with(mark) ? mark.size() : 0);
  }
  for (const std::string_view mark : {"copia", "copy"}) {
    letters.erase(letters.size() - (letters.ends_with(mark) ? mark.size() : 0));
  }
  NearestName nearest(letters);
  nearest.offer(word);
  const std::size_t length = character_count(letters);
  return !nearest.best().empty() && length + 1 >= word.size() && length <= word.size() + 1;
}

bool is_windows_metadata(const std::string& path) {
  const std::string name = to_lower(file_name_of(path));
  return name == "thumbs.db" || name == "desktop.ini";
}

std::string misnamed_validator(const Folder& folder) {
  std::vector<std::string> places = folders_resembling(folder, {"validator"});
  places.insert(places.begin(), {".", "cases"});
  for (const std::string& place : places) {
    const auto may_judge = [&](const std::string& name) {
      // The editor's scripts never judge.
      return name.find(".distrib.") == std::string::npos && !name.ends_with(".js") &&
             (place == "." || name.find(".py") != std::string::npos);
    };
    if (std::string path = file_resembling(folder, place, "validator", may_judge); !path.empty()) {
      return path;
    }
  }
  return "";
}

std::string misnamed_reference(const Folder& folder) {
  std::vector<std::string> places = folders_resembling(folder, {"solutions", "soluciones"});
  places.emplace_back(".");
  for (const std::string& place : places) {
    if (std::string path = file_resembling(folder, place, "solution", [](const std::string&) { return true; });
        !path.empty()) {
      return path;
    }
  }
  return "";
}

std::string misnamed_tests_file(const Folder& folder) {
  std::vector<std::string> places = folders_resembling(folder, {"tests"});
  places.emplace_back(".");
  const auto is_json = [](const std::string& name) { return name.find(".js") != std::string::npos; };
  for (const std::string& place : places) {
    if (std::string path = file_resembling(folder, place, "tests", is_json); !path.empty() && is_data(path)) {
      return path;
    }
  }
  return "";
}

bool has_misnamed_cases(const Folder& folder) { return !folders_resembling(folder, {"cases"}).empty(); }

void refuse_misnamed(const std::string& path, const std::string& due) { throw PackageError(path, say::misnamed(due)); }

void require_known_parts(const Folder& folder, const Settings& settings) {
  const auto refuse_any = [](const std::string& path, const std::string& due) {
    if (!path.empty()) {
      refuse_misnamed(path, due);
    }
  };
  const std::vector<std::string> cases = folder.list("cases");
  for (const std::string& name : folders_resembling(folder, {"cases"})) {
    // Where the disk ignores capitals, both names list one folder.
    if ((cases.empty() || to_lower(trim(name)) == "cases") && name != "cases" && folder.list(name) != cases) {
      refuse_misnamed(name, "cases");
    }
  }
  for (const char* where : {".", "cases"}) {
    const auto is_no_case = [](const std::string& name) { return is_data(name) && by_inner_ending(name).empty(); };
    if (settings.list_file.empty()) {
      refuse_any(file_resembling(folder, where, "testplan", is_no_case), "testplan");
    }
    if (!folder.has_file("settings.json")) {
      const auto is_settings = [&](const std::string& name) {
        return is_no_case(name) && name != "settings.distrib.json";
      };
      refuse_any(file_resembling(folder, where, "settings", is_settings), "settings.json");
    }
  }
  if (!folder.has_file("settings.json") && !folder.has_file("config.yaml")) {
    const auto is_yaml = [](const std::string& name) { return name.find(".y") != std::string::npos; };
    refuse_any(file_resembling(folder, ".", "config", is_yaml), "config.yaml");
  }
  for (const std::string& name : folder.list(".")) {
    if ((name == "testplan" || name == "settings.json") && !folder.has_file(name)) {
      throw PackageError(name, say::broken_link());
    }
  }
}

void require_known_cases(const Folder& folder, Settings& settings) { StrayFinder(folder, settings).run(); }

}  // namespace jugada::karel
