"""What must hold in every game, tried over seeded games between programs on the real maps."""

import math
import shutil
from collections import Counter
from functools import cache
from itertools import combinations, dropwhile, takewhile
from random import Random

import pytest
import shapely
from msgspec.structs import replace

from game.bots import decide
from game.core.dice import SeededDice
from game.core.errors import IllegalOrder
from game.core.game import Game
from game.core.orders import Order
from game.folders import MAPS
from game.play.autoplay import answers
from game.play.setup import Setup, begin, prepare
from game.rules.classic.movement.river import in_river
from game.scenarios import SCENARIOS
from game.storage.battles import saves
from game.storage.files import HeldFile
from game.storage.rosters.classic import GANGS
from game.table.ground import ground
from game.table.terrain import HEADROOM

TURNS = 8
FEWER_TURNS = {"free-for-all": 3, "rescue": 6, "loot-and-pillage": 5}  # to keep the short run short
SOAK_ONLY = ("quick-fight", "prison-break", "getaway")  # they have no rule that another lacks
SOAK_TURNS = 30
SOAK_SEEDS = range(100, 102)
SHORT_GAMES = (("random", 1, TURNS), ("rookie", 3, TURNS))
# By start. A raid has forty models, so it gets fewer turns.
SHORT_RAIDS = {"fence": (("random", 1, 3),), "aboard": (("random", 2, 6), ("rookie", 3, 4))}
SET_UPS = [(each, start) for each in SCENARIOS for start in (SHORT_RAIDS if each == "tank-park" else [None])]


@cache
def prepared(scenario, bot, start=None):
    options = {"gangs": "random"} if SCENARIOS[scenario].has_gangs else {}
    if start:
        options["start"] = start
    return prepare(Setup(scenario, options=options, players=dict.fromkeys(SCENARIOS[scenario].sides, bot)))


def games():
    for scenario, start in SET_UPS:
        name = f"{scenario}-{start}" if start else scenario
        for bot, seed, turns in SHORT_RAIDS[start] if start else () if scenario in SOAK_ONLY else SHORT_GAMES:
            turns = FEWER_TURNS.get(scenario, turns)
            yield pytest.param((scenario, start, bot, seed, turns), id=f"{name}-{bot}-{seed}")
        for bot in ("random", "rookie"):
            for seed in SOAK_SEEDS:
                game = (scenario, start, bot, seed, SOAK_TURNS)
                yield pytest.param(game, id=f"{name}-{bot}-{seed}", marks=pytest.mark.soak)


@pytest.fixture(params=list(games()))
def played(request):
    """A match, and its (question, order) pairs. Each order is given as the loop over them goes round."""
    scenario, start, bot, seed, turns = request.param
    match = prepared(scenario, bot, start).begin(seed)
    return match, answers(match, turns)


def snapshot(game):
    return game.state.copy(), list(game.tail), len(game.log), game.dice.drawn


def asked(game):
    question = game.question
    if question is None:
        return None
    options = [(option.action, option.unit, option.barred) for option in question.options]
    return question.side, question.topic, question.prompt, question.default, question.actors, options


def sampled_orders(question, rng):
    units = rng.sample(question.units(), min(2, len(question.units())))
    options = [*question.options, *(option for unit in units for option in question.options_for(unit))]
    return [order for option in options if not option.barred and (order := option.sample(rng))]


def test_nobody_overlaps_or_is_inside_a_wall_or_in_mid_air(played):
    match, orders = played
    terrain = None
    for _ in orders:
        battle = match.game.rest
        if battle.terrain is not terrain:
            terrain = battle.terrain
            solids = [piece for piece in terrain.pieces if piece.kind in ("wall", "building")]
            outlines = shapely.STRtree([shapely.Polygon(piece.outline) for piece in solids])
        models = [m for m in match.scenario.models(battle) if m.pos and m.pose != "out" and m.id in battle.fighters]
        if rigs := getattr(battle, "rigs", {}):
            assert_rigs_are_apart_and_carry_their_crews(battle)
        bikes = getattr(battle, "bikes", {})
        for a, b in combinations([model for model in models if model.carrier not in rigs], 2):
            overhang = 0.1 * bool({a.carrier, b.carrier} & bikes.keys())  # a base is wider than a motorcycle
            apart = math.dist(a.pos[:2], b.pos[:2]) >= a.radius + b.radius - 0.01 - overhang
            assert apart or abs(a.pos[2] - b.pos[2]) >= HEADROOM, (a, b)
        for model in (model for model in models if not model.carrier):
            swims = getattr(battle.fighters[model.id], "wild", False) and in_river(battle, model.pos)
            assert swims or ground(terrain).footing(model.pos), model
            for near in outlines.query(shapely.Point(model.pos[:2]), "dwithin", model.radius - 0.05):
                assert not solids[near].base <= model.pos[2] < solids[near].top - 0.3, (model, solids[near])
        for tank in getattr(battle, "tanks", {}).values():
            assert_hull_is_clear(battle, tank, solids, outlines)
            assert_crew_is_in_place(battle, tank)


