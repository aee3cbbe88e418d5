"""Who takes part, and where each starts."""

from collections.abc import Iterator
from itertools import cycle
from typing import Any

import msgspec
from msgspec.structs import replace

from game.core.errors import BadInput
from game.core.events import Event, change
from game.core.space import Pos
from game.core.steps import Steps, roll
from game.data import data
from game.rules.classic.roster.armoury import Armour, armoury
from game.rules.classic.roster.gang import Recruit, Roster
from game.rules.classic.state import Away, ClassicBattle, Fighter
from game.rules.classic.vehicles.bikes.muster import muster
from game.rules.classic.vehicles.bikes.state import Bike
from game.rules.classic.vehicles.tanks.designs import designs
from game.rules.classic.vehicles.tanks.seating import count_shells, seated
from game.rules.classic.vehicles.tanks.state import Tank
from game.scenarios.tank_park.state import CULT, GARRISON, HELLHAMMER, LIEUTENANT, SENTINEL, TankParkState
from game.table.terrain import Marker, Table
from game.table.tiled import slug

RULE = "tank.forces"
PRISONER = "prisoner"


def marker(table: Table, name: str) -> Marker:
    found = next((each for each in table.markers if slug(each.name) == name), None)
    if found is None:
        raise BadInput(f'{table.source}: Tank Park needs a marker named "{name}".')
    return found


def _muster(unit: str, side: str, house: str, away: Away, entry: dict[str, Any], **more: Any) -> Fighter:
    fighter = msgspec.convert(entry | more, Recruit).muster(unit, side, house)
    fighter.away = away
    return fighter


def guests(gang: Roster) -> tuple[list[Fighter], dict[str, Bike]]:
    """A player's own gang, as those who survived the cult's last game. Riders wait in their seats."""
    fighters, bikes = muster({CULT: gang})
    for fighter in fighters.values():
        fighter.away = "ready"
    return list(fighters.values()), bikes


def cult(survivors: int | None, gunmen: int, prisoners_freed: int) -> Iterator[Fighter]:
    """With as many prisoners as could come; the dice say how many do. With None, not even the leader survived."""
    lists = data("classic/tank-park")["cult"]
    entries = []
    if survivors is not None:
        entries.append(lists["survivor_leader"])
        entries += [lists["survivor"] | {"name": name} for name in lists["survivor_names"][:survivors]]
    entries += [
        lists["second_leader"],
        lists["heavy"],
        *(lists["gunman"] | {"name": name} for name in lists["gunman_names"][:gunmen]),
    ]
    for number, entry in enumerate(entries, 1):
        yield _muster(f"c{number}", CULT, "cultist", "ready", entry)
    for number, kit in zip(range(1, 6 * prisoners_freed + 1), cycle(lists["prisoner_kits"])):
        yield _muster(
            f"p{number}", CULT, PRISONER, "absent", {"name": f"Prisoner {number}", "role": "ganger", "kit": kit}
        )


def _soldier(unit: str, away: Away, entry: dict[str, Any], pos: Pos = (0.0, 0.0, 0.0), **more: Any) -> Fighter:
    soldier = _muster(unit, GARRISON, "pdf", away, entry, **more)
    soldier.armour = msgspec.convert(data("classic/tank-park")["items"]["armour"]["garrison-armour"], Armour)
    soldier.earns_experience, soldier.pos = False, pos
    return soldier


def sentries(table: Table) -> Iterator[Fighter]:
    lists = data("classic/tank-park")["garrison"]
    for number, name in enumerate(lists["sentry_names"], 1):
        post = marker(table, f"sentry-{number}")
        sentry = _soldier(f"s{number}", "", lists["trooper"], post.pos, name=name)
        sentry.on_table, sentry.facing = True, post.facing
        yield sentry


def sleepers(table: Table, in_each_barracks: int) -> Iterator[Fighter]:
    """Each waits at the door that he will come out of."""
    lists = data("classic/tank-park")["garrison"]
    for barracks, names in enumerate(lists["barracks"], 1):
        door = marker(table, f"door-{barracks}")
        for number, name in enumerate(names[:in_each_barracks], 1):
            yield _soldier(f"t{barracks}{number}", "waiting", lists["trooper"], door.pos, name=name)


def specials() -> list[Fighter]:
    lists = data("classic/tank-park")["garrison"]
    found = [_soldier(f"x{number}", "waiting", entry) for number, entry in enumerate(lists["specials"], 1)]
    officer, extras = found[LIEUTENANT], lists["lieutenant"]
    officer.profile = replace(officer.profile, ld=extras["leadership"])
    officer.weapons += (armoury().weapons[extras["weapon"]],)
    return found


def tanks(table: Table, hellhammer_speed: int) -> Iterator[Tank]:
    first_piece = max((piece.id for piece in table.pieces), default=0) + 1
    for number, (unit, entry) in enumerate(data("classic/tank-park")["tanks"].items()):
        bay, design = marker(table, unit), designs()[entry["design"]]
        if unit == HELLHAMMER and hellhammer_speed > design.speed:
            design = replace(design, speed=float(hellhammer_speed), flat_out=6.0)
        yield Tank(
            id=unit,
            name=entry["name"],
            side="",
            pos=bay.pos,
            facing=bay.facing,
            on_table=True,
            design=design,
            piece=first_piece + number,
        )
    walker = designs()[SENTINEL]
    yield Tank(
        id=SENTINEL,
        name=walker.name,
        side="",
        design=walker,
        piece=first_piece + len(data("classic/tank-park")["tanks"]),
    )


def gather(battle: ClassicBattle) -> Steps[None]:
    """D6 prisoners join for each one who was freed."""
    park = TankParkState.of(battle)
    faces = (yield from roll(park.prisoners_freed)) if park.prisoners_freed else ()
    joining = [fighter for fighter in battle.gang(CULT) if fighter.away == "absent"][: sum(faces)]
    prisoners = "1 prisoner" if len(joining) == 1 else f"{len(joining)} prisoners"
    text = f"The cult gathers: {len(battle.ready(CULT))} cultists and {prisoners}."
    changes = tuple(change(fighter, away="ready") for fighter in joining)
    yield Event(
        RULE, text, changes=changes, roll="Prisoners" if faces else "", dice=faces, basis="A D6 for each prisoner freed"
    )
    if park.starts_aboard:
        yield from _start_aboard(battle)


def _start_aboard(battle: ClassicBattle) -> Steps[None]:
    """The Hellhammer is crewed first, then every driver's seat, with the leaders driving."""
    seats = [(tank, seat) for tank in battle.intact_tanks() for seat in tank.design.seats]
    seats.sort(key=lambda pair: (pair[0].id != HELLHAMMER, pair[1].role != "driver", pair[1].role == "passenger"))
    crew = battle.ready(CULT)
    leaders, others = [f for f in crew if f.role == "leader"], [f for f in crew if f.role != "leader"]
    for tank, seat in seats[: len(crew)]:
        fighter = (leaders if leaders and (seat.role == "driver" or not others) else others).pop(0)
        yield Event(RULE, "", changes=tuple(seated(tank, fighter, seat)))
    yield Event(RULE, "The cult is already inside the tanks, and nobody has noticed.")
    for tank in battle.intact_tanks():
        if battle.occupants(tank):
            yield from count_shells(tank)
