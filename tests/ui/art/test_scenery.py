"""The table's picture: its art, storeys, light, cache and drawing."""

import shutil
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pygame
import pytest
import shapely
from msgspec.structs import replace

from game.folders import MAPS, ROOT
from game.table.ground import ground as ground_of
from game.table.terrain import Piece, Rearrangement, Table
from game.table.tiled import load_table, read_map
from game.ui.art.scenery import Scenery
from game.ui.art.scenery.chunks import Chunks
from game.ui.art.scenery.pictures import Painter
from game.ui.art.scenery.storeys import Storeys

RED, GREEN, BLUE, BLANK = (220, 20, 20), (20, 220, 20), (20, 20, 220), (255, 0, 255)
ZOOM = 20
MAP = """<map orientation="orthogonal" width="1" height="1" tilewidth="80" tileheight="80">
<properties><property name="pixels_per_inch" value="10"/></properties>
<tileset firstgid="1" name="art" tilewidth="80" tileheight="80" tilecount="3" columns="0">
 <tile id="0"><image source="ground.png" width="80" height="80"/></tile>
 <tile id="1" type="floor"><image source="deck.png" width="20" height="20"/></tile>
 <tile id="2" type="decal"><image source="flag.png" width="20" height="20"/></tile>
</tileset>
<layer name="Ground" width="1" height="1"><data encoding="csv">1</data></layer>
<objectgroup name="Zones">
 <object id="8" name="west" type="zone" x="0" y="0" width="10" height="80"/>
 <object id="9" name="east" type="zone" x="70" y="0" width="10" height="80"/>
</objectgroup>
<objectgroup name="Low">{low}</objectgroup>
<objectgroup name="High"><properties><property name="base" type="float" value="3"/></properties>
 <object id="1" gid="2" x="10" y="30" width="20" height="20"/>
</objectgroup></map>"""


@pytest.fixture(autouse=True)
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("SUMP_CACHE", str(tmp_path / "cache"))
    monkeypatch.setattr("game.ui.art.scenery.canvas._FINEST", 24)  # for speed
    return tmp_path / "cache"


