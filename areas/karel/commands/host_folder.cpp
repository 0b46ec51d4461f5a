#include "host_folder.hpp"

#include <algorithm>
#include <new>
#include <set>
#include <system_error>

#include "jugada/core/text.hpp"
#include "paths.hpp"

namespace jugada::commands {
namespace {

std::string usual_spelling(const std::string& name) { return with_composed_accents(name); }

bool is_ascii(const std::string& text) {
  return std::ranges::all_of(text, [](unsigned char byte) { return byte < 0x80; });
}

}  // namespace

std::vector<std::string> names_in(const Host& host, const std::string& path) {
  try {
    return host.kind_of(path) == FileKind::folder ? host.list_folder(path) : std::vector<std::string>();
  } catch (const std::system_error& error) {
    if (error.code() == std::errc::not_enough_memory) {
      throw std::bad_alloc();
    }
    return {};
  }
}

FileKind HostFolder::kind_of(const std::string& path) const { return call_.host().kind_of(on_disk(path)); }

std::vector<std::string> HostFolder::list(const std::string& path) const {
  const std::vector<std::string> stored = names_in(call_.host(), on_disk(path));
  std::vector<std::string> names = stored;
  std::set<std::string> taken(stored.begin(), stored.end());
  for (std::string& name : names) {
    // Two files whose names differ only in spelling, or in bytes that are no UTF-8, stay two.
    if (std::string usual = usual_spelling(name); taken.insert(usual).second) {
      name = std::move(usual);
    }
  }
  std::ranges::sort(names);
  return names;
}

std::string HostFolder::read(const std::string& path) const {
  return call_.read_whole(on_disk(path), Call::kMostInputBytes);
}

std::string HostFolder::on_disk(const std::string& path) const {
  if (std::string whole = path_in(root_, path); is_ascii(path) || call_.host().kind_of(whole) != FileKind::absent) {
    return whole;
  }
  const std::string folder = on_disk(karel::folder_of(path));
  const std::string name = karel::file_name_of(path);
  const std::vector<std::string> stored = names_in(call_.host(), folder);
  const auto found = std::ranges::find(stored, usual_spelling(name), usual_spelling);
  return path_in(folder, found == stored.end() ? name : *found);
}

}  // namespace jugada::commands
