"""Skill tables, prices and profiles against the printed lists, and what makes a gang legal."""

import pytest
from msgspec.structs import astuple

from game.rules.classic.arbitrators import patrol
from game.rules.classic.roster.armoury import armoury
from game.rules.classic.roster.gang import Recruit, Roster
from game.rules.classic.roster.gang_list import gang_list, house_name
from game.rules.classic.roster.skill_list import skill_list
from game.rules.rulebook import rulebook

TABLES = """\
Catfall, Dodge, Jump Back, Leap, Quick Draw, Sprint
Combat Master, Disarm, Feint, Parry, Counter Attack, Step Aside
Berserk Charge, Impetuous, Iron Will, Killer Reputation, Nerves of Steel, True Grit
Body Slam, Bulging Biceps, Crushing Blow, Head Butt, Hurl Opponent, Iron Jaw
Crack Shot, Fast Shot, Gunfighter, Hip Shooting, Marksman, Rapid Fire
Ambush, Dive, Escape Artist, Evade, Infiltration, Sneak Up
Armourer, Fixer, Inventor, Medic, Specialist, Weaponsmith
Jink, Jury Rig, Dare Devil, Stunt Man, Run Through, Master Mechanic"""
# Juve, ganger, heavy, and the one table that the leader lacks.
ACCESS = {
    "cawdor": "co fe / ag co fe / fe mu sh te / st",
    "escher": "ag co / ag co st / ag mu sh te / mu",
    "delaque": "sh st / ag sh st / mu sh st te / mu",
    "goliath": "fe mu / co fe mu / co mu sh te / ag",
    "orlock": "fe sh / co fe sh / co mu sh te / mu",
    "van-saar": "sh te / co sh te / co mu sh te / mu",
}
RARE = """
power-axe:35+3D6  power-fist:85+3D6  power-maul:35+3D6  power-sword:40+3D6  needle-pistol:100+4D6  web-pistol:120+4D6
needle-rifle:230+4D6  plasma-grenades:30+3D6  smoke-grenades:10+3D6  choke-grenades:15+2D6  scare-grenades:20+2D6
hallucinogen-grenades:40+4D6  flash-grenades:20+2D6  flak-armour:10+2D6  mesh-armour:25+3D6  carapace-armour:70+3D6
medi-pack:80+4D6  blindsnake-pouch:30+2D6  bio-booster:50+4D6  bio-scanner:50+3D6  infra-goggles:30+3D6
bionic-arm:80+3D6  bionic-leg:80+3D6  bionic-eye:50+3D6  grav-chute:40+4D6  grapnel:30+4D6  skull-chip:30+3D6
concealed-blade:10+D6  auto-repairer:80+4D6  fuel-rod:50+4D6  silencer:10+2D6  screamers:10+3D6  stummers:10+3D6
spur:5+3D6  slaught:5+3D6  kalma:5+D6
"""


def gang(house, *roles):
    return Roster("Gang", house, tuple(Recruit(f"F{number}", role) for number, role in enumerate(roles)))


@pytest.mark.rule("classic.skills")
def test_the_skill_tables_and_their_entries():
    skills = skill_list().skills
    assert [", ".join(skills[each].name for each in table) for table in skill_list().tables.values()] == TABLES.split(
        "\n"
    )
    assert {skill.rule for skill in skills.values()} <= rulebook().keys()


@pytest.mark.rule("classic.skills")
@pytest.mark.parametrize("house", ACCESS)
def test_skill_access(house):
    access = skill_list().access[house]
    lacks = [table for table in skill_list().tables if table not in (*access["leader"], "biker")]
    rows = (access["juve"], access["ganger"], access["heavy"], lacks)
    assert " / ".join(" ".join(table[:2] for table in row) for row in rows) == ACCESS[house]


@pytest.mark.rule("classic.gear")
def test_rare_prices():
    listed = {f"{item.id}:{item.cost}+{item.dice}" for item in armoury().items.values() if item.rare}
    assert set(RARE.split()) <= listed
    assert [armoury().items[f"{kind}-boltgun"].cost for kind in ("reload", "one-in-a-million")] == [18, 35]


