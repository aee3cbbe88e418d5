"""Small campaigns to take single steps in, with scripted dice."""

from functools import cache
from random import Random

from msgspec.structs import replace

from game.bots.manager import manage
from game.campaign import challenge
from game.campaign.rule_sets import RULE_SETS
from game.campaign.season import Season, resumed
from game.campaign.sequence import REVIEW
from game.campaign.state import Fate, Fixture, Result, Task, Territory, VehicleFate
from game.core.dice import ScriptedDice
from game.core.orders import Order
from game.play.campaign.battles import awaited_battle
from game.play.campaign.founding import new_season
from game.rules.classic.roster.gang import Recruit, Roster
from game.rules.classic.vehicles.bikes.spec import BikeSpec
from game.rules.roadwar.roster import gang as road
from game.rules.roadwar.vehicles.design import RigDesign, Seat
from game.rules.roadwar.vehicles.state import new_rig


def house_gang(name, house="orlock", prefix=""):
    roles = {"Boss": "leader", "Heavy": "heavy", "One": "ganger", "Two": "ganger", "Three": "ganger", "Kid": "juve"}
    fighters = (Recruit(f"{name} {who}", prefix + role, ("autopistol",)) for who, role in roles.items())
    return Roster(name, house, tuple(fighters))


def biker_gang(name):
    bike = BikeSpec("motorcycle", ("spikes",))
    fighters = (
        Recruit(f"{name} Boss", "lord"),
        Recruit(f"{name} Heavy", "wrench"),
        Recruit(f"{name} One", "rider", bike=bike),
        Recruit(f"{name} Two", "rider"),
        Recruit(f"{name} Mamma", "mamma", partner=2, rides_with=2),
        Recruit(f"{name} Kid", "spud"),
    )
    return Roster(name, "biker", fighters)


def road_gang(name):
    roles = {"Boss": "leader", "Champ": "champion", "One": "ganger", "Kid": "juve"}
    fighters = tuple(road.Recruit(f"{name} {who}", role, ("autogun",)) for who, role in roles.items())
    rig = RigDesign(f"{name} Rig", "large", seats=tuple(Seat(each.name) for each in fighters))
    return road.Roster(name, fighters=fighters, rigs=(rig,))


def until_the_challenge(season, bot="rookie"):
    while season.question.topic != challenge.TOPIC:
        season.answer(manage(season, bot))
    return season


@cache
def _founded(rules, rosters):
    return until_the_challenge(new_season("Test", rules, [(roster, "human") for roster in rosters], 1))


class Club:
    """Gangs `a`, `b`... just after a Gang Fight that the first won, each with 100 credits and equal ratings."""

    def __init__(self, *rosters, scenario="gang-fight"):
        rosters = rosters or (house_gang("A"), house_gang("B", "escher"))
        self.rules = RULE_SETS["classic" if isinstance(rosters[0], Roster) else "roadwar"]
        self.state = _founded(self.rules.id, rosters).game.rest.copy()
        gangs = tuple(self.state.gangs)
        self.state.turn = 1
        self.state.fixture = Fixture(gangs=gangs, scenario=scenario, ratings=dict.fromkeys(gangs, 1000))
        fates = tuple(Fate(member=member.id, gang=member.gang) for member in self.state.members.values())
        self.state.result = Result(placings=gangs, fates=fates)
        for gang in self.state.gangs.values():
            gang.credits, gang.territories = 100, ()
        self.events, self.asked = [], []

    a = property(lambda self: self.state.gangs["g1"])
    b = property(lambda self: self.state.gangs["g2"])

    def __getitem__(self, name):
        return next(asset for asset in (*self.state.assets(), *self.state.departed) if asset.name == name)

    def fixture(self, **fields):
        self.state.fixture = replace(self.state.fixture, **fields)

    def result(self, **fields):
        self.state.result = replace(self.state.result, **fields)

    def revise(self, name, **fields):
        self[name].recruit = replace(self[name].recruit, **fields)

    def give(self, gang, *kinds):
        gang.territories += tuple(Territory(f"{gang.id}-{kind}-{n}", kind) for n, kind in enumerate(kinds))

    def fell(self, name, status="out", by="", **fields):
        foe = {"felled_by": self[by].id, "felled_by_gang": self[by].gang} if by else {}
        member, fates = self[name].id, self.state.result.fates
        self.result(fates=tuple(replace(f, status=status, **foe, **fields) if f.member == member else f for f in fates))

    def crash(self, name, state):
        self.result(vehicles=(VehicleFate(vehicle=self[name].id, state=state),))

    def season(self, steps, **details):
        return Season("", self.rules, self.start(steps, **details), dict.fromkeys(self.state.gangs, "human"), 1)

    def next_battle(self):
        return awaited_battle(self.season("battle")).game.state

    def start(self, steps, dice=(), subject="", gang=""):
        """A game that takes these steps, for the first gang unless the subject or `gang` says otherwise."""
        about = self[subject] if subject else None
        tasks = [
            Task(step, gang or (about.gang if about else "g1"), about.id if about else "") for step in steps.split()
        ]
        self.state.agenda = (*tasks, Task(REVIEW))
        return resumed(self.rules, self.state, ScriptedDice(dice))

    def play(self, steps, dice=(), answers=(), subject="", gang=""):
        """Every die and every answer must be used. An answer is an action, or an order."""
        game = self.start(steps, dice, subject, gang)
        for answer in answers:
            self.asked.append(game.question)
            game.answer(Order(answer) if isinstance(answer, str) else answer)
        assert game.question.topic == REVIEW, game.question.prompt
        assert not game.dice.unused
        self.state, self.events = game.rest.copy(), [event for event in game.log if event.text]
        return self

    @property
    def rules_fired(self):
        return {rule for event in self.events for rule in (event.rule, *(term.rule for term in event.modifiers))}

    def kinds(self, gang):
        return [territory.kind for territory in gang.territories]


