"""The forms of sides, groups and vehicles."""

from collections import Counter
from collections.abc import Callable, Iterable
from functools import partial
from typing import Any

from game.play.editor import adding, posts, stock
from game.play.editor.forms.controls import Control, Controls, instead, then
from game.play.editor.forms.keys import NEW_AREA, Keys, tidy
from game.play.editor.parts import find
from game.play.editor.wording import plain
from game.play.editor.work import Work
from game.scenarios.checks.parts import keys_unused_by
from game.scenarios.script.format import VehicleEntry


def side_form(keys: Keys) -> Controls:
    yield from keys.each("name gang")
    yield from _coming(keys, {"": "In a zone they pick"})
    yield keys.control("bottles")


def _coming(keys: Keys, ways: dict[str, str]) -> Controls:
    """How a side or a group comes to the battle."""
    work, entry = keys.work, keys.entry
    now = next((way for way in ("at", "deploy", "enters") if getattr(entry, way, "")), "")

    def come(way: str) -> Work:
        if way == "at":
            return posts.put_all(work, keys.part, (work.plan.size[0] / 2, work.plan.size[1] / 2, 0))
        cleared = {key: () if key == "at" else "" for key in ("at", "deploy", "enters") if hasattr(entry, key)}
        bare = keys._replace(work=keys.put(**cleared, on_guard=0, sentries=way != "enters" and entry.sentries))
        if not (control := way and bare.control(way)) or not control.put:
            return bare.work
        homes = (each.deploy for each in work.script.sides if each.id == getattr(entry, "side", ""))
        return control.put(next(filter(None, (entry.deploy, entry.enters, *homes, *work.script.areas)), NEW_AREA))

    def with_the_rest(changed: Work) -> Work:
        after = keys._replace(work=changed)
        return after.put(enters=(entry.enters or entry.deploy) if after.entry.on_guard else "")

    choices = ways | {"deploy": "In an area", "enters": "Off the table"}
    yield Control("choice", "starts", "They start", now, come, {now: "Choose…"} | choices)
    for key in ("deploy", "enters"):
        if getattr(entry, key) or (key == "enters" and entry.on_guard):
            yield keys.control(key)
    if now != "enters" or entry.sentries:
        yield keys.control("sentries")
    if now == "deploy" and (guard := keys.control("on_guard")):
        yield then(guard._replace(is_rare=True), with_the_rest)
    if now == "at":
        yield Control("note", "at", "Drag each one to his post, or their name to move them all. Q and E turn them.")
    if entry.enters and not any(each.arrive and each.arrive.group == entry.id for each in work.script.triggers):
        help = "Without a trigger, they may come on from the first turn"
        yield Control(
            "button", "call", "Bring them on by a trigger", put=lambda _: adding.trigger(work, entry.id)[0], help=help
        )


def group_form(keys: Keys) -> Controls:
    group, kinds = keys.entry, stock.kinds_in(keys.entry)

    def posted(work: Work) -> Work:
        return posts.with_a_post_each(work, keys.part)

    def take_from(gang: str) -> Work:
        own = () if gang else ({"role": "ganger", "kit": ["lasgun"]},)
        return posted(keys.put(gang=gang, **adding.kinds_as_keys(own)))

    def with_kinds(*new: dict[str, Any]) -> Work:
        return posted(keys.put(**adding.kinds_as_keys(new)))

    def with_kind(number: int, kind: dict[str, Any] | None) -> Work:
        return with_kinds(*kinds[:number], *[kind] if kind is not None else [], *kinds[number + 1 :])

    yield from keys.each("name side")
    yield then(keys.control("count"), posted)
    is_aboard = any(each.crew == group.id and each.at for each in keys.work.script.vehicles)
    yield from _coming(keys, {"at": "Where I put them", "": "In their vehicle" if is_aboard else "With their side"})
    yield Control("heading", "who", "Who they are")
    yield instead(keys.control("gang"), take_from)
    yield None if group.gang else keys.control("house")
    for number, kind in enumerate(kinds):
        key, put = "fighter" if group.fighter is not None else f"fighters.{number}", partial(with_kind, number)
        if len(kinds) > 1:
            yield Control("heading", key, str(kind.get("name") or f"Kind {number + 1}"), put=put)
        yield from _fighter(keys.work.script.rules, key, kind, put)
    if kinds:
        more = {key: value for key, value in kinds[-1].items() if key in ("role", "kit")}
        help = "The kinds are taken in turn, until there are enough"
        yield Control("button", "another", "Add another kind", put=lambda _: with_kinds(*kinds, more), help=help)


def _fighter(rules: str, key: str, kind: dict[str, Any], put: Callable[[dict[str, Any]], Work]) -> Controls:
    role, kit = str(kind.get("role", "ganger")), list(kind.get("kit", ()))
    roles = stock.roles(rules) | ({} if role in stock.roles(rules) else {role: plain(role)})

    def rename(typed: str) -> Work:
        return put(({"name": tidy(typed)} if tidy(typed) else {}) | {k: v for k, v in kind.items() if k != "name"})

    help = "Those of a name are numbered"
    yield Control("text", f"{key}.name", "Called", str(kind.get("name", "")), rename, help=help, limit=20)
    yield Control("choice", f"{key}.role", "Rank", role, lambda new: put(kind | {"role": new}), roles)

    def restock(shelf: Iterable[str], chosen: tuple[str, ...]) -> Work:
        """The rest stay in order, since an add-on goes on the gun before it."""
        had, kept = Counter(item for item in kit if item in shelf), list(kit)
        for item in (had - Counter(chosen)).elements():
            kept.remove(item)
        return put(kind | {"kit": [*kept, *(Counter(chosen) - had).elements()]})

    for number, (label, shelf) in enumerate(stock.kit(rules).items()):
        held = tuple(item for item in kit if item in shelf)
        yield Control("several", f"{key}.kit{number or ''}", label, held, partial(restock, shelf), shelf)


def vehicle_form(keys: Keys) -> Controls:
    work, entry = keys.work, keys.entry
    designs = stock.designs(work.script.rules)

    def redesign(design: str) -> Work:
        is_unnamed = entry.name.rstrip("0123456789 ") == designs.get(entry.design)
        blank = VehicleEntry(id="", design=design)
        unused = {key: getattr(blank, key) for key in keys_unused_by(work.script.rules, design)}
        changed = keys.put(design=design, **unused)
        return adding.renamed(changed, keys.part, "name", designs[design]) if is_unnamed else changed

    def take_aboard(changed: Work) -> Work:
        crew = find(changed.script, changed.script.vehicles[keys.part.place].crew, "groups")
        return Keys(changed, crew).put(at=(), sentries=False) if crew else changed

    def start(parked: bool) -> Work:
        middle = (work.plan.size[0] / 2, work.plan.size[1] / 2, 0)
        return posts.put_all(work, keys.part, middle) if parked else keys.put(at=(), facing=None)

    yield keys.control("name")
    yield instead(keys.control("design"), redesign)
    yield then(keys.control("crew"), take_aboard)
    yield keys.control("side")
    yield Control("choice", "at", "It starts", bool(entry.at), start, {True: "Where I put it", False: "With its crew"})
    if entry.at:
        yield Control("note", "facing", "Drag it into place. Q and E turn it.")
