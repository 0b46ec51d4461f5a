"""Both sides of the limits of frog, nim and game, with 2 GB of memory. Those that take seconds to near are probed from
above only."""

import json
import os
import resource
import subprocess
import unittest

JUGADA = os.environ["JUGADA"]
SANITIZED = os.environ.get("JUGADA_SANITIZED") == "1"
PATIENCE = 120  # CPU seconds. It only ends a run that would otherwise go on for ever.


def limit_process():
    resource.setrlimit(resource.RLIMIT_CPU, (PATIENCE, PATIENCE))
    if not SANITIZED:  # The sanitizers reserve terabytes.
        for kind in (resource.RLIMIT_AS, resource.RLIMIT_DATA):
            resource.setrlimit(kind, (2 << 30, 2 << 30))


def jugada(*arguments, text=""):
    return subprocess.run([JUGADA, *arguments, "--lang", "en"], input=text, capture_output=True, encoding="utf-8",
                          preexec_fn=limit_process)


class Limits(unittest.TestCase):
    def answer(self, *arguments, text=""):
        done = jugada(*arguments, "--json", text=text)
        self.assertEqual(done.returncode, 0, done.stderr)
        return json.loads(done.stdout)

    def refused(self, limit, *arguments, text="", code=3):
        done = jugada(*arguments, text=text)
        self.assertEqual((done.returncode, done.stdout), (code, ""), done.stderr)
        self.assertIn(limit, done.stderr)

    def times_out(self, *arguments, text=""):
        self.refused("Time ran out", *arguments, "--timeout", "0.1", text=text)


