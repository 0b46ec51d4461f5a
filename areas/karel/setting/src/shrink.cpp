#include <algorithm>

#include "hunt.hpp"
#include "jugada/core/nearest.hpp"
#include "jugada/core/text.hpp"
#include "jugada/karel_setting/programs.hpp"
#include "jugada/messages/karel_setting.hpp"

namespace jugada::karel {
namespace {

constexpr std::size_t kStarts = 3;
constexpr std::size_t kSolution = 1;

/// People give a case by its name, or by its file.
std::size_t index_of_case(const std::vector<Specimen>& cases, const std::string& given) {
  const std::string name = with_composed_accents(given);
  NearestName nearest(name);
  for (const std::string& spelling : {name, name.ends_with(".in") || name.ends_with(".mundo") ? stem_of(name) : name}) {
    if (const auto found = std::ranges::find(cases, spelling, &Specimen::name); found != cases.end()) {
      return found - cases.begin();
    }
  }
  std::ranges::for_each(cases, [&](const Specimen& specimen) { nearest.offer(specimen.name); });
  throw InputError(messages::karel_setting::unknown_case(name) + nearest.question());
}

/// Returns nothing unless the solution fails the case, and the reference does not.
std::optional<Lead> lead_from(Hunt& hunt, std::size_t index) {
  const Specimen& specimen = hunt.cases()[index];
  if (!specimen.result) {
    hunt.warn("reference_fails", messages::karel_setting::reference_fails(specimen.name));
    return std::nullopt;
  }
  if (specimen.is_disputed) {
    return std::nullopt;
  }
  std::optional<Outcomes> outcomes = hunt.trials().run(specimen.world, specimen.name, {Verdict::accepted}, nullptr);
  if (!outcomes || outcomes->runs[kSolution].mark.verdict == Verdict::accepted) {
    return std::nullopt;
  }
  // A full solution that fails the case itself is no witness.
  Goal goal;
  for (const CaseResult& run : outcomes->runs) {
    const bool matters = goal.size() == kSolution || run.mark.verdict == Verdict::accepted;
    goal.push_back(matters ? std::optional(run.mark.verdict) : std::nullopt);
  }
  return Lead{index, Reach::near, goal, {specimen.name, specimen.world, std::move(*outcomes), specimen.size}};
}

}  // namespace

SearchReport shrink(Judge& judge, Contestant solution, const ShrinkOptions& options, Budget& budget) {
  std::vector<Contestant> programs = {required_reference(judge), std::move(solution)};
  for (Contestant& witness : full_solutions(judge)) {
    if (witness.program &&
        std::ranges::none_of(programs, [&](const Contestant& other) { return is_same_program(witness, other); })) {
      programs.push_back(std::move(witness));
    }
  }
  Hunt hunt(judge, std::move(programs), options.uses_validator, budget);
  const std::size_t first = options.case_name ? index_of_case(hunt.cases(), *options.case_name) : 0;
  const std::size_t end = options.case_name ? first + 1 : hunt.cases().size();

  std::vector<std::pair<Lead, Lead>> leads;  // Each has its best world so far, and its start.
  const auto size_of_best = [](const auto& lead) { return size_of(lead.first.found.world); };
  hunt.within_time([&] {
    for (std::size_t index = first; index < end && leads.size() < kStarts; ++index) {
      if (const std::optional<Lead> start = lead_from(hunt, index)) {
        hunt.reduce(leads.emplace_back(*start, *start).first);
      }
    }
    if (leads.empty() && hunt.trials().unjudged() > 0) {
      throw LimitReached(Limit::size, messages::karel_setting::no_verdict());
    }
    // The validator is slow, so it sees only a world that is the smallest.
    while (!leads.empty() && hunt.input_check().is_in_use()) {
      auto& [best, start] = *std::ranges::min_element(leads, {}, size_of_best);
      if (best.found.is_validated) {
        break;
      }
      hunt.validate(best, start);
    }
  });

  std::vector<Lead> best;
  std::vector<std::size_t> origins;
  if (!leads.empty()) {
    best.push_back(std::ranges::min_element(leads, {}, size_of_best)->first);
    origins.push_back(best.front().origin);
  }
  const std::uint64_t worlds = hunt.worlds_run();
  return std::move(hunt).conclude(std::move(best), origins, Reach::near, worlds);
}

}  // namespace jugada::karel
