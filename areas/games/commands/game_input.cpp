#include "game_input.hpp"

#include <algorithm>
#include <array>
#include <span>

#include "game_options.hpp"
#include "jugada/core/text.hpp"
#include "jugada/messages/game_command.hpp"

namespace jugada::commands {
namespace {

namespace say = messages::game_command;

games::Simd read_simd(Call& call) {
  constexpr auto kNames = std::to_array<std::string_view>({"portable", "avx2", "avx512"});
  const std::string name = call.host().variable("JUGADA_SIMD");
  const auto known = std::ranges::find(kNames, name);
  const auto simd = name.empty() ? games::best_simd() : static_cast<games::Simd>(known - kNames.begin());
  if (simd > games::best_simd()) {
    throw InputError(known == kNames.end() ? say::unknown_simd(shortened(name)) : say::missing_simd(name));
  }
  return simd;
}

}  // namespace

games::Rules read_rules(Call& call) {
  const std::string& operand = call.operands().front();
  Source source{Source::Kind::option, call.text_of(say::the_rules()), decode_text(operand).text};
  if (operand.starts_with('@')) {
    source = call.read_text(operand.substr(1));
  }
  if (operand.starts_with('@') || source.text.find('\n') != std::string::npos) {
    source.kind = Source::Kind::program;
  }
  return source.read(games::parse_rules);
}

games::Position read_position(Call& call, const games::Rules& rules) {
  std::vector<std::string> parts;
  Source source{Source::Kind::option, call.text_of(say::the_position())};
  for (const std::string& operand : std::span(call.operands()).subspan(1)) {
    parts.push_back(operand == "-" ? call.read_text(operand).text : decode_text(operand).text);
    if (operand == "-") {
      source = {Source::Kind::data, Call::name_of(operand)};
    }
  }
  source.text = join(parts, " ");
  games::Position position =
      source.read([&](std::string_view text) { return games::parse_position(rules, text, call.budget()); });
  if (position.empty()) {
    throw InputError(say::no_position());
  }
  return position;
}

games::Resources read_resources(Call& call) {
  using games::Resources;
  const Int states = call.number(game_option::kMaxStates).value_or(to_int(Resources::kDefaultStates));
  return {.budget = call.budget(),
          .max_states = std::min(states, to_int(Resources::kMostStates)).get_ui(),
          .simd = read_simd(call)};
}

}  // namespace jugada::commands
