#include <algorithm>

#include "explain_frog.hpp"
#include "jugada/core/error.hpp"
#include "jugada/messages/frog_arguments.hpp"
#include "jugada/messages/frog_command.hpp"
#include "jugada/messages/frog_explain.hpp"
#include "solutions.hpp"

namespace jugada::commands {
namespace {

namespace argue = messages::frog_arguments;
namespace tell = messages::frog_explain;
using solution::worked_out;
using GapFigures = frog::GapsAnswer::Figures;

/// Returns the figures of the same coins from a start of 0.
GapFigures from_zero(const GapFigures& figures, const Int& start) {
  const Int count = figures.count - start;
  return {figures.frobenius - start, count, figures.sum - count * start - start * (start - 1) / 2};
}

report::Document by_table(const frog::argument::CoinTable& table, const GapFigures& figures) {
  const Int& coin = table.coins[0][0];
  report::Table unpaid{{argue::column_unpaid(), argue::column_how_many(), argue::column_sum()}};
  GapFigures shown;
  for (const frog::argument::CoinTable::Row& row : table.rows) {
    unpaid.rows.push_back({formula(solution::runs_text({{row.least % coin, row.least - coin}}, coin)),
                           formula(row.unpaid), formula(row.unpaid_sum)});
    shown = {std::max<Int>(shown.frobenius, row.least - coin), shown.count + row.unpaid, shown.sum + row.unpaid_sum};
  }
  ensure(shown.frobenius == figures.frobenius && shown.count == figures.count && shown.sum == figures.sum,
         "the table of least amounts comes to the answer");
  report::Document document = solution::least_amounts_proof(table, unpaid);
  const std::string largest = Int(figures.frobenius + coin).get_str() + " − " + coin.get_str();
  document.say(argue::unpaid_figures(worked_out(largest, figures.frobenius.get_str()), figures.count, figures.sum));
  return document;
}

report::Document for_two_coins(const Int& small, const Int& large, const GapFigures& figures) {
  const Int last = small - 1;
  const Int plain = last * small / 2;
  const Int squares = plain * (2 * small - 1) / 3;
  ensure(figures.frobenius == large * last - small && figures.count * small == (large - 1) * plain &&
             figures.sum * 2 * small == (large * large - 1) * squares - (large - 1) * plain * small,
         "the formulas for two coins come to the answer");
  const std::string twice = Int(2 * small).get_str();
  const std::string product = last.get_str() + "·" + small.get_str();
  const std::string excess = "(" + large.get_str() + " − 1)·" + plain.get_str();
  const std::string sum = "(" + large.get_str() + "² − 1)·" + squares.get_str() + "/" + twice + " − " + excess + "/2";
  report::Document document;
  document.say(argue::two_large_coins(small, large, last, figures.frobenius));
  document.say(argue::two_large_coins_count(small, last, worked_out(product + "/2", plain.get_str()),
                                            worked_out(excess + "/" + small.get_str(), figures.count.get_str())) +
               argue::two_large_coins_sum(
                   twice, last, worked_out(product + "·" + Int(2 * small - 1).get_str() + "/6", squares.get_str()),
                   worked_out(sum, figures.sum.get_str())));
  return document;
}

/// Says how the computer found the least amounts, which are too many to show.
Message describe_classes(const frog::GapsAnswer& answer) {
  const std::vector<Int>& coins = answer.coins;
  if (!answer.shape) {
    return tell::classes_by_rounds(coins.front());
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

Message why_endless(const frog::Frog& frog, const Int& divisor) {
  if (divisor == 0) {
    return argue::only_zero();
  }
  std::vector<std::string> products;
  products.reserve(frog.jumps.size());
  for (const frog::Vector& coin : frog.jumps) {
    products.push_back(coin[0].get_str() + " = " + divisor.get_str() + "·" + Int(coin[0] / divisor).get_str());
  }
  std::string missed;
  for (int times = 0; times < 3; ++times) {
    missed += Int(frog.start[0] + 1 + times * divisor).get_str() + ", ";
  }
  return argue::common_divisor(divisor, listed(products), frog.start[0], missed + "…");
}

Message shifted(const Int& start, const GapFigures& own, const GapFigures& all) {
  const std::string more = " + " + start.get_str();
  const std::string sum = own.sum.get_str() + " + " + own.count.get_str() + "·" + start.get_str() + " + " +
                          Int(start - 1).get_str() + "·" + start.get_str() + "/2";
  return argue::shifted(start, worked_out(own.count.get_str() + more, all.count.get_str()),
                        worked_out(own.frobenius.get_str() + more, all.frobenius.get_str()),
                        worked_out(sum, all.sum.get_str()));
}

}  // namespace

Message gaps_answer(const frog::GapsAnswer& answer) {
  namespace say = messages::frog_command;
  const std::optional<GapFigures>& figures = answer.figures;
  if (!figures || figures->count == 0) {
    return figures ? say::no_gaps() : say::endless_gaps();
  }
  return figures->count == 1 ? say::one_gap(figures->frobenius)
                             : say::gaps(figures->count, figures->frobenius, figures->sum);
}

report::Explanation explain_gaps(const GapsFindings& found) {
  const frog::GapsAnswer& answer = found.answer;
  const Int& start = found.frog.start[0];
  if (!answer.figures || answer.coins.front() == 1) {
    const Message reason = !answer.figures ? why_endless(found.frog, answer.divisor)
                           : start == 0    ? argue::unit_coin()
                                           : argue::unit_coin_from(start);
    return report::Explanation::proof(solution::Text{reason}.after(gaps_answer(answer)));
  }
  const Int& least = answer.coins.front();
  const GapFigures own = from_zero(*answer.figures, start);
  const Message opening = start > 0 ? argue::from_zero_first() : Message();
  solution::Text text{argue::idea_coins(least) + opening};
  if (found.table) {
    text.body = by_table(*found.table, own);
  } else if (found.frog.jumps.size() == 2) {
    text.body = for_two_coins(least, answer.coins.back(), own);
  } else {
    text.body.say(opening + tell::by_classes(least));
    text.body.say(answer.coins.size() == 2 ? tell::classes_of_two(least, answer.coins.back(), Int(least - 1))
                                           : describe_classes(answer));
    text.body.say(tell::figures(least, Int(own.frobenius + least), own.frobenius, own.count, own.sum));
  }
  if (start > 0) {
    text.body.say(shifted(start, own, *answer.figures));
  }
  return found.table || found.frog.jumps.size() == 2 ? report::Explanation::proof(text.after(gaps_answer(answer)))
                                                     : report::Explanation::computation(text.body);
}

}  // namespace jugada::commands
