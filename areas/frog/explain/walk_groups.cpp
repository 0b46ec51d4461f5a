/// Writes the solutions that give a letter to each group of positions.

#include <algorithm>
#include <iterator>

#include "jugada/core/text.hpp"
#include "walk_wording.hpp"

namespace jugada::commands::walk_solution {
namespace {

using facts::Groups;

class GroupWriter {
 public:
  /// In a table by jumps, the targets that end a walk have a letter too. The weights are shown divided by `each`.
  GroupWriter(Page& page, const Groups& groups, bool is_by_jumps, const Rational& each)
      : page_(page), groups_(groups), nodes_(groups.map.nodes), letters_(nodes_.size()), each_(each) {
    for (std::size_t group = 0; group < nodes_.size(); ++group) {
      if (!nodes_[group].is_end() || (is_by_jumps && nodes_[group].is_target)) {
        named.push_back(group);
      }
    }
    const std::vector<std::string> letters = page.letters("", named.size());
    for (std::size_t place = 0; place < named.size(); ++place) {
      letters_[named[place]] = letters[place];
    }
  }

  const std::string& letter(std::size_t group) const { return letters_[group]; }

  Message letters(const std::vector<std::size_t>& groups) const {
    std::vector<Message> items(groups.size());
    std::ranges::transform(groups, items.begin(), [this](std::size_t group) { return formula(letters_[group]); });
    return all_of(items);
  }

  void describe() {
    const bool is_single = groups_.kind == Groups::Kind::single;
    const bool has_chances = page_.question.is_random() && each_ == 1;
    Message text = is_single                    ? words::a_letter_each()
                   : !groups_.distances.empty() ? words::grouped_by_distance()
                   : groups_.symmetries.empty()
                       ? words::grouped_as_listed()
                       : words::grouped_by_symmetry(page_.head(), any_of(formulas(groups_.symmetries)));
    if (groups_.kind == Groups::Kind::listed) {
      text = text + (has_chances ? words::same_chances() : words::same_ways());
    }
    page_.body.say((each_ == 1 ? Message() : words::count_for_chance(fraction_text(each_))) +
                   page_.ceilings(groups_.map.ceilings) + text +
                   (has_chances ? words::table_has_chances() : words::table_has_ways()));
    const Quantity quantity = page_.question.quantity;
    const bool has_worth =
        quantity == Quantity::mean_cost || (quantity == Quantity::mean_value && page_.question.walk.limit);
    report::Table table{{is_single ? words::heading_letter() : words::heading_group(),
                         groups_.kind == Groups::Kind::listed ? words::heading_positions() : words::heading_position(),
                         words::heading_goes_to()}};
    table.header.insert(table.header.begin() + 1, groups_.distances.empty() ? 0 : 1, words::heading_distance());
    table.header.insert(table.header.end(), has_worth ? 1 : 0,
                        quantity == Quantity::mean_cost ? words::heading_mean_cost() : words::heading_value());
    table.text_columns = table.header.size();
    for (const std::size_t group : named) {
      std::vector<std::vector<Message>> cells{{formula(letters_[group])}, members(group), results(group)};
      if (!groups_.distances.empty()) {
        cells.insert(cells.begin() + 1, {formula(groups_.distances[group])});
      }
      cells.insert(cells.end(), has_worth ? 1 : 0, {formula(fraction_text(nodes_[group].worth))});
      add_row(table, cells);
    }
    page_.body.add(table);
  }

  std::vector<std::size_t> named;

 private:
  std::vector<Message> members(std::size_t group) const {
    const std::vector<WalkMap::Node>& all = groups_.members[group];
    if (nodes_[group].is_end() && all.size() > 3) {
      return {words::the_targets()};
    }
    std::vector<Message> places(
        groups_.kind == Groups::Kind::symmetric && !nodes_[group].is_end() && all.size() > 2 ? 1 : all.size());
    std::transform(all.begin(), all.begin() + std::ssize(places), places.begin(), Page::place);
    return cell_of(places);
  }

  std::vector<Message> results(std::size_t group) const {
    std::vector<Message> items(nodes_[group].is_open ? 1 : 0, words::only_at_the_end());
    for (const auto& [to, weight, cost] : nodes_[group].arrows) {
      const Message name = to == WalkMap::kLost    ? words::is_lost()
                           : !letters_[to].empty() ? formula(letters_[to])
                           : page_.question.quantity == Quantity::mean_value
                               ? words::ends_with(fraction_text(nodes_[to].worth))
                           : nodes_[to].is_target ? words::a_target()
                                                  : words::a_dead_end();
      items.push_back(words::with_weight(name, fraction_text(weight / each_)));
    }
    return cell_of(items);
  }

