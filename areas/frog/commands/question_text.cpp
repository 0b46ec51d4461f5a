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
      return walks_as_read(call_, places(frog_option::kTo, question_.targets, any_of), rules(true));
    }
    const Message where = call_.has(frog_option::kRegion) ? say::that_satisfy(region(frog_option::kRegion)) : Message();
    const bool only_counts = !call_.has(frog_option::kJumps) && !frog_.limit && !frog_.has_walls();
    return only_counts ? say::asks_points(variables(), region(frog_option::kRegion), modulus())
                       : say::asks_count(where, rules(false));
  }

  Message region(const TextOption& option) const {
    return frog::region_as_read(call_.option_source(option).text, frog_.dimension());
  }
  Message start() const { return point_as_read(frog_.start); }
  Message modulus() const { return modulus_as_read(call_, question_.modulus); }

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

  Message rules(bool counts_copies) const {
    return say::frog_rules(
        start(), jumps(counts_copies), limit_as_read(call_, frog_.limit),
        frog_.stay ? say::staying_in(region(frog_option::kStay)) : Message(),
        call_.has(frog_option::kAvoid) ? say::avoiding(places(frog_option::kAvoid, frog_.avoid, all_of)) : Message(),
        modulus());
  }

 private:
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

Message jumps_as_read(const Call& call, const FrogQuestion& question, bool counts_copies) {
  return QuestionWriter(call, question).jumps(counts_copies);
}

Message places_as_read(const Call& call, const FrogQuestion& question, const TextOption& option) {
  const QuestionWriter writer(call, question);
  return option.is(frog_option::kTo)      ? writer.places(option, question.targets, any_of)
         : option.is(frog_option::kAvoid) ? writer.places(option, question.frog.avoid, all_of)
                                          : writer.region(option);
}

Message limit_as_read(const Call& call, const std::optional<frog::JumpLimit>& limit) {
  if (!limit) {
    return call.has(frog_option::kFewest) ? say::in_fewest()
           : call.has(frog_option::kMost) ? say::in_most()
                                          : Message();
  }
  const std::string count = limit->jumps ? shortened(limit->jumps->get_str()) : "n";
  return limit->is_exact ? say::in_exactly(count) : say::in_at_most(count);
}

Message modulus_as_read(const Call& call, const std::optional<Int>& modulus) {
  const auto words = call.has(frog_option::kProbability) ? say::walks_in_modulus : say::in_modulus;
  return modulus ? words(shortened(modulus->get_str())) : Message();
}

Message walks_as_read(const Call& call, const Message& targets, const Message& rules) {
  if (call.has(frog_option::kProbability)) {
    return (stops_at_first(call) ? say::asks_first_chance : say::asks_chance)(targets, rules);
  }
  if (call.has(frog_option::kUnordered)) {
    return say::asks_choices(targets, rules);
  }
  return (call.has(frog_option::kFirst) ? say::asks_first_walks : say::asks_walks)(targets, rules);
}

Message count_in_brief(const std::optional<Int>& count, const std::optional<Int>& modulus) {
  return count ? verbatim(modulus ? floor_mod(*count, *modulus) : *count) : verbatim("∞");
}

std::vector<std::pair<Message, Message>> walks_in_brief(const Call& call, const std::optional<Int>& count,
                                                        const std::optional<Int>& length,
                                                        const std::optional<Rational>& probability) {
  std::vector<std::pair<Message, Message>> figures = {{say::heading_walks(), count_in_brief(count)}};
  if (call.has(frog_option::kFewest) || call.has(frog_option::kMost)) {
    figures.emplace_back(say::heading_jumps(), length ? verbatim(*length) : verbatim("–"));
  }
  if (call.has(frog_option::kProbability)) {
    figures.emplace_back(say::heading_probability(), verbatim(probability ? probability->get_str() : "–"));
  }
  return figures;
}

std::vector<std::pair<Message, Message>> route_in_brief(const Call& call, bool exists, const Int& jumps,
                                                        const Rational& cost) {
  std::vector<std::pair<Message, Message>> figures = {{say::heading_reaches(), exists ? say::yes() : say::no()}};
  if (call.has(frog_option::kFewest)) {
    figures.emplace_back(say::heading_jumps(), verbatim(exists ? jumps.get_str() : "–"));
  }
  if (call.has(frog_option::kCost)) {
    figures.emplace_back(say::heading_cost(), verbatim(exists ? cost.get_str() : "–"));
  }
  return figures;
}

}  // namespace jugada::commands
