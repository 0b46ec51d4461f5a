#include "pattern_report.hpp"

#include <algorithm>

#include "game_wording.hpp"
#include "jugada/core/text.hpp"
#include "jugada/messages/explanation.hpp"
#include "jugada/messages/game_solutions.hpp"
#include "term_wording.hpp"
#include "written_argument.hpp"

namespace jugada::commands {
namespace {

namespace write = messages::game_solutions;
using patterns::Pattern;

Message claim_of(const Pattern& pattern, const rules::Rule& rule) {
  if (pattern.is_nim) {
    return pattern.model->wins_if_stuck.is_true() ? write::loses_as_in_misere_nim() : write::loses_as_in_nim();
  }
  if (pattern.status == Pattern::Status::proven || !pattern.chain) {
    const patterns::Term& losing = pattern.losing;
    return losing->parts.empty() ? losing.is_true() ? write::every_heap_loses() : write::no_heap_loses()
                                 : (pattern.heaps.has_turn ? write::mover_loses_when
                                                           : write::first_loses_when)(losing_clause(pattern, rule));
  }
  std::vector<std::string> first;
  std::ranges::for_each(first_of(*pattern.chain), [&](const FastInt& heap) { first.push_back(digits_of(heap)); });
  return (pattern.chain->first < pattern.chain->start ? write::loses_below_and_on_the_list : write::loses_on_the_list)(
      join(first, ", "), TermWording{{"m"}}.number(pattern.chain->step(patterns::variable(0))));
}

Message why_no_pattern(const Pattern& pattern, const rules::Rule& rule) {
  return pattern.drawn_heap                 ? write::has_a_draw(brief(patterns::as_value(*pattern.drawn_heap, rule)))
         : patterns::may_have_pattern(rule) ? write::no_pattern()
                                            : write::not_for_patterns();
}

}  // namespace

patterns::Point first_of(const patterns::Chain& chain) {
  constexpr std::size_t kShown = 10;
  patterns::Point first = {chain.start};
  while (first.size() < kShown) {
    first.push_back(chain.next(first.back()));
  }
  return first;
}

Message pattern_sentence(const Pattern& pattern, const rules::Rule& rule) {
  return pattern.decides() ? claim_of(pattern, rule) + write::proven_for_every_heap()
         : pattern.status == Pattern::Status::observed
             ? messages::explanation::observed(digits_of(pattern.checked_to)) + claim_of(pattern, rule)
             : Message();
}

Message pattern_as_reason(const Pattern& pattern, const rules::Rule& rule) {
  return write::from_a_pattern(domain_clause(pattern, rule).empty()
                                   ? write::for_every_heap()
                                   : write::for_every_heap_with(domain_clause(pattern, rule))) +
         claim_of(pattern, rule);
}

report::Paragraph pattern_verdict(const Pattern& pattern, const rules::Rule& rule, games::Play play) {
  const Message sentence = pattern_sentence(pattern, rule);
  report::Paragraph text{{convention_text(rule, play), sentence.empty() ? why_no_pattern(pattern, rule) : sentence}};
  if (pattern.status == Pattern::Status::proven) {
    std::ranges::copy(replies_of(pattern, rule).lines, std::back_inserter(text.lines));
  } else if (pattern.chain) {
    text.lines.push_back(write::leave_the_last_of_the_list());
  }
  return text;
}

report::Explanation explain_pattern(const Pattern& pattern, const std::optional<patterns::HeapArgument>& argument,
                                    const rules::Rule& rule, Budget& budget) {
  if (!pattern.decides()) {
    report::Document text;
    text.say(claim_of(pattern, rule) + write::only_seen_in_a_table());
    return report::Explanation::conjecture(verbatim(digits_of(pattern.checked_to)), text);
  }
  if (pattern.is_nim) {
    return explanation_of(claim_of(pattern, rule), write_any_nim(pattern.model->wins_if_stuck.is_true()));
  }
  const WrittenArgument written = write_pattern(pattern, argument, std::nullopt, rule, budget);
  return explanation_of(claim_of(pattern, rule) + write::the_strategy_is(written.plan), written);
}

}  // namespace jugada::commands
