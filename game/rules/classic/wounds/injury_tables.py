"""What the die of an injury or recovery roll means, for this victim and this hit."""

from itertools import groupby
from typing import Literal, NamedTuple

Injury = Literal["none", "flesh", "down", "coma", "out"]
INJURY_NAMES = {"none": "no effect", "flesh": "flesh wound", "down": "down", "coma": "comatose", "out": "out of action"}
_TOXIC: tuple[Injury, ...] = ("none", "none", "down", "down", "coma")


class InjuryTable(NamedTuple):
    rule: str
    label: str
    flesh_up_to: int = 1
    helper: str = ""  # whoever the better table is thanks to
    out_from: int = 6
    toxic: bool = False
    stuns: bool = False  # down is out
    reroll: bool = False  # the attacker may have it rolled again
    leaves: str = ""  # a condition that rolling on it gives him

    def result(self, face: int) -> Injury:
        if face >= self.out_from:
            return "out"
        if self.toxic:
            return _TOXIC[face - 1]
        return "flesh" if face <= self.flesh_up_to else "out" if self.stuns else "down"

    @property
    def basis(self) -> str:
        runs = ((injury, list(faces)) for injury, faces in groupby(range(1, 7), self.result))
        return ", ".join(f"{f[0]}{f'-{f[-1]}' * (len(f) > 1)} {INJURY_NAMES[injury]}" for injury, f in runs)

    def thanks_to(self, why: str, rule: str) -> "InjuryTable":
        """A helper's table keeps the helper's rule."""
        return self._replace(label=f"{self.label}, {why}", rule=self.rule if self.helper else rule)

    def flesh_on(self, face: int, why: str, rule: str) -> "InjuryTable":
        """A flesh wound on up to this face, if that is an improvement."""
        if self.toxic or face <= self.flesh_up_to:
            return self
        return self.thanks_to(why, rule)._replace(flesh_up_to=face)


INJURY = InjuryTable("classic.injury", "Injury")


def worth_rerolling(injury: Injury, *, down: bool, last_flesh_wound: bool) -> bool:
    """To the attacker: whether the result leaves the victim as able as before."""
    if injury == "out" or (injury == "flesh" and last_flesh_wound):
        return False
    return down or injury in ("none", "flesh")
