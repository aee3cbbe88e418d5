"""Getting territories, and taking them from others."""

from game.campaign.books import amended, gives_up, new_id, next_up
from game.campaign.classic.battle.scenario_table import BIKER_RAID, FREE_FOR_ALL, GANG_FIGHT, TOLL_BRIDGE
from game.campaign.classic.fighters.hired_guns import RULE as HIRED_GUN
from game.campaign.classic.fighters.hired_guns import SCOUT, employs
from game.campaign.classic.state import ClassicCampaign, ClassicGang
from game.campaign.classic.tables import ANY_TERRITORY, underhive
from game.campaign.dice import Amount, TerritoryRow, at_random, roll_for, roll_on, throw
from game.campaign.offers import Answer, Offer, Outcome, agree, choose
from game.campaign.state import Task, Territory
from game.core.events import Event, change
from game.core.steps import Steps
from game.core.views import Badge
from game.rules.classic.roster.armoury import armoury
from game.rules.classic.vehicles.bikes.spec import BIKER

RULE, BIKER_RULE, CAPTURE = "campaign.territory", "bike.territory", "campaign.territory-capture"
BRIDGE_RULE = "bridge.territory"
_OUT_FOR_EACH_LOST = 3
_DRUGS = ("spur", "spur", "spur", "kalma", "kalma", "slaught")
_SCOUT_FINDS_ON = 6


def rule_of(kind: str) -> str:
    if underhive().is_biker_territory(kind):
        return f"{BIKER_RULE}.{kind}"
    return BRIDGE_RULE if kind == TOLL_BRIDGE else RULE


def badge(territory: Territory) -> Badge:
    row = underhive().territory(territory.kind)
    drug = f"Supplies {armoury().items[territory.drug].name}" if territory.drug else ""
    detail = "To be plundered" if territory.plunder else drug or row.effect
    return Badge(row.name, ". ".join(filter(None, (f"{row.income} credits", detail))), rule_of(row.id), "place")


def yield_of(territory: Territory) -> float:
    return Amount.of(underhive().territory(territory.kind).income).mean


def richest_first(gang: ClassicGang) -> list[Territory]:
    """Those that it holds, and is not about to plunder."""
    return sorted((each for each in gang.territories if not each.plunder), key=yield_of, reverse=True)


def roll_starting_territory(campaign: ClassicCampaign, task: Task) -> Steps[None]:
    """One more, until the gang has its five. Bikers roll at least one on their own chart."""
    gang, wanted = campaign.gangs[task.gang], underhive().starting_territories
    if len(gang.territories) >= wanted:
        return
    own = sum(underhive().is_biker_territory(territory.kind) for territory in gang.territories)
    prompt = f"Which chart for territory {len(gang.territories) + 1}? Each biker territory is -1 on the outlaw table."
    bikers = gang.house == BIKER
    if bikers and own:
        yes = Answer("The biker chart", "", _chart(underhive().biker_territories))
        no = Answer("The standard chart", "", _chart(underhive().territories))
        bikers = yield from agree(gang.id, "chart", prompt, BIKER_RULE, yes, no, wise=own < 2)
    yield from roll_territory(campaign, gang, bikers=bikers)
    yield next_up(campaign, task)


def _chart(rows: tuple[TerritoryRow, ...]) -> tuple[Outcome, ...]:
    def outcome(row: TerritoryRow) -> Outcome:
        gives = "any territory" if row.id == ANY_TERRITORY else badge(Territory("", row.id)).detail
        return Outcome.of(row, gives, rule_of(row.id))

    return tuple(map(outcome, rows))


def roll_territory(campaign: ClassicCampaign, gang: ClassicGang, *, bikers: bool = False) -> Steps[None]:
    rolled, row = yield from roll_on(underhive().biker_territories if bikers else underhive().territories, "D66")
    event = rolled.event(
        BIKER_RULE if bikers else RULE, "Territory", f"{gang.name}: {row.name}.", actor=gang.id, flash=row.name
    )
    if row.id == ANY_TERRITORY:
        yield event
        rows = [each for each in underhive().territories if each is not row]
        offers = [Offer(each.id, each.name, RULE, badge(Territory("", each.id)).detail, icon="place") for each in rows]
        kind = yield from choose(gang.id, "green-hivers", "Choose any territory.", offers, default="archeotech-hoard")
        row = underhive().territory(kind)
        event = Event(RULE, f"{gang.name} choose: {row.name}.", gang.id)
    yield from gains(campaign, gang, Territory((yield from new_id(campaign, "t")), row.id), event)


