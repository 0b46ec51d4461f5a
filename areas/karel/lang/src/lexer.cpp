#include "lexer.hpp"

#include <algorithm>
#include <array>
#include <unordered_map>
#include <utility>

#include "jugada/core/text.hpp"
#include "jugada/messages/karel_lang.hpp"

namespace jugada::karel {
namespace {

namespace say = messages::karel_lang;
constexpr std::size_t kNowhere = std::string_view::npos;

bool is_ascii_word_character(char32_t c) { return is_ascii_letter(c) || is_digit(c) || c == '_'; }

bool is_letter(char32_t c) { return is_ascii_letter(c) || (c >= U'À' && c <= U'ÿ' && c != U'×' && c != U'÷'); }

/// Finds where comments end. It remembers a closer that is absent, so that many unclosed openers cost linear time.
class CommentFinder {
 public:
  explicit CommentFinder(std::string_view text) : text_(text) {
    // The judges end a `//` comment at LF only. A file whose lines all end with CR is still read as its author sees it.
    kinds_.back().closer = text.find('\n') == kNowhere ? "\r" : "\n";
  }

  /// Returns the offset past the comment that opens at `at`: `at` itself if none does, and `kNowhere` if it never
  /// closes.
  std::size_t end_of_comment(std::size_t at, Syntax syntax) {
    for (Kind& kind : kinds_) {
      if (kind.syntax == syntax && text_[at] == kind.opener[0] && text_.substr(at).starts_with(kind.opener)) {
        const std::size_t closer = kind.has_closer ? text_.find(kind.closer, at + kind.opener.size()) : kNowhere;
        kind.has_closer = closer != kNowhere;
        if (kind.opener == "//") {
          return std::min(closer, text_.size());
        }
        return kind.has_closer ? closer + kind.closer.size() : kNowhere;
      }
    }
    return at;
  }

 private:
  struct Kind {
    Syntax syntax;
    std::string_view opener;
    std::string_view closer;
    bool has_closer = true;
  };
  std::string_view text_;
  std::array<Kind, 4> kinds_{{{Syntax::pascal, "{", "}"},
                              {Syntax::pascal, "(*", "*)"},
                              {Syntax::java, "/*", "*/"},
                              {Syntax::java, "//", "\n"}}};
};

class Lexer {
 public:
  Lexer(std::string_view text, Syntax syntax, Dialect dialect)
      : text_(text), syntax_(syntax), dialect_(dialect), comments_(text) {
    for (const Spelling& spelling : spellings(syntax)) {
      if (!spelling.exists_in(dialect)) {
        continue;
      }
      if (is_ascii_letter(spelling.text.front())) {
        keywords_.emplace(spelling.text, spelling.word);
      } else {
        symbols_.push_back(spelling);
      }
    }
    std::ranges::stable_sort(symbols_, std::greater(), [](const Spelling& symbol) { return symbol.text.size(); });
  }

  Lexed run() && {
    while (at_ < text_.size()) {
      std::size_t after = at_;
      const char32_t first = read_character(after);
      if (is_space(first)) {
        at_ = after;
      } else if (starts_name(first)) {
        word();
      } else if (is_digit(first)) {
        number();
      } else if (!comment() && !symbol()) {
        stray(after);
      }
    }
    add(Word::end_of_file, at_);
    report_strays();
    return std::move(result_);
  }

 private:
  bool has_ascii_names() const { return syntax_ == Syntax::java && dialect_ == Dialect::classic; }
  bool starts_name(char32_t c) const { return has_ascii_names() ? is_ascii_letter(c) : is_letter(c) || c == '_'; }
  bool continues_name(char32_t c) const {
    return is_ascii_word_character(c) || (!has_ascii_names() && (is_letter(c) || c == '-'));
  }

  /// Returns the next character, taking a letter and its combining accent as one.
  char32_t read_character(std::size_t& offset) {
    const std::size_t start = offset;
    const char32_t character = next_character(text_, offset);
    if (offset < text_.size() && text_[offset] == '\xCC') {  // Every combining accent starts with this byte.
      std::size_t after = offset;
      next_character(text_, after);
      const std::u32string pair = to_characters(with_composed_accents(text_.substr(start, after - start)));
      if (const char32_t letter = pair.front(); pair.size() == 1 && letter <= U'ÿ' && is_ascii_letter(character)) {
        if (!std::exchange(saw_combining_accent_, true)) {
          result_.warnings.push_back({SourceRange::between(start, after), say::combining_accent()});
        }
        offset = after;
        return letter;
      }
    }
    return character;
  }

  void add(Word word, std::size_t end, std::uint64_t value = 0) {
    result_.tokens.push_back({word, std::exchange(dropped_, false), SourceRange::between(at_, end), value});
    at_ = end;
  }

  /// Reads into `spelled_` while `belongs` holds, and returns where it stopped.
  template <typename Predicate>
  std::size_t scan(Predicate belongs) {
    spelled_.clear();
    std::size_t end = at_;
    for (std::size_t after = at_; after < text_.size(); end = after) {
      const char32_t character = read_character(after);
      if (!belongs(character)) {
        break;
      }
      append_character(spelled_, character);
    }
    return end;
  }

  bool keyword(std::size_t end) {
    const auto found = keywords_.find(spelled_);
    if (found != keywords_.end()) {
      add(found->second, end);
    }
    return found != keywords_.end();
  }

