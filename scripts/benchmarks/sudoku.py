"""9×9 boards as lines of text: shuffling them, and checking other programs' answers."""

import random
from collections.abc import Sequence
from operator import itemgetter
from pathlib import Path

DIGITS = "123456789"
ROWS = [[9 * row + column for column in range(9)] for row in range(9)]
COLUMNS = [[9 * row + column for row in range(9)] for column in range(9)]
BOXES = [[27 * (b // 3) + 3 * (b % 3) + 9 * (i // 3) + i % 3 for i in range(9)] for b in range(9)]
HOUSES = [itemgetter(*cells) for cells in ROWS + COLUMNS + BOXES]


def read(path: Path) -> list[str]:
    """The boards of a file with one a line, and `#` before comments."""
    lines = path.read_text(errors="replace").splitlines()
    return [line[:81].replace("0", ".") for line in lines if len(line) >= 81 and line[0] != "#"]


def equivalents(boards: Sequence[str], count: int, chance: random.Random) -> list[str]:
    """So many boards, each of `boards` in turn with its lines and digits shuffled."""
    return [_equivalent(boards[index % len(boards)], chance) for index in range(count)]


def _equivalent(board: str, chance: random.Random) -> str:
    rows, columns = _line_order(chance), _line_order(chance)
    down, across = chance.choice([(9, 1), (1, 9)])
    moved = "".join([board[down * row + across * column] for row in rows for column in columns])
    return moved.translate(str.maketrans(DIGITS, "".join(chance.sample(DIGITS, 9))))


def _line_order(chance: random.Random) -> list[int]:
    bands = chance.sample(range(3), 3)
    return [3 * band + line for band in bands for line in chance.sample(range(3), 3)]


def is_full_grid(grid: str) -> bool:
    if len(grid) != 81 or set(grid) != set(DIGITS):
        return False
    return all(len(set(house(grid))) == 9 for house in HOUSES)


def solves(grid: str, board: str) -> bool:
    return is_full_grid(grid) and all(
        given in (".", digit) for given, digit in zip(board, grid, strict=True)
    )


def with_one_given_less(board: str) -> list[str]:
    return [f"{board[:cell]}.{board[cell + 1 :]}" for cell in range(81) if board[cell] != "."]
