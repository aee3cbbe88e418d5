"""The control for any key of a scenario file, chosen by the key's type and by what it names."""

import re
from collections.abc import Callable
from functools import cache
from typing import Any, NamedTuple

from msgspec import inspect
from msgspec.structs import replace

from game.play.editor import adding, stock
from game.play.editor.forms.controls import Control, Controls
from game.play.editor.forms.labels import EMPTY, LABELS, NOUGHT, VALUES
from game.play.editor.parts import FORCES, Part, entry_of, id_of, ids, parts, rewritten, with_entry, without
from game.play.editor.shapes import landmarks
from game.play.editor.wording import SIDE_PARTS, called, plain, title_of
from game.play.editor.work import Work
from game.scenarios.checks.limits import MOST_IN_A_LIST
from game.scenarios.features.by_name import FEATURES
from game.scenarios.script.format import ANY_GANG, EDGES, RANDOM, Entry, Script, names
from game.scenarios.script.settings import SETTABLE

NEW_AREA = "<new>"
_PROSE = {"about": 500, "say": 200}
_LONGEST_NAME = 24
_LISTS = ("who", "what", "vehicles", "edges", "guests_replace", "features")


def keys_of(entry: Entry) -> dict[str, inspect.Field]:
    return _fields(type(entry))


@cache
def _fields(kind: type) -> dict[str, inspect.Field]:
    info = inspect.type_info(kind)
    assert isinstance(info, inspect.StructType)
    return {field.name: field for field in info.fields}


def tidy(text: str) -> str:
    return " ".join(text.split())


