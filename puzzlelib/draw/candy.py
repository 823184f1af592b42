"""Pictures for chapter 3: candy sharing."""

import math
from collections import Counter
from collections.abc import Iterable
from itertools import islice
from typing import Any

import numpy as np
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator

from puzzlelib._shared import checks
from puzzlelib._shared.brief import brief
from puzzlelib.candy import candy_cycle, candy_history, candy_settles
from puzzlelib.draw._canvas.board import Board
from puzzlelib.draw._canvas.picture import Picture, Point
from puzzlelib.draw._canvas.style import (
    BLUE,
    EMPTY,
    INK,
    MUTED,
    ORANGE,
    PALE_BLUE,
    PINK,
    RED,
    RULE,
    WHITE,
    Mark,
    counted,
)
from puzzlelib.draw._canvas.thumbnail import Thumbnail, Tile
from puzzlelib.errors import TooLarge

__all__ = ["bit_round", "evolution", "last_round", "ring", "weights"]

_MAX_CHILDREN = 120
_MAX_PILE = 999
_MAX_CELLS = 42_000
_SHADES = ["#f7f9fb", PALE_BLUE, ORANGE, "#b04a00", "#3d1a00"]  # darker means more
_SEAT_MARKS = [
    Mark("has none", "0", WHITE),
    Mark("keeps one", "1", PALE_BLUE),
    Mark("will pass", "2", ORANGE),
    Mark("one candy's way", "→", ink=RED),
]
_MOST_DRAWN = 4  # candies beside a child; the number tells the rest


def last_round(candies: Iterable[int]) -> int:
    """The round at which the ring settles, or else first repeats: the end for a round slider."""
    counts = _drawable(candies)
    start, period = candy_cycle(counts)
    return start if candy_settles(counts) else start + period


def ring(candies: Iterable[int], rounds: int = 0) -> Figure:
    """The ring after some rounds, with an arrow for each candy that the next bell will move."""
    counts, rounds = _drawable(candies), checks.whole("rounds", rounds)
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
    _draw_ring(picture, now)
    picture.key(_SEAT_MARKS)
    return picture


