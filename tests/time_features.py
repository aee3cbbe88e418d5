"""Times each feature through the window and the command line, on a small input and a large one. See docs/speed.md.

`python -m tests.time_features FOLDER [PART...]`. The inputs are made in FOLDER, and kept there for the next run.
"""

import gc
import os
import shutil
import statistics
import subprocess
import sys
import threading
import time
import webbrowser
from collections import deque
from concurrent.futures import wait
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

import psutil
import pygame

from game.bots.manager import manage
from game.folders import ROOT, cache_folder, saves_folder
from game.play.autoplay import answers
from game.play.campaign.founding import new_season
from game.play.scenario_files import load_scenario_file
from game.play.setup import begin
from game.storage.battles import saves
from game.storage.campaigns import save_campaign
from game.ui import background
from game.ui.launch import open_title
from tests.drivers.club import played_on
from tests.drivers.window.driver import Driver


class Size(NamedTuple):
    name: str
    gangs: int  # of the campaign
    battles: int
    table: str  # of the scenario, on which the battle and the editor are timed
    groups: int  # of three fighters
    turns: int
    saves: int
    games: int  # of the study


SIZES = (Size("small", 3, 5, "36x36", 2, 3, 2, 4), Size("large", 12, 300, "72x72", 20, 20, 200, 100))


def sump(*arguments):
    """Runs a command, and gives its CPU seconds."""
    before = os.times()
    subprocess.run([sys.executable, ROOT / "main.py", *map(str, arguments)], stdout=subprocess.DEVNULL, check=True)
    return sum(os.times()[2:4]) - sum(before[2:4])


