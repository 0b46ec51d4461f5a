"""Names and other text from users stay text, in every format and on a terminal."""

import contextlib
import csv
import io
import json
import os
import pty
import re
import subprocess
import tempfile
import unittest
from pathlib import Path
from xml.etree import ElementTree

JUGADA = os.environ["JUGADA"]
CONTROLS = "\x1b]0;t\x07\x9b2J\u202e"
MARKUP = "<b>&amp;\\input{x}$%_*a*[a](b)|`"
NAME = "=" + CONTROLS + MARKUP + "END"
PROGRAM = "class program { /* %s */ program() { %s } }"
VALIDATOR = f"import sys\nsys.stderr.write({NAME!a})\nprint(0.5)\n"


def world(extra=""):
    name = NAME.replace("&", "&amp;").replace("<", "&lt;")
    return f'<e><mundo nombre="{name}" ancho="1" alto="2"/><despliega tipo="UNIVERSO"/>{extra}</e>'


class UserText(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)
        self.solutions = [NAME + ".kj", "+1.kj", "@a.kj", "./-2.kj"]
        files = {f"p/cases/{NAME}.in": world(), "p/cases/-b.in": world(), "p/validator.py": VALIDATOR,
                 "p/solutions/solution.kj": PROGRAM % ("", ";"), f"p/solutions/{NAME}.kj": PROGRAM % ("", "move();"),
                 NAME + ".kj": PROGRAM % (NAME, "move(); move();"), "+1.kj": PROGRAM % (NAME, ";"),
                 "@a.kj": PROGRAM % ("", NAME), "-2.kj": "",
                 "a.in": world(f'<despliega tipo="{CONTROLS}"/>'), "a.txt": "10\n" + NAME,
                 "a.kx": json.dumps([["LOAD", 0], ["CALL", 3, NAME], ["HALT"], ["LOAD", 0], ["EZ", "WALL"]])}
        for path, text in files.items():
            (self.folder / path).parent.mkdir(parents=True, exist_ok=True)
            (self.folder / path).write_text(text, encoding="utf-8")

    def piped(self, *arguments):
        done = subprocess.run([JUGADA, "karel", *arguments], cwd=self.folder, capture_output=True, encoding="utf-8")
        self.assertEqual(done.returncode, 0, done.stderr)
        return done.stdout

    def on_terminal(self, *arguments):
        ours, theirs = pty.openpty()
        with subprocess.Popen([JUGADA, *arguments], cwd=self.folder, stdout=theirs, stderr=theirs,
                              env=os.environ | {"NO_COLOR": "1"}):
            os.close(theirs)
            shown = b""
            with contextlib.suppress(OSError):
                while block := os.read(ours, 1 << 16):
                    shown += block
        os.close(ours)
        return shown.decode().replace("\r\x1b[K", "").replace("\r\n", "\n")  # The first clears the progress line.

    def documents(self, kind):
        return [self.piped("judge", "p", *self.solutions, "--format", kind), self.piped("check", "p", "--format", kind)]

    def test_terminal(self):
        for arguments in [["karel", "judge", "p", *self.solutions], ["karel", "judge", "p", *self.solutions, "--json"],
                          ["karel", "check", "p"], ["karel", "check", "p", "--json"], ["karel", "compile", "@a.kj"],
                          ["karel", "run", NAME + ".kj", "a.in"], ["karel", "run", "a.kx", "a.in"],
                          ["karel", "run", "a.kx", "a.in", "--json"], ["karel", "format", "+1.kj"],
                          ["karel", "translate", "+1.kj", "--to", "pascal"], ["karel", "draw", NAME],
                          ["rebelde", "count", "a.txt"], ["rebelde", "count", NAME, "--json"],
                          ["karel", "compile", NAME, "--json"]]:
            with self.subTest(arguments):
                shown = self.on_terminal(*arguments)
                self.assertIn("]0;t", shown)
                self.assertNotRegex(shown, "[\0-\x08\x0b-\x1f\x7f-\x9f\u202e]")

    def test_a_pipe_gets_programs_and_results_as_they_are(self):
        self.assertIn(NAME, self.piped("format", "+1.kj"))
        self.assertIn(NAME, self.piped("run", "+1.kj", "a.in"))

    def test_csv(self):
        rows = list(csv.reader(io.StringIO(self.piped("judge", "p", "--csv", *self.solutions))))
        self.assertEqual([len(row) for row in rows], [5] * 5)
        self.assertEqual([cell[:2] for cell in rows[0][3:] + [row[0] for row in rows[1:]]],
                         ["'-", "'=", "'=", "'+", "'@", "./"])

    def test_svg(self):
        for document in self.documents("svg"):
            root = ElementTree.fromstring(document)
            self.assertEqual({element.tag.split("}")[1] for element in root.iter()}, {"svg", "rect", "text"})
            self.assertIn(MARKUP, "".join(element.text or "" for element in root))

    def test_markdown(self):
        for document in self.documents("markdown"):
            self.assertIn(MARKUP, re.sub(r"\\(.)", r"\1", document))
            self.assertNotRegex(re.sub(r"\\.", "", document), r"[<&$_*\[`\x1b]")

    def test_latex(self):
        for document in self.documents("latex"):
            self.assertIn(r"\textless{}b\textgreater{}\&amp;\textbackslash{}input\{x\}\$\%\_", document)
            self.assertNotRegex(document, r"\\input|[\x1b\x9b\u202e]")


if __name__ == "__main__":
    unittest.main()
