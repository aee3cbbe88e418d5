"""The raid with scripted dice, on a bare 72" by 48" table or on the real map."""

from functools import cache

import shapely
from msgspec.structs import replace

from game.core.dice import ScriptedDice
from game.core.game import Game
from game.core.orders import Order
from game.folders import ROOT
from game.gangs.finding import script_rosters
from game.rules.classic.vehicles.state import ON_TOP
from game.scenarios import SCENARIOS
from game.table.terrain import Rearrangement, Table
from game.table.tiled import load_table
from tests.drivers.arena import Arena, box, with_fields

PARK = SCENARIOS["tank-park"]
CHIMERA, OTHER, HAMMER, RUSS, HOUND = "chimera-1", "chimera-2", "hellhammer", "leman-russ", "hellhound"
LEADER, ASHE, BRULE, CINDER, LOOKOUT = (
    "magus-1",
    "survivors-1",
    "survivors-2",
    "survivors-3",
    "gunmen-8",
)  # Leadership 8 and Initiative 4, then 7 and 3
CULTISTS = (
    LEADER,
    *(f"survivors-{n}" for n in range(1, 5)),
    "elders-1",
    "elders-2",
    *(f"gunmen-{n}" for n in range(1, 9)),
)
CARVER, DUNN = "barracks-1-1", "barracks-1-2"
PASS, FAIL = (1, 1), (6, 6)  # any Leadership test


@cache
def real_table():
    return load_table(ROOT / PARK.map)


def opening(table=None, **options):
    return PARK.opening(table or real_table(), script_rosters(PARK.script), options)


def fence(x, y0=14, y1=34):
    return replace(box("wall", x, y0, x + 0.2, y1, tall=1.0, name="Fence"), sort="fence")


def traps(x):
    return replace(box("wall", x, 14, x + 1, 34, tall=0.9, name="Tank traps"), sort="tank-trap")


def barrel(x, y):
    return replace(box("wall", x, y - 0.5, x + 1, y + 0.5, tall=1.3, name="Barrels"), sort="debris")


def mud(x0, x1):
    return box("difficult", x0, 14, x1, 34, name="Mud")


def bare_table(terrain=()):
    """The barracks edge is y = 0. The sentries stand on the ground at (60, 30) and (68, 4)."""
    posts = {"sentry-1": (60.0, 30.0, 0.0), "sentry-2": (68.0, 4.0, 0.0)}
    markers = tuple(replace(m, pos=posts.get(m.name, m.pos)) for m in real_table().markers)
    pieces = tuple(replace(piece, id=number) for number, piece in enumerate(terrain, 1))
    return Table("Bare yard", (72.0, 48.0), pieces, markers=markers)


def staged(tanks=None, inside=None, on_foot=None, *, terrain=(), table=None, options=None, states=None, **fields):
    """The cult's movement phase in turn 2, after the alarm and with no reinforcements to roll for.

    `tanks` gives each one's (x, y, facing), and they are running. `inside` gives each fighter's (tank, seat), and
    `states` other fields of any unit. A lookout and a spare Hellhound stand in corners, so that the raid goes on.
    """
    raid = opening(table or bare_table(terrain), **(options or {}))
    reinforcements = fields.pop("reinforcements", False)
    poses = {HOUND: (4, 4, 0)} | (tanks or {})
    raid.rearrangement = Rearrangement()
    for tank in raid.tanks.values():
        tank.on_table = bool(poses.get(tank.id))
        if tank.on_table:
            x, y, facing = map(float, poses[tank.id])
            tank.pos, tank.facing, tank.running = (x, y, 0.0), facing, True
            raid.rearrangement = raid.rearrangement.with_piece(tank.hull_piece(tank.pose))
    for fighter in raid.fighters.values():
        if fighter.away == "waiting" and not reinforcements:
            fighter.away = "absent"
    for unit, (tank_id, seat) in (inside or {}).items():
        fighter, tank = raid.fighters[unit], raid.tanks[tank_id]
        fighter.away, fighter.aboard, fighter.seat, fighter.on_table = "", tank_id, seat, seat == ON_TOP
        fighter.pos = (*tank.pose.to_table((-1, 0)), tank.tall) if seat == ON_TOP else tank.pos
        tank.shells = tank.shells or ()
    for unit, pos in ({LOOKOUT: (2, 46)} | (on_foot or {})).items():
        if pos:
            fighter = raid.fighters[unit]
            fighter.away, fighter.on_table, fighter.pos = "", True, (*map(float, pos), 0.0)[:3]
    for unit, state in (states or {}).items():
        for field, value in state.items():
            setattr(raid.unit(unit), field, value)
    usual = {"turn": 2, "clock": 3, "active": "cult", "phase": "movement", "alarm_clock": 1, "spotlight": None}
    return with_fields(raid, **usual | fields)


