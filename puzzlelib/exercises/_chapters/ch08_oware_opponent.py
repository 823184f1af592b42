"""Exercises for chapter 8: an opponent for Oware."""

import random
from collections.abc import Callable, Iterator
from functools import cache
from itertools import product
from typing import Any

from matplotlib.figure import Figure

from puzzlelib.draw import oware_opponent
from puzzlelib.draw.oware import position as draw_board
from puzzlelib.exercises._checker.exercise import Exercise
from puzzlelib.exercises._checker.judge import Doubling
from puzzlelib.oware import Game

_Position = tuple[list[int], list[int], int]  # board, scores and the player to move

# One move wins by force: at once in the first nine, within three moves in the next, then five.
# No other move can force a win within eleven, so looking further ahead does no harm.
_ENDINGS: list[_Position] = [
    ([1, 2, 0, 1, 2, 0, 0, 0, 0, 2, 1, 2], [17, 20], 1),
    ([2, 0, 1, 0, 0, 4, 0, 0, 2, 1, 0, 1], [20, 17], 0),
    ([0, 0, 1, 1, 0, 2, 2, 2, 2, 1, 0, 1], [20, 16], 0),
    ([0, 0, 1, 0, 1, 2, 1, 1, 0, 0, 1, 1], [21, 19], 0),
    ([1, 2, 1, 2, 0, 0, 1, 0, 0, 5, 0, 1], [15, 20], 1),
    ([1, 1, 4, 0, 0, 0, 0, 0, 1, 1, 3, 0], [16, 21], 1),
    ([2, 1, 4, 1, 1, 0, 2, 2, 4, 1, 4, 0], [24, 2], 0),  # a large lead is not yet a win
    ([4, 2, 4, 2, 1, 1, 0, 0, 2, 0, 1, 2], [6, 23], 1),
    ([0, 0, 0, 2, 0, 1, 2, 6, 3, 1, 8, 3], [22, 0], 0),
    ([0, 0, 1, 1, 2, 2, 3, 0, 0, 0, 0, 0], [21, 18], 0),
    ([1, 1, 2, 2, 1, 0, 0, 0, 0, 0, 0, 2], [17, 22], 0),
    ([4, 0, 0, 0, 0, 0, 1, 0, 0, 1, 4, 3], [16, 19], 1),
    ([0, 4, 0, 0, 0, 0, 2, 2, 0, 0, 1, 4], [15, 20], 1),
    ([1, 3, 1, 0, 1, 0, 0, 0, 0, 0, 0, 3], [18, 21], 0),
    ([1, 0, 1, 0, 1, 5, 0, 0, 3, 0, 0, 0], [20, 17], 0),
    ([1, 1, 2, 0, 2, 1, 1, 0, 0, 0, 0, 0], [22, 18], 0),
    ([0, 0, 1, 2, 3, 0, 2, 0, 0, 0, 0, 0], [20, 20], 0),
    ([1, 4, 0, 0, 0, 0, 2, 1, 0, 0, 1, 4], [16, 19], 1),
    ([2, 0, 0, 0, 0, 1, 1, 0, 1, 5, 0, 1], [16, 21], 1),
    ([1, 1, 0, 0, 1, 1, 0, 1, 0, 4, 2, 2], [16, 19], 1),
    ([1, 0, 0, 0, 0, 0, 0, 1, 3, 0, 2, 0], [20, 21], 1),
]


def legal_houses(board: list[int], player: int) -> list[int]:
    half = len(board) // 2
    start, end = player * half, (player + 1) * half
    houses = [house for house in range(start, end) if board[house] > 0]
    if sum(board[start:end]) == sum(board):  # the opponent has no seeds
        houses = [house for house in houses if house + board[house] >= end]
    return houses


def safe_houses(board: list[int], scores: list[int], player: int) -> list[int]:
    from puzzlelib.oware import Game

    game, opponent = Game.from_position(board, scores, player), 1 - player
    safe = []
    for house in game.legal_moves():
        after = game.play(house)
        futures = [after] + [after.play(reply) for reply in after.legal_moves()]
        if all(future.scores[opponent] == scores[opponent] for future in futures):
            safe.append(house)
    return safe


