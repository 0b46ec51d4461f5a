#include "jugada/rebelde/stop.hpp"

#include <algorithm>
#include <charconv>
#include <pugixml.hpp>

#include "jugada/core/error.hpp"
#include "jugada/core/text.hpp"
#include "jugada/karel_world/result.hpp"
#include "jugada/messages/rebelde.hpp"

namespace jugada::rebelde {
namespace {

namespace say = messages::rebelde;

std::optional<std::int32_t> coordinate(pugi::xml_attribute attribute) {
  const std::string_view text = trim(attribute.value());
  std::int32_t value = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
  return error == std::errc() && end == text.data() + text.size() && value >= 0 ? std::optional(value) : std::nullopt;
}

}  // namespace

Stop read_stop(std::string_view text, std::size_t offset) {
  const std::size_t begin = text.find("<resultados", offset);
  if (begin == std::string_view::npos) {
    throw InputError(say::no_result());
  }
  const auto place = [&](std::ptrdiff_t inside) {
    const std::size_t at = std::min(begin + static_cast<std::size_t>(inside), text.size() - 1);
    return SourceRange::between(at, at + 1);
  };
  pugi::xml_document document;
  if (const pugi::xml_parse_result parsed =
          document.load_buffer(text.data() + begin, text.size() - begin, pugi::parse_default, pugi::encoding_utf8);
      !parsed) {
    throw InputError(say::malformed_result(), place(parsed.offset));
  }
  const pugi::xml_node program = document.document_element().child("programas").child("programa");
  const std::string_view ending = trim(program.attribute("resultadoEjecucion").value());
  if (ending.empty()) {
    throw InputError(say::result_without_ending(), place(0));
  }
  const pugi::xml_node robot = program.child("karel");
  const std::optional<std::int32_t> x = coordinate(robot.attribute("x"));
  const std::optional<std::int32_t> y = coordinate(robot.attribute("y"));
  Stop stop{.cell = x && y ? std::optional(Cell{*x, *y}) : std::nullopt};
  if (ending != result_text(karel::Outcome::finished, karel::Dialect::classic)) {
    stop.error = ending;
  } else if (robot.attribute("x").empty() && robot.attribute("y").empty()) {
    throw InputError(say::result_without_position(), place(program.offset_debug()));
  } else if (!stop.cell) {
    throw InputError(say::bad_position(), place(robot.offset_debug()));
  }
  return stop;
}

}  // namespace jugada::rebelde
