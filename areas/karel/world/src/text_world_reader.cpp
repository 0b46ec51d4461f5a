#include <algorithm>
#include <charconv>
#include <set>

#include "jugada/core/digits.hpp"
#include "jugada/core/text.hpp"
#include "jugada/karel_world/text_world.hpp"
#include "jugada/karel_world/world_words.hpp"
#include "jugada/karel_world/world_writer.hpp"
#include "jugada/messages/karel_text_world.hpp"
#include "jugada/messages/karel_world.hpp"

namespace jugada::karel {
namespace {

namespace typing = messages::karel_text_world;

/// Removes the next word from the text, and returns it; it is empty at the end. Each of `signs` is a word by itself.
std::string_view take_word(std::string_view& text, std::u32string_view signs) {
  text = trim(text);
  std::size_t end = 0;
  for (std::size_t after = 0; end < text.size(); end = after) {
    const char32_t character = next_character(text, after);
    if (is_space(character) || signs.find(character) != std::u32string_view::npos) {
      end = end == 0 ? after : end;
      break;
    }
  }
  const std::string_view word = text.substr(0, end);
  text.remove_prefix(end);
  return word;
}

bool is_all_digits(std::string_view word) {
  return !word.empty() && std::ranges::all_of(word, [](unsigned char byte) { return is_digit(byte); });
}

/// Until the last row is read, a cell's y is its row counted from the top, and negated.
class TextWorldReader {
 public:
  explicit TextWorldReader(std::string_view text) : text_(text) { world_.dumps.all_piles = true; }

  TextWorld read(bool needs_karel) && {
    std::optional<std::string_view> gap;  // This blank line follows a row.
    for (const std::string_view whole : split_lines(text_)) {
      const std::string_view line = trim(whole.substr(0, whole.find('#')));
      if (line.find(':') != std::string_view::npos) {
        setting(line);
      } else if (!line.empty()) {
        row(line);
        if (gap) {
          refuse(typing::blank_row(), *gap);
        }
      } else if (rows_ > 0 && trim(whole).empty() && !gap) {
        gap = whole;
      }
    }
    if (!karel_ && (needs_karel || (rows_ == 0 && !size_))) {
      refuse(typing::no_karel(), last_row_.value_or(text_.substr(0, 0)));
    }
    settle_size();
    return {std::move(world_), dialect_};
  }

 private:
  SourceRange place_of(std::string_view part) const {
    const auto begin = static_cast<std::size_t>(part.data() - text_.data());
    return SourceRange::between(begin, begin + part.size());
  }
  [[noreturn]] void refuse(const Message& cause, std::string_view part) const {
    throw InputError(cause, place_of(part));
  }

  std::uint64_t number(std::string_view word, std::uint64_t most) const {
    if (!is_all_digits(word)) {
      refuse(typing::wants_number(shortened(word)), word);
    }
    const std::optional<std::uint64_t> value = parse_digits<std::uint64_t>(word);
    if (!value || *value > most) {
      refuse(typing::too_large(most), word);
    }
    return *value;
  }
  std::int32_t side(std::string_view word) const {
    const std::uint64_t length = number(word, kMostCells);
    if (length == 0) {
      refuse(messages::karel_text_world::side_too_small(), word);
    }
    return static_cast<std::int32_t>(length);
  }
  Beepers beepers(std::string_view word) const {
    return !is_all_digits(word) && is_word(word, kInfiniteWord)
               ? kInfinite
               : static_cast<Beepers>(number(word, std::numeric_limits<std::int32_t>::max()));
  }
  std::uint64_t limit(std::string_view word) const {
    return is_word(word, kInfiniteWord) ? kNoLimit : number(word, kNoLimit - 1);
  }

