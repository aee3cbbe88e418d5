"""What a campaign tells the window and the command line, so that they need no rule."""

from msgspec import Struct
from msgspec.structs import replace

from game.campaign.state import AnyCampaign, Asset, Member, Note
from game.core.views import Badge, Chassis, Look


class Standing(Struct, frozen=True):
    """A line of the league table."""

    gang: str
    name: str
    house: str
    colour: str  # "#rrggbb"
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
    outlaw: bool = False
    waiting: int = 0  # territories that an outlaw has back with its pardon
    player: str = ""  # the name of whoever plays it, if one was given
    retired: bool = False


class Sheet(Struct, frozen=True, kw_only=True):
    """A fighter's page, or a vehicle's."""

    id: str
    name: str
    gang: str  # empty for one who is in none, such as a mercenary out of work
    gang_name: str = ""
    colour: str = ""  # his gang's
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


def with_record(campaign: AnyCampaign, asset: Asset, sheet: Sheet, capture_rule: str) -> Sheet:
    """A roster's sheet, with what only the campaign knows."""
    states, figures = list(sheet.states), {}
    if asset.captor:
        plan = {"planned": " A rescue is planned.", "tried": " A rescue has failed."}.get(asset.rescue, "")
        states.insert(
            0, Badge("Captured", f"By {campaign.gangs[asset.captor].name}.{plan}", capture_rule, "hold", "bad")
        )
    if isinstance(asset, Member):
        figures = {"Battles": asset.battles, "Takedowns": asset.takedowns, "Kills": asset.kills}
        if asset.absent:
            states.insert(0, Badge("Misses this battle", asset.absent, icon="stop", tone="warning"))
        if asset.end:
            states = [Badge(asset.end, f"After battle {asset.notes[-1].battle}.", asset.notes[-1].rule, "out", "bad")]
    counts = tuple(Badge(name, str(count)) for name, count in figures.items())
    if gang := campaign.gangs.get(asset.gang):
        sheet = replace(sheet, gang_name=gang.name, colour=gang.colour)
    return replace(sheet, id=asset.id, gang=asset.gang, states=tuple(states), figures=counts, notes=asset.notes)
