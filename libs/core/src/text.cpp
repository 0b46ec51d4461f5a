#include "jugada/core/text.hpp"

#include <algorithm>
#include <array>
#include <cstring>
#include <utility>

namespace jugada {
namespace {

bool is_surrogate(char32_t unit) { return unit >= 0xD800 && unit <= 0xDFFF; }

bool is_valid_utf8(std::string_view text) {
  for (std::size_t at = 0; at < text.size();) {
    if (std::array<std::uint64_t, 4> words{}; text.size() - at >= sizeof words) {
      std::memcpy(words.data(), &text[at], sizeof words);
      if (((words[0] | words[1] | words[2] | words[3]) & 0x8080'8080'8080'8080) == 0) {
        at += sizeof words;
        continue;
      }
    }
    if (static_cast<unsigned char>(text[at]) < 0x80) {
      ++at;
      continue;
    }
    const std::size_t start = at;
    next_character(text, at);
    if (at == start + 1) {
      return false;
    }
  }
  return true;
}

std::string from_utf16(std::string_view bytes, bool big_endian) {
  const auto unit_at = [&](std::size_t at) -> char32_t {
    if (at + 1 >= bytes.size()) {
      return kReplacementCharacter;
    }
    const auto first = static_cast<unsigned char>(bytes[at]);
    const auto second = static_cast<unsigned char>(bytes[at + 1]);
    return big_endian ? first << 8 | second : second << 8 | first;
  };
  std::string text;
  for (std::size_t at = 0; at < bytes.size(); at += 2) {
    char32_t character = unit_at(at);
    if (character >> 10 == 0xD800 >> 10 && unit_at(at + 2) >> 10 == 0xDC00 >> 10) {
      at += 2;
      character = 0x10000 + ((character & 0x3FF) << 10 | (unit_at(at) & 0x3FF));
    }
    append_character(text, is_surrogate(character) ? kReplacementCharacter : character);
  }
  return text;
}

std::string from_windows1252(std::string_view bytes) {
  // The only bytes that differ from Latin-1 are 0x80 to 0x9F.
  constexpr std::u32string_view kSpecial = U"€\uFFFD‚ƒ„…†‡ˆ‰Š‹Œ\uFFFDŽ\uFFFD\uFFFD‘’“”•–—˜™š›œ\uFFFDžŸ";
  static_assert(kSpecial.size() == 32);
  std::string text;
  for (const char byte : bytes) {
    const auto value = static_cast<unsigned char>(byte);
    append_character(text, value >= 0x80 && value < 0xA0 ? kSpecial[value - 0x80] : value);
  }
  return text;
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

}  // namespace

DecodedText decode_text(std::string bytes) {
  if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF")) {
    return {from_utf16(bytes, bytes.front() == '\xFE'), Encoding::utf16};
  }
  if (is_valid_utf8(bytes)) {
    return {std::move(bytes), Encoding::utf8};
  }
  return {from_windows1252(without_byte_order_mark(bytes)), Encoding::windows1252};
}

char32_t next_character(std::string_view text, std::size_t& offset) {
  const auto lead = static_cast<unsigned char>(text[offset++]);
  if (lead < 0x80) {
    return lead;
  }
  const std::size_t extra = 1U + (lead >= 0xE0 ? 1U : 0U) + (lead >= 0xF0 ? 1U : 0U);
  if (lead < 0xC0 || lead > 0xF4 || offset + extra > text.size()) {
    return kReplacementCharacter;
  }
  char32_t character = lead & (0x3FU >> extra);
  for (const char byte : text.substr(offset, extra)) {
    if (!is_utf8_continuation(byte)) {
      return kReplacementCharacter;
    }
    character = character << 6 | (static_cast<unsigned char>(byte) & 0x3FU);
  }
  constexpr std::array<char32_t, 4> kSmallest = {0, 0x80, 0x800, 0x10000};
  if (character < kSmallest.at(extra) || character > 0x10FFFF || is_surrogate(character)) {
    return kReplacementCharacter;
  }
  offset += extra;
  return character;
}

void append_character(std::string& text, char32_t character) {
  const int extra = (character >= 0x80 ? 1 : 0) + (character >= 0x800 ? 1 : 0) + (character >= 0x10000 ? 1 : 0);
  constexpr std::array<char32_t, 4> kLead = {0, 0xC0, 0xE0, 0xF0};
  text += static_cast<char>(kLead.at(extra) | character >> (6 * extra));
  for (int shift = 6 * (extra - 1); shift >= 0; shift -= 6) {
    text += static_cast<char>(0x80 | (character >> shift & 0x3F));
  }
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
  constexpr std::u32string_view kOthers = U"\u00A0\u1680\u2028\u2029\u202F\u205F\u3000\uFEFF";
  return (character >= 0x2000 && character <= 0x200A) || kOthers.find(character) != std::u32string_view::npos;
}

char32_t to_lower(char32_t character) {
  const bool is_upper =
      (character >= 'A' && character <= 'Z') || (character >= U'À' && character <= U'Þ' && character != U'×');
  return is_upper ? character + 0x20 : character;
}

std::string to_lower(std::string_view text) {
  std::string lower;
  for (std::size_t at = 0; at < text.size();) {
    append_character(lower, to_lower(next_character(text, at)));
  }
  return lower;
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
