"""The fields that every game's characters, games and results have."""

from manager.fields.compound import ThingCounts
from manager.fields.field import Option
from manager.fields.links import CountsByHolder, Link, Links, LinksByText
from manager.fields.prose import Prose
from manager.fields.simple import Choice, Date, Flag, Picture, Text, Whole
from manager.journal.named import CREWS, PLAYERS
from manager.rules.events import STATUS_OPTIONS

NAME = Text("name", "Name", required=True)
CAMPAIGN_NAME = Text("name", "The campaign's name", required=True)

IDENTITY = (
    Text("name", "Name", required=True, aliases=("character", "character name", "survivor", "hero")),
    Text("player", "Player", aliases=("player name", "owner", "played by")),
    Text("crew", "Crew", aliases=("team", "party", "gang", "warband", "group")),
    Text("role", "Role", aliases=("occupation", "job", "profession")),
    Picture("portrait", "Portrait"),
)
STATUS = Choice("status", "Status", options=STATUS_OPTIONS[:3], default="active", in_forms=False)
GAMES_SURVIVED = Whole(
    "games-survived",
    "Games survived",
    default=0,
    aliases=("survived", "games"),
    section="Experience",
    help="A veteran can join with a history.",
)
WRITING = (
    Text("equipment", "Equipment", multiline=True, aliases=("items", "gear", "kit"), section="Notes"),
    Text("notes", "Notes", multiline=True, aliases=("note", "comments"), section="Notes"),
    Text("epitaph", "Epitaph", in_forms=False),
)
CARRIES = ThingCounts("carries", "Carries", in_forms=False, aliases=("things",))
"""The counted things other than weapons. They are never stored here: a change to them is a transfer."""
GUEST = Flag("guest", "Guest", in_forms=False, help="A guest leaves the roster after one game.")
FATE = Text("fate", "Fate", in_forms=False, in_tables=False, help="How they died, in an earlier season.")
SIDE = (Link("crew-id", "Crew", catalogue=CREWS), Link("player-id", "Player", catalogue=PLAYERS))
"""Stored beside the names, and never given by a user: see `manager.journal.named`."""
TIMELESS = ("name", "portrait")
"""Shown as they are now, even when looking at the past."""

GAME = (
    Text("title", "Title", aliases=("scenario", "game title")),
    Date("date", "Date", aliases=("played", "played on")),
    Text("ending", "How it ended"),
    Prose("notes", "Write-up", aliases=("write-up",)),
)
VERDICT = (Links("won", "Winner", catalogue=CREWS), Links("drew", "Draw", catalogue=CREWS))
STORED_GAME = (
    *GAME,
    *VERDICT,
    Link("scenario", "Scenario"),
    CountsByHolder("tallies", "Crews’ tallies"),
    LinksByText("objectives", "Objectives met"),
)
OUTCOME = Choice(
    "outcome",
    "Outcome",
    default="survived",
    aliases=("result", "survived"),
    options=(
        Option("survived", "Survived", aliases=("yes", "y", "true", "1", "alive", "lived")),
        Option("died", "Died", aliases=("no", "n", "false", "0", "dead", "killed", "fell")),
    ),
)
