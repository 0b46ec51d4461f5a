#pragma once

/// Text is UTF-8. Past `decode_text` or `require_utf8`, every string in jugada is valid.

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace jugada {

inline constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";
inline constexpr char32_t kReplacementCharacter = 0xFFFD;

struct DecodedText {
  std::string text;                          // A byte order mark stays, as U+FEFF.
  std::optional<std::size_t> first_invalid;  // Holds the offset of the first byte that was no UTF-8.
};

/// Never fails: each byte that is no UTF-8 becomes U+FFFD.
DecodedText decode_text(std::string bytes);
/// Returns the offset of the first byte that UTF-8 text cannot have. A zero is one, since UTF-16 is full of them.
std::optional<std::size_t> first_foreign_byte(std::string_view bytes);
/// Throws an `InputError` at that byte, which says how to save the file.
void require_utf8(std::string_view bytes);

/// Returns the character at `offset`, which moves past it. A byte that starts no valid character gives U+FFFD.
char32_t next_character(std::string_view text, std::size_t& offset);
void append_character(std::string& text, char32_t character);
std::u32string to_characters(std::string_view text);
std::size_t character_count(std::string_view text);

inline bool is_utf8_continuation(char byte) { return (static_cast<unsigned char>(byte) & 0xC0) == 0x80; }
inline bool is_digit(char32_t character) { return character >= '0' && character <= '9'; }
inline bool is_ascii_letter(char32_t character) { return (character | 0x20) >= 'a' && (character | 0x20) <= 'z'; }
/// Whether it is ASCII or Unicode white space, a line end or U+FEFF.
bool is_space(char32_t character);

char32_t to_lower(char32_t character);
std::string to_lower(std::string_view text);

/// Returns Unicode's composed form: a letter and its combining accent, as macOS writes them, become one character.
std::string with_composed_accents(std::string_view text);

std::string_view trim(std::string_view text);
std::string_view without_byte_order_mark(std::string_view text);
std::string join(const std::vector<std::string>& parts, std::string_view separator);
/// Returns the runs between ASCII white space.
std::vector<std::string_view> split_words(std::string_view text);
/// Returns the lines without their ends, which are LF, CR LF or CR.
std::vector<std::string_view> split_lines(std::string_view text);
std::string repeat(std::string_view text, std::size_t times);
/// Adds spaces up to `width` characters.
std::string pad_left(std::string_view text, std::size_t width);
std::string pad_right(std::string_view text, std::size_t width);

/// Makes text safe to show: control characters, direction overrides and invalid bytes become U+FFFD; tabs and line
/// ends, spaces.
std::string printable(std::string_view text);
/// Makes text safe for a message, and also names what cannot be seen: a zero-width space becomes `<U+200B>`.
std::string legible(std::string_view text);
/// Returns at most `most` characters, ending in "…" if some were cut, to quote input in a message.
std::string shortened(std::string_view text, std::size_t most = 60);

}  // namespace jugada
