import pytest

from manager.markup.parsing import parse, plain_text
from manager.markup.tree import Code, Heading, Listing, Paragraph, Picture, Quote, Rule, Span, Table
from manager.notebook.links import Target, TargetKind

DIGEST = "3f" * 32
CHAPEL = Target(TargetKind.NOTE, "n1", "The Drowned Chapel")


def said(text):
    return Paragraph((Span(text),))


def test_every_kind_of_part_is_read():
    text = (
        "## Night *one*\n\n**Bold *both*** ~~gone~~ `[[x]]`\n[[chapel]] and [[Nowhere]]\n\n"
        "3. a\n   - b\n\n> said\n\n```\n<i>\n```\n\n---\n\n|a|b|\n|-|-:|\n|1|\n\n"
        f"Before ![The *door*](picture:{DIGEST}) after"
    )
    assert parse(text, {"chapel": CHAPEL}.get) == (
        Heading(2, (Span("Night "), Span("one", italic=True))),
        Paragraph(
            (
                *(Span("Bold ", bold=True), Span("both", bold=True, italic=True), Span(" ")),
                *(Span("gone", strike=True), Span(" "), Span("[[x]]", code=True), Span("\n")),
                *(Span("The Drowned Chapel", target=CHAPEL), Span(" and Nowhere")),
            )
        ),
        Listing(((said("a"), Listing(((said("b"),),))),), start=3),
        Quote((said("said"),)),
        Code("<i>"),
        Rule(),
        Table(((Span("a"),), (Span("b"),)), (((Span("1"),), ()),), ("left", "right")),
        *(said("Before"), Picture(DIGEST, "The door"), said("after")),
    )
    assert "3. a\n   - b\n\n  said\n\n<i>\n\na | b" in plain_text(text)


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("<script>x</script> &amp; <http://example.org>\n<img src=x>", None),
        ("[Marta]: run!", None),
        ("![A map](file:///map.png)", "A map (file:///map.png)"),
        ("![](picture:../x) ![Dot](data:image/png;base64,AAAA)", "Picture (picture:../x) Dot"),
        ("[Go](javascript:go) [a.org](a.org)", "Go (javascript:go) a.org"),
    ],
)
def test_html_and_addresses_are_only_words(typed, shown):
    assert parse(typed) == (said(shown or typed),)


@pytest.mark.parametrize(
    "text",
    [
        ">" * 2000 + " end",
        "- " * 1000 + "end",
        "*" * 2000 + "end" + "*" * 2000,
        "![" * 300 + "end" + "](x)" * 300,
        "|a" * 50 + "\n" + "|-" * 50 + "\nend",
        "|a" * 50 + "\r" + "|-" * 50 + "\rend",
    ],
    ids=["quotes", "lists", "emphasis", "pictures", "columns", "columns with carriage returns"],
)
def test_what_is_too_deep_or_wide_keeps_its_words(text):
    (part,) = parse(text)
    assert isinstance(part, Paragraph)
    assert "end" in plain_text(text)
