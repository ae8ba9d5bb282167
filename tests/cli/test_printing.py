import pytest

from manager.campaign import Campaign
from tests.pdfs import Document
from ui.cli.app import run


@pytest.fixture
def file(tmp_path):
    return str(Campaign.sample(tmp_path / "dead water.gravebook", "necropolis").path)


def test_print_takes_every_option(file, tmp_path, capsys):
    out = tmp_path / "tobias.pdf"
    options = ["--only", "old-tobias", "--after", "3", "--paper", "LETTER", "--fillable", "--no-notes"]
    assert run(["print", file, "Sheets", "-o", str(out), *options, "--no-portraits", "--ink-saver"]) == 0
    assert capsys.readouterr().out == f"Wrote {out}: 1 page, Letter.\n"
    (page,) = Document(out).pages
    assert (page.width, page.height) == (612, 792)
    assert "as it stood after game 3" in page.text
    assert "Storm lantern" not in page.text
    assert page.fields


def test_a_warning_is_no_failure(file, tmp_path, capsys):
    Campaign.open(file).add("Bones 💀")
    assert run(["print", file, "roster", "-o", str(tmp_path / "roster.pdf")]) == 0
    assert capsys.readouterr().err.startswith("Warning: No font has 💀")


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        (["sheets", "--only", "Marta Saltmash"], "Did you mean “Marta Saltmarsh”?"),
        (["sheets", "--after", "10"], "There is no game 10"),
        (["poster"], "There is no document called “poster”"),
        (["grid", "--plan", "Nowhere"], "called “Nowhere”"),
    ],
)
def test_a_refusal_leaves_the_earlier_file(file, tmp_path, capsys, arguments, reason):
    out = tmp_path / "earlier.pdf"
    out.write_bytes(b"earlier")
    assert run(["print", file, *arguments, "-o", str(out)]) == 1
    assert reason in capsys.readouterr().err
    assert out.read_bytes() == b"earlier"


def test_a_target_that_cannot_be_written_is_explained(file, tmp_path, capsys):
    assert run(["print", file, "blank", "-o", str(tmp_path / "nowhere" / "blank.pdf")]) == 1
    assert run(["print", file, "blank", "-o", file]) == 1
    folder, campaign = capsys.readouterr().err.splitlines()
    assert "there is no folder" in folder
    assert "is a campaign, and is never overwritten" in campaign
