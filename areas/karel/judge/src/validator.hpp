#pragma once

#include <cstddef>
#include <deque>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "jugada/core/budget.hpp"
#include "jugada/core/int.hpp"
#include "jugada/karel_judge/folder.hpp"
#include "jugada/karel_judge/judge.hpp"

namespace jugada::karel {

inline constexpr int kValidatorSeconds = 10;

/// Reports a validator that is still running after `kValidatorSeconds`.
struct ValidatorHung : LimitReached {
  ValidatorHung(std::string script, const std::string& case_name);
  std::string file;
};

/// Keeps a package's Python script, ready to run many times. Python starts once, and python/server.py forks it for each
/// run.
class Validator {
 public:
  struct Question {
    std::string_view case_name;
    std::string_view language;  // It is `kp`, `kj` or `rk`.
    std::string_view input;
    std::string_view world;
    std::string_view expected;
  };
  struct Ruling {
    std::optional<Rational> fraction;  // It is from 0 to 1, or absent if the script failed or printed no number.
    std::string errors;
  };

  /// Throws `PackageError` if the script is not Python, or its Python cannot be started. Throws
  /// `services.refusal` if the system cannot confine it.
  Validator(const Folder& folder, std::string path, const JudgeServices& services, Budget& budget);

  bool is_python2() const { return is_python2_; }
  /// Any lane may ask at any time. Throws `ValidatorHung`, or `PackageError` if the script lacks a module.
  Ruling ask(const Question& question, std::size_t lane, Budget& budget);

 private:
  using Fields = std::vector<std::string>;

  /// Returns the script's syntax error, if it has one.
  std::string start(const JudgeServices& services, const Message& reason, Budget& budget);
  std::string setup_request(Rights rights) const;
  /// Returns nothing if Python has stopped.
  std::optional<Fields> exchange(std::size_t channel, std::string_view request, Budget& budget);

  const Folder& folder_;
  std::string path_;
  bool is_python2_;
  std::string interpreter_;
  std::unique_ptr<Process> process_;
  std::deque<std::mutex> turns_;  // There is one for each channel but the first, which starts and ends the server.
};

}  // namespace jugada::karel
