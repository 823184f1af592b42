"""One step of a recorded run: the code, the variables, the call tree and what was printed."""

import ast
import textwrap
from bisect import bisect_left
from collections.abc import Mapping
from typing import Any

from puzzlelib._shared.brief import brief
from puzzlelib._shared.source import first_line
from puzzlelib.draw._canvas import glyphs
from puzzlelib.draw._canvas.picture import NARROW_WIDTH, Picture
from puzzlelib.draw._canvas.style import (
    BLUE,
    EMPTY,
    INK,
    MUTED,
    PALE_ORANGE,
    PALE_RED,
    RED,
    RULE,
    WHITE,
)
from puzzlelib.tracing._messages import Place, Ref
from puzzlelib.tracing._recording import Function, RecordedCall, RecordedStep, Recording
from puzzlelib.tracing._trace import describe_ending
from puzzlelib.widgets._watch import values
from puzzlelib.widgets._watch.call_tree import CallTree, short_text
from puzzlelib.widgets._watch.slots import Slot, indexes_of, plan_slots

_CODE_LINES, _LINE_HEIGHT = 14, 16
_PRINTED_LINES = 3
_MOST_VARIABLES = 18


class RunPictures:
    """Everything that decides the layout is worked out here, once."""

    def __init__(
        self, recording: Recording, title: str, corrections: Mapping[RecordedCall, str]
    ) -> None:
        self.recording, self.title = recording, title
        self.slots, self.tree = plan_slots(recording), CallTree(recording, corrections)
        functions = dict.fromkeys(call.function for call in recording.calls)
        self.syntax = {function: self._syntax_of(function) for function in functions}
        self.code = {function: self._lines_of(function) for function in functions}
        self.code_height = min(_CODE_LINES, max(map(len, self.code.values())))
        self.recursive = {call.function for call in self.tree.calls}
        self.has_helpers = any(c.function not in self.recursive for c in recording.calls[1:])
        self.never_run = {function: self._lines_never_run(function) for function in functions}
        self.small_variables = self._small_variables()
        self.pointers = {
            variable: indexes_of(self.syntax[variable[0]], variable[1])
            for slot in self.slots
            for variable in slot.variables
        }

    def steps_that_change_the_picture(self) -> list[int]:
        steps, calls = self.recording.steps, self.tree.calls
        moments = [moment for slot in self.slots for moment in slot.changes]
        moments += [
            moment for call in calls for moment in (call.began, call.returned) if moment is not None
        ]
        if len(set(moments)) <= len(
            self.slots
        ):  # nothing is drawn that moves, so any variable counts
            moments = [
                m
                for c in self.recording.calls
                for history in c.variables.values()
                for m, _ in history
            ]
        elif any(self.pointers.values()):
            moments += self._moves_of_pointers()
        moments += [moment for moment, _ in self.recording.printed]
        ends = [step.moment for step in steps]
        return sorted({min(bisect_left(ends, moment), len(steps) - 1) for moment in moments})

    def _moves_of_pointers(self) -> list[int]:
        rows = [
            variable for slot in self.slots if slot.kind == "row" for variable in slot.variables
        ]
        pointers = {
            (function, index) for function, name in rows for index in self.pointers[function, name]
        }
        return [
            moment
            for call in self.recording.calls
            for name, history in call.variables.items()
            if (call.function, name) in pointers
            for moment, _ in history
        ]

    def draw(self, number: int) -> Picture:
        """Steps are numbered from 0."""
        steps = self.recording.steps
        step, before = steps[number], steps[number - 1].moment if number else self._start()
        ending = describe_ending(self.recording) if number == len(steps) - 1 else ""
        picture = Picture(self.title, "")
        has_failed = bool(ending and self.recording.outcome.error and self.recording.is_whole)
        self._draw_status(picture, number, ending)
        self._draw_code(picture, step, has_failed)
        texts = self._draw_small_variables(picture, step, before)
        texts += self._draw_helpers(picture, number, before)
        texts += self._draw_slots(picture, step, before)
        if self.tree.calls:
            self.tree.draw(picture, step.call, step.moment)
        texts += self._draw_printed(picture, step, before)
        line = self.recording.line_text(Place(step.call.function.filename, step.line)).strip()
        # No count of steps here: that differs between Pythons, and a notebook saves this text.
        parts = [f"{self.title}, just after the line `{line}`.", "; ".join(texts) + ".", ending]
        picture.alt = " ".join(part for part in parts if part != ".").strip()[:1500]
        return picture

    def _start(self) -> int:
        """The moment at which the first call has its arguments, and has done nothing yet."""
        call = self.recording.calls[0]
        given = [
            call.variables[name][0][0]
            for name in [*call.arguments, *call.globals]
            if name in call.variables
        ]
        return min(max([call.began, *given]), self.recording.steps[0].moment)

    def _draw_status(self, picture: Picture, number: int, ending: str) -> None:
        total = len(self.recording.steps)
        if self.recording.is_whole:
            status = f"Step {number + 1:,} of {total:,}. {ending}"
        else:
            status = f"Step {number + 1:,}. Only the first {total:,} steps were kept. "
            status += describe_ending(self.recording)
        lines = (
            2
            if picture.is_narrow
            or not (self.recording.is_whole and self.recording.outcome.returned)
            else 1
        )
        status = glyphs.cut_to(status.strip(), 0.85 * lines * (picture.width - 20) / 10.7)
        is_bad = bool(ending) and not self.recording.outcome.returned
        picture.paragraph(status, 12.5, RED if is_bad else MUTED, bold=False, least_lines=lines)

    def _draw_code(self, picture: Picture, step: RecordedStep, has_failed: bool) -> None:
        lines, top = self.code[step.call.function], picture.bottom + 4
        unused = self.never_run[step.call.function]
        size = 9 if picture.is_narrow else 12
        current = step.line - step.call.function.first_line
        # The window moves by half its height at a time, so that a short loop stands still.
        half = max(1, self.code_height // 2)
        first = max(0, min((current - half // 2) // half * half, len(lines) - self.code_height))
        picture.boxes(
            [(6, top, picture.width - 12, self.code_height * _LINE_HEIGHT + 6)], "#f7f9fb", RULE
        )
        for row, text in enumerate(lines[first : first + self.code_height]):
            y = top + 3 + (row + 0.5) * _LINE_HEIGHT
            if first + row == current:
                box = (7, y - _LINE_HEIGHT / 2, picture.width - 14, _LINE_HEIGHT)
                picture.boxes([box], PALE_RED if has_failed else PALE_ORANGE)
                picture.write((14, y), "✕" if has_failed else "▶", 10, RED)
            shown = glyphs.cut_to(text, (picture.width - 32) / size, mono=True)
            is_unused = step.call.function.first_line + first + row in unused
            picture.write(
                (23, y), shown, size, MUTED if is_unused else INK, align="left", mono=True
            )
            if is_unused and size * glyphs.width(shown, mono=True) < picture.width - 100:
                picture.write((picture.width - 12, y), "never runs", 10, BLUE, align="right")
        picture.grow(top + self.code_height * _LINE_HEIGHT + 10)

    def _draw_small_variables(self, picture: Picture, step: RecordedStep, before: int) -> list[str]:
        places = {f: _places(widths, picture.width) for f, widths in self.small_variables.items()}
        rows = max((row + 1 for each in places.values() for _, row, _ in each.values()), default=0)
        now, earlier = (self._texts(step.call, moment) for moment in (step.moment, before))
        top, boxes, texts = picture.bottom, [], []
        for name, (left, row, width) in places[step.call.function].items():
            if name in now:
                y, is_new = top + 12 + 24 * row, now[name] != earlier.get(name)
                texts.append(f"{name} = {now[name]}")
                boxes.append(((left, y - 10, width - 6, 20), is_new))
                text = glyphs.cut_to(texts[-1], (width - 14) / 12)
                picture.write((left + 4, y), text, 12, align="left", bold=is_new, fit=width - 12)
        picture.boxes([box for box, is_new in boxes if not is_new], EMPTY)
        picture.boxes([box for box, is_new in boxes if is_new], WHITE, RED, 1.8)
        picture.grow(top + 24 * rows)
        return texts

    def _draw_helpers(self, picture: Picture, number: int, before: int) -> list[str]:
        """What the last helper that this line called returned, as its variables are gone by now."""
        if not self.has_helpers:
            return []
        step, helper = self.recording.steps[number], self.recording.steps[max(0, number - 1)].call
        text, top = "", picture.bottom
        if helper.caller is step.call and helper.returned and helper.function not in self.recursive:
            result = short_text(self.recording.rebuild(helper.result, before))
            held = ", ".join(
                f"{name} = {value}" for name, value in self._texts(helper, before).items()
            )
            text = f"{helper.function.name} returned {result}. {held}"
            picture.write(
                (10, top + 9),
                glyphs.cut_to(text, (picture.width - 20) / 11.5),
                11.5,
                MUTED,
                align="left",
            )
        picture.grow(top + 18)
        return [text] if text else []

    def _texts(self, call: RecordedCall, moment: int) -> dict[str, str]:
        held = self.recording.held_by(call, moment)
        small = {name: held[name] for name in self.small_variables[call.function] if name in held}
        return {
            name: short_text(value)
            for name, value in self.recording.rebuild_all(small, moment).items()
        }

    def _draw_slots(self, picture: Picture, step: RecordedStep, before: int) -> list[str]:
        boards = [slot for slot in self.slots if slot.kind != "row"]
        in_pairs = len(boards) > 1 and all(slot.columns <= 14 for slot in boards)
        texts = []
        shown: dict[Ref, str] = {}
        for place, slot in enumerate(self.slots):
            holder, name = self._holder(slot, step)
            now, earlier = (self._value(holder, name, moment) for moment in (step.moment, before))
            changed = values.changed_cells(slot, now, earlier)
            held = holder and self.recording.held_by(holder, step.moment).get(name)
            same_as = shown.setdefault(held, name) if type(held) is Ref else name
            caption = values.caption_for(name, now, None if same_as == name else same_as)
            if slot.kind == "row":
                values.draw_row(
                    picture, slot, caption, now, changed, self._pointers(slot, holder, name, step)
                )
            elif in_pairs:
                if place % 2 == 0:
                    halves = picture.halves()
                values.draw_board(picture, slot, caption, now, changed, *next(halves), NARROW_WIDTH)
            else:
                values.draw_board(
                    picture, slot, caption, now, changed, 0, picture.bottom, picture.width
                )
            if now is not None:
                texts.append(
                    f"{name} = {brief(now.tolist() if hasattr(now, 'tolist') else now, 8)}"
                )
            if values.shared_rows(now):
                texts.append(f"rows of {name} are one and the same list")
        return texts

    def _holder(self, slot: Slot, step: RecordedStep) -> tuple[RecordedCall | None, str]:
        """The innermost waiting call that has this slot's variable, and its name there."""
        names = dict(slot.variables)
        call: RecordedCall | None = step.call
        while call is not None and call.function not in names:
            call = call.caller
        if call is None:  # a helper has returned, and its table stays in view as it left it
            earlier = [
                c for c in self.recording.calls if c.function in names and c.began <= step.moment
            ]
            call = earlier[-1] if earlier else None
        return call, names[call.function] if call else slot.variables[0][1]

    def _value(self, call: RecordedCall | None, name: str, moment: int) -> Any:
        return call and self.recording.rebuild(
            self.recording.held_by(call, moment).get(name), moment
        )

    def _pointers(
        self, slot: Slot, holder: RecordedCall | None, name: str, step: RecordedStep
    ) -> dict[str, int] | None:
        if not any(self.pointers[variable] for variable in slot.variables):
            return None
        held = self.recording.held_by(holder, step.moment) if holder else {}
        indexes = self.pointers[holder.function, name] if holder and name in held else []
        return {index: held[index] for index in indexes if type(held.get(index)) is int}

    def _draw_printed(self, picture: Picture, step: RecordedStep, before: int) -> list[str]:
        if not self.recording.printed:
            return []
        so_far = [
            (moment, text) for moment, text in self.recording.printed if moment <= step.moment
        ]
        lines = "".join(text for _, text in so_far[-200:]).splitlines()[-_PRINTED_LINES:]
        is_new, top = bool(so_far) and so_far[-1][0] > before, picture.bottom + 4
        picture.write((10, top + 8), "printed", 11, MUTED, bold=True, align="left")
        for row, line in enumerate(lines):
            ink = RED if is_new and row == len(lines) - 1 else INK
            shown = glyphs.cut_to(line, (picture.width - 80) / 11, mono=True)
            picture.write((68, top + 8 + row * 15), shown, 11, ink, align="left", mono=True)
        picture.grow(top + _PRINTED_LINES * 15)
        return [f"last printed: {lines[-1][:80]}"] if lines else []

    def _syntax_of(self, function: Function) -> ast.FunctionDef | None:
        try:
            tree = ast.parse("".join(self.recording.sources[function.filename]))
        except (SyntaxError, ValueError):
            return None
        found = (node for node in ast.walk(tree) if isinstance(node, ast.FunctionDef))
        return next(
            (n for n in found if (n.name, first_line(n)) == (function.name, function.first_line)),
            None,
        )

    def _lines_of(self, function: Function) -> list[str]:
        syntax, source = self.syntax[function], self.recording.sources[function.filename]
        ran = [step.line for step in self.recording.steps if step.call.function == function]
        last = (syntax and syntax.end_lineno) or max([function.first_line, *ran])
        if last > len(source):
            return [
                f"(line {n} of {function.name}, whose text is not at hand)"
                for n in range(function.first_line, last + 1)
            ]
        return textwrap.dedent(
            "".join(source[function.first_line - 1 : last]).expandtabs(4)
        ).splitlines()

    def _lines_never_run(self, function: Function) -> set[int]:
        syntax = self.syntax[function]
        if syntax is None or not (self.recording.is_whole and self.recording.outcome.returned):
            return set()
        ran = {step.line for step in self.recording.steps}
        doing = (ast.Assign, ast.AugAssign, ast.Return, ast.If, ast.For, ast.While, ast.Break)
        return {
            node.lineno
            for node in ast.walk(syntax)
            if isinstance(node, doing)
            or (isinstance(node, ast.Expr) and isinstance(node.value, ast.Call))
            if ran.isdisjoint(range(node.lineno, (node.end_lineno or node.lineno) + 1))
        }

    def _small_variables(self) -> dict[Function, dict[str, float]]:
        """For each function, the variables that are shown as text, with the width of each."""
        in_slots = {variable for slot in self.slots for variable in slot.variables}
        samples: dict[Function, dict[str, list[tuple[int, Any]]]] = {f: {} for f in self.syntax}
        for call in self.recording.calls:
            for name, history in call.variables.items():
                if (call.function, name) not in in_slots:
                    samples[call.function].setdefault(name, []).extend(history)
        return {
            function: {
                name: self._width(name, history)
                for name, history in list(each.items())[:_MOST_VARIABLES]
            }
            for function, each in samples.items()
        }

    def _width(self, name: str, history: list[tuple[int, Any]]) -> float:
        sample = [*history[:: 1 + len(history) // 30], history[-1]]
        # A list or dict may grow, so it is measured as it ends.
        rebuilt = (
            self.recording.rebuild(v, self.recording.last_moment if type(v) is Ref else m)
            for m, v in sample
        )
        widest = max(
            glyphs.width(f"{name} = {short_text(value)}"[:120], bold=True) for value in rebuilt
        )
        return 12 * widest + 24


def _places(widths: dict[str, float], room: float) -> dict[str, tuple[float, int, float]]:
    """The (left, row, width) of each variable's box."""
    places, left, row = {}, 6.0, 0
    for name, width in widths.items():
        width = min(width, room - 6)
        if left + width > room:
            left, row = 6.0, row + 1
        places[name], left = (left, row, width), left + width
    return places
