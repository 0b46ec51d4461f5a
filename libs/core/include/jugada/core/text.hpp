#pragma once

/// Text as people save it. Past `decode_text`, every string in jugada is UTF-8.

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace jugada {

inline constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";
inline constexpr char32_t kReplacementCharacter = 0xFFFD;

enum class Encoding : std::uint8_t { utf8, utf16, windows1252 };

struct DecodedText {
  std::string text;  // A byte order mark stays, as U+FEFF.
  Encoding encoding = Encoding::utf8;
};

/// Reads UTF-16 if the bytes start with its byte order mark, else UTF-8 if they are valid as such, else Windows-1252.
/// Never fails: a broken UTF-16 unit becomes U+FFFD.
DecodedText decode_text(std::string bytes);

/// The character at `offset`, which moves past it. A byte that starts no valid character gives U+FFFD.
char32_t next_character(std::string_view text, std::size_t& offset);
void append_character(std::string& text, char32_t character);
std::u32string to_characters(std::string_view text);
std::size_t character_count(std::string_view text);

inline bool is_utf8_continuation(char byte) { return (static_cast<unsigned char>(byte) & 0xC0) == 0x80; }
inline bool is_digit(char32_t character) { return character >= '0' && character <= '9'; }
inline bool is_ascii_letter(char32_t character) { return (character | 0x20) >= 'a' && (character | 0x20) <= 'z'; }
/// ASCII and Unicode white space, line ends and U+FEFF.
bool is_space(char32_t character);

/// Lower case, for ASCII and Latin-1 letters.
char32_t to_lower(char32_t character);
std::string to_lower(std::string_view text);

std::string_view trim(std::string_view text);
std::string_view without_byte_order_mark(std::string_view text);
std::string join(const std::vector<std::string>& parts, std::string_view separator);
/// The runs between ASCII white space.
std::vector<std::string_view> split_words(std::string_view text);
/// Without their ends, which are LF, CR LF or CR.
std::vector<std::string_view> split_lines(std::string_view text);
std::string repeat(std::string_view text, std::size_t times);
/// With spaces added up to `width` characters.
std::string pad_left(std::string_view text, std::size_t width);
std::string pad_right(std::string_view text, std::size_t width);

/// Safe to show: control characters, direction overrides and invalid bytes become U+FFFD; tabs and line ends, spaces.
std::string printable(std::string_view text);
/// At most `most` characters, ending in "…" if some were cut. For quoting input in a message.
std::string shortened(std::string_view text, std::size_t most = 60);

}  // namespace jugada
