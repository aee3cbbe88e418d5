"""What comes to a gang after a battle without anyone working for it."""

from game.campaign.books import quietly
from game.campaign.classic.fighters import hired_guns
from game.campaign.classic.fighters.advances import rating_gap
from game.campaign.classic.fighters.recruiting import joins, no_place_for
from game.campaign.classic.state import ClassicCampaign, ClassicGang
from game.campaign.classic.tables import underhive
from game.campaign.classic.territory import territories
from game.campaign.classic.territory.territory_income import RULE, earns, performers
from game.campaign.dice import roll_for, throw
from game.campaign.names import unused_name
from game.campaign.offers import Answer, agree
from game.campaign.personnel import full, welcomes
from game.campaign.state import Territory, leaves
from game.core.events import Event, change
from game.core.steps import Steps
from game.rules.classic.roster.gang_list import SQUAT, gang_list

HOARD, CLUB, RATSKINS = "archeotech-hoard", "exotic-entertainment", "ratskin-contact"
_FOR_A_COUNTER = _FOR_A_DANCER = 5
_FOR_EYES, _FOR_A_CORPSE = "D6x10", "D6x5"
_JUVE_ON = 6


def collect(campaign: ClassicCampaign, gang: ClassicGang, worked: list[Territory]) -> Steps[None]:
    result = campaign.outcome
    unworked_club = gang.holds(CLUB) and not any(each.kind == CLUB for each in worked)
    if unworked_club and (dancers := performers(campaign, gang.id)):
        text = "With no Rider there, the performers earn little."
        yield earns(gang, _FOR_A_DANCER * dancers, Event(territories.rule_of(CLUB), text))
    if gang.holds("guilder-contact") and (counters := result.loot.get(gang.id, 0)):
        text = "The Guilder Contact pays well for the loot."
        yield earns(gang, _FOR_A_COUNTER * counters, Event(territories.RULE, text))
    dead = sum(loss.gang == gang.id and loss.killed for loss in campaign.losses)
    for _ in range(dead if gang.holds("friendly-doc") else 0):
        yield from _sells(gang, _FOR_A_CORPSE, territories.RULE, "Friendly Doc", "The doc pays for one of the dead.")
    for _ in range(result.spider_eyes.get(gang.id, 0)):
        yield from _sells(gang, _FOR_EYES, territories.BRIDGE_RULE, "Spider eyes", "A spider's eyes are sold.")
    gap = rating_gap(campaign, gang.id)
    if result.winner == gang.id and (bonus := underhive().underdog_bonus(gap).credits):
        yield earns(gang, bonus, Event(RULE, f"Giant killers: they beat a gang rated {gap} higher."))


def _sells(gang: ClassicGang, price: str, rule: str, label: str, text: str) -> Steps[None]:
    rolled = yield from throw(price)
    yield earns(gang, rolled.total, rolled.event(rule, label, text))


def recruits(campaign: ClassicCampaign, gang: ClassicGang, worked: list[Territory]) -> Steps[None]:
    rule, roles = territories.RULE, gang_list().roles_of(gang.house)
    juve = next((key for key, role in roles.items() if role.becomes), "")
    comes, none = (f"{who} from the Settlement asks to join." for who in ("A youngster", "Nobody"))
    for _ in range(gang.holds("settlement") if juve and gang.house != SQUAT else 0):
        if (yield from roll_for(_JUVE_ON, rule, "Settlement", comes, none, actor=gang.id)):
            name = unused_name(campaign)
            if (yield from welcomes(gang, name, rule, no_place_for(campaign, gang, juve))):
                yield from joins(campaign, gang, juve, name, price=0, rule=rule)
    yield from _ratskin_pact(campaign, gang, worked)


def _ratskin_pact(campaign: ClassicCampaign, gang: ClassicGang, worked: list[Territory]) -> Steps[None]:
    rule = territories.rule_of(RATSKINS)
    kept = gang.holds(RATSKINS) and gang.holds(HOARD) and not any(each.kind == HOARD for each in worked)
    if scout := next((member for member in campaign.members_of(gang.id) if member.sworn), None):
        if not kept:
            yield Event(
                rule, f"The pact with the Ratskins is broken, and {scout.name} leaves.", changes=(leaves(scout),)
            )
    elif kept and not gang.scout_sent and not full(campaign, gang.id):
        prompt = "The Ratskins offer a scout for nothing, while the Archeotech Hoard is left alone."
        yes = Answer(
            "Swear to it", "A Ratskin scout joins, with no fee. Work the hoard, and the scout leaves for good."
        )
        no = Answer("Decline", "No scout, and the hoard may be worked.")
        if (yield from agree(gang.id, "pact", prompt, rule, yes, no)):
            yield Event(
                rule, f"{gang.name} swear to leave the hoard alone.", gang.id, changes=(change(gang, scout_sent=True),)
            )
            yield quietly(change((yield from hired_guns.arrives(campaign, gang, hired_guns.SCOUT)), sworn=True))
