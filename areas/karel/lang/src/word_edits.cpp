#include "word_edits.hpp"

#include <algorithm>
#include <string>
#include <tuple>
#include <utility>
#include <vector>

#include "foreign_words.hpp"
#include "indentation.hpp"
#include "jugada/core/line_index.hpp"
#include "parser.hpp"
#include "suggestion.hpp"

namespace jugada::karel {
namespace {

namespace say = messages::karel_lang;

constexpr std::size_t kWordsBack = 3;
/// An edit has to carry the parser so far past the error.
constexpr std::size_t kLeastGain = 4;
constexpr std::size_t kMostWordsRead = 1'000'000;

// These say how unlikely each slip is.
constexpr int kRespelt = 4;
constexpr int kDoubled = 5;
constexpr int kConfused = 8;
constexpr int kSwapped = 11;
constexpr int kSignDropped = 9;
constexpr int kDropped = 10;
constexpr int kExtra = 12;
constexpr int kMisaligned = 3;

/// The tokens from `begin` to `end` give way to `tokens`.
struct Edit {
  enum class Kind : std::uint8_t { insertion, stand_in, removal, replacement, swap, parentheses };
  Kind kind = Kind::insertion;
  std::size_t begin = 0;
  std::size_t end = 0;
  std::vector<Token> tokens;
  int cost = 0;
};

struct TriedEdit {
  Edit edit;
  std::size_t progress = 0;
  Tree tree;
};

bool is_closer(Word word) { return word == Word::block_end || word == Word::main_end || word == Word::program_end; }

bool is_mark(Word word) { return word >= Word::left_paren && word <= Word::comma; }

bool ends_heading(Word word) {
  return word == Word::then || word == Word::perform || word == Word::times || word == Word::as;
}

bool opens_a_statement(Word word) {
  return word == Word::name || is_definition(word) || (is_statement_keyword(word) && word != Word::block_begin);
}

/// Such a word only gives the program its shape, so removing it loses nothing that Karel was told to do.
bool is_scaffolding(Word word) {
  return is_mark(word) || word == Word::block_begin || is_closer(word) || ends_heading(word);
}

bool are_confused(Word typed, Word meant) {
  return typed != meant && ((ends_heading(typed) && ends_heading(meant)) || (is_closer(typed) && is_closer(meant)) ||
                            (typed == Word::block_begin && meant == Word::main_begin) ||
                            ((typed == Word::comma || typed == Word::dot) && meant == Word::semicolon));
}

bool have_one_shape(const Tree& a, const Tree& b) {
  return std::ranges::equal(a.nodes, b.nodes, [](const Node& x, const Node& y) {
    return std::tie(x.kind, x.word, x.value, x.first_child, x.next_sibling) ==
           std::tie(y.kind, y.word, y.value, y.first_child, y.next_sibling);
  });
}

class EditSearch {
 public:
  EditSearch(std::string_view text, const LineIndex& lines, const Tree& tree, std::string_view unknown_name)
      : text_(text),
        lines_(lines),
        syntax_(tree.syntax),
        dialect_(tree.dialect),
        unknown_name_(unknown_name),
        tokens_(lex(text, syntax_, dialect_).tokens),
        error_(try_parse(text, lines, tokens_, syntax_, dialect_).progress) {}

  std::optional<Repair> run(std::uint32_t offset) && {
    if (error_ == tokens_.size() || tokens_[error_].range.begin != offset) {
      return std::nullopt;
    }
    forget_earlier_functions();
    for (std::size_t back = 0; back <= std::min(kWordsBack, error_) && error_ - back >= first_; ++back) {
      edit_words_at(error_ - back, static_cast<int>(back));
    }
    wrap_condition();
    for (std::size_t at = error_ + 1; at-- > std::max<std::size_t>(first_, 1);) {
      edit_blocks_at(at);
    }
    if (best_.empty()) {
      return std::nullopt;
    }
    const TriedEdit& chosen = best_.front();
    const bool is_sure = std::ranges::all_of(best_, [&](const TriedEdit& other) {
      return other.edit.kind != Edit::Kind::stand_in && have_one_shape(other.tree, chosen.tree);
    });
    return Repair{fix_of(chosen), is_sure ? explain(chosen) : Message(), is_sure};
  }

