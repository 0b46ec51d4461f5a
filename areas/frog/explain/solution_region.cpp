/// Words the count of a lattice's points in a simple region.

#include <algorithm>
#include <variant>

#include "jugada/core/text.hpp"
#include "jugada/messages/frog_arguments.hpp"
#include "jugada/messages/frog_explain.hpp"
#include "solutions.hpp"

namespace jugada::commands::solution {

namespace argue = messages::frog_arguments;
using frog::linear_text;
using frog::number_text;
using frog::point_text;
using frog::Vector;

namespace {

std::string between(const facts::Affine& low, const std::string& name, const facts::Affine& high) {
  if (low.slope == 0 && high.slope == 0) {
    return range_text(name, {low.constant, high.constant});
  }
  return low == facts::Affine{-high.constant, -high.slope}
             ? "|" + name + "| ≤ " + affine_text(high)
             : affine_text(low) + " ≤ " + name + " ≤ " + affine_text(high);
}

/// Returns a text like `n − x + 1` or `100 − x`, which starts with a positive term if it has one.
std::string line_text(const facts::Trapezoid::Line& line, const std::string& name) {
  const auto& [constant, slope] = line.offset;
  return line.rise < 0 && slope == 0 && constant > 0 ? linear_text({constant, line.rise}, {"", name})
                                                     : linear_text({slope, line.rise}, {"n", name}, constant);
}

class RegionWriter {
 public:
  RegionWriter(const frog::Frog& frog, const facts::RegionCount& count, const std::string& total)
      : frog_(frog), count_(count), total_(total), names_(frog::variable_names(frog.dimension(), false)) {
    if (!count.lattice) {
      names_ = {"p", "q"};
      names_.resize(frog.jumps.size());
    }
  }

  /// Says what the variables are, where they count independent jumps.
  Message chart() const {
    std::vector<std::string> sides;
    for (const auto& [form, constant, slope] : count_.sides) {
      const bool is_upper = lattice::with_positive_lead(form) != form;
      sides.push_back(is_upper ? linear_text(lattice::negated(form), names_) + " ≤ " + affine_text({constant, slope})
                               : linear_text(form, names_) + " ≥ " + affine_text({-constant, -slope}));
    }
    const bool shows_sides =
        !std::holds_alternative<facts::Box>(count_.method) && !std::holds_alternative<facts::Endless>(count_.method);
    return where_it_ends(frog_.start, frog_.jumps, names_) + argue::one_point_each(names_.size()) +
           (shows_sides ? argue::in_those_terms(listed(sides)) : Message());
  }

  Text operator()(const facts::Endless& /*endless*/) const {
    Text text;
    text.body.say(argue::endless(point_text(*std::ranges::find_if_not(frog_.jumps, lattice::is_zero))));
    return text;
  }

  Text operator()(const facts::Box& box) const {
    const std::vector<std::string> letters{"j", "k", "l", "m"};
    std::vector<std::string> forms;
    std::vector<std::string> bounds;
    std::vector<std::string> indices;
    std::vector<std::string> equations;
    std::vector<std::string> ranges;
    for (const facts::Box::Side& side : box.sides) {
      const std::string& form = forms.emplace_back(linear_text(side.form, names_));
      const bool keeps_name = side.step == 1 && box.solved.empty();
      const std::string& index = indices.emplace_back(keeps_name ? form : letters.at(indices.size()));
      bounds.push_back(between(side.low, form, side.high));
      ranges.push_back(between(side.first, index, side.last));
      if (!keeps_name) {
        equations.push_back(form + " = " + linear_text({side.step}, {index}, side.offset));
      }
    }
    Message sentences = identity() + (count_.lattice ? argue::region_is : argue::in_those_terms)(listed(bounds));
    if (box.doubled) {
      const facts::Box::Side& side = box.sides[*box.doubled];
      sentences = sentences + argue::parities_match(has_residue(forms[*box.doubled], side.offset, 2));
    }
    if (!equations.empty()) {
      sentences = sentences + argue::substituting(listed(equations), listed(ranges));
    }
    Text text{(forms.size() == 1 ? argue::idea_box : argue::idea_box_of_several)(listed(forms))};
    text.body.say(sentences + solved(box) + (box.parity ? by_parities(*box.parity) : by_product(box, indices)));
    return text;
  }

  Text operator()(const facts::Periodic& periodic) const {
    namespace tell = messages::frog_explain;
    report::Table table{
        {argue::column_remainder_of("x"), tell::values_of("x"), argue::column_remainder_of("y"), tell::values_of("y")}};
    std::vector<std::string> products;
    for (const auto& [x_residue, columns, y_residue, height] : periodic.rows) {
      table.rows.push_back({formula(x_residue), formula(columns), formula(y_residue), formula(height)});
      products.push_back(columns.get_str() + "·" + height.get_str());
    }
    Text text;
    text.body.say(argue::by_residues(periodic.period, periodic.step, range_text("x", periodic.ranges[0]),
                                     range_text("y", periodic.ranges[1])));
    text.body.add(table);
    text.body.say(in_all(join(products, " + "), total_));
    return text;
  }

