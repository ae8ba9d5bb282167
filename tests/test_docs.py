"""The docs' examples run, and their links and source paths lead somewhere."""

import re
from pathlib import Path

import pytest
from typer.main import get_command

from ui.cli.app import app

ROOT = Path(__file__).resolve().parent.parent
README = ROOT / "README.md"
MANUAL = sorted((ROOT / "docs").glob("*.md"))
DEVELOPING = sorted((ROOT / "docs" / "developing").glob("*.md"))
PAGES = [README, *MANUAL, *DEVELOPING]

SOURCE_PATH = re.compile(r"(?<![\w/.])(?:manager|ui|tests|resources|packaging|docs|\.github)/[\w./-]*\w")
PLACEHOLDER = re.compile(r"KEY|GAME")


def examples(page):
    return re.findall(r"^```(sh|python)\n(.*?)^```", page.read_text("utf-8"), re.MULTILINE | re.DOTALL)


def links(page):
    targets = re.findall(r"\]\((?!http)([^)#]+)", page.read_text("utf-8"))
    return {(page.parent / target).resolve() for target in targets}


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
    assert [(page.name, link) for page in PAGES for link in links(page) if not link.exists()] == []
    assert links(README) >= {*MANUAL, *DEVELOPING}


def test_every_link_to_a_heading_finds_it():
    def anchors(page):
        headings = re.findall(r"^#+ (.+)", page.read_text("utf-8"), re.MULTILINE)
        return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}

    for page in MANUAL:
        for target, anchor in re.findall(r"\]\(([\w.-]*)#([^)]+)\)", page.read_text("utf-8")):
            assert anchor in anchors(page.parent / target if target else page), page.name


def test_the_command_lines_page_names_every_command_and_option():
    text = (ROOT / "docs" / "command-line.md").read_text("utf-8")
    named = set(re.findall(r"(?<=`)[a-z-]+|--[a-z-]+", text))
    for name, command in get_command(app).commands.items():
        options = [{*each.opts, *each.secondary_opts} for each in command.params if each.opts[0][0] == "-"]
        assert name in named
        assert [spellings for spellings in options if named.isdisjoint(spellings)] == [], name


def test_the_manual_links_only_to_what_ships_with_it():
    shipped = {*MANUAL, *(ROOT / "docs" / "images").iterdir()}
    assert [(page.name, link) for page in MANUAL for link in links(page) - shipped] == []


@pytest.mark.parametrize("page", DEVELOPING, ids=lambda page: page.stem)
def test_every_source_path_exists(page):
    paths = [path for path in SOURCE_PATH.findall(page.read_text("utf-8")) if not PLACEHOLDER.search(path)]
    assert [path for path in paths if not (ROOT / path).exists()] == []
