"""The state of a fight between several gangs."""

from game.rules.common.battle import Battle, Feature

RULE = "house.multi-gang"


class Beaten(Feature, kw_only=True):
    """A side is `bottled` while its player has nobody to play with: neither a gang nor Arbitrators."""

    id = "many-sides"

    beaten: tuple[str, ...] = ()  # the gangs that have left, in the order that they did
    lawmen: tuple[str, ...] = ()  # the sides whose players have been given Arbitrators


def contenders(battle: Battle) -> list[str]:
    return [side.id for side in battle.sides if side.id not in Beaten.of(battle).beaten]
