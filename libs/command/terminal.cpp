#include "terminal.hpp"

#include <algorithm>

#include "jugada/core/text.hpp"

namespace jugada::commands {

std::string safe_for_terminal(Call& call, std::string text) {
  if (call.host().terminal_columns(Stream::output) == 0) {
    return text;
  }
  std::string safe;
  for (std::size_t begin = 0, end = 0; begin < text.size(); begin = end + 1) {
    end = std::min(text.find_first_of("\t\n", begin), text.size());
    safe.append(printable(std::string_view(text).substr(begin, end - begin))).append(text, end, 1);
  }
  return safe;
}

}  // namespace jugada::commands
