/// Shows what a computation found, where no argument that a pupil could check is known.

#include <algorithm>
#include <utility>

#include "bit_columns.hpp"
#include "game_wording.hpp"
#include "jugada/core/text.hpp"
#include "jugada/messages/game_command.hpp"
#include "jugada/messages/game_solutions.hpp"
#include "rule_explain.hpp"
#include "written_argument.hpp"

namespace jugada::commands {
namespace {

namespace say = messages::game_command;
namespace write = messages::game_solutions;
using games::Evidence;
using games::Outcome;
using games::Position;

class EvidenceWriter {
 public:
  EvidenceWriter(const Evidence& evidence, const games::Rules& rules, const Position& position, Budget& budget)
      : rules_(rules), position_(position), evidence_(evidence), budget_(budget) {}

  WrittenArgument write() && {
    const Outcome outcome = evidence_.solution.outcome;
    text_.first_move = outcome == Outcome::win && evidence_.best_move
                           ? order_text(rules_, position_, *evidence_.best_move)
                           : Message();
    text_.plan = evidence_.has_values ? write::leave_value_zero() : write::leave_fatal();
    if (evidence_.has_values) {
      values();
    } else if (!evidence_.theory.lines.empty()) {
      theory();
    } else {
      outcome == Outcome::draw ? draw() : search();
    }
    end_paragraph();
    return std::move(text_);
  }

 private:
  Message text(const Position& position) const { return position_text(rules_, position); }

  void end_paragraph() {
    if (!lines_.empty()) {
      text_.body.add(report::Paragraph{std::exchange(lines_, {})});
    }
  }

  /// States the period, after the heaps that prove it if they are few.
  void state_period() {
    const auto& [period, results] = *evidence_.repetition;
    const bool has_values = evidence_.has_values;
    std::vector<std::string> items;
    for (std::size_t heap = 0; heap < results.size(); ++heap) {
      if (has_values || results[heap] == 0) {
        items.push_back(has_values ? abbreviated(results[heap]) : std::to_string(heap));
      }
    }
    if (const std::size_t last = results.size() - 1; !results.empty()) {
      lines_.push_back(items.empty() ? say::none_fatal_up_to(last)
                                     : (has_values ? say::values_up_to : say::fatal_up_to)(last, join(items, ", ")));
    }
    lines_.push_back(period_text(period, has_values ? games::Play::normal : games::Play::misere) +
                     proof_text(*period.proof));
  }

  void values() {
    lines_.push_back(evidence_.value_rule.empty() ? write::value_is_least_missing() + write::value_of_several()
                                                  : evidence_.value_rule);
    if (evidence_.repetition) {
      state_period();
    }
    for (const auto& [heap, value, same_as] : evidence_.heaps) {
      lines_.push_back(same_as ? say::worth_by_period(text({heap}), text({*same_as}), abbreviated(value))
                               : say::worth(text({heap}), abbreviated(value)));
    }
    lines_.insert(lines_.end(), evidence_.has_more_heaps ? 1 : 0, say::other_heaps_alike());
    if (evidence_.value_columns) {
      end_paragraph();
      text_.body.add(binary_listing(*evidence_.value_columns, budget_));
    }
    const games::Solution& solution = evidence_.solution;
    const std::optional<games::Move>& move = evidence_.best_move;
    lines_.push_back(
        move ? write::move_brings_zero(text(move->to), abbreviated(solution.grundy ^ solution.heap_values[move->heap]))
             : write::zero_is_lost());
  }

  void theory() {
    lines_ = evidence_.theory.lines;
    if (evidence_.theory.columns) {
      end_paragraph();
      text_.body.add(binary_listing(*evidence_.theory.columns, budget_));
      lines_.push_back(evidence_.theory.conclusion);
    }
  }

  void draw() {
    lines_.push_back(say::holds_draw(move_text(rules_, position_, *evidence_.best_move)));
    std::vector<std::string> steps;
    steps.reserve(evidence_.cycle.size());
    for (const Position& position : evidence_.cycle) {
      steps.push_back(to_text(text(position), Language::en));
    }
    if (!steps.empty()) {
      lines_.push_back(say::goes_round(join(steps, " → ")));
    }
  }

