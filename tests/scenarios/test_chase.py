"""The Chase. Its rules are our own, so the expected values are the rulebook's."""

import pytest

from game.core.dice import ScriptedDice
from game.core.errors import BadInput
from game.core.game import Game
from game.folders import MAPS
from game.play.autoplay import answers
from game.play.setup import Setup, begin, prepare
from game.rules.roadwar.roster.armoury import armoury
from game.rules.roadwar.state import Mine
from game.scenarios import SCENARIOS
from game.scenarios.features.rolling_road.state import AHEAD
from game.scenarios.plot.objectives import score
from game.storage.battles import saves
from tests.drivers.roadwar.highway import Highway, person, vehicle

CHASE = SCENARIOS["chase"]
PREPARED = prepare(Setup("chase", options={"hazards": 0}))
PRIORITY = (6, 1)


class Race(Highway):
    """On the Open Highway, whose first car wreck lies at (41, 10). Only blue's first driver has yet to act."""

    def __init__(self, *units, hazards=0, **state):
        flat = [each for unit in units for each in (unit if isinstance(unit, list) else [unit])]
        battle = PREPARED.opening(1)
        battle.rigs = {each.id: each for each in flat if hasattr(each, "build")}
        battle.fighters = {each.id: each for each in flat if not hasattr(each, "build")}
        for number, fighter in enumerate(battle.fighters.values()):
            fighter.ready = not number
        for field, value in {"turn": 1, "active": "blue", "priority": "blue", "phase": "action", **state}.items():
            setattr(battle, field, value)
        battle.features["rolling-road"].hazards = hazards
        self._dice = ScriptedDice(())
        self.game = Game(CHASE.step, battle, self._dice)

    def end_round(self, *dice):
        return self.do("end-phase", dice=[*dice, *PRIORITY])

    def pieces(self, name):
        return [piece for piece in self.state.terrain.pieces if piece.name == name]


def car(x, y=14, **state):
    return vehicle("Car", "blue", (x, y), "Ann", **state)


def rival(x=30, y=22, **state):
    return vehicle("Rival", "red", (x, y), "Bo", **state)


@pytest.mark.rule("road.chase")
def test_the_roll_takes_everything_back_ten_inches():
    mine = Mine("m", (20.0, 28.0, 0.0), armoury().weapons["frag-mines"], "red")
    race = Race(car(30), rival(), person("Cy", "red", (25, 5)), mines=(mine,))
    wreck, seat = race.pieces("Car wreck")[0].bounds[0], race["Ann"].pos[0]
    race.end_round()
    assert (race["Car"].pos[0], race["Cy"].pos[0], race.state.mines[0].pos[0]) == (20, 15, 10)
    assert (race.pieces("Car wreck")[0].bounds[0], race["Ann"].pos[0]) == pytest.approx((wreck - 10, seat - 10))
    assert CHASE.atmosphere(race.state).road.rolled == 10


@pytest.mark.rule("road.chase")
def test_nobody_crosses_the_pace_line_which_stays_where_it_is():
    race = Race(car(42, 22), rival(20))
    race.do("drive", "Ann", to=(52, 22))
    assert race["Car"].pos[0] == pytest.approx(46, abs=0.05)
    race.end_round()
    assert [piece.bounds[0] for piece in race.state.terrain.pieces if piece.id == AHEAD] == [48]


@pytest.mark.rule("road.chase")
@pytest.mark.parametrize(("own", "other", "points"), [(44, 30, 1), (40, 30, 0), (44, 44, 0)])
def test_a_gang_alone_in_the_lead_scores_before_the_roll(own, other, points):
    race = Race(car(own), rival(other))
    race.end_round()
    assert (score(race.state, "blue"), score(race.state, "red")) == (points, 0)


@pytest.mark.rule("road.left-behind")
@pytest.mark.parametrize(("x", "dropped"), [(12, False), (11.9, True)])
def test_a_hull_over_the_back_edge_is_out_with_its_crew_and_scores_as_a_wreck(x, dropped):
    race = Race(car(30), rival(x), person("Cy", "red", (25, 5)))
    race.end_round()
    assert (race["Rival"].on_table, race["Bo"].on_table) == (not dropped, not dropped)
    assert (score(race.state, "blue"), race["Bo"].casualty) == (3 * dropped, False)
    assert (("Rival", "Left behind", "") in CHASE.reports(race.state)[1].rows) == dropped


