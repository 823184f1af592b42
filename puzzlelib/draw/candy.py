"""Pictures for chapter 3: candy sharing."""

from collections import Counter
from collections.abc import Iterable
from itertools import islice
from typing import Any

import numpy as np
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator

from puzzlelib import _checks
from puzzlelib._brief import brief
from puzzlelib.candy import candy_cycle, candy_history, candy_settles
from puzzlelib.draw._board import Board
from puzzlelib.draw._candy_ring import SEAT_MARKS, draw_ring
from puzzlelib.draw._picture import WIDTH, Picture
from puzzlelib.draw._style import BLUE, INK, ORANGE, PALE_BLUE, RED, WHITE, Mark, counted
from puzzlelib.errors import TooLarge

__all__ = ["bit_round", "evolution", "last_round", "ring", "weights"]

_MAX_CHILDREN = 120
_MAX_PILE = 999
_MAX_CELLS = 42_000
_SHADES = ["#f7f9fb", PALE_BLUE, ORANGE, "#b04a00", "#3d1a00"]  # darker means more


def last_round(candies: Iterable[int]) -> int:
    """The round at which the ring settles, or else first repeats: the end for a round slider."""
    counts = _drawable(candies)
    start, period = candy_cycle(counts)
    return start if candy_settles(counts) else start + period


def ring(candies: Iterable[int], rounds: int = 0) -> Figure:
    """The ring after some rounds, with an arrow for each candy that the next bell will move."""
    counts, rounds = _drawable(candies), _checks.whole("rounds", rounds)
    start, period = candy_cycle(counts)
    same_as = rounds if rounds < start else start + (rounds - start) % period
    now = next(islice(candy_history(counts), same_as, None))
    passing = sum(count >= 2 for count in now)
    title = f"After {counted(rounds, 'round')}" if rounds else "At the start"
    if not passing:
        title += ": nobody has two, so the ring has settled"
    elif same_as != rounds:
        earlier = f"after {same_as}" if same_as else "at the start"
        title += f": the same as {earlier}, so it never settles"
    else:
        title += f": {counted(passing, 'child', 'children')} will pass"
    picture = Picture(
        title, f"A ring of children. {title}. From seat 0 they hold {brief(now, 40)}."
    )
    draw_ring(picture, now)
    picture.key(SEAT_MARKS)
    return picture


