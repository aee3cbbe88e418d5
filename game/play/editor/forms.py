"""The form for any part of a scenario. A key that is not named here still gets a control, among the rare ones."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import Any

from msgspec.structs import replace

from game.play.editor import adding, posts, stock
from game.play.editor.controls import Control
from game.play.editor.keys import NEW_AREA, Keys, keys_of, tidy, titles
from game.play.editor.labels import LABELS
from game.play.editor.parts import Part, find, parts, with_entry
from game.play.editor.shapes import landmarks
from game.play.editor.wording import SHAPES, plain, shape_of, title_of
from game.play.editor.work import Refused, Work
from game.scenarios.checks.parts import OBJECTIVE_KEYS
from game.scenarios.script.format import AreaEntry, Arrive, Seating, When

Controls = Iterator[Control | None]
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
_CLASSIC_ONLY = ("bikers", "untrained", "hull_points", "driving_penalty", "gunnery_penalty")


def form(work: Work, part: Part) -> list[Control]:
    keys = Keys(work, part)
    usual = [each for each in _FORMS[part.section](keys) if each]
    passed = {*(each.key for each in usual), *_UNLISTED[part.section].split()}
    passed |= set(_CLASSIC_ONLY if work.script.rules != stock.CLASSIC else ())
    rest = (key for key in keys_of(keys.entry) if key not in passed)
    rare = filter(None, (_only_if(keys) if key == "only_if" else keys.control(key) for key in rest))
    controls = [*usual, *(each._replace(is_rare=True, is_missing=False) for each in rare)]
    return sorted(controls, key=lambda each: each.is_rare)


def _each(keys: Keys, listed: str) -> Controls:
    return map(keys.control, listed.split())


def _instead(control: Control | None, put: Callable[[Any], Work]) -> Control | None:
    return control and control._replace(put=put)


def _then(control: Control | None, after: Callable[[Work], Work]) -> Control | None:
    put = control.put if control else None
    return _instead(control, lambda value: after(put(value))) if put else control


def _whole(keys: Keys) -> Controls:
    yield from _each(keys, "title about")
    yield _instead(keys.control("rules"), partial(adding.under_rules, keys.work))
    yield from _each(keys, "turn_limit night first otherwise")


def _side(keys: Keys) -> Controls:
    yield from _each(keys, "name gang")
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
        yield _then(guard._replace(is_rare=True), with_the_rest)
    if now == "at":
        yield Control("note", "at", "Drag each one to his post, or their name to move them all. Q and E turn them.")
    if entry.enters and not any(each.arrive and each.arrive.group == entry.id for each in work.script.triggers):
        help = "Without a trigger, they may come on from the first turn"
        yield Control(
            "button", "call", "Bring them on by a trigger", put=lambda _: adding.trigger(work, entry.id)[0], help=help
        )


def _group(keys: Keys) -> Controls:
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

    yield from _each(keys, "name side")
    yield _then(keys.control("count"), posted)
    is_aboard = any(each.crew == group.id and each.at for each in keys.work.script.vehicles)
    yield from _coming(keys, {"at": "Where I put them", "": "In their vehicle" if is_aboard else "With their side"})
    yield Control("heading", "who", "Who they are")
    yield _instead(keys.control("gang"), take_from)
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


def _vehicle(keys: Keys) -> Controls:
    work, entry = keys.work, keys.entry
    designs = stock.designs(work.script.rules)

    def redesign(design: str) -> Work:
        is_unnamed = entry.name.rstrip("0123456789 ") == designs.get(entry.design)
        changed = keys.put(design=design)
        return adding.renamed(changed, keys.part, "name", designs[design]) if is_unnamed else changed

    def take_aboard(changed: Work) -> Work:
        crew = find(changed.script, changed.script.vehicles[keys.part.place].crew, "groups")
        return Keys(changed, crew).put(at=(), sentries=False) if crew else changed

    def start(parked: bool) -> Work:
        middle = (work.plan.size[0] / 2, work.plan.size[1] / 2, 0)
        return posts.put_all(work, keys.part, middle) if parked else keys.put(at=(), facing=None)

    yield keys.control("name")
    yield _instead(keys.control("design"), redesign)
    yield _then(keys.control("crew"), take_aboard)
    yield keys.control("side")
    yield Control("choice", "at", "It starts", bool(entry.at), start, {True: "Where I put it", False: "With its crew"})
    if entry.at:
        yield Control("note", "facing", "Drag it into place. Q and E turn it.")


def _area(keys: Keys) -> Controls:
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
        yield from _each(
            keys, f"{shape} {'depth' * (shape not in ('zone', 'inset'))} {'start' * (shape == 'sides_of')}"
        )


def _objective(keys: Keys) -> Controls:
    entry = keys.entry
    needed, allowed = OBJECTIVE_KEYS[entry.kind]
    yield _instead(keys.control("side"), partial(adding.for_side, keys.work, keys.part))
    yield _instead(keys.control("kind"), partial(adding.of_kind, keys.work, keys.part))
    for control in (keys.control(key) for key in (*needed, *allowed) if key != "wins"):
        if control and control.key == "area" and "area" not in needed and not entry.tokens:
            control = control._replace(is_missing=False, choices={**control.choices, "": "None"})
        yield control
    yield Control("heading", "worth", "What it is worth")
    if "wins" in allowed:
        yield _instead(keys.control("wins"), lambda wins: keys.put(wins=wins, points=0 if wins else 3, each=False))
    yield from _each(keys, "points each" * bool(entry.points or not entry.wins))


def _trigger(keys: Keys) -> Controls:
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
        yield from _each(keys._replace(within="when"), "enters side" if now == "enters" else now)
    yield Control("heading", "effects", "What happens")
    for key in ("arrive", "seat"):
        inner = getattr(entry, key)
        yield Control("switch", key, LABELS[key][0], inner is not None, partial(effect, key))
        yield from map(keys._replace(within=key).control, keys_of(inner) if inner is not None else ())
        yield keys.control("each_turn") if inner is not None and key == "arrive" else None
    yield from _each(keys, f"alarm {'dawn' * bool(script.night or entry.dawn)} say")


def _setting(keys: Keys) -> Controls:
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
        yield _then(Control("number", "default", "Usually", entry.default, usually), posted)
        yield from _each(keys, "least most")
    yield Control("note", "use", "Players change it on the set-up screen, and the Lab can compare its values.")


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
    "sides": _side,
    "groups": _group,
    "vehicles": _vehicle,
    "areas": _area,
    "objectives": _objective,
    "triggers": _trigger,
    "settings": _setting,
}
