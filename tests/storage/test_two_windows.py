"""Two windows, or two battles, never cost each other a file."""

import pytest

from game.bots import decide
from game.play.setup import Setup, begin
from game.storage.battles.autosave import Autosave
from game.storage.battles.saves import autosave_path, list_saves, load, path_for, save
from game.storage.housekeeping import new_file
from game.storage.learning import Progress, load_progress
from game.storage.settings import Settings, load_settings, save_settings
from game.ui.saved_progress import SavedProgress


def played(match, answers):
    for _ in range(answers):
        match.game.answer(decide(match, "random"))
    return match


def battle(seed=1, answers=0):
    return played(begin(Setup("gang-fight", options={"gangs": "quick"}), seed), answers)


def logs():
    return {info.name: load(info.path).game.log for info in list_saves()}


@pytest.mark.parametrize("seed", [1, 2])
def test_a_new_battle_keeps_the_unfinished_one_whatever_its_seed(seed):
    told, first, second = [], battle(1, 14), battle(seed)
    Autosave(told.append)(first)
    Autosave(told.append)(second)
    assert logs() == {"autosave": second.game.log, "Unfinished 1": first.game.log}
    assert told == ['The battle that you left is kept. Load lists it as "Unfinished 1".']


def test_loading_an_earlier_save_keeps_each_later_line_of_play():
    match = battle(answers=12)
    save(match, path_for("early"))
    lines = []
    for bot in ("random", "rookie", None):
        match, autosave = load(path_for("early")), Autosave(print)
        autosave(match)
        if bot:
            for _ in range(6):
                match.game.answer(decide(match, bot))
            autosave(match)
            lines.append(match.game.log)
    assert [logs()["Unfinished 1"], logs()["Unfinished 1 (2)"]] == lines


def test_going_on_with_a_battle_leaves_no_copy():
    Autosave(pytest.fail)(battle(answers=14))
    for answers in (0, 3):
        Autosave(pytest.fail)(played(load(autosave_path()), answers))
    assert list(logs()) == ["autosave"]


def test_two_windows_each_keep_their_battle_in_one_file():
    told = []
    windows = [(battle(seed), Autosave(told.append)) for seed in (1, 2)]
    for _ in range(3):
        for match, autosave in windows:
            autosave(played(match, 2))
    assert logs() == {"Unfinished 1": windows[0][0].game.log, "autosave": windows[1][0].game.log}
    assert len(told) == 2


def test_each_window_writes_only_the_settings_that_it_changed():
    save_settings(Settings(volume=0.1), before=Settings())
    save_settings(Settings(coach=False), before=Settings())
    assert load_settings() == Settings(volume=0.1, coach=False)


def test_forgetting_explanations_keeps_another_windows_lessons():
    one, other = SavedProgress(None), SavedProgress(None)
    one.note(explained=["classic.walk"])
    other.note(lesson="moving")
    one.forget_explanations()
    assert load_progress() == Progress(lessons=("moving",))


def test_a_gangs_file_keeps_its_vowel_signs(tmp_path):
    assert new_file(tmp_path, "काली सेना!", ".toml").name == "काली-सेना-1.toml"
