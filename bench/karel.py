"""Karel runs beside the judges' C++ VMs. jugada starts from the source, and a peer from bytecode."""

import argparse
import sys
from pathlib import Path

import measure

PROGRAMS = Path(__file__).resolve().parent / "karel"
WALK = b"class program { program() { while (frontIsClear) move(); } }"


def checked_run(command: measure.Command, program: Path) -> measure.Run:
    done = measure.answered(command, program.with_suffix(".in").read_bytes())
    if done.output != program.with_suffix(".out").read_bytes():
        sys.exit(f"{command[0]}: not the expected result of {program.name}")
    return done


def classic_ratio(options: argparse.Namespace, program: Path) -> str:
    source: measure.Command = [program, "--dialect", "classic"]
    if not options.classic_vm or measure.run([options.jugada, "karel", "compile", *source, "-o", "a.kx"]).exit != 0:
        return "–"
    ours, peer = measure.alternate(lambda: checked_run([options.jugada, "karel", "run", *source], program),
                                   lambda: checked_run([options.classic_vm, "a.kx"], program), options.repeats)
    return f"{peer.seconds / ours.seconds:.1f}"


def time_programs(options: argparse.Namespace) -> None:
    measure.header("Program", "ReKarel, ms", "jugada, ms", "Ratio", "Fused only", "Over karel.js", "MB")
    ratios, fused_ratios = [], []
    for program in sorted(PROGRAMS.glob("*.k[pj]")):
        source: measure.Command = [program, "--dialect", "rekarel"]
        command = [options.jugada, "karel", "run", *source]
        measure.answered([options.jugada, "karel", "compile", *source, "-o", "a.kx"])
        ours, peer = measure.alternate(lambda: checked_run(command, program),
                                       lambda: checked_run([options.rekarel_vm, "a.kx"], program), options.repeats)
        fused = measure.quickest(checked_run([*command, "--engine", "fused"], program) for _ in range(options.repeats))
        ratios.append(peer.seconds / ours.seconds)
        fused_ratios.append(peer.seconds / fused.seconds)
        megabytes = measure.megabytes(command, program.with_suffix(".in").read_bytes())
        measure.row(program.stem, f"{1000 * peer.seconds:.0f}", 1000 * ours.seconds, ratios[-1], fused_ratios[-1],
                    classic_ratio(options, program), megabytes)
    print(f"\nRatio: {measure.summary(ratios)}. Fused only: {measure.summary(fused_ratios)}.")


def full_world(side: int) -> bytes:
    """A pile on every cell, and a wall north of all but those of the first column."""
    cells = [(x, y) for x in range(1, side + 1) for y in range(1, side + 1)]
    items = "".join(f'<monton x="{x}" y="{y}" zumbadores="{x + y}"/>\n' for x, y in cells)
    items += "".join(f'<pared x1="{x - 1}" y1="{y}" x2="{x}"/>\n' for x, y in cells if x > 1 and y < side)
    return (f'<ejecucion><mundos><mundo nombre="m" ancho="{side}" alto="{side}">\n{items}</mundo></mundos><programas>'
            '<programa nombre="p1" xKarel="1" yKarel="1" direccionKarel="NORTE" mochilaKarel="0">'
            '<despliega tipo="UNIVERSO"/></programa></programas></ejecucion>').encode()


def time_start(options: argparse.Namespace) -> None:
    Path("karel").symlink_to(options.jugada)
    measure.answered([options.jugada, "karel", "compile", "-", "--dialect", "rekarel", "-o", "a.kx"], WALK)
    measure.header("Full world", "ReKarel, µs", "jugada, µs", "Ratio", "MB")
    for side in (5, 100):
        world = full_world(side)
        ours, peer = measure.alternate(lambda: measure.answered(["./karel", "a.kx"], world),
                                       lambda: measure.answered([options.rekarel_vm, "a.kx"], world),
                                       20 * options.repeats)
        if ours.output != peer.output:
            sys.exit("the two machines disagree")
        measure.row(f"{side} × {side}", round(1e6 * peer.seconds), round(1e6 * ours.seconds),
                    peer.seconds / ours.seconds, measure.megabytes(["./karel", "a.kx"], world))
