"""A stored battle finds its art again, whatever has become of its map."""

import gzip
import shutil

import pytest

from game.folders import ROOT
from game.play.setup import Setup, begin
from game.storage.battles import saves as save_files
from game.storage.battles.kept_art import art_folder, art_for
from game.storage.battles.replays import load_replay, save_replay
from game.table.tiled import load_table, read_map

CASES = ROOT / "tests/table/tiled_maps/cases"


@pytest.fixture
def hut(tmp_path):
    return shutil.copytree(CASES, tmp_path / "mine") / "painted-hut.tmx"


@pytest.mark.parametrize(("store", "load"), [(save_files.save, save_files.load), (save_replay, load_replay)])
def test_a_battle_that_was_never_drawn_keeps_its_art(hut, tmp_path, store, load):
    store(begin(Setup("gang-fight", hut), 1), tmp_path / "battle.json")
    shutil.rmtree(hut.parent)
    art = art_for(load(tmp_path / "battle.json").game.opening.table)
    assert [path.read_bytes() for path in art.pictures] == [(CASES / "hut.png").read_bytes()]
    assert (len(art.layers[0].cells), art.layers[0].cells[0].corner) == (16, (10, 16))


@pytest.mark.parametrize("version", [1, 2])
def test_a_released_tank_park_save_has_its_tower_where_it_stood(tmp_path, version):
    packed = ROOT / f"tests/fixtures/save-{version}-tank-park.json.gz"
    (tmp_path / "old.json").write_bytes(gzip.decompress(packed.read_bytes()))
    table = save_files.load(tmp_path / "old.json").game.state.table
    art = art_for(table)
    assert art.table.pieces == table.pieces
    assert all(path.is_file() for path in art.pictures)
    aloft = {placed.kind: placed for placed in art.objects if placed.base == 4}
    assert (aloft["floor"].centre, aloft["floor"].picture is not None) == ((45, 35.4), True)
    assert aloft["lamp"].centre == pytest.approx((46.2, 34.1))


def test_the_games_own_pictures_are_not_copied():
    art_for(load_table(ROOT / "maps/underhive.tmx"))
    (copy,) = art_folder().iterdir()
    assert copy.stat().st_size < 100_000


def test_a_repainted_picture_replaces_its_copy_unless_other_terrain_uses_that(hut):
    picture, first = hut.with_name("hut.png"), load_table(hut)
    art_for(first)
    hut.write_text(hut.read_text().replace('x="480"', 'x="490"'))
    for contents in (picture.read_bytes(), b"second", b"third"):
        picture.write_bytes(contents)
        art_for(load_table(hut))
    kept = {path.read_bytes() for path in (art_folder() / "pictures").iterdir()}
    assert kept == {(CASES / "hut.png").read_bytes(), b"third"}


def test_a_damaged_copy_is_made_again_and_an_unwritable_folder_is_no_error(hut):
    table = load_table(hut)
    art_folder().write_text("a file where the folder should be")
    assert art_for(table) == read_map(hut)
    art_folder().unlink()
    art_for(table)
    (copy,) = art_folder().glob("*.gz")
    copy.write_bytes(copy.read_bytes()[:50])
    art_for(table)
    hut.unlink()
    assert art_for(table).table == table
