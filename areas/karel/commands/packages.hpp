#pragma once

/// `judge`, `check` and `pack` share these functions.

#include <functional>
#include <memory>
#include <string>

#include "call.hpp"
#include "jugada/karel_judge/judge.hpp"

namespace jugada::commands {

/// Opens a folder or a zip. Throws `InputError`.
std::unique_ptr<karel::Folder> open_package(Call& call, const std::string& path);

/// Honours `--reference`, `--dialect` and `--jobs`.
karel::JudgeOptions judge_options(Call& call);

/// Opens the package that is the first operand, and places the errors of `work` in its files.
Reply with_judge(Call& call, const std::function<Reply(karel::Judge&)>& work);

/// Names the file of a `PackageError` by its whole path.
Refusal refusal_of(const Call& call, const std::string& package, const InputError& error);

Complaint complaint_of(const std::string& package, const karel::Finding& finding, bool is_warning);

/// Returns a verdict's letters and their meaning.
Message in_words(karel::Verdict verdict);

/// Converts the value for JSON.
double to_number(const Rational& value);

}  // namespace jugada::commands