def paint(path, side, colour, right_half=None):
    image = pygame.Surface((side, side))
    image.fill(colour)
    image.fill(right_half or colour, (side // 2, 0, side, side))
    pygame.image.save(image, path)


def small_map(folder, low="", ground=GREEN):
    paint(folder / "ground.png", 80, ground)
    paint(folder / "deck.png", 20, RED)
    paint(folder / "flag.png", 20, RED, BLUE)
    (folder / "small.tmx").write_text(MAP.format(low=low))
    return load_table(folder / "small.tmx")


def block(kind, left, top, side, base=0.0, tall=0.0, uphill=None):
    outline = ((left, top), (left + side, top), (left + side, top + side), (left, top + side))
    return Piece(0, kind, kind, outline, base, tall, uphill)


def view(scenery, storey=0, changes=None, flat=True, **motion):
    target = pygame.Surface((8 * ZOOM, 8 * ZOOM))
    scenery.draw(target, (0, 0), ZOOM, storey, changes or Rearrangement(), flat=flat, **motion)
    return pygame.surfarray.array3d(target).astype(int)


def at(picture, x, y):
    return picture[int(x * ZOOM), int(y * ZOOM)]


def is_grey(colour):
    return colour.max() < 1.5 * colour.min()


def forbid_baking(monkeypatch):
    monkeypatch.setattr("game.ui.art.scenery.scenery.bake", lambda *_: pytest.fail("it baked again"))


def test_a_floor_is_a_ghost_from_below_and_solid_from_its_own_storey(tmp_path):
    scenery = Scenery(small_map(tmp_path))
    assert scenery.storeys == (0, 3)
    below, level = view(scenery, 0), view(scenery, 3)
    assert at(level, 2, 2).argmax() == 0
    assert at(below, 2, 2).argmax() == 1
    assert at(below, 2, 2)[0] > at(below, 6, 6)[0] + 25
    assert (view(scenery, 1.5) == below).all()
    assert (view(scenery, 99) == level).all()


def test_a_building_and_what_stands_on_it_stay_solid():
    scenery = Scenery(Table("", (8, 8), (block("building", 1, 1, 5, tall=3), block("wall", 2, 2, 1, 3, 1))))
    assert (view(scenery, 0) == view(scenery, 3)).all()


def test_many_heights_make_few_storeys_and_the_top_one_is_kept():
    floors = tuple(block("floor", 1, 1, 5 - height / 4, height) for height in range(1, 12))
    assert Scenery(Table("", (8, 8), floors)).storeys == (0, 1, 2, 3, 4, 11)


@pytest.mark.parametrize(
    ("placing", "red", "blue"),
    [
        ('gid="3" x="50" y="70"', (5.5, 6), (6.5, 6)),
        (f'gid="{3 | 1 << 31}" x="50" y="70"', (6.5, 6), (5.5, 6)),
        ('gid="3" x="50" y="50" rotation="90"', (6, 5.5), (6, 6.5)),
        ('gid="3" x="46" y="60" rotation="45"', (5.6, 5.6), (6.4, 6.4)),
    ],
)
def test_pictures_are_flipped_and_turned_as_in_tiled(tmp_path, placing, red, blue):
    picture = view(Scenery(small_map(tmp_path, f'<object id="2" {placing} width="20" height="20"/>')))
    assert (at(picture, *red).argmax(), at(picture, *blue).argmax()) == (0, 2)


def test_a_lamp_tints_the_ground_but_not_through_a_wall(tmp_path):
    lamp = """<object id="2" type="lamp" x="50" y="60"><point/><properties>
        <property name="colour" type="color" value="#ffff0000"/><property name="radius" value="3"/>
        </properties></object>
        <object id="3" type="wall" x="55" y="40" width="3" height="40"><properties>
        <property name="tall" value="2"/></properties></object>"""
    picture = view(Scenery(small_map(tmp_path, lamp, ground=(128, 128, 128))))
    assert at(picture, 3.9, 6).argmax() == 0
    assert at(picture, 3.9, 6)[0] > at(picture, 6.1, 6)[0] + 40


def test_a_taller_wall_casts_a_longer_shadow():
    def beyond(tall):
        return at(view(Scenery(Table("", (8, 8), (block("wall", 1, 1, 3, tall=tall),)))), 3.5, 5.2).sum()

    assert beyond(5) < 0.75 * beyond(1)


@pytest.mark.parametrize("kind", ["wall", "building", "ladder", "ramp", "difficult", "very-difficult", "impassable"])
def test_every_kind_of_piece_shows_without_art(kind):
    piece = block(kind, 2, 2, 4, tall=0 if "difficult" in kind or kind == "impassable" else 3, uphill=(0, -1))
    change = abs(view(Scenery(Table("", (8, 8), (piece,)))) - view(Scenery(Table("", (8, 8)))))
    assert change[3 * ZOOM : 5 * ZOOM, 3 * ZOOM : 5 * ZOOM].mean() > 8


@pytest.mark.parametrize("fault", ["missing", "broken", "resized"])
def test_a_lost_map_whose_art_was_never_kept_is_drawn_plainly(tmp_path, fault):
    table = small_map(tmp_path)
    path = tmp_path / "small.tmx"
    if fault == "missing":
        path.unlink()
    else:
        path.write_text("<map" if fault == "broken" else path.read_text().replace('width="1"', 'width="2"', 1))
    picture = view(Scenery(table), 3)
    assert is_grey(at(picture, 6, 6.5))
    assert (picture == view(Scenery(replace(table, source="")), 3)).all()


def test_a_piece_whose_picture_is_broken_is_drawn_plainly(tmp_path):
    table = small_map(tmp_path)
    (tmp_path / "deck.png").write_bytes(b"not a picture")
    picture = view(Scenery(table), 3)
    assert (at(picture, 6, 6).argmax(), at(picture, 2.25, 2.25).argmax()) == (1, 2)


def test_a_bake_made_on_a_worker_thread_is_loaded_the_next_time(tmp_path, monkeypatch):
    table = small_map(tmp_path)
    with ThreadPoolExecutor() as worker:
        first = worker.submit(Scenery, table).result()
    forbid_baking(monkeypatch)
    assert (view(Scenery(table)) == view(first)).all()


def test_a_repainted_picture_is_baked_again(tmp_path):
    table = small_map(tmp_path)
    Scenery(table)
    paint(tmp_path / "ground.png", 80, BLUE)
    assert at(view(Scenery(table)), 6, 6).argmax() == 2


@pytest.mark.parametrize(
    "damage", [lambda _: b"", lambda data: data[:-50], lambda data: data[:900] + bytes(50) + data[950:]]
)
def test_a_corrupt_cache_is_replaced(tmp_path, cache, monkeypatch, damage):
    table = small_map(tmp_path)
    expected = view(Scenery(table))
    (stored,) = cache.rglob("*.bake")
    stored.write_bytes(damage(stored.read_bytes()))
    assert (view(Scenery(table)) == expected).all()
    forbid_baking(monkeypatch)
    Scenery(table)


def test_an_unwritable_cache_is_no_error(tmp_path, cache):
    cache.write_text("a file where the folder should be")
    assert at(view(Scenery(small_map(tmp_path))), 6, 6).argmax() == 1


def test_the_cache_keeps_only_a_few_bakes(cache):
    for width in range(1, 10):
        Scenery(Table("", (width, 1)))
    assert len(list(cache.rglob("*.bake"))) == 6


@pytest.mark.parametrize("zoom", [8, 13.7, 23.9, 24, 24.2, 77, 160])
def test_it_paints_all_of_the_table_inside_the_clip_and_nothing_else(zoom):
    target = pygame.Surface((700, 500))
    target.fill(BLANK)
    clip = pygame.Rect(20, 10, 650, 470)
    target.set_clip(clip)
    Scenery(Table("", (8, 6))).draw(target, (-11, 30), zoom, 0)
    inside = clip.clip(-11, 30, round(8 * zoom), round(6 * zoom))
    expected = np.zeros((700, 500), bool)
    expected[inside.left : inside.right, inside.top : inside.bottom] = True
    assert ((pygame.surfarray.array3d(target) != BLANK).any(axis=2) == expected).all()


def test_enlarged_chunks_meet_without_a_seam():
    slope = pygame.surfarray.make_surface(np.tile((np.arange(64) * 4)[:, None, None], (1, 64, 3)))
    target = pygame.Surface((512, 512))
    Chunks(slope.size, lambda _, box: slope.subsurface(box)).draw(target, target.get_rect(), None)
    assert set(np.diff(pygame.surfarray.array_red(target)[:490, 100].astype(int))) <= {0, 1}


def test_a_thumbnail_has_the_size_asked_for_and_shows_every_storey(tmp_path):
    scenery = Scenery(small_map(tmp_path))
    assert scenery.thumbnail((64, 20)).size == (64, 20)
    assert np.argmax(scenery.thumbnail((40, 40)).get_at((10, 10))[:3]) == 0


def test_the_underhive_has_all_its_pictures():
    art = read_map(MAPS / "underhive.tmx")
    pictures = [placed.picture for placed in art.objects if placed.kind not in ("zone", "lamp")]
    assert all(picture and picture.path.is_file() for picture in pictures)
    assert pygame.image.load(MAPS / "underhive.jpg").size == (1280, 720)


def test_a_ladder_leads_up_to_every_stretch_of_floor_in_the_underhive():
    ground = ground_of(load_table(MAPS / "underhive.tmx"))
    assert all(len(ladder.exits) == 2 for ladder in ground.ladders)
    for surface in ground.surfaces:
        landings = shapely.MultiPoint([ladder.exits[1][:2] for ladder in ground.ladders if ladder.top == surface.low])
        if surface.is_level and surface.low > 0:
            assert all(stretch.intersects(landings) for stretch in shapely.get_parts(surface.region))


def loose(sort, left, top, base=0.0):
    return replace(block("wall", left, top, 1.5, base, 1), id=7, sort=sort)


def test_shoved_debris_takes_its_picture_along_and_leaves_no_trace(tmp_path):
    empty = view(Scenery(small_map(tmp_path)))
    tall = '<properties><property name="tall" value="1"/></properties>'
    table = small_map(
        tmp_path, f'<object id="2" gid="3" type="debris" x="50" y="30" width="20" height="20">{tall}</object>'
    )
    scenery, crate = Scenery(table), table.pieces[1]
    assert at(view(scenery), 5.5, 2).argmax() == 0
    shoved = replace(crate, outline=tuple((x, y + 4) for x, y in crate.outline))
    picture = view(scenery, 0, Rearrangement().with_piece(shoved))
    assert (at(picture, 5.5, 6).argmax(), at(picture, 6.5, 6).argmax()) == (0, 2)
    assert (picture[:, : 4 * ZOOM] == empty[:, : 4 * ZOOM]).all()
    assert at(picture, 6.5, 7.15).sum() < 0.8 * at(empty, 6.5, 7.15).sum()


@pytest.mark.parametrize("sort", ["fence", "debris"])
def test_a_removed_piece_leaves_remains_and_stands_again_after_an_undo(sort):
    scenery, empty = Scenery(Table("", (8, 8), (loose(sort, 3, 3),))), view(Scenery(Table("", (8, 8))))
    before, after = view(scenery), view(scenery, 0, Rearrangement().without(7))
    assert (after != before).any(axis=2).sum() > 400
    assert (after != empty).any(axis=2).sum() > 200
    assert (view(scenery) == before).all()


def test_debris_is_crushed_where_it_was_shoved_to():
    scenery, empty = Scenery(Table("", (8, 8), (loose("debris", 1, 1),))), view(Scenery(Table("", (8, 8))))
    shoved = Rearrangement().with_piece(loose("debris", 5.5, 5.5))
    view(scenery, 0, shoved)
    changed = np.argwhere((view(scenery, 0, shoved.without(7)) != empty).any(axis=2))
    assert changed.min() > 4 * ZOOM


def test_a_hull_is_never_drawn():
    hull, empty = loose("hull", 3, 3), Scenery(Table("", (8, 8)))
    assert (view(empty, 0, Rearrangement().with_piece(hull)) == view(empty)).all()
    assert (view(Scenery(Table("", (8, 8), (hull,)))) == view(empty)).all()


def test_debris_under_a_floor_is_hidden_from_above():
    floor = block("floor", 1, 1, 6, 3)
    bare, stocked = (Scenery(Table("", (8, 8), (floor, *more))) for more in ((), (loose("debris", 3, 3),)))
    assert (view(stocked, 3) == view(bare, 3)).all()
    assert (view(stocked, 0) != view(bare, 0)).any()


def test_it_lists_the_lamps_of_its_map(tmp_path):
    scenery = Scenery(small_map(tmp_path, '<object id="2" type="lamp" x="50" y="60"><point/></object>'))
    assert scenery.lamps == (((5, 6, 0), 6, (255, 217, 160)),)


def test_a_breakable_wall_is_not_baked_so_that_it_can_vanish(tmp_path):
    properties = '<properties><property name="tall" value="1"/><property name="wounds" value="2"/></properties>'
    table = small_map(
        tmp_path, f'<object id="2" type="wall" x="40" y="40" width="30" height="30">{properties}</object>'
    )
    scenery = Scenery(table)
    bare = [(view(scenery, 0, changes).argmax(axis=2) == 1).sum() for changes in (None, Rearrangement().without(2))]
    assert bare[1] > bare[0] + 2000


RIVER = replace(block("impassable", 0, 0, 8), sort="river")
DECK = Piece(1, "deck", "floor", ((3.5, 1), (4.5, 1), (4.5, 7), (3.5, 7)), 6, sort="bridge")
POST = replace(block("wall", 3.6, 1.1, 0.8, 6, 2.5), id=2, sort="bridge")


@pytest.mark.parametrize(
    ("swing", "post"), [(0, (4, 1.5)), (90, (6.5, 4)), (-90, (1.5, 4)), (540, (4, 6.5)), (45, (5.77, 2.23))]
)
def test_a_bridge_turns_clockwise_with_its_walls(swing, post):
    picture = view(Scenery(Table("", (8, 8), (RIVER, DECK, POST))), 6, swing=swing)
    red, green, _ = at(picture, *post)
    assert red > 1.3 * green
    assert (at(picture, 4, 6.5).argmax() == 1) == (swing % 180 != 0)


def test_a_bridge_shades_the_river_and_a_roof_each_at_its_height_and_its_shadow_turns_too():
    shed = block("building", 4.8, 6.2, 2.5, 0, 3)
    bare, spanned = (Scenery(Table("", (8, 8), (RIVER, shed, *more))) for more in ((), (DECK,)))
    across, turned = (view(spanned, 6, swing=swing).sum(axis=2) / view(bare, 6).sum(axis=2) for swing in (0, 90))
    assert max(at(across, 6.3, 5), at(across, 5.2, 7), at(turned, 4, 5.9)) < 0.8
    assert at(turned, 6.3, 5) == at(across, 3, 5.9) == at(across, 6.3, 7) == 1


def test_a_bridge_is_a_ghost_from_below_and_ignores_rearrangements():
    scenery = Scenery(Table("", (8, 8), (RIVER, DECK, POST)))
    assert [at(view(scenery, storey), 4, 1.5).argmax() for storey in (0, 6)] == [1, 0]
    assert (view(scenery, 0) != view(scenery, 0, swing=90)).any()
    assert (view(scenery, 6, Rearrangement().without(1).with_piece(POST)) == view(scenery, 6)).all()


def test_a_river_shimmers_only_in_the_open():
    scenery = Scenery(Table("", (8, 8), (RIVER, block("building", 0, 0, 4, 0, 3))))
    changed = (view(scenery, seconds=0) != view(scenery, seconds=1)).any(axis=2)
    assert changed.any()
    assert not changed[: 4 * ZOOM, : 4 * ZOOM].any()


def test_a_save_keeps_its_art_when_a_wall_has_since_become_debris(tmp_path):
    tall = '<properties><property name="tall" value="1"/></properties>'
    crate = '<object id="2" name="crate" gid="3" type="{}" x="50" y="30" width="20" height="20">{}</object>'
    saved, mapped = (small_map(tmp_path, crate.format(kind, tall)) for kind in ("wall", "debris"))
    assert (view(Scenery(saved)) == view(Scenery(mapped))).all()


# A map's own art

TALL = '<properties><property name="tall" value="1"/></properties>'
HUT = ROOT / "tests/table/tiled_maps/cases/painted-hut.tmx"


def wall(attributes=""):
    return f'<object id="2" type="wall" x="40" y="40" width="20" height="20" {attributes}>{TALL}</object>'


def painted(folder, layers, low):
    """Each layer is the tile that it has everywhere, and the one under the wall: 1 is green and 2 is red."""
    small_map(folder)
    paint(folder / "sheet.png", 40, GREEN, RED)
    cells = (",".join(str(under if cell == 10 else rest) for cell in range(16)) for rest, under in layers)
    text = "".join(f'<layer width="4" height="4"><data encoding="csv">{each}</data></layer>' for each in cells)
    (folder / "small.tmx").write_text(
        f"""<map width="4" height="4" tilewidth="20" tileheight="20">
        <properties><property name="pixels_per_inch" value="10"/></properties>
        <tileset firstgid="1" tilewidth="20" tileheight="20"><image source="sheet.png"/></tileset>{text}
        <objectgroup>{low}<object id="8" name="west" type="zone" width="10" height="80"/>
        <object id="9" name="east" type="zone" x="70" width="10" height="80"/></objectgroup></map>"""
    )
    return view(Scenery(load_table(folder / "small.tmx")))


def is_pure(colour, channel):
    return colour[channel] > 3 * np.delete(colour, channel).max()


def test_a_hidden_rectangle_leaves_the_huts_tiles_showing(tmp_path):
    art = read_map(HUT)
    sheet = pygame.Surface((360, 360), pygame.SRCALPHA)
    Painter(art.table, art, Storeys(art.table), 10).paint(sheet, 0)
    own = pygame.transform.average_color(pygame.image.load(HUT.with_name("hut.png")))
    assert pygame.transform.average_color(sheet, (100, 160, 40, 40))[:3] == pytest.approx(own[:3], abs=6)


@pytest.mark.parametrize(
    ("layers", "attributes", "shows"),
    [
        ([(1, 2)], 'visible="0"', True),
        ([(1, 2)], 'opacity="0"', True),
        ([(1, 1), (0, 2)], "", True),
        ([(1, 2)], "", False),
        ([(2, 2)], 'visible="0"', False),
    ],
)
def test_a_shape_gives_way_to_its_own_tiles_but_not_to_the_ground(tmp_path, layers, attributes, shows):
    assert is_pure(at(painted(tmp_path, layers, wall(attributes)), 5, 5), 0) == shows


def test_a_hidden_shape_gives_way_to_a_decal(tmp_path):
    decal = '<object id="3" gid="3" x="40" y="60" width="20" height="20"/>'
    table = small_map(tmp_path, decal + wall('visible="0"'))
    assert is_pure(at(view(Scenery(table)), 5.5, 5), 2)


def test_an_image_layer_repeats_with_its_tint_and_its_clear_colour(tmp_path):
    small_map(tmp_path)
    paint(tmp_path / "stripe.png", 20, (255, 255, 255), BLANK)
    layer = """<group tintcolor="#ff00ff"><imagelayer offsetx="20" offsety="40" repeatx="1" tintcolor="#00ffff">
        <image source="stripe.png" trans="ff00ff"/></imagelayer></group></map>"""
    path = tmp_path / "small.tmx"
    path.write_text(path.read_text().replace("</map>", layer))
    picture = view(Scenery(load_table(path)))
    assert [at(picture, *spot).argmax() for spot in ((0.5, 5), (6.5, 5), (7.5, 5), (6.5, 7))] == [2, 2, 1, 1]


# A save's art


def move_the_deck(folder):
    path = folder / "small.tmx"
    path.write_text(path.read_text().replace('x="10"', 'x="40"'))


@pytest.mark.parametrize("fate", ["edited", "repainted too", "deleted", "pictures deleted"])
def test_a_table_that_has_been_drawn_keeps_its_art(tmp_path, cache, fate):
    table = small_map(tmp_path, '<object id="2" type="lamp" x="50" y="60"><point/></object>')
    before = view(Scenery(table), 3)
    if fate in ("edited", "repainted too"):
        paint(tmp_path / "ground.png", 80, GREEN if fate == "edited" else BLUE)
        move_the_deck(tmp_path)
        Scenery(load_table(tmp_path / "small.tmx"))
    else:
        for path in tmp_path.glob("*.*" if fate == "deleted" else "*.png"):
            path.unlink()
    shutil.rmtree(cache)
    assert (view(Scenery(table), 3) == before).all()


def test_with_no_copy_an_edited_map_is_fitted_to_the_saved_terrain(tmp_path, saves, cache):
    table = small_map(tmp_path, wall())
    before = view(Scenery(table), 3)
    small_map(tmp_path, wall().replace('id="2"', 'id="3"').replace('y="40"', 'y="10"'))
    move_the_deck(tmp_path)
    shutil.rmtree(saves / "art")
    shutil.rmtree(cache)
    assert (view(Scenery(table), 3) == before).all()
