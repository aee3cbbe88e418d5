"""What can be corrected in a Road War gang."""

import dataclasses
from collections.abc import Iterator
from functools import partial

from msgspec.structs import replace

from game.campaign.books import new_id, quietly, revised, without
from game.campaign.names import unused_name
from game.campaign.organiser.corrections import MOST_LISTED, MOST_POINTS, Corrections, one_by_one, refuse, setting
from game.campaign.organiser.fields import Field, by_name
from game.campaign.personnel import full
from game.campaign.roadwar.advances import at_its_limit
from game.campaign.roadwar.crews import crewed, whole_roster
from game.campaign.roadwar.organiser.damage import damage_fields, damage_of
from game.campaign.roadwar.organiser.fittings import fitting_fields
from game.campaign.roadwar.recruiting import signs_on
from game.campaign.roadwar.sheets import shelf
from game.campaign.roadwar.spoils import CAPTURE
from game.campaign.roadwar.state import RoadCampaign, RoadFighter, RoadGang, RoadVehicle, wastes
from game.campaign.roadwar.workshop import bare_rigs, no_room_for_a_vehicle
from game.campaign.state import Territory, enters
from game.core.events import Change, change
from game.core.steps import Steps
from game.rules.common.roster_limits import MOST_KIT
from game.rules.roadwar.roster.gang import Recruit, gang_list, kit_items
from game.rules.roadwar.roster.veterans import veterans
from game.rules.roadwar.state import Role


class RoadCorrections(Corrections[RoadCampaign]):
    regroup, capture_rule = "succession", CAPTURE

    def _gang_fields(self, gang: RoadGang) -> Iterator[Field]:
        def enlist(role: Role) -> Steps[None]:
            refuse(full(self.campaign, gang.id))
            yield from signs_on(self.campaign, gang, Recruit(unused_name(self.campaign), role), 0)

        def gain(kind: str) -> Steps[None]:
            homeless = not any(each.permanent for each in gang.territories)
            territory = Territory((yield from new_id(self.campaign, "t")), kind, permanent=homeless)
            yield quietly(change(gang, territories=(*gang.territories, territory)))

        def park(key: str) -> Steps[None]:
            refuse(no_room_for_a_vehicle(self.campaign, gang.id))
            yield quietly(
                enters(RoadVehicle(id=(yield from new_id(self.campaign, "v")), gang=gang.id, design=rigs[key]))
            )

        rigs = dict(bare_rigs(self.campaign))
        roles: dict[str, str] = {role: rank.name for role, rank in gang_list().ranks.items() if role != "leader"}
        hint = "For nothing, and with no kit."
        yield Field("recruit", "Add a fighter", "", options={"": "Choose…", **roles}, hint=hint, write=enlist)
        options = {"": "Choose…"} | {label: label for label in rigs}
        yield Field("vehicle", "Add a vehicle", "", options=options, hint="For nothing, and bare.", write=park)
        kinds = (row.id for row in wastes().territories)
        yield self._territories(
            gang, lambda kind: wastes().territory(kind).name, kinds, gain, wastes().most_territories
        )
        yield self._stash(gang, _wares(), _item_name)

    def _fighter_fields(self, member: RoadFighter) -> Iterator[Field]:
        def advance(key: str) -> Steps[None]:
            refuse(at_its_limit(member.recruit, key))
            yield quietly(revised(member, advances=(*member.recruit.advances, key)))

        recruit = member.recruit
        yield self._of_the_roster(member, "experience", "Experience", most=MOST_POINTS, hint="What is not yet spent.")
        write = setting(lambda resting: change(member, recovering=resting))
        yield Field("recovering", "In Recovery", member.recovering, hint="Misses the next battle.", write=write)
        yield self._of_the_roster(member, "kit", "Kit", options=_wares(), most=MOST_KIT, name_of=_item_name)
        yield Field(
            "advances",
            "Advances",
            recruit.advances,
            options={key: each.name for key, each in veterans().advances.items()},
            most=2 * MOST_LISTED,
            hint="Characteristics follow from advances and injuries.",
            write=one_by_one(
                recruit.advances,
                advance,
                setting(lambda key: revised(member, advances=without(member.recruit.advances, key))),
            ),
        )
        skills = {key: key.capitalize() for key in gang_list().skills if key not in recruit.skills}
        yield self._of_the_roster(member, "skills", "Skills", options=skills, name_of=str.capitalize)
        injuries = {key: each.name for key, each in veterans().injuries.items()}
        yield self._of_the_roster(member, "injuries", "Injuries", options=injuries)

    def _vehicle_fields(self, vehicle: RoadVehicle) -> Iterator[Field]:
        def damaged(key: str, lost: int) -> Change:
            return change(vehicle, design=replace(vehicle.design, damage=damage_of(vehicle.design, {key: lost})))

        yield from fitting_fields(vehicle)
        for field in damage_fields(vehicle.design):
            yield dataclasses.replace(field, write=setting(partial(damaged, field.key)))

    def _renamed(self, subject: RoadGang | RoadFighter | RoadVehicle, name: str) -> Iterator[Change]:
        if isinstance(subject, RoadGang):
            yield change(subject, name=name, founders=replace(subject.founders, name=name))
        elif isinstance(subject, RoadVehicle):
            yield change(subject, design=replace(subject.design, name=name))
        else:
            yield revised(subject, name=name)

    def _restored(self, member: RoadFighter) -> Iterator[Change]:
        yield change(member, dying=False)
        for heir in self.campaign.members_of(member.gang):
            if (
                heir is not member
                and heir.recruit.recruited_as
                and heir.recruit.role == member.recruit.role == "leader"
            ):
                yield revised(heir, role=heir.recruit.recruited_as, recruited_as=None)

    def _handed_over(self, vehicle: RoadVehicle, gang: str) -> Change:
        return change(
            vehicle, gang=gang, stolen_from="", design=crewed(vehicle.design, [""] * vehicle.design.profile.crew)
        )

    def _roster_faults(self, gang: str) -> list[str]:
        return whole_roster(self.campaign, gang).faults()


def _item_name(key: str) -> str:
    return kit_items()[key].name


def _wares() -> dict[str, str]:
    return by_name({key: item.name for key, item in kit_items().items() if shelf(key)})
