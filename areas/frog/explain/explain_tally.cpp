#include <algorithm>
#include <span>

#include "argument_wording.hpp"
#include "explain_frog.hpp"
#include "jugada/core/text.hpp"
#include "jugada/messages/frog_explain.hpp"

namespace jugada::commands {
namespace {

namespace tell = messages::frog_explain;
using frog::linear_text;
using frog::point_text;
using lattice::Interval;

constexpr std::string_view kIndexLetters = "jklpqrsuv";

/// Returns a bound on k, rounded between `open` and `close` if it is a fraction.
std::string boundary_text(const lattice::Boundary& line, const std::string& open, const std::string& close) {
  const std::string top = linear_text({line.slope}, {"j"}, line.offset);
  const bool is_sum = line.slope != 0 && line.offset != 0;
  return line.divisor == 1 ? top : open + (is_sum ? "(" + top + ")" : top) + "/" + line.divisor.get_str() + close;
}

/// Words each kind of tally.
class TallyNarrator {
 public:
  TallyNarrator(report::Document& document, const frog::Frog& frog, const frog::Tally& tally, bool names_no_holes,
                const Int& total)
      : document_(document),
        variables_(frog),
        holes_(tally.holes),
        names_no_holes_(names_no_holes),
        total_(total),
        subtotal_(total + (holes_ ? to_int(std::ssize(*holes_)) : Int(0))),
        opening_(holes_ ? tell::candidates_first() : Message()),
        noun_(holes_ ? tell::candidates() : tell::reachable_points()) {}

  void operator()(const frog::EndlessTally& tally) {
    document_.say(tell::endless(point_text(tally.point) + " + " + multiple_text(tally.direction, "t")));
  }

  void operator()(const frog::GapTally& tally) {
    const frog::Axis& axis = tally.axis;
    const std::string form = variables_.form(axis.form);
    document_.say(opening_ +
                  tell::gap(noun_, tell::congruence(form, axis.offset, axis.step), range_text(form, axis.values)) +
                  conclusion());
  }

  void operator()(const frog::BoxTally& box) {
    const Message setting = opening_ + substitutions({box.axes.begin(), box.axes.end()});
    std::vector<std::string> products;
    report::Table table{{tell::residue_of("j", box.modulus), tell::values_of("j"), tell::residue_of("k", box.modulus),
                         tell::values_of("k"), tell::column_points()}};
    for (const frog::BoxTally::Class& row : box.classes) {
      products.push_back(row.j_count.get_str() + "·" + row.k_count.get_str());
      table.rows.push_back({formula(row.j_residue), formula(row.j_count), formula(row.k_residue), formula(row.k_count),
                            formula(Int(row.j_count * row.k_count))});
    }
    if (box.modulus == 1) {
      document_.say(setting + tell::every_choice(noun_) +
                    conclusion(box.classes[0].j_count == 1 || box.classes[0].k_count == 1 ? "" : products.front()));
    } else if (box.modulus == 2) {
      const frog::BoxTally::Class& even = box.classes.front();
      const frog::BoxTally::Class& odd = box.classes.back();
      document_.say(setting + (box.shift == 0 ? tell::same_parity : tell::opposite_parity)(noun_) +
                    tell::parity_counts(even.j_count, odd.j_count, (box.shift == 0 ? even : odd).k_count,
                                        (box.shift == 0 ? odd : even).k_count) +
                    conclusion(join(products, " + ")));
    } else {
      document_.say(setting + tell::linked(noun_, tell::congruence("k", linear_text({box.slope}, {"j"}, box.shift),
                                                                   box.modulus)));
      document_.add(table);
      document_.say(conclusion());
    }
  }

  void operator()(const frog::ProductTally& tally) {
    std::vector<std::string> factors;
    std::ranges::for_each(tally.axes,
                          [&](const frog::Axis& axis) { factors.push_back(axis.indices.length().get_str()); });
    document_.say(opening_ + substitutions(tally.axes) + tell::every_choice(noun_) + conclusion(join(factors, "·")));
  }