  void word() {
    // A Java keyword ends at the first character that no keyword has, even if a name could go on: `move-b`.
    if (syntax_ == Syntax::java && keyword(scan(is_ascii_word_character))) {
      return;
    }
    const std::size_t end = scan([this](char32_t c) { return continues_name(c); });
    if (syntax_ == Syntax::pascal) {
      if (keyword(end)) {
        return;
      }
      spelled_ = to_lower(spelled_);
      if (dialect_ == Dialect::rekarel && keyword(end)) {
        return;
      }
    }
    const auto [entry, is_new] = name_ids_.try_emplace(spelled_, result_.names.size());
    if (is_new) {
      result_.names.push_back(spelled_);
    }
    add(Word::name, end, entry->second);
  }

  void number() {
    constexpr std::uint64_t kCeiling = std::uint64_t{1} << 63;
    const std::size_t end = scan(is_digit);
    std::uint64_t value = 0;
    for (const char digit : spelled_) {
      value = value >= kCeiling / 10 ? kCeiling : value * 10 + (digit - '0');
    }
    add(Word::number, end, value);
  }

  bool symbol() {
    const auto found = std::ranges::find_if(symbols_, [&](const Spelling& symbol) {
      return text_[at_] == symbol.text[0] && text_.substr(at_).starts_with(symbol.text);
    });
    if (found != symbols_.end()) {
      add(found->word, at_ + found->text.size());
    }
    return found != symbols_.end();
  }

  bool comment() {
    const std::size_t end = comments_.end_of_comment(at_, syntax_);
    if (end == kNowhere) {
      return unclosed_comment();
    }
    if (end == at_) {
      return false;
    }
    const auto range = SourceRange::between(at_, end);
    const bool ends_at_lone_cr = text_.substr(at_, 2) == "//" && text_.substr(end, 1) == "\r";
    if (ends_at_lone_cr && !std::exchange(saw_lone_cr_, true)) {
      result_.warnings.push_back({range, say::comment_ends_at_cr()});
    }
    result_.comments.push_back(range);
    at_ = end;
    return true;
  }

  bool unclosed_comment() {
    const auto opener = SourceRange::between(at_, at_ + (text_[at_] == '{' ? 1 : 2));
    result_.unclosed_comment = result_.unclosed_comment.value_or(opener);
    if (syntax_ == Syntax::pascal) {
      return false;
    }
    result_.errors.push_back({{opener, say::unclosed_comment("/*", "*/")}});
    dropped_ = true;
    at_ = text_.size();
    return true;
  }

  /// Takes a character that starts no token. Neighbours are reported together.
  void stray(std::size_t end) {
    constexpr std::size_t kLongestRun = 16;
    if (!strays_.empty() && strays_.back().end == at_ && at_ - strays_.back().begin < kLongestRun) {
      strays_.back().end = static_cast<std::uint32_t>(end);
    } else if (strays_.size() <= kMostDiagnostics) {
      strays_.push_back(SourceRange::between(at_, end));
    }
    dropped_ = syntax_ == Syntax::java;
    at_ = end;
  }

  void report_strays() {
    for (const SourceRange range : strays_) {
      const std::string_view typed = range.in(text_);
      if (syntax_ == Syntax::pascal) {
        result_.warnings.push_back({range, describe_stray(typed)});
        continue;
      }
      // Any other sign, such as `-` or `>`, meant something that deleting it would lose.
      const bool is_idle = typed == ":" || legible(typed).starts_with("<U+");
      result_.errors.push_back(
          {{range, describe_stray(typed)}, Cause::other, is_idle ? std::optional(Fix{range}) : std::nullopt});
    }
    const auto place = [](const Diagnostic& diagnostic) { return diagnostic.range.begin; };
    std::ranges::stable_sort(result_.errors, {}, place);
    std::ranges::stable_sort(result_.warnings, {}, place);
  }

  Message describe_stray(std::string_view characters) const {
    Message message = syntax_ == Syntax::java ? say::stray_character(characters) : say::stray_skipped(characters);
    if (characters.starts_with("//") || characters.starts_with("/*")) {
      return message + say::pascal_comments("{ … }");
    }
    if (characters.starts_with("–") || characters.starts_with("—")) {
      return message + say::long_dash();
    }
    if (characters.find_first_of("+-") != kNowhere) {
      return message + say::no_arithmetic(spelling_of(Word::succ, syntax_), spelling_of(Word::pred, syntax_));
    }
    if (dialect_ == Dialect::rekarel && characters.find_first_of(">=") != kNowhere) {
      return message + say::only_three_comparisons();
    }
    return message;
  }

  std::string_view text_;
  Syntax syntax_;
  Dialect dialect_;
  CommentFinder comments_;
  std::unordered_map<std::string_view, Word> keywords_;
  std::vector<Spelling> symbols_;  // The longest come first.
  std::unordered_map<std::string, std::uint64_t> name_ids_;
  std::string spelled_;
  std::size_t at_ = 0;
  std::vector<SourceRange> strays_;
  bool dropped_ = false;
  bool saw_combining_accent_ = false;
  bool saw_lone_cr_ = false;
  Lexed result_;
};

}  // namespace

SourceRange first_word(std::string_view text) {
  const auto in_word = [&](std::size_t at) {
    return at < text.size() && (is_ascii_word_character(static_cast<unsigned char>(text[at])) || text[at] == '-');
  };
  CommentFinder comments(text);
  std::size_t begin = 0;
  while (begin < text.size() && !in_word(begin)) {
    const std::size_t end =
        std::max(comments.end_of_comment(begin, Syntax::pascal), comments.end_of_comment(begin, Syntax::java));
    begin = end == begin || end == kNowhere ? begin + 1 : end;
  }
  std::size_t end = begin;
  while (in_word(end)) {
    ++end;
  }
  return SourceRange::between(begin, end);
}

Lexed lex(std::string_view text, Syntax syntax, Dialect dialect) { return Lexer(text, syntax, dialect).run(); }

}  // namespace jugada::karel
