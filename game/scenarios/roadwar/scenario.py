"""A script played under the Road War rules."""

from collections.abc import Container, Iterator, Mapping, Sequence

from msgspec.structs import replace

from game.core.events import Event, change
from game.core.game import Game
from game.core.orders import Order, Preview
from game.core.prospects import Prospect
from game.core.steps import Steps
from game.core.views import Atmosphere, Badge, Banner, Card, Model, Report
from game.rules.common.battle import Outcome, Side, Unit
from game.rules.common.surveying.survey import Survey, side_survey
from game.rules.roadwar import loot, surveys, views
from game.rules.roadwar.deployment import RULE
from game.rules.roadwar.foresight import RoadForesight
from game.rules.roadwar.roster.gang import Roster
from game.rules.roadwar.shooting.sight import BLACKOUT
from game.rules.roadwar.state import RoadBattle
from game.rules.roadwar.turn import rounds
from game.rules.roadwar.vehicles.crews.theft import is_stolen
from game.rules.roadwar.vehicles.state import Rig
from game.scenarios.named_feature import Options, Tallies
from game.scenarios.plot import objectives, units
from game.scenarios.plot import views as plot_views
from game.scenarios.plot.alarm import Sentries, has_an_alarm
from game.scenarios.plot.groups import check_guests
from game.scenarios.plot.prizes import prizes_in
from game.scenarios.plot.state import Plot
from game.scenarios.roadwar import captives, deploying, exits, forces, reserves, sentries, stashing, triggers
from game.scenarios.scenario import Scenario
from game.table.terrain import Table


