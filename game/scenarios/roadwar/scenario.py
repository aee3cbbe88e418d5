"""A script played under the Road War rules."""

from collections.abc import Iterator, Mapping, Sequence

import shapely
from msgspec.structs import replace

from game.core.errors import BadInput
from game.core.events import Event, change
from game.core.game import Game
from game.core.orders import Order, Preview
from game.core.prospects import Prospect
from game.core.space import Pos
from game.core.steps import Steps
from game.core.views import Atmosphere, Badge, Banner, Card, Model, Report
from game.rules.common.battle import Outcome, Side, Unit
from game.rules.common.surveying.survey import Survey, side_survey
from game.rules.roadwar import deployment, loot, surveys, views
from game.rules.roadwar.deployment import RULE
from game.rules.roadwar.foresight import RoadForesight
from game.rules.roadwar.movement.room import floor
from game.rules.roadwar.roster.gang import Roster, muster
from game.rules.roadwar.shooting.sight import BLACKOUT
from game.rules.roadwar.state import Crate, RoadBattle
from game.rules.roadwar.turn import rounds
from game.rules.roadwar.vehicles.crews.theft import is_stolen
from game.rules.roadwar.vehicles.deploying import has_room_for
from game.rules.roadwar.vehicles.state import Rig
from game.scenarios.named_feature import Options, Tallies
from game.scenarios.plot import objectives, units
from game.scenarios.plot import views as plot_views
from game.scenarios.plot.areas import needs
from game.scenarios.plot.state import Plot
from game.scenarios.roadwar import exits
from game.scenarios.scenario import Scenario
from game.table.terrain import Table, Zone
from game.table.zones import leads_out, require_room


class RoadScenario(Scenario[RoadBattle, Roster]):
    state_type = RoadBattle
    turn_name = "Round"

    def _opening(
        self, table: Table, plot: Plot, sides: tuple[Side, ...], gangs: Mapping[str, Roster], options: Options
    ) -> RoadBattle:
        fighters, rigs = muster({side.id: gangs[side.id] for side in sides})
        battle = RoadBattle(
            scenario=self.id,
            table=table,
            sides=sides,
            in_play=(BLACKOUT,) if plot.script.night else (),
            phase="set-up",
            fighters=fighters,
            rigs=rigs,
        )
        battle.add(plot)
        for side in sides:
            require_room(table, _zone(battle, side.id), len(battle.gang(side.id)))
        battle.loot = tuple(Crate(f"crate-{number}", spot) for number, spot in enumerate(_crates(battle), 1))
        for feature in self.named:
            feature.set_out(battle, options)
        _check_the_runners(battle)
        return battle

    def _is_setting_up(self, battle: RoadBattle) -> bool:
        return battle.phase in ("set-up", "deployment")

    def _set_up(self, battle: RoadBattle) -> Steps[None]:
        if battle.phase == "set-up":
            side = battle.opponent((yield from rounds.roll_off(battle, "Deploying second")))
        elif (yield from deployment.adjust(battle, _zone(battle, battle.active))):
            side = battle.opponent(battle.active)
        else:
            return
        if battle.present(side):
            yield Event(RULE, "", changes=(change(battle, phase="priority"),))
        else:
            yield from deployment.line_up(battle, side, _zone(battle, side))

    def _play(self, battle: RoadBattle) -> Steps[None]:
        starting = battle.phase == "priority"
        for feature in self.named:
            yield from feature.before_action(battle)
        yield from rounds.step(battle)
        for feature in self.named:
            yield from feature.after_action(battle, starting)

    def _turn_is_over(self, battle: RoadBattle) -> bool:
        return battle.phase == "priority"

    def _settle(self, battle: RoadBattle) -> Steps[None]:
        yield from objectives.note_achievements(battle)

    def contenders(self, battle: RoadBattle) -> list[str]:
        return [side.id for side in battle.sides if battle.present(side.id)]

    def _how_they_went(self, battle: RoadBattle, left: Sequence[str]) -> str:
        gone = [side.name for side in battle.sides if side.id not in left]
        return f"{' and '.join(gone)} had nobody left on the table"

    def _could_get_away(self, battle: RoadBattle, unit: Unit) -> bool:
        return not isinstance(unit, Rig) or exits.could_get_away(battle, unit)

    def _finish(self, battle: RoadBattle, outcome: Outcome) -> Steps[None]:
        text = f"Victory: {battle.side_name(outcome.winner)}." if outcome.winner else "A draw."
        yield Event(RULE, text, changes=(change(battle, outcome=outcome),), tone="good")

    def models(self, battle: RoadBattle) -> Sequence[Model]:
        plain: Sequence[Model] = views.models(battle)
        return self._amended(plain, lambda each, so_far: each.models(battle, so_far))

    def prospects(self, game: Game[RoadBattle], order: Order, shown: Preview) -> Iterator[Prospect]:
        return RoadForesight(self.step, game, order).prospects(shown)

    def survey(self, battle: RoadBattle, unit: str) -> Survey:
        return surveys.survey(battle, unit)

    def enemy_sight(self, battle: RoadBattle, side: str, mover: str = "") -> Survey:
        return side_survey(tuple(surveys.enemy_gazes(battle, side, mover)))

    def card(self, battle: RoadBattle, unit: str) -> Card:
        return views.card(battle, unit)

    def banner(self, battle: RoadBattle) -> Banner:
        standings = {side.id: _standing(battle, side.id) for side in battle.sides}
        dark = Badge("Blackout", 'Nobody is seen beyond 3" until they shoot.', BLACKOUT, "night")
        situation = plot_views.with_summary(battle, dark if BLACKOUT in battle.in_play else None)
        plain = Banner(views.PHASES, views.phase_name(battle), self._goal_in(battle), standings, situation, "Round")
        return self._amended(plain, lambda each, so_far: each.banner(battle, so_far))

    def reports(self, battle: RoadBattle) -> Sequence[Report]:
        return [views.report(battle, side.id) for side in battle.sides]

    def atmosphere(self, battle: RoadBattle) -> Atmosphere:
        plain = views.atmosphere(battle)
        plain = replace(plain, tokens=(*plain.tokens, *plot_views.tokens(battle)))
        return self._amended(plain, lambda each, so_far: each.atmosphere(battle, so_far))

    def tallies(self, battle: RoadBattle) -> Tallies:
        found = super().tallies(battle)
        for rig, objective in list(exits.runs_for_it(battle))[:1]:
            short = 0 if rig.escaped else round(exits.still_to_go(battle, rig, objective))
            stolen = is_stolen(battle, rig) and not rig.wrecked
            found["prize"] = {"escaped": rig.escaped, "wrecked": rig.wrecked, "stolen": stolen, "inches_short": short}
        sides = [side.id for side in battle.sides]
        if any(plot_views.is_scored(battle, side) for side in sides):
            theirs = {side: [rig for rig in battle.rigs.values() if rig.owner != side] for side in sides}
            taken = {side: [rig for rig in theirs[side] if units.controller(battle, rig) == side] for side in sides}
            found["score"] = {side: objectives.score(battle, side) for side in sides}
            found["crates_held"] = {side: loot.held_by_side(battle, side) for side in sides}
            found["enemy_rigs_wrecked"] = {side: sum(rig.wrecked for rig in theirs[side]) for side in sides}
            found["enemy_rigs_hijacked"] = {side: sum(not rig.wrecked for rig in taken[side]) for side in sides}
        return found


