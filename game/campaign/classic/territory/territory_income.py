"""What each territory yields to the ganger who works it."""

import math
from collections.abc import Callable
from typing import NamedTuple

import icepool

from game.campaign.books import becomes, gives_up, noted, paid
from game.campaign.classic.fighters.injuries import hurt
from game.campaign.classic.fighters.recruiting import joins, no_place_for, unattached
from game.campaign.classic.goods import rare_goods
from game.campaign.classic.state import ClassicCampaign, ClassicFighter, ClassicGang
from game.campaign.classic.tables import underhive
from game.campaign.classic.territory.territories import rule_of
from game.campaign.dice import Amount, Throw, roll_for, throw
from game.campaign.names import unused_name
from game.campaign.offers import Answer, Offer, agree, choose
from game.campaign.state import Territory
from game.core.events import Event, Modifier, change
from game.core.steps import Steps
from game.rules.classic.roster.gang_list import gang_list

RULE = "campaign.income"
SPORE_SICKNESS = "spore-sickness"
_SPARKS_FLY_ON = 6
_OUTLAW_TRADER_ON = 5
_AS_OUTLAWS, _UNDER_SUSPICION = ("outlaws take half", "campaign.outlaw"), ("half, under suspicion", "house.squats")


def earns(gang: ClassicGang, credits: int, event: Event) -> Event:
    """Income, which is not yet profit."""
    event.changes += (change(gang, income=gang.income + credits),)
    event.actor, event.flash = gang.id, f"{credits:+} income"
    return event


def performers(campaign: ClassicCampaign, gang: str) -> int:
    return sum(member.recruit.calling.partnered for member in campaign.fit(gang))


