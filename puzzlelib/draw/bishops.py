"""Pictures for chapter 6: safe from bishops, and from queens."""

from collections.abc import Iterable

from matplotlib.figure import Figure

from puzzlelib import _checks
from puzzlelib._brief import brief
from puzzlelib._checks import Square
from puzzlelib.draw._board import Board
from puzzlelib.draw._picture import WIDTH, Picture
from puzzlelib.draw._pieces import (
    BISHOP,
    FALLING,
    QUEEN,
    RISING,
    Pieces,
    Position,
    attackers_picture,
    safe_picture,
    stroke,
)
from puzzlelib.draw._style import BLUE, INK, MUTED, PALE_BLUE, RED, RULE, WHITE, Mark, counted
from puzzlelib.draw._turned import DARK, LIGHT, TurnedBoard, chequer
from puzzlelib.errors import TooLarge

__all__ = [
    "attackers",
    "crossings",
    "diagonal_names",
    "queen_lines",
    "safe_from_queens",
    "safe_squares",
    "turned",
]

_MAX_SIDE = 16  # two boards side by side, with numbers or marks in their squares
_BISHOP = Mark("bishop", "♝")
_LEFT_OUT = Mark("bishop left out", "♗", ink=MUTED)
_CROSSING = Mark("crossing", "●", ink=BLUE)
_RING = Mark("crossing under a bishop", "○", ink=BLUE)
_MISS = Mark("no square there", "✕")


def safe_squares(n: int, bishops: Pieces) -> Figure:
    """The bishops, their lines of attack, and the squares that stay safe."""
    return safe_picture(Position(BISHOP, n, bishops))


def attackers(n: int, bishops: Pieces, blocking: bool = True) -> Figure:
    """How many bishops attack each empty square. Without `blocking`, they see through others."""
    return attackers_picture(Position(BISHOP, n, bishops), blocking)


def diagonal_names(n: int, square: Iterable[int]) -> Figure:
    """row + column and row - column on every square, with the two diagonals through `square`."""
    n = _small(n, ()).rows
    row, column = square = _checks.square("square", square, (n, n))
    finding = f"{square} has the sum {row + column} and the difference {row - column}"
    alt = f"Two boards of {n} × {n}, on which equal numbers run along the diagonals. {finding}."
    picture = Picture(finding, alt)
    top, half = picture.bottom, WIDTH / 2
    for left, sign, caption in [(0, 1, "row + column"), (half, -1, "row − column")]:
        board = Board(picture, n, n, left=left, top=top, width=half, height=296, caption=caption)
        names = {(r, c): r + sign * c for r in range(n) for c in range(n)}
        diagonal = [other for other in names if names[other] == names[square]]
        board.mark(diagonal, Mark("the same number", fill=PALE_BLUE))
        board.fill([square], BLUE)
        board.write({other: str(name) for other, name in names.items()})
        board.outline(diagonal, BLUE)
    picture.boards[0].accept_clicks()
    picture.key(
        [Mark("the chosen square", fill=BLUE), Mark("the same number", "□", PALE_BLUE, BLUE)]
    )
    return picture


def turned(n: int, bishops: Pieces, colour: str = "both") -> Figure:
    """The board beside itself turned by 45 degrees, with the bishops on squares of that `colour`.

    `colour` is "light", "dark" or "both". Every meeting of two attacked diagonals is marked.
    """
    colours = {"both": (0, 1), "light": (0,), "dark": (1,)}
    if not isinstance(colour, str) or colour not in colours:
        raise ValueError(f"colour must be 'light', 'dark' or 'both', but it is {brief(colour)}.")
    everyone = _small(n, bishops)
    n = everyone.rows
    shown = Position(BISHOP, n, [b for b in everyone.pieces if sum(b) % 2 in colours[colour]])
    sums, differences = {r + c for r, c in shown.pieces}, {r - c for r, c in shown.pieces}
    meetings = {(total, difference) for total in sums for difference in differences}
    crossed = {square for square, lines in shown.lines_through.items() if lines == 2}
    misses = meetings - {(r + c, r - c) for r, c in crossed}
    finding = f"{counted(len(meetings), 'pair')} of diagonals, {counted(len(crossed), 'crossing')}"
    finding += " on the board" if colour == "both" else f" on {colour} squares"
    detail = f"{counted(len(misses), 'pair')} with no square in common"
    alt = f"{everyone}, beside the same board turned by 45 degrees. {finding}. {detail}."
    picture = Picture(finding, alt, detail)
    real, aslant = _both_boards(picture, shown)
    shown.draw_lines(real)
    aslant.lines(sums, differences, RED)
    _mark_crossings(real, aslant, crossed, shown.pieces)
    aslant.write(misses, _MISS, 0.64 if colour == "both" else 0.9)  # one colour leaves more room
    left_out = everyone.pieces - shown.pieces
    real.mark(left_out, _LEFT_OUT, size=0.7)
    pieces = [_BISHOP, _LEFT_OUT] if left_out else [_BISHOP]
    picture.key([*pieces, Mark("attacked diagonal", "─", ink=RED), LIGHT, DARK])
    picture.key([_CROSSING, _RING, _MISS])
    return picture


