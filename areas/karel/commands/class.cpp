#include <algorithm>

#include "class_board.hpp"
#include "jugada/core/text.hpp"
#include "jugada/karel_judge/zip.hpp"
#include "karel_commands.hpp"
#include "karel_input.hpp"
#include "karel_options.hpp"
#include "packages.hpp"
#include "paths.hpp"

namespace jugada::commands {
namespace {

struct NamedPackage {
  std::string word;
  std::string title;
  std::string path;
};

NamedPackage named_package(Call& call, const std::string& operand) {
  const std::size_t equals = operand.find('=');
  if (equals != std::string::npos && call.host().kind_of(operand) == FileKind::absent) {
    return {std::string(trim(operand.substr(0, equals))), "", operand.substr(equals + 1)};
  }
  std::string name = base_name(operand);
  name = name == "." || name == ".." ? base_name(call.host().full_path(operand)) : name;
  if (to_lower(name).ends_with(".zip")) {
    name = karel::stem_of(name);
  }
  return {karel::problem_word(name), name, operand};
}

std::vector<NamedPackage> named_packages(Call& call) {
  std::vector<NamedPackage> packages;
  for (const std::string& operand : std::span(call.operands()).subspan(1)) {
    NamedPackage package = named_package(call, operand);
    if (karel::is_same_word(package.word, "")) {
      throw InputError(messages::setting_command::problem_without_word(package.path));
    }
    for (const NamedPackage& other : packages) {
      if (karel::is_same_word(package.word, other.word)) {
        throw InputError(messages::setting_command::same_word(other.path, package.path, package.word));
      }
    }
    packages.push_back(std::move(package));
  }
  if (packages.size() > 1 && call.has(karel_option::kReference)) {
    throw InputError(messages::setting_command::one_reference());
  }
  return packages;
}

karel::Fingerprint template_runs(Call& call, karel::Dialect dialect) {
  karel::Fingerprint runs;
  for (const std::string& path : call.values(karel_option::kTemplate)) {
    try {
      const karel::Fingerprint more =
          fingerprint_of(compile_source(call, path, call.read_bytes(path, karel::kMostSourceBytes), dialect).program);
      runs.insert(runs.end(), more.begin(), more.end());
    } catch (const Refusal& refusal) {
      throw Refusal::of_all(refusal.errors);
    }
  }
  return runs;
}

}  // namespace

ClassBoard judge_class(Call& call) {
  const std::vector<NamedPackage> packages = named_packages(call);
  ClassBoard board;
  std::vector<karel::ProblemName> names;
  for (const NamedPackage& package : packages) {
    board.problems.push_back(package.word);
    names.push_back({package.word, package.title});
  }
  // The dialects compile one text differently.
  karel::Fingerprint given = template_runs(call, karel::Dialect::classic);
  std::ranges::copy(template_runs(call, karel::Dialect::rekarel), std::back_inserter(given));
  std::ranges::sort(given);

  const std::string& pupils = call.operands().front();
  karel::Submissions submissions;
  try {
    submissions = sort_submissions(*open_package(call, pupils, karel::ZipFolder::Root::top), names);
  } catch (const InputError& error) {
    throw refusal_of(call, pupils, error);
  }
  board.rows = empty_rows(submissions, packages.size());
  for (std::size_t problem = 0; problem < packages.size(); ++problem) {
    with_judge_of(call, packages[problem].path, [&](karel::Judge& judge) {
      for (const karel::Finding& warning : judge_problem(judge, submissions, problem, board.rows)) {
        board.warnings.push_back(complaint_of(packages[problem].path, warning, true));
      }
    });
  }
  rank_rows(board.rows);
  board.similar = similar_pairs(board.rows, given, call.budget());
  board.unmatched = std::move(submissions.unmatched);
  return board;
}

Reply karel_class(Call& call) {
  call.refuse_together(karel_option::kCsv, common_option::kJson);
  const ClassBoard board = judge_class(call);
  call.warn(board.warnings);
  Reply reply =
      call.has(karel_option::kCsv)
          ? Reply{.text = board_in_csv(board), .remarks = call.render(board_remarks(board), Stream::error)}
          : call.reply([&] { return board_in_json(board, call.language()); }, [&] { return board_in_words(board); });
  for (const karel::PupilRow& row : board.rows) {
    if (std::ranges::any_of(row.results, [](const auto& result) { return result && result->limit; })) {
      reply.exit = exit_code::kLimit;
    }
  }
  return reply;
}

}  // namespace jugada::commands
