"""Zombies, by cluster: setting out, awareness, gunshots, rising, and what Calling Out brings."""

from collections.abc import Iterator
from dataclasses import replace

from manager.basics import limits
from manager.basics.english import counted, plural
from manager.basics.errors import Refusal
from manager.fields.field import Values, sound
from manager.fields.simple import Choice, Flag, Whole
from manager.games.necropolis import damage
from manager.games.necropolis.checks import attacks, turns
from manager.games.necropolis.creatures import CREATURES
from manager.games.necropolis.play.attacks import attack
from manager.games.necropolis.play.models import new_clusters, new_models, protagonists
from manager.games.necropolis.play.tokens import Arrival, Cluster, Gunshot
from manager.play.board import Board
from manager.play.tracker import Action, Done, Given, Group, Piece, Reminder, removal
from manager.rules.bestiary import PICTURE, skill_line
from manager.sheet.blocks import Figure, Figures

_MOST_CLUSTERS = 60


def group(board: Board) -> Group:
    arrivals = board.all(Arrival)
    return Group(
        "Zombies",
        (*(_piece(board, cluster) for cluster in board.all(Cluster)), *(_coming(board, a) for a in arrivals)),
        actions=(_set_out(board), _add(board)),
        empty="None on the table. “Set out” counts them from the line-up’s weapons.",
    )


def due(board: Board) -> Iterator[Reminder]:
    for arrival in board.all(Arrival):
        text = f"{arrival.count} will arrive on the {arrival.edge} edge as the antagonists’ turn starts."
        yield Reminder(text, arrival.id, "arrive")
    clusters, shot = board.all(Cluster), board.get(Gunshot)
    for cluster in clusters:
        if cluster.down and cluster.rolled_in != board.turn:
            yield Reminder(
                f"{cluster.name}: {cluster.down} may rise as the zombies’ turn starts.", cluster.id, "rise"
            )
    unaware = sum(1 for cluster in clusters if cluster.active and not cluster.aware)
    if unaware and shot.turn == board.turn:
        walking = f"{turns.must_walk(unaware)} of {plural(unaware, 'unaware cluster')}"
        yield Reminder(f"{walking} must walk toward {shot.by}’s gunshot.")


def _set_out(board: Board) -> Action:
    humans = [each.survivor for each in protagonists(board)]
    armed = [human for human in humans if any(weapon["gun"] for weapon in human.values["weapons"])]
    counts = {"armed": len(armed), "unarmed": len(humans) - len(armed)}

    def do(given: Given) -> Done:
        sizes = [turns.PER_ARMED] * given["armed"] + [turns.PER_OTHER] * given["unarmed"]
        if not 0 < len(sizes) <= _MOST_CLUSTERS:
            raise Refusal(f"Set out zombies for 1 to {_MOST_CLUSTERS} humans at a time.", field="armed")
        said = f"Set out {plural(given.number, 'zombie')} in {plural(len(sizes), 'cluster')}"
        return Done(said, new_clusters(board, sizes))

    fields = tuple(replace(field, default=counts[field.key], required=False) for field in turns.DEPLOY.inputs)
    return Action("set-out", "Set out", do, fields=fields, check=turns.DEPLOY)


def _add(board: Board) -> Action:
    def do(given: Given) -> Done:
        added = new_clusters(board, [given["count"]], aware=given["aware"])
        return Done(f"Added a cluster of {plural(given['count'], 'zombie')}", added)

    fields = Whole("count", "Zombies", default=2, minimum=1, maximum=limits.POOL), Flag("aware", "Aware")
    return Action("add-cluster", "Add a cluster", do, fields=fields)


def _coming(board: Board, arrival: Arrival) -> Piece:
    options = board.book.options(CREATURES.key)
    what = Choice("creature", "They are", options=options, default="zombie")

    def do(given: Given) -> Done:
        said = f"Arrived on the {arrival.edge} edge: {counted(what.format(given['creature']), arrival.count)}"
        return Done(said, new_models(board, given["creature"], arrival.count, aware=True), (arrival,))

    text = "Zombies, unless the scenario says otherwise."
    return Piece(
        arrival.id,
        f"{arrival.count} on the way",
        note=f"They arrive Aware on the {arrival.edge} edge, as the GM sits.",
        actions=(
            Action("arrive", "Bring on", do, fields=(what,), text=text),
            removal("Called off an arrival", arrival),
        ),
    )


