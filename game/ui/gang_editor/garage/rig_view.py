"""The large picture of a rig, on which its seats and mounts are moved."""

import pygame
from msgspec.structs import replace
from pygame import Rect, Surface, Vector2

from game.core.space import Point
from game.gangs.editing.roadwar import RigDesign, Roster, rigs, wares
from game.ui.art.figures import draw_figure, portrait
from game.ui.art.floor import floor
from game.ui.art.vehicles import draw_vehicle
from game.ui.gang_editor.garage.editing import Handle, RigEditing
from game.ui.gang_editor.garage.rig_tabs import mount_letter
from game.ui.kit import Ui, theme

_MARGIN = (3.0, 1.9)  # inches of floor around the hull, for prows and poles
_LARGEST_ZOOM = 110
_DRAG_START = 5
_TAG = 20
_SITTER = 0.8  # of a fighter's size on foot, so that the seats still show
_HINT = "Drag seats and mounts, or pick one and click the deck. Drag a fighter from the list to a seat."


def draw_rig(target: Surface, centre: Point, zoom: float, gang: Roster, rig: RigDesign, side: int) -> None:
    """With its crew, and its front to the right."""
    chassis = replace(wares.chassis(rig), variant=0)
    draw_vehicle(target, centre, zoom, chassis, 0, side=side)
    looks = {recruit.name: wares.look(recruit, gang.house, n) for n, recruit in enumerate(gang.fighters)}
    for number, seat in enumerate(rig.seating):
        if look := looks.get(seat.occupant):
            x, y = Vector2(centre) + Vector2(rig.seat_place(number)) * zoom
            draw_figure(target, (x, y), zoom * _SITTER, look, side, 0, "standing", seated=True)


def zoom_for(rig: RigDesign, size: tuple[int, int]) -> float:
    return min(size[0] / (rig.hull_type.length + _MARGIN[0]), size[1] / (rig.hull_type.width + _MARGIN[1]))


class RigView:
    def __init__(self) -> None:
        self._centre, self._zoom = Vector2(), 1.0
        self._grip = Vector2()  # where the pointer went down
        self._dragged: Handle | None = None
        self._carried: int | None = None

    def frame(self, ui: Ui, rect: Rect, editing: RigEditing, rig: RigDesign) -> None:
        self._centre, self._zoom = Vector2(rect.center), min(_LARGEST_ZOOM, zoom_for(rig, rect.size))
        ui.picture(floor(), rect, cover=True, radius=8)
        with ui.clip(rect):
            draw_rig(ui.surface, ui.px(self._centre), self._zoom * ui.scale, editing.gang, rig, editing.side)
            if editing.handle and editing.handle.kind == "mount" and editing.handle.number < len(rig.mounts):
                self._arc(ui, rect, rig, editing.handle.number)
            hint = self._deck(ui, rect, editing, rig)
            seats = [Handle("seat", number) for number in range(rig.profile.crew)]
            for handle in (*seats, *(Handle("mount", number) for number in range(len(rig.mounts)))):
                hint = self._handle(ui, editing, rig, handle) or hint
        band = Rect(rect.x, rect.bottom - 26, rect.width, 26)
        ui.box(band, theme.faded(theme.BACKDROP, 0.75), radius=0)
        colour = theme.WARNING if hint else theme.MUTED
        ui.text(hint or _HINT, band.center, "small", colour, anchor="center", width=band.width - 16)
        ui.box(rect, None, theme.LINE, radius=8)
        self._carry(ui, rect, editing, rig)

    def _spot(self, at: Point) -> Vector2:
        return self._centre + Vector2(at) * self._zoom

    def _place(self, pointer: Vector2) -> Point:
        x, y = (pointer - self._centre) / self._zoom
        return x, y

    def _deck(self, ui: Ui, rect: Rect, editing: RigEditing, rig: RigDesign) -> str:
        """A click on the deck moves what is picked, and one on the floor lets go of it. Returns a warning."""
        deck = Rect((0, 0), Vector2(rig.hull_type.length, rig.hull_type.width) * self._zoom).move_to(center=rect.center)
        if ui.hotspot("garage.floor", rect):
            editing.handle = None
        touch = ui.hotspot("garage.deck", deck)
        if not (editing.handle and touch.hovered):
            return ""
        moved = _moved(rig, editing.handle, self._place(ui.pointer))
        if touch.clicked:
            ui.play("select")
            editing.refit(moved)
        return self._ghost(ui, rig, moved, editing.handle)

    def _handle(self, ui: Ui, editing: RigEditing, rig: RigDesign, handle: Handle) -> str:
        """Returns a warning about where it is being dragged."""
        spot = self._spot(_place_of(rig, handle))
        reach = max(_TAG, self._zoom * (0.56 if handle.kind == "seat" else 0.36))
        # A seat's tag is above it and a mount's below, as the two often share a place.
        corner = spot + Vector2(reach, reach) * (-0.42 if handle.kind == "seat" else 0.42)
        area = Rect(0, 0, reach, reach).move_to(center=spot)
        area.union_ip(Rect(0, 0, _TAG, _TAG).move_to(center=corner))
        tooltip = "" if self._dragged else _described(rig, handle)
        touch = ui.hotspot(f"garage.place.{handle.kind}.{handle.number}", area, tooltip=tooltip)
        if touch.pressed:
            self._grip = ui.pointer
            _pick(editing, rig, handle)
        if touch.held and ui.pointer.distance_to(self._grip) > _DRAG_START:
            self._dragged = handle
        lit = editing.handle == handle or touch.hovered or (editing.carried is not None and handle.kind == "seat")
        if lit:
            _ring(ui, spot, reach + 8, theme.SELECTED, handle)
        _tag(ui, corner, handle, lit)
        if self._dragged != handle:
            return ""
        moved = _moved(rig, handle, self._place(spot + ui.pointer - self._grip))
        if not touch.held:
            self._dragged = None
            editing.refit(moved)
        return self._ghost(ui, rig, moved, handle)

    def _ghost(self, ui: Ui, rig: RigDesign, moved: RigDesign, handle: Handle) -> str:
        fault, spot = rigs.new_faults(rig, moved), self._spot(_place_of(moved, handle))
        _ring(ui, spot, max(_TAG + 10, self._zoom * 0.55), theme.BAD if fault else theme.GOOD, handle)
        _tag(ui, spot, handle, True)
        return fault

    def _arc(self, ui: Ui, rect: Rect, rig: RigDesign, number: int) -> None:
        mount, real = rig.mounts[number], ui.px(rect)
        arc = wares.mounts()[mount.kind].arc
        hub = Vector2(ui.px(self._spot(rig.mount_place(number)))) - real.topleft
        reach = Vector2(2.2 * self._zoom * ui.scale, 0)
        rim = [hub + reach.rotate(mount.facing + arc * (step / 48 - 0.5)) for step in range(49)]
        outline = rim if arc == 360 else [hub, *rim]
        sheet = Surface(real.size, pygame.SRCALPHA)
        pygame.draw.polygon(sheet, theme.faded(theme.SELECTED, 0.15), outline)
        ui.surface.blit(sheet, real)
        pygame.draw.aalines(ui.surface, theme.SELECTED, True, [point + real.topleft for point in outline])

    def _carry(self, ui: Ui, rect: Rect, editing: RigEditing, rig: RigDesign) -> None:
        """A fighter who is dragged from the list takes the seat that is nearest when let go."""
        dropped, self._carried = self._carried, editing.carried
        if dropped is None or dropped >= len(editing.gang.fighters):
            return
        recruit = editing.gang.fighters[dropped]
        seat = min(range(rig.profile.crew), key=lambda n: ui.pointer.distance_to(self._spot(rig.seat_place(n))))
        over = rect.collidepoint(ui.pointer)
        if editing.carried is not None:
            if over:
                _ring(ui, self._spot(rig.seat_place(seat)), self._zoom * 0.8, theme.GOOD, Handle("seat", seat))
            face = portrait(wares.look(recruit, editing.gang.house, dropped), editing.side, ui.px(64))
            ui.picture(face, Rect(0, 0, 64, 64).move_to(center=ui.pointer))
        elif over:
            editing.editor.seat(recruit.name, (editing.rig_number, seat))
            editing.show_fighter(dropped)


