import pytest

from tests.support.pdfs import Document


@pytest.fixture(autouse=True)
def campaign(gravebook):
    gravebook("sample c.gravebook --system necropolis")


def test_print_takes_every_option(gravebook, tmp_path):
    options = "--only old-tobias --after 3 --paper LETTER --fillable --no-notes --no-portraits --ink-saver"
    assert gravebook(f"print c.gravebook Sheets -o out.pdf {options}") == "Wrote out.pdf: 1 page, Letter.\n"
    (page,) = Document(tmp_path / "out.pdf").pages
    assert (page.width, page.height) == (612, 792)
    assert "as it stood after game 3" in page.text
    assert "Storm lantern" in page.text
    assert page.fields


def test_a_warning_is_no_failure(gravebook):
    gravebook("add c.gravebook 'Bones \u0378'")
    ran = gravebook.run("print c.gravebook roster -o out.pdf")
    assert ran.code == 0
    assert ran.err.startswith("Warning: No font has \u0378")


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        ("sheets --only 'Marta Saltmash'", "Did you mean “Marta Saltmarsh”?"),
        ("sheets --after 10", "There is no game 10"),
        ("poster", "There is no document called “poster”"),
        ("grid --plan Nowhere", "called “Nowhere”"),
    ],
)
def test_a_refusal_leaves_the_earlier_file(gravebook, tmp_path, arguments, reason):
    (tmp_path / "out.pdf").write_bytes(b"earlier")
    assert reason in gravebook.refused(f"print c.gravebook {arguments} -o out.pdf")
    assert (tmp_path / "out.pdf").read_bytes() == b"earlier"


def test_a_target_that_cannot_be_written_is_explained(gravebook):
    assert "there is no folder" in gravebook.refused("print c.gravebook blank -o nowhere/out.pdf")
    assert "is a campaign" in gravebook.refused("print c.gravebook blank -o c.gravebook")
