from game.bots import decide
from game.scenarios import SCENARIOS
from game.scenarios.match import Match
from tests.drivers.arena import Arena, blue, box, red


def test_it_moves_on_when_only_free_actions_can_really_be_taken():
    """Walled in, Ann may be offered a move and a charge, but no order for either is legal."""
    walls = [
        box("wall", *corners, tall=3)
        for corners in ((8, 8, 9.5, 12), (10.5, 8, 12, 12), (8, 8, 12, 9.5), (8, 10.5, 12, 12))
    ]
    arena = Arena(blue("Ann", (10, 10), "sword", "club"), red("Rex", (15, 10)), terrain=walls)
    match = Match(SCENARIOS["gang-fight"], arena.game, {"blue": "random", "red": "random"}, 1)
    for _ in range(50):
        if arena.state.active == "blue":
            arena.game.answer(decide(match))
    assert arena.state.active == "red"