def gains(campaign: ClassicCampaign, gang: ClassicGang, territory: Territory, event: Event) -> Steps[None]:
    """Others can only plunder a biker territory. Outlaws hold one: they plunder the new, or leave the old."""
    event.changes += (change(gang, territories=(*gang.territories, territory)),)
    yield event
    name, held = badge(territory).label, [each for each in gang.territories if not each.plunder]
    if underhive().is_biker_territory(territory.kind) and gang.house != BIKER:
        yield _plunders(
            gang, territory, BIKER_RULE, f"Its people will not work for {gang.name}, who can only plunder it."
        )
    elif gang.outlaw and len(held) > 1:
        rule, prompt = "campaign.outlaw", f"Outlaws hold one territory. Plunder the {name} for double, or move there?"
        poorer = yield_of(territory) <= yield_of(held[0])
        new, old = badge(territory), badge(held[0])
        yes = Answer("Plunder it", f"It pays double, once, and is gone. You stay at the {old.label}: {old.detail}.")
        no = Answer("Move there", f"{new.detail}. The {old.label} waits for a pardon.")
        if (yield from agree(gang.id, "plunder", prompt, rule, yes, no, wise=poorer)):
            yield _plunders(gang, territory, rule, f"{gang.name} will plunder the {name}.")
        else:
            text = f"{gang.name} move to the {name}. The {badge(held[0]).label} waits for their pardon."
            waits = () if gang.waiting is None else (change(gang, waiting=(*gang.waiting, held[0])),)
            yield Event(rule, text, gang.id, changes=(gives_up(gang, held[0]), *waits))
    if territory.kind == "drug-contact" and territory in gang.territories:
        rolled = yield from throw("D6")
        drug = _DRUGS[rolled.total - 1]
        changes = (amended(gang, territory, drug=drug),)
        yield rolled.event(
            rule_of(territory.kind), "Drug", f"The contact deals in {armoury().items[drug].name}.", changes=changes
        )


def _plunders(gang: ClassicGang, territory: Territory, rule: str, text: str) -> Event:
    return Event(rule, text, gang.id, changes=(amended(gang, territory, plunder=True),))


def capture(campaign: ClassicCampaign, task: Task) -> Steps[None]:
    """The winner takes one from each gang that it mauled. Nobody loses his last."""
    result = campaign.outcome
    if not result.winner:
        return
    winner, out = campaign.gangs[result.winner], [fate for fate in result.fates if fate.status == "out"]
    if campaign.battle.scenario == TOLL_BRIDGE:
        yield from _claim_bridge(campaign, winner)
        return
    if campaign.battle.scenario not in (GANG_FIGHT, BIKER_RAID, FREE_FOR_ALL):
        return
    lost = sum(fate.gang == winner.id for fate in out)
    needed = _OUT_FOR_EACH_LOST * max(1, lost)
    for loser in (campaign.gangs[gang] for gang in result.placings[1:]):
        alone = len(result.placings) == 2
        felled = sum(fate.gang == loser.id and (alone or fate.felled_by_gang == winner.id) for fate in out)
        tally = f"{winner.name} put {felled} of {loser.name} out of action in the battle itself"
        if needed > sum(fate.gang == loser.id for fate in result.fates):
            tally += ", but lost too many of their own to take a territory" if lost else ", too few to take a territory"
        else:
            tally += f", and taking a territory calls for {needed}"
        if felled < needed or len(loser.territories) < 2:
            yield Event(
                CAPTURE, f"{tally}{'' if felled < needed else ', but a gang keeps its last territory'}.", winner.id
            )
        else:
            taken = yield from at_random(list(loser.territories))
            text = f"{tally}. They take the {badge(taken).label}."
            yield from gains(
                campaign, winner, taken, Event(CAPTURE, text, winner.id, changes=(gives_up(loser, taken),), tone="good")
            )


def _claim_bridge(campaign: ClassicCampaign, winner: ClassicGang) -> Steps[None]:
    """It is the loser's bridge that is taken, if the loser holds one."""
    has_one = winner.holds(TOLL_BRIDGE) or any(each.kind == TOLL_BRIDGE for each in winner.waiting or ())
    if not campaign.outcome.bridge_claimed or has_one:
        yield Event(BRIDGE_RULE, "The toll bridge does not change hands.")
        return
    loser = campaign.gangs[campaign.outcome.placings[1]]
    lost = tuple(gives_up(loser, each) for each in loser.territories if each.kind == TOLL_BRIDGE)[:1]
    text = f"{winner.name} take the toll bridge{f' from {loser.name}' * bool(lost)}."
    bridge = Territory((yield from new_id(campaign, "t")), TOLL_BRIDGE)
    yield from gains(campaign, winner, bridge, Event(BRIDGE_RULE, text, winner.id, changes=lost, tone="good"))


def explore(campaign: ClassicCampaign, task: Task) -> Steps[None]:
    if employs(campaign, task.gang, SCOUT):
        found, not_found = (f"The Ratskin scout explores, and finds {what}." for what in ("new ground", "nothing"))
        if (yield from roll_for(_SCOUT_FINDS_ON, HIRED_GUN, "Explore", found, not_found, actor=task.gang)):
            yield from roll_territory(campaign, campaign.gangs[task.gang])
