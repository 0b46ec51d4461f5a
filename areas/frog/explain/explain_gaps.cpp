#include <algorithm>

#include "explain_frog.hpp"
#include "jugada/messages/frog_explain.hpp"

namespace jugada::commands {
namespace {

namespace tell = messages::frog_explain;

report::Table class_table(const GapsFindings& found) {
  std::vector<frog::Vector> coins;
  std::ranges::for_each(found.answer.coins, [&](const Int& coin) { coins.push_back({coin}); });
  report::Table table{{tell::column_residue(), tell::column_least_amount(), tell::column_gaps()}};
  for (const frog::Combination& way : found.least_payments) {
    Int least;
    std::ranges::for_each(way, [&](const auto& term) { least += term.second * coins[term.first][0]; });
    const bool is_plain = lattice::total_of(way) <= 1;
    table.rows.push_back({formula(table.rows.size()),
                          formula(least.get_str() + (is_plain ? "" : " = " + sum_text(coins, way))),
                          formula(Int(least / coins[0][0]))});
  }
  return table;
}

Message describe_classes(const frog::GapsAnswer& answer) {
  const std::vector<Int>& coins = answer.coins;
  if (!answer.shape) {
    return tell::classes_by_rounds(coins.front());
  }
  if (coins.size() == 2) {
    return tell::classes_of_two(coins[0], coins[1], Int(coins[0] - 1));
  }
  const auto& [width, height, notch] = *answer.shape;
  const std::string amounts = frog::linear_text({coins[1], coins[2]}, {"i", "k"});
  const Message box = tell::classes_of_three(amounts, width, height);
  const auto swap = [&](const Int& amount, const Int& i, const Int& k) {
    const Int first = (amount - i * coins[1] - k * coins[2]) / coins[0];
    lattice::Combination way{{0, first}, {1, i}, {2, k}};
    std::erase_if(way, [](const auto& term) { return term.second == 0; });
    return sum_text({{coins[0]}, {coins[1]}, {coins[2]}}, way);
  };
  const auto times = [&](const Int& count, std::size_t coin) { return count.get_str() + "·" + coins[coin].get_str(); };
  std::vector<std::string> swaps{times(width, 1) + " = " + swap(width * coins[1], 0, height - notch[1]),
                                 times(height, 2) + " = " + swap(height * coins[2], width - notch[0], 0)};
  const bool has_notch = notch[0] < width && notch[1] < height;
  if (has_notch) {
    swaps.push_back(times(notch[0], 1) + " + " + times(notch[1], 2) + " = " +
                    swap(notch[0] * coins[1] + notch[1] * coins[2], 0, 0));
  }
  return tell::swaps(listed(swaps)) + box + (has_notch ? tell::notch(notch[0], notch[1]) : Message()) +
         tell::one_for_each_class(coins[0]);
}

}  // namespace

report::Document explain_gaps(const GapsFindings& found) {
  const frog::GapsAnswer& answer = found.answer;
  const Int& start = found.frog.start[0];
  report::Document document;
  if (!answer.figures) {
    document.say(answer.coins.empty() ? tell::only_zero() : tell::common_divisor(answer.divisor));
    return document;
  }
  const Int& least = answer.coins.front();
  const Int own_count = answer.figures->count - start;
  if (least == 1) {
    document.say(tell::unit_coin());
  } else {
    document.say((start > 0 ? tell::from_zero_first() : Message()) + tell::by_classes(least));
    if (!found.least_payments.empty()) {
      document.add(class_table(found));
    } else {
      document.say(describe_classes(answer));
    }
    const Int largest = answer.figures->frobenius - start;
    const Int own_sum = answer.figures->sum - own_count * start - start * (start - 1) / 2;
    document.say(tell::figures(least, Int(largest + least), largest, own_count, own_sum));
  }
  if (start > 0) {
    document.say(tell::shifted(start, answer.figures->count, answer.figures->frobenius, answer.figures->sum));
  }
  return document;
}

}  // namespace jugada::commands
