// Marks a pupil's guess at the losing heaps of a game, or at the points that a test describes.

#include "json_reply.hpp"
#include "jugada/patterns/comparison.hpp"
#include "page_options.hpp"
#include "pattern_input.hpp"
#include "studio_commands.hpp"

namespace jugada::commands {
namespace {

constexpr std::size_t kHeapsShown = 6;

Json heap_json(const patterns::Point& heap) {
  return json_list(heap, [](const FastInt& number) { return number.exact().get_str(); });
}

Reply guess_reply(Call& call, GameInput& game) {
  game.require_rule();
  PatternInput input(call, game);
  const rules::Expression guess = game.written.test(call.option_source(page_option::kGuess));
  std::optional<patterns::Term> right;
  if (call.has(page_option::kAnswer)) {
    right = term_of(input.game(), game.written.test(call.option_source(page_option::kAnswer)), call.budget());
  } else if (const patterns::Pattern& pattern =
                 *game.written.guarded([&] { return &input.pattern(patterns::Effort::full); });
             pattern.status == patterns::Pattern::Status::proven) {
    right = pattern.on_turn(pattern.losing, rules::kFirstPlayer);
  }
  if (!right) {
    throw InputError(messages::studio_command::nothing_to_guess());
  }
  const auto [counterexample, is_proven] =
      game.written.guarded([&] { return compare_guess(input.game(), guess, *right, call.budget()); });
  const auto first = game.written.guarded([&] { return first_heaps(input.game(), guess, kHeapsShown, call.budget()); });
  return json_reply({{"counterexample", counterexample ? heap_json(*counterexample) : Json()},
                     {"first", json_list(first, heap_json)},
                     {"is_left_out", counterexample && holds_at(*right, *counterexample)},
                     {"is_proven", is_proven}});
}

}  // namespace

Reply studio_guess(Call& call) { return for_each_game(call, guess_reply, Rows::one); }

}  // namespace jugada::commands
