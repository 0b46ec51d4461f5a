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
using games::NimReason;
using games::Play;

constexpr std::size_t kMostRowsDrawn = 30;
constexpr int kLongestRowDrawn = 30;
constexpr std::size_t kMostMovesListed = 20;

std::string rows_text(const std::vector<Int>& rows) {
  std::vector<std::string> parts(rows.size());
  std::ranges::transform(rows, parts.begin(), abbreviated);
  return join(parts, " ");
}

report::Listing binary_table(const std::vector<Int>& rows, const Columns& columns, bool with_sums, Budget& budget) {
  const std::size_t width = std::min(std::max_element(rows.begin(), rows.end())->get_str().size(), kMostDigitsShown);
  report::Listing table;
  Reservation memory(budget);
  for (std::size_t row = 0; row < rows.size(); ++row) {
    budget.spend(256 + bit_length(rows[row]));
    memory.grow(1024);
    table.lines.push_back(nim::binary_row(row_label(row, rows.size()), pad_left(abbreviated(rows[row]), width),
                                          columns.bits_of(rows[row])));
  }
  if (with_sums) {
    table.lines.push_back(nim::column_sums(repeat(" ", row_label(0, rows.size()).size() + width), columns.sums()));
  }
  return table;
}

/// Returns "If you take 1 token from row 1 you leave 0 2 3 4 5", to be finished by the caller.
Message nim_move_text(std::vector<Int> rows, const NimMove& move) {
  const Int taken = rows[move.row] - move.leave;
  rows[move.row] = move.leave;
  const bool is_short = rows.size() <= kMostRowsDrawn;
  return nim::if_you_take(abbreviated(taken), move.row + 1,
                          is_short ? verbatim(rows_text(rows)) : nim::left_in_row(abbreviated(move.leave)));
}

std::vector<Message> reasoning(const std::vector<Int>& rows, Play play, const NimAnalysis& analysis,
                               const Columns& columns) {
  const bool is_empty = analysis.column_sums.empty();
  if (is_empty) {
    return {play == Play::misere ? nim::empty_misere() : nim::empty_normal()};
  }
  std::vector<Message> lines;
  if (analysis.reason == NimReason::nim_sum) {
    if (play == Play::misere) {
      lines.push_back(nim::misere_as_normal());
    }
    lines.push_back(analysis.first_player_wins ? columns.odd_column() : nim::all_even());
  } else {
    lines.push_back(analysis.reason == NimReason::one_big_row ? nim::one_big_row(analysis.rows_of_one)
                                                              : nim::only_ones(analysis.rows_of_one));
    lines.push_back(nim::odd_ones_lose());
  }
  if (!analysis.first_player_wins) {
    lines.push_back(analysis.reason == NimReason::nim_sum ? nim::every_move_is_odd() : nim::every_move_is_even());
    return lines;
  }
  const NimMove& move = analysis.winning_moves.front();
  const std::size_t ones_left = analysis.rows_of_one + (move.leave == 1 ? 1 : 0) - (rows[move.row] == 1 ? 1 : 0);
  lines.push_back(analysis.reason == NimReason::nim_sum
                      ? nim::leaves_even_sums(nim_move_text(rows, move), columns.sums(rows[move.row], move.leave))
                      : nim::leaves_odd_ones(nim_move_text(rows, move), ones_left));
  return lines;
}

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

report::Document nim_verdict(const std::vector<Int>& rows, Play play, const NimAnalysis& analysis) {
  report::Document document;
  if (rows.size() <= kMostRowsDrawn) {
    document.add(draw_rows(rows));
  }
  const std::vector<NimMove>& moves = analysis.winning_moves;
  report::Paragraph verdict{{play == Play::misere ? nim::rule_misere() : nim::rule_normal(),
                             analysis.first_player_wins ? nim::first_wins() : nim::second_wins()}};
  if (!moves.empty()) {
    verdict.lines.back() = verdict.lines.back() + nim::winning_moves(moves.size());
  }
  for (const NimMove& move : std::span(moves).first(std::min(moves.size(), kMostMovesListed))) {
    verdict.lines.push_back(nim::winning_move(Int(rows[move.row] - move.leave), move.row + 1, move.leave));
  }
  if (moves.size() > kMostMovesListed) {
    verdict.lines.push_back(nim::more_moves(moves.size() - kMostMovesListed));
  }
  document.add(verdict);
  return document;
}

report::Document explain_nim(const std::vector<Int>& rows, Play play, const NimAnalysis& analysis, Budget& budget) {
  const Columns columns(analysis.column_sums);
  report::Document document;
  document.add(binary_table(rows, columns, analysis.reason == NimReason::nim_sum, budget));
  report::Paragraph text{reasoning(rows, play, analysis, columns)};
  if (columns.is_cut()) {
    text.lines.insert(text.lines.begin(), columns.cut_note());
  }
  text.lines.push_back(analysis.first_player_wins ? nim::not_fatal() : nim::fatal());
  document.add(text);
  return document;
}

}  // namespace jugada::commands