def assert_rigs_are_apart_and_carry_their_crews(battle):
    """A rig's seats are closer together than bases are wide."""
    rigs = [rig for rig in battle.rigs.values() if rig.on_table]
    hulls = {rig.id: shapely.Polygon([rig.pose.to_table(corner) for corner in rig.shape.outline]) for rig in rigs}
    for a, b in combinations(rigs, 2):
        assert a.pos[2] != b.pos[2] or not hulls[a.id].buffer(-0.05).intersects(hulls[b.id]), (a.name, b.name)
    for fighter in (each for each in battle.present() if each.aboard):
        slack = 0.01 if fighter.seat else 0.5  # a boarder clings to the side
        assert hulls[fighter.aboard].distance(shapely.Point(fighter.pos[:2])) < slack, fighter.name


def assert_hull_is_clear(battle, tank, solids, outlines):
    """Other hulls are among the solids, and so is its own, exactly where the tank is."""
    own = [piece for piece in solids if piece.id == tank.piece]
    assert [piece.outline for piece in own] == ([tank.hull_piece(tank.pose).outline] if tank.on_table else [])
    if tank.on_table:
        struck = [solids[near] for near in outlines.query(shapely.Polygon(tank.outline).buffer(-0.02), "intersects")]
        assert [piece for piece in struck if piece.base < tank.tall] == own, (tank.name, battle.turn)


def assert_crew_is_in_place(battle, tank):
    inside = battle.occupants(tank)
    seats = [fighter.seat for fighter in inside]
    assert len(set(seats)) == len(seats) and set(seats) <= {seat.id for seat in tank.design.seats}, tank.name
    assert len({fighter.side for fighter in inside}) <= 1, tank.name
    for fighter in (*inside, *battle.riders(tank)):
        assert tank.intact and not fighter.out and tank.distance_to(fighter.pos) <= 0, fighter.name
        assert fighter.pos[2] == (tank.tall if fighter.on_table else 0), fighter.name


def test_the_opening_and_the_events_make_the_state(played):
    match, orders = played
    game = match.game
    replayed, applied = game.opening.copy(), 0
    for _ in orders:
        for event in game.log[applied : game.logged]:
            replayed.apply(event)
        applied = game.logged
        assert replayed == game.rest
    for event in game.log[applied:]:
        replayed.apply(event)
    assert replayed == game.state


def test_saving_and_loading_changes_nothing_after(played, tmp_path):
    """A twin is saved and loaded again and again, and half the time that an action is under way."""
    match, orders = played
    twin, rng, path = match.again(match.seed), Random(match.seed), tmp_path / "twin.json"
    for _, order in orders:
        if rng.random() < (0.5 if twin.game.tail else 0.02):
            saves.save(twin, HeldFile.as_it_is(path))
            twin = saves.load(path)
            assert snapshot(twin.game) == snapshot(match.game)
            assert asked(twin.game) == asked(match.game)
            assert decide(twin) == order
        twin.game.answer(order)
    saves.save(twin, HeldFile.as_it_is(path))
    twin = saves.load(path)
    assert (twin.game.opening, twin.game.log) == (match.game.opening, match.game.log)
    assert snapshot(twin.game) == snapshot(match.game)


@pytest.mark.parametrize("spoil", [lambda path: path.write_text("edited"), lambda path: path.unlink()])
def test_a_mid_action_save_outlives_its_map_and_roster(tmp_path, spoil):
    board = shutil.copytree(MAPS, tmp_path / "maps") / "underhive.tmx"
    roster = shutil.copy(GANGS / "brass-vipers.toml", tmp_path / "mine.toml")
    match = begin(Setup("gang-fight", board, {"red": str(roster)}, {"blue": "random", "red": "random"}), 4)
    next(question for question, _ in answers(match, SOAK_TURNS) if match.game.tail and not question.setup)
    saves.save(match, tmp_path / "save.json")
    spoil(board)
    spoil(roster)
    loaded = saves.load(tmp_path / "save.json")
    last_turn = match.game.state.turn + 2
    assert [order for _, order in answers(loaded, last_turn)] == [order for _, order in answers(match, last_turn)]
    assert loaded.game.log == match.game.log


def test_a_fork_asks_the_same_and_leaves_the_original_alone(played):
    match, orders = played
    game, rng = match.game, Random(match.seed)
    for _, order in orders:
        if game.tail or rng.random() < 0.2:
            before = snapshot(game)
            fork = game.fork(SeededDice(rng.randrange(10**6)))
            assert (fork.state, fork.log, asked(fork)) == (game.state, game.log, asked(game))
            fork.answer(order)
            assert snapshot(game) == before


def test_previews_and_illegal_orders_change_nothing(played):
    match, orders = played
    game, rng = match.game, Random(match.seed)
    for question, order in orders:
        if not game.tail and rng.random() < 0.8:
            continue
        before = snapshot(game)
        for legal in (order, *sampled_orders(question, rng)):
            assert not game.preview(legal).refusal
        wrong = [Order("no-such-action"), replace(order, unit="nobody"), replace(order, facing=math.nan)]
        wrong += [replace(order, target="nobody")] if order.target else []
        wrong += [replace(order, path=((-5.0, 500.0, 0.0),)), replace(order, path=())] if order.path else []
        for illegal in filter(question.refusal, wrong):
            with pytest.raises(IllegalOrder):
                game.answer(illegal)
            assert game.preview(illegal).refusal
        assert all(map(question.refusal, wrong[:3]))
        assert snapshot(game) == before
        assert game.question is question


