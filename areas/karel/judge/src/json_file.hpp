#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "jugada/karel_judge/folder.hpp"

namespace jugada::karel {

/// Holds a value in one of a package's JSON files, or the absence of one; `null` is absent too. Keys match in any case,
/// as on omegaUp. Asking for the wrong type throws a `PackageError` that names the file and the key.
class JsonValue {
 public:
  /// Returns an absent value if the file is absent.
  static JsonValue read(const Folder& folder, const std::string& path);

  explicit operator bool() const { return node_ != nullptr; }
  JsonValue operator[](std::string_view key) const;
  std::vector<std::string> keys() const;
  std::vector<JsonValue> items() const;

  /// These throw if the value is absent.
  std::string text() const;
  double amount() const;  // Returns a number that is not negative.
  bool flag() const;
  bool is_text() const;

  [[noreturn]] void refuse(const Message& cause) const;
  /// Returns the index of the name that the text is, in any case.
  std::size_t choice(const std::vector<std::string_view>& names) const;

 private:
  struct Node;

  JsonValue child(std::shared_ptr<const Node> node, const std::string& step) const;

  std::shared_ptr<const Node> node_;  // It is null if the value is absent.
  std::string file_;
  std::string place_;  // It reads like `solutions[2].verdict`.
};

/// Returns the index of the name that `word` is, in any case. Throws `InputError`.
std::size_t choose(std::string_view word, const std::vector<std::string_view>& names);

}  // namespace jugada::karel
