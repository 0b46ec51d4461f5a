// Runs one round of judging: every contestant on every case, on all lanes.

#include <algorithm>
#include <atomic>
#include <map>
#include <mutex>

#include "jugada/core/cores.hpp"
#include "jugada/core/text.hpp"
#include "jugada/karel_judge/compare.hpp"
#include "jugada/karel_judge/judge.hpp"
#include "jugada/karel_judge/loaded_case.hpp"
#include "jugada/karel_judge/validator.hpp"
#include "jugada/messages/karel_judge.hpp"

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

/// A validator reached a limit on one program's output.
struct ValidatorStopped : LimitReached {
  explicit ValidatorStopped(const LimitReached& reached) : LimitReached(reached) {}
};

bool ends_all_work(const LimitReached& reached) {
  const bool is_of_budget = reached.limit == Limit::time || reached.limit == Limit::cancelled;
  return is_of_budget && dynamic_cast<const ValidatorHung*>(&reached) == nullptr;
}

/// Whether a stored output has the names and the parts that any run on the world has.
bool may_come_from(const World& start, const Output& stored, const Rules& rules) {
  const World& shown = stored.result->world;
  if (shown.dumps == start.dumps && shown.name == start.name && shown.program_name == start.program_name) {
    return true;
  }
  Result result = *stored.result;
  result.world.dumps = start.dumps;
  result.world.marks = start.marks;
  result.world.name = start.name;
  result.world.program_name = start.program_name;
  return tokens_agree(stored.text, write_result(result, stored.dialect), rules);
}

}  // namespace

class Judge::Round {
 public:
  Round(Judge& judge, std::span<const Contestant> contestants, const Inspector& inspect, std::size_t lanes)
      : judge_(judge),
        package_(judge.package_),
        contestants_(contestants),
        inspect_(inspect),
        lanes_(lanes),
        case_states_(package_.cases.size()),
        stopped_at_(contestants.size(), case_states_.size()) {
    judgement_.limits.resize(case_states_.size());
    for (const Contestant& contestant : contestants) {
      judgement_.results.emplace_back(contestant.program ? case_states_.size() : 0);
      judgement_.limits_reached.push_back(contestant.limit);
      is_reference_.push_back(judge.reference_ && judge.reference_->dialect == contestant.dialect &&
                              judge.reference_->language() == contestant.language() &&
                              judge.reference_->text == contestant.text);
    }
  }

  Judgement play() && {
    const Cores cores{lanes_, judge_.options_.services.in_parallel};
    cores.run_jobs(case_states_.size() * parts_, judge_.budget_,
                   [this](std::size_t job, std::size_t lane, Budget& budget) {
                     play_part(job / parts_, job % parts_, lane, budget);
                   });
    for (std::size_t who = 0; who < contestants_.size(); ++who) {
      if (judgement_.limits_reached[who]) {
        judgement_.results[who].assign(case_states_.size(), {.is_judged = false});
      }
    }
    for (const CaseState& case_state : case_states_) {
      if (case_state.flaw) {
        judgement_.warnings.push_back(*case_state.flaw);
      }
    }
    warn_of_validator();
    return std::move(judgement_);
  }

 private:
  struct CachedRuling {
    Mark mark;
    bool failed = false;
    std::shared_ptr<const std::string> errors;
  };

  /// Holds what the parts of one case share. The first to come sets it up, and the last to leave clears it.
  struct CaseState {
    std::mutex guard;
    std::unique_ptr<LoadedCase> loaded;
    std::size_t parts_done = 0;
    std::map<std::string, CachedRuling> rulings;
    std::size_t bytes_remembered = 0;
    std::optional<Finding> flaw;
    std::atomic<bool> is_validator_tried = false;
  };

  void play_part(std::size_t index, std::size_t who, std::size_t lane, Budget& budget) {
    CaseState& case_state = case_states_[index];
    std::unique_lock lock(case_state.guard);
    if (!case_state.loaded) {
      case_state.loaded = set_up(index, lane, budget);
    }
    lock.unlock();
    if (who < contestants_.size() && contestants_[who].program && !has_stopped_before(who, index)) {
      try_within_limits(who, index, lane, budget);
    }
    lock.lock();
    if (++case_state.parts_done == parts_) {
      lock.unlock();
      if (case_state.bytes_remembered > 0 && !has_anyone_scored(index)) {
        try_validator(case_state, lane, budget);
      }
      case_state.loaded.reset();
      case_state.rulings.clear();
    }
  }

  bool has_anyone_scored(std::size_t index) const {
    return std::ranges::any_of(judgement_.results, [&](const std::vector<CaseResult>& results) {
      return !results.empty() && results[index].mark.fraction > 0;
    });
  }