 private:
  // These functions make the edits.

  void edit_words_at(std::size_t at, int distance) {
    using enum Word;
    const auto insert = [&](std::initializer_list<Word> words, int cost, Edit::Kind kind = Edit::Kind::insertion) {
      attempt({kind, at, at, invent(words, at), is_foreign_gap(at, *words.begin()) ? kRespelt : cost + distance});
    };
    insert({semicolon}, starts_line(at) ? kSignDropped : kDropped);
    for (const Word word : {left_paren, right_paren, comma, as, then, perform, times, otherwise, when, while_loop,
                            repeat, both, either, define_void, main_begin, main_end, program_end}) {
      insert({word}, kDropped);
    }
    if (syntax_ == Syntax::java) {
      insert({left_paren, right_paren}, kDropped + 1);
      insert({left_paren, right_paren, semicolon}, kDropped + 2);
    }
    for (const Word word : {move, front_clear, number, name}) {
      insert({word}, kDropped, Edit::Kind::stand_in);
    }

    const Token& token = tokens_[at];
    if (token.word == end_of_file) {
      return;
    }
    if (is_doubled(at) || is_scaffolding(token.word)) {
      attempt({Edit::Kind::removal, at, at + 1, {}, is_doubled(at) ? kDoubled : kExtra + distance});
    }
    if (tokens_[at + 1].word != end_of_file && tokens_[at + 1].word != token.word) {
      attempt({Edit::Kind::swap, at, at + 2, {tokens_[at + 1], token}, kSwapped + distance});
    }
    replace_at(at, distance);
  }

  void replace_at(std::size_t at, int distance) {
    const Token& token = tokens_[at];
    const std::string_view word = token.range.in(text_);
    const auto replace = [&](Word meant, int cost) {
      attempt({Edit::Kind::replacement, at, at + 1, {{.word = meant, .range = token.range}}, cost + distance});
    };
    if (token.word != Word::name) {
      for (const Spelling& spelling : spellings(syntax_)) {
        if (are_confused(token.word, spelling.word) && spelling.text == spell(spelling.word)) {
          replace(spelling.word, kConfused);
        }
      }
      return;
    }
    if (const std::optional<Word> meant = foreign_meaning(word, syntax_)) {
      replace(*meant, kRespelt - 1);
      if (meant == Word::otherwise) {  // As Python's `elif` does, it may stand for two words.
        attempt({Edit::Kind::replacement,
                 at,
                 at + 1,
                 {{.word = *meant, .range = token.range}, {.word = Word::when, .range = token.range}},
                 kRespelt + distance});
      }
    }
    if (word.size() <= 2) {  // So short a word is near no other.
      replace(Word::when, spell(Word::when).find_first_of(word) == std::string_view::npos ? kExtra : kRespelt);
    }
    for (const Spelling& spelling : spellings(syntax_)) {
      // The checker has better means to tell which action or sensor a name was meant to be.
      const bool is_action = spelling.word >= Word::move && spelling.word <= Word::stop;
      if (is_action || is_sensor(spelling.word) || spelling.rekarel_only || !is_ascii_letter(spelling.text.front())) {
        continue;
      }
      NearestName nearest(word);
      nearest.offer(spelling.text);
      if (!nearest.best().empty()) {
        replace(spelling.word, kRespelt);
      }
    }
  }

  /// A block that lacks one of its ends shows it only much later, so these edits go back through the whole function.
  void edit_blocks_at(std::size_t at) {
    using enum Word;
    const Word before = tokens_[at - 1].word;
    const Word word = tokens_[at].word;
    const bool is_near = error_ - at <= kWordsBack;
    const auto cost = [&](Word inserted) { return is_foreign_gap(at, inserted) ? kRespelt : kDropped; };
    if (ends_heading(before) || before == otherwise || (syntax_ == Syntax::java && before == right_paren) ||
        at == error_) {
      attempt({Edit::Kind::insertion, at, at, invent({block_begin}, at), cost(block_begin)});
    }
    if (cost(block_end) == kRespelt || ((starts_line(at) || is_near) && suits_a_closer(at))) {
      attempt({Edit::Kind::insertion, at, at, invent({block_end}, at), cost(block_end)});
      if (syntax_ == Syntax::pascal) {
        attempt({Edit::Kind::insertion, at, at, invent({block_end, semicolon}, at),
                 cost(block_end) + (starts_line(at) ? 0 : 1)});
      }
    }
    if (!is_near && (word == block_begin || word == block_end)) {
      attempt({Edit::Kind::removal, at, at + 1, {}, is_doubled(at) ? kDoubled : kExtra});
    }
    if (!is_near && word == name && foreign_meaning(tokens_[at].range.in(text_), syntax_)) {
      replace_at(at, 0);
    }
  }

