"""The result of a check, and how a notebook shows it."""

import html
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from puzzlelib.errors import TooLarge

_LOOKS = {"passed": ("✔", "#009e73"), "not started": ("✎", "#0072b2"), "too slow": ("◔", "#e69f00")}


@dataclass(frozen=True, repr=False)
class Result:
    """`status` is "passed", "not started", "too slow" or "failed".

    `arguments`, `expected` and `got` belong to the input that went wrong, and are None if there
    is none. `message` is the whole feedback as plain text.
    """

    status: str
    _headline: str
    _notes: Sequence[str] = ()
    _facts: Sequence[tuple[str, str]] = ()
    arguments: tuple[Any, ...] | None = None
    expected: Any = None
    got: Any = None
    _draw: Callable[..., Any] | None = None

    @property
    def passed(self) -> bool:
        return self.status == "passed"

    @property
    def message(self) -> str:
        facts = [f"{name}: {fact}" for name, fact in self._facts]
        return "\n".join([self._headline, *facts, *self._notes])

    @property
    def figure(self) -> Any:
        """The failing input as a matplotlib figure, or None if it cannot be drawn."""
        if self._draw is None or self.arguments is None:
            return None
        try:
            return self._draw(*self.arguments)
        except TooLarge:
            return None

    def __bool__(self) -> bool:
        return self.passed

    def __repr__(self) -> str:
        return self.message

    def _repr_html_(self) -> str:
        sign, colour = _LOOKS.get(self.status, ("✘", "#d55e00"))
        facts = "".join(
            f'<span>{html.escape(name)}</span><code style="white-space: pre-wrap; '
            f'background: none; padding: 0; color: inherit">{html.escape(fact)}</code>'
            for name, fact in self._facts
        )
        grid = (
            "display: grid; grid-template-columns: auto 1fr; gap: 2px 14px; align-items: baseline"
        )
        parts = [f'<div style="{grid}">{facts}</div>'] if facts else []
        parts += [f"<div>{html.escape(note)}</div>" for note in self._notes]
        return (
            f'<div class="puzzlelib-result tex2jax_ignore mathjax_ignore" style="border-left: 4px '
            f"solid {colour}; background: {colour}1a; padding: 8px 12px; max-width: 692px; "
            f'display: grid; gap: 6px; overflow-wrap: anywhere">'
            f"<strong>{sign} {html.escape(self._headline)}</strong>{''.join(parts)}</div>"
        )

    def _ipython_display_(self) -> None:
        from IPython import display

        show: Any = display.display
        show({"text/html": self._repr_html_(), "text/plain": self.message}, raw=True)
        if (figure := self.figure) is not None:
            show(figure)
