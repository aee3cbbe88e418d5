"""The New table screen, by mouse."""

import time

import pytest

from game.play.new_tables import NewTable
from game.table.tiled import load_table
from game.ui.launch import WIRING
from game.ui.setup.screen import SetupScreen
from game.ui.window import Window
from tests.drivers.window.driver import Driver


@pytest.fixture
def player():
    window = Window(WIRING, (1280, 720))
    window.push(SetupScreen(window))
    yield Driver(window)
    window.native.destroy()


def shown(player):
    screen = player.window.screen
    while not screen.is_ready:
        time.sleep(0.05)
        player.step()
    player.step()
    return screen.wanted


@pytest.mark.soak
def test_the_table_in_the_picture_is_the_one_that_is_saved_and_played_on(player, saves):
    played = []
    player.window.open_battle = played.append
    player.click("setup.new-table")
    assert (shown(player).theme, shown(player).size) == ("underhive", (48, 48))
    player.click("new-table.theme.wastes")
    player.click("new-table.width")
    player.click("new-table.width.66")
    first = shown(player)
    assert first == NewTable("wastes", (66, 48), first.seed)
    player.click("new-table.another")
    assert shown(player).seed != first.seed
    player.click("new-table.earlier")
    assert shown(player) == first
    player.click("new-table.save")
    player.click("files.open")
    player.click("new-table.use")
    player.click("setup.start")
    [saved] = saves.rglob("*.tmx")
    assert played[0].game.state.table.pieces == load_table(saved).pieces == first.table(0).pieces