  void operator()(const frog::LineTally& line) {
    if (line.direction.empty()) {
      document_.say((total_ == 0 ? tell::start_outside() : tell::start_inside()) + conclusion());
      return;
    }
    const std::string start = lattice::is_zero(line.origin) ? "" : point_text(line.origin) + " + ";
    const bool is_every_integer = line.direction == frog::Vector{1};
    const Message setting =
        opening_ + (is_every_integer ? Message() : tell::line(noun_, start + multiple_text(line.direction, "j")));
    if (line.runs.empty()) {
      document_.say(setting + none_inside());
      return;
    }
    std::vector<Message> ranges;
    std::vector<std::string> lengths;
    for (const Interval& run : first_few(line.runs)) {
      ranges.push_back(formula(range_text(is_every_integer ? "x" : "j", run)));
      lengths.push_back(run.length().get_str());
    }
    if (ranges.size() < line.runs.size()) {
      ranges.push_back(tell::more_runs(line.runs.size() - ranges.size()));
      lengths.clear();
    }
    document_.say(setting + (is_every_integer ? tell::integers_inside : tell::inside_when)(any_of(ranges)) +
                  conclusion(lengths.size() > 1 ? join(lengths, " + ") : ""));
  }

  void operator()(const frog::SliceTally& tally) {
    if (tally.slices.empty()) {
      document_.say(opening_ + none_inside());
      return;
    }
    const std::string& name = variables_.names()[tally.axis];
    const bool has_runs = !tally.slices.front().runs.empty();
    const std::string other = has_runs ? variables_.names()[1 - tally.axis] : "";
    report::Table table{{formula(name), tell::column_points()}};
    if (has_runs) {
      table.header.insert(table.header.begin() + 1, formula(other));
    }
    for (const frog::SliceTally::Slice& slice : tally.slices) {
      std::vector<Message>& row = table.rows.emplace_back(1, formula(solution::runs_text({slice.values}, 1)));
      if (has_runs) {
        row.push_back(formula(solution::runs_text(slice.runs, tally.step)));
      }
      row.push_back(formula(slice.count));
    }
    const bool is_banded = tally.slices.front().values.length() > 1;
    const Message how = has_runs ? tell::by_columns(noun_, name, other, tally.step)
                                 : (is_banded ? tell::by_bands : tell::by_slices)(name);
    document_.say(opening_ + (names_no_holes_ || holes_ ? Message() : tell::without_holes()) + how);
    document_.add(table);
    document_.say(conclusion());
  }

  void operator()(const frog::StripTally& tally) {
    report::Paragraph text{{chart(tally.origin, tally.basis) + tell::by_strips()}};
    Int shown = 0;
    for (const auto& [strip, count] : first_few(tally.parts)) {
      const std::string bounds =
          boundary_text(strip.lower, "⌈", "⌉") + " ≤ k ≤ " + boundary_text(strip.upper, "⌊", "⌋");
      text.lines.push_back(tell::strip(range_text("j", {strip.first, strip.last}), bounds, count));
      shown += count;
    }
    if (shown != subtotal_) {
      text.lines.push_back(tell::more_strips(tally.parts.size() - frog::kMostTableRows, Int(subtotal_ - shown)));
    }
    text.lines.push_back(tally.parts.empty() ? none_inside() : conclusion());
    document_.add(text);
  }

  void operator()(const frog::EllipseTally& tally) {
    const std::string spread = linear_text(tally.spread, {"", "j", "j²"});
    const std::string middle = lattice::is_zero(tally.middle) ? "" : linear_text(tally.middle, {"", "j"});
    const std::string offset = linear_text({tally.scale, -tally.middle[1]}, {"k", "j"}, -tally.middle[0]);
    const auto over = [&](const std::string& top) {
      return tally.scale == 1 ? top : (middle.empty() ? top : "(" + top + ")") + "/" + tally.scale.get_str();
    };
    const std::string values = middle.empty() ? "2⌊" + over("r") + "⌋ + 1"
                                              : "⌊" + over(middle + " + r") + "⌋ − ⌈" + over(middle + " − r") + "⌉ + 1";
    document_.say(chart(tally.origin, tally.basis) +
                  tell::in_ellipse((offset == "k" ? offset : "(" + offset + ")") + "² ≤ " + spread, spread, values,
                                   range_text("j", tally.columns)) +
                  conclusion());
  }

