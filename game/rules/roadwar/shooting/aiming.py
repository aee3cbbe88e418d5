"""Lining up a shot: whether it can be taken, what it needs to hit, and target priority."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import cached_property

from game.core.checks import Check
from game.core.events import Modifier
from game.core.prospects import OUT_OF_ARC, Reason, out_of_range
from game.core.space import Pos, bearing
from game.data import numbers
from game.rules.common.cover import Cover
from game.rules.roadwar import points
from game.rules.roadwar.attacks import Gun, Hit, Shot, Target
from game.rules.roadwar.characteristics import stat_check
from game.rules.roadwar.combat.engagement import foes
from game.rules.roadwar.roster.armoury import Mode, trait_rule
from game.rules.roadwar.shooting import sight
from game.rules.roadwar.shooting.areas import TEMPLATE
from game.rules.roadwar.state import Fighter, RoadBattle
from game.rules.roadwar.targets import enemy_targets
from game.rules.roadwar.wounds.hits import hit_from
from game.table.bases import gap, in_arc

RULE = "modern.shoot"
COVER_PENALTIES: dict[str, int] = numbers(RULE)["cover"]


def long_range(shooter: Fighter, mode: Mode) -> float:
    return TEMPLATE[0] if mode.template else mode.thrown * shooter.strength or mode.range[1]


class View:
    """What one shooter sees, worked out once for every weapon."""

    def __init__(self, battle: RoadBattle, shooter: Fighter) -> None:
        self.battle, self.shooter = battle, shooter
        self._covers: dict[tuple[str, Pos | None], Cover] = {}

    @cached_property
    def targets(self) -> dict[str, Target]:
        return enemy_targets(self.battle, self.shooter)

    def cover(self, target: Target, origin: Pos | None = None) -> Cover:
        if (target.id, origin) not in self._covers:
            self._covers[target.id, origin] = sight.cover(self.battle, self.shooter, target, origin)
        return self._covers[target.id, origin]

    def shot(self, gun: Gun, mode: Mode, target: Target, *, blind: bool = False, paired: bool = False) -> Shot:
        distance, aimed = target.gap_from(gun.origin or self.shooter.pos), "aim" in self.shooter.done
        return Shot(
            self.shooter, gun, mode, target, target.pos, distance, self.cover(target, gun.origin), blind, aimed, paired
        )

    def shot_at_point(self, gun: Gun, mode: Mode, at: Pos, *, blind: bool = False) -> Shot:
        battle, origin = self.battle, gun.origin or self.shooter.pos
        distance = round(gap(origin, at) + 0.5, 3)
        hidden = (
            sight.terrain_cover(battle, sight.eye_at(origin), sight.eye_at(at)) == "unseen"
            or sight.smoke_between(battle, origin, at)
            or distance > sight.night_range(battle, self.shooter, at)
        )
        cover: Cover = "unseen" if hidden else "open"
        return Shot(self.shooter, gun, mode, None, at, distance, cover, blind, "aim" in self.shooter.done)

    def refusal(self, shot: Shot, *, turns: bool = True) -> str:
        """`turns` if the shooter may still face any way."""
        shooter, gun, target = self.shooter, shot.gun, shot.target
        if shot.distance > (reach := long_range(shooter, shot.mode)):
            return out_of_range(shot.distance, reach)
        if gun.facing is not None and not in_arc(shot.origin, gun.facing, shot.at, gun.arc):
            return Reason("Outside the mount's arc.", "outside the arc", OUT_OF_ARC)
        if gun.facing is None and not (turns or shot.blind or in_arc(shooter.pos, shooter.facing, shot.at)):
            return Reason(f"Outside {shooter.name}'s front arc.", "outside the arc")
        if shot.cover == "unseen":
            why = sight.why_unseen(self.battle, shooter, target, gun.origin) if target else "That spot is out of sight."
            return Reason(why, "out of sight")
        if target and target.fighter and target.fighter.prone and shot.cover != "open":
            return Reason(f"{target.name} is Prone in cover, and cannot be targeted.", "Prone in cover")
        return points.SHOT_BARRED.why(self.battle, shot)

    def nearer(self, shot: Shot) -> Shot | None:
        """The shot that must be taken in its place unless a Cool test is passed."""
        wanted = shot.target
        if wanted is None or shot.mode.template:
            return None
        own = {wanted.unit, wanted.fighter.aboard if wanted.fighter else ""}
        rivals = [t for t in self.targets.values() if t.counts_for_priority and t.unit not in own]
        # A vehicle is as near as its hull, whichever part of it is wanted.
        apart = min([shot.distance, *(self.targets[key].gap_from(shot.origin) for key in own if key in self.targets)])
        rivals = sorted((t for t in rivals if t.gap_from(shot.origin) < apart), key=lambda t: t.gap_from(shot.origin))
        for rival in rivals:
            other = self.shot(shot.gun, shot.mode, rival, blind=shot.blind, paired=shot.paired)
            in_view = shot.gun.facing is not None or shot.blind or self._faces(shot, rival)
            if (
                in_view
                and not self.refusal(other)
                and to_hit(self.battle, other).needs <= to_hit(self.battle, shot).needs
            ):
                return other
        return None

    def turned_on(self, shots: Sequence[Shot], target: Target) -> list[Shot]:
        return [self.shot(each.gun, each.mode, target, blind=each.blind, paired=each.paired) for each in shots]

    def _faces(self, shot: Shot, rival: Target) -> bool:
        return in_arc(self.shooter.pos, facing_for(shot), rival.pos)


def facing_for(shot: Shot) -> float:
    """The shooter turns only if the target is not already in the front arc."""
    shooter = shot.shooter
    return shooter.facing if in_arc(shooter.pos, shooter.facing, shot.at) else bearing(shooter.pos, shot.at)


def priority_check(battle: RoadBattle, shooter: Fighter) -> Check:
    return stat_check(battle, shooter, "cl", RULE, "Ignore the nearest enemy")


def _modifiers(battle: RoadBattle, shot: Shot) -> Iterator[Modifier]:
    if accuracy := shot.mode.accuracy[not shot.short]:
        yield Modifier(accuracy, "short range" if shot.short else "long range", shot.gun.weapon.rule)
    if shot.cover in COVER_PENALTIES and not shot.mode.blast:
        yield Modifier(COVER_PENALTIES[shot.cover], f"{shot.cover} cover", RULE)
    if shot.target and (fighter := shot.target.fighter):
        if foes(battle, fighter):
            yield Modifier(-1, "target Engaged", RULE)
        if fighter.prone and not shot.short:
            yield Modifier(-1, "target Prone at long range", RULE)
    if shot.aimed:
        yield Modifier(1, "aimed", RULE)
    if shot.blind:
        yield Modifier(-2, "blind fire", RULE)
    if shot.paired:
        yield Modifier(-1, "two Sidearms", trait_rule("sidearm"))
    yield from shot.target.to_hit() if shot.target else ()
    yield from points.TO_HIT.gather(battle, shot)


def to_hit(battle: RoadBattle, shot: Shot) -> Check:
    """It may need 7 or more: see `hit_checks`."""
    return stat_check(battle, shot.shooter, "bs", RULE, "To hit", *_modifiers(battle, shot))


def hit_checks(battle: RoadBattle, shot: Shot) -> tuple[Check, ...]:
    """The rolls that must all pass: none for a template."""
    return () if shot.mode.template else rolls_to_pass(to_hit(battle, shot))


def rolls_to_pass(check: Check) -> tuple[Check, ...]:
    """Two, for an improbable shot."""
    if check.needs <= 6:
        return (check,)
    basis = f"{check.basis}. Needing {check.needs}: a 6, then a second roll"
    return (
        Check(RULE, "To hit", check.base, basis, check.modifiers, hardest=6),
        Check(RULE, "Improbable shot", check.base, check.basis, easiest=2),
    )


def hit_rolls(checks: tuple[Check, ...]) -> dict[int, Fraction]:
    """The chance of hitting with each natural roll; 0 where there is no roll."""
    if not checks:
        return {0: Fraction(1)}
    then = checks[1].chance if len(checks) > 1 else 1
    return {face: Fraction(1, 6) * then for face in range(checks[0].needs, 7)}


def hit_of(shot: Shot, roll: int = 0) -> Hit:
    return hit_from(shot.gun, shot.mode, shot.shooter, shot.origin)._replace(roll=roll, short=shot.short)
