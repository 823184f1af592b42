"""Pictures for chapter 8: the tree of a game, and what alpha-beta prunes from it.

The value of a position at the foot of the tree is player 0's score minus player 1's.
"""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from statistics import fmean

from matplotlib.figure import Figure

from puzzlelib._shared import checks
from puzzlelib._shared.brief import brief
from puzzlelib.draw._canvas.picture import Picture, Point
from puzzlelib.draw._canvas.style import (
    BLUE,
    INK,
    MUTED,
    PALE_BLUE,
    PALE_ORANGE,
    RED,
    RULE,
    WHITE,
    Mark,
    counted,
)
from puzzlelib.draw._canvas.thumbnail import Thumbnail, Tile
from puzzlelib.errors import TooLarge
from puzzlelib.oware import Game
from puzzlelib.oware.game import checked_game

__all__ = ["ORDERS", "alpha_beta", "alpha_beta_steps", "minimax"]

ORDERS = ["by house", "best first", "worst first"]

_MAX_LEAVES, _MAX_DEPTH, _MAX_LEAD = 32, 6, 99
_TURNS = (
    Mark("player 0 takes the largest", "□", PALE_BLUE),
    Mark("player 1 the smallest", "○", PALE_ORANGE),
)
_HOUSE = Mark("house played", "2", ink=MUTED)


@dataclass(eq=False)
class _Node:
    house: int | None  # the move that leads here
    player: int
    level: int
    value: int  # by minimax
    children: list["_Node"]
    at: Point = (0, 0)

    def walk(self) -> Iterator["_Node"]:
        for child in self.children:
            yield from child.walk()
        yield self


@dataclass
class _Step:
    """Alpha-beta has finished with `node`, without looking at the children in `skipped`."""

    node: _Node
    text: str
    remark: str
    skipped: list[_Node]


def minimax(game: Game, depth: int) -> Figure:
    """Every way to play `depth` moves, with the values passed up and the best line marked."""
    root = _tree(game, depth, "by house")
    line = [root]
    while children := line[-1].children:
        line.append(next(child for child in children if child.value == line[-1].value))
    title = f"Looking {counted(depth, 'move')} ahead, house {line[1].house} is best"
    worth = ", ".join(
        f"house {child.house} is worth {_with_minus_sign(child.value)}" for child in root.children
    )
    remark = f"To player 0, {worth}."
    alt = f"A game tree of {len(list(root.walk()))} positions. {title}. {remark}"
    picture = Picture(title, alt, remark if len(root.children) <= 4 else "")
    texts = {node: _with_minus_sign(node.value) for node in root.walk()}
    _draw(picture, root, texts, set(), line)
    picture.key([*_TURNS, _HOUSE, Mark("best play", "━", ink=BLUE)])
    return picture


def alpha_beta_steps(game: Game, depth: int, order: str = "by house") -> int:
    """How many positions alpha-beta searches. Finishing each is a step of `alpha_beta`."""
    return len(_steps(_tree(game, depth, order)))


def alpha_beta(game: Game, depth: int, order: str = "by house", step: int | None = None) -> Figure:
    """The search after `step` steps, from 1, or at its end. `order` is one of `ORDERS`."""
    root = _tree(game, depth, order)
    steps, total = _steps(root), len(list(root.walk()))
    step = len(steps) if step is None else checks.whole("step", step, least=1)
    if step > len(steps):
        raise ValueError(f"step is {brief(step)}, but this search ends at step {len(steps)}.")
    steps = steps[:step]
    pruned = {node for done in steps for child in done.skipped for node in child.walk()}
    title = f"{step} of {total} positions searched, {len(pruned)} pruned"
    remark = steps[-1].remark
    picture = Picture(title, f"A game tree, moves tried {order}: {title}. {remark}", remark)
    line = [node for node in root.walk() if steps[-1].node in node.walk()]
    _draw(picture, root, {done.node: done.text for done in steps}, pruned, line)
    marks = Mark("being searched", "━", ink=BLUE), Mark("pruned", "✕", ink=RED)
    picture.key([*_TURNS, _HOUSE])
    picture.key([*marks, Mark("at most", "≤"), Mark("at least", "≥")])
    return picture


def _tree(game: Game, depth: int, order: str) -> _Node:
    depth = checks.whole("depth", depth, least=1)
    if checked_game(game).is_over:
        raise ValueError("The game is over, so it has no moves to draw.")
    if order not in ORDERS:
        raise ValueError(f"order must be one of {ORDERS}, but it is {brief(order)}.")
    leaves = 0

    def grow(game: Game, house: int | None, level: int) -> _Node:
        nonlocal leaves
        if level == depth or game.is_over:
            leaves, lead = leaves + 1, game.scores[0] - game.scores[1]
            if leaves > _MAX_LEAVES or abs(lead) > _MAX_LEAD:
                raise too_large
            return _Node(house, game.player, level, lead, [])
        children = [grow(game.play(move), move, level + 1) for move in game.legal_moves()]
        if order != "by house":
            falling = (order == "best first") == (game.player == 0)
            children.sort(key=lambda child: child.value, reverse=falling)
        value = (min if game.player else max)(child.value for child in children)
        return _Node(house, game.player, level, value, children)

    too_large = TooLarge(
        f"This tree is too big to draw: the limits are {_MAX_LEAVES} positions at its foot, "
        f"{_MAX_DEPTH} moves and a lead of {_MAX_LEAD}. Try a smaller depth or a smaller game."
    )
    if depth > _MAX_DEPTH:
        raise too_large
    return grow(game, None, 0)


