"""Short text for values of any size. Python refuses to print an int past 4,300 digits."""

import math
import reprlib


def leading_digits(number: int, count: int) -> tuple[str, int]:
    """The first `count` digits of a positive number, and how many digits it has."""
    dropped = max(0, int(math.log10(number)) - count - 1)
    if dropped > 100_000:  # dividing would take long, and a logarithm knows five digits
        kept = str(int(10 ** (math.log10(number) - dropped)))
        return kept[: min(count, 5)], dropped + len(kept)
    kept = str(number // 10**dropped)
    return kept[:count], dropped + len(kept)


def brief_number(number: int, digits: int = 24) -> str:
    """A number in full while it has at most `digits` digits, then its start and its length.

    >>> brief_number(1234567), brief_number(7**100)
    ('1,234,567', '32344765… (85 digits)')
    """
    number = int(number)
    if abs(number) < 10**digits:
        return f"{number:,}"
    start, length = leading_digits(abs(number), 8)
    return f"{'-' * (number < 0)}{start}… ({length:,} digits)"


class _Brief(reprlib.Repr):
    def __init__(self, items: int) -> None:
        super().__init__()
        self.maxlist = self.maxtuple = self.maxset = self.maxfrozenset = items
        self.maxstring = self.maxother = 60
        self.maxlevel = 3

    def repr_int(self, x: int, level: int) -> str:
        return str(x) if abs(x) < 10**40 else brief_number(x)


def brief(value: object, items: int = 12) -> str:
    """Like `repr`, but with long lists and numbers cut short."""
    return _Brief(items).repr(value)
