"""`bench`: speed, beside a yardstick measured in the same run."""

from argparse import Namespace
from typing import NamedTuple

from game.cli.output import console, print_json, print_table, print_text
from game.lab import speed
from game.scenarios import SCENARIOS
from game.storage.spelling import recognise
from game.ui.bench import measure

_A_GAME = {"gang-fight": 60, "toll-bridge": 80, "biker-raid": 80}  # yardsticks; the big tables have 120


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
    with console(stderr=True).status("Measuring", refresh_per_second=1):
        yardstick, decisions = speed.yardstick_seconds(), speed.random_decisions_a_second()
        measured = {scenario: _measure(scenario) for scenario in scenarios}
    figures = {scenario: _against_targets(scenario, each, yardstick) for scenario, each in measured.items()}
    random_play = _Figure("Random decisions", decisions * yardstick, "a yardstick", 70, at_least=True)
    if args.json:
        each = {name: measured[name] | {key: f.value for key, f in figures[name].items()} for name in scenarios}
        worst = {key: max(values[key] for values in each.values()) for key in each[scenarios[0]]}
        first_game = {key: value for key, value in each[scenarios[0]].items() if key.startswith("rookie")}
        random = {"random_decisions_per_s": decisions, "random_decisions_per_yardstick": random_play.value}
        met = random_play.met and all(figure.met for group in figures.values() for figure in group.values())
        print_json({"yardstick_s": yardstick, **worst, **first_game, **random, "scenarios": each, "targets_met": met})
        return
    print_text(f"One yardstick is {yardstick * 1000:.1f} ms of CPU time.")
    listed = [("gang-fight", random_play), *((name, f) for name in scenarios for f in figures[name].values())]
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


def _measure(scenario: str) -> dict[str, float]:
    game_seconds, match = speed.rookie_game_seconds(scenario), speed.mid_battle(scenario)
    return {"state_copy_ms": speed.state_copy_ms(match), "rookie_game_s": game_seconds, **measure(match)}


def _against_targets(scenario: str, measured: dict[str, float], yardstick: float) -> dict[str, _Figure]:
    def timed(label: str, milliseconds: float, target: float) -> _Figure:
        return _Figure(f"{label}: {milliseconds:,.2f} ms", milliseconds / 1000 / yardstick, "yardsticks", target)

    return {
        "frame_p95_yardsticks": timed("Frame p95", measured["frame_p95_ms"], 1 / 4),
        "hover_p95_yardsticks": timed("Hover p95", measured["hover_p95_ms"], 1 / 2),
        "state_copy_yardsticks": timed("State copy", measured["state_copy_ms"], 1 / 50),
        "rookie_game_yardsticks": timed("Rookie game", measured["rookie_game_s"] * 1000, _A_GAME.get(scenario, 120)),
        "memory_mb": _Figure("Memory", measured["memory_mb"], "MB", 500),
    }


def _yes(met: bool) -> str:
    return "yes" if met else "NO"
