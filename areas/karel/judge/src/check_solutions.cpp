#include "check_solutions.hpp"

#include <algorithm>
#include <map>

#include "jugada/core/line_index.hpp"
#include "jugada/core/text.hpp"
#include "jugada/karel_judge/loaded_case.hpp"
#include "jugada/messages/karel_judge.hpp"

namespace jugada::karel {
namespace {

namespace say = messages::karel_judge;

Message in_words(const Score& score) { return say::result(name_of(score.verdict), rounded_text(score.points)); }

Message in_words(const TestedSolution& expected) {
  std::vector<Message> parts;
  if (expected.verdict) {
    parts.push_back(verbatim(name_of(*expected.verdict)));
  }
  if (expected.score_range) {
    const std::string low = rounded_text(100 * to_fraction(expected.score_range->front()));
    const std::string high = rounded_text(100 * to_fraction(expected.score_range->back()));
    parts.push_back(low == high ? say::points(low) : say::points_between(low, high));
  }
  if (expected.points) {
    parts.push_back(say::weight_units(rounded_text(to_fraction(*expected.points))));
  }
  return all_of(parts);
}

Rational in_weight(const Score& score, const Package& package) { return score.points * package.total_weight() / 100; }

bool meets(const Score& score, const TestedSolution& expected, const Package& package) {
  const auto& range = expected.score_range;
  const Rational share = score.points / 100;
  return (!expected.verdict || expected.verdict == score.verdict) &&
         (!range || (to_fraction(range->front()) <= share && share <= to_fraction(range->back()))) &&
         (!expected.points || round_down(in_weight(score, package) + Rational(1, 2)) == to_fraction(*expected.points));
}

/// Returns what is left of a result once the parts that never change are gone.
std::string abridged_result(std::string_view output) {
  constexpr std::size_t kMostCharacters = 300;
  std::vector<std::string> kept;
  for (const std::string_view line : split_lines(output)) {
    const std::string_view element = trim(line);
    if (element.find('=') != std::string_view::npos && !element.starts_with("<mundo ")) {
      kept.emplace_back(element);
    }
  }
  return shortened(kept.empty() ? trim(output) : join(kept, " "), kMostCharacters);
}

std::uint64_t four_fifths_of(std::uint64_t limit) { return limit / 5 * 4 + limit % 5 * 4 / 5; }

class SolutionChecker {
 public:
  SolutionChecker(Judge& judge, CaseChecker& cases, Report& report, Budget& budget)
      : judge_(judge), package_(judge.package()), cases_(cases), report_(report), budget_(budget) {}

  void run() {
    enrol_listed();
    const std::size_t listed = contestants_.size();
    enrol_unlisted();
    const std::size_t real = contestants_.size();
    const std::optional<std::size_t> reference = enrol_reference();
    const std::size_t first_idle = contestants_.size();
    enrol_idle_programs();
    judgement_ = judge_.try_all(contestants_, [this](std::size_t index, LoadedCase& loaded, std::size_t lane,
                                                     Budget& budget) { cases_.inspect(index, loaded, lane, budget); });
    report_.findings.insert(report_.findings.end(), judgement_.warnings.begin(), judgement_.warnings.end());
    if (!report_limits()) {
      return;
    }
    if (reference) {
      report_.reference_score = score(*reference);
      if (const Message warning = judge_.why_not_classic(contestants_[*reference]); !warning.empty()) {
        add(Defect::dialect_differs, *reference, warning);
      }
    }

    for (CheckedSolution& solution : report_.solutions) {
      if (const auto found = places_.find(solution.expected.path); found != places_.end()) {
        hold_to_expectation(solution, found->second);
      }
    }
    for (std::size_t who = 0; who < real; ++who) {
      if (who >= listed) {
        add(Defect::untested_solution, who, say::untested_solution(in_words(score(who))));
      }
      if (score(who).verdict == Verdict::accepted) {
        find_tight_limits(who);
      }
    }
    find_free_points(first_idle);
    compare_dialects(listed);
  }

 private:
  Score score(std::size_t who) const { return score_of(package_, judgement_.results[who]); }

  void add(Defect defect, std::size_t who, const Message& message, std::vector<std::string> cases = {}) {
    report_.findings.push_back({defect, contestants_[who].name, message, std::move(cases)});
  }

  void enrol(Contestant contestant) {
    places_[contestant.name] = contestants_.size();
    contestants_.push_back(std::move(contestant));
  }

