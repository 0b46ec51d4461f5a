#include "frog_input.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "jugada/core/text.hpp"
#include "jugada/frog/count.hpp"
#include "jugada/frog/notation.hpp"
#include "jugada/frog/parse.hpp"
#include "jugada/messages/frog_command.hpp"

namespace jugada::commands {
namespace {

namespace say = messages::frog_command;
using frog::Region;
using frog::Vector;

constexpr auto kExclusive = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"--exactly", "--at-most"},
    {"--fewest", "--exactly"},
    {"--fewest", "--at-most"},
    {"--unordered", "--stay"},
    {"--unordered", "--avoid"},
    {"--unordered", "--first"},
    {"--unordered", "--probability"},
});

class Reader {
 public:
  Reader(Call& call, FrogCommand command) : call_(call), command_(command) {}

  FrogQuestion read() && {
    check_options();
    read_lists();
    frog_.start.resize(dimension());
    read_regions();
    read_numbers();
    check_start();
    if (frog_.jumps.empty()) {
      frog_.jumps = call_.has("--jumps") ? points_of(region("--jumps")) : frog::unit_steps(dimension());
    }
    if (command_ == FrogCommand::gaps) {
      check_coins();
    }
    return std::move(question_);
  }

 private:
  template <typename Parse>
  auto parse(std::string_view option, Parse function) const -> decltype(function("")) {
    return call_.option_source(option).read(function);
  }

  /// Points at the whole value.
  [[noreturn]] void refuse(std::string_view option, const Message& cause) const {
    const Source source = call_.option_source(option);
    throw Refusal(source.locate(InputError(cause, SourceRange::between(0, source.text.size()))));
  }

  bool has_region(std::string_view option) const {
    const bool is_one_point = option == "--to" && command_ == FrogCommand::reach;
    return call_.has(option) &&
           (option == "--region" || option == "--stay" || (!is_one_point && parse(option, frog::is_region)));
  }
  bool has_list(std::string_view option) const { return call_.has(option) && !has_region(option); }
  std::size_t dimension() const { return listed_dimension_.value_or(named_dimension_); }
  bool allows_formula() const { return command_ == FrogCommand::count && !call_.has("--mod") && !call_.has("--list"); }

  void check_options() const {
    if (!call_.has("--jumps") && !call_.has("--region")) {
      throw InputError(command_ == FrogCommand::gaps ? say::needs_coins() : say::needs_jumps());
    }
    if (command_ == FrogCommand::reach && !call_.has("--to")) {
      throw InputError(say::needs_target());
    }
    for (const auto& [first, second] : kExclusive) {
      if (call_.has(first) && call_.has(second)) {
        throw InputError(say::exclusive(first, second));
      }
    }
  }

  /// The first list fixes the dimension. If there is none, the highest variable of the regions does.
  void read_lists() {
    if (has_list("--jumps")) {
      frog_.jumps = parse("--jumps", frog::parse_jumps);
      listed_dimension_ = frog_.jumps.front().size();
      if (parse("--jumps", frog::repeats_a_jump)) {
        question_.copies = parse("--jumps", frog::parse_copies);
      }
    }
    for (const std::string_view option : {"--jumps", "--region", "--to", "--stay", "--avoid"}) {
      named_dimension_ = std::max(named_dimension_, has_region(option) ? region(option).dimension() : 0);
    }
    if (call_.has("--from")) {
      frog_.start = point("--from");
    }
    if (has_list("--to")) {
      question_.targets = {.points =
                               command_ == FrogCommand::reach ? std::vector<Vector>{point("--to")} : points("--to")};
    }
    if (has_list("--avoid")) {
      frog_.avoid = {.points = points("--avoid")};
    }
  }

  Vector point(std::string_view option) {
    Vector found = parse(option, [&](std::string_view text) { return frog::parse_point(text, listed_dimension_); });
    listed_dimension_ = found.size();
    return found;
  }

  std::vector<Vector> points(std::string_view option) {
    std::vector<Vector> found = parse(option, [&](std::string_view text) {
      const bool is_bare = text.find_first_of("([;") == std::string_view::npos;
      return frog::parse_points(text, is_bare ? std::optional(dimension()) : listed_dimension_);
    });
    listed_dimension_ = found.front().size();
    return found;
  }

  Region region(std::string_view option) const {
    return parse(option, [&](std::string_view text) {
      Region found = frog::parse_region(text, listed_dimension_);
      if (const frog::Expression* parameter = found.condition.find(frog::Expression::Kind::parameter)) {
        if (option != "--region" || !allows_formula()) {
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
    if (has_region("--jumps")) {
      region("--jumps");
    }
    if (has_region("--region")) {
      question_.region = region("--region");
    }
    if (has_region("--to")) {
      question_.targets = {.region = region("--to")};
    }
    if (has_region("--stay")) {
      frog_.stay = region("--stay");
    }
    if (has_region("--avoid")) {
      frog_.avoid = {.region = region("--avoid")};
    }
  }

  Int number(std::string_view option, int least) const {
    Int value = parse(option, frog::parse_number);
    if (value < least) {
      refuse(option, say::too_small(least));
    }
    return value;
  }

  void read_numbers() {
    if (call_.has("--mod")) {
      question_.modulus = number("--mod", 1);
    }
    for (const std::string_view option : {"--exactly", "--at-most"}) {
      if (!call_.has(option)) {
        continue;
      }
      const bool is_letter = parse(option, frog::is_parameter);
      if (is_letter && !allows_formula()) {
        refuse(option, say::misplaced_parameter());
      }
      frog_.limit = {option == "--exactly", is_letter ? std::nullopt : std::optional(number(option, 0))};
    }
  }

  void check_start() const {
    const std::string start = shortened(frog::point_text(frog_.start));
    if (frog_.stay && !frog_.stay->contains(frog_.start)) {
      refuse("--stay", say::start_outside(start));
    }
    if (frog_.avoid.contains(frog_.start)) {
      refuse("--avoid", say::start_avoided(start));
    }
  }

  void check_coins() const {
    if (dimension() != 1 || std::ranges::min(frog_.jumps)[0] < 0) {
      refuse("--jumps", say::bad_coins());
    }
    if (frog_.start[0] < 0) {
      refuse("--from", say::too_small(0));
    }
  }

  /// The integer points of a region are those that unit steps reach in it.
  std::vector<Vector> points_of(const Region& region) const {
    const frog::Frog everywhere{frog::unit_steps(dimension()), Vector(dimension())};
    const frog::CountAnswer answer = frog::count(everywhere, region, call_.budget());
    if (!answer.points || *answer.points == 0) {
      refuse("--jumps", answer.points ? say::no_jumps_in_region() : say::endless_jumps());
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

FrogQuestion read_frog_question(Call& call, FrogCommand command) { return Reader(call, command).read(); }

}  // namespace jugada::commands