class RoadScenario(Scenario[RoadBattle, Roster]):
    state_type = RoadBattle
    turn_name = "Round"

    def _opening(
        self, table: Table, plot: Plot, sides: tuple[Side, ...], gangs: Mapping[str, Roster], options: Options
    ) -> RoadBattle:
        changed = {each.key: options[each.key] for each in self.settings if options[each.key] != each.default}
        check_guests(self.script, {side: gang.name for side, gang in gangs.items()}, changed)
        battle = RoadBattle(
            scenario=self.id,
            table=table,
            sides=sides,
            in_play=(BLACKOUT,) if plot.script.night else (),
            phase="set-up",
            fighters={},
            starts=sides[0].id if plot.script.first == "first-side" else "",
        )
        battle.add(plot)
        forces.muster_forces(battle, gangs)
        stashing.set_out_the_prizes(battle)
        if has_an_alarm(plot.script):
            battle.add(Sentries(sentries=sentries.posted(battle)))
        for feature in self.named:
            feature.set_out(battle, options)
        deploying.check_the_site(battle)
        return battle

    def _is_setting_up(self, battle: RoadBattle) -> bool:
        return battle.phase in ("set-up", "deployment")

    def _set_up(self, battle: RoadBattle) -> Steps[None]:
        yield from deploying.step(battle)

    def _play(self, battle: RoadBattle) -> Steps[None]:
        starting = battle.phase == "priority"
        for feature in self.named:
            yield from feature.before_action(battle)
        yield from rounds.step(battle)
        yield from exits.drive_off(battle)
        for feature in self.named:
            yield from feature.after_action(battle, starting)

    def _turn_is_over(self, battle: RoadBattle) -> bool:
        return battle.phase == "priority"

    def _settle(self, battle: RoadBattle) -> Steps[None]:
        yield from sentries.look_out(battle)
        yield from objectives.note_achievements(battle)
        yield from triggers.fire(battle)

    def contenders(self, battle: RoadBattle) -> list[str]:
        return [side.id for side in battle.sides if battle.present(side.id) or reserves.expected(battle, side.id)]

    def _how_they_went(self, battle: RoadBattle, left: Sequence[str]) -> str:
        gone = [side.name for side in battle.sides if side.id not in left]
        return f"{', '.join(gone[:-1])}{' and ' * (len(gone) > 1)}{gone[-1]} had nobody left on the table"

    def _could_get_away(self, battle: RoadBattle, unit: Unit) -> bool:
        return not isinstance(unit, Rig) or exits.could_get_away(battle, unit)

    def _finish(self, battle: RoadBattle, outcome: Outcome) -> Steps[None]:
        text = f"Victory: {battle.side_name(outcome.winner)}." if outcome.winner else "A draw."
        yield Event(RULE, text, changes=(change(battle, outcome=outcome),), tone="good")

    def models(self, battle: RoadBattle, only: Container[str] | None = None) -> Sequence[Model]:
        plain: Sequence[Model] = views.models(battle, only)
        return self._amended(plain, lambda each, so_far: each.models(battle, so_far))

    def prospects(self, game: Game[RoadBattle], order: Order, shown: Preview) -> Iterator[Prospect]:
        return RoadForesight(self.step, game, order).prospects(shown)

    def survey(self, battle: RoadBattle, unit: str) -> Survey:
        return surveys.survey(battle, unit)

    def enemy_sight(self, battle: RoadBattle, side: str, mover: str = "") -> Survey:
        return side_survey(tuple(surveys.enemy_gazes(battle, side, mover)))

    def watched_ground(self, battle: RoadBattle, mover: str = "") -> Survey:
        return sentries.survey(battle, mover)

    def card(self, battle: RoadBattle, unit: str) -> Card:
        return views.card(battle, unit)

    def banner(self, battle: RoadBattle) -> Banner:
        standings = {side.id: _standing(battle, side.id) for side in battle.sides}
        situation = _situation(battle)
        plain = Banner(views.PHASES, views.phase_name(battle), self._goal_in(battle), standings, situation, "Round")
        return self._amended(plain, lambda each, so_far: each.banner(battle, so_far))

    def reports(self, battle: RoadBattle) -> Sequence[Report]:
        return [views.report(battle, side.id) for side in battle.sides]

    def atmosphere(self, battle: RoadBattle) -> Atmosphere:
        plain = views.atmosphere(battle)
        plain = replace(plain, tokens=(*plain.tokens, *captives.tokens(battle)))
        return self._amended(plain, lambda each, so_far: each.atmosphere(battle, so_far))

    def tallies(self, battle: RoadBattle) -> Tallies:
        found = super().tallies(battle)
        for rig, objective in list(exits.runs_for_it(battle))[:1]:
            short = 0 if rig.escaped else round(exits.still_to_go(battle, rig, objective))
            stolen = is_stolen(battle, rig) and not rig.wrecked
            found["prize"] = {"escaped": rig.escaped, "wrecked": rig.wrecked, "stolen": stolen, "inches_short": short}
        if watch := Sentries.find(battle):
            found["alarm"] = watch.tally(1)
        sides = [side.id for side in battle.sides]
        if any(plot_views.is_scored(battle, side) for side in sides):
            theirs = {side: [rig for rig in battle.rigs.values() if rig.owner != side] for side in sides}
            taken = {side: [rig for rig in theirs[side] if units.controller(battle, rig) == side] for side in sides}
            found["score"] = {side: objectives.score(battle, side) for side in sides}
            found["crates_held"] = {side: loot.held_by_side(battle, side) for side in sides}
            found["enemy_rigs_wrecked"] = {side: sum(rig.wrecked for rig in theirs[side]) for side in sides}
            found["enemy_rigs_hijacked"] = {side: sum(not rig.wrecked for rig in taken[side]) for side in sides}
        return found

    def faults(self, battle: RoadBattle) -> Iterator[str]:
        yield from super().faults(battle)
        if has_an_alarm(Plot.of(battle).script) and not Sentries.find(battle):
            yield "it lacks its alarm"
        elif (watch := Sentries.find(battle)) and not set(watch.sentries) <= battle.fighters.keys():
            yield "a sentry is not there"
        if any(prize.unit not in battle.fighters for prize in prizes_in(battle)):
            yield "a captive is not there"


def _situation(battle: RoadBattle) -> Badge | None:
    """The blackout and the alarm."""
    watch = sentries.badge(battle)
    if BLACKOUT not in battle.in_play:
        return watch
    label = f"Blackout until round {battle.dawn}" if battle.dawn else "Blackout"
    dark = Badge(label, 'Nobody is seen beyond 3" until they shoot.', BLACKOUT, "night")
    return replace(watch, label=f"{watch.label} · {label}", detail=f"{watch.detail}\n{dark.detail}") if watch else dark


def _standing(battle: RoadBattle, side: str) -> Badge:
    unscored = None if plot_views.is_scored(battle, side) else exits.standing(battle, side)
    badge = unscored or plot_views.score_badge(battle, side)
    return (
        replace(badge, detail=f"{badge.detail} The gang has bottled out.", tone="bad")
        if side in battle.bottled
        else badge
    )
