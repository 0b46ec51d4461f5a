#include "jugada/patterns/pattern.hpp"

#include <algorithm>
#include <map>

#include "guessing/guesses.hpp"
#include "jugada/core/attempt.hpp"
#include "jugada/patterns/rule_kinds.hpp"
#include "proving/prover.hpp"

namespace jugada::patterns {
namespace {

/// A unit of work is about 3 ns.
constexpr std::uint64_t kWholeWork = 240'000'000;
constexpr std::uint64_t kWorkForAProof = 70'000'000;
constexpr std::uint64_t kWorkForATable = 45'000'000;
constexpr std::uint64_t kQuickShare = 8;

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
    if (model_ && model_->width() > 2 && classic_of(game_, budget) == Classic::nim) {
      return {.heaps = found_.heaps, .model = model_, .is_nim = true};
    }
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
    if (!is_from_the_end_ && table.heaps.size() >= 2 * guessed_from && constants_.back() < table.checked_to &&
        guess.losing->key.size() <= kLongestKey && table.fits(guess.losing, budget)) {
      found_.status = Pattern::Status::observed;
      found_.losing = guess.losing;
      found_.checked_to = table.checked_to;
    }
  }

  /// A race is best seen from its end, so there the table has the greatest heaps that `where` allows.
  Heaps box_of(std::size_t size, Budget& budget) {
    Heaps box = found_.heaps;
    const std::optional<Measure> measure = prover_ ? prover_->falling_measure(budget) : std::nullopt;
    const FastInt side = sqrt(FastInt(static_cast<std::int64_t>(size))) - 1;
    for (std::size_t at = 0; measure && measure->value != measure->form && box.width() == 2 && at < 2; ++at) {
      if (const auto [low, high] = box.variables[at]->bounds; low && high) {
        box.variables[at] = variable(at, {std::max(*low, *high - side + 1), high});
        is_from_the_end_ = is_from_the_end_ || *high - side >= *low;
      }
    }
    return box;
  }

  /// Returns whether the search is over.
  bool search_tables(Budget& budget) {
    constexpr std::size_t kMostGuesses = 3;
    const bool is_a_row = found_.heaps.width() == 1;
    std::optional<std::pair<Guess, std::size_t>> open;
    using Sizes = std::vector<std::size_t>;
    const Sizes quick = is_a_row ? Sizes{200, 400} : Sizes{600, 1300};
    for (const std::size_t size : share_ > 1 ? quick : is_a_row ? Sizes{320, 2600, 20'000} : Sizes{2400, 15'000}) {
      const Table table = make_table(game_, box_of(size, budget), size, kWorkForATable / share_, budget);
      if (table.drawn_heap) {
        found_.drawn_heap = table.drawn_heap;
        found_.status = Pattern::Status::none;
        return true;
      }
      if (table.heaps.size() <= table_.heaps.size()) {
        break;
      }
      table_ = table;
      if (open &&
          (note_if_observed(open->first, open->second, table, budget), found_.status == Pattern::Status::observed)) {
        continue;
      }
      if (share_ > 1 && size == quick.back()) {
        break;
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

  /// Stretches help only if the tables were too short to show what the rule does.
  bool may_change_late(Budget& budget) const {
    return constants_.back() * 4 > table_.checked_to || std::ranges::any_of(fates_, [&](const auto& entry) {
             return entry.second == Fate::refuted && table_.fits(entry.first, budget);
           });
  }

  bool search(Budget& budget) {
    const std::optional<Guess> direct = prover_ ? guess_from_the_rule(*model_) : std::nullopt;
    if (direct && try_to_prove(*direct, budget) == Fate::proven) {
      return true;
    }
    const bool goes_one_way = prover_ && model_->width() == 1 && prover_->falling_measure(budget) &&
                              !prover_->falling_measure(budget)->form.is(Kind::maximum);
    // A race may end beyond any table.
    const bool is_a_race = goes_one_way && prover_->falling_measure(budget)->form != model_->variables[0];
    return (is_a_race && is_proven_by_stretches(budget)) || search_tables(budget) ||
           (goes_one_way && !is_a_race && may_change_late(budget) && is_proven_by_stretches(budget));
  }

  const Game& game_;
  std::uint64_t share_;
  std::vector<FastInt> constants_;
  std::optional<Model> model_;
  std::optional<Prover> prover_;
  std::map<Term, Fate> fates_;
  Table table_;  // It is the largest so far.
  bool is_from_the_end_ = false;
  Pattern found_;
};

}  // namespace

Pattern find_pattern(const Game& game, Effort effort, Budget& budget) {
  return may_have_pattern(game.rule) ? PatternSearch(game, effort).run(budget) : Pattern();
}

}  // namespace jugada::patterns
