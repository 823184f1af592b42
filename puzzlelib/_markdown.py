"""Text and source code that a notebook shows as Markdown."""

import ast
import inspect
import re
import textwrap
from itertools import accumulate
from typing import Any


class Markdown(str):
    def __repr__(self) -> str:
        return str(self)

    def _repr_markdown_(self) -> str:
        return str(self)


def show_source(*definitions: Any) -> str:
    """Show the real source code of functions or classes, as the last line of a cell."""
    sources = (textwrap.dedent(inspect.getsource(definition)) for definition in definitions)
    return Markdown("```python\n" + "\n\n".join(sources) + "```")


def show_plain_source(function: Any) -> str:
    """The same without type annotations, as a learner would have written it."""
    source = textwrap.dedent(inspect.getsource(function)).encode()  # ast counts in bytes
    starts = [0, *accumulate(map(len, source.splitlines(keepends=True)))]
    cuts = []
    for node in ast.walk(ast.parse(source)):
        for field, sign in [("annotation", b":"), ("returns", b" ->")]:
            if note := getattr(node, field, None):
                begin = source.rindex(sign, 0, starts[note.lineno - 1] + note.col_offset)
                cuts.append((begin, starts[note.end_lineno - 1] + note.end_col_offset))
    for begin, end in sorted(cuts, reverse=True):
        source = source[:begin] + source[end:]
    return "```python\n" + re.sub(r" +# type: .*", "", source.decode()) + "```"
