#pragma once

#include <deque>
#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "jugada/core/budget.hpp"
#include "jugada/karel_judge/judge.hpp"

namespace jugada::karel {

inline constexpr int kScriptSeconds = 10;

/// Keeps a package's Python script, ready to run many times. Python starts once, and python/server.py forks it for each
/// run.
class ScriptServer {
 public:
  struct Setup {
    std::string path;  // It is relative to the package. The modules beside it go with it.
    bool is_python2 = false;
    /// If there is a driver, it runs in place of the script. It is one of our own files, as are the others.
    std::string driver;
    std::map<std::string, std::string> own_files;
    std::size_t most_output_bytes = 1 << 16;
    Message reason;  // It opens any error in starting.
  };
  /// The first two are the script's arguments, and the last two the files `data.in` and `data.out`.
  struct Request {
    std::string_view case_name;
    std::string_view language;
    std::string_view input;
    std::string_view world;
    std::string_view expected;
  };
  struct Reply {
    std::string ending;  // It is an exit status, `hung`, `starved`, or `import` for a missing module.
    std::string output;
    std::string errors;
  };

  /// Throws `PackageError` if Python cannot be started, and `services.refusal` if the system cannot confine it.
  ScriptServer(const Folder& folder, Setup setup, const JudgeServices& services, Budget& budget);

  const std::string& interpreter() const { return interpreter_; }
  const std::string& syntax_error() const { return syntax_error_; }
  /// Any lane may ask at any time. Throws `PackageError` if Python has stopped.
  Reply run(const Request& request, std::size_t lane, Budget& budget);

 private:
  using Fields = std::vector<std::string>;

  void start(const Folder& folder, const JudgeServices& services, Budget& budget);
  std::string setup_request(const Folder& folder, Rights rights) const;
  /// Returns nothing if Python has stopped.
  std::optional<Fields> exchange(std::size_t channel, std::string_view request, Budget& budget);

  Setup setup_;
  std::string interpreter_;
  std::string syntax_error_;
  std::unique_ptr<Process> process_;
  std::deque<std::mutex> turns_;  // There is one for each channel but the first, which starts and ends the server.
};

}  // namespace jugada::karel
