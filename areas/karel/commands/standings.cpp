#include "standings.hpp"

#include <algorithm>

#include "csv.hpp"
#include "directions.hpp"
#include "jugada/core/line_index.hpp"
#include "jugada/core/text.hpp"
#include "jugada/messages/judge_command.hpp"
#include "packages.hpp"

namespace jugada::commands {
namespace {

namespace judging = messages::judge_command;
using karel::Verdict;

constexpr std::size_t kMostGroupColumns = 8;
constexpr std::size_t kMostErrorsShown = 3;

/// Says how the package was read, so that a slip in it shows.
Message reading_of(const karel::Judge& judge) {
  const karel::Package& package = judge.package();
  const karel::Rules& rules = package.rules;
  const Message comparison =
      rules.comparison == karel::Comparison::custom ? verbatim(package.validator) : verbatim(name_of(rules.comparison));
  return judging::reading(judging::case_count(package.cases.size()), judging::group_count(package.groups.size()),
                          package.list_file.empty() ? judging::equal_weights() : judging::weights_of(package.list_file),
                          rules.takes_least_fraction ? judging::with_least_fraction(comparison) : comparison,
                          name_of(judge.dialect()));
}

/// Returns the solution's result, its errors and warnings, and for each group that it fails the case that decided.
report::Paragraph account_of(const Standings& standings, std::size_t who) {
  const karel::Package& package = standings.judge.package();
  const karel::Contestant& contestant = standings.contestants[who];
  if (!standings.has_score(who)) {
    return {{judging::not_judged(contestant.name)}};
  }
  const karel::Score score = standings.score(who);
  report::Paragraph account{
      {judging::result(contestant.name, karel::rounded_text(score.points), in_words(score.verdict))}};
  const LineIndex lines(contestant.text);
  for (std::size_t index = 0; index < std::min(contestant.errors.size(), kMostErrorsShown); ++index) {
    const Diagnostic& error = contestant.errors[index];
    account.lines.push_back(judging::error_at_line(lines.line_of(error.range.begin) + 1, error.message));
  }
  for (std::size_t index = 0; index < std::min(contestant.warnings.size(), kMostErrorsShown); ++index) {
    const Diagnostic& warning = contestant.warnings[index];
    account.lines.push_back(judging::warning_at_line(lines.line_of(warning.range.begin) + 1, warning.message));
  }
  if (contestant.dialect != standings.judge.dialect()) {
    account.lines.push_back(judging::judged_as(name_of(contestant.dialect)));
  }
  for (std::size_t index = 0; index < score.groups.size(); ++index) {
    const karel::GroupScore& earned = score.groups[index];
    const karel::Group& group = package.groups[index];
    if (earned.verdict == Verdict::accepted) {
      continue;
    }
    const std::vector<karel::CaseResult>& results = standings.judgement.results[who];
    std::size_t at = group.begin;
    while (results[at].mark.verdict != earned.verdict) {
      ++at;
    }
    account.lines.push_back(judging::failed_group(package.cases[at].name, name_of(results[at].mark.verdict),
                                                  karel::rounded_text(earned.points), karel::rounded_text(earned.most),
                                                  reason_for(results[at], standings.limits(who, at), lines)));
  }
  return account;
}

/// Returns the name, the verdict, the score, and then the points of each group.
std::vector<std::string> row_of(const Standings& standings, std::size_t who) {
  if (!standings.has_score(who)) {
    std::vector<std::string> blank(3 + standings.judge.package().groups.size());
    blank.front() = standings.contestants[who].name;
    return blank;
  }
  const karel::Score score = standings.score(who);
  std::vector<std::string> row = {standings.contestants[who].name, std::string(name_of(score.verdict)),
                                  karel::rounded_text(score.points)};
  for (std::size_t index = 0; index < standings.judge.package().groups.size(); ++index) {
    row.push_back(score.groups.empty() ? "0" : karel::rounded_text(score.groups[index].points));
  }
  return row;
}

report::Table table_of(const Standings& standings) {
  const std::vector<karel::Group>& groups = standings.judge.package().groups;
  report::Table table{.header = {judging::solution_column(), judging::verdict_column(), judging::score_column()},
                      .text_columns = 2};
  if (groups.size() > 1 && groups.size() <= kMostGroupColumns) {
    for (const karel::Group& group : groups) {
      table.header.push_back(verbatim(group.name));
    }
  }
  for (std::size_t who = 0; who < standings.contestants.size(); ++who) {
    const std::vector<std::string> cells = row_of(standings, who);
    for (std::vector<Message>& row = table.rows.emplace_back(); row.size() < table.header.size();) {
      row.push_back(verbatim(cells[row.size()]));
    }
  }
  return table;
}

}  // namespace

Reply standings_in_words(Call& call, const Standings& standings) {
  const bool is_class = standings.contestants.size() > 1;
  report::Document document;
  document.say(reading_of(standings.judge));
  if (is_class) {
    document.add(table_of(standings));
  }
  std::string gap;
  const auto flush = [&] {
    if (call.format() == report::Format::text && !document.blocks.empty()) {
      call.write(Stream::output, std::exchange(gap, "\n") + call.render(std::exchange(document, {}), Stream::output));
    }
  };
  for (std::size_t who = 0; who < standings.contestants.size(); ++who) {
    if (report::Paragraph account = account_of(standings, who); !is_class || account.lines.size() > 1) {
      document.add(std::move(account));
    }
    flush();
  }
  return document.blocks.empty() ? Reply() : Reply{.document = document};
}

Reply standings_in_csv(const Standings& standings) {
  std::vector<std::string> header = {"solution", "verdict", "score"};
  for (const karel::Group& group : standings.judge.package().groups) {
    header.push_back(group.name);
  }
  Reply reply{.text = csv_line(header)};
  for (std::size_t who = 0; who < standings.contestants.size(); ++who) {
    reply.text += csv_line(row_of(standings, who));
  }
  return reply;
}

}  // namespace jugada::commands