class Shift(NamedTuple):
    campaign: ClassicCampaign
    gang: ClassicGang
    territory: Territory
    worker: ClassicFighter

    @property
    def rule(self) -> str:
        return rule_of(self.territory.kind)

    @property
    def name(self) -> str:
        return underhive().territory(self.territory.kind).name

    def roll(self, amount: str = "") -> Steps[Throw]:
        """A Fixer may roll again."""
        amount = amount or underhive().territory(self.territory.kind).income
        rolled = yield from throw(amount)
        if rolled.faces and self.worker.has("fixer"):
            rule, poor = "classic.skill.fixer", sum(rolled.faces) < 3.5 * len(rolled.faces)
            yield rolled.event(
                rule, self.name, f"{self.worker.name} is a Fixer, and rolls {rolled.total} at the {self.name}."
            )
            prompt = f"Roll the {self.name}'s {rolled.total} again?"
            yes = Answer(
                "Roll again", f"{amount}, which is {Amount.of(amount).mean:.0f} on average. The new roll stands."
            )
            no = Answer("Keep it", f"The {rolled.total} stands.")
            if (yield from agree(self.gang.id, "re-roll", prompt, rule, yes, no, wise=poor)):
                return (yield from throw(amount))
        return rolled

    def takes(self, rolled: Throw, credits: int | None = None, *bonuses: Modifier) -> Event:
        credits = (rolled.total if credits is None else credits) + sum(bonus.value for bonus in bonuses)
        terms = [bonus for bonus in bonuses if bonus.value]
        if credits > 0 and (self.gang.outlaw or self.gang.suspected):
            why, rule = _AS_OUTLAWS if self.gang.outlaw else _UNDER_SUSPICION
            terms.append(Modifier(credits // 2 - credits, why, rule))
            credits //= 2
        text = f"{self.worker.name} works the {self.name}: {credits}."
        return earns(
            self.gang, credits, rolled.event(self.rule, self.name, text, target=self.worker.id, modifiers=tuple(terms))
        )

    def more_dice(self, prompt: str, most: int, hint: Callable[[int], str], wise: int = 0) -> Steps[int]:
        labels = {n: f"{n} more {'die' if n == 1 else 'dice'}" if n else "Play safe" for n in range(most + 1)}
        hints = {n: f"{Amount.of(f'{n}D6x10').mean:.0f} credits more on average, at {hint(n)}." for n in labels if n}
        usual = "Only the usual income, at no risk."
        offers = [Offer(str(n), label, self.rule, hints.get(n, usual), icon="dice") for n, label in labels.items()]
        return int((yield from choose(self.gang.id, self.territory.kind, prompt, offers, default=str(wise))))

    def lost(self, text: str) -> Event:
        return Event(self.rule, text, self.gang.id, changes=(gives_up(self.gang, self.territory),), tone="bad")

    def afflicts(self, injury: str, text: str) -> Event:
        changes = (hurt(self.worker, injury),) * (injury not in self.worker.recruit.injuries)
        return noted(self.campaign, self.worker, Event(self.rule, text, changes=changes, tone="bad"))


def work(campaign: ClassicCampaign, gang: ClassicGang, territory: Territory, worker: ClassicFighter) -> Steps[None]:
    yield from _SPECIAL.get(territory.kind, _plain)(Shift(campaign, gang, territory, worker))


def _plain(shift: Shift) -> Steps[None]:
    yield shift.takes((yield from shift.roll()))


def _risk_of_a_double(dice: int) -> str:
    return f"{1 - math.perm(6, dice) / 6**dice:.0%} risk"


def _chem_pit(shift: Shift) -> Steps[None]:
    rolled = yield from shift.roll()
    yield shift.takes(rolled, 0 if rolled.faces == (6, 6) else None)
    if rolled.faces == (6, 6):
        yield shift.afflicts("horrible-scars", f"{shift.worker.name} falls in, and now causes fear.")


def _mine_workings(shift: Shift) -> Steps[None]:
    yield shift.takes((yield from shift.roll()), None, Modifier(10 * shift.gang.miners, "captives at work", shift.rule))


def _gambling_den(shift: Shift) -> Steps[None]:
    rolled = yield from shift.roll()
    yield shift.takes(rolled, -rolled.total if rolled.doubled else None)


def _spore_cave(shift: Shift) -> Steps[None]:
    rolled = yield from shift.roll()
    yield shift.takes(rolled)
    if rolled.faces == (1, 1):
        yield shift.afflicts(SPORE_SICKNESS, f"{shift.worker.name} catches spore sickness.")


def _archeotech_hoard(shift: Shift) -> Steps[None]:
    prompt = "Dig deeper in the Archeotech Hoard? Any double then leaves only Old Ruins."
    extra = yield from shift.more_dice(prompt, 4, lambda n: _risk_of_a_double(2 + n))
    rolled = yield from shift.roll(f"{2 + extra}D6x10")
    yield shift.takes(rolled)
    if extra and rolled.doubled:
        ruined = becomes(shift.gang, shift.territory, "old-ruins")
        yield Event(shift.rule, "The hoard is stripped bare.", changes=(ruined,), tone="bad")


def _dirty_guilder_contact(shift: Shift) -> Steps[None]:
    extra = yield from shift.more_dice(
        "Press the guilder for more? Any double loses the contact.", 3, lambda n: _risk_of_a_double(1 + n)
    )
    rolled = yield from shift.roll(f"{1 + extra}D6x10")
    yield shift.takes(rolled)
    if rolled.doubled:
        yield shift.lost("The guilder is found out, and the contact is lost.")


def _exotic_entertainment(shift: Shift) -> Steps[None]:
    bonus = Modifier(10 * performers(shift.campaign, shift.gang.id), "performers", shift.rule)
    yield shift.takes((yield from shift.roll()), None, bonus)


def _house_of_ill_repute(shift: Shift) -> Steps[None]:
    campaign, gang, _, worker = shift
    yield from _plain(shift)
    sparks, none = f"{worker.name} meets someone.", f"{worker.name} meets nobody special."
    single = worker in unattached(campaign, gang.id)
    if not (single and (yield from roll_for(_SPARKS_FLY_ON, shift.rule, "Romance", sparks, none, target=worker.id))):
        return
    if why_not := no_place_for(campaign, gang, "mamma"):
        yield Event(shift.rule, why_not)
        return
    labels = {"mamma": "A Mamma", "boy-toy": "A Boy Toy", "nobody": "Nobody"}
    hints = {key: f"Joins for nothing. {gang_list().role(key).profile.summary}" for key in ("mamma", "boy-toy")}
    offers = [
        Offer(key, label, shift.rule, hints.get(key, "The gang stays as it is.")) for key, label in labels.items()
    ]
    if (role := (yield from choose(gang.id, "romance", f"Who joins {worker.name}?", offers))) != "nobody":
        yield from joins(campaign, gang, role, unused_name(campaign), price=0, rule=shift.rule, partner=worker.id)


def _numbers_game(shift: Shift) -> Steps[None]:
    fair = yield from shift.roll()
    yield shift.takes(fair)
    limit = sum(fair.faces)

    def risk(dice: int) -> str:
        return f"{float((dice @ icepool.d6).probability('>', limit)):.0%} risk"

    prompt = f"Rig the numbers? If the new dice come to more than {limit}, the game is lost."
    if extra := (yield from shift.more_dice(prompt, 4, risk, wise=limit // 6)):
        rigged = yield from throw(f"{extra}D6x10")
        yield shift.takes(rigged)
        if sum(rigged.faces) > limit:
            yield shift.lost("The players see that it is rigged, and the Numbers Game is lost.")


def _toll_bridge(shift: Shift) -> Steps[None]:
    gang, rolled = shift.gang, (yield from shift.roll())
    yield shift.takes(rolled, 0 if rolled.faces in ((1, 1), (6, 6)) else None)
    if rolled.faces == (1, 1):
        chart = yield from throw("D6")
        outlaw = chart.total >= _OUTLAW_TRADER_ON
        yield chart.event(shift.rule, "Trader", f"A passing {'outlaw ' * outlaw}trader offers something rare instead.")
        yield from rare_goods.find(shift.campaign, gang, outlaw=outlaw)
    elif rolled.faces == (6, 6):
        quote = yield from throw("2D6x10")
        yield quote.event(
            shift.rule, "Repair", f"The bridge has broken down. The repair would cost {quote.total}.", tone="bad"
        )
        if quote.total > gang.credits:
            yield shift.lost(f"With only {gang.credits} credits, {gang.name} cannot pay, and lose the toll bridge.")
            return
        offers = (
            Offer("repair", "Repair it", shift.rule, "The gang keeps the bridge, and its tolls.", price=quote.total),
            Offer("abandon", "Abandon the bridge", shift.rule, "The territory is lost.", deliberate=True),
        )
        if (yield from choose(gang.id, "bridge-repair", "The toll bridge is stuck open.", offers)) == "repair":
            yield paid(gang, -quote.total, Event(shift.rule, f"{gang.name} have the bridge repaired."))
        else:
            yield shift.lost(f"{gang.name} abandon the toll bridge.")


_SPECIAL: dict[str, Callable[[Shift], Steps[None]]] = {
    "chem-pit": _chem_pit,
    "mine-workings": _mine_workings,
    "gambling-den": _gambling_den,
    "spore-cave": _spore_cave,
    "archeotech-hoard": _archeotech_hoard,
    "dirty-guilder-contact": _dirty_guilder_contact,
    "exotic-entertainment": _exotic_entertainment,
    "house-of-ill-repute": _house_of_ill_repute,
    "numbers-game": _numbers_game,
    "toll-bridge": _toll_bridge,
}