  void operator()(const frog::FormulaTally& tally) {
    const Int period = to_int(std::ssize(tally.formula.polynomials));
    const Int residue = tally.n % period;
    const std::string polynomial = frog::polynomial_text(tally.formula.polynomials[residue.get_ui()]);
    const std::size_t first = tally.formula.initial.size();
    document_.say((tally.is_limit ? tell::limit_as_n : tell::radius_as_n)(tally.n) + tell::formula_was_computed() +
                  (period == 1 ? tell::formula_is(first, polynomial)
                               : tell::formula_in_class(first, tell::congruence("n", residue, period), polynomial)) +
                  tell::formula_value(tally.n, total_));
  }

 private:
  template <typename Item>
  static std::span<const Item> first_few(const std::vector<Item>& items) {
    return std::span(items).first(std::min(items.size(), frog::kMostTableRows));
  }

  Message chart(const frog::Vector& origin, const std::vector<frog::Vector>& basis) const {
    const auto coordinate = [&](std::size_t axis) {
      return variables_.names()[axis] + " = " + linear_text({basis[0][axis], basis[1][axis]}, {"j", "k"}, origin[axis]);
    };
    return opening_ + tell::chart(noun_, coordinate(0), coordinate(1));
  }

  Message substitutions(const std::vector<frog::Axis>& axes) const {
    std::vector<std::string> equations;
    std::vector<std::string> ranges;
    for (const frog::Axis& axis : axes) {
      const std::string index(1, kIndexLetters.at(ranges.size()));
      equations.push_back(variables_.form(axis.form) + " = " + linear_text({axis.step}, {index}, axis.offset));
      ranges.push_back(range_text(index, axis.indices));
    }
    return tell::box(listed(equations), listed(ranges));
  }

  Message none_inside() const { return tell::none_inside(noun_) + tell::total(0); }

  Message conclusion(const std::string& sum = "") const {
    if (!holes_ || holes_->empty()) {
      return (holes_ && total_ > 0 ? tell::no_hole_inside() : Message()) +
             (sum.empty() ? tell::total(total_) : tell::total_as_sum(sum, total_));
    }
    const std::string count = (sum.empty() ? "" : sum + " = ") + subtotal_.get_str();
    return tell::less_holes(holes_->size(), count, listed(*holes_)) +
           tell::total_as_sum(subtotal_.get_str() + " − " + std::to_string(holes_->size()), total_);
  }

  report::Document& document_;
  Variables variables_;
  const std::optional<std::vector<frog::Vector>>& holes_;
  bool names_no_holes_;
  const Int& total_;
  Int subtotal_;  // It includes the holes.
  Message opening_;
  Message noun_;
};

}  // namespace

void add_tally(report::Document& document, const frog::Frog& frog, const frog::Proof& proof, const frog::Tally& tally,
               const Int& total) {
  std::visit(TallyNarrator(document, frog, tally, proof.regime == frog::Regime::group || frog.limit, total),
             tally.method);
}

void add_search(report::Document& document, const frog::Frog& frog, const frog::SearchLog& log, const Int& total) {
  const bool is_exact = frog.limit && frog.limit->is_exact;
  document.say((frog.has_walls() ? tell::walls_matter() : Message()) +
               (is_exact ? tell::search_by_jumps : tell::search_by_layers)(point_text(frog.start)) +
               (log.is_pruned ? tell::search_pruned() : Message()));
  report::Table table{
      {tell::column_jumps(), is_exact ? tell::column_points() : tell::column_new_points(), tell::column_counted()}};
  for (const frog::SearchLog::Layer& layer : log.layers) {
    table.rows.push_back({formula(table.rows.size()), formula(layer.points), formula(layer.counted)});
  }
  if (is_exact) {
    // A point comes back in many layers, so only the last one counts, and a sum of the others would mean nothing.
    constexpr std::size_t kFirstLayers = 12;
    table.header.pop_back();
    table.rows.resize(std::min(table.rows.size(), kFirstLayers));
    std::ranges::for_each(table.rows, [](std::vector<Message>& row) { row.pop_back(); });
    document.add(table);
    document.say(tell::search_to_the_end(frog.limit->jumps.value()) + tell::total(total));
    return;
  }
  if (log.rest.points > 0) {
    table.rows.push_back(
        {formula("≥ " + std::to_string(log.layers.size())), formula(log.rest.points), formula(log.rest.counted)});
  }
  document.add(table);
  const Message end = frog.limit ? tell::search_at_limit() : tell::search_closed();
  document.say((log.found_all ? tell::search_found_all() : end) + tell::total(total));
}

}  // namespace jugada::commands