def _zone(battle: RoadBattle, side: str) -> Zone:
    plot = Plot.of(battle)
    return plot.areas[plot.script.side(side).deploy].zone


def _crates(battle: RoadBattle) -> Iterator[Pos]:
    """Evenly along their area's length, each on the nearest open ground that a gang can get to."""
    plot, zones = Plot.of(battle), [_zone(battle, side.id) for side in battle.sides]
    for objective in (each for each in plot.script.objectives if each.tokens):
        left, top, right, bottom = shapely.Polygon(plot.areas[objective.area].zone.outline).bounds
        for number in range(1, int(objective.tokens) + 1):
            share = number / (int(objective.tokens) + 1)
            across, down = (share, 0.5) if right - left > bottom - top else (0.5, share)
            wanted = (left + (right - left) * across, top + (bottom - top) * down, 0.0)
            spots = floor(battle).spots_around(wanted, max(battle.table.size))
            yield next((s for s in spots if any(leads_out(battle.table, zone, [s])[0] for zone in zones)), wanted)


def _check_the_runners(battle: RoadBattle) -> None:
    plot = Plot.of(battle)
    for objective in plot.script.objectives:
        if objective.kind == "exit" and not units.members(battle, objective.who):
            raise BadInput(f"{battle.side_name(objective.side)} cannot play {plot.script.title} without a vehicle.")
    for rig, _ in exits.runs_for_it(battle):
        if rig.owner and not has_room_for(battle, rig, zone := _zone(battle, rig.owner)):
            raise needs(battle.table, plot.script, f"room for {rig.name} in the {zone.name} zone")


def _standing(battle: RoadBattle, side: str) -> Badge:
    unscored = None if plot_views.is_scored(battle, side) else exits.standing(battle, side)
    badge = unscored or plot_views.score_badge(battle, side)
    return (
        replace(badge, detail=f"{badge.detail} The gang has bottled out.", tone="bad")
        if side in battle.bottled
        else badge
    )
