import re

import pytest

from manager.basics.errors import Refusal
from manager.changes.characters import add_character, duplicate_character, edit_character, remove_character
from manager.changes.events import record_event
from manager.replay.replay import as_of
from manager.rules.playing import PlayedInGames
from manager.rules.sheets.whole import sheet_for
from manager.sheet.blocks import Figures, On
from tests.support.contract import AWKWARD, do, examples, look_at, look_at_rules, needed, roster_row


def number(text):
    match = re.fullmatch(r"([+−-]?\d[\d,]*)\D{0,2}", text)
    return match and int(match[1].replace("−", "-").replace(",", ""))


def test_the_sample_is_lived_in_and_holds_nothing(state):
    assert len(state.characters) >= 3 and not state.held
    assert bool(state.games) == isinstance(state.system, PlayedInGames)
    look_at_rules(state)
    for game in range(len(state.games) + 1):
        look_at(as_of(state, game))


def test_a_sheet_starts_with_figures_wherever_it_is_shown(state):
    for character in state.characters.values():
        for on in (On.PANE, On.SHEET, On.CARD):
            assert isinstance(sheet_for(character, state).shown(on)[0], Figures)


def test_a_figure_is_the_sum_of_its_parts(state):
    blocks = (
        block
        for c in state.characters.values()
        for block in state.sheet(c).blocks()
        if isinstance(block, Figures)
    )
    explained = [
        (figure, amounts)
        for block in blocks
        for figure in block.figures
        if (amounts := [number(amount) for amount, _ in figure.parts])
        and None not in (*amounts, number(figure.value))
    ]
    assert explained
    for figure, amounts in explained:
        assert sum(amounts) == number(figure.value), figure


def test_its_own_roster_changes_nothing(state):
    for character in state.characters.values():
        assert not edit_character(character.id, roster_row(character, state))(state)
        assert not edit_character(character.id, character.columns())(state)


def test_a_roster_moves_into_a_new_campaign(state, empty):
    for character in state.characters.values():
        empty = do(empty, add_character(roster_row(character, state)))
    for character in state.characters.values():
        assert roster_row(empty.character(character.name), empty) == roster_row(character, state)
    assert not empty.held


def test_anybody_can_be_edited_into_anybody_else(state):
    active = [character for character in state.characters.values() if character.active]
    for one, other in zip(active, [*active[1:], active[0]], strict=True):
        row = roster_row(other, state) | {"name": one.name}
        edited = do(state, edit_character(one.id, row))
        assert roster_row(edited.characters[one.id], edited) == row
        assert not edit_character(one.id, row)(edited)


def test_a_column_takes_its_value_or_refuses_it(state):
    who = next(character.id for character in state.characters.values() if character.active)
    for field in (field for field in state.character_fields if field.in_tables):
        for value in examples(field):
            try:
                edited = do(state, edit_character(who, {field.key: value}))
            except Refusal:
                continue
            look_at(edited, [edited.characters[who]])
            assert edited.held or not edit_character(who, {field.key: value})(edited), (field.key, value)


def test_a_duplicate_has_no_history(state):
    for character in state.characters.values():
        after = do(state, duplicate_character(character.id))
        copy = after.character(f"{character.name} II")
        assert (copy.active, copy.games_survived, after.held) == (True, 0, ())


def test_a_name_is_only_text_and_is_unique(state):
    who, other = list(state.characters)[:2]
    renamed = do(state, edit_character(who, {"name": AWKWARD}))
    assert sheet_for(renamed.characters[who], renamed).title == AWKWARD
    with pytest.raises(Refusal, match="II"):
        do(renamed, edit_character(other, {"name": f" {AWKWARD.upper()} "}))


def test_anybody_can_be_removed(state):
    for who in state.characters:
        after = do(state, remove_character(who))
        assert who not in after.characters
        look_at(after)
        look_at_rules(after)


def test_an_offer_tells_the_truth(state):
    character = max(state.characters.values(), key=lambda c: c.to_choose)
    assert character.to_choose == sum(offer.spendable for offer in character.offers())
    for offer in character.offers():
        for option in offer.options:
            picking = record_event("pick", character.id, {"choice": option.key})
            if option.barred or not offer.open:
                with pytest.raises(Refusal, match=re.escape(option.barred) or character.name):
                    do(state, picking)
            else:
                after = do(state, picking).characters[character.id]
                assert sum(o.open for o in after.offers()) == sum(o.open for o in character.offers()) - 1


def test_the_gm_can_rule_at_any_extreme(state):
    who = next(iter(state.characters))
    for kind in (kind for kind in state.system.event_kinds if kind.by_gm):
        fields, taken = kind.fields(state.book), 0
        for values in ({**needed(fields), f.key: value} for f in fields for value in examples(f)[:8]):
            try:
                after = do(state, record_event(kind.key, who, values))
            except Refusal:
                continue
            taken += 1
            look_at(after, [after.characters[who]])
        assert taken or not all(examples(field) for field in fields if field.required), kind.key
