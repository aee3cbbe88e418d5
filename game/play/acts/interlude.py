"""What lies between two acts, and after the last."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from game.play.acts.survivors import Survivor, fallen, survivors
from game.play.setup import Setup, prepare
from game.rules.classic.roster.gang import Roster
from game.rules.classic.roster.gang_list import CULTIST
from game.rules.classic.state import ClassicBattle
from game.rules.classic.vehicles.tanks.records import TankRecord
from game.rules.classic.vehicles.tanks.state import Tank
from game.scenarios import SCENARIOS
from game.scenarios.classic.house_rules import HOUSE_RULES
from game.scenarios.match import Match
from game.scenarios.plot import units
from game.scenarios.plot.acts import ACTS, CULT, Acts
from game.scenarios.plot.prizes import prizes_in
from game.scenarios.script.format import Value

_HELLHAMMER = "hellhammer"
_SCRAP = TankRecord("Scrapheap", "chimera", 2, {}, ("hull/heavy-bolter",))  # for a cult that has stolen nothing
_HULL_POINTS_A_HUNTER = 3
_FIRST_HUNTERS, _MOST_HUNTERS = 2, 8


class Line(NamedTuple):
    unit: str  # its id in the act that is over
    name: str
    detail: str


class Interlude(NamedTuple):
    title: str
    text: str
    told: tuple[str, ...]  # a line for each act so far
    prizes: tuple[Line, ...]  # prisoners or tanks
    prizes_are: str
    survivors: tuple[Line, ...]
    lost: tuple[str, ...]  # in every act so far
    next: Match | None  # none after the end


class _Turn(NamedTuple):
    """How an act's result bears on the story."""

    summary: str
    text: str
    prizes: tuple[Line, ...]
    prizes_are: str
    options: dict[str, Value] | None = None  # of the next act, if there is one
    tanks: tuple[TankRecord, ...] = ()
    title: str = ""  # of an ending


def is_an_act(match: Match) -> bool:
    """Whether the story can go on from it, even if it was played alone."""
    own = SCENARIOS[match.scenario.id].script if match.scenario.id in ACTS else None
    script = match.scenario.script
    alike = own and (own.title, own.rules, len(own.sides)) == (script.title, script.rules, len(script.sides))
    return bool(alike) and set(match.players) == set(SCENARIOS[ACTS[0]].sides) and not match.sandbox


def leads_on(match: Match) -> bool:
    """Of an act that is over: whether another follows it."""
    return _turn(match, bool(survivors(match.game.state, match.seed))).options is not None


def interlude(match: Match, seed: int) -> Interlude:
    """Of an act that is over. `seed` is for the next."""
    battle: ClassicBattle = match.game.state
    so_far, alive = Acts.find(battle) or Acts(), survivors(battle, match.seed)
    turn = _turn(match, bool(alive))
    told = (*so_far.told, f"{match.scenario.title}: {turn.summary}")
    lost = (*so_far.lost, *(each.name for each in fallen(battle)))
    following = None
    if turn.options is not None:
        opening = _opening(battle, turn, alive, seed)
        opening.add(replace(Acts.of(opening), told=told, lost=lost, after=match.seed))
        following = Match.begin(opening, match.players, seed)
    title = following.scenario.title if following else turn.title
    return Interlude(title, turn.text, told, turn.prizes, turn.prizes_are, tuple(map(_line, alive)), lost, following)


def _line(one: Survivor) -> Line:
    earned = f"{one.recruit.experience} experience (+{one.fighter.experience})"
    return Line(one.fighter.id, one.recruit.name, " · ".join((earned, *one.advances)))


def _opening(battle: ClassicBattle, turn: _Turn, alive: Sequence[Survivor], seed: int) -> ClassicBattle:
    house_rules: dict[str, Value] = {each.key: each.rule in battle.in_play for each in HOUSE_RULES}
    setup = Setup(ACTS[ACTS.index(battle.scenario) + 1], options=house_rules | (turn.options or {}), story=True)
    gang = Roster(battle.side_name(CULT), CULTIST, tuple(each.recruit for each in alive))
    opening = replace(prepare(setup), chosen={CULT: gang}, tanks=turn.tanks).opening(seed)
    assert isinstance(opening, ClassicBattle)
    for fighter, one in zip(opening.gang(CULT), alive, strict=False):  # a roster has one house, and they may not
        fighter.house, fighter.colour, fighter.title = one.fighter.house, one.fighter.colour, one.fighter.title
    return opening


