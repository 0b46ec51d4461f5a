/// Writes the solutions that list positions.

#include <algorithm>
#include <numeric>
#include <set>

#include "walk_wording.hpp"

namespace jugada::commands::walk_solution {
namespace {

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
    std::ranges::for_each(node.arrows,
                          [&](const auto& arrow) { row.push_back(place(set.map.nodes[arrow.to].position)); });
  }
  std::vector<Message> outside;
  for (const rules::Value& target : page.targets()) {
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
  page.body.say(page.ceilings(set.map.ceilings) + words::moves_table() +
                (loses ? words::without_lost_jumps() : Message()));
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
                (!weighs                ? Message()
                 : question.is_random() ? words::layers_have_chances()
                                        : words::layers_have_counts()));
  page.body.add(table);
  if (weighs) {
    page.body.say(words::first_targets() + page.result(terms_sum(weights), layers.total));
  } else if (layers.layers.back().empty()) {
    page.body.say(question.is_exact()
                      ? words::no_walk_is_so_long()
                      : words::nothing_is_new() + after_listing(page, targets, targets.size() == listed));
  } else if (question.wants_fewest) {
    page.body.say(words::no_target_so_soon(layers.layers.size() - 1));
  } else {
    page.body.say((question.is_exact() ? words::only_the_last_row() : Message()) +
                  after_listing(page, targets, targets.size() == listed));
  }
  return words::idea_of_layers();
}

Message write(Page& page, const facts::Costs& costs) {
  report::Table table{{words::heading_position(), words::heading_cost(), words::heading_goes_to()}, {}, 3};
  for (const auto& [index, cost] : costs.cheaper) {
    std::vector<Message> results;
    for (const WalkMap::Arrow& arrow : costs.map.nodes[index].arrows) {
      if (arrow.to != WalkMap::kLost) {
        results.push_back(
            words::with_cost(place(costs.map.nodes[arrow.to].position), fraction_text(cost + arrow.cost)));
      }
    }
    add_row(table, {{Page::place(costs.map.nodes[index])}, {formula(fraction_text(cost))}, cell_of(results)});
  }
  std::vector<std::string> payments(costs.payments.size());
  std::ranges::transform(costs.payments, payments.begin(), fraction_text);
  const Rational paid = std::accumulate(costs.payments.begin(), costs.payments.end(), Rational());
  page.body.say(words::it_costs(worked_out(terms_sum(payments), paid)));
  page.body.say(page.ceilings(costs.map.ceilings) + words::costs_table());
  page.body.add(table);
  page.body.say(words::nothing_is_cheaper());
  return words::idea_of_costs();
}

Message write(Page& page, const facts::Approach& approach) {
  const facts::Question& question = page.question;
  const std::size_t last = approach.layers.size() - 1;
  report::Table table{{words::heading_jumps(), words::heading_positions()}, {}, 2};
  std::vector<std::vector<std::string>> counts(last + 1);
  for (std::size_t jumps = 0; jumps <= last; ++jumps) {
    std::vector<Message> entries;
    for (const auto& [point, weight] : approach.layers[jumps]) {
      entries.push_back(words::with_count(formula(point_text(point)), fraction_text(weight)));
      if (point == approach.target && (jumps == last || !question.is_exact())) {
        counts[jumps].push_back(fraction_text(weight));
      }
    }
    add_row(table, {{formula(jumps)}, cell_of(entries)});
  }
  std::vector<std::string> distances;
  for (const Int& part : approach.target) {
    distances.push_back("|" + frog::linear_text({1}, {page.names[distances.size()]}, -part) + "|");
  }
  const std::string clock = page.letters("mkjt", 1)[0];
  const std::string left = std::to_string(last) + " − " + clock;
  const bool counts_walks = !question.is_random() || approach.each != 1;
  page.body.say(
      (approach.each == 1 ? Message() : words::count_for_chance(fraction_text(approach.each))) +
      words::only_near(terms_sum(distances), approach.longest_jump, last, clock,
                       approach.longest_jump == 1 ? left : approach.longest_jump.get_str() + "(" + left + ")") +
      (counts_walks ? words::near_counts() : words::near_chances()) +
      (question.stops_at_first ? words::targets_stop() : Message()));
  page.body.add(table);
  page.body.say((question.wants_fewest ? words::target_only_last()
                 : question.is_exact() ? words::add_the_last_row()
                                       : words::add_every_row()) +
                page.result(sum_by_jumps(counts, approach.each), approach.total));
  return words::idea_of_stages();
}

}  // namespace jugada::commands::walk_solution
