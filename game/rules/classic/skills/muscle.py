"""The Muscle skills."""

from collections.abc import Iterator

from msgspec.structs import replace

from game.core.events import Cue, Event, Modifier, change
from game.core.orders import Mark, Order, Preview
from game.core.questions import Face
from game.core.space import Pos, ahead, bearing, flat_distance, inches
from game.core.steps import Steps, die
from game.rules.classic import personal
from game.rules.classic.combat_score import Stance
from game.rules.classic.engagement import disengage
from game.rules.classic.falling import fall, landing_from
from game.rules.classic.grip import blow
from game.rules.classic.hits import suffer
from game.rules.classic.house import INDIRECT_CHARGE
from game.rules.classic.odds import Harm, harm
from game.rules.classic.room import occupant, standing_refusal
from game.rules.classic.state import ClassicBattle, Fighter
from game.rules.classic.striking import Strike, single_blow
from game.rules.classic.targeting import Shot
from game.rules.classic.wounds import Hit, take_hit
from game.table.edges import LEAST_DROP
from game.table.ground import ground
from game.table.routes import trace

HURL = "classic.skill.hurl-opponent"
_STEPS_AN_INCH = 4


@personal.STANCE.attach("body-slam")
def body_slam(own: Stance, fighter: Fighter, battle: ClassicBattle, foe: Fighter) -> Stance:
    has_bonus = fighter.charged == "direct" or (fighter.charged == "indirect" and INDIRECT_CHARGE not in battle.in_play)
    return own.with_bonus(int(has_bonus), "Body Slam", "classic.skill.body-slam")


@personal.FIRES_ON_THE_MOVE.attach("bulging-biceps")
def bulging_biceps(able: bool, fighter: Fighter, kind: str) -> bool:
    return able or kind == "heavy"


@personal.AIM.attach("bulging-biceps")
def heavy_on_the_move(shot: Shot) -> Iterator[Modifier]:
    if shot.shooter.move and shot.attack.weapon.kind == "heavy" and "move-or-fire" in shot.attack.weapon.traits:
        yield Modifier(-1, "a heavy weapon on the move", "classic.skill.bulging-biceps")


@personal.MELEE_STRENGTH.attach("crushing-blow")
def crushing_blow(strength: int, fighter: Fighter, hand: str) -> int:
    return strength + 1


@personal.OTHER_STRIKES.attach("head-butt")
def head_butt(battle: ClassicBattle, winner: Stance, loser: Fighter, hits: int) -> Iterator[Strike]:
    if hits > 1:
        strength = blow(winner.fighter, None).strength + hits - 1
        yield single_blow(battle, winner.fighter, loser, "Head Butt", "classic.skill.head-butt", strength)


@personal.HIT_TAKEN.attach("iron-jaw")
def iron_jaw(hit: Hit, fighter: Fighter) -> Hit:
    return replace(hit, strength=hit.strength - 1, softened="Iron Jaw") if hit.melee else hit


def _impact(face: int) -> Hit:
    return Hit((face + 1) // 2)


def _flight(
    battle: ClassicBattle, hurler: Fighter, loser: Fighter, heading: float, far: int
) -> tuple[Pos, Fighter | None, Pos | None]:
    """Where he comes down, whom he strikes, and where he falls to if it is over an edge."""
    terrain, end = ground(battle.terrain), loser.pos
    for step in range(1, far * _STEPS_AN_INCH + 1):
        spot = ahead(loser.pos, heading, step / _STEPS_AN_INCH)
        route = trace(terrain, loser.pos, (spot,))
        if not route or route.jumps or route.hurdles:
            x, y, z = ahead(spot, heading, 0.6)
            sheer = terrain.floor_below(x, y, z) <= z - LEAST_DROP and not (route and route.hurdles)
            return end, None, landing_from(battle, end) if sheer else None
        if (struck := occupant(battle, spot, but=loser)) and struck is not hurler:
            return end, struck, None
        if not standing_refusal(battle, loser, spot, contact=True):
            end = spot
    return end, None, None


class _Hurl(Face):
    action, label, rule, icon = "hurl", "Hurl", HURL, "carry"
    hint = "Click the way to throw."

    def __init__(self, battle: ClassicBattle, hurler: Fighter, loser: Fighter) -> None:
        self.unit, self._battle, self._hurler, self._loser = hurler.id, battle, hurler, loser
        each_roll = [harm(loser, _impact(face)) for face in range(1, 7)]
        self.harm = Harm(*(sum(chances[1:], chances[0]) / 6 for chances in zip(*each_roll, strict=True)))

    def preview(self, order: Order) -> Preview:
        if order.facing is None:
            return super().preview(order)
        end, struck, landing = _flight(self._battle, self._hurler, self._loser, order.facing, 6)
        return Preview(
            title=f"Hurl {self._loser.name}",
            facts=('Thrown D6", and hit at a Strength of half the roll',),
            odds=self.harm.odds(),
            notes=("A long throw goes over the edge; the odds leave out the fall.",) if landing else (),
            path=(self._loser.pos, end),
            marks=(Mark(struck.id, "may be struck", "warning"),) if struck else (),
        )

    def throw(self, order: Order) -> Steps[None]:
        battle, hurler, loser = self._battle, self._hurler, self._loser
        face = yield from die()
        end, struck, landing = _flight(battle, hurler, loser, order.facing or 0.0, face)
        text = f"{hurler.name} hurls {loser.name} {inches(flat_distance(loser.pos, end))}"
        yield Event(
            HURL,
            text + (f", into {struck.name}." if struck else "."),
            loser.id,
            changes=(change(loser, pos=end), *disengage(battle, loser)),
            cue=Cue("move", "leap", (loser.pos, end)),
            flash="Hurled",
            roll="Hurl",
            dice=(face,),
            basis="D6 inches",
        )
        yield from take_hit(battle, loser, _impact(face), hurler)
        if struck:
            yield from suffer(battle, struck, _impact(face), hurler)
        if landing and loser.on_table:
            yield from fall(battle, loser, landing)


@personal.OTHER_STRIKES.attach("hurl-opponent")
def hurl_opponent(battle: ClassicBattle, winner: Stance, loser: Fighter, hits: int) -> Iterator[Strike]:
    hurler = winner.fighter
    if not (loser.aboard or loser.wild or hurler.aboard):
        option = _Hurl(battle, hurler, loser)
        order = option.order(facing=bearing(hurler.pos, loser.pos))
        yield Strike(option, order, float(option.harm.down + option.harm.out), option.throw)
