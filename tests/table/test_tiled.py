"""yard.tmx has 10 pixels to the inch. Each yard-*.tmx is the same map as Tiled 1.8 saves it with other options."""

import base64
import gzip
import json
import re
import shutil
import subprocess
import sys
import zlib
from pathlib import Path

import pytest
import zstandard
from msgspec.structs import replace

from game import folders
from game.core.errors import BadInput
from game.table.terrain import Marker, Piece, Zone
from game.table.tiled import Flips, Lamp, Picture, limits, load_table, read_map
from game.table.tiled.model import ImageLayer, TileLayer

MAPS = Path(__file__).resolve().parent / "tiled_maps"
YARD = MAPS / "yard.tmx"
FIRST_OBJECT = '<object id="1" name="hut"'
CSV = re.search(r'<data encoding="csv">.*?</data>', YARD.read_text(), re.S)[0]


@pytest.fixture
def edit(tmp_path):
    """Replaces text in a copy of the yard, or of one of its files, and returns the map's path."""
    shutil.copytree(MAPS / "kit", tmp_path / "kit")
    shutil.copy(YARD, tmp_path)

    def apply(old, new, file="yard.tmx"):
        text = (tmp_path / file).read_text(encoding="utf-8")
        assert old in text
        (tmp_path / file).write_text(text.replace(old, new, 1), encoding="utf-8")
        return tmp_path / "yard.tmx"

    return apply


@pytest.fixture
def add(edit):
    return lambda objects: edit(FIRST_OBJECT, objects + FIRST_OBJECT)


def props(**values):
    return "<properties>{}</properties>".format(
        "".join(f'<property name="{k}" value="{v}"/>' for k, v in values.items())
    )


def thing(kind, inside="", box=(100, 100, 10, 10)):
    x, y, width, height = box
    return (
        f'<object id="50" name="it" type="{kind}" x="{x}" y="{y}" width="{width}" height="{height}">{inside}</object>'
    )


def box(left, top, right, bottom):
    return ((left, top), (right, top), (right, bottom), (left, bottom))


def piece(path, number):
    return next(each for each in load_table(path).pieces if each.id == number)


def is_the_yard(path):
    return replace(load_table(path), source="") == replace(load_table(YARD), source="")


def refusal(path):
    with pytest.raises(BadInput) as caught:
        load_table(path)
    assert str(caught.value).startswith(str(path))
    return str(caught.value)


# What is read


def first_cells(drawn):
    return next(layer.cells for layer in drawn.layers if isinstance(layer, TileLayer))


def test_the_table():
    table = load_table(YARD)
    assert (table.title, table.size, table.source) == ("The Yard", (24, 20), str(YARD))
    assert table.zones == (Zone("west", box(0, 0, 4, 20)), Zone("east", box(20, 0, 24, 20)))
    assert [each.id for each in table.pieces] == [1, 2, 3, 4, 5, 6, 7, 8, 13, 10]


@pytest.mark.parametrize(
    "expected",
    [
        Piece(1, "hut", "building", box(2, 2, 6, 5), tall=3),
        Piece(4, "rubble", "difficult", ((10, 6), (10, 9), (9, 9), (9, 7), (7, 7), (7, 6))),
        Piece(5, "crate", "wall", ((15, 8), (17, 8), (15, 10)), tall=1),
        Piece(6, "barricade", "wall", ((17, 13), (17, 14), (16, 13)), tall=1.5),
        Piece(7, "ramp", "ramp", box(4, 12, 8, 14), tall=3, uphill=(-1, 0)),
        Piece(8, "posts", "wall", box(10, 17, 10.6, 18), tall=2),
        Piece(13, "posts", "wall", ((13, 17), (13, 18), (12.4, 18), (12.4, 17)), tall=2),
        Piece(10, "gantry", "floor", box(2, 5, 4, 10), base=3),
    ],
    ids=["rectangle", "turned", "scaled tile", "template", "flipped ramp", "first shape", "second shape", "group"],
)
def test_pieces(expected):
    assert piece(YARD, expected.id) == expected


def test_an_ellipse_has_twelve_corners():
    pool = piece(YARD, 3)
    assert (pool.kind, len(pool.outline), pool.bounds) == ("very-difficult", 12, (10, 2, 14, 4))
    assert pool.outline[1] == (13.732, 3.5)


