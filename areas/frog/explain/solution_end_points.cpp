/// Words the counts of the points at which a frog can end after a number of jumps.

#include <algorithm>
#include <utility>

#include "jugada/core/text.hpp"
#include "jugada/messages/frog_arguments.hpp"
#include "solutions.hpp"

namespace jugada::commands::solution {

namespace argue = messages::frog_arguments;
using frog::linear_text;
using frog::number_text;
using frog::point_text;
using frog::Vector;

namespace {

/// Returns scale·n + shift, where n is the limit: a number, or the letter.
std::string of_limit(const frog::Frog& frog, const Int& scale, const Int& shift = 0) {
  const std::optional<Int>& jumps = frog.limit.value().jumps;
  return affine_text(jumps ? facts::Affine{scale * *jumps + shift} : facts::Affine{shift, scale});
}

Message rests_if(bool adds_rest, const frog::Frog& frog) {
  return adds_rest ? argue::rests(point_text(Vector(frog.dimension())), of_limit(frog, 1)) : Message();
}

class ProductWriter {
 public:
  ProductWriter(const frog::Frog& frog, const facts::ProductCount& product) : frog_(frog), product_(product) {
    const std::vector<std::string> letters{"u", "v", "s", "t", "p", "q", "r", "h"};
    for (const facts::ProductCount::Factor& factor : product.factors) {
      const std::string form = form_of(factor.form);
      const bool is_variable = form.find(' ') == std::string::npos;
      names_.push_back(is_variable ? form : letters.at(names_.size()));
      definitions_.push_back(is_variable ? form : names_.back() + " = " + form);
    }
  }

  Text write(const std::string& total) const {
    Text text{names_.size() == 1 ? argue::idea_progression() : argue::idea_apart(listed(definitions_))};
    const Message setting = rests_if(product_.jumps.size() > frog_.jumps.size(), frog_);
    if (const auto& colours = product_.two_colours) {
      text.body.say(argue::two_colours(point_text(colours->jump), of_limit(frog_, 1), of_limit(frog_, 1, -1),
                                       each_changes(frog_.jumps, colours->colour)) +
                    (frog_.limit.value().jumps ? Message() : argue::none_with_no_jump()));
    }
    Message counting = setting + independence();
    if (names_.size() > 1) {
      text.body.say(std::exchange(counting, {}));
    }
    for (std::size_t place = 0; place < names_.size(); ++place) {
      const std::vector<Int>& values = product_.factors[place].values;
      counting = counting +
                 (place > 0 && values == product_.factors[place - 1].values
                      ? argue::likewise(names_[place])
                      : argue::sweeps(names_[place], number_text(values.front()), of_limit(frog_, values.front()),
                                      Int(values[1] - values[0]), of_limit(frog_, values.back())) +
                            (names_.size() == 1 ? Message() : argue::so_many_values(names_[place], size_of(place, 0))));
    }
    std::string sum = sizes(0);
    if (product_.two_colours) {
      counting = counting + argue::likewise_with_fewer(of_limit(frog_, 1, -1), sizes(1));
      sum += " + " + sizes(1);
    }
    text.body.say(counting + in_all(sum, total));
    return text;
  }

 private:
  /// Returns how many values a factor takes, after as many jumps as the limit less `fewer`.
  std::string size_of(std::size_t place, int fewer) const {
    const Int raises = to_int(std::ssize(product_.factors[place].values) - 1);
    return of_limit(frog_, raises, 1 - raises * fewer);
  }

  std::string sizes(int fewer) const {
    std::vector<std::string> all;
    while (all.size() < names_.size()) {
      all.push_back(size_of(all.size(), fewer));
    }
    return product_text(all);
  }

  Message independence() const {
    if (names_.size() == 1) {
      return argue::each_moves(one_of(product_.factors.front().values));
    }
    std::vector<Message> choices;
    choices.reserve(names_.size());
    for (const facts::ProductCount::Factor& factor : product_.factors) {
      choices.push_back(argue::change_of(names_[choices.size()], one_of(factor.values)));
    }
    facts::Points effects;
    for (const Vector& jump : product_.jumps) {
      Vector& effect = effects.emplace_back();
      std::ranges::for_each(product_.factors,
                            [&](const auto& each) { effect.push_back(lattice::dot(each.form, jump)); });
    }
    return (names_ == definitions_ ? Message()
                                   : argue::new_variables(listed(names_), solved(), listed(product_.jumps),
                                                          "(" + join(names_, ",") + ")", listed(effects))) +
           argue::every_combination(all_of(choices));
  }

