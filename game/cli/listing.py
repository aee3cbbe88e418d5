"""`list`: the scenarios and their options."""

from argparse import Namespace
from typing import Any

from game.cli.output import print_json, print_table, print_text
from game.play.setup import as_typed, default_options, settings_of
from game.scenarios import SCENARIOS
from game.scenarios.scenario import Scenario
from game.scenarios.script.settings import Setting
from game.storage.rosters.classic import ready_made
from game.storage.rosters.road_rosters import ready_made as road_gangs


def run(args: Namespace) -> None:
    if args.json:
        print_json([_described(scenario) for scenario in SCENARIOS.values()])
        return
    for scenario in SCENARIOS.values():
        print_text(f"{scenario.id}: {scenario.title}. {scenario.goal}")
        print_text(f"Rules: {scenario.rules}. Map: {scenario.map}. Sides: {', '.join(scenario.sides)}.")
        options = ((each.key, as_typed(each.default), _meaning(each)) for each in settings_of(scenario))
        print_table(("Option", "Default", "Meaning"), options)
    gangs = ((key, gang.name, gang.house, len(gang.fighters), gang.cost) for key, gang in ready_made().items())
    print_table(("Ready-made gang", "Name", "House", "Fighters", "Credits"), gangs)
    crews = ((key, gang.name, len(gang.rigs), len(gang.fighters), gang.cost) for key, gang in road_gangs().items())
    print_table(("Road War gang", "Name", "Rigs", "Fighters", "Credits"), crews)


def _described(scenario: Scenario[Any]) -> dict[str, object]:
    named = {key: getattr(scenario, key) for key in ("id", "title", "rules", "map", "sides")}
    return named | {"options": default_options(scenario)}


def _meaning(setting: Setting) -> str:
    return f"{setting.label}: {', '.join(map(as_typed, setting.choices))}" if setting.choices else setting.label
