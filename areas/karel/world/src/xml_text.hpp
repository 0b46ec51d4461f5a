#pragma once

/// Writes XML in the judges' layout.

#include <cstddef>
#include <string>
#include <string_view>

namespace jugada::karel {

/// The value goes as it is.
inline std::string attribute(std::string_view name, std::string_view value) {
  return std::string(" ").append(name).append("=\"").append(value).append("\"");
}

/// Returns an element on lines of its own; it closes itself when it has no children.
inline std::string element(std::size_t depth, std::string_view name, std::string_view attributes,
                           std::string_view children = {}) {
  const std::string indent(depth, '\t');
  std::string text = indent;
  text.append("<").append(name).append(attributes);
  if (children.empty()) {
    return text.append("/>\n");
  }
  return text.append(">\n").append(children).append(indent).append("</").append(name).append(">\n");
}

}  // namespace jugada::karel
