"""The state of the fight for the bridge."""

from game.rules.common.battle import Feature


class Bridge(Feature, kw_only=True):
    id = "bridge"

    holder: str = ""  # the side that has it as a territory
    swing: int = 0  # degrees clockwise: 0, 90, 180 or 270

    @property
    def connected(self) -> bool:
        return self.swing % 180 == 0


class TollBridgeState(Feature, kw_only=True):
    id = "toll-bridge"

    guarded: bool = False  # the bridge's holder has used its right to deploy one fighter there

    # These are set when the battle proper ends.
    victor: str = ""
    ending: str = ""
    across: tuple[str, ...] = ()  # those who were then on the far bank
    stood_down: tuple[str, ...] = ()  # those who take no part in the fight-out
    fight_out_until: int | None = None  # the clock of its last turn
    claimed: bool = False

    @property
    def fighting_out(self) -> bool:
        return self.fight_out_until is not None
