"""Oware: one sowing (chapter 4), and the whole game with a computer opponent (chapter 8).

A board is a list of houses in sowing order. Its first half is player 0's row.
"""

from puzzlelib.oware.game import Game
from puzzlelib.oware.search import best_move
from puzzlelib.oware.sowing import oware_game, oware_move

__all__ = ["Game", "best_move", "oware_game", "oware_move"]
