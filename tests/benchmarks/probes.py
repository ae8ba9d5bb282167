"""What the benchmark runs in fresh processes. Each prints one line of JSON, and ends at once."""

import json
import os
import resource
import sys
import time
import timeit


def report(**findings):
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    print(json.dumps({"at": time.time(), "peak": peak, **findings}), flush=True)
    os._exit(0)


def empty_window(then=report):
    from PySide6.QtWidgets import QApplication, QMainWindow

    class Window(QMainWindow):
        def paintEvent(self, event):  # noqa: N802
            then()

    app, window = QApplication([]), Window()
    window.resize(1280, 800)
    window.show()
    app.exec()


def floor():
    from sqlmodel import Session, create_engine, select

    def query():
        Session(create_engine("sqlite://")).exec(select(1)).one()
        report()

    empty_window(query)


def launch(*path):
    """The real launch, watched from outside."""
    from PySide6.QtCore import QTimer

    from ui.__main__ import main
    from ui.desktop.app.window import MainWindow

    first, paint = [], MainWindow.paintEvent

    def watched(window, event):
        paint(window, event)
        first.append(time.time())
        if not path or (window.workspace and window.workspace.view.isVisible()):
            QTimer.singleShot(0, lambda: report(first=first[0]))

    MainWindow.paintEvent = watched
    sys.argv = ["gravebook", *path]
    main()


def work(path):
    """Milliseconds from each action to the end of its repaint, as medians."""
    from statistics import median

    from PySide6.QtCore import QEvent

    from manager.campaign import Campaign
    from manager.changes.games import amend_game, record_game
    from ui.desktop.app.launch import application
    from ui.desktop.app.window import MainWindow
    from ui.desktop.session.navigation import OVERVIEW
    from ui.desktop.views.overview.charts import Lifelines

    app, window = application("light"), MainWindow()
    window.show_campaign(Campaign.open(path))
    window.show()
    session, roster, times = window.workspace.session, window.workspace.view, {}

    def timed(name, act):
        began = time.perf_counter()
        act()
        app.processEvents()
        app.processEvents()
        times.setdefault(name, []).append((time.perf_counter() - began) * 1000)
        app.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    living = [character.id for character in session.state.characters.values() if character.active]
    first = next(iter(session.state.games[0].results))
    for turn in range(15):
        roster.reveal(living[0])
        timed("record", lambda: session.apply(record_game({who: {} for who in living[:12]})))
        timed("undo", session.undo)
        roster.reveal(first)
        timed("correct", lambda: session.apply(amend_game(1, {first: None})))
        session.undo()
        timed("search", lambda: roster.model.search(f"vivor {turn % 4 + 1}"))
        roster.model.search("")
        app.processEvents()
    _scroll(timed, "scroll", roster.table.verticalScrollBar())
    timed("overview", lambda: session.go(OVERVIEW))
    _scroll(timed, "chart", window.findChild(Lifelines).horizontalScrollBar())
    report(**{name: median(taken) for name, taken in times.items()})


