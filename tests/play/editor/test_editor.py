"""The editor's model, without a window."""

from functools import partial
from itertools import islice
from random import Random

import pytest
from msgspec.structs import replace

from game.core.errors import BadInput
from game.play.autoplay import answers
from game.play.editor import adding, posts, saving, starting, terrain
from game.play.editor.faults import faults_of
from game.play.editor.forms import form
from game.play.editor.parts import WHOLE, Part, parts
from game.play.editor.position import work_from
from game.play.editor.saving import Saver, as_written, path_for
from game.play.editor.terrain import Held
from game.play.editor.wording import detail_of, title_of
from game.play.editor.work import History
from game.play.sandbox import editing, sandbox_of
from game.play.scenario_files import load_scenario_file, scenario_files
from game.play.setup import Setup, begin, prepare
from game.scenarios import SCENARIOS
from game.scenarios.plot import units
from game.scenarios.plot.wording import aim_of
from game.scenarios.script.format import AreaEntry
from game.storage.files import Changed
from game.table.plan import prop
from game.table.tiled import load_table

TYPED = ("Guards", 'The "Pit" \\ [x] # é', "  two  words ", "7", "D6", "北门", "", "north", "b2")
NUMBERS = ("0", "1", "2", "3", "5", "D3", "2D6+1", "", "x")


def soak(*values):
    return [pytest.param(each, marks=pytest.mark.soak) for each in values]


def bare(rules="classic"):
    return starting.new_work(rules, starting.bare_plan("underhive", (36, 36)))


def control(work, part, key):
    return next(each for each in form(work, part) if each.key == key)


def put(work, part, **values):
    for key, value in values.items():
        work = control(work, part, key).put(value)
    return work


def saved(work, name="mine"):
    Saver(work).save(work, path_for(name))
    return path_for(name)


def any_edit(work, rng):
    spot = (rng.uniform(4, 32), rng.uniform(4, 32), 0)
    part = rng.choice([WHOLE, *parts(work.script)])
    if rng.random() < 0.3:
        shape = posts.dragged_area(work, rng.choice(("circle", "rect", "edge")), spot[:2], (18, 18))
        ways = (
            lambda: adding.side(work),
            lambda: adding.group(work, spot),
            lambda: adding.vehicle(work, spot),
            lambda: adding.area(work, shape),
            lambda: adding.objective(work),
            lambda: adding.trigger(work),
            lambda: adding.setting(work, "Switch", True),
            lambda: adding.copied(work, part) if part != WHOLE else (work, part),
            lambda: (adding.removed(work, part), part),
            lambda: terrain.added(work, rng.choice(terrain.shelf(work.plan, "Buildings")), spot, 15),
        )
        return rng.choice(ways)()[0]
    chosen = rng.choice([each for each in form(work, part) if each.put])
    if chosen.switch_setting and (chosen.setting or rng.random() < 0.3):
        return chosen.switch_setting()
    if chosen.kind == "several":
        return chosen.put(tuple(rng.sample(list(chosen.choices), min(len(chosen.choices), rng.randint(1, 2)))))
    values = {"text": TYPED, "prose": TYPED, "number": NUMBERS, "switch": (True, False), "choice": list(chosen.choices)}
    return chosen.put(rng.choice(values.get(chosen.kind, [None])))


@pytest.mark.parametrize("seed", [1, *soak(0, *range(2, 24))])
def test_whatever_is_made_is_worded_and_reads_back_as_the_same_scenario(seed):
    rng, work = Random(seed), bare(("classic", "roadwar")[seed % 2])
    for _ in range(40):
        try:
            edited = any_edit(work, rng)
        except BadInput:
            continue
        assert all(title_of(edited.script, each) and detail_of(edited.script, each) for each in parts(edited.script))
        work = work if faults_of(edited) else edited
    path = saved(work)
    setup = load_scenario_file(path)
    assert setup.script == replace(as_written(work, path), title=work.script.title or path.stem)
    assert load_table(setup.map).pieces == work.table().pieces
    assert list(islice(answers(work.begin(dict.fromkeys(work.setup.sides, "random"), seed), 2), 5))


@pytest.mark.parametrize("id", ["tank-park", *soak(*(each for each in SCENARIOS if each != "tank-park"))])
def test_a_copy_of_one_of_the_games_own_loses_nothing(id):
    work = put(starting.copy_of(Setup(id)), WHOLE, title="Mine")
    assert not faults_of(work)
    setup = load_scenario_file(saved(work))
    assert setup.script == replace(starting.with_gangs_said(SCENARIOS[id].script), title="Mine")
    assert list(prepare(setup).opening(3).units()) == list(prepare(Setup(id)).opening(3).units())


