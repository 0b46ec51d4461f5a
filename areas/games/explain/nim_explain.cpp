#include "nim_explain.hpp"

#include <algorithm>
#include <span>

#include "bit_columns.hpp"
#include "jugada/core/text.hpp"
#include "jugada/messages/nim_command.hpp"

namespace jugada::commands {
namespace {

namespace nim = messages::nim_command;
using games::NimAnalysis;
using games::NimMove;
using games::Play;

constexpr std::size_t kMostRowsDrawn = 30;
constexpr int kLongestRowDrawn = 30;
constexpr std::size_t kMostMovesListed = 20;

}  // namespace

report::Figure draw_rows(const std::vector<Int>& rows) {
  report::Figure figure;
  constexpr double kPitch = 0.7;
  report::Drawing& drawing = figure.drawing;
  drawing.size = {2 * kPitch, kPitch * static_cast<double>(rows.size())};
  for (std::size_t row = 0; row < rows.size(); ++row) {
    const double y = drawing.size.y - kPitch * (static_cast<double>(row) + 0.5);
    const std::string size = abbreviated(rows[row]);
    drawing.shapes.emplace_back(report::Label{{kPitch / 2, y}, std::to_string(row + 1), report::Ink::faint, 0.32});
    const std::size_t counters = rows[row] <= kLongestRowDrawn ? rows[row].get_ui() : 0;
    for (std::size_t counter = 0; counter < counters; ++counter) {
      drawing.shapes.emplace_back(report::Disc{{kPitch * (static_cast<double>(counter) + 1.5), y}, 0.26});
    }
    double length = kPitch * static_cast<double>(counters);
    if (rows[row] > kLongestRowDrawn) {
      length = 0.27 * static_cast<double>(character_count(size)) + 0.2;
      drawing.shapes.emplace_back(report::Label{{kPitch + length / 2, y}, size, report::Ink::accent});
    }
    drawing.size.x = std::max(drawing.size.x, kPitch + length);
    figure.characters.lines.push_back(nim::drawn_row(row_label(row, rows.size()), repeat("● ", counters), size));
  }
  return figure;
}

report::Document nim_board(const std::vector<Int>& rows, Play play) {
  report::Document document;
  if (rows.size() <= kMostRowsDrawn) {
    document.add(draw_rows(rows));
  }
  document.say(play == Play::misere ? nim::rule_misere() : nim::rule_normal());
  return document;
}

void add_nim_verdict(report::Document& board, const std::vector<Int>& rows, const NimAnalysis& analysis) {
  const std::vector<NimMove>& moves = analysis.winning_moves;
  auto& verdict = std::get<report::Paragraph>(board.blocks.back());
  verdict.lines.push_back(analysis.first_player_wins ? nim::first_wins() : nim::second_wins());
  if (!moves.empty()) {
    verdict.lines.back() = verdict.lines.back() + nim::winning_moves(moves.size());
  }
  for (const NimMove& move : std::span(moves).first(std::min(moves.size(), kMostMovesListed))) {
    verdict.lines.push_back(nim::winning_move(Int(rows[move.row] - move.leave), move.row + 1, move.leave));
  }
  if (moves.size() > kMostMovesListed) {
    verdict.lines.push_back(nim::more_moves(moves.size() - kMostMovesListed));
  }
}

}  // namespace jugada::commands
