"""Check the arguments of `puzzlelib.knight` and of its drawings."""

from typing import Any

from puzzlelib._shared import checks
from puzzlelib._shared.brief import brief

Numbers = tuple[int, ...]


def matching(knight: Any, **others: Any) -> list[Numbers]:
    """The knight and then the `others`, as tuples that hold one int for each dimension."""
    offsets = tuple(checks.wholes("knight", knight, any_order=True))
    if not offsets:
        raise ValueError("knight is empty, but it needs an offset for each dimension, like (2, 1).")
    found = {name: tuple(checks.wholes(name, values, None)) for name, values in others.items()}
    for name, numbers in found.items():
        if len(numbers) != len(offsets):
            missing = len(numbers) - len(offsets)
            advice = "Each needs one number for each dimension."
            if missing > 0 and len(set(map(len, found.values()))) == 1:
                padded = brief(offsets + (0,) * missing)
                advice = f"For this knight in {len(numbers)} dimensions, write {padded}."
            raise ValueError(
                f"The dimensions differ: knight {brief(offsets)} has {len(offsets)}, but "
                f"{name} {brief(numbers)} has {len(numbers)}. {advice}"
            )
    return [offsets, *found.values()]


def on_board(knight: Any, shape: Any, **squares: Any) -> list[Numbers]:
    """The knight, the shape and then the `squares`, which must lie on a board of that shape."""
    offsets, sides, *found = matching(knight, shape=shape, **squares)
    if min(sides) < 1:
        raise ValueError(f"shape is {brief(sides)}, but every side must be 1 or more.")
    for name, square in zip(squares, found):
        if not all(0 <= coordinate < side for coordinate, side in zip(square, sides)):
            raise ValueError(
                f"{name} is {brief(square)}, which is off the board. Squares count from 0, and "
                f"the last is {brief(tuple(side - 1 for side in sides))}."
            )
    return [offsets, sides, *found]
