"""What is asked of an underhive battle that was played on a real table."""

from collections.abc import Iterator, Mapping
from typing import Any

from msgspec.structs import replace

from game.campaign.classic.battle.scenario_table import (
    BIKER_RAID,
    DOUBLED,
    FREE_FOR_ALL,
    GANG_FIGHT,
    LOOT,
    RESCUE,
    TOLL_BRIDGE,
    rescues,
)
from game.campaign.classic.fighters.hired_guns import BOUNTY_HUNTER
from game.campaign.classic.rosters import roster_of
from game.campaign.classic.state import ClassicBike, ClassicCampaign, ClassicFighter
from game.campaign.organiser.fields import Field, surplus
from game.campaign.organiser.result_form import (
    ABSENT,
    BATTLE,
    BY,
    DRAW,
    ENDING,
    FINE,
    MOST_TALLY,
    NOBODY,
    OUT,
    TALLY,
    ResultForm,
)
from game.campaign.state import Fate, Fixture, Result, VehicleFate
from game.rules.classic.experience import FOR_A_WOUNDING_HIT, FOR_THE_WINNING_LEADER
from game.rules.classic.gear.drugs import SLAUGHT
from game.rules.classic.movement.rescue.carrying import FOR_A_RESCUE
from game.rules.classic.roster.kit_pieces import piece_name, pieces
from game.rules.classic.vehicles.boats.eyes import FOR_A_SPIDER_KILLED_BY_HAND
from game.rules.common.roster_limits import MOST_KIT
from game.scenarios import SCENARIOS
from game.scenarios.classic.prizes.carrying import FOR_FREEING, FOR_LOOT
from game.scenarios.features.swing_bridge.ending import FOR_THE_FAR_BANK

_PIECES_OF_LOOT = 5
_MOST_OTHER = 100
_STUNNER = "power-maul"
_BIKE_ENDINGS = {FINE: "Fine", "sputtering": "Sputtering", "down": "Down", "out": "Out"}
# The experience that each of a fighter's fields is worth.
_WORTH = {
    TALLY: FOR_A_WOUNDING_HIT,
    "far-bank": FOR_THE_FAR_BANK,
    "spiders": FOR_A_SPIDER_KILLED_BY_HAND,
    "freed": FOR_FREEING,
    "carried": FOR_LOOT,
    "other": 1,
}


