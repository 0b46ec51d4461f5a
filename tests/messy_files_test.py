"""Files as Windows, macOS and editors save them give what the clean file gives, or say how to save them."""

import codecs
import itertools
import json
import os
import subprocess
import tempfile
import unicodedata
import unittest
import zipfile
from pathlib import Path

JUGADA = os.environ["JUGADA"]
SAVINGS = {
    "BOM": lambda text: text.encode("utf-8-sig"),
    "CR LF": lambda text: text.replace("\n", "\r\n").encode(),
    "CR": lambda text: text.replace("\n", "\r").encode(),
    "trailing blanks": lambda text: text.replace("\n", " \t\n").encode(),
    "blank lines": lambda text: ("\n" + text.replace("\n", "\n\n")).encode(),
    "no final newline": lambda text: text.rstrip("\n").encode(),
    "split accents": lambda text: unicodedata.normalize("NFD", text).encode(),
}
ENCODINGS = {
    "UTF-16 LE and CR LF": lambda text: codecs.BOM_UTF16_LE + text.replace("\n", "\r\n").encode("utf-16-le"),
    "UTF-16 BE": lambda text: codecs.BOM_UTF16_BE + text.encode("utf-16-be"),
    "Windows-1252": lambda text: text.encode("cp1252"),
}


def world(height):
    return (f'<ejecucion>\n<!-- año -->\n<mundo ancho="1" alto="{height}">\n<monton x="1" y="1" zumbadores="2"/>\n'
            '</mundo>\n<despliega tipo="POSICION"/>\n</ejecucion>\n')


# Each file changes an answer if it is misread.
PACKAGE = {
    "cases/año.in": world(3),
    "cases/más.1.in": world(4),
    "cases/más.1.out": '<resultados>\n<programas>\n<programa nombre="p1" resultadoEjecucion="FIN PROGRAMA">\n'
                       '<karel x="1" y="4"/>\n</programa>\n</programas>\n</resultados>\n',
    "testplan": "año 30\nmás.1 70\n",
    "settings.json": '{\n"title": "Año",\n"validator": {"name": "token"}\n}\n',
    "tests/tests.json": '{"solutions": [\n{"filename": "../solutions/solution.kj", "verdict": "AC"},\n'
                        '{"filename": "../solutions/niño.kp", "score_range": [0.3, 0.3]}\n]}\n',
    "solutions/solution.kj": "class program {\n// ¡Sí!\nprogram() {\nwhile (frontIsClear) move();\n}\n}\n",
    "solutions/niño.kp": "iniciar-programa\ninicia-ejecución\nrepetir 2 veces avanza;\napágate\ntermina-ejecución\n"
                         "finalizar-programa\n",
}
LITTER = [".DS_Store", "cases/._año.in", "solutions/._solution.kj", "._validator.py", "solutions/Thumbs.db",
          "solutions/desktop.ini", "__MACOSX/cases/._año.in"]


class MessyFiles(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)
        (self.folder / "a.kp").write_bytes(PACKAGE["solutions/niño.kp"].encode())

    def jugada(self, line):
        done = subprocess.run([JUGADA, *line.split()], cwd=self.folder, capture_output=True)
        self.assertEqual(done.returncode, 0, done.stderr)
        return done.stdout

    def save(self, name, contents=str.encode, paths=str.encode, files=PACKAGE):
        for path, text in files.items():
            file = self.folder / name / os.fsdecode(paths(path))
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_bytes(contents(text))
        return name

    def answers(self, package):
        judged, checked = (json.loads(self.jugada(line)) for line in [f"karel judge {package} a.kp --json",
                                                                      f"karel check {package} --json"])
        return {**judged, "package": None}, {**checked["packages"][0], "package": None}

    def test_a_package_as_each_editor_saves_it(self):
        judged, checked = clean = self.answers(self.save("clean"))
        self.assertEqual((judged["results"][0]["score"], judged["validator"], checked["ok"]), (30, "token", True))
        self.assertEqual([solution["agrees"] for solution in checked["solutions"]], [True, True])
        for name, saving in SAVINGS.items():
            with self.subTest(name):
                self.assertEqual(self.answers(self.save("messy", saving)), clean)

    def test_xml_may_have_another_encoding(self):
        clean = self.answers(self.save("clean"))
        xml = {path: text for path, text in PACKAGE.items() if path.startswith("cases/")}
        for name, saving in ENCODINGS.items():
            with self.subTest(name):
                self.assertEqual(self.answers(self.save(self.save("messy"), saving, files=xml)), clean)

    def test_any_other_file_in_another_encoding_is_named(self):
        for (name, saving), (path, line) in itertools.product(ENCODINGS.items(), [
                ("testplan", "karel judge p a.kp"),
                ("settings.json", "karel judge p a.kp"),
                ("solutions/niño.kp", "karel run p/solutions/niño.kp p/cases/año.in"),
                ("solutions/solution.kj", "karel format --write p/solutions/solution.kj"),
                ("grid", "rebelde count p/grid"),
                ("rule", "game solve @p/rule 5")]):
            with self.subTest(name, path=path):
                text = (PACKAGE | {"grid": "# año\n2 2 0\n", "rule": "# año\nn -> n - 1\n"})[path]
                self.save(self.save("p"), saving, files={path: text})
                done = subprocess.run([JUGADA, *line.split()], cwd=self.folder, capture_output=True)
                self.assertIn(done.returncode, (1, 2))
                self.assertRegex(done.stderr.decode(), f"{path}.*UTF-8")
                self.assertEqual((self.folder / "p" / path).read_bytes(), saving(text))

    def test_names_and_litter_in_a_folder(self):
        clean = self.answers(self.save("clean"))
        packed = self.jugada("karel pack clean -o -")
        messy = self.save("messy", paths=SAVINGS["split accents"], files=PACKAGE | dict.fromkeys(LITTER, "\0"))
        self.assertEqual(self.answers(messy), clean)
        self.assertEqual(self.jugada("karel pack messy -o -"), packed)

    def test_names_and_litter_in_a_zip(self):
        clean = self.answers(self.save("clean"))
        for name, spell in [("macOS", lambda path: unicodedata.normalize("NFD", "día 1/" + path)),
                            ("Windows", lambda path: path.replace("/", "\\"))]:
            with self.subTest(name):
                with zipfile.ZipFile(self.folder / "a.zip", "w") as archive:
                    for path, text in (dict.fromkeys(reversed(LITTER), "\0") | PACKAGE).items():
                        archive.writestr(spell(path), text)
                self.assertEqual(self.answers("a.zip"), clean)

    def test_single_files(self):
        maze = self.jugada("rebelde generate --size 4x3 --exits 2 --seed 1").decode()
        (self.folder / "maze.in").write_text(maze)
        for line, text in [("karel run a.kp file", world(5)),
                           ("rebelde exits file --changes 2 --json", "# año\n2 2 0\n1 1 4\n"),
                           ("rebelde exits file --json", maze),
                           ("rebelde check maze.in --result file --json", PACKAGE["cases/más.1.out"])]:
            (self.folder / "file").write_bytes(text.encode())
            clean = self.jugada(line)
            for name, saving in (SAVINGS | ENCODINGS if "<" in text else SAVINGS).items():
                with self.subTest(name, line=line):
                    (self.folder / "file").write_bytes(saving(text))
                    self.assertEqual(self.jugada(line), clean)


if __name__ == "__main__":
    unittest.main()
