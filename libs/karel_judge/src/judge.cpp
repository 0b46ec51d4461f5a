#include "jugada/karel_judge/judge.hpp"

#include <algorithm>
#include <atomic>
#include <map>
#include <mutex>

#include "arena.hpp"
#include "jugada/core/text.hpp"
#include "jugada/messages/karel_judge.hpp"
#include "validator.hpp"

namespace jugada::karel {
namespace {

namespace say = messages::karel_judge;

constexpr std::size_t kErrorCharacters = 2'000;
/// Equal outputs of a case share one run of the validator, while the distinct ones fit in this.
constexpr std::size_t kMostBytesRemembered = 8 << 20;

std::string last_characters(std::string_view text, std::size_t count) {
  std::size_t start = text.size();
  while (start > 0 && count > 0) {
    count -= is_utf8_continuation(text[--start]) ? 0 : 1;
  }
  return std::string(text.substr(start));
}

/// Runs jobs in order on all lanes. After a failure no more start, and the earliest job's exception is thrown.
template <typename Job>
void run_jobs(const Facilities& facilities, std::size_t count, Budget& budget, Job job) {
  std::atomic<std::size_t> next = 0;
  std::mutex guard;
  std::size_t first_failed = count;
  std::exception_ptr failure;  // Keeping it allocates nothing, since memory may be what ran out.
  facilities.in_parallel(std::min(facilities.lanes, count), [&](std::size_t lane) {
    Budget branch = budget.branch();
    for (std::size_t index = next++; index < count; index = next++) {
      try {
        job(index, lane, lane == 0 ? budget : branch);
      } catch (...) {
        next = count;
        const std::scoped_lock lock(guard);
        if (index < first_failed) {
          first_failed = index;
          failure = std::current_exception();
        }
      }
    }
  });
  if (failure) {
    std::rethrow_exception(failure);
  }
}

}  // namespace

class Judge::Round {
 public:
  Round(Judge& judge, std::span<const Contestant> contestants, const Inspector& inspect)
      : judge_(judge),
        package_(judge.package_),
        contestants_(contestants),
        inspect_(inspect),
        stages_(package_.cases.size()) {
    judgement_.limits.resize(stages_.size());
    for (const Contestant& contestant : contestants) {
      judgement_.results.emplace_back(contestant.program ? stages_.size() : 0);
      is_reference_.push_back(judge.reference_ && judge.reference_->dialect == contestant.dialect &&
                              judge.reference_->text == contestant.text);
    }
  }

  Judgement play() && {
    run_jobs(judge_.options_.facilities, stages_.size() * parts_, judge_.budget_,
             [this](std::size_t job, std::size_t lane, Budget& budget) {
               play_part(job / parts_, job % parts_, lane, budget);
             });
    for (std::size_t index = 0; index < stages_.size(); ++index) {
      if (const Case& entry = package_.cases[index]; stages_[index].is_misspelt) {
        judgement_.warnings.push_back({Defect::out_format, entry.output_path(), say::out_format(), {entry.name}});
      }
    }
    warn_of_validator();
    return std::move(judgement_);
  }

 private:
  struct Remembered {
    Mark mark;
    bool failed = false;
    std::shared_ptr<const std::string> errors;
  };

  /// What the parts of one case share. The first to come sets it up, and the last to leave clears it.
  struct Stage {
    std::mutex guard;
    std::unique_ptr<Arena> arena;
    std::size_t parts_done = 0;
    std::map<std::string, Remembered> rulings;
    std::size_t bytes_remembered = 0;
    bool is_misspelt = false;
  };

  void play_part(std::size_t index, std::size_t who, std::size_t lane, Budget& budget) {
    Stage& stage = stages_[index];
    std::unique_lock lock(stage.guard);
    if (!stage.arena) {
      stage.arena = set_up(index, lane, budget);
    }
    lock.unlock();
    if (who < contestants_.size() && contestants_[who].program) {
      judgement_.results[who][index] = try_one(who, stage, lane, budget);
    }
    lock.lock();
    if (++stage.parts_done == parts_) {
      stage.arena.reset();
      stage.rulings.clear();
    }
  }

