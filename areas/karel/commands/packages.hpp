#pragma once

/// The commands that take a package share these functions.

#include <functional>
#include <memory>
#include <string>

#include "call.hpp"
#include "json.hpp"
#include "jugada/karel_judge/judge.hpp"
#include "jugada/karel_judge/zip.hpp"
#include "verdict_words.hpp"

namespace jugada::commands {

/// Opens a folder or a zip. Throws `InputError`.
std::unique_ptr<karel::Folder> open_package(Call& call, const std::string& path,
                                            karel::ZipFolder::Root root = karel::ZipFolder::Root::package);

/// Honours `--reference`, `--dialect` and `--jobs`.
karel::JudgeOptions judge_options(Call& call);

/// Opens the package that is the first operand, and places the errors of `work` in its files.
Reply with_judge(Call& call, const std::function<Reply(karel::Judge&)>& work);
/// Does the same for a package that is named elsewhere. `skips_validator` is for work that judges no output.
void with_judge_of(Call& call, const std::string& path, const std::function<void(karel::Judge&)>& work,
                   bool skips_validator = false);

/// Returns the programs that the operands from `first` on name. Throws a `Refusal` with the errors of one that does not
/// compile.
std::vector<karel::Contestant> compiled_operands(Call& call, const karel::Judge& judge, std::size_t first);

/// Returns what `--seed` says, or 1.
std::uint64_t seed_of(const Call& call);

/// Names the file of a `PackageError` by its whole path.
Refusal refusal_of(const Call& call, const std::string& package, const InputError& error);

Complaint complaint_of(const std::string& package, const karel::Finding& finding, bool is_warning);

/// Converts the value for JSON.
double to_number(const Rational& value);
/// A whole number is written without a point.
Json number_json(const Rational& value);

}  // namespace jugada::commands
