#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "jugada/karel_judge/judge.hpp"
#include "jugada/karel_setting/similarity.hpp"
#include "jugada/karel_setting/submissions.hpp"

namespace jugada::karel {

/// Holds how a pupil did on one problem: the result of the best of their files.
struct PupilResult {
  std::string path;
  std::size_t file_count = 0;
  std::optional<Score> score;  // It is absent if a file got no verdict, and no other has full marks.
  std::optional<LimitReached> limit;
  std::optional<std::pair<std::uint32_t, Message>> compile_error;  // It is the first, with its line.
  std::vector<Fingerprint> fingerprints;                           // Each of the pupil's programs has one.
};

struct PupilRow {
  std::string name;
  std::size_t rank = 0;  // Equal totals share one.
  Rational total;
  std::vector<std::optional<PupilResult>> results;  // They are indexed by problem, and absent where there is no file.
};

struct SimilarPair {
  std::size_t problem = 0;
  std::array<std::string, 2> pupils;
  Likeness likeness;
};

/// Returns a row with no results for each pupil.
std::vector<PupilRow> empty_rows(const Submissions& submissions, std::size_t problems);

/// Judges the files for one problem, and fills in its results. Returns the judge's warnings.
std::vector<Finding> judge_problem(Judge& judge, const Submissions& submissions, std::size_t problem,
                                   std::vector<PupilRow>& rows);

/// Sets the totals and the ranks, and sorts the rows by rank and then by name.
void rank_rows(std::vector<PupilRow>& rows);

/// Compares every two pupils' programs, without the runs that everyone was given. The most alike come first.
std::vector<SimilarPair> similar_pairs(std::span<const PupilRow> rows, const Fingerprint& given, Budget& budget);

}  // namespace jugada::karel
