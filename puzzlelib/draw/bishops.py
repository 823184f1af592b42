"""Pictures for chapter 6: safe from bishops, and from queens."""

from collections.abc import Iterable
from itertools import product

from matplotlib.figure import Figure

from puzzlelib._shared import checks
from puzzlelib._shared.brief import brief
from puzzlelib._shared.checks import Square
from puzzlelib.draw._boards.pieces import (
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
from puzzlelib.draw._canvas.board import Board
from puzzlelib.draw._canvas.picture import NARROW_WIDTH, Picture, Point
from puzzlelib.draw._canvas.style import (
    BLUE,
    INK,
    MUTED,
    PALE_BLUE,
    RED,
    RULE,
    WHITE,
    Mark,
    counted,
)
from puzzlelib.draw._canvas.thumbnail import Thumbnail, Tile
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
_LIGHT = Mark("light", fill="#faf4e6")
_DARK = Mark("dark", fill="#d9c7a3")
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
    n = _small_position(n, ()).rows
    row, column = square = checks.square("square", square, (n, n))
    finding = f"{square} has the sum {row + column} and the difference {row - column}"
    alt = f"Two boards of {n} × {n}, on which equal numbers run along the diagonals. {finding}."
    picture = Picture(finding, alt)
    for (left, top), sign, caption in zip(
        picture.halves(), (1, -1), ("row + column", "row − column")
    ):
        board = Board(
            picture, n, n, left=left, top=top, width=NARROW_WIDTH, height=296, caption=caption
        )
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
    whole_position = _small_position(n, bishops)
    n = whole_position.rows
    shown = Position(BISHOP, n, [b for b in whole_position.pieces if sum(b) % 2 in colours[colour]])
    sums, differences = {r + c for r, c in shown.pieces}, {r - c for r, c in shown.pieces}
    meetings = {(total, difference) for total in sums for difference in differences}
    crossed = {square for square, lines in shown.lines_through.items() if lines == 2}
    misses = meetings - {(r + c, r - c) for r, c in crossed}
    finding = f"{counted(len(meetings), 'pair')} of diagonals, {counted(len(crossed), 'crossing')}"
    finding += " on the board" if colour == "both" else f" on {colour} squares"
    detail = f"{counted(len(misses), 'pair')} with no square in common"
    alt = f"{whole_position}, beside the same board turned by 45 degrees. {finding}. {detail}."
    picture = Picture(finding, alt, detail)
    upright, diamond = _both_boards(picture, shown)
    shown.draw_lines(upright)
    diamond.lines(sums, differences, RED)
    _mark_crossings(upright, diamond, crossed, shown.pieces)
    diamond.write(misses, _MISS, 0.64 if colour == "both" else 0.9)  # one colour leaves more room
    left_out = whole_position.pieces - shown.pieces
    upright.mark(left_out, _LEFT_OUT, size=0.7)
    pieces = [_BISHOP, _LEFT_OUT] if left_out else [_BISHOP]
    picture.key([*pieces, Mark("attacked diagonal", "─", ink=RED), _LIGHT, _DARK])
    picture.key([_CROSSING, _RING, _MISS])
    return picture


def crossings(n: int, bishops: Pieces, total: int) -> Figure:
    """Which of the bishops' falling diagonals the rising diagonal row + column = `total` crosses.

    Below the boards are the sorted distances of the falling diagonals, one list for each colour.
    """
    position = _small_position(n, bishops)
    n, total = position.rows, checks.whole("total", total)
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
    upright, diamond = _both_boards(picture, position, size=280)
    position.draw_lines(upright, only=FALLING)
    picture.polylines([stroke(upright, RISING, diagonal)], BLUE, 2.5)
    diamond.lines([], differences, RED)
    diamond.chord(total, BLUE)
    _mark_crossings(upright, diamond, crossed, position.pieces)
    for parity, name in enumerate(("light", "dark")):
        distances = sorted(abs(d) for d in differences if d % 2 == parity)
        _list_of_distances(picture, name, distances, len(diagonal) if name == colour else None)
    lines = [Mark("falling diagonal", "─", ink=RED), Mark(f"sum {total}", "┃", ink=BLUE)]
    picture.key([_BISHOP, *lines, _LIGHT, _DARK])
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


def _chequer(board: Board) -> None:
    """Colour a board as for chess, with (0, 0) light."""
    squares = list(product(range(board.grid.rows), range(board.grid.columns)))
    for parity, mark in enumerate((_LIGHT, _DARK)):
        board.mark([square for square in squares if sum(square) % 2 == parity], mark)


class _TurnedBoard:
    """A chessboard turned anticlockwise by 45 degrees, so that its diagonals run across and down.

    It is a diamond in a box `size` pixels wide. A place on it is (row + column, row - column).
    """

    def __init__(self, picture: Picture, n: int, left: float, top: float, size: float) -> None:
        self.picture, self.n, self.left, self.top, self.size = picture, n, left, top, size
        self.unit = size / (2 * n)  # from one diagonal to the next
        self.cell = self.unit * 2**0.5
        places = [(row + column, row - column) for row, column in product(range(n), repeat=2)]
        corners = [(-1, 0), (0, -1), (1, 0), (0, 1)]
        diamonds = [[self.centre(s + x, d + y) for x, y in corners] for s, d in places]
        picture.polygons(diamonds, [(_LIGHT, _DARK)[s % 2].fill for s, _ in places])
        rim = [self.centre(n - 1 + n * x, n * y) for x, y in corners]
        picture.polygons([rim], "none", RULE)
        self._draw_coordinates()
        picture.grow(top + size + 2)

    def centre(self, total: float, difference: float) -> Point:
        return self.left + (total + 1) * self.unit, self.top + (difference + self.n) * self.unit

    def lines(self, sums: Iterable[int], differences: Iterable[int], colour: str) -> None:
        """Draw those diagonals right across the box, past the edges of the board."""
        n = self.n
        down = [[self.centre(s, -n), self.centre(s, n)] for s in sorted(sums)]
        across = [[self.centre(-1, d), self.centre(2 * n - 1, d)] for d in sorted(differences)]
        self.picture.polylines(down + across, colour, min(1.3, self.cell / 14))

    def chord(self, total: int, colour: str) -> None:
        """Draw one rising diagonal, only as far as it is on the board."""
        length = self.n - abs(total - (self.n - 1))
        ends = [self.centre(total, -length), self.centre(total, length)]
        self.picture.polylines([ends], colour, 2.5)

    def write(self, places: Iterable[tuple[int, int]], mark: Mark, size: float) -> None:
        for place in sorted(places):
            self.picture.write(self.centre(*place), mark.glyph, size * self.cell, mark.ink)

    def _draw_coordinates(self) -> None:
        n, write = self.n, self.picture.write
        stride = next(stride for stride in (1, 2, 5) if stride * self.unit >= 18)
        for total in range(0, 2 * n - 1, stride):
            write((self.centre(total, 0)[0], self.top - 9), str(total), 10.5, MUTED)
        for difference in range(-((n - 1) // stride) * stride, n, stride):
            at = (self.left - 5, self.centre(0, difference)[1])
            write(at, str(difference), 10.5, MUTED, align="right")
        middle_x, middle_y = self.centre(n - 1, 0)
        write((middle_x, self.top - 25), "sum: row + column", 11.5, MUTED)
        write((self.left - 34, middle_y), "difference: row − column", 11.5, MUTED, upright=False)


def _small_position(n: int, bishops: Pieces) -> Position:
    if checks.whole("n", n, least=1) > _MAX_SIDE:
        raise TooLarge(f"n is {brief(n)}, but this picture has room for a side of {_MAX_SIDE}.")
    return Position(BISHOP, n, bishops)


def _both_boards(
    picture: Picture, position: Position, size: float = 308
) -> tuple[Board, _TurnedBoard]:
    n, halves = position.rows, picture.halves()
    _, top = next(halves)
    size = min(size, 120 + 40 * n)
    side = 0.8 * size
    top += 0 if picture.is_narrow else 4 + (size - side) / 2  # level with the diamond's middle
    upright = Board(picture, n, n, top=top, width=320, height=side, cell=side)
    _chequer(upright)
    upright.mark(position.pieces, _BISHOP, size=0.9)
    upright.accept_clicks()
    left, top = next(halves)
    diamond = _TurnedBoard(picture, n, left + 198 - size / 2, top + 40, size)
    diamond.write([(r + c, r - c) for r, c in position.pieces], _BISHOP, 0.78)
    return upright, diamond


def _mark_crossings(
    upright: Board, diamond: _TurnedBoard, crossed: set[Square], bishops: set[Square]
) -> None:
    """A dot on each crossing, which grows into a ring where a bishop stands on it."""
    for squares, size, fill in [(crossed - bishops, 0.2, BLUE), (crossed & bishops, 0.5, WHITE)]:
        ordered = sorted(squares)
        turned_centres = [diamond.centre(r + c, r - c) for r, c in ordered]
        upright.picture.discs(map(upright.centre, ordered), size * upright.cell, fill, BLUE, 1.5)
        upright.picture.discs(turned_centres, size * diamond.cell, fill, BLUE, 1.5)


def _list_of_distances(
    picture: Picture, colour: str, distances: list[int], length: int | None
) -> None:
    """A row of boxes, with a cut after the distances that are less than `length`."""
    left, top = 122 if picture.is_narrow else 150, picture.bottom + 6
    width = min(25, (picture.width - left - 6) / max(1, len(distances)))
    ink = MUTED if length is None else INK
    name = f"{colour} distances"
    picture.write((left - 12, top + 11), name, 12.5, ink, align="right", bold=length is not None)
    below = sum(distance < (length or 0) for distance in distances)
    boxes = [(left + i * width, top, width, 22) for i in range(len(distances))]
    picture.boxes(boxes, [PALE_BLUE] * below + [WHITE] * (len(distances) - below), RULE)
    for i, distance in enumerate(distances):
        picture.write((left + (i + 0.5) * width, top + 11), str(distance), 12.5, ink, fit=width - 2)
    if length is not None:
        cut, end = left + below * width, left + len(distances) * width
        picture.polylines([[(cut, top - 2), (cut, top + 24)]], BLUE, 3)
        if picture.is_narrow:
            end, top = left - 12, top + 24
        picture.write((end + 12, top + 11), f"{below} of these < {length}", 12.5, align="left")
    picture.grow(top + 22)


def _draw_thumbnail(tile: Tile) -> None:
    Position(BISHOP, 6, [(1, 1), (3, 4)]).paint(tile.board(6))


_THUMBNAIL = Thumbnail(6, "Safe from bishops", _draw_thumbnail)
