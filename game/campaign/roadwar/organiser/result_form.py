"""What is asked of a Road War battle that was played on a real table."""

from collections.abc import Iterator, Mapping

from msgspec.structs import replace

from game.campaign.organiser.fields import Field
from game.campaign.organiser.result_form import ABSENT, BATTLE, ENDING, FINE, MOST_TALLY, NOBODY, OUT, TALLY, ResultForm
from game.campaign.roadwar.battles import CONVOY, ROAD_WAR, earned
from game.campaign.roadwar.crews import turnout
from game.campaign.roadwar.organiser.damage import damage_fields, damage_of
from game.campaign.roadwar.state import RoadCampaign, RoadFighter, RoadVehicle
from game.campaign.state import Fate, Fixture, Result, VehicleFate
from game.scenarios import SCENARIOS

_CRATES = 5


class RoadResultForm(ResultForm[RoadCampaign]):
    def __init__(self, campaign: RoadCampaign) -> None:
        super().__init__(campaign)
        self._running = {rig.name for gang in self.gangs for rig in turnout(campaign, gang).rigs}

    def scenarios(self) -> Mapping[str, tuple[str, Fixture]]:
        return {key: (SCENARIOS[key].title, replace(self.campaign.battle, scenario=key)) for key in (ROAD_WAR, CONVOY)}

    def fighters(self, gang: str) -> list[RoadFighter]:
        return self.campaign.at_liberty(gang)

    def vehicles(self, gang: str) -> list[str]:
        return [vehicle.id for vehicle in self.campaign.vehicles_of(gang) if vehicle.name in self._running]

    def _battle_fields(self, fixture: Fixture) -> Iterator[Field]:
        hint = "The one gang left on the table. It may take a prisoner."
        yield Field("field", "Held the field", NOBODY, options={NOBODY: "Neither gang", **self._names()}, hint=hint)
        if fixture.scenario == ROAD_WAR:
            yield from self._for_each_gang("loot", "Crates", _CRATES)

    def _fighter_fields(self, member: RoadFighter, ending: str, by: str) -> Iterator[Field]:
        if ending != ABSENT:
            yield Field(TALLY, "Rallies", 0, most=MOST_TALLY, hint="1 experience each.")
            yield Field("seized", "Held in an enemy's claw", False)
        if ending == OUT and by != NOBODY:
            hint = "Went out later, to no attack, which earns the enemy nothing."
            yield Field("bled", "Bled out", False, hint=hint)

    def _vehicle_fields(self, vehicle: RoadVehicle) -> Iterator[Field]:
        yield Field(ENDING, "Ended", FINE, options={FINE: "Kept", "taken": "Taken by the enemy"})
        yield from damage_fields(vehicle.design)

    def _own_faults(self) -> Iterator[str]:
        if (crates := sum(self._counts("loot").values())) > _CRATES:
            yield f"The gangs hold {crates} crates, and the table has only {_CRATES}."
        holder = self.value(BATTLE, "field")
        if holder != NOBODY and all(self.value(member.id, ENDING) == OUT for member in self._fought(holder)):
            yield f"{self._names()[holder]} have nobody left to hold the field."

    def _completed(self, plain: Result) -> Result:
        holder = self.value(BATTLE, "field")
        return replace(
            plain,
            fates=tuple(replace(fate, experience=self._experience(fate)) for fate in plain.fates),
            vehicles=tuple(self._vehicle_fate(key) for gang in self.gangs for key in self.vehicles(gang)),
            held_the_field=holder * (holder != NOBODY),
        )

    def _experience(self, fate: Fate) -> int:
        fallen = self._victims(self.campaign.members[fate.member])
        out = [each for each in fallen if self.value(each.id, ENDING) == OUT and not self.value(each.id, "bled")]
        big = sum(each.recruit.role in ("leader", "champion") for each in out)
        return earned(self.value(fate.member, TALLY), len(out), big)

    def _vehicle_fate(self, key: str) -> VehicleFate:
        vehicle, values = self.campaign.vehicles[key], {name: field.value for name, field in self.fields(key).items()}
        enemy = next(gang for gang in self.gangs if gang != vehicle.gang)
        return VehicleFate(
            vehicle=key, taken_by=enemy * (values[ENDING] == "taken"), damage=damage_of(vehicle.design, values)
        )
