import pytest

from puzzlelib.widgets._parse import parse_numbers, parse_squares


@pytest.mark.parametrize(
    "text",
    [
        *["0,4,0", "0 4 0", "[0, 4, 0]", "(0, 4, 0)", "0\t4\t0", "0;4;0", "0, 4, 0,", "[0,4,0,],"],
        *["０，４，０", "［０　４　０］", "【0、4、0】", "\ufeff0\r\n4\r\n0\r\n", "0\xa04\xa0+0"],
        *["0,4,0,,,", "0,\n4,\n0"],
    ],
)
def test_numbers_as_people_type_them(text):
    assert parse_numbers(text) == [0, 4, 0]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("0,,4", "missing"),
        (",4", "missing"),
        ("1.5", "'1.5' is not a whole number"),
        ("4²", "not a whole number"),
        ("1_000", "not a whole number"),
        ("1,000", "without a comma"),
        ("[0] * 3", "bracket"),
        ("[[0, 0], [1, 1]]", "bracket"),
        ("[0, 4", "bracket"),
        ("__import__('os')", "bracket"),
        ("9" * 5000, "at most 30 digits"),
        ("1 " * 20_000, "too much text"),
    ],
    ids=lambda text: text[:20],
)
def test_doubtful_numbers_are_refused(text, words):
    with pytest.raises(ValueError, match=words):
        parse_numbers(text)


@pytest.mark.parametrize(
    "text",
    [
        *["(0,0), (3,4)", "[[0, 0], [3, 4]]", "{(0, 0), (3, 4)}", "[\n [0, 0],\n [3, 4],\n]"],
        *["0 0\n3 4", "0,0\r\n\r\n3,4\r\n", "0\t0\n3\t4", "0;0\n3;4", "0,0; 3,4;", "0,0 3,4"],
        *["（０，０）（３，４）", "(0 0)\n(3 4),"],
    ],
)
def test_squares_as_people_type_them(text):
    assert parse_squares(text) == [(0, 0), (3, 4)]


@pytest.mark.parametrize("text", ["", " \n", "[]", "[ ]"])
def test_no_squares(text):
    assert parse_squares(text) == []


@pytest.mark.parametrize(
    "text",
    ["1", "1 2 3", "1 2 3\n4", "1 2 3; 4", "(1, 2, 3)", "(1, 2) 3", "(1, 2), (3", "a1", "()()"],
)
def test_doubtful_squares_are_refused(text):
    with pytest.raises(ValueError, match=r"like \(0, 0\), \(3, 4\)"):
        parse_squares(text)
