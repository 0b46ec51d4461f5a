#pragma once

#include <string>

#include "jugada/core/text.hpp"
#include "jugada/karel_judge/folder.hpp"
#include "jugada/karel_lang/accents.hpp"

namespace jugada::karel {

/// A package's Python file, as it is run and packed. Python reads no UTF-16, and a case's name in the script must be
/// spelt as the one that it is given. A file in Windows-1252 stays so, since it has to declare that itself.
inline std::string read_script(const Folder& folder, const std::string& path) {
  std::string bytes = folder.read(path);
  const DecodedText decoded = decode_text(bytes);
  return decoded.encoding == Encoding::windows1252 ? bytes : with_composed_accents(decoded.text);
}

}  // namespace jugada::karel