def crossings(n: int, bishops: Pieces, total: int) -> Figure:
    """Which of the bishops' falling diagonals the rising diagonal row + column = `total` crosses.

    Below the boards are the sorted distances of the falling diagonals, one list for each colour.
    """
    position = _small(n, bishops)
    n, total = position.rows, _checks.whole("total", total)
    if total > 2 * n - 2:
        raise ValueError(f"total is {brief(total)}, but row + column is at most {2 * n - 2} here.")
    differences = {row - column for row, column in position.pieces}
    diagonal = [square for square in position.squares if sum(square) == total]
    crossed = {(row, column) for row, column in diagonal if row - column in differences}
    colour = ("light", "dark")[total % 2]
    finding = (
        f"Sum {total} is {colour} and has length {len(diagonal)}: "
        f"{counted(len(crossed), 'crossing')}"
    )
    picture = Picture(finding, f"{position}, and the same turned by 45 degrees. {finding}.")
    real, aslant = _both_boards(picture, position, size=280)
    position.draw_lines(real, only=FALLING)
    picture.polylines([stroke(real, RISING, diagonal)], BLUE, 2.5)
    aslant.lines([], differences, RED)
    aslant.chord(total, BLUE)
    _mark_crossings(real, aslant, crossed, position.pieces)
    for parity, name in enumerate(("light", "dark")):
        distances = sorted(abs(d) for d in differences if d % 2 == parity)
        _list_of_distances(picture, name, distances, len(diagonal) if name == colour else None)
    lines = [Mark("falling diagonal", "─", ink=RED), Mark(f"sum {total}", "┃", ink=BLUE)]
    picture.key([_BISHOP, *lines, LIGHT, DARK])
    picture.key([_CROSSING, _RING])
    return picture


def safe_from_queens(n: int, queens: Pieces) -> Figure:
    """The queens, their lines of attack, and the squares that stay safe."""
    return safe_picture(Position(QUEEN, n, queens))


def queen_lines(n: int, queens: Pieces) -> Figure:
    """How many attacked lines run through each square."""
    position = Position(QUEEN, n, queens)
    n, through = position.rows, position.lines_through
    crowded = sum(lines > 2 for square, lines in through.items() if square not in position.pieces)
    finding = f"Three or four lines meet on {counted(crowded, 'empty square')}"
    picture = Picture(finding, f"Heatmap of attacked lines per square. {position}. {finding}.")
    board = Board(picture, n, n, height=320, cell=40)
    values = [
        [None if (r, c) in position.pieces else through[r, c] for c in range(n)] for r in range(n)
    ]
    board.heat(values, "attacked lines through the square", highest=4)
    board.mark(position.pieces, QUEEN.mark, size=0.85)
    board.accept_clicks()
    picture.key([QUEEN.mark._replace(label="queen, on four lines")])
    return picture


def _small(n: int, bishops: Pieces) -> Position:
    if _checks.whole("n", n, least=1) > _MAX_SIDE:
        raise TooLarge(f"n is {brief(n)}, but this picture has room for a side of {_MAX_SIDE}.")
    return Position(BISHOP, n, bishops)


def _both_boards(
    picture: Picture, position: Position, size: float = 308
) -> tuple[Board, TurnedBoard]:
    n, top = position.rows, picture.bottom
    size = min(size, 120 + 40 * n)
    side = 0.8 * size
    real = Board(picture, n, n, top=top + 4 + (size - side) / 2, width=320, height=side, cell=side)
    chequer(real)
    real.mark(position.pieces, _BISHOP, size=0.9)
    real.accept_clicks()
    aslant = TurnedBoard(picture, n, 536 - size / 2, top + 40, size)
    aslant.write([(r + c, r - c) for r, c in position.pieces], _BISHOP, 0.78)
    return real, aslant


def _mark_crossings(
    real: Board, aslant: TurnedBoard, crossed: set[Square], bishops: set[Square]
) -> None:
    """A dot on each crossing, which grows into a ring where a bishop stands on it."""
    real.marked[_CROSSING.label] = crossed
    for squares, size, fill in [(crossed - bishops, 0.2, BLUE), (crossed & bishops, 0.5, WHITE)]:
        ordered = sorted(squares)
        turned_centres = [aslant.centre(r + c, r - c) for r, c in ordered]
        real.picture.discs(map(real.centre, ordered), size * real.cell, fill, BLUE, 1.5)
        real.picture.discs(turned_centres, size * aslant.cell, fill, BLUE, 1.5)


def _list_of_distances(
    picture: Picture, colour: str, distances: list[int], length: int | None
) -> None:
    """A row of boxes, with a cut after the distances that are less than `length`."""
    left, top, width = 150, picture.bottom + 6, 25
    ink = MUTED if length is None else INK
    name = f"{colour} distances"
    picture.write((left - 12, top + 11), name, 12.5, ink, align="right", bold=length is not None)
    below = sum(distance < (length or 0) for distance in distances)
    boxes = [(left + i * width, top, width, 22) for i in range(len(distances))]
    picture.boxes(boxes, [PALE_BLUE] * below + [WHITE] * (len(distances) - below), RULE)
    for i, distance in enumerate(distances):
        picture.write((left + (i + 0.5) * width, top + 11), str(distance), 12.5, ink)
    if length is not None:
        cut, end = left + below * width, left + len(distances) * width
        picture.polylines([[(cut, top - 2), (cut, top + 24)]], BLUE, 3)
        picture.write((end + 12, top + 11), f"{below} of these < {length}", 12.5, align="left")
    picture.grow(top + 22)
