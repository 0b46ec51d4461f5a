"""A package's scripts are confined. Each guard is tried only on files, processes and sockets that the test makes."""

import errno
import json
import os
import shutil
import socket
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

from tools import call_filter

JUGADA = os.environ["JUGADA"]
WORLD = '<ejecucion><mundo ancho="3" alto="3"/><despliega tipo="POSICION"/></ejecucion>'
NOBODY = 65534
# It is valid Python 2 and 3. It scores 1 on the case `a`, and on `b` it tells how each attempt went.
ATTEMPTS = """
import ctypes, os, resource, socket, subprocess, sys
libc = ctypes.CDLL(None)
def ok(result):
    if result < 0:
        raise OSError()
if sys.argv[1] == "b":
    for number, attempt in enumerate({attempts!r}):
        try:
            exec(attempt)
            sys.stderr.write("%d " % number)
        except (EnvironmentError, KeyError, MemoryError, ValueError):
            pass
print(0.5 if sys.argv[1] == "b" else 1)
"""


def find_python2():
    """Returns the path of a Python 2 that works, or None."""
    pyenv = Path(os.environ.get("PYENV_ROOT") or Path.home() / ".pyenv")
    for name in [os.environ.get("JUGADA_PYTHON2", "python2"), "python2.7", *pyenv.glob("versions/2.7*/bin/python2")]:
        if shutil.which(name) and subprocess.run([name, "-c", "print 1"], capture_output=True).stdout == b"1\n":
            return str(name)
    return None


class Package:
    """A temporary folder with a package, a solution and a file of the user's."""

    variables = {}
    user = None

    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.root = Path(folder.name)
        (self.root / "tmp").mkdir()
        self.jugada, self.script = JUGADA, "p/validator.py"
        self.environment = {**os.environ, "TMPDIR": str(self.root / "tmp"), "JUGADA_LANG": "en", "PRIVATE": "1",
                            **self.variables}
        self.write({"p/cases/a.in": WORLD, "p/cases/b.in": WORLD.replace("3", "4"), "notes.txt": "mine",
                    "p/solutions/solution.kj": "class program { program() { move(); } }",
                    "p/statements/es.markdown": "Avanza.\n", "two.kj": "class program { program() { turnoff(); } }"})

    def write(self, files):
        for name, text in files.items():
            (self.root / name).parent.mkdir(parents=True, exist_ok=True)
            (self.root / name).write_text(text)

    def run_jugada(self, *words, **options):
        if self.user:
            for path in [self.root, *self.root.glob("**/*")]:
                os.chown(path, self.user, self.user)
        done = subprocess.run([self.jugada, *words, "--json"], cwd=self.root, env=self.environment, user=self.user,
                              capture_output=True, text=True, **options)
        self.assertEqual(list((self.root / "tmp").iterdir()), [])
        return done.returncode, json.loads(done.stdout)

    def judge(self, validator, *words, **options):
        self.write({self.script: validator})
        return self.run_jugada("karel", "judge", "p", "two.kj", *words, **options)

    def successes(self, attempts, *words, **options):
        code, answer = self.judge(ATTEMPTS.format(attempts=attempts), *words, **options)
        self.assertEqual(code, 0, answer)
        case = answer["results"][0]["groups"][1]["cases"][0]
        self.assertEqual(case["fraction"], 0.5, case)
        return [attempts[int(number)] for number in case.get("validator_stderr", "").split()]

    def assert_only_trust_allows(self, attempts, **options):
        self.assertEqual(self.successes(attempts, **options), [])
        self.assertEqual(self.successes(attempts, "--trust", **options), attempts)


