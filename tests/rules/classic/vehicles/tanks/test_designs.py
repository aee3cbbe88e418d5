import pytest

from game.rules.classic.vehicles.tanks.designs import designs

pytestmark = pytest.mark.rule("tank.drive")


@pytest.mark.parametrize(
    ("design", "armour", "hull_points", "speeds", "size", "crew", "passengers"),
    [
        ("hellhammer", (14, 13, 12), 9, (6, 0), (9, 5.5), 7, 0),
        ("leman-russ", (14, 13, 10), 3, (6, 0), (4.75, 3.1), 6, 0),
        ("hellhound", (12, 12, 10), 3, (12, 12), (4.75, 3.5), 4, 0),
        ("chimera", (12, 10, 10), 3, (12, 6), (4.75, 3.5), 3, 12),
        ("sentinel", (10, 10, 10), 2, (6, 0), (2.4, 2.4), 1, 0),
    ],
)
def test_each_vehicles_figures(design, armour, hull_points, speeds, size, crew, passengers):
    made = designs()[design]
    benches = sum(seat.role == "passenger" for seat in made.seats)
    assert (made.armour, made.hull_points, (made.speed, made.flat_out)) == (armour, hull_points, speeds)
    assert (made.size[:2], len(made.seats) - benches, benches) == (size, crew, passengers)


def test_each_guns_range_strength_ap_shots_and_blast():
    guns = {g.kind: (g.range, g.strength, g.ap, g.shots, g.blast) for d in designs().values() for g in d.guns}
    assert guns == {
        "hellhammer-cannon": (36, 10, 1, 1, 7),
        "demolisher-cannon": (24, 10, 2, 1, 5),
        "battle-cannon": (72, 8, 3, 1, 5),
        "inferno-cannon": (12, 6, 4, 1, 0),
        "lascannon": (48, 9, 2, 1, 0),
        "autocannon": (48, 7, 4, 2, 0),
        "multi-laser": (36, 6, 6, 3, 0),
        "heavy-bolter": (36, 5, 4, 3, 0),
        "heavy-flamer": (0, 5, 4, 1, 0),
    }


def test_what_each_vehicle_carries():
    sponson = ["Lascannon", "Twin heavy flamer"]
    assert {key: [gun.name for gun in design.guns] for key, design in designs().items()} == {
        "hellhammer": ["Hellhammer cannon", "Autocannon", "Demolisher cannon", "Twin heavy bolter", *sponson * 2],
        "leman-russ": ["Battle cannon", *["Heavy bolter"] * 3],
        "hellhound": ["Inferno cannon", "Heavy bolter"],
        "chimera": ["Multi-laser", "Heavy bolter"],
        "sentinel": ["Multi-laser"],
    }
