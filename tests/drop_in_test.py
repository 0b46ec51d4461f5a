"""The binary under the names of the judges' tools."""

import os
import re
import subprocess
import tempfile
import unittest
from pathlib import Path

JUGADA = os.environ["JUGADA"]
SANITIZED = os.environ.get("JUGADA_SANITIZED") == "1"
WORLD = '<ejecucion><mundo ancho="3" alto="3"/><despliega tipo="POSICION"/></ejecucion>'
# What a judge's sandbox allows: reading and writing files, memory, signals, the time, and starting and ending.
ALLOWED = set("""execve exit_group arch_prctl set_tid_address set_robust_list rseq prlimit64 uname getrandom readlink
    readlinkat openat read write close fstat newfstatat lseek brk mmap munmap mremap mprotect rt_sigaction
    rt_sigprocmask clock_gettime""".split())


class DropIn(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)
        for name in ["karel", "karel.wasm", "kareljs", "rekarel"]:
            (self.folder / name).symlink_to(JUGADA)
        (self.folder / "w.in").write_text(WORLD)

    def tool(self, line, stdin=WORLD, under=()):
        return subprocess.run([*under, *f"./{line}".split()], cwd=self.folder, input=stdin,
                              capture_output=True, text=True)

    def source(self, body):
        (self.folder / "Main.kj").write_text("class program { void f() { f(); } program() { " + body + " } }")

    def test_each_ending_has_the_exit_code_and_the_words_of_its_family(self):
        for body, classic, rekarel, words in [
                ("move();", 0, 0, ""), ("iterate (3) move();", 2, 16, "MOVIMIENTO INVALIDO"),
                ("pickbeeper();", 3, 17, "ZUMBADOR INVALIDO MUNDO"),
                ("putbeeper();", 4, 18, "ZUMBADOR INVALIDO MOCHILA"),
                ("f();", 5, 19, "STACK OVERFLOW"), ("while (facingNorth);", 1, 48, "LIMITE DE INSTRUCCIONES GENERAL")]:
            self.source(body)
            self.assertEqual(self.tool("kareljs compile Main.kj").returncode, 0)
            self.assertEqual(self.tool("rekarel compile Main.kj -e 2.3").returncode, 0)
            old, new = self.tool("karel.wasm Main.kx"), self.tool("karel a.kx -e 2.3")
            self.assertEqual((old.returncode, old.stderr), (classic, ""))
            self.assertEqual((new.returncode, new.stderr), (rekarel, words))
            self.assertTrue(old.stdout.endswith("</resultados>\n\n"))
            script = self.tool("kareljs run Main.kj")
            self.assertEqual((script.returncode, script.stdout), (0, old.stdout))
            script = self.tool("rekarel run a.kx")
            self.assertEqual((script.returncode, script.stdout, script.stderr),
                             (rekarel, new.stdout, words and words + "\n"))

    def test_files_and_dumps(self):
        self.source("move();")
        self.tool("rekarel compile -ob.kx Main.kj --language=java")
        whole = self.tool("karel b.kx").stdout
        self.assertEqual(self.tool("karel -i w.in b.kx --out o.txt", "").stdout, "\n")
        self.assertEqual((self.folder / "o.txt").read_text() + "\n", whole)
        self.assertIn('xKarel="1" yKarel="2"', self.tool("karel --dump=world b.kx").stdout)
        self.tool("kareljs draw -r Main.kj -w 2 -h 2")
        self.assertTrue((self.folder / "world.png").read_bytes().startswith(b"\x89PNG"))
        for text, language in [("{ a } iniciar-programa", "pascal"), ("class", "java"), ("def", "ruby"), (" ", "none")]:
            self.assertEqual(self.tool("kareljs detect-language", text).stdout, language + "\n")
        self.assertEqual([self.tool(line).stdout for line in ["karel -v", "kareljs -V", "rekarel --version"]],
                         ["2.3.1\n", "1.1.0\n", "2.3.2\n"])

    def test_each_failure_has_its_exit_code(self):
        self.source("move();")
        self.tool("kareljs compile Main.kj")
        (self.folder / "bad.kj").write_text("class")
        for line, code in [("karel", 1), ("karel -h", 1), ("karel Main.kx -d x", 1), ("karel Main.kx -i absent", 1),
                           ("karel Main.kx -o absent/a", 1), ("karel Main.kx -e 2.4", 2), ("karel Main.kj", 255),
                           ("karel absent", 255), ("karel Main.kx -i bad.kj", 255), ("kareljs compile bad.kj", 1),
                           ("kareljs compile absent", 1), ("kareljs run bad.kj", 1), ("rekarel compile bad.kj", 1),
                           ("rekarel compile Main.kj -l pascal", 1), ("rekarel compile Main.kj -e 2.30", 2),
                           ("rekarel compile Main.kj -l c", 255), ("rekarel compile absent", 255),
                           ("rekarel run bad.kj", 255)]:
            done = self.tool(line)
            self.assertEqual((done.returncode, done.stdout), (code, ""), line)
            self.assertNotEqual(done.stderr, "", line)

    @unittest.skipIf(SANITIZED, "the sanitizers make calls of their own")
    def test_the_machine_makes_only_the_calls_that_a_sandbox_allows(self):
        self.source("f();")
        self.tool("kareljs compile Main.kj")
        deep = WORLD.replace("<mundo", '<condiciones longitudStack="1000000"/><mundo')
        for world, code in [(deep, 5), ("<ejecucion", 255)]:
            self.assertEqual(self.tool("karel Main.kx", world, ["strace", "-f", "-o", "calls"]).returncode, code)
            calls = set(re.findall(r"(?m)^\d+ +(\w+)\(", (self.folder / "calls").read_text()))
            self.assertIn("write", calls)
            self.assertEqual(calls - ALLOWED, set())


if __name__ == "__main__":
    unittest.main()
