from importlib.util import find_spec

import pytest

from tools.lab import find_chromium, running_lab


@pytest.fixture(scope="module")
def lab():
    if not (find_spec("playwright") and find_chromium()):
        pytest.skip("Browser tests need Playwright, and Chromium on PATH or in PUZZLELIB_CHROMIUM.")
    with running_lab() as lab:
        yield lab
