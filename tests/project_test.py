"""The project's own rules: the layers and the message catalogues."""

import collections
import re
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

sys.path.insert(0, "scripts")
from compile_messages import CatalogueError, read_catalogue  # noqa: E402

TOPS = [Path(name) for name in ("libs", "areas", "apps", "studio/backend", "studio/messages")]
SOURCES = [file for top in TOPS for file in top.rglob("*.[ch]pp") if "tests" not in file.parts]


class Layers(unittest.TestCase):
    def configure_with(self, link):
        with tempfile.TemporaryDirectory() as folder:
            Path(folder, "CMakeLists.txt").write_text(f"""
                cmake_minimum_required(VERSION 3.22)
                project(layers NONE)
                include([[{Path("cmake/Layers.cmake").resolve()}]])
                foreach(name IN LISTS JUGADA_LIBRARIES)
                  add_library(jugada_${{name}} INTERFACE)
                endforeach()
                target_link_libraries({link})
                jugada_check_layers()""")
            return subprocess.run(["cmake", "-G", "Ninja", "."], cwd=folder, capture_output=True, text=True)

    def test_only_the_listed_links_configure(self):
        self.assertEqual(self.configure_with("jugada_frog INTERFACE jugada_lattice").returncode, 0)
        for user, used in [("lattice", "frog"), ("command", "games"), ("frog_explain", "command"),
                           ("games_commands", "frog")]:
            refusal = self.configure_with(f"jugada_{user} INTERFACE jugada_{used}").stderr
            self.assertIn(f"{user} may not link {used}", refusal)


class Names(unittest.TestCase):
    def test_no_two_types_share_a_qualified_name(self):
        """The linker would merge their member functions in silence."""
        places = collections.defaultdict(list)
        for file in SOURCES:
            text = re.sub(r"(?ms)^namespace \{$.*?^\}  // namespace$", "", file.read_text(encoding="utf-8"))
            for space, body in re.findall(r"(?ms)^namespace ([\w:]+) \{$(.*?)^\}  // namespace \1$", text):
                for name in re.findall(r"(?m)^(?:class|struct|enum class) (\w+)(?: final)?(?: : .*)? \{", body):
                    places[f"{space}::{name}"].append(str(file))
        self.assertIn("jugada::karel::vm::Node", places)
        self.assertEqual({name: files for name, files in places.items() if len(files) > 1}, {})


class Catalogues(unittest.TestCase):
    def test_a_faulty_entry_is_refused(self):
        for entries in ['"a(x)": {"es": "{x}", "en": "none"}', '"a": {"es": "uno"}', '"a": {"es": "$x", "en": "$x$"}',
                        '"a": {"es": ["uno", "dos"], "en": "one"}',
                        '"a": {"es": "", "en": ""}, "a(x)": {"es": "{x}", "en": "{x}"}']:
            with self.subTest(entries), self.assertRaises(CatalogueError):
                read_catalogue("{" + entries + "}")

    def test_every_message_is_used(self):
        sources = [file.read_text(encoding="utf-8") for file in SOURCES]
        catalogues = {file for top in TOPS for file in top.rglob("*.json") if file.parent.name == "messages"}
        self.assertGreater(len(catalogues), 20)
        names = set(re.findall(r"::(\w+)", "".join(sources)))
        page = "".join(file.read_text(encoding="utf-8") for file in Path("studio/src").glob("**/*.ts"))
        # The page's build and tests check the entries of reworded.json, which are named after the engine's.
        for catalogue in catalogues - {Path("studio/messages/reworded.json")}:
            used = set(re.findall(r'"(\w+)"', page)) if catalogue.parent == Path("studio/messages") else names
            phrases = read_catalogue(catalogue.read_text(encoding="utf-8"))
            self.assertEqual([phrase.name for phrase in phrases if phrase.name not in used], [], catalogue)


if __name__ == "__main__":
    unittest.main()
