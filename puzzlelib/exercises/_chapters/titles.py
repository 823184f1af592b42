"""A borrowed picture states a finding of its own, which can look like a learner's wrong answer."""

from collections.abc import Callable
from typing import Any

from matplotlib.figure import Figure

from puzzlelib._shared.brief import brief


def titled(
    drawing: Callable[..., Any], title: str, answer: Callable[..., Any]
) -> Callable[..., Figure]:
    """The drawing under a `title` that states the exercise's own answer, in place of its {}."""

    def draw(*arguments: Any) -> Figure:
        picture: Figure = drawing(*arguments).retitle(title.format(brief(answer(*arguments))))
        return picture

    return draw
