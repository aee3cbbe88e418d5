"""A spider's death, and the taking of its eyes."""

from game.core.events import Event, change
from game.core.steps import Steps
from game.data import numbers
from game.rules.classic import points
from game.rules.classic.combat.engagement import disengage
from game.rules.classic.experience import earn
from game.rules.classic.shooting.targeting import unable
from game.rules.classic.state import ClassicBattle, Fighter
from game.rules.classic.vehicles.boats.state import RULES, WITHIN_REACH, Boat, River
from game.table.bases import gap

RULE = "bridge.spider-eyes"
FOR_A_SPIDER_KILLED_BY_HAND: int = numbers("bridge.experience")["spider"]


def spiders_die(battle: ClassicBattle) -> Steps[None]:
    for spider in battle.gang(""):
        river = River.of(battle)
        if spider.casualty and spider.id not in river.carcasses:
            dead = change(spider, status="out", on_table=False), change(river, carcasses=(*river.carcasses, spider.id))
            text = f"{spider.name} dies, and floats where it is."
            yield Event(RULE, text, target=spider.id, changes=(*disengage(battle, spider), *dead), flash="Dead")


@points.AFTER_ROUND.attach(RULES)
def killed_by_hand(battle: ClassicBattle, winner: Fighter, loser: Fighter) -> Steps[None]:
    if loser.wild and loser.casualty:
        yield from spiders_die(battle)
        yield from earn(winner, FOR_A_SPIDER_KILLED_BY_HAND, "for killing a spider hand-to-hand", "bridge.experience")
        yield _takes_eyes(battle, winner, loser)


def unharvested(battle: ClassicBattle) -> list[Fighter]:
    river = River.find(battle) or River()
    taken = dict(river.eyes)
    return [battle.fighters[spider] for spider in river.carcasses if spider not in taken]


def collect_from_boat(battle: ClassicBattle, boat: Boat) -> Steps[None]:
    """At the end of its move."""
    for spider in unharvested(battle):
        hands = [f for f in battle.crew(boat) if f.status == "standing" and f.steady and not f.foes]
        if hands and boat.gap_to(spider.pos) <= WITHIN_REACH:
            yield _takes_eyes(battle, min(hands, key=lambda fighter: gap(fighter.pos, spider.pos)), spider)


def collect_after_moving(battle: ClassicBattle) -> Steps[None]:
    if battle.phase not in ("charges", "movement"):
        return
    for spider in unharvested(battle):
        movers = (fighter for fighter in battle.present(battle.active) if fighter.move and not unable(fighter))
        if taker := next((fighter for fighter in movers if gap(fighter.pos, spider.pos) <= WITHIN_REACH), None):
            yield _takes_eyes(battle, taker, spider)


def eyes_of(battle: ClassicBattle, side: str) -> int:
    """How many spiders' eyes the gang has."""
    return sum(battle.fighters[taker].side == side for _, taker in River.of(battle).eyes)


def _takes_eyes(battle: ClassicBattle, fighter: Fighter, spider: Fighter) -> Event:
    river = River.of(battle)
    changes = (change(river, eyes=(*river.eyes, (spider.id, fighter.id))),)
    text = f"{fighter.name} cuts out the eyes of {spider.name}."
    return Event(RULE, text, actor=fighter.id, changes=changes, tone="good", flash="Spider eyes")