def _piece(board: Board, cluster: Cluster) -> Piece:
    shot, sight = board.get(Gunshot), board.book.rulings["zombie-sight"]
    heard = f" · last heard {shot.by} fire" if shot.turn else ""
    tags = ["Aware"] if cluster.aware else []
    if cluster.risen and cluster.rolled_in == board.turn:
        tags.append(f"{cluster.risen} risen: no charge")
    counts = {"Standing": cluster.standing, "Knocked down": cluster.knocked_down, "May rise": cluster.down}
    creature = board.book.items[CREATURES.key].get(cluster.creature) or sound(CREATURES.fields, {})[0]
    return Piece(
        cluster.id,
        cluster.name,
        note="Must run at the human that it saw" if cluster.aware else f'Sees {sight}"{heard}',
        picture=creature[PICTURE.key],
        tags=tuple(tags),
        out=not cluster.active and not cluster.down,
        blocks=(
            Figures(tuple(Figure(label, str(count)) for label, count in counts.items())),
            *skill_line(creature),
        ),
        actions=tuple(_actions(board, cluster)),
    )


def _actions(board: Board, cluster: Cluster) -> Iterator[Action]:
    name = cluster.name
    if cluster.active:
        yield _attack(board, cluster)
        turned = Done(
            f"{name} is {'unaware' if cluster.aware else 'Aware'}", (cluster.but(aware=not cluster.aware),)
        )
        yield Action("awareness", "Make unaware" if cluster.aware else "Make Aware", lambda given: turned)
        yield Action(
            "wander", "Wander", lambda given: _wandered(name, given), check=turns.WANDER, minor=cluster.aware
        )
    if cluster.knocked_down:
        up = cluster.but(standing=cluster.standing + 1, knocked_down=cluster.knocked_down - 1)
        yield Action(
            "stand",
            "Stand one up",
            lambda given: Done(f"A zombie of {name} stood up", (up,)),
            cost="1 action",
        )
    if cluster.down:
        yield _rise(board, cluster)
    yield _recount(cluster)
    yield removal(f"Removed {name}", cluster)


def _wandered(name: str, given: Given) -> Done:
    heading = "where its player likes" if given.word else f"toward {given.number} o’clock"
    return Done(f"{name} wanders {heading}")


def _attack(board: Board, cluster: Cluster) -> Action:
    def hit(given: Given) -> Done:
        at_a_fallen_one = given.values.get("prone") or not cluster.standing
        prone = cluster.knocked_down > 0 and at_a_fallen_one
        standing, knocked, down = cluster.standing, cluster.knocked_down, cluster.down
        felled = given.word in ("ko", "killed")
        if felled and prone:
            knocked, down = knocked - 1, down + 1
        elif felled:
            standing, down = standing - 1, down + 1
        elif given.word == "knocked-down" and not prone:
            standing, knocked = standing - 1, knocked + 1
        return Done(
            damage.worded(given.word), (cluster.but(standing=standing, knocked_down=knocked, down=down),)
        )

    action = attack(board, (cluster.id, cluster.name), attacks.ZOMBIE, hit)
    if cluster.standing and cluster.knocked_down:
        return replace(action, fields=(*action.fields, Flag("prone", "At one knocked down")))
    return action


def _rise(board: Board, cluster: Cluster) -> Action:
    def do(given: Given) -> Done:
        down = 0 if board.book.rulings["zombies-rise"] == "once" else cluster.down - given.number
        after = cluster.but(standing=cluster.standing + given.number, down=down, risen=given.number)
        return Done(
            f"{cluster.name}: {given.number} of {cluster.down} rose", (after.but(rolled_in=board.turn),)
        )

    def inputs(values: Values) -> Values:
        return {"down": cluster.down}

    has_rolled = cluster.rolled_in == board.turn
    barred = f"{cluster.name} has already rolled to rise in this turn." if has_rolled else ""
    return Action("rise", "Roll to rise", do, barred=barred, check=turns.RISE, inputs=inputs)


def _recount(cluster: Cluster) -> Action:
    labels = {"standing": "Standing", "knocked_down": "Knocked down", "down": "May rise"}
    fields = tuple(
        Whole(k, label, default=getattr(cluster, k), maximum=limits.POOL) for k, label in labels.items()
    )

    def do(given: Given) -> Done:
        return Done(f"Recounted {cluster.name}", (cluster.but(**given.values),))

    return Action("recount", "Recount", do, fields=fields, minor=True)
