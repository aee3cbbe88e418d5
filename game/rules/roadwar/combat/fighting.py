"""Fight, reaction attacks, Coup de Grace and Retreat."""

from collections.abc import Iterator, Sequence
from fractions import Fraction

from msgspec.structs import replace

from game.core.checks import Check
from game.core.events import Cue, Event, change
from game.core.orders import Odds, Order, Preview
from game.core.questions import Aim, Choice, Option
from game.core.space import bearing, inches
from game.core.steps import Steps, die
from game.data import numbers
from game.rules.roadwar import points
from game.rules.roadwar.attacks import Hit, Target
from game.rules.roadwar.characteristics import pass_chance, stat_check, take_test
from game.rules.roadwar.combat.blows import RULE, Bout, attack, blow_odds, blows, parries
from game.rules.roadwar.combat.engagement import foes, in_reach
from game.rules.roadwar.combat.grips import grips, versatile_reach
from game.rules.roadwar.movement import travel
from game.rules.roadwar.movement.moving import offer_move
from game.rules.roadwar.shooting import sight
from game.rules.roadwar.state import Fighter, RoadBattle
from game.rules.roadwar.targets import Person, enemy_targets
from game.rules.roadwar.turn.actions import Action, turns_freely
from game.rules.roadwar.wounds.injury import take_out
from game.rules.roadwar.wounds.wounding import save_check, wound_check
from game.table.bases import TOUCHING, gap, in_arc

CHARGE = "modern.charge"
_CONSOLIDATE: float = numbers("modern.fight")["consolidate"]
_WITHIN_REACH = 1.0


def _must_turn(fighter: Fighter, target: Target) -> bool:
    return not fighter.aboard and not in_arc(fighter.pos, fighter.facing, target.pos)


def _face(fighter: Fighter, target: Target) -> Steps[None]:
    if _must_turn(fighter, target):
        yield Event(RULE, "", actor=fighter.id, changes=(change(fighter, facing=bearing(fighter.pos, target.pos)),))


def fight(battle: RoadBattle, bout: Bout) -> Steps[None]:
    """A whole Fight action: the attacks, the reaction attacks, and what the victor does next."""
    attacker, target = bout.attacker, bout.target
    victim, stood = target.fighter, target.pos
    yield from _face(attacker, target)
    disarmed = yield from attack(battle, bout)
    repliers = foes(battle, attacker)
    if victim and victim.on_table and not victim.casualty and all(each is not victim for each in repliers):
        apart = gap(victim.pos, attacker.pos)
        repliers += [victim] * (victim.status == "standing" and bool(grips(battle, victim, max(apart, TOUCHING))))
    for foe in repliers:
        yield from react(battle, foe, attacker, disarmed=disarmed and foe is victim)
    yield from points.AFTER_FIGHT.run(battle, attacker, target)
    beaten = victim is not None and not victim.aboard and (victim.casualty or victim.pos != stood)
    if (
        beaten
        and not bout.distance
        and attacker.status == "standing"
        and not attacker.aboard
        and not foes(battle, attacker)
    ):
        yield from _consolidate(battle, attacker)


def react(battle: RoadBattle, fighter: Fighter, against: Fighter, *, disarmed: bool = False) -> Steps[None]:
    if fighter.casualty or fighter.burning or against.casualty or not (fighter.on_table and against.on_table):
        return
    engaged = any(foe is against for foe in foes(battle, fighter))
    distance, target = 0.0 if engaged else gap(fighter.pos, against.pos), Person(against)
    if engaged or not disarmed:
        bout = Bout(fighter, target, False, _must_turn(fighter, target), True, disarmed, distance)
        yield from _face(fighter, target)
        yield from attack(battle, bout)