def evolution(candies: Iterable[int]) -> Figure:
    """Every round at once: a heatmap of children by rounds, and below it two lines over time."""
    counts = _drawable(candies)
    start, period = candy_cycle(counts)
    settles = candy_settles(counts)
    last = start if settles else start + 2 * period - 1
    history = _history(counts, min(last + 1, _MAX_CELLS // len(counts)))
    title = f"Settled after {counted(start, 'round')}"
    children = counted(len(counts), "child", "children")
    subtitle = f"{counted(sum(counts), 'candy', 'candies')} for {children}"
    if not settles:
        title = f"Never settles: from round {start} on it repeats every {counted(period, 'round')}"
    if len(history) <= last:
        subtitle += f"; the first {len(history)} rounds are shown"
    alt = f"Heatmap and line chart of the ring {brief(counts, 40)}, round by round. {title}."
    picture = Picture(title, alt, subtitle)
    place: dict[str, Any] = {"width": picture.width - 8, "height": 200, "cell": 26}
    board = Board(picture, *history.T.shape, stretch=None, names=("seat", "round"), **place)
    board.paint(_SHADES, np.minimum(history.T, 4))
    board.tell_values(history.T)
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
    _plot_lines(picture, history, (left, picture.bottom + 12, board.right - left, 84))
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
    width = min(picture.width - 12, 60 + 46 * (heaviest + 1))
    left = (picture.width + 12 - width) / 2
    board = Board(
        picture,
        2,
        heaviest + 1,
        left=left,
        width=width,
        cell=34,
        stretch=None,
        names=("", "weight"),
    )
    for row, (tally, name, colour) in enumerate(zip(tallies, ["settle", "never"], [BLUE, ORANGE])):
        board.fill([(row, weight) for weight in tally], colour)
        picture.write((board.grid.left - 8, board.centre((row, 0))[1]), name, 13, align="right")
    board.write({(r, w): str(count) for r in (0, 1) for w, count in tallies[r].items()})
    board.tell_values([[tally[weight] for weight in range(heaviest + 1)] for tally in tallies])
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
    board = Board(
        picture, 8, len(counts), left=110, width=picture.width - 110, cell=30, names=("", "seat")
    )
    for r, (name, row) in enumerate(rows.items()):
        board.fill([(r, c) for c, bit in enumerate(row) if bit], BLUE if 2 <= r <= 4 else PALE_BLUE)
        at = (board.grid.left - 8, board.centre((r, 0))[1])
        picture.write(at, name, 12, INK, align="right", bold=r in (0, 5))
    board.fill([(r, c) for r in (0, 5) for c in range(len(counts))], WHITE)
    board.write(
        {(r, c): str(bit) for r, row in enumerate(rows.values()) for c, bit in enumerate(row)}
    )
    return picture


def _draw_ring(picture: Picture, ring: list[int]) -> None:
    """Children round a table, seat 0 at the top, with their candies and the passes to come."""
    n, table = len(ring), 106 if picture.is_narrow else 140  # the table's radius
    spacing = 2 * math.pi * table / n
    size = min(20, 0.45 * spacing)
    outside = table + size + 8
    middle = (picture.width / 2, picture.bottom + table + 68)
    picture.grow(middle[1] + table + 64)

    def at(seat: float, radius: float) -> Point:
        angle = 2 * math.pi * seat / n
        return middle[0] + radius * math.sin(angle), middle[1] - radius * math.cos(angle)

    picture.discs([middle], table, EMPTY)
    fills = [_SEAT_MARKS[min(count, 2)].fill for count in ring]
    picture.discs([at(seat, table) for seat in range(n)], size, fills, MUTED, min(1, size / 8))
    picture.write((middle[0], middle[1] - 10), counted(n, "child", "children"), 13)
    picture.write((middle[0], middle[1] + 10), counted(sum(ring), "candy", "candies"), 13)
    for seat in range(0, n, 1 if n <= 30 else 5 if n <= 60 else 10):
        if n <= 30 or n - seat >= n / 30:
            picture.write(at(seat, table - size - 24), str(seat), 10, MUTED)

    if size >= 10:
        for seat, count in enumerate(ring):
            picture.write(at(seat, table), str(count), min(16, 1.1 * size), fit=1.7 * size)
        sweets = [(s, k) for s, count in enumerate(ring) for k in range(min(count, _MOST_DRAWN))]
        picture.discs([at(s, outside + 9 + 8 * k) for s, k in sweets], 3.6, PINK, MUTED, 0.5)
    else:  # too crowded for a number on everyone, so only piles get one, where there is room
        written: list[Point] = []
        for seat in sorted(range(n), key=lambda seat: -ring[seat]):
            place = at(seat, outside + 24)
            if ring[seat] >= 2 and all(math.dist(place, other) > 30 for other in written):
                picture.write(place, str(ring[seat]), 13, bold=True)
                written.append(place)

    # Clockwise passes run outside the seats and the others inside, so that they never cross.
    arcs = [
        [at(seat + way * part, radius) for part in np.linspace(0.08, 0.86, 2 + int(spacing / 12))]
        for seat, count in enumerate(ring)
        if count >= 2
        for way, radius in [(1, outside), (-1, table - size - 8)]
    ]
    width = min(2, max(0.8, spacing / 18))
    picture.polylines([arc[:-1] for arc in arcs], RED, width)
    picture.arrows([(arc[-2], arc[-1]) for arc in arcs], RED, width)


def _history(counts: list[int], rounds: int) -> Any:
    """A row for each round. `candy_history` gives the same, but too slowly for a slider."""
    history, seats = np.empty((rounds, len(counts)), int), np.arange(len(counts))
    history[0], before, after = counts, seats - 1, (seats + 1) % len(counts)
    for now, following in zip(history, history[1:]):
        passes = np.minimum(now >> 1, 1)
        following[:] = now - 2 * passes + passes[before] + passes[after]
    return history


def _plot_lines(picture: Picture, history: Any, box: tuple[float, float, float, float]) -> None:
    """Drawn by hand, as laying out matplotlib's axes would take longer than all the rest."""
    left, top, width, height = box
    tallest, passing = history.max(axis=1), (history >= 2).sum(axis=1)
    highest = max(1, tallest.max(), passing.max())
    xs = left + (np.arange(len(history)) + 0.5) * width / len(history)

    def y_of(count: Any) -> Any:
        return top + height - count * height / highest

    for count in _ticks(highest, 4):
        picture.polylines([[(left, y_of(count)), (left + width, y_of(count))]], RULE, 0.6)
        picture.write((left - 6, y_of(count)), str(count), 11, MUTED, align="right")
    for number in _ticks(len(history) - 1, 5):
        picture.write((xs[number], top + height + 12), str(number), 11, MUTED)
    picture.write((left + width / 2, top + height + 29), "round", 11.5, MUTED)
    picture.write((left - 36, top + height / 2), "count", 11.5, MUTED, upright=False)
    picture.polylines([np.column_stack([xs, y_of(tallest)])], RED, 1.5, dashed=True)
    picture.polylines([np.column_stack([xs, y_of(passing)])], BLUE, 1.5)
    if len(history) <= 40:
        picture.boxes([(x - 2.5, y - 2.5, 5, 5) for x, y in zip(xs, y_of(tallest))], RED)
        picture.discs(zip(xs, y_of(passing)), 2.5, BLUE)
    picture.grow(top + height + 34)
    picture.key([Mark("tallest pile", "┅", ink=RED), Mark("children passing", "━", ink=BLUE)])


def _ticks(highest: int, about: int) -> list[int]:
    ticks = MaxNLocator(about, integer=True, steps=[1, 2, 5, 10]).tick_values(0, max(1, highest))
    return [int(tick) for tick in ticks if 0 <= tick <= highest]


def _drawable(candies: Iterable[int]) -> list[int]:
    counts = next(candy_history(candies))
    if len(counts) > _MAX_CHILDREN:
        raise TooLarge(f"That ring is too big to draw: the limit is {_MAX_CHILDREN} children.")
    if max(counts) > _MAX_PILE:
        raise TooLarge(f"That pile is too big to draw: the limit is {_MAX_PILE} candies.")
    return counts


def _draw_thumbnail(tile: Tile) -> None:
    picture, middle = tile
    candies = [0, 4, 0, 0, 0, 3, 0, 1, 0, 0]
    for seat, count in enumerate(candies):
        angle = 2 * math.pi * seat / len(candies)
        at = (middle[0] + 56 * math.sin(angle), middle[1] - 56 * math.cos(angle))
        picture.discs([at], 14, [_SEAT_MARKS[min(count, 2)].fill], MUTED)
        picture.write(at, str(count), 13)


_THUMBNAIL = Thumbnail(3, "Candy sharing", _draw_thumbnail)
