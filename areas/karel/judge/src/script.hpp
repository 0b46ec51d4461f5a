#pragma once

#include <string>

#include "jugada/core/text.hpp"
#include "jugada/karel_judge/folder.hpp"

namespace jugada::karel {

/// Returns a package's Python file, as it is run and packed. A case's name in the script must be spelt as the one that
/// it is given. A file in an encoding of single bytes stays so, since it has to declare that to Python itself.
inline std::string read_script(const Folder& folder, const std::string& path) {
  std::string bytes = folder.read(path);
  const bool is_for_python = first_foreign_byte(bytes) && bytes.find('\0') == std::string::npos;
  return is_for_python ? bytes : with_composed_accents(folder.read_text(path));
}

}  // namespace jugada::karel