  bool has_stopped_before(std::size_t who, std::size_t index) {
    const std::scoped_lock lock(stops_guard_);
    return stopped_at_[who] < index;
  }

  /// The earliest case wins, so the answer does not depend on the order of the lanes.
  void stop(std::size_t who, std::size_t index, Limit limit, const Message& cause) {
    const std::scoped_lock lock(stops_guard_);
    if (index < stopped_at_[who]) {
      stopped_at_[who] = index;
      judgement_.limits_reached[who].emplace(limit, say::in_case(package_.cases[index].name, cause));
    }
  }

  void try_within_limits(std::size_t who, std::size_t index, std::size_t lane, Budget& budget) {
    CaseState& case_state = case_states_[index];
    try {
      judgement_.results[who][index] = try_one(who, case_state, lane, budget);
    } catch (const ValidatorStopped& stopped) {
      try_validator(case_state, lane, budget);
      stop(who, index, stopped.limit, stopped.message);
    } catch (const LimitReached& reached) {
      if (ends_all_work(reached)) {
        throw;
      }
      stop(who, index, reached.limit, reached.message);
    } catch (const std::bad_alloc&) {
      if (lanes_ > 1) {
        throw;  // Another lane's program may be what took the memory.
      }
      stop(who, index, Limit::memory, say::no_memory());
    }
    if (judgement_.results[who][index].validator_failed) {
      try_validator(case_state, lane, budget);
    }
  }

  /// Throws unless the validator gives a right output some points. It is called only when a case's rulings raise the
  /// doubt, so a sound package seldom pays for it.
  void try_validator(CaseState& case_state, std::size_t lane, Budget& budget) {
    if (case_state.is_validator_tried) {
      return;
    }
    LoadedCase& loaded = *case_state.loaded;
    const Contestant* reference = judge_.reference();
    const std::string_view language = reference == nullptr ? "kp" : reference->language();
    std::optional<CachedRuling> ruling;
    // A validator may read a stored `.out` as data of its own, and then only the reference has a right output.
    if (loaded.expected().result) {
      ruling = validate(language, loaded.expected().text, case_state, lane, budget);
    }
    if ((!ruling || ruling->mark.fraction == 0) && loaded.by_reference() == nullptr && reference != nullptr &&
        reference->program) {
      if (const Attempt done = attempt(*reference, loaded.world(reference->dialect), budget);
          done.outcome() == Outcome::finished) {
        ruling = validate(language, done.output.text, case_state, lane, budget);
      }
    }
    if (ruling && ruling->mark.fraction == 0) {
      const std::string& name = loaded.entry().name;
      const std::string_view errors = trim(*ruling->errors);
      throw PackageError(package_.validator,
                         (ruling->failed ? say::validator_broken(name) : say::validator_rejects_expected(name)) +
                             (errors.empty() ? Message() : say::it_says(last_words(errors))));
    }
    case_state.is_validator_tried = true;
  }

  /// Returns the reason why no program can pass the case, if its files show one.
  std::optional<Finding> flaw_of(LoadedCase& loaded) const {
    const Case& entry = loaded.entry();
    const Output& expected = loaded.expected();
    const Rules& rules = package_.rules;
    const auto finding = [&](Defect defect, const std::string& file, const Message& message) {
      return Finding{defect, file, message, {entry.name}};
    };
    if (loaded.world(judge_.dialect_).limits.steps == 0) {
      return finding(Defect::nobody_scores, entry.world_path(), say::no_steps_allowed());
    }
    if (rules.comparison == Comparison::custom) {
      return std::nullopt;
    }
    std::size_t size = expected.text.size();
    if (loaded.by_reference() == nullptr && expected.result) {
      const std::string respelt = write_result(*expected.result, expected.dialect);
      size = respelt.size();
      if (!tokens_agree(expected.text, respelt, rules)) {
        return finding(Defect::out_format, entry.output_path(), say::out_format());
      }
      if (rules.comparison != Comparison::token_numeric && expected.result->outcome == Outcome::finished &&
          !may_come_from(loaded.world(judge_.dialect_), expected, rules)) {
        return finding(Defect::nobody_scores, entry.output_path(), say::output_of_other_world());
      }
    }
    if (rules.comparison != Comparison::token_numeric &&
        (!expected.result || expected.result->outcome != Outcome::finished)) {
      return finding(Defect::nobody_scores, entry.output_path(), say::not_a_normal_end());
    }
    if (rules.output_limit && size > *rules.output_limit) {
      return finding(Defect::nobody_scores, "settings.json", say::output_limit_too_low(entry.name, size));
    }
    return std::nullopt;
  }

