#include "question_text.hpp"

#include <algorithm>

#include "frog_options.hpp"
#include "jugada/core/text.hpp"
#include "jugada/frog/notation.hpp"
#include "jugada/frog/parse.hpp"
#include "jugada/messages/core.hpp"
#include "jugada/messages/frog_command.hpp"

namespace jugada::commands {
namespace {

namespace say = messages::frog_command;

constexpr std::size_t kMostPointsRead = 12;

Message point_as_read(const frog::Vector& point) { return formula(shortened(frog::point_text(point))); }

/// Returns the first points and the last. `copies` is empty, or says how many times each one counts.
std::vector<Message> points_as_read(const std::vector<frog::Vector>& points, const std::vector<std::size_t>& copies) {
  std::vector<Message> items;
  for (std::size_t index = 0; index < points.size(); ++index) {
    if (index + 1 == kMostPointsRead && points.size() > kMostPointsRead) {
      items.push_back(verbatim("…"));
      index = points.size() - 1;
    }
    const Message point = point_as_read(points[index]);
    items.push_back(copies.empty() || copies[index] == 1 ? point : say::so_many_times(point, copies[index]));
  }
  if (points.size() > kMostPointsRead) {
    items.back() = say::so_many_in_all(items.back(), points.size());
  }
  return items;
}

class QuestionWriter {
 public:
  QuestionWriter(const Call& call, const FrogQuestion& question) : call_(call), question_(question) {}

  Message write(FrogCommand command) const {
    if (command == FrogCommand::gaps) {
      return say::asks_gaps(jumps(false), frog_.start[0] == 0 ? Message() : say::starting_at(start()));
    }
    if (command == FrogCommand::reach) {
      return say::asks_reach(places(frog_option::kTo, question_.targets, any_of), rules(false));
    }
    if (command == FrogCommand::paths) {
      return walks();
    }
    const Message where = call_.has(frog_option::kRegion) ? say::that_satisfy(region(frog_option::kRegion)) : Message();
    const bool only_counts = !call_.has(frog_option::kJumps) && !frog_.limit && !frog_.has_walls();
    return only_counts ? say::asks_points(variables(), region(frog_option::kRegion), modulus())
                       : say::asks_count(where, rules(false));
  }

 private:
  Message region(const TextOption& option) const {
    return frog::region_as_read(call_.option_source(option).text, frog_.dimension());
  }
  Message start() const { return point_as_read(frog_.start); }
  Message modulus() const {
    const auto words = call_.has(frog_option::kProbability) ? say::walks_in_modulus : say::in_modulus;
    return question_.modulus ? words(shortened(question_.modulus->get_str())) : Message();
  }

  Message variables() const {
    const std::string names = join(frog::variable_names(frog_.dimension(), false), ",");
    return formula(frog_.dimension() == 1 ? names : "(" + names + ")");
  }

  Message places(const TextOption& option, const frog::Places& given,
                 Message (*list)(const std::vector<Message>&)) const {
    if (!call_.has(option)) {
      return say::any_point();
    }
    return given.region ? say::points_with(region(option)) : list(points_as_read(given.points, {}));
  }

  Message jumps(bool counts_copies) const {
    return all_of(points_as_read(frog_.jumps, counts_copies ? question_.copies : std::vector<std::size_t>()));
  }

  Message limit() const {
    if (!frog_.limit) {
      return call_.has(frog_option::kFewest) ? say::in_fewest() : Message();
    }
    const std::string count = frog_.limit->jumps ? shortened(frog_.limit->jumps->get_str()) : "n";
    return frog_.limit->is_exact ? say::in_exactly(count) : say::in_at_most(count);
  }

  Message rules(bool counts_copies) const {
    return say::frog_rules(
        start(), jumps(counts_copies), limit(), frog_.stay ? say::staying_in(region(frog_option::kStay)) : Message(),
        call_.has(frog_option::kAvoid) ? say::avoiding(places(frog_option::kAvoid, frog_.avoid, all_of)) : Message(),
        modulus());
  }

  Message walks() const {
    const Message targets = places(frog_option::kTo, question_.targets, any_of);
    if (call_.has(frog_option::kProbability)) {
      return (stops_at_first(call_) ? say::asks_first_chance : say::asks_chance)(targets, rules(true));
    }
    if (call_.has(frog_option::kUnordered)) {
      return say::asks_choices(targets, rules(true));
    }
    return (call_.has(frog_option::kFirst) ? say::asks_first_walks : say::asks_walks)(targets, rules(true));
  }

  const Call& call_;
  const FrogQuestion& question_;
  const frog::Frog& frog_ = question_.frog;
};

}  // namespace

report::Document open_with_question(const Call& call, FrogCommand command, const FrogQuestion& question) {
  report::Document document;
  document.say(messages::core::question(QuestionWriter(call, question).write(command)));
  return document;
}

}  // namespace jugada::commands
