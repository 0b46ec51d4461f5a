#!/usr/bin/env python3
"""Run cases of input as people really type or save it.

    check_inputs.py JUGADA CASES.jsonl... [--only TEXT]

A case lays out its `files` in an empty folder, runs `args` there in English, and passes if one of its `accept` outcomes
holds. README.md in ../cases gives the fields. Prints each failing case, then "N passed, N failed".
"""

import argparse
import base64
import json
import os
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path
from typing import Any

sys.dont_write_bytecode = True

from run_cases import difference  # noqa: E402

Case = dict[str, Any]
HANG_SECONDS = 90


def contents(given: str | dict[str, str], folder: Path) -> bytes:
    if isinstance(given, str):
        return given.replace("@FOLDER@", str(folder)).encode()
    return base64.b64decode(given["base64"])


def zip_mismatch(wanted: Case, folder: Path) -> str | None:
    if not (folder / wanted["path"]).exists():
        return f"{wanted['path']} was not written"
    with zipfile.ZipFile(folder / wanted["path"]) as archive:
        names = archive.namelist()
        if absent := [name for name in wanted.get("has", []) if name not in names]:
            return f"the zip lacks {absent}"
        if present := [name for name in wanted.get("lacks", []) if name in names]:
            return f"the zip holds {present}"
        for name, text in wanted.get("entry_lacks", {}).items():
            if text.encode() in archive.read(name):
                return f"{name} in the zip holds {text!r}"
    return None


def mismatch(outcome: Case, done: subprocess.CompletedProcess[str], folder: Path) -> str | None:
    said = (done.stdout + done.stderr).casefold()
    if done.returncode != outcome.get("exit", done.returncode):
        return f"exit {done.returncode}, expected {outcome['exit']}"
    if absent := [text for text in outcome.get("says", []) if text.casefold() not in said]:
        return f"it does not say {absent}"
    if present := [text for text in outcome.get("never_says", []) if text.casefold() in said]:
        return f"it says {present}"
    if present := [name for name in outcome.get("absent", []) if (folder / name).exists()]:
        return f"{present} exists"
    if "zip" in outcome and (problem := zip_mismatch(outcome["zip"], folder)):
        return problem
    if "json" not in outcome:
        return None
    try:
        return difference(outcome["json"], json.loads(done.stdout))
    except ValueError:
        return "stdout is not JSON"


def check(jugada: str, case: Case) -> str | None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        files = {path: contents(given, folder) for path, given in case.get("files", {}).items()}
        for path, data in files.items():
            (folder / path).parent.mkdir(parents=True, exist_ok=True)
            (folder / path).write_bytes(data)
        try:
            done = subprocess.run([jugada, *case["args"]], cwd=folder, input=case.get("stdin", ""), text=True,
                                  errors="replace", capture_output=True, timeout=HANG_SECONDS,
                                  env={**os.environ, "JUGADA_LANG": "en", **case.get("env", {})})
        except subprocess.TimeoutExpired:
            return "it hangs"
        if changed := [path for path in case.get("unchanged", []) if (folder / path).read_bytes() != files[path]]:
            return f"{changed} changed"
        problems = [mismatch(outcome, done, folder) for outcome in case["accept"]]
    return "; or ".join(map(str, problems)) if all(problems) else None


def main() -> int:
    parser = argparse.ArgumentParser(description="Run input cases against a built jugada.")
    parser.add_argument("jugada", type=Path)
    parser.add_argument("files", nargs="+", type=Path)
    parser.add_argument("--only", default="", metavar="TEXT", help="only cases whose id holds TEXT")
    options = parser.parse_args()
    lines = [line for file in options.files for line in file.read_text(encoding="utf-8").split("\n")]
    cases = [json.loads(line) for line in lines if line]
    problems = {case["id"]: check(str(options.jugada.resolve()), case) for case in cases if options.only in case["id"]}
    failed = {name: problem for name, problem in problems.items() if problem}
    for name, problem in failed.items():
        print(f"FAIL {name}: {problem}")
    print(f"{len(problems) - len(failed)} passed, {len(failed)} failed")
    return 0 if problems and not failed else 1


if __name__ == "__main__":
    sys.exit(main())
