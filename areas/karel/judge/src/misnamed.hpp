#pragma once

/// Finds the parts of a package whose names are nearly right. A judge that passed them by would give other marks.

#include <string>
#include <string_view>

#include "settings.hpp"

namespace jugada::karel {

/// Whether a name, up to its first dot, is `word` in other capitals, with other signs or digits, as a copy, or
/// misspelt. `word` is in lower case.
bool resembles(std::string_view name, std::string_view word);

/// Whether Windows leaves such a file in a folder. Those that macOS leaves are hidden.
bool is_windows_metadata(const std::string& path);

/// These return the path of a file that was meant to be that part, or else nothing. They require that it is absent.
std::string misnamed_validator(const Folder& folder);
std::string misnamed_reference(const Folder& folder);
std::string misnamed_tests_file(const Folder& folder);

bool has_misnamed_cases(const Folder& folder);

[[noreturn]] void refuse_misnamed(const std::string& path, const std::string& due);

/// Throws `PackageError` for a misnamed folder of cases, list of weights or file of settings.
void require_known_parts(const Folder& folder, const Settings& settings);

/// Throws `PackageError` for a world or an output in `cases/` that would not be read, and adds a finding for an output
/// that is only left over.
void require_known_cases(const Folder& folder, Settings& settings);

}  // namespace jugada::karel
