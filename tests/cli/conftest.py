import json
import shlex

import pytest

from game.cli import main


@pytest.fixture
def sump(capsys, tmp_path, monkeypatch):
    """Runs a command line in an empty folder, and gives what it printed once its exit status is as expected."""
    monkeypatch.chdir(tmp_path)

    def sump(line, status=0):
        try:
            main(shlex.split(line))
            ended = 0
        except SystemExit as exit:
            ended = exit.code
        printed = capsys.readouterr()
        assert ended == status, printed.err
        return printed

    return sump


@pytest.fixture
def answer(sump):
    return lambda line: json.loads(sump(f"{line} --json").out)
