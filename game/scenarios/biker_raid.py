"""Biker Raid: a Gang Fight in which one side or both are bikers."""

from game.scenarios.gang_fight import GangFight


class BikerRaid(GangFight):
    id = "biker-raid"
    title = "Biker Raid"
    goal = "Ride them down or shoot them off: make the other gang bottle out."
    bikers = ("blue",)
