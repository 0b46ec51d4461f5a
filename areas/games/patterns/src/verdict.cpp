/// Answers questions from a pattern that has been found.

#include <algorithm>
#include <set>

#include "jugada/core/attempt.hpp"
#include "jugada/games/nim.hpp"
#include "jugada/patterns/pattern.hpp"
#include "logic/solver.hpp"

namespace jugada::patterns {
namespace {

Verdict verdict_of_nim(const Point& heap, games::Play play, Budget& budget) {
  std::vector<Int> rows(heap.size());
  std::ranges::transform(heap, rows.begin(), &FastInt::exact);
  const games::NimAnalysis analysis = games::checked_analysis(rows, play, budget);
  Verdict verdict{!analysis.first_player_wins, {}, true};
  for (const games::NimMove& move : analysis.winning_moves) {
    verdict.winning_options.emplace_back(heap)[move.row] = FastInt(move.leave);
  }
  return verdict;
}

}  // namespace

Term Pattern::on_turn(const Term& term, int player) const {
  std::vector<Term> values = heaps.variables;
  values.back() = heaps.has_turn ? player : values.back();
  return substituted(term, values);
}

std::vector<Reply> Pattern::replies_on_turn(int player) const {
  std::vector<Reply> own;
  for (Reply reply : replies) {
    reply.when = on_turn(reply.when, player);
    const bool is_theirs = !heaps.has_turn || !on_turn(model->moves[reply.move].guard, player).is_false();
    if (is_theirs && !reply.when.is_false() && (own.empty() || !own.back().when.is_true())) {
      reply.to.resize(heaps.width() - (heaps.has_turn ? 1 : 0));
      std::ranges::for_each(reply.to, [&](Term& number) { number = on_turn(number, player); });
      own.push_back(std::move(reply));
    }
  }
  if (!own.empty()) {
    own.back().when = truth(true);
  }
  return own;
}

bool contradicts(const Pattern& pattern, const FastInt& start, const FastInt& period, Budget& budget) {
  if (pattern.chain || pattern.status == Pattern::Status::none || pattern.heaps.width() != 1) {
    return pattern.chain.has_value();
  }
  const Term& n = pattern.heaps.variables[0];
  const Term later = substituted(pattern.losing, std::vector{n + period});
  const Term differs = (pattern.losing && !later) || (later && !pattern.losing);
  const Term is_known =
      pattern.status == Pattern::Status::proven ? truth(true) : at_most(n + period, pattern.checked_to);
  return attempt(budget, kWorkForACheck, [&](Budget& share) {
           return Solver({n}).find(at_most(start, n) && is_known && differs, share).has_value();
         }) == true;
}

Verdict verdict_of(const Pattern& pattern, const Point& heap, Budget& budget) {
  constexpr std::size_t kMostTries = 5000;
  if (pattern.chain) {
    const std::optional<FastInt> last = pattern.chain->last_up_to(heap[0], budget);
    return {last == heap[0], last && last != heap[0] ? std::vector<Point>{{*last}} : std::vector<Point>(), true};
  }
  if (pattern.is_nim) {
    return verdict_of_nim(heap, pattern.model->wins_if_stuck.is_true() ? games::Play::misere : games::Play::normal,
                          budget);
  }
  if (holds_at(pattern.losing, heap)) {
    return {true, {}, true};
  }
  std::set<Point> options;
  const auto list_all = [&](Budget& share) {
    return each_option(*pattern.model, heap, kMostTries, share, [&](const Move& move, const Point& point) {
      if (Point to = value_at(move.result, point); holds_at(pattern.losing, to)) {
        options.insert(std::move(to));
      }
      return true;
    });
  };
  const bool is_whole = attempt(budget, kWorkForACheck, list_all) == true;
  const auto reply = std::ranges::find_if(pattern.replies, [&](const Reply& own) { return holds_at(own.when, heap); });
  // The reply is not legal only where there is no move at all.
  if (reply != pattern.replies.end() &&
      holds_at(with_choices(*pattern.model, pattern.model->moves[reply->move], reply->choices).guard, heap)) {
    ensure(holds_at(pattern.losing, value_at(reply->to, heap)), "a reply leaves a losing heap");
    options.insert(value_at(reply->to, heap));
  }
  return {false, {options.begin(), options.end()}, is_whole || options.empty()};
}

}  // namespace jugada::patterns
