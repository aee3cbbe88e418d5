"""Wyrd powers."""

from collections.abc import Iterator, Sequence

from game.core.checks import Check, attempt
from game.core.cutaway import Cutaway
from game.core.events import Event, Modifier, change
from game.core.orders import Odds, Order, Preview, Ray
from game.core.questions import Aim, Face, Option, Question, ask
from game.core.space import bearing
from game.core.steps import Steps, die
from game.data import numbers
from game.rules.roadwar import points
from game.rules.roadwar.attacks import Gun, Hit, Shot, Target
from game.rules.roadwar.characteristics import pass_chance, stat_check, take_test
from game.rules.roadwar.movement.falling import pin, teeter
from game.rules.roadwar.movement.pushing import shift, slide
from game.rules.roadwar.perils import RULE, perils
from game.rules.roadwar.roster.armoury import Mode, Weapon
from game.rules.roadwar.shooting.aiming import View, hit_checks
from game.rules.roadwar.shooting.cutaways import of_a_shot
from game.rules.roadwar.shooting.firing import roll_to_hit
from game.rules.roadwar.state import Fighter, RoadBattle
from game.rules.roadwar.targets import Person
from game.rules.roadwar.turn.actions import Action, Cost, State, turns_freely
from game.rules.roadwar.wounds.hits import resolve_hit
from game.table.bases import gap

_CANCEL_RANGE: float = numbers("modern.wyrd")["cancel_range"]
_SHIELD_RANGE: float = numbers("modern.wyrd")["shield_range"]
SCOURING = Weapon(
    "scouring", "Scouring", "special", 0, (Mode(strength=3, template=True, traits=("blaze",)),), style="flame"
)
_ASSAIL = Weapon("assail", "Assail", "special", 0, (Mode(range=(12, 12), strength=3),), style="plasma")
_COLLISION = Hit("The collision", RULE, 3, pins=True)
CONTINUOUS: dict[str, tuple[str, Cost, str]] = {
    "scouring": ("Scouring", "basic", "Gives a Strength 3 Blaze template to shoot with."),
    "warp-strength": ("Warp Strength", "simple", "+2 Strength, and +1 Damage in close combat."),
    "dark-shield": ("Dark Shield", "simple", f'+1 to the saves of the wyrd and of friends within {_SHIELD_RANGE}".'),
}


class _Power(Action):
    rule, icon = RULE, "frenzy"
    states: tuple[State, ...] = ("active", "engaged")
    bonus: tuple[Modifier, ...] = ()

    def __init__(self, battle: RoadBattle, fighter: Fighter, action: str, label: str, cost: Cost, effect: str) -> None:
        super().__init__(battle, fighter)
        is_free = fighter.peril == "surge" and not any(each.startswith("power:") for each in fighter.done)
        self.action, self.label, self.cost = f"power:{action}", label, "free" if is_free else cost
        self.hint = f"{self.cost.capitalize()} action, with a Willpower test. {effect}"

    def check(self) -> Check:
        focus = [Modifier(1, "concentrating", RULE)] * ("concentrate" in self.fighter.done)
        return stat_check(self.battle, self.fighter, "wil", RULE, self.label, *self.bonus, *focus)

    def describe(self, order: Order) -> Preview:
        odds = Odds("pass", "Test passed", pass_chance(self.battle, self.fighter, "wil", self.check()))
        notes = [f'An enemy wyrd within {_CANCEL_RANGE}" may cancel it.'] * bool(self._rival())
        if ward := points.WARD.first(self.battle, self.fighter):
            notes.append(f"{ward[0]}: {self.fighter.name}'s first Perils of the Warp is ignored.")
        return Preview(
            title=self.label,
            checks=(self.check(),),
            odds=(odds,),
            notes=("A double 1 or a double 6 brings Perils of the Warp.", *notes),
        )

    def _rival(self) -> Fighter | None:
        wyrds = (e for e in self.battle.enemies(self.fighter) if e.powers and not e.casualty)
        return next((each for each in wyrds if gap(each.pos, self.fighter.pos) <= _CANCEL_RANGE), None)

    def manifest(self) -> Steps[bool]:
        battle, wyrd = self.battle, self.fighter
        result = yield from take_test(battle, wyrd, "wil", self.check())
        yield result.event(
            f"{wyrd.name} {'calls up' if result.passed else 'fails to call up'} {self.label}.", actor=wyrd.id
        )
        if result.faces in ((1, 1), (6, 6)):
            yield from perils(battle, wyrd)
        elif result.passed and (rival := self._rival()):
            total = sum(result.faces)
            answer = yield from attempt(Check(RULE, "Cancel", total + 1, f"Beat the roll of {total}", dice=2))
            yield answer.event(f"{rival.name} {'cancels' if answer.passed else 'fails to cancel'} it.", actor=rival.id)
            return not answer.passed
        return result.passed and not wyrd.casualty


class Sustain(_Power):
    """Starts a continuous power, in place of any other."""

    def act(self, order: Order) -> Steps[None]:
        if (yield from self.manifest()):
            begun = change(
                self.fighter, power=self.action.removeprefix("power:"), done=(*self.fighter.done, "sustained")
            )
            yield Event(RULE, "", actor=self.unit, changes=(begun,), flash=self.label, tone="good")


