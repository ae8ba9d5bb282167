"""A kill that several characters share."""

from collections.abc import Iterator
from functools import partial

from manager.basics.english import listed
from manager.basics.errors import Refusal
from manager.fields.simple import Flag
from manager.games.wdf.play.cast import Cast, Model
from manager.games.wdf.play.hits import lose_host
from manager.games.wdf.play.tokens import Monster, SharedKill
from manager.play.tracker import Action, Done, Given


def share_actions(cast: Cast, victim: Model, token: Monster) -> Iterator[Action]:
    """The button on a monster's card. A Visitation cannot be killed while it is in a host."""

    def share(given: Given) -> Done:
        sharers = [hero for hero in cast.heroes if given[hero.id]]
        if len(sharers) < 2:
            raise Refusal("Tick two or more. For one character, use “Killed by”.")
        kill = SharedKill(id=token.id, entry=token.entry, sharers=tuple(hero.id for hero in sharers))
        cast_out = lose_host(cast, victim)
        said = f"{listed(hero.name for hero in sharers)} killed {victim.name} together{cast_out.said}"
        return Done(said, (kill, token.but(fate="killed", last_turn=0), *cast_out.put), killers=kill.sharers)

    if len(cast.heroes) > 1 and not cast.host_of(victim):
        fields = tuple(Flag(hero.id, hero.name) for hero in cast.heroes)
        text = "Tick those who killed it. They divide its XP."
        yield Action("shared-kill", "Shared kill", share, text=text, fields=fields, minor=victim.hits > 0)


def take_back_actions(cast: Cast, hero: Model) -> Iterator[Action]:
    """On a character's card, a button for each kill that they shared."""
    for kill in cast.shared_kills:
        if hero.id in kill.sharers:
            name = cast.bestiary[kill.entry]["name"]
            label = f"Take back the shared kill of {name}"
            yield Action(f"unshare:{kill.id}", label, partial(_take_back, cast, kill, name), minor=True)


def _take_back(cast: Cast, kill: SharedKill, name: str, given: Given) -> Done:
    victim = cast.models.get(kill.id)
    restored = (victim.monster.but(fate=""),) if victim and victim.monster else ()
    return Done(f"Took back the shared kill of {name}", restored, (kill,), former_killers=kill.sharers)
