"""The examples in the docs run, and give what the docs say."""

import doctest
import re

import pytest
from chapters import ROOT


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
