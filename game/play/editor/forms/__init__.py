"""The form for any part of a scenario. A key that is not named here still gets a control, among the rare ones."""

from collections.abc import Callable
from functools import partial
from typing import Any

from game.play.editor import adding, stock
from game.play.editor.forms.controls import Control, Controls, instead
from game.play.editor.forms.forces import group_form, side_form, vehicle_form
from game.play.editor.forms.keys import Keys, keys_of
from game.play.editor.forms.labels import LABELS
from game.play.editor.forms.plot import area_form, objective_form, setting_form, trigger_form
from game.play.editor.parts import Part
from game.play.editor.wording import SHAPES, title_of
from game.play.editor.work import Work
from game.scenarios.checks.parts import keys_unused_by

# Keys that another control stands for, or that are set on the table.
_UNLISTED = {
    "": "version map settings areas sides groups vehicles triggers objectives",
    "sides": "id deploy enters on_guard sentries",
    "groups": "id deploy enters on_guard sentries at fighter fighters",
    "vehicles": "id at facing",
    "areas": f"{' '.join(SHAPES)} depth start",
    "objectives": "id who what area edges count turns tokens placed_by wins points each",
    "triggers": "when arrive seat each_turn dawn",
    "settings": "least most choices rule",
}
_CLASSIC_ONLY = ("bikers", "untrained")


def form(work: Work, part: Part) -> list[Control]:
    keys = Keys(work, part)
    usual = [each for each in _FORMS[part.section](keys) if each]
    passed = {*(each.key for each in usual), *_UNLISTED[part.section].split()}
    passed |= set(_CLASSIC_ONLY if work.script.rules != stock.CLASSIC else ())
    if part.section == "vehicles":
        passed |= set(keys_unused_by(work.script.rules, keys.entry.design))
    rest = (key for key in keys_of(keys.entry) if key not in passed)
    rare = filter(None, (_only_if(keys) if key == "only_if" else keys.control(key) for key in rest))
    controls = [*usual, *(each._replace(is_rare=True, is_missing=False) for each in rare)]
    return sorted(controls, key=lambda each: each.is_rare)


def _whole(keys: Keys) -> Controls:
    yield from keys.each("title about")
    yield instead(keys.control("rules"), partial(adding.under_rules, keys.work))
    yield from keys.each("turn_limit night first otherwise")


def _only_if(keys: Keys) -> Control | None:
    script, now = keys.work.script, keys.entry.only_if
    offered: list[dict[str, Any]] = [{}]
    for key, setting in script.settings.items():
        offered += [{key: each} for each in setting.choices or [True, False] * isinstance(setting.default, bool)]
    offered += [now] * (now not in offered)

    def worded(condition: dict[str, Any]) -> str:
        named = {key: title_of(script, Part("settings", place)) for place, key in enumerate(script.settings)}
        values = {key: ("on" if v else "off") if isinstance(v, bool) else v for key, v in condition.items()}
        return ", ".join(f"{named.get(key, key)}: {value}" for key, value in values.items()) or "Always there"

    label, help = LABELS["only_if"]
    choices = dict(enumerate(map(worded, offered)))
    control = Control(
        "choice", "only_if", label, offered.index(now), lambda n: keys.put(only_if=offered[n]), choices, help
    )
    return control if len(offered) > 1 else None


_FORMS: dict[str, Callable[[Keys], Controls]] = {
    "": _whole,
    "sides": side_form,
    "groups": group_form,
    "vehicles": vehicle_form,
    "areas": area_form,
    "objectives": objective_form,
    "triggers": trigger_form,
    "settings": setting_form,
}
