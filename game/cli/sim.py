"""`sim`: play games between programs."""

import sys
from argparse import Namespace
from collections.abc import Iterator
from concurrent.futures.process import BrokenProcessPool
from contextlib import closing
from pathlib import Path

from msgspec.structs import replace
from rich.progress import MofNCompleteColumn, Progress, TextColumn

from game.cli import fair
from game.cli.choosing import (
    chosen_players,
    chosen_save,
    chosen_seed,
    chosen_setup,
    named_inputs,
    names_a_save,
    refuse_twice,
)
from game.cli.interruption import interruption_throws
from game.cli.output import console, log_writer
from game.cli.sim_results import Results
from game.cli.window import open_window, require_display
from game.core.errors import BadInput
from game.lab.position import StudyPosition
from game.lab.sim import PlayedGame
from game.lab.study.axes import DEFAULT_PLAYER, all_sides, parse_variations
from game.lab.study.design import Study, study_position, study_scenario
from game.lab.study.workers import KILLED, Switch, jobs_for, play_apart, play_here
from game.play.autoplay import answers
from game.scenarios.match import HUMAN
from game.storage.outputs import LOG, REPORT, SHEET, Outputs, clear_saves


def run(args: Namespace) -> None:
    if args.fair is not None:
        fair.run(args)
        return
    args.games = args.games or 1
    outputs = Outputs(named_inputs(args))
    report = args.report and outputs.file("--report", args.report, REPORT)
    csv = args.csv and outputs.file("--csv", args.csv, SHEET)
    log = args.log and outputs.file("--log", args.log, LOG)
    if args.save_dir:
        outputs.saves("--save-dir", args.save_dir)
    study = _chosen_study(args)
    if args.watch:
        _watch(study, args)
        return
    study = study.keeping(
        keeps_log=args.log is not None, save_dir=args.save_dir, keeps_trace=bool(args.report or args.csv)
    )
    results, cancel, messages = Results(study, report, csv), Switch(), console(stderr=True)
    if args.save_dir and (kept := clear_saves(args.save_dir)):
        messages.print(f"The saves of an earlier run are now in {kept}.", soft_wrap=True)
    with log_writer(log) as write_log, interruption_throws(cancel):
        for game in _with_progress(study, args.jobs or jobs_for(study), cancel):
            results.add(game)
            write_log(game.log)
    results.publish(as_json=args.json)
    if results.played < study.total:
        messages.print(f"Stopped after {results.played:,} of {study.total:,} games.")
        if cancel.thrown():
            raise KeyboardInterrupt
    if results.failed or results.played < study.total:
        sys.exit(1)


def _chosen_study(args: Namespace) -> Study:
    if names_a_save(args):
        if args.map or args.set or args.vary:
            raise BadInput(f"{args.battle}: a save has its own map and options, so leave out --map, --set and --vary.")
        match = chosen_save(args.battle, args.players)
        if args.players is None:
            match.players = {side: DEFAULT_PLAYER if who == HUMAN else who for side, who in match.players.items()}
        return study_position(StudyPosition.of(match, Path(args.battle)), args.games, chosen_seed(args), args.max_turns)
    setup = chosen_setup(args)
    variations = parse_variations(setup, args.vary)
    refuse_twice(args, setup, variations, "--vary")
    players = chosen_players(DEFAULT_PLAYER if args.players is None else args.players, all_sides(setup, variations))
    return study_scenario(replace(setup, players=players), variations, args.games, chosen_seed(args), args.max_turns)


def _with_progress(study: Study, jobs: int, cancel: Switch) -> Iterator[PlayedGame]:
    messages = console(stderr=True)
    columns = (*Progress.get_default_columns(), MofNCompleteColumn(), TextColumn("Ctrl+C keeps the finished games"))
    games = play_here(study, cancel) if jobs == 1 else play_apart(study, cancel, jobs)
    with closing(games), Progress(*columns, console=messages, transient=True, disable=not messages.is_terminal) as bar:
        try:
            for game in bar.track(games, study.total, description="Playing"):
                if game.error:
                    again = study.variants[game.variant].command(game.seed)
                    messages.print(
                        f"Game {game.number} failed. {game.error}\n  Repeat it with: {again}", soft_wrap=True
                    )
                yield game
        except BrokenProcessPool:
            messages.print(f"{KILLED} Try fewer --jobs.")


def _watch(study: Study, args: Namespace) -> None:
    if study.total > 1 or args.report or args.csv or args.log or args.save_dir or args.json:
        raise BadInput("--watch shows one game and writes nothing, so leave out --games, --vary and the outputs.")
    require_display()
    plan = study.variants[0].plan
    match = plan.start.begin(plan.seed)
    with console(stderr=True).status("Playing the game out"):
        for _ in answers(match, plan.max_turns):
            pass
    open_window(match.replay(plan.first_event))