def _turn(match: Match, anyone_left: bool) -> _Turn:
    if match.scenario.id == ACTS[0]:
        return _after_the_break(match.game.state, anyone_left)
    return _after_the_raid(match.game.state, anyone_left) if match.scenario.id == ACTS[1] else _after_the_run(match)


def _count(number: int, what: str) -> str:
    return f"{number or 'no'} {what}{'s' * (number != 1)}"


def _after_the_break(battle: ClassicBattle, anyone_left: bool) -> _Turn:
    taken = [prize for prize in prizes_in(battle) if prize.fate == "taken" and prize.unit]
    freed = tuple(Line(prize.unit, prize.name(battle), "Brings D6 friends to the raid") for prize in taken)
    first = "The freed prisoners send word to their kin." if freed else "The cells are still full, so no kin will come."
    second = "joins the survivors" if anyone_left else "must go alone, for nobody came back from the stockade"
    text = (
        f"{first} Deacon Vesk, with eight autoguns and a heavy stubber, {second}. Tonight they cross the garrison's "
        "fence, for the Hellhammer and whatever else will start."
    )
    summary = f"{_count(len(freed), 'prisoner')} freed."
    return _Turn(summary, text, freed, "Prisoners freed", {"prisoners_freed": len(freed)})


def _tank_lines(tanks: Sequence[Tank]) -> tuple[Line, ...]:
    return tuple(Line(tank.id, tank.name, " · ".join(_condition(tank))) for tank in tanks)


def _condition(tank: Tank) -> Iterator[str]:
    yield f"{tank.hull_points} of {tank.design.hull_points} hull points"
    guns = tank.design.guns
    for gun in (each for each in guns if each.uses_shells and each.id not in tank.destroyed):
        yield f"{gun.name}: {_count(tank.shells_for(gun), 'shell')}"
    for what, ids in (("Destroyed", tank.destroyed), ("Empty", {*tank.spent} - {*tank.destroyed})):
        if alike := Counter(gun.name.lower() for gun in guns if gun.id in ids):
            yield f"{what}: " + ", ".join(name + f" ({number})" * (number > 1) for name, number in alike.items())


def _after_the_raid(battle: ClassicBattle, anyone_left: bool) -> _Turn:
    stolen = [tank for tank in battle.tanks.values() if tank.fate == "stolen"]
    summary = f"{_count(len(stolen), 'tank')} stolen."
    if not anyone_left:
        text = "Nobody comes back from the tank park. By noon the fence is mended, and the cult is a line in a report."
        return _Turn(summary, text, _tank_lines(stolen), "Tanks", title="The cult is broken")
    tanks = tuple(tank.record() for tank in stolen) or (_SCRAP,)
    hunters = _FIRST_HUNTERS + round(sum(tank.hull_points for tank in tanks) / _HULL_POINTS_A_HUNTER)
    greatest = any(tank.design == _HELLHAMMER for tank in tanks)
    options: dict[str, Value] = {
        "hunters": min(hunters, _MOST_HUNTERS),
        "pursuit": "tank" if greatest else "sentinel",
    }
    text = (
        "By dawn the crews have the knack of their tanks, and the PDF has closed the road."
        if stolen
        else "The raid has failed, and the PDF has closed the road. But a scrap yard has a Chimera that still runs."
    )
    scrap = (Line("", _SCRAP.name, "A Chimera · 2 of 3 hull points · Destroyed: heavy bolter"),)
    text += " One checkpoint lies between the cult and the open wastes."
    return _Turn(summary, text, _tank_lines(stolen) or scrap, "Tanks", options, tanks)


def _after_the_run(match: Match) -> _Turn:
    battle: ClassicBattle = match.game.state
    unopposed = match.scenario.contenders(battle) == [CULT]
    theirs = [tank for tank in battle.tanks.values() if units.owner(battle, tank) == CULT]
    away = [tank for tank in theirs if tank.got_away or (unopposed and units.could_leave(battle, tank))]
    if any(tank.design.id == _HELLHAMMER for tank in away):
        title = "The Hellhammer is theirs"
        text = "Its tracks lead into the ash, and the wind fills them in. The hive will hear that engine again."
    elif battle.outcome and battle.outcome.winner == CULT:
        title = "Away into the wastes"
        text = "The garrison still has its Hellhammer. But the cult has armour now, and it knows the way in."
    elif away:
        title = "A thin harvest"
        text = (
            "The best of the haul is left on the road. What got through will be hidden, and patched, and prayed over."
        )
    else:
        title = "The road is held"
        text = "No tank gets past the checkpoint. Whoever is left of the cult goes home on foot, by night."
    return _Turn(f"{_count(len(away), 'tank')} got away.", text, _tank_lines(away), "Tanks kept", title=title)
