// The XML of a world, or of a stored result.

#include "jugada/karel_world/result.hpp"
#include "jugada/karel_world/world_file.hpp"
#include "karel.hpp"
#include "target.hpp"

void jugada::fuzz::try_input(std::string_view bytes) {
  std::string text;
  attempt(bytes, [&] { text = karel::decode_xml(std::string(bytes)); });
  ensure(!decode_text(text).first_invalid, "decoded XML is UTF-8");
  attempt(text, [&] {
    const karel::WorldFile file(text);
    const karel::WorldReading reading = file.read(file.likely_dialect());
    for (const Diagnostic& warning : reading.warnings) {
      check_place(warning.range, text);
    }
    check_world(reading.world);
  });
  karel::read_result(text, {.width = 9, .height = 9, .marks = {{1, 1}, {3, 1}, {2, 5}}});
}
