"""A rig's printable card: one HTML page that needs no other file."""

from collections.abc import Iterator, Sequence

import pygame

from game.gangs.editing.roadwar import RigDesign, Roster, wares
from game.storage.web_pages import render
from game.ui.art.encoding import encoded
from game.ui.gang_editor.garage.rig_tabs import mount_letter
from game.ui.gang_editor.garage.rig_view import draw_rig, zoom_for
from game.ui.kit import fonts

_PICTURE = (1000, 560)
_TAG_ASIDE = 0.24  # inches


def card_page(gang: Roster, rig: RigDesign, side: int) -> str:
    """Of a legal rig."""
    moves = " / ".join(f'{move}"' for move in rig.profile.moves)
    summary = f"{gang.name} · {rig.hull_type.name} hull on {rig.drive} · Movement {moves} · {rig.cost:,} credits"
    parts = [(part.name, part.number, part.toughness, part.wounds, f"{part.save}+") for part in wares.components(rig)]
    stats = list(wares.fighter_stats(gang.fighters[0])) if gang.fighters else []
    tables = (
        ("Components", ("Component", "Number", "Toughness", "Wounds", "Save"), parts),
        ("Mounts", ("", "Mount", "Seat", "Arc", "Weapon", "Profile", "Credits"), [*_mounts(rig)]),
        ("Upgrades", ("Upgrade", "Effect", "Credits"), [*_upgrades(rig)]),
        ("Crew", ("Seat", "Fighter", *stats, "Kit"), [*_crew(gang, rig)]),
    )
    return render("rig-card.html", name=rig.name, summary=summary, picture=_picture(gang, rig, side), tables=tables)


def _picture(gang: Roster, rig: RigDesign, side: int) -> bytes:
    sheet = pygame.Surface(_PICTURE)
    sheet.fill("white")
    centre, zoom = sheet.get_rect().center, zoom_for(rig, _PICTURE)
    draw_rig(sheet, centre, zoom, gang, rig, side)
    tags = [(str(n + 1), rig.seat_place(n), -_TAG_ASIDE) for n in range(rig.profile.crew)]
    tags += [(mount_letter(n), rig.mount_place(n), _TAG_ASIDE) for n in range(len(rig.mounts))]
    for label, (x, y), aside in tags:
        at = pygame.Vector2(x + aside, y + aside) * zoom + centre
        pygame.draw.aacircle(sheet, "black", at, 17)
        pygame.draw.aacircle(sheet, "white", at, 15)
        text = fonts.render(label, "display", 24, (0, 0, 0))
        sheet.blit(text, text.get_rect(center=at))
    return encoded(sheet, "png")


def _mounts(rig: RigDesign) -> Iterator[Sequence[object]]:
    for number, mount in enumerate(rig.mounts):
        name, weapon = wares.upgrade_ware(mount.kind).name, wares.kit_ware(wares.weapon_of(mount))
        arc = f"{wares.mounts()[mount.kind].arc}°" + f", facing {mount.facing:g}°" * bool(mount.facing)
        yield mount_letter(number), name, mount.seat + 1, arc, weapon.name, weapon.effect, wares.mount_cost(mount)


def _upgrades(rig: RigDesign) -> Iterator[Sequence[object]]:
    for fitting, upgrade in rig.fitted:
        hosts = {"engine": f"engine {fitting.on + 1}", "mount": f"mount {mount_letter(fitting.on)}", "": ""}
        where = f"seat {fitting.seat + 1}" if upgrade.perch else hosts[upgrade.per]
        side = wares.side_of(fitting) if upgrade.sides else ""
        notes = ", ".join(filter(None, (where, side, *(wares.kit_ware(held).name for held in fitting.contents))))
        yield upgrade.name + f" ({notes})" * bool(notes), upgrade.effect, wares.fitting_cost(fitting)


def _crew(gang: Roster, rig: RigDesign) -> Iterator[Sequence[object]]:
    recruits = {recruit.name: recruit for recruit in gang.fighters}
    for number, seat in enumerate(rig.seating):
        if recruit := recruits.get(seat.occupant):
            kit = [ware.name for ware in (*map(wares.kit_ware, recruit.kit), *wares.free_kit(recruit))]
            who, stats = f"{recruit.name}, {recruit.role}", wares.fighter_stats(recruit).values()
            yield f"{number + 1}: {rig.role(number)}", who, *stats, ", ".join([*kit, *recruit.skills])
