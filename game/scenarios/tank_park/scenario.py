"""The raid's set-up and its turn."""

from collections.abc import Mapping, Sequence

from game.core.errors import BadInput
from game.core.steps import Steps
from game.core.views import Atmosphere, Banner
from game.rules.classic import turn
from game.rules.classic import views as classic_views
from game.rules.classic.night import VISION
from game.rules.classic.roster.gang import Roster
from game.rules.classic.state import ClassicBattle, Fighter, Night
from game.rules.classic.vehicles.bikes.muster import rules_for
from game.rules.classic.vehicles.bikes.state import Bike
from game.rules.classic.vehicles.tanks.records import TankRecord
from game.rules.classic.vehicles.tanks.state import RULES as TANK_RULES
from game.rules.common.battle import Side
from game.rules.common.surveying.survey import Survey
from game.scenarios.classic import ClassicScenario
from game.scenarios.house_rules import HOUSE_RULES, house_rules_in
from game.scenarios.scenario import Setting, Value
from game.scenarios.sentries import Sentries
from game.scenarios.tank_park import forces, victory, views
from game.scenarios.tank_park.alarm import WATCH
from game.scenarios.tank_park.site import check_site
from game.scenarios.tank_park.state import CULT, GARRISON, HELLHAMMER, RAID, TankParkState, stolen_tanks
from game.scenarios.turn_limit import out_of_time, time_called
from game.table.terrain import Rearrangement, Table

_GATHERING = "deployment"
_SURVIVORS = Setting("survivors", "Surviving cultists", 4, tuple(range(11)), "tank.forces")


def _cult(own_gang: Roster | None, options: Mapping[str, Value]) -> tuple[list[Fighter], dict[str, Bike]]:
    survivors, others = int(options[_SURVIVORS.key]), (int(options["gunmen"]), int(options["prisoners_freed"]))
    if not own_gang:
        return list(forces.cult(survivors, *others)), {}
    if survivors != _SURVIVORS.default:
        raise BadInput(f"{own_gang.name} takes the place of the surviving cultists, so leave that option as it was.")
    guests, bikes = forces.guests(own_gang)
    return [*guests, *forces.cult(None, *others)], bikes


class TankPark(ClassicScenario):
    id = "tank-park"
    title = "Tank Park"
    map = "maps/tank-park.tmx"
    goal = "The cult must drive a tank off the table, but not by the barracks' edge."
    sides = (CULT, GARRISON)
    has_gangs = False
    guests = (CULT,)
    settings = (
        Setting("start", "The cult starts", "fence", ("fence", "aboard"), "tank.forces"),
        _SURVIVORS,
        Setting("prisoners_freed", "Prisoner dice (D6)", 2, tuple(range(7)), "tank.forces"),
        Setting("gunmen", "Cultists with autoguns", 8, tuple(range(9)), "tank.forces"),
        Setting("troopers", "Troopers in each barracks", 9, tuple(range(10)), "tank.forces"),
        Setting("tanks", "Tanks in the park", "all", ("all", HELLHAMMER), "tank.forces"),
        Setting("hellhammer_speed", "Hellhammer's speed", 6, (6, 12), "tank.drive"),
        *HOUSE_RULES,
    )
    features = (Night, Sentries, TankParkState)
    watch = WATCH

    def opening(self, table: Table, gangs: Mapping[str, Roster], options: Mapping[str, Value]) -> ClassicBattle:
        sentries, specials = list(forces.sentries(table)), forces.specials()
        cult, bikes = _cult(gangs.get(CULT), options)
        fighters = [*cult, *sentries, *forces.sleepers(table, int(options["troopers"])), *specials]
        tanks = list(forces.tanks(table, int(options["hellhammer_speed"])))
        if options["tanks"] == HELLHAMMER:
            tanks = [tank for tank in tanks if tank.id == HELLHAMMER or tank.has("walker")]
        parked = Rearrangement()
        for tank in (tank for tank in tanks if tank.on_table):
            parked = parked.with_piece(tank.hull_piece(tank.pose))
        tower = [sum(sentry.pos[axis] for sentry in sentries) / len(sentries) for axis in (0, 1)]
        battle = ClassicBattle(
            scenario=self.id,
            table=table,
            rearrangement=parked,
            sides=(Side(CULT, gangs[CULT].name if gangs else "The Cult"), Side(GARRISON, "The Garrison")),
            order=self.sides,
            in_play=(TANK_RULES, RAID, *house_rules_in(options), *rules_for(cult, bikes)),
            phase=_GATHERING,
            fighters={fighter.id: fighter for fighter in fighters},
            vehicles={**{tank.id: tank for tank in tanks}, **bikes},
            trained=(GARRISON,),
        )
        park = TankParkState(
            barracks_edge=0.0 if forces.marker(table, "door-1").pos[1] < table.size[1] / 2 else table.size[1],
            specials=tuple(special.id for special in specials),
            prisoners_freed=int(options["prisoners_freed"]),
            starts_aboard=options["start"] == "aboard",
            spotlight=(round(tower[0], 3), round(tower[1], 3), 0.0),
        )
        watch = Sentries(sentries=tuple(sentry.id for sentry in sentries), spare_empty=True)
        battle.add(Night(vision=VISION), watch, park)
        check_site(battle)
        return battle

    def step(self, battle: ClassicBattle) -> Steps[None]:
        if battle.phase == _GATHERING:
            yield from forces.gather(battle)
            yield turn.begin_turn(battle, CULT, 1)
            return
        if out_of_time(battle):
            yield time_called(battle)
            yield from victory.finish(battle, "Time ran out")
            return
        yield from turn.step(battle)
        if why := victory.why_over(battle):
            yield from victory.finish(battle, why)

    def banner(self, battle: ClassicBattle) -> Banner:
        phase = classic_views.PHASE_NAMES[battle.phase]
        return Banner(classic_views.TURN_PHASES, phase, self.goal, views.standings(battle), views.situation(battle))

    def watched_ground(self, battle: ClassicBattle, mover: str = "") -> Survey:
        return super().watched_ground(battle, mover) + views.spotlight_survey(battle)

    def atmosphere(self, battle: ClassicBattle) -> Atmosphere:
        return views.atmosphere(battle)

    def spoils(self, battle: ClassicBattle) -> Sequence[TankRecord]:
        return [tank.record() for tank in stolen_tanks(battle)]

    def tallies(self, battle: ClassicBattle) -> dict[str, dict[str, int]]:
        tanks = [tank for tank in battle.tanks.values() if not tank.has("walker")]
        return {
            "stolen": {tank.id: tank.fate == "stolen" for tank in tanks},
            "tanks": {fate: sum(tank.fate == fate for tank in tanks) for fate in ("stolen", "wrecked")},
            "alarm": Sentries.of(battle).tally(len(self.sides)),
        }