  void enrol_listed() {
    for (const CheckedSolution& solution : report_.solutions) {
      const std::string& path = solution.expected.path;
      if (!places_.contains(path) && package_.folder->has_file(path)) {
        enrol(judge_.enrol(path, package_.folder->read(path)));
      }
    }
  }

  /// Those folders also hold editorials and pictures, so a file is a program if it is named as one or compiles.
  void enrol_unlisted() {
    for (const char* where : {"solutions", "tests/solutions"}) {
      for (const std::string& path : package_.folder->files(where)) {
        if (places_.contains(path)) {
          continue;
        }
        Contestant contestant = judge_.enrol(path, package_.folder->read(path));
        const bool has_copy = std::ranges::find(contestants_, contestant.text, &Contestant::text) != contestants_.end();
        if (!has_copy &&
            (contestant.program || path.ends_with(".kp") || path.ends_with(".kj") || path.ends_with(".rk"))) {
          enrol(std::move(contestant));
        }
      }
    }
  }

  /// Returns the reference's place among the contestants, if there is a reference.
  std::optional<std::size_t> enrol_reference() {
    const Contestant* reference = judge_.reference();
    if (reference == nullptr) {
      return std::nullopt;
    }
    const auto same = std::ranges::find_if(contestants_, [&](const Contestant& other) {
      return other.text == reference->text && other.dialect == reference->dialect;
    });
    const auto place = static_cast<std::size_t>(same - contestants_.begin());
    if (same == contestants_.end()) {
      contestants_.push_back(*reference);
    }
    return place;
  }

  /// Returns whether every contestant has a verdict.
  bool report_limits() {
    bool are_all_judged = true;
    for (std::size_t who = 0; who < contestants_.size(); ++who) {
      if (const std::optional<LimitReached>& reached = judgement_.limits_reached[who]) {
        add(Defect::bad_package, who, say::no_verdict(reached->message));
        are_all_judged = false;
      }
    }
    return are_all_judged;
  }

  /// Enrols programs that only stop or turn. Each is named by its code.
  void enrol_idle_programs() {
    for (const std::string side : {"", "norte", "este", "sur", "oeste"}) {
      const std::string code = side.empty() ? "apagate" : "mientras no-orientado-al-" + side + " hacer gira-izquierda";
      contestants_.push_back(
          judge_.enrol(code, "iniciar-programa inicia-ejecucion " + code + " termina-ejecucion finalizar-programa"));
    }
  }

  template <typename Predicate>
  std::vector<std::string> cases_where(Predicate holds) const {
    std::vector<std::string> names;
    for (std::size_t index = 0; index < package_.cases.size(); ++index) {
      if (holds(index)) {
        names.push_back(package_.cases[index].name);
      }
    }
    return names;
  }

  void hold_to_expectation(CheckedSolution& solution, std::size_t who) {
    const TestedSolution& expected = solution.expected;
    const Score& got = solution.score.emplace(score(who));
    solution.agrees = meets(got, expected, package_);
    if (got.points.get_den() != 1 && !expected.allows_fractions) {
      add(Defect::fractional_score, who, say::fractional_score(rounded_text(got.points)));
    }
    if (solution.agrees) {
      return;
    }
    const std::vector<CaseResult>& results = judgement_.results[who];
    Message message = say::expectation_failed(in_words(expected), in_words(got));
    if (expected.score_range && expected.score_range->front() > 1) {
      message = message + say::range_is_fractions();
    }
    if (expected.points) {
      message = message + say::in_weight_units(rounded_text(in_weight(got, package_)));
    }
    const auto fails = [](const CaseResult& result) { return result.mark.verdict != Verdict::accepted; };
    const bool should_pass = expected.verdict == Verdict::accepted ||
                             (expected.score_range && expected.score_range->front() >= 1) ||
                             (expected.points && to_fraction(*expected.points) == package_.total_weight());
    if (results.empty()) {
      message = message + first_error(contestants_[who]);
    } else if (const auto failed = std::ranges::find_if(results, fails); should_pass && failed != results.end()) {
      message = message + both_outputs(who, failed - results.begin());
    }
    add(Defect::expectation_failed, who, message,
        cases_where([&](std::size_t index) { return !results.empty() && fails(results[index]); }));
  }

  static Message first_error(const Contestant& contestant) {
    const Diagnostic& error = contestant.errors.front();
    return say::on_line(LineIndex(contestant.text).line_of(error.range.begin) + 1, error.message);
  }

