"""The ground that sentries watch, for the window to draw."""

from msgspec.structs import replace

from game.core.space import inches
from game.rules.classic.state import ClassicBattle, Fighter
from game.rules.classic.surveys import gaze
from game.rules.common.surveying.gaze import Gaze
from game.rules.common.surveying.survey import WHOLLY, Sector, Shade, Survey
from game.scenarios.classic.sentries.watch import furthest_spotting, watch_of
from game.scenarios.plot.alarm import Sentries
from game.table.bases import FIRE_ARC


def _on_duty(battle: ClassicBattle) -> list[Fighter]:
    if not Sentries.find(battle) or not watch_of(battle).is_quiet(battle):
        return []
    return [each for each in watch_of(battle).sentries(battle) if each.on_table and not each.casualty and not each.foes]


def lookouts(battle: ClassicBattle, mover: str = "") -> dict[str, Gaze]:
    """By sentry: whichever way he turns, on his best roll."""
    return {
        each.id: replace(gaze(battle, each, mover), lean=watch_of(battle).lean(battle, each)).within(
            Sector(each.pos, furthest_spotting(battle))
        )
        for each in _on_duty(battle)
    }


def sentry_survey(battle: ClassicBattle, mover: str = "") -> Survey:
    if not (sentries := _on_duty(battle)):
        return Survey()
    posted, side = Sentries.of(battle), sentries[0].side
    rolled = dict(zip(posted.sentries, posted.watch_ranges, strict=False))
    gazes = tuple(lookouts(battle, mover).values())
    words = f"A sentry may turn and spot: up to {inches(furthest_spotting(battle))}"
    shown = Survey((Shade("prowl", gazes, side),), key=(("prowl", WHOLLY, words),))
    arcs = tuple(
        looking.within(Sector(each.pos, rolled[each.id], each.facing, FIRE_ARC))
        for each, looking in zip(sentries, gazes, strict=True)
        if rolled.get(each.id)
    )
    latest = Survey((Shade("watch", arcs, side),), key=(("watch", WHOLLY, "A sentry's arc, as last rolled"),))
    return shown + latest if arcs else shown
