#include "class_board.hpp"

#include "csv.hpp"
#include "json_reply.hpp"
#include "jugada/messages/setting_command.hpp"
#include "packages.hpp"

namespace jugada::commands {
namespace {

/// `missing` stands for no file, and `?` for no verdict.
std::vector<std::string> board_row(const karel::PupilRow& row, const char* missing) {
  std::vector<std::string> cells = {row.name};
  for (const std::optional<karel::PupilResult>& result : row.results) {
    cells.push_back(!result ? missing : result->score ? karel::rounded_text(result->score->points) : "?");
  }
  cells.insert(cells.end(), {karel::rounded_text(row.total), std::to_string(row.rank)});
  return cells;
}

Json pupil_result_json(const std::optional<karel::PupilResult>& result, Language language) {
  if (!result) {
    return {};
  }
  JsonObject object = {
      {"solution", result->path}, {"verdict", nullptr}, {"score", nullptr}, {"file_count", result->file_count}};
  if (result->score) {
    object.update({{"verdict", name_of(result->score->verdict)}, {"score", number_json(result->score->points)}});
  } else if (result->limit) {
    object["error"] = {{"code", name_of(result->limit->limit)}, {"message", to_text(result->limit->message, language)}};
  }
  if (const auto& error = result->compile_error) {
    object["compile_error"] = {{"line", error->first}, {"message", to_text(error->second, language)}};
  }
  return object;
}

void add_if_any(report::Document& document, const Message& heading, std::vector<Message> lines) {
  constexpr std::size_t kMostLines = 100;
  if (lines.size() > kMostLines) {
    lines[kMostLines] = messages::setting_command::and_more(lines.size() - kMostLines);
    lines.resize(kMostLines + 1);
  }
  if (!lines.empty()) {
    lines.insert(lines.begin(), heading);
    document.add(report::Paragraph{std::move(lines)});
  }
}

}  // namespace

Reply board_in_json(const ClassBoard& board, Language language) {
  const auto row_json = [&](const karel::PupilRow& row) {
    return Json{
        {"name", row.name},
        {"rank", row.rank},
        {"total", number_json(row.total)},
        {"results", json_list(row.results, [&](const auto& result) { return pupil_result_json(result, language); })}};
  };
  const auto pair_json = [&](const karel::SimilarPair& pair) {
    const auto [shared, smaller] = pair.likeness;
    return Json{{"problem", board.problems[pair.problem]},
                {"pupils", pair.pupils},
                {"shared", shared},
                {"share", static_cast<double>(shared) / static_cast<double>(smaller)}};
  };
  return json_reply(
      {{"problems", board.problems},
       {"pupils", json_list(board.rows, row_json)},
       {"unmatched", json_list(board.unmatched, [](const karel::UnmatchedFile& file) { return Json(file.path); })},
       {"similar", json_list(board.similar, pair_json)},
       {"warnings", to_json(board.warnings, language)}});
}

std::string board_in_csv(const ClassBoard& board) {
  std::vector<std::string> header = {"pupil"};
  header.insert(header.end(), board.problems.begin(), board.problems.end());
  header.insert(header.end(), {"total", "rank"});
  std::string text = csv_line(header);
  for (const karel::PupilRow& row : board.rows) {
    text += csv_line(board_row(row, ""));
  }
  return text;
}

report::Document board_remarks(const ClassBoard& board) {
  namespace setting = messages::setting_command;
  std::vector<Message> notes;
  for (const karel::PupilRow& row : board.rows) {
    for (const std::optional<karel::PupilResult>& result : row.results) {
      if (result && !result->score) {
        notes.push_back(setting::about_file(result->path, result->limit
                                                              ? setting::has_no_verdict() + result->limit->message
                                                              : setting::needs_python()));
      } else if (result && result->compile_error) {
        const auto& [line, cause] = *result->compile_error;
        notes.push_back(setting::about_file(result->path, setting::does_not_compile(line, cause)));
      } else if (result && result->file_count > 1) {
        notes.push_back(setting::about_file(result->path, setting::is_best_of(result->file_count)));
      }
    }
  }
  std::vector<Message> unmatched;
  unmatched.reserve(board.unmatched.size());
  for (const auto& [path, reason] : board.unmatched) {
    unmatched.push_back(setting::about_file(path, reason));
  }
  std::vector<Message> similar;
  similar.reserve(board.similar.size());
  for (const auto& [problem, pupils, likeness] : board.similar) {
    similar.push_back(
        setting::look_alike(board.problems[problem], pupils[0], pupils[1], 100 * likeness.shared / likeness.smaller));
  }
  report::Document document;
  add_if_any(document, setting::notes(), std::move(notes));
  add_if_any(document, setting::unmatched_files(), std::move(unmatched));
  add_if_any(document, setting::similar_programs(), std::move(similar));
  return document;
}

report::Document board_in_words(const ClassBoard& board) {
  namespace setting = messages::setting_command;
  report::Table table{.header = {setting::pupil_column()}, .text_columns = 1};
  std::ranges::transform(board.problems, std::back_inserter(table.header),
                         [](const std::string& name) { return verbatim(name); });
  table.header.insert(table.header.end(), {setting::total_column(), setting::rank_column()});
  for (const karel::PupilRow& row : board.rows) {
    std::ranges::transform(board_row(row, "–"), std::back_inserter(table.rows.emplace_back()),
                           [](const std::string& cell) { return verbatim(cell); });
  }
  report::Document document;
  if (board.rows.empty()) {
    document.say(setting::no_pupils());
  } else {
    document.add(std::move(table));
  }
  document.append(board_remarks(board));
  return document;
}

}  // namespace jugada::commands
