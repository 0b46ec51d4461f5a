#include "frog_wording.hpp"

#include <algorithm>
#include <span>

#include "jugada/core/text.hpp"
#include "jugada/frog/count.hpp"
#include "jugada/messages/frog_explain.hpp"

namespace jugada::commands {

namespace tell = messages::frog_explain;
using frog::number_text;
using frog::point_text;
using frog::Vector;

std::string Variables::form(Vector coefficients) const {
  std::vector<std::string> names = names_;
  const auto positive = std::ranges::find_if(coefficients, [](const Int& entry) { return entry > 0; });
  if (positive != coefficients.end()) {
    const auto name = names.begin() + (positive - coefficients.begin());
    std::rotate(names.begin(), name, name + 1);
    std::rotate(coefficients.begin(), positive, positive + 1);
  }
  return frog::linear_text(coefficients, names);
}

JumpNames::JumpNames(const std::vector<Vector>& jumps, const std::vector<lattice::Combination>& used) {
  constexpr std::size_t kLetters = 26;
  for (const lattice::Combination& way : used) {
    std::ranges::for_each(way, [&](const auto& step) { names_[step.first]; });
  }
  std::vector<Message> definitions;
  for (auto& [jump, name] : names_) {
    const std::size_t place = jumps.size() <= kLetters ? jump : definitions.size();
    name = static_cast<char>('A' + place % kLetters) + std::string(place / kLetters, '\'');
    definitions.push_back(formula(name + " = " + point_text(jumps[jump])));
  }
  definitions_ = all_of(definitions);
}

std::string JumpNames::sum(const lattice::Combination& way) const {
  Vector counts;
  std::vector<std::string> letters;
  for (const auto& [jump, times] : way) {
    counts.push_back(times);
    letters.push_back(of(jump));
  }
  return frog::linear_text(counts, letters);
}

std::string sum_text(const std::vector<Vector>& jumps, const lattice::Combination& way) {
  std::vector<std::string> terms;
  for (const auto& [index, times] : way) {
    const Vector& jump = jumps[index];
    const std::string text = jump.size() == 1 && jump[0] < 0 ? "(" + point_text(jump) + ")" : point_text(jump);
    terms.push_back(times == 1 ? text : times.get_str() + "·" + text);
  }
  return join(terms, " + ");
}

std::string multiple_text(const Vector& vector, const std::string& name) {
  if (vector.size() == 1) {
    const std::string text = frog::linear_text(vector, {name});
    return vector[0] < 0 ? "(" + text + ")" : text;
  }
  return name + "·" + point_text(vector);
}

std::string range_text(const std::string& name, const lattice::Interval& range) {
  if (range.low == range.high) {
    return name + " = " + number_text(range.low);
  }
  if (range.low == -range.high) {
    return "|" + name + "| ≤ " + number_text(range.high);
  }
  return number_text(range.low) + " ≤ " + name + " ≤ " + number_text(range.high);
}

Message listed(const std::vector<std::string>& formulas) {
  std::vector<Message> items;
  for (std::size_t place = 0; place < formulas.size() && place < frog::kMostTableRows; ++place) {
    items.push_back(formula(formulas[place]));
  }
  if (items.size() < formulas.size()) {
    items.push_back(tell::more(formulas.size() - items.size()));
  }
  return all_of(items);
}

Message listed(const std::vector<Vector>& points) {
  std::vector<std::string> texts(points.size());
  std::ranges::transform(points, texts.begin(), point_text);
  return listed(texts);
}

report::Paragraph in_lines(const std::vector<Vector>& points, const std::string& separator) {
  const std::size_t in_a_line = !points.empty() && points.front().size() == 1 ? 16 : 8;
  report::Paragraph list;
  for (std::size_t first = 0; first < points.size(); first += in_a_line) {
    std::vector<std::string> names(std::min(in_a_line, points.size() - first));
    std::ranges::transform(std::span(points).subspan(first, names.size()), names.begin(), point_text);
    list.lines.push_back(verbatim(std::string(trim((first == 0 ? "" : separator) + join(names, separator)))));
  }
  return list;
}

Message clock_sentence(const frog::Frog& frog) {
  if (!frog.limit) {
    return {};
  }
  const std::string jumps = frog.limit->jumps ? frog.limit->jumps->get_str() : "n";
  return frog.limit->is_exact ? tell::clock(jumps) : tell::clock_with_rests(jumps);
}

}  // namespace jugada::commands
