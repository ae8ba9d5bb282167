"""What a random user types."""

NUMBERS = ("0", "1", "1", "2", "2", "3", "4", "5", "6", "12", "36", "100", "-1", "2.5", "1,5", "+3")
ORDINARY = (
    *("Ada", "Old Tom", "The Mill", "rope", "lamp", "a", "e", "yes", "no", "A1", "B2, C3", "3 4", "6 6 6"),
    *("2d6", "d20+1", "1d6 + level", "games * 2", "max(1, 2)", "if(won, 2, 0)", "1-3", "3 x rope"),
    *("2031-02-03", "3 Feb", "today", "2031-02-03 20:15", "20:15", "https://example.org/page"),
    *("Name\tCrew\nAda\tCrows\nBo\t", "# Night\n\n- one\n- two\n\n| a | b |\n|---|---|\n| 1 | 2 |"),
)
EMPTY = ("", "", " ", "\t", "\n", "\u00a0", "\u200b")
HUGE = ("W" * 300, "word " * 4000, "9" * 12, "9" * 5000, "-" + "9" * 30, "1e999", "999d999", "(" * 200)
ODD = (
    *(
        "Łucja ☠",
        "👩‍👩‍👧",
        "سلام abc",
        "नमस्ते",
        "ผี",
        "墓",
        "e" + "\u0301" * 40,
        "\u202eevil",
        "İß",
        "a\u2028b",
    ),
    *("²", "½", "٣", "１２", "\x00", "\x1b[31m", "\uffff", "nan", "inf", "1/0", "d0", "0d6", "1_0", "-", "."),
    *(
        "0001-01-01",
        "9999-12-31",
        "9999-12-31 23:59",
        "0001-01-01 00:00",
        "2031-02-30",
        "25:61",
        "CON",
        "a/b",
    ),
)
MARKUP = (
    *("<b>bold</b>", "<img src=x>", "<script>x</script>", "R&D &amp;", "=1+1", "@everyone", "[[x]]", "[["),
    *("**", "`", "![](x)", "[a](b)", "{0} %s %1 {{x}}", "[*]", "'\"", "\\", "a;b|c", "a=b", "a: b"),
)


def some_text(rng, names, *, numeric=False):
    """Mostly what a form could take, so that forms get saved. `names` are those of the campaign."""
    name = rng.choice(names or ORDINARY)
    kinds = (
        (NUMBERS, 30 if numeric else 4),
        (ORDINARY, 6),
        ((name, name, name[:2], name.upper(), f"[[{name}]]"), 3),
        (EMPTY, 1),
        (HUGE, 1),
        (ODD, 3),
        (MARKUP, 2),
    )
    (texts,) = rng.choices([texts for texts, _ in kinds], [weight for _, weight in kinds])
    return rng.choice(texts)
