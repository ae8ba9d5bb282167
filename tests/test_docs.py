"""The manual's examples run, and its links lead somewhere."""

import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def examples(page):
    return re.findall(r"^```(sh|python)\n(.*?)^```", page.read_text("utf-8"), re.MULTILINE | re.DOTALL)


@pytest.mark.parametrize("page", [page for page in PAGES if examples(page)], ids=lambda page: page.stem)
def test_the_examples_run(page, gravebook, qapp):
    for language, code in examples(page):
        if language == "python":
            exec(compile(code, page.name, "exec"), {})
            continue
        for line in filter(None, code.replace("\\\n", " ").splitlines()):
            assert line.startswith("gravebook ")
            gravebook(line.removeprefix("gravebook "))


def test_every_link_leads_somewhere_and_every_page_is_linked():
    links = {page: re.findall(r"\]\((?!http)([^)#]+)", page.read_text("utf-8")) for page in PAGES}
    assert [link for page in PAGES for link in links[page] if not (page.parent / link).exists()] == []
    assert {ROOT / link for link in links[PAGES[0]]} >= set(PAGES[1:])
