#include "jugada/karel_setting/scoreboard.hpp"

#include <algorithm>

#include "jugada/core/accents.hpp"
#include "jugada/core/line_index.hpp"

namespace jugada::karel {
namespace {

/// A file with no verdict might be the best one, unless another has full marks.
bool counts_before(const PupilResult& one, const PupilResult& other) {
  const auto merit = [](const PupilResult& result) {
    const bool is_full = result.score && result.score->points == 100;
    return std::tuple(is_full, !result.score, result.score ? result.score->points : Rational(),
                      result.score ? result.score->verdict : Verdict::compile_error);
  };
  return merit(one) > merit(other);
}

bool is_closer(const Likeness& one, const Likeness& other) {
  return std::uint64_t{one.shared} * other.smaller > std::uint64_t{other.shared} * one.smaller;
}

std::optional<Likeness> closest_likeness(const std::vector<Fingerprint>& first, const std::vector<Fingerprint>& second,
                                         Budget& budget) {
  std::optional<Likeness> closest;
  for (const Fingerprint& one : first) {
    for (const Fingerprint& other : second) {
      budget.spend(1 + one.size() + other.size());
      const std::optional<Likeness> likeness = likeness_of(one, other);
      closest = likeness && (!closest || is_closer(*likeness, *closest)) ? likeness : closest;
    }
  }
  return closest;
}

}  // namespace

std::vector<PupilRow> empty_rows(const Submissions& submissions, std::size_t problems) {
  std::vector<PupilRow> rows;
  rows.reserve(submissions.pupils.size());
  for (const std::string& name : submissions.pupils) {
    rows.push_back({.name = name, .results = std::vector<std::optional<PupilResult>>(problems)});
  }
  return rows;
}

std::vector<Finding> judge_problem(Judge& judge, const Submissions& submissions, std::size_t problem,
                                   std::vector<PupilRow>& rows) {
  std::vector<Contestant> contestants;
  std::vector<std::size_t> owners;
  for (const Submission& submission : submissions.programs) {
    if (submission.problem == problem) {
      contestants.push_back(judge.enrol(submission.path, submission.bytes));
      owners.push_back(submission.pupil);
    }
  }
  Judgement judgement = judge.try_all(contestants);
  for (std::size_t who = 0; who < contestants.size(); ++who) {
    const Contestant& contestant = contestants[who];
    PupilResult result{.path = contestant.name, .limit = judgement.limits_reached[who]};
    if (!result.limit && (!contestant.program || !judge.leaves_cases_unjudged())) {
      result.score = score_of(judge.package(), judgement.results[who]);
    }
    if (!contestant.errors.empty()) {
      const Diagnostic& first = contestant.errors.front();
      result.compile_error = {LineIndex(contestant.text).line_of(first.range.begin) + 1, first.message};
    }
    std::optional<PupilResult>& best = rows[owners[who]].results[problem];
    const std::size_t files = best ? best->file_count + 1 : 1;
    std::vector<Fingerprint> fingerprints = best ? std::move(best->fingerprints) : std::vector<Fingerprint>();
    if (contestant.program) {
      fingerprints.push_back(fingerprint_of(contestant.program->program()));
    }
    if (!best || counts_before(result, *best)) {
      best = std::move(result);
    }
    best->file_count = files;
    best->fingerprints = std::move(fingerprints);
  }
  judgement.warnings.insert(judgement.warnings.begin(), judge.package().findings.begin(),
                            judge.package().findings.end());
  return std::move(judgement.warnings);
}

void rank_rows(std::vector<PupilRow>& rows) {
  for (PupilRow& row : rows) {
    row.total = 0;
    for (const std::optional<PupilResult>& result : row.results) {
      row.total += result && result->score ? result->score->points : Rational();
    }
  }
  std::ranges::stable_sort(rows, {}, [](const PupilRow& row) { return without_case_or_accents(row.name); });
  std::ranges::stable_sort(rows, [](const PupilRow& one, const PupilRow& other) { return one.total > other.total; });
  for (std::size_t place = 0; place < rows.size(); ++place) {
    rows[place].rank = place > 0 && rows[place].total == rows[place - 1].total ? rows[place - 1].rank : place + 1;
  }
}

std::vector<SimilarPair> similar_pairs(std::span<const PupilRow> rows, const Fingerprint& given, Budget& budget) {
  std::vector<SimilarPair> pairs;
  for (std::size_t problem = 0; !rows.empty() && problem < rows.front().results.size(); ++problem) {
    std::vector<std::vector<Fingerprint>> own(rows.size());
    for (std::size_t who = 0; who < rows.size(); ++who) {
      if (const std::optional<PupilResult>& result = rows[who].results[problem]) {
        std::ranges::transform(result->fingerprints, std::back_inserter(own[who]),
                               [&](const Fingerprint& runs) { return without(runs, given); });
      }
    }
    for (std::size_t first = 0; first < rows.size(); ++first) {
      for (std::size_t second = first + 1; second < rows.size(); ++second) {
        if (const std::optional<Likeness> likeness = closest_likeness(own[first], own[second], budget)) {
          pairs.push_back({problem, {rows[first].name, rows[second].name}, *likeness});
        }
      }
    }
  }
  std::ranges::stable_sort(pairs, is_closer, &SimilarPair::likeness);
  return pairs;
}

}  // namespace jugada::karel
