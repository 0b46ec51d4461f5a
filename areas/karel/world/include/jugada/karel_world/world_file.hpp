#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "jugada/core/error.hpp"
#include "jugada/core/karel_dialect.hpp"
#include "jugada/karel_world/world.hpp"

namespace pugi {
class xml_document;
}

namespace jugada::karel {

struct PlainItems;

struct WorldReading {
  World world;
  std::vector<Diagnostic> warnings;
};

/// Returns a world or a result as UTF-8 text, from the encoding that its byte order mark or its declaration gives.
/// Throws `InputError` if it is in another encoding and malformed as well.
std::string decode_xml(std::string bytes);

/// Holds a world's XML (`.in`). It is read in two steps because the file has a say in the choice of dialect, and the
/// dialect in what the file means. Both throw `InputError`, placed in the text.
class WorldFile {
 public:
  /// `text` is UTF-8, from `decode_xml`. Whatever follows the root element is ignored.
  explicit WorldFile(std::string_view text);
  ~WorldFile();
  WorldFile(const WorldFile&) = delete;
  WorldFile& operator=(const WorldFile&) = delete;

  /// Returns ReKarel if the file has one of the attributes that only ReKarel writes.
  Dialect likely_dialect() const;
  WorldReading read(Dialect dialect) const;

 private:
  bool load_without_plain_items(std::string_view text);

  std::unique_ptr<PlainItems> items_;
  std::unique_ptr<pugi::xml_document> document_;  // It holds the text without those items.
};

}  // namespace jugada::karel
