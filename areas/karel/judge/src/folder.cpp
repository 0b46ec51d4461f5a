#include "jugada/karel_judge/folder.hpp"

#include <algorithm>

#include "jugada/core/line_index.hpp"
#include "jugada/core/text.hpp"
#include "jugada/karel_world/legacy.hpp"
#include "jugada/karel_world/text_world.hpp"
#include "jugada/karel_world/world_file.hpp"
#include "jugada/messages/karel_judge.hpp"

namespace jugada::karel {
namespace {

template <typename Decode>
std::string read_as(const Folder& folder, const std::string& path, Decode decode) {
  std::string text = folder.read(path);
  try {
    decode(text);
  } catch (const InputError& error) {
    throw PackageError(path, error, text);
  }
  text.erase(0, text.size() - without_byte_order_mark(text).size());
  return text;
}

}  // namespace

std::string Folder::read_text(const std::string& path) const { return read_as(*this, path, require_utf8); }

std::string Folder::read_xml(const std::string& path) const {
  return read_as(*this, path, [](std::string& text) { text = decode_xml(std::move(text)); });
}

std::string Folder::read_world(const std::string& path) const {
  return read_as(*this, path, [](std::string& text) {
    if (has_mdo_signature(text)) {
      throw InputError(messages::karel_judge::mdo_in_package());
    }
    text = decode_xml(std::move(text));
    if (is_text_world(text)) {
      text = as_xml(text);
    }
  });
}

std::vector<std::string> Folder::files(const std::string& path, std::string_view start, std::string_view end) const {
  std::vector<std::string> paths;
  for (const std::string& name : list(path)) {
    if (!name.starts_with('.') && name.starts_with(start) && name.ends_with(end)) {
      paths.push_back(path == "." ? name : path + "/" + name);
    }
  }
  std::erase_if(paths, [this](const std::string& file) { return !has_file(file); });
  return paths;
}

PackageError::PackageError(std::string path, const InputError& error, std::string_view text)
    : PackageError(std::move(path), error.message) {
  if (error.range) {
    line = LineIndex(text).line_of(error.range->begin) + 1;
  }
}

std::string path_from(const std::string& folder, std::string name) {
  std::ranges::replace(name, '\\', '/');
  const std::string whole = folder + "/" + name + "/";
  std::vector<std::string> parts;
  for (std::size_t begin = 0, end = 0; begin < whole.size(); begin = end + 1) {
    end = whole.find('/', begin);
    const std::string part = whole.substr(begin, end - begin);
    if (part == ".." && !parts.empty() && parts.back() != "..") {
      parts.pop_back();
    } else if (!part.empty() && part != ".") {
      parts.push_back(part);
    }
  }
  return parts.empty() ? "." : join(parts, "/");
}

std::string folder_of(const std::string& path) {
  const std::size_t slash = path.rfind('/');
  return slash == std::string::npos ? "." : path.substr(0, slash);
}

std::string file_name_of(const std::string& path) { return path.substr(path.rfind('/') + 1); }

std::string stem_of(const std::string& path) {
  const std::string name = file_name_of(path);
  const std::size_t dot = name.rfind('.');
  return dot == 0 ? name : name.substr(0, dot);
}

}  // namespace jugada::karel
