"""Runs a learner's function in a second Python, which can be stopped, and records what it does."""

from puzzlelib.tracing._trace import count_steps, trace

__all__ = ["count_steps", "trace"]