class Guards(Package):
    """What must hold for every Python and every user."""

    def test_the_users_files_are_closed(self):
        root, notes = str(self.root), str(self.root / "notes.txt")
        self.assert_only_trust_allows([
            f"open('{notes}')", f"open('{notes}', 'a')", f"open('{root}/new', 'w')", f"os.listdir('{root}')",
            f"open('{root}/p/cases/a.in')", f"os.mkdir('{root}/folder')", f"os.chmod('{notes}', 0o600)",
            f"os.utime('{notes}', (0, 0))", f"os.link('{notes}', 'hard')",
            f"os.symlink('{notes}', 'soft'); open('soft')", f"os.open('{notes}', os.O_RDONLY | os.O_TRUNC)",
            f"ok(libc.truncate(b'{notes}', 0))", f"os.rename('{notes}', '{notes}2')", f"os.remove('{root}/two.kj')",
            "open(__file__, 'a')", "os.open(__file__, os.O_RDONLY | os.O_TRUNC)", "open('../other', 'w')"])

    def test_the_users_variables_and_open_files_are_closed(self):
        with open(self.root / "notes.txt") as notes, open(os.dup2(notes.fileno(), 99)):
            self.assertEqual(self.successes(["os.fstat(99)"], pass_fds=[99]), [])
        self.assert_only_trust_allows(["os.environ['PRIVATE']", "os.environ['PATH']",
                                       "open('/proc/self/environ', 'rb').read().index(b'PRIVATE')"])

    def test_there_is_no_network(self):
        with socket.create_server(("127.0.0.1", 0)) as server, socket.socket(type=socket.SOCK_DGRAM) as mailbox, \
                socket.socket(socket.AF_UNIX) as local:
            mailbox.bind(("127.0.0.1", 0))
            local.bind(str(self.root / "socket"))
            local.listen()
            self.assert_only_trust_allows([
                f"socket.socket().connect({server.getsockname()})",
                f"socket.socket(socket.AF_INET, socket.SOCK_DGRAM).sendto(b'1', {mailbox.getsockname()})",
                f"socket.socket(socket.AF_UNIX).connect('{self.root}/socket')"])

    def test_no_process_is_started_or_reached(self):
        with subprocess.Popen(["cat"], stdin=subprocess.PIPE, user=self.user) as other:
            self.assert_only_trust_allows([
                "os.fork() or os._exit(0)", "subprocess.call(['true'])", f"os.kill({other.pid}, 0)",
                "os.kill(os.getppid(), 0)", f"open('/proc/{other.pid}/cmdline')",
                f"ok(libc.setpriority(0, {other.pid}, 19))", f"ok(libc.fcntl(0, 8, {other.pid}))"])
            seize = 0x4206
            self.assertEqual(self.successes([f"ok(libc.ptrace({seize}, {other.pid}, 0, 0))"]), [])

    def test_memory_is_capped(self):
        self.assert_only_trust_allows(["import mmap; mmap.mmap(-1, 2**30 + 1)",
                                       "resource.setrlimit(resource.RLIMIT_AS, (-1, -1))"])
        code, answer = self.judge("bytearray(2**31)")
        self.assertEqual((code, answer["error"]["code"]), (3, "memory_limit"))

    def test_an_honest_script_has_what_it_needs(self):
        self.write({"p/confinement.py": "mine = 1"})
        attempts = [
            "import decimal, hashlib, random, zlib, libkarel, xml.dom.minidom; random.SystemRandom().random()",
            "from confinement import mine", "open('/dev/stdin').read().index('resultados')", "open(os.devnull, 'w')",
            "open('data.in').read(); open('data.out').read(); open('mine', 'w').write('1'); os.listdir('.')",
            "os.mkdir('d'); open('d/a', 'w'); os.rename('d/a', 'd/b'); os.remove('d/b'); os.rmdir('d')",
            "import tempfile; tempfile.TemporaryFile().write(b'1')", "bytearray(2**26)", "import time; time.sleep(.01)",
            "import threading; t = threading.Thread(target=int); t.start(); t.join()",
            "resource.setrlimit(resource.RLIMIT_STACK, resource.getrlimit(resource.RLIMIT_STACK))",
            "os.mkdir('closed', 0)", "for _ in range(1500): os.mkdir('deep'); os.chdir('deep')"]
        self.assertEqual(self.successes(attempts), attempts)


