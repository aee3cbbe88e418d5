"""The clouds that grenades leave: they act on whoever is in them, and then drift or thin away."""

from msgspec.structs import replace

from game.core.events import Event, change
from game.core.orders import Preview
from game.core.space import Pos, ahead, inches
from game.core.steps import Steps, die
from game.rules.classic import points
from game.rules.classic.gear.gas import clear_heads
from game.rules.classic.roster.armoury import armoury
from game.rules.classic.shooting.clouds import CLOUD_NAMES
from game.rules.classic.shooting.hits import suffer
from game.rules.classic.shooting.shots import Hit, Shot
from game.rules.classic.shooting.templates import under_blast
from game.rules.classic.state import ClassicBattle, Cloud, Fighter
from game.rules.common.dice import direction

RULE = "classic.cloud"
_THINS_UP_TO, _DRIFTS_ON = 3, 6


def _within(battle: ClassicBattle, cloud: Cloud) -> tuple[str, ...]:
    return tuple(each.fighter.id for each in under_blast(battle, cloud.pos, cloud.radius))


@points.AFTER_BLAST.attach()
def leaves_a_cloud(battle: ClassicBattle, shot: Shot, centre: Pos) -> Steps[None]:
    mode = shot.attack.mode
    kind = "plasma" if "plasma-ball" in mode.traits else mode.effect
    if kind in CLOUD_NAMES:
        cloud = Cloud(kind, centre, mode.blast, shot.shooter.side)
        changes = (change(battle, clouds=(*battle.clouds, replace(cloud, exposed=_within(battle, cloud)))),)
        yield Event(RULE, f"The {CLOUD_NAMES[kind]} hangs in the air.", changes=changes)


@points.START_OF_TURN.attach()
def clouds_shift(battle: ClassicBattle) -> Steps[None]:
    """Last to first, so that one that goes does not renumber those still to come."""
    for place, cloud in reversed(list(enumerate(battle.clouds))):
        if cloud.side == battle.active or cloud.side in battle.bottled:
            event, after = yield from _fate(cloud)
            yield replace(
                event, changes=(change(battle, clouds=(*battle.clouds[:place], *after, *battle.clouds[place + 1 :])),)
            )
            yield from clear_heads(battle)


def _fate(cloud: Cloud) -> Steps[tuple[Event, tuple[Cloud, ...]]]:
    name = CLOUD_NAMES[cloud.kind]
    if cloud.fading:
        return Event(RULE, f"The {name} is gone."), ()
    face = yield from die(name="The cloud's fate")
    event = Event(RULE, f"The {name} is gone.", roll="Cloud", dice=(face,), basis="1-3 gone, 4-5 stays, 6 drifts")
    if face <= _THINS_UP_TO:
        return event, ()
    if face < _DRIFTS_ON:
        return replace(event, text=f"The {name} stays."), (replace(cloud, exposed=()),)
    far = yield from die(name="Distance")
    moved = replace(cloud, pos=ahead(cloud.pos, (yield from direction()), far), exposed=(), fading=True)
    return replace(event, text=f"The {name} drifts {inches(far)}, and will then be gone.", dice=(face, far)), (moved,)


@points.AFTER_ACTION.attach()
def clouds_act(battle: ClassicBattle) -> Steps[None]:
    """Once on each fighter, between one roll for a cloud and the next."""
    if not battle.clouds:
        return
    yield from clear_heads(battle)
    for place, cloud in enumerate(battle.clouds):
        if cloud.kind != "smoke" and (fresh := [unit for unit in _within(battle, cloud) if unit not in cloud.exposed]):
            marked = replace(cloud, exposed=(*cloud.exposed, *fresh))
            names = ", ".join(battle.fighters[unit].name for unit in fresh)
            changes = (change(battle, clouds=(*battle.clouds[:place], marked, *battle.clouds[place + 1 :])),)
            yield Event(RULE, f"The {CLOUD_NAMES[cloud.kind]} engulfs {names}.", changes=changes, tone="warning")
            for unit in fresh:
                yield from suffer(
                    battle, battle.fighters[unit], Hit.of(armoury().weapons[f"{cloud.kind}-grenades"].modes[0])
                )


@points.MOVE_PREVIEW.attach()
def warns_of_a_cloud(battle: ClassicBattle, mover: Fighter, shown: Preview) -> Preview:
    for cloud in battle.clouds:
        caught = under_blast(battle, cloud.pos, cloud.radius, (mover, shown.path[-1]))
        if cloud.kind != "smoke" and any(each.fighter is mover for each in caught):
            return replace(shown, warning=f"It ends in the {CLOUD_NAMES[cloud.kind]}. {shown.warning}".strip())
    return shown