def test_a_capsule_has_round_ends(add):
    outline = piece(add(thing("difficult", "<capsule/>", (100, 100, 60, 20))), 50).outline
    assert {(11, 10), (15, 10), (16, 11), (15, 12), (11, 12), (10, 11), (15.866, 11.5)} < set(outline)


def test_a_map_of_the_game_has_a_relative_source(monkeypatch):
    monkeypatch.setattr(folders, "ROOT", MAPS.parent)
    monkeypatch.setattr(folders, "MAPS", MAPS)
    monkeypatch.chdir(MAPS / "kit")
    assert load_table(Path("../yard.tmx")).source == "tiled_maps/yard.tmx"


def test_an_object_overrides_its_template_and_tile_and_layer(edit):
    path = edit('x="150" y="140"/>', f'x="150" y="140" name="big" type="building" width="40">{props(tall=4)}</object>')
    edit('name="terrain">', f'name="terrain">{props(base=0)}')
    edit('<property name="tall"', '<property name="Base" value="2"/><property name="tall"', "kit/barricade.tx")
    assert piece(path, 6) == Piece(6, "big", "building", ((19, 13), (19, 14), (17, 13)), base=2, tall=4)


def test_a_template_may_be_a_shape(add, tmp_path):
    shape = '<template><object class="impassable" rotation="180"><polygon points="0,0 20,0 0,10"/></object></template>'
    (tmp_path / "pit.tx").write_text(shape)
    path = add('<object id="50" template="pit.tx" x="100" y="100"/>')
    assert piece(path, 50) == Piece(50, "impassable", "impassable", ((10, 10), (8, 10), (10, 9)))


def test_a_template_may_bring_its_own_tileset(edit, tmp_path):
    shutil.copy(tmp_path / "kit/props.tsx", tmp_path / "kit/other.tsx")
    assert is_the_yard(edit("props.tsx", "other.tsx", "kit/barricade.tx"))


@pytest.mark.parametrize(
    ("alignment", "bounds"),
    [("topleft", (15, 10, 17, 12)), ("center", (13, 9, 15, 11)), ("bottomright", (11, 8, 13, 10))],
)
def test_object_alignment(edit, alignment, bounds):
    assert piece(edit('columns="0"', f'objectalignment="{alignment}"', "kit/props.tsx"), 5).bounds == bounds


def test_a_tile_offset_scales_with_the_object(edit):
    path = edit('columns="0">', 'columns="0"><tileoffset x="5" y="-10"/>', "kit/props.tsx")
    assert piece(path, 5).bounds == (16, 6, 18, 8)


def test_hidden_terrain_counts_and_is_drawn_but_hidden_art_is_not(edit):
    path = edit('name="terrain"', 'name="terrain" visible="0"')
    assert is_the_yard(path)
    assert {each.name for each in read_map(path).objects if not each.visible} == {"bulb", "west", "east"}


def test_classless_text_and_tiles_are_art(add):
    path = add('<object id="12345" gid="2" x="0" y="50"/><object id="51" width="9" height="9"><text>Hi</text></object>')
    decals = [(each.id, each.size, each.text) for each in read_map(path).objects if each.kind == "decal"]
    assert decals == [(51, (0.9, 0.9), "Hi"), (12345, (4, 5), "")]


# What a renderer gets


def test_layers_come_in_drawing_order_with_their_groups_applied():
    yard = read_map(YARD)
    assert [layer.name for layer in yard.layers] == ["ground", "terrain", "stain", "walkways", "zones"]
    assert (yard.pixels_per_inch, yard.tile_size, yard.properties["title"]) == (10, (40, 50), "The Yard")
    assert [path.name for path in yard.files] == ["yard.tmx", "props.tsx", "barricade.tx", "crate.png", "ground.png"]
    [stain] = (layer for layer in yard.layers if isinstance(layer, ImageLayer))
    assert (stain.picture.path.name, stain.offset, stain.opacity, stain.base) == ("crate.png", (1.25, 0.5), 0.5, 3)


