// Writes LaTeX for pdflatex. The output is ASCII and Latin-1 letters only, so that no character can stop it from
// compiling.

#include <algorithm>
#include <array>
#include <utility>

#include "jugada/core/text.hpp"
#include "renderers.hpp"

namespace jugada::report {
namespace {

constexpr std::string_view kPreamble = R"(\documentclass[11pt]{article}
\usepackage[T1]{fontenc}
\usepackage[utf8]{inputenc}
\usepackage{lmodern,amsmath,longtable,tikz}
\usepackage[margin=2.2cm]{geometry}
\setlength{\parindent}{0pt}
\setlength{\parskip}{0.7em}
\raggedright
)";
constexpr double kUnitCentimetres = 0.9;
constexpr double kLargestFigureCentimetres = 15;
constexpr double kPointsInCentimetre = 28.45;
constexpr std::size_t kDigitsBetweenBreaks = 20;

struct Symbol {
  char32_t character;
  std::string_view command;
};

// clang-format off
constexpr auto kTextSymbols = std::to_array<Symbol>({
    {'\\', "\\textbackslash{}"}, {'{', "\\{"}, {'}', "\\}"}, {'$', "\\$"}, {'&', "\\&"}, {'#', "\\#"}, {'%', "\\%"},
    {'_', "\\_"}, {'^', "\\textasciicircum{}"}, {'~', "\\textasciitilde{}"}, {'<', "\\textless{}"},
    {'>', "\\textgreater{}"}, {'"', "\\textquotedbl{}"}, {'`', "\\textasciigrave{}"}, {'[', "{[}"}, {']', "{]}"},
    {'-', "-{}"}, {'*', "{*}"}, {U'“', "``"}, {U'”', "''"}, {U'…', "\\dots{}"}, {U'–', "--"}, {U'—', "---"},
    {U'\u00A0', "~"}, {U'«', "«"}, {U'»', "»"}, {U'¿', "¿"}, {U'¡', "¡"},
});

constexpr auto kMathSymbols = std::to_array<Symbol>({
    {U'≡', "\\equiv "}, {U'≤', "\\le "}, {U'≥', "\\ge "}, {U'≠', "\\ne "}, {U'·', "\\cdot "}, {U'×', "\\times "},
    {U'−', "-"}, {U'±', "\\pm "}, {U'⌊', "\\lfloor "}, {U'⌋', "\\rfloor "}, {U'⌈', "\\lceil "}, {U'⌉', "\\rceil "},
    {U'Σ', "\\sum "}, {U'∞', "\\infty "}, {U'…', "\\ldots "}, {U'∧', "\\wedge "}, {U'∨', "\\vee "},
    {U'↑', "\\uparrow "}, {U'→', "\\rightarrow "}, {U'↓', "\\downarrow "}, {U'←', "\\leftarrow "},
    {U'●', "\\bullet "}, {U'²', "{}^{2}"}, {U'³', "{}^{3}"},
    {U'⁴', "{}^{4}"}, {U'⁵', "{}^{5}"}, {U'⁶', "{}^{6}"}, {U'⁷', "{}^{7}"}, {U'⁸', "{}^{8}"}, {U'√', "\\surd "},
    {U'∈', "\\in "}, {U'∉', "\\notin "},
});
// clang-format on

template <std::size_t kSize>
std::string_view command_for(const std::array<Symbol, kSize>& symbols, char32_t character) {
  const auto found = std::ranges::find(symbols, character, &Symbol::character);
  return found == symbols.end() ? std::string_view() : found->command;
}

std::string in_text(char32_t character) {
  if (const std::string_view command = command_for(kTextSymbols, character); !command.empty()) {
    return std::string(command);
  }
  if (const std::string_view command = command_for(kMathSymbols, character); !command.empty()) {
    return std::string("$").append(command).append("$");
  }
  std::string text;
  const bool is_in_the_font = character < 0x7F || (character >= U'À' && character <= U'ÿ');
  append_character(text, is_in_the_font ? character : U'?');
  return text;
}

std::string in_formula(char32_t character) {
  if (const std::string_view command = command_for(kMathSymbols, character); !command.empty()) {
    return std::string(command);
  }
  constexpr std::u32string_view kPlain = U" +-=<>()|/,.;:!*";
  if (is_digit(character) || is_ascii_letter(character) || kPlain.find(character) != std::u32string_view::npos) {
    return {static_cast<char>(character)};
  }
  return "\\text{" + in_text(character) + "}";
}

/// Returns the length of the exponent that starts a text: a number, a name with its arguments, or all that is in round
/// brackets.
std::size_t exponent_length(std::u32string_view text) {
  constexpr std::size_t kLongest = 100;
  std::size_t length = 0;
  if (text.starts_with('(')) {
    for (int depth = 0; length < std::min(text.size(), kLongest);) {
      depth += text[length] == '(' ? 1 : text[length] == ')' ? -1 : 0;
      if (++length, depth == 0) {
        return length;
      }
    }
    return 0;
  }
  while (length < text.size() && (is_digit(text[0]) ? is_digit(text[length]) : is_ascii_letter(text[length]))) {
    ++length;
  }
  const bool is_a_call = length > 1 && !is_digit(text[0]) && text.substr(length).starts_with('(');
  return length + (is_a_call ? exponent_length(text.substr(length)) : 0);
}

/// A long number may break between lines, also in the source, whose lines TeX limits.
std::string translate(std::u32string_view characters, bool is_formula, bool keeps_spaces) {
  constexpr std::u32string_view kMod = U" mod ";
  std::string text;
  std::size_t digits = 0;
  char32_t previous = 0;
  for (; !characters.empty(); characters.remove_prefix(1)) {
    const char32_t character = characters[0];
    if (const std::size_t length = is_formula && character == '^' ? exponent_length(characters.substr(1)) : 0;
        length > 0) {
      const std::size_t bracket = characters[1] == '(' ? 1 : 0;
      text += "{}^{" + translate(characters.substr(1 + bracket, length - 2 * bracket), true, false) + "}";
      characters.remove_prefix(length);
      digits = 0;
      continue;
    }
    if (is_formula && characters.starts_with(kMod)) {
      text += " \\bmod ";
      characters.remove_prefix(kMod.size() - 1);
      digits = 0;
      continue;
    }
    digits = is_digit(character) ? digits + 1 : 0;
    if (digits > 1 && digits % kDigitsBetweenBreaks == 1) {
      text += "\\allowbreak%\n";
    }
    if (std::exchange(previous, character) == character && (character == ',' || character == '\'')) {
      text += "{}";  // The font makes a quotation mark of two.
    }
    if (is_formula) {
      text += in_formula(character);
    } else {
      text += keeps_spaces && character == ' ' ? "\\ " : in_text(character);
    }
  }
  return text;
}

std::string translate(const Span& span, bool keeps_spaces) {
  return translate(to_characters(span.text), span.is_formula, keeps_spaces);
}

std::string joined_latex(const std::vector<Message>& messages, std::string_view separator, Language language) {
  std::vector<std::string> parts;
  for (const Message& message : messages) {
    std::string& part = parts.emplace_back();
    for (const Span& span : to_spans(message, language)) {
      part += span.is_formula ? "$" + to_tex(span.text) + "$" : translate(span, false);
    }
  }
  return join(parts, separator);
}

std::string listing(const Listing& block, Language language) {
  std::string text = "{\\ttfamily\\setlength{\\parskip}{0pt}\\medskip\n";
  for (const std::string& line : to_lines(block.lines, language)) {
    text.append("\\mbox{}").append(translate({.text = line}, true)).append("\\par\n");
  }
  return text + "}";
}

std::string table(const Table& block, Language language) {
  std::string text = "\\begin{longtable}{" + repeat("l", block.text_columns) +
                     repeat("r", block.header.size() - block.text_columns) + "}\n" +
                     joined_latex(block.header, " & ", language) + " \\\\ \\hline\n";
  for (const std::vector<Message>& row : block.rows) {
    text.append(joined_latex(row, " & ", language)).append(" \\\\\n");
  }
  return text + "\\end{longtable}";
}

std::string ink_name(Ink ink) { return "ink" + std::to_string(static_cast<int>(ink)); }

std::string picture(const Drawing& drawing) {
  const double unit =
      std::min(kUnitCentimetres, kLargestFigureCentimetres / std::max({drawing.size.x, drawing.size.y, 1.0}));
  const auto length = [&](double units) { return decimal(units * unit * kPointsInCentimetre) + "pt"; };
  const auto at = [&](Point point) { return "(" + length(point.x) + "," + length(point.y) + ")"; };
  const auto path = [&](const std::vector<Point>& points) {
    std::vector<std::string> parts(points.size());
    std::ranges::transform(points, parts.begin(), at);
    return join(parts, " --\n");
  };
  const Overloaded command{
      [&](const Stroke& stroke) {
        return "\\draw[" + ink_name(stroke.ink) + ",line width=" + length(stroke.width) + "] " + path(stroke.points);
      },
      [&](const Area& area) { return "\\filldraw[" + ink_name(area.ink) + "] " + path(area.corners) + " -- cycle"; },
      [&](const Disc& disc) {
        return "\\fill[" + ink_name(disc.ink) + "] " + at(disc.centre) + " circle (" + length(disc.radius) + ")";
      },
      [&](const Label& label) {
        return "\\node[" + ink_name(label.ink) + ",inner sep=0] at " + at(label.centre) + " {\\fontsize{" +
               length(label.height) + "}{0pt}\\selectfont " + translate({.text = printable(label.text)}, false) + "}";
      },
  };
  std::string text = "\\begin{center}\\begin{tikzpicture}[line cap=round,line join=round]\n";
  for (const auto& shape : drawing.shapes) {
    text.append(std::visit(command, shape)).append(";\n");
  }
  return text + "\\end{tikzpicture}\\end{center}";
}

}  // namespace

std::string to_tex(const std::string& formula) { return translate({true, formula}, false); }

std::string render_latex(const Document& document, Language language) {
  std::string text(kPreamble);
  for (const Ink ink : {Ink::plain, Ink::faint, Ink::accent, Ink::alert, Ink::wash, Ink::paper}) {
    text.append("\\definecolor{").append(ink_name(ink)).append("}{HTML}{").append(colour_of(ink)).append("}\n");
  }
  text += "\\begin{document}\n\n";
  const Overloaded write{
      [&](const Heading& heading) { return "\\subsection*{" + joined_latex({heading.text}, "", language) + "}"; },
      [&](const Paragraph& paragraph) { return joined_latex(paragraph.lines, " \\\\\n", language); },
      [&](const Listing& block) { return listing(block, language); },
      [&](const Table& block) { return table(block, language); },
      [&](const Figure& figure) { return picture(figure.drawing); },
  };
  for (const Block& block : document.blocks) {
    text.append(std::visit(write, block)).append("\n\n");
  }
  return text + "\\end{document}\n";
}

}  // namespace jugada::report
