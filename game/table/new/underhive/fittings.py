"""Legs, ladders and parapets, wherever there is room for them."""

from game.table.new.site import Box, Site, family, ladder_at

_PARAPETS = family("underhive", "parapet-2 parapet-3 parapet-4")
_PILLAR, _LEG = "underhive/pillar", 0.625


def legs_of(floor: Box) -> list[Box]:
    across, down = (floor.width - _LEG) / 2, (floor.depth - _LEG) / 2
    return [floor.part(x * across, y * down, _LEG, _LEG) for x in (-1, 1) for y in (-1, 1)]


def stand(site: Site, floor: Box, base: int) -> None:
    for leg in legs_of(floor):
        site.pair(_PILLAR, leg, base)
        site.claim(leg, f"solid{base}", f"tall{base}")


def prop_up(site: Site, walkway: Box) -> None:
    for step in range(1, int(walkway.width)):
        leg = walkway.part(step - walkway.width / 2, 0, _LEG, _LEG)
        if site.is_free(leg, road=0, clear0=0.3, tall0=2.6):
            site.pair(_PILLAR, leg)
            site.claim(leg, "solid0", "tall0")


def places_along(site: Site, box: Box, inset: float) -> list[tuple[Box, float]]:
    """Each is a side, and a distance from its middle."""
    places = [
        (side, step / 2)
        for side in box.sides()
        for step in range(-int(side.width), int(side.width) + 1)
        if abs(step / 2) <= side.width / 2 - inset
    ]
    return site.dice.sample(places, len(places))


def hang_ladders(site: Site, floor: Box, base: int, wanted: int, inset: float, stands_on: Box | None = None) -> int:
    """On different sides. Returns how many there was room for."""
    used: list[Box] = []
    for side, along in places_along(site, floor, max(1.4, inset + 0.6)):
        ladder = ladder_at(side, along)
        foot, head = ladder.part(0, 0.3, 1.5, 1.85), ladder.part(0, -1.3, 1.4, 1.35)
        gaps = {f"solid{base}": 0.0, f"floor{base + 3}": 0.0, f"clear{base}": 0.0}
        if side in used or (stands_on and not stands_on.shape.covers(foot.grown(-0.01).shape)):
            continue
        if site.is_free(foot, 0, **gaps) and site.is_free(head, 0, **{f"solid{base + 3}": 0.0}):
            site.hang_ladder(side, along, base)
            site.claim(foot, f"clear{base}")
            site.claim(ladder, f"ladder{base}")
            site.claim(head, f"clear{base + 3}")
            used.append(side)
            if len(used) == wanted:
                break
    return len(used)


def add_parapets(site: Site, floor: Box, base: int) -> None:
    """Along about half of its edges, where nothing leads off."""
    wanted = round((floor.width + floor.depth) / (3.6 if floor.depth > 2 else 7.5))
    gaps = {f"clear{base}": 0.0, f"solid{base}": 0.05, f"parapet{base}": 0.9}
    for side, along in places_along(site, floor, 1.2):
        length = min(site.dice.choice((2, 3, 3, 4)), int(side.width - 2 * abs(along)))
        parapet = side.part(along, side.depth / 2 - 0.19, length, 0.375)
        beyond = parapet.part(0, 0.5, length, 0.5)
        is_an_edge = wanted and side.width > 2 and not site.taken[f"floor{base}"].is_near(beyond, 0)
        if is_an_edge and site.is_free(parapet, 0, **gaps):
            site.pair(_PARAPETS[length - 2], parapet, base)
            site.claim(parapet, f"parapet{base}")
            wanted -= 1
