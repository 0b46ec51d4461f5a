#include "jugada/rules/space.hpp"

#include <algorithm>
#include <array>
#include <deque>
#include <utility>

#include "compiled/compiler.hpp"
#include "jugada/core/random.hpp"
#include "operations.hpp"

namespace jugada::rules {
namespace {

/// Returns the shape, grown to hold what some random walks from the starts come upon.
Shape sampled(Shape shape, const Rule& rule, std::span<const Value> starts, std::uint64_t steps, Budget& budget) {
  constexpr int kLongestWalk = 300;
  constexpr int kMostWalks = 40;
  constexpr std::uint64_t kLargestPosition = 3000;
  Evaluator evaluator(rule, budget);
  evaluator.steps_left = steps;
  ValueIndex others(budget);
  std::optional<Packing> packing(std::in_place, shape, others);
  std::vector<Word> words(packing->width());
  Random random(steps);
  for (int walk = 0; walk < kMostWalks && evaluator.steps_left > 0 && shape.form != Shape::Form::any; ++walk) {
    std::optional<Value> position = starts[random.next() % starts.size()];
    // Half of the walks keep to one move while they can, which takes them to the far ends.
    const auto favourite = static_cast<int>(walk % 2 == 0 ? 0 : random.next() % 64 + 1);
    for (int length = 0; length < kLongestWalk && position && position->size() < kLargestPosition; ++length) {
      const Value from = *std::exchange(position, std::nullopt);
      int seen = 0;
      const auto look_at = [&](const Result& result) {
        for (const Value& heap : result.heaps) {
          if (!packing->pack(heap, words.data())) {
            shape = joined(shape, shape_of(heap));
            words.resize(packing.emplace(shape, others).width());
          }
          ++seen;
          position = (favourite == 0 ? random.one_in(seen) : seen <= (favourite - 1) % 8 + 1) ? heap : position;
        }
        return true;
      };
      Evaluator::try_out([&] { return Value::test(evaluator.each_move(from, length % 2, look_at)); });
    }
  }
  return shape;
}

/// Keeps apart the parts of a tuple that the head names, but holds as they are all that are no numbers.
Shape loosened(Shape shape) {
  std::ranges::for_each(shape.parts, [](Shape& part) { part = loosened(std::move(part)); });
  return shape.form == Shape::Form::number  ? Shape{shape.form, -kLargestField, kLargestField}
         : shape.form == Shape::Form::tuple ? shape
                                            : Shape();
}

}  // namespace

struct Space::State {
  State(const Rule& rule, Budget& budget) : evaluator(rule, budget), others(budget), storage(budget) {}

  Evaluator evaluator;
  ValueIndex others;
  Storage storage;
  std::optional<Packing> packing;
  Tier tier = Tier::compiled;
  int widenings = 0;
  std::vector<Word> moves;
  /// Each program is made when it is first needed. These go by player, and then by whether they only count.
  std::array<std::array<std::optional<Program>, 2>, 2> of_moves;
  struct Test {
    const Expression* test;
    bool is_stuck;
    Program program;
  };
  std::deque<Test> of_tests;

  template <typename Compile>
  Program compiled(const Rule& rule, Budget& budget, Compile compile) try {
    return tier == Tier::plain ? throw CannotCompile() : compile(Compiler(rule, *packing, budget));
  } catch (const CannotCompile&) {
    return {.registers = {0}};
  } catch (const TooMuchCode&) {
    return {.registers = {0}};
  }

