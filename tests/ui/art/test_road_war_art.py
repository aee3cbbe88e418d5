"""Rigs show what they are built from, and tokens show where they lie."""

import pygame
import pytest

from game.core.views import Part, Token
from game.rules.roadwar.roster.armoury import armoury
from game.rules.roadwar.vehicles import catalogue
from game.ui.art.figures.rig import weapon_name
from game.ui.art.tokens import draw_tether, draw_token
from game.ui.art.vehicles import vehicle_plan
from game.ui.art.vehicles.kinds import RIG_KINDS
from game.ui.art.vehicles.layers import FOLDER
from tests.drivers.window.vehicle_art import draw_kind, portrait_of_kind
from tools.vehicle_art.rigs import sculptures

ENGINE = Part("engine", (1.5, 0))
UNSEEN = {
    "kill-switch", "secondary-engine", "run-flat-tires", "enhanced-tires", "armored-tires", "improved-hydraulics",
    "military-grade-legs", "climbing-legs", "upgraded-tracks", "military-grade-tracks",
}  # fmt: skip


def painted(draw):
    surface = pygame.Surface((200, 200), pygame.SRCALPHA)
    draw(surface)
    return pygame.image.tobytes(surface, "RGBA")


def drawn(*parts, kind="rig-medium", **options):
    return painted(lambda surface: draw_kind(surface, (100, 100), 24, kind, 0, 0, parts=parts, **options))


def all_differ(pictures):
    return len(set(pictures)) == len(pictures)


def test_every_sculpture_has_its_file():
    assert set(sculptures()) <= {path.stem for path in FOLDER.glob("rig-*.png")}


def test_hulls_are_as_large_as_in_the_rules():
    sizes = {f"rig-{name}": (hull.length, hull.width) for name, hull in catalogue.hulls().items()}
    assert {kind: shape[:2] for kind, shape in RIG_KINDS.items()} == sizes


@pytest.mark.parametrize("kind", RIG_KINDS)
def test_sides_variants_and_wrecks_differ(kind):
    looks = [{}, {"side": 0}, {"side": 1}, {"variant": 1}, {"variant": 2}, {"wrecked": True}]
    assert all_differ([drawn(ENGINE, kind=kind, **look) for look in looks])
    assert portrait_of_kind(kind, 48, parts=(ENGINE,)).size == (48, 48)
    assert vehicle_plan(kind, (60, 90), parts=(ENGINE,)).size == (60, 90)


def test_every_upgrade_on_the_outside_shows_and_an_unknown_one_does_not():
    bare = (ENGINE, Part("wheel", (1.3, 1.1)))
    plain = drawn(*bare)
    upgrades = set(catalogue.upgrades()) - set(catalogue.mounts())
    assert {name for name in upgrades if drawn(*bare, Part(name, (0, 0))) == plain} == UNSEEN
    assert drawn(*bare, Part("no-such-upgrade", (0, 0))) == plain


@pytest.mark.parametrize("kind", ["engine", "wheel", "leg", "track", "hull-mount", "pintle-mount", "turret-mount"])
def test_a_destroyed_part_looks_it(kind):
    assert all_differ([drawn(), drawn(Part(kind, (0, 1))), drawn(Part(kind, (0, 1), destroyed=True))])


def test_a_mount_shows_its_weapon_its_twin_and_its_facing():
    guns = [(0, "lascannon", False), (0, "flamer", False), (0, "flamer", True), (90, "flamer", False)]
    assert all_differ([drawn(Part("turret-mount", (0, 0), *gun)) for gun in guns])


def test_every_weapon_has_a_shape():
    assert [weapon for weapon in armoury().weapons if weapon_name(weapon) == "unknown"] == []


def test_tokens_differ_and_smoke_billows():
    def token(kind, seconds=0):
        return painted(lambda surface: draw_token(surface, (100, 100), 30, Token(kind, (5, 5, 0), 1), seconds))

    blank = painted(lambda surface: None)
    assert all_differ([blank, *map(token, ("loot", "mine", "smoke", "goal")), token("smoke", 1)])


def test_a_tether_shows_unless_it_has_no_length():
    blank = painted(lambda surface: None)
    assert painted(lambda surface: draw_tether(surface, (10, 10), (150, 90), 30)) != blank
    assert painted(lambda surface: draw_tether(surface, (10, 10), (10, 10), 30)) == blank