class Maintain(_Power):
    bonus = (Modifier(3, "maintaining control", RULE),)

    def why_not(self) -> str:
        return "Already kept up in this activation." if "sustained" in self.fighter.done else ""

    def act(self, order: Order) -> Steps[None]:
        if (yield from self.manifest()):
            yield Event(RULE, "", changes=(change(self.fighter, done=(*self.fighter.done, "sustained")),))
        else:
            yield from power_lapses(self.battle, self.fighter)


class _Hurl(Face):
    action, label, rule, icon = "hurl", "Hurl", RULE, "right"

    def __init__(self, victim: Fighter) -> None:
        self.unit = victim.id


class Assail(_Power, Aim):
    states = ("active",)

    def __init__(self, battle: RoadBattle, fighter: Fighter) -> None:
        super().__init__(
            battle, fighter, "assail", "Assail", "basic", 'A hit within 12" Pins, and hurls the target D3".'
        )
        self.view = View(battle, fighter)

    def cutaway(self, order: Order) -> Cutaway | None:
        target = self.view.targets.get(order.target)
        return of_a_shot(self.battle, self._shot(target)) if target else None

    def _shot(self, target: Target) -> Shot:
        return self.view.shot(Gun(f"{self.unit}/assail", _ASSAIL), _ASSAIL.modes[0], target)

    def candidates(self) -> Sequence[str]:
        return [key for key, target in self.view.targets.items() if target.fighter]

    def why_not(self) -> str:
        return "" if self.targets else 'No enemy in sight within 12".'

    def refusal(self, order: Order) -> str:
        if order.target not in self.candidates():
            return "Choose an enemy fighter."
        return self.view.refusal(self._shot(self.view.targets[order.target]), turns=turns_freely(self.fighter))

    def describe(self, order: Order) -> Preview:
        shown, shot = super().describe(order), self._shot(self.view.targets[order.target])
        checks, rays = (*shown.checks, *hit_checks(self.battle, shot)), (Ray(shot.origin, shot.at),)
        return Preview(title=shown.title, checks=checks, odds=shown.odds, notes=shown.notes, rays=rays)

    def act(self, order: Order) -> Steps[None]:
        battle, wyrd, victim = self.battle, self.fighter, self.battle.fighters[order.target]
        shot = self._shot(Person(victim))
        if not (yield from self.manifest()) or not victim.on_table:
            return
        if (yield from roll_to_hit(shot, hit_checks(battle, shot))):
            yield from pin(battle, victim, RULE)
            if victim.aboard:
                shove = _COLLISION._replace(name="Assail", by=wyrd.id, origin=wyrd.pos)
                yield from points.PUSHED_ABOARD.run(battle, victim, shove)
            else:
                yield from self._hurl(victim)

    def _hurl(self, victim: Fighter) -> Steps[None]:
        battle, wyrd, distance, hurl = self.battle, self.fighter, (yield from die(3)), _Hurl(victim)
        yield Event(RULE, f'{wyrd.name} may hurl {victim.name} {distance}".', roll="Assail, D3", dice=(distance,))
        prompt, default = f"Click the way to hurl {victim.name}.", hurl.order(facing=bearing(wyrd.pos, victim.pos))
        order = yield from ask(Question(wyrd.side, "hurl", prompt, [hurl], subject=victim.id, default=default))
        way = slide(battle, victim, order.facing or 0.0, distance)
        yield from shift(victim, way.end, RULE, "hurled")
        for struck in filter(None, (victim, way.struck)) if way.blocked else ():
            yield from resolve_hit(battle, Person(struck), _COLLISION._replace(by=wyrd.id))
        yield from teeter(battle, victim)


class Concentrate(Action):
    action, label, rule, icon, cost = "concentrate", "Concentrate", RULE, "eye", "basic"
    hint = "Basic action. +1 to the Willpower test for a power later in this activation."

    def act(self, order: Order) -> Steps[None]:
        yield Event(RULE, f"{self.fighter.name} concentrates.", actor=self.unit)


@points.OPTIONS.attach()
def wyrd_options(battle: RoadBattle, fighter: Fighter) -> Iterator[Option]:
    if not fighter.powers or fighter.prone:
        return
    if fighter.power:
        label = CONTINUOUS[fighter.power][0]
        yield Maintain(battle, fighter, "maintain", f"{label} again", "simple", "Maintain Control, or it ends.")
    yield from (
        Sustain(battle, fighter, p, *CONTINUOUS[p]) for p in fighter.powers if p in CONTINUOUS and p != fighter.power
    )
    if "assail" in fighter.powers:
        yield Assail(battle, fighter)
    yield Concentrate(battle, fighter)


@points.END_OF_ACTIVATION.attach()
def power_lapses(battle: RoadBattle, fighter: Fighter) -> Steps[None]:
    if fighter.power and "sustained" not in fighter.done:
        text = f"{fighter.name} loses hold of {CONTINUOUS[fighter.power][0]}."
        yield Event(RULE, text, actor=fighter.id, changes=(change(fighter, power=""),))


@points.GUNS.attach()
def scouring(battle: RoadBattle, fighter: Fighter) -> Iterator[Gun]:
    if fighter.power == "scouring":
        yield Gun(f"{fighter.id}/scouring", SCOURING)


@points.SAVE_MODIFIERS.attach()
def dark_shield(battle: RoadBattle, target: Target, hit: Hit) -> Iterator[Modifier]:
    wyrds = (each for each in battle.present(target.side) if each.power == "dark-shield")
    if target.fighter and any(gap(wyrd.pos, target.pos) <= _SHIELD_RANGE for wyrd in wyrds):
        yield Modifier(1, "Dark Shield", RULE)
