// A game's rule and, after a tab, a position or a family.

#include "jugada/games/count.hpp"
#include "jugada/games/rules.hpp"
#include "jugada/games/solver.hpp"
#include "target.hpp"

void jugada::fuzz::try_input(std::string_view bytes) {
  const std::string text = as_text(bytes);
  const std::string rule = text.substr(0, text.find('\t'));
  const std::string rest = rule == text ? "3" : text.substr(rule.size() + 1);
  std::optional<games::Rules> rules;
  attempt(rule, [&] { rules = games::parse_rules(rule); });
  if (!rules) {
    return;
  }
  ensure(!games::rules_text(*rules, Language::es).empty(), "rules can be shown");
  attempt(rest, [&] { games::parse_weight(games::parse_family(*rules, rest), rest); });
  attempt(text, [&] {
    Budget budget = small_budget();
    games::Resources resources{.budget = budget, .max_states = 200};
    const games::Position position = games::parse_position(*rules, rest, budget);
    games::Solver solver(*rules, games::Play::normal, resources);
    solver.verify(position, solver.solve(position, 2));
  });
}