def bikers():
    return Club(biker_gang("A"), house_gang("B"))


def named(units, name):
    return next((unit for unit in units.values() if unit.name == name), None)


D66 = [(tens, units) for tens in range(1, 7) for units in range(1, 7)]


def by_d66(table):
    """From a source's rows, such as {"11-16": x, "21": y}, to what each of the 36 rolls gives."""
    spans = {tuple(int(end) for end in (key.split("-") * 2)[:2]): value for key, value in table.items()}
    return [
        (dice, next(v for (low, high), v in spans.items() if low <= 10 * dice[0] + dice[1] <= high)) for dice in D66
    ]


def made_up_result(season, seed):
    """What a battle might have come to, so that a long campaign needs none fought."""
    campaign, rng = season.state, Random(f"{seed}:{season.state.turn}")
    rosters, _ = season.rules.lineup(campaign)
    named = {asset.name: asset for asset in campaign.assets()}
    fielded = [m for roster in rosters for each in roster.fighters if not (m := named[each.name]).captor]
    gangs = rng.sample(campaign.battle.gangs, len(rosters))
    fates = []
    for member in fielded:
        foe = rng.choice([each for each in fielded if each.gang != member.gang])
        status = rng.choice(["", "", "", "down", "out"] if member.gang == gangs[0] else ["", "down", "out"])
        fate = Fate(
            member=member.id, gang=member.gang, experience=rng.randint(1, 12 if len(season.rules.house_rules) else 3)
        )
        fates.append(replace(fate, status=status, felled_by=foe.id, felled_by_gang=foe.gang) if status else fate)
    vehicles = []
    for vehicle in (each for gang in gangs for each in campaign.vehicles_of(gang)):
        if season.rules.id == "classic" and vehicle.rider:
            vehicles.append(VehicleFate(vehicle=vehicle.id, state=rng.choice(["", "sputtering", "down", "out"])))
        elif season.rules.id == "roadwar":
            part = rng.choice(new_rig("", "", vehicle.design).components)
            damage = ((part.id, rng.randint(0, part.whole.toughness), 1),)
            thief = gangs[0] * (vehicle.gang != gangs[0] and rng.random() < 0.15)
            vehicles.append(VehicleFate(vehicle=vehicle.id, taken_by=thief, damage=damage))
    return Result(
        placings=tuple(gangs),
        draw=rng.random() < 0.1,
        fates=tuple(fates),
        lost_kit=tuple((each.id, item) for each in fielded for item in each.recruit.kit if rng.random() < 0.01),
        vehicles=tuple(vehicles),
        loot={gang: rng.randint(0, 3) for gang in gangs},
        stake_taken=bool(campaign.battle.stake) and rng.random() < 0.5,
        bridge_claimed=rng.random() < 0.7,
        held_the_field=gangs[0],
    )


def played_on(season, battles, seed):
    """Until it has had so many, on made-up results. Yields the events of each answer."""
    while len(season.state.history) < battles or season.question.topic != challenge.TOPIC:
        yield season.settle(made_up_result(season, seed)) if season.awaits_battle else season.answer(manage(season))