def _scroll(timed, name, bar):
    for step in range(1, 21):
        timed(name, lambda: bar.setValue(bar.maximum() * step // 20))


def _moor():
    """400 points, each a little off an even grid."""
    import random

    rng, strips = random.Random(1), range(6, 240, 12)
    return [(x + rng.uniform(-2, 2), y + rng.uniform(-2, 2)) for y in strips for x in strips]


def drag(path):
    """Milliseconds to the end of the repaint, as medians, for each step of a drag and for its end."""
    from itertools import cycle
    from statistics import median

    from PySide6.QtCore import QPoint, Qt
    from PySide6.QtTest import QTest

    from manager.campaign import Campaign
    from manager.games.necropolis.stalking.catalogue import add_plan
    from manager.games.necropolis.stalking.plan import Plan
    from manager.games.necropolis.stalking.shapes import first_outline
    from manager.games.necropolis.stalking.sizes import read_size
    from manager.games.necropolis.stalking.terrain import Feature, Kind
    from ui.desktop.app.launch import application
    from ui.desktop.app.window import MainWindow
    from ui.desktop.games.necropolis.parts import STALKING
    from ui.desktop.games.necropolis.prepare import Tool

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
        began = time.perf_counter()
        act(pane.board, *how, **where)
        app.processEvents()
        app.processEvents()
        times[name].append((time.perf_counter() - began) * 1000)

    for point in range(205, 212):
        start = pane.board.drawing.square(point).center().toPoint()
        QTest.mousePress(pane.board, Qt.MouseButton.LeftButton, pos=start)
        for step in range(12, 22, 2):
            timed("drag", QTest.mouseMove, start + QPoint(step, 12))
        timed("drop", QTest.mouseRelease, Qt.MouseButton.LeftButton, pos=start + QPoint(12, 12))
        assert pane.plan.positions[point] != points[point - 1]
    report(**{name: median(taken) for name, taken in times.items()})


def solo(path):
    """Milliseconds from Next turn to the end of the repaint: the median of the slowest temperament."""
    from statistics import median

    from manager.campaign import Campaign
    from manager.games.necropolis.stalking.catalogue import ROACHES, add_plan, hand_to
    from manager.games.necropolis.stalking.moves import Moves
    from manager.games.necropolis.stalking.plan import Plan
    from manager.games.necropolis.stalking.sizes import read_size
    from manager.games.necropolis.stalking.solo import Setup
    from manager.games.necropolis.stalking.temperaments import Temperament
    from ui.desktop.app.launch import application
    from ui.desktop.app.window import MainWindow
    from ui.desktop.games.necropolis.parts import STALKING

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
            began = time.perf_counter()
            session.play(plan, Moves(plan).end_turn([400 - turn % 2, 400 - turn % 2, 379, 358]))
            app.processEvents()
            app.processEvents()
            taken.append((time.perf_counter() - began) * 1000)
        medians.append(median(taken))
        session.play(plan, Moves(plan).end())
    report(turn=max(medians))


def pages(path):
    """Milliseconds for each further sheet, and for a bare page of 80 strings and 60 boxes."""
    from io import BytesIO

    from reportlab.pdfgen.canvas import Canvas

    from manager.campaign import Campaign
    from manager.printing.job import Options
    from manager.printing.rendering import render

    campaign = Campaign.open(path)
    everybody = tuple(campaign.state.characters)

    def sheets(count):
        render(campaign, "sheets", Options(only=everybody[:count]))

    def bare(count):
        from reportlab.pdfbase.pdfmetrics import getRegisteredFontNames

        canvas = Canvas(BytesIO())
        for _ in range(count):
            canvas.setFont(next(name for name in getRegisteredFontNames() if "fi" in name.lower()), 9)
            for line in range(80):
                canvas.drawString(40, 9 * line, f"Three more Okay slots, line {line}")
            for box in range(60):
                canvas.rect(8 * box, 12 * box, 30, 30)
            canvas.showPage()
        canvas.save()

    def further(draw):
        def best(count):
            return min(timeit.repeat(lambda: draw(count), number=1, repeat=5))

        return (best(len(everybody)) - best(1)) / (len(everybody) - 1) * 1000

    report(sheet=further(sheets), bare=further(bare))


def phone_page(path):
    """The page's size, and processor milliseconds for it and for everybody's sheets, from a fresh state."""
    from manager.campaign import Campaign
    from manager.printing.job import Options
    from manager.printing.rendering import render
    from manager.sharing.page.rendering import render_page

    def sheets(campaign):
        return render(campaign, "sheets", Options(only=tuple(campaign.state.characters))).data

    def best(make):
        campaigns = [Campaign.open(path) for _ in range(5)]
        times = timeit.repeat(lambda: make(campaigns.pop()), timer=time.process_time, number=1, repeat=5)
        return min(times) * 1000

    report(page=best(render_page), sheets=best(sheets), size=len(render_page(Campaign.open(path))) / 1000)


def command(*arguments):
    from ui.__main__ import main

    sys.argv = ["gravebook", *arguments]
    assert main() == 0
    report()


if __name__ == "__main__":
    globals()[sys.argv[1]](*sys.argv[2:])