@pytest.mark.rule("classic.gang")
@pytest.mark.parametrize(
    ("recruit", "fault"),
    [
        (Recruit("", "ganger", ("flamer",)), "may not carry special"),
        (Recruit("", "ganger", ("flamer",), skills=("specialist",)), ""),
        (Recruit("", "ganger", skills=("iron-will",)), "only a leader"),
        (Recruit("", "leader", skills=("quick-draw",)), "no effect"),
        (Recruit("", "leader", ("lascannon",), skills=("bulging-biceps",), recruited_as="heavy"), ""),
        (Recruit("", "ganger", ("laspistol", "mono-sight")), "needs a weapon"),
        (Recruit("", "ganger", ("lasgun", "mono-sight", "red-dot-sight")), "needs a weapon"),
        (Recruit("", "ganger", ("auto-repairer",)), "only a heavy"),
        (Recruit("", "ganger", ("mung-vase",)), "kept in the stash"),
        (Recruit("", "ganger", ("arbites-carapace",)), "not for sale"),
    ],
)
def test_what_a_fighter_may_have(recruit, fault):
    faults = "; ".join(recruit.faults())
    assert fault in faults and bool(faults) == bool(fault)


@pytest.mark.rule("classic.gang")
def test_hired_guns_count_toward_no_limit_and_earn_nothing():
    assert "at least 3" in next(gang("orlock", "leader", "ganger", "scum").faults())
    hired = gang("orlock", "leader", "ganger", "juve", "scum", "bounty-hunter", "ratskin-scout")
    assert (list(hired.faults()), hired.rating) == ([], 120 + 50 + 25 + 5 * (15 + 35 + 15))
    assert [fighter.earns_experience for fighter in hired.muster("blue", 1)] == [True] * 3 + [False] * 3


@pytest.mark.rule("classic.gear")
def test_an_implant_cancels_one_injury():
    lame = gang_list().role("ganger").profile.changed({"m": -2})
    injuries = ("leg-wound", "leg-wound", "head-wound")
    fighter = Recruit("", "ganger", ("bionic-leg", "lobo-chip"), lame, injuries=injuries).muster("u1", "blue", "orlock")
    assert (fighter.profile.m, fighter.profile.i, fighter.injuries) == (3, 1, ("leg-wound",))


@pytest.mark.rule("house.squats")
@pytest.mark.rule("house.kommandos")
@pytest.mark.parametrize(
    ("role", "numbers"),
    [
        ("squat-leader", "195 3 5 4 3 4 1 3 1 10"),
        ("squat-heavy", "95 3 4 3 3 4 1 2 1 9"),
        ("squat-ganger", "80 3 4 3 3 4 1 2 1 9"),
        ("squat-juve", "40 3 3 2 3 4 1 2 1 8"),
        ("kommando", "90 4 4 3 3 4 1 2 1 7"),
        ("sargeant", "140 4 4 4 3 4 1 3 1 8"),
        ("kaptin", "250 4 5 5 4 5 2 4 2 8"),
    ],
)
def test_costs_and_profiles(role, numbers):
    recruit = Recruit("", role)
    assert [recruit.cost, *astuple(recruit.stats)] == [int(number) for number in numbers.split()]


@pytest.mark.rule("house.squats")
def test_no_bounty_hunter_works_for_squats():
    roles = ("squat-leader", "squat-ganger", "squat-juve")
    assert [len(list(gang("squat", *roles, hired).faults())) for hired in ("scum", "bounty-hunter")] == [0, 1]


@pytest.mark.rule("house.kommandos")
@pytest.mark.parametrize(("first", "ranks"), [("kommando", "ganger leader heavy"), ("kaptin", "leader heavy heavy")])
def test_a_sargeant_leads_when_there_is_no_kaptin(first, ranks):
    orks = gang("kommando", first, "sargeant", "sargeant")
    fighters = orks.muster("blue", 1)
    assert ([fighter.role for fighter in fighters], list(orks.faults())) == (ranks.split(), [])
    assert all(fighter.skills == ("infiltration",) for fighter in fighters)


def test_a_patrol_is_a_legal_gang_whose_carapace_does_not_slow_it():
    assert list(patrol().faults()) == []
    assert [(f.initiative, f.armour.save) for f in patrol().muster("law", 1)] == [(4, 4)] + [(3, 4)] * 4


def test_a_house_is_named_as_it_is_written():
    assert [house_name(house) for house in ("van-saar", "pdf")] == ["Van Saar", "PDF"]
