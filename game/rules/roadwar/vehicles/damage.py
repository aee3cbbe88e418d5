"""Components as targets, and what comes of losing each."""

import math
from collections.abc import Iterator, Sequence

from game.core.events import Change, Cue, Event, change
from game.core.space import Pos, between, inches, rounded
from game.core.steps import Steps
from game.rules.common.cover import Cover
from game.rules.roadwar.attacks import TOUGHNESS_LOST, Hit, Injury, Reach, Target
from game.rules.roadwar.state import Fighter, RoadBattle
from game.rules.roadwar.vehicles import points
from game.rules.roadwar.vehicles.crews.crew import aboard
from game.rules.roadwar.vehicles.crews.leaving import thrown_off
from game.rules.roadwar.vehicles.lines import drop_lines
from game.rules.roadwar.vehicles.sight import cover_of, silhouette
from game.rules.roadwar.vehicles.state import HULL, Component, Rig
from game.rules.roadwar.wounds.wounding import inflict
from game.table.sight import Body
from game.table.terrain import BASE_RADIUS

RULE = "road.component-damage"
WRECK = "road.wreck"
PART_RADIUS = 0.25


def target_id(rig: Rig, part: str) -> str:
    return rig.id if part == HULL else f"{rig.id}/{part}"


class PartTarget(Target):
    """A component. The hull stands for the vehicle."""

    def __init__(self, battle: RoadBattle, rig: Rig, part: Component) -> None:
        self.battle, self.rig, self.key, self.kind = battle, rig, part.id, part.kind
        self.id, self.side, self.unit = target_id(rig, part.id), rig.side, rig.id
        self.name = rig.name if part.id == HULL else f"{rig.name}'s {part.label.lower()}"
        self.counts_for_priority = part.id == HULL and any(not each.casualty for each in aboard(battle, rig))

    @property
    def part(self) -> Component:
        return self.rig.part(self.key)

    @property
    def pos(self) -> Pos:
        rig = self.rig
        here = rounded(*rig.pose.to_table(self.part.at), rig.pos[2])
        hooked = next((line.target for line in rig.lines if line.id == self.key), None) if rig.lines else None
        return between(here, self.battle.rigs[hooked].pos, 0.5) if hooked else here

    @property
    def toughness(self) -> int:
        return self.part.toughness

    @property
    def wounds(self) -> int:
        return self.part.wounds

    @property
    def gone(self) -> bool:
        return self.part.destroyed or self.rig.wrecked

    def save(self, hit: Hit) -> int | None:
        """Upgrades to a drive come as modifiers, so that the roll names them."""
        return self.rig.build.drive.profile.save if self.kind == "drive" else self.part.whole.save or None

    def gap_from(self, pos: Pos) -> float:
        rig = self.rig
        across = rig.shape.distance(rig.pose, pos[:2]) if self.key == HULL else math.dist(self.pos[:2], pos[:2])
        rise = max(0.0, rig.pos[2] - pos[2], pos[2] - rig.pos[2] - rig.build.hull.deck)
        return round(math.hypot(max(0.0, across - BASE_RADIUS), rise), 3)

    def cover_from(self, battle: RoadBattle, eye: Body, viewer: Fighter | None) -> Cover:
        return cover_of(battle, self.rig, eye, viewer.aboard if viewer else "")

    def silhouette(self, battle: RoadBattle, eye: Body, viewer: Fighter | None) -> tuple[Body, list[Body]]:
        return silhouette(battle, self.rig, eye, viewer.aboard if viewer else "")

    def reach_of_blasts(self) -> Reach:
        rig = self.rig
        if self.key == HULL:
            return Reach(rig.pos, 0.0, (rig.shape.length, rig.shape.width), rig.facing)
        return Reach(self.pos, -math.inf if self.kind == "line" else PART_RADIUS)

    def lose_wounds(self, number: int) -> Change:
        return self.rig.with_part(self.key, wounds=max(0, self.wounds - number))

    def injure(self, battle: RoadBattle, results: Sequence[Injury], hit: Hit) -> Steps[None]:
        yield from _injure(self, results, hit.by)


def targets_of(battle: RoadBattle, rig: Rig) -> Iterator[PartTarget]:
    if rig.on_table and not rig.wrecked:
        yield from (PartTarget(battle, rig, part) for part in rig.components if not part.destroyed)


def wound(battle: RoadBattle, rig: Rig, part: str, damage: int, rule: str, cause: str) -> Steps[None]:
    """Damage that needs no roll to wound and allows no save. `cause` opens a sentence."""
    target = PartTarget(battle, rig, rig.part(part))
    if target.gone or damage <= 0:
        return
    yield Event(rule, f"{cause} does {damage} Damage to {target.name}.", target=rig.id, tone="bad")
    yield from inflict(battle, target, damage, Hit(cause, rule, 0))


def _injure(target: PartTarget, results: Sequence[Injury], by: str) -> Steps[None]:
    lost = sum(TOUGHNESS_LOST[result] for result in results)
    left = max(0, target.toughness - lost)
    yield Event(
        RULE,
        f"{target.name} loses {lost} Toughness, and has {left or 'none'} left.",
        by,
        target.unit,
        (target.rig.with_part(target.key, toughness=left),),
        tone="bad",
        flash=f"-{lost} T",
        roll="Injury",
        dice=tuple(results),
    )
    if not left:
        yield from _destroyed(target, by)


def _destroyed(target: PartTarget, by: str) -> Steps[None]:
    battle, rig, part = target.battle, target.rig, target.part
    rule, text = _loss(target)
    burst = Cue("impact", "explosion", (target.pos,), 0.6)
    if rig.wrecked:
        burst = Cue("impact", "explosion", (target.pos,), rig.build.hull.width, moment="blast")
    flash = "Wrecked" if rig.wrecked else f"{part.label} lost"
    yield Event(rule, text, by, rig.id, cue=None if part.kind == "line" else burst, tone="bad", flash=flash)
    yield from drop_lines(battle)
    if part.id == HULL:
        for rider in aboard(battle, rig):
            yield from thrown_off(battle, rider, f"{rider.name} bails out of the wreck.")
        yield Event(WRECK, "", changes=(change(rig, moved=0.0, evading=False),))
    yield from points.COMPONENT_DESTROYED.run(battle, rig, part)


def _loss(target: PartTarget) -> tuple[str, str]:
    """The rule, and what the log says."""
    rig, lost = target.rig, f"{target.name} is destroyed"
    pace = f"Movement is now {inches(rig.movement)}" if rig.movement else "it is immobilised"
    match target.kind:
        case "hull":
            return (WRECK, f"{rig.name} is wrecked.")
        case "engine":
            return ("road.engine-lost", f"{lost}: {'the other takes over, and ' if rig.engine else ''}{pace}.")
        case "drive":
            return ("road.drive-lost", f"{lost}: {pace}.")
        case "line":
            return ("road.drag", f"{target.name} parts.")
    return ("road.mount-lost", f"{lost}.")
