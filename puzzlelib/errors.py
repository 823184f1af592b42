"""The two errors of our own. Other bad input is a plain TypeError or ValueError."""

__all__ = ["NeverSettles", "TooLarge"]


class NeverSettles(ValueError):
    """The children in this ring would pass candy for ever."""


class TooLarge(ValueError):
    """The answer exists, but finding it would take too much time or memory."""
