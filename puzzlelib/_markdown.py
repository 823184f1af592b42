"""Text that a notebook shows as Markdown."""

import inspect
import textwrap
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