def test_cells():
    cells = first_cells(read_map(YARD))
    assert len(cells) == 23
    assert [(cell.picture.rect, cell.flips, cell.corner, cell.size) for cell in cells[6:9]] == [
        ((40, 0, 40, 50), Flips(horizontal=True), (0, 5), (4, 5)),
        ((0, 50, 40, 50), Flips(vertical=True), (4, 5), (4, 5)),
        ((40, 50, 40, 50), Flips(diagonal=True), (8, 6), (5, 4)),
    ]


def test_a_sheet_with_a_wide_margin(edit):
    edit('columns="2"', 'columns="2" margin="25" spacing="2"')
    cells = first_cells(read_map(edit('width="80" height="100"', 'width="132" height="152"')))
    assert [cell.picture.rect[:2] for cell in cells[:4]] == [(25, 25), (67, 25), (25, 77), (67, 77)]


def test_placed_objects():
    placed = {each.name: each for each in read_map(YARD).objects}
    ramp = placed["ramp"]
    assert (ramp.centre, ramp.size, ramp.rotation, ramp.flips) == ((6, 13), (2, 4), 90, Flips(vertical=True))
    assert ramp.picture == Picture(MAPS / "kit/crate.png")
    assert placed["barricade"].properties == {"name": "crate", "tall": 1.5}
    assert placed["hut"].properties == {"height": "not ours", "tall": 3}
    assert (placed["bulb"].centre, placed["bulb"].lamp) == ((12, 10), Lamp((16, 32, 48), 4.5, 1))


def test_reading_a_map_prints_nothing():
    script = f"import pathlib, game.table.tiled as tiled; tiled.load_table(pathlib.Path({str(YARD)!r}))"
    assert subprocess.check_output([sys.executable, "-c", script], cwd=folders.ROOT) == b""


# Other ways to save the same map


@pytest.mark.parametrize("form", ["xml", "base64", "zlib", "gzip", "zstd", "infinite", "embedded"])
def test_saved_by_tiled(form):
    path = MAPS / f"yard-{form}.tmx"
    assert is_the_yard(path)
    assert read_map(path).layers == read_map(YARD).layers


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ('type="building"', 'class="BUILDING"'),
        ('name="pixels_per_inch" type="int"', 'name="Pixels per inch"'),
        ('name="title"', 'name="height" value="4"/><property name="title"'),
        ('name="title"', 'name="mood" type="class" propertytype="Mood"/><property name="title"'),
        ('name="title"', 'name="wall" value="4"/><property name="title"'),
        ("kit/props.tsx", "kit\\props.tsx"),
        ("kit/ground.png", "gone.png"),
        (' width="80" height="100"', ""),
        ("<map ", '<!DOCTYPE map SYSTEM "map.dtd"><map '),
    ],
)
def test_other_spellings(edit, old, new):
    assert is_the_yard(edit(old, new))


def test_bom_and_windows_line_ends(edit):
    path = edit("", "")
    for file in [path, *path.parent.glob("kit/*.t*")]:
        file.write_text(file.read_text(), encoding="utf-8-sig", newline="\r\n")
    assert is_the_yard(path)


def test_an_infinite_map_starts_at_its_top_left_tile(edit):
    finite = read_map(edit("", ""))
    edit('infinite="0"', 'infinite="1"')
    edit('csv">', 'csv"><chunk x="-2" y="-1" width="6" height="4">')
    edit("</data>", "</chunk></data>")
    edit("<objectgroup", '<group offsetx="-80" offsety="-50"><objectgroup')
    assert read_map(edit("</map>", "</group></map>")) == finite


