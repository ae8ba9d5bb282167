"""First Aid in the fight, and Doctor after it."""

from dataclasses import replace

from manager.basics.english import plural
from manager.fields.field import Option, Values
from manager.fields.simple import Choice, Whole
from manager.games.fallout.checks import CHECKS_BY_KEY, HEALING_BONUS, MINUTES_DEAD
from manager.games.fallout.editions import time_in_words
from manager.games.fallout.formulas import too_late
from manager.games.fallout.play.combatant import Combatant, shortened
from manager.games.fallout.play.fight import Fight
from manager.games.fallout.play.harm import with_hit_points
from manager.games.fallout.play.tokens import Fighter
from manager.games.fallout.rulings import first_aid_can_be_split
from manager.play.tracker import Action, Done, Given, Reminder

_OR_SPLIT = " A ruling in the Rules view lets it be paid over two turns."


def recount(who: Combatant, fight: Fight) -> Action:
    def count(given: Given) -> Done:
        said = f"{who.name} was set to {plural(given['hit-points'], 'Hit Point')}"
        was_a_miscount = who.dead and given["hit-points"] > 0
        former_killers = (who.token.killed_by,) if was_a_miscount else ()
        return Done(said, (with_hit_points(who, given["hit-points"], fight),), former_killers=former_killers)

    field = Whole("hit-points", "Hit Points", default=who.hit_points, maximum=who.most_hit_points)
    text = "For an item, or a miscount."
    return Action("hit-points", "Set Hit Points", count, text=text, fields=(field,), minor=not who.dead)


def first_aid(who: Combatant, fight: Fight) -> Action:
    whole_cost = who.edition.costs.first_aid
    cost = whole_cost - _paid(who, fight)
    needs_two_turns = cost == whole_cost and who.ap < cost
    if needs_two_turns and first_aid_can_be_split(fight.rulings):
        return _begin_first_aid(who, fight)
    out_of_reach = who.derived.action_points.value < cost

    def treat(given: Given) -> Done:
        patient = _patient(given, fight)
        healed, gain = _healed(patient, given.number)
        said = f"{who.name} gave {_whom(who, patient)} First Aid, healing {gain}"
        if patient is who:
            return Done(said, (who.pay(cost), healed.but(first_aid_paid=0)))
        return Done(said, (who.pay(cost), who.token.but(first_aid_paid=0), healed))

    return Action(
        "first-aid",
        "First Aid" if cost == whole_cost else "Finish First Aid",
        treat,
        cost=f"{cost} AP",
        barred=who.cannot_pay(cost),
        text="It heals d10 and bonuses, up to the maximum." + (_OR_SPLIT if out_of_reach else ""),
        fields=(_patients(who, fight), HEALING_BONUS),
        check=CHECKS_BY_KEY["first-aid"],
        inputs=lambda values: {"bonus": values["bonus"]},
    )


def doctor(who: Combatant, fight: Fight) -> Action:
    def treat(given: Given) -> Done:
        patient = _patient(given, fight)
        healed, gain = _healed(patient, given.number)
        time = time_in_words(who.edition.doctor.minutes)
        said = f"{who.name} doctored {_whom(who, patient)} for {time}, healing {gain or 'nothing'}"
        return Done(said, _after_care(who, patient, healed, _start(who, patient, fight)))

    return Action(
        "doctor",
        "Doctor",
        treat,
        cost=_time_taken(who),
        barred="" if fight.setting.over else "Doctor is for after the fight.",
        text=f"Doctor {who.columns['doctor']}. A failure heals nothing.",
        fields=(_patients(who, fight), HEALING_BONUS),
        check=CHECKS_BY_KEY["doctor"],
        inputs=lambda values: {"skill": who.columns["doctor"], "bonus": values["bonus"]},
        minor=not fight.setting.over,
    )


def revive(who: Combatant, patient: Combatant, fight: Fight) -> Action:
    start, died_at = _start(who, patient, fight), patient.token.died_at or 0
    minutes = max(0, start - died_at)
    barred = too_late(who.edition, minutes)

    def treat(given: Given) -> Done:
        healed, gain = _healed(patient, given.number)
        said = f"{who.name} failed to revive {patient.name}"
        if gain:
            healed = healed.but(died_at=None, killed_by="")
            said = f"{who.name} revived {patient.name}, with {plural(gain, 'Hit Point')}"
        return Done(said, _after_care(who, patient, healed, max(start, died_at + given["minutes-dead"])))

    def inputs(values: Values) -> Values:
        """Once the players have overruled the clock, the roll must not refuse it again."""
        return {**values, "skill": who.columns["doctor"], **({"minutes-dead": None} if barred else {})}

    in_time = time_in_words(who.edition.doctor.revives_within)
    clock = replace(MINUTES_DEAD, default=minutes, help="When the treatment begins.")
    return Action(
        f"revive-{patient.id}",
        f"Revive {shortened(patient.name)}",
        treat,
        cost=_time_taken(who),
        barred=barred,
        text=f"Doctor {who.columns['doctor']}. It must begin within {in_time} of death.",
        fields=(clock, HEALING_BONUS),
        check=CHECKS_BY_KEY["doctor"],
        inputs=inputs,
        minor=patient.enemy,
    )