  std::unique_ptr<Arena> set_up(std::size_t index, std::size_t lane, Budget& budget) {
    std::unique_ptr<Arena> arena = index == 0 ? std::move(judge_.first_arena_) : nullptr;
    if (!arena) {
      arena = std::make_unique<Arena>(*package_.folder, package_.cases[index]);
    }
    judgement_.limits[index] = arena->world(judge_.dialect_).limits;
    for (const Contestant& contestant : contestants_) {
      if (contestant.program) {
        const Limits& limits = arena->world(contestant.dialect).limits;
        if (contestant.dialect == Dialect::rekarel) {  // Its limits are the classic ones and two more.
          judgement_.limits[index] = limits;
        }
      }
    }
    arena->settle(judge_.reference(), judge_.dialect_, budget, &runners_);
    const Output& expected = arena->expected();
    stages_[index].is_misspelt =
        package_.rules.comparison != Comparison::custom && arena->by_reference() == nullptr && expected.result &&
        !tokens_agree(expected.text, write_result(*expected.result, expected.dialect), package_.rules);
    if (inspect_) {
      inspect_(index, *arena, lane, budget);
    }
    return arena;
  }

  CaseResult try_one(std::size_t who, Stage& stage, std::size_t lane, Budget& budget) {
    const Contestant& contestant = contestants_[who];
    Arena& arena = *stage.arena;
    std::optional<Attempt> own;
    if (!is_reference_[who] || arena.by_reference() == nullptr) {
      own = attempt(contestant, arena.world(contestant.dialect), budget, &runners_);
    }
    const Attempt& done = own ? *own : *arena.by_reference();
    const Rules& rules = package_.rules;
    CaseResult result{.outcome = done.outcome(),
                      .cell = done.output.result->world.karel.cell,
                      .line = done.line,
                      .steps = done.steps};
    if (rules.output_limit && done.output.text.size() > *rules.output_limit) {
      result.mark.verdict = Verdict::output_limit;
    } else if (result.outcome != Outcome::finished) {
      result.mark.verdict = verdict_of(result.outcome);
    } else if (judge_.leaves_cases_unjudged()) {
      result.is_judged = false;
    } else if (judge_.validator_) {
      const Remembered ruling = validate(contestant, done.output.text, stage, lane, budget);
      result.mark = ruling.mark;
      result.validator_failed = ruling.failed;
      result.validator_errors = ruling.errors;
    } else if (tokens_agree(arena.expected().text, done.output.text, rules)) {
      result.mark = {Verdict::accepted, 1};
    } else {
      result.differences = differences(arena.expected(), done.output, rules);
    }
    return result;
  }

  Remembered validate(const Contestant& contestant, const std::string& output, Stage& stage, std::size_t lane,
                      Budget& budget) {
    const std::string language = contestant.syntax == Syntax::java ? "kj" : "kp";
    std::unique_lock lock(stage.guard);
    if (const auto known = stage.rulings.find(language + output); known != stage.rulings.end()) {
      return known->second;
    }
    lock.unlock();
    const Arena& arena = *stage.arena;
    const Validator::Ruling ruling = judge_.validator_->ask(
        {arena.entry().name, language, output, arena.text(), arena.expected().text}, lane, budget);
    Remembered answer{{Verdict::accepted, ruling.fraction.value_or(0)}, !ruling.fraction};
    if (answer.mark.fraction < 1) {
      answer.mark.verdict = answer.mark.fraction == 0 ? Verdict::wrong : Verdict::partial;
      answer.errors = std::make_shared<const std::string>(last_characters(ruling.errors, kErrorCharacters));
    }
    lock.lock();
    stage.bytes_remembered += output.size();
    if (stage.bytes_remembered <= kMostBytesRemembered) {
      stage.rulings.emplace(language + output, answer);
    }
    return answer;
  }

