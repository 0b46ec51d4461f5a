/// Writes the solutions that count orders of constant jumps.

#include <algorithm>
#include <functional>
#include <map>

#include "jugada/core/text.hpp"
#include "walk_wording.hpp"

namespace jugada::commands::walk_solution {
namespace {

using facts::Orders;

/// Returns a text like `C(9,3)·C(6,2)`, with no factor that is 1 for lack of a choice.
std::string binomials_text(const Vector& times) {
  Int left;
  std::ranges::for_each(times, [&](const Int& count) { left += count; });
  std::vector<std::string> factors;
  for (const Int& count : times) {
    if (count != 0 && count != left) {
      factors.push_back("C(" + left.get_str() + "," + count.get_str() + ")");
    }
    left -= count;
  }
  return factors.empty() ? "1" : join(factors, "·");
}

class OrdersWriter {
 public:
  OrdersWriter(Page& page, const Orders& orders)
      : page_(page),
        orders_(orders),
        start_(*frog::as_point(page.question.walk.starts[0])),
        unknowns_(page.letters("abcdeghkpq", orders.jumps.size())) {}

  Message write() {
    if (orders_.pace) {
      page_.body.say(pace_text(page_, *orders_.pace) + words::only_the_fastest(fewest(), jumps()));
    }
    page_.body.say(equations());
    if (orders_.solutions.empty()) {
      page_.body.say(orders_.target ? words::no_solution() : words::no_end_is_a_target());
      return words::idea_of_no_times();
    }
    orders_.free.empty() ? write_forced() : write_cases();
    return page_.question.is_unordered ? words::idea_of_times()
           : orders_.reflection        ? words::idea_of_reflection()
           : !orders_.detours.empty()  ? words::idea_of_detours()
                                       : words::idea_of_orders();
  }

 private:
  Int fewest() const { return (orders_.pace->at_target - orders_.pace->at_start) / orders_.pace->gain; }
  std::string step(std::size_t jump) const { return point_text(orders_.jumps[jump].step); }

  Message jumps() const {
    std::vector<std::string> steps;
    while (steps.size() < orders_.jumps.size()) {
      steps.push_back(step(steps.size()));
    }
    return all_of(formulas(steps));
  }

  std::string coordinate(std::size_t axis, const std::vector<std::string>& times) const {
    Vector coefficients;
    std::ranges::for_each(orders_.jumps, [&](const facts::Jump& jump) { coefficients.push_back(jump.step[axis]); });
    return frog::linear_text(coefficients, times, start_[axis]);
  }

  std::string position_after(const std::vector<std::string>& times) const {
    std::vector<std::string> parts;
    while (parts.size() < start_.size()) {
      parts.push_back(coordinate(parts.size(), times));
    }
    return in_brackets(parts);
  }

  Message equations() const {
    std::vector<std::string> stated;
    for (std::size_t axis = 0; orders_.target && axis < start_.size(); ++axis) {
      Vector form;
      std::ranges::for_each(orders_.jumps, [&](const facts::Jump& jump) { form.push_back(jump.step[axis]); });
      if (const auto [side, is_upright] = upright_form(form, unknowns_); side != "0") {
        stated.push_back(side + " = " + number_text(((*orders_.target)[axis] - start_[axis]) * (is_upright ? 1 : -1)));
      }
    }
    if (orders_.length) {
      stated.push_back(join(unknowns_, " + ") + " = " + orders_.length->get_str());
    }
    const Message named =
        (unknowns_.size() == 1 ? words::times_is : words::times_are)(all_of(formulas(unknowns_)), jumps());
    if (!orders_.target) {
      return named + words::ends_at(stated[0], position_after(unknowns_));
    }
    std::vector<std::string> solved;
    for (const auto& [unknown, parts] : orders_.formulas) {
      std::vector<std::string> terms(parts[0] == 0 ? 0 : 1, fraction_text(parts[0]));
      for (std::size_t place = 0; place < orders_.free.size(); ++place) {
        terms.insert(terms.end(), parts[place + 1] == 0 ? 0 : 1,
                     times_text(parts[place + 1], unknowns_[orders_.free[place]]));
      }
      solved.push_back(unknowns_[unknown] + " = " + terms_sum(terms));
    }
    std::vector<std::string> bounds;
    bounds.reserve(orders_.free.size());
    for (const std::size_t unknown : orders_.free) {
      bounds.push_back(unknowns_[unknown] + " ≤ " + number_text(orders_.most[bounds.size()]));
    }
    return named +
           words::arrives_if(point_text(start_), point_text(*orders_.target),
                             orders_.length ? words::in_jumps(*orders_.length) : Message(), all_of(formulas(stated))) +
           (std::ranges::is_permutation(stated, solved) ? Message() : words::that_is(all_of(formulas(solved)))) +
           (bounds.empty() ? Message() : words::none_is_negative(all_of(formulas(bounds))));
  }

