"""Cars: starting, speed, control, rams, damage and wrecks."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from manager.basics.english import dotted, plural
from manager.fields.field import Option, Values
from manager.fields.simple import Choice, Text
from manager.games.necropolis.checks import vehicles
from manager.games.necropolis.editions import BRACKETS, EDITIONS
from manager.games.necropolis.play import passengers
from manager.games.necropolis.play.attacks import ATTACK, attack, struck
from manager.games.necropolis.play.passengers import aboard, pace
from manager.games.necropolis.play.tokens import Car
from manager.journal.entries import new_id
from manager.play.board import Board
from manager.play.tracker import Action, Done, Gauge, Given, Group, Piece, Reminder, removal
from manager.sheet.blocks import Band, Track

_SPEEDS = ("Stopped", *(colour.name for colour in EDITIONS.first.colours))
_LIMITS = {"white": "A turn takes a control roll halfway", "red": "Goes only straight"}
_CONTROL_DICE = {"control-2": 2, "control-1": 1}

Targets = Mapping[str, tuple[str, Action]]
"""What a car can ram, by id: its name, and the attack on it."""


def group(board: Board, others: Sequence[Piece]) -> Group:
    """The cars. `others` are the pieces that they can ram."""
    cars = board.all(Car)
    targets = {p.id: (p.name, action) for p in others for action in p.actions if action.key == ATTACK}
    targets |= {car.id: (car.name, _attack(board, car)) for car in cars if not car.wrecked}

    def add(given: Given) -> Done:
        return Done(f"Added {given['name']}", (Car(id=new_id(), name=given["name"]),))

    name = Text("name", "Name", default=f"Car {len(cars) + 1}")
    return Group(
        "Cars",
        tuple(_piece(board, car, targets) for car in cars),
        actions=(Action("add-car", "Add a car", add, fields=(name,)),),
        empty="No cars on the table.",
    )


def due(board: Board) -> Iterator[Reminder]:
    for car in board.all(Car):
        yield from passengers.due(board, car)
        must_veer = car.out_of_control and car.veered_in != board.turn
        if must_veer and not car.wrecked:
            then = "" if car.ruined else ", then rolls for control again"
            yield Reminder(f"{car.name} holds its speed and veers{then}.", car.id, "veer")
        elif car.control_dice and not car.wrecked:
            yield Reminder(
                f"{car.name} rolls for control on {plural(car.control_dice, 'die', 'dice')}.",
                car.id,
                "control",
                as_usual=True,
            )


def _piece(board: Board, car: Car, targets: Targets) -> Piece:
    riders = [each.name for each in aboard(board, car)]
    who = dotted(f"{riders[0]} at the wheel", *riders[1:]) if riders else "Empty"
    tags = {
        "Out of control": car.out_of_control,
        "Never drives again": car.ruined,
        f"Hotwiring: {car.successes} so far": car.successes and not car.started_in,
        "Just started: Yellow at most": car.started_in == board.turn,
        _LIMITS.get(pace(car), ""): pace(car) in _LIMITS,
    }
    remove = removal(f"Removed {car.name}", car)
    driving = (
        () if car.wrecked else (*_starting(board, car), *_driving(board, car, targets), _attack(board, car))
    )
    return Piece(
        car.id,
        car.name,
        note=dotted(who, "engine running" if car.started_in else "engine off"),
        tags=("Wrecked",) if car.wrecked else tuple(tag for tag, holds in tags.items() if holds),
        out=car.wrecked,
        gauges=() if car.wrecked else (_speed(car),),
        actions=(*driving, *passengers.actions(board, car), remove),
    )


def _speed(car: Car) -> Gauge:
    def move(speed: int) -> Done:
        if speed:
            return Done(f"{car.name} is at {_SPEEDS[speed]}", (car.but(speed=speed),))
        stopped = car.but(speed=0, out_of_control=False, control_dice=0, veered_in=0)
        return Done(f"{car.name} stopped", (stopped,))

    return Gauge("speed", Track(tuple(Band(name, 1) for name in _SPEEDS), car.speed, title="Speed"), move)


def _ruined(car: Car) -> str:
    """Why the car cannot be driven, if it is ruined."""
    return f"{car.name} never drives again." if car.ruined else ""


def _starting(board: Board, car: Car) -> Iterator[Action]:
    if car.started_in:
        return
    riders = aboard(board, car)
    nobody = "" if riders else f"Nobody is in {car.name}."
    barred = _ruined(car) or nobody
    running = car.but(started_in=board.turn, successes=0, speed=BRACKETS["yellow"])
    adding = board.book.rulings["hotwire"] == "running-total"

    def hotwire(given: Given) -> Done:
        if given.word == "started":
            return Done(f"Hotwired {car.name}", (running,))
        successes = [face for face in given.faces if face >= vehicles.SUCCESS]
        total = car.successes + len(successes) if adding else 0
        return Done(f"{car.name} has not started yet", (car.but(successes=total),))

    started = Done(f"Started {car.name}", (running,))
    yield Action("start", "Start", lambda given: started, cost="1 action", barred=barred)
    yield Action(
        "hotwire",
        "Hotwire",
        hotwire,
        cost="2 actions",
        barred=barred,
        fields=(replace(vehicles.MECHANIC, default=any(each.survivor.has("mechanic") for each in riders)),),
        check=vehicles.HOTWIRE,
        inputs=lambda values: {**values, "successes": min(car.successes, vehicles.SUCCESSES_TO_START)},
    )


def _driving(board: Board, car: Car, targets: Targets) -> Iterator[Action]:
    if car.out_of_control:
        yield _veer(board, car)
    in_trouble = car.control_dice or car.out_of_control
    if car.speed or in_trouble:
        yield _control(board, car)
    if car.speed:
        yield _ram(board, car, targets)
        stopped = car.but(wrecked=True, speed=0, started_in=0, crashed_at=car.speed, shaken=car.occupants)
        crashed = Done(f"{car.name} crashed at {_SPEEDS[car.speed]}, and is wrecked", (stopped,))
        text = "Out of control, anything solid wrecks it. Each occupant then rolls for the crash."
        yield Action("crash", "Crash", lambda given: crashed, text=text, minor=not car.out_of_control)


def _veer(board: Board, car: Car) -> Action:
    """After the move, a car that can still be driven rolls for control on two dice."""
    veered = car.but(veered_in=board.turn, control_dice=0 if car.ruined else 2)

    def do(given: Given) -> Done:
        return Done(f"{car.name} veered: {given.word}", (veered,))

    return Action("veer", "Veer", do, check=vehicles.VEER)


def _control(board: Board, car: Car) -> Action:
    def do(given: Given) -> Done:
        lost = given.word == "lost"
        after = car.but(control_dice=0, out_of_control=lost, veered_in=car.veered_in if lost else 0)
        return Done(f"{car.name}: control {given.word}", (after,))

    expert = any(driver.survivor.has("expert-driver") for driver in aboard(board, car)[:1])
    usual = {"dice": car.control_dice or 2, "expert": expert}
    return Action(
        "control",
        "Control roll",
        do,
        barred=_ruined(car),
        fields=tuple(replace(field, default=usual[field.key]) for field in vehicles.CONTROL.inputs),
        check=vehicles.CONTROL,
    )


def _damaged(car: Car, result: str) -> Car:
    """The car after a result from `vehicles.DAMAGE`. One that is standing has no control to lose."""
    moving = car.speed > 0
    if result in _CONTROL_DICE and moving:
        return car.but(control_dice=min(_CONTROL_DICE[result], car.control_dice or 2))
    if result in ("out-of-control", "wrecked"):
        return car.but(out_of_control=moving, control_dice=0, ruined=car.ruined or result == "wrecked")
    return car


def _attack(board: Board, car: Car) -> Action:
    def hit(given: Given) -> Done:
        shrugged = not car.speed and given.word not in ("none", "wrecked")
        said = "no control to lose, as it stands" if shrugged else vehicles.DAMAGE[given.word]
        return Done(said, (_damaged(car, given.word),))

    return attack(board, (car.id, car.name), vehicles.ATTACK_CAR, hit, by_foes=True)


def _ram(board: Board, car: Car, targets: Targets) -> Action:
    options = tuple(
        Option(key, name) for key, (name, _) in targets.items() if key not in (car.id, *car.occupants)
    )
    cars = {other.id: pace(other) for other in board.all(Car)}

    def inputs(values: Values) -> Values:
        """A creature's speed is ignored, and a tracked car's is known."""
        other = cars.get(values["target"], "foot") if values["target"] else values["other"]
        return {"speed": pace(car), "other": other, "direction": values["direction"]}

    def do(given: Given) -> Done:
        result = vehicles.damage_from(given.number)
        said = f"{car.name} rammed for {plural(given.number, 'Hit')} (on itself: {vehicles.DAMAGE[result]})"
        if not given["target"] or not given.faces:
            return Done(said, (_damaged(car, result),))
        driver = tuple(rider.id for rider in aboard(board, car)[:1])
        blow = struck(board, given["target"], targets[given["target"]][1], given.faces, by=driver)
        return replace(blow, said=f"{said}. {blow.said}", put=(_damaged(car, result), *blow.put))

    _, other, direction = vehicles.RAM.inputs
    fields = (
        Choice("target", "Target", options=options),
        replace(other, help="Only for a vehicle that is not tracked here."),
        direction,
    )
    return Action("ram", "Ram", do, fields=fields, check=vehicles.RAM, inputs=inputs)