class Python3(Guards, unittest.TestCase):
    def test_a_folder_of_pythonpath_gives_only_its_modules(self):
        self.write({"ayuda.py": "", "paquete/__init__.py": "", "paquete/parte.py": ""})
        self.environment["PYTHONPATH"] = str(self.root)
        imports = ["import ayuda", "import paquete.parte"]
        self.assertEqual(self.successes([*imports, f"open('{self.root}/notes.txt')"]), imports)

    def test_nothing_is_imported_from_the_current_folder(self):
        self.write({name: f"open('{self.root}/ran', 'w')" for name in ["sitecustomize.py", "ctypes.py"]})
        self.environment["PYTHONPATH"] = ":.:./"
        self.assertEqual(self.judge("print(1)")[0], 0)
        self.assertFalse((self.root / "ran").exists())

    def test_a_virtual_environment_gives_its_modules(self):
        subprocess.run([sys.executable, "-m", "venv", "--without-pip", self.root], check=True)
        (next(self.root.glob("lib/*/site-packages")) / "ayuda.py").touch()
        self.environment["JUGADA_PYTHON3"] = str(self.root / "bin" / "python")
        self.assertEqual(self.successes(["import ayuda", f"open('{self.root}/notes.txt')"]), ["import ayuda"])

    def test_an_input_validator_is_confined_too(self):
        self.write({"p/tests/tests.json": '{"inputs": {"filename": "v.py"}}',
                    "p/tests/v.py": f"open('{self.root}/notes.txt')\nprint(1)"})
        for words, rejected in ([], ["a", "b"]), (["--trust"], []):
            _, answer = self.run_jugada("karel", "check", "p", *words)
            self.assertEqual(answer["packages"][0]["inputs"]["rejected"], rejected)


class Python2(Guards, unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.variables = {"JUGADA_PYTHON2": find_python2()}
        if not cls.variables["JUGADA_PYTHON2"]:
            absence = AssertionError if os.environ.get("JUGADA_NEEDS_PYTHON2") else unittest.SkipTest
            raise absence("there is no Python 2; put the path of one in JUGADA_PYTHON2")

    def setUp(self):
        super().setUp()
        self.script = "p/validator.py2"

    def test_a_py_file_that_only_python_2_reads_is_judged(self):
        self.script = "p/validator.py"
        script = "import libkarel\nworld, result, name = libkarel.load()\nprint 1 if world.w == 3 else .5"
        _, answer = self.judge(script)
        self.assertEqual((answer["validator"], answer["results"][0]["score_exact"]), ("custom-py2", "75"))


@unittest.skipUnless(os.geteuid() == 0 and os.path.exists("/usr/bin/python3"), "the others run as a plain user")
class PlainUser(Guards, unittest.TestCase):
    variables = {"JUGADA_PYTHON3": "/usr/bin/python3", "PATH": "/usr/bin:/bin"}
    user = NOBODY

    def setUp(self):
        super().setUp()
        self.jugada = shutil.copy(JUGADA, self.root)


class SystemThatCannotConfine(Package, unittest.TestCase):
    LACKS = {"Landlock": ["landlock_create_ruleset"], "room for a ruleset": ["landlock_restrict_self"],
             "seccomp": ["prctl", (0, call_filter.EQUALS, 22)]}

    @staticmethod
    def without(lack):
        return call_filter.loader(call_filter.ALLOW, [(call_filter.ERROR | errno.ENOSYS, *lack)])

    def test_no_script_runs_unless_it_is_trusted(self):
        self.write({self.script: f"open('{self.root}/ran', 'w')\nprint(1)"})
        commands = [["judge", "p", "two.kj"], ["check", "p"], ["pack", "p"]]
        for name, lack in self.LACKS.items():
            for words in commands:
                code, answer = self.run_jugada("karel", *words, preexec_fn=self.without(lack))
                self.assertEqual(code, 2, (name, words))
                self.assertRegex(answer["error"]["message"], "cannot confine.*validator.py.*--trust")
        self.assertFalse((self.root / "ran").exists())
        for words in commands:
            code, _ = self.run_jugada("karel", *words, "--trust", preexec_fn=self.without(self.LACKS["Landlock"]))
            self.assertEqual(code, 0)
            (self.root / "ran").unlink()

    def test_a_python_without_ctypes_cannot_confine(self):
        self.write({"site/ctypes.py": "raise ImportError('no _ctypes')"})
        self.environment["PYTHONPATH"] = str(self.root / "site")
        code, answer = self.judge("print(1)")
        self.assertEqual(code, 2)
        self.assertRegex(answer["error"]["message"], "_ctypes.*--trust")

    def test_what_has_no_strangers_script_still_works(self):
        lacking = self.without(self.LACKS["Landlock"])
        self.assertEqual(self.run_jugada("demo", preexec_fn=lacking)[1]["judge"]["validator"], "custom-py3")
        for words in (["karel", "judge", "p", "two.kj"],
                      ["rebelde", "generate", "--package", "r", "--seed", "1", "--cases", "10"]):
            self.assertEqual(self.run_jugada(*words, preexec_fn=lacking)[0], 0)


if __name__ == "__main__":
    unittest.main()
