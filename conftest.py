import os

import pytest


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    """In CI a skip is a failure, so that a missing browser cannot pass unseen."""
    report = yield
    if report.skipped and os.environ.get("PUZZLELIB_NO_SKIPS"):
        report.outcome = "failed"
        report.longrepr = f"Skipped, but PUZZLELIB_NO_SKIPS is set: {report.longrepr}"
    return report
