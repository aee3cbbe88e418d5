"""`bench`: speed, beside a yardstick measured in the same run."""

from argparse import Namespace
from functools import partial
from pathlib import Path
from typing import NamedTuple

from game.cli.choosing import chosen_map
from game.cli.output import console, print_json, print_table, print_text
from game.lab import speed
from game.play.new_tables import NewTable
from game.scenarios import SCENARIOS
from game.storage.typed.spelling import recognise
from game.ui.bench.frames import measure
from game.ui.bench.idle import idle_cpu_share
from game.ui.bench.opening import seconds_to_open
from game.ui.bench.overlays import measure_overlays

_A_GAME = {
    "gang-fight": 8,
    "road-war": 10,
    "tank-park": 12,
    "toll-bridge": 80,
    "biker-raid": 80,
}  # yardsticks; the big tables have 120
_SLOWEST_TO_OPEN = "tank-park"
_OVERLAYS = {
    "overlay_frame_p95_ms": "Frame p95 with the enemy's sight on, ms",
    "overlay_frame_extra_ms": "What that adds to the median frame, ms",
    "overlay_filling_p95_ms": "Frame p95 while a shade is worked out, ms",
    "unit_sight_ms": "Until a unit's sight shows, ms",
    "unit_sight_frames": "The same, in frames",
    "enemy_sight_ms": "Until the enemy's sight shows, ms",
    "enemy_sight_frames": "The same, in frames",
}


class _Figure(NamedTuple):
    label: str
    value: float
    unit: str
    target: float
    at_least: bool = False

    @property
    def met(self) -> bool:
        return self.value >= self.target if self.at_least else self.value <= self.target


def run(args: Namespace) -> None:
    scenarios = [recognise(name, SCENARIOS, "scenario", "bench") for name in args.scenarios] or list(SCENARIOS)
    if args.overlays or args.map:
        _run_overlays(scenarios if args.scenarios or not args.map else scenarios[:1], chosen_map(args.map), args.json)
        return
    with console(stderr=True).status("Measuring", refresh_per_second=1):
        yardstick, decisions = speed.yardstick_seconds(), speed.random_decisions_a_second()
        measured = {scenario: _measure(scenario) for scenario in scenarios}
        general = _in_general(decisions, yardstick, _SLOWEST_TO_OPEN if _SLOWEST_TO_OPEN in scenarios else scenarios[0])
    figures = {scenario: _against_targets(scenario, each, yardstick) for scenario, each in measured.items()}
    listed = [*general.values(), *((name, f) for name in scenarios for f in figures[name].values())]
    if args.json:
        each = {name: measured[name] | {key: f.value for key, f in figures[name].items()} for name in scenarios}
        worst = {key: max(values[key] for values in each.values()) for key in each[scenarios[0]]}
        first_game = {key: value for key, value in each[scenarios[0]].items() if key.startswith("rookie")}
        once = {"random_decisions_per_s": decisions, **{key: f.value for key, (_, f) in general.items()}}
        met = all(figure.met for _, figure in listed)
        print_json({"yardstick_s": yardstick, **worst, **first_game, **once, "scenarios": each, "targets_met": met})
        return
    print_text(f"One yardstick is {yardstick * 1000:.1f} ms of CPU time.")
    rows = (
        (
            name,
            f.label,
            f"{f.value:.3g} {f.unit}",
            f"{'at least' if f.at_least else 'at most'} {f.target:g}",
            _yes(f.met),
        )
        for name, f in listed
    )
    print_table(("Scenario", "Figure", "Measured", "Target", "Met"), rows)


def _run_overlays(scenarios: list[str], map: Path | NewTable | None, as_json: bool) -> None:
    with console(stderr=True).status("Measuring", refresh_per_second=1):
        yardstick = speed.yardstick_seconds()
        measured = {scenario: measure_overlays(speed.mid_battle(scenario, map)) for scenario in scenarios}
    if as_json:
        print_json({"yardstick_s": yardstick, "scenarios": measured})
        return
    print_text(f"One yardstick is {yardstick * 1000:.1f} ms of CPU time.")
    rows = ((name, label, f"{each[key]:.1f}") for name, each in measured.items() for key, label in _OVERLAYS.items())
    print_table(("Scenario", "Figure", "Measured"), rows)


def _measure(scenario: str) -> dict[str, float]:
    game_seconds, match = speed.rookie_game_seconds(scenario), speed.mid_battle(scenario)
    waiting = {**measure_overlays(match), "idle_cpu_share": idle_cpu_share(match)}
    return {"state_copy_ms": speed.state_copy_ms(match), "rookie_game_s": game_seconds, **measure(match), **waiting}


def _timed(label: str, seconds: float, target: float, yardstick: float) -> _Figure:
    return _Figure(f"{label}: {seconds * 1000:,.2f} ms", seconds / yardstick, "yardsticks", target)


def _in_general(decisions: float, yardstick: float, opened: str) -> dict[str, tuple[str, _Figure]]:
    """What is measured once, each with the scenario that it is measured in."""
    timed, veteran = partial(_timed, yardstick=yardstick), speed.veteran_thinking()
    random_play = _Figure("Random decisions", decisions * yardstick, "a yardstick", 140, at_least=True)
    return {
        "random_decisions_per_yardstick": ("gang-fight", random_play),
        "veteran_decision_p95_yardsticks": ("gang-fight", timed("Veteran decision p95", veteran.decision_p95_s, 10)),
        "veteran_game_yardsticks": ("gang-fight", timed("Veteran game", veteran.game_s, 300)),
        "open_title_yardsticks": ("", timed("Opening the title screen", seconds_to_open(), 30)),
        "open_battle_yardsticks": (opened, timed("Opening a battle", seconds_to_open(opened), 60)),
    }


def _against_targets(scenario: str, measured: dict[str, float], yardstick: float) -> dict[str, _Figure]:
    timed = partial(_timed, yardstick=yardstick)
    return {
        "frame_p95_yardsticks": timed("Frame p95", measured["frame_p95_ms"] / 1000, 1 / 4),
        "hover_p95_yardsticks": timed("Hover p95", measured["hover_p95_ms"] / 1000, 1 / 2),
        "overlay_frame_p95_yardsticks": timed("Frame p95, shaded", measured["overlay_frame_p95_ms"] / 1000, 1 / 4),
        "overlay_filling_p95_yardsticks": timed("Frame p95, shading", measured["overlay_filling_p95_ms"] / 1000, 1 / 2),
        "state_copy_yardsticks": timed("State copy", measured["state_copy_ms"] / 1000, 1 / 50),
        "rookie_game_yardsticks": timed("Rookie game", measured["rookie_game_s"], _A_GAME.get(scenario, 120)),
        "idle_cpu_share": _Figure("Waiting for a player", measured["idle_cpu_share"], "of a core", 0.05),
        "memory_mb": _Figure("Memory", measured["memory_mb"], "MB", 500),
    }


def _yes(met: bool) -> str:
    return "yes" if met else "NO"
