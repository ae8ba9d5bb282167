"""Line icons, coloured when they are loaded."""

from PySide6.QtGui import QIcon, QPixmap

from resources import ROOT


def icon(name: str, colour: str = "black") -> QIcon:
    svg = (ROOT / "icons" / f"{name}.svg").read_text("utf-8").replace("currentColor", colour)
    pixmap = QPixmap()
    pixmap.loadFromData(svg.replace("<svg ", '<svg width="80" height="80" ').encode())
    made = QIcon(pixmap)
    made.addPixmap(pixmap, QIcon.Mode.Selected)
    return made


def app_icon() -> QIcon:
    return QIcon(str(ROOT / "icons" / "gravebook.svg"))
