#include "renaming.hpp"

#include <algorithm>
#include <unordered_map>
#include <unordered_set>

#include "jugada/core/text.hpp"
#include "lexer.hpp"

namespace jugada::karel {
namespace {

bool is_one_name(const std::string& name, Syntax syntax, Dialect dialect) {
  const Lexed lexed = lex(name, syntax, dialect);
  return lexed.tokens.front().word == Word::name && lexed.tokens.front().range.in(name) == name &&
         lexed.warnings.empty();
}

/// Returns the name with only what every dialect of both languages takes in a name.
std::string portable_name(std::string_view name) {
  constexpr std::u32string_view kAccented = U"ÁÉÍÓÚÜÑáéíóúüñ";
  constexpr std::u32string_view kBare = U"AEIOUUNaeiouun";
  std::string plain;
  for (const char32_t character : to_characters(name)) {
    const std::size_t index = kAccented.find(character);
    const char32_t letter = index == std::u32string_view::npos ? character : kBare[index];
    plain += is_ascii_letter(letter) || is_digit(letter) ? static_cast<char>(letter) : '_';
  }
  return is_ascii_letter(plain.front()) ? plain : "f" + plain;
}

/// Classic Java has no hyphen in a name. Its `_` stands for Pascal's `-`, and its `__` for Pascal's `_`, so that a name
/// comes back from a translation as it went.
std::string respelt(std::string_view name, Syntax target) {
  std::string result;
  for (std::size_t at = 0; at < name.size(); ++at) {
    if (name[at] != '_') {
      result += name[at] == '-' ? '_' : name[at];
    } else if (target == Syntax::java) {
      result += "__";
    } else {
      const bool is_double = name.substr(at).starts_with("__");
      result += is_double ? '_' : '-';
      at += is_double ? 1 : 0;
    }
  }
  return result;
}

class NameRegistry {
 public:
  NameRegistry(Syntax syntax, Dialect dialect) : syntax_(syntax), dialect_(dialect) {
    for (const std::string_view global : global_names(syntax)) {
      taken_.emplace(global);
    }
  }

  /// A classic program's names suit ReKarel too, so that the world can still choose its dialect.
  bool claim(const std::string& name) {
    return is_one_name(name, syntax_, Dialect::rekarel) &&
           (dialect_ == Dialect::rekarel || is_one_name(name, syntax_, Dialect::classic)) &&
           taken_.insert(key_of(name)).second;
  }

  std::string claim_like(const std::string& stem) {
    std::size_t& tried = tried_[key_of(stem)];
    std::string name;
    do {
      name = ++tried == 1 ? stem : stem + "_" + std::to_string(tried);
    } while (!claim(name));
    return name;
  }

 private:
  std::string key_of(const std::string& name) const { return syntax_ == Syntax::pascal ? to_lower(name) : name; }

  Syntax syntax_;
  Dialect dialect_;
  std::unordered_set<std::string> taken_;
  std::unordered_map<std::string, std::size_t> tried_;
};

}  // namespace

std::vector<std::string> names_for(std::string_view text, const Tree& tree, Syntax target) {
  // The tree has Pascal's names in lower case; their definitions have the author's capitals.
  std::vector<std::string> written(tree.names.size());
  for (const Node& node : tree.nodes) {
    if ((node.kind == NodeKind::function || node.kind == NodeKind::parameter) && written[node.value].empty()) {
      const std::string& name = tree.names[node.value];
      written[node.value] = to_lower(node.token.in(text)) == name ? node.token.in(text) : name;
    }
  }
  if (tree.dialect == Dialect::classic && target != tree.syntax) {
    std::ranges::transform(written, written.begin(), [&](const std::string& name) { return respelt(name, target); });
  }
  NameRegistry registry(target, tree.dialect);
  std::vector<std::size_t> refused;
  for (std::size_t index = 0; index < written.size(); ++index) {
    if (!written[index].empty() && !registry.claim(written[index])) {
      refused.push_back(index);
    }
  }
  for (const std::size_t index : refused) {
    written[index] = registry.claim_like(portable_name(written[index]));
  }
  return written;
}

}  // namespace jugada::karel
