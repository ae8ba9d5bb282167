"""The budgets for a stalking grid of 400 points."""

import random
import time
from functools import partial
from itertools import cycle
from statistics import median

from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from manager.campaign import Campaign
from manager.games.necropolis.stalking.catalogue import ROACHES, add_plan, hand_to
from manager.games.necropolis.stalking.moves import Moves
from manager.games.necropolis.stalking.plan import Plan
from manager.games.necropolis.stalking.shapes import first_outline
from manager.games.necropolis.stalking.sizes import read_size
from manager.games.necropolis.stalking.solo import Setup
from manager.games.necropolis.stalking.temperaments import Temperament
from manager.games.necropolis.stalking.terrain import Feature, Kind
from tests.benchmarks.everyday import recording
from tests.benchmarks.measuring import Row, best_of_turns
from ui.desktop.app.launch import application
from ui.desktop.app.window import MainWindow
from ui.desktop.games.necropolis.parts import STALKING
from ui.desktop.games.necropolis.prepare import Tool


def budgets(campaigns):
    recorded, dragged, hunted = best_of_turns(
        (recording, partial(campaigns.spare, "usual")), (drag, campaigns.new_path), (solo, campaigns.new_path)
    )
    baseline = "recording a game", recorded["Recording a game"]
    yield Row("Dragging one of 400 points", dragged["drag"], *baseline, 2)
    yield Row("Letting it go", dragged["drop"], *baseline, 2)
    yield Row("Gravebook’s turn on 400 points", hunted["turn"], *baseline, 2)


def _moor():
    """400 points, each a little off an even grid."""
    rng, strips = random.Random(1), range(6, 240, 12)
    return [(x + rng.uniform(-2, 2), y + rng.uniform(-2, 2)) for y in strips for x in strips]


def drag(path):
    """Milliseconds to the end of the repaint, as medians, for each step of a drag and for its end."""
    points = _moor()
    campaign = Campaign.create(path, "necropolis", "Moor")
    places = [(x, y) for y in range(4, 240, 24) for x in range(4, 240, 24)]
    terrain = [
        Feature(kind=kind, outline=first_outline(kind, (x, y), (x + 16, y + 14)), blocks_sight=kind.is_tall)
        for (x, y), kind in zip(places, cycle(Kind))
    ]
    plan = Plan.at(read_size("240x240"), points).changed(opponents=[1], terrain=terrain)
    campaign.apply(add_plan("Moor", plan))
    app, window = application("light"), MainWindow()
    window.show_campaign(campaign)
    window.show()
    window.workspace.session.go(STALKING.id)
    pane, times = window.workspace.view.prepare, {"drag": [], "drop": []}
    pane.use(Tool.POINTS)
    app.processEvents()

    def timed(name, act, *how, **where):
        began = time.process_time()
        act(pane.board, *how, **where)
        app.processEvents()
        app.processEvents()
        times[name].append((time.process_time() - began) * 1000)

    for point in range(205, 212):
        start = pane.board.drawing.square(point).center().toPoint()
        QTest.mousePress(pane.board, Qt.MouseButton.LeftButton, pos=start)
        for step in range(12, 22, 2):
            timed("drag", QTest.mouseMove, start + QPoint(step, 12))
        timed("drop", QTest.mouseRelease, Qt.MouseButton.LeftButton, pos=start + QPoint(12, 12))
        assert pane.plan.positions[point] != points[point - 1]
    return {name: median(taken) for name, taken in times.items()}


def solo(path):
    """Milliseconds from Next turn to the end of the repaint: the median of the slowest temperament."""
    campaign = Campaign.create(path, "necropolis", "Moor")
    app, window = application("light"), MainWindow()
    window.show_campaign(campaign)
    window.show()
    session, medians = window.workspace.session, []
    for temperament in Temperament:
        plan = session.apply(add_plan(temperament, Plan.at(read_size("240x240"), _moor()))).change.subject
        session.apply(hand_to(plan, temperament))
        session.play(plan, Moves(plan).begin(Setup([1], [ROACHES] * 8, seed=1)))
        session.go(STALKING.id, plan)
        app.processEvents()
        assert window.workspace.view.solo.isVisible()
        taken = []
        for turn in range(15):
            # The opponents are far off, so that every Stalker is still hidden and has a way to find.
            began = time.process_time()
            session.play(plan, Moves(plan).end_turn([400 - turn % 2, 400 - turn % 2, 379, 358]))
            app.processEvents()
            app.processEvents()
            taken.append((time.process_time() - began) * 1000)
        medians.append(median(taken))
        session.play(plan, Moves(plan).end())
    return {"turn": max(medians)}
