"""The scenario's set-up, its steps and what the window is told."""

from collections.abc import Iterator, Mapping, Sequence

from msgspec.structs import replace

from game.core.errors import BadInput
from game.core.events import Event, change
from game.core.game import Game
from game.core.orders import Order, Preview
from game.core.prospects import Prospect
from game.core.steps import Steps
from game.core.views import Atmosphere, Badge, Banner, Card, Model, Report
from game.rules.common.battle import Outcome, Side
from game.rules.common.surveying.survey import Survey, side_survey
from game.rules.roadwar import deployment, surveys, views
from game.rules.roadwar.deployment import RULE
from game.rules.roadwar.foresight import RoadForesight
from game.rules.roadwar.movement.room import floor
from game.rules.roadwar.roster.gang import Roster, muster
from game.rules.roadwar.shooting.sight import BLACKOUT
from game.rules.roadwar.state import Crate, RoadBattle
from game.rules.roadwar.turn import rounds
from game.scenarios.road_war import scoring
from game.scenarios.scenario import Scenario, Setting, Value
from game.table.terrain import Table, Zone
from game.table.tiled import slug
from game.table.zones import leads_out, require_room

CRATES = 5
ZONES = ("west", "east")


class RoadWar(Scenario[RoadBattle, Roster]):
    id = "road-war"
    title = "Road War"
    rules = "roadwar"
    map = "maps/ash-wastes.tmx"
    goal = "Most points after round 8 wins: crate 2, wreck 3, hijack 5."
    sides = ("blue", "red")
    settings: tuple[Setting, ...] = (Setting("blackout", "Blackout", False, rule=BLACKOUT),)
    state_type = RoadBattle

    def opening(self, table: Table, gangs: Mapping[str, Roster], options: Mapping[str, Value]) -> RoadBattle:
        fighters, rigs = muster(gangs)
        battle = RoadBattle(
            scenario=self.id,
            table=table,
            sides=tuple(Side(side, gangs[side].name) for side in self.sides),
            in_play=(BLACKOUT,) if options.get("blackout") else (),
            phase="set-up",
            fighters=fighters,
            rigs=rigs,
        )
        for side in self.sides:
            require_room(table, self.zone(battle, side), len(battle.gang(side)))
        battle.loot = tuple(self.crates(battle))
        return battle

    def zone(self, battle: RoadBattle, side: str) -> Zone:
        name = ZONES[self.sides.index(side)]
        if zone := next((each for each in battle.table.zones if slug(each.name) == name), None):
            return zone
        raise BadInput(f'{battle.table.source}: {self.title} needs a zone called "{name}".')

    def crates(self, battle: RoadBattle) -> Iterator[Crate]:
        """Evenly along the middle, each on the nearest open ground that a gang can get to."""
        (width, depth), zones = battle.table.size, [self.zone(battle, side) for side in self.sides]
        for number in range(1, CRATES + 1):
            wanted = (width / 2, depth * number / (CRATES + 1), 0.0)
            spots = floor(battle).spots_around(wanted, max(width, depth))
            open_to_a_gang = (s for s in spots if any(leads_out(battle.table, zone, [s])[0] for zone in zones))
            yield Crate(f"crate-{number}", next(open_to_a_gang, wanted))

    def step(self, battle: RoadBattle) -> Steps[None]:
        if battle.phase in ("set-up", "deployment"):
            yield from self.deploy(battle)
            return
        yield from rounds.step(battle)
        if outcome := self.outcome(battle):
            text = f"Victory: {battle.side_name(outcome.winner)}." if outcome.winner else "A draw."
            yield Event(RULE, text, changes=(change(battle, outcome=outcome),), tone="good")

    def deploy(self, battle: RoadBattle) -> Steps[None]:
        if battle.phase == "set-up":
            side = battle.opponent((yield from rounds.roll_off(battle, "Deploying second")))
        elif (yield from deployment.adjust(battle, self.zone(battle, battle.active))):
            side = battle.opponent(battle.active)
        else:
            return
        if battle.present(side):
            yield Event(RULE, "", changes=(change(battle, phase="priority"),))
        else:
            yield from deployment.line_up(battle, side, self.zone(battle, side))

    def outcome(self, battle: RoadBattle) -> Outcome | None:
        return scoring.outcome(battle)

    def models(self, battle: RoadBattle) -> Sequence[Model]:
        return views.models(battle)

    def prospects(self, game: Game[RoadBattle], order: Order, shown: Preview) -> Iterator[Prospect]:
        return RoadForesight(self.step, game, order).prospects(shown)

    def survey(self, battle: RoadBattle, unit: str) -> Survey:
        return surveys.survey(battle, unit)

    def enemy_sight(self, battle: RoadBattle, side: str, mover: str = "") -> Survey:
        return side_survey(tuple(surveys.enemy_gazes(battle, side, mover)))

    def card(self, battle: RoadBattle, unit: str) -> Card:
        return views.card(battle, unit)

    def banner(self, battle: RoadBattle) -> Banner:
        standings = {side.id: self.standing(battle, side.id) for side in battle.sides}
        dark = Badge("Blackout", 'Nobody is seen beyond 3" until they shoot.', BLACKOUT, "night")
        situation = self.score_line(battle) if battle.turn else None
        if BLACKOUT in battle.in_play:
            situation = replace(dark, label=f"{dark.label} · {situation.label}") if situation else dark
        goal = self.goal.replace(f"round {scoring.LAST_ROUND}", f"round {scoring.last_round(battle)}")
        return Banner(views.PHASES, views.phase_name(battle), goal, standings, situation, "Round")

    def score_line(self, battle: RoadBattle) -> Badge:
        scores = {side.name: self.standing(battle, side.id) for side in battle.sides}
        label = " · ".join(f"{name} {score.label}" for name, score in scores.items())
        return Badge(label, "\n".join(f"{name}. {score.detail}" for name, score in scores.items()), RULE, "trophy")

    def standing(self, battle: RoadBattle, side: str) -> Badge:
        score, bottled = scoring.score(battle, side), side in battle.bottled
        detail = f"Crates held: {score.crates}. Vehicles wrecked: {score.wrecked}. Hijacked: {score.hijacked}."
        return Badge(
            str(score.total),
            detail + " The gang has bottled out." * bottled,
            RULE,
            "trophy",
            "bad" if bottled else "plain",
        )

    def reports(self, battle: RoadBattle) -> Sequence[Report]:
        return [views.report(battle, side.id) for side in battle.sides]

    def tallies(self, battle: RoadBattle) -> dict[str, dict[str, int]]:
        scores = {side: scoring.score(battle, side) for side in self.sides}
        return {
            "score": {side: score.total for side, score in scores.items()},
            "crates_held": {side: score.crates for side, score in scores.items()},
            "enemy_rigs_wrecked": {side: score.wrecked for side, score in scores.items()},
            "enemy_rigs_hijacked": {side: score.hijacked for side, score in scores.items()},
        }

    def atmosphere(self, battle: RoadBattle) -> Atmosphere:
        return views.atmosphere(battle)
