"""The gang that a side fields when it is given none."""

from game.rules.roadwar.roster import Recruit, Roster
from game.rules.roadwar.vehicles.design import Mount, RigDesign, Seat

_GANGS = {
    "blue": ("Dust Runners", "nomad", ("Sable", "Korrin", "Wick", "Tamsin", "Orlo", "Pike", "Nettle", "Moth")),
    "red": ("Chrome Jackals", "warboy", ("Rictor", "Slag", "Vex", "Cinder", "Grist", "Hob", "Tick", "Omen")),
}


def stock_gang(side: str) -> Roster:
    title, house, names = _GANGS[side]
    fighters = (
        Recruit(names[0], "leader", ("boltgun", "chainsword")),
        Recruit(names[1], "champion", ("spear-gun", "stub-gun")),
        Recruit(names[2], "ganger", ("autopistol",), ("mechanic",)),
        Recruit(names[3], "ganger", ("wasteland-crossbow", "wasteland-crossbow-incendiary-bolt")),
        Recruit(names[4], "ganger", ("autopistol", "axe")),
        Recruit(names[5], "ganger", ("blunderbuss", "frag-grenade")),
        Recruit(names[6], "juve", ("wasteland-bow", "frag-mines")),
        Recruit(names[7], "wyrd", ("stub-gun",)),
    )
    crews = (("Warhorse", (2, 0, 3, 6)), ("Vulture", (4, 1, 5, 7)))
    rigs = tuple(
        RigDesign(name, "medium", mounts=(Mount("hull-mounted", "autogun"),), seats=tuple(Seat(names[n]) for n in crew))
        for name, crew in crews
    )
    return Roster(title, house, fighters=fighters, rigs=rigs)
