#include "hunt.hpp"

#include <algorithm>
#include <unordered_set>

#include "descent.hpp"
#include "jugada/core/random.hpp"
#include "jugada/messages/karel_judge.hpp"
#include "jugada/messages/karel_setting.hpp"
#include "specimens.hpp"

namespace jugada::karel {
namespace {

constexpr std::uint64_t kMostWorldsOfDescent = 3'000;
constexpr std::uint64_t kMostStepsOfDescent = 1'000'000'000;
constexpr std::uint64_t kMostRefusalsOfDescent = 400;

std::uint64_t digest_of(const Goal& goal, std::string_view case_name) {
  std::uint64_t digest = 0;
  for (const std::optional<Verdict> verdict : goal) {
    digest = Random(digest + (verdict ? 1 + static_cast<std::uint64_t>(*verdict) : 0)).next();
  }
  for (const unsigned char byte : case_name) {
    digest = Random(digest + byte).next();
  }
  return digest;
}

}  // namespace

Hunt::Hunt(Judge& judge, std::vector<Contestant> programs, bool uses_validator, Budget& budget)
    : budget_(budget),
      report_{.programs = std::move(programs), .dialect = judge.dialect()},
      cases_(read_specimens(judge)),
      shape_(cases_, budget),
      trials_(judge, report_.programs, budget),
      input_check_(judge, uses_validator, report_.warnings),
      does_name_matter_(judge.validator() != nullptr) {
  if (const auto stale = std::ranges::find(cases_, true, &Specimen::is_disputed); stale != cases_.end()) {
    warn("stale_out",
         messages::karel_setting::reference_disputed(std::ranges::count(cases_, true, &Specimen::is_disputed),
                                                     stale->name, report_.programs.front().name));
  }
}

void Hunt::warn(std::string_view code, const Message& message) {
  if (std::ranges::count(report_.warnings, code, &Notice::code) == 0) {
    report_.warnings.push_back({code, message});
  }
}

void Hunt::descend(Lead& lead, bool asks_validator) {
  FoundWorld& found = lead.found;
  const std::uint64_t seed = digest_of(lead.goal, does_name_matter_ ? found.case_name : "");
  const std::uint64_t last_world = worlds_run_ + kMostWorldsOfDescent;
  const std::uint64_t last_step = trials_.steps() + kMostStepsOfDescent;
  const std::uint64_t unjudged = trials_.unjudged();
  std::unordered_set<std::uint64_t> refused;
  const auto is_taken = [&](const World& world) {
    const std::uint64_t digest = digest_of(world, seed);
    auto known = tried_.find(digest);
    if (known == tried_.end()) {
      if (worlds_run_ >= last_world || trials_.steps() >= last_step) {
        throw DescentEnded();
      }
      ++worlds_run_;
      known = tried_.emplace(digest, trials_.run(world, found.case_name, lead.goal, &shape_)).first;
    }
    if (!known->second || refused.contains(digest)) {
      return false;
    }
    if (asks_validator && input_check_.refuses(world, found.case_name, known->second->expected_text, budget_)) {
      if (refused.insert(digest); refused.size() >= kMostRefusalsOfDescent) {
        throw DescentEnded();
      }
      return false;
    }
    found.world = world;
    found.outcomes = *known->second;
    found.is_validated = asks_validator && input_check_.is_in_use();
    return true;
  };
  found.is_minimal = false;
  const bool has_ended = shrink_world(found.world, lead.origin, shape_, lead.reach, is_taken, budget_).is_minimal;
  found.is_minimal = has_ended && trials_.unjudged() == unjudged;
}

void Hunt::reduce(Lead& lead) { descend(lead, false); }

void Hunt::validate(Lead& reduced, const Lead& start) {
  FoundWorld& found = reduced.found;
  if (!found.is_validated &&
      input_check_.refuses(found.world, found.case_name, found.outcomes.expected_text, budget_)) {
    const Lead refused = std::exchange(reduced, start);
    if (!start.found.is_validated) {
      input_check_.try_on_case(cases_[start.origin], budget_);
    }
    if (input_check_.is_in_use()) {
      found.is_validated = true;
      descend(reduced, true);
      return;
    }
    reduced = refused;
  }
  found.is_validated = found.is_validated || input_check_.is_in_use();
}

void Hunt::within_time(const std::function<void()>& work) {
  try {
    if (!report_.stopped) {
      work();
    }
  } catch (const LimitReached& reached) {
    if (reached.limit != Limit::time) {
      throw;
    }
    report_.stopped = reached;
  }
}

SearchReport Hunt::conclude(std::vector<Lead> leads, const std::vector<std::size_t>& origins, Reach reach,
                            std::uint64_t worlds) && {
  namespace say = messages::karel_setting;
  report_.worlds = worlds;
  report_.validator = input_check_.use();
  for (Lead& lead : leads) {
    FoundWorld& found = lead.found;
    found.beyond = shape_.beyond(found.world);
    if (found.may_shrink && found.world.walls != cases_[lead.origin].world.walls) {
      warn("walls_changed", say::walls_changed());
    }
    if (shape_.recomputed().has_fixed_cap(lead.origin) && !found.is_generated) {
      warn("fixed_cap", say::fixed_cap(cases_[lead.origin].name));
    }
    for (std::size_t who = 0; who < found.outcomes.runs.size(); ++who) {
      if (found.outcomes.runs[who].validator_failed) {
        warn("validator_failed", messages::karel_judge::validator_failed(found.case_name, programs()[who].name));
      }
    }
    if (!found.is_validated && input_check_.is_in_use()) {
      report_.validator = ValidatorUse::skipped;
    }
    report_.found.push_back(std::move(found));
  }

  report_.layout = shape_.layout();
  report_.assumed = shape_.assumptions(reach);
  report_.relations = shape_.relations();
  report_.mark_rule = shape_.recomputed().mark_rule();
  for (const std::size_t origin : origins) {
    for (const Recomputed::Entry& entry : shape_.recomputed().entries(origin)) {
      if (std::ranges::count(report_.recomputed, entry) == 0) {
        report_.recomputed.push_back(entry);
      }
    }
  }
  return std::move(report_);
}

}  // namespace jugada::karel
