import json
import os
from functools import reduce
from operator import getitem
from pathlib import Path

import msgspec
import pytest

from game.bots import BOTS
from game.core.errors import BadInput
from game.core.events import Cue, Event
from game.core.orders import Order
from game.play.autoplay import answers
from game.rules.classic.roster.armoury import Mode
from game.rules.classic.state import Fighter
from game.scenarios.match import HUMAN
from game.storage.battles.save_format import PLAYERS
from game.storage.battles.saves import FORMAT, autosave_path, list_saves, load, path_for, save
from game.storage.files import HeldFile, WriteFailed
from game.storage.settings import Settings, save_settings, settings_path
from game.table.terrain import Piece

FIXTURE = Path(__file__).parents[2] / "fixtures/save-1.json"


def edited(path, place, value):
    """Writes the fixture to `path` with one value changed. `place` is its keys and indices, with dots between."""
    document = json.loads(FIXTURE.read_bytes())
    *parents, last = (int(key) if key.isdigit() else key for key in place.split("."))
    reduce(getitem, parents, document)[last] = value
    path.write_text(json.dumps(document))
    return path


def test_a_version_1_save_resumes_mid_action_and_plays_to_the_end():
    match = load(FIXTURE)
    assert match.game.tail
    assert not any(event.rule == "game.save" for event in match.game.log)
    assert list(answers(match, 60))
    assert match.game.state.over


def test_states_are_written_in_full_so_no_default_is_relied_on():
    save(load(FIXTURE), HeldFile.as_it_is(autosave_path()))
    document = json.loads(autosave_path().read_bytes())
    fighter = document["rest"]["fighters"]["u1"]
    assert tuple(fighter) == Fighter.__struct_fields__
    assert tuple(fighter["weapons"][0]["modes"][0]) == Mode.__struct_fields__
    assert tuple(document["table"]["pieces"][0]) == Piece.__struct_fields__
    assert "table" not in document["rest"] | document["opening"]


@pytest.mark.parametrize(
    ("shape", "pinned"),
    [
        (Order, {"unit": "", "target": "", "path": (), "facing": None}),
        (Cue, {"style": "", "path": (), "radius": 0}),
        (Event, dict.fromkeys(("actor", "target", "flash", "roll", "basis", "side"), "")),
        (Event, {"changes": (), "dice": (), "modifiers": (), "tone": "plain", "under": False, "turn": 0}),
        (Event, {"cue": None, "needs": None, "passed": None, "arrivals": (), "at_rest": False}),
    ],
)
def test_the_defaults_that_the_log_and_tail_leave_out_never_change(shape, pinned):
    assert pinned.items() <= {field.name: field.default for field in msgspec.structs.fields(shape)}.items()


def test_a_save_may_name_every_player():
    assert set(PLAYERS) == {HUMAN, *BOTS}


def test_a_tail_that_no_longer_fits_resumes_from_the_rest_point_and_says_so(tmp_path):
    match = load(edited(tmp_path / "old.json", "tail", [{"type": "order", "action": "since-removed"}]))
    assert match.game.log[-1].rule == "game.save"
    assert match.game.log[: match.game.logged] == load(FIXTURE).game.log[: match.game.logged]
    save(match, tmp_path / "again.json")
    assert load(tmp_path / "again.json").game.log == match.game.log


