#pragma once

#include <sys/types.h>

#include <string>
#include <vector>

#include "jugada/core/system.hpp"
#include "posix.hpp"

namespace jugada::cli {

/// It has a session of its own, so Ctrl-C does not reach it: it sees its channels close, and can tidy up.
class ChildProcess final : public Process {
 public:
  ChildProcess(std::vector<std::string> command, std::size_t channels);
  ~ChildProcess() override;

  std::size_t send(std::size_t channel, std::string_view bytes) override;
  std::string receive(std::size_t channel) override;

 private:
  std::vector<Descriptor> channels_;
  pid_t id_ = 0;
};

/// Starts a program that may outlive this one. Returns whether it started.
bool launch(std::vector<std::string> command);

}  // namespace jugada::cli
