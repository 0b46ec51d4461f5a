#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "jugada/karel_setting/submissions.hpp"

namespace jugada::karel {

/// Holds a name as written, and letter by letter in the form that is compared: with no case or accent, and with a space
/// for each sign.
struct ComparedName {
  std::u32string written;
  std::u32string plain;

  explicit ComparedName(const std::string& name);

  /// Whether one word ends and another starts there, as in `ana-suma`, `AnaSuma` or `suma2`.
  bool has_break_at(std::size_t place) const;
  /// Returns that part as written, without the signs at its ends.
  std::string part(std::size_t begin, std::size_t end) const;
  /// Returns the letters and digits alone.
  std::u32string letters() const;
  /// Returns what tells one pupil from another: the letters, with a break between two numbers.
  std::u32string identity() const;
};

/// Holds one place where a name has a problem's word, with any words of the problem's title that lead up to it.
struct Mention {
  std::size_t problem = 0;
  std::size_t begin = 0;
  std::size_t end = 0;
};

/// Finds the problems in the names of files and folders.
class ProblemFinder {
 public:
  explicit ProblemFinder(std::span<const ProblemName> problems);

  /// Returns where the name has the words, in order. Whole words go before parts of words, and a word that lies inside
  /// a longer one does not count.
  std::vector<Mention> mentions_in(const ComparedName& name) const;
  /// Returns the problem that the whole name stands for.
  std::optional<std::size_t> problem_called(const std::string& name) const;

 private:
  std::size_t start_of_title(const ComparedName& name, const Mention& mention) const;

  std::vector<std::u32string> words_;
  std::vector<ComparedName> titles_;
};

/// Returns the name without its endings, such as `.kp.txt`, and without the ` (1)` of a second download.
std::string bare_name(std::string name);

}  // namespace jugada::karel
