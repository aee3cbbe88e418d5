"""In demo mode, explains each state the first time that a unit is in it."""

from pygame import Rect

from game.teaching.coach.states import State, states_among
from game.ui.battle.aids import coach_cards
from game.ui.battle.companion import Companion
from game.ui.battle.layout import Layout
from game.ui.battle.table.models_view import draw_ring
from game.ui.kit import Ui, theme

_NOTICED_SECONDS = 4.0  # a card that another replaces any sooner comes back


class NewStates(Companion):
    """The newest state has the card, until it is dismissed or nobody is in it."""

    def __init__(self) -> None:
        self.on = True
        self.state: State | None = None
        self._kind: tuple[str, ...] = ()
        self._waiting: dict[tuple[str, ...], State] = {}
        self._explained: set[tuple[str, ...]] = set()
        self._look: object = None
        self._age = 0.0
        self._place = Rect()

    def arrange(self, ui: Ui, layout: Layout) -> Layout:
        session = self.screen.session
        if not (self.on and self.screen.demo.on and session.playback.state.turn) or session.game.halted:
            self.state = self._look = None
        elif session.playback.look != self._look:
            self._look = session.playback.look
            self._take_stock()
        height = coach_cards.tip_height(ui, layout.log.width, self.state.explained()) if self.state else 0
        self._place = layout.log.move_to(height=height)
        return layout._replace(log=layout.log.move_to(height=layout.log.height - height, bottom=layout.log.bottom))

    def _take_stock(self) -> None:
        example = self.state and self.state.unit.id  # he stays the example for as long as he can
        present = states_among(sorted(self.screen.session.playback.models, key=lambda model: model.id != example))
        kinds = dict.fromkeys((*self._waiting, *present))
        self._waiting = {kind: present[kind] for kind in kinds if kind in present and kind not in self._explained}
        newest = next(reversed(self._waiting), ())
        if newest != self._kind:
            if self._age > _NOTICED_SECONDS:
                self._explained.add(self._kind)
            self._kind, self._age = newest, 0.0
        self.state = self._waiting.get(newest)

    def draw_on_table(self, ui: Ui, layout: Layout) -> None:
        if self.state and self.state.unit.pos and not self.screen.session.playback.stride:
            draw_ring(ui, self.screen.camera, self.state.unit, theme.TEACHING, 2)

    def draw(self, ui: Ui, layout: Layout) -> None:
        if not self.state:
            return
        self._age += ui.dt
        clicked = coach_cards.draw_tip(ui, self._place, self.state.explained(), "A new state", "No more of these cards")
        if clicked == "rule":
            self.screen.dialogs.read(self.state.badge.rule)
        elif clicked == "off":
            self.on = False
            ui.toast("States are not explained again, until demo mode is turned off and on.")
        elif clicked:
            self._explained.add(self._kind)
            self._look = None
