"""A round's dice and scores so far, for the window's panel."""

from game.core.events import Event, Modifier
from game.core.melee import Corner, DieNote, Melee, Thrown
from game.rules.classic.combat.combat_score import score_modifiers
from game.rules.classic.combat.grip import grip_name
from game.rules.classic.combat.stance import Stance


class Scoreboard:
    def __init__(self, first: Stance, second: Stance) -> None:
        self._stances = first, second
        self.faces: dict[str, tuple[int, ...]] = {first.fighter.id: (), second.fighter.id: ()}
        self.parried: set[tuple[str, int]] = set()  # whose die, and which

    def shown(self, event: Event, winner: str = "", verdict: str = "") -> Event:
        """The event, with the round as it stands after it."""
        first, second = self._stances
        event.melee = Melee(self._corner(first, second), self._corner(second, first), winner=winner, verdict=verdict)
        return event

    def _corner(self, own: Stance, foe: Stance) -> Corner:
        unit = own.fighter.id
        faces = self.faces[unit]
        modifiers = score_modifiers(own, faces, foe, self.faces[foe.fighter.id])
        return Corner(
            unit,
            grip_name(own.fighter, own.grip),
            tuple(map(term, modifiers)),
            tuple(Thrown(face, note(faces, n), (unit, n) in self.parried) for n, face in enumerate(faces)),
            0 if faces else own.dice,
            max(faces) + sum(modifier.value for modifier in modifiers) if faces else None,
        )


def term(modifier: Modifier) -> tuple[str, str]:
    return f"{modifier.value:+}", modifier.why.partition(":")[0]


def note(faces: tuple[int, ...], place: int) -> DieNote:
    if faces[place] == 1:
        return "fumble"
    if place == faces.index(max(faces)):
        return "best"
    return "critical" if faces[place] == 6 else ""
