#include "jugada/patterns/pattern.hpp"

#include <algorithm>
#include <array>
#include <set>

#include "guessing/guesses.hpp"
#include "jugada/core/attempt.hpp"
#include "jugada/rules/evaluator.hpp"
#include "proving/prover.hpp"

namespace jugada::patterns {
namespace {

/// A unit of work is about 10 ns.
constexpr std::uint64_t kWholeWork = 70'000'000;
constexpr std::uint64_t kWorkForAProof = 25'000'000;
constexpr std::uint64_t kWorkForATable = 12'000'000;
constexpr std::uint64_t kWorkForACheck = 5'000'000;
constexpr std::uint64_t kQuickShare = 4;

void add_constants(const rules::Expression& expression, std::set<FastInt>& constants) {
  if (expression.value && expression.value->is_integer()) {
    constants.emplace(expression.value->exact().get_num());
    return;
  }
  std::ranges::for_each(expression.operands, [&](const rules::Expression& part) { add_constants(part, constants); });
}

/// Returns the whole numbers that are written in the moves and the end conditions, in ascending order.
std::vector<FastInt> constants_of(const rules::Rule& rule) {
  std::set<FastInt> constants = {0};
  for (const rules::Move& move : rule.moves) {
    std::ranges::for_each(move.results, [&](const rules::Expression& part) { add_constants(part, constants); });
    std::ranges::for_each(move.clauses,
                          [&](const rules::Clause& clause) { add_constants(clause.expression, constants); });
  }
  std::ranges::for_each(rule.endings,
                        [&](const rules::EndCondition& ending) { add_constants(ending.test, constants); });
  std::ranges::for_each(rule.functions, [&](const auto& entry) { add_constants(entry.second->body, constants); });
  if (rule.stop) {
    add_constants(*rule.stop, constants);
  }
  return {constants.begin(), constants.end()};
}

/// When any amount from a to b may be taken, the period is a + b, which no table need be long enough to show.
std::optional<Guess> guess_from_the_rule(const Model& model) {
  const Move* move = model.width() == 1 && model.moves.size() == 1 ? model.moves.data() : nullptr;
  if (move == nullptr || move->loops.size() != 1 || !move->loops[0].members || move->loops[0].low->number < 1 ||
      move->result[0] != model.variables[0] - variable(1)) {
    return std::nullopt;
  }
  const FastInt& least = move->loops[0].low->number;
  const FastInt period = least + move->loops[0].high->number;
  return Guess{below((model.variables[0] - (model.wins_if_stuck.is_true() ? least : 0)) % period, least)};
}

class PatternSearch {
 public:
  PatternSearch(const Game& game, Effort effort)
      : game_(game), share_(effort == Effort::full ? 1 : kQuickShare), constants_(constants_of(game.rule)) {}

  Pattern run(Budget& budget) && {
    found_.heaps = heaps_of(game_, budget);
    model_ = model_of(game_, budget);
    if (model_ && attempt(budget, kWorkForACheck,
                          [&](Budget& share) { return prover_.emplace(*model_).is_sound(share); }) != true) {
      prover_.reset();
    }
    const auto chain = prover_ ? attempt(budget, kWorkForACheck,
                                         [&](Budget& share) { return find_chain(*model_, prover_->solver(), share); })
                               : std::nullopt;
    // Such a chain has no test that the notation can write.
    if (!chain || !*chain || (*chain)->bottom == 1) {
      attempt(budget, kWholeWork / share_, [&](Budget& share) { return search(share); });
    }
    if (chain && *chain) {
      found_.chain = *chain;
      found_.model = model_;
    }
    return std::move(found_);
  }

 private:
  enum class Fate : std::uint8_t { proven, refuted, open };

  Fate try_to_prove(const Guess& guess, Budget& budget) {
    const auto prove = [&](Budget& share) {
      if (prover_->fault_of(guess, std::nullopt, share)) {
        return Fate::refuted;
      }
      found_ = prover_->finish(share);
      return Fate::proven;
    };
    const auto [entry, is_new] = fates_.try_emplace(guess.losing, Fate::open);
    if (is_new && prover_) {
      entry->second = attempt(budget, kWorkForAProof / share_, prove).value_or(Fate::open);
    }
    return entry->second;
  }

  bool is_proven_by_stretches(Budget& budget) {
    return attempt(budget, 2 * kWorkForAProof / share_,
                   [&](Budget& share) { return found_ = prove_by_stretches(*model_, *prover_, share), true; })
        .has_value();
  }

  /// A guess is worth telling if it also fits a much larger table, in which all the numbers of the rule have their say.
  void note_if_observed(const Guess& guess, std::size_t guessed_from, const Table& table, Budget& budget) {
    constexpr std::size_t kLongestKey = 400;
    found_.status = Pattern::Status::none;
    if (table.heaps.size() >= 2 * guessed_from && constants_.back() < table.checked_to &&
        guess.losing->key.size() <= kLongestKey && table.fits(guess.losing, budget)) {
      found_.status = Pattern::Status::observed;
      found_.losing = guess.losing;
      found_.checked_to = table.checked_to;
    }
  }