class ClassicResultForm(ResultForm[ClassicCampaign]):
    def scenarios(self) -> Mapping[str, tuple[str, Fixture]]:
        campaign, arranged = self.campaign, self.campaign.battle
        plain = [BIKER_RAID, GANG_FIGHT] if any(map(self.vehicles, self.gangs)) else [GANG_FIGHT]
        keys = [FREE_FOR_ALL] if len(self.gangs) > 2 else [*plain, TOLL_BRIDGE]
        found = {key: (SCENARIOS[key].title, replace(arranged, scenario=key, stake="")) for key in keys}
        for gangs in (self.gangs, self.gangs[::-1]) if len(self.gangs) == 2 else ():
            raiders, foe = (campaign.gangs[gang] for gang in gangs)
            stake = arranged.stake * ((arranged.scenario, arranged.gangs) == (LOOT, gangs))
            raid = replace(arranged, scenario=LOOT, gangs=gangs, stake=stake)
            found[f"{LOOT}:{raiders.id}"] = (f"{SCENARIOS[LOOT].title}, by {raiders.name}", raid)
            for held in rescues(campaign, raiders, foe):
                rescue = {
                    f"{RESCUE}:{held.id}": (f"Rescue of {held.name}", replace(raid, scenario=RESCUE, stake=held.id))
                }
                found = rescue | found if held.rescue == "planned" else found | rescue
        return found

    def vehicles(self, gang: str) -> list[str]:
        bikes = (self.campaign.bike_of(member) for member in self.campaign.enrolled(gang) if not member.captor)
        return [bike.id for bike in bikes if bike]

    def fighters(self, gang: str) -> list[ClassicFighter]:
        """A captive who gets away has been in the battle."""
        captive = self.campaign.members.get(self.fixture().stake) if self.value(BATTLE, "rescued") else None
        free = [member for member in self.campaign.enrolled(gang) if not member.captor]
        return [*free, captive] if captive and captive.gang == gang else free

    def _battle_fields(self, fixture: Fixture) -> Iterator[Field]:
        if fixture.scenario == RESCUE:
            yield Field("rescued", "The captive got away", False)
        elif fixture.scenario == LOOT:
            raiders, victims = fixture.gangs
            yield Field(f"loot:{raiders}", "Loot carried off", 0, most=_PIECES_OF_LOOT, hint="Not counting a bike.")
            if parked := {bike.id: bike.name for bike in self.campaign.vehicles_of(victims) if not bike.rider}:
                yield Field("bike", "Bike carried off", NOBODY, options={NOBODY: "None", **parked})
        elif fixture.scenario == TOLL_BRIDGE:
            yield Field("bridge", "Bridge claimed", False, hint="The winner ended with a fighter standing on it.")
            yield from self._for_each_gang("eyes", "Spiders' eyes", MOST_TALLY)
        if len(self.gangs) == 2:
            yield Field(
                DOUBLED, "Doubled experience", bool(fixture.options.get(DOUBLED)), hint="A scenario roll of 12."
            )

    def _fighter_fields(self, member: ClassicFighter, ending: str, by: str) -> Iterator[Field]:
        fixture, foe = self.fixture(), self.campaign.members.get(by)
        if ending != ABSENT and not member.recruit.calling.fee:
            yield from _deeds(fixture, attacks=member.gang == fixture.gangs[0])
        if ending == OUT and foe and foe.recruit.role == BOUNTY_HUNTER and foe.gang != member.gang:
            yield Field("seized", "Fell in hand-to-hand", False, hint="The bounty hunter then takes a captive.")
        if ending == OUT and any(_STUNNER in each.recruit.kit for gang in self.gangs for each in self.fighters(gang)):
            yield Field("stunned", "Fell to a power maul", False, hint="It leaves no lasting harm.")
        if ending != ABSENT and SLAUGHT in member.recruit.kit:
            yield Field("addicted", "Hooked on 'Slaught", False)
        if kit := {piece: piece_name(piece) for piece in pieces(member.recruit.kit)}:
            yield Field("lost", "Kit destroyed or used up", (), options=kit, most=MOST_KIT)

    def _vehicle_fields(self, vehicle: ClassicBike) -> Iterator[Field]:
        sunk = {"sunk": "Sunk"} if self.fixture().scenario == TOLL_BRIDGE else {}
        yield Field(ENDING, "Ended", FINE, options=_BIKE_ENDINGS | sunk)

    def enter(self, subject: str, key: str, value: Any) -> None:
        """To fell an enemy nearly always takes a wounding hit, so the count follows until it is set otherwise."""
        foes = {self.value(subject, BY), value if key == BY else NOBODY} if key in (ENDING, BY) else set()
        before = {foe: len(self._victims(self.campaign.members[foe])) for foe in foes if foe in self.campaign.members}
        super().enter(subject, key, value)
        for foe, felled in before.items():
            hits, now = self.value(foe, TALLY, None), len(self._victims(self.campaign.members[foe]))
            if hits == felled:
                super().enter(foe, TALLY, min(now, MOST_TALLY))

    def fixture(self) -> Fixture:
        fixture, bike = super().fixture(), self.value(BATTLE, "bike", NOBODY)
        options = fixture.options | {DOUBLED: self.value(BATTLE, DOUBLED, False)}
        return replace(fixture, options=options, stake=fixture.stake if bike == NOBODY else bike)

    def _own_faults(self) -> Iterator[str]:
        winner, fixture = self.value(BATTLE, "winner"), self.fixture()
        if self.value(BATTLE, "bridge") and winner == DRAW:
            yield "Only a winner can claim the bridge."
        elif self.value(BATTLE, "bridge") and winner and not self._fine(winner):
            yield "The winner has nobody standing to claim the bridge."
        if self.value(BATTLE, "rescued") and winner == fixture.gangs[1]:
            yield "The captors cannot have won if the captive got away."
        everyone = [member for gang in self.gangs for member in self.fighters(gang)]
        taken = sum(self._counts("loot").values()) + (self.value(BATTLE, "bike", NOBODY) != NOBODY)
        if (carried := sum(self.value(member.id, "carried") for member in everyone)) > taken:
            yield f"The raiders' fighters carried off {carried}, but the gang's loot is {taken}."
        for member in everyone:
            if extra := surplus(self.value(member.id, "lost", ()), pieces(member.recruit.kit)):
                yield f"{member.name} lost more than was carried: {piece_name(extra[0])}."

    def _fine(self, gang: str) -> bool:
        return any(self.value(member.id, ENDING) == FINE for member in self.fighters(gang))

    def _completed(self, plain: Result) -> Result:
        gangs, leader = self.fixture().gangs, self._leader(plain.winner) if plain.winner else ""
        endings = {bike: self.value(bike, ENDING) for gang in gangs for bike in self.vehicles(gang)}
        everyone = [member.id for gang in gangs for member in self.fighters(gang)]
        return replace(
            plain,
            fates=tuple(self._with_deeds(fate, leads=fate.member == leader) for fate in plain.fates),
            lost_kit=tuple((member, piece) for member in everyone for piece in self.value(member, "lost", ())),
            vehicles=tuple(VehicleFate(vehicle=bike, state=state * (state != FINE)) for bike, state in endings.items()),
            spider_eyes=self._counts("eyes"),
            stake_taken=bool(self.value(BATTLE, "rescued")) or self.value(BATTLE, "bike", NOBODY) != NOBODY,
            bridge_claimed=self.value(BATTLE, "bridge", False),
        )

    def _leader(self, gang: str) -> str:
        """Of those who turned out, whether or not they got to the fight."""
        members = [each for each in self.fighters(gang) if not each.absent or self.value(each.id, ENDING) != ABSENT]
        roster = roster_of(self.campaign, gang, members, ())
        return next((m.id for m, recruit in zip(members, roster.fighters, strict=True) if recruit is roster.leader), "")

    def _with_deeds(self, fate: Fate, *, leads: bool) -> Fate:
        """The die for surviving is rolled in the sequence."""
        earned = sum(worth * self.value(fate.member, key) for key, worth in _WORTH.items())
        return replace(
            fate,
            experience=(earned + FOR_THE_WINNING_LEADER * leads) * (1 + self.value(BATTLE, DOUBLED)),
            stunned=self.value(fate.member, "stunned", False),
            gained=("addicted",) * self.value(fate.member, "addicted"),
        )


def _deeds(fixture: Fixture, *, attacks: bool) -> Iterator[Field]:
    """What earns experience."""

    def deed(key: str, label: str, blank: int, most: int = MOST_TALLY) -> Field:
        return Field(key, label, blank, most=most, hint=f"{_WORTH[key]} experience{' each' * (blank is not False)}.")

    yield deed(TALLY, "Wounding hits", 0)
    if fixture.scenario == TOLL_BRIDGE:
        yield deed("far-bank", "Ended on the far bank", False)
        yield deed("spiders", "Spiders killed by hand", 0)
    elif fixture.scenario == RESCUE and attacks:
        yield deed("freed", "Cut the captive free", False)
    elif fixture.scenario == LOOT and attacks:
        yield deed("carried", "Loot carried off", 0, _PIECES_OF_LOOT)
    hint = f"Such as {FOR_A_RESCUE} for bringing a comrade to safety. Surviving and leading are counted for you."
    yield Field("other", "Other experience", 0, most=_MOST_OTHER, hint=hint)
