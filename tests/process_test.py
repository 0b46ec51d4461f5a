"""What only the real process shows: memory, files and pipes."""

import os
import resource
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

    def test_a_write_that_fails_keeps_the_old_file(self):
        (self.folder / "a.kx").write_text("old")
        done = self.jugada("karel", "compile", PROGRAM, "-o", "a.kx", preexec_fn=limited(resource.RLIMIT_FSIZE, 100),
                           restore_signals=False)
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
