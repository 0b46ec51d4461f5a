#pragma once

/// Runs a command as a user would, on a host made of strings.

#include <map>
#include <nlohmann/json.hpp>
#include <string>
#include <vector>

namespace jugada::commands {

using Files = std::map<std::string, std::string>;

struct Outcome {
  int exit = 0;
  std::string output;
  std::string errors;
  Files files;  // As the command left them.

  nlohmann::json json() const;
};

/// The language is English, unless the arguments say otherwise.
Outcome run_command(const std::vector<std::string>& arguments, const std::string& input = "", const Files& files = {});

/// A file of the project, by its path from the root.
std::string project_file(const std::string& path);

}  // namespace jugada::commands
