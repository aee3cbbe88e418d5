"""How a classic scenario's standing is described to the window, and counted for a study."""

from collections.abc import Iterator

from game.core.space import rounded
from game.core.views import Badge, Glow
from game.rules.classic.nerve import bottle
from game.rules.classic.night import DAWN, NIGHT
from game.rules.classic.state import ClassicBattle, Night
from game.scenarios.classic.arrival.reinforcements import RULE as REINFORCEMENTS
from game.scenarios.classic.giving_up import bottles
from game.scenarios.classic.sentries.watch import watch_of
from game.scenarios.named_feature import Tallies
from game.scenarios.plot import views
from game.scenarios.plot.alarm import Sentries, has_an_alarm
from game.scenarios.plot.prizes import prizes_in
from game.scenarios.plot.state import Plot

_DUSK_BY_TURNS_LEFT = {1: 0.5, 2: 0.8}
_FIRST_LIGHT = 0.2
_ALARM_RED = (255, 70, 50)


def standing(battle: ClassicBattle, side: str) -> Badge:
    if bottles(battle, side) is True:
        lost, limit = bottle.casualties(battle, side), bottle.threshold(battle, side)
        detail = f"{lost} down or out. With {limit} or more, each turn starts with a bottle test."
        return Badge(f"{lost}/{limit}", detail, bottle.RULE, "bottle", "bad" if lost >= limit else "plain")
    if views.is_scored(battle, side):
        return views.score_badge(battle, side)
    to_come = sum(fighter.away in ("waiting", "ready") for fighter in battle.gang(side))
    return Badge(str(to_come), f"{to_come} yet to come. This side takes no bottle tests.", REINFORCEMENTS, "reserve")


def situation(battle: ClassicBattle) -> Badge | None:
    """The night and the alarm."""
    night, watch = Night.find(battle), Sentries.find(battle) if has_an_alarm(Plot.of(battle).script) else None
    dark = 'Nobody sees past 24". Shots over 12" are at -1, and over 18" at -2.'
    if watch and not watch.alarmed:
        label, icon = ("Night: all quiet", "night") if battle.vision else ("All quiet", "eye")
        return Badge(label, "Nobody has raised the alarm.", watch_of(battle).alarm_rule, icon)
    if night and battle.vision:
        label = ("Alarm!" if watch else "Night.") + (f" Dawn in turn {night.dawn_turn}" if night.dawn_turn else "")
        return Badge(label.removesuffix("."), dark, NIGHT, "alarm" if watch else "night", "bad" if watch else "plain")
    if night:
        return Badge("Daylight", "The night's limits are over.", DAWN, "dawn", "warning")
    return Badge("Alarm!", "The sentries act freely.", watch_of(battle).alarm_rule, "alarm", "bad") if watch else None


def darkness(battle: ClassicBattle) -> float:
    if not (night := Night.find(battle)):
        return 0.0
    left = 99 if night.dawn_turn is None else night.dawn_turn - battle.turn
    return _DUSK_BY_TURNS_LEFT.get(left, 1.0) if battle.vision else _FIRST_LIGHT if left == 0 else 0.0


def lights(battle: ClassicBattle) -> Iterator[Glow]:
    if not Night.find(battle):
        return
    if (watch := Sentries.find(battle)) and watch.alarmed:
        yield from (Glow("glow", area.door, 7, _ALARM_RED) for area in Plot.of(battle).areas.values() if area.door)
    for tank in battle.tanks.values():
        if tank.fate == "wrecked":
            yield Glow("glow", tank.pos, 7, (255, 150, 60))
        elif tank.intact and tank.running:
            nose = rounded(*tank.pose.to_table((tank.design.size[0] / 2, 0)), 0)
            yield Glow("headlights", nose, 9, (255, 240, 200), tank.facing, tank.id)


def tallies(battle: ClassicBattle) -> Tallies:
    found: Tallies = {}
    if tanks := [tank for tank in battle.tanks.values() if not tank.has("walker")]:
        found["stolen"] = {tank.id: tank.fate == "stolen" and not tank.got_away for tank in tanks}
        found["tanks"] = {"stolen": sum(found["stolen"].values()), "wrecked": sum(t.fate == "wrecked" for t in tanks)}
        if owned := [tank for tank in tanks if tank.owner]:
            found["got away"] = {tank.id: tank.got_away for tank in owned}
    if captives := [prize.fate for prize in prizes_in(battle) if prize.is_captive(battle)]:
        cut_free = sum(fate not in ("unplaced", "tied") for fate in captives)
        found["captive"] = {"cut free": cut_free, "rescued": captives.count("taken")}
    if loot := [prize for prize in prizes_in(battle) if not prize.is_captive(battle)]:
        bikes = {"bike stolen": loot[0].fate == "taken"} if loot[0].unit else {}
        found["loot"] = {"carried off": sum(prize.fate == "taken" for prize in loot), **bikes}
    if has_an_alarm(Plot.of(battle).script):
        found["alarm"] = Sentries.of(battle).tally(len(battle.sides))
    return found
