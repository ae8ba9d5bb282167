"""A combatant's card on the table."""

from manager.basics.english import dotted, plural, signed
from manager.fields.field import Option
from manager.games.fallout.bestiary import skills_of
from manager.games.fallout.editions import STANDING
from manager.games.fallout.lists import ATTACKS
from manager.games.fallout.play import attacks, enemies, harm, healing, movement, stealth, traps
from manager.games.fallout.play.combatant import Combatant
from manager.games.fallout.play.fight import Fight
from manager.games.fallout.reference import modifier
from manager.play.tracker import Action, Done, Gauge, Piece, likeliest_of
from manager.rules.bestiary import PICTURE
from manager.sheet.blocks import Band, Figure, Figures, Notes, Track


def card(who: Combatant, fight: Fight) -> Piece:
    upkeep = healing.recount(who, fight), *(enemies.upkeep(who, fight.board) if who.enemy else ())
    if who.dead:
        killer = next((each for each in fight.everybody if each.id == who.token.killed_by), None)
        note = f"Killed by {killer.name}" if killer else ""
        return Piece(
            who.id, who.name, note=note, picture=_picture(who), tags=("Dead",), out=True, actions=upkeep
        )
    if fight.setting.over:
        return _resting(who, fight, upkeep)
    armour = Figure("AC", str(who.armour_class.value), parts=who.armour_class.lines)
    skills = [Notes(f"Skills: {skills_of(who.columns)}")] if who.enemy and skills_of(who.columns) else []
    strikes = tuple(attacks.actions(who, fight))
    likeliest = likeliest_of(strikes)
    return Piece(
        who.id,
        who.name,
        note=dotted(f"Level {who.columns['level']}", f"critical chance {who.critical_chance}%"),
        picture=_picture(who),
        tags=_tags(who, fight),
        gauges=(_action_points(who),),
        blocks=(Figures((_hit_points(who), armour, *(_to_hit(who, kind) for kind in ATTACKS))), *skills),
        actions=(
            *movement.actions(who),
            *strikes,
            *traps.actions(who, fight),
            *stealth.actions(who, fight),
            healing.first_aid(who, fight),
            harm.take_damage(who, fight),
            movement.knock_down(who),
            *(() if who.enemy else (healing.doctor(who, fight),)),
            *upkeep,
        ),
        brief=dotted(f"HP {who.hit_points}/{who.most_hit_points}", f"AC {armour.value}", f"{who.ap} AP"),
        likeliest=likeliest.key if likeliest else "",
    )


def _resting(who: Combatant, fight: Fight, upkeep: tuple[Action, ...]) -> Piece:
    """A card after the fight, when only healing is left to do."""
    figures, care = [_hit_points(who)], []
    if not who.enemy:
        free_at = max(who.token.free_at, fight.setting.minutes)
        figures += [Figure("Doctor", str(who.columns["doctor"])), Figure("Free at minute", str(free_at))]
        care = [
            healing.doctor(who, fight),
            *(healing.revive(who, c, fight) for c in fight.everybody if c.dead),
        ]
    actions = *care, harm.take_damage(who, fight), *upkeep
    return Piece(who.id, who.name, picture=_picture(who), blocks=(Figures(tuple(figures)),), actions=actions)


def _picture(who: Combatant) -> str:
    return str(who.columns.get(PICTURE.key, ""))


def _tags(who: Combatant, fight: Fight) -> tuple[str, ...]:
    token, turn, kills = who.token, who.turn, len(fight.kills_by(who))
    stance = "" if token.stance == STANDING else who.stance.name
    tags = (
        "Their turn" if fight.waiting and fight.waiting[0] is who else "",
        "Knocked down" if token.knocked_down else stance,
        "" if token.cover is None else f"Cover {signed(token.cover)}",
        "Ran" if turn.hexes_run else "",
        "" if token.stealth_field is None else f"Sneaking, field {signed(token.stealth_field)}",
        f"Sneak {signed(-turn.sneak_penalty)}" if turn.sneak_penalty else "",
        "Spotted" if turn.spotted else "",
        healing.first_aid_tag(who, fight),
        plural(kills, "kill") if kills else "",
    )
    return tuple(filter(None, tags))


def _hit_points(who: Combatant) -> Figure:
    return Figure(f"HP of {who.most_hit_points}", str(who.hit_points), parts=who.derived.hit_points.lines)


def _to_hit(who: Combatant, kind: Option) -> Figure:
    if reason := who.cannot_attack(kind.key):
        return Figure(kind.label, modifier(None), parts=(("", reason),))
    to_hit = who.to_hit(kind.key)
    return Figure(kind.label, modifier(to_hit.value), parts=to_hit.lines)


def _action_points(who: Combatant) -> Gauge:
    most = who.derived.action_points.value
    bands = Band("", 1), Band("", who.ap, shade=2), Band("", most - who.ap)
    bonus = f", and {who.bonus_move} of Bonus Move" if who.derived.bonus_move.value else ""
    track = Track(
        tuple(band for band in bands if band.slots),
        who.ap,
        title="Action Points",
        hint=f"{who.ap} of {most}{bonus}",
    )

    def move(slot: int) -> Done:
        turn = who.turn.but(spent=most - slot, acted=who.turn.acted or slot < who.ap)
        return Done(f"{who.name} was set to {slot} AP", (turn,))

    return Gauge("ap", track, move)
