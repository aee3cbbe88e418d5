"""What the coach says before a plain mistake, and when a bottle test draws near."""

from collections.abc import Iterable, Iterator
from fractions import Fraction

from msgspec.structs import replace

from game.core.orders import Order, Preview
from game.core.questions import Aim, Option, Question
from game.core.space import bearing, inches
from game.rules.classic.movement import falling, moving
from game.rules.classic.movement.pace import pace
from game.rules.classic.nerve import bottle
from game.rules.classic.shooting import sight
from game.rules.classic.shooting.shooting_phase import Fire
from game.rules.classic.shooting.targeting import attacks
from game.rules.classic.shooting.view import View
from game.rules.classic.state import ClassicBattle, Fighter
from game.rules.common.battle import Battle
from game.rules.roadwar.movement import falling as road_falling
from game.rules.roadwar.movement import moving as road_moving
from game.rules.roadwar.nerve import bottle as road_bottle
from game.rules.roadwar.shooting import fire_options
from game.rules.roadwar.state import RoadBattle
from game.table.edges import edges
from game.teaching.coach.tips import CoachRemark

_WORTH_TAKING = Fraction(1, 3)  # a chance to hit
_SAFE_MARGIN = 6  # in Road War, a crew with this many still standing cannot fail its bottle test


def cautions(battle: Battle, question: Question, order: Order) -> Iterator[CoachRemark]:
    """Each has a title of its own, by which the coach knows not to say it twice."""
    option, preview = question.option(order.action, order.unit), question.preview(order)
    if isinstance(option, Aim) and preview.areas and preview.warning:
        yield CoachRemark("Friends in the way", f"{preview.warning} A template hits everyone under it.", option.rule)
    elif isinstance(battle, ClassicBattle) and isinstance(option, moving.Move) and option.fighter.steady:
        yield from _classic_move(battle, option.fighter, preview)
    elif isinstance(battle, RoadBattle) and isinstance(option, road_moving.Move):
        yield from _road_move(battle, question, option, preview)


def bottle_notice(battle: Battle, side: str) -> CoachRemark | None:
    if isinstance(battle, ClassicBattle) and (odds := _one_from_bottling(battle, side)):
        text = f"After your next casualty, each of your turns starts with a bottle test. {odds} Keep to cover."
        return CoachRemark("A bottle test is near", text, bottle.RULE)
    if isinstance(battle, RoadBattle) and side not in battle.bottled and (lost := road_bottle.casualties(battle, side)):
        check = road_bottle.bottle_check(battle, side)
        if check.needs <= _SAFE_MARGIN:
            now, then = (_percent(each.chance) for each in (check, replace(check, base=check.base - 1)))
            text = f"With {lost} of {check.base} down or out, you pass the End phase's bottle test {now} of the time."
            return CoachRemark("A bottle test is near", f"{text} One more makes it {then}.", road_bottle.RULE)
    return None


def _classic_move(battle: ClassicBattle, fighter: Fighter, preview: Preview) -> Iterator[CoachRemark]:
    runs = preview.allowance > pace(fighter, "walk").allowance
    shots = list(_shots_on_the_spot(battle, fighter))
    lost = runs or all("move-or-fire" in shot.attack.weapon.traits for shot in shots)
    if lost and (shot := _best_shot(battle, shots)):
        why = "A fighter who runs cannot shoot this turn." if runs else "That weapon cannot fire after any move."
        yield CoachRemark(
            "Giving up a shot", f"{fighter.name} {shot} {why}", "classic.run" if runs else "classic.target"
        )
    end = preview.path[-1]
    if landing := falling.landing_from(battle, end):
        chance, drop = _percent(1 - falling.edge_check(fighter).chance), inches(end[2] - landing[2])
        text = f"Any hit there gives {fighter.name} a {chance} chance of falling {drop}."
        yield CoachRemark("Standing at an edge", f'{text} Keep 1" back, or stand behind a parapet.', falling.RULE)
    standing = (enemy for enemy in battle.enemies(fighter) if not enemy.casualty)
    watchers = (enemy.name for enemy in standing if sight.cover(battle, enemy, fighter, at=end) == "open")
    if (odds := _one_from_bottling(battle, fighter.side)) and (watcher := next(watchers, "")):
        text = f"{watcher} would see {fighter.name} with no cover, and your next casualty means bottle tests."
        yield CoachRemark("In the open, near a bottle test", f"{text} {odds}", bottle.RULE)


def _road_move(
    battle: RoadBattle, question: Question, move: road_moving.Move, preview: Preview
) -> Iterator[CoachRemark]:
    fighter, end = move.fighter, preview.path[-1]
    shots = (option for option in question.options_for(fighter.id) if isinstance(option, fire_options.Fire))
    if fighter.actions == 1 and (shot := _best_shot(battle, shots)):
        yield CoachRemark("Giving up a shot", f"{fighter.name} {shot} Moving uses the last action.", "modern.shoot")
    if end[2] and (landing := edges(battle.table).landing_near(end, road_falling.NEAR_EDGE)):
        text = f"If {fighter.name} is hit there, only an Initiative test stops a fall of {inches(end[2] - landing[2])}."
        yield CoachRemark("Standing at an edge", f"{text} Keep half an inch back.", road_falling.RULE)


def _shots_on_the_spot(battle: ClassicBattle, fighter: Fighter) -> Iterator[Fire]:
    """Those that he would have if he only turned."""
    for enemy in battle.enemies(fighter):
        turned = battle.copy()
        shooter = turned.fighters[fighter.id]
        shooter.facing = bearing(fighter.pos, enemy.pos)
        view = View(turned, shooter)
        yield from (shot for attack in attacks(shooter) if not (shot := Fire(view, attack)).barred)


def _best_shot(battle: Battle, shots: Iterable[Option]) -> str:
    """In words, if any is worth taking. A target who is already down is not."""
    chances = [
        (shot.preview(shot.order(target)).chance("hit"), unit.name)
        for shot in shots
        if isinstance(shot, Aim) and not shot.barred
        for target in shot.targets
        if not getattr(unit := battle.unit(target.partition("/")[0]), "casualty", False)
    ]
    chance, name = max(chances, default=(Fraction(0), ""))
    return f"could shoot {name} from here, with a {_percent(chance)} chance to hit." if chance >= _WORTH_TAKING else ""


def _one_from_bottling(battle: ClassicBattle, side: str) -> str:
    """The odds of the test in words, if one more casualty would bring it on."""
    tests = bottle.RULE in battle.in_play and not bottle.STEADFAST.holds(battle, side)
    near = tests and bottle.casualties(battle, side) == bottle.threshold(battle, side) - 1
    check = bottle.bottle_check(battle, side) if near else None
    return f"Each has a {_percent(1 - check.chance)} chance of losing you the battle." if check else ""


def _percent(chance: Fraction) -> str:
    return f"{float(chance):.0%}"