def _steps(root: _Node) -> list[_Step]:
    steps: list[_Step] = []
    bounds: set[_Node] = set()

    def search(node: _Node, floor: float, ceiling: float) -> int:
        alpha, beta = floor, ceiling
        values: list[int] = []
        for child in node.children:
            values.append(search(child, alpha, beta))
            if node.player:
                beta = min(beta, values[-1])
            else:
                alpha = max(alpha, values[-1])
            if alpha >= beta:
                break
        value = (min if node.player else max)(values, default=node.value)
        skipped = node.children[len(values) :]
        # With part of its tree unseen, a value outside the window is only a bound.
        unseen = skipped or bounds.intersection(node.children)
        sign = "" if not unseen else "≤" if value <= floor else "≥" if value >= ceiling else ""
        if sign:
            bounds.add(node)
        text = sign + _with_minus_sign(value)
        if skipped:
            sure = _with_minus_sign(int(floor if node.player else ceiling))
            remark = (
                f"Player {node.player} can make this {text}, but player {1 - node.player} already "
                f"has {sure} elsewhere: skip {counted(len(skipped), 'move')}."
            )
        elif node is root:
            best = node.children[values.index(value)].house
            remark = f"The search is done: house {best} is best, with the value {text}."
        elif values:
            pick = "smallest" if node.player else "largest"
            remark = f"Player {node.player} takes the {pick} of the values below: {text}."
        else:
            remark = f"The search looks no further here. Player 0's lead is {text}."
        steps.append(_Step(node, text, remark, skipped))
        return value

    search(root, -math.inf, math.inf)
    return steps


def _draw(
    picture: Picture, root: _Node, texts: dict[_Node, str], pruned: set[_Node], line: list[_Node]
) -> None:
    nodes = list(root.walk())
    leaves = [node for node in nodes if not node.children]
    # A narrow picture has no room for the foot of the tree, so there the tree lies on its side.
    sideways, levels = picture.is_narrow, max(node.level for node in leaves)
    gap = 26 if sideways else min(90, (picture.width - 16) / len(leaves))
    rise = min(80, (picture.width - 44 if sideways else 300) / levels)
    first = picture.bottom + 20 if sideways else (picture.width - gap * (len(leaves) - 1)) / 2
    top = (picture.width - rise * levels) / 2 if sideways else picture.bottom + 20
    across: dict[_Node, float] = {}
    for node in nodes:  # children come before their parent
        if node.children:
            across[node] = fmean([across[node.children[0]], across[node.children[-1]]])
        else:
            across[node] = first + gap * leaves.index(node)
        down = top + rise * node.level
        node.at = (down, across[node]) if sideways else (across[node], down)
    radius = min(15, gap / 2 - 1)
    edges = [(node, child) for node in nodes for child in node.children]
    picture.polylines(
        [_edge(a, b, radius, sideways) for a, b in edges if b in pruned], RULE, 1, dashed=True
    )
    picture.polylines(
        [_edge(a, b, radius, sideways) for a, b in edges if b not in pruned], MUTED, 0.9
    )
    picture.polylines([_edge(a, b, radius, sideways) for a, b in edges if b in line], BLUE, 3)
    for parent, child in edges:
        x, y = child.at
        if parent in pruned:
            continue
        beside = (x - radius - 11, y - 7) if sideways else (x + 3, y - radius - 7)
        picture.write(beside, str(child.house), 9.5, MUTED, align="left")
        if child in pruned:
            picture.write(child.at, "✕", 1.3 * radius, RED, bold=True)
    for player, mark in enumerate(_TURNS):
        own = [node for node in nodes if node.player == player]
        for rim, group in [(RULE, pruned), (INK, set(own) - pruned)]:
            shown = [node for node in own if node in group]
            fills = [mark.fill if node in texts else WHITE for node in shown]
            if player:
                picture.discs([node.at for node in shown], radius, fills, rim)
            elif shown:
                corners = [(node.at[0] - radius, node.at[1] - radius) for node in shown]
                picture.boxes([(x, y, 2 * radius, 2 * radius) for x, y in corners], fills, rim)
    for node, text in texts.items():
        picture.write(node.at, text, 12, fit=max(2 * radius - 3, 6 * len(text)))
    picture.grow(max(node.at[1] for node in leaves) + radius + 4)


def _edge(parent: _Node, child: _Node, radius: float, sideways: bool) -> list[Point]:
    """A line that ends square to the child, to leave room beside it for the house's number."""
    (x, y), (to_x, to_y) = parent.at, child.at
    if sideways:
        return [(x + radius, y), (to_x - radius - 15, to_y), (to_x - radius, to_y)]
    return [(x, y + radius), (to_x, to_y - radius - 15), (to_x, to_y - radius)]


def _with_minus_sign(value: int) -> str:
    return str(value).replace("-", "−")


def _draw_thumbnail(tile: Tile) -> None:
    picture, middle = tile
    leaves = [3, 5, 2, 9]
    replies = [min(leaves[:2]), min(leaves[2:])]
    values = [max(replies), *replies, *leaves]
    offsets = [(0, -52), (-40, 0), (40, 0), (-60, 52), (-20, 52), (20, 52), (60, 52)]
    nodes = [(middle[0] + x, middle[1] + y) for x, y in offsets]
    picture.polylines([(nodes[(i - 1) // 2], nodes[i]) for i in range(1, 7)], MUTED, 1.5)
    picture.discs(nodes, 14, [PALE_BLUE, PALE_ORANGE, PALE_ORANGE, *[WHITE] * 4], MUTED)
    for node, value in zip(nodes, values):
        picture.write(node, str(value), 13)


_THUMBNAIL = Thumbnail(8, "Oware: a game", _draw_thumbnail)