# What is refused


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("</map>", "", "damaged or cut short"),
        ("<?xml", '{"type": "map"}', "line 1: this is not XML"),
        ("UTF-8", "martian", "line 1: its text encoding"),
        ("<map ", '<!DOCTYPE map [<!ENTITY a "b">]><map ', "line 2: XML entities"),
        ("orthogonal", "isometric", "line 2: the map is isometric"),
        ("pixels_per_inch", "scale", "has no pixels_per_inch"),
        ('value="10"', 'value="0"', "pixels_per_inch must be a number"),
        ('width="6"', 'width="61"', "the table is 244 x 20 inches"),
        ('width="6"', 'width="5"', "tiles outside the map's 5 x 4 cells"),
        ("props.tsx", "gone.tsx", "line 10, tileset kit/gone.tsx: no such file"),
        ("props.tsx", "barricade.tx", "not a Tiled tileset"),
        ("barricade.tx", "gone.tx", "object id 6, template kit/gone.tx: no such file"),
        ("1,2,3,4,", "1,2,3,", 'line 11, layer "ground": its tile data has too few cells'),
        ("1,2,3,4,", "1,2,3,x,", "its tile data is damaged"),
        ("1,2,3,4,", "1,2,3,-4,", "its tile data is damaged"),
        ("1,2,3,4,", "1,2,3,99,", "tile number 99"),
        ("1,2,3,4,", "1,2,3,5,", "the tile at 3, 0 has the class wall"),
        (CSV, '<data encoding="base64" compression="zlib">AAAA</data>', "its tile data is damaged"),
        (CSV, '<data encoding="base64" compression="gzip">AAAA</data>', "its tile data is damaged"),
        (CSV, '<data encoding="base64" compression="zstd">AAAAAAAA</data>', "its tile data is damaged"),
        (CSV, '<data encoding="base64" compression="lzma">AAAA</data>', "'lzma' is unknown"),
        ('gid="5" x', 'gid="99" x', "object id 5: it uses tile number 99"),
        ('id="2" name="rungs"', 'id="1" name="rungs"', "another object has the same id"),
        ('"base" type="float" value="3"', '"base" value="up"', 'layer "upstairs": base must be a number'),
        ('"east" type="zone"', '"east" type="decal"', 'has only "west"'),
        ('name="east"', 'name="west"', "(id 12): another zone has the same name"),
        ('name="east"', "", "object id 12: a zone needs a name"),
        ('x="200"', 'x="-9000"', '"east" (id 12): it reaches past the limit of 240 inches'),
        ('name="base"', 'name="bsae"', "layer \"upstairs\": the property 'bsae' is unknown; did you mean 'base'?"),
        ("pixels_per_inch", "pixel_per_inch", "did you mean 'pixels_per_inch'?"),
        ('name="title"', 'name="Title" value="a"/><property name="title"', "the property title twice"),
        ('x="200"', 'x="240"', '"east" (id 12): the zone is off the table'),
    ],
)
def test_a_bad_file(edit, old, new, message):
    assert message in refusal(edit(old, new))


@pytest.mark.parametrize(
    ("bad", "cause"),
    [
        (thing("biulding"), "the class 'biulding' is unknown; the nearest is 'building'"),
        (thing(""), "this rectangle has no class"),
        (thing("wall"), "a wall needs the property tall"),
        (thing("wall", props(tall="high")), "tall must be a number from 0 to 240, not 'high'"),
        (thing("wall", props(tall="nan")), "tall must be a number"),
        (thing("wall", props(tall=1, base=-1)), "base must be a number"),
        (thing("floor", props(tall=3)), "a floor has no tall"),
        (thing("floor", box=("inf", 0, 1, 1)), "x must be a number"),
        (thing("floor", box=(0, 0, -1, 1)), "width must be a number"),
        (thing("floor", box=(0, 0, 10, 0)), "its shape has no area"),
        (thing("floor", "<point/>"), "this is a point"),
        (thing("floor", '<polyline points="0,0 9,0 9,9"/>'), "this is a polyline"),
        (thing("floor", '<polygon points="0,0 9,9 9,0 0,9"/>'), "its outline crosses"),
        (thing("floor", '<polygon points="0,0 9 9,0"/>'), "a corner's y must be a number"),
        (thing("ramp", props(tall=3) + "<ellipse/>"), "a ramp needs four corners"),
        (thing("lamp", props(color="red")), "colour must be like"),
        (thing("ladder", props(tall=3)), "none that near"),
        (thing("ladder", props(tall=6), (60, 30, 10, 10)), 'at its top, 6" up'),
        (thing("ladder", props(tall=3), (57, 30, 10, 10)), 'it is 0.20" out'),
        (thing("ladder", props(tall=3), (65.5, 30, 10, 10)), "none that near"),
        (thing("ladder", props(tall=3), (25, 40, 10, 10)), "it is inside one"),
        (thing("ladder", props(base=1, tall=2), (60, 30, 10, 10)), "no floor or roof under its centre"),
    ],
)
def test_a_bad_object(add, bad, cause):
    message = refusal(add(bad))
    assert 'line 20, object "it" (id 50): ' in message
    assert cause in message


