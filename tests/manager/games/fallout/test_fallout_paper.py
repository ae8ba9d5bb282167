import pdfplumber
import pytest


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_the_sheet_has_the_ap_track_the_stances_and_the_costs(gravebook, paper):
    gravebook("sample s.gravebook --system fallout")
    gravebook(f"print s.gravebook sheets --only 'June Tumbleweed' --paper {paper} -o s.pdf")
    with pdfplumber.open("s.pdf") as pdf:
        (page,) = pdf.pages
        text = page.extract_text()
    assert "1 2 3 4 5 6 7 8 9 10 11 12" in text
    assert "Crouching 2 23 +5 −20 −30" in text
    assert "Prone 4 43 +15 no no" in text
    assert "Take cover 2 First Aid 10" in text
