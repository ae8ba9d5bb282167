"""A piece of terrain in words and figures."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from manager.basics.errors import Refusal
from manager.fields.field import Option, Values
from manager.fields.simple import Choice, Flag, Text
from manager.games.necropolis.stalking import shapes
from manager.games.necropolis.stalking.positions import read_length
from manager.games.necropolis.stalking.sizes import TableSize
from manager.games.necropolis.stalking.terrain import Bounds, Feature, Kind
from ui.desktop.widgets.forms.dialog import FormDialog

_ABOUT = (
    Text("name", "Name"),
    Choice("kind", "Kind", options=tuple(Option(kind.value, kind.label) for kind in Kind), required=True),
    Flag("blocks_sight", "Blocks sight"),
    Flag("secret", "Secret"),
)
_MEASURES = {"left": "From the left", "far": "From the far edge", "width": "Width", "depth": "Depth"}


class TerrainDialog(FormDialog):
    """Hands the piece, as the user has changed it, to `save`."""

    def __init__(
        self,
        parent: QWidget,
        piece: Feature,
        table: TableSize,
        save: Callable[[Feature], object],
        *,
        new: bool,
    ) -> None:
        self._piece, self._save, self._unit = piece, save, table.unit.measured_in
        measures = (Text(key, f"{label} ({self._unit})", required=True) for key, label in _MEASURES.items())
        values = piece.model_dump(mode="json", exclude={"outline"})
        for key, inches in piece.bounds._asdict().items():
            values[key] = f"{round(inches / self._unit.inches, 2):g}"
        title, action = ("Add terrain", "Add") if new else (piece.title, "Save")
        super().__init__(parent, title, (*_ABOUT, *measures), values, action)

    def submit(self) -> bool:
        typed, piece = self.form.parsed(), self._piece
        kind, bounds = Kind(typed["kind"]), self._bounds(typed)
        if (kind is Kind.WALL) != piece.is_line:
            outline = shapes.first_outline(kind, bounds.corners[0], bounds.corners[2])
        else:
            outline = shapes.fitted(piece, bounds).outline
        about = {field.key: typed[field.key] for field in _ABOUT}
        self._save(piece.model_copy(update=about | {"kind": kind, "outline": outline}))
        return True

    def _bounds(self, typed: Values) -> Bounds:
        """A figure that was left alone keeps the places that the form rounded off."""
        figures = self._piece.bounds._asdict()
        for key in filter(self.form.edited().__contains__, _MEASURES):
            try:
                figures[key] = read_length(typed[key], self._unit)
            except Refusal as refusal:
                raise Refusal(f"{_MEASURES[key]}: {refusal}", field=key) from None
            if figures[key] < 0 and key in ("width", "depth"):
                raise Refusal(f"{_MEASURES[key]} cannot be less than 0.", field=key)
        return Bounds(**figures)
