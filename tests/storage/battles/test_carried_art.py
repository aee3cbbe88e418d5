"""A table that the game made keeps its art, wherever the game and the files go."""

import json
import shutil
import subprocess
import sys
from xml.etree import ElementTree

import pytest
from msgspec.structs import replace

from game.folders import MAPS, ROOT
from game.play.new_tables import NewTable
from game.play.setup import Setup, begin
from game.storage.battles import saves as save_files
from game.storage.battles.kept_art import art_for
from game.storage.battles.replays import load_replay, save_replay
from game.table.new import make_plan
from game.table.plan import write_plan
from game.table.tiled import read_map

SMALL = NewTable("wastes", (36, 36), 1)
OPEN_THEM = """
import json, sys
from pathlib import Path
from game.storage.battles import kept_art, replays, saves
from game.table.tiled import read_map
arts = [kept_art.art_for(saves.load(Path(name)).game.opening.table) for name in ("new.json", "filed.json")]
arts += [kept_art.art_for(replays.load_replay(Path("replay.json")).game.opening.table), read_map(Path("alone.tmx"))]
print(json.dumps([[len(art.objects), [str(path) for path in art.pictures if path.is_file()]] for art in arts]))
"""


@pytest.fixture
def written(tmp_path):
    write_plan(make_plan(SMALL.theme, SMALL.size, SMALL.seed), path := tmp_path / "first/yard.tmx")
    return path


def test_a_written_map_names_only_files_beside_it_and_moves_with_them(written, tmp_path):
    moved = written.parent.rename(tmp_path / "second") / written.name
    named = [each.get("source") for each in ElementTree.parse(moved).iter() if each.get("source")]
    assert len(named) > 10
    assert all(name.startswith("sump-props/") and (moved.parent / name).is_file() for name in named)


@pytest.mark.parametrize(("store", "load"), [(save_files.save, save_files.load), (save_replay, load_replay)])
def test_a_stored_battle_needs_neither_its_map_nor_the_saves_folder(written, tmp_path, saves, store, load):
    before = read_map(written)
    store(begin(Setup("gang-fight", written, {"gangs": "quick"}), 1), tmp_path / "battle.json")
    assert not list(saves.iterdir())
    shutil.rmtree(written.parent)
    art = art_for(load(tmp_path / "battle.json").game.opening.table)
    assert [each.centre for each in art.objects] == [each.centre for each in before.objects]
    assert {path.name for path in art.pictures if path.is_file()} == {path.name for path in before.pictures}


def test_a_repainted_picture_is_used_and_is_kept_as_any_maps_is(written):
    picture = read_map(written).pictures[0]
    picture.write_bytes(paint := (MAPS / "underhive/fan.png").read_bytes())
    table = read_map(written).table
    art_for(table)
    shutil.rmtree(written.parent)
    assert paint in [path.read_bytes() for path in art_for(table).pictures]


def test_a_damaged_drawing_leaves_a_plain_table():
    assert art_for(replace(SMALL.table(0), drawing=b"not a map")) is None


def test_every_released_prop_is_still_there():
    """Stored tables draw with these, by name."""
    for line in (ROOT / "tests/fixtures/props-1.txt").read_text("utf-8").splitlines():
        folder, names = line.split(": ")
        assert set(names.split()) <= {path.stem for path in (MAPS / folder).glob("*.png")}


@pytest.mark.soak
def test_a_game_in_another_place_with_another_generator_draws_them_all(written, tmp_path):
    later = tmp_path / "later"
    for folder in ("game", "assets", "maps"):
        shutil.copytree(ROOT / folder, later / folder)
    (later / "game/table/new/wastes.py").write_text("def lay_out(size, dice): raise SystemExit(1)\n")
    save_files.save(begin(Setup("road-war", SMALL), 1), later / "new.json")
    save_files.save(begin(Setup("road-war", written), 1), later / "filed.json")
    save_replay(begin(Setup("road-war", SMALL), 1), later / "replay.json")
    before = read_map(written)
    written.rename(later / "alone.tmx")
    shutil.rmtree(written.parent)
    assert not any(str(ROOT) in path.read_text("utf-8") for path in later.glob("*.*"))
    opened = subprocess.run([sys.executable, "-c", OPEN_THEM], cwd=later, capture_output=True, check=True, text=True)
    pictures = sorted(str(later / "maps" / path.parent.name / path.name) for path in before.pictures)
    assert [[count, sorted(paths)] for count, paths in json.loads(opened.stdout)] == [
        [len(before.objects), pictures]
    ] * 4
