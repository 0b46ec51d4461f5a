#!/usr/bin/env python3
"""Run each fuzzer of a JUGADA_FUZZ build for a while, and fail if any finds a fault.

A fuzzer starts from corpus/NAME and from the inputs of the acceptance cases. What it learns stays in BUILD/grown, and
an input that fails in BUILD/findings. Once the fault is fixed, that input belongs in corpus/NAME.
"""

import argparse
import base64
import hashlib
import json
import os
import re
import resource
import subprocess
import sys
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

CORPUS = Path(__file__).resolve().parent / "corpus"
CASES = CORPUS.parent.parent / "tests" / "cases"
LONGEST_INPUT = 2048
FROG_OPTIONS = {"--jumps": "points", "--to": "points", "--avoid": "points", "--region": "region", "--stay": "region"}


def inputs_of(case: dict[str, Any]) -> Iterator[tuple[str, bytes]]:
    """Each with the name of the fuzzer that reads it."""
    for key, name in (("program", case.get("language", "")), ("world", "world"), ("stdout", "world"),
                      ("stdin", "grid")):
        if key in case or f"{key}_b64" in case:
            yield name, case[key].encode() if key in case else base64.b64decode(case[f"{key}_b64"])
    area, *words = case.get("args", [""])
    yield from (("rule_language", word.encode()) for word in words if "->" in word)
    if area == "frog":
        yield from ((FROG_OPTIONS[option], value.encode()) for option, value in zip(words, words[1:])
                    if option in FROG_OPTIONS)
    elif area == "game":
        yield "rule", "\t".join(word for word in words[1:3] if not word.startswith("--")).encode()
    elif area == "nim":
        yield "number", " ".join(words).encode()


def plant_seeds(grown: Path) -> None:
    for file in CASES.glob("*.jsonl"):
        for line in filter(str.strip, file.read_text(encoding="utf-8").split("\n")):
            for name, seed in inputs_of(json.loads(line)):
                if len(seed) <= LONGEST_INPUT:
                    (grown / name / hashlib.sha1(seed).hexdigest()).write_bytes(seed)


def survives(build: Path, name: str, seconds: int) -> bool:
    log = build / "findings" / f"{name}.log"
    with log.open("wb") as output:
        done = subprocess.run(
            [build / "fuzz" / f"fuzz_{name}", f"-max_total_time={seconds}", f"-max_len={LONGEST_INPUT}", "-timeout=20",
             f"-artifact_prefix={build}/findings/{name}-", "-print_final_stats=1", build / "grown" / name,
             CORPUS / name], stderr=output, check=False)
    runs = re.findall(r"number_of_executed_units: (\d+)", log.read_text(encoding="utf-8", errors="replace"))
    print(f"{name}: {runs[-1]} inputs, no fault" if done.returncode == 0 else f"{name}: FAILED, see {log}", flush=True)
    return done.returncode == 0


def main() -> int:
    names = sorted(folder.name for folder in CORPUS.iterdir())
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("build", type=Path)
    parser.add_argument("names", nargs="*", default=names, help=" ".join(names))
    parser.add_argument("--seconds", type=int, default=300, help="for each fuzzer")
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    options = parser.parse_intermixed_args()
    for folder in ("findings", *(f"grown/{name}" for name in names)):
        (options.build / folder).mkdir(parents=True, exist_ok=True)
    plant_seeds(options.build / "grown")
    # AddressSanitizer's frames are several times larger than those that the nesting limits allow for.
    resource.setrlimit(resource.RLIMIT_STACK, (64 << 20, resource.getrlimit(resource.RLIMIT_STACK)[1]))
    with ThreadPoolExecutor(options.jobs) as pool:
        results = list(pool.map(lambda name: survives(options.build, name, options.seconds), options.names))
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
