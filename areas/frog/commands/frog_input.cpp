#include "frog_input.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "frog_options.hpp"
#include "jugada/core/text.hpp"
#include "jugada/frog/count.hpp"
#include "jugada/frog/notation.hpp"
#include "jugada/frog/parse.hpp"
#include "jugada/messages/frog_command.hpp"
#include "plain_notations.hpp"

namespace jugada::commands {
namespace {

using namespace frog_option;
using frog::Region;
using frog::Vector;

constexpr auto kExclusive = std::to_array<std::pair<Option, Option>>({
    {kExactly, kAtMost},
    {kFewest, kExactly},
    {kFewest, kAtMost},
    {kMost, kExactly},
    {kMost, kAtMost},
    {kMost, kFewest},
    {kClosed, kTo},
    {kCost, kFewest},
    {kCost, kValue},
    {kUnordered, kClosed},
    {kUnordered, kMost},
    {kUnordered, kStay},
    {kUnordered, kAvoid},
    {kUnordered, kFirst},
    {kUnordered, kProbability},
});

class QuestionReader {
 public:
  QuestionReader(Call& call, FrogCommand command) : call_(call), command_(command) {}

  FrogQuestion read() && {
    read_lists();
    frog_.start.resize(dimension());
    read_regions();
    read_numbers();
    check_start();
    if (frog_.jumps.empty()) {
      frog_.jumps = call_.has(kJumps) ? points_of(region(kJumps)) : frog::unit_steps(dimension());
    }
    if (command_ == FrogCommand::gaps) {
      check_coins();
    }
    return std::move(question_);
  }

 private:
  template <typename Parse>
  auto parse(const TextOption& option, Parse function) const -> decltype(function("")) {
    return call_.option_source(option).read(function);
  }

  /// Points at the whole value.
  [[noreturn]] void refuse(const TextOption& option, const Message& cause) const {
    const Source source = call_.option_source(option);
    throw Refusal(source.locate(InputError(cause, SourceRange::between(0, source.text.size()))));
  }

  bool has_region(const TextOption& option) const {
    return call_.has(option) && (option.is(kRegion) || option.is(kStay) || parse(option, frog::is_region));
  }
  bool has_list(const TextOption& option) const { return call_.has(option) && !has_region(option); }
  std::size_t dimension() const { return listed_dimension_.value_or(named_dimension_); }
  bool allows_formula() const { return command_ == FrogCommand::count && !call_.has(kMod) && !call_.has(kList); }

  /// The first list fixes the dimension. If there is none, the highest variable of the regions does.
  void read_lists() {
    if (has_list(kJumps)) {
      frog_.jumps = parse(kJumps, frog::parse_jumps);
      listed_dimension_ = frog_.jumps.front().size();
      if (parse(kJumps, frog::repeats_a_jump)) {
        question_.copies = parse(kJumps, frog::parse_copies);
      }
    }
    for (const TextOption& option : {kJumps, kRegion, kTo, kStay, kAvoid}) {
      named_dimension_ = std::max(named_dimension_, has_region(option) ? region(option).dimension() : 0);
    }
    if (call_.has(kFrom)) {
      frog_.start = point(kFrom);
    }
    if (has_list(kTo)) {
      question_.targets = {.points = command_ == FrogCommand::reach ? one_or_several(kTo) : points(kTo)};
    }
    if (has_list(kAvoid)) {
      frog_.avoid = {.points = points(kAvoid)};
    }
  }

  Vector point(const TextOption& option) {
    Vector found = parse(option, [&](std::string_view text) { return frog::parse_point(text, listed_dimension_); });
    listed_dimension_ = found.size();
    return found;
  }

  std::vector<Vector> points(const TextOption& option) {
    std::vector<Vector> found = parse(option, [&](std::string_view text) {
      const bool is_bare = text.find_first_of("([;") == std::string_view::npos;
      return frog::parse_points(text, is_bare ? std::optional(dimension()) : listed_dimension_);
    });
    listed_dimension_ = found.front().size();
    return found;
  }

  /// `reach` most often has one target, so `1,500` is one.
  std::vector<Vector> one_or_several(const TextOption& option) try {
    return std::vector<Vector>(1, point(option));
  } catch (const Refusal&) {
    return points(option);
  }