  /// A new closer never leaves its block empty while statements follow, which would make a loop endless. Nor does it go
  /// before the `;` that ends a line's statement, since it can have the next line.
  bool suits_a_closer(std::size_t at) const {
    std::size_t begin = at;
    while (begin > 1 && tokens_[begin - 1].word == Word::semicolon) {
      --begin;
    }
    std::size_t end = at;
    while (tokens_[end].word == Word::semicolon) {
      ++end;
    }
    const Word next = tokens_[end].word;
    const bool empties_block =
        tokens_[begin - 1].word == Word::block_begin && (next == Word::name || is_statement_keyword(next));
    const bool splits_statement = begin == at && end > at && !starts_line(at) && starts_line(at + 1);
    return !empties_block && !splits_statement;
  }

  /// Mends Java's `while frontIsClear {`.
  void wrap_condition() {
    constexpr std::size_t kLongestCondition = 30;
    const Word keyword = tokens_[std::max<std::size_t>(error_, 1) - 1].word;
    if (syntax_ != Syntax::java || (keyword != Word::when && keyword != Word::while_loop && keyword != Word::repeat)) {
      return;
    }
    for (std::size_t end = error_ + 1; end < std::min(tokens_.size(), error_ + kLongestCondition); ++end) {
      std::vector<Token> tokens = invent({Word::left_paren, Word::right_paren}, error_);
      tokens.insert(tokens.begin() + 1, &tokens_[error_], &tokens_[end]);
      attempt({Edit::Kind::parentheses, error_, end, std::move(tokens), kDropped + 1});
    }
  }

  // These functions try the edits.

  /// The functions before the one with the error are sound, so no trial needs to read them.
  void forget_earlier_functions() {
    const auto opening = std::ranges::find(tokens_, Word::program_begin, &Token::word) - tokens_.begin();
    const std::size_t body = opening + (syntax_ == Syntax::java ? 3 : 1);
    for (std::size_t at = error_ - std::min(error_, kWordsBack); at > body; --at) {
      if (is_definition(tokens_[at].word) || tokens_[at].word == Word::main_begin) {
        tokens_.erase(tokens_.begin() + static_cast<std::ptrdiff_t>(body),
                      tokens_.begin() + static_cast<std::ptrdiff_t>(at));
        error_ -= at - body;
        first_ = body + 1;
        return;
      }
    }
  }

  void attempt(Edit edit) {
    const auto is_absent = [&](const Token& token) {
      return token.word != Word::name && token.word != Word::number && spell(token.word).empty();
    };
    if (words_read_ > kMostWordsRead || std::ranges::any_of(edit.tokens, is_absent)) {
      return;
    }
    edited_.assign(tokens_.data(), tokens_.data() + edit.begin);
    edited_.insert(edited_.end(), edit.tokens.begin(), edit.tokens.end());
    edited_.insert(edited_.end(), tokens_.data() + edit.end, tokens_.data() + tokens_.size());
    Trial trial = try_parse(text_, lines_, edited_, syntax_, dialect_);
    words_read_ += trial.progress + edited_.size() / 16;  // Copying a word costs far less than parsing it.
    if (trial.progress < edit.begin + edit.tokens.size()) {
      return;
    }
    const std::size_t progress = trial.progress + tokens_.size() - edited_.size();
    const std::size_t due = best_.empty() ? std::min(error_ + kLeastGain, tokens_.size()) : best_.front().progress;
    if (progress < due) {
      return;
    }
    edit.cost += kMisaligned * count_misalignments(text_, trial.tree);
    if (!best_.empty() && (progress > due || edit.cost < best_.front().edit.cost)) {
      best_.clear();
    }
    if (best_.empty() || edit.cost == best_.front().edit.cost) {
      best_.push_back({std::move(edit), progress, std::move(trial.tree)});
    }
  }

