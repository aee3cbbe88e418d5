import json
import re
from pathlib import Path

import pytest
from msgspec.structs import replace

from game.cli import main
from game.core.errors import BadInput
from game.folders import ROOT
from game.storage.learning import Progress, change_progress, lessons_folder, load_progress, progress_path
from game.teaching.lesson import read_lesson
from game.teaching.library import listings
from game.teaching.tutor import Tutor

EXAMPLE = re.search(r"```toml\n(.*?)```", (ROOT / "docs/learning.md").read_text("utf-8"), re.DOTALL)[1]


def written(text, name="pistols.toml", encoding="utf-8"):
    lessons_folder().mkdir(exist_ok=True)
    (lessons_folder() / name).write_bytes(text.encode(encoding))
    return lessons_folder() / name


def tutor_at_the_move(text=EXAMPLE):
    tutor = Tutor(read_lesson(written(text)).scenes[0])
    tutor.go_on(tutor.game.answer)
    return tutor


def test_check_plays_the_manuals_example(capsys):
    main(["check", str(written(EXAMPLE)), "--json"])
    checked = json.loads(capsys.readouterr().out)
    assert checked["kind"] == "lesson"
    assert {"Ann hits. (To hit: 2)", "Rex is pinned."} <= set(checked["scenes"][0]["steps"][3])


def test_a_file_as_notepad_saves_it_is_listed_and_reads_the_same():
    clean = read_lesson(written(EXAMPLE)).scenes[0]
    typed = EXAMPLE.replace("\n", "\r\n").replace("gang-fight", "Gang Fight").replace("action =", "Action =")
    path = written(typed.replace('target = "Rex"', 'target = "rex"'), "Duel.TOML.txt", "utf-8-sig")
    assert [step.move for step in read_lesson(path).scenes[0].steps] == [step.move for step in clean.steps]
    assert [(each.cover.title, each.problem) for each in listings()[-2:]] == [("Pistols at dawn", "")] * 2


@pytest.mark.parametrize(
    ("good", "bad", "message"),
    [
        ('target = "Rex"', 'target = "Rax"', 'scene 1, step 4: target: unknown unit "Rax". Did you mean "Rex"?'),
        ('"Autopistol"', '"Autopistle"', 'unknown action "Autopistle". Did you mean "Autopistol"?'),
        ("wrong =", "rong =", 'step 4: unknown key "rong". Did you mean "wrong"?'),
        ("classic.pinning", "classic.pining", 'step 5: unknown rule "classic.pining". Did you mean "classic.pinning"?'),
        ('"dice", "Rex"', '"dise", "Rex"', 'step 5: show: unknown name "dise". Did you mean "dice"?'),
        ("[2, 1]", "[2, 1, 1, 1, 1]", "step 4: dice: only 2 of the 5 are rolled"),
        ("[2, 1]", "[7]", "step 4: dice: a D6 cannot show 7"),
        ("is pinned", "is down", 'step 5: after: "is down" does not come up. What does: Ann fires'),
        ("to = [17.5, 24]", "", "step 2: There is no way there"),
        ("to = [17.5, 24]", 'to = [17.5, 24]\ntarget = "Rex"', 'step 2: "Move" takes no target'),
        ('target = "Rex"', 'target = "Rex"\nto = [3, 3]', 'step 4: "Autopistol" takes no spot'),
        ('scenario = "gang-fight"', 'scenario = "gang-fight"\nplayer = "red"', "the other side's"),
        ('show = "Rex"', 'point = "Rex"', 'step 1: "point" is for a step with a "do"'),
        ("to = [17.5, 24]", 'to = [17.5, 24]\npoint = "Rex"', 'step 2: a step with "point" gives no order'),
        ("to = [17.5, 24]", 'press = "scene"', 'step 2: press: unknown button "scene"'),
        ("to = [17.5, 24]", 'to = [17.5, 24]\ngroup = ["Rex"]', "step 2: group: a step with only a move must follow"),
        ("Shoot Rex.", "Shoot" * 20, "step 4: do has 100 characters, and the limit is 80"),
    ],
)
def test_a_mistake_is_named_with_its_place(good, bad, message):
    with pytest.raises(BadInput) as refusal:
        tutor_at_the_move(EXAMPLE.replace(good, bad))
    assert "pistols.toml: scene 1" in str(refusal.value)
    assert message in str(refusal.value)


def test_a_move_near_the_ring_is_kept_only_if_the_script_survives_it():
    tutor = tutor_at_the_move()
    aside, short, far = (replace(tutor.wanted, path=(end,)) for end in ((17.5, 24.6, 0), (16.1, 24, 0), (14, 22, 0)))
    assert (tutor.objection(aside), tutor.fitted(aside)) == ("", aside)
    assert (tutor.objection(short), tutor.fitted(short)) == ("", short)
    assert '4.03" from the ring' in tutor.objection(far)
    tutor = tutor_at_the_move(EXAMPLE.replace("[25, 24]", "[26, 24]"))  # from 16.1, that is long range
    assert (tutor.objection(short), tutor.fitted(short)) == ("", tutor.wanted)


@pytest.mark.soak
def test_the_lessons_of_an_earlier_release_play_and_its_ticks_are_still_lessons():
    released = sorted((Path(__file__).parents[1] / "fixtures/lessons-f6c57de").iterdir())
    assert len(released) == 12
    assert {path.stem.partition("-")[2] for path in released} <= {each.key for each in listings()}
    for scene in (scene for path in released for scene in read_lesson(path).scenes):
        tutor = Tutor(scene)
        while tutor.step:
            tutor.go_on(tutor.game.answer)
        assert tutor.game.has_history


def test_progress_from_the_first_release_loads_and_a_newer_file_is_kept():
    lessons_folder().mkdir()
    progress_path().write_bytes((Path(__file__).parents[1] / "fixtures/learning-1.json").read_bytes())
    assert load_progress() == Progress(True, ("moving",), ("classic.walk",))
    newer = b'{"kind": "learning", "version": 99}'
    progress_path().write_bytes(newer)
    with pytest.raises(BadInput, match="newer release"):
        load_progress()
    change_progress(Progress(offered=True), lambda known: known)
    assert (lessons_folder() / "progress.old-1.json").read_bytes() == newer
