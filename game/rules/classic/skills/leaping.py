"""Jump Back and Leap: short moves that ignore low walls, and the only ways out of a fight by choice."""

from msgspec.structs import replace

from game.core.checks import roll_for
from game.core.events import Cue, Event, Modifier, change
from game.core.orders import Odds, Order, Preview
from game.core.questions import Choice, Option, Question, ask, pick
from game.core.space import ahead, bearing, inches
from game.core.steps import Steps, die
from game.rules.classic import personal, points
from game.rules.classic.combat.combat_odds import round_odds
from game.rules.classic.combat.combat_score import stance
from game.rules.classic.combat.engagement import contact, disengage, engage
from game.rules.classic.combat.follow_up import FollowUp
from game.rules.classic.conditions import gains, loses
from game.rules.classic.dice import initiative_check
from game.rules.classic.movement.travel import travel
from game.rules.classic.nerve.fear import dares_to_charge, stands_the_charge
from game.rules.classic.shooting.sight import facing_the_enemy
from game.rules.classic.shooting.targeting import unable
from game.rules.classic.skills.agility import can_twist_aside
from game.rules.classic.state import ClassicBattle, Fighter
from game.table.ground import ground
from game.table.routes import trace

JUMP_BACK, LEAP = "classic.skill.jump-back", "classic.skill.leap"
_JUMP_BACK_RANGE = 2.0
_LEAPT = "leapt"


class _SpringAway(FollowUp):
    action, label, icon = "spring", "Spring away", "jump"
    may_engage = False

    def __init__(self, battle: ClassicBattle, fighter: Fighter, reach: float, rule: str) -> None:
        super().__init__(battle, fighter, reach)
        self.rule = rule

    def straight_back(self) -> Order | None:
        start = self._fighter.pos
        away = bearing(self._battle.foes(self._fighter)[0].pos, start)
        wanted = (ahead(start, away + turn, self.reach / n) for n in (1, 2) for turn in (0, 40, -40, 80, -80))
        return self.first_legal(map(self.plan, wanted))

    def perform(self, order: Order) -> Steps[None]:
        battle, fighter, end = self._battle, self._fighter, order.path[0]
        gone = change(fighter, pos=end, facing=facing_the_enemy(battle, fighter, end))
        text, cue = f"{fighter.name} springs out of the fight.", Cue("move", "leap", (fighter.pos, end))
        yield Event(self.rule, text, actor=fighter.id, changes=(gone, *disengage(battle, fighter)), cue=cue)


def _free_to_spring(fighter: Fighter) -> bool:
    calm = fighter.frenzy != "raging" and not fighter.broken
    return bool(fighter.foes) and calm and not fighter.aboard and can_twist_aside(fighter)


def _wants_out(battle: ClassicBattle, fighter: Fighter, rule: str, label: str, shows: Preview) -> Steps[bool]:
    foes = [foe for foe in battle.foes(fighter) if not foe.casualty]
    if not foes:
        return False
    odds = round_odds(stance(battle, fighter, foes[0]), stance(battle, foes[0], fighter, len(foes) - 1))
    leave = Choice("leave", label, rule, icon="jump", shows=shows)
    stay = Choice("stay", "Fight on", rule, icon="fight", shows=Preview(title="Fight on", odds=odds))
    prompt, losing = f"{fighter.name} may try to get out of the fight.", not odds or odds[0].chance < odds[1].chance
    return (yield from pick(fighter, "leave-fight", prompt, {leave: True, stay: False}, losing))


def _spring_away(battle: ClassicBattle, fighter: Fighter, reach: float, rule: str) -> Steps[None]:
    option, stay = _SpringAway(battle, fighter, reach, rule), Choice("stay", "Stay after all", rule, icon="hold")
    prompt, default = f"Where does {fighter.name} land?", option.straight_back() or stay.order()
    yield from ask(Question(fighter.side, "spring", prompt, [option, stay], subject=fighter.id, default=default))


@personal.BEFORE_FIGHT.attach("jump-back")
def jump_back(battle: ClassicBattle, fighter: Fighter) -> Steps[None]:
    check = initiative_check(fighter, JUMP_BACK, "Jump Back", Modifier(-1, "it must be beaten", JUMP_BACK))
    shows = Preview(title="Jump Back", checks=(check,), odds=(Odds("pass", 'Jumps 2" clear', check.chance),))
    if _free_to_spring(fighter) and (yield from _wants_out(battle, fighter, JUMP_BACK, "Jump Back", shows)):
        quick, slow = f"{fighter.name} is quick enough.", f"{fighter.name} is too slow."
        if (yield from roll_for(check, quick, slow, actor=fighter.id)):
            yield from _spring_away(battle, fighter, _JUMP_BACK_RANGE, JUMP_BACK)


