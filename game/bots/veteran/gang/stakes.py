"""What each fighter's fall would mean for the battle, and how long the gang will wait for the enemy to come."""

from game.bots.aims import patience
from game.bots.rookie.boldness import value
from game.bots.veteran.gang.chances import Standing, outlasting, standings
from game.rules.classic.state import ClassicBattle, Fighter

_PATIENT_TURNS = 12
_URGENCY_A_TURN = 0.4
_RASH = 2.6
_RECKLESS = 4.0
_BOLDEST, _WARIEST = 0.3, 2.0
_A_LEADER_AT_MOST = 1.6
_LEAST_SWING = 0.02  # in the chance of winning: the model is too rough to trust a smaller one


def urgency(battle: ClassicBattle) -> float:
    """1 at first, and growing without limit, so that no stand-off lasts."""
    return 1 + _URGENCY_A_TURN * max(0, battle.turn - patience(battle, _PATIENT_TURNS, 1 / 3))


def is_out_of_patience(battle: ClassicBattle) -> bool:
    """Then it rushes in as `rookie` does, off roofs if need be."""
    return urgency(battle) >= _RECKLESS


class Stakes:
    """To one side, by what each loss does to its chance of winning. An enemy ganger is 1."""

    def __init__(self, battle: ClassicBattle, side: str) -> None:
        self.side = side
        sides = standings(battle)
        self._leaders: dict[str, float] = {}
        self.prudence = 1.0  # above 1 while time is on its side
        if side in sides and (rivals := [each for each in sides if each != side]):
            now = outlasting(sides, side, rivals[0])

            def swing(loser: str, standing: Standing) -> float:
                return abs(outlasting(sides | {loser: standing}, side, rivals[0]) - now) + _LEAST_SWING

            swings = {key: swing(key, each.after_a_loss()) for key, each in sides.items()}
            for key, each in sides.items():
                self._leaders[key] = round(min(_A_LEADER_AT_MOST, swing(key, each.leaderless()) / swings[key]), 2)
            self.prudence = round(min(_WARIEST, max(_BOLDEST, swings[side] / max(map(swings.__getitem__, rivals)))), 2)
        # Impatience first brings it forward. Only later does it stop minding the risk.
        self._caution = self.prudence * min(1.0, _RASH / urgency(battle)) ** 2

    def weight(self, fighter: Fighter) -> float:
        """How much more he counts in this battle, as it stands, than his kind usually do."""
        leads = fighter.role == "leader" and not fighter.casualty
        caution = self._caution if fighter.side == self.side else 1.0
        return caution * (self._leaders.get(fighter.side, 1.0) if leads else 1.0)

    def of(self, fighter: Fighter) -> float:
        return value(fighter) * self.weight(fighter)