  /// Returns the weight of one order, which is empty if every jump has weight 1.
  std::string weight(const Vector& times) const {
    std::map<Rational, Int, std::greater<>> exponents;
    for (std::size_t jump = 0; jump < times.size(); ++jump) {
      if (times[jump] != 0 && orders_.jumps[jump].weight != 1) {
        exponents[orders_.jumps[jump].weight] += times[jump];
      }
    }
    std::vector<std::string> powers;
    std::ranges::for_each(
        exponents, [&](const auto& power) { powers.push_back(power_text(power.first, power.second.get_str())); });
    return join(powers, "·");
  }

  Message weights() const {
    std::vector<std::string> all;
    std::ranges::for_each(orders_.jumps, [&](const facts::Jump& jump) { all.push_back(fraction_text(jump.weight)); });
    const bool are_equal = std::ranges::count(all, all[0]) == std::ssize(all);
    if (!page_.question.is_random()) {
      return are_equal && all[0] == "1" ? Message() : words::jumps_count_times(all_of(formulas(all)));
    }
    return are_equal ? words::each_has_chance(all[0]) : words::jumps_have_chances(all_of(formulas(all)));
  }

  Message never_twice() const { return page_.question.stops_at_first ? words::never_twice() : Message(); }

  void write_forced() {
    const Orders::Solution& only = orders_.solutions[0];
    if (page_.question.is_unordered) {
      page_.body.say(words::one_solution());
      return;
    }
    Int length;
    std::ranges::for_each(only.times, [&](const Int& count) { length += count; });
    const std::string all = binomials_text(only.times);
    const bool subtracts = orders_.reflection || !orders_.detours.empty();
    const auto kinds = std::ssize(only.times) - std::ranges::count(only.times, 0);
    const auto first = static_cast<std::size_t>(lattice::lead(only.times));
    const std::string count = worked_out(all, only.orders);
    Message text = (orders_.meets_no_wall ? words::meets_no_wall() : Message()) + never_twice();
    if (kinds < 2) {
      text = text + words::one_order();
    } else {
      text = text + (subtracts ? words::any_order_at_first(length) : words::any_order(length)) +
             (kinds == 2 ? words::choose_places(only.times[first], length, step(first), count)
                         : words::choose_in_turn(count));
    }
    std::ranges::for_each(orders_.missed, [&](const Vector& point) { text = text + words::misses(point_text(point)); });
    page_.body.say(text);
    std::vector<std::string> terms{only.orders.get_str()};
    orders_.reflection ? write_reflection(only.times, terms) : write_detours(terms);
    const std::string sum = terms_sum(terms);
    const std::string each = weight(only.times);
    if (subtracts || !each.empty() || page_.question.modulus) {
      const std::string calculation = each.empty() ? sum : (subtracts ? "(" + sum + ")" : all) + "·" + each;
      page_.body.say(weights() + page_.result(calculation, orders_.total));
    }
  }

