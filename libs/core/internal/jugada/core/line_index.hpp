#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>
#include <vector>

namespace jugada {

/// Finds the line and column of an offset, both counted from 0. Lines end with LF, CR LF or CR.
/// Building takes linear time; a query takes logarithmic time, however long its line is.
/// The text must outlive the index.
class LineIndex {
 public:
  explicit LineIndex(std::string_view text);

  std::uint32_t line_of(std::uint32_t offset) const;
  /// Counts characters, as an editor does: a byte order mark is none.
  std::uint32_t column_of(std::uint32_t offset) const;
  /// Counts UTF-16 units, as JavaScript does: a byte order mark is one.
  std::uint32_t utf16_column_of(std::uint32_t offset) const;
  /// Leaves out the line end and a byte order mark. The text is empty past the last line.
  std::string_view line_text(std::uint32_t line) const;

 private:
  struct Count {
    std::uint32_t characters = 0;
    std::uint32_t utf16_units = 0;
    void add(std::string_view bytes);
  };
  Count count_before(std::uint32_t offset) const;

  std::string_view text_;
  std::vector<std::uint32_t> line_starts_;
  std::vector<Count> block_counts_;  // Holds the count before each block of a fixed number of bytes.
};

}  // namespace jugada
