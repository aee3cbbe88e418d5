"""The road is seen to roll, and to stay rolled."""

import pygame
import pytest

from game.core.orders import Order
from game.folders import MAPS
from game.scenarios.match import Match
from game.table.tiled import load_table
from game.teaching.show_me.script import shows
from game.ui.art.scenery import Scenery
from game.ui.battle.playback import Playback
from game.ui.battle.table.models_view import placed_models


def test_models_and_tracks_slide_back_together_and_a_reset_finds_them_there():
    opening = shows()["road.chase"].opening()
    match = Match.begin(opening, {"blue": "human", "red": "human"}, 1)
    playback, bram = Playback(match, lambda sound: None), next(f for f in opening.present() if f.name == "Bram")
    match.game.answer(Order("drive", bram.id, path=((35.0, 14.0, 0.0),)))
    match.game.answer(Order("end-phase"))
    seen = []
    while playback.busy:
        playback.update(0.1)
        if playback.road_lag:
            seen.append((playback.road_lag, next(m.pos[0] for m in placed_models(playback) if m.id == bram.aboard)))
    assert len(seen) > 5
    assert [x for _, x in seen] == pytest.approx([25 + lag for lag, _ in seen], abs=0.01)
    assert playback.tracks[0].cue.path[-1] == pytest.approx((25, 14, 0))
    assert Playback(match, lambda sound: None).tracks == playback.tracks


def test_the_ground_that_goes_off_the_back_comes_round_at_the_front():
    scenery = Scenery(load_table(MAPS / "highway.tmx"))

    def strip(rolled, x):
        picture = pygame.Surface((600, 320), depth=32)
        scenery.roll(rolled, 0.0)
        scenery.draw(picture, (0, 0), 10, 0)
        return pygame.image.tobytes(picture.subsurface((x * 10, 0, 80, 20)), "RGB")

    assert strip(0, 0) == strip(10, 50) != strip(0, 50)
