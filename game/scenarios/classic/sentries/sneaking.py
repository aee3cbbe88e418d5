"""What raiders are told, and spared, until the alarm is raised."""

from msgspec.structs import replace

from game.core.events import Event, change
from game.core.orders import Order, Preview
from game.core.questions import Option, Rank
from game.core.steps import Steps
from game.rules.classic import points
from game.rules.classic.combat.engagement import contact
from game.rules.classic.shooting import sight
from game.rules.classic.shooting.shooting_phase import Fire
from game.rules.classic.shooting.shots import Hit, Target
from game.rules.classic.shooting.targeting import shooter_barred, usable_attacks
from game.rules.classic.shooting.targets import targets_for
from game.rules.classic.state import ClassicBattle, Fighter
from game.rules.classic.vehicles.engines import ALL_QUIET, GUNFIRE_HEARD, SENTRY_SEES
from game.rules.common.cover import Cover
from game.scenarios.classic.sentries.duty import screamers_are_live
from game.scenarios.classic.sentries.watch import Watch, watch_of
from game.scenarios.plot.alarm import Sentries
from game.table.bases import gap


def _watch(battle: ClassicBattle) -> Watch | None:
    """None once the alarm is raised, and in a battle with nobody on guard."""
    if not ALL_QUIET.holds(battle) or not Sentries.of(battle).sentries:
        return None
    return watch_of(battle)


@GUNFIRE_HEARD.attach()
def risk_of_a_shot(battle: ClassicBattle, hit: Hit) -> str:
    if (watch := _watch(battle)) is None:
        return ""
    chance = 0 if "silent" in hit.traits else watch.hearing(battle, hit).chance
    if chance == 1:
        return "The shot will be heard, and raise the alarm."
    heard = f"the shot is heard ({float(chance):.0%}), or if " if chance else ""
    return f"The alarm is raised if {heard}a sentry survives a hit."


@points.MOVE_PREVIEW.attach()
def risk_of_a_move(battle: ClassicBattle, mover: Fighter, shown: Preview) -> Preview:
    if (watch := _watch(battle)) is None or mover in (sentries := watch.sentries(battle)):
        return shown
    fought = (each for each in sentries if not each.casualty and contact(battle, shown.path[-1], each.pos))
    risks = [f"The alarm is raised if {each.name} survives the fight." for each in fought]
    if screamers_are_live(battle):
        risks.append("In a turn when any raider moves, a screamer raises the alarm 1 time in 6.")
    return replace(shown, warning=" ".join([*risks, shown.warning]).strip())


@SENTRY_SEES.attach()
def as_far_as_he_peers(battle: ClassicBattle, sentry: Fighter, intruder: Fighter, cover: Cover) -> Cover:
    if (watch := _watch(battle)) is None or sentry not in watch.sentries(battle):
        return cover
    if gap(sentry.pos, intruder.pos) > watch.furthest(battle, intruder):
        return "unseen"
    return sight.cover(battle, sentry, intruder, source=watch.vantage(battle, sentry, intruder))


def _is_empty(battle: ClassicBattle, target: Target) -> bool:
    return target.id in battle.vehicles and not battle.crew(battle.vehicles[target.id])


class SpareTheEmpty(Option):
    action, icon, free, adjusts, rank = "spare-empty", "aim", True, True, Rank.SETTING
    hint = "Until the alarm: whether the shooting phase stops when the only targets are empty vehicles."

    def __init__(self, battle: ClassicBattle, fighter: Fighter, rule: str) -> None:
        self.unit, self.rule, self._sentries = fighter.id, rule, Sentries.of(battle)
        self.label = "Offer shots" if self._sentries.spare_empty else "Skip shots"

    def _told(self) -> str:
        return f"Shots at empty vehicles will be {'offered' if self._sentries.spare_empty else 'skipped'}"

    def preview(self, order: Order) -> Preview:
        return Preview(title=self.label, facts=(f"{self._told()}, for the whole gang",))

    def perform(self, order: Order) -> Steps[None]:
        sentries = self._sentries
        yield Event(self.rule, f"{self._told()}.", changes=(change(sentries, spare_empty=not sentries.spare_empty),))


@points.MOVEMENT_OPTIONS.attach()
def may_ask_for_shots(battle: ClassicBattle, unit: str, options: list[Option]) -> list[Option]:
    """For whoever has a weapon that could harm an empty vehicle."""
    fighter = battle.fighters.get(unit)
    if not (fighter and fighter.on_table and (watch := _watch(battle))) or shooter_barred(fighter):
        return options
    empty = [each for each in targets_for(battle, fighter.side).values() if _is_empty(battle, each)]
    hits = [attack.hit for attack in usable_attacks(battle, fighter)]
    harms = any(not target.proof_against(hit, fighter.pos) for target in empty for hit in hits)
    return [*options, SpareTheEmpty(battle, fighter, watch.alarm_rule)] if harms else options


@points.SHOOTING_OPTIONS.attach()
def empty_vehicles_stop_nobody(battle: ClassicBattle, unit: str, options: list[Option]) -> list[Option]:
    """The shot is still there to be taken, whenever the phase stops for another."""
    if _watch(battle) and Sentries.of(battle).spare_empty:
        for option in options:
            if isinstance(option, Fire) and option.has_a_shot:
                option.free = all(_is_empty(battle, option.shot(option.order(each)).target) for each in option.targets)
    return options
