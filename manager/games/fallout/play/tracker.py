"""The whole fight: who is in it, the round, and the time after it."""

from collections.abc import Mapping

from manager.basics.english import plural
from manager.fields.field import Values
from manager.fields.simple import Whole
from manager.games.fallout.bestiary import ENEMIES
from manager.games.fallout.play import healing, order, stealth, traps
from manager.games.fallout.play.cards import card
from manager.games.fallout.play.combatant import Combatant
from manager.games.fallout.play.enemies import add_actions, join
from manager.games.fallout.play.fight import Fight
from manager.games.fallout.play.tokens import Turn
from manager.play.board import Board
from manager.play.tracker import Action, Done, Given, Group, Scene, Tracker
from manager.rules.character import Character


class FalloutTracker(Tracker):
    turn_noun = "round"

    def scene(self, board: Board) -> Scene:
        fight = Fight(board)
        party = tuple(card(who, fight) for who in fight.party)
        enemies = Group(
            "Enemies",
            tuple(card(who, fight) for who in fight.enemies),
            actions=tuple(add_actions(fight.everybody, board.book)),
            empty="Add enemies to count their Action Points and Hit Points too.",
        )
        if fight.setting.over:
            title = f"After the fight, minute {fight.setting.minutes}"
            resting = Group(title, party, actions=(_wait(fight), _fight_again(fight)))
            return Scene(
                (resting, enemies, traps.group(fight)), (*traps.due(fight), *healing.revivals_due(fight))
            )
        groups = (
            *order.groups(fight),
            Group("Party", party, actions=(*order.first_setting(fight), _end(fight))),
            enemies,
            stealth.group(fight),
            traps.group(fight),
        )
        return Scene(groups, (*traps.due(fight), *healing.first_aid_due(fight), *stealth.due(fight)))

    def results(self, board: Board) -> Mapping[str, Values]:
        return {
            who.id: {"outcome": "died"} if who.dead else {"outcome": "survived", "hit-points": who.hit_points}
            for who in Fight(board).party
        }

    def fills(self, board: Board, character: Character, check: str) -> Mapping[str, Values]:
        fight = Fight(board)
        who = next((who for who in fight.party if who.id == character.id), None)
        now = _standing_now(who, fight).get(check, {}) if who else {}
        return {way: {**inputs, **now} for way, inputs in super().fills(board, character, check).items()}

    def bring_on(self, board: Board, creature: str, count: int) -> Done:
        return join(board.book.items[ENEMIES.key][creature], count, Fight(board).everybody, creature)

    def next_turn(self, board: Board) -> Done:
        return Done("", drop=tuple(board.all(Turn)))


def _standing_now(who: Combatant, fight: Fight) -> Mapping[str, Values]:
    """By check, the inputs that the fight has changed."""
    return {
        "move": {"ap": who.ap, "bonus-move": who.bonus_move, "stance": who.stance.key},
        "sneak": {"penalty": who.turn.sneak_penalty},
        "detect": {"light": fight.light.key},
    }


def _end(fight: Fight) -> Action:
    ended = Done("The fight ended", (fight.setting.but(over=True),))
    return Action(
        "end-fight",
        "After the fight: Doctor",
        lambda given: ended,
        text="Ends the fighting, so that Doctor can heal and revive.",
    )


def _fight_again(fight: Fight) -> Action:
    def resume(given: Given) -> Done:
        """Moves the clock on, so that every treatment is over before the next fight begins."""
        minutes = max([fight.setting.minutes, *(who.token.free_at for who in fight.everybody)])
        setting = fight.setting.but(over=False, minutes=minutes)
        return Done("The fighting began again", (setting,), tuple(who.turn for who in fight.everybody))

    return Action("fight-again", "Fight again", resume)


def _wait(fight: Fight) -> Action:
    def wait(given: Given) -> Done:
        later = fight.setting.but(minutes=fight.setting.minutes + given["minutes"])
        return Done(f"{plural(given['minutes'], 'minute')} passed", (later,))

    return Action(
        "wait", "Let time pass", wait, fields=(Whole("minutes", "Minutes", minimum=1, required=True),)
    )


TRACKER = FalloutTracker()
