#include <algorithm>

#include "jugada/core/text.hpp"
#include "renderers.hpp"

namespace jugada::report {
namespace {

/// Formulas stay in their plain notation, which reads well in every viewer.
std::string escaped(const Message& message, Language language) {
  constexpr std::string_view kMarkupAnywhere = "\\`*_[]<>|~$&#";
  const std::string text(trim(to_text(message, language)));
  // At the start of a line, "-", "+", "=" and a number with "." or ")" make lists and headings.
  const std::size_t after_digits = text.find_first_not_of("0123456789");
  std::string safe;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const std::string_view starters = at == 0 ? "-+=" : ".)";
    const bool starts_block = at == after_digits && starters.find(text[at]) != std::string_view::npos;
    // GitHub makes a link of an address, unless an escape parts it.
    const bool makes_link =
        text.compare(at, 3, "://") == 0 || (text[at] == '.' && at >= 3 && to_lower(text.substr(at - 3, 3)) == "www");
    safe += starts_block || makes_link || kMarkupAnywhere.find(text[at]) != std::string_view::npos ? "\\" : "";
    safe += text[at];
  }
  return safe;
}

std::string joined_markdown(const std::vector<Message>& messages, std::string_view separator, Language language) {
  std::vector<std::string> parts;
  parts.reserve(messages.size());
  for (const Message& message : messages) {
    parts.push_back(escaped(message, language));
  }
  return join(parts, separator);
}

std::string code_block(const Listing& listing, Language language) {
  const std::string text = join(to_lines(listing.lines, language), "\n");
  const std::string fence = repeat("`", std::max<std::size_t>(3, std::ranges::count(text, '`') + 1));
  return text.empty() ? "" : fence + "text\n" + text + "\n" + fence;
}

}  // namespace

std::string render_markdown(const Document& document, Language language) {
  const Overloaded write{
      [&](const Heading& heading) { return "## " + escaped(heading.text, language); },
      [&](const Paragraph& paragraph) { return joined_markdown(paragraph.lines, "  \n", language); },
      [&](const Listing& listing) { return code_block(listing, language); },
      [&](const Figure& figure) { return code_block(figure.characters, language); },
      [&](const Table& table) {
        std::string text = "| " + joined_markdown(table.header, " | ", language) + " |\n|" +
                           repeat(" --- |", table.text_columns) +
                           repeat(" ---: |", table.header.size() - table.text_columns);
        for (const std::vector<Message>& row : table.rows) {
          text.append("\n| ").append(joined_markdown(row, " | ", language)).append(" |");
        }
        return text;
      },
  };
  std::string text;
  for (const Block& block : document.blocks) {
    if (const std::string part = std::visit(write, block); !part.empty()) {
      text.append(text.empty() ? "" : "\n").append(part).append("\n");
    }
  }
  return text;
}

}  // namespace jugada::report
