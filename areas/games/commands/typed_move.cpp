#include "typed_move.hpp"

#include <algorithm>

#include "game_wording.hpp"
#include "jugada/core/error.hpp"
#include "jugada/core/number.hpp"
#include "jugada/core/text.hpp"
#include "jugada/messages/game_command.hpp"

namespace jugada::commands {
namespace {

namespace say = messages::game_command;
using games::Heap;
using games::Move;
using games::Position;

constexpr std::size_t kExamples = 4;
constexpr std::uint64_t kMostLineMemory = 64 << 20;

Move parse_move(const games::Rules& rules, const Position& position, std::string_view line) {
  const std::size_t colon = line.find(':');
  if (colon == std::string_view::npos && position.size() > 1) {
    throw InputError(say::name_the_heap());
  }
  Move move;
  if (colon != std::string_view::npos) {
    const Int number = parse_integer(line.substr(0, colon));
    if (number < 1 || number > to_int(std::ssize(position))) {
      throw InputError(say::no_such_heap(position.size(), shortened(number.get_str())));
    }
    move.heap = number.get_ui() - 1;
    line.remove_prefix(colon + 1);
  }
  line = trim(line);
  if (line.starts_with('[') && line.ends_with(']')) {
    line = line.substr(1, line.size() - 2);  // The engine's moves are shown so.
  }
  Budget budget({}, kMostLineMemory);
  move.to = games::parse_position(rules, line, budget);
  return move;
}

}  // namespace

std::string typed(const games::Rules& rules, const Position& heaps) {
  std::vector<std::string> parts(heaps.size());
  std::ranges::transform(heaps, parts.begin(), [&](const Heap& heap) { return games::heap_text(rules, heap); });
  return join(parts, " ");
}

Move read_move(const games::Rules& rules, const Position& position, games::Solver& solver, std::string_view line) {
  Move move;
  try {
    move = parse_move(rules, position, line);
  } catch (const LimitReached& reached) {
    throw InputError(reached.message);  // A slip at the keyboard never ends the game.
  }
  const Heap& heap = position[move.heap];
  if (solver.is_option(heap, move.to)) {
    return move;
  }
  const games::Options options = solver.options(heap, kExamples);
  if (options.list.empty()) {
    throw InputError(say::heap_has_no_move(move.heap + 1));
  }
  std::vector<Message> examples;
  examples.reserve(options.list.size());
  for (const Position& option : options.list) {
    examples.push_back(say::typed_move(move.heap + 1, typed(rules, option)));
  }
  throw InputError(say::not_a_move(position_text(rules, {heap}), position_text(rules, move.to)) +
                   (options.is_whole ? say::only_moves : say::example_moves)(any_of(examples)));
}

}  // namespace jugada::commands
