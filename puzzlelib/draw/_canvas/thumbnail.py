"""A chapter's small scene on the start page."""

from collections.abc import Callable
from typing import NamedTuple

from puzzlelib.draw._canvas.board import Board
from puzzlelib.draw._canvas.picture import WIDTH, Picture, Point

TILE_WIDTH, TILE_HEIGHT = WIDTH / 4, 140


class Tile(NamedTuple):
    """The part of the start page's picture that one chapter may draw on."""

    picture: Picture
    middle: Point

    def board(self, side: int) -> Board:
        left, top = self.middle[0] - TILE_WIDTH / 2, self.middle[1] - TILE_HEIGHT / 2 - 4
        return Board(
            self.picture,
            side,
            side,
            left=left,
            top=top,
            width=TILE_WIDTH,
            height=TILE_HEIGHT,
            names=None,
        )


class Thumbnail(NamedTuple):
    """`contents.gallery` finds every one of these that a module of `draw` holds."""

    chapter: int
    name: str
    draw: Callable[[Tile], None]
