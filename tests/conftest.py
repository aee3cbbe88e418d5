"""Keeps every test off the real screen, the sound card, the browser and the player's files."""

import gc
import os
import webbrowser
from importlib import import_module
from queue import SimpleQueue

import pytest

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"
os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"

import_module("game.scenarios")  # builds the rule sets, for tests of a rule by itself


def pytest_collection_finish():
    gc.freeze()  # the code and the collected tests are here to stay, so no collection need go through them


@pytest.fixture(scope="session", autouse=True)
def _run_folders(tmp_path_factory):
    base = tmp_path_factory.getbasetemp()
    run = base.parent if "PYTEST_XDIST_WORKER" in os.environ else base
    os.environ["SUMP_CACHE"] = str(run / "cache")
    os.environ["SUMP_SAVES"] = str(base / "saves")  # for fixtures that outlive one test


@pytest.fixture(autouse=True)
def saves(tmp_path_factory, monkeypatch):
    """The test's own empty saves folder."""
    folder = tmp_path_factory.mktemp("saves")
    monkeypatch.setenv("SUMP_SAVES", str(folder))
    return folder


@pytest.fixture(scope="session", autouse=True)
def new_campaign_tables():
    """Campaigns are tested on the game's own maps, since a new table takes seconds to light.

    This is the function that they do without.
    """
    battles = import_module("game.play.campaign.battles")
    real, battles.table_for = battles.table_for, lambda scenario, _: battles.own_table(scenario)
    return real


@pytest.fixture(autouse=True)
def opened_pages(monkeypatch):
    """A queue of what the game has asked a browser to show, which it does on another thread."""
    pages = SimpleQueue()
    monkeypatch.setattr(webbrowser, "open", pages.put)
    return pages
