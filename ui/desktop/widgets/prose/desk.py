"""What the viewer and the editor need of the open campaign."""

from typing import Protocol

from manager.notebook.links import LinkIndex


class Desk(Protocol):
    """What an editor of prose needs of its campaign: links and pictures. A `Session` is one."""

    unsaved_pictures: dict[str, bytes]

    @property
    def links(self) -> LinkIndex: ...

    def picture(self, digest: str) -> bytes | None: ...
