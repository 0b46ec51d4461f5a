#include "class_names.hpp"

#include <algorithm>
#include <array>

#include "jugada/core/accents.hpp"
#include "jugada/core/text.hpp"

namespace jugada::karel {

ComparedName::ComparedName(const std::string& name) : written(to_characters(with_composed_accents(name))) {
  for (const char32_t character : written) {
    std::string text;
    append_character(text, character);
    const std::u32string bare = to_characters(without_case_or_accents(text));
    const bool is_sign = character < 0x80 ? !is_ascii_letter(character) && !is_digit(character)
                                          : is_space(character) || character == U'–' || character == U'—';
    plain += is_sign || bare.empty() ? U' ' : bare.front();
  }
}

bool ComparedName::has_break_at(std::size_t place) const {
  if (place == 0 || place == plain.size() || plain[place] == ' ' || plain[place - 1] == ' ') {
    return true;
  }
  const auto is_capital = [this](std::size_t at) { return to_lower(written[at]) != written[at]; };
  return is_digit(plain[place]) != is_digit(plain[place - 1]) || (is_capital(place) && !is_capital(place - 1));
}

std::string ComparedName::part(std::size_t begin, std::size_t end) const {
  begin = std::min(plain.find_first_not_of(' ', begin), end);
  while (end > begin && plain[end - 1] == ' ' && written[end - 1] != ')') {
    --end;
  }
  std::string text;
  std::ranges::for_each(written.substr(begin, end - begin), [&](char32_t letter) { append_character(text, letter); });
  return text;
}

std::u32string ComparedName::letters() const {
  std::u32string kept = plain;
  std::erase(kept, ' ');
  return kept;
}

std::u32string ComparedName::identity() const {
  std::u32string kept;
  for (std::size_t place = 0; place < plain.size(); ++place) {
    if (is_digit(plain[place]) && !kept.empty() && is_digit(kept.back()) && plain[place - 1] == ' ') {
      kept += ' ';
    }
    kept.append(plain[place] == ' ' ? 0 : 1, plain[place]);
  }
  return kept;
}

ProblemFinder::ProblemFinder(std::span<const ProblemName> problems) {
  for (const auto& [word, title] : problems) {
    words_.push_back(ComparedName(word).letters());
    titles_.emplace_back(title);
  }
}

std::size_t ProblemFinder::start_of_title(const ComparedName& name, const Mention& mention) const {
  const ComparedName& title = titles_[mention.problem];
  std::size_t start = mention.begin;
  // Both are read backwards, from the end of the word.
  for (std::size_t here = mention.end, there = title.plain.size(); here > 0 && there > 0;) {
    if (name.plain[here - 1] == ' ') {
      --here;
    } else if (title.plain[there - 1] == ' ') {
      --there;
    } else if (name.plain[--here] != title.plain[--there]) {
      break;
    } else if (name.has_break_at(here) && title.has_break_at(there)) {
      start = std::min(start, here);
    }
  }
  return start;
}

std::vector<Mention> ProblemFinder::mentions_in(const ComparedName& name) const {
  constexpr std::size_t kShortestPart = 4;
  std::array<std::vector<Mention>, 2> found;  // These are the whole words, and the parts.
  for (std::size_t begin = 0; begin < name.plain.size(); ++begin) {
    for (std::size_t problem = 0; problem < words_.size() && name.plain[begin] != ' '; ++problem) {
      std::size_t end = begin;
      const bool is_there = std::ranges::all_of(words_[problem], [&](char32_t letter) {
        end = name.plain.find_first_not_of(' ', end);
        return end != std::u32string::npos && name.plain[end++] == letter;
      });
      const bool is_whole = is_there && name.has_break_at(begin) && name.has_break_at(end);
      if (is_whole || (is_there && words_[problem].size() >= kShortestPart && end - begin == words_[problem].size())) {
        found.at(is_whole ? 0 : 1).push_back({problem, begin, end});
      }
    }
  }
  std::vector<Mention> all = found[0].empty() ? found[1] : found[0];
  for (Mention& mention : all) {
    mention.begin = start_of_title(name, mention);
  }
  std::vector<Mention> outer;
  std::ranges::copy_if(all, std::back_inserter(outer), [&](const Mention& one) {
    return std::ranges::none_of(all, [&](const Mention& other) {
      return other.problem != one.problem && other.begin <= one.begin && other.end >= one.end;
    });
  });
  return outer;
}

std::optional<std::size_t> ProblemFinder::problem_called(const std::string& name) const {
  const ComparedName compared(name);
  for (const auto& [problem, begin, end] : mentions_in(compared)) {
    if (compared.part(0, begin).empty() && compared.part(end, compared.plain.size()).empty()) {
      return problem;
    }
  }
  return std::nullopt;
}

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

}  // namespace jugada::karel
