/// Writes the solutions about where the frog can get: invariants, bounds and lists of positions.

#include <algorithm>
#include <set>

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

Message places_of(std::span<const rules::Value> positions) {
  std::vector<Message> places(positions.size());
  std::ranges::transform(positions, places.begin(), place);
  return all_of(places);
}

std::span<const rules::Value> targets_of(const Page& page) {
  const frog::RuleWalk& walk = page.question.walk;
  return walk.is_closed ? walk.starts : walk.listed_targets;
}

void add_changes(Page& page, const Invariants& found) {
  constexpr std::size_t kMostMovesShown = 8;
  Message text;
  if (found.is_of_bag) {
    const auto uses = [&](char name) {
      return std::ranges::any_of(found.forms, [&](const auto& form) { return form.text.find(name) != std::string::npos; }) ||
             std::ranges::any_of(found.targets, [&](const auto& target) {
               return join(target.equations, "").find(name) != std::string::npos;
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
      text = text + words::changes_by(form.text, any_of(formulas(different)));
    }
    page.body.say(text);
    return;
  }
  if (!text.empty()) {
    page.body.say(text);
  }
  report::Table table{{found.is_of_bag ? words::heading_move() : words::heading_from(page.head())}, {}, 1};
  std::ranges::for_each(found.forms, [&](const auto& form) { table.header.push_back(words::heading_change(form.text)); });
  for (const std::string& move : found.moves) {
    std::vector<Message> row{formula(move)};
    std::ranges::for_each(found.forms, [&](const auto& form) { row.push_back(formula(form.changes[table.rows.size()])); });
    table.rows.push_back(row);
  }
  page.body.add(table);
}

Message what_is_kept(const Page& page, const Invariants::Form& form) {
  const std::string start = number_text(form.at_start);
  const std::optional<rules::Value>& wrap = page.question.walk.rule->modulus;
  const Message wraps = wrap ? words::wrapping_keeps(wrap->exact().get_num(), form.modulus) : Message();
  if (form.step == 0) {
    return form.modulus == 0 ? words::never_changes(form.text, start)
                             : wraps + words::keeps_remainder(form.text, form.modulus, start, floor_mod(form.at_start, form.modulus));
  }
  const Int& jumps = *page.question.walk.limit->jumps;
  const Int end = form.at_start + form.step * jumps;
  const std::string sum = worked_out(start + " + " + jumps.get_str() + (form.step == 1 ? "" : "·" + factor_text(form.step)), end);
  return form.modulus == 0 ? words::changes_evenly(form.text, start, jumps, sum)
                           : wraps + words::steps_remainder(form.text, form.step, form.modulus, start, jumps, sum,
                                                            floor_mod(end, form.modulus));
}

Message after_listing(const Page& page, const std::vector<rules::Value>& targets, bool lists_all) {
  if (page.question.quantity != Quantity::positions || targets.empty()) {
    return words::none_is_a_target();
  }
  return lists_all ? words::all_count(targets.size()) : words::these_count(targets.size(), places_of(targets));
}

Message write_remainders(Page& page, const facts::ClosedSet& set) {
  report::Table table{formulas(set.moves)};
  table.header.insert(table.header.begin(), formula(page.head()));
  for (const WalkMap::Node& node : set.map.nodes) {
    std::vector<Message>& row = table.rows.emplace_back(1, place(node.position));
    std::ranges::for_each(node.arrows, [&](const auto& arrow) { row.push_back(place(set.map.nodes[arrow.to].position)); });
  }
  std::vector<Message> outside;
  for (const rules::Value& target : targets_of(page)) {
    Vector remainders = *frog::as_point(target);
    std::ranges::for_each(remainders, [&](Int& number) { number = floor_mod(number, set.modulus); });
    outside.push_back(words::target_leaves(place(target), point_text(remainders)));
  }
  page.body.say(words::remainders_table(set.modulus, place(set.map.nodes[0].position)));
  page.body.add(table);
  page.body.say(words::remainders_are_closed(all_of(outside)));
  return words::idea_of_remainders(set.modulus);
}

}  // namespace

Message pace_text(const Page& page, const facts::Pace& pace) {
  const auto [form, rises] = upright_form(pace.form, page.names);
  const int sign = rises ? 1 : -1;
  std::vector<std::string> changes;
  std::ranges::for_each(pace.changes, [&](const Int& change) { changes.push_back(number_text(sign * change)); });
  const std::string end = number_text(sign * pace.at_target);
  const Message goal = targets_of(page).size() == 1 ? formula(end) : (rises ? words::or_more : words::or_less)(end);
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
  const std::string most = worked_out(pace.gain == 1 ? "" : jumps.get_str() + "·" + pace.gain.get_str(), Int(jumps * pace.gain));
  page.body.say(pace_text(page, pace) + words::falls_short(jumps, rises ? words::rises() : words::falls(), most, needed));
  return words::idea_of_pace(form);
}

Message write(Page& page, const frog::Ceiling& ceiling) {
  const auto [form, rises] = upright_form(ceiling.form, page.names);
  const Int at_start = lattice::dot(ceiling.form, *frog::as_point(page.question.walk.starts[0]));
  page.body.say(page.ceilings({ceiling}) + words::starts_past(form + " = " + number_text(rises ? at_start : Int(-at_start))));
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
        const Message where = target.position ? words::at_position(place(*target.position))
                                              : words::at_targets_with(all_of(formulas(target.equations)));
        const std::string value = number_text(target.value);
        values.push_back(form.modulus == 0 ? words::it_is(where, value)
                                           : words::it_leaves(where, value, floor_mod(target.value, form.modulus)));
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
  for (const rules::Value& target : targets_of(page)) {
    values.push_back(words::it_is(words::at_position(place(target)), fraction_text(product.at_targets[values.size()])));
  }
  page.body.say(words::never_changes("P", fraction_text(product.at_start)) + words::but(all_of(values)) + words::so_no_walk());
  return words::idea_of_product();
}

Message write(Page& page, const facts::CommonDivisor& divisor) {
  page.body.say(words::divisors_stay(page.head()));
  add_two_columns(page, {words::heading_move(), words::heading_undone()}, divisor.moves, divisor.inverses);
  std::vector<Message> values;
  for (const rules::Value& target : targets_of(page)) {
    values.push_back(words::it_is(words::at_position(place(target)), divisor.at_targets[values.size()]));
  }
  page.body.say(words::divisor_is(divisor.at_start) + words::but(all_of(values)) + words::so_no_walk());
  return words::idea_of_divisor();
}

Message write(Page& page, const facts::ClosedSet& set) {
  if (set.modulus != 0) {
    return write_remainders(page, set);
  }
  report::Table table{{words::heading_position(), words::heading_goes_to()}, {}, 2};
  std::vector<rules::Value> targets;
  bool loses = false;
  for (const WalkMap::Node& node : set.map.nodes) {
    std::set<std::size_t> met;
    std::vector<Message> results;
    for (const WalkMap::Arrow& arrow : node.arrows) {
      loses = loses || arrow.to == WalkMap::kLost;
      if (arrow.to != WalkMap::kLost && met.insert(arrow.to).second) {
        results.push_back(place(set.map.nodes[arrow.to].position));
      }
    }
    add_row(table, {{Page::place(node)}, cell_of(results)});
    targets.insert(targets.end(), node.is_target ? 1 : 0, node.position);
  }
  if (page.question.is_mean()) {
    page.body.say(words::trap_table(place(set.map.nodes[0].position)));
    page.body.add(table);
    page.body.say(words::trap_holds());
    return words::idea_of_trap();
  }
  page.body.say(page.ceilings(set.map.ceilings) + words::moves_table() + (loses ? words::without_lost_jumps() : Message()));
  page.body.add(table);
  const bool counts = page.question.quantity == Quantity::positions && !targets.empty();
  page.body.say((counts ? words::all_are_reached() : Message()) + words::no_move_leaves() +
                after_listing(page, targets, targets.size() == set.map.nodes.size()));
  return words::idea_of_listing();
}

Message write(Page& page, const facts::Layers& layers) {
  const facts::Question& question = page.question;
  const bool weighs = question.wants_fewest && question.quantity != Quantity::route && layers.total != 0;
  report::Table table{{words::heading_jumps(), words::heading_positions()}, {}, 2};
  std::vector<rules::Value> targets;
  std::vector<std::string> weights;
  std::size_t listed = 0;
  for (std::size_t jumps = 0; jumps < layers.layers.size(); ++jumps) {
    std::vector<Message> places;
    for (const auto& [position, is_target, weight] : layers.layers[jumps]) {
      places.push_back(weighs ? words::with_count(place(position), fraction_text(weight)) : place(position));
      targets.insert(targets.end(), is_target ? 1 : 0, position);
      weights.insert(weights.end(), is_target ? 1 : 0, fraction_text(weight));
    }
    listed = places.size() + (question.is_exact() ? 0 : listed);
    add_row(table, {{formula(jumps)}, cell_of(places)});
  }
  if (!layers.origins.empty()) {
    page.body.say(words::layers_back(page.head(), any_of(formulas(layers.origins))));
    page.body.add(table);
    const Message start = place(question.walk.starts[0]);
    const std::size_t last = layers.layers.size() - 1;
    page.body.say(layers.layers.back().empty() ? words::start_is_nowhere(start) : words::start_is_further(last, start));
    return words::idea_of_going_back();
  }
  page.body.say(page.ceilings(layers.ceilings) + (question.is_exact() ? words::exact_layers() : words::new_layers()) +
                (!weighs ? Message() : question.is_random() ? words::layers_have_chances() : words::layers_have_counts()));
  page.body.add(table);
  if (weighs) {
    page.body.say(words::first_targets() + page.result(terms_sum(weights), layers.total));
  } else if (layers.layers.back().empty()) {
    page.body.say(question.is_exact() ? words::no_walk_is_so_long() : words::nothing_is_new() + after_listing(page, targets, targets.size() == listed));
  } else if (question.wants_fewest) {
    page.body.say(words::no_target_so_soon(layers.layers.size() - 1));
  } else {
    page.body.say((question.is_exact() ? words::only_the_last_row() : Message()) + after_listing(page, targets, targets.size() == listed));
  }
  return words::idea_of_layers();
}

Message write(Page& page, const facts::Costs& costs) {
  report::Table table{{words::heading_position(), words::heading_cost(), words::heading_goes_to()}, {}, 3};
  for (const auto& [index, cost] : costs.cheaper) {
    std::vector<Message> results;
    for (const WalkMap::Arrow& arrow : costs.map.nodes[index].arrows) {
      if (arrow.to != WalkMap::kLost) {
        results.push_back(words::with_count(place(costs.map.nodes[arrow.to].position), fraction_text(cost + arrow.cost)));
      }
    }
    add_row(table, {{Page::place(costs.map.nodes[index])}, {formula(fraction_text(cost))}, cell_of(results)});
  }
  page.body.say(page.ceilings(costs.map.ceilings) + words::costs_table());
  page.body.add(table);
  page.body.say(words::nothing_is_cheaper());
  return words::idea_of_costs();
}

}  // namespace jugada::commands::walk_solution