def my_negamax(board: list[int], scores: list[int], player: int, depth: int) -> int:
    def value(game: Game, depth: int) -> int:
        if depth == 0 or game.is_over:
            return game.scores[0] - game.scores[1]
        return max(-value(game.play(house), depth - 1) for house in game.legal_moves())

    return value(Game.from_position(board, scores, player), depth)


def mended_negamax(board: list[int], scores: list[int], player: int, depth: int) -> int:
    from puzzlelib.oware import Game

    def value(game: Game, depth: int) -> int:
        if depth == 0 or game.is_over:
            return game.scores[game.player] - game.scores[1 - game.player]
        return max(-value(game.play(house), depth - 1) for house in game.legal_moves())

    return value(Game.from_position(board, scores, player), depth)


def lead_after_best_play(board: list[int], scores: list[int], player: int, depth: int) -> int:
    from puzzlelib.oware import Game

    def value(game: Game, depth: int) -> int:
        if depth == 0 or game.is_over:
            return game.scores[0] - game.scores[1]
        values = [value(game.play(house), depth - 1) for house in game.legal_moves()]
        return max(values) if game.player == 0 else min(values)

    return value(Game.from_position(board, scores, player), depth)


def can_force(board: list[int], scores: list[int], player: int, depth: int, target: int) -> bool:
    from puzzlelib.oware import Game

    def sure(game: Game, depth: int) -> bool:
        if depth == 0 or game.is_over:
            return game.scores[player] - game.scores[1 - player] >= target
        # Round brackets make each answer only when it is asked for, so any and all stop early.
        answers = (sure(game.play(house), depth - 1) for house in game.legal_moves())
        return any(answers) if game.player == player else all(answers)

    return sure(Game.from_position(board, scores, player), depth)


def careful_player(board: list[int], scores: list[int], player: int) -> int:
    from math import inf

    from puzzlelib.oware import Game

    def judge(game: Game) -> int:
        """How good the game looks for the player to move."""
        lead = game.scores[game.player] - game.scores[1 - game.player]
        if game.is_over:
            return 1000 * lead  # a sure result outweighs any guess
        half = len(game.board) // 2
        rows = game.board[:half], game.board[half:]
        mine, theirs = rows[game.player], rows[1 - game.player]
        return 20 * lead + sum(mine) - sum(theirs) - 5 * (mine.count(0) - theirs.count(0))

    def value(game: Game, depth: int, alpha: float, beta: float) -> float:
        if depth == 0 or game.is_over:
            return judge(game)
        for house in game.legal_moves():
            alpha = max(alpha, -value(game.play(house), depth - 1, -beta, -alpha))
            if alpha >= beta:
                break
        return alpha

    game = Game.from_position(board, scores, player)
    return min(game.legal_moves(), key=lambda house: value(game.play(house), 4, -inf, inf))


@cache
def _positions() -> list[_Position]:
    """Unfinished positions from random games, on boards from small to full size."""
    rng = random.Random(8)
    found: list[_Position] = []
    for houses, seeds, games, stride in [(2, 2, 4, 1), (3, 2, 4, 2), (3, 3, 2, 3), (6, 4, 2, 7)]:
        for _ in range(games):
            game, moves = Game(houses, seeds), 0
            while not game.is_over:
                position = list(game.board), list(game.scores), game.player
                if moves % stride == 0 and position not in found:
                    found.append(position)
                legal = game.legal_moves()
                game, moves = game.play(legal[rng.randrange(len(legal))]), moves + 1
    return sorted(found, key=lambda position: (len(position[0]), sum(position[0])))


def _tiny_positions() -> list[_Position]:
    """With two houses a row and nothing won yet, a search is small enough to follow by hand."""
    boards = [board for board in sorted(product(range(3), repeat=4), key=sum) if sum(board) <= 4]
    found = [(list(board), [0, 0], player) for board in boards for player in (0, 1)]
    return [position for position in found if _is_unfinished(*position)]


def _is_unfinished(board: list[int], scores: list[int], player: int, *_: int) -> bool:
    is_position = len(board) >= 4 and len(board) % 2 == 0 and len(scores) == 2
    return is_position and not Game.from_position(board, scores, player).is_over


