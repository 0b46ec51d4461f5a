#include "xml_input.hpp"

#include <utility>

#include "jugada/core/text.hpp"
#include "jugada/karel_world/world_file.hpp"
#include "jugada/messages/core.hpp"

namespace jugada::karel {
namespace {

struct StringWriter final : pugi::xml_writer {
  void write(const void* data, std::size_t size) override { text.append(static_cast<const char*>(data), size); }
  std::string text;
};

}  // namespace

std::string decode_xml(std::string bytes) {
  if (!first_foreign_byte(bytes)) {
    return bytes;
  }
  // The comments and the white space stay, so that an error names the line that the user sees.
  constexpr unsigned kEveryLine =
      pugi::parse_default | pugi::parse_comments | pugi::parse_ws_pcdata | pugi::parse_fragment;
  pugi::xml_document document;
  const pugi::xml_parse_result result = load(document, bytes, kEveryLine, pugi::encoding_auto);
  const bool is_utf8 = result.encoding == pugi::encoding_utf8;
  if (document.document_element().empty() || (!is_utf8 && result.status != pugi::status_ok)) {
    throw InputError(messages::core::not_utf8());
  }
  if (is_utf8) {
    return decode_text(std::move(bytes)).text;  // A stray byte does no harm in a comment.
  }
  StringWriter writer;
  document.save(writer, "", pugi::format_raw | pugi::format_no_declaration, pugi::encoding_utf8);
  return decode_text(std::move(writer.text)).text;
}

}  // namespace jugada::karel
