"""The Muscle skills."""

from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

from msgspec.structs import replace

from game.core.events import Cue, Event, Modifier, change
from game.core.orders import Mark, Order, Preview
from game.core.questions import Face
from game.core.space import Pos, ahead, bearing, flat_distance, inches
from game.core.steps import Steps, die
from game.rules.classic import personal
from game.rules.classic.combat.engagement import disengage
from game.rules.classic.combat.grip import blow
from game.rules.classic.combat.stance import Stance, Strike
from game.rules.classic.combat.striking import single_blow
from game.rules.classic.house import INDIRECT_CHARGE
from game.rules.classic.movement.fall_odds import a_fall, after_a_lost_round
from game.rules.classic.movement.falling import fall, landing_from
from game.rules.classic.movement.room import occupant, standing_refusal
from game.rules.classic.shooting.hits import suffer
from game.rules.classic.shooting.shots import Hit, Shot
from game.rules.classic.state import ClassicBattle, Fighter
from game.rules.classic.wounds.wound_odds import Harm, Perils, Risk, harm_from, threat
from game.rules.classic.wounds.wounding import take_hit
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


class _Flight(NamedTuple):
    end: Pos
    struck: Fighter | None = None
    landing: Pos | None = None  # where he falls to, if it is over an edge


def _flights(battle: ClassicBattle, hurler: Fighter, loser: Fighter, heading: float) -> list[_Flight]:
    """One for each face of the die."""
    terrain, flight = ground(battle.terrain), _Flight(loser.pos)
    flights: list[_Flight] = []
    for step in range(1, 6 * _STEPS_AN_INCH + 1):
        spot = ahead(loser.pos, heading, step / _STEPS_AN_INCH)
        route = trace(terrain, loser.pos, (spot,))
        if not route or route.jumps or route.hurdles:
            x, y, z = ahead(spot, heading, 0.6)
            sheer = terrain.floor_below(x, y, z) <= z - LEAST_DROP and not (route and route.hurdles)
            flight = flight._replace(landing=landing_from(battle, flight.end) if sheer else None)
            break
        if (struck := occupant(battle, spot, but=loser)) and struck is not hurler:
            flight = flight._replace(struck=struck)
            break
        if not standing_refusal(battle, loser, spot, contact=True):
            flight = _Flight(spot)
        if step % _STEPS_AN_INCH == 0:
            flights.append(flight)
    return flights + [flight] * (6 - len(flights))


class _Hurl(Face):
    action, label, rule, icon = "hurl", "Hurl", HURL, "carry"
    hint = "Click the way to throw."

    def __init__(self, battle: ClassicBattle, hurler: Fighter, loser: Fighter) -> None:
        self.unit, self._battle, self._hurler, self._loser = hurler.id, battle, hurler, loser

    def harm(self, flights: list[_Flight]) -> Harm:
        loser = self._loser
        ways = ((threat(loser, _impact(face)), *self._falls(flight)) for face, flight in enumerate(flights, 1))
        return harm_from(loser, (Risk(tuple((Fraction(1, 6), perils) for perils in ways)),))

    def _falls(self, flight: _Flight) -> Perils:
        battle, loser = self._battle, self._loser
        if flight.landing:
            return a_fall(battle, loser, flight.end, flight.landing)
        return after_a_lost_round(battle, self._hurler, loser) if flight.end == loser.pos else ()

    def preview(self, order: Order) -> Preview:
        if order.facing is None:
            return super().preview(order)
        flights = _flights(self._battle, self._hurler, self._loser, order.facing)
        end, struck, _ = flights[-1]
        over = next((face for face, flight in enumerate(flights, 1) if flight.landing), 0)
        return Preview(
            title=f"Hurl {self._loser.name}",
            facts=('Thrown D6", and hit at a Strength of half the roll',),
            odds=self.harm(flights).odds(),
            notes=(f"A throw of {over}+ goes over the edge. The odds count the fall.",) if over else (),
            path=(self._loser.pos, end),
            marks=(Mark(struck.id, "may be struck", "warning"),) if struck else (),
        )

    def throw(self, order: Order) -> Steps[None]:
        battle, hurler, loser = self._battle, self._hurler, self._loser
        face = yield from die()
        end, struck, landing = _flights(battle, hurler, loser, order.facing or 0.0)[face - 1]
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
        away = bearing(hurler.pos, loser.pos)
        harm = option.harm(_flights(battle, hurler, loser, away))
        yield Strike(option, option.order(facing=away), float(harm.down + harm.out), option.throw)