def _boards() -> list[tuple[list[int], int]]:
    boards = [list(board) for board in sorted(product(range(3), repeat=4), key=sum)]
    boards += [
        [4, 0, 0, 0],
        [0, 0, 0, 3],
        [4] * 12,
        [5, 5, 0, 2, 2, 1] + [0] * 6,
        [0] * 6 + [13, 4, 4, 0, 1, 1],
    ]
    return [(board, player) for board in boards for player in (0, 1)]


def _searches() -> Iterator[tuple[list[int], list[int], int, int]]:
    for depth in range(3):
        for position in _tiny_positions():
            yield *position, depth
    for depth in range(5):
        for position in _positions()[depth :: 3 if depth < 4 else 6]:
            yield *position, depth


def _targets() -> Iterator[tuple[list[int], list[int], int, int, int]]:
    for search in list(_searches())[::2]:
        value = mended_negamax(*search)
        yield from [(*search, value), (*search, value + 1)]


def _deep_targets() -> Iterator[tuple[str, tuple[Any, ...]]]:
    board = [11, 0, 10, 1, 0, 4, 1, 7, 2, 1, 1, 2]
    for depth, target in [(6, 0), (10, 10), (14, -20)]:
        yield f"depth {depth}", (board, [6, 2], 1, depth, target)


def _tests_of_a_player() -> list[_Position]:
    hungry: list[_Position] = [
        ([1, 1, 0, 2, 0, 1, 0, 0, 0, 0, 0, 0], [21, 22], 0),
        ([0, 0, 0, 0, 0, 0, 2, 0, 1, 3, 1, 0], [21, 20], 1),
    ]
    return [([4] * 12, [0, 0], 0), ([4] * 12, [0, 0], 1), *hungry, *_ENDINGS]


def _can_force_win(game: Game, player: int, depth: int) -> bool:
    """Whether `player` can make sure of having won within `depth` moves."""
    if game.is_over or depth == 0:
        return game.is_over and game.scores[player] > game.scores[1 - player]
    answers = (_can_force_win(game.play(house), player, depth - 1) for house in game.legal_moves())
    return any(answers) if game.player == player else all(answers)


def _is_fair_test(board: list[int], scores: list[int], player: int) -> bool:
    """As with the endings above, a player who looks further ahead must not come out worse."""
    if len(board) != 12 or not _is_unfinished(board, scores, player):
        return False
    game = Game.from_position(board, scores, player)
    return not _can_force_win(game, player, 5) or all(
        _can_force_win(after, player, 4) or not _can_force_win(after, player, 10)
        for after in map(game.play, game.legal_moves())
    )


def _plays_well(house: Any, board: list[int], scores: list[int], player: int) -> bool:
    """True, or a ValueError that says why the move is illegal or misses a win."""
    game = Game.from_position(board, scores, player)
    after = game.play(house)
    if _can_force_win(after, player, 4) or not _can_force_win(game, player, 5):
        return True
    depth, best = next(
        (depth, move)
        for depth in (1, 3, 5)
        for move in game.legal_moves()
        if _can_force_win(game.play(move), player, depth - 1)
    )
    if after.is_over:
        outcome = (
            f"House {house} is legal, but it ends the game with the scores {list(after.scores)}."
        )
    else:
        replies = after.legal_moves()
        reply = next(move for move in replies if not _can_force_win(after.play(move), player, 3))
        outcome = (
            f"House {house} is legal, but after the reply from house {reply} you cannot force a "
            "win in time."
        )
    if depth == 1:
        raise ValueError(f"{outcome} House {best} wins at once.")
    raise ValueError(f"{outcome} House {best} forces a win within {depth} moves.")


def _searching(*picks: Callable[[list[int]], int]) -> Callable[..., int]:
    """A search for player 0's lead, in which each player chooses among values by their pick."""

    def value(game: Game, depth: int) -> int:
        if depth == 0 or game.is_over:
            return game.scores[0] - game.scores[1]
        return picks[game.player]([value(game.play(h), depth - 1) for h in game.legal_moves()])

    return lambda *search: value(Game.from_position(*search[:3]), search[3])


