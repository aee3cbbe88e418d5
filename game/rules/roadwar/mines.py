"""Laying mines, and setting them off."""

from collections.abc import Iterator, Sequence

from game.core.events import Cue, Event, change
from game.core.orders import Order, Pin, Preview
from game.core.questions import Option
from game.core.space import Pos, flat_distance
from game.core.steps import Steps, die
from game.data import numbers
from game.rules.roadwar import points
from game.rules.roadwar.attacks import Gun, Target
from game.rules.roadwar.roster.armoury import Weapon, trait_rule
from game.rules.roadwar.shooting import ammo, areas
from game.rules.roadwar.state import Fighter, Mine, RoadBattle
from game.rules.roadwar.turn.actions import Action
from game.rules.roadwar.wounds.hits import hit_from, resolve_hit
from game.table.templates import blast_outline
from game.table.terrain import BASE_RADIUS

RULE = "road.mine"
TRIGGER: float = numbers(RULE)["trigger"]
_DUD, _EXPLODES = 1, 4


def lay(battle: RoadBattle, key: str, weapon: Weapon, pos: Pos, layer: Fighter) -> Event:
    """`key` is unique in the battle."""
    mines = (*battle.mines, Mine(key, pos, weapon, layer.side))
    return Event(
        RULE, f"{layer.name} lays a {weapon.name.lower()}.", actor=layer.id, changes=(change(battle, mines=mines),)
    )


def is_near(mine: Mine, pos: Pos) -> bool:
    return flat_distance(mine.pos, pos) - BASE_RADIUS <= TRIGGER and abs(mine.pos[2] - pos[2]) <= TRIGGER


def met(battle: RoadBattle, spots: Sequence[Pos]) -> list[tuple[int, Mine]]:
    """The mines that a walk comes within 2" of, from outside that, each with the spot where it does."""
    found = []
    for mine in battle.mines:
        entering = (n for n in range(1, len(spots)) if is_near(mine, spots[n]) and not is_near(mine, spots[n - 1]))
        if first := next(entering, 0):
            found.append((first, mine))
    return sorted(found, key=lambda each: each[0])


def warnings(battle: RoadBattle, spots: Sequence[Pos]) -> tuple[Pin, ...]:
    return tuple(Pin(spots[at], f"{mine.weapon.name}: explodes on 4+", "bad") for at, mine in met(battle, spots))


def disturb(battle: RoadBattle, mine: Mine, target: Target) -> Steps[bool]:
    """Something has come within 2". Returns whether the mine exploded."""
    face, name = (yield from die()), mine.weapon.name.lower()
    what = "it is a dud" if face == _DUD else "it explodes" if face >= _EXPLODES else "nothing happens, yet"
    left = battle.mines if _DUD < face < _EXPLODES else tuple(each for each in battle.mines if each != mine)
    yield Event(
        RULE,
        f"{target.name} comes near a {name}: {what}.",
        target=target.unit,
        changes=(change(battle, mines=left),),
        roll="Mine",
        dice=(face,),
        needs=_EXPLODES,
        passed=face >= _EXPLODES,
    )
    if face < _EXPLODES:
        return False
    mode = mine.weapon.modes[0]
    hit = hit_from(Gun(mine.id, mine.weapon), mode, None, mine.pos)._replace(short=True)
    if mode.blast:
        caught = [each.id for each, _ in areas.under(battle, areas.blast_area(mine.pos, mode.blast))]
        yield from areas.burst(battle, mine.pos, mode.blast, hit)
        if target.id not in caught and target.fighter is None:  # a vehicle that has driven on
            yield from resolve_hit(battle, target, hit._replace(area=True))
    else:
        yield Event(RULE, "", cue=Cue("impact", "explosion", (mine.pos,), 1.0))
        yield from resolve_hit(battle, target, hit)
    return True


class LayMine(Action):
    rule, icon, cost = RULE, "dropper", "basic"
    hint = f'Basic action. Lay it underfoot. Anyone who later comes within {TRIGGER}" may set it off.'

    def __init__(self, battle: RoadBattle, fighter: Fighter, gun: Gun) -> None:
        super().__init__(battle, fighter)
        self.gun, self.action, self.label = gun, f"mine:{gun.key}", f"Lay {gun.weapon.name.lower()}"

    def why_not(self) -> str:
        if self.fighter.aboard:
            return "From a vehicle, that takes a Mine Dropper."
        return ammo.ammo_barred(self.battle, self.gun, self.gun.weapon.modes[0])

    def preview(self, order: Order) -> Preview:
        return Preview(title=self.label, dangers=(blast_outline(self.fighter.pos, TRIGGER),))

    def act(self, order: Order) -> Steps[None]:
        yield lay(self.battle, self.gun.key, self.gun.weapon, self.fighter.pos, self.fighter)
        yield ammo.use_up(self.battle, self.gun.key, trait_rule("single-shot"), "")


@points.OPTIONS.attach()
def mine_options(battle: RoadBattle, fighter: Fighter) -> Iterator[Option]:
    return (LayMine(battle, fighter, gun) for gun in ammo.carried(fighter) if gun.weapon.kind == "mine")
