"""Runs commands as a shell would, without the cost of a new process."""

import json
import shlex
from typing import NamedTuple

from ui.cli.app import run


class Ran(NamedTuple):
    code: int
    out: str
    err: str


class Terminal:
    def __init__(self, capsys):
        self._capsys = capsys

    def run(self, line, *more):
        code = run([*shlex.split(line), *map(str, more)])
        return Ran(code, *self._capsys.readouterr())

    def __call__(self, line, *more):
        ran = self.run(line, *more)
        assert ran.code == 0, ran.err
        return ran.out

    def json(self, line, *more):
        return json.loads(self(line, *more, "--json"))

    def refused(self, line, *more):
        ran = self.run(line, *more)
        assert ran.code == 1, ran
        return ran.err
