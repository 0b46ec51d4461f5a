"""The binary under the names of the judges' tools."""

import ctypes
import errno
import os
import platform
import re
import resource
import signal
import subprocess
import tempfile
import unittest
from pathlib import Path

from tools.call_filter import ALLOW, EQUALS, ERROR, KILL, loader

JUGADA = os.environ["JUGADA"]
SANITIZED = os.environ.get("JUGADA_SANITIZED") == "1"
WORLD = '<ejecucion><mundo ancho="3" alto="3"/><despliega tipo="POSICION"/></ejecucion>'
LONG_RUN = "iterate (999999) { if (frontIsClear) move(); else turnleft(); }"
# omegaUp's sandbox kills a process at any other call.
LISTED = """exit exit_group access close dup dup2 dup3 fstat lseek openat read readlink stat write writev arch_prctl brk
    madvise mlock mmap mprotect mremap munmap time gettimeofday uname getrandom getpid gettid rt_sigaction
    rt_sigprocmask rt_sigreturn tgkill execve sendmsg""".split()
# glibc makes these before `main`, and reads the limit of its stack. docs/drop-in.md says what allows them.
START_UP = ["set_tid_address", "set_robust_list", "rseq"]
SANDBOX = [*((ALLOW, name) for name in LISTED + START_UP),
           (ALLOW, "prlimit64", (1, EQUALS, resource.RLIMIT_STACK), (2, EQUALS, 0)),
           (ERROR | errno.ENOTTY, "ioctl"), (ERROR | errno.ENETDOWN, "socket")]
needs_the_static_binary = unittest.skipIf(SANITIZED or platform.machine() != "x86_64", "the sandbox is of x86-64")


def enter_sandbox(words, memory):
    """Never returns, because what `subprocess` does before it starts a program is not on the list."""
    libc = ctypes.CDLL(None)
    arguments = (ctypes.c_char_p * (len(words) + 1))(*(word.encode() for word in words))
    load, execute, set_timestamp_counter, trap = loader(KILL, SANDBOX), libc.execv, 26, 2
    resource.setrlimit(resource.RLIMIT_DATA, (memory, memory))
    # On some machines reading the clock is a system call. Here it needs none, so it is made fatal in another way.
    libc.prctl(set_timestamp_counter, trap, 0, 0, 0)
    load()
    execute(arguments[0], arguments)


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

    def test_no_input_is_overwritten(self):
        self.source("move();")
        self.tool("kareljs compile Main.kj")
        before = {name: (self.folder / name).read_bytes() for name in ["Main.kj", "Main.kx", "w.in"]}
        for line in ["karel Main.kx -o Main.kx", "karel Main.kx -i w.in -o ./w.in", "rekarel run Main.kj -o Main.kj",
                     "rekarel run Main.kj -i w.in -o w.in", "kareljs draw -r Main.kj -o Main.kj"]:
            self.assertNotEqual(self.tool(line).returncode, 0, line)
        self.assertEqual({name: (self.folder / name).read_bytes() for name in before}, before)

    def jailed(self, line, memory=1 << 30, **options):
        words = f"./{line}".split()
        return subprocess.run(words, cwd=self.folder, capture_output=True, text=True, **options,
                              preexec_fn=lambda: enter_sandbox(words, memory))

    @needs_the_static_binary
    def test_the_machine_gives_the_same_answers_inside_the_sandbox(self):
        deep = WORLD.replace("<mundo", '<condiciones longitudStack="1000000"/><mundo')
        piles = "".join(f'<monton x="{x}" y="{y}" zumbadores="9"/>' for x in range(1, 101) for y in range(1, 101))
        full = f'<ejecucion><mundo ancho="100" alto="100">{piles}</mundo><despliega tipo="UNIVERSO"/></ejecucion>'
        for body, world, code in [("move();", WORLD, 0), (LONG_RUN, WORLD, 0), (LONG_RUN, full, 0), ("f();", deep, 5),
                                  ("pickbeeper();", WORLD, 3), ("while (facingNorth);", WORLD, 1),
                                  ("move();", "<ejecucion", 255), ("move();", "", 255),
                                  ("move();", WORLD.replace("3", "x"), 255)]:
            self.source(body)
            self.tool("kareljs compile Main.kj")
            (self.folder / "w.in").write_text(world)
            free = self.tool("karel Main.kx", world)
            with open(self.folder / "w.in") as file:
                for given in {"input": world}, {"stdin": file}:
                    done = self.jailed("karel.wasm Main.kx", **given)
                    self.assertEqual((done.returncode, done.stdout, done.stderr), (code, free.stdout, free.stderr))
        (self.folder / "nested.kx").write_text("[" * 500000)
        for line, code in [("karel", 1), ("karel -v", 0), ("karel absent", 255), ("karel .", 255),
                           ("karel Main.kj", 255), ("karel nested.kx", 255), ("karel Main.kx -i absent", 1),
                           ("karel Main.kx -d world", 0)]:
            self.assertEqual(self.jailed(line, input=WORLD).returncode, code, line)

    @needs_the_static_binary
    def test_memory_that_runs_out_inside_the_sandbox_is_reported(self):
        (self.folder / "Main.kj").write_text("class program { void f() { f(); move(); } program() { f(); } }")
        self.tool("kareljs compile Main.kj")
        world = WORLD.replace("<mundo", '<condiciones instruccionesMaximasAEjecutar="-1" longitudStack="-1"/><mundo')
        for megabytes in 3, 8, 32:
            done = self.jailed("karel Main.kx", megabytes << 20, input=world)
            self.assertEqual((done.returncode, done.stdout), (255, ""))
            self.assertRegex(done.stderr, "(?i)memor")

    @needs_the_static_binary
    def test_an_input_that_does_not_block_is_awaited_inside_the_sandbox(self):
        self.source("move();")
        self.tool("kareljs compile Main.kj")
        reader, writer = os.pipe()
        os.set_blocking(reader, False)
        with subprocess.Popen(["sh", "-c", "sleep 1; cat w.in"], cwd=self.folder, stdout=writer), open(reader) as pipe:
            os.close(writer)
            self.assertEqual(self.jailed("karel Main.kx", stdin=pipe).returncode, 0)

    @needs_the_static_binary
    def test_the_sandbox_kills_what_is_not_made_for_it(self):
        self.assertEqual(self.jailed("kareljs -V").returncode, -signal.SIGSYS)

    @unittest.skipIf(SANITIZED or platform.machine() != "x86_64", "it needs strace, and native code")
    def test_only_a_long_run_compiles_and_it_goes_on_if_the_system_refuses(self):
        def traced(*options):
            done = self.tool("karel Main.kx", under=["strace", "-o", "calls", "-e", "trace=mmap,mprotect", *options])
            calls = (self.folder / "calls").read_text()
            self.assertNotIn("PROT_WRITE|PROT_EXEC", calls)
            return done.stdout, re.findall(r"mprotect.*PROT_EXEC\) += (\S+)", calls), calls.count("mprotect")

        self.source("iterate (4000) turnleft();")
        self.tool("kareljs compile Main.kj")
        _, compiled, at_start = traced()
        self.assertEqual(compiled, [])
        self.source(LONG_RUN)
        self.tool("kareljs compile Main.kj")
        result, compiled, _ = traced()
        self.assertEqual(compiled, ["0"])
        self.assertEqual(traced("-e", f"inject=mprotect:error=EACCES:when={at_start + 1}+")[:2], (result, ["-1"]))


if __name__ == "__main__":
    unittest.main()
