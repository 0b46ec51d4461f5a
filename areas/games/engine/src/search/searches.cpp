#include "search/searches.hpp"

#include <algorithm>

#include "built_in/game.hpp"
#include "search/option_list.hpp"

namespace jugada::games {

Searches::Searches(const Rules& rules, std::size_t width, Play play, Resources& resources)
    : play_(play),
      resources_(resources),
      always_ends_(rules.code || (rules.game != nullptr && rules.game->always_ends)),
      generator_(make_generator(rules, width, resources.budget)),
      sums_(*generator_, resources),
      values_(*generator_, !always_ends_, resources),
      heap_outcomes_(*generator_, play, !always_ends_, resources),
      sum_outcomes_(sums_, play, false, resources),
      endless_heaps_(*generator_, play, resources),
      endless_sums_(sums_, play, resources) {}

std::optional<std::uint32_t> Searches::value_of(Words heaps) {
  try {
    return may_not_end_ ? std::nullopt : std::optional(values_.value(heaps));
  } catch (const MayNotEnd&) {
    may_not_end_ = true;
    return std::nullopt;
  }
}

EndlessSearch::Node Searches::node_of(EndlessSearch& search, Words heaps) {
  const Word number = &search == &endless_sums_ ? sums_.number_of(heaps) : 0;
  return search.node_of(&search == &endless_sums_ ? Words(&number, 1) : heaps);
}

Outcome Searches::endless_outcome(Words heaps) {
  EndlessSearch& search = endless_for(heaps);
  const EndlessSearch::Node root = node_of(search, heaps);
  search.decide({&root, 1});
  if (!search.outcome(root)) {
    throw_too_large();
  }
  return *search.outcome(root);
}

Outcome Searches::outcome(Words heaps) {
  try {
    if (is_single(heaps) && !may_not_end_) {
      return heap_outcomes_.outcome(heaps);
    }
    if (ends(heaps)) {
      if (play_ == Play::normal) {
        return values_.value(heaps) == 0 ? Outcome::loss : Outcome::win;
      }
      const Word number = sums_.number_of(heaps);
      return sum_outcomes_.outcome({&number, 1});
    }
  } catch (const MayNotEnd&) {
    may_not_end_ = true;
  }
  return endless_outcome(heaps);
}

Int Searches::value(const Heap& heap) {
  const std::optional<std::uint32_t> found = value_of(to_words({&heap, 1}, generator_->width));
  if (!found) {
    throw_too_large();  // Only an overflow stops the search of a game that ends.
  }
  return *found;
}

Matches Searches::options_worth(const Heap& heap, const Int& target, std::size_t most) {
  const OptionList options(*generator_, to_words({&heap, 1}, generator_->width), resources_);
  Matches matches;
  for (std::size_t index = 0; index < options.size(); ++index) {
    if (target == values_.value(options[index]) && ++matches.count <= exactly(most)) {
      matches.first.push_back(to_position(options[index], generator_->width, heap.size()));
    }
  }
  return matches;
}

/// Gives `visit` each position after a move, and a function that spells the move. Returns whether those were all.
template <typename Visit>
bool Searches::each_move(const Position& position, Visit visit) {
  const std::size_t width = generator_->width;
  const std::vector<Word> heaps = to_words(position, width);
  bool is_whole = true;
  for (std::size_t heap = 0; heap < position.size(); ++heap) {
    const OptionList options(*generator_, Words(heaps).subspan(heap * width, width), resources_);
    is_whole = is_whole && options.is_whole();
    std::vector<Word> next = heaps;
    const auto place = next.begin() + static_cast<std::ptrdiff_t>(heap * width);
    next.erase(place, place + static_cast<std::ptrdiff_t>(width));
    for (std::size_t index = 0; index < options.size(); ++index) {
      resources_.budget.spend(heaps.size());
      next.resize(heaps.size() - width);
      next.insert(next.end(), options[index].begin(), options[index].end());
      visit(next, [&] { return Move{heap, to_position(options[index], width, position[heap].size())}; });
    }
  }
  return is_whole;
}

Solution Searches::solve(const Position& position, std::size_t most_moves) {
  constexpr std::uint64_t kLeastEffort = 1 << 20;
  const std::vector<Word> heaps = to_words(position, generator_->width);
  const bool is_finite = ends(heaps);
  Solution solution{.outcome = outcome(heaps), .method = is_finite ? Method::search : Method::endless, .move_count = 0};
  if (solution.outcome != Outcome::win) {
    return solution;
  }
  EndlessSearch& search = endless_for(heaps);
  if (!is_finite) {
    // An option may never be decided, so the options get a fair effort and no more.
    std::vector<EndlessSearch::Node> options;
    each_move(position, [&](Words next, const auto& /*spell*/) { options.push_back(node_of(search, next)); });
    search.decide(options, std::min(std::max(kLeastEffort, 2 * search.moves_listed()), resources_.max_states / 4));
  }
  bool is_complete = true;
  const bool is_whole = each_move(position, [&](Words next, const auto& spell) {
    const std::optional<Outcome> result = is_finite ? outcome(next) : search.outcome(node_of(search, next));
    is_complete = is_complete && result;
    if (result == Outcome::loss && ++*solution.move_count <= exactly(most_moves)) {
      solution.winning_moves.push_back(spell());
    }
  });
  if (!is_whole || !is_complete) {
    solution.move_count.reset();
  }
  return solution;
}

std::optional<Move> Searches::best_endless_move(const Position& position) {
  const std::vector<Word> heaps = to_words(position, generator_->width);
  const Outcome own = endless_outcome(heaps);
  EndlessSearch& search = endless_for(heaps);
  const std::vector<std::uint32_t> lengths =
      own == Outcome::draw ? std::vector<std::uint32_t>() : search.lengths_from(node_of(search, heaps));
  const Outcome wanted = own == Outcome::win ? Outcome::loss : own == Outcome::loss ? Outcome::win : Outcome::draw;
  std::optional<Move> best;
  std::uint32_t best_length = 0;
  each_move(position, [&](Words next, const auto& spell) {
    const EndlessSearch::Node node = node_of(search, next);
    const std::uint32_t length = lengths.empty() ? 0 : lengths[node];
    if (search.outcome(node) == wanted &&
        (!best || (own == Outcome::win ? length < best_length : length > best_length))) {
      best = spell();
      best_length = length;
    }
  });
  return best;
}

}  // namespace jugada::games