def test_each_previewed_number_is_the_one_rolled(played):
    match, orders = played
    game, previews = match.game, []
    for _, order in orders:
        previews.append((order, game.preview(order), len(game.log)))
    for order, preview, logged in previews:
        # Rolls against anyone else, such as a bystander or a watcher's target, have numbers of their own.
        concerned = ("", order.target or order.unit)
        events = list(until_something_else(game.log[logged:]))
        for check in preview.checks:
            rolls = (e for e in events if (e.rule, e.roll) == (check.rule, check.label) and e.target in concerned)
            if rolled := next(rolls, None):
                events.remove(rolled)  # a ride may preview two control rolls, each with its own number
                assert (rolled.needs, rolled.modifiers) == (check.needs, check.modifiers), (preview.title, rolled)


def until_something_else(events):
    """An order's own events: up to the next shot, fall, nerve test or phase, or the end of its action."""
    events = events[: next((number for number, event in enumerate(events, 1) if event.at_rest), None)]
    yield from events[:1]
    others = ("classic.turn", "classic.nerve", "classic.fall", "classic.ammo")
    yield from takewhile(lambda e: not e.rule.startswith(others) and not (e.cue and e.cue.kind == "shot"), events[1:])


@pytest.mark.parametrize("seeds", [range(2), pytest.param(range(40), marks=pytest.mark.soak)], ids=["short", "long"])
def test_shots_turn_out_as_their_odds_say(seeds):
    seen, expected, variance = Counter(), Counter(), Counter()
    dice = SeededDice(99)
    for seed in seeds:
        match = prepared("gang-fight", "rookie").begin(seed)
        for question, order in answers(match, TURNS):
            preview = match.game.preview(order) if question.topic == "shooting" and order.target else None
            target = match.game.state.fighters.get(order.target)
            if not preview or preview.notes or preview.areas or not target or target.casualty:
                continue  # a template or a fall runs on past the events that are read here
            for _ in range(60):
                seen.update(shot_results(match.game.fork(dice).answer(order), order.target))
                for odds in preview.odds:
                    expected[odds.key] += float(odds.chance)
                    variance[odds.key] += float(odds.chance * (1 - odds.chance))
    assert expected["hit"] > 300
    for key in ("hit", "flesh_wound", "down", "out"):
        assert abs(seen[key] - expected[key]) < 4 * math.sqrt(variance[key]), key


def shot_results(events, target):
    events = list(until_something_else(list(dropwhile(lambda event: not event.text, events))))
    to_hit = [event.passed for event in events if event.rule == "classic.to-hit" and event.dice]
    fields = {key: value for e in events for c in e.changes if c.subject == target for key, value in c.fields.items()}
    if to_hit[-1]:
        yield "hit"
    if fields.get("status") in ("down", "out"):
        yield fields["status"]
    elif "flesh_wounds" in fields:
        yield "flesh_wound"


def test_undo_restores_the_state_and_stops_at_a_roll_or_the_other_player(played):
    match, orders = played
    game, rng = match.game, Random(match.seed)
    for question, order in orders:
        if not game.tail and rng.random() < 0.7:
            continue
        trial = Game(match.scenario.step, game.rest, SeededDice(7), tail=game.tail, log=game.log[: game.logged])
        trial.answer(order)
        rolled, after = trial.dice.drawn, snapshot(trial)
        for side in match.players:
            if rolled or side != question.side:
                with pytest.raises(IllegalOrder):
                    trial.undo(side)
                assert snapshot(trial) == after
        trial.undo(question.side, agreed=bool(rolled))
        assert (trial.state, asked(trial), trial.dice.drawn) == (game.state, asked(game), rolled)
        assert trial.log[: len(game.log)] == game.log
        assert [event.rule for event in trial.log[len(game.log) :]] == (["game.undo"] if rolled else [])


@pytest.mark.parametrize(
    "scenario", [pytest.param(each, marks=[pytest.mark.soak] * (each in SOAK_ONLY)) for each in SCENARIOS]
)
@pytest.mark.parametrize("seeds", [range(5), pytest.param(range(50), marks=pytest.mark.soak)], ids=["short", "long"])
def test_random_never_concedes_and_seldom_ends_a_phase_early(scenario, seeds):
    early = []
    for seed in seeds:
        match, before = prepared(scenario, "random").begin(seed), len(early)
        for question, order in answers(match, TURNS):
            option = question.option(order.action, order.unit)
            assert not option.concedes
            if option.ends_phase and not question.setup:
                early.append(bool(question.actors))
        if SCENARIOS[scenario].rules == "roadwar":  # a side's round ends by itself once all have acted
            early += [False] * (2 * match.game.state.turn - (len(early) - before))
    assert len(early) > 4 * len(seeds)
    assert sum(early) <= len(early) / 10