def _pick(editing: RigEditing, rig: RigDesign, handle: Handle) -> None:
    editing.handle, editing.tab = handle, "crew" if handle.kind == "seat" else "mounts"
    names = [recruit.name for recruit in editing.gang.fighters]
    if handle.kind == "seat" and rig.seating[handle.number].occupant in names:
        editing.fighter_number = names.index(rig.seating[handle.number].occupant)


def _place_of(rig: RigDesign, handle: Handle) -> Point:
    return rig.seat_place(handle.number) if handle.kind == "seat" else rig.mount_place(handle.number)


def _moved(rig: RigDesign, handle: Handle, to: Point) -> RigDesign:
    at = rigs.on_deck(rig, to)
    if handle.kind == "seat":
        return rigs.with_seat(rig, handle.number, at=at)
    return rigs.with_mount(rig, handle.number, at=at)


def _described(rig: RigDesign, handle: Handle) -> str:
    if handle.kind == "seat":
        return f"{rig.role(handle.number)}: {rig.seating[handle.number].occupant or 'nobody'}"
    mount = rig.mounts[handle.number]
    return f"{wares.upgrade_ware(mount.kind).name}, fired from seat {mount.seat + 1}"


def _ring(ui: Ui, centre: Vector2, size: float, colour: theme.Colour, handle: Handle) -> None:
    radius = size if handle.kind == "seat" else 6
    ui.box(Rect(0, 0, size, size).move_to(center=centre), theme.faded(colour, 0.12), colour, radius=radius, thickness=2)


def _tag(ui: Ui, centre: Vector2, handle: Handle, lit: bool) -> None:
    """Seats are round and numbered, and mounts are square and lettered."""
    seat, tag = handle.kind == "seat", Rect(0, 0, _TAG, _TAG).move_to(center=centre)
    colour = theme.SELECTED if lit else theme.TEXT if seat else theme.ACCENT
    ui.box(tag, theme.faded(theme.BACKDROP, 0.88), colour, radius=_TAG if seat else 3)
    label = str(handle.number + 1) if seat else mount_letter(handle.number)
    ui.text(label, tag.center, "number", colour, anchor="center", size=14)
