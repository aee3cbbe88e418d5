"""What one shooter sees, and which of it he may aim at."""

import math
from collections.abc import Iterator
from functools import cached_property
from operator import itemgetter

from game.core.prospects import OUT_OF_ARC, Reason
from game.core.space import angle_between, bearing, inches
from game.rules.classic.personal import PICKS_HIS_TARGET
from game.rules.classic.shooting.clouds import CLOUD_NAMES, blinding_cloud
from game.rules.classic.shooting.shots import Arc, Attack, Reaction, Shot, Sighting, Target
from game.rules.classic.shooting.targeting import fire_arc, shooter_barred, to_hit
from game.rules.classic.shooting.targets import Person, targets_for
from game.rules.classic.state import ClassicBattle, Fighter
from game.table.bases import gap, in_arc

_EQUALLY_CLOSE = 0.05


def too_dark(vision: float) -> Reason:
    return Reason(f"Too dark: nobody sees further than {inches(vision)}.", "too dark")


class View:
    """Worked out once for all his weapons."""

    reaction: Reaction = ""

    def __init__(self, battle: ClassicBattle, shooter: Fighter, targets: dict[str, Target] | None = None) -> None:
        """`targets` are those of his side, if they are already known."""
        self.battle, self.shooter = battle, shooter
        self._sightings: dict[str, Sighting] = {}
        self._ahead: dict[Arc, list[tuple[float, Person]]] = {}
        self._enemies: dict[Arc, list[Person]] = {}
        if targets is not None:
            self.targets = targets

    @cached_property
    def targets(self) -> dict[str, Target]:
        return targets_for(self.battle, self.shooter.side)

    @cached_property
    def nearest(self) -> list[Target]:
        """The one nearest enemy, seen or not, if there is any. An empty vehicle is no enemy."""
        manned = [each for each in self.targets.values() if each.fighter or (each.side and each.manned)]
        return sorted(manned, key=lambda each: gap(self.shooter.pos, each.unit.pos))[:1]

    def shooter_barred(self) -> str:
        return shooter_barred(self.shooter)

    def ruled_out(self, target: Target) -> str:
        """Why it is no target now, wherever it is."""
        if target.id == self.shooter.aboard:
            return "Nobody shoots the tank underfoot."
        return Reason(f"{target.name} is hidden.", "hidden") if target.fighter and target.fighter.hidden else ""

    def sighting(self, target: Target) -> Sighting:
        if target.id not in self._sightings:
            self._sightings[target.id] = target.seen_by(self.shooter)
        return self._sightings[target.id]

    def shot(self, attack: Attack, target: Target) -> Shot:
        return Shot(self.shooter, attack, target, *self.sighting(target), self.reaction, target.moved)

    def bears_on(self, target: Target, arc: Arc) -> bool:
        source = self.shooter.pos
        return any(in_arc(source, arc.facing, point, arc.width) for point in target.extremes(source))

    def has_in_view(self, target: Target, arc: Arc) -> bool:
        return not self.ruled_out(target) and self.bears_on(target, arc) and self.sighting(target).cover != "unseen"

    def _in_arc(self, arc: Arc) -> list[tuple[float, Person]]:
        """The fighters that the arc bears on, each with his distance, nearest first. Sight is not yet traced."""
        if arc not in self._ahead:
            source, people = self.shooter.pos, [each for each in self.targets.values() if isinstance(each, Person)]
            found = [
                (gap(source, each.fighter.pos), each)
                for each in people
                if in_arc(source, arc.facing, each.fighter.pos, arc.width) and not self.ruled_out(each)
            ]
            self._ahead[arc] = sorted(found, key=itemgetter(0))
        return self._ahead[arc]

    def in_range(self, arc: Arc, longest: float = math.inf) -> Iterator[Person]:
        """The fighters in view, nearest first, looked for one at a time."""
        return (each for apart, each in self._in_arc(arc) if apart <= longest and self.sighting(each).cover != "unseen")

    def enemies(self, arc: Arc) -> list[Person]:
        """The fighters in view, nearest first."""
        if arc not in self._enemies:
            self._enemies[arc] = list(self.in_range(arc))
        return self._enemies[arc]

    def why_not_in_view(self, target: Target, arc: Arc, *, in_full: bool = True) -> str:
        """Unless it is wanted `in_full`, what is in the way is not looked for."""
        battle, shooter, (at, distance, cover) = self.battle, self.shooter, self.sighting(target)
        if battle.vision and distance > battle.vision:
            return too_dark(battle.vision)
        if cloud := blinding_cloud(battle, shooter, shooter.pos, at):
            name = CLOUD_NAMES[cloud.kind]
            return Reason(f"No line of sight: the {name} is in the way.", f"behind the {name}")
        if cover == "unseen":
            return Reason(target.why_unseen(shooter) if in_full else "Out of sight.", "out of sight")
        if reason := self.ruled_out(target):
            return reason
        if arc.mounted:
            text = f"{target.name} is outside the mount's {arc.width:g}° arc, to the bike's front."
            return Reason(text, "outside the arc", OUT_OF_ARC)
        where = "to the rear" if angle_between(arc.facing, bearing(shooter.pos, at)) > 90 else "outside the arc"
        return Reason(f"{target.name} is outside {shooter.name}'s {arc.width:g}° fire arc.", where)

    def priority_refusal(self, shot: Shot, arc: Arc) -> str:
        """He must shoot the closest enemy, unless this one is easier.

        The down, broken, engaged and wild do not count. A vehicle may always be shot at, and never has to be.
        """
        battle, attack = self.battle, shot.attack
        if not shot.target.fighter or PICKS_HIS_TARGET.amend(False, self.shooter, attack):
            return ""
        for other in self.in_range(arc, shot.distance):
            closer, fighter = self.sighting(other).distance < shot.distance - _EQUALLY_CLOSE, other.fighter
            if closer and fighter.steady and not fighter.foes and not fighter.wild:
                rival = self.shot(attack, other)
                if attack.mode.flame or to_hit(battle, rival).needs <= to_hit(battle, shot).needs:
                    text = f"{other.name} is closer and no harder to hit, so must be the target."
                    return Reason(text, "not the closest")
        return ""


def in_view(battle: ClassicBattle, shooter: Fighter) -> list[Fighter]:
    """The enemies that he could aim at, nearest first."""
    return [each.fighter for each in View(battle, shooter).enemies(fire_arc(battle, shooter))]