def helpless_near(battle: RoadBattle, fighter: Fighter) -> list[Fighter]:
    def is_near(enemy: Fighter) -> bool:
        """As in a fight, all of one deck is within reach, and none of another's."""
        if fighter.aboard and enemy.aboard:
            return fighter.aboard == enemy.aboard
        if fighter.aboard or enemy.aboard:
            return in_reach(battle, fighter.pos, enemy.pos)
        return gap(fighter.pos, enemy.pos) <= _WITHIN_REACH

    return [enemy for enemy in battle.enemies(fighter) if enemy.status == "down" and is_near(enemy)]


def coup_de_grace(battle: RoadBattle, fighter: Fighter, victim: Fighter) -> Steps[None]:
    yield from _face(fighter, Person(victim))
    text, cue = f"{fighter.name} finishes off {victim.name}.", Cue("impact", "blood", (victim.pos,))
    yield Event(CHARGE, text, actor=fighter.id, target=victim.id, cue=cue, tone="bad", flash="Out of Action")
    yield from take_out(battle, victim, Hit("Coup de Grace", CHARGE, 0, by=fighter.id, melee=True))


def _consolidate(battle: RoadBattle, fighter: Fighter) -> Steps[None]:
    victims = {f"coup:{each.id}": each for each in helpless_near(battle, fighter)}
    coups = [Choice(key, f"Finish off {each.name}", CHARGE, icon="out") for key, each in victims.items()]
    order = yield from offer_move(battle, fighter, _CONSOLIDATE, "Consolidate", RULE, *coups)
    if order.action in victims:
        yield from coup_de_grace(battle, fighter, victims[order.action])


def _by_weapon(checks: dict[str, Check | None]) -> list[Check]:
    """One line if the weapons agree, and otherwise a line for each."""
    if len(set(checks.values())) == 1:
        return list(filter(None, set(checks.values())))
    return [replace(check, label=f"{check.label}: {name}") for name, check in checks.items() if check]


def preview_bout(battle: RoadBattle, bout: Bout, title: str, happens: Fraction = Fraction(1)) -> Preview:
    swings, target = blows(battle, bout), bout.target
    checks = list(dict.fromkeys(blow.check for blow in swings))
    checks += _by_weapon({blow.gun.weapon.name: wound_check(battle, target, blow.hit) for blow in swings})
    checks += _by_weapon({blow.gun.weapon.name: save_check(battle, target, blow.hit) for blow in swings})
    notes = [f"{target.name} parries. The odds count that."] * bool(parries(battle, target))
    notes += [f"{target.name} strikes back if still standing."] * bool(target.fighter and not bout.distance)
    return Preview(
        title=title,
        facts=(
            f"{len(swings)} attack{'s' * (len(swings) > 1)}: {', '.join(b.gun.weapon.name.lower() for b in swings)}",
        ),
        checks=tuple(checks),
        odds=blow_odds(battle, bout, happens),
        notes=tuple(notes),
    )


class Fight(Action, Aim):
    action, label, rule, icon, cost, states = "fight", "Fight", RULE, "fight", "basic", ("engaged", "active")
    hint = "Basic action. Attack an enemy in contact, or within reach of a Versatile weapon."
    wrong_target = "That is not an enemy within reach."

    def bouts(self) -> dict[str, Bout]:
        battle, fighter, found = self.battle, self.fighter, {}
        engaged = foes(battle, fighter)
        close = [*map(Person, engaged), *points.MELEE_TARGETS.gather(battle, fighter)]
        if not engaged and (reach := versatile_reach(battle, fighter)):
            for target in enemy_targets(battle, fighter).values():
                if (distance := max(TOUCHING, target.gap_from(fighter.pos))) > reach:
                    continue
                faces = turns_freely(fighter) or not _must_turn(fighter, target)
                if faces and grips(battle, fighter, distance) and sight.cover(battle, fighter, target) != "unseen":
                    found[target.id] = Bout(fighter, target, distance=distance)
        turns = not turns_freely(fighter)
        return found | {t.id: Bout(fighter, t, turning=turns and _must_turn(fighter, t)) for t in close}

    def candidates(self) -> Sequence[str]:
        return list(self.bouts())

    def why_not(self) -> str:
        return "" if self.bouts() else "No enemy within reach."

    def odds(self, order: Order) -> tuple[Odds, ...]:
        return blow_odds(self.battle, self.bouts()[order.target])

    def describe(self, order: Order) -> Preview:
        bout = self.bouts()[order.target]
        return preview_bout(self.battle, bout, f"Fight {bout.target.name}")

    def perform(self, order: Order) -> Steps[None]:
        self._bout = self.bouts()[order.target]  # before the action is spent, while turning may still be free
        yield from super().perform(order)

    def act(self, order: Order) -> Steps[None]:
        yield from fight(self.battle, self._bout)