  /// A name has `%` and two hexadecimal digits for a byte that the line could not hold.
  std::string name(std::string_view written) const {
    std::string plain;
    for (std::size_t at = 0; at < written.size(); ++at) {
      const std::string_view digits = written.substr(at + 1, 2);
      unsigned char byte = 0;
      const bool is_escape = written[at] == '%' && digits.size() == 2 &&
                             std::from_chars(digits.data(), digits.data() + 2, byte, 16).ptr == digits.data() + 2;
      plain += is_escape ? static_cast<char>(byte) : written[at];
      at += is_escape ? 2 : 0;
    }
    if (first_foreign_byte(plain) || plain.find("\uFFFD") != std::string::npos) {
      refuse(typing::bad_name(), written);
    }
    return plain;
  }

  void setting(std::string_view line) {
    const std::string_view key_word = trim(line.substr(0, line.find(':')));
    const auto key = static_cast<WorldKey>(word_among(key_word, kWorldKeys, place_of(key_word)));
    const bool is_new = keys_.insert(key).second;
    if (!is_new && key != WorldKey::show && key != WorldKey::cap) {
      refuse(typing::repeated(key_word), key_word);
    }
    std::string_view rest = line.substr(line.find(':') + 1);
    if (key == WorldKey::name || key == WorldKey::program) {
      (key == WorldKey::name ? world_.name : world_.program_name) = name(trim(rest));
      return;
    }
    std::vector<std::string_view> words;
    const std::u32string_view signs = key == WorldKey::size ? U",xX×" : U",";
    for (std::string_view word; !(word = take_word(rest, signs)).empty();) {
      if (signs.find(to_characters(word)[0]) == std::u32string_view::npos) {
        words.push_back(word);
      }
    }
    const bool is_list = key == WorldKey::show || (key == WorldKey::cap && words.size() % 2 == 0);
    if (words.empty() || (!is_list && (key == WorldKey::cap || words.size() != (key == WorldKey::size ? 2 : 1)))) {
      refuse(key == WorldKey::size  ? typing::wants_size(key_word)
             : key == WorldKey::cap ? typing::wants_cap(key_word)
                                    : typing::wants_one_value(key_word),
             line);
    }
    if (key == WorldKey::show && is_new) {
      world_.dumps = {};
    }
    apply(key, words);
  }

  void apply(WorldKey key, const std::vector<std::string_view>& words) {
    switch (key) {
      case WorldKey::size:
        world_.width = side(words[0]);
        world_.height = side(words[1]);
        size_ = {words[0], words[1]};
        break;
      case WorldKey::bag: world_.karel.bag = beepers(words[0]); break;
      case WorldKey::steps: world_.limits.steps = limit(words[0]); break;
      case WorldKey::stack: world_.limits.depth = limit(words[0]); break;
      case WorldKey::memory: world_.limits.memory = limit(words[0]); break;
      case WorldKey::arguments: world_.limits.arguments = limit(words[0]); break;
      case WorldKey::version:
        if (words[0] != "1.0" && words[0] != "1.1") {
          refuse(typing::unknown_word(shortened(words[0]), any_of({verbatim("1.0"), verbatim("1.1")})), words[0]);
        }
        world_.prints_whole_piles = words[0] == "1.1";
        break;
      case WorldKey::show:
        for (const std::string_view word : words) {
          if (!is_word(word, kNothingWord)) {
            dump_at(world_.dumps, word_among(word, kDumpWords, place_of(word))) = true;
          }
        }
        break;
      default:
        for (std::size_t at = 0; at < words.size(); at += 2) {
          const std::size_t action = word_among(words[at], kActionWords, place_of(words[at]));
          if (!capped_.insert(action).second) {
            refuse(typing::repeated(words[at]), words[at]);
          }
          world_.limits.caps.values.at(action) = limit(words[at + 1]);
        }
    }
    if (key == WorldKey::memory || key == WorldKey::arguments || key == WorldKey::version) {
      dialect_ = Dialect::rekarel;
    }
  }

  void row(std::string_view line) {
    last_row_ = line;
    first_row_ = first_row_.value_or(line);
    Cell cell{0, -rows_++};
    bool follows_wall = false;
    for (std::string_view rest = line, word; !(word = take_word(rest, U"|")).empty(); follows_wall = word == "|") {
      if (word != "|") {
        ++cell.x;
        read_cell(word, cell);
      } else if (follows_wall) {
        refuse(typing::two_walls(), word);
      } else {
        world_.walls.push_back({cell, Direction::east});
      }
    }
  }

