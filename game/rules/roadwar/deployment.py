"""Lining a gang up in its zone, and letting the player adjust that."""

from collections.abc import Iterable, Mapping, Sequence

from game.core.events import Change, Event, change
from game.core.orders import Preview
from game.core.questions import Option, ask
from game.core.space import Pos, flat_distance
from game.core.steps import Steps
from game.rules.common.placing import DONE, DeployInZone, DeploymentQuestion
from game.rules.roadwar import points
from game.rules.roadwar.movement.moving import Turn
from game.rules.roadwar.movement.room import room_taken, standing_refusal
from game.rules.roadwar.state import Fighter, RoadBattle
from game.table.terrain import Zone
from game.table.zones import inward, spots_outward, starting_spots

RULE = "road.scenario"
_APART = 2.5  # between centres: within call of a leader


def line_up(battle: RoadBattle, party: Sequence[str], zone: Zone) -> Steps[None]:
    """A sound deployment of these vehicles and fighters, for the player to adjust. Whoever has no seat stands."""
    yield from points.LINE_UP.run(battle, party, zone)
    for fighter in (battle.fighters[unit] for unit in party if unit in battle.fighters):
        if not fighter.on_table:
            spot = _place_for(battle, fighter, starting_spots(battle.table, zone))
            placed = change(fighter, pos=spot, facing=inward(battle.table, zone), on_table=True, aboard="", seat="")
            yield Event(RULE, "", changes=(placed,))


def _place_for(battle: RoadBattle, fighter: Fighter, spots: Sequence[Pos]) -> Pos:
    def first_free(among: Iterable[Pos]) -> Pos | None:
        return next((spot for spot in among if not standing_refusal(battle, fighter, spot)), None)

    spaced = (spot for spot in spots[:400] if all(flat_distance(spot, f.pos) >= _APART for f in battle.on_foot()))
    # The gang's own rigs may have taken the last of the room.
    return first_free(spaced) or first_free(spots) or first_free(spots_outward(battle.table, spots[0])) or spots[0]


class Deploy(DeployInZone):
    rule = RULE

    def __init__(self, battle: RoadBattle, fighter: Fighter, zone: Zone) -> None:
        super().__init__(battle.table, fighter, zone)
        self._battle, self._fighter = battle, fighter

    def spot_refusal(self, pos: Pos) -> str:
        return super().spot_refusal(pos) or standing_refusal(self._battle, self._fighter, pos)

    def room_taken(self) -> tuple[tuple[Pos, float], ...]:
        return room_taken(self._battle, self._fighter)

    def arrival(self, pos: Pos, facing: float) -> tuple[Change, ...]:
        return (*super().arrival(pos, facing), change(self._fighter, aboard="", seat=""))


class _Adjusting(DeploymentQuestion):
    def __init__(self, battle: RoadBattle, zones: Mapping[str, Zone]) -> None:
        prompt = "Your gang is lined up. Move anything you like within the zone."
        super().__init__(battle.active, next(iter(zones.values())), RULE, prompt)
        self.scene = Preview(areas=tuple(dict.fromkeys(zone.outline for zone in zones.values())))
        self._battle, self._zones = battle, zones

    def units(self) -> Sequence[str]:
        return list(self._zones)

    def make_options(self, unit: str) -> Sequence[Option]:
        battle, fighter = self._battle, self._battle.fighters.get(unit)
        options = points.DEPLOYMENT_OPTIONS.gather(battle, unit, self._zones[unit])
        if fighter and not fighter.aboard and not options:
            return [Deploy(battle, fighter, self._zones[unit]), Turn(fighter)]
        return options


def adjust(battle: RoadBattle, zones: Mapping[str, Zone]) -> Steps[bool]:
    """One adjustment by the active side, of these units within their zones. Returns whether it has finished."""
    return not zones or (yield from ask(_Adjusting(battle, zones))).action == DONE
