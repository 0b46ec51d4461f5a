#include "frog/input.hpp"

#include <algorithm>

#include "jugada/core/text.hpp"
#include "jugada/frog/parse.hpp"
#include "jugada/messages/frog_command.hpp"

namespace jugada::commands {
namespace {

namespace say = messages::frog_command;
using frog::Region;
using frog::Vector;

class Reader {
 public:
  explicit Reader(Call& call) : call_(call) {}

  FrogQuestion read() {
    if (!call_.has("--jumps") && !call_.has("--region")) {
      throw InputError(say::needs_jumps());
    }
    const bool lists_jumps = call_.has("--jumps") && !is_region("--jumps");
    FrogQuestion question;
    frog::Problem& problem = question.problem;
    if (lists_jumps) {
      problem.jumps = parse("--jumps", frog::parse_jumps);
      dimension_ = problem.jumps.front().size();
    }
    if (call_.has("--from")) {
      problem.start = parse("--from", [this](std::string_view text) { return frog::parse_point(text, dimension_); });
      dimension_ = problem.start.size();
    }
    if (call_.has("--region")) {
      problem.region = region("--region", true);
    }
    const Region of_jumps = call_.has("--jumps") && !lists_jumps ? region("--jumps", false) : Region();
    const std::size_t dimension =
        dimension_.value_or(std::max({problem.region.dimension(), of_jumps.dimension(), std::size_t{1}}));
    problem.start.resize(dimension);
    if (call_.has("--mod")) {
      question.modulus = number("--mod", 1);
    }
    refuse_what_cannot_be_done(problem);
    if (!lists_jumps) {
      problem.jumps = call_.has("--jumps") ? points_of(of_jumps, dimension) : frog::unit_steps(dimension);
    }
    return question;
  }

 private:
  template <typename Parse>
  auto parse(std::string_view option, Parse function) const -> decltype(function("")) {
    return call_.option_source(option).read(function);
  }

  bool is_region(std::string_view option) const { return parse(option, frog::is_region); }

  Region region(std::string_view option, bool may_have_parameter) const {
    return parse(option, [&](std::string_view text) {
      Region found = frog::parse_region(text, dimension_);
      const frog::Expression* parameter = found.condition.find(frog::Expression::Kind::parameter);
      if (parameter != nullptr && (!may_have_parameter || call_.has("--mod") || call_.has("--list"))) {
        throw InputError(say::misplaced_parameter(), parameter->range);
      }
      return found;
    });
  }

  Int number(std::string_view option, int least) const {
    return parse(option, [least](std::string_view text) {
      Int value = frog::parse_number(text);
      if (value < least) {
        throw InputError(say::too_small(least), SourceRange::between(0, text.size()));
      }
      return value;
    });
  }

  void refuse_what_cannot_be_done(const frog::Problem& problem) const {
    if (call_.has("--exactly") && call_.has("--at-most")) {
      throw InputError(say::exclusive("--exactly", "--at-most"));
    }
    for (const std::string_view limit : {"--exactly", "--at-most"}) {
      if (call_.has(limit) && to_lower(trim(call_.value(limit))) != "n") {
        number(limit, 0);
      }
    }
    if (call_.has("--stay") && !region("--stay", false).contains(widened(problem.start))) {
      throw InputError(say::start_forbidden());
    }
    for (const std::string_view option : {"--exactly", "--at-most", "--stay", "--avoid"}) {
      if (call_.has(option)) {
        throw LimitReached(Limit::unsupported, say::option_unsupported(option));
      }
    }
  }

  static Vector widened(Vector point) {
    point.resize(frog::kMostDimensions);
    return point;
  }

  /// The integer points of a region are those that unit steps reach in it.
  std::vector<Vector> points_of(const Region& region, std::size_t dimension) const {
    const frog::Problem everything{frog::unit_steps(dimension), Vector(dimension), region};
    const frog::CountAnswer answer = frog::count(everything, call_.budget());
    if (!answer.points || *answer.points == 0) {
      const InputError error(answer.points ? say::no_jumps_in_region() : say::endless_jumps());
      throw Refusal(call_.option_source("--jumps").locate(error));
    }
    return frog::list_points(everything, answer, call_.budget());
  }

  Call& call_;
  std::optional<std::size_t> dimension_;  // Once a list of points has fixed it.
};

}  // namespace

FrogQuestion read_frog_question(Call& call) { return Reader(call).read(); }

}  // namespace jugada::commands