  Message both_outputs(std::size_t who, std::size_t index) const {
    LoadedCase loaded(*package_.folder, package_.cases[index]);
    loaded.settle(judge_.reference(), judge_.dialect(), budget_);
    const Attempt done = attempt(contestants_[who], loaded.world(contestants_[who].dialect), budget_);
    const std::vector<Difference>& found = judgement_.results[who][index].differences;
    return say::both_outputs(loaded.entry().name, abridged_result(done.output.text),
                             loaded.by_reference() == nullptr ? loaded.entry().output_path() : judge_.reference()->name,
                             abridged_result(loaded.expected().text)) +
           (found.empty() ? Message() : describe(found.front()));
  }

  /// Each call is a step, so only a long run can be deep. Then a second run, with less room, tells.
  bool is_deep(std::size_t who, std::size_t index) const {
    const std::uint64_t room = four_fifths_of(cases_.limits(index).depth);
    if (judgement_.results[who][index].steps <= room) {
      return false;
    }
    World world = LoadedCase(*package_.folder, package_.cases[index]).world(contestants_[who].dialect);
    world.limits.depth = room + 1;
    return attempt(contestants_[who], world, budget_).outcome() == Outcome::call_depth;
  }

  void find_tight_limits(std::size_t who) {
    const std::vector<std::string> slow = cases_where([&](std::size_t index) {
      return judgement_.results[who][index].steps > four_fifths_of(cases_.limits(index).steps);
    });
    if (!slow.empty()) {
      add(Defect::tight_limit, who, say::tight_steps(slow.front()), slow);
    }
    const std::vector<std::string> deep = cases_where([&](std::size_t index) { return is_deep(who, index); });
    if (!deep.empty()) {
      add(Defect::tight_limit, who, say::tight_stack(deep.front()), deep);
    }
  }

  void find_free_points(std::size_t first_idle) {
    std::size_t best = first_idle;
    for (std::size_t who = first_idle; who < contestants_.size(); ++who) {
      best = score(who).points > score(best).points ? who : best;
    }
    const Score got = score(best);
    Finding finding{Defect::free_points, "", say::free_points(contestants_[best].name, rounded_text(got.points))};
    for (std::size_t group = 0; group < got.groups.size(); ++group) {
      const Group& span = package_.groups[group];
      for (std::size_t index = span.begin; index < span.end && got.groups[group].points > 0; ++index) {
        finding.cases.push_back(package_.cases[index].name);
      }
    }
    if (got.points > 0) {
      report_.findings.push_back(std::move(finding));
    }
  }

  void compare_dialects(std::size_t listed) {
    std::vector<Contestant> twins;
    for (const Contestant& contestant : std::span(contestants_).first(listed)) {
      if (contestant.program && contestant.dialect == Dialect::classic) {
        twins.emplace_back(contestant.name, contestant.text, DialectChoice{.required = Dialect::rekarel});
      }
    }
    Judgement other;
    try {
      other = twins.empty() ? Judgement() : judge_.try_all(twins);
    } catch (const PackageError& error) {
      report_.findings.push_back({Defect::dialect_differs, error.file, say::rekarel_refuses(error.message)});
    }
    for (std::size_t twin = 0; twin < other.results.size(); ++twin) {
      if (other.limits_reached[twin]) {
        continue;
      }
      const std::size_t who = places_.at(twins[twin].name);
      const Score before = score(who);
      const Score after = score_of(package_, other.results[twin]);
      if (!twins[twin].program) {
        add(Defect::dialect_differs, who, say::rekarel_refuses(first_error(twins[twin])));
      } else if (before.verdict != after.verdict || before.points != after.points) {
        add(Defect::dialect_differs, who, say::dialect_differs(in_words(before), in_words(after)),
            cases_where([&](std::size_t index) {
              return other.results[twin][index].mark.verdict != judgement_.results[who][index].mark.verdict;
            }));
      }
    }
  }

  Judge& judge_;
  const Package& package_;
  CaseChecker& cases_;
  Report& report_;
  Budget& budget_;
  std::vector<Contestant> contestants_;  // The listed come first, then the unlisted, then the idle programs.
  std::map<std::string, std::size_t> places_;
  Judgement judgement_;
};

}  // namespace

void check_solutions(Judge& judge, CaseChecker& cases, Report& report, Budget& budget) {
  SolutionChecker(judge, cases, report, budget).run();
}

}  // namespace jugada::karel
