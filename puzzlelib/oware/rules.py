"""The Abapa rules of a whole game. Nothing is checked here, so that the search can go fast."""

from typing import NamedTuple

from puzzlelib.oware.sowing import captures, sow

Board = tuple[int, ...]


class State(NamedTuple):
    board: Board
    scores: tuple[int, int]
    player: int
    moves: tuple[int, ...]  # the legal houses: none once the game is over
    seen: frozenset[tuple[Board, int]]  # each earlier (board, player) since the last capture


def advance(state: State, house: int) -> State:
    """The state after a legal move."""
    before, scores, player, _, seen = state
    board, last = sow(before, house)
    captured = captures(board, house, last)
    if captured:
        taken = sum(board[i] for i in captured)
        houses = len(board) // 2
        if taken < sum(board[:houses] if player else board[houses:]):  # else it is a grand slam
            for i in captured:
                board[i] = 0
            scores = (scores[0], scores[1] + taken) if player else (scores[0] + taken, scores[1])
            # Captured seeds never come back, so no earlier position can repeat.
            return arrive(tuple(board), scores, 1 - player, frozenset())
    return arrive(tuple(board), scores, 1 - player, seen | {(before, player)})


def arrive(
    board: Board, scores: tuple[int, int], player: int, seen: frozenset[tuple[Board, int]]
) -> State:
    """Find the legal moves in a position, or end the game there."""
    houses = len(board) // 2
    start, end = player * houses, (player + 1) * houses
    if any(board[:houses] if player else board[houses:]):
        moves = [house for house in range(start, end) if board[house]]
    else:  # the opponent has no seeds, and must be fed
        moves = [house for house in range(start, end) if house + board[house] >= end]
    # To have more than half the seeds is to lead by more than are left on the board.
    decided = abs(scores[0] - scores[1]) > sum(board)
    if decided or not moves or (board, player) in seen:
        scores = (scores[0] + sum(board[:houses]), scores[1] + sum(board[houses:]))
        return State((0,) * len(board), scores, player, (), frozenset())
    return State(board, scores, player, tuple(moves), seen)