  Program& program(const Rule& rule, int player, bool only_counts, Budget& budget) {
    std::optional<Program>& found = of_moves[rule.players.empty() ? 0 : player][only_counts ? 1 : 0];
    if (!found) {
      found =
          compiled(rule, budget, [&](Compiler&& compiler) { return std::move(compiler).moves(player, only_counts); });
    }
    return *found;
  }
};

Space::Space(const Rule& rule, std::span<const Value> starts, Budget& budget, Tier tier)
    : rule_(rule), budget_(budget), state_(std::make_unique<State>(rule, budget)) {
  Shape shape;
  if (tier == Tier::compiled) {
    shape = shape_of(starts.front());
    for (const Value& start : starts) {
      budget.spend(16 * start.size());
      shape = joined(shape, shape_of(start));
    }
    shape = sampled(shape, rule, starts, 3'000, budget);
    shape = with_slack(shape, sampled(shape, rule, starts, 20'000, budget));
  }
  state_->tier = tier;
  width_ = state_->packing.emplace(shape, state_->others).width();
}

Space::~Space() = default;

bool Space::is_packed() const { return !state_->packing->shape().has_any(); }

void Space::widen(const Value& position) {
  constexpr int kMostWidenings = 24;
  const Shape before = state_->packing->shape();
  const Shape after = sampled(joined(before, shape_of(position)), rule_, {&position, 1}, 20'000, budget_);
  ++state_->widenings;
  width_ =
      state_->packing
          .emplace(state_->widenings < kMostWidenings ? with_slack(before, after) : loosened(after), state_->others)
          .width();
  state_->of_moves = {};
  state_->of_tests.clear();
  throw Repacked();
}

std::vector<Word> Space::pack(const Value& position) {
  std::vector<Word> words(width_);
  if (!state_->packing->pack(position, words.data())) {
    widen(position);
  }
  return words;
}

Value Space::unpack(const Word* position) const { return state_->packing->unpack(position); }

Word Space::as_amount(const Value& value) {
  return value.is_word() && value.word() < Moves::kFirstIndirect ? value.word()
                                                                 : Moves::kFirstIndirect + state_->others.insert(value);
}

Value Space::amount(Word word) const {
  return word < Moves::kFirstIndirect ? Value(word) : state_->others[static_cast<Id>(word - Moves::kFirstIndirect)];
}

void Space::evaluate_moves(const Word* position, int player, std::size_t& used) {
  ++evaluated_;
  used = 0;
  std::vector<Word>& out = state_->moves;
  state_->evaluator.each_move(unpack(position), player, [&](const Result& result) {
    const Value weight = rule_.has_probabilities
                             ? arithmetic(Op::multiply, result.weight, Value(Moves::kUnitsInOne), budget_)
                             : result.weight;
    const std::size_t heaps = result.heaps.size();
    for (std::size_t heap = 0; heap < std::max<std::size_t>(heaps, 1); ++heap, used += width_ + 3) {
      state_->storage.resize(out, std::max(out.size(), used + width_ + 3));
      if (heaps > 0 && !state_->packing->pack(result.heaps[heap], &out[used])) {
        widen(result.heaps[heap]);
      }
      out[used + width_] = Moves::marks_for(result.move - rule_.moves.data(), heap, heaps);
      out[used + width_ + 1] = as_amount(weight);
      out[used + width_ + 2] = as_amount(result.cost);
    }
    return true;
  });
}

Moves Space::moves(const Word* position, int player) {
  State& state = *state_;
  Program& program = state.program(rule_, player, false, budget_);
  std::size_t used = 0;
  budget_.spend(program.code.size() / 4 + 1);
  if (!program.run(position, state.moves, used, state.storage, budget_)) {
    evaluate_moves(position, player, used);
  }
  // The usual width is spared a division.
  return {state.moves.data(), width_, width_ == 1 ? used / 4 : used / (width_ + 3)};
}

Word Space::estimate_moves(const Word* position, int player) {
  std::size_t used = 0;
  return state_->program(rule_, player, true, budget_)
      .run(position, state_->moves, used, state_->storage, budget_)
      .value_or(0);
}

bool Space::holds(const Expression& test, const Word* position, bool is_stuck) {
  State& state = *state_;
  auto found = std::ranges::find_if(
      state.of_tests, [&](const State::Test& known) { return known.test == &test && known.is_stuck == is_stuck; });
  if (found == state.of_tests.end()) {
    state.of_tests.push_front({&test, is_stuck, state.compiled(rule_, budget_, [&](Compiler&& compiler) {
                                 return std::move(compiler).test(test, is_stuck);
                               })});
    found = state.of_tests.begin();
  }
  std::size_t used = 0;
  budget_.spend(found->program.code.size() / 4 + 1);
  if (const std::optional<Word> truth = found->program.run(position, state.moves, used, state.storage, budget_)) {
    return *truth != 0;
  }
  ++evaluated_;
  return state.evaluator.holds_at(test, unpack(position), is_stuck);
}

Value Space::value_of(const Expression& expression, const Word* position, bool is_stuck) {
  return state_->evaluator.value_at(expression, unpack(position), is_stuck);
}

}  // namespace jugada::rules
