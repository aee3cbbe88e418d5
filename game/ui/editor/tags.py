"""The names on the table. Each area, vehicle and posted group has its own, and under that whatever concerns it."""

from collections import defaultdict
from typing import NamedTuple

import shapely
from pygame import Rect, Vector2

from game.core.space import Point
from game.play.editor import stock
from game.play.editor.parts import Part, entry_of, find, id_of, parts
from game.play.editor.wording import amount, title_of
from game.scenarios.script.format import Script, When, names
from game.ui.editor.desk import Desk
from game.ui.editor.marks import ICONS, colour_of, homes, reach_of
from game.ui.kit import Ui, theme

_HEIGHT, _PITCH, _CHIP, _WIDEST = 21, 23, 25, 240
_MOST_IN_WORDS = 12  # with more, only the first of each stack is in words, and the rest are icons
_NUDGES = sorted(((x * 24, y * 12) for x in range(-6, 7) for y in range(-7, 8)), key=lambda by: abs(by[0]) + abs(by[1]))


class _Tag(NamedTuple):
    part: Part
    text: str
    plate: Rect  # in logical units


class Tags:
    def __init__(self, desk: Desk) -> None:
        self._desk = desk
        self._tags: list[_Tag] = []
        self._laid_for: object = None

    def at(self, pointer: Vector2) -> Part | None:
        return next((tag.part for tag in reversed(self._tags) if tag.plate.collidepoint(pointer)), None)

    def draw(self, ui: Ui, hovered: Part | None) -> None:
        desk, camera = self._desk, self._desk.camera
        if self._laid_for != (look := (desk.work, camera.origin, camera.zoom, ui.scale, len(desk.chassis))):
            self._laid_for, self._tags = look, self._lay_out(ui)
        faulty = {each.part for each in desk.faults}
        lit = (tag for tag in self._tags if tag.part in (hovered, desk.part) and tag.plate.width == _CHIP)
        spelt = [tag._replace(plate=_plate(ui, tag.text).move_to(midtop=tag.plate.move(0, 2).midbottom)) for tag in lit]
        for part, text, plate in (*self._tags, *spelt):
            border = theme.SELECTED if part == desk.part else theme.MUTED if part == hovered else None
            ui.box(plate, theme.faded(theme.WELL, 0.9), border, radius=4)
            icon = (
                ("warning", theme.BAD) if part in faulty else (ICONS[part.section], colour_of(desk.work.script, part))
            )
            ui.icon(icon[0], (plate.x + 5, plate.y + 3, 15, 15), icon[1])
            if plate.width > _CHIP:
                ui.text(text, (plate.x + 25, plate.centery), "small", theme.BRIGHT, anchor="midleft", width=_WIDEST)

    def _lay_out(self, ui: Ui) -> list[_Tag]:
        """Each stack keeps off the others, and off every figure."""
        desk, camera, tags = self._desk, self._desk.camera, list[_Tag]()
        view, points = Rect([edge / ui.scale for edge in camera.view]), _points(desk)
        taken = []
        for post in desk.laid.posts:
            across = max(20, 1.6 * reach_of(desk, post) * camera.zoom / ui.scale)
            taken.append(Rect(0, 0, across, across).move_to(center=Vector2(camera.pixel(post.pos)) / ui.scale))
        stacks = _stacks(desk.work.script, points)
        is_crowded = sum(map(len, stacks.values())) > _MOST_IN_WORDS
        for host in (each for each in points if each in stacks):
            anchor = Vector2(camera.pixel(points[host])) / ui.scale
            if not view.inflate(40, 40).collidepoint(anchor):
                continue
            stack: list[_Tag] = []
            for place, (part, text) in enumerate(stacks[host]):
                plate = _plate(ui, text).move_to(midtop=(0, place * _PITCH))
                if is_crowded and stack:
                    plate = Rect(stack[-1].plate.right + 1, 0, _CHIP, _HEIGHT)
                stack.append(_Tag(part, text, plate))
            block = stack[0].plate.unionall([tag.plate for tag in stack])
            wanted = block.move_to(center=anchor)
            spots = (wanted.move(by).clamp(view) for by in _NUDGES)
            taken.append(spot := next((each for each in spots if each.collidelist(taken) < 0), wanted.clamp(view)))
            tags += (tag._replace(plate=tag.plate.move(spot.x - block.x, spot.y - block.y)) for tag in stack)
        return tags


def _plate(ui: Ui, text: str) -> Rect:
    return Rect(0, 0, min(_WIDEST, ui.text_size(text, "small")[0]) + 32, _HEIGHT)


def _points(desk: Desk) -> dict[Part, Point]:
    """Where in the picture each stack would be. A small area's is over its rim."""
    script, laid, points = desk.work.script, desk.laid, {}
    for part in dict.fromkeys(post.part for post in laid.posts):
        own = [post for post in laid.posts if post.part == part]
        near = [desk.camera.drawn(post.pos) for post in own if Vector2(post.pos[:2]).distance_to(own[0].pos[:2]) < 6]
        points[part] = (sum(x for x, _ in near) / len(near), max(y for _, y in near) + reach_of(desk, own[0]) + 1)
    for part in parts(script, "areas"):
        if area := laid.areas.get(id_of(script, part)):
            shape = shapely.make_valid(shapely.Polygon(area.zone.outline))
            middle, top = shape.representative_point(), shape.bounds[1]
            points[part] = (middle.x, top - 2 if entry_of(script, part).circle and top > 3 else middle.y)
    return points


def _stacks(script: Script, points: dict[Part, Point]) -> dict[Part, list[tuple[Part, str]]]:
    stacks: dict[Part, list[tuple[Part, str]]] = defaultdict(list)
    for part in parts(script, "areas", "sides", "vehicles", "groups", "objectives", "triggers"):
        entry, text = entry_of(script, part), title_of(script, part)
        hosts = [part, *(find(script, name, "areas") for name in (*homes(entry), getattr(entry, "area", "")))]
        if part.section == "groups" and not entry.at:
            text = f"{text} ({stock.size_of(script, entry) if entry.count is None else amount(script, entry.count)})"
            side = find(script, entry.side, "sides")
            hosts[1:1] = [each for each in parts(script, "vehicles") if entry_of(script, each).crew == entry.id]
            hosts += [find(script, name, "areas") for name in homes(side and entry_of(script, side))]
        elif part.section == "objectives":
            hosts += [find(script, name, "groups", "vehicles") for name in (*names(entry.who), *names(entry.what))]
            side = find(script, entry.side, "sides")
            hosts += [find(script, name, "areas") for name in homes(side and entry_of(script, side))]
        elif part.section == "triggers" and isinstance(entry.when, When):
            hosts += [find(script, entry.when.enters, "areas")]
        elif part.section == "sides" and not script.has_gang(entry):
            continue
        if host := next((each for each in hosts if each and each in points), None):
            is_late = part.section in ("sides", "groups") and entry.enters and not entry.deploy
            stacks[host].append((part, f"{text}, later" if is_late else text))
    return stacks
