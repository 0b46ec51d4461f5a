#pragma once

#include <functional>
#include <string>
#include <vector>

#include "jugada/karel_setting/submissions.hpp"

namespace jugada::karel {

struct ClassFile {
  std::string path;
  std::vector<std::string> folders;   // These lead to it, from the top. A zip is one, without its ending.
  std::string name;                   // It is empty for an empty folder.
  std::function<std::string()> read;  // It throws `InputError`.
};

/// Lists a class's files, and those of the zips among them. A zip that cannot be opened goes to `unmatched`.
std::vector<ClassFile> list_class_files(const Folder& folder, std::vector<UnmatchedFile>& unmatched);

}  // namespace jugada::karel
