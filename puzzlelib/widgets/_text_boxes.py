"""Boxes for typing numbers and squares. Text that makes no sense never replaces a good value."""

import html
from abc import abstractmethod
from collections.abc import Callable, Iterable
from typing import Any

import ipywidgets

from puzzlelib._shared import checks
from puzzlelib._shared.brief import brief
from puzzlelib._shared.checks import Square
from puzzlelib.widgets._controls import Control, Shape, Values, resolve
from puzzlelib.widgets._parse import parse_numbers, parse_squares


def numbers_box(
    start: Iterable[int] | Callable[..., Iterable[int]], *, label: str | None = None, most: int = 60
) -> Control:
    """A list of 1 to `most` whole numbers.

    If `start` is a function of earlier controls, moving those fills the box anew.
    """
    checks.refuse_set("start", start)
    return _NumbersBox(start, label, most)


def squares_box(
    shape: Shape,
    start: Iterable[Square] | Callable[..., Iterable[Square]] = (),
    *,
    label: str | None = None,
    most: int = 400,
) -> Control:
    """Up to `most` squares of a board of `shape` rows and columns, typed or set by clicks.

    Squares that a shrinking board leaves behind come back when it grows.
    """
    checks.refuse_set("shape", shape)
    return _SquaresBox(start, label, most, shape)


class TextBox(Control):
    """Holds the value last drawn, and perhaps a newly `typed` one that has yet to be drawn."""

    def __init__(self, start: Any, label: str | None, most: int, *more_settings: Any) -> None:
        self.settings = (start if callable(start) else list(start), *more_settings)
        self.label, self.most = label, most

    def build(self, label: str, changed: Callable[[], None]) -> list[Any]:
        self.box = ipywidgets.Textarea(description=label, rows=1)
        self.box.observe(lambda _: self._read(changed), "value")
        self.note = ipywidgets.HTML().add_class("puzzlelib-note")
        self.typed: list[Any] | None = None
        self.use_typed = True
        self.complaint = self.remark = ""
        self._drawn: list[Any] = []
        self._start: list[Any] | None = None
        self._writing = False
        self.row = ipywidgets.Box([self.box]).add_class("puzzlelib-row")
        return [self.row, self.note]

    def value(self, earlier: Values) -> list[Any]:
        start = list(resolve(self.settings[0], earlier))
        if start != self._start:
            self._start = start
            self.fill(start)
        return list(self.typed if self.typed is not None and self.use_typed else self._drawn)

    def fill(self, items: list[Any]) -> None:
        self._writing = True
        self.box.value = ", ".join(map(self.format, items))
        self._writing = False
        self._drawn, self.typed, self.complaint = self.parse(self.box.value), None, ""

    def accept(self) -> None:
        if self.typed is not None:
            self._drawn, self.typed, self.complaint = self.typed, None, ""

    def show_note(self) -> None:
        text, style = (f"⚠ {self.complaint}", "error") if self.complaint else (self.remark, "")
        self.note.value = text and f'<span class="{style}">{html.escape(text)}</span>'

    def _read(self, changed: Callable[[], None]) -> None:
        if self._writing:
            return
        self.typed = None
        try:
            items = self.parse(self.box.value)
            if len(items) > self.most:
                raise ValueError(
                    f"That is too many to draw: {len(items)}. The most is {self.most}."
                )
            self.check(items)
        except ValueError as error:
            self.complaint = str(error)
            self.show_note()
        else:
            self.typed = items
            changed()

    @abstractmethod
    def parse(self, text: str) -> list[Any]: ...

    @abstractmethod
    def format(self, item: Any) -> str: ...

    @abstractmethod
    def check(self, items: list[Any]) -> None: ...


class _NumbersBox(TextBox):
    def parse(self, text: str) -> list[int]:
        return parse_numbers(text)

    def format(self, item: int) -> str:
        return str(item)

    def check(self, items: list[int]) -> None:
        if not items:
            raise ValueError("Type at least one number.")


class _SquaresBox(TextBox):
    takes_clicks = True

    def build(self, label: str, changed: Callable[[], None]) -> list[Any]:
        widgets = super().build(label, changed)
        clear = ipywidgets.Button(description="Clear")
        clear.on_click(lambda _: setattr(self.box, "value", ""))
        self.row.children += (clear,)
        return widgets

    def value(self, earlier: Values) -> list[Square]:
        self._shape = resolve(self.settings[1], earlier)
        squares = list(dict.fromkeys(super().value(earlier)))
        aside = [square for square in squares if not self._on_board(square)]
        self.remark = f"Set aside until the board grows: {brief(aside)[1:-1]}" if aside else ""
        return [square for square in squares if self._on_board(square)]

    def click(self, square: Square) -> None:
        others = [other for other in self._drawn if other != square]
        if square in self._drawn:
            self.fill(others)
        elif len(others) < self.most:
            self.fill([*others, square])
        else:
            self.complaint = f"There is room for {self.most} at most. Remove one first."

    def parse(self, text: str) -> list[Square]:
        return parse_squares(text)

    def format(self, item: Square) -> str:
        return f"({item[0]}, {item[1]})"

    def check(self, items: list[Square]) -> None:
        for square in items:
            if not self._on_board(square) and square not in self._drawn:
                last = (self._shape[0] - 1, self._shape[1] - 1)
                raise ValueError(
                    f"{square} is off the board. Squares count from 0, and the last is {last}."
                )

    def _on_board(self, square: Square) -> bool:
        return all(0 <= coordinate < size for coordinate, size in zip(square, self._shape))
