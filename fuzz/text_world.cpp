// A world as text.

#include "jugada/karel_world/text_world.hpp"

#include "jugada/karel_world/world_file.hpp"
#include "target.hpp"

void jugada::fuzz::try_input(std::string_view bytes) {
  const std::string text = as_text(bytes);
  attempt(text, [&] {
    const karel::TextWorld read = karel::read_text_world(text);
    const std::string written = write_text_world(read, Language::es);
    ensure(karel::is_text_world(written) && karel::reads_as_text_world(written), "a written world is read");
    ensure(karel::read_text_world(written) == read, "a written world reads back the same");
    ensure(karel::WorldFile(karel::as_xml(written)).likely_dialect() == read.dialect, "its XML keeps its dialect");
  });
}
