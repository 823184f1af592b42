"""Tables to set beside a learner's own, each with the way that its answer is read from it."""

from collections.abc import Collection
from typing import Any

from puzzlelib._shared.checks import Square
from puzzlelib.exercises._checker.judge import RightTable


def read_at(rows: list[list[Any]], square: Square = (-1, -1), missing: int = 0) -> list[RightTable]:
    def read(table: list[list[Any]]) -> Any:
        value = table[square[0]][square[1]]
        return missing if value is None else value

    return [RightTable(rows, read)]


def safe_flags(n: int, safe: Collection[Square]) -> list[RightTable]:
    """True may stand for a safe square, or for one that is not."""
    return [
        RightTable(
            [[((row, column) in safe) == flag for column in range(n)] for row in range(n)],
            lambda table, flag=flag: sum(row.count(flag) for row in table),  # type: ignore[misc]
        )
        for flag in (True, False)
    ]
