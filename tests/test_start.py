"""start.py's decisions, with pip replaced by a recorder."""

import subprocess
import sys
import venv
from types import SimpleNamespace

import pytest

import start


@pytest.fixture
def pip(tmp_path, monkeypatch):
    pip = SimpleNamespace(calls=[], outcome=0)

    def run(command, **_):
        if "install" not in command:
            return SimpleNamespace(returncode=0)
        pip.calls.append(command)
        if pip.outcome is KeyboardInterrupt:
            raise KeyboardInterrupt
        return SimpleNamespace(returncode=pip.outcome)

    monkeypatch.setattr(start, "INSTALLED", tmp_path / "installed")
    monkeypatch.setattr(start, "INSTALLING", tmp_path / "installing")
    monkeypatch.setattr(start.subprocess, "run", run)
    monkeypatch.setattr(start, "run", lambda arguments: arguments)
    return pip


def test_it_installs_only_when_the_requirements_change(pip):
    for wanted, installs in [(["a>=1"], 1), (["a>=1"], 1), (["a>=1", "b"], 2), (["a>=2"], 3)]:
        start.install(wanted)
        assert len(pip.calls) == installs


@pytest.mark.parametrize("outcome", [KeyboardInterrupt, -9, 1])
def test_a_broken_install_is_mended_at_the_next_start(pip, outcome):
    pip.outcome = outcome
    with pytest.raises(SystemExit, match="start"):
        start.main([])
    pip.outcome = 0
    start.main([])
    start.main([])
    assert ["--ignore-installed" in call for call in pip.calls] == [False, True]


def test_a_failed_extra_leaves_the_notebooks_usable_offline(pip):
    start.main([])
    pip.outcome = 1
    with pytest.raises(SystemExit, match="install failed"):
        start.main(["bench"])
    assert start.main(["--port", "8890"])[-2:] == ["--port", "8890"]
    assert len(pip.calls) == 2


def test_an_unknown_command_lists_the_known(pip):
    with pytest.raises(SystemExit, match="no command 'tests'.*lab, test"):
        start.main(["tests"])
    assert not pip.calls


def test_the_checkout_is_importable_from_a_chinese_path_even_after_a_move(tmp_path):
    root = tmp_path / "我的 棋盘"
    venv.create(root / ".venv", symlinks=sys.platform != "win32")
    (root / "marker.py").touch()
    python = start.PYTHON.relative_to(start.ROOT)
    subprocess.run([root / python, "-c", start.LINK_CHECKOUT, root], check=True)
    assert next(root.rglob("puzzlelib.pth")).read_bytes().isascii()
    moved = root.rename(tmp_path / "moved")
    subprocess.run([moved / python, "-P", "-c", "import marker"], check=True)
