"""A campaign's questions. Every answer is a plain choice."""

import unicodedata
from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from game.campaign.dice import Row
from game.core.orders import Order
from game.core.questions import Option, Question, ask
from game.core.steps import Steps
from game.rules.common.roster_limits import LONGEST_FIGHTER_NAME

DONE, CANCEL = "done", "cancel"


class Outcome(NamedTuple):
    """A line of the table that an answer rolls on."""

    roll: str
    name: str
    effect: str
    rule: str
    void: bool = False  # it would be rolled again

    @classmethod
    def of(cls, row: Row, effect: str, rule: str) -> "Outcome":
        return cls("-".join(map(str, dict.fromkeys(row.rolls))), row.name, effect, rule)


class Answer(NamedTuple):
    """A yes or a no, with what it means."""

    label: str
    hint: str
    outcomes: tuple[Outcome, ...] = ()


@dataclass(eq=False)
class Offer(Option):
    action: str
    label: str
    rule: str
    hint: str = ""  # what comes of it. A ware, or an offer `about` somebody, is described without one
    why_not: str = ""
    does: Callable[[], Steps[None]] | None = None
    group: str = ""  # the heading that it is listed under
    unit: str = ""  # the fighter or vehicle that it is for
    icon: str = ""
    weapon: str = ""
    price: int | None = None  # credits that it costs; below zero, that it brings in
    ticked: bool | None = None  # of one that is switched on and off
    about: str = ""  # the gang, fighter or vehicle that it names, for a picture
    ends_phase: bool = False
    usual: bool = False
    deliberate: bool = False  # to be confirmed, as it gives something up for good
    outcomes: tuple[Outcome, ...] = ()

    def why_barred(self) -> str:
        return self.why_not

    def perform(self, order: Order) -> Steps[None]:
        if self.does:
            yield from self.does()


@dataclass(eq=False)
class NameOffer(Offer):
    """Takes a name that the player types, as the order's `target`. Left out, it is `suggestion`."""

    suggestion: str = ""
    taken: Collection[str] = ()
    names: Callable[[str], Steps[None]] | None = None

    def _name(self, order: Order) -> str:
        return unicodedata.normalize("NFC", " ".join(order.target.split())) or self.suggestion

    def refusal(self, order: Order) -> str:
        name = self._name(order)
        if len(name) > LONGEST_FIGHTER_NAME or not name.isprintable():
            return f"A name is at most {LONGEST_FIGHTER_NAME} ordinary characters."
        return f"Somebody is already called {name}." if name != self.suggestion and name in self.taken else ""

    def perform(self, order: Order) -> Steps[None]:
        assert self.names
        yield from self.names(self._name(order))


def done(label: str, rule: str, why_not: str = "") -> Offer:
    return Offer(DONE, label, rule, why_not=why_not, icon="done", ends_phase=True)


def choose(
    gang: str, topic: str, prompt: str, offers: Sequence[Offer], *, default: str = "", subject: str = ""
) -> Steps[str]:
    """The action of the offer that is taken. The default is the first that is open.

    A lone one is not asked, unless it gives something up for good: then the player sees why there is no other.
    """
    possible = [offer for offer in offers if not offer.barred]
    if len(possible) == 1 and not (possible[0].ends_phase or possible[0].deliberate):
        yield from possible[0].perform(possible[0].order())
        return possible[0].action
    preselected = next((offer for offer in possible if offer.action == default), possible[0])
    order = yield from ask(Question(gang, topic, prompt, offers, subject=subject, default=preselected.order()))
    return order.action


def agree(
    gang: str, topic: str, prompt: str, rule: str, yes: Answer, no: Answer, *, wise: bool = True, subject: str = ""
) -> Steps[bool]:
    offers = [
        Offer(action, answer.label, rule, answer.hint, icon=icon, outcomes=answer.outcomes)
        for action, icon, answer in (("yes", "check", yes), ("no", "close", no))
    ]
    return (yield from choose(gang, topic, prompt, offers, default="yes" if wise else "no", subject=subject)) == "yes"


class Market(Question):
    """Offers to the gang as a whole, and others to each of its fighters and vehicles."""

    def __init__(
        self,
        gang: str,
        topic: str,
        prompt: str,
        offers: Sequence[Offer],
        customers: Sequence[str],
        offers_to: Callable[[str], Iterable[Offer]],
    ) -> None:
        super().__init__(gang, topic, prompt, offers, default=Order(DONE))
        self._customers, self._offers_to = customers, offers_to

    def units(self) -> Sequence[str]:
        return self._customers

    def make_options(self, unit: str) -> Sequence[Option]:
        offers = list(self._offers_to(unit))
        for offer in offers:
            offer.unit = unit
        return offers
