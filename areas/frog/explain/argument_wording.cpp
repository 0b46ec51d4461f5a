#include "argument_wording.hpp"

#include <algorithm>

#include "jugada/core/text.hpp"
#include "jugada/messages/frog_arguments.hpp"

namespace jugada::commands::solution {

namespace argue = messages::frog_arguments;
using frog::number_text;
using frog::Vector;

report::Document Text::after(const Message& answer) const {
  report::Document document;
  document.say(answer + idea);
  document.append(body);
  return document;
}

Message& first_line(report::Document& document) {
  return std::get<report::Paragraph>(document.blocks.at(0)).lines.at(0);
}

std::string form_of(const Vector& form) { return Variables({.start = Vector(form.size())}).form(form); }

Message quantity(const Vector& form) { return form.size() == 1 ? argue::position() : formula(form_of(form)); }

Message one_of(const std::vector<Int>& numbers) {
  const bool is_symmetric = std::ranges::all_of(
      numbers, [&](const Int& number) { return std::ranges::binary_search(numbers, Int(-number)); });
  std::vector<Message> items;
  for (const Int& number : numbers) {
    if (!is_symmetric || number >= 0) {
      items.push_back(formula((is_symmetric && number > 0 ? "±" : "") + number_text(number)));
    }
  }
  return items.size() > facts::kMostJumpsChecked
             ? argue::from_to(number_text(numbers.front()), number_text(numbers.back()))
             : any_of(items);
}

Message all_numbers(const std::vector<Int>& numbers) {
  std::vector<std::string> texts(numbers.size());
  std::ranges::transform(numbers, texts.begin(), number_text);
  return listed(texts);
}

Message any_point(const facts::Points& points) {
  std::vector<Message> items;
  std::ranges::for_each(points, [&](const Vector& point) { items.push_back(formula(frog::point_text(point))); });
  return any_of(items);
}

Message each_changes(const facts::Points& jumps, const Vector& form) {
  return argue::each_changes(form_of(form), one_of(facts::changes(jumps, form)));
}

Message has_residue(const std::string& form, const Int& value, const Int& modulus) {
  if (modulus == 0) {
    return formula(form + " = " + number_text(value));
  }
  if (modulus == 2) {
    return argue::is(form, parity_of(value));
  }
  const Int remainder = floor_mod(value, modulus);
  return remainder == 0 ? argue::is_multiple(form, modulus) : argue::leaves_remainder(form, remainder, modulus);
}

Message parity_of(const Int& number) { return number % 2 == 0 ? argue::even() : argue::odd(); }

std::string affine_text(const facts::Affine& number) {
  return frog::linear_text({number.slope}, {"n"}, number.constant);
}

std::string factor_text(const std::string& text) {
  return text.find(' ') == std::string::npos && !text.starts_with("−") ? text : "(" + text + ")";
}

std::string product_text(const std::vector<std::string>& factors) {
  if (factors.size() == 1) {
    return factors.front();
  }
  const std::string& first = factors.front();
  if (factors.size() <= 3 && std::ranges::count(factors, first) == std::ssize(factors)) {
    const bool is_scaled = first != "n" && first.ends_with('n');
    return (is_scaled ? "(" + first + ")" : factor_text(first)) + (factors.size() == 2 ? "²" : "³");
  }
  std::vector<std::string> texts(factors.size());
  std::ranges::transform(factors, texts.begin(), factor_text);
  return join(texts, "·");
}

std::string progress_text(const Int& start, const Int& times, const Int& step) {
  const std::string product =
      (times == 1 || abs(step) == 1 ? "" : times.get_str() + "·") + (abs(step) == 1 ? times : Int(abs(step))).get_str();
  const std::string sum =
      start == 0 ? (step < 0 ? "−" : "") + product : number_text(start) + (step < 0 ? " − " : " + ") + product;
  return times * step == 0 ? number_text(start) : worked_out(sum, number_text(start + times * step));
}

std::string terms_text(const std::vector<Int>& terms) {
  std::vector<std::string> texts;
  for (const Int& term : terms) {
    if (term != 0) {
      texts.push_back(term.get_str());
    }
  }
  return join(texts, " + ");
}

std::string worked_out(const std::string& sum, const std::string& total) {
  return sum.empty() || sum == total ? total : sum + " = " + total;
}

std::string runs_text(const std::vector<lattice::Interval>& runs, const Int& step) {
  std::vector<std::string> parts;
  for (const auto& [low, high] : runs) {
    std::vector<std::string> items;
    for (Int item = low; item <= high && items.size() < 4; item += step) {
      items.push_back(number_text(item));
    }
    if (high - low >= 4 * step) {
      items = {items[0], items[1], "…", number_text(high)};
    }
    if (!items.empty()) {
      parts.push_back(join(items, ", "));
    }
  }
  return parts.empty() ? "–" : join(parts, "; ");
}

Message in_all(const std::string& sum, const std::string& total) {
  return argue::so_many_points(worked_out(sum, total), total);
}

}  // namespace jugada::commands::solution
