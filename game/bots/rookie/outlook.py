"""What one fighter would have to shoot at, and to fear, from a spot."""

from functools import cached_property
from typing import NamedTuple

from game.bots.rookie.boldness import value
from game.bots.rookie.fighting import edge_in_a_fight
from game.bots.rookie.firepower import firepower
from game.bots.rookie.spot_map import spot_map
from game.core.space import Pos
from game.rules.classic.movement.pace import pace
from game.rules.classic.shooting.sight import body, terrain_cover
from game.rules.classic.state import ClassicBattle, Fighter
from game.table.bases import gap

_ENEMIES_MINDED = 6
_APPROACHES_WATCHED = 3
_INTO_A_FIGHT = 0.1  # of a shot's worth, when it may as well hit a friend
_PINNED_THREAT = 0.3
_OVERWATCH_THREAT = 1.3
_LESSER_THREATS = 0.35  # the rest of the enemy have others to shoot at
_CHARGE_THREAT = 0.5


class Aim(NamedTuple):
    worth: float
    at: Pos | None = None


class Prospect(NamedTuple):
    shot: Aim  # after walking there
    still_shot: Aim  # without having moved
    danger: float


class Outlook:
    """It looks at terrain only, since sight between fixed spots is cached and bystanders move on."""

    def __init__(self, battle: ClassicBattle, fighter: Fighter) -> None:
        self._battle, self._fighter = battle, fighter
        self.still, self.walking = firepower(fighter), firepower(fighter, moved=True)
        nearest_first = sorted(battle.enemies(fighter), key=lambda e: (e.casualty, gap(fighter.pos, e.pos)))
        self.enemies = nearest_first[:_ENEMIES_MINDED]
        self._minded = [(e, body(e), firepower(e), _alertness(e), _appeal(e)) for e in self.enemies]

    def at(self, pos: Pos) -> Prospect:
        battle, own = self._battle, body(self._fighter, pos)
        shot = still_shot = Aim(0.0)
        threats = [0.0]
        for enemy, figure, guns, alertness, appeal in self._minded:
            distance = gap(pos, enemy.pos)
            if alertness and distance <= guns.reach:
                threats.append(guns.worth(distance, terrain_cover(battle, figure, own)) * alertness)
            if distance <= self.still.reach and (cover := terrain_cover(battle, own, figure)) != "unseen":
                if enemy.hidden and cover != "open" and distance > self._fighter.initiative:
                    continue
                if (worth := self.walking.worth(distance, cover) * appeal) > shot.worth:
                    shot = Aim(worth, enemy.pos)
                if (worth := self.still.worth(distance, cover) * appeal) > still_shot.worth:
                    still_shot = Aim(worth, enemy.pos)
        threats += [threat for origin, reach, threat in self._chargers if gap(pos, origin) <= reach]
        worst = max(threats)
        return Prospect(shot, still_shot, worst + (sum(threats) - worst) * _LESSER_THREATS)

    def ambush(self, pos: Pos) -> Aim:
        """His best shot from here at where the enemy may come next."""
        own, best = body(self._fighter, pos), Aim(0.0)
        for spot in self._approaches:
            if (distance := gap(pos, spot)) <= self.still.reach:
                worth = self.still.worth(distance, terrain_cover(self._battle, own, body(self._fighter, spot)))
                if worth > best.worth:
                    best = Aim(worth, spot)
        return best

    @cached_property
    def _approaches(self) -> list[Pos]:
        battle, spots = self._battle, []
        for enemy in [e for e in self.enemies if e.steady and e.status == "standing" and not e.foes]:
            prey = min((f.pos for f in battle.present(self._fighter.side)), key=lambda pos: gap(pos, enemy.pos))
            for move in (pace(enemy, "walk"), pace(enemy, "run")):
                spots.append(spot_map(battle.table).on_the_way(enemy.pos, prey, move.allowance))
            if len(spots) >= 2 * _APPROACHES_WATCHED:
                break
        return spots

    @cached_property
    def _chargers(self) -> list[tuple[Pos, float, float]]:
        """Those who would beat him hand-to-hand: where each is, how far he charges, and how much it matters."""
        fighter, found = self._fighter, []
        for enemy, _, _, alertness, _ in self._minded:
            reach = pace(enemy, "charge").allowance
            if alertness and gap(fighter.pos, enemy.pos) <= reach + pace(fighter, "run").allowance:
                threat = edge_in_a_fight(self._battle, enemy, fighter) * alertness * _CHARGE_THREAT
                found.append((enemy.pos, reach, max(0.0, threat)))
        return found


def _alertness(enemy: Fighter) -> float:
    if not enemy.steady or enemy.foes or enemy.burning:
        return 0.0
    return _PINNED_THREAT if enemy.status == "pinned" else _OVERWATCH_THREAT if enemy.overwatch else 1.0


def _appeal(enemy: Fighter) -> float:
    return value(enemy) * (_INTO_A_FIGHT if enemy.foes else 1.0)