def evolution(candies: Iterable[int]) -> Figure:
    """Every round at once: a heatmap of children by rounds, and below it two lines over time."""
    counts = _drawable(candies)
    start, period = candy_cycle(counts)
    settles = candy_settles(counts)
    last = start if settles else start + 2 * period - 1
    history = np.array(
        list(islice(candy_history(counts), min(last + 1, _MAX_CELLS // len(counts))))
    )
    title = f"Settled after {counted(start, 'round')}"
    children = counted(len(counts), "child", "children")
    subtitle = f"{counted(sum(counts), 'candy', 'candies')} for {children}"
    if not settles:
        title = f"Never settles: from round {start} on it repeats every {counted(period, 'round')}"
    if len(history) <= last:
        subtitle += f"; the first {len(history)} rounds are shown"
    alt = f"Heatmap and line chart of the ring {brief(counts, 40)}, round by round. {title}."
    picture = Picture(title, alt, subtitle)
    place: dict[str, Any] = {"left": 36, "width": WIDTH - 48, "height": 200, "cell": 26}
    board = Board(picture, *history.T.shape, stretch=None, names=("seat", "round"), **place)
    board.values = history.T.tolist()
    board.paint(_SHADES, np.minimum(history.T, 4))
    if board.cell >= 12:
        board.write({(r, c): str(count) for (r, c), count in np.ndenumerate(history.T)})
    marks = [Mark(words, fill=shade) for words, shade in zip(["no candy", *"123"], _SHADES)]
    marks.append(Mark("4 or more", fill=_SHADES[4]))
    left, top, step, _, _, _ = board.grid
    if not settles and start + period <= len(history):
        picture.boxes(
            [(left + start * step, top, period * step, board.bottom - top)], "none", BLUE, 3
        )
        marks.append(Mark("one turn of the cycle", "▢", ink=BLUE))
    picture.key(marks)
    _plot_lines(picture, history, (left, picture.bottom + 12, board.right - left, 90))
    return picture


def weights(settling: Iterable[Iterable[int]], endless: Iterable[Iterable[int]]) -> Figure:
    """How many rings of each kind have each weight, the sum of seat number times candies."""
    tallies = [
        Counter(sum(seat * count for seat, count in enumerate(_drawable(ring))) for ring in rings)
        for rings in (settling, endless)
    ]
    heaviest = max([*tallies[0], *tallies[1]], default=0)
    good_weights = brief(sorted(tallies[0])).strip("[]")
    title = f"The rings that settle weigh {good_weights}" if good_weights else "No ring settles"
    subtitle = f"{tallies[0].total()} of {counted(sum(t.total() for t in tallies), 'ring')} settle"
    picture = Picture(title, f"Rings counted by weight and by fate. {title}; {subtitle}.", subtitle)
    board = Board(picture, 2, heaviest + 1, left=50, width=WIDTH - 50, names=("", "weight"))
    for row, (tally, name, colour) in enumerate(zip(tallies, ["settle", "never"], [BLUE, ORANGE])):
        board.fill([(row, weight) for weight in tally], colour)
        picture.write((board.grid.left - 8, board.centre((row, 0))[1]), name, 13, align="right")
    board.values = [[tally[weight] for weight in range(heaviest + 1)] for tally in tallies]
    board.write({(r, w): str(count) for r in (0, 1) for w, count in tallies[r].items()})
    picture.key([Mark("each number counts the rings of that weight and fate")])
    return picture


def bit_round(candies: Iterable[int]) -> Figure:
    """One round of a ring with piles of at most 3, as rows of bits."""
    counts = _drawable(candies)
    if max(counts) > 3:
        raise ValueError(
            f"Two bits hold at most 3 candies, but candies has {max(counts)} in a pile."
        )
    odd, passing = np.array(counts) % 2, np.array(counts) // 2
    from_left, from_right = np.roll(passing, 1), np.roll(passing, -1)
    after = odd + from_left + from_right
    rows = {
        "candies": counts,
        "passing": passing,
        "odd": odd,
        "+ from_left": from_left,
        "+ from_right": from_right,
        "= candies afterwards": after,
        "new passing": after // 2,
        "new odd": after % 2,
    }
    title = "A round adds three rows of bits"
    alt = f"{title}: odd, from_left and from_right turn {counts} into {after.tolist()}."
    picture = Picture(title, alt)
    board = Board(picture, 8, len(counts), left=110, width=WIDTH - 110, cell=30, names=("", "seat"))
    board.values = [list(map(int, row)) for row in rows.values()]
    for r, (name, row) in enumerate(rows.items()):
        board.fill([(r, c) for c, bit in enumerate(row) if bit], BLUE if 2 <= r <= 4 else PALE_BLUE)
        at = (board.grid.left - 8, board.centre((r, 0))[1])
        picture.write(at, name, 12, INK, align="right", bold=r in (0, 5))
    board.fill([(r, c) for r in (0, 5) for c in range(len(counts))], WHITE)
    board.write(
        {(r, c): str(bit) for r, row in enumerate(board.values) for c, bit in enumerate(row)}
    )
    return picture


def _plot_lines(picture: Picture, history: Any, box: tuple[float, float, float, float]) -> None:
    axes = picture.plot_area("round", "count", box)
    dots = len(history) <= 40
    axes.plot(history.max(axis=1), color=RED, marker="s" * dots, markersize=4, linestyle="--")
    axes.plot((history >= 2).sum(axis=1), color=BLUE, marker="o" * dots, markersize=4)
    axes.set_xlim(-0.5, len(history) - 0.5)
    axes.set_ylim(0, max(1, axes.get_ylim()[1]))
    axes.xaxis.set_major_locator(MaxNLocator(5, integer=True, steps=[1, 2, 5, 10], min_n_ticks=1))
    axes.yaxis.set_major_locator(MaxNLocator(4, integer=True))
    picture.key([Mark("tallest pile", "┅", ink=RED), Mark("children passing", "━", ink=BLUE)])


def _drawable(candies: Iterable[int]) -> list[int]:
    counts = next(candy_history(candies))
    if len(counts) > _MAX_CHILDREN or max(counts) > _MAX_PILE:
        raise TooLarge(
            f"That ring is too big to draw: the limit is {_MAX_CHILDREN} children, "
            f"and {_MAX_PILE} candies in a pile."
        )
    return counts