  /// Returns whether the search is over.
  bool search_tables(Budget& budget) {
    constexpr std::size_t kMostGuesses = 3;
    const bool is_a_row = found_.heaps.width() == 1;
    std::optional<std::pair<Guess, std::size_t>> open;
    std::size_t before = 0;
    for (const std::size_t size :
         is_a_row ? std::vector<std::size_t>{320, 2600, 20'000} : std::vector<std::size_t>{2400, 15'000}) {
      const Table table = make_table(game_, found_.heaps, size, kWorkForATable / share_, budget);
      if (table.has_draw) {
        found_.status = Pattern::Status::none;
        return true;
      }
      if (table.heaps.size() <= before) {
        break;
      }
      before = table.heaps.size();
      if (open &&
          (note_if_observed(open->first, open->second, table, budget), found_.status == Pattern::Status::observed)) {
        continue;
      }
      open.reset();
      std::vector<Guess> guesses = guesses_for(found_.heaps, table, constants_, budget);
      guesses.resize(std::min(guesses.size(), kMostGuesses));
      for (const Guess& guess : guesses) {
        const Fate fate = try_to_prove(guess, budget);
        if (fate == Fate::proven) {
          return true;
        }
        if (fate == Fate::open && !open) {
          open.emplace(guess, table.heaps.size());
        }
      }
    }
    return found_.status == Pattern::Status::observed;
  }

  bool search(Budget& budget) {
    const std::optional<Guess> direct = prover_ ? guess_from_the_rule(*model_) : std::nullopt;
    if (direct && try_to_prove(*direct, budget) == Fate::proven) {
      return true;
    }
    const bool goes_one_way = prover_ && model_->width() == 1 && prover_->falling_measure(budget);
    // A race may end beyond any table.
    const bool is_a_race = goes_one_way && prover_->falling_measure(budget)->form != model_->variables[0];
    return (is_a_race && is_proven_by_stretches(budget)) || search_tables(budget) ||
           (goes_one_way && !is_a_race && is_proven_by_stretches(budget));
  }

  const Game& game_;
  std::uint64_t share_;
  std::vector<FastInt> constants_;
  std::optional<Model> model_;
  std::optional<Prover> prover_;
  std::map<Term, Fate> fates_;
  Pattern found_;
};

using Escape = std::optional<std::pair<Point, Point>>;

Escape escape_by_terms(const Model& model, std::size_t width, Budget& budget) {
  Term size = 0;
  for (const Term& variable : model.variables) {
    size = size + (variable->bounds.low ? variable : 0);
  }
  std::optional<Point> heap = Solver(model.all_variables()).find_least(model.domain && model.escapes, size, budget);
  for (const Move& move : heap ? std::span(model.moves) : std::span<const Move>()) {
    Point to = value_at(move.result, *heap);
    if (holds_at(move.guard, *heap) && !model.has(to)) {
      heap->resize(width);
      to.resize(width);
      return std::pair(*heap, to);
    }
  }
  return std::nullopt;
}

Escape escape_by_search(const Game& game, Budget& budget) {
  constexpr std::size_t kMostHeaps = 2000;
  const Heaps heaps = heaps_of(game, budget);
  rules::Evaluator evaluator(game.rule, budget);
  Escape found;
  each_small_heap(heaps, kMostHeaps, [&](const Point& heap, std::int64_t /*shell*/) {
    const rules::Value from = as_value(heap, game.rule);
    const auto ends = [&](const rules::EndCondition& ending) { return evaluator.holds_at(ending.test, from); };
    if (!evaluator.holds_at(*game.where, from) || std::ranges::any_of(game.rule.endings, ends)) {
      return true;
    }
    for (const rules::Result& result :
         evaluator.moves(from, heaps.has_turn ? static_cast<int>(heap.back().word()) : 0)) {
      for (const rules::Value& to : result.heaps) {
        if (const std::optional<Point> point = as_point(to); point && !evaluator.holds_at(*game.where, to)) {
          found.emplace(*as_point(from), *point);
        }
      }
    }
    return !found;
  });
  return found;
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

Pattern find_pattern(const Game& game, Effort effort, Budget& budget) {
  return may_have_pattern(game.rule) ? PatternSearch(game, effort).run(budget) : Pattern();
}

std::optional<std::pair<Point, Point>> find_escape(const Game& game, Budget& budget) {
  const std::optional<Model> model = model_of(game, budget);
  std::optional<Escape> found =
      model ? attempt(budget, kWorkForACheck,
                      [&](Budget& share) { return escape_by_terms(*model, game.rule.head.size(), share); })
            : std::nullopt;
  return (found ? found : attempt(budget, kWorkForACheck, [&](Budget& share) { return escape_by_search(game, share); }))
      .value_or(Escape());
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
