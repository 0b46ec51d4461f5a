/// Writes the solutions that rest on what every move keeps or bounds.

#include <algorithm>
#include <iterator>

#include "jugada/core/text.hpp"
#include "walk_wording.hpp"

namespace jugada::commands::walk_solution {
namespace {

using facts::Invariants;

void add_two_columns(Page& page, const std::vector<Message>& header, const std::vector<std::string>& first,
                     const std::vector<std::string>& second) {
  report::Table table{header, {}, 2};
  for (std::size_t row = 0; row < first.size(); ++row) {
    table.rows.push_back(formulas({first[row], second[row]}));
  }
  page.body.add(table);
}

void add_changes(Page& page, const Invariants& found) {
  constexpr std::size_t kMostMovesShown = 8;
  Message text;
  if (found.is_of_bag) {
    const auto uses = [&](char name) {
      return std::ranges::any_of(found.forms,
                                 [&](const auto& form) { return form.text.find(name) != std::string::npos; }) ||
             std::ranges::any_of(found.targets, [&](const auto& target) {
               return std::ranges::any_of(target.conditions,
                                          [&](const auto& one) { return one.form.find(name) != std::string::npos; });
             });
    };
    text = (uses('S') ? words::sum_of_bag() : Message()) + (uses('N') ? words::size_of_bag() : Message()) +
           words::erased_in_order();
  }
  if (found.moves.size() > kMostMovesShown) {
    for (const Invariants::Form& form : found.forms) {
      std::vector<std::string> different;
      std::ranges::copy_if(form.changes, std::back_inserter(different),
                           [&](const std::string& change) { return std::ranges::count(different, change) == 0; });
      text = text + (different.size() > kMostMovesShown && form.shapes.size() < different.size()
                         ? words::changes_like(form.text, any_of(formulas(form.shapes)))
                         : words::changes_by(form.text, any_of(formulas(different))));
    }
    page.body.say(text);
    return;
  }
  page.body.say(found.is_of_bag ? text : words::changes_table(page.head()));
  report::Table table{{found.is_of_bag ? words::heading_move() : words::heading_result()}, {}, 1};
  std::ranges::for_each(found.forms,
                        [&](const auto& form) { table.header.push_back(words::heading_change(form.text)); });
  for (const std::string& move : found.moves) {
    std::vector<Message> row{formula(move)};
    std::ranges::for_each(found.forms,
                          [&](const auto& form) { row.push_back(formula(form.changes[table.rows.size()])); });
    table.rows.push_back(row);
  }
  page.body.add(table);
}

Message parity_of(const Int& number) { return number % 2 == 0 ? words::even() : words::odd(); }

Message at_target(const Invariants::Target& target, const Int& modulus) {
  std::vector<Message> conditions;
  bool is_exact = true;
  for (const Invariants::Condition& condition : target.conditions) {
    is_exact = is_exact && condition.modulus == 0;
    conditions.push_back(condition.modulus == 0 ? formula(condition.form + " = " + number_text(condition.value))
                         : condition.modulus == 2
                             ? words::with_parity(condition.form, parity_of(condition.value))
                             : words::congruent(condition.form, condition.value, condition.modulus));
  }
  const Message where =
      target.position ? words::at_position(place(*target.position)) : words::at_targets_with(all_of(conditions));
  const std::string value = number_text(target.value);
  if (modulus == 0) {
    return words::it_is(where, value);
  }
  if (modulus == 2) {
    return is_exact ? words::it_is_with_parity(where, value, parity_of(target.value))
                    : words::it_has_parity(where, parity_of(target.value));
  }
  const Int remainder = floor_mod(target.value, modulus);
  return is_exact ? words::it_leaves(where, value, remainder) : words::it_only_leaves(where, remainder);
}

Message what_is_kept(const Page& page, const Invariants::Form& form) {
  const std::string start = number_text(form.at_start);
  const std::optional<rules::Value>& wrap = page.question.walk.rule->modulus;
  const Message wraps = wrap ? words::wrapping_keeps(wrap->exact().get_num(), form.modulus) : Message();
  if (form.step == 0 && form.modulus == 2) {
    return wraps + words::keeps_parity(form.text, start, parity_of(form.at_start));
  }
  if (form.step == 0) {
    return form.modulus == 0
               ? words::never_changes(form.text, start)
               : wraps + words::keeps_remainder(form.text, form.modulus, start, floor_mod(form.at_start, form.modulus));
  }
  const Int& jumps = *page.question.walk.limit->jumps;
  const Int end = form.at_start + form.step * jumps;
  if (form.modulus == 2) {
    return wraps + words::flips_parity(form.text, start, parity_of(form.at_start), jumps, parity_of(end));
  }
  const std::string sum =
      worked_out(start + " + " + jumps.get_str() + (form.step == 1 ? "" : "·" + factor_text(form.step)), end);
  return form.modulus == 0 ? words::changes_evenly(form.text, start, jumps, sum)
                           : wraps + words::steps_remainder(form.text, form.step, form.modulus, start, jumps, sum,
                                                            floor_mod(end, form.modulus));
}

}  // namespace

Message pace_text(const Page& page, const facts::Pace& pace) {
  const auto [form, rises] = upright_form(pace.form, page.names);
  const int sign = rises ? 1 : -1;
  std::vector<std::string> changes;
  std::ranges::for_each(pace.changes, [&](const Int& change) { changes.push_back(number_text(sign * change)); });
  const std::string end = number_text(sign * pace.at_target);
  const Message goal = page.targets().size() == 1 ? formula(end) : (rises ? words::or_more : words::or_less)(end);
  return words::changes_by(form, any_of(formulas(changes))) + words::has_to_go(number_text(sign * pace.at_start), goal);
}

Message write(Page& page, const facts::Pace& pace) {
  const auto [form, rises] = upright_form(pace.form, page.names);
  const Message verb = rises ? words::raises() : words::lowers();
  if (pace.gain <= 0) {
    page.body.say(pace_text(page, pace) + words::no_jump_does(verb));
    return words::idea_of_one_way(verb, form);
  }
  const Int needed = pace.at_target - pace.at_start;
  const std::optional<frog::JumpLimit>& limit = page.question.walk.limit;
  const Int jumps = limit ? *limit->jumps : Int(ceil_div(needed, pace.gain) - 1);
  const std::string most =
      worked_out(pace.gain == 1 ? "" : jumps.get_str() + "·" + pace.gain.get_str(), Int(jumps * pace.gain));
  page.body.say(pace_text(page, pace) +
                words::falls_short(jumps, rises ? words::rises() : words::falls(), most, needed));
  return words::idea_of_pace(form);
}

Message write(Page& page, const frog::Ceiling& ceiling) {
  const auto [form, rises] = upright_form(ceiling.form, page.names);
  const Int at_start = lattice::dot(ceiling.form, *frog::as_point(page.question.walk.starts[0]));
  page.body.say(page.ceilings({ceiling}) +
                words::starts_past(form + " = " + number_text(rises ? at_start : Int(-at_start))));
  return words::idea_of_one_way(rises ? words::lowers() : words::raises(), form);
}

Message write(Page& page, const Invariants& invariants) {
  if (invariants.sum) {
    std::vector<rules::Value> targets;
    std::ranges::for_each(invariants.targets, [&](const auto& target) { targets.push_back(*target.position); });
    page.body.say(words::sum_leaves(targets.size(), join(page.names, " + "), *invariants.sum, places_of(targets)));
  }
  add_changes(page, invariants);
  for (const Invariants::Form& form : invariants.forms) {
    std::vector<Message> values;
    for (const Invariants::Target& target : invariants.targets) {
      if (&invariants.forms[target.form] == &form) {
        values.push_back(at_target(target, form.modulus));
      }
    }
    page.body.say(what_is_kept(page, form) + words::but(all_of(values)) +
                  (&form == &invariants.forms.back() ? words::so_no_walk() : Message()));
  }
  const Invariants::Form& first = invariants.forms[0];
  const Message form = !invariants.is_of_bag ? formula(first.text) : first.text == "S" ? words::the_sum() : Message();
  return invariants.forms.size() > 1 || form.empty() ? words::idea_of_invariants()
         : first.modulus == 0                        ? words::idea_of_value(form)
         : first.modulus == 2                        ? words::idea_of_parity(form)
                                                     : words::idea_of_remainder(form, first.modulus);
}

Message write(Page& page, const facts::Product& product) {
  page.body.say(words::product_of(product.factor));
  add_two_columns(page, {words::heading_move(), words::heading_factors()}, product.moves, product.identities);
  std::vector<Message> values;
  for (const rules::Value& target : page.targets()) {
    values.push_back(words::it_is(words::at_position(place(target)), fraction_text(product.at_targets[values.size()])));
  }
  page.body.say(words::never_changes("T", fraction_text(product.at_start)) + words::but(all_of(values)) +
                words::so_no_walk());
  return words::idea_of_product();
}

Message write(Page& page, const facts::Signs& signs) {
  std::vector<std::string> flips(signs.flips.size());
  std::ranges::transform(signs.flips, flips.begin(), number_text);
  page.body.say(words::flips_signs(any_of(formulas(flips)), number_text(signs.at_start)) +
                words::but(words::it_is(words::at_position(place(page.targets()[0])), number_text(signs.at_target))) +
                words::so_no_walk());
  return words::idea_of_signs();
}

Message write(Page& page, const facts::Inversions& inversions) {
  constexpr std::size_t kMostRows = 8;
  std::vector<std::string> swaps(inversions.swaps.size());
  std::ranges::transform(inversions.swaps, swaps.begin(), number_text);
  if (swaps.size() <= kMostRows) {
    page.body.say(words::inversions_are() + words::swaps_table(page.head()));
    add_two_columns(page, {words::heading_result(), words::heading_swaps()}, inversions.moves, swaps);
  } else {
    std::ranges::sort(swaps);
    swaps.erase(std::unique(swaps.begin(), swaps.end()), swaps.end());
    page.body.say(words::inversions_are() + words::swaps_are(any_of(formulas(swaps))));
  }
  const auto total_of = [](const Vector& counts) { return lattice::dot(counts, Vector(counts.size(), 1)); };
  const auto counted = [&](const Vector& counts) {
    std::vector<std::string> terms(counts.size());
    std::ranges::transform(counts, terms.begin(), number_text);
    return worked_out(terms_sum(terms), total_of(counts));
  };
  const Int most = std::ranges::max(inversions.swaps);
  const Int gap = abs(total_of(inversions.at_target) - total_of(inversions.at_start));
  const Message why =
      inversions.too_few ? words::inversions_fall_short(*inversions.too_few, Int(*inversions.too_few * most), gap)
      : most % 2 == 0    ? words::inversions_keep_parity(gap)
                         : words::inversions_flip_parity(*page.question.walk.limit->jumps, gap, parity_of(gap));
  page.body.say(words::inversions_counted(counted(inversions.at_start), counted(inversions.at_target)) + why);
  return words::idea_of_inversions();
}

Message write(Page& page, const facts::CommonDivisor& divisor) {
  page.body.say(words::divisors_stay(page.head()));
  add_two_columns(page, {words::heading_move(), words::heading_undone()}, divisor.moves, divisor.inverses);
  std::vector<Message> values;
  for (const rules::Value& target : page.targets()) {
    values.push_back(words::it_is(words::at_position(place(target)), divisor.at_targets[values.size()]));
  }
  page.body.say(words::divisor_is(divisor.at_start) + words::but(all_of(values)) + words::so_no_walk());
  return words::idea_of_divisor();
}

}  // namespace jugada::commands::walk_solution
