#include <algorithm>
#include <map>
#include <ranges>
#include <set>

#include "explain_frog.hpp"
#include "explain_paths.hpp"
#include "jugada/core/number.hpp"
#include "jugada/core/text.hpp"
#include "jugada/messages/walk_explain.hpp"

namespace jugada::commands {
namespace {

namespace walks = messages::walk_explain;
using frog::number_text;
using frog::point_text;
using frog::Vector;
using Entry = frog::PathsAnswer::Entry;

constexpr std::size_t kMostTerms = 8;
constexpr std::size_t kMostGridWidth = 100;
constexpr std::size_t kMostListRows = 20;

std::string value_at(const std::vector<std::string>& arguments) { return "f(" + join(arguments, ", ") + ")"; }

/// Returns a text like `f(x, y) = f(x − 1, y) + f(x, y − 1)`.
std::string recurrence(const std::vector<Vector>& jumps, const frog::PathsQuestion& question,
                       const std::vector<std::string>& names) {
  std::vector<std::string> terms;
  for (const Vector& jump : jumps) {
    if (terms.size() == kMostTerms) {
      terms.emplace_back("…");
      break;
    }
    std::vector<std::string> arguments;
    arguments.reserve(names.size());
    for (const std::string& name : names) {
      arguments.push_back(frog::linear_text({1}, {name}, -jump[arguments.size()]));
    }
    const std::size_t copies = question.copies_of(terms.size());
    terms.push_back((copies == 1 ? "" : std::to_string(copies)) + value_at(arguments));
  }
  return value_at(names) + " = " + join(terms, " + ");
}

/// Lays out states with two coordinates as in the plane; or downwards, if the second is the clock.
std::optional<report::Table> as_grid(const std::vector<Entry>& entries, const std::vector<std::string>& names,
                                     bool has_clock) {
  std::set<Int> columns;
  std::map<Int, std::map<Int, Int>> rows;
  std::size_t width = 2;
  for (const auto& [state, walks] : entries) {
    columns.insert(state[0]);
    rows[state[1]][state[0]] = walks;
    width = std::max({width, walks.get_str().size(), state[0].get_str().size()});
  }
  if (columns.size() * (width + 3) > kMostGridWidth || rows.size() > frog::kMostTableRows) {
    return std::nullopt;
  }
  report::Table table{{verbatim(names[1] + " \\ " + names[0])}};
  std::ranges::for_each(columns, [&](const Int& x) { table.header.push_back(formula(number_text(x))); });
  for (const auto& [y, values] : rows) {
    std::vector<Message>& row = table.rows.emplace_back(1, formula(number_text(y)));
    for (const Int& x : columns) {
      row.push_back(values.contains(x) ? formula(values.at(x)) : Message());
    }
  }
  if (!has_clock) {
    std::ranges::reverse(table.rows);
  }
  return table;
}

/// Returns whether the table that it adds has every state.
bool add_table(report::Document& document, const frog::PathsAnswer& answer, const std::vector<std::string>& names,
               bool has_clock) {
  if (answer.table_is_whole && names.size() == 2) {
    if (const std::optional<report::Table> grid = as_grid(answer.table, names, has_clock)) {
      document.add(*grid);
      return true;
    }
  }
  std::vector<Entry> entries = answer.table;
  if (names.size() == 1 && entries.front().state < entries.back().state) {
    std::ranges::sort(entries, {}, &Entry::state);
  }
  const bool is_whole = answer.table_is_whole && entries.size() <= frog::kMostTableRows;
  entries.resize(is_whole ? entries.size() : std::min(entries.size(), kMostListRows));
  report::Table table{{formula(names.size() == 1 ? names.front() : "(" + join(names, ",") + ")"), formula("f")}};
  for (const auto& [state, walks] : entries) {
    table.rows.push_back({formula(point_text(state)), formula(walks)});
  }
  document.add(table);
  return is_whole;
}

/// Returns a sum like `1/8 + 3/32 = 7/32`, by number of jumps, if the table tells them and they are few.
std::string probability_sum(const PathsFindings& found, bool has_clock) {
  const std::optional<frog::JumpLimit>& limit = found.frog.limit;
  std::map<Int, Int> by_length;
  for (const auto& [state, walks] : found.answer.table) {
    if (has_clock && found.answer.table_is_whole && !found.question.modulus &&
        found.question.targets.contains({state.begin(), state.end() - 1}) &&
        (!limit || !limit->is_exact || state.back() == limit->jumps)) {
      by_length[state.back()] += walks;
    }
  }
  const Int moves = to_int(static_cast<std::int64_t>(found.question.moves(found.frog.jumps.size())));
  std::vector<std::string> terms;
  terms.reserve(by_length.size());
  for (const auto& [length, walks] : by_length) {
    terms.push_back(walks.get_str() + "/" + checked_power(moves, length).get_str());
  }
  const std::string sum = join(terms, " + ");
  const std::string value = found.answer.probability->get_str();
  return terms.empty() || terms.size() > frog::kMostTableRows || sum == value ? value : sum + " = " + value;
}

Message why_endless(const PathsFindings& found) {
  const frog::PathsAnswer& answer = found.answer;
  if (answer.loop.empty()) {
    return walks::endless_targets();
  }
  return walks::endless_loop(point_text(answer.loop_start), sum_text(found.frog.jumps, answer.loop));
}

Message conclusion(const PathsFindings& found, bool has_clock) {
  const frog::PathsQuestion& question = found.question;
  const std::optional<frog::JumpLimit>& limit = found.frog.limit;
  const Int& count = found.answer.count.value();
  const Message value = question.modulus ? walks::modular_value(count, *question.modulus) : formula(count);
  if (limit || (found.answer.fewest && has_clock)) {
    const std::string when = limit && !limit->is_exact ? "m ≤ " : "m = ";
    return walks::sum_on_time(when + (limit ? limit->jumps : found.answer.fewest)->get_str(), value);
  }
  if (question.targets.points.size() == 1) {
    return walks::value_at_target(point_text(question.targets.points.front()), value);
  }
  return (question.wants_fewest ? walks::sum_over_nearest : walks::sum_over_targets)(value);
}

}  // namespace

report::Document explain_paths(const PathsFindings& found) {
  const frog::PathsAnswer& answer = found.answer;
  const frog::PathsQuestion& question = found.question;
  const frog::Frog& frog = found.frog;
  report::Document document;
  if (!answer.count) {
    document.say(why_endless(found));
    return document;
  }
  if (answer.table.empty() && (question.wants_fewest ? !answer.fewest : *answer.count == 0 && !question.modulus)) {
    document.say(walks::no_walk());
    return document;
  }
  const bool has_clock = frog.limit || (question.wants_fewest &&
                                        (answer.table.empty() || answer.table.front().state.size() > frog.dimension()));
  const frog::Frog counted = has_clock ? frog::with_clock(frog, false) : frog;
  const std::vector<std::string> names = frog::variable_names(frog.dimension(), has_clock);
  const std::string state = value_at(names);
  const std::string start = point_text(counted.start);
  Message text = answer.fewest ? walks::fewest_is(*answer.fewest) : Message();
  if (question.is_unordered) {
    text = text + (has_clock ? walks::choices_in_time : walks::choices_to)(state) + walks::one_jump_at_a_time(start);
  } else {
    const auto meaning = question.wants_fewest ? walks::shortest_walks_to : walks::walks_to;
    text = text + (has_clock ? walks::walks_in_time : meaning)(state) +
           walks::last_jump(recurrence(counted.jumps, question, names), start) +
           (question.wants_fewest && !has_clock ? walks::only_previous_layer() : Message()) +
           (frog.has_walls() ? walks::zero_on_walls() : Message()) +
           (question.stops_at_first ? walks::targets_stop() : Message());
  }
  document.say(text + (question.copies.empty() ? Message() : walks::repeated_jumps()) +
               (question.modulus ? walks::modular_table(*question.modulus) : Message()));
  const bool is_whole = !answer.table.empty() && add_table(document, answer, names, has_clock);
  document.say((is_whole               ? Message()
                : answer.table.empty() ? walks::no_table()
                                       : walks::only_first_values()) +
               conclusion(found, has_clock));
  if (answer.probability) {
    document.say(walks::weigh_walks(question.moves(frog.jumps.size()), probability_sum(found, has_clock)));
  }
  return document;
}

}  // namespace jugada::commands