@pytest.mark.parametrize("left", [58, 65])
def test_a_ladder_at_either_end_of_its_range(add, left):
    assert piece(add(thing("ladder", props(tall=3), (left, 30, 10, 10))), 50).top == 3


def test_a_ladder_may_stand_on_a_roof_but_not_inside_the_building(add, edit):
    add(f'<object id="51" type="floor" x="0" y="0" width="30" height="50">{props(base=6)}</object>')
    path = add(thing("ladder", props(base=3, tall=3), (30, 30, 10, 10)))
    assert piece(path, 50).base == 3
    assert 'inside the building "hut"' in refusal(edit(props(base=3, tall=3), props(tall=6)))


def test_a_collision_shape_needs_the_size_of_its_picture(edit):
    path = edit('<image width="20" height="10"', "<image", "kit/props.tsx")
    assert is_the_yard(path)
    (path.parent / "kit/crate.png").unlink()
    assert '"crate" (id 5): its tileset gives no size' in refusal(path)


def test_a_fence_is_refused_on_a_tile_layer_as_a_wall_is(edit):
    edit('type="wall"', 'type="fence"', "kit/props.tsx")
    assert "has the class fence" in refusal(edit("1,2,3,4,", "1,2,3,5,"))


def test_no_file(tmp_path):
    assert "folder" in refusal(tmp_path)
    assert "no such file" in refusal(tmp_path / "gone.tmx")


@pytest.mark.parametrize(
    "limit",
    [
        "MEGABYTES",
        "ELEMENTS",
        "CELLS",
        "TILES",
        "LAYERS",
        "GROUP_DEPTH",
        "OBJECTS",
        "CORNERS",
        "PROPERTIES",
        "LAMPS",
        "HEIGHTS",
        "PICTURE_PIXELS",
    ],
)
def test_limits(monkeypatch, limit):
    monkeypatch.setattr(limits, limit, 0)
    assert "the limit of 0" in refusal(YARD)


@pytest.mark.parametrize(
    ("name", "pack"), [("zlib", zlib.compress), ("gzip", gzip.compress), ("zstd", zstandard.compress)]
)
def test_a_compressed_layer_counts_by_its_unpacked_size(edit, name, pack):
    packed = base64.b64encode(pack(bytes(4_000_000))).decode()
    assert "too many cells" in refusal(edit(CSV, f'<data encoding="base64" compression="{name}">{packed}</data>'))
    assert "500,000 cells" in refusal(edit('"ground" width="6" height="4"', '"ground" width="1000" height="1000"'))


@pytest.mark.parametrize(("given", "sort"), [("fence", "fence"), ("Tank Trap", "tank-trap"), ("debris", "debris")])
def test_what_vehicles_tell_apart_is_a_wall_with_a_sort(add, given, sort):
    expected = Piece(50, "it", "wall", box(10, 10, 11, 11), 0, 1, None, sort, (4, 1) if sort == "debris" else None)
    assert piece(add(thing(given, props(tall=1))), 50) == expected


@pytest.mark.parametrize(
    ("given", "properties", "expected"),
    [
        ("river", {}, ("impassable", "river", None)),
        ("floor", {"base": 9, "swings": "true"}, ("floor", "bridge", None)),
        ("wall", {"tall": 1, "Swings": "True"}, ("wall", "bridge", None)),
        ("wall", {"tall": 1, "swings": "false"}, ("wall", "", None)),
        ("debris", {"tall": 1, "toughness": 6, "wounds": 2}, ("wall", "debris", (6, 2))),
        ("wall", {"tall": 1, "Wounds": 3}, ("wall", "", (4, 3))),
        ("fence", {"tall": 1, "toughness": 5}, ("wall", "fence", (5, 1))),
    ],
)
def test_rivers_bridges_and_what_breaks(add, given, properties, expected):
    found = piece(add(thing(given, props(**properties))), 50)
    assert (found.kind, found.sort, found.breaks) == expected