@pytest.mark.parametrize(
    ("place", "value", "cause"),
    [
        ("kind", "replay", "not a save file"),
        ("version", FORMAT.version + 1, "newer release"),
        ("scenario", "picnic", 'unknown scenario "picnic"'),
        ("seed", "x", r"\$\.seed"),
        ("players.red", "wizard", 'unknown player "wizard"'),
        ("players", {"blue": "human"}, "one for each of blue, red"),
        ("rest.phase", "lunch", 'rest: unknown phase "lunch"'),
        ("rest.active", "green", 'unknown side "green"'),
        ("rest.order", ["blue"], "leaves out a side"),
        ("rest.zones", [["blue", 0], ["red", 99]], "no deployment zone"),
        ("rest.fighters.u1.foes", ["u99"], 'unknown unit "u99"'),
        ("rest.fighters.u1.side", "green", 'unknown side "green"'),
        ("rest.fighters.u1.spent", [9], "not carried"),
        ("rest.fighters.u1.status", "asleep", "rest: Invalid enum value"),
        ("rest.fighters.u1.profile.a", 1000, "out of range"),
        ("opening.fighters.u1.weapons.0.modes.0.damage", "lots", "opening: .*cannot be used"),
        ("table.size", [0, 48], "table: each side"),
        ("table.pieces.0.outline", [[0, 0], [1, 1]], "not a simple polygon"),
        ("table.pieces.0.outline", [[0, 0], [1, 1], [1, 0], [0, 1]], "not a simple polygon"),
        ("table.pieces.0.tall", -1, "impossible height"),
        ("log.0.actor", "u99", 'log: unknown unit "u99"'),
        ("log.0.changes", [["u1", {"wings": 2}]], 'event 1: unknown field "wings"'),
        ("log.0.changes", [["u1", {"pos": "here"}]], "event 1, pos"),
        ("tail", [{"type": "rolled", "faces": [7]}], "cannot show 7"),
    ],
)
def test_an_inconsistent_save_gets_one_message_and_is_left_alone(tmp_path, place, value, cause):
    path = edited(tmp_path / "bad.json", place, value)
    before = path.read_bytes()
    with pytest.raises(BadInput, match=rf"bad\.json.*{cause}"):
        load(path)
    assert path.read_bytes() == before


@pytest.mark.parametrize("share", [0, 0.001, 0.5, 0.999])
def test_a_truncated_save_is_called_damaged(tmp_path, share):
    data = FIXTURE.read_bytes()
    (tmp_path / "cut.json").write_bytes(data[: int(len(data) * share)])
    with pytest.raises(BadInput, match=r"cut\.json is damaged"):
        load(tmp_path / "cut.json")


def test_saving_over_a_newer_file_sets_it_aside(saves):
    newer = edited(autosave_path(), "version", FORMAT.version + 1).read_bytes()
    save(load(FIXTURE), HeldFile.as_it_is(autosave_path()))
    assert (saves / "autosave.old-1.json").read_bytes() == newer
    assert load(autosave_path()).game.state == load(FIXTURE).game.state


def test_a_failed_write_keeps_the_old_save(saves, monkeypatch):
    def full_disk(descriptor):
        raise OSError(28, "No space left on device")

    autosave_path().write_bytes(FIXTURE.read_bytes())
    monkeypatch.setattr(os, "fsync", full_disk)
    with pytest.raises(WriteFailed, match="no space left"):
        save(load(FIXTURE), HeldFile.as_it_is(autosave_path()))
    assert [path.read_bytes() for path in saves.iterdir()] == [FIXTURE.read_bytes()]


def test_saves_are_listed_newest_first_with_the_broken_and_without_the_settings():
    match = load(FIXTURE)
    edited(path_for("old"), "summary.time", 1000)
    path_for("broken").write_text("{")
    os.utime(path_for("broken"), (2000, 2000))
    save(match, path_for("new"))
    settings_path().write_text("{")
    save_settings(Settings())
    new, broken, old = list_saves()
    assert (new.name, broken.name, old.name) == ("new", "broken", "old")
    assert (new.title, new.gangs) == ("Gang Fight", ("Candle Wardens", "Grey Whispers"))
    assert (new.turn, new.finished, new.problem) == (match.game.state.turn, False, "")
    assert "damaged" in broken.problem


def test_a_list_shows_a_save_as_it_is_now_though_its_length_is_the_same():
    for turn in (3, 4):
        os.utime(edited(path_for("kept"), "summary.turn", turn), (turn, turn))
        assert [info.turn for info in list_saves()] == [turn]


@pytest.mark.parametrize(
    ("typed", "stem"),
    [
        ("Zoë's last stand", "Zoë's last stand"),
        ("../up\\and: away?", "up and away"),
        (" ... ", "battle"),
        ("हिन्दी की लड़ाई", "हिन्दी की लड़ाई"),
        ("น้ำท่วม", "น้ำท่วม"),
        ("தமிழ்", "தமிழ்"),
        ("می\u200cروم", "می\u200cروم"),
        ("Zoe\u0308", "Zoë"),
        ("\u200d\ufe0f", "battle"),
        ("nul", "nul (saved)"),
        ("Settings", "Settings (saved)"),
        ("autosave", "autosave (saved)"),
        ("x" * 300, "x" * 50),
    ],
)
def test_a_typed_name_becomes_a_safe_file_name(saves, typed, stem):
    assert path_for(typed) == saves / f"{stem}.json"
