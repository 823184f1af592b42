"""Read numbers and squares as people type or paste them. Anything doubtful is a ValueError."""

import re

from puzzlelib._shared.brief import brief
from puzzlelib._shared.checks import Square

_LONGEST_TEXT = 20_000
_LONGEST_NUMBER = 30

# Not Unicode's NFKC, which would also read 4² as 42.
_PLAIN = (
    {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)}  # full-width ASCII
    | dict(zip(map(ord, "、−–[]{}【】"), map(ord, ",--()()()")))
    | dict.fromkeys(map(ord, "\ufeff\u200b"))
)


def parse_numbers(text: str) -> list[int]:
    """
    >>> parse_numbers("[0, 4, 0]"), parse_numbers("０，４，０"), parse_numbers("0 4;0,")
    ([0, 4, 0], [0, 4, 0], [0, 4, 0])
    """
    text = _plain(text)
    if inside := re.fullmatch(r"\(([^()]*)\)[\s,;]*", text):
        text = inside[1]
    return _numbers(text, "0, 4, 0")


def parse_squares(text: str) -> list[Square]:
    """
    >>> parse_squares("(0,0), (3,4)"), parse_squares("0 0\\n3 4")
    ([(0, 0), (3, 4)], [(0, 0), (3, 4)])
    """
    example = "(0, 0), (3, 4)"
    text = _plain(text)
    if inside := re.fullmatch(r"\((\s*\(.*\)[\s,;]*|\s*)\)", text, re.DOTALL):
        text = inside[1]
    if "(" in text:
        pieces = re.split(r"\(([^()]*)\)", text)
        if text.count("(") != text.count(")"):
            raise ValueError(f"A bracket has no partner. Type squares like {example}.")
        if stray := "".join(re.findall(r"[^\s,;]+", "".join(pieces[::2]))):
            raise ValueError(f"{brief(stray)} is outside the pairs. Type squares like {example}.")
        pairs = [_numbers(piece, example) for piece in pieces[1::2]]
    else:
        # A semicolon may stand between pairs, or between the two numbers of a pair.
        between_pairs = re.search(r"\d[, \t]+\d", text)
        lines = re.split(r"[\r\n;]" if between_pairs else r"[\r\n]", text)
        pairs = []
        for numbers in (_numbers(line, example) for line in lines):
            odd = len(numbers) % 2
            pairs += [numbers] if odd else [numbers[i : i + 2] for i in range(0, len(numbers), 2)]
    for pair in pairs:
        if len(pair) != 2:
            raise ValueError(
                f"{brief(pair)} is not a square: each needs a row and a column, like {example}."
            )
    return [(row, column) for row, column in pairs]


def _plain(text: str) -> str:
    if len(text) > _LONGEST_TEXT:
        raise ValueError(f"That is too much text: the limit is {_LONGEST_TEXT:,} characters.")
    return text.translate(_PLAIN).translate(_PLAIN).strip()  # twice, for ［ to [ to (


def _numbers(text: str, example: str) -> list[int]:
    if re.search(r"^\s*[,;]|[,;][ \t]*[,;][\s,;]*[^\s,;]", text):
        raise ValueError(
            f"A number is missing before a comma or semicolon. Type it like {example}."
        )
    words = re.findall(r"[^\s,;]+", text)
    if "(" in text or ")" in text:
        raise ValueError(f"A bracket is out of place. Type it like {example}.")
    for word in words:
        if not re.fullmatch(r"[-+]?\d+", word):
            raise ValueError(f"{brief(word)} is not a whole number. Type numbers like {example}.")
        if len(word) > _LONGEST_NUMBER:
            raise ValueError(f"A number may have at most {_LONGEST_NUMBER} digits.")
        if re.fullmatch(r"0\d\d", word):
            raise ValueError(f"{word!r} looks like part of a number. Write 1000 without a comma.")
    return [int(word) for word in words]
