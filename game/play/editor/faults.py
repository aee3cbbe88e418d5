"""What is wrong with a scenario or missing from it, and where, in the editor's words and not the file's."""

import re
from collections.abc import Iterable
from contextlib import suppress
from functools import cache
from typing import NamedTuple

from game.core.errors import BadInput
from game.core.views import Chassis
from game.play.editor.forms import form
from game.play.editor.forms.labels import LABELS
from game.play.editor.parts import SECTIONS, WHOLE, Part, changed, find, ids, parts
from game.play.editor.wording import title_of
from game.play.editor.work import Work
from game.play.scenario_files import setup_faults
from game.play.setup import Setup, prepare
from game.scenarios.checks import limits
from game.scenarios.checks.names import script_faults
from game.scenarios.script.format import AreaEntry, Script, SideEntry, VehicleEntry
from game.table.terrain import Table

_REWORDED = {
    r'starts on the table: give it "enters"': "starts on the table. Have them start off it",
    r"^(group|vehicle) [\w-]+: ": "",
    r"^it does nothing.*": "nothing happens yet",
    r'^it needs "at".*': "it needs a place on the table, or a crew to come with",
    r"without night = true": "without night",
    r'give it "wins = true" or "points"': "let it win the battle, or give it points",
    r"^there is no room at .*": "there is no room where it has been put",
    r"^[-0-9., ]+ is off the table": "it has been put off the table",
    r'^the area "[^"]*" ': "it ",
}


class Fault(NamedTuple):
    text: str
    part: Part = WHOLE
    key: str = ""
    thing: int | None = None  # the id of a piece of terrain, in place of a part


class Verdict(NamedTuple):
    faults: list[Fault]
    chassis: dict[str, Chassis]  # by design


def judged(work: Work) -> Verdict:
    """It sets the battle up, which is too slow for a frame."""
    script = work.script
    found = {each.design: _chassis(script.rules, each.design) for each in script.vehicles}
    return Verdict(faults_of(work), {design: chassis for design, chassis in found.items() if chassis})


def faults_of(work: Work) -> list[Fault]:
    script = work.script
    faults = [
        Fault(f"Choose {'something' if control.kind == 'several' else 'one'} for “{control.label}”.", part, control.key)
        for part in (WHOLE, *parts(script))
        for control in form(work, part)
        if control.is_missing
    ] or _placed(script, script_faults(script))
    try:
        table = work.plan.terrain()
    except BadInput as error:
        return [*faults, terrain_fault(error)]
    return faults or _placed(script, setup_faults(work.setup, table))


def terrain_fault(error: BadInput) -> Fault:
    found = re.search(r'"([^"]*)" \(id ([0-9]+)\)', str(error))
    return Fault(str(error).replace(found[0], found[1]), thing=int(found[2])) if found else Fault(str(error))


def _placed(script: Script, found: Iterable[limits.Fault]) -> list[Fault]:
    def fault(path: limits.Path, text: str) -> Fault:
        if len(path) < 2 or path[0] not in SECTIONS:
            return Fault(text, WHOLE, ".".join(map(str, path)))
        section, which = str(path[0]), path[1]
        place = which if isinstance(which, int) else ids(script, section).index(which)
        return Fault(text, Part(section, place), ".".join(map(str, path[2:])))

    return list(dict.fromkeys(fault(path, _reworded(script, text)) for path, text in found))


def _reworded(script: Script, text: str) -> str:
    def name(quoted: re.Match[str]) -> str:
        part = find(script, quoted[1])
        return f"“{title_of(script, part) if part else LABELS.get(quoted[1], (quoted[1],))[0]}”"

    for pattern, plain in _REWORDED.items():
        text = re.sub(pattern, plain, text)
    text = re.sub(r'(?<![0-9])"([^"]+)"', name, text)
    text = re.sub(r"^\w+(?= must| may)", lambda key: "it" if key[0] in LABELS else key[0], text)
    return text[:1].upper() + text[1:] + "." * (text[-1] not in ".?")


@cache
def _chassis(rules: str, design: str) -> Chassis | None:
    """As it looks alone on a bare table."""
    areas = {"a": AreaEntry(edge="north", depth=12), "b": AreaEntry(edge="south", depth=12)}
    sides = tuple(SideEntry(id=id, deploy=id) for id in areas)
    script = Script(areas=areas, sides=sides, vehicles=(VehicleEntry(id="it", design=design, at=(24, 24)),))
    setup = Setup("", script=changed(script, WHOLE, rules=rules))
    with suppress(BadInput, KeyError):
        models = setup.played.models(prepare(setup, Table("", (48, 48))).opening(0))
        return next((model.chassis for model in models if model.id == "it"), None)
    return None
