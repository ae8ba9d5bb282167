"""Getting into and out of a car, and being in one when it crashes."""

from collections.abc import Iterator
from typing import Literal

from manager.basics.english import capital
from manager.fields.field import Option, Values
from manager.fields.simple import Choice
from manager.games.necropolis.checks import vehicles
from manager.games.necropolis.editions import BRACKETS
from manager.games.necropolis.play.attacks import wounding
from manager.games.necropolis.play.models import Protagonist, car_of, protagonists
from manager.games.necropolis.play.tokens import Car
from manager.play.board import Board
from manager.play.tracker import Action, Done, Given, Reminder

_PACES = ("foot", *BRACKETS)


def pace(car: Car | None) -> str:
    """A car's speed as the checks take it: a colour, or "foot" for a standing car or none."""
    return _PACES[car.speed if car else 0]


def aboard(board: Board, car: Car) -> list[Protagonist]:
    """The living who are in a car, the driver first."""
    living = {each.id: each for each in protagonists(board) if each.alive}
    return [living[who] for who in car.occupants if who in living]


def due(board: Board, car: Car) -> Iterator[Reminder]:
    for each in _shaken(board, car):
        yield Reminder(f"{each.name} rolls for the crash of {car.name}.", car.id, f"crash/{each.id}")


def actions(board: Board, car: Car) -> Iterator[Action]:
    riders = aboard(board, car)
    outside = [each for each in protagonists(board) if each.alive and each.id not in car.occupants]
    moving = f"{car.name} is moving, so it takes a jump." if car.speed else ""
    for each in _shaken(board, car):
        yield _crash(car, each)
    if outside and not car.wrecked:
        yield _step(board, car, outside, "board", barred=moving)
        if car.speed:
            yield _jump(board, car, outside, "on")
    if riders:
        yield _step(board, car, riders, "leave", barred=moving)
        if car.speed:
            yield _jump(board, car, riders, "off")
    if len(riders) > 1 and not car.wrecked:

        def swap(given: Given) -> Done:
            order = given["who"], *(who for who in car.occupants if who != given["who"])
            return Done(f"{_name(board, given)} took the wheel of {car.name}", (car.but(occupants=order),))

        yield Action("wheel", "Change driver", swap, fields=(_who(riders[1:]),), minor=True)


def _shaken(board: Board, car: Car) -> list[Protagonist]:
    """The living who have yet to roll for this car's crash."""
    if not car.crashed_at:
        return []
    return [each for each in protagonists(board) if each.id in car.shaken and each.alive]


def _who(people: list[Protagonist]) -> Choice:
    return Choice(
        "who", "Who", options=tuple(Option(each.id, each.name) for each in people), default=people[0].id
    )


def _name(board: Board, given: Given) -> str:
    return board.state.characters[given["who"]].name


def _moved(board: Board, car: Car, who: str, *, lands: bool = True) -> tuple[Car, ...]:
    """The cars after somebody leaves whichever they were in, and enters this one if they were outside it."""
    was = car_of(board, who)
    left = (was.but(occupants=tuple(other for other in was.occupants if other != who)),) if was else ()
    if lands and who not in car.occupants:
        return *left, car.but(occupants=(*car.occupants, who))
    return left


def _step(board: Board, car: Car, people: list[Protagonist], key: str, *, barred: str) -> Action:
    """The button to board or to leave a standing car."""

    def do(given: Given) -> Done:
        verb = "left" if given["who"] in car.occupants else "boarded"
        return Done(f"{_name(board, given)} {verb} {car.name}", _moved(board, car, given["who"]))

    fields = (_who(people),)
    return Action(key, capital(key), do, cost="1 action", barred=barred, fields=fields, minor=bool(barred))


def _jump(board: Board, car: Car, people: list[Protagonist], way: Literal["on", "off"]) -> Action:
    def inputs(values: Values) -> Values:
        onto = None if values["who"] in car.occupants else car
        return {"from": pace(car_of(board, values["who"])), "to": pace(onto)}

    def do(given: Given) -> Done:
        made_it = given.word == "made-it"
        said = f"{_name(board, given)} jumped {way} {car.name}, and {'made it' if made_it else 'fell'}"
        return Done(said, _moved(board, car, given["who"], lands=made_it))

    key, label = f"jump-{way}", f"Jump {way}"
    return Action(key, label, do, fields=(_who(people),), check=vehicles.JUMP, inputs=inputs, minor=True)


def _crash(car: Car, who: Protagonist) -> Action:
    def do(given: Given) -> Done:
        wounds = who.wounds + given.number
        harm = wounding(given, who.band, who.survivor.slots.band(wounds), who.survivor.book.rulings)
        said = f"{who.name} in the crash: {harm}"
        yet_to_roll = tuple(other for other in car.shaken if other != who.id)
        return Done(said, (who.with_wounds(wounds), car.but(shaken=yet_to_roll)))

    speed = {"speed": _PACES[car.crashed_at]}
    return Action(
        f"crash/{who.id}", f"Roll for {who.name}", do, check=vehicles.CRASH, inputs=lambda values: speed
    )
