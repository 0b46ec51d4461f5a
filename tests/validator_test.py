"""Packages with Python validators, which need the real process."""

import json
import os
import signal
import stat
import subprocess
import tempfile
import time
import unittest
import zipfile
from pathlib import Path

JUGADA = os.environ["JUGADA"]
WALK = "class program { program() { while (frontIsClear) move(); } }"
TWO = "class program { program() { move(); move(); } }"


def world(height):
    return f"""<ejecucion><condiciones instruccionesMaximasAEjecutar="900" longitudStack="70"/><mundos>
        <mundo nombre="m" ancho="2" alto="{height}"><monton x="2" y="1" zumbadores="INFINITO"/>
        <monton x="1" y="2" zumbadores="3"/><pared x1="1" y1="0" y2="1"/><posicionDump x="1" y="2"/></mundo></mundos>
        <programas><programa nombre="p1" xKarel="1" yKarel="1" direccionKarel="NORTE" mochilaKarel="0">
        <despliega tipo="POSICION"/><despliega tipo="MUNDO"/></programa></programas></ejecucion>"""


def is_alive(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(") ")[2][0] != "Z"
    except OSError:
        return False


class Validators(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.root = Path(folder.name)
        (self.root / "tmp").mkdir()
        self.environment = {**os.environ, "TMPDIR": str(self.root / "tmp"), "JUGADA_LANG": "en"}
        self.options = []
        self.write({"p/cases/a.in": world(3), "p/cases/b.in": world(4), "p/solutions/solution.kj": WALK, "two.kj": TWO})

    def write(self, files):
        for name, text in files.items():
            (self.root / name).parent.mkdir(parents=True, exist_ok=True)
            (self.root / name).write_text(text)

    def karel(self, *words):
        before = sorted(self.root.glob("p/**/*"))
        done = subprocess.run([JUGADA, "karel", *words, *self.options, "--json"], cwd=self.root, env=self.environment,
                              capture_output=True, text=True)
        self.assertEqual(list((self.root / "tmp").iterdir()), [])
        self.assertEqual(sorted(self.root.glob("p/**/*")), before)
        return done.returncode, json.loads(done.stdout)

    def judge(self, validator, *options):
        self.write({"p/validator.py": validator})
        return self.karel("judge", "p", "two.kj", *options)

    def findings(self):
        return {item["code"]: item for item in self.karel("check", "p")[1]["packages"][0]["findings"]}

    def test_a_validator_sees_the_run_through_libkarel(self):
        _, answer = self.judge("""
import sys, libkarel
given = libkarel.load_dict()
start, due, got = given["case_input"], given["case_output"], given["contestant_output"]
assert sys.argv[1:] == [given["case_name"], "kj"] and "status:0" in open("meta.in").read()
assert (start.w, start.direccion, start.instrucciones_maximas, start.longitud_stack) == (2, "NORTE", 900, 70)
assert list(start.lista_zumbadores.items()) == [((2, 1), "INFINITO"), ((1, 2), 3)] and start.lista_dump == {(1, 2)}
assert start.paredes(1, 1) == libkarel.Direccion.OESTE | libkarel.Direccion.SUR | libkarel.Direccion.ESTE
assert got.zumbadores(1, 2) == 3 and got.direccion is None and not got.error
print(got.y / due.y)
""")
        self.assertEqual((answer["validator"], answer["warnings"]), ("custom-py3", []))
        self.assertEqual(answer["results"][0]["score_exact"], "175/2")

    def test_libkarel_has_the_attributes_of_version_1_1(self):
        new = world(4).replace("<ejecucion", '<ejecucion version="1.1"')
        self.write({"p/cases/b.in": new.replace("<condiciones", '<condiciones memoriaStack="80" llamadaMaxima="3"')})
        _, answer = self.judge("""
import libkarel
world, _, name = libkarel.load()
due = {"a": ("1.0", 0, 0), "b": ("1.1", 80, 3)}[name]
print(int((world.version, world.memoria_stack, world.llamada_maxima) == due))
""")
        self.assertEqual(answer["results"][0]["verdict"], "AC")

    def test_jobs_is_a_number_like_any_other(self):
        self.assertEqual([self.judge("print(1)", "--jobs", jobs)[0] for jobs in ["2^1", "10^30", "0", "-1", "dos"]],
                         [0, 0, 2, 2, 2])

    def test_each_case_starts_clean_in_one_python(self):
        starter = self.root / "python"
        starter.write_text(f'#!/bin/sh\necho >> "{self.root}/starts"\nexec python3 "$@"\n')
        starter.chmod(0o700)
        self.environment["JUGADA_PYTHON3"] = str(starter)
        _, answer = self.judge("import os, math\nprint(int(not hasattr(math, 'seen') and not os.path.exists('seen')))\n"
                               "math.seen = open('seen', 'w')", "--jobs", "1")
        self.assertEqual(answer["results"][0]["verdict"], "AC")
        self.assertEqual((self.root / "starts").read_text(), "\n")

    def test_a_crash_is_a_wrong_answer_with_a_warning(self):
        takes_right_output = "import sys\nif sys.stdin.read() == open('data.out').read():\n    sys.exit(print(1))\n"
        self.write({"p/cases/a.in": world(5), "p/solutions/two.kj": TWO})
        for script in ["print(1)\nraise KeyError('torre')", "print('torre')", "import os\nos.abort()"]:
            self.assertEqual(self.judge(script)[0], 2)
            code, answer = self.judge(takes_right_output + script)
            self.assertEqual((code, answer["results"][0]["verdict"]), (0, "WA"))
            self.assertEqual([warning["code"] for warning in answer["warnings"]], ["validator_failed"])
        self.judge(takes_right_output + "raise KeyError('torre')")
        self.assertIn("torre", self.findings()["validator_failed"]["message"])

    def test_a_missing_module_or_python_is_no_score(self):
        code, answer = self.judge("import no_existe")
        self.assertEqual(code, 2)
        self.assertIn("no_existe", answer["error"]["message"])
        self.environment["JUGADA_PYTHON2"] = str(self.root / "absent")
        code, answer = self.judge("print 1")
        self.assertEqual(code, 2)
        self.assertIn("JUGADA_PYTHON2", answer["error"]["message"])

    def test_a_validator_with_no_room_is_a_limit(self):
        for script in ["bytearray(2**60)", "import os\nos.write(os.open('/dev/full', os.O_WRONLY), b'1')"]:
            code, answer = self.judge(script)
            self.assertEqual((code, answer["error"]["code"]), (3, "memory_limit"))

    def test_a_validator_that_the_system_kills_is_a_limit(self):
        self.assertEqual(self.judge("import os\nos.kill(os.getpid(), 9)")[0], 3)

    def test_what_editors_save_is_run_and_packed_in_one_spelling(self):
        name = "an\u0303o"
        (self.root / "p/cases/a.in").unlink()
        (self.root / "p/cases/b.in").unlink()
        (self.root / f"p/cases/{name}.in").write_text('<?xml version="1.0" encoding="UTF-16"?>' + world(3), "utf-16")
        (self.root / "p/validator.py").write_text(f"import sys\nprint(int(sys.argv[1] == '{name}'))", "utf-8-sig")
        settings = {"validator": {"name": "custom"}, "cases": [{"name": name, "cases": [{"name": name}]}]}
        (self.root / "p/settings.json").write_text(json.dumps(settings, ensure_ascii=False), "utf-8")
        self.assertEqual(self.karel("judge", "p", "two.kj")[1]["results"][0]["verdict"], "AC")
        self.assertEqual(self.karel("pack", "p")[0], 0)
        with zipfile.ZipFile(self.root / "p.zip") as archive:
            self.assertRegex(archive.read("cases/año.in").decode(), r'(?s)^<ejecucion>.* alto="3"')
            self.assertIn("'año'", archive.read("validator.py").decode())
            self.assertIn('"año"', archive.read("settings.json").decode())

    def hanging_validator(self):
        return f"""
import os, subprocess, time
with open("{self.root}/pids", "a") as pids:
    children = [subprocess.Popen(["sleep", "100"], start_new_session=apart).pid for apart in (False, True)]
    print(os.getpid(), *children, file=pids)
time.sleep(100)"""

    def survivors(self):
        return [pid for pid in (self.root / "pids").read_text().split() if is_alive(pid)]

    def wait_until(self, condition):
        deadline = time.monotonic() + 60
        while not condition():
            self.assertLess(time.monotonic(), deadline)
            time.sleep(0.02)

    def test_a_hung_trusted_validator_is_a_limit_and_leaves_nothing(self):
        code, answer = self.judge(self.hanging_validator(), "--trust")
        self.assertEqual(code, 3)
        self.assertIn("validator.py", answer["error"]["message"])
        self.wait_until(lambda: not self.survivors())

    def test_nothing_is_left_when_jugada_is_killed(self):
        self.write({"p/validator.py": self.hanging_validator(), "pids": ""})
        with subprocess.Popen([JUGADA, "karel", "judge", "p", "two.kj", "--trust"], cwd=self.root,
                              env=self.environment) as judge:
            self.wait_until(self.survivors)
            judge.send_signal(signal.SIGKILL)
        self.wait_until(lambda: not self.survivors() and not list((self.root / "tmp").iterdir()))

    def test_a_confined_validator_ends_at_its_limit_or_with_jugada(self):
        self.write({"p/validator.py": "import os, signal\nsignal.signal(signal.SIGTERM, signal.SIG_IGN)\n"
                                      "open('%d.pid' % os.getpid(), 'w')\nwhile True: signal.pause()"})
        for is_killed in True, False:
            with subprocess.Popen([JUGADA, "karel", "judge", "p", "two.kj", "--jobs", "1"], cwd=self.root,
                                  env=self.environment, stderr=subprocess.DEVNULL) as judge:
                self.wait_until(lambda: list(self.root.glob("tmp/*/*/*.pid")))
                pid = next(self.root.glob("tmp/*/*/*.pid")).stem
                self.assertTrue(is_alive(pid))
                if is_killed:
                    judge.kill()
            self.assertEqual(judge.returncode, -signal.SIGKILL if is_killed else 3)
            self.wait_until(lambda: not is_alive(pid) and not list((self.root / "tmp").iterdir()))

    def test_input_validators_of_both_generations(self):
        self.write({"p/tests/tests.json": '{"inputs": {"filename": "v.py"}}', "p/tests/invalid-cases/x.in": world(2),
                    "p/tests/invalid-cases/x.expected-failure": "alto"})
        for script in ["""
import libkarel.kareltest
class Test(libkarel.kareltest.TestCase):
    def test(self):
        self.assertTrue(self.world.h < 4 and len(self.reachableCells()) == 2 * self.world.h, "alto")
libkarel.kareltest.main()""", """
from kareltest import *
class Test(KarelTest):
    def test(self):
        self.assertEqual(self.world.lista_zumbadores[1, 2], "3")
        self.assertTrue(self.world.h < 4)
Test().run()"""]:
            self.write({"p/tests/v.py": script})
            found = self.findings()
            self.assertEqual(found["input_rejected"]["cases"], ["b"])
            self.assertIn("invalid_input_accepted", found)

    def test_a_zip_with_links_judges_as_its_folder_on_any_number_of_threads(self):
        _, expected = self.judge("import sys\nprint(0.5 if sys.argv[1] == 'a' else 1)", "--jobs", "1")
        with zipfile.ZipFile(self.root / "p.zip", "w") as archive:
            for name in ["p/cases/a.in", "p/cases/b.in", "p/validator.py"]:
                archive.write(self.root / name, name)
            archive.writestr("p/oficial.kj", WALK)
            link = zipfile.ZipInfo("p/generator.kj")
            link.external_attr = (stat.S_IFLNK | 0o777) << 16
            archive.writestr(link, "oficial.kj")
        self.assertEqual(self.karel("judge", "p.zip", "two.kj", "--jobs", "5")[1]["results"], expected["results"])

    def test_equal_outputs_in_two_languages_are_judged_apart(self):
        self.write({"two.kp": "iniciar-programa inicia-ejecucion avanza; avanza termina-ejecucion finalizar-programa"})
        _, answer = self.judge("import os, sys\nout = os.fdopen(1, 'w')\nout.write(str(int(sys.argv[2] == 'kp')))",
                               "two.kp", "--jobs", "1")
        self.assertEqual([result["verdict"] for result in answer["results"]], ["WA", "AC"])

    def test_python_reads_what_pack_writes(self):
        self.write({"p/validator.py": "print(1)"})
        self.assertEqual(self.karel("pack", "p")[0], 0)
        self.assertEqual(self.karel("judge", "p.zip", "two.kj")[1]["results"][0]["verdict"], "AC")
        with zipfile.ZipFile(self.root / "p.zip") as archive:
            self.assertEqual(archive.read("testplan"), b"a 1\nb 1\n")
            self.assertIn(b'y="4"', archive.read("cases/b.out"))


class WithoutFork(unittest.TestCase):
    """Windows has no fork. Here Python is made to forget it."""

    write, karel, judge, findings = Validators.write, Validators.karel, Validators.judge, Validators.findings

    def setUp(self):
        Validators.setUp(self)
        self.write({"site/sitecustomize.py": "import os\ndel os.fork"})
        self.environment["PYTHONPATH"] = str(self.root / "site")
        self.options = ["--trust"]

    test_libkarel = Validators.test_a_validator_sees_the_run_through_libkarel
    test_crashes = Validators.test_a_crash_is_a_wrong_answer_with_a_warning
    test_lack_of_room = Validators.test_a_validator_with_no_room_is_a_limit
    test_missing_modules = Validators.test_a_missing_module_or_python_is_no_score

    def test_linux_cannot_confine_it(self):
        self.options = []
        code, answer = self.judge("print(1)")
        self.assertEqual(code, 2)
        self.assertIn("--trust", answer["error"]["message"])

    def test_each_run_is_a_new_python(self):
        _, answer = self.judge("import sys\nprint(int('__server__' not in sys.modules))")
        self.assertEqual(answer["results"][0]["verdict"], "AC")


if __name__ == "__main__":
    unittest.main()
