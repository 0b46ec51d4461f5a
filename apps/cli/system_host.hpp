#pragma once

#include "jugada/commands/host.hpp"

namespace jugada::cli {

/// Uses the process's own streams, files and environment.
class SystemHost : public commands::Host {
 public:
  std::string read_input(std::size_t enough) override;
  std::string read_file(const std::string& path, std::size_t enough) override;
  std::optional<std::string> read_line(std::size_t enough) override;
  void write(commands::Stream stream, std::string_view text) override;
  void write_file(const std::string& path, std::string_view contents) override;
  bool is_stored_file(const std::string& path) const override;
  bool is_same_file(const std::string& first, const std::string& second) const override;
  FileKind kind_of(const std::string& path) const override;
  std::vector<std::string> list_folder(const std::string& path) const override;
  void remove_file(const std::string& path) override;
  void make_folder(const std::string& path) override;
  std::string variable(const std::string& name) const override;
  std::size_t terminal_columns(commands::Stream stream) const override;
  std::string full_path(const std::string& path) const override;
  std::size_t cores() const override;
  void in_parallel(std::size_t lanes, const std::function<void(std::size_t lane)>& work) override;
  std::unique_ptr<Process> start(const std::vector<std::string>& command, std::size_t channels, Rights rights) override;
  std::string_view studio_page() const override;
  bool open_in_browser(const std::string& path) override;

 private:
  std::string read_ahead_;  // This much of standard input was read past the last line given.
};

/// Runs inside a judge's sandbox, which may kill a process that asks whether it has a terminal.
class JailedHost final : public SystemHost {
 public:
  std::size_t terminal_columns(commands::Stream /*stream*/) const override { return 0; }
};

}  // namespace jugada::cli
