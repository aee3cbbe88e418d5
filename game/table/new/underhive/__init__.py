"""A district of the underhive: streets for bikes, and over them platforms and roofs that walkways join."""

from random import Random

from game.table.new.site import Site
from game.table.new.underhive import clutter, dressing, gantries, streets
from game.table.plan import Plan

_FIRST = ("Rust", "Slag", "Cinder", "Sump", "Soot", "Rivet", "Gutter", "Ember", "Brine", "Tallow", "Scrap", "Drip")
_SECOND = ("Junction", "Works", "Yards", "Sidings", "Row", "Crossing", "Bottoms", "Gantries", "Wharf", "Hollow")


def lay_out(size: tuple[int, int], dice: Random) -> Plan | None:
    """None if the dice have left no room for a ramp, or the upper storey in pieces."""
    width, depth = size
    plan = Plan.blank(f"{dice.choice(_FIRST)} {dice.choice(_SECOND)}", size)
    site = Site(plan, dice, is_upright=depth > width or (depth == width and dice.random() < 0.4))
    roads = streets.lay(site)
    built = gantries.build(site)
    if built is None:
        return None
    clutter.scatter(site, roads, built)
    dressing.mark(site, roads)
    dressing.light(site, built)
    across, down = (min(8, side // 4) for side in size)
    zones = {
        "north": (0, 0, width, down),
        "south": (0, depth - down, width, depth),
        "west": (0, 0, across, depth),
        "east": (width - across, 0, width, depth),
    }
    return site.finished(dict(zones), streets.pave(site, roads, built))