@pytest.mark.parametrize(
    ("given", "properties", "cause"),
    [
        ("building", {"swings": "true"}, "only the classes floor and wall can swing"),
        ("wall", {"swings": "maybe"}, "swings must be true or false"),
        ("wall", {"swings": "true", "wounds": 1}, "what swings cannot break"),
        ("debris", {"wounds": 0}, "wounds must be a number from 1 to 10"),
        ("wall", {"toughness": 3.5}, "toughness must be a whole number"),
    ],
)
def test_a_faulty_swing_or_toughness_is_refused(add, given, properties, cause):
    with pytest.raises(BadInput, match=cause):
        load_table(add(thing(given, props(tall=1, **properties))))


def test_a_marker_has_a_place_a_height_and_a_facing(add):
    point = f'<object id="51" name="gun" type="marker" x="30" y="45" rotation="-90">{props(base=4)}<point/></object>'
    table = load_table(add(thing("marker") + point))
    assert table.markers == (Marker("it", (10.5, 10.5, 0)), Marker("gun", (3, 4.5, 4), 270))
    assert len(table.pieces) == len(load_table(YARD).pieces)


@pytest.mark.parametrize(
    ("objects", "cause"),
    [
        (thing("fence"), "a fence needs the property tall"),
        (thing("debris", "<point/>"), "the class debris needs an area"),
        (thing("marker").replace('name="it"', ""), "a marker needs a name"),
        (thing("marker") + thing("marker").replace('"50"', '"51"'), "another marker has the same name"),
        (thing("marker", box=(-50, 0, 0, 0)), "the marker is off the table"),
    ],
)
def test_a_faulty_fence_or_marker_is_refused(add, objects, cause):
    with pytest.raises(BadInput, match=cause):
        load_table(add(objects))


# As people type it, and as other tools write it


@pytest.mark.parametrize("counts", [' tilecount="4" columns="2"', ""])
def test_a_sheet_of_no_stated_size_is_measured(edit, counts):
    edit(' tilecount="4" columns="2"', counts)
    path = edit(' width="80" height="100"', "")
    assert [cell.picture.rect for cell in first_cells(read_map(path))] == [
        cell.picture.rect for cell in first_cells(read_map(YARD))
    ]


def test_a_sheet_of_no_stated_size_that_is_missing_is_named(edit):
    edit(' tilecount="4" columns="2"', "")
    path = edit('ground.png" width="80" height="100"', 'gone.png"')
    assert re.search("gives no size for its picture, and .*gone.png cannot be read", refusal(path))


def test_a_tile_that_keeps_its_shape_is_centred_in_its_box_with_its_terrain(edit):
    edit('name="props"', 'name="props" fillmode="preserve-aspect-fit"', "kit/props.tsx")
    path = edit('y="100" width="40" height="20"', 'y="100" width="40" height="60"')
    crate = next(each for each in read_map(path).objects if each.id == 5)
    assert (crate.centre, crate.size, crate.outline) == ((17, 7), (4, 2), ((15, 6), (17, 6), (15, 8)))


def test_a_cell_that_keeps_its_shape_is_centred_on_the_grid(edit):
    edit('name="ground" tile', 'name="ground" tilerendersize="grid" fillmode="preserve-aspect-fit" tile')
    first = first_cells(read_map(edit('tilewidth="40" tileheight="50" inf', 'tilewidth="40" tileheight="100" inf')))[0]
    assert (first.corner, first.size) == ((0, 2.5), (4, 5))


@pytest.mark.parametrize(
    ("typed", "meant"), [("true", True), (" True", True), ("YES", True), ("1", True), ("false", False), ("no", False)]
)
@pytest.mark.parametrize("kind", ["string", "bool", "int"])
def test_a_switch_of_any_type(edit, kind, typed, meant):
    path = edit("<properties>", f'<properties><property name="Daylight" type="{kind}" value="{typed}"/>')
    assert read_map(path).properties["daylight"] is meant


def test_a_switch_that_says_neither_is_refused(edit):
    path = edit("<properties>", '<properties><property name="daylight" value="dusk"/>')
    assert "daylight must be true or false, not 'dusk'" in refusal(path)


