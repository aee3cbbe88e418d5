"""`league`: play a whole campaign between programs."""

import sys
from argparse import Namespace

import msgspec
from rich.progress import Progress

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
from game.storage.campaigns import campaign_bytes
from game.storage.outputs import CAMPAIGN, LOG, Output, Outputs

_COLUMNS = ("Gang", "House", "REP", "Rating", "P", "W", "D", "L", "Fighters", "Land", "Credits")


def _row(r: Standing) -> tuple[str | int, ...]:
    name, land = r.name + " (outlaws)" * r.outlaw, f"{r.territories}+{r.waiting}" if r.waiting else r.territories
    return (name, r.house, r.rep, r.rating, r.battles, r.won, r.drawn, r.lost, r.fighters, land, r.credits)


def run(args: Namespace) -> None:
    if "," in args.players or (player := chosen_players(args.players, ["all"])["all"]) == HUMAN:
        raise BadInput("--players: league takes the name of one program, which runs every gang.")
    outputs = Outputs()
    log = args.log and outputs.file("--log", args.log, LOG)
    save = args.save and outputs.file("--save", args.save, CAMPAIGN)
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