  Page& page_;
  const Groups& groups_;
  const std::vector<WalkMap::Node>& nodes_;
  std::vector<std::string> letters_;
  Rational each_;
};

/// Returns the sum of the groups that lead to this one, each with its weight.
std::string entering(const GroupWriter& groups, const facts::Stages& stages, std::size_t group,
                     const std::string& when) {
  std::vector<std::string> terms;
  for (const std::size_t from : groups.named) {
    for (const WalkMap::Arrow& arrow : stages.groups.map.nodes[from].arrows) {
      terms.insert(terms.end(), arrow.to == group ? 1 : 0,
                   times_text(arrow.weight / stages.each, groups.letter(from) + when));
    }
  }
  return terms_sum(terms);
}

/// Returns a text like `(3^m + 3·(−1)^m)/4`.
std::string sum_of_powers(const std::vector<Rational>& coefficients, const std::vector<Rational>& bases,
                          const std::string& exponent) {
  Int unit = 1;
  std::ranges::for_each(coefficients, [&](const Rational& coefficient) { unit = lcm(unit, coefficient.get_den()); });
  std::vector<std::string> terms;
  for (std::size_t index = 0; index < bases.size(); ++index) {
    const Int times = Rational(coefficients[index] * unit).get_num();
    const std::string power = (abs(times) == 1 ? "" : "·") + power_text(bases[index], exponent);
    terms.insert(terms.end(), times == 0 ? 0 : 1, bases[index] == 1 ? number_text(times) : times_text(times, power));
  }
  return unit == 1 ? terms_sum(terms) : "(" + terms_sum(terms) + ")/" + unit.get_str();
}

/// Returns what the counted groups add up to, after each number of jumps.
std::vector<std::vector<std::string>> add_powers(Page& page, const GroupWriter& groups, const facts::Stages& stages,
                                                 const std::string& clock) {
  report::Paragraph claim{{words::powers_claim(clock, stages.rows.size() - 1)}};
  report::Paragraph step{{words::powers_step(clock)}};
  std::vector<std::string> first;
  const std::size_t last = page.question.walk.limit->jumps->get_ui();
  std::vector<std::vector<std::string>> counts(last + 1);
  for (const std::size_t group : groups.named) {
    const std::vector<Rational>& now = stages.coefficients[group];
    std::vector<Rational> next(now.size());
    std::ranges::transform(now, stages.bases, next.begin(),
                           [](const Rational& a, const Rational& b) { return Rational(a * b); });
    const std::string& name = groups.letter(group);
    const std::string summed = sum_of_powers(next, stages.bases, clock);
    const std::string wanted = sum_of_powers(now, stages.bases, "(" + clock + "+1)");
    claim.lines.push_back(formula(name + "(" + clock + ") = " + sum_of_powers(now, stages.bases, clock)));
    step.lines.push_back(formula(name + "(" + clock + " + 1) = " + entering(groups, stages, group, "(" + clock + ")") +
                                 " = " + summed + (summed == wanted ? "" : " = " + wanted)));
    first.push_back(name + "(" + std::to_string(stages.rows.size() - 1) +
                    ") = " + fraction_text(stages.rows.back()[group]));
    const Rational& worth = stages.groups.map.nodes[group].worth;
    const std::string value = "(" + sum_of_powers(now, stages.bases, std::to_string(last)) + ")";
    counts[last].insert(counts[last].end(), worth == 0 ? 0 : 1,
                        worth == 1 && stages.each == 1 ? value.substr(1, value.size() - 2)
                        : worth == 1                   ? value
                                                       : factor_text(worth) + "·" + value);
  }
  step.lines[0] = words::powers_start(clock, stages.rows.size() - 1, all_of(formulas(first))) + step.lines[0];
  page.body.add(claim);
  page.body.add(step);
  return counts;
}

std::vector<std::vector<std::string>> add_stage_table(Page& page, const GroupWriter& groups,
                                                      const facts::Stages& stages, const std::string& clock) {
  report::Table table{{formula(clock)}};
  std::ranges::for_each(groups.named,
                        [&](std::size_t group) { table.header.push_back(formula(groups.letter(group))); });
  std::vector<std::vector<std::string>> counts(stages.rows.size());
  for (std::size_t jumps = 0; jumps < stages.rows.size(); ++jumps) {
    table.rows.emplace_back(1, formula(jumps));
    for (const std::size_t group : groups.named) {
      const Rational& value = stages.rows[jumps][group];
      const Rational& worth = stages.groups.map.nodes[group].worth;
      table.rows.back().push_back(formula(fraction_text(value)));
      if (value != 0 && worth != 0 && (!page.question.is_exact() || jumps + 1 == stages.rows.size())) {
        counts[jumps].push_back(page.question.is_mean() ? factor_text(value) + "·" + factor_text(worth)
                                                        : fraction_text(value));
      }
    }
  }
  page.body.add(table);
  return counts;
}

std::string equation_text(const GroupWriter& groups, const facts::Elimination::Equation& equation) {
  std::vector<std::string> terms(equation.constant == 0 ? 0 : 1, fraction_text(equation.constant));
  for (const auto& [unknown, coefficient] : equation.terms) {
    terms.push_back(times_text(coefficient, groups.letter(unknown)));
  }
  return groups.letter(equation.unknown) + " = " + terms_sum(terms);
}

}  // namespace

Message write(Page& page, const facts::Stages& stages) {
  GroupWriter groups(page, stages.groups, true, stages.each);
  if (groups.named.empty()) {
    page.body.say(words::never_jumps() + page.result("", stages.total));
    return {};
  }
  groups.describe();
  const std::string clock = page.letters("mkjt", 1)[0];
  const std::string now = "(" + clock + ")";
  std::vector<std::string> recurrences;
  std::vector<std::size_t> targets;
  for (const std::size_t group : groups.named) {
    recurrences.push_back(groups.letter(group) + "(" + clock + " + 1) = " + entering(groups, stages, group, now));
    targets.insert(targets.end(), stages.groups.map.nodes[group].is_target ? 1 : 0, group);
  }
  const bool counts_walks = !page.question.is_random() || stages.each != 1;
  const std::string& first = groups.letter(groups.named[0]);
  std::vector<std::size_t> starts;
  std::ranges::copy_if(groups.named, std::back_inserter(starts),
                       [&](std::size_t group) { return stages.rows[0][group] != 0; });
  report::Paragraph lines{formulas(recurrences)};
  lines.lines.insert(lines.lines.begin(),
                     (counts_walks ? words::letters_count : words::letters_are_chances)(first + now, clock, first) +
                         words::starts_in(groups.letters(starts)) +
                         (stages.bases.empty() ? words::by_last_jump_until(clock, *page.question.walk.limit->jumps)
                                               : words::by_last_jump_always()));
  page.body.add(lines);
  const auto counts = (stages.bases.empty() ? add_stage_table : add_powers)(page, groups, stages, clock);
  const Int& last = *page.question.walk.limit->jumps;
  const std::string when = clock + (page.question.is_exact() ? " = " : " ≤ ") + last.get_str();
  page.body.say((page.question.is_mean() ? words::weigh_the_values(when)
                 : targets.empty()       ? words::no_target_in_table()
                                         : words::targets_are_in(targets.size(), groups.letters(targets), when)) +
                page.result(sum_by_jumps(counts, stages.each), stages.total));
  return stages.groups.kind == Groups::Kind::single ? words::idea_of_stages() : words::idea_of_grouped_stages();
}

Message write(Page& page, const facts::Elimination& elimination) {
  const Quantity quantity = page.question.quantity;
  GroupWriter groups(page, elimination.groups, false, 1);
  groups.describe();
  if (page.question.is_mean()) {
    const std::string chance = power_text(elimination.least_chance, std::to_string(elimination.longest));
    page.body.say(words::can_end(elimination.longest, chance) +
                  (quantity == Quantity::mean_value ? words::so_it_ends() : words::so_it_is_finite()));
  }
  const Message meaning = quantity == Quantity::chance       ? words::letter_is_chance()
                          : quantity == Quantity::mean_jumps ? words::letter_is_jumps()
                          : quantity == Quantity::mean_cost  ? words::letter_is_cost()
                                                             : words::letter_is_value();
  report::Paragraph stated{
      {meaning + (elimination.hopeless.empty() ? Message() : words::hopeless(groups.letters(elimination.hopeless))) +
       words::by_first_jump()}};
  for (const facts::Elimination::Equation& equation : elimination.equations) {
    stated.lines.push_back(formula(equation_text(groups, equation)));
  }
  page.body.add(stated);
  report::Paragraph solving;
  for (const auto& [solved, had_itself, substituted] : elimination.steps) {
    std::vector<Message> results;
    std::ranges::for_each(substituted,
                          [&](const auto& other) { results.push_back(formula(equation_text(groups, other))); });
    const std::string& name = groups.letter(solved.unknown);
    const std::string equation = equation_text(groups, solved);
    if (!results.empty()) {
      solving.lines.push_back(had_itself ? words::solve_and_substitute(equation, all_of(results))
                                         : words::substitute(name, all_of(results)));
    } else if (solved.unknown == elimination.groups.map.starts[0]) {
      solving.lines.push_back(had_itself ? words::solve_for_start(name, equation) : words::start_is(name, equation));
    }
  }
  page.body.add(solving);
  return elimination.groups.kind == Groups::Kind::single ? words::idea_of_equations()
                                                         : words::idea_of_grouped_equations();
}

}  // namespace jugada::commands::walk_solution
