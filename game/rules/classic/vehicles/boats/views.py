"""How boats, their crews and the spiders are described to the window."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from game.core.views import Badge, Card, Chassis, Look, Model
from game.rules.classic.state import ClassicBattle, Fighter
from game.rules.classic.vehicles.boats import embarking, eyes, fighting, rowing, spiders
from game.rules.classic.vehicles.boats.data import boat_hull, seats
from game.rules.classic.vehicles.boats.state import Boat, River
from game.rules.classic.vehicles.boats.voyage import DRIFT
from game.rules.classic.vehicles.seats import berths


def with_boats(battle: ClassicBattle, models: Sequence[Model]) -> list[Model]:
    boats = (_boat_model(battle, boat, number) for number, boat in enumerate(battle.boats.values()))
    return [*boats, *(_amended(battle, m, battle.fighters[m.id]) if m.id in battle.fighters else m for m in models)]


def _boat_model(battle: ClassicBattle, boat: Boat, number: int) -> Model:
    return Model(
        boat.id,
        boat.name,
        battle.crew_side(boat),
        boat.pos if boat.on_table else None,
        boat.facing,
        boat_hull().width / 2,
        Look("", "", ""),
        "out" if boat.lost else "standing",
        tuple(_boat_states(battle, boat)),
        chassis=Chassis("boat", boat_hull().outline, boat.facing, number),
    )


def _boat_states(battle: ClassicBattle, boat: Boat) -> Iterator[Badge]:
    if boat.lost:
        yield Badge("Swept away", "It has drifted off the table.", DRIFT, "out", "bad")
    elif boat.adrift and battle.crew(boat):
        yield Badge("Adrift", "Shots from it are at -2.", DRIFT, "warning", "warning")


def _amended(battle: ClassicBattle, model: Model, fighter: Fighter) -> Model:
    if fighter.wild:
        dead = Badge("Dead", _eyes_detail(battle, fighter), eyes.RULE, "spider")
        return replace(model, look=Look("spider", "", ""), badges=(dead,) if fighter.out else model.badges)
    badges = model.badges
    if taken := sum(taker == fighter.id for _, taker in (River.find(battle) or River()).eyes):
        badges += (Badge("Spider eyes", f"From {taken} spider{'s' * (taken > 1)}.", eyes.RULE, "spider", "good"),)
    if isinstance(boat := battle.vehicles.get(fighter.aboard), Boat):
        detail = f"In {boat.name}: -1 to be hit, and shoots at {'-2' if boat.adrift else '-1'}."
        badge = Badge(
            seats()[fighter.seat].name, detail, fighting.RULE, "row" if seats()[fighter.seat].rows else "boat"
        )
        return replace(model, carrier=boat.id, badges=(*badges, badge))
    return replace(model, badges=badges)


def _eyes_detail(battle: ClassicBattle, spider: Fighter) -> str:
    taker = dict(River.of(battle).eyes).get(spider.id)
    return f"{battle.fighters[taker].name} has its eyes." if taker else 'End a move within 1" to take its eyes.'


def boat_card(battle: ClassicBattle, boat: Boat) -> Card:
    strength = rowing.headway([f for f in rowing.at_the_oars(battle, boat) if f.steady], 0)
    subtitle = f"{len(battle.crew(boat))} of {len(seats())} places taken"
    return Card(
        subtitle,
        (Badge("Rowing strength", str(strength), rowing.RULE),),
        (),
        0.0,
        boat.id,
        berths(battle, boat, embarking.ChangePlaces.action),
    )


def spider_card(plain: Card) -> Card:
    hunts = Badge("Fangs", 'Charges a boat within 1"', spiders.CHARGE, "spider")
    return replace(plain, subtitle="Sump spider, of neither side", kit=(hunts,), arc=0.0)