  void search() {
    if (!evidence_.best_move && evidence_.replies.empty()) {
      text_ = {};
      lines_.push_back(evidence_.solution.outcome == Outcome::win ? say::no_move_wins() : say::no_move_loses());
      return;
    }
    lines_.push_back(write::fatal_by_search());
    if (evidence_.same_as) {
      state_period();
      lines_.push_back(say::outcome_by_period(text(position_), text({*evidence_.same_as})));
    }
    lines_.insert(lines_.end(), evidence_.replies.empty() ? 0 : 1, write::first_answers());
    for (const auto& [after_move, after_reply] : evidence_.replies) {
      lines_.push_back(say::item(after_reply ? write::if_leaves_you_leave(text(after_move), text(*after_reply))
                                             : write::if_leaves_you_are_stuck(text(after_move))));
    }
    lines_.insert(lines_.end(), evidence_.has_more_replies ? 1 : 0, say::more_replies());
  }

  const games::Rules& rules_;
  const Position& position_;
  const Evidence& evidence_;
  Budget& budget_;
  WrittenArgument text_{.is_proof = false};
  std::vector<Message> lines_;
};

void add_replies(report::Document& document, games::RuleSolver& solver, const games::Situation& situation) {
  constexpr std::size_t kMostReplies = 12;
  const std::vector<games::RuleMove> moves = solver.moves(situation);
  report::Paragraph replies{{write::first_answers()}};
  for (const games::RuleMove& move : std::span(moves).first(std::min(moves.size(), kMostReplies))) {
    const games::Situation left = solver.after(situation, move);
    const bool has_reply = !left.moves_again && !solver.moves(left).empty();
    replies.lines.push_back(
        say::item(has_reply ? write::if_leaves_you_leave(heaps_text(left.heaps),
                                                         heaps_text(solver.after(left, solver.best_move(left)).heaps))
                            : write::if_leaves_you_have_won(heaps_text(left.heaps))));
  }
  replies.lines.insert(replies.lines.end(), moves.size() > kMostReplies ? 1 : 0, say::more_replies());
  if (!moves.empty()) {
    document.add(replies);
  }
}

void add_sample_game(report::Document& document, const rules::Rule& rule, games::RuleSolver& solver,
                     games::Situation situation) {
  constexpr std::size_t kMostMoves = 40;
  report::Paragraph game{{say::sample_game(heaps_text(situation.heaps))}};
  Rational total;
  while (game.lines.size() <= kMostMoves && !solver.moves(situation).empty()) {
    const games::RuleMove move = solver.best_move(situation);
    game.lines.push_back(
        say::sample_move(game.lines.size(), player_text(rule, situation.player), move_text(situation, move)));
    total += (situation.player == rules::kFirstPlayer ? 1 : -1) * move.gain.exact();
    situation = solver.after(std::move(situation), move);
  }
  game.lines.push_back(solver.moves(situation).empty() ? ending_text(rule, solver, situation, total)
                                                       : say::game_goes_on());
  document.add(game);
}

}  // namespace

WrittenArgument write_evidence(const Evidence& evidence, const games::Rules& rules, const Position& position,
                               Budget& budget) {
  return EvidenceWriter(evidence, rules, position, budget).write();
}

WrittenArgument write_search(const rules::Rule& rule, games::RuleSolver& solver, const games::Situation& situation,
                             const games::RuleSolution& solution) {
  WrittenArgument text{.is_proof = false};
  if (!solution.score && !solution.best_moves.empty()) {
    text.first_move = write::leave(heaps_text(solver.after(situation, solver.best_move(situation)).heaps));
  }
  text.body.say(solution.score ? say::by_scores() : say::by_search());
  if (!solution.score && solution.outcome == Outcome::loss) {
    add_replies(text.body, solver, situation);
  }
  add_sample_game(text.body, rule, solver, situation);
  return text;
}

}  // namespace jugada::commands
