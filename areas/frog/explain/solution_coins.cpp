/// Words the arguments about coins: the least amounts that they pay, and the fewest that pay one.

#include <algorithm>
#include <iterator>
#include <set>

#include "jugada/messages/frog_arguments.hpp"
#include "solutions.hpp"

namespace jugada::commands::solution {

namespace argue = messages::frog_arguments;

report::Document least_amounts_proof(const facts::CoinTable& table, const report::Table& more) {
  const std::vector<frog::Vector>& coins = table.coins;
  const Int& first = coins[0][0];
  const std::size_t compared = coins.size() == 2 ? 0 : coins.size() - 1;
  report::Table shown{{argue::column_remainder(), formula("w")}};
  for (std::size_t place = 0; place < compared; ++place) {
    shown.header.push_back(formula("w + " + coins[place + 1][0].get_str()));
  }
  std::ranges::copy(more.header, std::back_inserter(shown.header));
  for (const facts::CoinTable::Row& row : table.rows) {
    std::vector<Message> cells{formula(Int(row.least % first)),
                               formula(worked_out(sum_text(coins, row.way), row.least.get_str()))};
    for (std::size_t place = 0; place < compared; ++place) {
      cells.push_back(formula(Int(row.least + coins[place + 1][0]).get_str() + " ≥ " + row.next[place].get_str()));
    }
    std::ranges::copy(more.rows[shown.rows.size()], std::back_inserter(cells));
    shown.rows.push_back(std::move(cells));
  }
  const Int classes = to_int(std::ssize(table.rows));
  const Int& second = coins[1][0];
  report::Document document{{shown}};
  document.say((table.spare.empty() ? Message() : argue::spare_coins(all_numbers(table.spare), first)) +
               argue::paid_from_there(first));
  document.say((compared == 0 ? argue::two_coins_least(classes, second, Int(classes * second / first), first)
                              : argue::closure(first)) +
               (classes < first ? argue::no_other_remainder() : Message()));
  return document;
}

Text of_exchange(const facts::Exchange& exchange, const Int& move) {
  const facts::Points& jumps = exchange.jumps;
  const Int& longest = jumps.back()[0];
  std::vector<std::string> trades;
  std::vector<Message> limits;
  lattice::Combination fullest;
  Int most = 0;
  for (const auto& [times, instead] : exchange.trades) {
    const std::size_t kind = trades.size();
    trades.push_back(sum_text(jumps, {{kind, times}}) + " = " + sum_text(jumps, instead));
    limits.push_back(argue::jumps_of(fullest[kind] = times - 1, jumps[kind][0]));
    most += (times - 1) * jumps[kind][0];
  }
  std::set<Int> totals;
  for (Int total = move % longest; total <= most && total <= move; total += longest) {
    totals.insert(total);
  }
  std::vector<Message> ways;
  ways.reserve(exchange.ways.size());
  for (const lattice::Combination& way : exchange.ways) {
    ways.push_back(argue::way_with(lattice::total_of(way), sum_text(jumps, way)));
  }
  Text text{argue::idea_exchange()};
  text.body.say(argue::trades(listed(trades), all_of(limits)) +
                argue::short_jumps_add_up(worked_out(sum_text(jumps, fullest), most.get_str()), longest, move,
                                          one_of({totals.begin(), totals.end()})) +
                argue::ways_left(ways.size(), all_of(ways)));
  return text;
}

Text of_count(const frog::Frog& /*frog*/, const facts::CoinCount& count, const std::string& total) {
  const Int& coin = count.table.coins[0][0];
  report::Table paid{{formula(range_text("x", count.range)), argue::column_how_many()}};
  std::vector<Int> sizes;
  for (const lattice::Interval& run : count.paid) {
    paid.rows.push_back({formula(runs_text({run}, coin)), formula(sizes.emplace_back(ceil_div(run.length(), coin)))});
  }
  Text text{argue::jumps_as_coins() + argue::idea_coins(coin), least_amounts_proof(count.table, paid)};
  text.body.say(argue::last_columns_count() + in_all(terms_text(sizes), total));
  return text;
}

}  // namespace jugada::commands::solution
