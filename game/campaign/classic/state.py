"""The state of a classic campaign."""

from msgspec import Struct, field

from game.campaign.state import Asset, Campaign, Gang, Member
from game.rules.classic.roster.gang import Recruit, Roster
from game.rules.classic.roster.profile import Profile
from game.rules.classic.vehicles.bikes.spec import BikeSpec

FOR_HIRE = ""  # the gang of a mercenary whom nobody employs
STARVING = "starving"  # an injury, once for each meal missed


class Find(Struct, frozen=True):
    """A rare item that is on offer."""

    item: str
    price: int
    endless: bool = False  # through a contact, as many as are wanted


class ClassicGang(Gang, kw_only=True):
    founders: Roster
    suspected: bool = False  # Squats, until they are deputised
    deputised: bool = False
    map_bonus: int = 0  # how far its Ratskin map can move the scenario roll
    misled: bool = False  # by a false map, so the foe picks the next scenario
    suppliers: tuple[str, ...] = ()  # of drugs
    miners: int = 0
    repairer_manned: bool = False
    scout_sent: bool = False  # the Ratskins send only one

    # These last for one post-battle sequence.
    income: int = 0
    searchers: int = 0
    finds: tuple[Find, ...] = ()


class ClassicFighter(Member, kw_only=True):
    recruit: Recruit  # less his bike, his seat and his partner, which are kept here by id
    house: str
    partner: str = ""
    rides_with: str = ""  # a bike
    studies_as: str = ""  # the role whose skill tables he uses, if not his own
    advances: int = 0  # how many he has had, counting those that he started beyond
    fingers_lost: tuple[int, int] = (0, 0)
    laid_up: bool = False  # went out of action in the last battle
    skills_used: tuple[str, ...] = ()  # since the last battle
    engaged: bool = False  # a hired gun who is paid for the coming battle
    sworn: bool = False  # a scout who serves for nothing

    @property
    def value(self) -> int:
        return self.recruit.worth

    @property
    def hired(self) -> bool:
        return bool(self.recruit.hire_fee)

    @property
    def junior(self) -> bool:
        return self.recruit.rank == "juve" or self.recruit.calling.partnered

    @property
    def unpaid(self) -> bool:
        return self.hired and not (self.engaged or self.sworn)

    @property
    def when_fed(self) -> Profile:
        meals = self.recruit.injuries.count(STARVING)
        return self.recruit.stats.changed({"s": meals, "t": meals})

    def has(self, skill: str) -> bool:
        return skill in self.recruit.all_skills


class ClassicBike(Asset, kw_only=True):
    label: str
    spec: BikeSpec = field(name="papers")  # as campaign files have it
    rider: str = ""  # nobody, while it is in the stash
    taken_from: str = ""  # the gang that may still rescue it from the stash
    in_repair: bool = False  # since the last battle, so it works no territory
    stalled: bool = False  # misses the coming battle

    @property
    def name(self) -> str:
        return self.label

    @property
    def value(self) -> int:
        return self.spec.cost


class ClassicCampaign(Campaign[ClassicGang, ClassicFighter, ClassicBike], kw_only=True):
    def enrolled(self, gang: str) -> list[ClassicFighter]:
        """Its roster. Juniors past half of the gang wait off it, the greenest first, and so do unpaid hired guns."""
        own = self.regulars(gang)
        juniors = sorted((member for member in own if member.junior), key=lambda member: -member.recruit.experience)
        waiting = {member.id for member in juniors[len(own) - len(juniors) :]}
        return [m for m in self.members_of(gang) if m.id not in waiting and not m.unpaid]

    def regulars(self, gang: str) -> list[ClassicFighter]:
        return [member for member in self.members_of(gang) if not member.hired]

    def leader(self, gang: str) -> ClassicFighter | None:
        """Kommandos with no Kaptin follow their first Sargeant."""
        regulars = self.regulars(gang)
        leaders = [member for member in regulars if member.recruit.rank == "leader"]
        return next(iter(leaders or [member for member in regulars if member.recruit.calling.deputy]), None)

    def fit(self, gang: str) -> list[ClassicFighter]:
        """The regulars who can work after a battle."""
        return [member for member in self.regulars(gang) if not member.captor and not member.laid_up]

    def strength(self, gang: str) -> int:
        return sum(not member.captor and not member.hired for member in self.enrolled(gang))

    def bike_of(self, member: ClassicFighter) -> ClassicBike | None:
        return next((bike for bike in self.vehicles_of(member.gang) if bike.rider == member.id), None)

    def rating(self, gang: str) -> int:
        bikes = ((member, self.bike_of(member)) for member in self.enrolled(gang))
        return sum(member.recruit.rating + (bike.value if bike else 0) for member, bike in bikes)
