"""One name that each copy has given to a different character or item."""

from collections import defaultdict

from manager.basics.english import dotted
from manager.basics.names import name_key, quoted, successor
from manager.sharing.merge.conflicts import Conflict, Hearing, Keep, Version
from manager.sharing.merge.contents import Contents, contents_of
from manager.sharing.merge.edits import Comparison
from manager.sharing.merge.settlement import Settlement
from manager.sharing.merge.sides import Side, Sides
from manager.sharing.merge.subject import Subject

_Names = dict[Subject, str]


def settle_names(settlement: Settlement, comparison: Comparison, hearing: Hearing) -> None:
    """Asks which of two namesakes keeps the name. Both stay, and the other becomes "Ash II", say."""
    groups: dict[str, _Names] = defaultdict(dict)
    state = settlement.state
    for subject, values in contents_of(state).items():
        if (group := subject.name_group(state)) is not None:
            groups[group][subject] = values["name"]
    for _, names in sorted(groups.items()):
        bearers: dict[str, list[Subject]] = defaultdict(list)
        for subject, name in names.items():
            bearers[name_key(name)].append(subject)
        for name, subjects in sorted(bearers.items()):
            ours, theirs = (
                _called(name, subjects, comparison.ours),
                _called(name, subjects, comparison.theirs),
            )
            if len(ours) == len(theirs) == 1 and ours != theirs:
                loser = _who_gives_way(ours[0], theirs[0], names, settlement.sides, hearing)
                names[loser] = successor(names[loser], names.values())
                settlement.add(loser.edits({"name": names[loser]}, state))


def _called(name: str, subjects: list[Subject], copy: Contents) -> list[Subject]:
    """The subjects that already had this name in one copy."""
    return [subject for subject in subjects if subject in copy and name_key(copy[subject]["name"]) == name]


def _who_gives_way(ours: Subject, theirs: Subject, names: _Names, sides: Sides, hearing: Hearing) -> Subject:
    def version(keeper: Subject, other: Subject, side: Side) -> Version:
        new_name = quoted(successor(names[other], names.values()))
        about = dotted(names[keeper], keeper.summary(side.state))
        return Version((about, f"Keeps the name. The other becomes {new_name}."))

    conflict = Conflict(
        f"name/{ours}/{theirs}",
        f"The name {quoted(names[ours])} is taken in both copies",
        version(ours, theirs, sides.ours),
        version(theirs, ours, sides.theirs),
    )
    return theirs if hearing.ask(conflict) is Keep.OURS else ours