def first_aid_tag(who: Combatant, fight: Fight) -> str:
    paid = who.token.first_aid_paid if who.token.first_aid_round == fight.round else _paid(who, fight)
    return f"First Aid: {paid} of {who.edition.costs.first_aid} AP paid" if paid else ""


def first_aid_due(fight: Fight) -> list[Reminder]:
    begun = (who for who in fight.living if _paid(who, fight))
    return [Reminder(f"{who.name} must finish First Aid this round.", who.id, "first-aid") for who in begun]


def revivals_due(fight: Fight) -> list[Reminder]:
    """For each of the party's dead, the best doctor who is still in time."""
    doctors = sorted((who for who in fight.party if not who.dead), key=lambda who: -who.columns["doctor"])
    due = []
    for patient in (who for who in fight.party if who.dead):
        attempts = ((who, revive(who, patient, fight)) for who in doctors if who.columns["doctor"])
        if found := next(((who, action) for who, action in attempts if not action.barred), None):
            healer, action = found
            due.append(
                Reminder(f"{healer.name} can still try to revive {patient.name}.", healer.id, action.key)
            )
    return due


def _time_taken(who: Combatant) -> str:
    minutes = who.edition.doctor.minutes
    return "1 hour" if minutes == 60 else f"{minutes} minutes"


def _paid(who: Combatant, fight: Fight) -> int:
    """What last round's turn put towards First Aid."""
    follows = who.token.first_aid_round == fight.round - 1 and first_aid_can_be_split(fight.rulings)
    return min(who.token.first_aid_paid, who.edition.costs.first_aid) if follows else 0


def _begin_first_aid(who: Combatant, fight: Fight) -> Action:
    cost = who.edition.costs.first_aid
    begun = who.token.but(first_aid_paid=who.ap, first_aid_round=fight.round)
    said = f"{who.name} began First Aid, paying {who.ap} of {cost} AP"
    both = who.ap + who.derived.action_points.value
    short = f"Too few AP: this costs {cost}, and {who.name} has {both} over two turns."
    return Action(
        "first-aid",
        "Begin First Aid",
        lambda given: Done(said, (who.pay(who.ap), begun)),
        cost=f"{who.ap} of {cost} AP",
        barred=who.cannot_pay(1) or (short if both < cost else ""),
        text="The rest is paid next round, and then it heals.",
    )


def _healed(patient: Combatant, amount: int) -> tuple[Fighter, int]:
    """The patient's token after healing, and the Hit Points that they gained."""
    gain = min(amount, patient.most_hit_points - patient.hit_points)
    return patient.token.but(hit_points=patient.hit_points + gain), gain


def _patients(who: Combatant, fight: Fight) -> Choice:
    """The field for choosing a patient: the healer's own side first, and the worst hurt first of all."""
    worst_first = sorted(fight.living, key=lambda each: each.hit_points - each.most_hit_points)
    own_side_first = sorted(worst_first, key=lambda each: each.enemy != who.enemy)
    options = tuple(
        Option(each.id, f"{each.name}, {each.hit_points} of {each.most_hit_points}", aliases=(each.name,))
        for each in own_side_first
    )
    return Choice("patient", "Patient", options=options, default=options[0].key)


def _patient(given: Given, fight: Fight) -> Combatant:
    return next(each for each in fight.living if each.id == given["patient"])


def _whom(who: Combatant, patient: Combatant) -> str:
    return "themselves" if patient is who else patient.name


def _start(who: Combatant, patient: Combatant, fight: Fight) -> int:
    """The minute when a treatment can begin. Doctors work side by side, each on one patient at a time."""
    return max(fight.setting.minutes, who.token.free_at, patient.token.free_at)


def _after_care(who: Combatant, patient: Combatant, healed: Fighter, start: int) -> tuple[Fighter, ...]:
    """The tokens of patient and doctor, both busy until the treatment ends."""
    end = start + who.edition.doctor.minutes
    if patient is who:
        return (healed.but(free_at=end),)
    return healed.but(free_at=end), who.token.but(free_at=end)
