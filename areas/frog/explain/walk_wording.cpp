#include "walk_wording.hpp"

#include <algorithm>
#include <set>
#include <span>
#include <utility>

#include "explain_walk.hpp"
#include "jugada/core/text.hpp"

namespace jugada::commands::walk_solution {

std::vector<std::string> Page::letters(std::string_view wanted, std::size_t count) const {
  const rules::Rule& rule = *question.walk.rule;
  std::vector<std::string> found;
  for (const char letter : std::string(wanted) + "ABCDEFGHJKLMNPQRSTUVWXYZabcdeghijkpqrstuvw") {
    const std::string name(1, letter);
    if (found.size() < count && std::ranges::count(rule.head, name) + std::ranges::count(found, name) == 0) {
      found.push_back(name);
    }
  }
  found.resize(count, "?");
  return found;
}

std::string Page::head() const { return in_brackets(names); }

Message Page::place(const WalkMap::Node& node) {
  const Message position = walk_solution::place(node.position);
  return node.is_outset ? words::at_the_outset(position) : position;
}

Message Page::ceilings(const std::vector<frog::Ceiling>& all) const {
  std::set<std::size_t> axes;
  std::ranges::for_each(all,
                        [&](const auto& ceiling) { axes.insert(ceiling.naturals.begin(), ceiling.naturals.end()); });
  std::vector<std::string> naturals;
  std::ranges::for_each(axes, [&](std::size_t axis) { naturals.push_back(names[axis]); });
  Message text = naturals.empty() ? Message() : words::never_negative(join(naturals, ", ") + " ≥ 0");
  for (const bool rises : {true, false}) {
    Message forms;
    std::vector<std::string> bounds;
    for (const frog::Ceiling& ceiling : all) {
      if (const auto [form, is_upright] = upright_form(ceiling.form, names); is_upright == rises) {
        forms = forms.empty() ? formula(form) : words::neither(forms, formula(form));
        bounds.push_back(form + (rises ? " ≤ " + number_text(ceiling.highest) : " ≥ " + number_text(-ceiling.highest)));
      }
    }
    text = bounds.empty()
               ? text
               : text + words::only_within(rises ? words::lowers() : words::raises(), forms, join(bounds, ", "));
  }
  return text;
}

Message Page::result(const std::string& calculation, const Rational& total) const {
  const std::string text = worked_out(calculation, total);
  return question.is_mean()                      ? words::mean_is(text)
         : question.quantity == Quantity::chance ? words::chance_is(text)
         : question.modulus
             ? words::count_leaves(text, floor_mod(total.get_num(), *question.modulus), *question.modulus)
             : words::count_is(text);
}

Message place(const rules::Value& position) {
  const std::optional<Vector> point = frog::as_point(position);
  return point ? formula(point_text(*point))
               : in_each_language(text_of(position, Language::es), text_of(position, Language::en));
}

Message places_of(std::span<const rules::Value> positions) {
  std::vector<Message> places(positions.size());
  std::ranges::transform(positions, places.begin(), place);
  return all_of(places);
}

std::string in_brackets(const std::vector<std::string>& parts) {
  return parts.size() == 1 ? parts[0] : "(" + join(parts, ", ") + ")";
}

std::vector<Message> formulas(const std::vector<std::string>& texts) {
  std::vector<Message> items(texts.size());
  std::ranges::transform(texts, items.begin(), [](const std::string& text) { return formula(text); });
  return items;
}

void add_row(report::Table& table, const std::vector<std::vector<Message>>& cells) {
  for (std::size_t line = 0; std::ranges::any_of(cells, [&](const auto& cell) { return line < cell.size(); }); ++line) {
    std::vector<Message>& row = table.rows.emplace_back();
    std::ranges::for_each(cells, [&](const auto& cell) { row.push_back(line < cell.size() ? cell[line] : Message()); });
  }
}

std::vector<Message> cell_of(const std::vector<Message>& items) {
  constexpr std::size_t kCellLength = 50;
  return items.empty() ? std::vector{verbatim("–")} : in_short_lines(items, "; ", kCellLength);
}

std::string fraction_text(const Rational& number) {
  return number_text(number.get_num()) + (number.get_den() == 1 ? "" : "/" + number.get_den().get_str());
}

std::string factor_text(const Rational& number) {
  return number < 0 || number.get_den() != 1 ? "(" + fraction_text(number) + ")" : fraction_text(number);
}

std::string times_text(const Rational& factor, const std::string& name) {
  return frog::linear_text({factor.get_num()}, {name}) +
         (factor.get_den() == 1 ? "" : "/" + factor.get_den().get_str());
}

std::string power_text(const Rational& base, const std::string& exponent) {
  return factor_text(base) + (exponent == "1" ? "" : exponent == "2" ? "²" : exponent == "3" ? "³" : "^" + exponent);
}

std::string terms_sum(const std::vector<std::string>& terms) {
  constexpr std::string_view kMinus = "−";
  std::string sum;
  for (const std::string& term : terms) {
    sum += sum.empty() ? term : term.starts_with(kMinus) ? " − " + term.substr(kMinus.size()) : " + " + term;
  }
  return sum.empty() ? "0" : sum;
}

std::string worked_out(const std::string& calculation, const Rational& value) {
  constexpr std::size_t kLongestValue = 45;
  const std::string text = fraction_text(value);
  const bool has_it = calculation == text || calculation.ends_with("= " + text);
  return calculation.empty() ? text : has_it || text.size() > kLongestValue ? calculation : calculation + " = " + text;
}

std::pair<std::string, bool> upright_form(const Vector& form, const std::vector<std::string>& names) {
  const bool is_upright = std::ranges::max(form) > 0;
  std::vector<std::string> terms;
  for (const bool wants_positive : {true, false}) {
    for (std::size_t axis = 0; axis < form.size(); ++axis) {
      if (const Int coefficient = is_upright ? form[axis] : Int(-form[axis]);
          coefficient != 0 && (coefficient > 0) == wants_positive) {
        terms.push_back(times_text(coefficient, names[axis]));
      }
    }
  }
  return {terms_sum(terms), is_upright};
}

std::string sum_by_jumps(const std::vector<std::vector<std::string>>& counts, const Rational& each) {
  std::vector<std::string> terms;
  for (std::size_t jumps = 0; jumps < counts.size(); ++jumps) {
    const std::string sum = terms_sum(counts[jumps]);
    const std::string count = counts[jumps].size() == 1 ? sum : "(" + sum + ")";
    if (!counts[jumps].empty()) {
      terms.push_back(each == 1 || jumps == 0 ? sum
                      : each.get_num() == 1   ? count + "/" + power_text(1 / each, std::to_string(jumps))
                                              : count + "·" + power_text(each, std::to_string(jumps)));
    }
  }
  return terms_sum(terms);
}

}  // namespace jugada::commands::walk_solution
