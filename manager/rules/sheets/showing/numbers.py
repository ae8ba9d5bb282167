"""A rulebook's numbers as tiles and tracks. Without a statement, they are those of a blank sheet."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from math import ceil

from manager.dice.formulas.parsing import Formula
from manager.dice.formulas.working import work_out
from manager.rulebooks import parts
from manager.rulebooks.parts import Of, Show, constant
from manager.rulebooks.rulebook import Rulebook
from manager.rules.rulebook.statement import Statement
from manager.rules.sheets.showing.progress import climbs
from manager.rules.sheets.statement import shown_parts
from manager.sheet.blocks import Band, Figure, Figures, Item, Items, On, Track
from manager.sheet.deferred import Deferred

_FEW_TILES, _MOST_IN_A_ROW = 5, 10
_MOST_SLOTS, _SHORT_TRACK = 100, 7
_MOST_FULL_TRACKS = 2
_LONGEST_NAME, _LONGEST_TITLE = 10, 24


class Numbers:
    """The shown numbers of one character or crew, or of nobody."""

    def __init__(self, rulebook: Rulebook, of: Of, statement: Statement | None) -> None:
        self._rulebook, self._statement = rulebook, statement
        self._tiles: dict[str, Figure] = {}
        """By key, those made so far. A card has the same ones as the sheet."""
        shown = shown_parts(rulebook, of)
        drawn = ((part.key, self._track(part)) for part in shown if part.show is Show.TRACK)
        self.tracks = {key: track for key, track in drawn if track}
        """By key. A number that is too large or too small for a track has a tile."""
        self.tiled = [part for part in shown if part.key not in self.tracks]

    @property
    def stat_line(self) -> list[parts.Shown]:
        """The values that are used in play. Those that measure a career, such as XP, are left out."""
        rulebook = self._rulebook
        spent = {key for trait in rulebook.all(parts.Trait) for key in trait.costs}
        awarded = {key for award in rulebook.all(parts.Award) for key in award.add}
        of_a_career = {rulebook.score, *spent, *awarded}
        of_a_career.update(climb.counted.text for climb in climbs(rulebook, Of.CHARACTER))
        return [part for part in self.tiled if isinstance(part, parts.Value) and part.key not in of_a_career]

    def tiles(self, shown: Sequence[parts.Shown]) -> list[Figure]:
        for part in shown:
            if part.key not in self._tiles:
                self._tiles[part.key] = _tile(part, self._statement)
        return [self._tiles[part.key] for part in shown]

    def tile_rows(self) -> Iterator[Figures | Items]:
        """The stat line, and then the rest. A few numbers share one row, and a card has no tallies."""
        line = self.stat_line if len(self.tiled) > _FEW_TILES else []
        in_line = {part.key for part in line}
        rest = [part for part in self.tiled if part.key not in in_line]
        if len(line) == 1 or len(rest) == 1:
            line, rest = [], [*line, *rest]
        yield from balanced(self.tiles(line))
        yield from balanced(self.tiles(rest), On.FULL)
        for_a_card = [part for part in rest if not isinstance(part, parts.Tally)]
        is_crowded = bool(line or self.tracks) and self._statement is not None
        if is_crowded and len(for_a_card) <= _FEW_TILES:
            yield Items(self.in_brief(for_a_card), packed=True, on=On.CARD)
        else:
            yield from balanced(self.tiles(for_a_card), On.CARD)

    def in_brief(self, shown: Sequence[parts.Shown]) -> tuple[Item, ...]:
        return tuple(Item(f"{tile.label} {tile.value}") for tile in self.tiles(shown))

    def track_rows(self, *, compact: bool) -> Iterator[Track]:
        """Short tracks stand beside their names, two to a row, unless there is room for them in full."""
        compact = compact or len(self.tracks) > _MOST_FULL_TRACKS
        short = [track for track in self.tracks.values() if compact and _fits_a_line(track)]
        yield from (track for track in self.tracks.values() if not (compact and _fits_a_line(track)))
        for place, track in enumerate(short, 1):
            is_left_over = place == len(short) and place % 2 == 1
            yield replace(track, inline=True, half=not is_left_over)

    def _track(self, part: parts.Shown) -> Track | None:
        """Between bounds, a marker shows the amount. Without a most, it is that many boxes to tick."""
        amount = self._statement.number(part.key) if self._statement else None
        least, most = (
            (self._result(part.min), self._result(part.max)) if isinstance(part, parts.Value) else (1, None)
        )
        if part.scale and most is None:
            most = len(part.scale)
        marker = amount
        if most is None:
            least, most, marker = 1, amount or 0, None
        elif least is None:
            least = 1 if part.scale else 0
        if marker is not None:
            least, most = min(least, marker), max(most, marker)
        if not 0 <= most - least < _MOST_SLOTS:
            return None
        numbers = range(least, most + 1)
        names = tuple(part.shown(number) if number else "–" for number in numbers) if part.scale else ()
        # Words that are too long for a box stand beside it, as the name of a band.
        is_wordy = any(len(name) > _LONGEST_NAME for name in names)
        return Track(
            tuple(Band(name, 1) for name in names) if is_wordy else (Band("", len(numbers)),),
            marker,
            least,
            names=() if is_wordy else names,
            figure=self.tiles([part])[0],
            title=part.label,
            hint=part.text.partition("\n")[0],
        )

    def _result(self, formula: Formula | None) -> int | None:
        return self._statement.result_of(formula) if self._statement and formula else constant(formula)


def _tile(part: parts.Shown, statement: Statement | None) -> Figure:
    """A formula is explained when its tile is asked, or at once if the tile has to flag something."""
    if statement is None:
        return Figure(part.label, "")
    worked = work_out(part.formula, statement.scope()) if isinstance(part, parts.Figure) else None
    if worked is None or worked.flags:
        return statement.figure(part.key)
    lines = Deferred(lambda: statement.figure(part.key).parts)
    return Figure(part.label, part.shown(worked.value), parts=lines)


def _fits_a_line(track: Track) -> bool:
    has_few_words = len(track.bands) == 1 and len(track.title) <= _LONGEST_TITLE
    return has_few_words and track.slots <= _SHORT_TRACK


def balanced(tiles: Sequence[Figure], on: On = On.ALL) -> Iterator[Figures]:
    """As few rows as may be, whose lengths differ by one at most."""
    rows = ceil(len(tiles) / _MOST_IN_A_ROW)
    for row in range(rows):
        start, end = (ceil(len(tiles) * each / rows) for each in (row, row + 1))
        yield Figures(tuple(tiles[start:end]), on=on)
