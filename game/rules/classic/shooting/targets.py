"""A fighter as a target, and everything that can be aimed at."""

from collections.abc import Sequence
from fractions import Fraction

from msgspec.structs import replace

from game.core.orders import Odds, Preview
from game.core.space import Pos
from game.core.steps import Steps
from game.rules.classic.combat.engagement import participants
from game.rules.classic.movement.fall_odds import after_a_hit
from game.rules.classic.points import COVER, SHOT_ODDS, SHOT_PREVIEW
from game.rules.classic.shooting import sight
from game.rules.classic.shooting.caught_vehicles import vehicles
from game.rules.classic.shooting.effects import EFFECTS
from game.rules.classic.shooting.hits import take_aimed_hits
from game.rules.classic.shooting.shots import Impact, Sighting, Target, Volley
from game.rules.classic.state import ClassicBattle, Fighter
from game.rules.classic.wounds.burning import CATCHES_FIRE, can_catch_fire
from game.rules.classic.wounds.wound_odds import any_of_the_hits, harm
from game.rules.classic.wounds.wounding import extra_saves, save_check, wound_check
from game.rules.common.battle import Unit
from game.rules.common.cover import Cover
from game.rules.common.odds import CERTAIN
from game.table.sight import Body


def at_least_once(volley: Volley, chance: Fraction) -> Fraction:
    """That some hit of the volley does what each does with this chance."""
    return volley.lands * (1 - (1 - any_of_the_hits(volley.each * chance, volley.bursts)) ** volley.shots)


def hit_odds(volley: Volley) -> Odds:
    """Sustained fire that is on target counts as a hit, even if it then jams."""
    return Odds("hit", "Hit", volley.lands if volley.each == 1 else at_least_once(volley, CERTAIN))


def fire_odds(impact: Impact, victim: Fighter, hit_and_not_out: Fraction) -> tuple[Odds, ...]:
    burns = impact.attack and impact.attack.mode.flame and can_catch_fire(victim)
    return (Odds("on_fire", "On fire", hit_and_not_out * CATCHES_FIRE.chance),) if burns else ()


class Person(Target):
    fighter: Fighter

    def __init__(self, battle: ClassicBattle, fighter: Fighter) -> None:
        super().__init__(battle, fighter, fighter.side)
        self.fighter, self.size, self.moved = fighter, fighter.size, fighter.moved

    def has_moved(self) -> bool:
        """A boat carries its crew with no move of their own."""
        return bool(self.fighter.move or self.fighter.moved)

    def seen_by(self, shooter: Fighter) -> Sighting:
        return self._covered(sight.sighting(self.battle, shooter, sight.body(self.fighter), self.fighter))

    def seen_from(self, muzzle: Body) -> Sighting:
        return self._covered(sight.sighting_from(self.battle, muzzle, sight.body(self.fighter), self.fighter))

    def silhouette(self, eye: Body, at: Pos) -> Body:
        return sight.body(self.fighter, at)

    def _covered(self, seen: Sighting) -> Sighting:
        return seen._replace(cover=COVER.amend(seen.cover, self.battle, self.fighter))

    def why_unseen(self, shooter: Fighter) -> str:
        blocker = sight.obstruction(self.battle, shooter, self.fighter)
        reason = f"No line of sight: blocked by {blocker.name if blocker else 'terrain'}."
        if sight.sees(self.battle, self.fighter, shooter):
            reason += f" {self.name} can see {shooter.name}: sight runs from the eye, and {shooter.name}'s is covered."
        return reason

    def take(self, impact: Impact, times: int = 1) -> Steps[list[Fighter]]:
        return take_aimed_hits(self.battle, [self.fighter] * times, impact.hit, impact.attacker)

    def odds(self, impact: Impact, volley: Volley) -> tuple[Odds, ...]:
        battle, fighter, hit = self.battle, self.fighter, impact.hit
        share, hits = volley.each, hit_odds(volley).chance
        if fighter.foes and not hit.template:
            one_of_them = Fraction(1, len(participants(battle, fighter)))
            share, hits = share * one_of_them, at_least_once(volley, one_of_them)
        fall = after_a_hit(battle, fighter, hit, volley.at)
        hurt = harm(fighter, hit, bursts=volley.bursts, shots=volley.shots, share=share, then=fall).scaled(volley.lands)
        label = f"Hits {self.name}" if fighter.foes else "Hit"
        odds = (Odds("hit", label, hits), *hurt.odds(), *fire_odds(impact, fighter, hits - hurt.out))
        if effect := EFFECTS.get(hit.effect):
            odds += (Odds("effect", effect.label, hits * effect.chance(battle, fighter)),)
        return SHOT_ODDS.amend(odds, battle, fighter, impact, volley)

    def worth(self, odds: Sequence[Odds]) -> float:
        """The chance to put him down or out, and a little for a pin."""
        hit, flesh_wound, down, out, *other_harm = (float(each.chance) for each in odds)
        if odds[-1].key == "effect":
            return sum(other_harm) / 2
        return out + down + flesh_wound / 4 + hit / 10 + sum(other_harm) / 2

    def aspect(self, shooter: Fighter, at: Pos, cover: Cover) -> str:
        if cover == "open":
            return "in the open"
        blocker = sight.obstruction(self.battle, shooter, self.fighter, at)
        return f"in {cover} cover" + (f" behind {blocker.name}" if blocker else "")

    def explained(self, impact: Impact, shown: Preview) -> Preview:
        battle, fighter, hit = self.battle, self.fighter, impact.hit
        if effect := EFFECTS.get(hit.effect):
            rolls = effect.tests(battle, fighter)
        else:
            wound = None if "toxic" in hit.traits else wound_check(hit.strength, fighter.profile.t)
            rolls = (*filter(None, (wound, save_check(fighter.armour, hit))), *extra_saves(fighter, hit))
        return SHOT_PREVIEW.amend(replace(shown, checks=(*shown.checks, *rolls)), battle, fighter, hit)


class Spot(Target):
    """A place on the ground. It takes the shooter's id, so that events name a real unit."""

    size = "small"

    def __init__(self, battle: ClassicBattle, shooter: Fighter, pos: Pos) -> None:
        super().__init__(battle, Unit(id=shooter.id, name="a spot", side="", pos=pos), "")

    def seen_by(self, shooter: Fighter) -> Sighting:
        seen = sight.sighting(self.battle, shooter, sight.upright(self.unit))
        return seen if seen.cover == "unseen" else seen._replace(cover="open")


def targets_for(battle: ClassicBattle, side: str) -> dict[str, Target]:
    """By id, all that a side may aim at, wherever it is."""
    fighters = (Person(battle, fighter) for fighter in battle.present() if fighter.side != side)
    return {each.id: each for each in (*fighters, *(each for each in vehicles(battle) if each.is_open_to(side)))}