def _inner_lead(given: dict[str, Any], for_mover: bool) -> int | None:
    """What a learner's inner function should return, if it takes a game and a depth."""
    games = [value for value in given.values() if isinstance(value, Game)]
    numbers = [value for value in given.values() if type(value) is int]
    depth = given.get("depth", numbers[0] if len(numbers) == 1 else None)
    if len(games) != 1 or not isinstance(depth, int) or depth not in range(5):
        return None

    def lead(game: Game, depth: int) -> int:
        if depth == 0 or game.is_over:
            return game.scores[0] - game.scores[1]
        return (min if game.player else max)(
            lead(game.play(h), depth - 1) for h in game.legal_moves()
        )

    return lead(games[0], depth) * (-1 if for_mover and games[0].player else 1)


def _expecting_help(
    board: list[int], scores: list[int], player: int, depth: int, target: int
) -> bool:
    pick = min if player else max
    return (1 - 2 * player) * _searching(pick, pick)(board, scores, player, depth) >= target


def _beating_target(
    board: list[int], scores: list[int], player: int, depth: int, target: int
) -> bool:
    return can_force(board, scores, player, depth, target + 1)


def _safe_if(judge: Callable[[list[bool]], bool]) -> Callable[..., list[int]]:
    def houses(board: list[int], scores: list[int], player: int) -> list[int]:
        def harmless(after: Game) -> list[bool]:
            futures = [after.play(reply) for reply in after.legal_moves()] or [after]
            return [future.scores[1 - player] == scores[1 - player] for future in futures]

        game = Game.from_position(board, scores, player)
        return [house for house in game.legal_moves() if judge(harmless(game.play(house)))]

    return houses


def _safe_from_replies(board: list[int], scores: list[int], player: int) -> list[int]:
    game, safe = Game.from_position(board, scores, player), safe_houses(board, scores, player)
    return [house for house in game.legal_moves() if house in safe or game.play(house).is_over]


def _greedy(board: list[int], scores: list[int], player: int) -> int:
    game = Game.from_position(board, scores, player)
    return max(game.legal_moves(), key=lambda house: game.play(house).scores[player])


