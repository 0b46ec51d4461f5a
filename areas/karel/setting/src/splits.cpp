#include "splits.hpp"

#include <algorithm>
#include <set>

#include "jugada/messages/karel_setting.hpp"

namespace jugada::karel {
namespace {

constexpr std::size_t kMostOfFamily = 24;
constexpr std::size_t kTurnOfFamily = 3;
constexpr std::uint64_t kMostRefusalsOfPattern = 200;

auto rank_of(const Lead& lead) { return std::pair(lead.reach, lead.found.start_size); }

}  // namespace

void Splits::add(const World& world, Outcomes outcomes, std::size_t origin, const std::string& case_name,
                 WorldSource source) {
  Goal goal;
  for (const CaseResult& run : outcomes.runs) {
    goal.emplace_back(run.mark.verdict);
  }
  const auto accepted = std::ranges::count(goal, Verdict::accepted);
  if (accepted == 0 || accepted == std::ssize(goal)) {
    return;
  }
  Family family;
  if (hunt_.input_check().is_in_use() && source != WorldSource::package) {
    family.first = hunt_.cases()[origin].subtask;
    for (const Excess& excess : hunt_.shape().beyond(world)) {
      family.second.push_back(2 * excess.property.index() + (excess.value > excess.seen.high ? 1 : 0));
    }
  }
  std::vector<Lead>& kept = patterns_[goal][family];
  const WorldSize size = size_of(world);
  const bool is_full = kept.size() == kMostOfFamily;
  if (is_full && std::pair(Reach::near, size) >= rank_of(kept.back())) {
    return;
  }
  Lead lead{origin, hunt_.shape().fits(world, Reach::near) ? Reach::near : Reach::far, std::move(goal),
            FoundWorld{case_name, world, std::move(outcomes), size}};
  if (source == WorldSource::generator) {
    const Recomputed& rules = hunt_.shape().recomputed();
    World again = world;
    lead.found.is_generated = true;
    lead.found.may_shrink = !rules.has_fixed_cap(origin) && rules.apply(again, origin) &&
                            digest_of(again) == digest_of(world) && std::ranges::all_of(kActions, [&](Action action) {
                              return (world.limits.caps[action] == kNoLimit) ==
                                     (hunt_.cases()[origin].world.limits.caps[action] == kNoLimit);
                            });
  }
  const auto place = std::ranges::upper_bound(kept, rank_of(lead), {}, rank_of);
  kept.insert(place, std::move(lead));
  if (is_full) {
    kept.pop_back();
  }
}

std::vector<Lead> Splits::in_order_of_promise(Families&& families) {
  std::vector<std::pair<std::size_t, Lead>> turns;
  for (auto& [family, leads] : families) {
    for (std::size_t place = 0; place < leads.size(); ++place) {
      turns.emplace_back(place / kTurnOfFamily, std::move(leads[place]));
    }
  }
  std::ranges::stable_sort(turns, {}, [](const auto& turn) { return std::pair(turn.first, rank_of(turn.second)); });
  std::vector<Lead> leads;
  leads.reserve(turns.size());
  for (auto& [turn, lead] : turns) {
    leads.push_back(std::move(lead));
  }
  return leads;
}

bool Splits::validate(Lead& lead, Budget& budget) {
  InputCheck& check = hunt_.input_check();
  FoundWorld& found = lead.found;
  const auto is_accepted_as = [&](const std::string& name) {
    const bool is_refused = check.refuses(found.world, name, found.outcomes.expected_text, budget);
    refusals_ += is_refused ? 1 : 0;
    return !is_refused;
  };
  bool is_accepted = is_accepted_as(found.case_name);
  if (!is_accepted) {
    check.try_on_case(hunt_.cases()[lead.origin], budget);
    is_accepted = !check.is_in_use();
  }
  std::set<std::string> subtasks = {hunt_.cases()[lead.origin].subtask};
  for (auto other = hunt_.cases().begin(); !is_accepted && other != hunt_.cases().end(); ++other) {
    // A custom validator's verdicts may depend on the name too.
    if (subtasks.insert(other->subtask).second && is_accepted_as(other->name)) {
      if (std::optional<Outcomes> outcomes = hunt_.trials().run(found.world, other->name, lead.goal, nullptr)) {
        found.case_name = other->name;
        found.outcomes = std::move(*outcomes);
        is_accepted = true;
      }
    }
  }
  found.is_validated = is_accepted && check.is_in_use();
  return is_accepted;
}

std::vector<Lead> Splits::settle(Budget& budget) && {
  std::vector<Lead> settled;
  std::size_t refused_patterns = 0;
  for (auto& [goal, families] : patterns_) {
    std::vector<Lead> leads = in_order_of_promise(std::move(families));
    const std::uint64_t last_refusal = refusals_ + kMostRefusalsOfPattern;
    auto next = leads.begin();
    bool is_refused = false;
    hunt_.within_time([&] {
      while (!is_refused && !validate(*next, budget)) {
        is_refused = ++next == leads.end() || refusals_ >= last_refusal;
      }
      if (!is_refused && next->found.may_shrink) {
        const Lead start = *next;
        hunt_.reduce(*next);
        hunt_.validate(*next, start);
      }
    });
    if (is_refused) {
      ++refused_patterns;
    } else {
      settled.push_back(std::move(*next));
    }
  }
  if (refused_patterns > 0) {
    const std::string& objection = hunt_.input_check().last_objection();
    hunt_.warn("splits_refused", messages::karel_setting::splits_refused() +
                                     (objection.empty() ? Message() : messages::karel_setting::it_said(objection)));
  }
  std::ranges::stable_sort(settled, {},
                           [](const Lead& lead) { return std::pair(lead.reach, size_of(lead.found.world)); });
  return settled;
}

}  // namespace jugada::karel
