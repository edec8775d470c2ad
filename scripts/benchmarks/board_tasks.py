"""The work that the `boards` benchmark times, each piece with the check of its answers."""

import random
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from benchmarks import sudoku
from benchmarks.timing import measure

# Enough boards of each list for a peer to take most of a second.
LISTS = {"17-clue": 200_000, "top1465": 58_600, "hardest-1106": 7_500}
SOLUTIONS = 3_000_000
MINIMAL_PUZZLES = 5_000
FULL_GRIDS = 50_000
# Of so many generated puzzles, every given is checked to be needed.
MINIMALITY_SAMPLE = 200


@dataclass(frozen=True)
class Task:
    name: str
    units: int
    """How many boards or solutions the task comes to."""
    kempe: Sequence[str | Path]
    peer: Sequence[str | Path]
    check: Callable[[list[str]], bool]
    """Whether these lines of output are right."""


class Tasks:
    """Writes its inputs to `folder`. `judge` is the peer that checks generated puzzles."""

    def __init__(self, corpus: Path, folder: Path, judge: Path, scale: float, seed: int) -> None:
        self.corpus, self.folder, self.judge, self.scale = corpus, folder, judge, scale
        self.chance = random.Random(seed)

    def __iter__(self) -> Iterator[Task]:
        for name, count in LISTS.items():
            yield from self._on_list(name, self._scaled(count))
        yield self._counting(self._scaled(SOLUTIONS))
        yield self._generating("minimal", "Minimal puzzles", MINIMAL_PUZZLES, self._are_minimal)
        yield self._generating(
            "full", "Full grids", FULL_GRIDS, lambda grids: all(map(sudoku.is_full_grid, grids))
        )

    def path(self, name: str) -> Path:
        return self.folder / f"{name}.txt"

    def _scaled(self, count: int) -> int:
        return max(1, round(count * self.scale))

    def _write(self, name: str, boards: Sequence[str]) -> Path:
        self.path(name).write_text("".join(f"{board}\n" for board in boards))
        return self.path(name)

    def _shuffled(self, name: str, count: int) -> list[str]:
        boards = sudoku.read(self.corpus / "puzzles" / f"{name}.txt")
        return sudoku.equivalents(boards, count, self.chance)

    def _on_list(self, name: str, count: int) -> Iterator[Task]:
        boards = self._shuffled(name, count)
        path = self._write(name, boards)

        def are_solutions(lines: list[str]) -> bool:
            grids = (line[-81:] for line in lines)
            return len(lines) == count and all(map(sudoku.solves, grids, boards))

        yield Task(f"{name}, solve", count, ["solve", path], ["solve", path], are_solutions)
        yield Task(
            f"{name}, uniqueness",
            count,
            ["count", "--limit", "2", path],
            ["count", "2", path],
            lambda lines: lines == ["1"] * count,
        )

    def _counting(self, limit: int) -> Task:
        """A 17-given puzzle less six givens has far more solutions than the limit."""
        [board] = self._shuffled("17-clue", 1)
        for _ in range(6):
            board = self.chance.choice(sudoku.with_one_given_less(board))
        path = self._write("open", [board])
        return Task(
            "One board's solutions",
            limit,
            ["count", "--limit", str(limit), path],
            ["count", str(limit), path],
            lambda lines: lines in ([str(limit)], [f">={limit}"]),
        )

    def _generating(
        self, kind: str, name: str, count: int, check: Callable[[list[str]], bool]
    ) -> Task:
        count = self._scaled(count)
        return Task(
            name,
            count,
            ["generate", f"--{kind}", "-n", str(count)],
            [kind, str(count)],
            lambda lines: len(set(lines)) == len(lines) == count and check(lines),
        )

    def _are_minimal(self, puzzles: list[str]) -> bool:
        sample = puzzles[:MINIMALITY_SAMPLE]
        thinner = [board for puzzle in sample for board in sudoku.with_one_given_less(puzzle)]
        counts = measure([self.judge, "count", "2", self._write("made", puzzles + thinner)])
        return counts.output.split() == ["1"] * len(puzzles) + ["2"] * len(thinner)
