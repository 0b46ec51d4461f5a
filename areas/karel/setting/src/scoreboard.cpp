#include "jugada/karel_setting/scoreboard.hpp"

#include <algorithm>

#include "jugada/core/accents.hpp"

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

}  // namespace

std::vector<PupilRow> empty_rows(const Submissions& submissions, std::size_t problems) {
  std::vector<PupilRow> rows;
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
    if (contestant.program) {
      result.fingerprint = fingerprint_of(contestant.program->program());
    }
    std::optional<PupilResult>& best = rows[owners[who]].results[problem];
    const std::size_t files = best ? best->file_count + 1 : 1;
    if (!best || counts_before(result, *best)) {
      best = std::move(result);
    }
    best->file_count = files;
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
    std::vector<Fingerprint> own;
    for (const PupilRow& row : rows) {
      own.push_back(row.results[problem] ? without(row.results[problem]->fingerprint, given) : Fingerprint());
    }
    for (std::size_t first = 0; first < rows.size(); ++first) {
      for (std::size_t second = first + 1; second < rows.size(); ++second) {
        budget.spend(1 + own[first].size() + own[second].size());
        if (const std::optional<Likeness> likeness = likeness_of(own[first], own[second])) {
          pairs.push_back({problem, {rows[first].name, rows[second].name}, *likeness});
        }
      }
    }
  }
  std::ranges::stable_sort(pairs, [](const SimilarPair& one, const SimilarPair& other) {
    return std::uint64_t{one.likeness.shared} * other.likeness.smaller >
           std::uint64_t{other.likeness.shared} * one.likeness.smaller;
  });
  return pairs;
}

}  // namespace jugada::karel
