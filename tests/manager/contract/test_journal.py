from itertools import cycle

from manager.campaign import Campaign
from manager.changes.games import delete_game, move_game
from manager.journal.entries import (
    CharacterJoined,
    EventRecorded,
    GameRecorded,
    ItemSaved,
    RulingSet,
    decode,
    encode,
)
from manager.replay.replay import advance, replay, replay_beside
from tests.support.contract import ODD, do, examples, look_at, look_at_rules, needed, with_value


def test_entries_read_back_and_replay_to_the_same_state(system, entries, state):
    assert replay(system, [decode(*encode(entry)) for entry in entries]).report() == state.report()


def test_undo_and_redo_outlive_a_reopening(game, sample):
    campaign = sample(game)
    reports = [campaign.report()]
    campaign.edit(reports[0]["characters"][0]["name"], name="Somebody Else")
    reports.append(campaign.report())
    for turn, expected in ((Campaign.undo, 0), (Campaign.redo, 1), (Campaign.undo, 0)):
        assert turn(Campaign.open(campaign.path))
        assert Campaign.open(campaign.path).report() == reports[expected]


def test_any_game_can_be_deleted_or_moved(state):
    for game in state.games:
        look_at(do(state, delete_game(game.id)))
        moved = do(state, move_game(game.id, 1))
        assert do(moved, move_game(game.id, game.number)).report() == state.report()


def test_any_entry_can_be_missing(system, entries):
    """A merge can undo any step, whatever came to depend on it."""
    for place in range(0, len(entries), 1 + len(entries) // 20):
        state = replay(system, entries[:place] + entries[place + 1 :])
        look_at(state)
        look_at_rules(state)


def test_replaying_beside_a_copy_that_parted_gives_what_a_whole_replay_gives(system, entries, state):
    for place in range(1, len(entries), 1 + len(entries) // 6):
        for others in (entries[:place], entries[:place] + entries[place + 1 :], entries[: -1 - place % 5]):
            whole = replay(system, others)
            assert replay_beside(state, entries, others).report() == whole.report()
            assert replay_beside(whole, others, entries).report() == state.report()


def test_odd_characters_never_throw(entries, state):
    recruit = next(entry for entry in entries if isinstance(entry, CharacterJoined))
    odd = [with_value(recruit, field.key, value) for field in state.character_fields for value in ODD]
    for entry in (*odd, recruit.model_copy(update={"values": {}})):
        after = advance(state, [entry])
        look_at(after, [after.characters[recruit.id]])


def test_odd_results_never_throw(state):
    who = next(iter(state.characters))
    for key in ("outcome", *(field.key for field in state.result_fields)):
        for value in ODD:
            after = advance(state, [GameRecorded(id="odd", values={}, results={who: {key: value}})])
            look_at(after, [after.characters[who]])
    look_at_rules(after)


def test_odd_events_never_throw(state):
    people = cycle([next(iter(state.characters))] * 3 + [None])
    for kind in state.system.event_kinds:
        fields = kind.fields(state.book)
        for field in fields:
            odd = [
                EventRecorded(
                    id=str(n), kind=kind.key, character=who, values={**needed(fields), field.key: value}
                )
                for n, (value, who) in enumerate(zip((*ODD, *examples(field)[:3]), people, strict=False))
            ]
            after = advance(state, odd)
            look_at(after, [next(iter(after.characters.values()))])
        look_at_rules(after)


def test_odd_items_and_rulings_never_throw(state):
    odd = [RulingSet(key=ruling.key, value="gone") for ruling in state.system.rulings]
    for catalogue in state.system.catalogues:
        for field in catalogue.fields:
            for n, value in enumerate((*ODD, *examples(field)[:3])):
                values = {**needed(catalogue.fields), field.key: value}
                odd.append(ItemSaved(catalogue=catalogue.key, id=f"{field.key} {n}", values=values))
    after = advance(state, odd)
    assert after.book.rulings == state.book.rulings and after.held
    look_at(after)
    look_at_rules(after)
