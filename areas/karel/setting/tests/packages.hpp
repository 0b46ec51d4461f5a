#pragma once

#include <map>
#include <set>
#include <string>

#include "jugada/karel_judge/folder.hpp"

namespace jugada::karel {

/// Holds files by their paths.
class FolderOfStrings final : public Folder {
 public:
  explicit FolderOfStrings(std::map<std::string, std::string> contents) : files_(std::move(contents)) {}

  FileKind kind_of(const std::string& path) const override {
    return files_.contains(path) ? FileKind::file : list(path).empty() ? FileKind::absent : FileKind::folder;
  }
  std::vector<std::string> list(const std::string& path) const override {
    const std::string prefix = path == "." ? "" : path + "/";
    std::set<std::string> names;
    for (const auto& [file, contents] : files_) {
      if (file.starts_with(prefix)) {
        names.insert(file.substr(prefix.size(), file.find('/', prefix.size()) - prefix.size()));
      }
    }
    return {names.begin(), names.end()};
  }
  std::string read(const std::string& path) const override { return files_.at(path); }

 private:
  std::map<std::string, std::string> files_;
};

inline std::string java_program(const std::string& body, const std::string& functions = "") {
  return "class program {\n" + functions + "program() {\n" + body + "\n} }";
}

}  // namespace jugada::karel
