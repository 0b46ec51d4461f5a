#include <algorithm>
#include <span>

#include "frog/explain.hpp"
#include "jugada/core/text.hpp"
#include "jugada/frog/notation.hpp"
#include "jugada/messages/frog_command.hpp"

namespace jugada::commands {
namespace {

namespace say = messages::frog_command;
using frog::linear_text;
using frog::number_text;
using frog::point_text;
using lattice::Interval;

/// `−3 ≤ j ≤ 5`, or something shorter that means the same.
std::string range_text(const std::string& name, const Interval& range) {
  if (range.low == range.high) {
    return name + " = " + number_text(range.low);
  }
  if (range.low == -range.high) {
    return "|" + name + "| ≤ " + number_text(range.high);
  }
  return number_text(range.low) + " ≤ " + name + " ≤ " + number_text(range.high);
}

/// A bound on k, rounded between `open` and `close` if it is a fraction.
std::string boundary_text(const lattice::Boundary& line, const std::string& open, const std::string& close) {
  const std::string top = linear_text({line.slope}, {"j"}, line.offset);
  const bool is_sum = line.slope != 0 && line.offset != 0;
  return line.divisor == 1 ? top : open + (is_sum ? "(" + top + ")" : top) + "/" + line.divisor.get_str() + close;
}

/// Words each kind of tally.
class Narrator {
 public:
  Narrator(report::Document& document, const Int& total) : document_(document), total_(total) {}

  void operator()(const frog::EndlessTally& tally) {
    document_.say(say::endless(point_text(tally.point) + " + " + times(tally.direction, "t")));
  }

  void operator()(const frog::GapTally& tally) {
    const frog::Axis& axis = tally.axis;
    const std::string form = form_text(axis.form);
    document_.say(say::gap(say::congruence(form, axis.offset, axis.step), range_text(form, axis.values)) +
                  conclusion({}));
  }

  void operator()(const frog::BoxTally& box) {
    const auto substitution = [](const frog::Axis& axis, const std::string& name) {
      return form_text(axis.form) + " = " + linear_text({axis.step}, {name}, axis.offset);
    };
    const Message setting = say::box(substitution(box.axes[0], "j"), substitution(box.axes[1], "k"),
                                     range_text("j", box.axes[0].indices), range_text("k", box.axes[1].indices));
    std::vector<std::string> products;
    report::Table table{{say::residue_of("j", box.modulus), say::values_of("j"), say::residue_of("k", box.modulus),
                         say::values_of("k"), say::column_points()}};
    for (const frog::BoxTally::Class& row : box.classes) {
      products.push_back(row.j_count.get_str() + "·" + row.k_count.get_str());
      table.rows.push_back({formula(row.j_residue), formula(row.j_count), formula(row.k_residue), formula(row.k_count),
                            formula(Int(row.j_count * row.k_count))});
    }
    if (box.modulus == 1) {
      document_.say(setting + say::every_pair() + conclusion(products));
    } else if (box.modulus == 2) {
      const frog::BoxTally::Class& even = box.classes.front();
      const frog::BoxTally::Class& odd = box.classes.back();
      document_.say(setting + (box.shift == 0 ? say::same_parity() : say::opposite_parity()) +
                    say::parity_counts(even.j_count, odd.j_count, (box.shift == 0 ? even : odd).k_count,
                                       (box.shift == 0 ? odd : even).k_count) +
                    conclusion(products));
    } else {
      document_.say(setting +
                    say::linked(say::congruence("k", linear_text({box.slope}, {"j"}, box.shift), box.modulus)));
      document_.add(table);
      document_.say(conclusion({}));
    }
  }

  void operator()(const frog::LineTally& line) {
    if (line.direction.empty()) {
      document_.say((total_ == 0 ? say::start_outside() : say::start_inside()) + conclusion({}));
      return;
    }
    const std::string start = lattice::is_zero(line.origin) ? "" : point_text(line.origin) + " + ";
    const Message setting = say::line(start + times(line.direction, "j"));
    if (line.runs.empty()) {
      document_.say(setting + say::none_inside() + conclusion({}));
      return;
    }
    std::vector<Message> ranges;
    std::vector<std::string> lengths;
    for (const Interval& run : first_few(line.runs)) {
      ranges.push_back(formula(range_text("j", run)));
      lengths.push_back(Int(run.high - run.low + 1).get_str());
    }
    if (ranges.size() < line.runs.size()) {
      ranges.push_back(say::more_runs(line.runs.size() - ranges.size()));
      lengths.clear();
    }
    document_.say(setting + say::inside_when(any_of(ranges)) + conclusion(lengths.size() > 1 ? lengths : Terms()));
  }

  void operator()(const frog::ColumnTally& tally) {
    if (tally.columns.empty()) {
      document_.say(say::none_inside() + conclusion({}));
      return;
    }
    report::Table table{{formula("x"), formula("y"), say::column_points()}};
    for (const frog::ColumnTally::Column& column : tally.columns) {
      std::vector<std::string> runs;
      for (const Interval& run : column.runs) {
        const std::string gap = run.high - run.low > tally.step ? ", …, " : ", ";
        runs.push_back(number_text(run.low) + (run.low == run.high ? "" : gap + number_text(run.high)));
      }
      table.rows.push_back({formula(number_text(column.x)), formula(join(runs, "; ")), formula(column.count)});
    }
    document_.say(say::by_columns(tally.step));
    document_.add(table);
    document_.say(conclusion({}));
  }

  void operator()(const frog::StripTally& tally) {
    const auto coordinate = [&](std::size_t axis) {
      return linear_text({tally.basis[0][axis], tally.basis[1][axis]}, {"j", "k"}, tally.origin[axis]);
    };
    report::Paragraph text{{say::by_strips("x = " + coordinate(0), "y = " + coordinate(1))}};
    Int shown = 0;
    for (const auto& [strip, count] : first_few(tally.parts)) {
      const std::string bounds =
          boundary_text(strip.lower, "⌈", "⌉") + " ≤ k ≤ " + boundary_text(strip.upper, "⌊", "⌋");
      text.lines.push_back(say::strip(range_text("j", {strip.first, strip.last}), bounds, count));
      shown += count;
    }
    if (shown != total_) {
      text.lines.push_back(say::more_strips(tally.parts.size() - frog::kMostTableRows, Int(total_ - shown)));
    }
    text.lines.push_back(tally.parts.empty() ? say::none_inside() + conclusion({}) : conclusion({}));
    document_.add(text);
  }

 private:
  using Terms = std::vector<std::string>;

  template <typename Item>
  static std::span<const Item> first_few(const std::vector<Item>& items) {
    return std::span(items).first(std::min(items.size(), frog::kMostTableRows));
  }

  static std::string times(const frog::Vector& vector, const std::string& name) {
    if (vector.size() == 1) {
      return vector[0] < 0 ? "(" + linear_text(vector, {name}) + ")" : linear_text(vector, {name});
    }
    return name + "·" + point_text(vector);
  }

  Message conclusion(const Terms& terms) const {
    return terms.empty() ? say::total(total_) : say::total_as_sum(join(terms, " + "), total_);
  }

  report::Document& document_;
  const Int& total_;
};

}  // namespace

void add_tally(report::Document& document, const frog::Tally& tally, const Int& total) {
  std::visit(Narrator(document, total), tally);
}

}  // namespace jugada::commands
