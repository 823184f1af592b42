"""The Abapa rules of a whole game. Nothing is checked here, so that the search can go fast."""

from enum import Enum, auto
from typing import NamedTuple

from puzzlelib.oware.sowing import captures, sow

Board = tuple[int, ...]
Seen = frozenset[tuple[Board, int]]


class State(NamedTuple):
    board: Board
    scores: tuple[int, int]
    player: int
    moves: tuple[int, ...]  # the legal houses: none once the game is over
    seen: Seen  # each earlier (board, player) since the last capture


class Ending(Enum):
    DECIDED = auto()  # a player has more than half the seeds
    NO_MOVE = auto()
    REPETITION = auto()


class Move(NamedTuple):
    """What a move did."""

    after: State
    board: Board  # as the move left it, before any ending cleared it
    last: int  # the house that got the last seed
    captured: list[int]  # houses
    won: int  # the seeds that were in them
    grand_slam: bool
    ending: Ending | None


def advance(state: State, house: int) -> State:
    """The state after a legal move."""
    return make_move(state, house).after


def make_move(state: State, house: int) -> Move:
    before, scores, player, _, seen = state
    sown, last = sow(before, house)
    captured, won, grand_slam = captures(sown, house, last), 0, False
    if captured:
        houses = len(sown) // 2
        won = sum(sown[i] for i in captured)
        if won == sum(sown[:houses] if player else sown[houses:]):
            captured, won, grand_slam = [], 0, True
    if won:
        for i in captured:
            sown[i] = 0
        scores = (scores[0], scores[1] + won) if player else (scores[0] + won, scores[1])
        seen = frozenset()  # captured seeds never come back, so no earlier position can repeat
    else:
        seen |= {(before, player)}
    board = tuple(sown)
    after, ending = _moves_or_ending(board, scores, 1 - player, seen)
    return Move(after, board, last, captured, won, grand_slam, ending)


def arrive(board: Board, scores: tuple[int, int], player: int, seen: Seen) -> State:
    """Find the legal moves in a position, or end the game there."""
    return _moves_or_ending(board, scores, player, seen)[0]


def _moves_or_ending(
    board: Board, scores: tuple[int, int], player: int, seen: Seen
) -> tuple[State, Ending | None]:
    houses = len(board) // 2
    start, end = player * houses, (player + 1) * houses
    if any(board[:houses] if player else board[houses:]):
        moves = [house for house in range(start, end) if board[house]]
    else:  # the opponent has no seeds, and must be fed
        moves = [house for house in range(start, end) if house + board[house] >= end]
    # To have more than half the seeds is to lead by more than are left on the board.
    if abs(scores[0] - scores[1]) > sum(board):
        ending = Ending.DECIDED
    elif not moves:
        ending = Ending.NO_MOVE
    elif (board, player) in seen:
        ending = Ending.REPETITION
    else:
        return State(board, scores, player, tuple(moves), seen), None
    scores = (scores[0] + sum(board[:houses]), scores[1] + sum(board[houses:]))
    return State((0,) * len(board), scores, player, (), frozenset()), ending
