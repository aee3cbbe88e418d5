"""The state of a fight between several gangs."""

from game.rules.classic.state import ClassicBattle

RULE = "house.multi-gang"


class Brawl(ClassicBattle, kw_only=True):
    """A side is `bottled` while its player has nobody to play with: neither a gang nor Arbitrators."""

    beaten: tuple[str, ...] = ()  # the gangs that have left, in the order that they did
    lawmen: tuple[str, ...] = ()  # the sides whose players have been given Arbitrators

    @property
    def contenders(self) -> list[str]:
        return [side.id for side in self.sides if side.id not in self.beaten]