  void warn_of_validator() {
    Finding warning{Defect::validator_failed, package_.validator};
    for (std::size_t index = 0; index < stages_.size(); ++index) {
      const auto failed = std::ranges::find_if(
          judgement_.results, [&](const auto& results) { return !results.empty() && results[index].validator_failed; });
      if (failed == judgement_.results.end()) {
        continue;
      }
      warning.cases.push_back(package_.cases[index].name);
      if (warning.message.empty()) {
        const std::string_view errors = trim(*(*failed)[index].validator_errors);
        warning.message =
            say::validator_failed(warning.cases[0], contestants_[failed - judgement_.results.begin()].name) +
            (errors.empty() ? Message() : say::it_says(last_words(errors)));
      }
    }
    if (!warning.cases.empty()) {
      judgement_.warnings.push_back(std::move(warning));
    }
  }

  Judge& judge_;
  const Package& package_;
  std::span<const Contestant> contestants_;
  const Inspector& inspect_;
  std::vector<Stage> stages_;  // By case.
  // A job is one contestant on one case, so two lanes seldom want one program's compiled code at once.
  std::size_t parts_ = std::max<std::size_t>(contestants_.size(), 1);
  std::vector<bool> is_reference_;
  RunnerPool runners_;
  Judgement judgement_;
};

Score score_of(const Package& package, std::span<const CaseResult> results) {
  std::vector<Mark> marks(results.size());
  std::ranges::transform(results, marks.begin(), &CaseResult::mark);
  return marks.empty() ? Score() : score_of(package, std::span<const Mark>(marks));
}

std::string last_words(std::string_view errors) {
  constexpr std::size_t kMostCharacters = 200;
  const std::vector<std::string_view> lines = split_lines(trim(errors));
  if (lines.empty()) {
    return "";
  }
  // After a traceback, unittest prints a summary that says less than the exception does.
  const auto exception = std::find_if(lines.rbegin(), lines.rend(), [](std::string_view line) {
    const std::string_view name = line.substr(0, line.find(':'));
    return name.find(' ') == std::string_view::npos && (name.ends_with("Error") || name.ends_with("Exception"));
  });
  return shortened(trim(exception == lines.rend() ? lines.back() : *exception), kMostCharacters);
}

Judge::Judge(const Package& package, JudgeOptions options, Budget& budget)
    : package_(package),
      options_(std::move(options)),
      budget_(budget),
      first_arena_(std::make_unique<Arena>(*package.folder, package.cases.front())),
      dialect_(options_.dialect ? *options_.dialect : first_arena_->likely_dialect()) {
  if (options_.reference) {
    reference_ = enrol(options_.reference->name, options_.reference->bytes);
  } else if (!package.reference.empty()) {
    reference_ = enrol(package.reference, package.folder->read(package.reference));
  }
  if (package.rules.comparison == Comparison::custom && !options_.skips_validator) {
    validator_ = std::make_unique<Validator>(*package.folder, package.validator, options_.facilities, budget);
  }
}

Judge::~Judge() = default;

std::string Judge::validator_name() const {
  const std::string name(name_of(package_.rules.comparison));
  return !validator_ ? name : name + (validator_->is_python2() ? "-py2" : "-py3");
}

std::string Judge::expected_output(std::size_t index) const {
  Arena arena(*package_.folder, package_.cases.at(index));
  arena.settle(reference(), dialect_, budget_);
  return arena.expected().text;
}

Contestant Judge::enrol(std::string name, std::string bytes) const {
  budget_.spend(bytes.size());
  return {std::move(name), std::move(bytes), {options_.dialect, dialect_}};
}

Message Judge::why_not_classic(const Contestant& contestant) const {
  if (!contestant.program || contestant.dialect == dialect_ || dialect_ != Dialect::classic) {
    return {};
  }
  budget_.spend(contestant.text.size());
  const Compilation classic = compile(contestant.text, {.required = Dialect::classic});
  return say::only_rekarel(LineIndex(classic.text).line_of(classic.errors.at(0).range.begin) + 1);
}

Judgement Judge::try_all(std::span<const Contestant> contestants, const Inspector& inspect) {
  return Round(*this, contestants, inspect).play();
}

}  // namespace jugada::karel
