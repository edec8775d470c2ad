"""Large boards: `kempe solve` against CaDiCaL on the exported formula.

Both are timed as whole processes, by CPU time, and the median of the runs is shown. Writing
the formula is not counted. Every answer of kempe is checked again with `kempe verify`.
"""

import argparse
import math
import shlex
import statistics
import tempfile
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from benchmarks.timing import (
    BenchmarkError,
    Run,
    add_corpus_argument,
    measure,
    note,
    print_table,
    processor,
)

SATISFIABLE = 10

# The total is taken over the sizes that CaDiCaL always finishes.
LARGEST_IN_TOTAL = 25


@dataclass(frozen=True)
class Result:
    """Seconds for one board; infinite where the time ran out."""

    name: str
    size: int
    kempe: float
    cadical: float


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_corpus_argument(parser)
    parser.add_argument(
        "--cadical",
        type=shlex.split,
        default="cadical",
        metavar="COMMAND",
        help="the CaDiCaL command; kempe embeds version 1.9.5 (default: cadical)",
    )
    parser.add_argument("--runs", type=int, default=5, help="runs on each board (default: 5)")
    parser.add_argument("--timeout", type=float, default=30, help="seconds a run (default: 30)")
    parser.add_argument("--max-size", type=int, default=64, help="leave out larger boards")


def run(arguments: argparse.Namespace) -> None:
    boards = sorted((size_of(path), path) for path in (arguments.corpus / "large").glob("*.txt"))
    if not boards:
        raise BenchmarkError(f"there are no boards in {arguments.corpus / 'large'}")
    version = measure([*arguments.cadical, "--version"]).output.strip()
    results = [
        compare(path, size, arguments) for size, path in boards if size <= arguments.max_size
    ]
    print(f"{processor()}; CaDiCaL {version}; CPU seconds, median of {arguments.runs}.\n")
    print_table(
        ["Boards", "kempe", "CaDiCaL", "CaDiCaL / kempe"],
        (row(name, group, arguments.timeout) for name, group in groups(results).items()),
    )


def size_of(board: Path) -> int:
    return math.isqrt(len(board.read_text().split()))


def compare(board: Path, size: int, arguments: argparse.Namespace) -> Result:
    note(board.name)
    with tempfile.TemporaryDirectory() as folder:
        formula, answer = Path(folder, "board.cnf"), Path(folder, "answer.txt")
        formula.write_text(measure([arguments.kempe, "graph", board, "--export", "cnf"]).output)
        ours = repeat([arguments.kempe, "solve", board, "--threads", "1"], 0, arguments)
        theirs = repeat([*arguments.cadical, formula], SATISFIABLE, arguments)
        if not ours[-1].timed_out:
            answer.write_text(ours[-1].output)
            measure([arguments.kempe, "verify", board, answer])
    return Result(board.stem, size, seconds(ours), seconds(theirs))


def repeat(command: Sequence[str | Path], code: int, arguments: argparse.Namespace) -> list[Run]:
    """Both programs are deterministic, so a run that times out is not repeated."""
    runs = [measure(command, timeout=arguments.timeout, codes=[code])]
    while len(runs) < arguments.runs and not runs[-1].timed_out:
        runs.append(measure(command, timeout=arguments.timeout, codes=[code]))
    return runs


def seconds(runs: Sequence[Run]) -> float:
    return statistics.median(math.inf if run.timed_out else run.cpu for run in runs)


def groups(results: Sequence[Result]) -> dict[str, list[Result]]:
    """The boards of the total by size, then that total, then each larger board."""
    grouped = defaultdict(list)
    counted = [result for result in results if result.size <= LARGEST_IN_TOTAL]
    for result in counted:
        grouped[square(result.size)].append(result)
    grouped[f"**All up to {square(LARGEST_IN_TOTAL)}**"] = counted
    return grouped | {result.name: [result] for result in results if result not in counted}


def square(size: int) -> str:
    return f"{size}\N{MULTIPLICATION SIGN}{size}"


def row(name: str, results: Sequence[Result], timeout: float) -> list[str]:
    ours, theirs = sum(r.kempe for r in results), sum(r.cadical for r in results)
    times = [f"{time:.3f}" if time < math.inf else f"over {timeout:g}" for time in (ours, theirs)]
    ratio = f"{theirs / ours:.1f}" if 0 < ours < math.inf and theirs < math.inf else ""
    return [name if len(results) == 1 else f"{name} ({len(results)})", *times, ratio]
