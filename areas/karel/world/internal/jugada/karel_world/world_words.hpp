#pragma once

/// The words of a world that is text, which a generator's script uses too. They ignore case and accents.

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

#include "jugada/core/error.hpp"
#include "jugada/karel_world/world.hpp"

namespace jugada::karel {

struct WorldWord {
  std::string_view english;
  std::string_view spanish;
  std::string_view others;  // These are read too. They are in lower case, with no accents, between spaces.

  std::string_view in(Language language) const { return language == Language::es ? spanish : english; }
};

enum class WorldKey : std::uint8_t { size, bag, show, cap, steps, stack, memory, arguments, version, name, program };

/// It is indexed by `WorldKey`.
inline constexpr auto kWorldKeys = std::to_array<WorldWord>({
    {"size", "tamaño", "tamanio"},
    {"bag", "mochila"},
    {"show", "muestra", "mostrar despliega"},
    {"cap", "tope", "limite limit"},
    {"steps", "pasos", "instrucciones instructions"},
    {"stack", "pila"},
    {"memory", "memoria"},
    {"arguments", "argumentos"},
    {"version", "versión"},
    {"name", "nombre"},
    {"program", "programa"},
});

/// It has the members of `Dumps` in their order, and so ends with the actions.
inline constexpr auto kDumpWords = std::to_array<WorldWord>({
    {"marked", "marcadas", "marcados marcado marcada marcas mundo"},
    {"all", "todo", "todas todos universo"},
    {"position", "posición"},
    {"heading", "orientación", "direccion direction orientation rumbo"},
    {"bag", "mochila"},
    {"move", "avanza", "avanzar"},
    {"turn", "gira", "girar gira-izquierda gira_izquierda turnleft"},
    {"pick", "coge", "coger coge-zumbador coge_zumbador pickbeeper"},
    {"drop", "deja", "dejar deja-zumbador deja_zumbador putbeeper"},
});
inline constexpr std::span<const WorldWord> kActionWords = std::span(kDumpWords).last(kActions.size());

/// It is indexed by `Direction`.
inline constexpr auto kDirectionWords = std::to_array<WorldWord>({
    {"west", "oeste", "< w o"},
    {"north", "norte", "^ n"},
    {"east", "este", "> e"},
    {"south", "sur", "v s"},
});

inline constexpr WorldWord kNothingWord = {"none", "nada", "nothing"};
inline constexpr WorldWord kInfiniteWord = {"infinite", "infinito", "inf infinita infinitos infinity ∞"};

bool is_word(std::string_view typed, const WorldWord& word);
/// Returns the word's index. Throws an `InputError` at `place` that lists them, if it is none of them.
std::size_t word_among(std::string_view typed, std::span<const WorldWord> words, std::optional<SourceRange> place = {});

/// Returns the member of `Dumps` that an index into `kDumpWords` names.
bool& dump_at(Dumps& dumps, std::size_t index);

}  // namespace jugada::karel