def make_inputs(folder, size):
    folder.mkdir(parents=True, exist_ok=True)
    if not (folder / "scenario.toml").exists():
        sump("map", folder / "table.tmx", "--size", size.table, "--seed", 77)
        lines = ['version = 2\ntitle = "Timed"\nrules = "classic"\nmap = "table.tmx"\n[areas]']
        lines += [f'{side} = {{ edge = "{side}", depth = 10 }}' for side in ("north", "south")]
        lines += [f'[[sides]]\nid = "{side}"\nbottles = false' for side in ("north", "south")]
        for number, side in enumerate(("north", "south") * (size.groups // 2)):
            lines += [f'[[groups]]\nid = "g{number}"\nside = "{side}"\ndeploy = "{side}"\ncount = 3\nhouse = "pdf"']
            lines += ['fighter = { role = "ganger", kit = ["lasgun"] }']
        (folder / "scenario.toml").write_text("\n".join(lines), encoding="utf-8")
    if not (folder / "battle.json").exists():
        match = begin(load_scenario_file(folder / "scenario.toml"), 77)
        match.players = dict.fromkeys(match.players, "random")
        deque(answers(match, size.turns), 0)
        match.players = dict.fromkeys(match.players, "human")
        saves.save(match, folder / "battle.json")
    if not (folder / "campaign.json").exists():
        season = new_season("Timed", "classic", [(None, "rookie")] * size.gangs, 77)
        deque(played_on(season, size.battles, 77), 0)
        save_campaign(season, folder / "campaign.json")
    if not (folder / "report.html").exists():
        study = ("--games", size.games, "--players", "random", "--seed", 77, "--jobs", 1)
        sump("sim", "quick-fight", *study, "--report", folder / "report.html")


class Stopwatch(Driver):
    def __init__(self):
        self.frames = []
        super().__init__(open_title((1920, 1080)))

    def step(self, frames=1, dt=1 / 60):
        for _ in range(frames):
            began = time.thread_time()
            self.window.step(dt)
            self.frames.append(time.thread_time() - began)

    def ready(self):
        """No frames are drawn while another thread works, so that their number does not depend on the machine."""
        while background.under_way:
            wait(list(background.under_way))
            self.settle()

    @contextmanager
    def timing(self, feature):
        self.frames, began = [], time.process_time()
        yield
        self.ready()
        spent, worst = time.process_time() - began, max(self.frames)
        self.step(5)
        later, memory = statistics.median(self.frames[-5:]), psutil.Process().memory_info().rss / 2**20
        print(f"{feature:44}{spent:7.2f} s{worst * 1000:7.0f} ms worst{later * 1000:5.0f} ms after{memory:6.0f} MB")

    def timed(self, feature, *targets):
        """Each target is a widget to click, a key to press or a file to drop."""
        with self.timing(feature):
            for target in targets:
                {str: self.click, int: self.key}.get(type(target), self.drop)(target)

    def scroll(self, feature, area):
        with self.timing(feature):
            for _ in range(8):
                self.wheel(-9, self.first(area))

    def first(self, prefix):
        return next(id for id in self.widgets if id.startswith(prefix))

    def back_to(self, depth):
        del self.window.screens[depth:], self.window.messages[:]
        self.settle()


def screens(hand, folder, size):
    for name in ("play", "learn", "campaign", "gangs", "lab", "editor", "rules", "settings"):
        hand.timed(f"Open {name}", f"title.{name}")
        hand.back_to(1)
    hand.click("title.play")
    with hand.timing("Set-up: each scenario"):
        for card in [id for id in hand.widgets if id.startswith("setup.scenario.")][::-1]:
            hand.click(card)
    hand.timed("Set-up: a new table", "setup.new-table")
    hand.timed("Set-up: another", "new-table.another")
    hand.back_to(1)
    hand.click("title.gangs")
    hand.timed("Gangs: edit", "gangs.edit")
    hand.back_to(1)
    hand.click("title.rules")
    with hand.timing("Rulebook: search"):
        hand.click("rules.search")
        hand.type("tank ram")
    hand.timed("Rulebook: export", "rules.export")


def campaign(hand, folder, size):
    (saves_folder() / "campaigns").mkdir()
    shutil.copy(folder / "campaign.json", saves_folder() / "campaigns")
    hand.timed("Campaign: load", "title.campaign", "campaigns.campaign")
    hand.scroll("Campaign: page its battles", "campaign.fixtures")
    hand.wheel(1000, "campaign.fixtures")
    hand.timed("Campaign: What changed", f"campaign.battle.{size.battles}")
    hand.click("campaign.chronicle.back")
    hand.timed("Campaign: a gang's page", hand.first("campaign.gang."))
    hand.timed("Campaign: a fighter's record", hand.first("campaign.sheet"))
    hand.click("campaign.record.back")
    hand.scroll("Campaign: page the gang", "campaign.page:")
    hand.click("campaign.back")
    hand.timed("Campaign: the books", "campaign.books")
    hand.timed("Campaign: a page of the books", [id for id in hand.widgets if id.startswith("books.open.")][2])
    hand.back_to(3)
    hand.timed("Campaign: export", "campaign.export")
    hand.back_to(3)
    hand.timed("Campaign: an answer, saved", hand.first("campaign.offer."))


def fight(hand, folder, size):
    season = new_season("Fight", "classic", [(None, "human")] * 2, 77)
    while not season.awaits_battle:
        season.answer(manage(season, "rookie"))
    save_campaign(season, saves_folder() / "campaigns" / "fight.json")
    shutil.rmtree(cache_folder() / "scenery", ignore_errors=True)
    hand.click("title.campaign")
    with hand.timing("Campaign: light the next table ahead"):
        others = set(threading.enumerate())
        hand.click("campaigns.fight")
        for thread in set(threading.enumerate()) - others:
            thread.join()
    hand.key(pygame.K_SPACE)
    hand.timed("Campaign: Fight", "campaign.fight")


def battle(hand, folder, size):
    for number in range(size.saves):
        shutil.copy(folder / "battle.json", saves_folder() / f"{number}.json")
    shutil.rmtree(cache_folder() / "scenery", ignore_errors=True)
    hand.timed("List the saves", "title.load")
    hand.timed("Load, and light a new table", "load.load")
    with hand.timing("Save"):
        hand.key(pygame.K_s, ctrl=True)
        hand.click("save.save")
    hand.key(pygame.K_m)
    hand.timed("Demo mode: Back", *[pygame.K_COMMA] * 5)
    hand.timed("Demo mode: a turn back", *[pygame.K_LEFTBRACKET] * 2)
    hand.back_to(1)
    hand.click("title.load")
    hand.timed("Replay: open", "load.replay")
    hand.timed("Replay: to the end", pygame.K_END)
    hand.timed("Replay: a step back", *[pygame.K_COMMA] * 5)
    track = hand.widgets["replay.timeline"]
    with hand.timing("Replay: scrub back and on"):
        hand.press(track.midright - pygame.Vector2(9, 0))
        for share in (*range(19, 9, -1), *range(11, 20)):
            hand.move((track.x + track.width * share / 20, track.centery))
        hand.release()


def editor(hand, folder, size):
    hand.click("title.editor")
    hand.timed("Editor: open", folder / "scenario.toml")
    hand.timed("Editor: the terrain's palette", "editor.tab.terrain")
    middle = hand.window.screen.desk.camera.view.center
    with hand.timing("Editor: place a prop, and relight"):
        hand.click(hand.first("editor.prop."))
        hand.click(middle)
    hand.timed("Editor: undo", "editor.undo")
    with hand.timing("Editor: zoom"):
        hand.wheel(4, middle)
        hand.step(20)


def lab(hand, folder, size):
    hand.click("title.lab")
    hand.timed("Report: open", folder / "report.html")
    hand.scroll("Report: page", "report.results")
    hand.timed("Report: heat maps", "report.tab.maps")
    hand.timed("Report: watch a game", "report.tab.games", "report.games.0")


def commands(folder, size):
    out = saves_folder()
    lines = {f"check {name}": ("check", folder / name) for name in ("table.tmx", "battle.json", "campaign.json")}
    lines["map"] = ("map", out / "new.tmx", "--size", size.table, "--seed", 78)
    lines["picture of the battle"] = ("picture", folder / "battle.json", out / "battle.png")
    lines["league --report"] = ("league", folder / "campaign.json", "--report", out / "league.html")
    if size is SIZES[0]:
        shot = "odds --bs 3 --weapon lasgun --range 9 --toughness 3"
        lines |= {
            each.split(" --bs")[0]: each.split() for each in ("--help", "list", shot, "rules", "rules --search ram")
        }
    for name, arguments in lines.items():
        print(f"{name:44}{sump(*arguments):7.2f} s")


PARTS = {part.__name__: part for part in (screens, campaign, fight, battle, editor, lab, commands)}


def main(folder, *parts):
    folder = Path(folder).resolve()
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    os.environ.update(SUMP_SAVES=str(folder / "timed-saves"), SUMP_CACHE=str(folder / "timed-cache"))
    webbrowser.open = lambda page: True
    for size in SIZES:
        make_inputs(folder / size.name, size)
    hand = Stopwatch()
    gc.freeze()  # as the window's own loop does
    for part in (PARTS[name] for name in parts or PARTS):
        for size in SIZES[: 1 if part in (screens, fight) else None]:
            print(f"\n{part.__name__}, {size.name}")
            shutil.rmtree(saves_folder(), ignore_errors=True)
            saves_folder().mkdir()
            hand.back_to(1)
            part(*[hand] * (part is not commands), folder / size.name, size)


if __name__ == "__main__":
    main(*sys.argv[1:])