  void read_cell(std::string_view word, Cell cell) {
    if (cell.x > columns_) {
      columns_ = cell.x;
      widest_ = word;
    }
    const std::size_t heading = std::string_view("<^>vV").find(word.front());
    const bool has_karel = heading != std::string_view::npos;
    const std::string_view body = word.substr(has_karel ? 1 : 0);
    const std::string_view count = body.substr(0, body.find_first_of("*_"));
    const std::string_view signs = body.substr(count.size());
    const bool is_empty = count == "." || (count.empty() && has_karel);
    if ((!is_empty && !is_all_digits(count) && !is_word(count, kInfiniteWord)) ||
        (signs.size() > 1 && signs != "*_" && signs != "_*")) {
      const bool is_first = keys_.empty() && cell == Cell{1, 0};
      refuse((is_first ? typing::no_world() : Message()) + typing::bad_cell(shortened(word)), word);
    }
    if (has_karel) {
      if (std::exchange(karel_, word)) {
        refuse(typing::second_karel(), word);
      }
      world_.karel.cell = cell;
      world_.karel.direction = kDirections.at(std::min<std::size_t>(heading, 3));
    }
    if (!is_empty) {
      world_.piles.push_back({cell, beepers(count)});
    }
    if (signs.find('*') != std::string_view::npos) {
      world_.marks.push_back(cell);
    }
    if (signs.find('_') != std::string_view::npos) {
      world_.walls.push_back({cell, Direction::south});
    }
  }

  void settle_size() {
    if (!size_) {
      world_.width = std::max(columns_, 1);
      world_.height = rows_;
    } else if (columns_ > world_.width) {
      refuse(typing::too_wide(columns_, world_.width), widest_);
    } else if (rows_ > world_.height) {
      refuse(typing::too_tall(rows_, world_.height), *first_row_);
    }
    if (std::int64_t{world_.width} * world_.height > kMostCells) {
      refuse(messages::karel_world::too_many_cells(world_.width, world_.height, kMostCells),
             size_ ? size_->first : widest_);
    }
    const auto lift = [this](Cell& cell) { cell.y += rows_; };
    if (karel_) {
      lift(world_.karel.cell);
    }
    std::ranges::for_each(world_.piles, lift, &Pile::cell);
    std::ranges::for_each(world_.walls, lift, &Wall::cell);
    std::ranges::for_each(world_.marks, lift);
    world_.normalize();
  }

  std::string_view text_;
  World world_;
  Dialect dialect_ = Dialect::classic;
  std::set<WorldKey> keys_;
  std::set<std::size_t> capped_;
  std::int32_t rows_ = 0;
  std::int32_t columns_ = 0;
  // The rest are parts of the text, for the errors.
  std::optional<std::pair<std::string_view, std::string_view>> size_;
  std::optional<std::string_view> karel_;
  std::optional<std::string_view> first_row_;
  std::optional<std::string_view> last_row_;
  std::string_view widest_;
};

}  // namespace

bool is_text_world(std::string_view text) {
  std::string_view rest = text.substr(0, text.find('>'));
  const std::string_view first = take_word(rest, U"|*_");
  // `<` is also Karel facing west, and then a count follows it.
  const bool is_tag = first.size() > 1 && first[0] == '<' && first[1] != '.' && !is_digit(first[1]) &&
                      !is_word(first.substr(1), kInfiniteWord);
  return !is_tag && !trim(text).empty() && text.find("<mundo") == std::string_view::npos;
}

TextWorld read_text_world(std::string_view text, bool needs_karel) { return TextWorldReader(text).read(needs_karel); }

bool reads_as_text_world(std::string_view text) try {
  read_text_world(text);
  return true;
} catch (const InputError&) {
  return false;
}

std::string as_xml(std::string_view text) {
  if (!is_text_world(text)) {
    return std::string(text);
  }
  const TextWorld read = read_text_world(text);
  return write_world(read.world, read.dialect);
}

}  // namespace jugada::karel
