"""What the rest of the program needs of a rule set's campaign."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, Generic, TypeVar

from game.campaign.organiser.corrections import Corrections
from game.campaign.organiser.result_form import ResultForm
from game.campaign.sheets import Sheet
from game.campaign.state import AnyCampaign, Asset, Gang, Result, Task
from game.core.steps import Steps
from game.core.views import Badge

C = TypeVar("C", bound=AnyCampaign)
R = TypeVar("R")
Step = Callable[[C, Task], Steps[None]]


class RuleSet(Generic[C, R]):
    """`R` is the kind of roster that its battles use."""

    id: str
    title: str
    state_type: type[C]
    gang_type: Callable[..., Gang]
    most_gangs: int  # in one battle
    house_rules: Mapping[str, str] = {}  # the label of each switch, by its rule's id
    steps: Mapping[str, Step[C]]
    stages: tuple[str, ...]  # of the post-battle sequence
    roster: Callable[[C, str], R]  # a whole gang, as a roster file would hold it
    lineup: Callable[[C], tuple[Sequence[R], Mapping[str, bool | int | str]]]  # the coming battle's sides and options
    result: Callable[[C, Any], Result]  # of a finished battle
    sheets: Callable[[R], tuple[Sequence[Sheet], Sequence[Sheet]]]  # fighters and vehicles, of a gang in no campaign
    item: Callable[[str], Badge]
    before_real_table: str  # the one step that each gang takes before a battle that is recorded by hand
    result_form: Callable[[C], ResultForm[C]]
    corrections: Callable[[C], Corrections[C]]

    def opening(self, rosters: Mapping[str, Any]) -> C:
        """The gangs, with nobody in them until the step "found" is taken."""
        return self.state_type(gangs={key: self.new_gang(key, roster) for key, roster in rosters.items()})

    def new_gang(self, key: str, roster: Any) -> Gang:
        return self.gang_type(id=key, name=roster.name, house=roster.house, colour=roster.colour, founders=roster)

    def before_battle(self, gangs: Sequence[str]) -> Sequence[Task]:
        raise NotImplementedError

    def after_battle(self, campaign: C, stage: str) -> Sequence[Task]:
        raise NotImplementedError

    def sheet(self, campaign: C, asset: Asset) -> Sheet:
        raise NotImplementedError

    def states(self, gang: Gang) -> Iterable[Badge]:
        return ()

    def territories(self, gang: Gang) -> Iterable[Badge]:
        raise NotImplementedError


def for_each(gangs: Sequence[str], *steps: str) -> list[Task]:
    """One gang takes all of these steps, and then the next does."""
    return [Task(step, gang) for gang in gangs for step in steps]