class Frog(Limits):
    def count(self, region, *more):
        return self.answer("frog", "count", "--region", region, *more)

    def test_digits(self):
        self.assertEqual(self.count("0 < x <= 10^99999")["count"], "1" + "0" * 99999)
        self.refused("100000 digits", "frog", "count", "--region", "0 < x <= 10^100000")
        self.refused("100000 digits", "frog", "count", "--region", "x < 9^9^9^9")
        self.refused("10000000 digits", "frog", "count", "--region", "x" + " < 10^99999" * 101)
        self.refused("10000000 digits", "frog", "count", "--jumps", "(±10^99999" + ",±1" * 7 + ")")

    def test_nesting(self):
        self.assertEqual(self.count("0 < " + "(" * 199 + "x" + ")" * 199 + " < 4")["count"], "3")
        for region in ("(" * 200 + "x" + ")" * 200 + " < 4", "not " * 9999 + "x < 1", "x < 2" + "^1" * 9999):
            self.refused("200 levels", "frog", "count", "--region", region, code=2)

    def test_dimensions(self):
        self.assertEqual(self.answer("frog", "count", "--jumps", "(0,0,0,0,0,0,0,0)")["count"], "1")
        self.refused("at most 8", "frog", "count", "--jumps", "(0,0,0,0,0,0,0,0,0)", code=2)

    def test_degree(self):
        self.assertEqual(self.count("x^1000 <= 1, 0 <= x <= 0")["count"], "1")
        self.refused("0 to 1000", "frog", "count", "--region", "x^1001 <= 1", code=2)
        self.refused("degree 1000", "frog", "count", "--region", "x * x^1000 <= 1")

    def test_curves(self):
        self.assertEqual(self.count("x^2 + y^2 <= 10^12")["count"], "3141592649625")
        self.refused("10000000000000 rows", "frog", "count", "--region", "x^2 + y^2 <= (5*10^12)^2")
        self.refused("300000000 rows", "frog", "count", "--region", "xy <= 3*10^8 + 1, x > 0, y > 0")

    def test_formula(self):
        self.assertEqual(self.count("0 <= x <= n - 100001")["formula"]["valid_from"], 100000)
        self.refused("100000", "frog", "count", "--region", "0 <= x <= n - 100002")

    def test_lists(self):
        self.assertEqual(len(self.count("1 <= x <= 100000", "--list")["points"]), 100000)
        self.refused("100000", "frog", "count", "--region", "1 <= x <= 100001", "--list")
        self.refused("100000000 digits", "frog", "count", "--region", "1 <= x - 10^99999 <= 2000", "--list")
        self.assertEqual(len(self.answer("frog", "gaps", "--jumps", "2 200001", "--list")["gaps"]), 100000)
        self.refused("100000", "frog", "gaps", "--jumps", "2 200003", "--list")

    def test_path(self):
        self.assertEqual(len(self.answer("frog", "reach", "--jumps", "1", "--to", "99999", "--avoid", "-1")["path"]),
                         100000)
        self.assertIsNone(self.answer("frog", "reach", "--jumps", "1", "--to", "100000", "--avoid", "-1")["path"])

    def test_jumps(self):
        self.assertEqual(self.count("x < 5", "--jumps", "1 <= x <= 100000")["count"], "5")
        self.refused("100000 jumps", "frog", "count", "--jumps", "1 <= x <= 100001")
        self.refused("100000", "frog", "count", "--jumps", " ".join(f"(±{i}{',±1' * 7})" for i in range(1, 392)))
        self.refused("128", "frog", "count", "--jumps", "129 <= x <= 257", "--region", "x < 10^9")

    def test_pieces(self):
        def count(coin):
            return "frog", "count", "--jumps", f"({coin},0) ({coin + 1},0) (0,1)", "--region", "x + y <= 10^20"
        self.refused("4000000", *count(4_000_001))
        if not SANITIZED:
            # Brown and Shiue's sum of the gaps of two coins; a gap x is missed in each row y <= 10^20 - x.
            a, b, rows = 4_000_000, 4_000_001, 10**20 + 1
            gaps, their_sum = (a - 1) * (b - 1) // 2, (a - 1) * (b - 1) * (2 * a * b - a - b - 1) // 12
            self.assertEqual(int(self.answer(*count(a))["count"]), rows * (rows + 1) // 2 - gaps * rows + their_sum)

    def test_coins_and_states(self):
        self.refused("100000000", "frog", "gaps", "--jumps", "10^16+1 10^16+2 10^16+5 10^16+11")
        self.refused("200000000 positions", "frog", "paths", "--jumps", "1 -1", "--exactly", "10^9", "--to", "0")

    def test_timeout(self):
        self.times_out("frog", "count", "--region", "x^1000 <= 10^99999")
        self.times_out("frog", "count", "--region", "x^1000 - y^999 >= 1, x > 10^9999, y > 0")
        self.times_out("frog", "paths", "--jumps", "1 2", "--to", "10^99999", "--mod", "10^99999+7")


class Games(Limits):
    def winner(self, *arguments, text=""):
        return self.answer("game", "solve", *arguments, text=text)["winner"]

    def test_digits(self):
        self.assertEqual(self.answer("nim", "-", text="9" * 100000)["nim_sum"], "9" * 100000)
        for number in ("1" + "0" * 100000, "10^100000", "9e99999+1e99999"):
            self.refused("100000 digits", "nim", "-", text=number)
        self.refused("100000000 digits", "game", "solve", "chomp", "2000x10^99999")
        self.refused("10000000 digits", "game", "solve", "sub:" + "1e99999," * 101 + "1", "5")

    def test_size_of_a_rule(self):
        self.assertEqual(self.winner("n -> " + "(" * 199 + "n" + ")" * 199 + " - 1", "5"), "first")
        self.refused("200 levels", "game", "solve", "n -> " + "(" * 200 + "n" + ")" * 200, "5", code=2)
        self.assertEqual(self.winner("n -> n - 1" + " for a in 1..1" * 999, "5"), "first")
        self.refused("1000 variables", "game", "solve", "n -> n - 1" + " for a in 1..1" * 1000, "5", code=2)
        self.assertEqual(self.winner("." + "3" * 255, "5"), "first")
        self.refused("255 digits", "game", "solve", "." + "3" * 256, "5", code=2)
        self.refused("1000000 numbers", "game", "solve", "@-", "5", text="n -> " + "n - 1;" * 250000)
        self.refused("200000 numbers", "game", "solve", "@-", "5", text="sub:" + "1," * 200000 + "1")
        self.assertEqual(self.winner("n -> 0 if n" + "+1" * 150 + " in {" + "1," * 9999 + "1}", "5"), "second")
        self.assertEqual(self.winner("stop if n = 0; n -> n - 1" + " for a in n..n" * 999, "5"), "first")

    def test_63_bits(self):
        self.assertEqual(self.winner("n -> 0 if n > 0", "2^63-1"), "first")
        self.assertEqual(self.winner("n -> 0 if n > 0", "2^63"), "first")
        self.refused("63 bits", "game", "solve", "n -> 0 if n > 0", "2^63", "1")

    def test_long_numbers_in_a_finite_window(self):
        for test, holds in (("2^300000 is power of 2", True), ("-2^300001 is power of -2", True),
                            ("-2^300000 is power of -2", False), ("10^99999 + 5 is prime", False),
                            ("2^67 - 1 is prime", False), ("2^61 - 1 is prime", True)):
            self.assertEqual(self.winner("n -> n - 1 if " + test, "10^30+1"), "first" if holds else "second", test)
        self.refused("63 bits", "game", "solve", "n -> n - 1 if 2^216091 - 1 is prime", "5")

    def test_long_power(self):
        count = self.answer("game", "count", "nim", "0..2", "--heaps", "2^6000+1", "--mod", "7^2100")
        heaps, modulus = 2**6000 + 1, 7**2100
        # Of the four characters of two bits, one totals 3 over the heaps 0, 1 and 2, two total 1, and one -1.
        losing = (pow(3, heaps, 4 * modulus) + 2 - 1) // 4 % modulus
        self.assertEqual((int(count["total"]), int(count["losing"])), (pow(3, heaps, modulus), losing))

    def test_states(self):
        self.assertEqual(len(self.answer("game", "sequence", ".6", "--to", "999", "--max-states", "1000")["values"]),
                         1000)
        self.refused("More than 1000 heaps", "game", "sequence", ".6", "--to", "1000", "--max-states", "1000")
        self.refused("100000000", "game", "solve", "grundy", "10^8")

    def test_finite_window(self):
        self.assertEqual(self.winner("(n, s = 0) -> (n - 1, (s + 1) % 20000)", "10^30"), "second")
        for command, *question in (["solve", "(10^30, 0)", "(1, 0)"], ["count", "1..10^30"]):
            self.refused("20000 states", "game", command, "(n, s = 0) -> (n - 1, (s + 1) % 20001)", *question)
        self.assertEqual(self.winner("n -> n - k for k in 1..2^22 if k = 1", "10^30"), "second")
        self.refused("4194304 moves", "game", "solve", "n -> n - k for k in 1..2^22+1 if k = 1", "10^30", "1")

    def test_lists(self):
        self.assertEqual(len(self.answer("game", "count", "sub:1", "1..200000", "--list")["losing_positions"]), 100000)
        self.refused("100000 positions", "game", "count", "sub:1", "1..200002", "--list")
        self.refused("100000000 digits", "game", "count", "sub:1", "10^99999..10^99999+4000", "--list")
        self.assertEqual(len(self.answer("game", "solve", ".77", "5", "2", "--max-moves", "10^9")["winning_moves"]), 1)
        self.refused("at most 1000000", "game", "solve", ".77", "10^18", "6", "--max-moves", "10^6+1")
        self.refused("100000000 digits", "game", "solve", ".77", "10^99999", "6", "--max-moves", "10^6")

    def test_timeout(self):
        self.times_out("game", "count", "nim", "0..10", "--heaps", "10^99999", "--mod", "10^99999+1")
        self.times_out("game", "solve", "n -> n - k for k in 1..10^6 if 3^200000 * 0 = 0", "10^30", "1")
        for command in (["nim"], ["game", "solve", "nim"]):
            self.times_out(*command, "-", text=("+10^99999*0" * 90 + " ") * 5000)

    def test_typed_text_stays_text(self):
        weight = "n # \x1b[31m <script> $\\input{x}$ [a](b)"
        for form in ("text", "markdown", "latex", "svg"):
            done = jugada("game", "count", "sub:1", "1..4", "--sum", weight, "--format", form)
            self.assertIn("script", done.stdout)
            markup = {"text": [], "markdown": [" <script>", " [a](b)"], "latex": ["\\input{"], "svg": ["<script"]}
            for danger in ["\x1b", *markup[form]]:
                self.assertNotIn(danger, done.stdout, form)
        for arguments in (["game", "solve", "\x1b[2J", "1"], ["game", "solve", "n -> \x1b[2J", "1"], ["nim", "\x1b[2J"],
                          ["frog", "count", "--jumps", "\x1b[2J"]):
            done = jugada(*arguments)
            self.assertEqual(done.returncode, 2)
            self.assertNotIn("\x1b", done.stderr)


if __name__ == "__main__":
    unittest.main()
