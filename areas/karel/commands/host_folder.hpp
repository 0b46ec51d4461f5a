#pragma once

#include <string>
#include <utility>
#include <vector>

#include "call.hpp"
#include "jugada/karel_judge/folder.hpp"

namespace jugada::commands {

/// Returns a folder's names as the host spells them, or none if `path` is no folder or may not be read.
std::vector<std::string> names_in(const Host& host, const std::string& path);

/// Reads a package in a folder. Its names are UTF-8 with composed accents, as in a testplan, however the disk spells
/// them.
class HostFolder final : public karel::Folder {
 public:
  HostFolder(Call& call, std::string root) : call_(call), root_(std::move(root)) {}

  FileKind kind_of(const std::string& path) const override;
  std::vector<std::string> list(const std::string& path) const override;
  std::string read(const std::string& path) const override;

 private:
  std::string on_disk(const std::string& path) const;

  Call& call_;
  std::string root_;
};

}  // namespace jugada::commands
