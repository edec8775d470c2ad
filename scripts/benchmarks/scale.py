"""Memory and time from one to ten million boards or trials, and what the runner adds to trials.

The runner's cost is the CPU time of a whole run on one thread, over the time that its runs of the
algorithm took. So it includes reading the board, storing parts, and drawing tables and charts.
"""

import argparse
import csv
import tempfile
from pathlib import Path

from benchmarks.timing import ROOT, Run, measure, note, print_table, processor

SIZES = (1_000_000, 10_000_000)
BOARD = ROOT / "data" / "assignment-board.txt"
SWEEP = 'measures = ["uniqueness"]\n[instances]\nsource = "random-grid"\ngivens = 40'
# Trials enough for some seconds of each.
OVERHEAD_TRIALS = {"welsh-powell": 5_000_000, "singles": 500_000, "fc-mcv": 20_000}


def add_arguments(_: argparse.ArgumentParser) -> None:
    pass


def run(arguments: argparse.Namespace) -> None:
    print(f"{processor()}\n")
    rows = [_row(f"`solve`, {size:,} lines", _solve(arguments.kempe, size)) for size in SIZES]
    for size in SIZES:
        finished, _ = _experiment(arguments.kempe, "welsh-powell", size, SWEEP)
        rows.append(_row(f"`run`, {size:,} trials", finished))
    print_table(["Work", "Seconds", "MB"], rows)
    print_table(
        ["Algorithm", "Microseconds a trial", "Runner adds"],
        [_overhead(arguments.kempe, *case) for case in OVERHEAD_TRIALS.items()],
    )


def _row(name: str, finished: Run) -> list[str]:
    return [name, f"{finished.wall:.1f}", f"{finished.peak_bytes / 1e6:.0f}"]


def _solve(kempe: Path, lines: int) -> Run:
    note(f"{lines:,} lines")
    line = measure([kempe, "convert", BOARD]).output.strip()
    # A shell's peak is that of its largest child. `uniq` keeps the output out of this process.
    script = 'yes "$1" | head -n "$2" | "$0" solve | uniq -c'
    return measure(["sh", "-c", script, kempe, line, str(lines)])


def _experiment(kempe: Path, algorithm: str, trials: int, rest: str) -> tuple[Run, float]:
    """The run, and the seconds that it spent within the algorithm."""
    note(f"{trials:,} trials of {algorithm}")
    with tempfile.TemporaryDirectory() as folder:
        spec = Path(folder, "spec.toml")
        spec.write_text(
            f'algorithms = ["{algorithm}"]\ntrials = {trials}\ntrial_rows = false\n{rest}\n'
        )
        finished = measure([kempe, "run", spec, "--out", Path(folder, "out"), "--threads", "1"])
        with Path(folder, "out", "timings.csv").open() as file:
            return finished, sum(float(row["seconds_total"]) for row in csv.DictReader(file))


def _overhead(kempe: Path, algorithm: str, trials: int) -> list[str]:
    instances = '[instances]\nsource = "file"\npath = "kempe:inkala-2012"'
    finished, solving = _experiment(kempe, algorithm, trials, instances)
    added = finished.cpu / solving - 1
    return [f"`{algorithm}`", f"{solving / trials * 1e6:.3g}", f"{added:.1%}"]
