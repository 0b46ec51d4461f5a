"""What only the real process shows: memory, files, pipes and signals."""

import json
import os
import resource
import signal
import subprocess
import tempfile
import unittest
from pathlib import Path

JUGADA = os.environ["JUGADA"]
SANITIZED = os.environ.get("JUGADA_SANITIZED") == "1"
PROGRAM = Path("examples/rebelde.kp").resolve()


def limited(kind, amount):
    return lambda: resource.setrlimit(kind, (amount, amount))


class Process(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def jugada(self, *arguments, **options):
        options.setdefault("stdout", subprocess.PIPE)
        return subprocess.run([JUGADA, *arguments, "--lang", "en"], cwd=self.folder, stderr=subprocess.PIPE, text=True,
                              **options)

    @unittest.skipIf(SANITIZED, "the sanitizers reserve terabytes")
    def test_a_full_world_runs_in_16_megabytes(self):
        cells = "".join(f'<monton x="{x}" y="{y}" zumbadores="9"/><posicionDump x="{x}" y="{y}"/>'
                        for x in range(1, 101) for y in range(1, 101))
        (self.folder / "a.kj").write_text("class program { program() { while (frontIsClear) move(); } }")
        world = f'<e><mundo ancho="100" alto="100">{cells}</mundo><despliega tipo="MUNDO"/></e>'
        done = self.jugada("karel", "run", "a.kj", input=world, preexec_fn=limited(resource.RLIMIT_DATA, 12 << 20))
        self.assertEqual((done.returncode, done.stdout.count("<linea")), (0, 100), done.stderr)

    @unittest.skipIf(SANITIZED, "the sanitizers reserve terabytes")
    def test_running_out_of_memory_is_a_limit(self):
        (self.folder / "a.kj").write_text("class program { void f() { f(); move(); } program() { f(); } }")
        world = '<e><condiciones instruccionesMaximasAEjecutar="-1" longitudStack="-1"/><mundo ancho="1" alto="1"/></e>'
        done = self.jugada("karel", "run", "a.kj", input=world, preexec_fn=limited(resource.RLIMIT_DATA, 32 << 20))
        self.assertEqual((done.returncode, done.stdout), (3, ""), done.stderr)

    @unittest.skipIf(SANITIZED, "the sanitizers reserve terabytes")
    def test_running_out_of_memory_inside_gmp_is_a_limit(self):
        done = self.jugada("nim", *["2^300000"] * 2000, "--json", preexec_fn=limited(resource.RLIMIT_DATA, 16 << 20))
        self.assertEqual((done.returncode, json.loads(done.stdout)["error"]["code"]), (3, "memory_limit"))
        self.assertIn("Memory ran out", done.stderr)

    @unittest.skipIf(SANITIZED, "the sanitizers report it themselves")
    def test_a_crash_says_that_it_is_a_bug(self):
        with subprocess.Popen([JUGADA, "nim", "play", "--lang", "en"], text=True, stdin=subprocess.PIPE,
                              stdout=subprocess.PIPE, stderr=subprocess.PIPE) as game:
            game.stdout.readline()
            game.send_signal(signal.SIGSEGV)
            self.assertIn("This is a fault in jugada", game.stderr.read())
            self.assertEqual(game.wait(), 70)

    @unittest.skipIf(SANITIZED, "the sanitizers report it themselves")
    def test_a_stack_smaller_than_the_usual_one_is_a_limit(self):
        (self.folder / "a.kj").write_text("class program { program() " + "{" * 9000 + "}" * 9000 + "}")
        done = self.jugada("karel", "compile", "a.kj", preexec_fn=limited(resource.RLIMIT_STACK, 256 << 10))
        self.assertEqual(done.returncode, 3)
        self.assertIn("Memory ran out", done.stderr)
        done = subprocess.run(["rekarel", "compile", "a.kj"], executable=JUGADA, cwd=self.folder, capture_output=True,
                              preexec_fn=limited(resource.RLIMIT_STACK, 256 << 10))
        self.assertEqual(done.returncode, 255)

    @unittest.skipIf(SANITIZED, "the sanitizers reserve terabytes")
    def test_endless_input_meets_the_limit_before_the_memory_cap(self):
        for words, memory in (["karel", "draw", "-"], 450 << 20), (["nim", "play"], 1 << 30):
            with open("/dev/zero") as zeros:
                done = self.jugada(*words, stdin=zeros, preexec_fn=limited(resource.RLIMIT_DATA, memory))
            self.assertIn("256 MiB", done.stderr)

    def test_input_that_cannot_be_read_is_bad_input(self):
        for words in (["karel", "draw", "-"], ["nim", "-"], ["nim", "play"], ["game", "play", "kayles", "5"]):
            done = self.jugada(*words, preexec_fn=lambda: os.close(0))
            self.assertEqual(done.returncode, 2, done.stderr)

    @unittest.skipIf(SANITIZED, "the sanitizers make writes of their own, and the signal comes with the first")
    def test_a_signal_during_a_write_leaves_the_whole_file_and_no_draft(self):
        whole = self.jugada("karel", "translate", PROGRAM, "--to", "java").stdout
        for name in ["SIGINT", "SIGTERM", "SIGHUP"]:
            (self.folder / "a.txt").write_text("old")
            done = subprocess.run(["strace", "-o", os.devnull, "-e", f"inject=write:signal={name}:when=1", JUGADA,
                                   "karel", "translate", PROGRAM, "--to", "java", "-o", "a.txt"], cwd=self.folder,
                                  preexec_fn=lambda: signal.signal(getattr(signal, name), signal.SIG_DFL))
            self.assertEqual(done.returncode, -getattr(signal, name))
            self.assertEqual({file.name: file.read_text() for file in self.folder.iterdir()}, {"a.txt": whole})

    def test_a_closed_pipe_ends_it_quietly(self):
        reader, writer = os.pipe()
        os.close(reader)
        with open(writer, "w") as pipe:
            done = self.jugada("nim", "1", "2", stdout=pipe)
        self.assertEqual((done.returncode, done.stderr), (-signal.SIGPIPE, ""))

    def test_a_non_blocking_pipe_gets_the_whole_answer(self):
        words = [JUGADA, "game", "sequence", "nim", "--to", "50000", "--json"]
        with subprocess.Popen(words, stdout=subprocess.PIPE, preexec_fn=lambda: os.set_blocking(1, False)) as slow:
            self.assertEqual(subprocess.run(words, capture_output=True).stdout, slow.stdout.read())

    def test_a_write_that_fails_keeps_the_old_file(self):
        (self.folder / "a.kx").write_text("old")
        done = self.jugada("karel", "compile", PROGRAM, "-o", "a.kx", preexec_fn=limited(resource.RLIMIT_FSIZE, 100))
        self.assertEqual(done.returncode, 2, done.stderr)
        self.assertEqual({file.name: file.read_text() for file in self.folder.iterdir()}, {"a.kx": "old"})

    def test_a_full_disk_is_reported(self):
        with open("/dev/full", "w") as full:
            done = self.jugada("nim", "1", "2", stdout=full)
        self.assertEqual(done.returncode, 2)
        self.assertIn("disk is full", done.stderr)

    def test_a_folder_is_no_program(self):
        done = self.jugada("karel", "compile", ".")
        self.assertEqual(done.returncode, 2)
        self.assertIn("folder", done.stderr)


if __name__ == "__main__":
    unittest.main()
