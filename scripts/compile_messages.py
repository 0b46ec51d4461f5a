#!/usr/bin/env python3
"""Turn one message catalogue into C++: a function for each message, with a parameter for each slot.

    compile_messages.py CATALOGUE.json OUTPUT_FOLDER

ARCHITECTURE.md ("Two languages") gives the catalogue's format.
"""

import json
import re
import sys
from dataclasses import dataclass
from pathlib import Path
from typing import Any

LANGUAGES = ("es", "en")
SIGNATURE = re.compile(r"([a-z][a-z0-9_]*)(?:\(([a-z_]+(?:, [a-z_]+)*)\))?")
SLOT = re.compile(r"\{([a-z_]+)\}")
SLOT_MARK = "\x01"  # Followed by the slot's index as a letter; libs/core/src/message.cpp reads it.
PLURAL_SLOT = "count"


class CatalogueError(Exception):
    pass


@dataclass
class Phrase:
    name: str
    slots: list[str]
    forms: list[tuple[str, str]]  # Singular and plural, for each language.


def read_forms(key: str, slots: list[str], wording: str | list[str]) -> tuple[str, str]:
    if not isinstance(wording, str) and (len(wording) != 2 or PLURAL_SLOT not in slots):
        raise CatalogueError(f"{key}: a list is [singular, plural], and needs a slot named {PLURAL_SLOT}")
    singular, plural = (wording, wording) if isinstance(wording, str) else wording
    optional = set() if isinstance(wording, str) else {PLURAL_SLOT}
    for form in (singular, plural):
        if set(SLOT.findall(form)) | optional != set(slots):
            raise CatalogueError(f"{key}: the slots of {form!r} are not the declared ones")
        if form.count("$") % 2:
            raise CatalogueError(f"{key}: a formula of {form!r} is not closed")
    return singular, plural


def read_phrase(key: str, entry: dict[str, Any]) -> Phrase:
    signature = SIGNATURE.fullmatch(key)
    if not signature:
        raise CatalogueError(f"{key}: a key is name or name(slot, slot)")
    if set(entry) != set(LANGUAGES):
        raise CatalogueError(f"{key}: needs exactly the languages {', '.join(LANGUAGES)}")
    slots = signature[2].split(", ") if signature[2] else []
    return Phrase(signature[1], slots, [read_forms(key, slots, entry[language]) for language in LANGUAGES])


def without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    seen = set()
    for key, _ in pairs:
        name = key.partition("(")[0]
        if name in seen:
            raise CatalogueError(f"{name} appears twice")
        seen.add(name)
    return dict(pairs)


def read_catalogue(text: str) -> list[Phrase]:
    return [read_phrase(*item) for item in json.loads(text, object_pairs_hook=without_repeats).items()]


def literal(form: str, slots: list[str]) -> str:
    marked = SLOT.sub(lambda slot: SLOT_MARK + chr(ord("a") + slots.index(slot[1])), form)
    plain = "".join(chr(b) if 32 <= b < 127 and chr(b) not in '"\\?' else f"\\{b:03o}" for b in marked.encode())
    return f'"{plain}"'


def declaration(phrase: Phrase) -> str:
    return f"Message {phrase.name}({', '.join(f'const Argument& {slot}' for slot in phrase.slots)})"


def definition(area: str, phrase: Phrase) -> str:
    forms = ", ".join(f"{{{literal(one, phrase.slots)}, {literal(many, phrase.slots)}}}" for one, many in phrase.forms)
    plural_slot = phrase.slots.index(PLURAL_SLOT) if PLURAL_SLOT in phrase.slots else -1
    return (f"{declaration(phrase)} {{\n"
            f'  static constexpr Phrase kPhrase{{"{area}.{phrase.name}", {{{{{forms}}}}}, {plural_slot}}};\n'
            f"  return Message(kPhrase, {{{', '.join('&' + slot for slot in phrase.slots)}}});\n}}\n")


def write_if_changed(path: Path, text: str) -> None:
    """Rewording leaves the header alone, so that its users are not compiled again."""
    if not path.exists() or path.read_text(encoding="utf-8") != text:
        path.write_text(text, encoding="utf-8")


def main(catalogue: Path, folder: Path) -> None:
    area = catalogue.stem
    try:
        phrases = read_catalogue(catalogue.read_text(encoding="utf-8"))
    except (CatalogueError, ValueError) as error:
        sys.exit(f"{catalogue}: {error}")
    notice = f"// Generated from {area}.json.\n"
    opening = f"namespace jugada::messages::{area} {{\n"
    declarations = "".join(declaration(phrase) + ";\n" for phrase in phrases)
    definitions = "".join(definition(area, phrase) for phrase in phrases)
    folder.mkdir(parents=True, exist_ok=True)
    write_if_changed(folder / f"{area}.hpp",
                     f'{notice}#pragma once\n#include "jugada/core/message.hpp"\n{opening}{declarations}}}\n')
    (folder / f"{area}.cpp").write_text(f'{notice}#include "{area}.hpp"\n{opening}{definitions}}}\n', encoding="utf-8")


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    main(Path(sys.argv[1]), Path(sys.argv[2]))
