#include "sequence_report.hpp"

#include <algorithm>
#include <cmath>
#include <set>
#include <span>
#include <utility>

#include "bit_columns.hpp"
#include "game_wording.hpp"
#include "jugada/core/text.hpp"
#include "jugada/messages/game_command.hpp"

namespace jugada::commands {
namespace {

namespace say = messages::game_command;
using games::Outcome;
using report::Ink;

constexpr std::size_t kRow = kHeapsInARow;
constexpr std::size_t kMostValuesTabled = 1000;
constexpr std::size_t kMostListed = 60;

Message outcome_letter(Outcome outcome) {
  return outcome == Outcome::loss  ? say::letter_loss()
         : outcome == Outcome::win ? say::letter_win()
                                   : say::letter_draw();
}

/// Writes the first numbers, with "…" if there are more.
std::string list_text(std::span<const std::uint64_t> numbers, const Int& origin = 0) {
  std::vector<std::string> parts;
  for (const std::uint64_t number : numbers.first(std::min(numbers.size(), kMostListed))) {
    parts.push_back(abbreviated(origin + to_int(static_cast<std::int64_t>(number))));
  }
  return join(parts, ", ") + (numbers.size() > kMostListed ? ", …" : "");
}

report::Table table(const Excerpt& excerpt, std::size_t last) {
  const games::Sequence& sequence = excerpt.sequence;
  report::Table table{.header = {verbatim("n")}};
  for (std::size_t column = 0; column < kRow; ++column) {
    table.header.push_back(verbatim("+" + std::to_string(column)));
  }
  for (std::size_t start = excerpt.first / kRow * kRow; start <= last; start += kRow) {
    std::vector<Message>& row = table.rows.emplace_back(1, verbatim(abbreviated(excerpt.heap(start))));
    for (std::size_t heap = start; heap < start + kRow; ++heap) {
      row.push_back(heap < excerpt.first || heap > last ? verbatim("")
                    : sequence.values.empty()           ? outcome_letter(sequence.outcomes[heap])
                                                        : verbatim(abbreviated(excerpt.value(heap))));
    }
  }
  return table;
}

/// A long number on an axis keeps its last digits.
std::string label_of(const Int& number) {
  constexpr std::size_t kLongest = 8;
  const std::string digits = number.get_str();
  return digits.size() <= kLongest ? digits : "…" + digits.substr(digits.size() - (kLongest - 1));
}

/// Draws a dot for each heap, at its value or its outcome. Dots that would hide each other are drawn once.
report::Figure plot(const Excerpt& excerpt) {
  constexpr report::Point kCorner{1.3, 0.9};
  constexpr double kWidth = 14;
  constexpr double kDotsPerUnit = 12;
  const games::Sequence& sequence = excerpt.sequence;
  const bool has_values = !sequence.values.empty();
  const std::uint32_t top = has_values ? std::max(sequence.values[excerpt.max_at], 1U) : 2;
  const double height = std::min(7.0, 0.8 * top);
  const auto span = static_cast<double>(std::max<std::size_t>(excerpt.last - excerpt.first, 1));
  const auto place = [&](std::size_t heap, std::uint32_t level) {
    return report::Point{kCorner.x + kWidth * static_cast<double>(heap - excerpt.first) / span,
                         kCorner.y + height * level / top};
  };
  const auto tick_step = [](double length, double ticks) {
    const double unit = std::pow(10, std::floor(std::log10(std::max(length / ticks, 1.0))));
    const double units = length / ticks / unit;
    return static_cast<std::uint32_t>(unit * (units <= 1 ? 1 : units <= 2 ? 2 : units <= 5 ? 5 : 10));
  };

  report::Drawing drawing{.size = {kCorner.x + kWidth + 0.9, kCorner.y + height + 0.5}};
  for (std::uint32_t level = 0; level <= top; level += tick_step(top, 8)) {
    const double y = place(excerpt.first, level).y;
    drawing.shapes.emplace_back(report::Stroke{{{kCorner.x, y}, {kCorner.x + kWidth, y}}, Ink::faint, 0.01});
    if (has_values) {
      drawing.shapes.emplace_back(
          report::Label{{kCorner.x / 2, y}, label_of(sequence.offset + level), Ink::plain, 0.28});
    }
  }
  const std::size_t step = tick_step(span, 8);
  for (std::size_t heap = (excerpt.first + step - 1) / step * step; heap <= excerpt.last; heap += step) {
    const double x = place(heap, 0).x;
    drawing.shapes.emplace_back(report::Stroke{{{x, kCorner.y - 0.2}, {x, kCorner.y + height}}, Ink::faint, 0.01});
    drawing.shapes.emplace_back(
        report::Label{{x, kCorner.y / 2 - 0.05}, label_of(excerpt.heap(heap)), Ink::plain, 0.28});
  }
  const double radius = std::clamp(0.45 * kWidth / span, 0.035, 0.12);
  std::set<std::pair<int, bool>> column;  // Holds the dots drawn at the current x.
  for (std::size_t heap = excerpt.first, x = 0; heap <= excerpt.last; ++heap) {
    const Outcome outcome = sequence.outcomes[heap];
    const bool loses = outcome == Outcome::loss;
    const report::Point centre = place(heap, has_values                 ? sequence.values[heap]
                                             : loses                    ? 0
                                             : outcome == Outcome::draw ? 1
                                                                        : 2);
    if (const auto next = static_cast<std::size_t>(centre.x * kDotsPerUnit); std::exchange(x, next) != next) {
      column.clear();
    }
    if (column.emplace(static_cast<int>(centre.y * kDotsPerUnit), loses).second) {
      drawing.shapes.emplace_back(report::Disc{centre, radius, loses ? Ink::alert : Ink::accent});
    }
  }
  return {.drawing = drawing};
}

Message status_text(const games::Period& period, const Excerpt& excerpt) {
  return period.proof ? proof_text(*period.proof) : say::conjecture(excerpt.last);
}

Message losing_pattern(const games::Sequence& sequence) {
  const games::Period& period = *sequence.losing_period;
  if (sequence.residues.empty() || period.period == 1) {
    return sequence.residues.empty() ? say::none_lose(period.preperiod) : say::all_lose(period.preperiod);
  }
  return say::residues_lose(sequence.residues.size(), period.preperiod, period.period, list_text(sequence.residues));
}

}  // namespace

Excerpt::Excerpt(const games::Sequence& whole, const Int& from)
    : sequence(whole), first(Int(from - whole.origin).get_ui()), last(whole.outcomes.size() - 1), max_at(first) {
  losing_count = std::ranges::count(std::span(sequence.outcomes).subspan(first), Outcome::loss);
  std::int64_t total = 0;  // It sums fewer than 2^31 values, each below 2^31.
  for (std::size_t index = first; index < sequence.values.size(); ++index) {
    total += sequence.values[index];
    max_at = sequence.values[index] > sequence.values[max_at] ? index : max_at;
  }
  sum = to_int(total) + sequence.offset * (heap(last) - from + 1);
}

report::Document show_heaps(const Excerpt& excerpt, bool with_plot) {
  const games::Sequence& sequence = excerpt.sequence;
  report::Document document;
  if (with_plot) {
    document.add(plot(excerpt));
    document.say(sequence.values.empty() ? say::plot_of_outcomes() : say::plot_of_values());
    return document;
  }
  const std::size_t last = std::min(excerpt.last, excerpt.first + kMostValuesTabled);
  document.say(sequence.values.empty() ? say::table_of_outcomes() : say::table_of_values());
  document.add(table(excerpt, last));
  if (last < excerpt.last) {
    document.say(say::table_is_cut(abbreviated(excerpt.heap(last))));
  }
  return document;
}

report::Document show_pattern(const Excerpt& excerpt, games::Play play, const Message& convention,
                              const PatternNote& note) {
  const games::Sequence& sequence = excerpt.sequence;
  std::vector<std::uint64_t> losing;
  for (std::size_t heap = excerpt.first; heap <= excerpt.last && losing.size() <= kMostListed; ++heap) {
    if (sequence.outcomes[heap] == Outcome::loss) {
      losing.push_back(heap);
    }
  }
  const std::string first = abbreviated(excerpt.heap(excerpt.first));
  const std::string last = abbreviated(excerpt.heap(excerpt.last));
  report::Paragraph totals{{convention, losing.empty() ? say::no_heap_loses(first, last)
                                                       : say::heaps_lose(excerpt.losing_count, first, last,
                                                                         list_text(losing, sequence.origin))}};
  report::Paragraph pattern;
  const bool has_one_proof = sequence.values_period && sequence.values_period->proof;
  if (!sequence.values.empty()) {
    totals.lines.push_back(say::value_totals(abbreviated(excerpt.value(excerpt.max_at)),
                                             abbreviated(excerpt.heap(excerpt.max_at)), abbreviated(excerpt.sum)));
    if (!note.refutes_values_period) {
      pattern.lines.push_back(!sequence.values_period ? say::no_value_pattern(excerpt.last)
                              : has_one_proof         ? period_text(*sequence.values_period, play)
                                                      : status_text(*sequence.values_period, excerpt) +
                                                    period_text(*sequence.values_period, play));
    }
  }
  if (!note.sentence.empty() && !(sequence.losing_period && sequence.losing_period->proof)) {
    pattern.lines.push_back(note.sentence);
  } else if (!sequence.losing_period) {
    pattern.lines.push_back(say::no_losing_pattern(excerpt.last));
  } else if (sequence.losing_period->proof) {
    pattern.lines.push_back(losing_pattern(sequence));
    pattern.lines.push_back(status_text(*sequence.losing_period, excerpt));
  } else {
    pattern.lines.push_back(status_text(*sequence.losing_period, excerpt) + losing_pattern(sequence));
  }
  return {{totals, pattern}};
}

}  // namespace jugada::commands
