"""What a campaign tells the window and the command line, so that they need no rule."""

from msgspec import Struct

from game.campaign.state import Note
from game.core.views import Badge, Chassis, Look


class Standing(Struct, frozen=True):
    """A line of the league table."""

    gang: str
    name: str
    house: str
    colour: str  # "#rrggbb", or empty
    rep: int
    rating: int
    battles: int
    won: int
    drawn: int
    lost: int
    credits: int
    fighters: int
    territories: int
    history: tuple[tuple[int, int], ...]  # each battle's number, from 0, with the REP after it


class Sheet(Struct, frozen=True, kw_only=True):
    """A fighter's page, or a vehicle's."""

    id: str
    name: str
    gang: str
    title: str
    value: int
    look: Look | None = None
    chassis: Chassis | None = None
    stats: tuple[Badge, ...] = ()
    kit: tuple[Badge, ...] = ()
    traits: tuple[Badge, ...] = ()  # skills, injuries and faults
    states: tuple[Badge, ...] = ()  # such as captured, hired or dead
    experience: int = 0
    next_advance: int | None = None  # the experience that brings it
    figures: tuple[Badge, ...] = ()  # battles, takedowns and kills
    notes: tuple[Note, ...] = ()


class GangSheet(Struct, frozen=True, kw_only=True):
    standing: Standing
    states: tuple[Badge, ...]  # such as outlawed
    fighters: tuple[Sheet, ...]
    vehicles: tuple[Sheet, ...]
    territories: tuple[Badge, ...]
    stash: tuple[Badge, ...]
    captives: tuple[Sheet, ...]  # of other gangs, that this one holds
    departed: tuple[Sheet, ...]
