"""Kills a process at a random moment of a write, an import, a merge or an upgrade, and checks the file.

The process says when it begins and when each step has been acknowledged. Afterwards the file must be
sound, with every acknowledged step, and with the step that was under way whole or not there at all.
"""

import os
import random
import shutil
import signal
import sys
import time
from collections import Counter
from contextlib import redirect_stdout
from io import StringIO
from pathlib import Path
from tempfile import TemporaryDirectory

from manager import safety
from manager.campaign import Campaign
from manager.store import header
from tests.support.damage import format_of, old_campaign
from ui.cli.app import run

KINDS = ("write", "import", "merge", "upgrade")
_NEWCOMERS = 150


class Bench:
    def __init__(self, folder):
        self.folder = folder
        self.pristine = Campaign.sample(folder / "pristine.gravebook", "necropolis")
        self.before = self.pristine.report()
        names = [f"Newcomer {number}" for number in range(_NEWCOMERS)]
        (folder / "roster.csv").write_text("name,notes\n" + "".join(f"{n},{'x' * 4000}\n" for n in names))
        shutil.copy(self.pristine.path, folder / "other.gravebook")
        self._command("import", folder / "other.gravebook", folder / "roster.csv")
        self.old = old_campaign(folder)
        self.old_report = Campaign.open(self.old).report()
        self.lasts = {kind: self._once(kind, None)[1] for kind in KINDS}

    def kill(self, seed):
        rng, kind = random.Random(seed), KINDS[seed % len(KINDS)]
        while True:
            # Most of an import is reading, so the moments lean toward the end, where the writing is.
            outcome, _ = self._once(kind, self.lasts[kind] * rng.random() ** 0.5)
            missed = outcome == "had finished"
            self.lasts[kind] *= 0.9 if missed else 1.02
            if not missed:
                return kind, outcome

    def _once(self, kind, delay):
        path = self.folder / "victim.gravebook"
        Path(f"{path}-journal").unlink(missing_ok=True)
        shutil.rmtree(self.folder / "backups", ignore_errors=True)
        shutil.copy(self.old if kind == "upgrade" else self.pristine.path, path)
        reader, writer = os.pipe()
        if (child := os.fork()) == 0:
            self._work(kind, path, writer)
        os.close(writer)
        with os.fdopen(reader, "rb", buffering=0) as pipe:
            pipe.read(1)
            began = time.perf_counter()
            if delay is not None:
                time.sleep(delay)
                os.kill(child, signal.SIGKILL)
            acknowledged = len(pipe.read())
            lasted = time.perf_counter() - began
        status = os.waitpid(child, 0)[1]
        assert os.WIFSIGNALED(status) or os.WEXITSTATUS(status) == 0, f"the {kind} failed by itself"
        torn = Path(f"{path}-journal").exists()
        self._check(kind, path, acknowledged)
        return "inside a transaction" if torn else "outside one" if os.WIFSIGNALED(
            status
        ) else "had finished", lasted

    def _work(self, kind, path, pipe):
        code = 1
        try:
            os.write(pipe, b"!")
            if kind == "write":
                campaign = Campaign.open(path)
                for _ in range(20):
                    campaign.record_game({"The Kid": "survived", "Old Tobias": "survived"})
                    os.write(pipe, b".")
            elif kind == "upgrade":
                Campaign.open(path).add("Newcomer")
                os.write(pipe, b".")
            else:
                self._command(
                    kind, path, self.folder / ("roster.csv" if kind == "import" else "other.gravebook")
                )
                os.write(pipe, b".")
            code = 0
        finally:
            os._exit(code)

    def _check(self, kind, path, acknowledged):
        campaign = Campaign.open(path)
        safety.check(campaign)
        report = campaign.report()
        if kind == "write":
            added = report["games"] - self.before["games"]
            assert acknowledged <= added <= acknowledged + 1
            assert campaign.state.character("The Kid").games_survived == added
        elif kind == "upgrade":
            self._check_upgrade(campaign, report, acknowledged)
        else:
            joined = len(report["characters"]) - len(self.before["characters"])
            assert joined == _NEWCOMERS or (joined == 0 and not acknowledged)

    def _check_upgrade(self, campaign, report, acknowledged):
        """The upgrade and the change that brought it are one transaction, with a backup from before it."""
        if format_of(campaign.path) == header.FORMAT_VERSION:
            assert report["characters"].pop()["name"] == "Newcomer"
            (backup,) = campaign.backups.own()
            assert (format_of(backup.path), Campaign.open(backup.path).report()) == (1, self.old_report)
        else:
            assert not acknowledged
        assert report == self.old_report

    def _command(self, *words):
        with redirect_stdout(StringIO()):
            assert run([str(word) for word in words]) == 0


def main(count=500):
    with TemporaryDirectory() as folder:
        os.environ["GRAVEBOOK_HOME"] = folder
        bench = Bench(Path(folder))
        outcomes = Counter(bench.kill(seed) for seed in range(count))
    for (kind, outcome), times in sorted(outcomes.items()):
        print(f"{kind:8} {outcome:21} {times}")
    print(f"{count} kills, and every file was whole.")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
