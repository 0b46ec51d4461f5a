#include "jugada/karel_judge/pack.hpp"

#include <algorithm>
#include <array>
#include <set>

#include "jugada/core/text.hpp"
#include "jugada/karel_judge/zip.hpp"
#include "jugada/messages/karel_judge.hpp"
#include "misnamed.hpp"
#include "pack_cases.hpp"
#include "script.hpp"

namespace jugada::karel {
namespace {

namespace say = messages::karel_judge;
using Files = std::map<std::string, std::string>;

constexpr const char* kStatement = "statements/es.markdown";
constexpr std::uint64_t kMostUploadBytes = 100 << 20;
constexpr std::uint64_t kMostUploadUnpackedBytes = 200 << 20;
/// The site takes 10,000 Git objects. Equal files are one object, and it adds some folders and commits of its own.
constexpr std::size_t kMostUploadFiles = 10'000 - 30;
constexpr std::uint64_t kUsualOutputLimit = 10'240;

/// Returns the files under a folder, at any depth.
std::vector<std::string> files_under(const Folder& folder, const std::string& path, int depth = 0) {
  constexpr int kDeepest = 8;  // Only a loop of symbolic links goes so far.
  std::vector<std::string> paths = folder.files(path);
  std::erase_if(paths, is_windows_metadata);
  for (const std::string& name : folder.list(path)) {
    if (depth < kDeepest && !name.starts_with('.') && folder.kind_of(path + "/" + name) == FileKind::folder) {
      const std::vector<std::string> inner = files_under(folder, path + "/" + name, depth + 1);
      paths.insert(paths.end(), inner.begin(), inner.end());
    }
  }
  return paths;
}

/// Whether the site keeps this file of `statements/` or `solutions/`.
bool is_kept_by_site(const std::string& path) {
  constexpr auto kEndings = std::to_array<std::string_view>(
      {"md", "markdown", "gif", "jpg", "jpeg", "png", "svg", "py", "py2", "py3", "c", "java", "kp", "kj", "in", "out"});
  const std::string ending = path.substr(path.rfind('.') + 1);
  return std::ranges::count(path, '/') == 1 && (std::ranges::count(kEndings, ending) > 0 || ending.starts_with("cpp"));
}

/// Returns the file that has the Spanish statement, or nothing.
std::string find_statement(const Folder& folder) {
  for (const std::string_view due : {"es.markdown", "es.md", "es.markdown.txt", "es.md.txt", "es.txt"}) {
    for (const std::string& name : folder.list(".")) {
      const bool is_meant = resembles(name, "statements") || resembles(name, "enunciados");
      for (const std::string& path : is_meant ? folder.files(name) : std::vector<std::string>()) {
        if (to_lower(file_name_of(path)) == due) {
          if (to_lower(name) != "statements") {
            refuse_misnamed(name, "statements");
          }
          return path;
        }
      }
    }
  }
  return "";
}

/// Whether Markdown or HTML has a link to the path, in which a space may be `%20`.
bool links_to(std::string text, const std::string& path) {
  for (std::size_t at = text.find("%20"); at != std::string::npos; at = text.find("%20", at)) {
    text.replace(at, 3, " ");
  }
  return std::ranges::any_of(std::array{"(", "\"", "'", "<", "./", "]: "},
                             [&](const char* before) { return text.find(before + path) != std::string::npos; });
}

void add_texts(const Folder& folder, Files& files, std::vector<Finding>& warnings) {
  const std::string statement = folder.has_file(kStatement) ? kStatement : find_statement(folder);
  files[kStatement] =
      statement.empty() ? to_text(say::statement_stub(), Language::es) + "\n" : folder.read_text(statement);
  if (statement != kStatement) {
    warnings.push_back({Defect::no_statement, statement.empty() ? kStatement : statement,
                        statement.empty() ? say::stub_written() : say::statement_renamed()});
  }
  for (const std::string where : {"statements", "solutions", "examples"}) {
    for (const std::string& path : files_under(folder, where)) {
      const bool is_converted = where == "examples" && path == "examples/" + stem_of(path) + ".mundo";
      if (path == statement || files.contains(path) || is_converted) {
        continue;
      }
      if (where != "examples" && is_kept_by_site(path)) {
        files[path] = path.ends_with(".markdown") || path.ends_with(".md") ? folder.read_text(path) : folder.read(path);
      } else if (where == "statements" && links_to(files[kStatement], path.substr(where.size() + 1))) {
        throw PackageError(path, say::linked_file_dropped());
      } else {
        warnings.push_back({Defect::unused_file, path, say::dropped_by_site()});
      }
    }
  }
}

/// Whether a line of the script that imports something has the module's name as a word.
bool imports(std::string_view script, const std::string& module) {
  return std::ranges::any_of(split_lines(script), [&](std::string_view line) {
    std::string code(line.substr(0, line.find('#')));
    std::ranges::replace_if(
        code,
        [](unsigned char byte) { return byte < 0x80 && !is_ascii_letter(byte) && !is_digit(byte) && byte != '_'; },
        ' ');
    const std::vector<std::string_view> words = split_words(code);
    return code.find("import") != std::string::npos && std::ranges::find(words, module) != words.end();
  });
}

void add_validator(const Package& package, const Report& checked, Files& files) {
  const Folder& folder = *package.folder;
  const std::string script = read_script(folder, package.validator);
  for (const std::string& path : folder.files(".", "", ".py")) {
    if (stem_of(path) != "validator" && imports(script, stem_of(path))) {
      throw PackageError(path, say::module_dropped(package.validator));
    }
  }
  // The site takes a validator's language from its ending, and `.py` is Python 3 there.
  files[checked.has_python2_validator ? "validator.py2" : package.validator] = script;
}

/// The site discards this file, and jugada reads it when it judges the zip.
std::string settings_for_zip(const Package& package, bool is_any_renamed) {
  const Folder& folder = *package.folder;
  if (folder.has_file("settings.json") && !folder.has_file("config.yaml") && !is_any_renamed) {
    return with_composed_accents(folder.read_text("settings.json"));
  }
  const Rules& rules = package.rules;
  return R"({"validator": {"name": ")" + std::string(name_of(rules.comparison)) + "\"" +
         (rules.takes_least_fraction ? R"(, "GroupScorePolicy": "min"})" : "}") +
         (rules.output_limit ? R"(, "limits": {"OutputLimit": )" + std::to_string(*rules.output_limit) + "}" : "") +
         "}\n";
}

UploadForm form_for(const Package& package, const Judge& judge, std::uint64_t longest_output) {
  // A wrong output may be longer than the right one, and should get its WA as it does here.
  const std::uint64_t roomy = std::max(kUsualOutputLimit, (2 * longest_output + 1023) / 1024 * 1024);
  UploadForm form{.validator = package.rules.comparison,
                  .output_limit = package.rules.output_limit.value_or(roomy),
                  .takes_least_fraction = package.rules.takes_least_fraction};
  if (judge.dialect() == Dialect::rekarel) {
    form.languages = {"rk"};
  } else if (judge.reference() != nullptr && judge.reference()->dialect == Dialect::rekarel) {
    form.languages.emplace_back("rk");
  }
  return form;
}

std::string zip_within_limits(const Files& files) {
  std::uint64_t unpacked = 0;
  std::set<std::string_view> distinct;
  for (const auto& [path, contents] : files) {
    if (path.find('\\') != std::string::npos) {
      throw PackageError(path, say::backslash_in_name());
    }
    if (first_foreign_byte(path)) {
      throw PackageError(path, say::name_not_utf8());
    }
    unpacked += contents.size();
    distinct.insert(contents);
  }
  if (distinct.size() > kMostUploadFiles) {
    throw PackageError("", say::too_many_for_site(distinct.size(), kMostUploadFiles));
  }
  std::string zip = unpacked > kMostUploadUnpackedBytes ? "" : write_zip(files);
  if (zip.empty() || zip.size() > kMostUploadBytes) {
    throw PackageError("", say::too_large_for_site(kMostUploadBytes >> 20, kMostUploadUnpackedBytes >> 20));
  }
  return zip;
}

/// A validator may depend on a file that the zip lacks, or on how a world is spelt. Only running it tells.
void require_same_marks(const Package& package, const Report& checked, const Judge& first, const std::string& zip,
                        Budget& budget) {
  const ZipFolder folder(zip);
  const Package packed = read_package(folder);
  Judge judge(packed, first.options(), budget);
  std::vector<Contestant> contestants;
  std::vector<Score> scores;
  if (checked.reference_score) {
    contestants.push_back(*first.reference());
    scores.push_back(*checked.reference_score);
  }
  for (const CheckedSolution& solution : checked.solutions) {
    if (solution.score) {
      contestants.push_back(judge.enrol(solution.expected.path, package.folder->read(solution.expected.path)));
      scores.push_back(*solution.score);
    }
  }
  Judgement judgement;
  try {
    judgement = judge.try_all(contestants);
  } catch (const PackageError& error) {
    throw PackageError(package.validator, say::zip_judges_otherwise() + error.message);
  }
  for (std::size_t who = 0; who < contestants.size(); ++who) {
    if (const std::optional<LimitReached>& reached = judgement.limits_reached[who]) {
      throw LimitReached(*reached);
    }
    if (const Score now = score_of(packed, judgement.results[who]);
        now.verdict != scores[who].verdict || now.points != scores[who].points) {
      throw PackageError(package.validator, say::zip_judges_otherwise());
    }
  }
}

}  // namespace

Upload pack(const Package& package, const Report& checked, const JudgeOptions& options, Budget& budget) {
  const Rules& rules = package.rules;
  if (rules.comparison == Comparison::token_numeric && rules.tolerance > Rules().tolerance) {
    throw PackageError("settings.json", say::tolerance_is_fixed());
  }
  Package outputs_only = package;  // No validator need start to make the outputs.
  outputs_only.rules.comparison = Comparison::token;
  const Judge judge(outputs_only, options, budget);

  PackedCases packed = pack_cases(package, judge, budget);
  Upload upload{.form = form_for(package, judge, packed.longest_output)};
  add_texts(*package.folder, packed.files, upload.warnings);
  packed.files["settings.json"] = settings_for_zip(package, packed.is_any_renamed);
  if (rules.comparison == Comparison::custom) {
    add_validator(package, checked, packed.files);
  }
  upload.zip = zip_within_limits(packed.files);
  if (rules.comparison == Comparison::custom) {
    require_same_marks(package, checked, judge, upload.zip, budget);
  }
  return upload;
}

}  // namespace jugada::karel
