#include "rule_walks/walk_graph.hpp"

#include <algorithm>

#include "jugada/messages/frog.hpp"
#include "jugada/messages/rules.hpp"
#include "rule_walks/translations.hpp"

namespace jugada::frog {

std::optional<rules::Expression> hopeful_test(const RuleWalk& walk, std::span<const rules::Value> starts,
                                              Budget& budget) {
  return not_past_targets(walk, walk.is_closed ? starts : walk.listed_targets, budget);
}

void throw_with_advice(const LimitReached& reached, const RuleWalk& walk) {
  const bool is_of_positions = reached.message.id() == messages::rules::too_many_positions(0).id();
  const bool may_be_infinite = !walk.limit && reached.limit != Limit::cancelled && reached.limit != Limit::unsupported;
  const Message advice = walk.takes_walls ? messages::frog::may_be_infinite() : messages::frog::may_not_end();
  throw LimitReached(reached.limit, is_of_positions || may_be_infinite ? reached.message + advice : reached.message);
}

WalkGraph::WalkGraph(rules::Space& space, const RuleWalk& walk, std::span<const rules::Value> starts,
                     const std::optional<rules::Expression>& is_hopeful, Budget& budget)
    : space_(space),
      walk_(walk),
      is_hopeful_(is_hopeful),
      budget_(budget),
      storage_(budget),
      memory_(budget),
      index_(space.width(), walk.most_positions, budget) {
  for (const rules::Value& start : starts) {
    std::vector<Word> words = space.pack(start);
    if (walk.is_closed) {
      home_ = add(words.data());
      words[0] |= 1;
    }
    starts_.push_back(add(words.data()));
  }
}

Id WalkGraph::add(const Word* position) {
  const Id id = index_.insert(position);
  if (id == nodes_.size()) {
    storage_.push(nodes_, Node());
  }
  return id;
}

std::uint32_t WalkGraph::label_of(Word weight, Word cost) {
  if (last_label_.first != std::pair(weight, cost)) {
    const auto [found, is_new] = label_numbers_.try_emplace({weight, cost}, labels_.size());
    if (is_new) {
      memory_.grow(512);
      const Rational share = space_.amount(weight).exact();
      labels_.push_back({share, walk_.rule->has_probabilities ? Int(1) : share.get_num(), space_.amount(cost).exact()});
    }
    last_label_ = *found;
  }
  return last_label_.second;
}

void WalkGraph::check_probabilities(Id id) {
  Rational total;
  std::ranges::for_each(edges(id), [&](const Edge& edge) { total += label(edge).weight; });
  if (total /= to_int(rules::Moves::kUnitsInOne); total != 1 && !edges(id).empty()) {
    throw rules::RuleError(messages::frog::probabilities_add_to(rules::brief(position(id)), total),
                           walk_.rule->moves.front().place);
  }
}

void WalkGraph::expand(Id id) {
  const rules::Moves moves = space_.moves(index_[id]);
  const std::size_t first = edges_.size();
  storage_.reserve(edges_, first + moves.size());
  for (std::size_t index = 0; index < moves.size(); ++index) {
    index_.prefetch(index_.hash_of(moves.position(index)));
  }
  for (std::size_t index = 0; index < moves.size(); ++index) {
    const Id to = add(moves.position(index));
    edges_.push_back({to, label_of(moves.weight(index), moves.cost(index))});
    if (std::exchange(nodes_[to].last_parent, id) == id && !repeats_from) {
      repeats_from = position(id);
    }
  }
  nodes_[id].first = static_cast<std::uint32_t>(first);
  nodes_[id].count = static_cast<std::uint32_t>(moves.size());
  // A test may ask for the moves of another position, so the walls come after these are stored.
  for (std::size_t at = first; (walk_.allowed || is_hopeful_) && at < first + moves.size(); ++at) {
    const Id to = edges_[at].to;
    if (nodes_[to].is_wall < 0) {
      const bool is_past = is_hopeful_ && !holds(*is_hopeful_, to);
      has_dropped = has_dropped || is_past;
      nodes_[to].is_wall = is_past || (walk_.allowed && !holds(*walk_.allowed, to)) ? 1 : 0;
    }
    edges_[at].to = nodes_[to].is_wall != 0 ? kNoId : to;
  }
  if (walk_.rule->has_probabilities) {
    check_probabilities(id);
  }
}

std::vector<Int> WalkGraph::shares(Id id) {
  Int unit = 1;
  Int divisor;
  std::vector<Int> found;
  std::ranges::for_each(edges(id), [&](const Edge& edge) { unit = lcm(unit, label(edge).weight.get_den()); });
  for (const Edge& edge : edges(id)) {
    const Rational& weight = label(edge).weight;
    divisor = gcd(divisor, found.emplace_back(weight.get_num() * (unit / weight.get_den())));
  }
  Int total;
  std::ranges::for_each(found, [&](Int& share) { total += share /= divisor; });
  budget_.spend(64 * found.size());
  found.push_back(found.empty() ? Int(1) : total);
  return found;
}

bool WalkGraph::holds(const rules::Expression& test, Id id) {
  return space_.holds(test, index_[id], test.uses(rules::kStuck) && space_.moves(index_[id]).size() == 0);
}

bool WalkGraph::find_if_target(Id id) {
  const bool is_one = walk_.is_closed ? id == home_ : !walk_.target || holds(*walk_.target, id);
  nodes_[id].is_target = is_one ? 1 : 0;
  return is_one;
}

rules::Value WalkGraph::value_at(const rules::Expression& expression, Id id) {
  return space_.value_of(expression, index_[id],
                         expression.uses(rules::kStuck) && space_.moves(index_[id]).size() == 0);
}

}  // namespace jugada::frog