  Region region(const TextOption& option) const {
    return parse(option, [&](std::string_view text) {
      Region found = frog::parse_region(text, listed_dimension_);
      if (const frog::Expression* parameter = found.condition.find(frog::Expression::Kind::parameter)) {
        if (!option.is(kRegion) || !allows_formula()) {
          throw InputError(say::misplaced_parameter(), parameter->range);
        }
        if (!found.is_piecewise_linear()) {
          throw InputError(say::curved_parameter(), parameter->range);
        }
      }
      return found;
    });
  }

  void read_regions() {
    if (has_region(kJumps)) {
      region(kJumps);
    }
    if (has_region(kRegion)) {
      question_.region = region(kRegion);
    }
    if (has_region(kTo)) {
      question_.targets = {.region = region(kTo)};
    }
    if (has_region(kStay)) {
      frog_.stay = region(kStay);
    }
    if (has_region(kAvoid)) {
      frog_.avoid = {.region = region(kAvoid)};
    }
  }

  void read_numbers() {
    question_.modulus = call_.number(kMod);
    for (const NumberOption<0>& option : {kExactly, kAtMost}) {
      if (!call_.has(option)) {
        continue;
      }
      const bool is_letter = parse(option, frog::is_parameter);
      if (is_letter && !allows_formula()) {
        refuse(option, say::misplaced_parameter());
      }
      frog_.limit = {option.is(kExactly), is_letter ? std::nullopt : call_.number(option)};
    }
  }

  void check_start() const {
    const std::string start = shortened(frog::point_text(frog_.start));
    if (frog_.stay && !frog_.stay->contains(frog_.start)) {
      refuse(kStay, say::start_outside(start));
    }
    if (frog_.avoid.contains(frog_.start)) {
      refuse(kAvoid, say::start_avoided(start));
    }
  }

  void check_coins() const {
    if (dimension() != 1 || std::ranges::min(frog_.jumps)[0] < 0) {
      refuse(kJumps, say::bad_coins());
    }
    if (frog_.start[0] < 0) {
      refuse(kFrom, messages::cli::number_too_small(0));
    }
  }

  /// The integer points of a region are those that unit steps reach in it.
  std::vector<Vector> points_of(const Region& region) const {
    const frog::Frog everywhere{frog::unit_steps(dimension()), Vector(dimension())};
    const frog::CountAnswer answer = frog::count(everywhere, region, call_.budget());
    if (!answer.points || *answer.points == 0) {
      refuse(kJumps, answer.points ? say::no_jumps_in_region() : say::endless_jumps());
    }
    if (*answer.points > to_int(frog::kMostListed)) {
      throw LimitReached(Limit::size, say::too_many_jumps(frog::kMostListed));
    }
    return frog::list_points(everywhere, region, answer, call_.budget());
  }

  Call& call_;
  FrogCommand command_;
  FrogQuestion question_;
  frog::Frog& frog_ = question_.frog;
  std::optional<std::size_t> listed_dimension_;
  std::size_t named_dimension_ = 1;
};

}  // namespace

void check_options(const Call& call, FrogCommand command) {
  if (!call.has(kJumps) && !call.has(kRegion)) {
    throw InputError(command == FrogCommand::gaps ? say::needs_coins() : say::needs_jumps());
  }
  if (command == FrogCommand::reach && !call.has(kTo) && !call.has(kClosed)) {
    throw InputError(say::needs_target());
  }
  for (const auto& [first, second] : kExclusive) {
    if (call.has(first) && call.has(second)) {
      throw InputError(say::exclusive(first.name, second.name));
    }
  }
}

Arguments with_values(Call& call, const Source& jumps, const rules::Constants& constants) {
  for (const auto& [name, value] : constants) {
    if (name.size() == 1 && name.find_first_of("xyzw") == 0) {
      throw InputError(say::constant_is_a_coordinate(name));
    }
  }
  Arguments arguments = call.arguments();
  for (const TextOption& option :
       std::initializer_list<TextOption>{kJumps, kRegion, kFrom, kTo, kStay, kAvoid, kValue, kExactly, kAtMost, kMod}) {
    if (call.has(option) && (option.is(kJumps) || !constants.empty())) {
      const Source source = option.is(kJumps) ? jumps : call.option_source(option);
      arguments.options[option.name] = option.is(kValue) || frog::is_region(source.text)
                                           ? with_bracketed_values(source.text, constants)
                                           : with_listed_values(source, constants, rules::Use::frog, call.budget());
    }
  }
  return arguments;
}

FrogQuestion read_frog_question(Call& call, FrogCommand command) { return QuestionReader(call, command).read(); }

}  // namespace jugada::commands
