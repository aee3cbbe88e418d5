"""Changes to a classic gang. Any of them may leave it illegal."""

from random import Random

from msgspec.structs import replace

from game.campaign.names import stock_names
from game.gangs.editing.editor import RosterEditor, swapped
from game.rules.classic.roster.gang import Recruit, Roster, gang_list
from game.rules.classic.vehicles.bikes.spec import BIKER


def new_gang(house: str, name: str) -> Roster:
    """With its leader, whom every list names first."""
    return _joined(Roster(name, house, ()), Recruit("", next(iter(gang_list().roles_of(house)))))


class GangEditor(RosterEditor[Roster]):
    def recruit(self, role: str) -> None:
        self.change(_joined(self.gang, Recruit("", role, gang_list().role(role).kit)))

    def copy_fighter(self, number: int) -> None:
        self.change(_joined(self.gang, replace(self.gang.fighters[number], partner=None, rides_with=None)))

    def recruiting_barred(self, role: str) -> str:
        return self.why_full or self.gang.no_room_for(role)

    def set_fighter(self, number: int, recruit: Recruit, typing: str = "") -> None:
        self.change(self._with(number, recruit), typing)

    def set_role(self, number: int, role: str) -> None:
        recruit = self.gang.fighters[number]
        partner = _free_partner(self._with(number, replace(recruit, partner=None)), role, but=number)
        self.set_fighter(number, replace(recruit, role=role, recruited_as="", partner=partner))

    def set_rider(self, number: int, recruit: Recruit) -> None:
        """Passengers for whom there is no longer a seat get off."""
        fighters = list(self.gang.fighters)
        fighters[number] = recruit
        for place in self.passengers(number)[recruit.bike.passengers if recruit.bike else 0 :]:
            fighters[place] = replace(fighters[place], rides_with=None)
        self.change(replace(self.gang, fighters=tuple(fighters)))

    def dismiss(self, number: int) -> None:
        def moved(place: int | None) -> int | None:
            return None if place is None or place == number else place - (place > number)

        left = swapped(self.gang.fighters, number)
        fighters = (replace(each, partner=moved(each.partner), rides_with=moved(each.rides_with)) for each in left)
        self.change(replace(self.gang, fighters=tuple(fighters)))

    def passengers(self, number: int) -> list[int]:
        return [place for place, each in enumerate(self.gang.fighters) if each.rides_with == number]

    def lifts(self, number: int) -> list[int]:
        """The fighters on whose bikes this one has a seat, or could have."""
        return [
            place
            for place, each in enumerate(self.gang.fighters)
            if each.bike and place != number and len({*self.passengers(place), number}) <= each.bike.passengers
        ]

    def suitors(self, number: int) -> list[int]:
        """Those who could be this fighter's partner."""
        return _unpartnered(self._with(number, replace(self.gang.fighters[number], partner=None)))

    def _with(self, number: int, recruit: Recruit) -> Roster:
        return replace(self.gang, fighters=swapped(self.gang.fighters, number, recruit))


def _joined(gang: Roster, recruit: Recruit) -> Roster:
    taken = {each.name for each in gang.fighters}
    free = [name for name in stock_names() if name not in taken]
    unlike = [name for name in free if not any(other[:2] == name[:2] for other in taken)]
    name = Random(f"{gang.name}:{gang.house}:{len(taken)}").choice(unlike or free)
    recruit = replace(recruit, name=name, partner=_free_partner(gang, recruit.role))
    return replace(gang, fighters=(*gang.fighters, recruit))


def _unpartnered(gang: Roster) -> list[int]:
    taken = {each.partner for each in gang.fighters}
    return [place for place, each in enumerate(gang.fighters) if BIKER in each.calling.skills and place not in taken]


def _free_partner(gang: Roster, role: str, but: int | None = None) -> int | None:
    free = (place for place in _unpartnered(gang) if place != but)
    return next(free, None) if gang_list().role(role).partnered else None
