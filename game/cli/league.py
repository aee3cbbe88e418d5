"""`league`: play a whole campaign between programs, or report on a saved one."""

import os
import sys
from argparse import Namespace
from pathlib import Path

import msgspec
from rich.progress import Progress

from game.campaign.season import Season
from game.campaign.sheets import Standing
from game.cli.choosing import chosen_players, chosen_seed
from game.cli.interruption import interruption_throws
from game.cli.output import console, log_writer, print_json, print_table, print_text
from game.core.errors import BadInput
from game.lab.league import League
from game.lab.sim import log_line
from game.lab.study.workers import Switch
from game.play.campaign.founding import new_season
from game.scenarios.match import HUMAN
from game.storage.campaigns import campaign_bytes, list_campaigns, load_campaign
from game.storage.outputs import CAMPAIGN, LEAGUE, LOG, Output, Outputs

_COLUMNS = ("Gang", "House", "REP", "Rating", "P", "W", "D", "L", "Fighters", "Land", "Credits")
_PLAYING = {"rules": "classic", "gangs": 6, "battles": 10, "players": "rookie", "seed": None, "log": None, "save": None}


def _row(r: Standing) -> tuple[str | int, ...]:
    name, land = r.name + " (outlaws)" * r.outlaw, f"{r.territories}+{r.waiting}" if r.waiting else r.territories
    return (name, r.house, r.rep, r.rating, r.battles, r.won, r.drawn, r.lost, r.fighters, land, r.credits)


def run(args: Namespace) -> None:
    given = {flag: value for flag in _PLAYING if (value := getattr(args, flag)) is not None}
    if args.campaign is None:
        _new_league(Namespace(**vars(args) | _PLAYING | given))
    elif given:
        raise BadInput(f"A saved campaign is only read, and not played on: leave out --{next(iter(given))}.")
    else:
        _saved_league(args)


def _saved_league(args: Namespace) -> None:
    path = _campaign_file(args.campaign)
    report = args.report and Outputs([path]).file("--report", args.report, LEAGUE)
    season = load_campaign(path)
    _write_report(report, season)
    battles, table = len(season.state.history), season.table()
    if args.json:
        print_json({"seed": season.seed, "battles": battles, "table": msgspec.to_builtins(table)})
    else:
        print_table(_COLUMNS, map(_row, table))
        print_text(f"Battles: {battles}.")


def _campaign_file(typed: str) -> Path:
    """A file, or one of the player's campaigns by its name or its file's."""
    if os.path.exists(typed):  # noqa: PTH110 - Path.exists raises for a name that is too long
        return Path(typed)
    campaigns = list_campaigns()
    by_file = [each.path for each in campaigns if typed in (each.path.name, each.path.stem)]
    found = by_file or [each.path for each in campaigns if each.summary.name.casefold() == typed.casefold()]
    if len(found) > 1:
        raise BadInput(f"{len(found)} campaigns are called {typed}. Name one of {', '.join(p.name for p in found)}.")
    if not found:
        names = ", ".join(dict.fromkeys(each.summary.name for each in campaigns))
        raise BadInput(f"{typed} is neither a file nor one of your campaigns{f', which are: {names}' * bool(names)}.")
    return found[0]


def _write_report(report: Output | None, season: Season) -> None:
    if report:
        from game.ui.campaign.web_page import league_web_page  # only a report pays for pygame

        report.write(league_web_page(season).encode())


def _new_league(args: Namespace) -> None:
    if "," in args.players or (player := chosen_players(args.players, ["all"])["all"]) == HUMAN:
        raise BadInput("--players: league takes the name of one program, which runs every gang.")
    outputs = Outputs()
    log = args.log and outputs.file("--log", args.log, LOG)
    save = args.save and outputs.file("--save", args.save, CAMPAIGN)
    report = args.report and outputs.file("--report", args.report, LEAGUE)
    seed, messages, cancel = chosen_seed(args), console(stderr=True), Switch()
    league = League(new_season("League", args.rules, [(None, player)] * args.gangs, seed))
    try:
        with interruption_throws(cancel):
            _play(league, args.battles, log, cancel)
    finally:
        if save:
            save.write(campaign_bytes(league.season))
    for error in league.errors:
        messages.print(f"{error}\n  Repeat it with --seed {seed}.", soft_wrap=True)
    _write_report(report, league.season)
    stopped = cancel.thrown() and league.battles < args.battles
    table = league.season.table()
    if args.json:
        totals = {
            "seed": seed,
            "battles": league.battles,
            "unfinished": league.unfinished,
            "errors": len(league.errors),
            **({"cancelled": True} if stopped else {}),
        }
        print_json(
            {**totals, "rules_fired": dict(sorted(league.rules_fired.items())), "table": msgspec.to_builtins(table)}
        )
    else:
        print_table(_COLUMNS, map(_row, table))
        print_text(f"Battles: {league.battles}. Errors: {len(league.errors)}. Seed {seed}.")
    if stopped:
        messages.print(f"Stopped after {league.battles:,} of {args.battles:,} battles.")
        raise KeyboardInterrupt
    if league.errors:
        sys.exit(1)


def _play(league: League, battles: int, log: Output | None, cancel: Switch) -> None:
    messages = console(stderr=True)
    with (
        log_writer(log) as write_log,
        Progress(console=messages, transient=True, disable=not messages.is_terminal) as progress,
    ):
        bar = progress.add_task("Playing", total=battles)
        for events in league.play(battles, cancel.thrown):
            write_log(b"".join(log_line({}, event) for event in events if event.text))
            progress.update(bar, completed=league.battles)
