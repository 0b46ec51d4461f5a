#pragma once

/// Defines what a command has to say, in no language and no format yet. Every renderer takes every document.

#include <cstdint>
#include <string>
#include <utility>
#include <variant>
#include <vector>

#include "jugada/core/message.hpp"

namespace jugada::report {

struct Heading {
  Message text;
};

/// Represents prose. Each line starts on a line of its own.
struct Paragraph {
  std::vector<Message> lines;
};

/// Represents lines whose spacing matters, in a fixed-width font.
struct Listing {
  std::vector<Message> lines;
};

struct Table {
  std::vector<Message> header;
  std::vector<std::vector<Message>> rows;  // Each is as long as the header.
  std::size_t text_columns = 0;            // So many at the start are aligned to the left, and the rest to the right.
};

/// x grows to the right and y upwards.
struct Point {
  double x = 0;
  double y = 0;
};

/// Names a role, to which each renderer gives a colour.
enum class Ink : std::uint8_t { plain, faint, accent, alert, wash, paper };

struct Stroke {
  std::vector<Point> points;
  Ink ink = Ink::plain;
  double width = 0.05;
};

struct Area {
  std::vector<Point> corners;
  Ink ink = Ink::wash;
};

struct Disc {
  Point centre;
  double radius = 0;
  Ink ink = Ink::accent;
};

struct Label {
  Point centre;
  std::string text;
  Ink ink = Ink::plain;
  double height = 0.4;
};

/// Represents shapes in the rectangle from (0, 0) to `size`, painted in order. A unit is about as large as a cell of a
/// grid.
struct Drawing {
  Point size;
  std::vector<std::variant<Stroke, Area, Disc, Label>> shapes;
};

/// Holds one picture twice: drawn, for SVG and LaTeX; and in characters, for text and Markdown. The latter may be
/// empty.
struct Figure {
  Drawing drawing;
  Listing characters;
};

using Block = std::variant<Heading, Paragraph, Listing, Table, Figure>;

struct Document {
  std::vector<Block> blocks;

  template <typename Kind>
  void add(Kind block) {
    blocks.emplace_back(std::move(block));
  }
  void say(const Message& sentence) { add(Paragraph{{sentence}}); }
  void append(const Document& other) { blocks.insert(blocks.end(), other.blocks.begin(), other.blocks.end()); }
};

}  // namespace jugada::report