  void write_detours(std::vector<std::string>& terms) {
    report::Paragraph lines;
    for (const Orders::Detour& detour : orders_.detours) {
      std::vector<std::string> legs(detour.legs.size());
      std::ranges::transform(detour.legs, legs.begin(), binomials_text);
      const std::string count = worked_out(join(legs, "·"), detour.orders);
      const std::string first = point_text(detour.points[0]);
      lines.lines.push_back(detour.points.size() == 2 ? words::through_both(first, point_text(detour.points[1]), count)
                            : lines.lines.empty()     ? words::through(first, count)
                                                      : words::through_too(first, count));
      terms.push_back(number_text(detour.points.size() == 2 ? detour.orders : Int(-detour.orders)));
    }
    if (orders_.detours.size() == 2) {
      lines.lines.push_back(words::never_both());
    }
    if (!lines.lines.empty()) {
      page_.body.add(lines);
    }
  }

  void write_reflection(const Vector& times, std::vector<std::string>& terms) {
    const auto& [leader, margin, bad] = *orders_.reflection;
    const std::size_t other = 1 - leader;
    const std::vector<std::string> taken = page_.letters("ijuvst", 2);
    const std::string lead = taken[leader] + " − " + taken[other];
    Vector mirrored(2);
    mirrored[leader] = times[other] + margin;
    mirrored[other] = times[leader] - margin;
    const auto left = [&](std::size_t jump) { return times[jump].get_str() + " − " + taken[jump]; };
    page_.body.say(words::bad_walks(taken[0], step(0), taken[1], step(1), position_after(taken), lead, margin));
    page_.body.say(words::reflect(lead + " = " + margin.get_str(), step(0),
                                  taken[0] + " + (" + left(1) + ") = " + mirrored[0].get_str(), step(1),
                                  taken[1] + " + (" + left(0) + ") = " + mirrored[1].get_str()));
    page_.body.say(words::reflect_back(lead, Int(mirrored[leader] - mirrored[other]), margin,
                                       worked_out(binomials_text(mirrored), bad)));
    terms.push_back(number_text(-bad));
  }

  void write_cases() {
    const bool is_ordered = !page_.question.is_unordered;
    const bool is_weighted = !weights().empty();
    report::Table table{formulas(unknowns_)};
    table.header.insert(table.header.end(), orders_.target ? 0 : 1, words::heading_end());
    table.header.insert(table.header.end(), is_ordered ? 1 : 0,
                        page_.question.is_random() ? words::heading_chance() : words::heading_ways());
    std::vector<std::string> terms;
    for (const Orders::Solution& solution : orders_.solutions) {
      std::vector<std::string> row(solution.times.size());
      std::ranges::transform(solution.times, row.begin(), number_text);
      row.insert(row.end(), orders_.target ? 0 : 1, point_text(solution.end));
      const std::string each = weight(solution.times);
      const std::string orders = binomials_text(solution.times);
      const std::string product = each.empty() ? orders : orders == "1" ? each : orders + "·" + each;
      row.insert(row.end(), is_ordered ? 1 : 0, worked_out(product, solution.value));
      table.rows.push_back(formulas(row));
      terms.push_back(fraction_text(solution.value));
    }
    page_.body.say((orders_.target ? words::solutions_are() : words::ends_are()) +
                   (is_ordered ? never_twice() + words::orders_of_each() : Message()) +
                   (is_weighted ? weights() : Message()));
    page_.body.add(table);
    page_.body.say(page_.result(is_ordered ? terms_sum(terms) : "", orders_.total));
  }

  Page& page_;
  const Orders& orders_;
  Vector start_;
  std::vector<std::string> unknowns_;
};

}  // namespace

Message write(Page& page, const facts::FreeChoice& choice) {
  const Int& jumps = *page.question.walk.limit->jumps;
  page.body.say(words::free_choice(choice.moves) +
                page.result(power_text(choice.moves, jumps.get_str()), choice.total));
  return words::idea_of_free_choice();
}

Message write(Page& page, const facts::Orders& orders) { return OrdersWriter(page, orders).write(); }

}  // namespace jugada::commands::walk_solution