  /// New tokens lie where their text would go, and are one byte long.
  std::vector<Token> invent(std::initializer_list<Word> words, std::size_t at) const {
    const std::uint32_t begin = opens_a_statement(*words.begin()) ? tokens_[at].range.begin : end_of_previous(at);
    std::vector<Token> tokens;
    tokens.reserve(words.size());
    for (const Word word : words) {
      tokens.push_back({.word = word, .range = {begin, begin + 1}});
    }
    return tokens;
  }

  std::uint32_t end_of_previous(std::size_t at) const { return at == 0 ? 0 : tokens_[at - 1].range.end; }
  bool starts_line(std::size_t at) const { return indentation_at(text_, tokens_[at].range.begin).has_value(); }
  std::string_view gap_before(std::size_t at) const {
    return trim(SourceRange{end_of_previous(at), tokens_[at].range.begin}.in(text_));
  }

  /// Pascal skips Java's signs, such as `&&` and `}`, so they lie between two tokens.
  bool is_foreign_gap(std::size_t at, Word word) const { return foreign_meaning(gap_before(at), syntax_) == word; }

  bool is_doubled(std::size_t at) const {
    return at > 0 && !starts_line(at) && tokens_[at].range.begin <= end_of_previous(at) + 1 &&
           tokens_[at].range.in(text_) == tokens_[at - 1].range.in(text_);
  }

  // These functions give the chosen edit, as a change of the text and in words.

  std::string_view spell(Word word) const { return spelling_of(word, syntax_); }
  std::uint32_t line_of(SourceRange range) const { return lines_.line_of(range.begin) + 1; }
  std::string typed(std::size_t at) const { return shortened(tokens_[at].range.in(text_)); }

  std::string text_of(const std::vector<Token>& tokens) const {
    std::string text;
    for (const Token& token : tokens) {
      text += text.empty() || is_mark(token.word) ? "" : " ";
      if (token.word == Word::name) {
        text += unknown_name_.empty() ? "x" : unknown_name_;
      } else {
        text += token.word == Word::number ? "1" : spell(token.word);
      }
    }
    return text;
  }

  /// Returns the opener of the block that an inserted word closes, or the program's.
  static SourceRange opener_of(const TriedEdit& tried) {
    const Token& closer = tried.edit.tokens.front();
    const auto block = std::ranges::find_if(tried.tree.nodes, [&](const Node& node) {
      return node.kind == NodeKind::block && node.range.end == closer.range.end;
    });
    return (block == tried.tree.nodes.end() ? tried.tree.nodes.front() : *block).token;
  }

  Fix insertion(const TriedEdit& tried) const {
    const std::size_t at = tried.edit.begin;
    const Word word = tried.edit.tokens.front().word;
    const std::string text = text_of(tried.edit.tokens);
    if (is_foreign_gap(at, word)) {
      const auto begin = static_cast<std::size_t>(gap_before(at).data() - text_.data());
      const auto range = SourceRange::between(begin, begin + gap_before(at).size());
      return {range, kept_apart(range, text)};
    }
    const SourceRange next{tokens_[at].range.begin, tokens_[at].range.begin};
    const SourceRange after{end_of_previous(at), end_of_previous(at)};
    if (opens_a_statement(word) || (word == Word::main_begin && syntax_ == Syntax::java)) {
      return {next, kept_apart(next, text + " ")};
    }
    if (is_closer(word) && starts_line(at)) {
      return {after, "\n" + std::string(margin_of(text_, opener_of(tried).begin)) + text};
    }
    if (word == Word::left_paren && tried.edit.tokens.size() == 1) {
      return {next, text};
    }
    return {after, kept_apart(after, is_mark(word) ? text : " " + text)};
  }