@pytest.mark.parametrize("typed", ["2.5", " 2.5 ", "2,5", "2.5&quot;", "2.5 in", "2,50 Inches"])
def test_inches_typed_as_text(add, typed):
    assert piece(add(thing("wall", props(tall=typed, base=""))), 50).tall == 2.5


@pytest.mark.parametrize("typed", ["6 cm", "1,000", "2'"])
def test_other_measures_are_not_guessed_at(add, typed):
    assert "tall must be a number" in refusal(add(thing("wall", props(tall=typed))))


def project(path, folders=(".",), use="object", **classes):
    def members(values):
        kinds = {bool: "bool", int: "int", float: "float", str: "string"}
        return [{"name": name, "type": kinds[type(value)], "value": value} for name, value in values.items()]

    types = [
        {"name": name, "type": "class", "useAs": [use], "members": members(each)} for name, each in classes.items()
    ]
    mood = {"name": "mood", "type": "enum", "storageType": "string", "values": ["grim"]}
    path.write_text(json.dumps({"folders": list(folders), "propertyTypes": [mood, *types]}), encoding="utf-8-sig")


def test_a_class_has_its_projects_defaults_under_everything_else(add, tmp_path):
    project(tmp_path / "a.tiled-project", Wall={"tall": 2.5, "base": 1.0, "wounds": 2}, floor={"base": 6.0})
    path = add(thing("wall"))
    assert (piece(path, 50).tall, piece(path, 50).base, piece(path, 50).breaks) == (2.5, 1, (4, 2))
    assert (piece(path, 5).tall, piece(path, 5).breaks) == (1, (4, 2))  # its tile gives it a height
    assert piece(path, 10).base == 3  # from its group


def test_members_left_as_tiled_starts_them_say_nothing(add, tmp_path):
    project(tmp_path / "a.tiled-project", wall={"tall": 0.0, "toughness": 0, "swings": False, "name": ""})
    assert is_the_yard(tmp_path / "yard.tmx")


@pytest.mark.parametrize(
    ("use", "tag", "values"), [("map", "<map ", {"pixels_per_inch": 10}), ("layer", "<group ", {"base": 3})]
)
def test_the_class_of_a_map_or_a_layer_has_defaults(edit, tmp_path, use, tag, values):
    project(tmp_path / "a.tiled-project", use=use, ours=values)
    edit(f'name="{next(iter(values))}"', 'name="note"')
    assert is_the_yard(edit(tag, tag + 'class="ours" '))


@pytest.mark.parametrize(("folder", "tall"), [(".", 2), ("maps", 2), ("art", None)])
def test_a_project_further_up_counts_if_it_lists_the_maps_folder(add, tmp_path, folder, tall):
    add(thing("wall"))
    (tmp_path / "maps").mkdir()
    for name in ("kit", "yard.tmx"):
        shutil.move(tmp_path / name, tmp_path / "maps")
    project(tmp_path / "a.tiled-project", [folder], wall={"tall": 2})
    path = tmp_path / "maps/yard.tmx"
    assert piece(path, 50).tall == tall if tall else "needs the property tall" in refusal(path)


@pytest.mark.parametrize(
    ("name", "text"),
    [
        (
            "t.xml",
            '<objecttypes><objecttype name="wall"><property name="tall" default="2"/></objecttype></objecttypes>',
        ),
        ("t.json", '[{"name": "wall", "properties": [{"name": "tall", "type": "float", "value": 2}]}]'),
    ],
)
def test_an_older_projects_object_types(add, tmp_path, name, text):
    (tmp_path / name).write_text(text)
    (tmp_path / "a.tiled-project").write_text(json.dumps({"objectTypesFile": name}))
    assert piece(add(thing("wall")), 50).tall == 2


def test_projects_that_disagree_or_are_damaged_are_named(add, tmp_path):
    path = add(thing("wall"))
    project(tmp_path / "a.tiled-project", wall={"tall": 2})
    project(tmp_path / "b.tiled-project", wall={"tall": 3})
    with pytest.raises(BadInput, match=r"a\.tiled-project and .*b\.tiled-project: the class wall has two"):
        load_table(path)
    (tmp_path / "b.tiled-project").write_text("{")
    with pytest.raises(BadInput, match=r"b\.tiled-project: .* is damaged"):
        load_table(path)
