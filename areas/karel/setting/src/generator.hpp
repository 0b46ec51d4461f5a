#pragma once

#include <span>
#include <string>
#include <vector>

#include "jugada/karel_judge/script_server.hpp"
#include "jugada/karel_setting/generate.hpp"

namespace jugada::karel {

struct Subtask {
  std::string name;
  std::string points;  // They are as the script wrote them.
  int cases = 0;
};

/// Asks a package's `generate.py` for worlds, with one start of Python. python/karelgen.py is the other end. Everything
/// here throws `ScriptError` for a fault of the script, and whatever a `ScriptServer` throws.
class Generator {
 public:
  struct Order {
    std::string subtask;
    int number = 1;
    std::uint64_t seed = 1;

    std::string case_name() const { return subtask + "." + std::to_string(number); }
  };

  Generator(const Folder& folder, const JudgeServices& services, Budget& budget);

  /// There is at least one.
  const std::vector<Subtask>& subtasks() const { return subtasks_; }
  /// Runs the script afresh, and makes the worlds in order. If they take seconds it stops early, after at least one.
  std::vector<TextWorld> make(std::span<const Order> orders, Budget& budget);

 private:
  ScriptServer server_;
  std::vector<Subtask> subtasks_;
};

}  // namespace jugada::karel
