#pragma once

/// Judges a class on several problems, and writes its scoreboard in three ways.

#include <string>
#include <vector>

#include "call.hpp"
#include "jugada/karel_setting/scoreboard.hpp"

namespace jugada::commands {

struct ClassBoard {
  std::vector<std::string> problems;
  std::vector<karel::PupilRow> rows;
  std::vector<karel::UnmatchedFile> unmatched;
  std::vector<karel::SimilarPair> similar;
  std::vector<Complaint> warnings;
};

/// The first operand has the pupils' files, and the others are the packages.
ClassBoard judge_class(Call& call);

Reply board_in_json(const ClassBoard& board, Language language);
std::string board_in_csv(const ClassBoard& board);
report::Document board_in_words(const ClassBoard& board);
/// Returns the part of that document which follows the table.
report::Document board_remarks(const ClassBoard& board);

}  // namespace jugada::commands