  /// In the plane, gives x and y from the new variables, by Cramer's rule.
  Message solved() const {
    if (names_.size() != 2) {
      return {};
    }
    const Vector& u = product_.factors[0].form;
    const Vector& v = product_.factors[1].form;
    const Int determinant = u[0] * v[1] - u[1] * v[0];
    const int sign = sgn(determinant);
    std::vector<std::string> equations;
    for (const auto& [name, row] :
         {std::pair("x", Vector{sign * v[1], -sign * u[1]}), std::pair("y", Vector{-sign * v[0], sign * u[0]})}) {
      if (std::ranges::count(names_, name) == 0) {
        equations.push_back(linear_text({abs(determinant)}, {name}) + " = " + linear_text(row, names_));
      }
    }
    return argue::since(listed(equations));
  }

  const frog::Frog& frog_;
  const facts::ProductCount& product_;
  std::vector<std::string> names_;
  std::vector<std::string> definitions_;
};

}  // namespace

Text of_count(const frog::Frog& frog, const facts::ProductCount& count, const std::string& total) {
  return ProductWriter(frog, count).write(total);
}

Text of_count(const frog::Frog& frog, const facts::MultisetCount& count, const std::string& total) {
  std::vector<std::string> letters{"p", "q", "r", "s", "t"};
  letters.resize(count.jumps.size());
  std::vector<std::string> names = frog::variable_names(frog.dimension(), false);
  names.emplace_back("n");
  const std::optional<Int>& length = frog.limit.value().jumps;
  std::vector<std::string> equations;
  for (const auto& [scale, form, per_jump] : count.times) {
    const Int constant = per_jump * length.value_or(0) - lattice::dot(form, frog.start);
    equations.push_back(linear_text({scale}, {letters[equations.size()]}) + " = " +
                        linear_text(lattice::extended(form, length ? Int(0) : per_jump), names, constant));
  }
  const std::string jumps = of_limit(frog, 1);
  const Int bars = to_int(std::ssize(letters) - 1);
  Text text{argue::idea_times()};
  text.body.say(rests_if(count.jumps.size() > frog.jumps.size(), frog) +
                where_it_ends(frog.start, count.jumps, letters) +
                argue::times_are_determined(join(letters, " + ") + " = " + jumps, listed(equations)));
  text.body.say(bars == 1 ? argue::two_kinds(jumps) + in_all("", total)
                          : argue::stars_and_bars(jumps, bars, of_limit(frog, 1, bars)) +
                                in_all("C(" + of_limit(frog, 1, bars) + "," + bars.get_str() + ")", total));
  return text;
}

Text of_count(const frog::Frog& frog, const facts::SwapCount& count, const std::string& total) {
  const Int& length = frog.limit.value().jumps.value();
  const Int middle = count.least + count.unit * count.middle;
  const Int top = count.least + count.unit * count.top;
  const std::string form = linear_text({count.middle, count.top}, {"i", "k"});
  const Int lowest = frog.start[0] + length * count.least;
  const std::string end = (lowest == 0 ? "" : number_text(lowest) + " + ") +
                          (count.unit == 1 ? form : count.unit.get_str() + "(" + form + ")");
  const std::vector<Vector> kinds{{middle}, {top}, {count.least}};
  const std::string trade =
      sum_text(kinds, {{0, count.top}}) + " = " + sum_text(kinds, {{1, count.middle}, {2, count.top - count.middle}});
  const Int last = std::min<Int>(count.top - 1, length);
  std::vector<std::string> terms;
  for (Int i = 0; i <= last && i < 6; ++i) {
    terms.push_back(Int(length + 1 - i).get_str());
  }
  if (last >= 6) {
    const std::string least = Int(length + 1 - last).get_str();
    terms = {terms[0], terms[1], "…",
             least + " = " + Int(last + 1).get_str() + "·(" + terms[0] + " + " + least + ")/2"};
  }
  const bool can_trade = length >= count.top;
  Text text{can_trade ? argue::idea_swap(count.top, number_text(middle)) : argue::idea_times()};
  text.body.say(rests_if(count.adds_rest, frog) +
                argue::swap_setting(number_text(middle), number_text(top), number_text(count.least), length, end) +
                (can_trade ? argue::swap(trade, count.top, number_text(middle)) : Message()));
  text.body.say(argue::swap_is_all(count.middle, count.top, form, length, last) + in_all(join(terms, " + "), total));
  return text;
}

}  // namespace jugada::commands::solution