class CoupDeGrace(Action, Aim):
    action, label, rule, icon = "coup", "Coup de Grace", CHARGE, "out"
    hint = 'Simple action. A Seriously Injured enemy within 1" goes Out of Action.'
    wrong_target = 'Choose a Seriously Injured enemy within 1".'

    def candidates(self) -> Sequence[str]:
        fighter = self.fighter
        return [
            e.id
            for e in helpless_near(self.battle, fighter)
            if turns_freely(fighter) or not _must_turn(fighter, Person(e))
        ]

    def why_not(self) -> str:
        return "" if self.candidates() else 'No Seriously Injured enemy within 1" and in the front arc.'

    def act(self, order: Order) -> Steps[None]:
        yield from coup_de_grace(self.battle, self.fighter, self.battle.fighters[order.target])


def break_off(battle: RoadBattle, fighter: Fighter) -> Steps[bool]:
    """An Initiative test to get away. Then each foe who passes one strikes first."""
    result = yield from take_test(battle, fighter, "i", stat_check(battle, fighter, "i", CHARGE, "Break away"))
    yield result.event(f"{fighter.name} {'breaks away' if result.passed else 'cannot get away'}.", actor=fighter.id)
    for foe in foes(battle, fighter) if result.passed else ():
        if not fighter.casualty:
            quick = yield from take_test(battle, foe, "i", stat_check(battle, foe, "i", CHARGE, "Parting blow"))
            yield quick.told(f"{foe.name} is quick enough to strike.", f"{foe.name} is too slow.", actor=foe.id)
            if quick.passed:
                yield from react(battle, foe, fighter)
    return result.passed and fighter.status == "standing" and fighter.on_table


class Retreat(Action):
    action, label, rule, icon, cost, states = "retreat", "Retreat", CHARGE, "leave", "basic", ("engaged",)
    hint = 'Basic action. Pass an Initiative test to move D6". Each foe who passes one strikes first.'

    def preview(self, order: Order) -> Preview:
        check = stat_check(self.battle, self.fighter, "i", CHARGE, "Break away")
        chance = pass_chance(self.battle, self.fighter, "i", check)
        return Preview(title=self.label, checks=(check,), odds=(Odds("pass", "Gets away", chance),))

    def act(self, order: Order) -> Steps[None]:
        battle, fighter = self.battle, self.fighter
        away = bearing(foes(battle, fighter)[0].pos, fighter.pos)
        if (yield from break_off(battle, fighter)):
            distance = yield from die()
            yield Event(CHARGE, f"{fighter.name} may retreat {inches(distance)}.", roll="Retreat", dice=(distance,))
            routes = (travel.straight(battle, fighter, away + turn, distance) for turn in (0, 45, -45, 90, -90))
            yield from offer_move(
                battle, fighter, distance, "Retreat", CHARGE, usual=max(routes, key=lambda r: r.length)
            )


def fight_options(battle: RoadBattle, fighter: Fighter) -> Iterator[Option]:
    """Only those that have a use, to keep the bar short."""
    if (option := Fight(battle, fighter)).bouts():
        yield option
    if foes(battle, fighter) and not fighter.aboard:
        yield Retreat(battle, fighter)
    if helpless_near(battle, fighter):
        yield CoupDeGrace(battle, fighter)
