"""Spur, 'Slaught and Kalma."""

from game.core.checks import Check, attempt
from game.core.events import Event, Modifier, change
from game.core.orders import Order, Preview
from game.core.questions import Choice, Option, pick
from game.core.steps import Steps, die
from game.rules.classic import personal, points
from game.rules.classic.conditions import gains, loses
from game.rules.classic.roster.armoury import armoury, item_rule
from game.rules.classic.shooting.shots import Hit
from game.rules.classic.state import ClassicBattle, Fighter
from game.rules.classic.wounds.injuring import comes_to, flesh_wounds_to_go_out, goes_down, goes_out
from game.rules.classic.wounds.injury_tables import InjuryTable
from game.rules.classic.wounds.pinning import pin

SPUR, SLAUGHT, KALMA = "spur", "slaught", "kalma"
_PROMISES = {
    SPUR: "A D6 decides: mostly more Move and Initiative",
    SLAUGHT: "+D3 WS and Initiative; pinned when it wears off",
    KALMA: "Initiative 1 and stupidity; recovers on 1-3, but then goes out when it wears off",
}
_OVERDOSED, _PROPPED_UP, _COLLAPSED = "overdosed", "propped-up", "collapsed"
_STAT_NAMES = {"m": "Move", "ws": "WS", "bs": "BS", "t": "Toughness", "i": "Initiative"}


def _spur() -> Steps[tuple[tuple[int, ...], dict[str, int]]]:
    face = yield from die(name="Effect")
    if face == 1:
        return (face,), {}
    if face in (4, 5):
        return (face,), {"m": 3, "i": 3, "t": -1}
    d3 = yield from die(3, "The D3 gained")
    if face < 4:
        return (face, d3), {"m": d3, "i": d3}
    d6 = yield from die(name="The D6 gained")
    return (face, d3, d6), {"m": d3, "bs": d3, "ws": d6, "i": d6}


def take(fighter: Fighter, drug: str, giver: Fighter | None = None) -> Steps[None]:
    """The dose is his own, unless there is a `giver`."""
    faces: tuple[int, ...] = ()
    by = {"i": 1 - fighter.profile.i}
    if drug == SPUR:
        faces, by = yield from _spur()
    elif drug == SLAUGHT:
        faces = ((yield from die(3)),)
        by = {"ws": faces[0], "i": faces[0]}
    owner = giver or fighter
    changes = [change(owner, used_up=(*owner.used_up, drug))]
    if by:
        conditions = (*fighter.conditions, drug, *[_OVERDOSED] * (drug == SPUR and faces[0] == 6))
        changes.append(
            change(fighter, profile=fighter.profile.changed(by), sober=fighter.profile, conditions=conditions)
        )
    name, does = armoury().gear[drug].name, ", ".join(f"{step:+} {_STAT_NAMES[stat]}" for stat, step in by.items())
    text = f"{fighter.name} {'is given' if giver else 'takes'} {name}: {does or 'nothing happens'}."
    yield Event(
        item_rule(drug), text, fighter.id, changes=tuple(changes), flash=name, roll=name * bool(faces), dice=faces
    )


def _doses(fighter: Fighter) -> list[str]:
    """One dose of a drug is all that anyone takes in a battle."""
    return [drug for drug in _PROMISES if fighter.has_gear(drug) and drug not in fighter.used_up]


class TakeDrug(Option):
    icon, free, deliberate = "medic", True, True
    hint = "One dose, taken before moving. It may wear off in any recovery phase."

    def __init__(self, fighter: Fighter, drug: str) -> None:
        self.unit, self._fighter, self._drug = fighter.id, fighter, drug
        self.action, self.label, self.rule = f"take:{drug}", armoury().gear[drug].name, item_rule(drug)

    def why_barred(self) -> str:
        fighter = self._fighter
        if fighter.sober:
            return f"{fighter.name} is on a drug already."
        if fighter.move or fighter.gave_up_turn:
            return "A drug is taken before moving."
        if fighter.casualty and self._drug != KALMA:
            return f"{fighter.name} is down."
        return personal.HELPLESS.amend("", fighter)

    def preview(self, order: Order) -> Preview:
        return Preview(title=f"Take {self.label}", facts=(_PROMISES[self._drug],), notes=("The dose is used up.",))

    def perform(self, order: Order) -> Steps[None]:
        yield from take(self._fighter, self._drug)


