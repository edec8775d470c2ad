"""One `welsh-powell` trial against NetworkX's DSatur on the same 81-vertex graph.

kempe is timed as a whole process that repeats the trial, so its time includes checking the
givens, verifying the answer and printing it. NetworkX takes no givens, so it colours the empty
board's graph, already built. Times are CPU times, and each column is the median of the runs.
"""

import argparse
import importlib
import statistics
import time
from pathlib import Path

from benchmarks.timing import BenchmarkError, measure, note, print_table, processor

GIVENS = (0, 9, 27, 45)
BOARDS = 100
PEER_CALLS = 50
SOME_STUCK = 1


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--trials", type=int, default=200_000, help="in a run (default: 200000)")
    parser.add_argument("--runs", type=int, default=5, help="runs of each (default: 5)")


def run(arguments: argparse.Namespace) -> None:
    rows = []
    for givens in GIVENS:
        note(f"{givens} givens")
        # The two take turns, so that a change in the machine's load meets both.
        runs = [
            (kempe_seconds(arguments.kempe, givens, arguments.trials), networkx_seconds())
            for _ in range(arguments.runs)
        ]
        ours, theirs = map(statistics.median, zip(*runs, strict=True))
        ratio = statistics.median(peer / own for own, peer in runs)
        rows.append([givens, f"{ours * 1e6:.2f}", f"{theirs * 1e6:,.0f}", f"{ratio:,.0f}"])
    version = importlib.import_module("networkx").__version__
    print(f"{processor()}; NetworkX {version}; microseconds, median of {arguments.runs}.\n")
    print_table(["Givens", "kempe", "NetworkX", "NetworkX / kempe"], rows)


def kempe_seconds(kempe: Path, givens: int, trials: int) -> float:
    repeats = max(1, trials // BOARDS)
    options = ["-a", "welsh-powell", "--repeat", str(repeats), "--threads", "1"]
    solved = measure([kempe, "solve", *boards(kempe, givens), *options], codes=[0, SOME_STUCK])
    if (lines := solved.output.count("\n")) != repeats * BOARDS:
        raise BenchmarkError(f"kempe printed {lines} lines for {repeats * BOARDS} trials")
    return solved.cpu / lines


def boards(kempe: Path, givens: int) -> list[str]:
    grids = measure([kempe, "generate", "--full", "-n", str(BOARDS)]).output.split()
    thin: list[str | Path] = [kempe, "thin", "--givens", str(givens)]
    return [
        measure([*thin, grid, "--seed", str(seed)]).output.strip()
        for seed, grid in enumerate(grids)
    ]


def networkx_seconds() -> float:
    try:
        networkx = importlib.import_module("networkx")
    except ImportError as error:
        raise BenchmarkError("this benchmark needs NetworkX: pip install networkx") from error
    graph = networkx.sudoku_graph(3)
    start = time.process_time()
    for _ in range(PEER_CALLS):
        networkx.greedy_color(graph, "DSATUR")
    return (time.process_time() - start) / PEER_CALLS