  /// Returns `text` with the spaces that keep it from running into the words around `place`.
  std::string kept_apart(SourceRange place, const std::string& text) const {
    const auto is_in_word = [](char byte) { return is_ascii_letter(byte) || is_digit(byte) || (byte & 0x80) != 0; };
    const bool touches_before = place.begin > 0 && is_in_word(text_[place.begin - 1]);
    const bool touches_after = place.end < text_.size() && is_in_word(text_[place.end]);
    if (text.empty()) {
      return touches_before && touches_after ? " " : "";
    }
    return (touches_before && is_in_word(text.front()) ? " " : "") + text +
           (touches_after && is_in_word(text.back()) ? " " : "");
  }

  Fix fix_of(const TriedEdit& tried) const {
    const Edit& edit = tried.edit;
    if (edit.begin == edit.end) {
      return insertion(tried);
    }
    const SourceRange first = tokens_[edit.begin].range;
    const SourceRange last = tokens_[edit.end - 1].range;
    const SourceRange whole{first.begin, last.end};
    if (edit.kind == Edit::Kind::parentheses) {
      return {whole, "(" + std::string(whole.in(text_)) + ")"};
    }
    if (edit.kind == Edit::Kind::swap) {
      const std::string_view gap = SourceRange{first.end, last.begin}.in(text_);
      return {whole, kept_apart(whole, std::string(last.in(text_)).append(gap).append(first.in(text_)))};
    }
    return {whole, kept_apart(whole, text_of(edit.tokens))};
  }

  Message explain_insertion(const TriedEdit& tried, const Message& found) const {
    const Edit& edit = tried.edit;
    const Word word = edit.tokens.front().word;
    const std::string text = text_of(edit.tokens);
    const Token& previous = tokens_[std::max<std::size_t>(edit.begin, 1) - 1];
    const std::string before = shortened(previous.range.in(text_));
    if (is_foreign_gap(edit.begin, word)) {
      return say::unexpected(found) + say::wrong_word(gap_before(edit.begin), line_of(insertion(tried).range), text);
    }
    if (is_closer(word)) {
      const SourceRange opener = opener_of(tried);
      return say::unexpected(found) +
             say::closer_after_line(spell(word), line_of(previous.range), shortened(opener.in(text_)), line_of(opener));
    }
    if (opens_a_statement(word)) {
      const Message missing = say::missing_before(text, typed(edit.begin), line_of(tokens_[edit.begin].range));
      return edit.begin == error_ ? missing : say::unexpected(found) + missing;
    }
    if (edit.begin == error_ && word == Word::semicolon) {
      return say::missing_semicolon(before, line_of(previous.range), found);
    }
    return say::unexpected(found) + say::missing_after(text, before, line_of(previous.range));
  }

  Message explain(const TriedEdit& tried) const {
    const Edit& edit = tried.edit;
    const bool is_at_end = tokens_[error_].word == Word::end_of_file;
    const Message found = is_at_end ? say::end_of_file() : messages::core::quoted(typed(error_));
    const Message opening = edit.begin <= error_ && error_ < edit.end ? Message() : say::unexpected(found);
    const std::uint32_t line = line_of(tokens_[edit.begin].range);
    switch (edit.kind) {
      case Edit::Kind::removal: return opening + say::extra_word(typed(edit.begin), line);
      case Edit::Kind::swap: return opening + say::wrong_order(typed(edit.begin), typed(edit.begin + 1), line);
      case Edit::Kind::parentheses: return say::needs_parentheses(typed(error_ - 1), shortened(fix_of(tried).text));
      case Edit::Kind::replacement: return opening + say::wrong_word(typed(edit.begin), line, text_of(edit.tokens));
      default: return explain_insertion(tried, found);
    }
  }

  std::string_view text_;
  const LineIndex& lines_;
  Syntax syntax_;
  Dialect dialect_;
  std::string_view unknown_name_;
  std::vector<Token> tokens_;
  std::size_t error_;      // The token at this index has the error.
  std::size_t first_ = 0;  // No edit may touch a token before this one.
  std::vector<Token> edited_;
  std::size_t words_read_ = 0;
  std::vector<TriedEdit> best_;  // These are equally good.
};

}  // namespace

std::optional<Repair> likeliest_edit(std::string_view text, const LineIndex& lines, const Tree& tree,
                                     std::uint32_t offset, std::string_view unknown_name) {
  return EditSearch(text, lines, tree, unknown_name).run(offset);
}

}  // namespace jugada::karel
