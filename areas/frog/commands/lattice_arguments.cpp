#include "lattice_arguments.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "jugada/core/text.hpp"
#include "jugada/frog/notation.hpp"
#include "jugada/frog/parse.hpp"

namespace jugada::commands {
namespace {

using namespace frog_option;
using rules::Op;

struct NoRegion : std::exception {};

/// Writes a test in the notation of regions.
class RegionWriter {
 public:
  RegionWriter(const rules::Rule& rule, const WalkQuestion& question, std::size_t dimension)
      : axes_(frog::variable_names(dimension, false)) {
    for (std::size_t axis = 0; axis < dimension && rule.head.size() == dimension; ++axis) {
      names_[rule.head_slot(axis)] = axes_[axis];
    }
    if (question.parameter) {
      names_[*question.parameter] = "n";
    }
  }

  std::string write(const rules::Expression& expression) const {
    const std::vector<rules::Expression>& parts = expression.operands;
    const Op op = expression.op;
    if (expression.value && expression.value->is(rules::Kind::number)) {
      return "(" + expression.value->exact().get_str() + ")";
    }
    if (op == Op::variable && names_.contains(expression.slot)) {
      return names_.at(expression.slot);
    }
    if (op == Op::item && parts[0].op == Op::variable && parts[0].slot == rules::kPosition && axes_.size() > 1 &&
        parts[1].value && parts[1].value->is_word() && parts[1].value->word() >= 1 &&
        parts[1].value->word() <= std::ssize(axes_)) {
      return axes_[static_cast<std::size_t>(parts[1].value->word() - 1)];
    }
    if (op == Op::is_even || op == Op::is_odd) {
      return "((" + write(parts[0]) + " % 2) = " + (op == Op::is_odd ? "1)" : "0)");
    }
    if (op == Op::member && parts[1].op == Op::span && parts[0].op == Op::variable) {
      return "(" + write(parts[1].operands[0]) + " <= " + write(parts[0]) + " <= " + write(parts[1].operands[1]) + ")";
    }
    struct Form {
      std::string_view before;
      std::string_view between;
      std::string_view after = ")";
    };
    // clang-format off
    const std::map<Op, Form> forms = {
        {Op::add, {"(", " + "}}, {Op::subtract, {"(", " - "}}, {Op::multiply, {"(", " * "}}, {Op::divide, {"(", " / "}},
        {Op::remainder, {"(", " % "}}, {Op::power, {"(", "^"}}, {Op::opposite, {"(-", ""}}, {Op::size, {"abs(", ""}},
        {Op::absolute, {"abs(", ""}}, {Op::floor, {"⌊", "", "⌋"}}, {Op::ceiling, {"⌈", "", "⌉"}},
        {Op::minimum, {"min(", ", "}}, {Op::maximum, {"max(", ", "}}, {Op::negation, {"(not ", ""}},
        {Op::conjunction, {"(", " and "}}, {Op::disjunction, {"(", " or "}}, {Op::equal, {"(", " = "}},
        {Op::unequal, {"(", " != "}}, {Op::less, {"(", " < "}}, {Op::less_equal, {"(", " <= "}},
        {Op::greater, {"(", " > "}}, {Op::greater_equal, {"(", " >= "}}};
    // clang-format on
    if (!forms.contains(op)) {
      throw NoRegion();
    }
    std::vector<std::string> texts(parts.size());
    std::ranges::transform(parts, texts.begin(), [this](const rules::Expression& part) { return write(part); });
    return std::string(forms.at(op).before).append(join(texts, forms.at(op).between)).append(forms.at(op).after);
  }

 private:
  std::vector<std::string> axes_;
  std::map<rules::Slot, std::string> names_;
};

std::string listed_point(const frog::Vector& point) {
  std::vector<std::string> numbers(point.size());
  std::ranges::transform(point, numbers.begin(), [](const Int& number) { return number.get_str(); });
  return "(" + join(numbers, ",") + ") ";
}

std::string places_text(const WalkPlaces& places, bool may_list, const RegionWriter& writer, std::size_t dimension) {
  if (places.listed.empty() || !may_list) {
    std::string text = writer.write(*places.test);
    frog::parse_region(text, dimension);
    return text;
  }
  std::string text;
  for (const rules::Value& position : places.listed) {
    const std::optional<frog::Vector> point = frog::as_point(position);
    text += point && point->size() == dimension ? listed_point(*point) : throw NoRegion();
  }
  return text;
}

/// A list says a weight by repeating its jump, and cannot say unequal probabilities.
std::string jumps_text(const std::vector<frog::WeightedJump>& jumps, bool has_probabilities, bool counts_walks) {
  constexpr Word kMostCopies = 100;
  Rational total;
  std::string text;
  for (const auto& [jump, weight] : jumps) {
    total += weight.exact();
    const bool is_copied = counts_walks && !has_probabilities;
    if (is_copied ? weight > rules::Value(kMostCopies) : counts_walks && weight != jumps[0].weight) {
      throw NoRegion();
    }
    text += repeat(listed_point(jump), is_copied ? static_cast<std::size_t>(weight.word()) : 1);
  }
  return has_probabilities && total != 1 ? throw NoRegion() : text;
}

}  // namespace

std::optional<LatticeArguments> as_lattice_arguments(Call& call, FrogCommand command, const rules::Rule& rule,
                                                     const WalkQuestion& question) try {
  const std::optional<std::vector<frog::WeightedJump>> jumps =
      question.starts.size() == 1 ? frog::constant_jumps(rule, question.starts[0], call.budget()) : std::nullopt;
  if (!jumps) {
    return std::nullopt;
  }
  const frog::Vector start = *frog::as_point(question.starts[0]);
  LatticeArguments found{call.arguments()};
  std::map<std::string_view, std::string>& options = found.arguments.options;
  options[kJumps.name] = jumps_text(*jumps, rule.has_probabilities, command == FrogCommand::paths);
  options[kFrom.name] = listed_point(start);
  const RegionWriter writer(rule, question, start.size());
  for (const auto& [option, places] : {std::pair{kRegion, &question.targets},
                                       {kTo, &question.targets},
                                       {kStay, &question.stay},
                                       {kAvoid, &question.avoid}}) {
    if (call.has(option)) {
      options[option.name] = places_text(*places, option.is(kTo) || option.is(kAvoid), writer, start.size());
    }
  }
  std::set<frog::Vector> different;
  std::ranges::for_each(*jumps, [&](const frog::WeightedJump& jump) { different.insert(jump.jump); });
  found.repeats_a_move = different.size() < jumps->size();
  return found;
} catch (const NoRegion&) {
  return std::nullopt;
} catch (const InputError&) {
  return std::nullopt;
}

}  // namespace jugada::commands