@pytest.mark.rule("road.left-behind")
def test_walkers_and_the_fallen_go_off_the_back_and_a_plank_lets_go():
    dead = person("Di", "red", (5, 18), status="out", on_table=False)
    stragglers = person("Cy", "red", (10.4, 29)), person("Ed", "red", (10.5, 20))
    race = Race(car(13, 15, gear=["boarding-plank"], plank="Rival"), rival(11, 18.5), dead, *stragglers)
    race.end_round(1)  # the bottle test
    assert {model.id for model in CHASE.models(race.state) if model.pos} == {"Car", "Ann", "Ed"}
    assert race["Car"].plank == ""


@pytest.mark.rule("road.hazards")
def test_the_dice_bring_on_hazards_beyond_the_pace_line_and_one_to_a_lane():
    race = Race(car(30), rival(), hazards=3)
    race.end_round(2, 1, 6, 4, 1, 4)
    new = [piece for piece in race.state.terrain.pieces if piece.id > AHEAD]
    lanes = [(piece.name, round((piece.bounds[1] + piece.bounds[3]) / 2, 2)) for piece in new]
    assert lanes == [("Rock", 6), ("Truck wreck", 18)]
    assert all(piece.bounds[0] >= 50 and piece.bounds[2] <= 60 for piece in new)


@pytest.mark.rule("road.hazards")
def test_the_map_has_its_hazards_in_the_order_of_the_rulebooks_table():
    names = list(dict.fromkeys(piece.name for piece in PREPARED.table.pieces))
    assert names == ["Car wreck", "Rock", "Barrels", "Ash dune", "Collapsed road", "Truck wreck"]


@pytest.mark.rule("road.crash")
@pytest.mark.parametrize(("start", "end", "crashes"), [(26, 35.5, True), (29.5, 35.5, False), (26, 33, False)])
def test_a_fast_rig_with_no_room_to_brake_is_warned_and_crashes(start, end, crashes):
    race = Race(car(start, 10), rival())
    shown = race.preview("drive", "Ann", to=(end, 10))
    assert (shown.ends_badly, "hits the car wreck: D3 Strength 6" in shown.warning) == (crashes, crashes)
    race.do("drive", "Ann", to=(end, 10))
    assert ("Car will hit the car wreck." in race.preview("end-phase").warning) == crashes
    race.end_round(*[1, 4, 1] * crashes)  # one hit, which wounds and is not saved
    assert race["Car"].hull.wounds == 4 - crashes


def test_a_preview_shows_where_the_roll_will_leave_a_rig():
    race = Race(car(6, 18), rival())
    safe, short = (race.preview("drive", "Ann", to=(x, 18)) for x in (15, 10))
    assert (safe.strokes[-1].points[-1], safe.ends_badly) == ((5, 18, 0), False)
    assert 'After the roll it is 3" from the back edge, and must keep moving.' in safe.notes
    assert short.ends_badly
    assert short.warning.endswith('off the table: 2" short.')
    assert race.preview("end-phase").warning.startswith("Car will be left behind.")


def test_a_map_that_cannot_roll_is_refused():
    with pytest.raises(BadInput, match="pace-line"):
        begin(Setup("chase", MAPS / "starter.tmx"), 1)


def test_rookies_line_up_facing_east_keep_up_and_play_on_from_a_save(tmp_path):
    match = begin(Setup("chase", players={"blue": "rookie", "red": "rookie"}), 1)
    while match.game.question.setup:
        match.game.answer(match.game.question.default)
    assert {rig.facing for rig in match.game.state.rigs.values()} == {0}
    list(answers(match, 2))
    assert all(rig.on_table for rig in match.game.state.rigs.values())
    saves.save(match, tmp_path / "chase.json")
    assert saves.load(tmp_path / "chase.json").game.state == match.game.state


@pytest.mark.soak
@pytest.mark.parametrize("bot", ["random", "rookie", "veteran"])
def test_many_chases_finish_and_the_bots_ram_harpoon_and_board(bot):
    flashes, eventful = set(), 0
    for seed in range(12):
        options = {"gangs": ("ready", "random")[seed % 2], "pace": (10, 12, 6)[seed % 3], "blackout": seed % 5 == 4}
        match = begin(Setup("chase", options=options, players={"blue": bot, "red": bot}), seed)
        list(answers(match, 8))
        assert match.game.state.over
        flashes |= {event.flash for event in match.game.log}
        eventful += CHASE.tallies(match.game.state)["games"]["with_a_rig_wrecked_or_boarded"]
    assert bot == "random" or ({"Rammed", "Harpooned", "Boarded"} <= flashes and eventful > 6)
