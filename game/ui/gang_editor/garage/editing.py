"""What the Garage's panels share: the gang, and what is selected."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from game.gangs.editing.roadwar import Recruit, RigDesign, Roster
from game.gangs.editing.roadwar.editor import RoadGangEditor
from game.ui.gang_editor.editing import Editing


class Handle(NamedTuple):
    """Something on the rig that can be moved."""

    kind: Literal["seat", "mount"]
    number: int


@dataclass
class RigEditing(Editing[RoadGangEditor]):
    id = "garage"
    side: int  # whose colours it is drawn in
    rig_number: int = 0
    fighter_number: int = 0
    handle: Handle | None = None
    tab: str = "chassis"
    upgrade_shelf: str = "hull"
    kit_shelf: str = "Basic weapons"
    carried: int | None = None  # the fighter who is being dragged to a seat

    @property
    def gang(self) -> Roster:
        return self.editor.gang

    @property
    def rig(self) -> RigDesign | None:
        return self.gang.rigs[self.rig_number] if self.rig_number < len(self.gang.rigs) else None

    @property
    def fighter(self) -> Recruit | None:
        return self.gang.fighters[self.fighter_number] if self.fighter_number < len(self.gang.fighters) else None

    @property
    def empty_seat(self) -> int | None:
        """The seat that is picked, if nobody is in it."""
        rig, handle = self.rig, self.handle
        empty = rig and handle and handle.kind == "seat" and not rig.seating[handle.number].occupant
        return handle.number if handle and empty else None

    def refit(self, rig: RigDesign) -> None:
        self.editor.set_rig(self.rig_number, rig)

    def show_rig(self, number: int) -> None:
        self.rig_number, self.handle = number, None

    def show_fighter(self, number: int) -> None:
        self.fighter_number, self.tab, self.handle = number, "crew", None
        if berth := self.editor.berth_of(self.gang.fighters[number].name):
            self.rig_number, self.handle = berth[0], Handle("seat", berth[1])

    def recruit(self) -> None:
        seat = self.handle.number if self.handle and self.handle.kind == "seat" else None
        self.editor.recruit(self.rig_number, seat)
        self.show_fighter(len(self.gang.fighters) - 1)

    def drop_stale_selection(self) -> None:
        """What was selected may have been scrapped or undone."""
        self.rig_number = max(0, min(self.rig_number, len(self.gang.rigs) - 1))
        self.fighter_number = max(0, min(self.fighter_number, len(self.gang.fighters) - 1))
        rig, handle = self.rig, self.handle
        if handle and (not rig or handle.number >= (rig.profile.crew if handle.kind == "seat" else len(rig.mounts))):
            self.handle = None
