#include <algorithm>
#include <set>

#include "explain_frog.hpp"
#include "jugada/messages/frog_explain.hpp"

namespace jugada::commands {
namespace {

namespace tell = messages::frog_explain;
using frog::number_text;
using frog::point_text;
using frog::Reason;
using frog::Vector;
using lattice::dot;

template <typename Numbers>
Message one_of(const Numbers& numbers) {
  constexpr std::size_t kMostShown = 12;
  if (numbers.size() > kMostShown) {
    return tell::from_to(*numbers.begin(), *numbers.rbegin());
  }
  std::vector<Message> items;
  std::ranges::for_each(numbers, [&](const Int& number) { items.push_back(formula(number)); });
  return any_of(items);
}

Message hole_text(const frog::Frog& frog, const Vector& target, const Reason& reason) {
  const Variables variables(frog);
  const std::vector<Vector> jumps = frog::unlimited(frog).jumps;
  if (const std::optional<frog::Shortfall>& shortfall = reason.shortfall) {
    const bool may_keep =
        std::ranges::any_of(jumps, [&](const Vector& jump) { return dot(shortfall->form, jump) == 0; });
    const Int& first = shortfall->gains.front();
    return (may_keep ? tell::raises_or_keeps : tell::raises)(variables.form(shortfall->form), one_of(shortfall->gains),
                                                             shortfall->needed) +
           (shortfall->needed < first
                ? tell::below_every_gain()
                : tell::least_in_class(Int(shortfall->needed % first), first, shortfall->least, shortfall->needed));
  }
  std::set<Int> gains;
  std::ranges::for_each(jumps, [&](const Vector& jump) { gains.insert(dot(reason.coefficients, jump)); });
  gains.erase(0);
  const Int needed = dot(reason.coefficients, frog::move_to(frog, target));
  if (frog.limit) {
    return tell::no_choice_of();
  }
  return (reason.loop.empty() ? tell::raises : tell::raises_or_keeps)(variables.form(reason.coefficients),
                                                                      one_of(gains), needed) +
         (reason.loop.empty() ? tell::no_choice : tell::no_choice_up_to_loops)(Int(needed / *gains.begin()));
}

/// Requires one of the first three kinds.
Message form_text(const frog::Frog& frog, const Vector& target, const Reason& reason) {
  const std::string form = Variables(frog).form(reason.coefficients);
  const Int before = dot(reason.coefficients, frog::unlimited(frog).start);
  const Int after = before + dot(reason.coefficients, frog::move_to(frog, target));
  if (reason.kind == Reason::Kind::hole) {
    return hole_text(frog, target, reason);
  }
  if (reason.kind == Reason::Kind::inequality) {
    return tell::never_lowers(form, number_text(before), number_text(after));
  }
  if (reason.modulus == 0) {
    return tell::never_changes(form, number_text(before), number_text(after));
  }
  return tell::keeps_residue(form, reason.modulus, floor_mod(before, reason.modulus), number_text(after),
                             floor_mod(after, reason.modulus));
}

void add_lower_bound(report::Document& document, const ReachFindings& found) {
  const Int fewest = lattice::total_of(*found.answer.steps);
  const frog::LowerBound& bound = found.lower_bound.value();
  const Int needed = dot(bound.form, frog::move_to(found.frog, found.target));
  const std::string quotient = bound.gain == 1 ? "" : "⌈" + needed.get_str() + "/" + bound.gain.get_str() + "⌉ = ";
  document.say(
      tell::lower_bound(Variables(found.frog).form(bound.form), bound.gain, needed, quotient + bound.jumps.get_str()) +
      (bound.refutations.empty() ? Message() : tell::counting_jumps()));
  frog::Frog hurried = found.frog;
  hurried.limit = {true, bound.jumps};
  Int& jumps = *hurried.limit->jumps;
  for (const Reason& reason : bound.refutations) {
    document.say(tell::not_with(jumps) + form_text(hurried, found.target, reason));
    ++jumps;
  }
  document.say((jumps < fewest ? tell::nor_with_more(jumps, Int(fewest - 1)) : Message()) + tell::so_fewest(fewest));
}

}  // namespace

Message reason_text(const frog::Frog& frog, const Vector& target, const Reason& reason) {
  if (reason.kind != Reason::Kind::enclosed && reason.kind != Reason::Kind::search) {
    return clock_sentence(frog) + form_text(frog, target, reason);
  }
  if (!frog.allows(target)) {
    return tell::target_on_wall();
  }
  if (reason.pen) {
    return (reason.pens_target ? tell::target_penned : tell::start_penned)(reason.pen->size(), listed(*reason.pen));
  }
  return reason.kind == Reason::Kind::search ? tell::walls_and_limit() : tell::large_pen();
}

report::Document explain_reach(const ReachFindings& found) {
  const frog::Frog& frog = found.frog;
  const std::optional<lattice::Combination>& steps = found.answer.steps;
  report::Document document;
  if (!steps) {
    document.say(reason_text(frog, found.target, found.answer.reason));
    return document;
  }
  if (steps->empty()) {
    document.say(tell::no_jump_needed());
    return document;
  }
  const std::string start = lattice::is_zero(frog.start) ? "" : point_text(frog.start) + " + ";
  const std::string equation = start + sum_text(frog.jumps, *steps) + " = " + point_text(found.target);
  document.say((frog.has_walls() ? tell::witness_among_walls : tell::witness)(equation, lattice::total_of(*steps)));
  if (found.wants_fewest && frog.has_walls()) {
    document.say(tell::fewest_by_layers(lattice::total_of(*steps)));
  } else if (found.wants_fewest) {
    add_lower_bound(document, found);
  }
  return document;
}

}  // namespace jugada::commands
