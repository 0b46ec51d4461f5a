"""Each stated limit of Karel and Rebelde from both sides, in 2 GB; and what happens in much less."""

import os
import resource
import struct
import subprocess
import tempfile
import unittest
import zipfile
from pathlib import Path

JUGADA = os.environ["JUGADA"]
SANITIZED = os.environ.get("JUGADA_SANITIZED") == "1"
MIB = 1 << 20
PROGRAM = "class program { program() { turnleft(); } }"
UNLIMITED = '<condiciones instruccionesMaximasAEjecutar="-1" longitudStack="-1"/>'


def world(width=5, height=5, items=""):
    return f'<e>{UNLIMITED}<mundo ancho="{width}" alto="{height}">{items}</mundo><despliega tipo="UNIVERSO"/></e>'


@unittest.skipIf(SANITIZED, "the sanitizers reserve terabytes")
class Capped(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)
        self.write("a.kj", PROGRAM)
        self.write("a.in", world())

    def write(self, name, text, size=None):
        """With a size, the rest of the file is a hole, which takes no disk."""
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
        if size:
            os.truncate(path, size)

    def zip(self, name, entries):
        with zipfile.ZipFile(self.folder / name, "w") as archive:
            for path, text in [("cases/a.in", world()), ("solutions/solution.kj", PROGRAM), *entries]:
                archive.writestr(path, text)

    def start(self, line, mebibytes=2048, program=JUGADA):
        def cap():
            resource.setrlimit(resource.RLIMIT_AS, (int(mebibytes * MIB),) * 2)
        return subprocess.run([program, *line.split()], cwd=self.folder, env={"JUGADA_LANG": "en"}, preexec_fn=cap,
                              stdin=subprocess.DEVNULL, capture_output=True, text=True)

    def expect(self, line, code, words="", **options):
        done = self.start(line, **options)
        self.assertEqual(done.returncode, code, done.stderr)
        self.assertIn(words, done.stderr if code else done.stdout)


class Limits(Capped):
    def test_source(self):
        self.write("b.kj", PROGRAM + "//", 16 * MIB)
        self.expect("karel run b.kj a.in", 0, "FIN PROGRAMA")
        self.write("b.kj", PROGRAM + "//", 16 * MIB + 1)
        self.expect("karel run b.kj a.in", 1, "16 MiB")

    def test_the_densest_source_runs_and_its_bytecode_gets_a_warning(self):
        self.write("b.kj", "class program { void f() {} program() {" + "f();" * (4 * MIB - 11) + "} }")
        self.expect("karel run b.kj a.in", 0, "FIN PROGRAMA")
        self.expect("karel compile b.kj -o /dev/null --json", 0, "256 MiB")

    def test_nesting(self):
        def nest(statements, calls):
            self.write("b.kj", "class program { int f(n) { return n; } program() {" + "if (frontIsClear) {" * statements
                       + "f(" + "f(" * calls + "1" + ")" * calls + ");" + "}" * statements + "} }")
        nest(10_000, 10_000)
        self.expect("karel run b.kj a.in", 0, "FIN PROGRAMA")
        self.expect("karel translate b.kj --to pascal", 0, "finalizar-programa")
        for depths in [(10_001, 0), (0, 10_001)]:
            nest(*depths)
            self.expect("karel run b.kj a.in", 1, "10000 levels")

    def test_world_file(self):
        self.write("b.in", world(), 256 * MIB)
        self.expect("karel run a.kj b.in", 0, "FIN PROGRAMA")
        self.write("b.in", world(), 256 * MIB + 1)
        self.expect("karel run a.kj b.in", 2, "256 MiB")

    def test_a_world_in_any_spelling_fits_in_eight_times_its_size(self):
        items = "<!-- -->" + "<pared y1='1' x1='1' x2='2'/><posicionDump x='1' y='1' />" * 150_000
        self.write("b.in", world(items=items).replace('"', "'"))
        self.expect("karel run a.kj b.in", 0, "FIN PROGRAMA", mebibytes=8 * len(items) / MIB)

    def test_cells(self):
        for width, height in [(10**4, 10**4), (1, 10**8), (10**8, 1)]:
            self.write("b.in", world(width, height, f'<monton x="{width}" y="{height}" zumbadores="7"/>'))
            self.expect("karel run a.kj b.in", 0, f"({width}) 7 ")
            self.write("b.in", world(width + 1, height))
            self.expect("karel run a.kj b.in", 2, "100000000 cells")

    def test_call_depth(self):
        source = "class program { void f(n) { if (!iszero(n)) f(pred(n)); turnleft(); } program() { f(%d); } }"
        self.write("b.kj", source % (10**8 - 1))
        self.expect("karel run b.kj a.in", 0, "FIN PROGRAMA")
        self.write("b.kj", source % 10**8)
        self.expect("karel run b.kj a.in", 3, "100000000 calls")

    def test_a_huge_or_hungry_program_costs_only_its_own_mark(self):
        self.zip("a.zip", [])
        self.write("huge.kj", PROGRAM + "//", 16 * MIB + 1)
        self.write("hungry.kj", "class program { void f() {" + "iterate (2)" * 300 + "f(); } program() { f(); } }")
        for jobs in [1, 2]:
            done = self.start(f"karel judge a.zip huge.kj hungry.kj a.kj --csv --jobs {jobs}", mebibytes=400)
            self.assertEqual(done.stdout.split()[1:], ["huge.kj,,,", "hungry.kj,,,", "a.kj,AC,100,100"], done.stderr)
            self.assertRegex(done.stderr, "huge.kj: .*16 MiB.*\nhungry.kj: .*Memory ran out")
            self.assertEqual(done.returncode, 3)

    def test_what_the_upload_takes(self):
        self.write("p/cases/a.in", world())
        self.write("p/solutions/solution.kj", PROGRAM)
        self.write("p/statements/a.png", "", 200 * MIB)
        self.expect("karel pack p", 2, "200 MiB")
        (self.folder / "p/statements/a.png").unlink()
        for number in range(10_000):
            self.write(f"p/statements/{number}.png", str(number))
        self.expect("karel pack p", 2, "different files")

    def test_zip_entries(self):
        def fill(count):
            """Repeats one record of the directory, which is far quicker than adding entries."""
            self.zip("a.zip", [("x", "")])
            data = (self.folder / "a.zip").read_bytes()[:-22]
            start = data.index(b"PK\1\2")
            data += data[data.rindex(b"PK\1\2"):] * (count - 3)
            end = struct.pack("<4sQ2H2I4Q", b"PK\6\6", 44, 45, 45, 0, 0, count, count, len(data) - start, start)
            end += struct.pack("<4sIQI", b"PK\6\7", 0, len(data), 1)
            end += struct.pack("<4s4H2IH", b"PK\5\6", 0, 0, 0xFFFF, 0xFFFF, len(data) - start, start, 0)
            (self.folder / "a.zip").write_bytes(data + end)
        fill(100_000)
        self.expect("karel judge a.zip a.kj", 0, "AC")
        fill(100_001)
        self.expect("karel judge a.zip a.kj", 2, "100000 entries")

    def test_zip_sizes(self):
        def claim(sizes):
            """Only the directory tells the sizes until an entry is read."""
            self.zip("a.zip", ((name, "") for name in sizes))
            data = bytearray((self.folder / "a.zip").read_bytes())
            for name, size in sizes.items():
                struct.pack_into("<I", data, data.rindex(b"PK\1\2", 0, data.rindex(name.encode())) + 24, size)
            (self.folder / "a.zip").write_bytes(data)
        rest = (2 << 30) - len(world()) - len(PROGRAM)
        claim({"first": 2 << 30, "second": rest})
        self.expect("karel judge a.zip a.kj", 0, "AC")
        claim({"first": 2 << 30, "second": rest + 1})
        self.expect("karel judge a.zip a.kj", 2, "4 GiB")
        claim({"cases/b.in": 256 * MIB + 1})
        self.expect("karel judge a.zip a.kj", 2, "256 MiB")

    def test_maze(self):
        self.write("a.txt", ("2" * 1000 + "\n") * 999 + "2" * 999 + "0")
        self.expect("rebelde solve a.txt --changes 0 --json", 0, '"exit":[1000,1]')
        for grid in ["0" * 1001, "0\n" * 1001]:
            self.write("a.txt", grid)
            self.expect("rebelde solve a.txt --changes 0", 3, "1000 × 1000")
        self.expect("rebelde generate --size 1001x1 --exits 1 --seed 1", 3, "1000 × 1000")


