"""Which documents there are, and which of them a campaign has. It loads no game and no ReportLab."""

from __future__ import annotations

from itertools import chain
from typing import TYPE_CHECKING

from manager.basics.errors import Refusal
from manager.basics.names import find
from manager.printing.document import Document
from manager.printing.documents.declared import SHARED_DOCUMENTS
from manager.printing.games.registry import GAME_DOCUMENTS

if TYPE_CHECKING:
    from manager.rules.state import State

ALL_DOCUMENTS = (*SHARED_DOCUMENTS, *chain.from_iterable(GAME_DOCUMENTS.values()))


def documents_for(state: State) -> tuple[Document, ...]:
    """The documents that have something to show."""
    return tuple(document for document in documents_of_the_game(state) if not document.why_empty(state))


def documents_of_the_game(state: State) -> tuple[Document, ...]:
    declared = (*SHARED_DOCUMENTS, *GAME_DOCUMENTS.get(state.system.key, ()))
    return tuple(document for document in declared if document.offered(state))


def find_document(what: str, state: State) -> Document:
    """The document with this key or title.

    It looks among every game's, to tell another game's document from a typing mistake.
    """
    named = ((name, document) for document in ALL_DOCUMENTS for name in (document.key, document.title))
    document = find(what, named, "document")
    if document not in documents_of_the_game(state):
        raise Refusal(f"{state.system.name} has no {document.title.lower()} to print.")
    if reason := document.why_empty(state):
        raise Refusal(reason)
    return document
