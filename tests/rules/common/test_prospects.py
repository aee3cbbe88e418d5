"""What is shown from a ghost is what the rules give once the move is really made."""

from fractions import Fraction
from functools import cache
from random import Random

import pytest

from game.bots import decide
from game.core.dice import SeededDice
from game.core.orders import Order
from game.core.prospects import Threat
from game.core.questions import Face, Path
from game.play.setup import Setup, prepare
from game.scenarios import SCENARIOS
from tests.drivers.arena import Arena, blue, box, red

WALL = box("wall", 14, 0, 15, 14, tall=4, name="the wall")


def prospect_of(scenario, game, order):
    found = None
    for found in scenario.prospects(game, order, game.preview(order)):  # noqa: B007
        pass
    return found


def from_the_ghost(arena, unit, to, facing=0.0):
    return prospect_of(SCENARIOS["gang-fight"], arena.game, Order("move", unit, path=((*to, 0.0),), facing=facing))


def reasons(prospect):
    return {unit: each.why_not for unit, each in prospect.best_by_target.items()}


def test_each_enemy_has_a_chance_or_a_reason():
    enemies = red("Near", (22, 20)), red("Far", (26, 23)), red("Back", (2, 20)), red("Walled", (17, 8))
    arena = Arena(blue("Ann", (10, 20), "lasgun"), *enemies, terrain=[WALL])
    prospect = from_the_ghost(arena, "Ann", (12, 20))
    assert prospect.whole and not prospect.supposes
    assert reasons(prospect) == {"Near": "", "Back": "to the rear", "Walled": "out of sight", "Far": "not the closest"}
    assert prospect.best_by_target["Near"].hit == Fraction(2, 3)  # BS 3, and +1 at short range
    assert arena["Ann"].pos == (10, 20, 0)


def test_a_grenade_that_falls_short_says_by_how_much_beside_a_gun_that_reaches():
    arena = Arena(blue("Ann", (10, 20), "lasgun", "frag-grenades"), red("Bob", (23, 20)))
    short = from_the_ghost(arena, "Ann", (12, 20)).best_by_weapon
    assert short["Lasgun"].hit and short["Frag grenades"].why_not == 'out of range by 2"'  # Strength 3 throws 8"
    assert from_the_ghost(arena, "Ann", (14, 20)).best_by_weapon["Frag grenades"].hit


def test_a_run_and_a_heavy_weapon_say_why_there_is_no_shot():
    arena = Arena(blue("Ann", (10, 20), "lasgun"), blue("Hev", (10, 30), "heavy-stubber"), red("Bob", (40, 20)))
    assert from_the_ghost(arena, "Ann", (17, 20)).no_shot == "Ann will have run"
    assert from_the_ghost(arena, "Hev", (12, 30)).no_shot == "cannot move and fire"


def test_threats_are_sight_charges_with_a_way_and_overwatch():
    watcher = red("Eye", (30, 20), "lasgun", overwatch=True, standing_order="fire")
    arena = Arena(blue("Ann", (12, 13), "lasgun"), red("Axe", (6, 6)), red("Walled", (16, 4)), watcher, terrain=[WALL])
    prospect = from_the_ghost(arena, "Ann", (12, 9))
    assert set(prospect.threats) == {Threat("Axe", "open", charges=True), Threat("Eye", overwatch=True)}
    assert prospect.supposes and arena["Eye"].standing_order == "fire"


def test_only_those_with_a_way_to_charge_are_said_to_lose_it():
    gang = blue("Ann", (4, 40)), blue("Open", (20, 8)), blue("Walled", (12, 4)), blue("Short", (26, 4))
    arena = Arena(*gang, red("Bob", (16.5, 4)), terrain=[WALL])
    notes = arena.game.preview(Order("move", "Ann", path=((5.0, 40.0, 0.0),))).notes
    assert "This ends the chance for Open to charge." in notes


def test_a_skipped_shooting_phase_gives_each_fighters_reason():
    gang = blue("Ann", (10, 20), "frag-grenades"), blue("Cy", (10, 4), "lasgun"), blue("Di", (4, 40), move="run")
    arena = Arena(*gang, red("Bob", (21, 20)), red("Eve", (17, 4)), terrain=[box("wall", 14, 0, 15, 16, tall=4)])
    skipped = next(event for event in arena.end_phase() if event.text == "Nobody has a shot.")
    assert skipped.reasons == ('Ann: Bob out of range by 2".', "Cy: Eve out of sight.", "Di ran this turn.")


