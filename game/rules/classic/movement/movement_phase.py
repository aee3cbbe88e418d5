"""The movement phase: charges, then compulsory moves, then the rest."""

from collections.abc import Iterator, Sequence
from functools import cached_property

from msgspec.structs import replace

from game.core.events import Event, change
from game.core.orders import Order, Preview
from game.core.questions import Option, Question, ask
from game.core.steps import Steps
from game.rules.classic.combat.grip import ChangeGrip
from game.rules.classic.movement.assisting import Assist
from game.rules.classic.movement.charging import Charge
from game.rules.classic.movement.hiding import Hide
from game.rules.classic.movement.moving import Crawl, Jump, Move, Turn, mover_barred
from game.rules.classic.movement.travel import travel
from game.rules.classic.nerve.nerve_tests import flee
from game.rules.classic.overwatch.watching import GiveStandingOrder, Watch
from game.rules.classic.personal import HELPLESS
from game.rules.classic.phase_question import PhaseQuestion
from game.rules.classic.points import COMPULSORY_MOVE, MOVEMENT_OPTIONS
from game.rules.classic.shooting.sight import is_sheltered, sees
from game.rules.classic.shooting.targeting import furthest_shot, shooter_barred
from game.rules.classic.shooting.view import in_view
from game.rules.classic.state import ClassicBattle, Fighter
from game.rules.classic.wounds import burning
from game.rules.classic.wounds.medipack import MEDI_PACK
from game.table.bases import gap


class EndMovement(Option):
    action, label, rule, icon, ends_phase = "end-phase", "End movement", "classic.turn", "done", True

    def __init__(self, battle: ClassicBattle) -> None:
        self._battle = battle

    def _faces_away(self, fighter: Fighter) -> bool:
        battle = self._battle
        if shooter_barred(fighter) or fighter.hidden or in_view(battle, fighter):
            return False
        longest = furthest_shot(battle, fighter)
        near = (e for e in battle.enemies(fighter) if e.steady and not e.hidden and gap(fighter.pos, e.pos) <= longest)
        return any(sees(battle, fighter, enemy) for enemy in near)

    def preview(self, order: Order) -> Preview:
        names = ", ".join(
            fighter.name for fighter in self._battle.present(self._battle.active) if self._faces_away(fighter)
        )
        return Preview(title=self.label, warning=f"{names} could shoot by turning to face the enemy." if names else "")

    def perform(self, order: Order) -> Steps[None]:
        yield Event("classic.turn", "", changes=(change(self._battle, phase="overwatch"),))


class MovementQuestion(PhaseQuestion):
    def __init__(self, battle: ClassicBattle) -> None:
        prompt = "Move your fighters." if battle.charges_closed else "Move your fighters. Any charges come first."
        super().__init__(battle, "movement", prompt, EndMovement(battle), MOVEMENT_OPTIONS)

    def can_act(self, unit: str) -> bool:
        fighter = self.battle.fighters.get(unit)
        if fighter and fighter.on_table and not fighter.aboard and fighter.status != "down":
            return not mover_barred(fighter)
        return super().can_act(unit)

    def usual_options(self, fighter: Fighter) -> list[Option]:
        battle = self.battle
        if fighter.status == "down":
            return [Crawl(battle, fighter)]
        move = Move(battle, fighter)
        options = [move, Charge(battle, fighter), Jump(battle, fighter), Hide(battle, fighter), Watch(battle, fighter)]
        options += [Turn(fighter), ChangeGrip(battle, fighter)]
        burning_friends = [friend for friend in battle.friends(fighter) if friend.burning]
        if burning_friends or fighter.has_gear(MEDI_PACK):
            options.append(Assist(move))
        return [*options, GiveStandingOrder(fighter)] if fighter.overwatch else options

    def preview(self, order: Order) -> Preview:
        shown = super().preview(order)
        if (
            shown.path
            and not isinstance(self.option(order.action, order.unit), Charge)
            and (names := self._could_charge(but=order.unit))
        ):
            return replace(shown, notes=(*shown.notes, f"This ends the chance for {names} to charge."))
        return shown

    def _could_charge(self, but: str) -> str:
        return ", ".join(fighter.name for fighter in self._chargers if fighter.id != but)

    @cached_property
    def _chargers(self) -> list[Fighter]:
        """Those who have a way into contact with something."""
        gang = [] if self.battle.charges_closed else self.battle.present(self.side)
        charges = ((fighter, self.open_options(Charge, fighter.id)) for fighter in gang)
        return [f for f, ways in charges if any(way.would_be_missed() for way in ways)]

    def reasons(self) -> Iterator[str]:
        """Why each unit cannot move."""
        for unit in self.units():
            name, why = self.battle.unit(unit).name, next((option.barred for option in self.options_for(unit)), "")
            yield str(why) if name in why else f"{name}: {why or 'no way to move.'}"


class _EndCharges(Option):
    action, label, rule, icon, ends_phase = "end-phase", "No more charges", "classic.charge", "done", True
    hint = "Those who have no choice, such as the broken, move next."


class _ChargesQuestion(MovementQuestion):
    """Asked only when compulsory moves are waiting, because they must come after the charges."""

    def __init__(self, battle: ClassicBattle) -> None:
        super().__init__(battle)
        self.topic, self.prompt = "charges", "Declare any charges before the compulsory moves."
        self.options = (_EndCharges(),)

    def can_act(self, unit: str) -> bool:
        return Question.can_act(self, unit)

    def make_options(self, unit: str) -> Sequence[Option]:
        offered = super().make_options(unit)
        return [each for each in offered if isinstance(each, (Charge, ChangeGrip)) or each.action == Charge.action]


def _must_move(battle: ClassicBattle, fighter: Fighter) -> bool:
    if fighter.status != "standing" or fighter.foes or fighter.move or HELPLESS.amend("", fighter):
        return False
    if COMPULSORY_MOVE.first(battle, fighter):
        return True
    return not fighter.aboard and (fighter.burning or (fighter.broken and not is_sheltered(battle, fighter)))


def charges_step(battle: ClassicBattle) -> Steps[None]:
    """One charge or one compulsory move, while any compulsory move is waiting."""
    fighter = next((fighter for fighter in battle.present(battle.active) if _must_move(battle, fighter)), None)
    if fighter is None:
        yield Event("classic.turn", "", changes=(change(battle, phase="movement"),))
        return
    question = _ChargesQuestion(battle)
    if question.actors and (yield from ask(question)).action != _EndCharges.action:
        return
    yield Event("classic.turn", "", changes=(change(battle, charges_closed=True), change(fighter, move="forced")))
    if compelled := COMPULSORY_MOVE.first(battle, fighter):
        yield from compelled()
    elif fighter.burning:
        route = yield from burning.stagger(battle, fighter)
        if route.legs:
            yield from travel(battle, fighter, route, burning.RULE, "staggers")
    else:
        yield from flee(battle, fighter)


def movement_step(battle: ClassicBattle) -> Steps[None]:
    question = MovementQuestion(battle)
    options = (option for unit in question.units() for option in question.options_for(unit))
    if any(map(question.can_act, question.units())) or any(not option.barred for option in options):
        yield from ask(question)
    else:
        changes = (change(battle, phase="overwatch"),)
        yield Event("classic.turn", "Nobody can move.", changes=changes, reasons=tuple(question.reasons()))
