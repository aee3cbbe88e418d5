"""`bench`: speed, beside a yardstick measured in the same run."""

from argparse import Namespace
from typing import NamedTuple

from game.cli.output import console, print_json, print_table, print_text
from game.lab import speed
from game.ui.bench import measure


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
    with console(stderr=True).status("Measuring", refresh_per_second=1):
        match = speed.mid_battle()
        measured = {
            "yardstick_s": speed.yardstick_seconds(),
            "state_copy_ms": speed.state_copy_ms(match),
            "rookie_game_s": speed.rookie_game_seconds(),
            "random_decisions_per_s": speed.random_decisions_a_second(),
            **measure(match),
        }
    figures = _against_targets(measured)
    if args.json:
        targets = {key: {"target": figure.target, "met": figure.met} for key, figure in figures.items()}
        print_json({**measured, **{key: figure.value for key, figure in figures.items()}, "targets": targets})
        return
    print_text(f"One yardstick is {measured['yardstick_s'] * 1000:.1f} ms of CPU time.")
    rows = (
        (f.label, f"{f.value:.3g} {f.unit}", f"{'at least' if f.at_least else 'at most'} {f.target:g}", _yes(f.met))
        for f in figures.values()
    )
    print_table(("Figure", "Measured", "Target", "Met"), rows)


def _against_targets(measured: dict[str, float]) -> dict[str, _Figure]:
    yardstick = measured["yardstick_s"]

    def timed(label: str, milliseconds: float, target: float) -> _Figure:
        return _Figure(f"{label}: {milliseconds:,.2f} ms", milliseconds / 1000 / yardstick, "yardsticks", target)

    decisions = measured["random_decisions_per_s"] * yardstick
    return {
        "frame_p95_yardsticks": timed("Frame p95", measured["frame_p95_ms"], 1 / 4),
        "hover_p95_yardsticks": timed("Hover p95", measured["hover_p95_ms"], 1 / 2),
        "state_copy_yardsticks": timed("State copy", measured["state_copy_ms"], 1 / 50),
        "rookie_game_yardsticks": timed("Rookie game", measured["rookie_game_s"] * 1000, 60),
        "random_decisions_per_yardstick": _Figure("Random decisions", decisions, "a yardstick", 70, at_least=True),
        "memory_mb": _Figure("Memory", measured["memory_mb"], "MB", 500),
    }


def _yes(met: bool) -> str:
    return "yes" if met else "NO"
