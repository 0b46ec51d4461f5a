#include "specimens.hpp"

#include <algorithm>

#include "jugada/core/text.hpp"
#include "jugada/karel_judge/loaded_case.hpp"

namespace jugada::karel {
namespace {

/// Where each case is a group, a name such as `36_st3` still tells the subtask: it is what remains without the numbers
/// that stand alone.
std::string without_lone_numbers(const std::string& name) {
  std::string rest;
  bool follows_letter = false;
  for (const char byte : name) {
    follows_letter = is_digit(byte) ? follows_letter : is_ascii_letter(byte);
    if (!is_digit(byte) || follows_letter) {
      rest += byte;
    }
  }
  return rest;
}

/// Subtasks often differ in the bag, the caps or what is shown, whatever their names say.
std::string conditions_of(const World& world) {
  std::string flags;
  for (const bool flag : {world.karel.bag == kInfinite, world.dumps.marked_piles, world.dumps.all_piles,
                          world.dumps.position, world.dumps.direction}) {
    flags += flag ? '1' : '0';
  }
  for (const Action action : kActions) {
    flags += world.limits.caps[action] == kNoLimit ? '0' : '1';
  }
  return flags;
}

}  // namespace

std::vector<Specimen> read_specimens(Judge& judge) {
  constexpr std::size_t kMostSubtasks = 12;
  const Package& package = judge.package();
  const Contestant& reference = *judge.reference();
  std::vector<Specimen> cases(package.cases.size());
  judge.try_all({}, [&](std::size_t index, LoadedCase& loaded, std::size_t /*lane*/, Budget& budget) {
    const World& world = loaded.world(judge.dialect());
    cases[index] = {.name = loaded.entry().name, .world = world, .size = size_of(world)};
    std::optional<Attempt> own;
    if (loaded.by_reference() == nullptr) {
      own = attempt(reference, loaded.world(reference.dialect), budget);
    }
    if (const Attempt& done = own ? *own : *loaded.by_reference(); done.outcome() == Outcome::finished) {
      cases[index].result = done.output.result;
      cases[index].is_disputed = own && contradicts(loaded.expected(), done.output, package.rules);
    }
  });
  for (const Group& group : package.groups) {
    for (Specimen& specimen : std::span(cases).subspan(group.begin, group.end - group.begin)) {
      const bool is_subtask = package.groups.size() <= kMostSubtasks && group.end > group.begin + 1;
      specimen.group = group.name;
      specimen.subtask =
          conditions_of(specimen.world) + (is_subtask ? group.name : without_lone_numbers(specimen.name));
    }
  }
  std::ranges::stable_sort(cases, {}, &Specimen::size);
  return cases;
}

}  // namespace jugada::karel