def test_a_copy_takes_the_options_that_were_chosen_as_its_usual_ones():
    script = starting.copy_of(Setup("tank-park", options={"troopers": 3, "turn_limit": 6, "gunmen": 8})).script
    assert (script.settings["troopers"].default, script.turn_limit) == (3, 6)


@pytest.mark.parametrize("rules", ["classic", *soak("roadwar")])
@pytest.mark.parametrize("kind", ["hold", "exit", "destroy", "carry-off", "free", "keep", "capture"])
def test_each_kind_of_objective_can_be_played_as_it_comes(rules, kind):
    work, part = adding.objective(adding.vehicle(bare(rules), (10, 18, 0))[0])
    assert faults_of(put(work, part, kind=kind)) == []


def test_a_new_name_is_followed_by_everything_that_used_the_old_one():
    work, guards = adding.group(bare(), (18, 18, 0))
    work, aim = adding.objective(work, "destroy")
    work = put(put(work, aim, what=("guards", "red.leader")), guards, name="Night Watch")
    work = put(work, Part("sides", 1), name="Wardens")
    assert work.script.objectives[0].what == ("night-watch", "wardens.leader")
    assert work.script.groups[0].side == "wardens"


def test_a_number_becomes_a_setting_and_a_number_again():
    work, guards = adding.group(bare(), (18, 18, 0))
    varied = control(work, guards, "count").switch_setting()
    battle = prepare(replace(varied.setup, options={"guards": 7}), varied.table()).opening(0)
    assert len(units.members(battle, "guards")) == 7
    assert control(varied, guards, "count").switch_setting() == work


def test_each_of_a_posted_group_has_a_place_of_his_own():
    work, guards = adding.group(bare(), (18, 18, 0))
    assert len(set(put(work, guards, count="9").script.groups[0].at)) == 9


def test_a_fault_is_told_beside_its_key_without_the_files_words():
    work, aim = adding.objective(bare())
    gone = adding.removed(work, Part("areas", 2))
    assert [fault[:3] for fault in faults_of(gone)] == [("Choose one for “Area”.", aim, "area")]
    work, guards = adding.group(work, (18, 18, 0))
    work, trigger = adding.trigger(work, "guards")
    text = "“Guards” starts on the table. Have them start off it."
    assert [fault[:3] for fault in faults_of(work)] == [(text, trigger, "arrive")]
    assert not faults_of(put(work, guards, starts="enters"))


def test_letters_typed_for_any_number_are_a_fault_or_are_passed_over():
    work, tank = adding.vehicle(bare(), (18, 18, 0))
    for part in (WHOLE, tank):
        for number in (each for each in form(work, part) if each.kind == "number"):
            typed = number.put("x")
            assert typed == work or [fault.key for fault in faults_of(typed)] == [number.key]


def test_a_building_takes_along_its_ladder_and_whoever_is_on_its_roof():
    work, house = terrain.added(bare(), prop("underhive/pump-house"), (12, 18, 0))
    work, _ = adding.group(work, (12, 18, 3))
    moved = Held.of(Held.of(work, house).moved((22, 18, 0))[0], house).turned(90)
    assert [each.pos[2] for each in posts.posts(moved)] == [3] * 4
    assert next(posts.posts(moved)).pos == (22, 18, 3) and not faults_of(moved)
    assert [each.kind for each in moved.table().pieces] == ["building", "ladder"]
    assert not Held.of(moved, house).removed().table().pieces


def test_a_drag_is_undone_as_one_and_can_be_done_again():
    history = History(first := bare())
    for title in ("A", "Ab"):
        history.do(history.work.with_keys(title=title), "typing")
    history.undo()
    assert history.work == first and not history.can_undo
    history.redo()
    assert history.work.script.title == "Ab"


def test_only_the_editors_own_files_are_replaced_without_asking():
    work = bare()
    path = saved(work)
    assert path in scenario_files()
    edited = work.with_keys(title="Second")
    assert Saver(work).in_the_way(edited, path) == [path.with_suffix(".tmx"), path]
    assert Saver(starting.opened(path), path).in_the_way(edited, path) == []
    path.write_text(text := f"# my note\n{path.read_text()}")
    saver = Saver(starting.opened(path), path)
    assert saver.in_the_way(edited, path) == [path]
    with pytest.raises(Changed):
        saver.save(edited, path)
    assert path.read_text() == text


def test_a_map_that_was_saved_over_is_written_again_after_an_undo():
    path = saved(bare())
    saver = Saver(work := starting.opened(path), path)
    saver.save(terrain.added(work, prop("underhive/boiler"), (18, 18, 0))[0], path)
    saver.save(work, path)
    assert not load_table(path.with_suffix(".tmx")).pieces