class OutOfMemory(Capped):
    def squeeze(self, line, step):
        """From the least memory in which the program starts, each run is exit 3 until one gives the usual answer."""
        usual = self.start(line)
        self.assertEqual(usual.returncode, 0, usual.stderr)
        least = next(size for size in range(4, 200) if self.start("karel run a.kj a.in", size).returncode == 0)
        refusals = 0
        while (done := self.start(line, least + refusals * step)).returncode == 3 and refusals < 100:
            self.assertIn("Memory ran out", done.stderr)
            refusals += 1
        self.assertEqual((done.returncode, done.stderr, done.stdout), (0, usual.stderr, usual.stdout))
        self.assertGreater(refusals, 0)

    def test_a_world_and_its_json(self):
        piles = "".join(f'<monton x="{x}" y="{y}" zumbadores="9" a=""/>' for x in range(1, 101) for y in range(1, 201))
        self.write("b.in", world(100, 200, piles))
        self.squeeze("karel run a.kj b.in --json", 1)

    def test_a_picture(self):
        self.write("b.in", world(12, 12, '<monton x="12" y="12" zumbadores="9"/>'))
        self.squeeze("karel draw b.in -o b.png", 2)

    def test_a_result(self):
        self.write("a.in", self.start("rebelde generate --size 2x1 --exits 1 --seed 1").stdout)
        self.write("a.out", "<resultados>" + "<a/>" * 100_000
                   + '<programas><programa resultadoEjecucion="STACK OVERFLOW"/></programas></resultados>')
        self.squeeze("rebelde check a.in --result a.out", 2)

    def test_settings(self):
        self.zip("a.zip", [("settings.json", '{"a": [' + "[1], " * 50_000 + "1]}")])
        self.squeeze("karel judge a.zip a.kj", 2)

    def test_a_zip_on_several_threads(self):
        self.zip("a.zip", ((f"cases/{number}.in", world(items="<a/>" * 50_000)) for number in range(4)))
        self.squeeze("karel judge a.zip a.kj --jobs 3", 1)

    def test_a_judge_is_given_no_verdict(self):
        (self.folder / "karel").symlink_to(JUGADA)
        self.expect("karel compile a.kj", 0)
        self.write("b.in", world(), 256 * MIB + 1)
        self.expect("a.kx -i b.in", 255, "256 MiB", program="./karel")
        self.expect("a.kx -i b.in", 255, "Memory ran out", program="./karel", mebibytes=100)


if __name__ == "__main__":
    unittest.main()
