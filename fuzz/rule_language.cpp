// A rule of a frog or of a game. The compiled moves of its first start must be as many as the evaluator's.

#include "jugada/rules/space.hpp"
#include "target.hpp"

void jugada::fuzz::try_input(std::string_view bytes) {
  const std::string text = as_text(bytes);
  for (const rules::Use use : {rules::Use::frog, rules::Use::game}) {
    attempt(text, [&] {
      Budget budget = small_budget();
      const rules::Rule rule = rules::read_rule(text, use, {}, budget);
      ensure(!text_of(rule, Language::es).empty(), "a rule can be shown");
      rules::Evaluator evaluator(rule, budget);
      std::vector<rules::Value> starts;
      evaluator.each_start(rule.starts, [&](const rules::Result& start) { return starts = start.heaps, false; });
      if (starts.empty()) {
        return;
      }
      std::size_t heaps = 0;
      for (const rules::Result& result : evaluator.moves(starts[0], rules::kFirstPlayer)) {
        heaps += std::max<std::size_t>(result.heaps.size(), 1);
      }
      rules::Space space(rule, starts, budget);
      ensure(rules::with_room([&] { return space.moves(space.pack(starts[0]).data()).size(); }) == heaps,
             "both tiers give the same moves");
    });
  }
}
