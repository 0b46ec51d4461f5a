#pragma once

#include <optional>
#include <string>

#include "jugada/core/int.hpp"
#include "jugada/karel_judge/script_server.hpp"

namespace jugada::karel {

/// Reports a validator that is still running after `kScriptSeconds`.
struct ValidatorHung : LimitReached {
  ValidatorHung(std::string script, const std::string& case_name);

  std::string file;
};

/// Asks a package's validator, of outputs or of inputs, for its rulings.
class Validator {
 public:
  struct Ruling {
    std::optional<Rational> fraction;  // It is from 0 to 1, or absent if the script failed or printed no number.
    std::string errors;
  };

  /// Throws `PackageError` if the script is not Python, and whatever a `ScriptServer` throws.
  Validator(const Folder& folder, std::string path, const JudgeServices& services, Budget& budget);

  bool is_python2() const { return is_python2_; }

  /// Any lane may ask at any time. Throws `ValidatorHung`, or `PackageError` if the script lacks a module.
  Ruling ask(const ScriptServer::Request& question, std::size_t lane, Budget& budget);

 private:
  std::string path_;
  bool is_python2_;
  std::optional<ScriptServer> server_;
};

/// A script that failed gives 0.
Mark mark_of(const Validator::Ruling& ruling);

}  // namespace jugada::karel
