"""The pages of words: the move log with the rules under it, and names too long for their squares."""

from collections.abc import Sequence
from functools import partial

from manager.games.necropolis.stalking.plan import Stalker
from manager.printing.games.necropolis import figures, scenery
from manager.printing.games.necropolis.page import Box, Kit, Page, Surround, section
from manager.printing.pdf.drawing import Align, Pdf
from manager.printing.pdf.flow import Frame
from manager.printing.pdf.paper import ACCENT, LINE, TINT
from manager.printing.pdf.text import BODY, LABEL, NOTE, SMALL, STRONG, Fitted, Style, fit, wrap

_COLUMNS = 6
_ROW_HEIGHT, _TURN_WIDTH, _NOTES_WIDTH, _TERM_WIDTH = 23, 36, 92, 62
_RULE = Style(9)


def pages(kit: Kit) -> list[Page]:
    """The log, with the Stalkers' figures under it if they leave it room, and otherwise after it."""
    surround, stalkers = Surround(kit, landscape=False), kit.plan.stalkers
    groups = [stalkers[start : start + _COLUMNS] for start in range(0, len(stalkers) or 1, _COLUMNS)]
    profiles = figures.frames(kit)
    under = profiles.pop() if len(groups) == 1 and figures.fit_under_the_log(profiles) else None
    draw = partial(_draw, kit=kit, room=surround.room, profiles=under)
    logs = [Page("Move log", surround, partial(draw, stalkers=each)) for each in groups]
    return [*logs, *figures.pages(kit, profiles)]


def name_pages(kit: Kit) -> list[Page]:
    surround = Surround(kit, landscape=False)
    sheets: list[list[tuple[str, Fitted]]] = []
    left = 0.0
    names = [(str(point), name) for point, name in sorted(kit.plan.names.items())]
    names += [(tag, scenery.described(feature)) for tag, feature in scenery.tagged(kit.plan).items()]
    for term, name in names:
        fitted = wrap(name, BODY, surround.room.width - _TERM_WIDTH)
        if fitted.height > left:
            sheets.append([])
            left = surround.room.height
        sheets[-1].append((term, fitted))
        left -= fitted.height + 4
    x, y, *_ = surround.room
    kicker = "Named points and terrain" if kit.plan.terrain else "Named points"
    return [Page(kicker, surround, partial(_terms, x=x, y=y, terms=terms)) for terms in sheets]


def _reminders(kit: Kit) -> list[tuple[str, str]]:
    ways = "Diagonal points count as adjacent" if kit.diagonal else "Diagonal points are not adjacent"
    steps = f"{ways}, by this table’s ruling." if kit.in_squares else "A step follows one link on the board."
    shapes = "squares" if kit.in_squares else "points"
    return [
        (
            "Deploy",
            f"Four steps or more from each opponent’s point (nearer {shapes} are shaded), one to a point.",
        ),
        (
            "Each turn",
            "A Stalker may wait or creep to a free point next door. Or it shows itself where it started, "
            "and then moves as usual.",
        ),
        ("Steps", f"{steps} Steps go round impassable points."),
        (
            "Look",
            "It takes an action. On a secret d10, 8+ finds one Stalker on any point that the looker can "
            "see. Answer a failed roll and an empty success in the same words.",
        ),
        (
            "Vanish",
            "A revealed Stalker hides again when it reaches a free point unseen. Opponents who are knocked "
            "out or at Devil’s Door do not count.",
        ),
        (
            "Nest",
            'An opponent within 12" of it brings the wild hounds out. Afterwards they hide there again.',
        ),
        ("Assumed", "A pair of bugs is one Stalker."),
    ]


def _draw(pdf: Pdf, kit: Kit, stalkers: Sequence[Stalker], room: Box, profiles: Frame | None) -> None:
    rules = [(term, wrap(words, _RULE, room.width - _TERM_WIDTH)) for term, words in _reminders(kit)]
    rules_top = room.bottom - sum(words.height + 4 for _, words in rules) - 24
    pdf.text(
        room.x, room.y + 8, "Write the point that each Stalker ends on. Ring it when it is revealed.", NOTE
    )
    foot = rules_top
    if profiles:
        foot -= profiles.used + 30
        profiles.draw(pdf, room.x, section(pdf, room.x, foot, room.width, "The Stalkers’ figures") + 6)
    _table(pdf, stalkers, Box(room.x, room.y + 18, room.width, foot - room.y - 30))
    _terms(pdf, room.x, section(pdf, room.x, rules_top, room.width, "The rules") + 7, rules)


def _terms(pdf: Pdf, x: float, y: float, terms: Sequence[tuple[str, Fitted]]) -> None:
    """Draws each term with its words beside it."""
    for term, words in terms:
        pdf.text(x, y + words.style.ascent, term, STRONG.sized(words.style.size))
        y = pdf.lines(x + _TERM_WIDTH, y, words) + 4


def _table(pdf: Pdf, stalkers: Sequence[Stalker], box: Box) -> None:
    width = (box.width - _TURN_WIDTH - _NOTES_WIDTH) / _COLUMNS
    labels = [fit(stalker.kind.label, SMALL, width - 6, lines=2) for stalker in stalkers]
    top = box.y + 22 + max([14, *(label.height for label in labels)])
    rows = max(1, int((box.bottom - top) / _ROW_HEIGHT))
    bottom = top + rows * _ROW_HEIGHT
    pdf.box(box.x, box.y, box.width, top - box.y, stroke=None, fill=None if pdf.ink_saver else TINT)
    pdf.text(box.x + _TURN_WIDTH / 2, box.y + 14, "Turn", LABEL, Align.CENTRE)
    pdf.text(box.right - _NOTES_WIDTH / 2, box.y + 14, "Looks and notes", LABEL, Align.CENTRE)
    for row in range(rows):
        y = top + row * _ROW_HEIGHT
        pdf.line(box.x, y, box.right, y, LINE)
        pdf.text(box.x + _TURN_WIDTH / 2, y + 15, str(row or "Start"), NOTE, Align.CENTRE)
    for x in (box.x + _TURN_WIDTH + column * width for column in range(_COLUMNS + 1)):
        pdf.line(x, box.y, x, bottom, LINE)
    for column, (stalker, label) in enumerate(zip(stalkers, labels, strict=True)):
        x = box.x + _TURN_WIDTH + (column + 0.5) * width
        pdf.text(x, box.y + 14, stalker.letter, STRONG.sized(11).inked(ACCENT), Align.CENTRE)
        pdf.lines(x, box.y + 18, label, Align.CENTRE)
        pdf.text(x, top + 15, str(stalker.point), STRONG, Align.CENTRE)
    pdf.box(box.x, box.y, box.width, bottom - box.y, weight=0.8)
