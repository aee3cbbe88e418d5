"""Changes that mypy must refuse. It is never run: strict mypy reports an `ignore` that is no longer needed."""

from msgspec.structs import replace

from game.campaign.books import revised
from game.campaign.classic.battle.scenario_table import _fixed
from game.campaign.classic.state import ClassicCampaign
from game.core.events import change
from game.gangs.editing.roadwar.rigs import with_fitting, with_mount, with_seat
from game.play.sandbox.fighters import FighterPiece
from game.rules.classic.state import ClassicBattle, Fighter, Night
from game.rules.roadwar.vehicles.design import RigDesign
from game.rules.roadwar.vehicles.state import Rig
from game.ui.window import Window


def in_a_battle(battle: ClassicBattle, fighter: Fighter, rig: Rig, piece: FighterPiece) -> None:
    change(fighter, status="standing", wounds_lost=2)
    change(fighter, status="stnading")  # type: ignore[arg-type]
    change(fighter, wounds_lots="two")  # type: ignore[call-arg]
    change(battle, vision=None)  # type: ignore[call-arg]
    change(Night.of(battle), vision="far")  # type: ignore[arg-type]
    change(battle.vehicles["any"], hull_lost=1)  # type: ignore[call-arg]
    replace(fighter.profile, bs="5")  # type: ignore[arg-type]
    rig.with_part("engine", wounds="two")  # type: ignore[arg-type]
    piece.set(hiden=True)  # type: ignore[call-arg]


def elsewhere(campaign: ClassicCampaign, design: RigDesign, window: Window) -> None:
    change(campaign, turn="next")  # type: ignore[arg-type]
    revised(campaign.members["any"], kit="lasgun")  # type: ignore[arg-type]
    _fixed(campaign, scenario=1)  # type: ignore[arg-type]
    with_seat(design, 0, where=None)  # type: ignore[call-arg]
    with_mount(design, 0, where=None)  # type: ignore[call-arg]
    with_fitting(design, 0, where=None)  # type: ignore[call-arg]
    window.change_settings(volume="loud")  # type: ignore[arg-type]
