"""The examples in the docs run, and give what the docs say."""

import doctest
import re

import pytest
from chapters import ROOT

from benchmarks import __main__ as bench


@pytest.mark.parametrize("page", ["README.md", "docs/own-exercises.md"])
def test_examples(page):
    text = (ROOT / page).read_text(encoding="utf-8")
    namespace, runner = {}, doctest.DocTestRunner()
    for language, code in re.findall(r"```(python|pycon)\n(.*?)```", text, re.DOTALL):
        if language == "python":
            exec(code, namespace)
        else:
            runner.run(doctest.DocTestParser().get_doctest(code, namespace, page, page, 0))
    assert runner.tries > 0 and runner.failures == 0
    if "first_step" in namespace:
        assert namespace["first_step"].check(namespace["starting_right"]).passed
        assert namespace["explorer"].values == {"n": 15, "row": 0}


def test_saving_a_benchmark_changes_only_its_own_block(tmp_path, monkeypatch):
    monkeypatch.setattr(bench, "DOCS", tmp_path)
    page, rest = tmp_path / "performance.md", "<!-- end -->\nprose\n<!-- b -->\n<!-- end -->\n"
    page.write_text("<!-- a -->\n" + rest, encoding="utf-8")
    for row in ("first", "second"):
        bench.save("a", [row])
        assert page.read_text(encoding="utf-8") == f"<!-- a -->\n\n{row}\n\n{rest}"


def test_the_performance_page_has_every_benchmark():
    text = (ROOT / "docs/performance.md").read_text(encoding="utf-8")
    for part in bench.PARTS:
        assert ("(cost.png)" if part == "plot" else f"<!-- {part} -->\n\n| ") in text
