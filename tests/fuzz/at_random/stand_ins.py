"""All that the window can reach outside itself, replaced by things in the test's own folder."""

import random
import re
from contextlib import suppress
from pathlib import Path
from shutil import copyfile

from PySide6.QtCore import QStandardPaths
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QApplication, QFileDialog

from manager.basics.errors import Refusal
from manager.campaign import Campaign
from manager.rulebooks.shipped import TALLOWMERE
from manager.sharing.journal_json import export_journal
from tests.support import doings
from tests.support.photos import slanted_photo
from ui import associate
from ui.desktop.transfer.printing import printer

_SHEETS = {
    "roster.csv": "Name,Crew,Notes\nAda,Crows,Tall\nBo,,<b>\nAda,Rooks,\n",
    "games.csv": "Game,Date,Name,Outcome\n1,3/2/31,Ada,survived\n1,3/2/31,Bo,dead\nx,,,\n",
    "empty.csv": "",
}


def furnish(folder, campaign, rng):
    """Leaves files to be chosen: good and bad ones of each kind, and a copy that has gone its own way."""
    slanted_photo(folder)
    copyfile(TALLOWMERE, folder / "rules.toml")
    for name, text in _SHEETS.items():
        (folder / name).write_text(text, encoding="utf-8")
    for suffix in ("gravebook", "xlsx", "png", "toml", "json"):
        (folder / f"broken.{suffix}").write_bytes(rng.randbytes(200))
    other = Campaign.open(copyfile(campaign.path, folder / "returned.gravebook"))
    for _ in range(12):
        with suppress(Refusal, IndexError, KeyError):
            other.apply(doings.any_intent(other.state, rng))
    export_journal(other, folder / "journal.json")


def files_in(folder):
    return sorted(path for path in folder.iterdir() if path.is_file())


def confine(monkeypatch, folder, rng):
    """Answers file dialogs from the folder. Nothing reaches a printer, a browser or the desktop."""

    def to_open(parent, title, start, filters):
        suffixes = re.findall(r"\*(\.\w+)", filters)
        fitting = [path for path in files_in(folder) if path.suffix in suffixes]
        fitting += [path for path in fitting if path.stem not in ("broken", "empty", "Campaign")] * 3
        unfitting = ("", folder / "gone.csv", rng.choice(files_in(folder)))
        return str(rng.choice(fitting if fitting and rng.random() < 0.85 else unfitting)), ""

    def to_save(parent, title, suggestion, filters):
        name = Path(suggestion).name
        awkward = ("", folder / "gone" / name, folder / "bare", rng.choice(files_in(folder)))
        return str(folder / name if rng.random() < 0.8 else rng.choice(awkward)), ""

    def offer_printer(parent, title, made, on_sent, save):
        rng.choice((on_sent, save))()

    monkeypatch.setattr(QFileDialog, "getOpenFileName", to_open)
    monkeypatch.setattr(QFileDialog, "getSaveFileName", to_save)
    monkeypatch.setattr(QFileDialog, "getExistingDirectory", lambda *_: rng.choice(("", str(folder))))
    monkeypatch.setattr(QStandardPaths, "writableLocation", lambda _: str(folder))
    monkeypatch.setattr(Path, "home", lambda: folder)
    monkeypatch.setattr(QDesktopServices, "openUrl", lambda url: True)
    monkeypatch.setattr(associate, "associate", lambda remove=False: [])
    monkeypatch.setattr(printer, "offer_printer", offer_printer)
    # Any other way to a printer fails the test.
    monkeypatch.setattr(printer, "QPrinter", None)
    QApplication.clipboard().clear()


def load_the_dice(monkeypatch, seed):
    """Seeds every generator that the program would leave to chance."""
    seeds, seed_with = random.Random(seed), random.Random.seed

    def seed_always(rng, given=None):
        seed_with(rng, seeds.random() if given is None else given)

    monkeypatch.setattr(random.Random, "seed", seed_always)
    monkeypatch.setattr(random.SystemRandom, "getrandbits", lambda _, bits: seeds.getrandbits(bits))
    random.seed(seed)