  std::unique_ptr<LoadedCase> set_up(std::size_t index, std::size_t lane, Budget& budget) {
    std::unique_ptr<LoadedCase> loaded = index == 0 ? std::move(judge_.first_case_) : nullptr;
    if (!loaded) {
      loaded = std::make_unique<LoadedCase>(*package_.folder, package_.cases[index]);
    }
    judgement_.limits[index] = loaded->world(judge_.dialect_).limits;
    for (const Contestant& contestant : contestants_) {
      if (contestant.program) {
        const Limits& limits = loaded->world(contestant.dialect).limits;
        if (contestant.dialect == Dialect::rekarel) {  // Its limits are the classic ones and two more.
          judgement_.limits[index] = limits;
        }
      }
    }
    loaded->settle(judge_.reference(), judge_.dialect_, budget, &runners_);
    if (const Contestant* reference = judge_.reference();
        judge_.validator_ && reference != nullptr && reference->program) {
      loaded->world(reference->dialect);  // The lanes may share only a world that has been read.
    }
    case_states_[index].flaw = flaw_of(*loaded);
    if (inspect_) {
      inspect_(index, *loaded, lane, budget);
    }
    return loaded;
  }

  CaseResult try_one(std::size_t who, CaseState& case_state, std::size_t lane, Budget& budget) {
    const Contestant& contestant = contestants_[who];
    LoadedCase& loaded = *case_state.loaded;
    std::optional<Attempt> own;
    if (!is_reference_[who] || loaded.by_reference() == nullptr) {
      own = attempt(contestant, loaded.world(contestant.dialect), budget, &runners_);
    }
    const Attempt& done = own ? *own : *loaded.by_reference();
    const Rules& rules = package_.rules;
    CaseResult result = result_of(done, rules);
    if (result.mark.verdict != Verdict::wrong) {
      return result;
    }
    if (judge_.leaves_cases_unjudged()) {
      result.is_judged = false;
    } else if (judge_.validator_) {
      const CachedRuling ruling = validate_contestant(contestant, done.output.text, case_state, lane, budget);
      result.mark = ruling.mark;
      result.validator_failed = ruling.failed;
      result.validator_errors = ruling.errors;
    } else if (tokens_agree(loaded.expected().text, done.output.text, rules)) {
      result.mark = {Verdict::accepted, 1};
    } else {
      result.differences = differences(loaded.expected(), done.output, rules);
    }
    return result;
  }

  CachedRuling validate_contestant(const Contestant& contestant, const std::string& output, CaseState& case_state,
                                   std::size_t lane, Budget& budget) {
    try {
      return validate(contestant.language(), output, case_state, lane, budget);
    } catch (const LimitReached& reached) {
      if (ends_all_work(reached)) {
        throw;
      }
      throw ValidatorStopped(reached);
    }
  }

  CachedRuling validate(std::string_view language, const std::string& output, CaseState& case_state, std::size_t lane,
                        Budget& budget) {
    std::string key = std::string(language) + output;
    std::unique_lock lock(case_state.guard);
    if (const auto known = case_state.rulings.find(key); known != case_state.rulings.end()) {
      return known->second;
    }
    lock.unlock();
    const LoadedCase& loaded = *case_state.loaded;
    const Validator::Ruling ruling = judge_.validator_->ask(
        {loaded.entry().name, language, output, loaded.text(), loaded.expected().text}, lane, budget);
    CachedRuling answer{mark_of(ruling), !ruling.fraction};
    if (answer.mark.fraction < 1) {
      answer.errors = std::make_shared<const std::string>(last_characters(ruling.errors, kErrorCharacters));
    }
    lock.lock();
    case_state.bytes_remembered += output.size();
    if (case_state.bytes_remembered <= kMostBytesRemembered) {
      case_state.rulings.emplace(std::move(key), answer);
    }
    return answer;
  }

  void warn_of_validator() {
    Finding warning{Defect::validator_failed, package_.validator};
    for (std::size_t index = 0; index < case_states_.size(); ++index) {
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
  std::size_t lanes_;
  std::vector<CaseState> case_states_;  // They are indexed by case.
  std::mutex stops_guard_;
  /// It has for each contestant the first case in which it reached a limit of ours.
  std::vector<std::size_t> stopped_at_;
  // A job is one contestant on one case, so two lanes seldom want one program's compiled code at once.
  std::size_t parts_ = std::max<std::size_t>(contestants_.size(), 1);
  std::vector<bool> is_reference_;
  RunnerPool runners_;
  Judgement judgement_;
};

Judgement Judge::try_all(std::span<const Contestant> contestants, const Inspector& inspect) {
  const std::size_t lanes = options_.services.lanes;
  if (lanes > 1) {
    try {
      return Round(*this, contestants, inspect, lanes).play();
    } catch (const std::bad_alloc&) {
      return Round(*this, contestants, inspect, 1).play();  // With one lane it is plain whose run took the memory.
    }
  }
  return Round(*this, contestants, inspect, 1).play();
}

}  // namespace jugada::karel