class Yard(Arena):
    """`yard[id]` is a fighter or a tank as it stands now."""

    def __init__(self, *setting, raid=None, dice=(), step=PARK.step, **more):
        self._dice = ScriptedDice(dice)
        self.game = Game(step, raid or staged(*setting, **more), self._dice)
        assert not self._dice.unused, f"unused dice: {list(self._dice.unused)}"

    def __getitem__(self, unit):
        return self.state.unit(unit)

    def give(self, order, dice=()):
        events = super().give(order, dice)
        for event in events:
            if event.needs is not None and event.passed is not None:
                total = sum(event.dice)
                assert event.passed == (total <= event.needs if event.under else total >= event.needs), event
        return events

    def drive(self, tank, *path, dice=(), action="drive"):
        return self.do(action, tank, path=path, dice=dice)

    def preview(self, action, unit="", target="", path=()):
        return self.game.preview(Order(action, unit, target, tuple((*map(float, p), 0.0)[:3] for p in path)))

    def barred(self, action, unit):
        return self.option(action, unit).barred

    def pass_turns(self, turns=1, dice=()):
        """Ends phases until that many more players' turns have begun."""
        self._dice.unused.extend(dice)
        until = self.state.clock + turns
        while self.state.clock < until and self.question:
            self.game.answer(Order("end-phase"))
        assert not self._dice.unused, f"unused dice: {list(self._dice.unused)}"

    def rolls(self, label):
        return [event for event in self.game.log if event.roll == label]

    def terrain(self, name):
        return [piece for piece in self.state.terrain.pieces if piece.name == name]


def driven(tank=CHIMERA, driver=ASHE, at=(20, 24, 0), tanks=None, inside=None, **more):
    """One tank with its driver. A trooper drives in the garrison's turn."""
    if driver.startswith("barracks"):
        more = {"active": "pdf", "clock": 4} | more
    return Yard({tank: at} | (tanks or {}), {driver: (tank, "driver")} | (inside or {}), **more)


def overlaps(raid):
    """Every hull or piece of debris that is inside something solid, and every fighter who is inside anything."""
    solid = {
        p: shapely.Polygon(p.outline) for p in raid.terrain.pieces if p.kind in ("wall", "building") and not p.base
    }
    fixed = set(raid.table.pieces)
    found = [
        (piece.name, other.name)
        for piece in solid.keys() - fixed
        for other in solid
        if other is not piece and solid[piece].intersection(solid[other]).area > 0.005
    ]
    walkers = [f for f in raid.present() if not f.aboard and f.pos[2] == 0]
    for fighter in walkers:
        centre = shapely.Point(fighter.pos[:2])
        found += [(fighter.name, piece.name) for piece, shape in solid.items() if shape.distance(centre) < 0.45]
        near = (f for f in walkers if f is not fighter and centre.distance(shapely.Point(f.pos[:2])) < 0.99)
        found += [(fighter.name, other.name) for other in near]
    for tank in (tank for tank in raid.tanks.values() if tank.on_table):
        if tank.hull_piece(tank.pose) not in solid:
            found.append((tank.name, "is not where its terrain is"))
        found += [(rider.name, "is off the hull") for rider in raid.riders(tank) if tank.distance_to(rider.pos) > 0]
    return found
