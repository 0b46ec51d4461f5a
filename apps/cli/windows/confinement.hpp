#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "win32.hpp"

namespace jugada::cli::os {

/// Confines a Python and all that it starts. The job object caps memory and ends them together, and the restricted
/// token has no privilege. Such a token still opens sockets and the user's files, so it is also that of an AppContainer
/// with no capability, whose own folder is the temporary one. Destruction deletes that folder.
class Confinement {
 public:
  /// `job` must outlive it, and gets room for `runs` scripts at once. Throws `CannotConfine`.
  Confinement(const Handle& job, std::size_t runs);
  Confinement(const Confinement&) = delete;
  Confinement& operator=(const Confinement&) = delete;
  ~Confinement();

  /// The program inherits only `handles`. Throws `std::system_error` if it is absent, and else `CannotConfine`.
  PROCESS_INFORMATION start_suspended(std::wstring command_line, const STARTUPINFOW& setup,
                                      const std::vector<Handle>& handles) const;

 private:
  const Handle& job_;
  Handle token_;
  std::wstring name_;
  PSID container_ = nullptr;
};

}  // namespace jugada::cli::os
