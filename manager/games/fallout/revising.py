"""From a roster row, which says how a character stands now, to what the journal keeps."""

from manager.basics.errors import Refusal
from manager.basics.names import quoted, slug
from manager.fields.field import Values
from manager.games.fallout.character import Wastelander, as_modifier
from manager.games.fallout.fields import LEVEL, SKILLS
from manager.games.fallout.figures import derive
from manager.games.fallout.rulings import A_LEVEL
from manager.rules.picks import Revision

_WORKED_OUT = ("level", "modifiers", "hit-points")


def check_skills(values: Values) -> None:
    """Refuses a skill that would have two ratings."""
    named = {field.key for field in SKILLS}
    for skill in values.get("skills", ()):
        key = slug(skill["name"])
        if key in named:
            own = any(field.key == key for field in SKILLS)
            problem = "has a place of its own, outside the other skills" if own else "is listed twice"
            raise Refusal(f"{quoted(skill['name'])} {problem}.", field="skills")
        named.add(key)


def revise(character: Wastelander, changed: Values) -> Revision:
    check_skills(changed)
    revision = Revision({key: value for key, value in changed.items() if key not in _WORKED_OUT})
    if "level" in changed:
        difference = changed["level"] - character.level.unbounded
        if character.book.since(A_LEVEL.key):
            # A change to the level on joining would be paid by the rule of that day.
            revision.adjust(LEVEL.key, difference)
        else:
            revision.shift(LEVEL, character.values["level"], difference)
    if "modifiers" in changed:
        _set_modifiers(character, changed["modifiers"], revision)
    _set_hit_points(character, changed, revision)
    return revision


def _set_modifiers(character: Wastelander, wanted: list[Values], revision: Revision) -> None:
    """Stores the character's own modifiers. A GM's adjustment that is left out of them is withdrawn."""
    own = list(wanted)
    for event in character.adjustments:
        if as_modifier(event) in own:
            own.remove(as_modifier(event))
        else:
            revision.withdrawn.append(event.id)
    revision.values["modifiers"] = own


def _set_hit_points(character: Wastelander, changed: Values, revision: Revision) -> None:
    """Records a count of Hit Points, if the row changes them or their maximum.

    A new maximum leaves the unhurt unhurt, and the hurt with the Hit Points that they had.
    In the row and in the count, None means unhurt: at the maximum, whatever that becomes.
    """
    derived = derive({**character.build, **changed}, character.book, character.gained_under)
    new_maximum = derived.hit_points.value
    carried_over = min(character.hit_points, new_maximum) if character.hurt else new_maximum
    hit_points = changed.get("hit-points", carried_over)
    if hit_points is None:
        hit_points = new_maximum
    # A count that is a number was made against the old maximum, and could be misread against the new one.
    last_count_is_a_number = character.last_count.hit_points is not None
    count_is_outdated = last_count_is_a_number and new_maximum != character.most_hit_points
    if hit_points != carried_over or count_is_outdated:
        unhurt = hit_points == new_maximum
        revision.events.append(("hit-points", {"hit-points": None if unhurt else hit_points}))
