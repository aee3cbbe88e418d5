"""The tabs that change a rig: its chassis, its mounts and its upgrades."""

from msgspec.structs import replace
from pygame import Rect

from game.gangs.editing.editor import swapped
from game.gangs.editing.roadwar import RigDesign, rigs, wares
from game.ui.gang_editor.garage.editing import Handle, RigEditing
from game.ui.gang_editor.garage.rig_labels import rig_portrait, seat_names
from game.ui.gang_editor.ware_rows import owned_row, priced, ware_row
from game.ui.kit import Scroll, Ui, theme
from game.ui.menus import lists, widgets

SHELVES = {"hull": "Hull", "engine": "Engine", "drive": "Drive", "weapon": "Weapon", "fitted": "Fitted"}
_FACINGS = {0.0: "Front", 90.0: "Right", 180.0: "Rear", 270.0: "Left"}


def chassis_tab(ui: Ui, rows: Scroll, editing: RigEditing, rig: RigDesign) -> None:
    height = min(76, (rows.view.height - 62) // (len(wares.hulls()) + len(wares.drives())) - 5)
    widgets.heading(ui, rows, "Hull")
    for hull in wares.hulls().values():
        detail = f'{hull.example} · M {hull.move}" · {hull.profile} · {hull.crew} seats'
        row, sample = rows.row(height, gap=5), RigDesign("", hull.id, rig.drive)
        if _choice(ui, row, f"hull.{hull.id}", hull.name, detail, hull.cost, hull.id == rig.hull):
            editing.refit(rigs.with_hull(rig, hull.id))
        rig_portrait(ui, Rect(row.x + 4, row.y + 3, height - 6, height - 6), sample, editing.side)
    widgets.heading(ui, rows, "Drive")
    for drive in wares.drives().values():
        detail = f"{drive.count[rig.hull]} of {drive.profile}"
        detail += " · climbs" * bool(drive.climb) + " · ignores difficult ground" * drive.ignores_difficult
        row, sample = rows.row(height, gap=5), RigDesign("", rig.hull, drive.id)
        if _choice(ui, row, f"drive.{drive.id}", drive.name, detail, drive.cost, drive.id == rig.drive):
            editing.refit(replace(rig, drive=drive.id))
        rig_portrait(ui, Rect(row.x + 4, row.y + 3, height - 6, height - 6), sample, editing.side)


def _choice(ui: Ui, row: Rect, id: str, name: str, detail: str, cost: int, chosen: bool) -> bool:
    touch = lists.row(ui, f"garage.{id}", row, chosen=chosen, sound="select")
    left = row.x + row.height + 4
    ui.text(name, (left, row.centery - 10), "title", anchor="midleft", size=21)
    ui.text(detail, (left, row.centery + 12), "small", anchor="midleft", width=row.right - left - 6)
    ui.text(str(cost), (row.right - 10, row.centery - 10), "number", theme.ACCENT, anchor="midright", size=20)
    return touch.clicked


def mounts_tab(ui: Ui, rows: Scroll, editing: RigEditing, rig: RigDesign) -> None:
    if rig.mounts:
        widgets.heading(ui, rows, "On this rig")
    for number, mount in enumerate(rig.mounts):
        ware, chosen = wares.upgrade_ware(mount.kind), editing.handle == Handle("mount", number)
        name = f"{mount_letter(number)}  ·  {ware.name}" + (
            f": {wares.kit_ware(mount.weapon).name}" if mount.weapon else ""
        )
        cost = wares.mount_cost(mount)
        act = owned_row(ui, rows, f"garage.mount.{number}", name, cost, ware.effect, chosen=chosen)
        if chosen:
            _mount_settings(ui, rows, editing, rig, number)
        if act == "pick":
            editing.handle = None if chosen else Handle("mount", number)
        elif act == "remove":
            editing.handle = None
            editing.refit(rig.without_mount(number))
    widgets.heading(ui, rows, "Add a mount")
    for kind in wares.mounts():
        richer, barred = rigs.bought(rig, kind)
        if ware_row(ui, rows, editing, wares.upgrade_ware(kind), barred):
            editing.refit(richer)
            editing.handle = Handle("mount", len(rig.mounts))
            ui.scroll_to("garage.tab:mounts", (widgets.CONTROL + 5) * (len(rig.mounts) - 3))


def mount_letter(number: int) -> str:
    return chr(ord("A") + number)


def _mount_settings(ui: Ui, rows: Scroll, editing: RigEditing, rig: RigDesign, number: int) -> None:
    mount = rig.mounts[number]
    kind = wares.mounts()[mount.kind]
    if not kind.weapon:
        choices = priced(wares.mountable())
        weapon = ui.dropdown("garage.weapon", widgets.labelled(ui, rows, "Weapon"), choices, mount.weapon)
        if weapon != mount.weapon:
            editing.refit(rigs.with_mount(rig, number, weapon=weapon))
    seat = ui.dropdown("garage.gunner", widgets.labelled(ui, rows, "Fired by"), seat_names(rig), mount.seat)
    if seat != mount.seat:
        editing.refit(rigs.with_mount(rig, number, seat=seat, at=None if kind.takes_seat else mount.at))
    if kind.part == "pintle-mount" or mount.facing:
        facing = ui.segmented("garage.facing", widgets.labelled(ui, rows, "Facing"), _FACINGS, mount.facing)
        if facing != mount.facing:
            editing.refit(rigs.with_mount(rig, number, facing=facing))
    if wares.weapon_of(mount):
        widgets.note(ui, rows, wares.kit_ware(wares.weapon_of(mount)).effect)


def upgrades_tab(ui: Ui, rows: Scroll, editing: RigEditing, rig: RigDesign) -> None:
    if editing.upgrade_shelf == "fitted":
        _fitted(ui, rows, editing, rig)
        return
    for ware in wares.upgrade_shelf(editing.upgrade_shelf, rig.drive):
        owned = [number for number, fitting in enumerate(rig.upgrades) if fitting.id == ware.id]
        richer, barred = rigs.bought(rig, ware.id)
        if deal := ware_row(ui, rows, editing, ware, barred, len(owned)):
            editing.refit(richer if deal > 0 else rigs.without_fitting(rig, owned[-1]))
        for number in owned:
            _fitting_settings(ui, rows, editing, rig, number)


def _fitted(ui: Ui, rows: Scroll, editing: RigEditing, rig: RigDesign) -> None:
    if not rig.upgrades:
        widgets.note(ui, rows, "Nothing is fitted yet.")
    for number, (fitting, upgrade) in enumerate(rig.fitted):
        cost = wares.fitting_cost(fitting)
        if owned_row(ui, rows, f"garage.fitting.{number}", upgrade.name, cost, upgrade.effect) == "remove":
            editing.refit(rigs.without_fitting(rig, number))
        _fitting_settings(ui, rows, editing, rig, number)


def _fitting_settings(ui: Ui, rows: Scroll, editing: RigEditing, rig: RigDesign, number: int) -> None:
    fitting, upgrade = rig.fitted[number]
    id = f"garage.fitting.{number}"
    places = range(rig.hosts(upgrade) if upgrade.per else 0)
    hosts = {n: f"Mount {mount_letter(n)}" if upgrade.per == "mount" else f"Engine {n + 1}" for n in places}
    if hosts and (len(hosts) > 1 or fitting.on):
        on = ui.dropdown(f"{id}.on", widgets.labelled(ui, rows, "On"), hosts, fitting.on)
        if on != fitting.on:
            editing.refit(rigs.with_fitting(rig, number, on=on))
    if upgrade.perch:
        seat = ui.dropdown(f"{id}.seat", widgets.labelled(ui, rows, "Built on"), seat_names(rig), fitting.seat)
        if seat != fitting.seat:
            editing.refit(rigs.with_fitting(rig, number, seat=seat))
    if len(upgrade.sides) > 1:
        now, sides = wares.side_of(fitting), {side: side.capitalize() for side in upgrade.sides}
        if (side := ui.segmented(f"{id}.side", widgets.labelled(ui, rows, "Side"), sides, now)) != now:
            editing.refit(rigs.with_fitting(rig, number, side=side))
    for place, ware in enumerate(map(wares.kit_ware, fitting.contents)):
        if owned_row(ui, rows, f"{id}.held.{place}", f"Holds: {ware.name}", ware.cost, ware.effect) == "remove":
            editing.refit(rigs.with_fitting(rig, number, contents=swapped(fitting.contents, place)))
    if len(fitting.contents) < upgrade.capacity:
        stock = {"": f"Add ({len(fitting.contents)} of {upgrade.capacity})"} | priced(wares.storable(upgrade.id))
        if item := ui.dropdown(f"{id}.load", widgets.labelled(ui, rows, upgrade.holds), stock, ""):
            editing.refit(rigs.with_fitting(rig, number, contents=(*fitting.contents, item)))
