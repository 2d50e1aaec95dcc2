import json
import shlex
from dataclasses import dataclass

import pytest

from coach_app.cli.main import main


@dataclass
class Run:
    code: int
    out: str
    err: str

    @property
    def json(self):
        assert (self.code, self.err) == (0, "")
        return json.loads(self.out)


@pytest.fixture
def run(capsys, monkeypatch, tmp_path):
    """Run a command line in this process, from an empty folder."""
    monkeypatch.chdir(tmp_path)
    for variable in ("FORCE_COLOR", "TTY_COMPATIBLE"):
        monkeypatch.delenv(variable, raising=False)

    def run(line, *more):
        code = main([*shlex.split(line), *map(str, more)])
        return Run(code, *capsys.readouterr())

    return run
