#include "trials.hpp"

#include "jugada/karel_judge/validator.hpp"
#include "jugada/karel_world/world_writer.hpp"

namespace jugada::karel {

std::optional<Outcomes> Trials::run(const World& world, const std::string& case_name, const Goal& goal,
                                    const Shape* shape) try {
  return run_all(world, case_name, goal, shape);
} catch (const LimitReached& reached) {
  if (reached.limit != Limit::size) {
    throw;
  }
  steps_ += kMostJudgedSteps;
  ++unjudged_;
  return std::nullopt;
}

std::optional<Outcomes> Trials::run_all(const World& world, const std::string& case_name, const Goal& goal,
                                        const Shape* shape) {
  Attempt expected = attempt(programs_.front(), world, budget_, &runners_);
  steps_ += expected.steps;
  if (expected.outcome() == Outcome::finished && shape != nullptr &&
      !shape->fits_result(world, *expected.output.result)) {
    return std::nullopt;
  }
  Outcomes outcomes;
  outcomes.runs.reserve(programs_.size());
  for (std::size_t who = 0; who < programs_.size(); ++who) {
    std::optional<Attempt> own;
    if (who > 0) {
      own = attempt(programs_[who], world, budget_, &runners_);
      steps_ += own->steps;
    }
    const CaseResult& result =
        outcomes.runs.emplace_back(rule_on(who, own ? *own : expected, expected, world, case_name));
    // A world whose right output is too long is no case of the problem.
    if (who == 0 && result.mark.verdict == Verdict::output_limit && result.outcome == Outcome::finished) {
      return std::nullopt;
    }
    unjudged_ += result.is_judged ? 0 : 1;
    if (!result.is_judged || (who < goal.size() && goal[who] && result.mark.verdict != goal[who])) {
      return std::nullopt;
    }
  }
  outcomes.expected = std::move(*expected.output.result);
  outcomes.expected_text = std::move(expected.output.text);
  return outcomes;
}

CaseResult Trials::rule_on(std::size_t who, const Attempt& done, const Attempt& expected, const World& world,
                           const std::string& case_name) {
  const Rules& rules = judge_.package().rules;
  CaseResult result = result_of(done, rules);
  if (result.mark.verdict != Verdict::wrong) {
    return result;
  }
  if (expected.outcome() != Outcome::finished || tokens_agree(expected.output.text, done.output.text, rules)) {
    result.mark = {Verdict::accepted, 1};
  } else if (judge_.validator() != nullptr) {
    const Validator::Ruling ruling =
        judge_.validator()->ask({case_name, programs_[who].language(), done.output.text,
                                 write_world(world, judge_.dialect()), expected.output.text},
                                0, budget_);
    result.mark = mark_of(ruling);
    result.validator_failed = !ruling.fraction;
    result.validator_errors = std::make_shared<const std::string>(ruling.errors);
  } else if (judge_.leaves_cases_unjudged()) {
    result.is_judged = false;
  } else {
    result.differences = differences(expected.output, done.output, rules);
  }
  return result;
}

}  // namespace jugada::karel
