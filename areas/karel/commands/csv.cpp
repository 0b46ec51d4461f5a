#include "csv.hpp"

#include "jugada/core/text.hpp"

namespace jugada::commands {

std::string csv_line(const std::vector<std::string>& cells) {
  std::vector<std::string> fields;
  for (const std::string& cell : cells) {
    const std::string text = printable(cell);
    std::string field = trim(text).find_first_of("=+-@") == 0 ? "'" : "";
    for (const char byte : text) {
      field.append(byte == '"' ? 2 : 1, byte);
    }
    fields.push_back(field.find_first_of(",;\"") == std::string::npos ? field : '"' + field + '"');
  }
  return join(fields, ",") + "\n";
}

}  // namespace jugada::commands
