"""What can be entered and corrected in each kind of game, as further rules of the state machine."""

from contextlib import suppress
from dataclasses import replace
from datetime import datetime, timedelta

from hypothesis.stateful import precondition, rule

from manager.changes import events, games
from manager.changes.in_force import rulebooks
from manager.games.nomicnecron.corrections import remove_action
from manager.games.nomicnecron.world import realm_at, realm_of
from manager.replay.replay import as_of
from tests.manager.journal.journalling import Journalling, rngs
from tests.manager.journal.truth import Action, Game, spliced
from tests.support import doings


class WithGames(Journalling):
    def past(self, state, game):
        """The last game before a change is compared by its score alone: the change holds once it is over."""
        eve = as_of(state, game - 1)
        earlier = [as_of(state, number).report() for number in range(game - 1)]
        return earlier, [(each.score, each.status) for each in eve.characters.values()]

    def lead_in(self, rng):
        """A past, so that corrections have something to leave held."""
        for _ in range(2):
            self.game(rng)

    @precondition(lambda self: len(self.state.games) > 1)
    @rule(rng=rngs)
    def die_earlier(self, rng):
        if not (
            names := [
                self.state.characters[who].name
                for who in self.state.games[-1].results
                if who in self.state.characters
            ]
        ):
            return
        place, name = rng.randrange(len(self.state.games) - 1), rng.choice(names)
        self.set_result(place, name, doings.result_values(self.state, rng) | {"outcome": "died"})

    @rule(rng=rngs)
    def game(self, rng):
        self.record(rng, len(self.state.games))

    @precondition(lambda self: self.state.games)
    @rule(rng=rngs)
    def insert(self, rng):
        self.record(rng, rng.randrange(len(self.state.games)))

    def record(self, rng, place):
        results = doings.line_up(self.state, rng)
        intent = games.record_game(results, before=place + 1)
        self.attempt(
            intent, lambda t, made: replace(t, games=spliced(t.games, place, 0, Game(made, results)))
        )

    @precondition(lambda self: self.state.games and self.state.characters)
    @rule(rng=rngs)
    def amend(self, rng):
        place, who = rng.randrange(len(self.state.games)), rng.choice(list(self.state.characters.values()))
        absent = len(self.state.games[place].results) > 1 and rng.random() < 0.3
        self.set_result(place, who.name, None if absent else doings.result_values(self.state, rng))

    def set_result(self, place, name, result):
        intent = games.amend_game(place + 1, {name: result})
        self.attempt(intent, lambda t, _: t.with_result(place, name, result))

    @precondition(lambda self: len(self.state.games) > 1)
    @rule(rng=rngs)
    def move(self, rng):
        old, new = rng.sample(range(len(self.state.games)), 2)
        self.attempt(
            games.move_game(old + 1, new + 1),
            lambda t, _: replace(t, games=spliced(spliced(t.games, old, 1), new, 0, t.games[old])),
        )

    @precondition(lambda self: self.state.games)
    @rule(rng=rngs)
    def delete(self, rng):
        place = rng.randrange(len(self.state.games))
        self.attempt(games.delete_game(place + 1), lambda t, _: t.without_game(place))


class WithPicks(WithGames):
    def lead_in(self, rng):
        for _ in range(2):
            self.game(rng)
            self.pick(rng)
        if len(self.state.games) > 1 and rng.random() < 0.3:
            self.die_earlier(rng)

    @precondition(lambda self: self.state.characters)
    @rule(rng=rngs)
    def pick(self, rng):
        for _ in range(2):
            pick = doings.pick_for(self.state, rng)
            self.attempt(events.pick(*pick), lambda t, made, p=pick: t.with_pick(made, *p))

    @precondition(lambda self: self.truth and self.truth.picks)
    @rule(rng=rngs)
    def take_back(self, rng):
        place = rng.randrange(len(self.truth.picks))
        intent = events.withdraw_event(self.truth.picks[place].id)
        self.attempt(intent, lambda t, _: replace(t, picks=spliced(t.picks, place, 1)))


class WithActions(Journalling):
    def past(self, state, start):
        then = realm_at(state, datetime.fromisoformat(start) - timedelta(seconds=1))
        earlier = [deed for deed in realm_of(state).log if deed.at and deed.event.values["at"] < start]
        return (
            [(deed.text, deed.held, deed.moves) for deed in earlier],
            [(who.mana.value, who.counts, who.location.key) for who in then.everyone.values()],
            {key: then.corpses[key].value for key, place in then.places.items() if place.exists},
        )

    def lead_in(self, rng):
        """A past, so that corrections have something to leave held."""
        self.act(rng)
        if rng.random() < 0.5:
            self.lose_the_means(rng)

    @precondition(lambda self: self.truth and self.state.characters)
    @rule(rng=rngs)
    def lose_the_means(self, rng):
        """The Reaper gives somebody the means to act, they act, and the gift is then struck out."""
        who, gift = {"who": rng.choice(list(self.state.characters.values())).name}, len(self.truth.deeds)
        means = {"mana": 10, "location": "library", "reason": "A gift"}
        self.take(doings.dated(self.state, rng, "adjust", who | means))
        self.take(doings.dated(self.state, rng, rng.choice(("study", "reanimate")), who))
        self.remove(gift)

    @precondition(lambda self: self.state.characters)
    @rule(rng=rngs)
    def act(self, rng):
        for _ in range(3):
            self.take(doings.dated_action(self.state, rng))

    def take(self, act):
        self.attempt(act, lambda t, made: t.with_deed(Action(made, act)))

    def actions(self):
        """Their places among the deeds."""
        deeds = self.truth.deeds if self.truth else ()
        return [place for place, deed in enumerate(deeds) if isinstance(deed, Action) and deed.id]

    @precondition(actions)
    @rule(rng=rngs)
    def delete(self, rng):
        self.remove(rng.choice(self.actions()))

    def remove(self, place):
        intent = remove_action(self.truth.deeds[place].id)
        self.attempt(intent, lambda t, _: replace(t, deeds=spliced(t.deeds, place, 1)))

    def held(self):
        """A held order is a secret, so the state does not list it."""
        return [deed.event.id for deed in realm_of(self.state).log if deed.held]


class WithARulebook(WithGames):
    """There is no plain record to compare it with. All the other promises hold."""

    def __init__(self, path, checks):
        super().__init__(path, checks)
        self.truth = None

    def past(self, state, game):
        return [as_of(state, number).report() for number in range(game - 1)]

    def lead_in(self, rng):
        for _ in range(2):
            self.game(rng)
            self.by_the_rulebook(rng)

    @rule(rng=rngs)
    def ruling(self, rng):
        self.attempt(doings.WITH_A_RULEBOOK["load"](self.state, rng), None)

    @rule(rng=rngs)
    def change_a_rule_from_then_on(self, rng):
        before, start = self.state, doings.some_start(self.state, rng)
        self.attempt(rulebooks.set_rulebook(doings.any_ashfall(before, rng), start), None)
        assert self.past(self.state, start) == self.past(before, start)

    @rule(rng=rngs)
    def by_the_rulebook(self, rng):
        for doing in ("roll", "trait", rng.choice(list(doings.WITH_A_RULEBOOK))):
            with suppress(IndexError):
                self.attempt(doings.WITH_A_RULEBOOK[doing](self.state, rng), None)
        self.checks[bool(self.state.held)] += 1
