"""A setter's and a teacher's commands, on real folders and with real Python."""

import json
import os
import shutil
import subprocess
import tempfile
import unittest
import zipfile
from pathlib import Path

JUGADA = os.environ["JUGADA"]
EXAMPLES = Path("examples").resolve()
HEAD = "from karelgen import World, subtask\n@subtask('a', points=100, cases=2)\ndef a(rng, i):\n"
IDLE = "class program { program() { turnoff(); } }"
WRONG = "islas/solutions/sin-orilla.kp"


class InFolder(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.root = Path(folder.name)
        self.environment = {**os.environ, "JUGADA_LANG": "en"}
        shutil.copytree(EXAMPLES / "islas", self.root / "islas")

    def write(self, files):
        for name, text in files.items():
            (self.root / name).parent.mkdir(parents=True, exist_ok=True)
            (self.root / name).write_text(text, encoding="utf-8")

    def files(self):
        return {str(path.relative_to(self.root)): path.read_bytes() for path in self.root.rglob("*") if path.is_file()}

    def run_karel(self, *words):
        return subprocess.run([JUGADA, "karel", *map(str, words)], cwd=self.root, env=self.environment,
                              capture_output=True, encoding="utf-8")

    def karel(self, *words, exit=0):
        done = self.run_karel(*words, "--json")
        self.assertEqual(done.returncode, exit, done.stderr)
        return json.loads(done.stdout)

    def refusal(self, *words):
        """Returns the message of a command that exits with 2, and changes no file."""
        before = self.files()
        done = self.run_karel(*words)
        self.assertEqual((done.returncode, self.files()), (2, before), done.stderr)
        return done.stderr

    def text_of(self, world):
        return self.karel("draw", world, "--ascii")["lines"]


class NewProblems(InFolder):
    def test_a_new_problem_needs_no_python_and_is_sound(self):
        for language, words in [("pascal", "es"), ("java", "en")]:
            self.environment["JUGADA_PYTHON3"] = "no-such-python"
            self.karel("new", language, "--language", language, "--lang", words)
            self.assertEqual(self.karel("judge", language, *(self.root / language).glob("solutions/par*"))
                             ["results"][0]["score"], 40)
            del self.environment["JUGADA_PYTHON3"]
            self.assertEqual(self.karel("check", language, "--strict")["packages"][0]["findings"], [])
            self.assertEqual(self.karel("generate", language, "--check")["written"], [])
            self.assertEqual(self.karel("pack", language)["warnings"], [])
            self.assertIn("examples/ejemplo.in", zipfile.ZipFile(self.root / f"{language}.zip").namelist())
        self.assertIn("empty", self.refusal("new", "java"))
        self.assertIn("empty", self.refusal("new", "java.zip"))

    def test_a_case_as_text_is_judged_and_packed_as_xml(self):
        self.karel("pack", "islas")
        packed = zipfile.ZipFile(self.root / "islas.zip")
        self.assertEqual([name for name in packed.namelist() if name.endswith(".mundo")], [])
        self.assertEqual(packed.read("cases/agua.charco.in").decode(),
                         self.karel("convert", "islas/cases/agua.charco.mundo")["world"])
        self.write({"islas/cases/agua.charco.mundo": "bag: 1\n> x"})
        self.assertIn("agua.charco.mundo:2", self.refusal("judge", "islas", WRONG))
        self.assertIn("agua.charco.mundo:2:3", self.refusal("run", WRONG, "islas/cases/agua.charco.mundo"))
        self.write({"islas/cases/agua.charco.in": ">"})
        self.assertIn("same case", self.refusal("judge", "islas", WRONG))

    def test_rebelde_takes_its_world_as_text(self):
        self.karel("draw", EXAMPLES / "rebelde.in", "--ascii", "-o", "maze.mundo")
        answers = [subprocess.run([JUGADA, "rebelde", "solve", path, "--json"], capture_output=True, check=True).stdout
                   for path in (EXAMPLES / "rebelde.in", self.root / "maze.mundo")]
        self.assertEqual(*answers)


class Generating(InFolder):
    def setUp(self):
        super().setUp()
        self.write({"p/solutions/solution.kj": IDLE})

    def script(self, body):
        self.write({"p/generate.py": HEAD + "".join(f"    {line}\n" for line in body.splitlines())})

    def test_every_call_of_a_world_does_what_it_says(self):
        self.script("print('noise')\n"
                    "w = World(4, 3, bag=float('inf'), show=['marked', 'bag'], steps=500).karel(2, 1, 'oeste')\n"
                    "w.row(1, (1, 2)).column(4, [5, 'inf'], start=2).pile(1, 1, 0).mark(2, 1).cap('move', 9)\n"
                    "return w.box(1, 2, 2, 3).wall(4, 1, 'west') if i == 1 else World.parse('1 .\\n. .').mark(2, 2)")
        self.assertEqual(self.karel("generate", "p")["written"], ["cases/a.1.in", "cases/a.2.in", "testplan"])
        self.assertEqual([" ".join(line.split()) for line in self.text_of("p/cases/a.1.in")], [
            "size: 4 3", "bag: infinite", "show: marked bag", "cap: move 9", "steps: 500",
            ". . | . inf", "._ ._ | . 5", ". <2* . | ."])
        self.assertEqual(self.text_of("p/cases/a.2.in")[-2:], ["1 .*", "^ ."])

    def test_the_draws_are_splitmix64_from_the_seed_the_name_and_the_number(self):
        def draws(key):
            state = 0xCBF29CE484222325
            for byte in key.encode():
                state = (state ^ byte) * 0x100000001B3 % 2**64
            while True:
                state = z = (state + 0x9E3779B97F4A7C15) % 2**64
                z = (z ^ z >> 30) * 0xBF58476D1CE4E5B9 % 2**64
                z = (z ^ z >> 27) * 0x94D049BB133111EB % 2**64
                yield z ^ z >> 31

        self.script("deck = list(range(1, 9))\nfirst = rng.randint(1, 1000)\nrng.shuffle(deck)\n"
                    "assert sorted(deck) == list(range(1, 9)) != deck\n"
                    "assert len(set(rng.sample(range(10**15), 50))) == 50\n"
                    "return World(30, 1).row(1, [first] + [ord(c) for c in set('abcdefgh')] + deck)")
        self.karel("generate", "p", "--seed", "7")
        self.assertEqual(self.text_of("p/cases/a.2.in")[-1].split()[0], f"^{1 + next(draws('7:a:2')) % 1000}")
        for options in [], ["--trust"]:
            self.assertEqual(self.karel("generate", "p", "--seed", "7", "--check", *options)["written"], [])
        before = self.files()
        self.assertEqual(len(self.karel("generate", "p", "--check", exit=1)["written"]), 2)
        self.assertEqual(self.files(), before)

    def test_only_generated_files_are_replaced_or_removed(self):
        self.script("return World(i, 1)")
        self.write({"p/cases/a.mine.mundo": "^", "p/cases/b.1.in": ">", "p/cases/c.in": "v",
                    "p/testplan": "# b\nb.1 7.5\n"})
        self.assertEqual(len(self.karel("generate", "p")["warnings"]), 1)
        self.assertEqual((self.root / "p/testplan").read_text(), "# b\na.1 100\na.2 0\na.mine 0\nb.1 7.5\nc 0\n")

        self.write({"p/cases/a.9.in": (self.root / "p/cases/a.2.in").read_text(), "p/cases/a.2.out": "my own"})
        self.write({"p/generate.py": HEAD.replace("cases=2", "cases=1") + "    return World(i, 1)"})
        self.assertIn("a.2.out", self.refusal("generate", "p"))
        self.write({"p/cases/a.2.out": self.run_karel("run", "p/solutions/solution.kj", "p/cases/a.2.in").stdout})
        answer = self.karel("generate", "p")
        self.assertEqual((answer["written"], answer["removed"], answer["unchanged"]),
                         (["testplan"], ["cases/a.2.in", "cases/a.2.out"], ["cases/a.1.in"]))
        self.write({"p/cases/a.1.in": "^ 5"})
        self.assertIn("made by hand", self.refusal("generate", "p"))

    def test_a_bad_script_is_placed_and_changes_nothing(self):
        for body, said in [("x = (\nreturn", ["generate.py:4", "SyntaxError"]),
                           ("w = World(2, 2)\nreturn w if i == 1 else 1 // 0",
                            ["generate.py:5", "Case a.2", "Traceback", "ZeroDivisionError"]),
                           ("w = World(2, 2)\nreturn w.pile(3, 1, 1)", ["generate.py:5", "(3,1)", "2 × 2"]),
                           ("return World(2, 2).row(1, [1, 2.5])", ["generate.py:4", "2.5"]),
                           ("return World(2, 2).wall(1, 1, 'nort')", ["generate.py:4", "north"]),
                           ("return World(2, 2, show='walls')", ["generate.py:4", "walls"]),
                           ("return World.parse('^\\n. x')", ["generate.py:4", "line 2, column 3"]),
                           ("World(2, 2)", ["generate.py:2", "return"]),
                           ("raise SystemExit(0)", ["generate.py:4", "SystemExit"]),
                           ("import os; os._exit(0)", ["Case a.1", "without giving"]),
                           (f"open({str(self.root / 'leak')!r}, 'w')", ["generate.py:4", "PermissionError"])]:
            self.script(body)
            message = self.refusal("generate", "p")
            self.assertEqual([part for part in said if part not in message], [], message)
        for old, new in [("'a'", "'../a'"), ("100", "-1"), ("cases=2", "cases=10**9")]:
            self.write({"p/generate.py": HEAD.replace(old, new) + "    return World(1, 1)"})
            self.assertIn("generate.py:2", self.refusal("generate", "p"))

    def test_the_validator_and_the_reference_see_every_world_first(self):
        script = (self.root / "islas/generate.py").read_text(encoding="utf-8")
        self.write({"islas/generate.py": script.replace("last=0", "last=i // 3")})
        self.assertRegex(self.refusal("generate", "islas"), r"(?s)refuses case agua\.3.*Traceback")
        self.write({"islas/generate.py": script.replace('bag="infinite"', "bag=0")})
        self.assertIn("agua.1", self.refusal("generate", "islas"))


class Searching(InFolder):
    def validator(self, condition):
        self.write({"islas/tests/test-validator.py": "import sys, libkarel\n"
                    f"world = libkarel.KarelInput(sys.stdin.read())\nprint(int({condition}))"})

    def codes(self, answer):
        return [warning["code"] for warning in answer["warnings"]]

    def test_shrink_answers_in_json_and_writes_only_where_it_is_told(self):
        before = self.files()
        answer = self.karel("shrink", "islas", WRONG, "--case", "orilla.4")
        self.assertEqual(self.files(), before)
        found, = answer["found"]
        self.assertEqual((answer["validator"], found["case"], found["minimal"]), ("used", "orilla.4", True))
        self.assertEqual(found["size"], {"items": 3, "area": 4, "cells": 4, "beepers": 3})
        self.assertEqual([(run["solution"], run["verdict"]) for run in found["runs"]],
                         [(WRONG, "WA"), ("solutions/solution.kp", "AC")])
        self.assertIn({"property": "height", "low": 1, "high": 1}, answer["assumed"])
        self.assertIn({"property": "row1.length", "low": 4, "high": 56, "value": 3}, found["beyond"])

        self.karel("shrink", "islas", WRONG, "-o", "small.mundo")
        self.assertEqual(self.karel("convert", "small.mundo")["world"], found["world"])
        before = self.files()
        for path in "islas/cases/agua.1.in", "islas/testplan":
            self.assertEqual(len(self.karel("shrink", "islas", WRONG, "-o", path, exit=2)["found"]), 1)
        self.assertEqual(self.files(), before)

    def test_a_refused_world_is_sought_again_with_the_validator(self):
        self.validator("world.w >= 7")
        self.assertEqual(self.karel("shrink", "islas", WRONG)["found"][0]["size"]["area"], 7)
        self.assertEqual(self.karel("shrink", "islas", WRONG, "--no-validator")["validator"], "skipped")
        self.assertEqual(self.karel("stress", "islas", WRONG, "--worlds", "300")["found"][0]["size"]["area"], 7)

    def test_a_validator_that_cannot_tell_is_left_out(self):
        self.validator("False")
        answer = self.karel("shrink", "islas", WRONG)
        self.assertEqual((answer["validator"], self.codes(answer)), ("skipped", ["validator_refuses_case"]))
        self.assertEqual(answer["found"][0]["size"]["area"], 4)
        self.environment["JUGADA_PYTHON3"] = "no-such-python"
        answer = self.karel("stress", "islas", WRONG, "--worlds", "300")
        self.assertEqual((answer["validator"], self.codes(answer), len(answer["found"])),
                         ("skipped", ["generator_skipped", "validator_failed"], 1))

    def test_stress_takes_worlds_of_any_shape_from_the_generator(self):
        self.validator("True")
        right = (self.root / "islas/solutions/solution.kp").read_text(encoding="utf-8")
        self.write({"low.kp": right.replace("navega(0);", "si izquierda-bloqueada entonces navega(0);")})
        done = self.run_karel("stress", "islas", "low.kp", "--worlds", "200")
        self.assertIn("That proves nothing", done.stdout)
        self.assertNotIn("correct", done.stdout)
        self.write({"islas/generate.py": HEAD + "    return World.parse('bag: inf\\n.\\n>* 1')"})
        found, = self.karel("stress", "islas", "low.kp", "--worlds", "900")["found"]
        self.assertIn("height", [excess["property"] for excess in found["beyond"]])

    def test_a_custom_validator_decides_what_fails(self):
        self.write({"islas/settings.json": "{}", "islas/validator.py": "import libkarel\n"
                    "got, due = (libkarel.KarelOutput(text).zumbadores(1, 1) for text in "
                    "(__import__('sys').stdin.read(), open('data.out').read()))\n"
                    "print(1 if got == due or due < 4 else 0.5)"})
        found, = self.karel("shrink", "islas", WRONG)["found"]
        self.assertEqual((found["runs"][0]["verdict"], found["size"]["items"]), ("PA", 4))
        self.write({"islas/validator.py": "no_such_name"})
        self.assertIn("validator_failed", self.codes(self.karel("shrink", "islas", WRONG)))

    def test_a_reference_that_the_stored_outputs_contradict_blames_nobody_silently(self):
        right = "islas/solutions/solution.kp"
        for case in (self.root / "islas/cases").glob("orilla.*.in"):
            case.with_suffix(".out").write_text(self.run_karel("run", right, case).stdout)
        answer = self.karel("shrink", "islas", right, "--reference", WRONG)
        self.assertEqual((answer["found"], self.codes(answer)), ([], ["stale_out"]))
        stressed = self.karel("stress", "islas", right, "--reference", WRONG, "--worlds", 99)
        self.assertIn("stale_out", self.codes(stressed))

    def test_a_generated_world_keeps_a_cap_whose_rule_is_unknown(self):
        self.validator("True")
        script = (self.root / "islas/generate.py").read_text(encoding="utf-8")
        self.write({"islas/generate.py": script.replace("return world", "return world.cap('move', 2 * width**2)")})
        (self.root / "islas/cases/agua.charco.mundo").unlink()
        self.karel("generate", "islas")
        found, = self.karel("stress", "islas", WRONG, "--worlds", "100")["found"]
        self.assertEqual((found["generated"], found["minimal"]), (True, False))
        self.assertIn(f'maximoNumeroDeEjecuciones="{2 * found["size"]["area"]**2}"', found["world"])

    def test_the_timeout_gives_the_best_so_far(self):
        answer = self.karel("stress", "islas", WRONG, "--worlds", "10^9", "--timeout", "3", exit=3)
        self.assertEqual((answer["error"]["code"], answer["validator"]), ("timeout", "skipped"))
        self.assertFalse(answer["found"][0]["minimal"])

    def test_bad_input_is_exit_2(self):
        self.write({"bad.kp": "iniciar-programa\nvuela"})
        self.assertIn("bad.kp:2", self.refusal("shrink", "islas", "bad.kp"))
        self.assertIn("orilla.1", self.refusal("shrink", "islas", WRONG, "--case", "orila.1"))
        self.assertIn("only one program", self.refusal("stress", "islas"))
        self.assertEqual(self.karel("shrink", "islas", WRONG, "--case", "agua.1")["found"], [])
        self.karel("pack", "islas")
        with zipfile.ZipFile(self.root / "islas.zip") as packed:
            packed.extractall(self.root / "bare", [name for name in packed.namelist() if name.startswith("cases/")])
        self.assertIn("reference", self.refusal("shrink", "bare", WRONG))


class Covering(InFolder):
    def test_lines_conditions_and_functions_are_told_apart(self):
        code = """class program {
            void idle() { inner(); }
            void inner() { move(); }
            void rare() {
              turnleft();
            }
            program() {
              if (facingWest || leftIsClear)
                rare();
              if (facingEast && notFacingSouth) { ; } else putbeeper();
              while (frontIsClear) move();
              iterate (0) turnleft();
            } }"""
        self.write({"a.kj": code, "a.rk": code})
        for result in self.karel("cover", "islas", "a.kj", "a.rk")["results"]:
            self.assertEqual((result["lines_missed"], result["unused_functions"]), ([5, 9], ["idle", "inner"]))
            self.assertEqual(result["conditions"], [{"line": 8, "never": "true"}, {"line": 10, "never": "false"}])
        self.assertEqual(self.karel("cover", "islas")["results"], [
            {"solution": "solutions/solution.kp", "lines_missed": [], "conditions": [], "unused_functions": [],
             "failed_cases": []}])
        self.write({"crash.kj": IDLE.replace("turnoff();", "turnleft(); move();")})
        self.assertIn("ends in an error on 8 cases", self.run_karel("cover", "islas", "crash.kj").stdout)


class Classes(InFolder):
    def test_a_zip_gives_one_scoreboard(self):
        right, wrong = ((self.root / f"islas/solutions/{name}.kp").read_bytes() for name in ("solution", "sin-orilla"))
        # A short program is never said to look like another, so these get a long stretch that does nothing.
        turns = "".join(f"repetir {4 * n} veces gira-izquierda;" for n in range(20)).encode()
        right, wrong = (code.replace(b"navega(0);", turns + b"navega(0);") for code in (right, wrong))
        (self.root / "given.kp").write_bytes(wrong)
        with zipfile.ZipFile(self.root / "class.zip", "w") as packed:
            for name, code in [("=b/tests/islas.kp", wrong), ("=b/islas2.kp", right), ("a/ISLAS.txt", right),
                               ("c/islas.kp", b"iniciar"), ("c/campo.kj", IDLE), ("d/notes.txt", b"hello")]:
                packed.writestr(f"3A/{name}", code)
        words = ["class", "class.zip", "islas", f"campo={EXAMPLES / 'cosecha'}"]
        answer = self.karel(*words)
        self.assertEqual((answer["problems"], answer["unmatched"]), (["islas", "campo"], ["3A/d/notes.txt"]))
        self.assertEqual([(row["name"], row["rank"], row["total"], [got and got["verdict"] for got in row["results"]])
                          for row in answer["pupils"]],
                         [("=b", 1, 100, ["AC", None]), ("a", 1, 100, ["AC", None]), ("c", 3, 0, ["CE", "WA"]),
                          ("d", 3, 0, [None, None])])
        self.assertEqual([(pair["problem"], pair["pupils"], pair["share"]) for pair in answer["similar"]],
                         [("islas", ["=b", "a"], 1)])
        self.assertEqual(answer["pupils"][2]["results"][0]["compile_error"]["line"], 1)
        self.assertEqual(self.karel(*words, "--template", "given.kp")["similar"], [])
        self.assertEqual(self.run_karel(*words, "--csv").stdout.splitlines()[:2],
                         ["pupil,islas,campo,total,rank", "'=b,100,,100,1"])
        self.assertIn("look alike", self.run_karel(*words).stdout)
        self.assertIn("NAME=", self.refusal("class", "class.zip", "islas", "./islas"))


if __name__ == "__main__":
    unittest.main()
