#pragma once

#include <filesystem>
#include <map>
#include <set>
#include <string>
#include <system_error>
#include <utility>

#include "jugada/commands/host.hpp"

namespace jugada::commands {

/// Runs a command on strings, without touching the system.
struct MemoryHost : Host {
  std::string input;
  std::map<std::string, std::string> files;
  std::map<std::string, std::string> variables;
  std::size_t columns = 0;  // Every stream has this width.
  std::string page;
  std::string output;
  std::string errors;

  std::string read_input(std::size_t /*enough*/) override { return std::exchange(input, {}); }

  std::string read_file(const std::string& path, std::size_t /*enough*/) override {
    if (!files.contains(full_path(path))) {
      throw std::system_error(std::make_error_code(std::errc::no_such_file_or_directory));
    }
    return files.at(full_path(path));
  }

  std::optional<std::string> read_line(std::size_t /*enough*/) override {
    if (input.empty()) {
      return std::nullopt;
    }
    std::string line = input.substr(0, input.find('\n'));
    input.erase(0, line.size() + 1);
    return line;
  }

  void write(Stream stream, std::string_view text) override { (stream == Stream::error ? errors : output) += text; }
  void write_file(const std::string& path, std::string_view contents) override { files[path] = contents; }
  void remove_file(const std::string& path) override { files.erase(full_path(path)); }
  bool is_same_file(const std::string& first, const std::string& second) const override { return first == second; }

  FileKind kind_of(const std::string& path) const override {
    if (files.contains(full_path(path))) {
      return FileKind::file;
    }
    return list_folder(path).empty() ? FileKind::absent : FileKind::folder;
  }

  std::vector<std::string> list_folder(const std::string& path) const override {
    const std::string folder = full_path(path);
    const std::string prefix = folder == "." ? "" : folder + (folder.ends_with('/') ? "" : "/");
    std::set<std::string> names;
    for (auto file = files.lower_bound(prefix); file != files.end() && file->first.starts_with(prefix); ++file) {
      names.insert(file->first.substr(prefix.size(), file->first.find('/', prefix.size()) - prefix.size()));
    }
    return {names.begin(), names.end()};
  }

  void make_folder(const std::string& /*path*/) override {}  // A folder is only the start of its files' names.

  std::string full_path(const std::string& path) const override {
    return std::filesystem::path(path).lexically_normal().generic_string();
  }

  std::string variable(const std::string& name) const override {
    return variables.contains(name) ? variables.at(name) : "";
  }
  std::size_t terminal_columns(Stream /*stream*/) const override { return columns; }
  std::string_view studio_page() const override { return page; }
};

}  // namespace jugada::commands