def test_a_barred_gun_names_what_hides_the_nearest_enemy_and_not_only_the_range_of_a_far_one():
    gang = blue("Ann", (12, 10), "laspistol"), blue("Cy", (30, 30), "lasgun")
    arena = Arena(
        *gang,
        red("Near", (17, 9)),
        red("Far", (36, 34)),
        terrain=[box("wall", 14, 0, 15, 11, 0, 4, "Hull")],
        phase="shooting",
    )
    barred = arena.question.options_for("Ann")[0].barred
    assert barred.startswith("No target. Near: no line of sight: blocked by Hull. Far: out of range")


@cache
def prepared(scenario):
    options = {"start": "aboard"} if scenario == "tank-park" else {}
    return prepare(Setup(scenario, options=options, players=dict.fromkeys(SCENARIOS[scenario].sides, "rookie")))


def at_the_shot(game, order, seed):
    """A fork in which the move is made, and then nothing more until he shoots. None if luck or the enemy interferes."""
    fork, shown, side = game.fork(SeededDice(seed)), game.preview(order), game.question.side
    fork.answer(order)
    if fork.question and fork.question.topic == "movement" and fork.state.clock == game.state.clock:
        if any(bike.moving and not bike.has_moved for bike in fork.state.bikes.values() if bike.side == side):
            return None
        fork.answer(Order("end-phase"))
    rolled = [event for event in fork.log[len(game.log) :] if event.dice]
    there = not shown.path or fork.state.unit(shown.mover).pos == pytest.approx(shown.path[-1], abs=0.05)
    waits = fork.question and fork.question.side == side and fork.question.topic in ("shooting", "activation")
    return fork if there and waits and all(event.passed and event.under for event in rolled) else None


def compare(scenario, seed, wanted):
    """Returns how many shots were compared, by whether a vehicle moved."""
    match, rng, compared = prepared(scenario).begin(seed), Random(seed), {False: 0, True: 0}
    game = match.game
    while (question := game.question) and game.state.turn < 7 and not wanted(compared):
        given = decide(match, "rookie")
        option = question.option(given.action, given.unit)
        moves = question.topic in ("movement", "activation") and isinstance(option, (Path, Face))
        for order in filter(None, (given, option.sample(rng)) if moves else ()):
            prospect = prospect_of(match.scenario, game, order)
            if prospect and prospect.openings and (real := at_the_shot(game, order, seed)):
                for opening in prospect.openings:
                    shown = real.preview(opening.order)
                    if opening.order.unit in real.question.units():
                        assert opening.hit == (None if shown.refusal else shown.odds[0].chance), (order, opening)
                        compared[prospect.mover not in game.state.fighters] += opening.hit is not None
        game.answer(given)
    return compared


KINDS = [("gang-fight", False), ("biker-raid", True), ("tank-park", True), ("road-war", True)]


@pytest.mark.parametrize(("scenario", "by_vehicle"), KINDS)
def test_the_chance_from_a_ghost_is_the_chance_after_the_move(scenario, by_vehicle):
    assert compare(scenario, 1, lambda compared: compared[by_vehicle] >= 2)[by_vehicle] >= 2


@pytest.mark.soak
@pytest.mark.parametrize("scenario", sorted({scenario for scenario, _ in KINDS} | {"toll-bridge", "convoy"}))
def test_the_chance_from_a_ghost_holds_through_whole_games(scenario):
    assert sum(sum(compare(scenario, seed, lambda compared: False).values()) for seed in (2, 3))


@pytest.mark.soak
@pytest.mark.parametrize("scenario", SCENARIOS)
def test_any_order_may_be_asked_about_and_nothing_changes(scenario):
    match, whole = prepared(scenario).begin(5), 0
    game = match.game
    for _ in range(120):
        if game.question:
            order, before = decide(match, "random"), (game.state.copy(), len(game.log), game.dice.drawn)
            whole += bool((prospect := prospect_of(match.scenario, game, order)) and prospect.whole)
            assert (game.state, len(game.log), game.dice.drawn) == before
            game.answer(order)
    assert whole
