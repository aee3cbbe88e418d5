"""A Gang Fight with room for tanks, which a sandbox may bring into it."""

from collections.abc import Sequence

from msgspec.structs import asdict

from game.core.views import Card, Model
from game.rules.classic.state import ClassicBattle
from game.rules.classic.tanks import views
from game.rules.classic.tanks.state import TankBattle
from game.scenarios.gang_fight import GangFight


class TankFight(GangFight):
    """It has the Gang Fight's id, and is told from it by its state. Tanks and bikes never share it."""

    state_type = TankBattle

    def models(self, battle: ClassicBattle) -> Sequence[Model]:
        return views.models(battle) if isinstance(battle, TankBattle) and battle.tanks else super().models(battle)

    def card(self, battle: ClassicBattle, unit: str) -> Card:
        if isinstance(battle, TankBattle) and battle.tanks:
            return views.card(battle, unit)
        return super().card(battle, unit)


TANK_FIGHT = TankFight()


def with_room_for_tanks(battle: ClassicBattle) -> TankBattle:
    return TankBattle(**asdict(battle.copy()), tanks={})
