#include "jugada/core/text.hpp"

#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <cstdio>
#include <cstdlib>
#include <memory>
#include <new>
#include <utility>

#include "jugada/core/accents.hpp"
#include "jugada/core/error.hpp"
#include "jugada/messages/core.hpp"

#include "jugada/core/writing_watch.hpp"

namespace jugada {
namespace {

const utf8proc_uint8_t* bytes_of(std::string_view text) {
  return reinterpret_cast<const utf8proc_uint8_t*>(text.data());
}

const utf8proc_property_t& properties_of(char32_t character) {
  return *utf8proc_get_property(static_cast<utf8proc_int32_t>(character));
}

std::optional<std::size_t> first_invalid_byte(std::string_view text) {
  // The test of a whole block for ASCII compiles to vector instructions.
  constexpr std::size_t kBlock = 64;
  for (std::size_t at = 0; at < text.size();) {
    if (text.size() - at >= kBlock) {
      unsigned char bits = 0;
      for (std::size_t index = 0; index < kBlock; ++index) {
        bits |= static_cast<unsigned char>(text[at + index]);
      }
      if (bits < 0x80) {
        at += kBlock;
        continue;
      }
    }
    for (const std::size_t end = std::min(at + kBlock, text.size()); at < end;) {
      if (const std::size_t start = at; next_character(text, at) == kReplacementCharacter && at == start + 1) {
        return start;
      }
    }
  }
  return std::nullopt;
}

/// An emoji is made of symbols and of these two, which are invisible alone.
bool continues_emoji(char32_t before, char32_t character) {
  constexpr char32_t kJoiner = 0x200D;
  constexpr char32_t kAsPicture = 0xFE0F;
  const auto category = properties_of(before).category;
  return (character == kJoiner || character == kAsPicture) && before >= 0x80 &&
         (category == UTF8PROC_CATEGORY_SO || category == UTF8PROC_CATEGORY_SK || before == kAsPicture);
}

bool is_unsafe_to_show(char32_t character) {
  const bool is_control = character < 0x20 || (character >= 0x7F && character < 0xA0);
  const bool sets_direction = character == 0x61C || character == 0x200E || character == 0x200F ||
                              (character >= 0x202A && character <= 0x202E) ||
                              (character >= 0x2066 && character <= 0x2069);
  return is_control || sets_direction || character == 0xFFFE || character == 0xFFFF;
}

std::string padding(std::string_view text, std::size_t width) {
  return repeat(" ", width - std::min(width, character_count(text)));
}

std::string normal_form(std::string_view text, int options) {
  if (std::ranges::all_of(text, [](char byte) { return static_cast<unsigned char>(byte) < 0x80; })) {
    return std::string(text);
  }
  const std::string valid = decode_text(std::string(text)).text;
  utf8proc_uint8_t* bytes = nullptr;
  const utf8proc_ssize_t length =
      utf8proc_map(bytes_of(valid), std::ssize(valid), &bytes, static_cast<utf8proc_option_t>(options));
  const std::unique_ptr<utf8proc_uint8_t, decltype(&std::free)> owner(bytes, std::free);
  if (length < 0) {
    throw std::bad_alloc();
  }
  return {bytes, bytes + length};
}

bool is_visible_ascii(std::string_view text) {
  return std::ranges::all_of(text, [](char byte) { return byte >= ' ' && byte < 0x7F; });
}

}  // namespace

DecodedText decode_text(std::string bytes) {
  const std::optional<std::size_t> first_invalid = first_invalid_byte(bytes);
  if (!first_invalid) {
    return {std::move(bytes)};
  }
  std::string text = bytes.substr(0, *first_invalid);
  for (std::size_t at = *first_invalid; at < bytes.size();) {
    append_character(text, next_character(bytes, at));
  }
  return {std::move(text), first_invalid};
}

std::optional<std::size_t> first_foreign_byte(std::string_view bytes) {
  const std::size_t zero = bytes.find('\0');
  const std::optional<std::size_t> invalid = first_invalid_byte(bytes.substr(0, zero));
  return invalid || zero == std::string_view::npos ? invalid : zero;
}

void require_utf8(std::string_view bytes) {
  if (const std::optional<std::size_t> at = first_foreign_byte(bytes)) {
    throw InputError(messages::core::not_utf8(), SourceRange::between(*at, *at + 1));
  }
}

char32_t next_character(std::string_view text, std::size_t& offset) {
  if (const auto byte = static_cast<unsigned char>(text[offset]); byte < 0x80) {
    ++offset;
    return byte;
  }
  utf8proc_int32_t character = 0;
  const utf8proc_ssize_t length = utf8proc_iterate(bytes_of(text) + offset, std::ssize(text) - offset, &character);
  offset += length > 0 ? length : 1;
  return length > 0 ? static_cast<char32_t>(character) : kReplacementCharacter;
}

void append_character(std::string& text, char32_t character) {
  if (character < 0x80) {
    text += static_cast<char>(character);
    return;
  }
  std::array<utf8proc_uint8_t, 4> bytes{};
  const utf8proc_ssize_t length = utf8proc_encode_char(static_cast<utf8proc_int32_t>(character), bytes.data());
  text.append(bytes.begin(), bytes.begin() + length);
}

std::u32string to_characters(std::string_view text) {
  std::u32string characters;
  for (std::size_t at = 0; at < text.size();) {
    characters += next_character(text, at);
  }
  return characters;
}

std::size_t character_count(std::string_view text) {
  return text.size() - std::ranges::count_if(text, is_utf8_continuation);
}

bool is_space(char32_t character) {
  if (character < 0x80) {
    return character == ' ' || (character >= '\t' && character <= '\r');
  }
  const auto category = properties_of(character).category;
  return category == UTF8PROC_CATEGORY_ZS || category == UTF8PROC_CATEGORY_ZL || category == UTF8PROC_CATEGORY_ZP ||
         character == 0xFEFF;
}

char32_t to_lower(char32_t character) {
  if (character < 0x80) {
    return is_ascii_letter(character) ? character | 0x20 : character;
  }
  return static_cast<char32_t>(utf8proc_tolower(static_cast<utf8proc_int32_t>(character)));
}

std::string to_lower(std::string_view text) {
  std::string lower;
  for (std::size_t at = 0; at < text.size();) {
    append_character(lower, to_lower(next_character(text, at)));
  }
  return lower;
}

std::string with_composed_accents(std::string_view text) { return normal_form(text, UTF8PROC_COMPOSE); }

std::string without_case_or_accents(std::string_view text) {
  return to_lower(normal_form(text, UTF8PROC_COMPOSE | UTF8PROC_STRIPMARK));
}

std::string_view trim(std::string_view text) {
  for (std::size_t after = 0; !text.empty() && is_space(next_character(text, after)); after = 0) {
    text.remove_prefix(after);
  }
  while (!text.empty()) {
    std::size_t last = text.size() - 1;
    while (last > 0 && is_utf8_continuation(text[last])) {
      --last;
    }
    if (std::size_t after = last; !is_space(next_character(text, after)) || after != text.size()) {
      break;
    }
    text.remove_suffix(text.size() - last);
  }
  return text;
}

std::string_view without_byte_order_mark(std::string_view text) {
  return text.substr(text.starts_with(kByteOrderMark) ? kByteOrderMark.size() : 0);
}

std::string join(const std::vector<std::string>& parts, std::string_view separator) {
  std::string text;
  for (std::size_t index = 0; index < parts.size(); ++index) {
    text += index == 0 ? std::string_view() : separator;
    text += parts[index];
  }
  return text;
}

std::vector<std::string_view> split_words(std::string_view text) {
  std::vector<std::string_view> words;
  for (std::size_t begin = 0, end = 0; end <= text.size(); ++end) {
    if (end == text.size() || text[end] == ' ' || (text[end] >= '\t' && text[end] <= '\r')) {
      if (end > begin) {
        words.push_back(text.substr(begin, end - begin));
      }
      begin = end + 1;
    }
  }
  return words;
}

std::vector<std::string_view> split_lines(std::string_view text) {
  std::vector<std::string_view> lines;
  for (std::size_t begin = 0, end = 0; end < text.size(); begin = end + (text.substr(end, 2) == "\r\n" ? 2 : 1)) {
    end = std::min(text.find_first_of("\r\n", begin), text.size());
    lines.push_back(text.substr(begin, end - begin));
  }
  return lines;
}

std::string repeat(std::string_view text, std::size_t times) {
  std::string result;
  for (std::size_t done = 0; done < times; ++done) {
    result += text;
  }
  return result;
}

std::string pad_left(std::string_view text, std::size_t width) { return padding(text, width).append(text); }

std::string pad_right(std::string_view text, std::size_t width) { return std::string(text) + padding(text, width); }

std::string printable(std::string_view text) {
  WritingWatch::note(text.size());
  if (is_visible_ascii(text)) {
    return std::string(text);
  }
  std::string safe;
  for (std::size_t at = 0; at < text.size();) {
    const char32_t character = next_character(text, at);
    if ((character >= '\t' && character <= '\r') || character == 0x2028 || character == 0x2029) {
      safe += ' ';
    } else {
      append_character(safe, is_unsafe_to_show(character) ? kReplacementCharacter : character);
    }
  }
  return safe;
}

std::string legible(std::string_view text) {
  if (is_visible_ascii(text)) {
    return printable(text);
  }
  std::string named;
  char32_t before = 0;
  for (std::size_t at = 0; at < text.size();) {
    const char32_t character = next_character(text, at);
    const bool is_plain = (character >= ' ' && character < 0x7F) || (character >= '\t' && character <= '\r');
    if (is_plain || continues_emoji(before, character) ||
        (properties_of(character).ignorable == 0 && !is_space(character) && !is_unsafe_to_show(character))) {
      append_character(named, character);
    } else {
      std::array<char, 16> name{};
      named.append(name.data(), std::snprintf(name.data(), name.size(), "<U+%04X>", static_cast<unsigned>(character)));
    }
    before = character;
  }
  return printable(named);
}

std::string shortened(std::string_view text, std::size_t most) {
  std::size_t at = 0;
  std::size_t before_last = 0;
  for (std::size_t count = 0; count < most && at < text.size(); ++count) {
    before_last = at;
    next_character(text, at);
  }
  return at == text.size() ? std::string(text) : std::string(text.substr(0, before_last)) + "…";
}

}  // namespace jugada
