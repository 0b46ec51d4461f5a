"""A generated Rebelde package, judged by the real process with its Python validator."""

import itertools
import json
import os
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path
from typing import Any

JUGADA = os.environ["JUGADA"]


def jugada(*arguments: str | Path, **variables: str) -> Any:
    done = subprocess.run([JUGADA, *arguments, "--json"], capture_output=True, text=True,
                          env={**os.environ, **variables})
    if done.returncode != 0:
        raise AssertionError(f"exit {done.returncode}: {done.stdout}{done.stderr}")
    return json.loads(done.stdout)


def in_order(program: str, turns: tuple[int, ...]) -> str:
    """The program, trying its moves at these left turns from the arrow."""
    steps = ""
    for turn in turns:
        step = "si no si-es-cero(faltan) entonces prueba(precede(faltan));" if turn else "prueba(faltan);"
        steps += f"{'gira-izquierda; ' * turn}{step} {'gira-izquierda; ' * (-turn % 4)}"
    begin, end = program.index("explora(faltan) como"), program.index("{ Gira a la derecha")
    return f"{program[:begin]}explora(faltan) como inicio {steps} fin;\n{program[end:]}"


class Package(unittest.TestCase):
    root: Path
    folder: Path
    cases: list[dict[str, Any]]

    @classmethod
    def setUpClass(cls) -> None:
        temporary = tempfile.TemporaryDirectory()
        cls.addClassCleanup(temporary.cleanup)
        cls.root = Path(temporary.name)
        cls.folder = cls.root / "problema año"
        cls.cases = jugada("rebelde", "generate", "--package", cls.folder, "--seed", "1")["cases"]

    def judge_every_order(self, name: str) -> list[dict[str, Any]]:
        program = (self.folder / "solutions" / name).read_text(encoding="utf-8")
        files = []
        for number, turns in enumerate(itertools.permutations(range(4))):
            files.append(self.root / f"{number}.kp")
            files[-1].write_text(in_order(program, turns), encoding="utf-8")
        return list(jugada("karel", "judge", self.folder, *files)["results"])

    def test_passes_the_strict_check_with_no_finding(self) -> None:
        [report] = jugada("karel", "check", self.folder, "--strict")["packages"]
        self.assertEqual(report["findings"], [])
        scores = {Path(entry["solution"]).stem: entry["score"] for entry in report["solutions"]}
        self.assertEqual((scores["solution"], scores["ignores-n"]), (100, 0))
        self.assertLessEqual(scores["repeats-cells"], 30)
        self.assertLessEqual(scores["at-most-n"], 70)

    def test_the_solution_scores_100_in_every_order(self) -> None:
        self.assertEqual({result["score"] for result in self.judge_every_order("solution.kp")}, {100})

    def test_repeating_cells_is_a_wrong_answer_in_every_order(self) -> None:
        for result in self.judge_every_order("repeats-cells.kp"):
            verdicts = [case["verdict"] for group in result["groups"] for case in group["cases"]]
            self.assertGreaterEqual(4 * verdicts.count("WA"), len(verdicts))
            self.assertLessEqual(result["score"], 30)

    def test_the_validator_accepts_exactly_the_valid_exits(self) -> None:
        def verdict(name: str, output: str) -> str:
            return subprocess.run([sys.executable, "-S", self.folder / "validator.py", name, "kp"], input=output,
                                  capture_output=True, text=True, check=True).stdout.strip()

        case = max(self.cases, key=lambda entry: len(entry["exits"]))
        self.assertGreater(len(case["exits"]), 1)
        world = self.folder / "cases" / f"{case['name']}.in"
        answer, path = jugada("rebelde", "exits", world), jugada("rebelde", "solve", world)
        self.assertEqual(answer["exits"], case["exits"])
        dx, dy = (there - here for there, here in zip(path["world_exit"], path["exit"]))
        for x, y in answer["exits"] + [proof["exit"] for proof in answer["proofs"]]:
            output = (f'<resultados><programas><programa resultadoEjecucion="FIN PROGRAMA">'
                      f'<karel x="{x + dx}" y="{y + dy}"/></programa></programas></resultados>')
            self.assertEqual(verdict(case["name"], output), "1" if [x, y] in case["exits"] else "0")
        stored = world.with_suffix(".out").read_text(encoding="utf-8")
        self.assertEqual(verdict(case["name"], stored), "1")
        for broken in stored.replace("FIN PROGRAMA", "STACK OVERFLOW"), stored[:40], "":
            self.assertEqual(verdict(case["name"], broken), "0")


class Subtasks(unittest.TestCase):
    def test_the_search_by_distances_earns_what_the_plain_one_cannot(self) -> None:
        with tempfile.TemporaryDirectory() as folder:
            cases = jugada("rebelde", "generate", "--package", folder, "--seed", "2", "--subtasks")["cases"]
            self.assertEqual([case["width"] for case in cases[20:]], [50, 50, 99, 99])
            [report] = jugada("karel", "check", folder, "--strict")["packages"]
        self.assertEqual(report["findings"], [])
        scores = {Path(entry["solution"]).stem: entry["score"] for entry in report["solutions"]}
        self.assertEqual((scores["solution"], scores["plain-search"], scores["ignores-n"]), (100, 50, 0))


class Demo(unittest.TestCase):
    def test_ends_by_judging_the_package_with_python_or_without(self) -> None:
        for python, validator in (sys.executable, "custom-py3"), ("no-such-python", "token-caseless"):
            judged = jugada("demo", JUGADA_PYTHON3=python)["judge"]
            self.assertEqual(judged["validator"], validator)
            self.assertEqual([result["score"] for result in judged["results"][:2]], [100, 0])


if __name__ == "__main__":
    unittest.main()
