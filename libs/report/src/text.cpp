#include "jugada/core/text.hpp"

#include <algorithm>
#include <utility>

#include "renderers.hpp"

namespace jugada::report {

std::vector<std::string> wrap(const Message& message, Language language, std::size_t columns, bool cut_words) {
  constexpr char32_t kGluedSpace = 1;  // No message has a control character.
  std::u32string characters;
  for (const Span& span : to_spans(message, language)) {
    std::u32string part = to_characters(span.text);
    if (span.is_formula && 2 * part.size() <= columns) {
      std::ranges::replace(part, U' ', kGluedSpace);
    }
    characters += part;
  }
  std::vector<std::string> lines;
  std::size_t begin = 0;
  do {
    std::size_t end = characters.size();
    if (columns > 0 && end - begin > columns) {
      const std::size_t space = std::u32string_view(characters).substr(begin, columns + 1).rfind(U' ');
      if (space != std::u32string_view::npos && space > 0) {
        end = begin + space;
      } else {
        end = cut_words ? begin + columns : std::min(end, characters.find(U' ', begin + columns));
      }
    }
    std::string& line = lines.emplace_back();
    for (; begin < end; ++begin) {
      append_character(line, characters[begin] == kGluedSpace ? U' ' : characters[begin]);
    }
    begin += begin < characters.size() && characters[begin] == U' ' ? 1 : 0;
  } while (begin < characters.size());
  return lines;
}

std::vector<std::string> to_lines(const std::vector<Message>& lines, Language language) {
  std::vector<std::string> texts;
  texts.reserve(lines.size());
  for (const Message& line : lines) {
    texts.push_back(to_text(line, language));
  }
  return texts;
}

std::vector<std::string> to_lines(const Table& table, Language language) {
  std::vector<std::vector<std::string>> rows{to_lines(table.header, language), {}};
  for (const std::vector<Message>& row : table.rows) {
    rows.push_back(to_lines(row, language));
  }
  rows[1].resize(table.header.size());
  for (std::size_t column = 0; column < table.header.size(); ++column) {
    std::size_t width = 0;
    for (const std::vector<std::string>& row : rows) {
      width = std::max(width, character_count(row.at(column)));
    }
    rows[1][column] = repeat("─", width);
    for (std::vector<std::string>& row : rows) {
      const bool is_last = column + 1 == row.size();
      row[column] =
          column < table.text_columns ? pad_right(row[column], is_last ? 0 : width) : pad_left(row[column], width);
    }
  }
  std::vector<std::string> lines;
  lines.reserve(rows.size());
  for (const std::vector<std::string>& row : rows) {
    lines.push_back(join(row, "   "));
  }
  return lines;
}

std::string render_text(const Document& document, Language language, TextStyle style) {
  using Lines = std::vector<std::string>;
  const Overloaded lay_out{
      [&](const Heading& heading) {
        const std::string title = to_text(heading.text, language);
        return style.colour ? Lines{"\x1b[1;34m" + title + "\x1b[0m"}
                            : Lines{title, repeat("═", character_count(title))};
      },
      [&](const Paragraph& paragraph) {
        Lines lines;
        for (const Message& line : paragraph.lines) {
          lines.push_back(join(wrap(line, language, style.columns), "\n"));
        }
        return lines;
      },
      [&](const Listing& listing) { return to_lines(listing.lines, language); },
      [&](const Table& table) { return to_lines(table, language); },
      [&](const Figure& figure) { return to_lines(figure.characters.lines, language); },
  };
  std::string text;
  bool needs_gap = false;
  for (const Block& block : document.blocks) {
    const Lines lines = std::visit(lay_out, block);
    if (lines.empty()) {
      continue;
    }
    // What follows a listing comments on it, so no gap parts them.
    text += std::exchange(needs_gap, !std::holds_alternative<Listing>(block)) ? "\n" : "";
    text += join(lines, "\n") + "\n";
  }
  return text;
}

}  // namespace jugada::report