def _leap_roll(fighter: Fighter) -> Steps[int]:
    face = yield from die()
    text, changes = f"{fighter.name} may leap up to {inches(face)}.", (gains(fighter, _LEAPT),)
    yield Event(LEAP, text, actor=fighter.id, changes=changes, roll="Leap", dice=(face,), basis="D6 inches")
    return face


@personal.AFTER_FIGHT.attach("leap")
def leap_out_of_a_fight(battle: ClassicBattle, fighter: Fighter) -> Steps[None]:
    shows = Preview(title="Leap", facts=('Leaves the fight by up to D6", and takes no hit',))
    able = _LEAPT not in fighter.conditions and _free_to_spring(fighter)
    if able and (yield from _wants_out(battle, fighter, LEAP, "Leap away", shows)):
        yield from _spring_away(battle, fighter, (yield from _leap_roll(fighter)), LEAP)


@points.START_OF_TURN.attach()
def legs_are_fresh(battle: ClassicBattle) -> Steps[None]:
    if changes := tuple(loses(f, _LEAPT) for f in battle.gang(battle.active) if _LEAPT in f.conditions):
        yield Event(LEAP, "", changes=changes)


class _Landing(FollowUp):
    """A charger who fell short may leap into contact."""

    action, label, rule, icon = "land", "Leap", LEAP, "jump"

    def __init__(self, battle: ClassicBattle, fighter: Fighter, reach: float) -> None:
        self.may_engage = fighter.move == "charge"
        super().__init__(battle, fighter, reach)

    def preview(self, order: Order) -> Preview:
        shown = super().preview(order)
        return replace(shown, facts=("Completes the charge",)) if shown.facts else shown

    def perform(self, order: Order) -> Steps[None]:
        battle, fighter, end = self._battle, self._fighter, order.path[0]
        foe, route = self._new_foe(end), trace(ground(battle.terrain), fighter.pos, order.path)
        assert route
        if foe and not (yield from dares_to_charge(battle, fighter, foe)):
            return
        facing = bearing(end, foe.pos) if foe else facing_the_enemy(battle, fighter, end)
        closed = change(battle, charges_closed=battle.charges_closed or not self.may_engage)
        yield Event(LEAP, "", changes=(change(fighter, move=fighter.move or "walk", hidden=False), closed))
        arrived = yield from travel(battle, fighter, route, LEAP, "leaps", facing=facing)
        if arrived and foe and foe.on_table and contact(battle, fighter.pos, foe.pos):
            changes = (*engage(battle, fighter, foe), change(fighter, charged="direct"))
            yield Event(LEAP, f"{fighter.name} lands in contact with {foe.name}.", fighter.id, foe.id, changes)
            yield from stands_the_charge(battle, fighter, foe)


class Leap(Option):
    action, label, rule, icon, free, deliberate = "leap", "Leap", LEAP, "jump", True, True
    hint = 'Once a turn, after moving or in place of it: D6" more, over low walls.'

    def __init__(self, battle: ClassicBattle, fighter: Fighter) -> None:
        self.unit, self._battle, self._fighter = fighter.id, battle, fighter

    def why_barred(self) -> str:
        fighter = self._fighter
        if reason := unable(fighter) or fighter.no_run:
            return reason
        if fighter.gave_up_turn or fighter.move == "forced":
            return f"{fighter.name} has no say in this turn's move."
        return f"{fighter.name} has leapt already." if _LEAPT in fighter.conditions else ""

    def preview(self, order: Order) -> Preview:
        warning = "" if self._fighter.move else "A leap ends the move: to walk or run as well, do that first."
        return Preview(title=self.label, facts=("Roll a D6, then choose where to land",), warning=warning)

    def perform(self, order: Order) -> Steps[None]:
        battle, fighter = self._battle, self._fighter
        landing = _Landing(battle, fighter, (yield from _leap_roll(fighter)))
        stay, prompt = Choice("stay", "Stay here", LEAP, icon="hold"), f"Where does {fighter.name} land?"
        yield from ask(
            Question(fighter.side, "leap", prompt, [landing, stay], subject=fighter.id, default=stay.order())
        )


@points.MOVEMENT_OPTIONS.attach()
def with_a_leap(battle: ClassicBattle, unit: str, options: list[Option]) -> list[Option]:
    fighter = battle.fighters.get(unit)
    leaps = fighter and "leap" in fighter.skills and fighter.on_table and not fighter.aboard and not fighter.casualty
    return [*options, Leap(battle, fighter)] if fighter and leaps else options
