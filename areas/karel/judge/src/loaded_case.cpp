#include "jugada/karel_judge/loaded_case.hpp"

#include <algorithm>

#include "jugada/karel_judge/judge.hpp"
#include "jugada/karel_vm/javascript.hpp"
#include "jugada/messages/karel_judge.hpp"

namespace jugada::karel {

namespace say = messages::karel_judge;

Attempt attempt(const Contestant& contestant, const World& world, Budget& budget, RunnerPool* pool) {
  const Limits limits = contestant.has_javascript_limits ? javascript_limits(world.limits) : world.limits;
  std::optional<World> changed;
  if (limits != world.limits || limits.steps > kMostJudgedSteps || limits.depth > kMostJudgedDepth) {
    changed.emplace(world).limits = limits;
    changed->limits.steps = std::min(limits.steps, kMostJudgedSteps);
    changed->limits.depth = std::min(limits.depth, kMostJudgedDepth);
  }
  const World& start = changed ? *changed : world;
  Run done = pool != nullptr ? pool->run(*contestant.program, start, budget) : run(*contestant.program, start, budget);
  if (done.result.outcome == Outcome::instruction_limit && limits.steps > kMostJudgedSteps) {
    throw LimitReached(Limit::size, say::too_many_steps(kMostJudgedSteps));
  }
  if (done.result.outcome == Outcome::call_depth && limits.depth > kMostJudgedDepth) {
    throw LimitReached(Limit::size, say::too_many_calls(kMostJudgedDepth));
  }
  if (contestant.has_javascript_limits) {
    reword_as_javascript(*contestant.program, limits, done);
  }
  const std::optional<std::uint32_t> line = contestant.program->program().line_of(done.stopped_at);
  return {{write_result(done.result, contestant.dialect), std::move(done.result), contestant.dialect},
          done.steps,
          line ? std::optional(*line + 1) : std::nullopt};
}

CaseResult result_of(const Attempt& done, const Rules& rules) {
  CaseResult result{
      .outcome = done.outcome(), .cell = done.output.result->world.karel.cell, .line = done.line, .steps = done.steps};
  if (rules.output_limit && done.output.text.size() > *rules.output_limit) {
    result.mark.verdict = Verdict::output_limit;
  } else if (result.outcome != Outcome::finished) {
    result.mark.verdict = verdict_of(result.outcome);
  }
  return result;
}

bool contradicts(const Output& stored, const Output& fresh, const Rules& rules) {
  return rules.comparison != Comparison::custom && !tokens_agree(stored.text, fresh.text, rules) &&
         !(stored.result && tokens_agree(write_result(*stored.result, stored.dialect), fresh.text, rules));
}

LoadedCase::LoadedCase(const Folder& folder, Case entry)
    : folder_(folder), entry_(std::move(entry)), text_(folder.read_world(entry_.world_path())) {
  try {
    file_ = std::make_unique<WorldFile>(text_);
  } catch (const InputError& error) {
    throw PackageError(entry_.world_path(), error, text_);
  }
}

const World& LoadedCase::world(Dialect dialect) {
  std::optional<World>& world = worlds_.at(static_cast<std::size_t>(dialect));
  try {
    if (!world) {
      WorldReading reading = file_->read(dialect);
      world = std::move(reading.world);
      warnings_ = std::move(reading.warnings);
    }
  } catch (const InputError& error) {
    throw PackageError(entry_.world_path(), error, text_);
  }
  return *world;
}

void LoadedCase::settle(const Contestant* reference, Dialect dialect, Budget& budget, RunnerPool* pool) {
  if (entry_.has_stored_output) {
    stored_ = {.text = folder_.read_xml(entry_.output_path()), .dialect = dialect};
    stored_.result = read_result(stored_.text, world(dialect));
    return;
  }
  if (reference == nullptr) {
    throw PackageError(entry_.output_path(), say::no_reference());
  }
  if (reference->limit) {
    throw LimitReached(reference->limit->limit,
                       say::reference_stopped(reference->name, entry_.name, reference->limit->message));
  }
  if (!reference->program) {
    const Diagnostic& first = reference->errors.front();
    throw PackageError(reference->name, InputError(say::reference_broken(first.message), first.range), reference->text);
  }
  try {
    by_reference_ = attempt(*reference, world(reference->dialect), budget, pool);
  } catch (const LimitReached& reached) {
    throw LimitReached(reached.limit, say::reference_stopped(reference->name, entry_.name, reached.message));
  }
  if (by_reference_->outcome() != Outcome::finished) {
    throw PackageError(reference->name,
                       say::reference_fails(entry_.name, result_text(by_reference_->outcome(), reference->dialect)),
                       by_reference_->line);
  }
}

}  // namespace jugada::karel