def _houses_with_seeds(board: list[int], player: int) -> list[int]:
    return [h for h, seeds in enumerate(board) if seeds and h // (len(board) // 2) == player]


def _fed_by_last_seed(board: list[int], player: int) -> list[int]:
    held = _houses_with_seeds(board, player)
    if _houses_with_seeds(board, 1 - player):
        return held
    return [h for h in held if (h + board[h]) % len(board) // (len(board) // 2) != player]


def _draw(board: list[int], scores: list[int], player: int, *_: int) -> Figure:
    return oware_opponent.position(Game.from_position(board, scores, player))


EXERCISES = [
    Exercise(
        "oware-legal",
        level="warm-up",
        task="List the houses that `player` may play, with the rule about feeding.",
        answer=legal_houses,
        cases=_boards,
        allowed=lambda board, player: len(board) > 0 and len(board) % 2 == 0,
        draw=lambda board, player: draw_board(board, f"Player {player} to move"),
        hints=[
            "Start with the player's houses that hold seeds. When must some be struck out?",
            "If the other row is empty, keep a house only if `house + board[house]` is past the "
            "last house of the player's own row.",
        ],
        explanation="The row ends just before `end`, so a sowing leaves it exactly when "
        "`house + board[house] >= end`. Without `%`, the same test serves both players.",
        mistakes={
            "an opponent with no seeds is not fed": _houses_with_seeds,
            "only the last seed counts as feeding, and not those on the way": _fed_by_last_seed,
            "every move must reach the opponent, even one who has seeds": lambda board, player: [
                h
                for h in _houses_with_seeds(board, player)
                if h + board[h] >= (player + 1) * len(board) // 2
            ],
            "player 1's houses are numbered from 0, and not as on the board": lambda board, p: [
                house % (len(board) // 2) for house in legal_houses(board, p)
            ],
        },
    ),
    Exercise(
        "oware-minimax",
        task="Find player 0's lead after `depth` moves, if both players play their best.",
        answer=lead_after_best_play,
        cases=_searches,
        allowed=_is_unfinished,
        draw=_draw,
        _inner_result=lambda given: _inner_lead(given, for_mover=False),
        hints=[
            "Suppose that you knew the answer, for one move fewer, after each legal move. How "
            "would you combine those answers?",
            "Write an inner function `value(game, depth)` that calls itself on `game.play(house)`. "
            "Stop at depth 0 or when `game.is_over`. Player 0 takes the `max`, player 1 the `min`.",
        ],
        explanation="With no moves to go, the answer is the lead itself. Otherwise the player to "
        "move picks the child whose value suits them: the largest for player 0, and the smallest "
        "for player 1.",
        mistakes={
            "player 1 also takes the largest value, and so helps player 0": _searching(max, max),
            "player 0 takes the smallest value, and player 1 the largest": _searching(min, max),
            "the lead is that of the player to move, and not player 0's": mended_negamax,
        },
    ),
    Exercise(
        "oware-safe",
        level="warm-up",
        task="List the moves after which the opponent cannot score at once.",
        answer=safe_houses,
        cases=_positions,
        allowed=_is_unfinished,
        draw=_draw,
        hints=[
            "Play each legal move, then each legal reply, and look at the opponent's score.",
            "A move is safe only if *all* replies leave that score unchanged. A move that ends "
            "the game has no replies, so look at the score straight after it as well.",
        ],
        explanation="One good reply is all the opponent needs, so every reply must be harmless. "
        "The position before the reply is checked too, as an ending hands out the rows.",
        mistakes={
            "one harmless reply is enough to call a move safe": _safe_if(any),
            "only the opponent's first reply is tried": _safe_if(lambda harmless: harmless[0]),
            "a move that ends the game is always called safe": _safe_from_replies,
        },
    ),
    Exercise(
        "oware-mend-negamax",
        task="Mend a search that should give the lead of the player to move.",
        answer=mended_negamax,
        starter=my_negamax,
        cases=_searches,
        allowed=_is_unfinished,
        draw=_draw,
        _inner_result=lambda given: _inner_lead(given, for_mover=True),
        hints=[
            "Every call of `value` promises the lead of the player to move *in that call*. Does "
            "each `return` keep the promise?",
            "At the foot of the tree it returns player 0's lead, whoever is to move. Use "
            "`game.player`.",
        ],
        explanation="The minus sign turns the opponent's lead into ours, but only if each call "
        "speaks for its own player to move. That includes the calls at the foot of the tree.",
        mistakes={
            "the foot of the tree is always judged for player 0": my_negamax,
            "the answer is player 0's lead, whoever is to move": lead_after_best_play,
        },
    ),
    Exercise(
        "oware-force",
        level="challenge",
        task="Decide whether the player to move can make sure of a lead of `target`, fast.",
        answer=can_force,
        cases=_targets,
        big_cases=_deep_targets,
        seconds=4,
        allowed=_is_unfinished,
        draw=_draw,
        _doubling=Doubling("depth", 1, lambda depth: ([4] * 12, [0, 0], 0, depth, 1)),
        hints=[
            "You need a yes or a no, and not the value. At one of your own turns, how many good "
            "moves must you find? At the opponent's, how many bad replies?",
            "Search for True or False. At your turns, return True at the first move that works. "
            "At the opponent's, return False at the first reply that spoils it.",
        ],
        explanation="One working move proves a yes, and one spoiling reply proves a no, so the "
        "other moves are never played. This is alpha-beta started with `alpha = target - 1` and "
        "`beta = target`: the narrower that gap, the more it prunes.",
        mistakes={
            "the opponent is expected to help": _expecting_help,
            "the lead must be more than the target, where equal is enough": _beating_target,
        },
    ),
    Exercise(
        "oware-player",
        level="challenge",
        task="Choose a legal move, and never miss a win that can be forced within five moves.",
        answer=careful_player,
        cases=_tests_of_a_player,
        accept=_plays_well,
        allowed=_is_fair_test,
        draw=_draw,
        hints=[
            "Search at least five moves ahead, and count a game that is won as worth more than "
            "any lead in one that is not over.",
            "To beat the library, judge better as well as looking further. Try adding a little "
            "for each seed in your own row, and taking some off for each empty house there.",
        ],
        explanation="This is negamax with alpha-beta, five moves deep. It picks the move that "
        "leaves the opponent the least. Its judgement counts a captured seed as 20, a seed at home "
        "as 1 and an empty house as -5, and any win as more than all of those.",
        mistakes={
            "the biggest capture is taken, with no thought for the reply": _greedy,
            "the first legal move is played": lambda board, scores, p: legal_houses(board, p)[0],
            "player 1's houses are numbered from 0, and not as on the board": lambda b, s, p: (
                careful_player(b, s, p) % 6
            ),
        },
    ),
]
