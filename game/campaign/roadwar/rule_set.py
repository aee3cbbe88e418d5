"""The order of a Road War campaign's steps."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial

from msgspec.structs import replace

from game.campaign.roadwar import advances, battles, crews, founding, income, injuries, spoils, trade
from game.campaign.roadwar.organiser.corrections import RoadCorrections
from game.campaign.roadwar.organiser.result_form import RoadResultForm
from game.campaign.roadwar.sheets import aboard, fighter_sheet, idle_weapons, item_badge, rig_sheet, sheets
from game.campaign.roadwar.state import RoadCampaign, RoadFighter, RoadGang, RoadVehicle, wastes
from game.campaign.rule_set import RuleSet, Step, for_each
from game.campaign.sheets import Sheet, with_record
from game.campaign.state import Asset, Gang, Task
from game.core.views import Badge
from game.rules.roadwar.roster.gang import Roster, hands_full


class RoadRules(RuleSet[RoadCampaign, Roster]):
    id, title = "roadwar", "Road War"
    state_type, gang_type = RoadCampaign, RoadGang
    most_gangs = 2
    stages = ("Injuries", "Spoils", "Experience", "Income", "Trading", "REP")
    steps: Mapping[str, Step[RoadCampaign]] = {
        "found": founding.found,
        "succession": founding.succession,
        "roll-call": founding.roll_call,
        "sick-call": battles.sick_call,
        "scenario": battles.roll_scenario,
        "stand-down": battles.stand_down,
        "injury": injuries.lasting_injury,
        "doctor": injuries.doctor,
        "vehicles": spoils.vehicles_return,
        "capture": spoils.take_captives,
        "captive": spoils.settle_captive,
        "territory": income.claim_territory,
        "experience": advances.earn,
        "advances": advances.spend,
        "income": income.collect,
        "rare-goods": trade.seek_rare_goods,
        "trade": trade.trade,
    }
    roster = staticmethod(crews.whole_roster)
    lineup = staticmethod(battles.lineup)
    result = staticmethod(battles.result)
    item = staticmethod(item_badge)
    sheets = staticmethod(sheets)
    before_real_table = "sick-call"
    result_form, corrections = RoadResultForm, RoadCorrections

    def before_battle(self, gangs: Sequence[str]) -> Sequence[Task]:
        return [*for_each(gangs, "sick-call"), Task("scenario")]

    def after_battle(self, campaign: RoadCampaign, stage: str) -> Sequence[Task]:
        result = campaign.outcome
        each_gang = partial(for_each, result.placings)
        hurt = [Task("injury", fate.gang, fate.member) for fate in result.fates if fate.status]
        dying = [Task("doctor", member.gang, member.id) for member in campaign.members.values() if member.dying]
        return {
            "Injuries": [Task("count"), *each_gang("stand-down"), *hurt, *each_gang("succession")],
            "Spoils": [*map(Task, ("vehicles", "capture", "captives")), *each_gang("succession"), Task("territory")],
            "Experience": each_gang("experience", "advances"),
            "Income": each_gang("income"),
            "Trading": [*dying, *each_gang("succession", "rare-goods", "trade", "succession")],
            "REP": [Task("rep"), Task("awards"), *each_gang("roll-call")],
        }[stage]

    def sheet(self, campaign: RoadCampaign, asset: Asset) -> Sheet:
        if isinstance(asset, RoadFighter):
            plain = fighter_sheet(asset.recruit, campaign.gangs[asset.gang].founders, int(asset.id[1:]))
            resting = Badge("In Recovery", "Misses the next battle.", injuries.RULE, "medic", "warning")
            dying = Badge("Dying", "Needs a doctor, once the income is in.", injuries.RULE, "medic", "bad")
            seats = crews.seating(campaign, asset.gang).items()
            riding = (aboard(campaign.vehicles[key].name) for (key, _), who in seats if who == asset.id)
            idle = idle_weapons(hands_full(asset.name, crews.role_of(campaign, asset), asset.recruit.kit))
            own = (*(dying if asset.dying else resting,) * asset.recovering, *riding, *idle)
            return with_record(campaign, asset, replace(plain, states=own), spoils.CAPTURE)
        assert isinstance(asset, RoadVehicle)
        crew = [campaign.members.get(seat.occupant) for seat in asset.design.seating]
        plain = rig_sheet(crews.crewed(asset.design, [member.name if member else "" for member in crew]), 0)
        states = list(plain.states)
        if not crews.runs(asset.design):
            states.insert(0, Badge("Off the road", "It stays at home until it can move.", spoils.REPAIR, "stop", "bad"))
        if owner := campaign.gangs.get(asset.stolen_from):
            states.insert(0, Badge("Stolen", f"From {owner.name}.", spoils.STOLEN, "hijack", "warning"))
        return with_record(campaign, asset, replace(plain, states=tuple(states)), spoils.CAPTURE)

    def territories(self, gang: Gang) -> Iterator[Badge]:
        for territory in gang.territories:
            row = wastes().territory(territory.kind)
            details = (f"{row.income} credits", row.effect, "Home" * territory.permanent)
            yield Badge(row.name, ". ".join(filter(None, details)), income.RULE, "place")