class Keys(NamedTuple):
    """Of a part, or of the table that it has under the key `within`."""

    work: Work
    part: Part
    within: str = ""

    @property
    def entry(self) -> Any:
        entry = entry_of(self.work.script, self.part)
        return getattr(entry, self.within) if self.within else entry

    def put(self, **keys: Any) -> Work:
        entry = replace(self.entry, **keys)
        if self.within:
            entry = replace(entry_of(self.work.script, self.part), **{self.within: entry})
        return self.work.with_script(with_entry(self.work.script, self.part, entry))

    def said(self, table: dict[str, Any], key: str) -> Any:
        return table.get(f"{self.part.section}.{key}", table.get(key))

    def each(self, listed: str) -> Controls:
        return map(self.control, listed.split())

    def control(self, key: str) -> Control | None:
        """None if no control suits it. It is then kept as it is."""
        field, value = keys_of(self.entry)[key], getattr(self.entry, key)
        label, help = self.said(LABELS, key) or (plain(key), "")
        path = f"{self.within}.{key}" if self.within else key
        base = Control("text", path, label, value, lambda new: self.put(**{key: new}), help=help)
        kinds = field.type.types if isinstance(field.type, inspect.UnionType) else (field.type,)
        found = {type(each) for each in kinds}
        if (named := self._named(key)) is not None:
            return self._several(base, key, named) if key in _LISTS else self._choice(base, key, named)
        if literals := [each for kind in kinds if isinstance(kind, inspect.LiteralType) for each in kind.values]:
            values = [*[False, True] * (inspect.BoolType in found), *literals]
            return base._replace(kind="choice", choices=VALUES.get(key, {}) | _unworded(key, values))
        if inspect.BoolType in found and (isinstance(value, bool) or value in self.work.script.settings):
            return self._settable(base._replace(kind="switch"), key)
        if found & {inspect.IntType, inspect.FloatType}:
            read = _number_reader(found, None if key in SETTABLE and inspect.NoneType in found else value)
            control = base._replace(
                kind="number",
                put=lambda typed: self.put(**{key: read(typed.strip() or "0" * (key in NOUGHT))}),
                placeholder=NOUGHT.get(key, "All" if key == "count" else "Usual"),
            )
            control = self._settable(control, key)
            return control._replace(value=None) if key in NOUGHT and not value else control
        if key == "names":
            return base._replace(value=", ".join(value), limit=500, put=lambda typed: self.put(names=_listed(typed)))
        return self._text(base, key) if found == {inspect.StrType} else None

    def _text(self, base: Control, key: str) -> Control:
        if key in ("name", "label"):
            base = base._replace(placeholder=title_of(self.work.script, self.part))
        if key in ("name", "label") and self.part.section != "objectives":
            return base._replace(
                limit=_LONGEST_NAME, put=lambda typed: adding.renamed(self.work, self.part, key, tidy(typed))
            )
        base = base._replace(put=lambda typed: self.put(**{key: tidy(typed)}))
        return base._replace(kind="prose", limit=_PROSE[key]) if key in _PROSE else base

    def _choice(self, base: Control, key: str, choices: dict[str, str]) -> Control:
        def put(value: str) -> Work:
            if value != NEW_AREA:
                return self.put(**{key: value})
            work, made = adding.area(self.work)
            return self._replace(work=work).put(**{key: id_of(work.script, made)})

        empty = self.said(EMPTY, key)
        listed = ({"": empty} if empty else {}) | choices
        if base.value not in listed:
            listed = {base.value: plain(str(base.value).rpartition("/")[2]) or "Choose…"} | listed
        return base._replace(kind="choice", choices=listed, put=put, is_missing=not (base.value or empty))

    def _several(self, base: Control, key: str, choices: dict[str, str]) -> Control:
        def put(chosen: tuple[str, ...]) -> Work:
            return self.put(**{key: chosen[0] if len(chosen) == 1 and key not in ("edges", "features") else chosen})

        value = names(base.value)
        choices = choices | {each: called(self.work.script, each) for each in value if each not in choices}
        is_missing = not value and self.said(EMPTY, key) is None
        return base._replace(kind="several", value=value, choices=choices, put=put, is_missing=is_missing)

    def _named(self, key: str) -> dict[str, str] | None:
        """What it may name, if it is a key that names things."""
        script, kind = self.work.script, getattr(self.entry, "kind", "")
        match key:
            case "side" | "otherwise" | "placed_by":
                return titles(script, "sides")
            case "deploy" | "enters" | "area":
                zones = {RANDOM: "A random zone"} if key != "area" and not self.within else {}
                return titles(script, "areas") | zones | {NEW_AREA: "A new area"}
            case "edges":
                return {edge: edge.capitalize() for edge in EDGES}
            case "achieved" | "what" if key == "achieved" or kind == "deny":
                own = id_of(script, self.part)
                return {id: title for id, title in titles(script, "objectives").items() if id != own}
            case "who" if kind == "free":
                return {each.id: called(script, each.id) for each in script.groups if each.side == self.entry.side}
            case "who" | "what" if not self.within:
                within = (f"{side}.{each}" for side in ids(script, "sides") for each in SIDE_PARTS)
                owners = {each.id: each.side for each in script.groups} | {each.id: each.id for each in script.sides}
                found = (*titles(script, *FORCES[::-1]), *within)
                ours = {name: owners.get(name.partition(".")[0], self.entry.side) == self.entry.side for name in found}
                return {name: called(script, name) for name in found if key == "what" or ours[name]}
            case "who" | "crew" | "group":
                return titles(script, "groups", "sides")
            case "guests_replace" | "vehicles":
                return titles(script, "vehicles" if key == "vehicles" else "groups")
            case "gang":
                return ({ANY_GANG: "Any gang"} if self.part.section == "sides" else {}) | stock.gangs(script.rules)
            case "house":
                return stock.houses(script.rules)
            case "design":
                return stock.designs(script.rules)
            case "features":
                return {name: plain(name) for name in FEATURES}
            case "zone":
                return {each.name: plain(each.name) for each in landmarks(self.work.plan).zones}
            case "marker" | "edge_by" | "edge_opposite":
                return {each.name: plain(each.name) for each in landmarks(self.work.plan).markers}
        return None

    def _settable(self, control: Control, key: str) -> Control:
        script, value = self.work.script, control.value

        def made_a_setting() -> Work:
            whose = title_of(script, self.part) if self.part.section in FORCES else ""
            label = whose if whose and key == "count" else f"{whose} {control.label.lower()}".strip().capitalize()
            work, made = adding.setting(self.work, label, value)
            return self._replace(work=work).put(**{key: id_of(work.script, made)})

        def made_plain() -> Work:
            work = self.put(**{key: script.settings[value].default})
            setting = Part("settings", ids(script, "settings").index(value))
            return work if _is_used(work.script, value) else work.with_script(without(work.script, setting))

        if key not in SETTABLE:
            return control
        if value in script.settings:
            usual = script.settings[value].default
            shown = ("on" if usual else "off") if isinstance(usual, bool) else usual
            return control._replace(setting=f"{called(script, value, 'settings')}: {shown}", switch_setting=made_plain)
        return control._replace(switch_setting=made_a_setting) if isinstance(value, int) else control


def titles(script: Script, *sections: str) -> dict[str, str]:
    return {id_of(script, part): title_of(script, part) for part in parts(script, *sections)}


def _is_used(script: Script, setting: str) -> bool:
    """Or may be, by a special rule."""
    uses: list[bool] = []

    def note(entry: Entry, key: str, value: Any) -> Any:
        uses.append(setting in (value if key == "only_if" else re.findall(r"\w+", str(value)) * (key in SETTABLE)))
        return value

    rewritten(script, note)
    return any(uses) or bool(script.features)


def _unworded(key: str, values: list[Any]) -> dict[Any, str]:
    worded = VALUES.get(key, {})
    return {v: plain(v) if isinstance(v, str) else "Yes" if v else "No" for v in values if v not in worded}


def _listed(typed: str) -> tuple[str, ...]:
    return tuple(filter(None, (tidy(each.strip()[:_LONGEST_NAME]) for each in typed.split(","))))[:MOST_IN_A_LIST]


def _number_reader(kinds: set[type[inspect.Type]], otherwise: Any) -> Callable[[str], Any]:
    """What cannot be read leaves the value as it was, or empty if it may be."""

    def read(typed: str) -> Any:
        typed = tidy(typed)
        if re.fullmatch(r"[0-9]{1,3}(\.[0-9]{0,2})?" if inspect.FloatType in kinds else r"[0-9]{1,4}", typed):
            return float(typed) if inspect.FloatType in kinds else int(typed)
        return typed if typed and inspect.StrType in kinds else otherwise

    return read