@points.MOVEMENT_OPTIONS.attach()
def with_drugs(battle: ClassicBattle, unit: str, options: list[Option]) -> list[Option]:
    fighter = battle.fighters.get(unit)
    if fighter and fighter.gear and fighter.on_table:
        return [*options, *(TakeDrug(fighter, drug) for drug in _doses(fighter))]
    return options


def may_sedate(battle: ClassicBattle, captors: str, captive: Fighter) -> Steps[None]:
    if giver := next((each for each in battle.gang(captors) if KALMA in _doses(each)), None):
        rule, facts = item_rule(KALMA), ("Once cut free, the captive is down", _PROMISES[KALMA])
        shows = Preview(title="Give Kalma", facts=facts, notes=("The dose is used up.",))
        dose, keep = Choice("sedate", "Give Kalma", rule, icon="medic", shows=shows), Choice("keep", "Keep it", rule)
        prompt = f"{giver.name} has Kalma. Give it to {captive.name}?"
        if (yield from pick(giver, "sedate", prompt, {dose: True, keep: False})):
            yield from take(captive, KALMA, giver)


@points.START_OF_MOVEMENT.attach()
def addicts_cannot_wait(battle: ClassicBattle) -> Steps[None]:
    for fighter in battle.present(battle.active):
        if "addicted" in fighter.injuries and SLAUGHT in _doses(fighter) and not TakeDrug(fighter, SLAUGHT).barred:
            yield from take(fighter, SLAUGHT)


@personal.INJURY_TABLE.attach(KALMA)
def feels_no_pain(table: InjuryTable, fighter: Fighter, hit: Hit | None) -> InjuryTable:
    return table if hit else table.flesh_on(3, "on Kalma", item_rule(KALMA))._replace(leaves=_PROPPED_UP)


@points.END_OF_RECOVERY.attach()
def drugs_wear_off(battle: ClassicBattle) -> Steps[None]:
    for fighter in battle.present(battle.active):
        if _COLLAPSED in fighter.conditions:
            changes = (loses(fighter, _COLLAPSED), comes_to(fighter))
            yield Event(item_rule(SPUR), f"{fighter.name} comes round.", fighter.id, changes=changes, tone="good")
        elif fighter.sober:
            yield from _may_wear_off(battle, fighter, next(each for each in fighter.conditions if each in _PROMISES))


def _may_wear_off(battle: ClassicBattle, fighter: Fighter, drug: str) -> Steps[None]:
    name, rule = armoury().gear[drug].name, item_rule(drug)
    toughness = (Modifier(-fighter.profile.t, "Toughness", rule),)
    result = yield from attempt(
        Check(rule, "Drug lasts", 12, "2D6 and Toughness: 12 or less", toughness, 2, under=True)
    )
    if result.passed:
        yield result.event(f"{fighter.name} is still on {name}.", actor=fighter.id)
        if drug == SLAUGHT and result.faces == (1, 1):
            hooked = (change(fighter, addicted=True),)
            yield Event(rule, f"{fighter.name} is now an addict.", fighter.id, changes=hooked, tone="bad")
        return
    assert fighter.sober
    was = fighter.conditions
    changes = (change(fighter, profile=fighter.sober, sober=None), loses(fighter, drug, _OVERDOSED, _PROPPED_UP))
    yield result.event(f"{fighter.name}'s {name} wears off.", actor=fighter.id, changes=changes, tone="warning")
    if _PROPPED_UP in was or fighter.flesh_wounds >= flesh_wounds_to_go_out(fighter):
        text = f"Only the drug kept {fighter.name} going: out of action."
        yield Event(rule, text, "", fighter.id, goes_out(battle, fighter), tone="bad", flash="Out")
    elif _OVERDOSED in was and not fighter.casualty:
        down = (*goes_down(battle, fighter), gains(fighter, _COLLAPSED))
        yield Event(rule, f"{fighter.name} collapses for a turn.", "", fighter.id, down, tone="bad", flash="Down")
    elif drug == SLAUGHT:
        yield from pin(fighter)