@pytest.mark.soak
def test_a_bike_from_a_sandbox_keeps_its_guns_and_its_rider():
    def bikes(battle):
        riders = {each.aboard: each.name for each in battle.fighters.values() if each.seat == "rider"}
        return {b.name: (riders[b.id], sorted(b.fittings), {m.weapon for m in b.mounts}) for b in battle.bikes.values()}

    before = sandbox_of(begin(Setup("biker-raid"), 1), 2).game.rest
    assert any(bike.mounts for bike in before.bikes.values())
    assert bikes(sandbox_of(work_from(before).begin({}, 3), 4).game.rest) == bikes(before)


def test_unfinished_work_can_be_opened_again_from_a_draft_or_a_file():
    work, _ = adding.trigger(bare(), "blue")
    assert starting.opened(saved(work)).script.triggers == work.script.triggers
    work, ladder = terrain.added(work, prop("underhive/ladder"), (18, 18, 0))
    saving.write_draft(work, saving.new_draft_path())
    (found,) = map(saving.read_draft, saving.drafts())
    assert found.script == work.script and ladder in [fault.thing for fault in faults_of(found)]


@pytest.mark.parametrize("id", ["tank-park", "road-war", *soak(*sorted(SCENARIOS.keys() - {"tank-park", "road-war"}))])
def test_a_sandboxs_position_is_where_the_scenario_starts(id):
    def places(battle, near=tuple):
        on_foot = (each for each in units.people(battle) if each.on_table and each.side and not each.aboard)
        armed = {each.name: [weapon.modes for weapon in each.weapons] for each in on_foot}
        shown = (
            each for each in battle.units() if each.on_table and (each.name in armed or each in units.vehicles(battle))
        )
        return {each.name: (near(each.pos), armed.get(each.name)) for each in shown}

    match = sandbox_of(begin(Setup(id), 1), 2)
    if id == "tank-park":
        match.game.edit(editing.copied(match, "sentries-1"))
    work = work_from(match.game.rest)
    assert faults_of(work) == []
    assert places(sandbox_of(work.begin({}, 5), 2).game.rest) == places(
        match.game.rest, partial(pytest.approx, abs=0.6)
    )


def test_a_hold_that_is_longer_than_the_battle_is_a_fault_unless_a_setting_gives_it_time():
    work, hold = adding.objective(put(bare(), WHOLE, turn_limit="4"))
    assert not faults_of(put(work, hold, turns="4"))
    work = put(work, hold, turns="5")
    assert [(each.part, each.key) for each in faults_of(work)] == [(hold, "turns")]
    assert not faults_of(control(work, WHOLE, "turn_limit").switch_setting())
    assert not faults_of(put(work, WHOLE, turn_limit=""))


@pytest.mark.parametrize(("rules", "turns"), [("classic", "turns"), ("roadwar", "rounds")])
def test_the_editor_and_the_battle_word_objectives_alike(rules, turns):
    work, area = adding.area(adding.vehicle(bare(rules), (28, 18, 0))[0])
    work, _ = adding.objective(put(work, area, label="The pump"))
    work, _ = adding.objective(work, "destroy")
    titles = [title_of(work.script, each) for each in parts(work.script, "objectives")]
    battle = prepare(work.setup, work.plan.terrain()).opening(0)
    assert titles == [aim_of(battle, each) for each in work.script.objectives]
    assert titles[0] == f"Hold the pump for 2 {turns}"


@pytest.mark.parametrize("rules", ["classic", "roadwar"])
def test_guards_in_the_midst_of_the_table_face_the_enemy_and_not_its_middle(rules):
    work = bare(rules)
    areas = work.script.areas | {work.script.sides[0].deploy: AreaEntry(edge="west", depth=8)}
    work = work.with_script(replace(work.script, areas=areas | {"pump": AreaEntry(circle=(14, 18, 4))}))
    work, guards = adding.group(work, (14, 18, 0))
    assert {each.facing for each in posts.posts(work)} == {180}
    work = put(work, guards, starts="deploy", deploy="pump")
    battle = prepare(work.setup, work.plan.terrain()).begin(1).game.state
    assert {each.facing for each in units.members(battle, "guards")} == {180}


def test_a_tank_that_becomes_a_bike_loses_the_keys_that_a_bike_ignores():
    work, vehicle = adding.vehicle(bare(), (18, 18, 0))
    work = put(work, vehicle, speed="9", hull_points="1", design="atv")
    assert {"speed", "hull_points"}.isdisjoint(each.key for each in form(work, vehicle))
    assert not faults_of(work)
