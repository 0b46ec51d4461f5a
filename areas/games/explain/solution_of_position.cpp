/// Writes the arguments that are about one position: a mirror, values, a fixed length, or a list.

#include <algorithm>
#include <set>

#include "bit_columns.hpp"
#include "game_wording.hpp"
#include "jugada/core/text.hpp"
#include "jugada/messages/game_solutions.hpp"
#include "term_wording.hpp"
#include "written_argument.hpp"

namespace jugada::commands {
namespace {

namespace write = messages::game_solutions;
using games::Position;
using patterns::ByValues;
using Source = ByValues::Source;

report::Table value_table(const ByValues& facts, const games::Rules& rules) {
  report::Table table{.header = {write::heading_heap(), write::heading_options(), write::heading_value()},
                      .text_columns = 2};
  for (const ByValues::Row& row : facts.rows) {
    std::vector<Message> options;
    for (std::size_t at = 0; at < row.options.size(); ++at) {
      options.push_back(write::option_and_value(position_text(rules, row.options[at]), row.option_values[at]));
    }
    table.rows.push_back({position_text(rules, {row.heap}),
                          options.empty() ? verbatim("–") : joined_by(options, write::semicolon), verbatim(row.value)});
  }
  return table;
}

/// Defines the values, and says why they have the two properties that Nim needs.
void add_values(report::Document& body, const ByValues& facts, const games::Rules& rules, bool splits) {
  if (facts.source == Source::steps || facts.source == Source::remainder) {
    body.say(facts.source == Source::steps
                 ? write::steps_are_rows()
                 : write::value_is_remainder(digits_of(*facts.amounts.hull().high + 1), choice_of(facts.amounts)));
    return;
  }
  body.say(write::value_is_least_missing() + (splits ? write::value_of_several() : Message()) +
           write::so_values_change());
  if (facts.source == Source::table) {
    body.add(value_table(facts, rules));
    return;
  }
  std::vector<std::string> values;
  std::ranges::for_each(facts.first_values, [&](int value) { values.push_back(std::to_string(value)); });
  const auto window = static_cast<std::size_t>(facts.amounts.hull().high->word());
  body.say(write::values_repeat(values.size() - 1, join(values, ", "), window, facts.period,
                                values.size() - window - facts.period));
}

}  // namespace

Message order_text(const games::Rules& rules, const Position& position, const games::Move& move) {
  const Message from = position_text(rules, {position[move.heap]});
  const Message to = position_text(rules, move.to);
  Int taken = position[move.heap][0];
  std::ranges::for_each(move.to, [&](const games::Heap& part) { taken -= part[0]; });
  if (!rules.has_tuples() && move.to.size() == 2 && taken >= 0 && move.to[0][0] > 0) {
    const Message parts = all_of({position_text(rules, {move.to[0]}), position_text(rules, {move.to[1]})});
    return taken == 0 ? write::cut_heap(from, parts) : write::take_and_cut(abbreviated(taken), from, parts);
  }
  if (!rules.has_tuples() && move.to.size() == 1 && taken > 0) {
    return position.size() == 1 ? write::take_to_leave(abbreviated(taken), to)
                                : write::take_from_heap(abbreviated(taken), from);
  }
  return position.size() == 1 ? write::go_from_to(from, to) : write::change_heap(from, to);
}

std::optional<WrittenArgument> write_whole_bar(const games::Rules& rules, const Position& position) {
  const games::Heap& rows = position[0];
  if (rules.name != "chomp" || position.size() != 1 || rows.front() != rows.back() ||
      rows[0] * exactly(rows.size()) < 2) {
    return std::nullopt;
  }
  if (rows[0] == exactly(rows.size()) && rows.size() > 1) {
    WrittenArgument text{write::leave_an_l(), write::copy_on_the_other_arm()};
    text.body.say(write::l_argument(rows.size() - 1) + write::you_can_always_reply());
    return text;
  }
  if (rows.size() == 2) {
    WrittenArgument text{write::eat_the_far_corner(), write::keep_one_more()};
    text.body.say(write::two_rows_argument() + write::you_can_always_reply());
    return text;
  }
  WrittenArgument text{.plan = write::could_steal()};
  text.body.say(write::stealing_argument());
  return text;
}

WrittenArgument write_mirror(const patterns::ByMirror& facts, const games::Rules& rules, const Position& position) {
  WrittenArgument text{facts.first ? order_text(rules, position, *facts.first) : Message(), write::copy_each_move()};
  text.body.say(
      (facts.has_idle_heaps ? write::heaps_pair_up_but_idle : write::heaps_pair_up)(position_text(rules, facts.left)) +
      write::mirror_argument() + write::you_can_always_reply());
  return text;
}

WrittenArgument write_values(const ByValues& facts, const games::Rules& rules, const Position& position,
                             const games::Solution& solution, Budget& budget) {
  const std::optional<games::Move> move =
      solution.winning_moves.empty() ? std::nullopt : std::optional(solution.winning_moves[0]);
  const bool splits = std::ranges::any_of(facts.rows, [](const ByValues::Row& row) {
    return std::ranges::any_of(row.options, [](const Position& to) { return to.size() != 1; });
  });
  const bool is_steps = facts.source == Source::steps;
  WrittenArgument text{move ? order_text(rules, position, *move) : Message()};
  add_values(text.body, facts, rules, splits);
  std::vector<Int> values = solution.heap_values;
  if (is_steps) {
    const games::Heap& left = move ? move->to[0] : position[0];
    values.clear();
    for (std::size_t step = 1; step < left.size(); step += 2) {
      values.push_back(left[step]);
    }
  } else if (move) {
    values[move->heap] ^= solution.grundy;
  }
  std::vector<Message> items(values.size());
  std::ranges::transform(values, items.begin(), [](const Int& value) { return verbatim(abbreviated(value)); });
  const Message left = position_text(rules, move ? after(position, *move) : position);
  const Message ends = is_steps                        ? write::steps_end()
                       : facts.source == Source::table ? write::rows_end()
                                                       : write::tokens_fall();
  if (values.size() == 2 && !splits && !is_steps) {
    text.plan = facts.source == Source::remainder
                    ? write::leave_equal_remainders(digits_of(*facts.amounts.hull().high + 1))
                    : write::leave_equal_values();
    text.body.say(write::both_are_worth(left, items[0]) + write::equal_values_argument());
  } else {
    text.plan = write::leave_even_value_columns();
    const games::BinaryColumns columns{values, games::analyze_nim(values, games::Play::normal, budget).column_sums};
    text.is_proof = values.size() <= kMostRowsByHand && !Columns(columns.sums).is_cut();
    const Message joined = move && move->to.size() > 1 && values.size() > 1
                               ? write::move_joins_values(position_text(rules, move->to), values[move->heap])
                               : Message();
    text.body.say(joined +
                  (values.size() == 1 ? write::worth_nothing(left) : write::rival_gets_values(left, all_of(items))));
    if (values.size() > 1) {
      text.body.add(binary_listing(columns, budget));
    }
    text.body.say(write::value_columns_no_escape());
    text.body.say(write::value_columns_reply());
  }
  text.body.say(ends + write::you_can_always_reply());
  return text;
}

std::optional<WrittenArgument> write_cuts(const Position& position, games::Play play) {
  Int pieces = 0;
  std::vector<std::string> products;
  for (const games::Heap& heap : position) {
    std::vector<std::string> factors(heap.size());
    std::ranges::transform(heap, factors.begin(), abbreviated);
    products.push_back(join(factors, "·"));
    Int product = 1;
    std::ranges::for_each(heap, [&](const Int& number) { product *= number; });
    if (product == 0) {
      return std::nullopt;
    }
    pieces += product;
  }
  const Int moves = pieces - exactly(position.size());
  const std::string sum = join(products, " + ");
  WrittenArgument text{.plan = write::however_they_play(abbreviated(moves)),
                       .is_proof = position.size() <= kMostRowsByHand};
  text.body.say((position[0].size() == 1 ? write::cuts_of_heaps : write::cuts_of_bars)(
                    formula(shortened(sum, 400) + (sum == abbreviated(pieces) ? "" : " = " + abbreviated(pieces)))) +
                write::cuts_count(formula(abbreviated(pieces) + " − " + std::to_string(position.size()) + " = " +
                                          abbreviated(moves))) +
                (moves % 2 == 1 ? write::odd_length() : write::even_length()) +
                (play == games::Play::misere ? write::last_move_loses() : write::last_move_wins()));
  return text;
}

std::optional<WrittenArgument> write_wythoff(const games::Rules& rules, const Position& position,
                                             const games::Solution& solution) {
  constexpr int kLargestListed = 40;
  const Position left = solution.winning_moves.empty() ? position : solution.winning_moves[0].to;
  const Int last = std::min(left[0][0], left[0][1]);
  if (last > kLargestListed || last == 0) {
    return std::nullopt;
  }
  std::set<int> used;
  std::vector<std::string> pairs;
  for (int small = 0; small <= last; ++small) {
    if (!used.contains(small)) {
      const int large = small + static_cast<int>(pairs.size());
      used.insert(large);
      pairs.push_back("(" + std::to_string(small) + ", " + std::to_string(large) + ")");
    }
  }
  WrittenArgument text{
      solution.winning_moves.empty() ? Message() : order_text(rules, position, solution.winning_moves[0]),
      write::leave_a_listed_pair(join(pairs, ", "))};
  text.body.say(write::wythoff_no_escape());
  text.body.say(write::wythoff_reply(last));
  text.body.say(write::tokens_fall() + write::you_can_always_reply());
  return text;
}

WrittenArgument write_strategy(const patterns::ByStrategy& facts, bool mover_wins, const rules::Rule& rule) {
  const auto text_of = [](const games::Situation& situation) { return heaps_text(situation.heaps, false); };
  const Message first_move = mover_wins ? write::leave(text_of(facts.rows[0].given)) : Message();
  if (facts.rows[0].answers.empty()) {
    WrittenArgument text{first_move};
    text.body.say(rule.endings.empty() ? write::rival_is_stuck() : write::rival_has_lost());
    return text;
  }
  std::vector<Message> given_positions;
  std::ranges::for_each(facts.rows,
                        [&](const patterns::ByStrategy::Row& row) { given_positions.push_back(text_of(row.given)); });
  // No reply goes back to the first row. Without a later one, the rival's own move ends the game.
  given_positions.erase(given_positions.begin());
  WrittenArgument text{first_move, given_positions.empty() ? write::wait_for_the_rival()
                                                           : write::leave_one_of_these(any_of(given_positions))};
  report::Paragraph list{{write::list_of_answers()}};
  for (const auto& [given, answers] : facts.rows) {
    std::vector<Message> parts;
    parts.reserve(answers.size());
    for (const auto& [after_move, after_reply] : answers) {
      parts.push_back(after_reply ? write::if_leaves_you_leave(text_of(after_move), text_of(*after_reply))
                                  : (rule.endings.empty() ? write::if_leaves_you_are_stuck
                                                          : write::if_leaves_you_have_won)(text_of(after_move)));
    }
    list.lines.push_back(
        parts.empty() ? (rule.endings.empty() ? write::with_this_is_stuck : write::with_this_has_lost)(text_of(given))
                      : write::from_this(text_of(given), joined_by(parts, write::semicolon)));
  }
  text.body.add(list);
  text.body.say(write::list_goes_down());
  return text;
}

}  // namespace jugada::commands
