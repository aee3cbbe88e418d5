"""The order of a classic campaign's steps."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial

from msgspec.structs import replace

from game.campaign.classic import founding, outlaws, rosters
from game.campaign.classic.battle import battles, bike_damage, captives, muster, scenario_table
from game.campaign.classic.fighters import advances, guns_for_hire, injuries
from game.campaign.classic.goods import rare_goods, trade
from game.campaign.classic.organiser.corrections import ClassicCorrections
from game.campaign.classic.organiser.result_form import ClassicResultForm
from game.campaign.classic.sheets import bike_sheet, company, fighter_sheet, item_badge, sheets
from game.campaign.classic.state import ClassicBike, ClassicCampaign, ClassicFighter, ClassicGang
from game.campaign.classic.territory import income, territories
from game.campaign.rule_set import RuleSet, Step, for_each
from game.campaign.sheets import Sheet, with_record
from game.campaign.state import Asset, Gang, Task
from game.core.views import Badge
from game.rules.classic.roster.gang import Roster
from game.scenarios.classic.house_rules import HOUSE_RULES
from game.scenarios.features.many_sides import arbitrators


class ClassicRules(RuleSet[ClassicCampaign, Roster]):
    id, title = "classic", "Underhive"
    state_type, gang_type = ClassicCampaign, ClassicGang
    most_gangs = 6
    house_rules: Mapping[str, str] = {
        outlaws.ACTIVE_WATCH: "Active Watch",
        guns_for_hire.RULE: "Guns for Hire",
        arbitrators.RULE: "Arbitrators",
        **{setting.rule: setting.label for setting in HOUSE_RULES},
    }
    stages = ("Injuries", "Captives", "Experience", "Territory", "Income", "Trading", "REP")
    steps: Mapping[str, Step[ClassicCampaign]] = {
        "found": founding.found,
        "starting-territory": territories.roll_starting_territory,
        "regroup": founding.regroup,
        "roll-call": founding.roll_call,
        "muster": muster.muster,
        "sick-call": muster.sick_call,
        "scenario": scenario_table.roll_scenario,
        "come-home": battles.come_home,
        "rescue": captives.rescue_ends,
        "goes-out": injuries.goes_out,
        "injury": injuries.serious_injury,
        "bike": bike_damage.after_battle,
        "loot": captives.share_loot,
        "captive": captives.settle_captive,
        "experience": advances.earn,
        "advance": advances.advance,
        "territory": territories.capture,
        "explore": territories.explore,
        "income": income.collect,
        "outlaw-table": outlaws.outlaw_table,
        "rare-goods": rare_goods.seek,
        "trade": trade.trade,
    }
    roster = staticmethod(rosters.whole_roster)
    lineup = staticmethod(battles.lineup)
    result = staticmethod(battles.result)
    item = staticmethod(item_badge)
    sheets = staticmethod(sheets)
    before_real_table = "muster"
    result_form, corrections = ClassicResultForm, ClassicCorrections

    def before_battle(self, gangs: Sequence[str]) -> Sequence[Task]:
        return [*for_each(gangs, "muster"), *for_each(gangs, "sick-call"), Task("scenario")]

    def after_battle(self, campaign: ClassicCampaign, stage: str) -> Sequence[Task]:
        result = campaign.outcome
        each_gang = partial(for_each, result.placings)
        if stage == "Injuries":
            hurt = (Task("injury", fate.gang, fate.member) for fate in result.fates if fate.status)
            bikes = (Task("bike", campaign.vehicles[f.vehicle].gang, f.vehicle) for f in result.vehicles if f.state)
            return [*map(Task, ("count", "come-home", "rescue", "goes-out")), *hurt, *bikes, *each_gang("regroup")]
        return {
            "Captives": [Task("loot"), Task("captives")],
            "Experience": each_gang("experience"),
            "Territory": [Task("territory"), *each_gang("explore")],
            "Income": [*each_gang("income", "regroup"), *each_gang("outlaw-table")],
            "Trading": each_gang("rare-goods", "trade", "regroup"),
            "REP": [Task("rep"), Task("awards"), *each_gang("roll-call")],
        }[stage]

    def sheet(self, campaign: ClassicCampaign, asset: Asset) -> Sheet:
        if isinstance(asset, ClassicBike):
            plain = bike_sheet(asset.spec, asset.name, int(asset.id[1:]))
            states = tuple(_bike_states(campaign, asset))
            return with_record(campaign, asset, replace(plain, states=states), bike_damage.CAPTURED)
        assert isinstance(asset, ClassicFighter)
        gang = campaign.gangs[asset.gang].founders if asset.gang else Roster("", asset.house, ())
        plain = fighter_sheet(asset.recruit, gang, int(asset.id[1:]), asset.house)
        titles = (plain.title,) if asset.recruit.calling.fee else (plain.title, advances.title(asset))
        title = " · ".join(dict.fromkeys(titles))
        states = (*plain.states, *_fighter_states(campaign, asset))
        return with_record(campaign, asset, replace(plain, title=title, states=states), injuries.CAPTIVE)

    def states(self, gang: Gang) -> Iterator[Badge]:
        assert isinstance(gang, ClassicGang)
        if gang.outlaw:
            lot = "One territory, at half income, and everyone must be fed. The outlaw post sells a pardon."
            yield Badge("Outlaws", lot, outlaws.RULE, "warning", "bad")
        if gang.suspected:
            yield Badge("Under suspicion", "Half income, and watched.", outlaws.SQUATS, "eye", "warning")
        if gang.deputised:
            yield Badge("Deputised", "The next report is ignored.", outlaws.RULE, "check", "good")
        if gang.map_bonus:
            yield Badge("Ratskin map", f"Moves scenario rolls by {gang.map_bonus}.", scenario_table.RULE, "place")
        if gang.misled:
            yield Badge("False map", "The next enemy picks the scenario.", scenario_table.RULE, "place", "bad")
        for drug in map(item_badge, gang.suppliers):
            yield Badge(f"Supplier of {drug.label}", "Tried at each visit to the trading post.", drug.rule, "loot")
        if gang.repairer_manned:
            yield Badge("Auto-repairer minded", "It works in the next battle.", territories.RULE, "repair", "good")
        if gang.miners:
            yield Badge("Miners", f"{gang.miners} captives at work.", territories.RULE, "hold")

    def territories(self, gang: Gang) -> Sequence[Badge]:
        waiting = (
            replace(badge, detail=f"Waits for a pardon. {badge.detail}", rule=outlaws.RULE, icon="hold", tone="warning")
            for badge in map(territories.badge, gang.waiting or ())
        )
        return [*map(territories.badge, gang.territories), *waiting]


def _fighter_states(campaign: ClassicCampaign, member: ClassicFighter) -> Iterator[Badge]:
    ties = (campaign.members.get(member.partner), campaign.vehicles.get(member.rides_with), campaign.bike_of(member))
    yield from company(*(each.name if each else "" for each in ties))
    if member.junior and not member.end and member not in campaign.enrolled(member.gang):
        yield Badge("Waiting", "At most half of a gang may be juniors.", "classic.gang", "reserve", "warning")


def _bike_states(campaign: ClassicCampaign, bike: ClassicBike) -> Iterator[Badge]:
    rider = campaign.members.get(bike.rider)
    yield Badge(f"Ridden by {rider.name}" if rider else "In the stash", icon="bike")
    if owner := campaign.gangs.get(bike.taken_from):
        yield Badge("Stolen", f"From {owner.name}.", bike_damage.CAPTURED, "hijack", "warning")
    if bike.stalled:
        yield Badge("Misses this battle", "It will not start.", bike_damage.RULE, "stop", "warning")