  Text operator()(const facts::Trapezoid& shape) const {
    const std::string& across = names_[shape.across];
    const std::string& along = names_[1 - shape.across];
    const std::string bounds = line_text(shape.lower, across) + " ≤ " + along + " ≤ " + line_text(shape.upper, across);
    const std::string terms = affine_text(shape.columns());
    const std::string first = affine_text(shape.length_at(shape.first));
    const std::string last = affine_text(shape.length_at(shape.last));
    Text text{argue::idea_by_columns(across)};
    text.body.say(argue::trapezoid(across, bounds, line_text(shape.length(), across), along,
                                   between(shape.first, across, shape.last)) +
                  argue::progression(terms, first, last) +
                  in_all(factor_text(terms) + "·(" + first + " + " + last + ")/2", total_));
    return text;
  }

  Text operator()(const facts::Columns& columns) const {
    const std::string& across = names_[columns.across];
    const std::string& along = names_[1 - columns.across];
    report::Table table{{formula(across), formula(along), messages::frog_explain::column_points()}};
    std::vector<Int> counts;
    for (const auto& [value, runs, count] : columns.columns) {
      table.rows.push_back({formula(number_text(value)), formula(runs_text(runs, columns.step)), formula(count)});
      counts.push_back(count);
    }
    const std::string range = range_text(across, {columns.columns.front().value, columns.columns.back().value});
    const bool has_invariants = count_.lattice && !count_.lattice->invariants.empty();
    Text text{argue::idea_by_columns(across)};
    text.body.say((has_invariants ? argue::columns_of_coset : argue::columns)(range, across, along));
    text.body.add(table);
    text.body.say(in_all(terms_text(counts), total_));
    return text;
  }

 private:
  Message identity() const {
    if (!count_.sum_of_absolutes) {
      return {};
    }
    const auto text_of = [&](Vector linear) {
      const Int constant = linear[names_.size()];
      linear.erase(linear.end() - 2);
      std::vector<std::string> names = names_;
      names.emplace_back("n");
      return linear_text(linear, names, constant);
    };
    const auto& [a, b] = *count_.sum_of_absolutes;
    return argue::sum_of_absolutes(text_of(a), text_of(b), text_of(lattice::difference(a, lattice::negated(b))),
                                   text_of(lattice::difference(a, b)));
  }

  Message solved(const facts::Box& box) const {
    if (box.solved.empty()) {
      return {};
    }
    const auto equation = [&](std::size_t axis) {
      const Vector& row = box.solved[axis];
      return linear_text({box.scale}, {names_[axis]}) + " = " + linear_text({row[0], row[1]}, {"j", "k"}, row[2]);
    };
    const auto words = !box.parity            ? argue::each_pair_is_a_point
                       : box.parity->is_alike ? argue::alike_parities
                                              : argue::unlike_parities;
    return words(equation(0), equation(1));
  }

  Message by_parities(const facts::Box::Parity& parity) const {
    const auto& [is_alike, even, odd] = parity;
    const auto product = [](const facts::Affine& j, const facts::Affine& k) {
      return product_text({affine_text(j), affine_text(k)});
    };
    return (even[0].slope != 0
                ? argue::parity_counts_of_n()
                : argue::parity_counts(even[0].constant, odd[0].constant, even[1].constant, odd[1].constant)) +
           in_all(product(even[0], (is_alike ? even : odd)[1]) + " + " + product(odd[0], (is_alike ? odd : even)[1]),
                  total_);
  }

  Message by_product(const facts::Box& box, const std::vector<std::string>& indices) const {
    std::vector<std::string> sizes;
    std::vector<Message> counts;
    counts.reserve(box.sides.size());
    for (const facts::Box::Side& side : box.sides) {
      counts.push_back(argue::values_for(sizes.emplace_back(affine_text(side.size())), indices[counts.size()]));
    }
    return (counts.size() > 1 ? argue::chosen_apart(all_of(counts)) : Message()) + in_all(product_text(sizes), total_);
  }

  const frog::Frog& frog_;
  const facts::RegionCount& count_;
  const std::string& total_;
  std::vector<std::string> names_;
};

}  // namespace

Message where_it_ends(const Vector& start, const facts::Points& jumps, const std::vector<std::string>& letters) {
  std::vector<Message> takes;
  for (const Vector& jump : jumps) {
    takes.push_back(argue::takes_times(letters[takes.size()], point_text(jump)));
  }
  std::vector<std::string> coordinates;
  for (const Int& origin : start) {
    const std::size_t axis = coordinates.size();
    Vector coefficients;
    std::ranges::for_each(jumps, [&](const Vector& jump) { coefficients.push_back(jump[axis]); });
    coordinates.push_back(linear_text(coefficients, letters, origin));
  }
  const auto tuple = [&](const std::string& items) { return start.size() == 1 ? items : "(" + items + ")"; };
  return argue::ends_at(all_of(takes), tuple(join(frog::variable_names(start.size(), false), ",")) + " = " +
                                           tuple(join(coordinates, ", ")));
}

Text of_count(const frog::Frog& frog, const facts::RegionCount& count, bool has_jumps, const std::string& total) {
  const RegionWriter writer(frog, count, total);
  Text counting = std::visit(writer, count.method);
  if (!has_jumps) {
    return counting;
  }
  Text text = count.lattice ? of_lattice(frog, *count.lattice)
                            : Text{argue::idea_times(), {{report::Paragraph{{writer.chart()}}}}};
  text.body.append(counting.body);
  return text;
}

}  // namespace jugada::commands::solution
