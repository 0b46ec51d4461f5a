#pragma once

/// The JSON that the commands of Rebelde share.

#include <string>
#include <string_view>
#include <vector>

#include "json.hpp"
#include "jugada/rebelde/solve.hpp"
#include "maze_input.hpp"

namespace jugada::commands {

/// An object written straight to text. A path may have a million cells, and as a tree of `Json` it would take more
/// time and memory than finding it did.
class AnswerJson {
 public:
  /// It opens with the maze's size.
  explicit AnswerJson(const rebelde::Maze& maze);
  /// And then with N.
  explicit AnswerJson(const MazeQuestion& question);

  void add(std::string_view key, const Json& value);
  void add_cells(std::string_view key, const std::vector<karel::Cell>& cells);
  void add_paths(std::string_view key, const std::vector<rebelde::Path>& paths);
  void add_changes(std::string_view key, const std::vector<rebelde::Change>& changes);
  /// The list of what `convert` makes of each item. Only one of those is a tree at a time.
  template <typename Item, typename Convert>
  void add_list(std::string_view key, const std::vector<Item>& items, Convert convert) {
    open(key);
    text_ += '[';
    for (const Item& item : items) {
      text_.append(&item == items.data() ? "" : ",").append(json_text(convert(item)));
    }
    text_ += ']';
  }

  Reply reply() &&;

 private:
  void open(std::string_view key);
  void write(karel::Cell cell);
  void write(const rebelde::Change& change);
  template <typename Item>
  void write(const std::vector<Item>& items);

  std::string text_;
};

/// In digits, north first.
std::vector<std::string> rows_of(const rebelde::Maze& maze);
Json cell_json(karel::Cell cell);
Json proof_json(const rebelde::Proof& proof);

}  // namespace jugada::commands
