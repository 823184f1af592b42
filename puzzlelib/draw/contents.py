"""The picture that opens the book: a small scene from each chapter."""

import math
from itertools import product

from matplotlib.figure import Figure

from puzzlelib.draw._board import Board
from puzzlelib.draw._candy_ring import SEAT_MARKS
from puzzlelib.draw._pawn_board import BLOCKED
from puzzlelib.draw._picture import WIDTH, Picture, Point
from puzzlelib.draw._style import BLUE, MUTED, PALE_BLUE, PALE_ORANGE, PALE_RED, RED, WHITE, Mark
from puzzlelib.knight import knight_distances
from puzzlelib.paths import horse_squares, path_count_table

__all__ = ["gallery"]

_TILE, _SCENE = WIDTH / 4, 140
_NAMES = [
    *["The pawn's paths", "Pawn and horse", "Candy sharing", "Oware: one move"],
    *["Safe from rooks", "Safe from bishops", "Knight jumps", "Oware: a game"],
]


def gallery() -> Figure:
    """A small scene from each chapter."""
    picture = Picture("Eight puzzles", f"A small scene from each chapter: {'; '.join(_NAMES)}.")
    middles = [(_TILE * (i % 4 + 0.5), 132 + 178 * (i // 4)) for i in range(len(_NAMES))]
    for number, (name, (x, y)) in enumerate(zip(_NAMES, middles), start=1):
        picture.write((x, y - _SCENE / 2 - 13), f"{number}. {name}", 12.5, bold=True)

    def board(chapter: int, side: int) -> Board:
        x, y = middles[chapter - 1]
        left, top = x - _TILE / 2, y - _SCENE / 2 - 4
        return Board(
            picture, side, side, left=left, top=top, width=_TILE, height=_SCENE, names=None
        )

    board(1, 5).heat(path_count_table(4, 4), None, log=True)
    barred = board(2, 7)
    barred.mark(horse_squares(6, 6, (3, 2)) - {(3, 2)}, BLOCKED)
    barred.mark([(3, 2)], Mark("horse", "♞", RED, WHITE), size=0.95)
    barred.line([(0, 0), (0, 5), (6, 5), (6, 6)], BLUE)
    _ring(picture, middles[2], [0, 4, 0, 0, 0, 3, 0, 1, 0, 0])
    _houses(picture, middles[3], [[1, 2, 0, 3], [4, 0, 5, 1]])
    pieces = [(1, 1), (3, 4)]
    for chapter, glyph, lines in [(5, "♜", [(1, 0), (0, 1)]), (6, "♝", [(1, 1), (1, -1)])]:
        tries = product(product(range(6), range(6)), pieces, lines)
        attacked = {(r, c) for (r, c), (y, x), (a, b) in tries if a * (r - y) + b * (c - x) == 0}
        scene = board(chapter, 6)
        scene.mark(attacked - set(pieces), Mark("attacked", "×", PALE_RED, RED), size=0.6)
        scene.mark(pieces, Mark("piece", glyph, PALE_RED), size=0.95)
    board(7, 6).heat(knight_distances((2, 1), (6, 6), (0, 0)).tolist(), None)
    _tree(picture, middles[7], [3, 5, 2, 9])
    return picture


def _ring(picture: Picture, middle: Point, candies: list[int]) -> None:
    for seat, count in enumerate(candies):
        angle = 2 * math.pi * seat / len(candies)
        at = (middle[0] + 56 * math.sin(angle), middle[1] - 56 * math.cos(angle))
        picture.discs([at], 14, [SEAT_MARKS[min(count, 2)].fill], MUTED)
        picture.write(at, str(count), 13)


def _houses(picture: Picture, middle: Point, rows: list[list[int]]) -> None:
    x, y = middle
    picture.boxes([(x - 82, y - 44, 164, 88)], "#8a5a2b")
    for row, column in product(range(2), range(4)):
        at = (x + 39 * (column - 1.5), y + 41 * (row - 0.5))
        picture.discs([at], 17, PALE_ORANGE)
        picture.write(at, str(rows[row][column]), 14)
    picture.arrows(
        [((x - 50, y + 56), (x + 50, y + 56)), ((x + 50, y - 56), (x - 50, y - 56))], MUTED
    )


def _tree(picture: Picture, middle: Point, leaves: list[int]) -> None:
    replies = [min(leaves[:2]), min(leaves[2:])]
    values = [max(replies), *replies, *leaves]
    offsets = [(0, -52), (-40, 0), (40, 0), (-60, 52), (-20, 52), (20, 52), (60, 52)]
    nodes = [(middle[0] + x, middle[1] + y) for x, y in offsets]
    picture.polylines([(nodes[(i - 1) // 2], nodes[i]) for i in range(1, 7)], MUTED, 1.5)
    picture.discs(nodes, 14, [PALE_BLUE, PALE_ORANGE, PALE_ORANGE, *[WHITE] * 4], MUTED)
    for node, value in zip(nodes, values):
        picture.write(node, str(value), 13)
