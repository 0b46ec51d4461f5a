#include "jugada/karel_setting/starter.hpp"

#include "jugada/core/text.hpp"
#include "jugada/karel_lang/rewrite.hpp"
#include "jugada/karel_setting/generate.hpp"

namespace jugada::karel {
namespace {

/// In this text a line `=== PATH` starts each file, and `«a¦b»` is a in Spanish and b in English.
constexpr std::string_view kStarter =
#include "embedded/starter.inc"
    ;

std::string in_one_language(std::string text, Language language) {
  constexpr std::string_view kOpener = "«";
  constexpr std::string_view kBar = "¦";
  constexpr std::string_view kCloser = "»";
  for (std::size_t open = text.find(kOpener); open != std::string::npos; open = text.find(kOpener, open)) {
    const std::size_t bar = text.find(kBar, open);
    const std::size_t close = text.find(kCloser, bar);
    const std::size_t begin = language == Language::es ? open + kOpener.size() : bar + kBar.size();
    text.replace(open, close + kCloser.size() - open,
                 text.substr(begin, (language == Language::es ? bar : close) - begin));
  }
  return text;
}

}  // namespace

std::map<std::string, std::string> starter_problem(Syntax syntax, Language language) {
  std::string whole = in_one_language(std::string(kStarter), language);
  for (std::size_t at = whole.find(".kp"); syntax == Syntax::java && at != std::string::npos;
       at = whole.find(".kp", at)) {
    whole[at + 2] = 'j';
  }
  std::map<std::string, std::string> written;
  std::string path;
  for (const std::string_view line : split_lines(trim(whole))) {
    if (line.starts_with("=== ")) {
      path = line.substr(line.find(' ') + 1);
    } else {
      written[path].append(line).append("\n");
    }
  }

  std::map<std::string, std::string> files;
  for (const auto& [name, text] : written) {
    if (name.starts_with("cases/")) {
      files[name] = generated_world(stem_of(file_name_of(name)), read_text_world(text));
    } else {
      files[name] = name.ends_with(".kj") ? translate(compile(text), syntax) : text;
    }
  }
  return files;
}

}  // namespace jugada::karel
