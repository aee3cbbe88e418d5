"""The forms of areas, objectives, triggers and settings."""

from functools import partial
from typing import Any

from msgspec.structs import replace

from game.play.editor import adding, posts
from game.play.editor.forms.controls import Control, Controls, instead, then
from game.play.editor.forms.keys import Keys, keys_of, tidy, titles
from game.play.editor.forms.labels import LABELS
from game.play.editor.parts import parts, with_entry
from game.play.editor.shapes import landmarks
from game.play.editor.wording import SHAPES, plain, shape_of
from game.play.editor.work import Refused, Work
from game.scenarios.checks.parts import OBJECTIVE_KEYS
from game.scenarios.script.format import AreaEntry, Arrive, Seating, When


def area_form(keys: Keys) -> Controls:
    work, area, shape = keys.work, keys.entry, shape_of(keys.entry)
    table, (width, depth) = landmarks(work.plan), work.plan.size
    x, y = width / 2, depth / 2
    starts: dict[str, Any] = {
        "circle": (x, y, 6.0),
        "rect": (x - 6, y - 4, x + 6, y + 4),
        "edge": "north",
        "zone": next((each.name for each in table.zones), None),
        "marker": next((each.name for each in table.markers), None),
        "inset": 12.0,
        "middle": "north-south",
        "sides_of": "east-west",
        "polygon": ((x - 6, y), (x - 3, y - 5), (x + 3, y - 5), (x + 6, y), (x + 3, y + 5), (x - 3, y + 5)),
    }

    def reshape(new: str) -> Work:
        return work.with_script(with_entry(work.script, keys.part, AreaEntry(label=area.label, **{new: starts[new]})))

    choices = {key: label for key, label in SHAPES.items() if key == shape or starts.get(key)}
    yield keys.control("label")
    yield Control("choice", "shape", "Shape", shape, reshape, choices)
    if shape in ("circle", "rect", "polygon"):
        yield Control("note", shape, "Drag it to move it, or a handle to change its size. It covers every storey.")
    elif shape:
        yield from keys.each(f"{shape} {'depth' * (shape not in ('zone', 'inset'))} {'start' * (shape == 'sides_of')}")


def objective_form(keys: Keys) -> Controls:
    entry = keys.entry
    needed, allowed = OBJECTIVE_KEYS[entry.kind]
    yield instead(keys.control("side"), partial(adding.for_side, keys.work, keys.part))
    yield instead(keys.control("kind"), partial(adding.of_kind, keys.work, keys.part))
    for control in (keys.control(key) for key in (*needed, *allowed) if key != "wins"):
        if control and control.key == "area" and "area" not in needed and not entry.tokens:
            control = control._replace(is_missing=False, choices={**control.choices, "": "None"})
        yield control
    yield Control("heading", "worth", "What it is worth")
    if "wins" in allowed:
        yield instead(keys.control("wins"), lambda wins: keys.put(wins=wins, points=0 if wins else 3, each=False))
    yield from keys.each("points each" * bool(entry.points or not entry.wins))


def trigger_form(keys: Keys) -> Controls:
    script, entry = keys.work.script, keys.entry
    when = entry.when
    now = when if isinstance(when, str) else "enters" if when.enters else "achieved" if when.achieved else "turn"

    def first(*sections: str) -> str:
        if not (found := list(titles(script, *sections))):
            raise Refused(f"Add one of the {sections[0]} first.")
        return found[-1]

    def happen(new: str) -> Work:
        if new == "turn":
            return keys.put(when=When(turn=3))
        section = {"enters": "areas", "achieved": "objectives"}.get(new)
        return keys.put(when=replace(When(), **{new: first(section)}) if section else new)

    def effect(key: str, on: bool) -> Work:
        if not on:
            return keys.put(**{key: None}, each_turn=entry.each_turn and key != "arrive")
        if key == "seat":
            return keys.put(seat=Seating(who=first("sides", "groups"), vehicles=first("vehicles")))
        waiting = (each.id for each in (*script.groups, *script.sides) if each.enters)
        return keys.put(arrive=Arrive(group=next(waiting, "")))

    whens = {"start": "At the start", "turn": "In a given turn", "alarm": "On the alarm"}
    whens |= {"enters": "An area is entered", "achieved": "After an objective"}
    yield Control("choice", "when", "When", now, happen, whens)
    if isinstance(when, When):
        yield from keys._replace(within="when").each("enters side" if now == "enters" else now)
    yield Control("heading", "effects", "What happens")
    for key in ("arrive", "seat"):
        inner = getattr(entry, key)
        yield Control("switch", key, LABELS[key][0], inner is not None, partial(effect, key))
        yield from map(keys._replace(within=key).control, keys_of(inner) if inner is not None else ())
        yield keys.control("each_turn") if inner is not None and key == "arrive" else None
    yield from keys.each(f"alarm {'dawn' * bool(script.night or entry.dawn)} say")


def setting_form(keys: Keys) -> Controls:
    work, entry = keys.work, keys.entry

    def posted(changed: Work) -> Work:
        own = list(changed.script.settings)[keys.part.place]
        for part in [
            each for each in parts(changed.script, "groups") if changed.script.groups[each.place].count == own
        ]:
            changed = posts.with_a_post_each(changed, part)
        return changed

    def usually(typed: str) -> Work:
        if not (tidy(typed).isdecimal() and len(tidy(typed)) < 5):
            return work
        value = int(typed)
        return keys.put(default=value, least=min(entry.least, value), most=max(entry.most or 0, value))

    yield keys.control("label")
    if entry.choices:
        choices = {each: plain(str(each)) for each in entry.choices}
        yield Control("choice", "default", "Usually", entry.default, lambda new: keys.put(default=new), choices)
    elif isinstance(entry.default, bool):
        yield Control("switch", "default", "Usually on", entry.default, lambda on: keys.put(default=on))
    else:
        yield then(Control("number", "default", "Usually", entry.default, usually), posted)
        yield from keys.each("least most")
    yield Control("note", "use", "Players change it on the set-up screen, and the Lab can compare its values.")
